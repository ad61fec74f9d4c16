// The law of a ride, and the vectors in space that the laws built on it share.

#ifndef LEEWAY_LAW_RIDE_H
#define LEEWAY_LAW_RIDE_H

#include "plane.h"

typedef struct vec3 {
    double x, y, z;
} vec3;

// As seen from above.
static inline vec plan(vec3 a)
{
    return (vec){a.x, a.y};
}

static inline vec3 vec3_of(vec level, double z)
{
    return (vec3){level.x, level.y, z};
}

static inline double vec_distance(vec a, vec b)
{
    return vec_length(vec_sub(a, b));
}

// Zero stays zero.
static inline vec vec_unit(vec a)
{
    double length = vec_length(a);
    return length > 0.0 ? vec_scale(a, 1.0 / length) : (vec){0};
}

static inline double lerp(double from, double to, double t)
{
    return from * (1.0 - t) + to * t;
}

static inline vec vec_lerp(vec from, vec to, double t)
{
    return (vec){lerp(from.x, to.x, t), lerp(from.y, to.y, t)};
}

// Height, pitch or roll, with what has been applied to it since its last step.
typedef struct ride_axis {
    double value, rate;
    double force, stiffness, damping;
} ride_axis;

static inline void axis_apply(ride_axis *axis, double force, double stiffness, double damping)
{
    axis->force += force;
    axis->stiffness += stiffness;
    axis->damping += damping;
}

typedef struct ride_state {
    ride_axis height, pitch, roll;
    double mass, pitch_moment, roll_moment, gravity;
} ride_state;

void lw_advance_ride_(ride_state *ride, double dt);
// From the body's own frame into the world's.
vec3 lw_tilt_direction_(const ride_state *ride, vec heading, vec3 local);

#endif
