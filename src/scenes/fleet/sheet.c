// What the page shows about the fleet.

#include "draw/palette.h"
#include "scenes/fleet/fleet.h"
#include "scenes/scenes.h"

// clang-format off
const sheet fleet_sheet = {
    .name = "fleet",
    .title = "Fleet",
    .summary = "The pond’s green boat by the hundred, colliding in eddies. "
               "Nobody steers: keels line them up.",
    .still = 20,
    .dragged = true,
    .numbered = "boat",
    .params = {
        [FLEET_COUNT] = {
            "count", "Boats", "", "Each has 20 m² of water. If the device cannot keep up, time slows.",
            .min = 1, .max = 10000, .initial = 500, .curved = true, .whole = true, .first = true},
        [FLEET_K] = {
            "k", "Keel drag K", "N s/m", "How hard each boat resists sliding sideways.",
            .min = 0, .max = 5000, .initial = 400, .curved = true, .first = true},
        [FLEET_OFFSET] = {
            "offset", "Force offset", "m", "How far aft the force acts.",
            .min = -2, .max = 2, .initial = 0.3},
        [FLEET_CURRENT] = {
            "current", "Current", "m/s", "The speed of the large eddies at their rims.",
            .min = 0, .max = 10, .initial = 3.5, .first = true},
    },
    .actions = {{"scatter", "Scatter", "Push every boat in a direction of its own"}},
    .readouts = {
        [FLEET_STEP_TIME] = {"step_time", "A step takes", "ms", 2},
        [FLEET_DRAW_TIME] = {"draw_time", "Drawing takes", "ms", 2},
        [FLEET_MEAN_SPEED] = {"mean_speed", "Mean speed", "m/s", 2},
        [FLEET_CONTACTS] = {"contacts", "Pairs touching", "", 0},
    },
    .legend = {
        [FLEET_SHOW_SLOW] = {"slow", "Slow", "boat", FLEET_SLOW},
        [FLEET_SHOW_BRISK] = {"brisk", "Brisk", "boat", GREEN},
        [FLEET_SHOW_FAST] = {"fast", "Fast", "boat", FLEET_FAST},
        [FLEET_SHOW_CURRENT] = {"current", "Current", "arrow", FLEET_WATER},
    },
    .hints = {{"Click for a whirl, or stir the water with the mouse or WASD.",
               "Tap the water for a whirl, or stir it with a finger."}},
    .derived = "k2 k_forward current damping spin_damping thrust torque",
};
// clang-format on
