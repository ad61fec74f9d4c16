// What a foil adds to a load (load.h).

#ifndef LEEWAY_PRIVATE_FOIL_H
#define LEEWAY_PRIVATE_FOIL_H

#include "../foil.h"
#include "load.h"

// A foil on the centre line, in the body's frame.
typedef struct placed_foil {
    // Given:
    const lw_foil *foil;
    double density; // of what it is in
    double offset;  // m aft of the centre of gravity
    vec chord;      // the unit vector towards its leading edge
    vec stream;     // how its fluid moves, if that is not the still water: a wash, or the wind

    // Found: what stands for it in this step.
    damper dampers[2];
    int damper_count;
} placed_foil;

// How much its lift coefficient grows with each rad of attack, up to the stall.
double lw_lift_slope_(const lw_foil *foil);

// For a body that moves at about `at`.
void lw_add_foil_(load *load, placed_foil *foil, motion at);

// What it gave in a step with this mean motion.
vec lw_foil_force_(const placed_foil *foil, motion mean);

// The foil's velocity through its fluid.
static inline vec foil_velocity(const placed_foil *foil, motion n)
{
    return vec_sub(xy(n.x, n.y - foil->offset * n.angular), foil->stream);
}

#endif
