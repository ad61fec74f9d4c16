#pragma once
#include "leeway_{{engine}}.h"

// `length` is the hull's, in your units. `world_scale` is how many of those make a metre.
static inline lee_boat lee_make_rowboat(double length, double world_scale)
{
    lw_core_oars_def oars = lw_default_core_oars_def();
    oars.torque = 400.0; // {{oars_torque}} N m on each oar at full effort
    oars.rate = 44.0;    // {{oars_rate}} strokes a minute
    // {{each oars}} oars.NAME = VALUE; // UNIT

    lw_boat_def def = lw_default_boat_def();
    def.units_per_metre = length / 4.0; // {{length}} over the tuned length
    // {{each}} def.NAME = VALUE; // UNIT

    const double moment = 120.0; // {{moment}} kg m^2
    lee_boat boat = lee_boat_of(&def, moment, 0, world_scale);
    lee_add_oars(&boat, &oars);
    return boat;
}
