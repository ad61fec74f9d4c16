// A boat's gear: its motor, rudder, sail and board.

#ifndef LEEWAY_GEAR_H
#define LEEWAY_GEAR_H

#include "boat_law.h"
#include "sail_law.h"

// The gear during one step, in SI units and the body's frame.
typedef struct gear {
    const lw_boat_def *def;
    double push, slack; // the motor gives push - slack u
    placed_foil rudder, board;
    set_sail sail;
} gear;

// NaN counts as there, so that it is checked.
static inline bool has_gear(const lw_boat_def *def)
{
    return !(is_zero(def->motor.thrust) && is_zero(def->rudder.foil.area) &&
             is_zero(def->sail.foil.area) && is_zero(def->board.foil.area));
}

lw_result lw_check_gear_(const lw_boat_def *def, const char **bad_field);

// Where a rudder at this angle has got to after dt.
double lw_move_rudder_(const lw_rudder *rudder, double angle, double helm, double dt);

// Sets the gear with the throttle closed and the rudder amidships. The boom is lw_swing_boom_'s to
// set.
void lw_idle_gear_(gear *gear, const lw_boat_def *def, double wetness);

// Sets the gear as the crew has it in this step, and moves the step's rudder and boom.
void lw_work_gear_(gear *gear, boat_step *step, const rigid *body, double dt);

// For a body that moves at about `at`.
void lw_add_gear_(load *load, gear *gear, motion at);

// Gives the step what the gear did, for this mean motion.
void lw_report_gear_(const gear *gear, boat_step *step, motion mean, vec to_world);

#endif
