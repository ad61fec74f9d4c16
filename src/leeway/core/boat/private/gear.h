// A boat's gear: its motor, rudder, sail and board.

#ifndef LEEWAY_GEAR_H
#define LEEWAY_GEAR_H

#include "hull.h"
#include "sail.h"

// The gear during one step, in SI units and the body's frame.
typedef struct gear {
    const lw_boat_def *def;
    double push, slack; // the motor gives push - slack u
    placed_foil rudder, board;
    set_sail sail;
} gear;

// Where a rudder at this angle has got to after dt.
double lw_move_rudder_(const lw_rudder *rudder, double angle, double helm, double dt);

// Sets the gear with the throttle closed and the rudder amidships. The boom is lw_swing_boom_'s to
// set.
void lw_idle_gear_(gear *gear, const lw_boat_def *def, double wetness);

// Sets the gear as the crew has it in this step, and moves the boat's rudder and boom.
void lw_work_gear_(gear *gear, lw_core_boat *boat, const rigid *body, double dt);

// For a body that moves at about `at`.
void lw_add_gear_(load *load, gear *gear, motion at);

// Reports what the gear did, for this mean motion.
void lw_report_gear_(const gear *gear, lw_core_boat *boat, motion mean, vec to_world);

#endif
