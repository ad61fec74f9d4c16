// The motor and the rudder.

#include "private/gear.h"

#define NEED(condition, field) REQUIRE(condition, LW_ERROR_VALUE, *bad_field, field)

lw_result lw_check_gear_(const lw_boat_def *def, const char **bad_field)
{
    const lw_motor *motor = &def->motor;
    const lw_rudder *rudder = &def->rudder;
    NEED(is_positive(def->water_density), "water_density");
    if (motor->thrust != 0.0) {
        NEED(is_constant(motor->thrust), "motor.thrust");
        NEED(motor->free_speed > 0.0, "motor.free_speed");
        NEED(is_between(motor->astern, 0.0, 1.0), "motor.astern");
        NEED(is_positive(motor->diameter), "motor.diameter");
    }
    if (rudder->foil.area != 0.0) {
        NEED_FOIL(rudder->foil, "rudder.foil", *bad_field);
        REQUIRE(is_constant(fabs(rudder->offset)), LW_ERROR_OFFSET, *bad_field, "rudder.offset");
        NEED(is_between(rudder->max_angle, 0.0, PI / 2.0), "rudder.max_angle");
        NEED(rudder->rate > 0.0, "rudder.rate");
        NEED(is_between(rudder->wash, 0.0, 1.0), "rudder.wash");
    }
    return LW_OK;
}

double lw_move_rudder_(const lw_rudder *rudder, double angle, double helm, double dt)
{
    if (rudder->foil.area == 0.0) return 0.0;
    double reach = rudder->rate * dt;
    return clamp(clamp(helm, -1.0, 1.0) * rudder->max_angle, angle - reach, angle + reach);
}

void lw_set_gear_(gear *gear, const lw_boat_def *def, double throttle, double rudder_angle,
                  double wetness)
{
    const lw_motor *motor = &def->motor;
    *gear = (struct gear){def, .rudder = {&def->rudder.foil, wetness * def->water_density,
                                          def->rudder.offset, vec_at(rudder_angle)}};
    if (motor->thrust == 0.0) return;
    gear->push = wetness * motor->thrust * clamp(throttle, -1.0, 1.0);
    if (throttle < 0.0) gear->push *= motor->astern;
    gear->slack = fabs(gear->push) / motor->free_speed;
}

// By momentum theory, a thrust T through a disc adds 2 T / (density x area) to the square of the
// speed behind it. Astern, the wash goes the other way and misses the rudder.
static double wash_at(const gear *gear, motion at)
{
    const lw_boat_def *def = gear->def;
    double thrust = gear_thrust(gear, at);
    if (!(gear->push > 0.0 && thrust > 0.0)) return 0.0;
    double disc = PI / 4.0 * def->motor.diameter * def->motor.diameter;
    double squared =
        at.x * fabs(at.x) + def->rudder.wash * 2.0 * thrust / (def->water_density * disc);
    return copysign(sqrt(fabs(squared)), squared) - at.x;
}

load lw_add_gear_(load load, gear *gear, motion at)
{
    load.force.x += gear->push;
    load.along.x += gear->slack;
    if (gear->def->rudder.foil.area > 0.0) {
        gear->rudder.stream.x = -wash_at(gear, at);
        lw_add_foil_(&load, &gear->rudder, at);
    }
    return load;
}
