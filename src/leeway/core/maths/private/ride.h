// What the river and the car need of a ride, and of vectors in space.

#ifndef LEEWAY_PRIVATE_RIDE_H
#define LEEWAY_PRIVATE_RIDE_H

#include "../ride.h"
#include "plane.h"

typedef lw_vec3 vec3;

static inline vec from_above(vec3 a)
{
    return xy(a.x, a.y);
}

static inline vec3 vec3_of(vec across, double z)
{
    return LITERAL(vec3){across.x, across.y, z};
}

static inline vec vec_lerp(vec from, vec to, double t)
{
    return xy(lerp(from.x, to.x, t), lerp(from.y, to.y, t));
}

static inline void axis_apply(lw_ride_axis *axis, double force, double stiffness, double damping)
{
    axis->force_ += force;
    axis->stiffness_ += stiffness;
    axis->damping_ += damping;
}

// Checks the ride and its body. After an error, what was applied to the ride is dropped.
lw_result lw_check_ride_(lw_core_ride *ride, const lw_body *body, const char **bad_field);
// Drops all that has been applied.
void lw_unload_ride_(lw_core_ride *ride);
// False if the axes are then not finite.
bool lw_advance_ride_(lw_core_ride *ride, double mass, double dt);
// From the body's own frame into the world's.
vec3 lw_tilt_direction_(const lw_core_ride *ride, vec heading, vec3 local);

#endif
