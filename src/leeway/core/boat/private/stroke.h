// The stroke of a pair of oars.

#ifndef LEEWAY_STROKE_H
#define LEEWAY_STROKE_H

#include "../../maths/private/plane.h"
#include "../oars.h"

// The law, in SI units: moves both oars through a step, and finds their forces. `velocity` is
// through the water. Each oar's `blade` is then from the centre of gravity.
void lw_row_(lw_core_oars *oars, vec heading, motion velocity, double dt);

// What their boat says of them. Unless it is wet, they swing back and keep time, but push nothing.
typedef struct rowing {
    bool wet;
    double pace, fit;
} rowing;

lw_result lw_check_oars_def_(const lw_core_oars_def *def, const char **bad_field);
lw_result lw_check_oars_(lw_core_oars *oars, const lw_body *body, double dt);

// Steps oars that have been checked, in the world's units, and adds their force to `force`.
lw_result lw_work_oars_(lw_core_oars *oars, const lw_body *body, rowing how, motion *force,
                        double dt);

#endif
