// The numbers that the page puts into the copied code of a boat or a floater: a few of the scene's
// own, and then one for each row of the definition's table.

#ifndef SCENES_FIGURES_H
#define SCENES_FIGURES_H

#include "leeway/leeway.h"

typedef struct boat_figures {
    double length, moment;
    double sheet;         // rad, or negative for a sail that trims itself
    double wind, current; // m/s, down the picture and to its right
    lw_boat_def def;
} boat_figures;

#define BOAT_FIGURE_NAMES "length moment sheet wind current" // for a sheet

// The constants of a part that is switched off are given as their defaults.
void list_boat_figures(const boat_figures *boat, double *numbers);
void list_floater_constants(const lw_floater_def *def, double *numbers);

#endif
