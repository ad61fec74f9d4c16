// A boat's gear in one step: the motor and its wash, and where each foil stands.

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
    if (def->board.foil.area != 0.0) {
        NEED_FOIL(def->board.foil, "board.foil", *bad_field);
        REQUIRE(is_constant(fabs(def->board.offset)), LW_ERROR_OFFSET, *bad_field, "board.offset");
    }
    if (def->sail.foil.area != 0.0) {
        NEED_FOIL(def->sail.foil, "sail.foil", *bad_field);
        REQUIRE(is_constant(fabs(def->sail.offset)), LW_ERROR_OFFSET, *bad_field, "sail.offset");
        NEED(def->sail.rate > 0.0, "sail.rate");
        NEED(is_positive(def->air_density), "air_density");
    }
    return LW_OK;
}

double lw_move_rudder_(const lw_rudder *rudder, double angle, double helm, double dt)
{
    if (rudder->foil.area == 0.0) return 0.0;
    double reach = rudder->rate * dt;
    return clamp(clamp(helm, -1.0, 1.0) * rudder->max_angle, angle - reach, angle + reach);
}

static void place_foil(placed_foil *placed, const lw_foil *foil, double density, double offset)
{
    placed->foil = foil;
    placed->density = density;
    placed->offset = offset;
    placed->chord = (vec){1.0, 0.0};
    placed->stream = (vec){0};
}

void lw_idle_gear_(gear *gear, const lw_boat_def *def, double wetness)
{
    double water = wetness * def->water_density;
    gear->def = def;
    gear->push = gear->slack = 0.0;
    place_foil(&gear->rudder, &def->rudder.foil, water, def->rudder.offset);
    place_foil(&gear->board, &def->board.foil, water, def->board.offset);
    place_foil(&gear->sail.cloth, &def->sail.foil, def->air_density, def->sail.offset);
}

static void work_motor(gear *gear, const boat_step *step)
{
    const lw_motor *motor = &step->def->motor;
    gear->push = step->wetness * motor->thrust * clamp(step->throttle, -1.0, 1.0);
    if (step->throttle < 0.0) gear->push *= motor->astern;
    gear->slack = fabs(gear->push) / motor->free_speed;
}

// The rudder acts where it is in the middle of the step.
static void work_rudder(gear *gear, boat_step *step, double dt)
{
    const lw_rudder *rudder = &step->def->rudder;
    gear->rudder.chord = vec_at(lw_move_rudder_(rudder, step->rudder_angle, step->helm, dt / 2.0));
    step->rudder_angle = lw_move_rudder_(rudder, step->rudder_angle, step->helm, dt);
}

// The wind is taken in the frame that the boat will have turned to by the middle of the step.
static void work_sail(gear *gear, boat_step *step, const rigid *body, double dt)
{
    vec axis = vec_rotate(body->heading, vec_at(body->velocity.angular * dt / 2.0));
    axis = vec_scale(axis, 1.0 / step->def->units_per_metre);
    vec way = vec_unrotate(vec_sub(linear_of(body->velocity), step->current), axis);
    gear->sail.cloth.stream = vec_unrotate(vec_sub(step->wind, step->current), axis);
    step->boom = lw_swing_boom_(&gear->sail, motion_of(way, body->velocity.angular), step->boom,
                                step->sheet, step->def->sail.rate * dt);
}

void lw_work_gear_(gear *gear, boat_step *step, const rigid *body, double dt)
{
    lw_idle_gear_(gear, step->def, step->wetness);
    work_rudder(gear, step, dt);
    if (step->def->motor.thrust > 0.0) work_motor(gear, step);
    if (step->def->sail.foil.area > 0.0) work_sail(gear, step, body, dt);
}

static double gear_thrust(const gear *gear, motion n)
{
    return gear->push - gear->slack * n.x;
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

void lw_add_gear_(load *load, gear *gear, motion at)
{
    load->force.x += gear->push;
    load->along.x += gear->slack;
    if (gear->def->rudder.foil.area > 0.0) {
        gear->rudder.stream.x = -wash_at(gear, at);
        lw_add_foil_(load, &gear->rudder, at);
    }
    if (gear->def->board.foil.area > 0.0) lw_add_foil_(load, &gear->board, at);
    if (gear->def->sail.foil.area > 0.0) lw_add_sail_(load, &gear->sail, at);
}

void lw_report_gear_(const gear *gear, boat_step *step, motion mean, vec to_world)
{
    step->thrust = vec_scale(to_world, gear_thrust(gear, mean));
    step->wash = -gear->rudder.stream.x * step->def->units_per_metre;
    step->rudder_force = step->board_force = step->sail_force = step->apparent_wind = (vec){0};
    step->luffing = 0.0;
    if (gear->def->rudder.foil.area > 0.0)
        step->rudder_force = vec_rotate(lw_foil_force_(&gear->rudder, mean), to_world);
    if (gear->def->board.foil.area > 0.0)
        step->board_force = vec_rotate(lw_foil_force_(&gear->board, mean), to_world);
    if (gear->def->sail.foil.area == 0.0) return;
    step->sail_force = vec_rotate(lw_foil_force_(&gear->sail.cloth, mean), to_world);
    step->apparent_wind =
        vec_rotate(foil_velocity(&gear->sail.cloth, mean), vec_scale(to_world, -1.0));
    step->luffing = gear->sail.luffing;
}
