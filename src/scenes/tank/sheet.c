// What the page shows about the tank.

#include "scenes/scenes.h"
#include "scenes/tank/tank.h"

// clang-format off
const sheet tank_sheet = {
    .name = "tank",
    .title = "Tank",
    .summary = "Water lifts a hull at the centre of its wet part. "
               "When that is off to one side of the weight, the hull turns.",
    .still = 0.7,
    .dragged = true,
    .bodies = {"hull"},
    .numbered = "crate",
    .params = {
        [TANK_DENSITY] = {
            "density", "Density", "", "As a ratio to water’s. At rest, this much of the hull is wet.",
            .min = 0.01, .max = 2, .initial = 0.4, .first = true},
        [TANK_BALLAST] = {
            "ballast", "Ballast", "m", "How far the centre of mass lies below the hull’s middle.",
            .min = -1, .max = 1, .initial = 0, .first = true},
        [TANK_SHAPE] = {
            "shape", "Shape", "", "The boat has a motor. The catamaran is seen end on.",
            .first = true,
            .choices = {{"boat", "Boat"}, {"box", "Box"}, {"plank", "Plank"}, {"circle", "Circle"},
                        {"catamaran", "Catamaran"}}},
        [TANK_METHOD] = {
            "method", "Method", "",
            "Tutorials lift by the wet share of the bounding box, so nothing rights itself.",
            .choices = {[LW_METHOD_EXACT] = {"exact", "Exact"},
                        [LW_METHOD_BOUNDS] = {"bounds", "Bounding box"}}},
        [TANK_WAVES] = {
            "waves", "Waves", "m", "From crest to trough.",
            .min = 0, .max = 2, .initial = 0},
        [TANK_CRATES] = {
            "crates", "Crates", "", "160 kg each. Drag them aboard.",
            .min = 0, .max = TANK_MAX_CRATES, .initial = 3, .whole = true, .surroundings = true},
        [TANK_LINEAR_DRAG] = {
            "linear_drag", "Linear drag", "1/s",
            "Drag for each kg of water displaced. It ends the bobbing.",
            .min = 0, .max = 20, .initial = 1.2, .curved = true},
        [TANK_DRAG_COEFFICIENT] = {
            "drag_coefficient", "Drag coefficient", "",
            "Cd in ½ density Cd A v², on the wet edges that lead.",
            .min = 0, .max = 10, .initial = 1, .curved = true},
        [TANK_ANGULAR_DRAG] = {
            "angular_drag", "Angular drag", "1/s", "Slows turning, in proportion to wetness.",
            .min = 0, .max = 20, .initial = 2.5, .curved = true},
        [TANK_SPLASH] = {
            "splash", "Splash", "", "How much bodies and fingers move the water.",
            .min = 0, .max = 1, .initial = 1, .surroundings = true, .added = true, .formerly = 0},
        [TANK_THRUST] = {
            "thrust", "Thrust", "N/kg", "The boat’s motor, for each kg of boat. It pushes only while its propeller is wet.",
            .min = 0, .max = 20, .initial = 7, .added = true, .formerly = 7},
        [TANK_ALONG] = {
            "along", "Drag along", "", "The share of its drag that the boat has along its length.",
            .min = 0, .max = 1, .initial = 0.15, .added = true, .formerly = 0.15},
    },
    .actions = {{"drop", "Drop", "Let the hull fall in tilted"}},
    .readouts = {
        [TANK_DRAFT] = {"draft", "Draft", "m", 3},
        [TANK_HEEL] = {"heel", "Heel", "°", 1},
        [TANK_WET] = {"wet_fraction", "Wet fraction", "%", 1},
        [TANK_ARM] = {"righting_arm", "Righting arm", "m", 3},
    },
    .legend = {
        [TANK_SHOW_WET_PART] = {"wet_part", "Wet part", "box", 0x299d83ff},
        [TANK_SHOW_WEIGHT] = {"weight", "Weight", "arrow", YELLOW},
        [TANK_SHOW_LIFT] = {"lift", "Lift", "arrow", WHITE},
        [TANK_SHOW_LOAD] = {"load", "Load", "arrow", PINK, .needs = "crates"},
        [TANK_SHOW_DRAG] = {"drag", "Push of passing water", "arrow", ORANGE, .optional = true},
        [TANK_SHOW_ORBITS] = {"orbits", "Water under the swell", "disc", CYAN, .optional = true},
    },
    .hints = {
        {"Click or drag anything, even the water. A and D run the motor.",
         "Tap or drag anything, even the water. Astern and Ahead run the motor.", "shape", "boat"},
        {"Click, drag or throw anything, and stir the water.",
         "Tap, drag or throw anything, and stir the water."},
    },
    .pads = {{"◀ Astern", -1, 0, "shape", "boat"}, {"Ahead ▶", 1, 0, "shape", "boat"}},
    .presets = {
        {"Plank", {{"shape", TANK_PLANK}, {"method", LW_METHOD_EXACT}}},
        {"Tutorial plank", {{"shape", TANK_PLANK}, {"method", LW_METHOD_BOUNDS}}},
        {"Square bar", {{"shape", TANK_BOX}, {"method", LW_METHOD_EXACT}, {"density", 0.25}}},
        {"Storm", {{"shape", TANK_BOAT}, {"method", LW_METHOD_EXACT}, {"waves", 1.2}}},
    },
    .plot = {"Righting arm by heel", "°", "m", .x_span = 360, .y_span = 0.02,
             .lines = {{"Calm, empty", GREEN}, {"Now", WHITE}}},
    .derived = "ballast by_bounds hull_mass corner_right[] corner_down[]",
    .tables = "floater",
};
// clang-format on
