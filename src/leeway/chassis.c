// The public calls of a chassis. Its law is in law_chassis.c.

#include "chassis.h"

#include "private/glue.h"
#include "private/law_chassis.h"

// The sizes are those of CommonRoad's BMW 320i.
lw_chassis_def lw_default_chassis_def(void)
{
    return (lw_chassis_def){.lift = 1.0,
                            .wheelbase = 2.5789,
                            .track = 1.375,
                            .height = 0.5749,
                            .pitch_stiffness = 135000.0,
                            .roll_stiffness = 24500.0,
                            .heave_stiffness = 80000.0,
                            .damping = 0.6,
                            .max_acceleration = 15.0,
                            .smoothing = 0.06,
                            .units_per_metre = 1.0,
                            .mark_ = DEFINITION_MARK};
}

lw_result lw_chassis_set_def(lw_chassis *chassis, const lw_chassis_def *def)
{
    if (!chassis) return LW_ERROR_NULL;
    chassis->bad_field = NULL;
    REQUIRE(def, LW_ERROR_NULL, chassis->bad_field, "def");
    REQUIRE(!lacks_mark(def->mark_, def->units_per_metre), LW_ERROR_DEFINITION, chassis->bad_field,
            "def");
    REQUIRE_FIELD(chassis, lift, is_constant(def->lift));
    REQUIRE_FIELD(chassis, footprint,
                  def->footprint == LW_FOOTPRINT_ELLIPSE || def->footprint == LW_FOOTPRINT_CIRCLE);
    REQUIRE_FIELD(chassis, wheelbase, is_positive(def->wheelbase));
    REQUIRE_FIELD(chassis, track, is_positive(def->track));
    REQUIRE_FIELD(chassis, height, is_positive(def->height));
    REQUIRE_FIELD(chassis, pitch_stiffness, is_positive(def->pitch_stiffness));
    REQUIRE_FIELD(chassis, roll_stiffness, is_positive(def->roll_stiffness));
    REQUIRE_FIELD(chassis, heave_stiffness, is_positive(def->heave_stiffness));
    REQUIRE_FIELD(chassis, damping, is_positive(def->damping));
    REQUIRE_FIELD(chassis, max_acceleration, is_positive(def->max_acceleration));
    REQUIRE_FIELD(chassis, smoothing, is_positive(def->smoothing));
    REQUIRE_FIELD(chassis, units_per_metre,
                  is_positive(scale_of(def->mark_, def->units_per_metre)));
    chassis->def = *def;
    return LW_OK;
}

lw_result lw_chassis_init(lw_chassis *chassis, lw_ride *ride, const lw_chassis_def *def)
{
    if (!chassis) return LW_ERROR_NULL;
    *chassis = (lw_chassis){0};
    REQUIRE(ride, LW_ERROR_NULL, chassis->bad_field, "ride");
    REQUIRE(is_dynamic(ride->body), LW_ERROR_BODY, chassis->bad_field, "body");
    lw_result result = lw_chassis_set_def(chassis, def);
    if (result != LW_OK) return result;
    chassis->ride = ride;
    lw_chassis_moved(chassis);
    ride->height = (lw_ride_axis){.value = def->height};
    ride->pitch = ride->roll = (lw_ride_axis){0};
    for (int i = 0; i < 4; i++)
        chassis->loads[i] = (cpFloat)(lw_body_now_(ride->body).mass * ride->def.gravity / 4.0);
    return LW_OK;
}

void lw_chassis_moved(lw_chassis *chassis)
{
    if (!chassis || !chassis->ride || !chassis->ride->body) return;
    chassis->velocity_ = to_cp(linear_of(lw_body_now_(chassis->ride->body).velocity));
    chassis->acceleration = chassis->local_point = cpvzero;
    chassis->force = chassis->dt_ = 0.0;
}

static suspension suspension_of(const lw_chassis_def *def)
{
    double ring_width = def->footprint == LW_FOOTPRINT_CIRCLE ? def->wheelbase : def->track;
    return (suspension){def->lift,           ring_width,
                        def->wheelbase,      def->track,
                        def->height,         def->pitch_stiffness,
                        def->roll_stiffness, def->heave_stiffness,
                        def->damping,        def->max_acceleration,
                        def->smoothing};
}

static lw_result check(lw_chassis *chassis, double dt)
{
    if (!chassis) return LW_ERROR_NULL;
    chassis->bad_field = NULL;
    REQUIRE(chassis->ride, LW_ERROR_NULL, chassis->bad_field, "ride");
    REQUIRE(is_time_step(dt), LW_ERROR_STEP, chassis->bad_field, "dt");
    return lw_check_ride_(chassis->ride, &chassis->bad_field);
}

// Feels what has happened to the body in the last `elapsed` seconds, and steps the ride by dt.
static lw_result advance(lw_chassis *chassis, double elapsed, double dt)
{
    lw_ride *ride = chassis->ride;
    if (!is_dynamic(ride->body)) {
        lw_chassis_moved(chassis);
        lw_unload_ride_(ride);
        return LW_OK;
    }
    if (dt == 0.0) return LW_OK;

    suspension car = suspension_of(&chassis->def);
    motion velocity = lw_body_now_(ride->body).velocity;
    vec felt = from_cp(chassis->acceleration);
    if (elapsed > 0.0) {
        double scale = scale_of(chassis->def.mark_, chassis->def.units_per_metre);
        vec change = vec_sub(linear_of(velocity), from_cp(chassis->velocity_));
        double angle = lw_body_angle_(ride->body) - velocity.angular * elapsed / 2.0;
        felt = lw_feel_acceleration_(&car, felt, vec_scale(change, 1.0 / scale), angle, elapsed);
    }
    ride_state state = lw_read_ride_(ride);
    weight_shift shift = lw_shift_weight_(&car, &state, felt);
    lw_advance_ride_(&state, dt);
    double sum = shift.force + shift.loads[0] + shift.loads[1] + shift.loads[2] + shift.loads[3];
    REQUIRE_FIELD(chassis, def, isfinite((cpFloat)sum) && lw_write_ride_(ride, &state));

    chassis->acceleration = to_cp(felt);
    chassis->local_point = to_cp(shift.local_point);
    chassis->force = (cpFloat)shift.force;
    for (int i = 0; i < 4; i++)
        chassis->loads[i] = (cpFloat)shift.loads[i];
    chassis->velocity_ = to_cp(linear_of(velocity));
    chassis->dt_ = (cpFloat)dt;
    return LW_OK;
}

lw_result lw_chassis_step(lw_chassis *chassis, cpFloat dt)
{
    lw_result result = check(chassis, dt);
    if (result != LW_OK) return result;
    REQUIRE(chassis->def.mark_ == DEFINITION_MARK, LW_ERROR_DEFINITION, chassis->bad_field, "def");
    REQUIRE(chassis->ride->def.mark_ == DEFINITION_MARK, LW_ERROR_DEFINITION, chassis->bad_field,
            "ride.def");
    return advance(chassis, chassis->dt_, dt);
}

lw_result lw_chassis_after_step(lw_chassis *chassis, cpFloat dt)
{
    lw_result result = check(chassis, dt);
    return result == LW_OK ? advance(chassis, dt, dt) : result;
}
