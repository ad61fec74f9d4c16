// Height, pitch and roll: three plain axes beside a body, for the river and the car alike.
//
// Each takes a backward Euler step with its forces taken as linear: for a force F that falls by k
// for a unit of value and by c for a unit of rate v,
//
//     m dv = dt (F - k dt (v + dv) - c dv)
//
// which is stable for any k and c, and whose resting point does not depend on dt.

#include "private/law_ride.h"

static ride_axis stepped(ride_axis axis, double inertia, double dt)
{
    double rate = axis.rate + dt * (axis.force - axis.stiffness * dt * axis.rate) /
                                  (inertia + dt * (axis.damping + dt * axis.stiffness));
    return (ride_axis){.value = axis.value + rate * dt, .rate = rate};
}

void lw_advance_ride_(ride_state *ride, double dt)
{
    ride->height.force -= ride->mass * ride->gravity;
    ride->height = stepped(ride->height, ride->mass, dt);
    ride->pitch = stepped(ride->pitch, ride->pitch_moment, dt);
    ride->roll = stepped(ride->roll, ride->roll_moment, dt);
}

// Roll first, then pitch, then the heading.
vec3 lw_tilt_direction_(const ride_state *ride, vec heading, vec3 local)
{
    vec yz = vec_rotate((vec){local.y, local.z}, vec_at(ride->roll.value));
    vec xz = vec_rotate((vec){local.x, yz.y}, vec_at(ride->pitch.value));
    return vec3_of(vec_rotate((vec){xz.x, yz.x}, heading), xz.y);
}
