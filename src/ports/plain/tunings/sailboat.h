#pragma once
#include "leeway_{{engine}}.h"

// `length` is the hull's, in your units. `world_scale` is how many of those make a metre.
static inline lee_boat lee_make_sailboat(double length, double world_scale)
{
    const double wind = 5.0;      // {{wind}} m/s along -y
    const double sheet = -1.0;    // {{sheet}} rad; below 0 the sail trims itself
    const double sail_area = 7.0; // {{sail_area}} m^2

    lw_boat_def def = lw_default_boat_def();
    def.units_per_metre = length / 4.0; // {{length}} over the tuned length
    def.sail.foil.area = sail_area;
    // {{each}} def.NAME = VALUE; // UNIT

    const double moment = 120.0; // {{moment}} kg m^2
    lee_boat boat = lee_boat_of(&def, moment, 0, world_scale);
    boat.sheet = sheet;
    boat.wind.y = -wind * world_scale;
    return boat;
}
