#ifndef LEE_FLOATER_TUNING_H
#define LEE_FLOATER_TUNING_H

#include <stdbool.h>

typedef struct {
    double density, ballast, linear_drag, drag_coefficient, angular_drag, surf;
    bool by_bounds;
} lee_floater_constants;

// clang-format off
static const lee_floater_constants LEE_TUNED_FLOATER = {
    0.5, // {{density}} density, as a share of water's: it decides the draft, whatever the mass
    0.0, // {{ballast}} ballast: how far its weight hangs below its centre, over its height
    1.2, // {{linear_drag}} linear drag, 1/s, times the mass that it displaces
    1.0, // {{drag_coefficient}} drag coefficient, on the wet frontal area
    2.5, // {{angular_drag}} angular drag, 1/s, when wholly wet
    1.0, // {{surf}} surf: the share that it feels of the push down the face of a wave
    false, // {{by_bounds}} lift by the wet share of its box, so that nothing rights it
};
static const double LEE_TUNED_WAVES = 0.0; // {{waves}} m from crest to trough
// clang-format on

#endif
