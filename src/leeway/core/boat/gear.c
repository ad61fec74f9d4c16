// A boat's gear in one step: the motor and its wash, and where each foil stands.

#include "private/gear.h"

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
    placed->chord = xy(1.0, 0.0);
    placed->stream = NO_VEC;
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

static void work_motor(gear *gear, const lw_core_boat *boat)
{
    const lw_motor *motor = &boat->def->motor;
    gear->push = boat->wetness * motor->thrust * clamp(boat->throttle, -1.0, 1.0);
    if (boat->throttle < 0.0) gear->push *= motor->astern;
    gear->slack = fabs(gear->push) / motor->free_speed;
}

// The rudder acts where it is in the middle of the step.
static void work_rudder(gear *gear, lw_core_boat *boat, double dt)
{
    const lw_rudder *rudder = &boat->def->rudder;
    gear->rudder.chord = vec_at(lw_move_rudder_(rudder, boat->rudder_angle, boat->helm, dt / 2.0));
    boat->rudder_angle = lw_move_rudder_(rudder, boat->rudder_angle, boat->helm, dt);
}

// The wind is taken in the frame that the boat will have turned to by the middle of the step.
static void work_sail(gear *gear, lw_core_boat *boat, const rigid *body, double dt)
{
    vec axis = vec_rotate(body->heading, vec_at(body->velocity.angular * dt / 2.0));
    axis = vec_scale(axis, 1.0 / boat->def->units_per_metre);
    vec way = vec_unrotate(vec_sub(linear_of(body->velocity), boat->current), axis);
    gear->sail.cloth.stream = vec_unrotate(vec_sub(boat->wind, boat->current), axis);
    double sheet = boat->spilling_ && boat->sheet < 0.0 ? PI / 2.0 : boat->sheet;
    boat->spilling_ = false;
    boat->boom = lw_swing_boom_(&gear->sail, motion_of(way, body->velocity.angular), boat->boom,
                                sheet, boat->def->sail.rate * dt);
}

void lw_work_gear_(gear *gear, lw_core_boat *boat, const rigid *body, double dt)
{
    lw_idle_gear_(gear, boat->def, boat->wetness);
    work_rudder(gear, boat, dt);
    if (boat->def->motor.thrust > 0.0) work_motor(gear, boat);
    if (boat->def->sail.foil.area > 0.0) work_sail(gear, boat, body, dt);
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

void lw_report_gear_(const gear *gear, lw_core_boat *boat, motion mean, vec to_world)
{
    boat->thrust = vec_scale(to_world, gear_thrust(gear, mean));
    boat->wash = -gear->rudder.stream.x * boat->def->units_per_metre;
    boat->rudder_force = boat->board_force = boat->sail_force = boat->apparent_wind = NO_VEC;
    boat->luffing = 0.0;
    if (gear->def->rudder.foil.area > 0.0)
        boat->rudder_force = vec_rotate(lw_foil_force_(&gear->rudder, mean), to_world);
    if (gear->def->board.foil.area > 0.0)
        boat->board_force = vec_rotate(lw_foil_force_(&gear->board, mean), to_world);
    if (gear->def->sail.foil.area == 0.0) return;
    boat->sail_force = vec_rotate(lw_foil_force_(&gear->sail.cloth, mean), to_world);
    boat->apparent_wind =
        vec_rotate(foil_velocity(&gear->sail.cloth, mean), vec_scale(to_world, -1.0));
    boat->luffing = gear->sail.luffing;
}
