// The fixed-step clock: turns the uneven time between frames into whole steps.

#ifndef SIM_CLOCK_H
#define SIM_CLOCK_H

#define STEP_RATE 120
#define STEP_TIME (1.0 / STEP_RATE)

// The most that one frame catches up. Beyond it time slows down, and no backlog is left.
#define MAX_STEPS_PER_FRAME 12

typedef struct step_clock {
    double owed; // the fraction of a step that has passed but has not been run, 0 to 1
} step_clock;

// How many steps to run for a frame that comes this many seconds after the last.
int clock_advance(step_clock *clock, double seconds);

#endif
