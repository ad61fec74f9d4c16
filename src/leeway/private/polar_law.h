// Steady sailing, in plain numbers.

#ifndef LEEWAY_POLAR_LAW_H
#define LEEWAY_POLAR_LAW_H

#include "../polar.h"
#include "boat_law.h"

// The definition has been checked.
void lw_find_polar_(const lw_boat_def *def, double mass, double sheet, double wind_speed,
                    lw_polar *polar);

#endif
