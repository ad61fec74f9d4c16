// A boat's step, in plain numbers.

#ifndef LEEWAY_BOAT_LAW_H
#define LEEWAY_BOAT_LAW_H

#include "../boat_def.h"
#include "plane.h"

// Vectors are in the world's axes and units.
typedef struct boat_step {
    // Given:
    const lw_boat_def *def;
    vec current;
    double wetness;

    // Found: the mean forces.
    vec forward_force;
    vec keel_forces[LW_MAX_KEELS];
} boat_step;

lw_result lw_check_boat_(const lw_boat_def *def, const char **bad_field);
outcome lw_step_boat_(boat_step *step, const rigid *body, double dt);

static inline bool has_drag(const lw_keel *keel)
{
    return keel->linear != 0.0 || keel->quadratic != 0.0 || keel->per_speed != 0.0;
}

#endif
