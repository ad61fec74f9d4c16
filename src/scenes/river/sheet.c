// What the page shows about the river.

#include "scenes/river/river.h"
#include "scenes/scenes.h"

// clang-format off
#define GATE_HINTS \
    "Pass between the yellow poles. Hold W to row, A or D to turn.", \
    "Pass between the yellow poles. Hold Left and Right to row, one to turn."

const sheet river_sheet = {
    .name = "river",
    .title = "River",
    .summary = "Row to the finish. The river carries, turns, lifts and tilts the boat, "
               "each with a force of its own.",
    .still = 4,
    .uncluttered = true,
    .bodies = {"boat"},
    .params = {
        [RIVER_COURSE] = {
            "course", "Course", "", "Best times count at the default constants.", .first = true,
            .choices = {{"bends", "Gentle bends"}, {"rapids", "Rapids"}, {"falls", "Waterfall"},
                        {"slalom", "Slalom"}, {"gorge", "Gorge"}, {"custom", "Your own"}}},
        [RIVER_FLOW] = {
            "flow", "Flow", "m/s", "The water’s speed in mid-stream.",
            .min = 0, .max = 8, .initial = 2.4, .first = true},
        [RIVER_WEATHERVANE] = {
            "weathervane", "Weathervane", "1/s²", "How hard the bow is turned downstream.",
            .min = 0, .max = 10, .initial = 0.6, .curved = true, .first = true},
        [RIVER_SHEAR] = {
            "shear", "Slower at the banks", "", "The share of the flow lost at the banks. At 0 it is uniform.",
            .min = 0, .max = 1, .initial = 0.5},
        [RIVER_BUOYANCY] = {
            "buoyancy", "Buoyancy", "1/s²", "Lift for each kg and each metre under the surface.",
            .min = 15, .max = 300, .initial = 50, .curved = true},
        [RIVER_BOB_DAMPING] = {
            "bob_damping", "Plunge damping", "", "After a fall: low dives deep and bobs, 1 is critical.",
            .min = 0.1, .max = 2, .initial = 0.4},
        [RIVER_BANK] = {
            "bank", "Bank", "1/s²", "Knockback for each kg and each metre of overlap.",
            .min = 0, .max = 300, .initial = 25, .curved = true},
        [RIVER_LEVELLING] = {
            "levelling", "Levelling", "1/s²", "How quickly the hull is laid onto the slope.",
            .min = 0, .max = 300, .initial = 40, .curved = true},
        [RIVER_WIDTH] = {
            "river_width", "Width", "m", "From bank to bank.",
            .min = 6, .max = 16, .initial = 10},
        [RIVER_POINTS] = {
            "points", "Your own course", "m", "Up to 200 points, as x,y,z;x,y,z or pasted from a spreadsheet.",
            .points = "0,0,3;30,0,3;60,15,0;90,15,0", .implies = {{"course", RIVER_CUSTOM}}},
    },
    .actions = {{"restart", "Restart", "Back to the start, with the clock at zero"}},
    .readouts = {
        [RIVER_PROGRESS] = {"progress", "Progress", "%", 0},
        [RIVER_TIME] = {"race_time", "Time", "s", 1},
        [RIVER_DEPTH] = {"depth", "Depth", "m", 2},
        [RIVER_LATERAL] = {"lateral", "Left of centre", "m", 1},
        [RIVER_PENALTY] = {"penalty", "Penalties", "s", 0},
    },
    .legend = {
        {"Foam rides the current", "disc", WHITE},
        {"Eddy", "box", EDDY, .needs = "course=slalom course=gorge"},
        {"Next gate", "box", YELLOW, .needs = "course=slalom course=gorge"},
        {"Flow", "arrow", CYAN, .needs = "flow"},
        {"Turn", "arrow", LIME, .needs = "weathervane"},
        {"Lift", "arrow", WHITE},
        {"Weight", "arrow", YELLOW},
        {"Bank", "arrow", RED, .needs = "bank"},
        {"Levelling", "arrow", PINK, .needs = "levelling"},
    },
    .hints = {{GATE_HINTS, "course", "slalom"},
              {GATE_HINTS, "course", "gorge"},
              {"Hold W to row, A or D to turn, S to back water.",
               "Hold Left and Right to row, one to turn. Tap the water for a stroke."}},
    .pads = ROWING_PADS,
    .keys = "ghost",
};
// clang-format on
