// What the page shows about the oars.

#include "scenes/common/derived.h"
#include "scenes/oars/oars.h"
#include "scenes/scenes.h"

// clang-format off
const sheet oars_sheet = {
    .name = "oars",
    .title = "Oars",
    .summary = "There is no thrust here: only two blades, and the water that pushes back on them.",
    .still = 4.7,
    .bodies = {"boat"},
    .params = {
        [OARS_EFFORT] = {
            "effort", "Effort", "", "The torque on each oar, as a ratio to the craft’s usual.",
            .min = 0, .max = 3, .initial = 1, .first = true},
        [OARS_RATE] = {
            "rate", "Rate", "1/min", "Strokes a minute, if the rower can keep up.",
            .min = 10, .max = 80, .initial = 44, .first = true},
        [OARS_CRAFT] = {
            "craft", "Craft", "", "Choosing one sets its effort, rate and keel.", .first = true,
            .choices = {
                {"rowboat", "Rowboat", {{"effort", 1}, {"rate", 44}, {"k", 700}, {"offset", 0.4}}},
                {"scull", "Single scull", {{"effort", 1}, {"rate", 29.4}, {"k", 1500}, {"offset", 0.8}}}}},
        [OARS_K] = {
            "k", "Keel drag K", "N s/m", "How hard the hull resists sliding sideways.",
            .min = 0, .max = 5000, .initial = 700, .curved = true},
        [OARS_OFFSET] = {
            "offset", "Force offset", "m", "How far aft the keel acts.",
            .min = -2, .max = 2, .initial = 0.4},
    },
    .actions = {{"row", "Row", "Row ahead for eight seconds"}},
    .readouts = {
        [OARS_SPEED] = {"speed", "Speed", "m/s", 2},
        [OARS_MEAN_SPEED] = {"mean_speed", "Over the last stroke", "m/s", 2},
    },
    .legend = {
        [OARS_SHOW_BLADE_FORCE] =
            {"blade_force", "Blade force", "arrow", YELLOW, .needs = "effort"},
        [OARS_SHOW_LIFT] = {"lift", "Its lift", "arrow", LIME, .needs = "effort"},
        [OARS_SHOW_DRAG] = {"drag", "Its drag", "arrow", PINK, .needs = "effort"},
        [OARS_SHOW_VELOCITY] = {"velocity", "Velocity", "arrow", WHITE},
    },
    .hints = {{"Hold W to row, A or D to turn, S to back water.",
               "Hold Left and Right to row, one to turn. Tap the water for a stroke."}},
    .pads = ROWING_PADS,
    .plot = {"Speed", "s", "m/s", .x_span = 6, .y_span = 3, .lines = {{"Ahead", GREEN}}},
    .derived = TUNED_BOAT_NAMES,
    .tables = "boat oars",
};
// clang-format on
