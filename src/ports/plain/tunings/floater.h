#pragma once
#include "leeway_{{engine}}.h"

static inline lee_floater lee_make_floater(void)
{
    const double density = 0.5;   // {{density}} as a share of water's
    const double ballast = 0.0;   // {{ballast}} below its centre, over its height
    const bool by_bounds = false; // {{by_bounds}} lift by the wet share of its box

    lw_floater_def def = lw_default_floater_def();
    def.method = by_bounds ? LW_METHOD_BOUNDS : LW_METHOD_EXACT;
    // {{each}} def.NAME = VALUE; // UNIT

    lee_floater floater = lee_floater_of(&def, density, ballast);
    floater.hull_mass = 1000.0; // {{hull_mass}} kg for which the motor's thrust is stated
    return floater;
}

// A pool with no edges. `gravity` is along y, in your units.
static inline lee_pool lee_make_pool(double level, double gravity)
{
    return lee_pool_of(level, gravity, 0.0); // {{waves}} m from crest to trough
}
