// What the library's force laws share: checks of their input, and access to a body.
//
// The library writes velocities through Chipmunk's structs. Its setters would reset the idle timer
// at every step, and no body could ever fall asleep.

#ifndef LEEWAY_COMMON_H
#define LEEWAY_COMMON_H

#include "../leeway.h"
#include "binding.h"

#include <chipmunk/chipmunk_structs.h>
#include <stdbool.h>

// An infinite moment is fine: that is how Chipmunk spells a body that cannot turn.
static inline bool is_movable(const cpBody *body)
{
    return body && body->m > 0.0 && isfinite(body->m) && body->i > 0.0;
}

static inline bool is_asleep(const cpBody *body)
{
    return body->sleeping.root != NULL;
}

static inline cpVect heading_of(const cpBody *body)
{
    return cpv(body->transform.a, body->transform.b);
}

// At a point given from the centre of gravity, in the world's axes. It wakes the body.
static inline void add_force(cpBody *body, cpVect force, cpVect r)
{
    if (is_asleep(body)) cpBodyActivate(body);
    body->f = cpvadd(body->f, force);
    body->t += cpvcross(r, force);
}

static inline cpVect velocity_at(const cpBody *body, cpVect r)
{
    return cpvadd(body->v, cpvmult(cpvperp(r), body->w));
}

#endif
