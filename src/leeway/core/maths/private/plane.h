// Vectors, motions and bodies, for the laws.

#ifndef LEEWAY_PLANE_H
#define LEEWAY_PLANE_H

#include "../body.h"
#include "checks.h"

#ifdef __GNUC__
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE static inline
#endif

// The core is both C99 and C++, which spell a struct's value differently.
// clang-format off
#ifdef __cplusplus
#define LITERAL(type) type
#define RESTRICT
#else
#define LITERAL(type) (type)
#define RESTRICT restrict
#endif
// clang-format on

static inline double clamp(double value, double low, double high)
{
    return value < low ? low : value > high ? high : value;
}

// Unlike fmin and fmax, these are one instruction.
static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

static inline double lerp(double from, double to, double t)
{
    return from * (1.0 - t) + to * t;
}

typedef lw_vec vec;

static inline vec xy(double x, double y)
{
    return LITERAL(vec){x, y};
}

#define NO_VEC xy(0.0, 0.0)

static inline bool is_finite_vec(vec a)
{
    return isfinite(a.x) && isfinite(a.y);
}

static inline bool vec_equal(vec a, vec b)
{
    return a.x == b.x && a.y == b.y;
}

static inline vec vec_add(vec a, vec b)
{
    return xy(a.x + b.x, a.y + b.y);
}

static inline vec vec_sub(vec a, vec b)
{
    return xy(a.x - b.x, a.y - b.y);
}

static inline vec vec_scale(vec a, double by)
{
    return xy(a.x * by, a.y * by);
}

static inline double vec_dot(vec a, vec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vec_cross(vec a, vec b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double vec_length(vec a)
{
    return sqrt(vec_dot(a, a));
}

static inline double vec_distance(vec a, vec b)
{
    return vec_length(vec_sub(a, b));
}

// Zero stays zero.
static inline vec vec_unit(vec a)
{
    double length = vec_length(a);
    return length > 0.0 ? vec_scale(a, 1.0 / length) : NO_VEC;
}

static inline vec vec_between(vec a, vec b, double share)
{
    return vec_add(a, vec_scale(vec_sub(b, a), share));
}

static inline double angle_of(vec a)
{
    return atan2(a.y, a.x);
}

// A quarter turn to the left.
static inline vec vec_perp(vec a)
{
    return xy(-a.y, a.x);
}

// The unit vector at an angle. What a body turns in one step needs only the start of the series.
static inline vec vec_at(double angle)
{
    double a = angle * angle;
    if (a > 1e-3) return xy(cos(angle), sin(angle));
    return xy(1.0 - a * (1.0 / 2 - a * (1.0 / 24 - a * (1.0 / 720))),
              angle * (1.0 - a * (1.0 / 6 - a * (1.0 / 120 - a * (1.0 / 5040)))));
}

// From the frame whose x axis is this unit vector into the outer one; and back.
static inline vec vec_rotate(vec a, vec axis)
{
    return xy(a.x * axis.x - a.y * axis.y, a.x * axis.y + a.y * axis.x);
}

static inline vec vec_unrotate(vec a, vec axis)
{
    return xy(vec_dot(axis, a), vec_cross(axis, a));
}

// A velocity and a spin; or a force and a torque.
typedef lw_motion motion;

static inline motion xya(double x, double y, double angular)
{
    return LITERAL(motion){x, y, angular};
}

#define NO_MOTION xya(0.0, 0.0, 0.0)

static inline motion motion_of(vec linear, double angular)
{
    return xya(linear.x, linear.y, angular);
}

static inline vec linear_of(motion a)
{
    return xy(a.x, a.y);
}

// a + b times
static inline motion motion_add(motion a, motion b, double times)
{
    return xya(a.x + b.x * times, a.y + b.y * times, a.angular + b.angular * times);
}

static inline motion motion_scale(motion a, double by)
{
    return xya(a.x * by, a.y * by, a.angular * by);
}

// Multiplies each component by its own factor.
static inline motion motion_times(motion a, motion b)
{
    return xya(a.x * b.x, a.y * b.y, a.angular * b.angular);
}

static inline double motion_dot(motion a, motion b)
{
    return a.x * b.x + a.y * b.y + a.angular * b.angular;
}

static inline bool is_finite_motion(motion a)
{
    return isfinite(a.x + a.y + a.angular);
}

// ---- Bodies ----

static inline vec heading_of(const lw_body *body)
{
    bool known = body->heading_of_ == body->angle && !vec_equal(body->heading_, NO_VEC);
    return known ? body->heading_ : vec_at(body->angle);
}

static inline motion velocity_of(const lw_body *body)
{
    return motion_of(body->velocity, body->spin);
}

static inline void set_velocity(lw_body *body, motion velocity)
{
    body->velocity = linear_of(velocity);
    body->spin = velocity.angular;
}

static inline void stop_body(lw_body *body)
{
    set_velocity(body, NO_MOTION);
    body->force = NO_VEC;
    body->torque = 0.0;
    body->push = body->detour = NO_MOTION;
}

// It has a mass and a moment, which may be infinite.
static inline bool is_body(const lw_body *body)
{
    return body && body->mass > 0.0 && body->moment > 0.0;
}

// Forces move it.
static inline bool is_free(const lw_body *body)
{
    return is_body(body) && body->mass < INFINITY;
}

static inline bool is_sound(const lw_body *body)
{
    return is_body(body) && is_finite_motion(velocity_of(body)) &&
           is_finite_motion(motion_of(body->position, body->angle));
}

// The force that changes the body's velocity by this much in a second; and the other way round.
static inline motion force_for(const lw_body *body, motion change)
{
    return motion_times(change,
                        xya(body->mass, body->mass, isinf(body->moment) ? 0.0 : body->moment));
}

static inline motion change_by(const lw_body *body, motion force)
{
    return motion_times(force, xya(1.0 / body->mass, 1.0 / body->mass, 1.0 / body->moment));
}

// What gravity and the engine's damping do to its velocity in a second.
static inline motion unforced_change(const lw_body *body)
{
    return motion_of(vec_sub(body->gravity, vec_scale(body->velocity, body->damping)),
                     -body->spin * body->spin_damping);
}

// A rigid body at the start of a step, as the laws see it. All of it is of the centre of gravity,
// and in the world's axes and units.
typedef struct rigid {
    double mass, moment; // the moment is infinite if it cannot turn
    vec heading;         // the unit vector of its +x
    motion velocity;
    motion force; // all that is known to act in this step, but for the water
} rigid;

// With no force yet.
static inline rigid rigid_of(const lw_body *body)
{
    return LITERAL(rigid){body->mass, body->moment, heading_of(body), velocity_of(body)};
}

// What a law makes of a step: the velocity that moves the body, and the one that it ends with.
typedef struct outcome {
    motion mean, end;
} outcome;

#endif
