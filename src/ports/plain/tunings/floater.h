#ifndef LEE_TUNED_FLOATER_H
#define LEE_TUNED_FLOATER_H

#include "leeway_{{engine}}.h"

static const double LEE_FLOATER_DENSITY = 0.5; // {{density}} as a share of water's
static const double LEE_FLOATER_BALLAST = 0.0; // {{ballast}} below its centre, over its height
static const double LEE_POOL_WAVES = 0.0;      // {{waves}} m from crest to trough

// The tuned floater, with no shapes yet.
static inline lee_floater lee_make_floater(void)
{
    lw_floater_def def = lw_default_floater_def();
    const bool by_bounds = false; // {{by_bounds}} lift by the wet share of its box
    def.method = by_bounds ? LW_METHOD_BOUNDS : LW_METHOD_EXACT;
    // {{each}} def.NAME = VALUE; // UNIT
    return lee_floater_of(&def, LEE_FLOATER_DENSITY, LEE_FLOATER_BALLAST);
}

// A pool with no edges, and the tuned waves.
static inline lee_pool lee_make_pool(double level, double gravity)
{
    return lee_pool_of(level, gravity, LEE_POOL_WAVES);
}

#ifdef LEEWAY_BOX2D_H
// Makes the tuned floater from a body's shapes. Call it again when they change.
static inline lee_error lee_b2_floater_init(lee_floater *floater, lee_b2_body body)
{
    *floater = lee_make_floater();
    return lee_b2_add_shapes(&floater->outline, body);
}
#endif

#endif
