// Height, pitch and roll: three plain axes beside a body, for the river and the car alike.
//
// Each takes a backward Euler step with its forces taken as linear: for a force F that falls by k
// for a unit of value and by c for a unit of rate v,
//
//     m dv = dt (F - k dt (v + dv) - c dv)
//
// which is stable for any k and c, and whose resting point does not depend on dt.

#include "private/ride.h"

lw_ride_def lw_default_ride_def(void)
{
    lw_ride_def made = {0};
    lw_ride_def *def = &made;
    SET_DEFAULTS(LW_RIDE_CONSTANTS_);
    return made;
}

static lw_result check_ride_def(const lw_ride_def *def, const char **bad_field)
{
    CHECK_CONSTANTS(LW_RIDE_CONSTANTS_);
    return LW_OK;
}

lw_result lw_core_ride_init(lw_core_ride *ride, const lw_ride_def *def)
{
    if (!ride) return LW_ERROR_NULL;
    memset(ride, 0, sizeof *ride);
    ride->def = def;
    return check_ride_def(def, &ride->bad_field);
}

void lw_ride_apply(lw_ride_axis *axis, double force, double stiffness, double damping)
{
    if (!axis) return;
    axis_apply(axis, force, stiffness, damping);
    if (!isfinite(axis->force_)) axis->refused_ = "force";
    if (stiffness < 0.0 || !isfinite(axis->stiffness_)) axis->refused_ = "stiffness";
    if (damping < 0.0 || !isfinite(axis->damping_)) axis->refused_ = "damping";
}

static const char *fault_of(const lw_ride_axis *axis, const char *name)
{
    return isfinite(axis->value) && isfinite(axis->rate) ? axis->refused_ : name;
}

static const char *fault_in(const lw_core_ride *ride)
{
    const char *fault = fault_of(&ride->height, "height");
    if (!fault) fault = fault_of(&ride->pitch, "pitch");
    return fault ? fault : fault_of(&ride->roll, "roll");
}

void lw_unload_ride_(lw_core_ride *ride)
{
    ride->height = LITERAL(lw_ride_axis){ride->height.value, ride->height.rate};
    ride->pitch = LITERAL(lw_ride_axis){ride->pitch.value, ride->pitch.rate};
    ride->roll = LITERAL(lw_ride_axis){ride->roll.value, ride->roll.rate};
}

lw_result lw_check_ride_(lw_core_ride *ride, const lw_body *body, const char **bad_field)
{
    const char *fault = fault_in(ride);
    if (fault || !is_sound(body)) lw_unload_ride_(ride);
    REQUIRE(is_sound(body), LW_ERROR_BODY, *bad_field, "body");
    REQUIRE(!fault, LW_ERROR_VALUE, *bad_field, fault);
    return check_ride_def(ride->def, bad_field);
}

static lw_ride_axis stepped(lw_ride_axis axis, double inertia, double dt)
{
    double rate = axis.rate + dt * (axis.force_ - axis.stiffness_ * dt * axis.rate) /
                                  (inertia + dt * (axis.damping_ + dt * axis.stiffness_));
    return LITERAL(lw_ride_axis){axis.value + rate * dt, rate};
}

bool lw_advance_ride_(lw_core_ride *ride, double mass, double dt)
{
    ride->height.force_ -= mass * ride->def->gravity;
    ride->height = stepped(ride->height, mass, dt);
    ride->pitch = stepped(ride->pitch, ride->def->pitch_moment, dt);
    ride->roll = stepped(ride->roll, ride->def->roll_moment, dt);
    return !fault_in(ride);
}

lw_result lw_core_ride_step(lw_core_ride *ride, const lw_body *body, double dt)
{
    if (!ride) return LW_ERROR_NULL;
    ride->bad_field = NULL;
    lw_result result = lw_check_ride_(ride, body, &ride->bad_field);
    if (result != LW_OK) return result;
    REQUIRE(is_time_step(dt), LW_ERROR_STEP, ride->bad_field, "dt");

    lw_core_ride next = *ride;
    lw_unload_ride_(ride);
    if (!is_free(body)) return LW_OK;
    REQUIRE(lw_advance_ride_(&next, body->mass, dt), LW_ERROR_VALUE, ride->bad_field, "force");
    *ride = next;
    return LW_OK;
}

// Roll first, then pitch, then the heading.
vec3 lw_tilt_direction_(const lw_core_ride *ride, vec heading, vec3 local)
{
    vec yz = vec_rotate(xy(local.y, local.z), vec_at(ride->roll.value));
    vec xz = vec_rotate(xy(local.x, yz.y), vec_at(ride->pitch.value));
    return vec3_of(vec_rotate(xy(xz.x, yz.x), heading), xz.y);
}

lw_vec3 lw_core_ride_direction(const lw_core_ride *ride, const lw_body *body,
                               lw_vec3 local_direction)
{
    if (!ride || !body) return local_direction;
    return lw_tilt_direction_(ride, heading_of(body), local_direction);
}
