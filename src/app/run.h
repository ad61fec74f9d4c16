// The run is what a timeline shows: the recording if one is playing, and otherwise the scene's main
// action, pressed at the start. This goes to any moment of it, and looks ahead along it.

#ifndef APP_RUN_H
#define APP_RUN_H

#include "sim/replay.h"

#define KEYFRAMES 64

// A stage and its replay as they were, with all that they point to.
typedef struct moment {
    stage stage;
    replay replay;
    char arena[];
} moment;

// Moments of the run that seeking has passed. It starts zeroed.
typedef struct keyframes {
    moment *at[KEYFRAMES], *latest;
    int count;
    int64_t spacing; // in steps
} keyframes;

// Takes the stage to the first step at or after this one. It stops short, and returns false, once
// `patience` seconds of real time are up. The next call then goes on from there.
bool run_seek(keyframes *kept, stage *stage, replay *replay, int64_t steps, double patience);

// The paths that the bodies will take when the run next plays. It starts zeroed.
typedef struct preview {
    outlook paths;
    moment *reached; // NULL unless the paths are still being worked out
    bool current;    // they are for the present constants
    bool shown;
} preview;

// Works the paths out, or as much of them as there is time for, and leaves the stage as it was.
void run_look_ahead(preview *ahead, stage *stage, replay *replay, double patience);
// What a scene should draw of them now, or NULL.
const outlook *run_outlook(preview *ahead, stage *stage, replay *replay);

// How far the run has got, in steps.
int64_t run_progress(const stage *stage, const replay *replay);

#endif
