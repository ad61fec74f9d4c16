// A tape: the input of a run, as short text. docs/formats.md gives the format.
//
// A head is a cursor that reads or writes a tape. Input is rounded as it is written. So a run that
// is being recorded is driven by what the head reads back, and any later reading gives the scene
// the very same numbers.

#ifndef SIM_TAPE_H
#define SIM_TAPE_H

#include "sim/clock.h"
#include "sim/input.h"

#define TAPE_ROOM 4000                   // characters
#define TAPE_MAX_TICKS (300 * STEP_RATE) // a tick is one step, however long
#define TAPE_MAX_STRIDE 100000

typedef struct tape {
    char text[TAPE_ROOM + 800]; // one tick may be written before it is found not to fit
    int length;
} tape;

typedef struct tape_finger {
    int id;
    int source;       // while recording, the id of the pointer that it follows
    double grain;     // m: its places are multiples of this
    cpVect from, aim; // where it came down, and where it was last sampled
    cpVect glide;     // m that it moves in each tick on its way there
} tape_finger;

// A place on a tape, and what is held there. Start from tape_start.
typedef struct tape_head {
    int cursor;
    int tick;       // the next one to run
    int entry_tick; // that of the last entry read
    int move_tick;  // the first at which the fingers may move again
    int stride;     // the length of a tick, in STEP_TIMEs
    int presses;    // how many fingers have come down, which gives each its id
    input input;    // without its pointers
    tape_finger fingers[MAX_POINTERS];
} tape_head;

enum { TAPE_NOTHING = -1, TAPE_DAMAGED = -2 };

static inline tape_head tape_start(void)
{
    return (tape_head){.stride = 1};
}

// Takes up the entries that are due before the next tick. It stops at an action, and returns that.
int tape_read(tape_head *head, const tape *tape);
// The input of the next tick, which the head then moves past.
input tape_tick(tape_head *head);
// How many ticks a tape lasts in a scene with so many actions, or TAPE_DAMAGED.
int tape_measure(const tape *tape, int actions);

// How long a sound tape of so many ticks lasts in STEP_TIMEs, since a tick may be several.
int64_t tape_steps(const tape *tape, int ticks);

// These write for the head's next tick, and leave the head at the tape's end.
void tape_write_input(tape_head *head, tape *tape, const input *live, int stride);
void tape_write_action(tape_head *head, tape *tape, int action);
void tape_write_end(tape_head *head, tape *tape);

#endif
