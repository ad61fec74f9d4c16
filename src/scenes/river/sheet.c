// What the page shows about the river.

#include "scenes/river/river.h"
#include "scenes/scenes.h"

// clang-format off
#define GATED "course=slalom course=gorge course=custom&gates"
#define SIDE {"side", -1, 1, 2, .outside = "outside the banks"}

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
            "points", "Your own course", "m", "Up to 200 points, as x,y,z;x,y,z with z up, or from a spreadsheet or code.",
            .list = {"point", "0,0,3;30,0,3;60,15,0;90,15,0", 2, MAX_COURSE_POINTS,
                     {{"x", -9999, 9999, 2}, {"y", -9999, 9999, 2},
                      {"z", -9999, 9999, 2, "height|elevation"}}},
            .implies = {{"course", RIVER_CUSTOM}}},
        [RIVER_WIDTHS] = {
            "widths", "Widths", "m", "One for each point, as 10;6;14. They scale with Width, and 0 is the usual 10.",
            .list = {"width", "", 0, MAX_COURSE_POINTS,
                     {{"width", 5, 30, 1, "widths", .optional = true}}, "points"},
            .implies = {{"course", RIVER_CUSTOM}}, .added = true},
        [RIVER_GATES] = {
            "gates", "Gates", "", "Each is m from the start, side (−1 right bank, 1 left) and width in m, as 20,0.3,4;45,-0.3,4.",
            .list = {"gate", "", 0, MAX_GATES,
                     {{"distance", 1, 99999, 1, "along"}, SIDE, {"width", 2, 20, 1}}, "points"},
            .implies = {{"course", RIVER_CUSTOM}}, .added = true},
        [RIVER_ROCKS] = {
            "rocks", "Rocks", "", "Each is m from the start, side and radius in m, as 30,-0.4,1;55,0.2,0.8.",
            .list = {"rock", "", 0, MAX_ROCKS,
                     {{"distance", 0, 99999, 1, "along"}, SIDE, {"radius", 0.3, 4, 2, "size"}}, "points"},
            .implies = {{"course", RIVER_CUSTOM}}, .added = true},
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
        [RIVER_SHOW_FOAM] = {"foam", "Foam rides the current", "disc", WHITE},
        [RIVER_SHOW_EDDY] = {"eddy", "Eddy", "box", EDDY, .needs = GATED " course=custom&rocks"},
        [RIVER_SHOW_NEXT_GATE] = {"next_gate", "Next gate", "box", YELLOW, .needs = GATED},
        [RIVER_SHOW_FLOW] = {"flow", "Flow", "arrow", CYAN, .needs = "flow"},
        [RIVER_SHOW_TURN] = {"turn", "Turn", "arrow", LIME, .needs = "weathervane"},
        [RIVER_SHOW_LIFT] = {"lift", "Lift", "arrow", WHITE},
        [RIVER_SHOW_WEIGHT] = {"weight", "Weight", "arrow", YELLOW},
        [RIVER_SHOW_BANK] = {"bank", "Bank", "arrow", RED, .needs = "bank"},
        [RIVER_SHOW_LEVELLING] = {"levelling", "Levelling", "arrow", PINK, .needs = "levelling"},
    },
    .hints = {{"Pass between the yellow poles. Hold W to row, A or D to turn.",
               "Pass between the yellow poles. Hold Left and Right to row, one to turn.", GATED},
              {"Hold W to row, A or D to turn, S to back water.",
               "Hold Left and Right to row, one to turn. Tap the water for a stroke."}},
    .pads = ROWING_PADS,
    .derived = RIVER_DERIVED_NAMES,
    .keys = "ghost",
    .constants = {
        CONSTANT(USUAL_WIDTH), CONSTANT(RIVER_REPORT_PLAN), CONSTANT(RIVER_REPORT_LAID),
        CONSTANT(RIVER_REPORT_LINE), CONSTANT(FAULT_ITEMS), CONSTANT(FAULT_LENGTH),
        CONSTANT(FAULT_BEND), CONSTANT(FAULT_WIDE_BEND), CONSTANT(FAULT_SPARE_WIDTH),
        CONSTANT(FAULT_LATE_GATE), CONSTANT(FAULT_CLOSE_GATE), CONSTANT(FAULT_LATE_ROCK),
        CONSTANT(FAULT_EARLY_ROCK), CONSTANT(FAULT_DAM), CONSTANT(MAX_FIXES),
        CONSTANT(RIVER_REPORT_RACE), CONSTANT(RIVER_REPORT_TRAIL), CONSTANT(RIVER_REPORT_MEDALS),
    },
};
// clang-format on
