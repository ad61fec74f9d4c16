// Vectors and motions in the plane, for the laws, which do without Chipmunk's.

#ifndef LEEWAY_PLANE_H
#define LEEWAY_PLANE_H

#include "checks.h"

#ifdef __GNUC__
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE static inline
#endif

#define PI 3.14159265358979323846

static inline double clamp(double value, double low, double high)
{
    return value < low ? low : value > high ? high : value;
}

typedef struct vec {
    double x, y;
} vec;

static inline vec vec_add(vec a, vec b)
{
    return (vec){a.x + b.x, a.y + b.y};
}

static inline vec vec_sub(vec a, vec b)
{
    return (vec){a.x - b.x, a.y - b.y};
}

static inline vec vec_scale(vec a, double by)
{
    return (vec){a.x * by, a.y * by};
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

// A quarter turn to the left.
static inline vec vec_perp(vec a)
{
    return (vec){-a.y, a.x};
}

// The unit vector at an angle. What a body turns in one step needs only the start of the series.
static inline vec vec_at(double angle)
{
    double a = angle * angle;
    if (a > 1e-3) return (vec){cos(angle), sin(angle)};
    return (vec){1.0 - a * (1.0 / 2 - a * (1.0 / 24 - a * (1.0 / 720))),
                 angle * (1.0 - a * (1.0 / 6 - a * (1.0 / 120 - a * (1.0 / 5040))))};
}

// From the frame whose x axis is this unit vector into the outer one; and back.
static inline vec vec_rotate(vec a, vec axis)
{
    return (vec){a.x * axis.x - a.y * axis.y, a.x * axis.y + a.y * axis.x};
}

static inline vec vec_unrotate(vec a, vec axis)
{
    return (vec){vec_dot(axis, a), vec_cross(axis, a)};
}

// A velocity and a spin; or a force and a torque.
typedef lw_motion_ motion;

static inline motion motion_of(vec linear, double angular)
{
    return (motion){linear.x, linear.y, angular};
}

static inline vec linear_of(motion a)
{
    return (vec){a.x, a.y};
}

// a + b times
static inline motion motion_add(motion a, motion b, double times)
{
    return (motion){a.x + b.x * times, a.y + b.y * times, a.angular + b.angular * times};
}

static inline motion motion_scale(motion a, double by)
{
    return (motion){a.x * by, a.y * by, a.angular * by};
}

// Each part by its own factor.
static inline motion motion_times(motion a, motion b)
{
    return (motion){a.x * b.x, a.y * b.y, a.angular * b.angular};
}

static inline double motion_dot(motion a, motion b)
{
    return a.x * b.x + a.y * b.y + a.angular * b.angular;
}

static inline bool is_finite_motion(motion a)
{
    return isfinite(a.x + a.y + a.angular);
}

// A rigid body at the start of a step, as the laws see it. All of it is of the centre of gravity,
// and in the world's axes and units.
typedef struct rigid {
    double mass, moment; // the moment is infinite if it cannot turn
    vec heading;         // the unit vector of its +x
    motion velocity;
    motion force; // all that is known to act in this step, but for the water
} rigid;

// What a law makes of a step: the velocity that moves the body, and the one that it ends with.
typedef struct outcome {
    motion mean, end;
} outcome;

#endif
