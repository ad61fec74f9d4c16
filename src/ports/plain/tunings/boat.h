#pragma once
#include "leeway_{{engine}}.h"

// `length` is the hull's, in your units. `world_scale` is how many of those make a metre.
static inline lee_boat lee_make_boat(double length, double world_scale)
{
    const double pace = 1.0;    // {{pace}} times real time, as the page showed it
    const double current = 0.0; // {{current}} m/s along +x, at a pace of 1

    lw_boat_def def = lw_default_boat_def();
    def.units_per_metre = length / 4.0; // {{length}} over the tuned length
    def.pace = pace;
    // {{each}} def.NAME = VALUE; // UNIT

    const double moment = 120.0, speed = 5.0; // {{moment}} {{top_speed}} kg m^2, m/s
    lee_boat boat = lee_boat_of(&def, moment, speed, world_scale);
    boat.current.x = current * pace * world_scale;
    return boat;
}
