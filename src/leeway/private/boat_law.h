// A boat's step, in plain numbers.

#ifndef LEEWAY_BOAT_LAW_H
#define LEEWAY_BOAT_LAW_H

#include "../boat_def.h"
#include "plane.h"

// Vectors are in the world's axes and units.
typedef struct boat_step {
    // Given:
    const lw_boat_def *def;
    unsigned keels; // from lw_check_boat_
    vec current;
    double wetness;
    double throttle, helm, sheet;
    vec wind;
    double rudder_angle, boom; // at the start of the step; and found, at its end

    // Found: the mean forces, of the parts that are there.
    vec forward_force;
    vec keel_forces[LW_MAX_KEELS];
    vec thrust, rudder_force, sail_force, board_force, apparent_wind;
    double wash, luffing;
} boat_step;

// Also sets a bit in `keels` for each keel that is there.
lw_result lw_check_boat_(const lw_boat_def *def, unsigned *keels, const char **bad_field);
outcome lw_step_boat_(boat_step *step, const rigid *body, double dt);

#endif
