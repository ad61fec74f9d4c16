// Chipmunk's bodies as the core's, and back.

#ifndef LEEWAY_CHIPMUNK_BODY_H
#define LEEWAY_CHIPMUNK_BODY_H

#include "../../core/maths/private/plane.h"
#include "../part.h"

static inline vec from_cp(cpVect v)
{
    return xy(v.x, v.y);
}

static inline cpVect to_cp(vec v)
{
    return cpv((cpFloat)v.x, (cpFloat)v.y);
}

// The body as it is now, for a call that only looks at it. A missing body has no mass.
lw_body lw_look_at_(const cpBody *body);

// Fails if the game keeps breaking the rule of one call to each step of the space, with its dt.
lw_result lw_check_turn_(const cpSpace *space, lw_turn_ *turn, double dt, const char **bad_field);

// The two ends of a call that pushes the body. `memory` is that of the core's part. The first fails
// if the body is in no space, or if the game breaks the rule of one call to a step.
lw_result lw_begin_step_(cpBody *body, lw_turn_ *turn, lw_memory_ *memory, double dt, lw_body *into,
                         const char **bad_field);
void lw_end_step_(cpBody *body, lw_turn_ *turn, double dt, const lw_body *found);

// Gives the body the position and the velocity that a law has changed outright.
void lw_follow_body_(cpBody *body, const lw_body *before, const lw_body *after);

// Takes away the body's velocity, its spin, and all forces that wait for the next step.
void lw_stop_body_(cpBody *body);

#endif
