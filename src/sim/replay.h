// Runs a stage while its input is recorded or played back, and otherwise just runs it.
//
// It is the input that is kept, so the same manoeuvre can be played under other constants.
//
// tape.h explains tapes and ticks. A pass is one playing of the tape, from its start.

#ifndef SIM_REPLAY_H
#define SIM_REPLAY_H

#include "sim/outlook.h"
#include "sim/tape.h"

typedef enum replay_mode { REPLAY_OFF, REPLAY_RECORDING, REPLAY_PLAYING } replay_mode;

// It starts zeroed.
typedef struct replay {
    replay_mode mode;
    tape tape;
    tape_head head;
    int room;      // characters that this recording may take
    bool full;     // the last recording stopped by itself, for lack of room or time
    int ticks;     // how long the tape lasts
    int rested;    // ticks since this pass ended
    int64_t ahead; // STEP_TIMEs by which long steps have overshot what a script asked for
    input shown;   // what the scene was last given
    input live;    // what the reader was last doing. Only something new takes over
    bool autoplay; // autoplay was on before, and is to be restored
    bool retuned;  // a constant has changed in this pass
} replay;

// Both of these reset the stage. replay_play plays replay->tape, and is false if that is damaged.
void replay_record(replay *replay, stage *stage, int room);
bool replay_play(replay *replay, stage *stage, int actions, const input *live);
// Ends either. The stage goes on from where it is, and a recording stays on the tape.
void replay_stop(replay *replay, stage *stage);

// Starts a playback again; and takes its next step, which past its end has no input.
void replay_rewind(replay *replay, stage *stage);
void replay_tick(replay *replay, stage *stage);

// As stage_run, stage_advance and stage_act. New input from the reader ends a playback. In frames
// it rests on its last state and starts again; a script's steps go on past that with no input.
int replay_run(replay *replay, stage *stage, double seconds, const input *live);
int replay_advance(replay *replay, stage *stage, double seconds, const input *live);
void replay_act(replay *replay, stage *stage, int action);

// As stage_tune and stage_cue. A playback takes new constants at once, and starts again at the cue.
void replay_tune(replay *replay, stage *stage, const settings *settings);
bool replay_cue(replay *replay, stage *stage, const input *live);

#endif
