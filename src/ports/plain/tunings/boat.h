#ifndef LEE_TUNED_BOAT_H
#define LEE_TUNED_BOAT_H

#include "leeway_{{engine}}.h"

static const double LEE_BOAT_PACE = 1.0;     // {{pace}} times real time, as the page showed it
static const double LEE_BOAT_THRUST = 300.0; // {{motor_thrust}} N
static const double LEE_BOAT_CURRENT = 0.0;  // {{current}} m/s along +x, at a pace of 1

// The tuned boat, with a hull of this length in your units. `world_scale` is how many of those make
// a metre, and sizes the tuned current.
static inline lee_boat lee_make_boat(double length, double world_scale)
{
    lw_boat_def def = lw_default_boat_def();
    def.units_per_metre = length / 4.0; // {{length}} over the tuned length
    def.pace = LEE_BOAT_PACE;
    def.motor.thrust = LEE_BOAT_THRUST;
    // {{each}} def.NAME = VALUE; // UNIT

    lee_boat boat = lee_boat_of(&def, 120.0); // {{moment}} its moment, kg m^2
    boat.current.x = LEE_BOAT_CURRENT * LEE_BOAT_PACE * world_scale;
    return boat;
}

#endif
