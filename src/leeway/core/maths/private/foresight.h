// The two ends of every law's step: what will act on the body, and handing over the law's outcome.

#ifndef LEEWAY_FORESIGHT_H
#define LEEWAY_FORESIGHT_H

#include "plane.h"

typedef struct foresight {
    rigid body;     // its force is all that is expected in this step, but for the law's own
    motion early;   // the share of that force which is on the body already
    motion late;    // and the share which is expected only because it came in the last steps
    bool jumped;    // the game has put the body somewhere else
    bool restarted; // and has taken its spin away, as for a respawn
} foresight;

// Takes back what the last call added, if the body has not been moved since.
static inline void withdraw(lw_memory_ *memory, lw_body *body)
{
    if (memory->dt == 0.0 || memory->steps != body->steps) return;
    body->push = motion_add(body->push, memory->push, -1.0);
    body->detour = motion_add(body->detour, memory->detour, -1.0);
    memory->push = memory->detour = NO_MOTION;
}

// Forgets all but what may yet have to be withdrawn.
static inline void forget_forces(lw_memory_ *memory)
{
    memory->late = memory->total = NO_MOTION;
    memory->wavering = 0.0;
    memory->expected.x = NAN;
}

// Whether the body is further from where the last step was to leave it than any force explains.
bool lw_has_jumped_(const lw_memory_ *memory, const lw_body *body);

foresight lw_foresee_(lw_memory_ *memory, const lw_body *body);

// An engine's damping slows a body against the ground. This force makes it so against the water.
static inline motion damping_in(const lw_body *body, vec current)
{
    return motion_of(vec_scale(current, body->damping * body->mass), 0.0);
}

// Adds to the body what makes it move at the outcome's mean and end at its end. False, and nothing
// is added, if that is not finite.
bool lw_hand_over_(lw_memory_ *memory, lw_body *body, const foresight *ahead, outcome result,
                   double dt);

// The same for a body that the engine is to make heavier. Its solver then allows for every other
// force by itself, so this hands over the law's force as it is.
bool lw_hand_over_heavier_(lw_memory_ *memory, lw_body *body, motion force, motion detour,
                           lw_inertia added, double dt);

#endif
