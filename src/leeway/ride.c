// Height, pitch and roll: three plain axes beside a body, for the river and the car alike.
//
// Each takes a backward Euler step with its forces taken as linear: for a force F that falls by k
// for a unit of value and by c for a unit of rate v,
//
//     m dv = dt (F - k dt (v + dv) - c dv)
//
// which is stable for any k and c, and whose resting point does not depend on dt.

#include "private/common.h"

lw_ride_def lw_default_ride_def(void)
{
    return (lw_ride_def){.pitch_moment = 190.0, .roll_moment = 30.0, .gravity = 9.81};
}

lw_result lw_ride_init(lw_ride *ride, cpBody *body, const lw_ride_def *def)
{
    if (!ride) return LW_ERROR_NULL;
    *ride = (lw_ride){0};
    if (!def) return LW_ERROR_NULL;
    if (!is_movable(body)) return LW_ERROR_BODY;
    if (!is_positive(def->pitch_moment) || !is_positive(def->roll_moment) ||
        !is_constant(def->gravity))
        return LW_ERROR_VALUE;
    ride->body = body;
    ride->def = *def;
    return LW_OK;
}

void lw_ride_apply(lw_ride_axis *axis, cpFloat force, cpFloat stiffness, cpFloat damping)
{
    if (!axis) return;
    axis->force_ += force;
    axis->stiffness_ += stiffness;
    axis->damping_ += damping;
}

static lw_ride_axis stepped(lw_ride_axis axis, cpFloat inertia, cpFloat dt)
{
    cpFloat rate = axis.rate + dt * (axis.force_ - axis.stiffness_ * dt * axis.rate) /
                                   (inertia + dt * (axis.damping_ + dt * axis.stiffness_));
    return (lw_ride_axis){.value = axis.value + rate * dt, .rate = rate};
}

lw_result lw_ride_step(lw_ride *ride, cpFloat dt)
{
    if (!ride) return LW_ERROR_NULL;
    if (!is_movable(ride->body)) return LW_ERROR_BODY;
    if (!is_time_step(dt)) return LW_ERROR_STEP;
    ride->height.force_ -= ride->body->m * ride->def.gravity;
    ride->height = stepped(ride->height, ride->body->m, dt);
    ride->pitch = stepped(ride->pitch, ride->def.pitch_moment, dt);
    ride->roll = stepped(ride->roll, ride->def.roll_moment, dt);
    return LW_OK;
}

// Roll first, then pitch, then the heading.
lw_vec3 lw_ride_direction(const lw_ride *ride, lw_vec3 local_direction)
{
    lw_vec3 d = local_direction;
    if (!ride || !ride->body) return d;
    cpVect yz = cpvrotate(cpvforangle(ride->roll.value), cpv(d.y, d.z));
    cpVect xz = cpvrotate(cpvforangle(ride->pitch.value), cpv(d.x, yz.y));
    cpVect xy = cpvrotate(heading_of(ride->body), cpv(xz.x, yz.x));
    return (lw_vec3){xy.x, xy.y, xz.y};
}
