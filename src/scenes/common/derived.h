// The numbers that the page puts into the copied code of a boat or a floater: a few of the scene's
// own, and then one for each row of the definition's table.

#ifndef SCENES_DERIVED_H
#define SCENES_DERIVED_H

#include "leeway/leeway.h"

typedef struct tuned_boat {
    double length, moment;
    double sheet;         // rad, or negative for a sail that trims itself
    double wind, current; // m/s, down the picture and to its right
    lw_boat_def def;
} tuned_boat;

#define TUNED_BOAT_NAMES "length moment sheet wind current" // for a sheet

// Each returns where the next number goes. The constants of a part that is switched off are given
// as their defaults.
double *list_tuned_boat(const tuned_boat *boat, double *numbers);
double *list_floater_constants(const lw_floater_def *def, double *numbers);
double *list_oars_constants(const lw_oars_def *def, double *numbers);

#endif
