#ifndef LEE_TUNED_SAILBOAT_H
#define LEE_TUNED_SAILBOAT_H

#include "leeway_{{engine}}.h"

static const double LEE_SAILBOAT_WIND = 5.0;   // {{wind}} m/s along -y
static const double LEE_SAILBOAT_SHEET = -1.0; // {{sheet}} rad; below 0 the sail trims itself
static const double LEE_SAILBOAT_AREA = 7.0;   // {{sail_area}} m^2 of sail

// The tuned boat, with a hull of this length in your units. `world_scale` is how many of those make
// a metre, and sizes the tuned wind. With y down, negate the wind's y.
static inline lee_boat lee_make_sailboat(double length, double world_scale)
{
    lw_boat_def def = lw_default_boat_def();
    def.units_per_metre = length / 4.0; // {{length}} over the tuned length
    def.sail.foil.area = LEE_SAILBOAT_AREA;
    // {{each}} def.NAME = VALUE; // UNIT

    lee_boat boat = lee_boat_of(&def, 120.0); // {{moment}} its moment, kg m^2
    boat.sheet = LEE_SAILBOAT_SHEET;
    boat.wind.y = -LEE_SAILBOAT_WIND * world_scale;
    return boat;
}

#endif
