// What floater.c shares with the calls of floater_array.c.

#ifndef LEEWAY_FLOATER_STEP_H
#define LEEWAY_FLOATER_STEP_H

#include "../floater.h"

typedef enum step_mode {
    STEP_PLAIN,
    STEP_ALONG_X, // the surface stays along x, however gravity leans, and nothing surfs
    STEP_TRIAL,   // the same, but it only finds out whether the step would fail
} step_mode;

lw_result lw_check_floater_def_(const lw_floater_def *def, const char **bad_field);

// Steps a floater whose body is dynamic. It takes a definition and a water that have no mark.
lw_result lw_step_floater_(lw_floater *floater, const lw_water *water, double dt, step_mode mode);

#endif
