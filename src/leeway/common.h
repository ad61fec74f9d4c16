// What the library's force laws share: checks of their input, and the exact answer to drag.
//
// The library writes velocities through Chipmunk's structs. Its setters would reset the idle timer
// at every step, and no body could ever fall asleep.

#ifndef LEEWAY_COMMON_H
#define LEEWAY_COMMON_H

#include "leeway.h"

#include <chipmunk/chipmunk_structs.h>
#include <stdbool.h>

// Each of these is false for NaN.
static inline bool is_between(cpFloat value, cpFloat low, cpFloat high)
{
    return value >= low && value <= high;
}

static inline bool is_constant(cpFloat value)
{
    return is_between(value, 0.0, LW_MAX_CONSTANT);
}

static inline bool is_positive(cpFloat value)
{
    return value > 0.0 && is_constant(value);
}

static inline bool is_drag(lw_drag drag)
{
    return is_constant(drag.linear) && is_constant(drag.quadratic);
}

static inline bool is_time_step(cpFloat dt)
{
    return dt >= 0.0 && isfinite(dt);
}

static inline bool is_finite_vect(cpVect v)
{
    return isfinite(v.x) && isfinite(v.y);
}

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

// The impulse that drag gives over a time h to a point that moves at speed s, where w is the change
// of that speed per unit of impulse. The speed obeys s' = -w (k + k2 |s|) s, a Bernoulli equation:
//
//     s(h) = s e^(-ah) / (1 + k2 w |s| p),   a = k w,   p = (1 - e^(-ah)) / a
//     J    = (s(h) - s) / w = -s p (k + k2 |s|) / (1 + k2 w |s| p)
//
// s(h) lies between s and zero, so no constant and no step can reverse a slide or add energy.
static inline cpFloat drag_impulse(lw_drag drag, cpFloat s, cpFloat w, cpFloat h)
{
    cpFloat a = drag.linear * w;
    cpFloat p = a * h > 1e-17 ? -expm1(-a * h) / a : h;
    cpFloat squared = drag.quadratic * fabs(s);
    return -s * p * (drag.linear + squared) / (1.0 + squared * w * p);
}

#endif
