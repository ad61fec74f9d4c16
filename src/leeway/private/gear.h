// A boat's gear: the parts that its crew works.

#ifndef LEEWAY_GEAR_H
#define LEEWAY_GEAR_H

#include "foil_law.h"

// The gear during one step, in SI units and the body's frame.
typedef struct gear {
    const lw_boat_def *def;
    double push, slack; // the motor gives push - slack u
    placed_foil rudder;
} gear;

// NaN counts as there, so that it is checked.
static inline bool has_gear(const lw_boat_def *def)
{
    return def->motor.thrust != 0.0 || def->rudder.foil.area != 0.0;
}

lw_result lw_check_gear_(const lw_boat_def *def, const char **bad_field);

// Where a rudder at this angle has got to after dt.
double lw_move_rudder_(const lw_rudder *rudder, double angle, double helm, double dt);

void lw_set_gear_(gear *gear, const lw_boat_def *def, double throttle, double rudder_angle,
                  double wetness);

// The load with the gear's part added, for a body that moves at about `at`.
load lw_add_gear_(load load, gear *gear, motion at);

static inline double gear_thrust(const gear *gear, motion n)
{
    return gear->push - gear->slack * n.x;
}

#endif
