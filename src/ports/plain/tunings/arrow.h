#pragma once
#include "leeway_{{engine}}.h"

// `length` is the arrow's, in your units. `world_scale` is how many of those make a metre.
static inline lee_boat lee_make_arrow(double length, double world_scale)
{
    const double gravity = -9.81; // m/s^2 along y. In Box2D, the world's is used

    lw_boat_def def = lw_default_boat_def();
    def.units_per_metre = length / 3.0; // {{length}} over the tuned length
    // {{each}} def.NAME = VALUE; // UNIT

    const double moment = 120.0; // {{moment}} kg m^2
    lee_boat boat = lee_boat_of(&def, moment, 0, world_scale);
    boat.gravity = gravity * world_scale;
    return boat;
}
