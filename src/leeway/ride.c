// The public calls of a ride. Its law is in law_ride.c.

#include "private/glue.h"

lw_ride_def lw_default_ride_def(void)
{
    return (lw_ride_def){
        .pitch_moment = 190.0, .roll_moment = 30.0, .gravity = 9.81, .mark_ = DEFINITION_MARK};
}

lw_result lw_ride_init(lw_ride *ride, cpBody *body, const lw_ride_def *def)
{
    if (!ride) return LW_ERROR_NULL;
    *ride = (lw_ride){0};
    REQUIRE(def, LW_ERROR_NULL, ride->bad_field, "def");
    REQUIRE(is_dynamic(body), LW_ERROR_BODY, ride->bad_field, "body");
    REQUIRE_FIELD(ride, pitch_moment, is_positive(def->pitch_moment));
    REQUIRE_FIELD(ride, roll_moment, is_positive(def->roll_moment));
    REQUIRE_FIELD(ride, gravity, is_constant(def->gravity));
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
    if (!isfinite(axis->force_)) axis->refused_ = "force";
    if (stiffness < 0.0 || !isfinite(axis->stiffness_)) axis->refused_ = "stiffness";
    if (damping < 0.0 || !isfinite(axis->damping_)) axis->refused_ = "damping";
}

static ride_axis read_axis(const lw_ride_axis *axis)
{
    return (ride_axis){axis->value, axis->rate, axis->force_, axis->stiffness_, axis->damping_};
}

static lw_ride_axis unloaded(ride_axis axis)
{
    return (lw_ride_axis){.value = (cpFloat)axis.value, .rate = (cpFloat)axis.rate};
}

static bool is_finite_axis(lw_ride_axis axis)
{
    return isfinite(axis.value) && isfinite(axis.rate);
}

static const char *fault_of(const lw_ride_axis *axis, const char *name)
{
    return is_finite_axis(*axis) ? axis->refused_ : name;
}

static lw_ride_axis loaded(ride_axis axis)
{
    return (lw_ride_axis){(cpFloat)axis.value, (cpFloat)axis.rate, (cpFloat)axis.force,
                          (cpFloat)axis.stiffness, (cpFloat)axis.damping};
}

void lw_load_ride_(lw_ride *ride, const ride_state *state)
{
    ride->height = loaded(state->height);
    ride->pitch = loaded(state->pitch);
    ride->roll = loaded(state->roll);
}

void lw_unload_ride_(lw_ride *ride)
{
    ride->height = unloaded(read_axis(&ride->height));
    ride->pitch = unloaded(read_axis(&ride->pitch));
    ride->roll = unloaded(read_axis(&ride->roll));
}

lw_result lw_check_ride_(lw_ride *ride, const char **bad_field)
{
    const char *fault = fault_of(&ride->height, "height");
    if (!fault) fault = fault_of(&ride->pitch, "pitch");
    if (!fault) fault = fault_of(&ride->roll, "roll");
    bool sound = lw_body_is_sound_(ride->body);
    if (fault || !sound) lw_unload_ride_(ride);
    REQUIRE(sound, LW_ERROR_BODY, *bad_field, "body");
    REQUIRE(!fault, LW_ERROR_VALUE, *bad_field, fault);
    return LW_OK;
}

ride_state lw_read_ride_(const lw_ride *ride)
{
    return (ride_state){read_axis(&ride->height), read_axis(&ride->pitch),
                        read_axis(&ride->roll),   lw_body_now_(ride->body).mass,
                        ride->def.pitch_moment,   ride->def.roll_moment,
                        ride->def.gravity};
}

bool lw_write_ride_(lw_ride *ride, const ride_state *state)
{
    lw_ride_axis axes[] = {unloaded(state->height), unloaded(state->pitch), unloaded(state->roll)};
    if (!is_finite_axis(axes[0]) || !is_finite_axis(axes[1]) || !is_finite_axis(axes[2]))
        return false;
    ride->height = axes[0];
    ride->pitch = axes[1];
    ride->roll = axes[2];
    return true;
}

lw_result lw_ride_step(lw_ride *ride, cpFloat dt)
{
    if (!ride) return LW_ERROR_NULL;
    ride->bad_field = NULL;
    lw_result result = lw_check_ride_(ride, &ride->bad_field);
    if (result != LW_OK) return result;
    REQUIRE(is_time_step(dt), LW_ERROR_STEP, ride->bad_field, "dt");

    ride_state state = lw_read_ride_(ride);
    lw_unload_ride_(ride);
    if (is_dynamic(ride->body)) lw_advance_ride_(&state, dt);
    REQUIRE(lw_write_ride_(ride, &state), LW_ERROR_VALUE, ride->bad_field, "force");
    return LW_OK;
}

lw_vec3 lw_ride_direction(const lw_ride *ride, lw_vec3 local_direction)
{
    if (!ride || !ride->body) return local_direction;
    ride_state state = lw_read_ride_(ride);
    return to_lw(
        lw_tilt_direction_(&state, lw_body_now_(ride->body).heading, from_lw(local_direction)));
}
