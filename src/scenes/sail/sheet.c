// What the page shows about the sail scene.

#include "scenes/common/derived.h"
#include "scenes/sail/sail.h"
#include "scenes/scenes.h"

// clang-format off
const sheet sail_sheet = {
    .name = "sail",
    .title = "Sail",
    .summary = "One wind, one helm. With a keel, the green boat climbs upwind. The gray one is blown away.",
    .still = 2.2,
    .bodies = {"green", "gray", "rival"},
    .params = {
        [SAIL_KEEL_AREA] = {
            "keel_area", "Keel area", "m²",
            "The green boat's centreboard: a wing in the water. The gray boat has none.",
            .min = 0, .max = 1, .initial = 0.3, .curved = true, .first = true},
        [SAIL_WIND] = {
            "wind", "Wind", "m/s",
            "It blows down the picture. Aboard, the boat's own motion adds to it: that is the apparent wind.",
            .min = 0, .max = 15, .initial = 6, .first = true, .surroundings = true},
        [SAIL_GUSTS] = {
            "gusts", "Gusts", "",
            "Dark patches that travel with the wind. At 1, gusts and lulls change it by about half.",
            .min = 0, .max = 1, .initial = 0, .surroundings = true},
        [SAIL_SAIL_AREA] = {
            "sail_area", "Sail area", "m²",
            "The same on both boats. They lean over only in the picture, so they never capsize.",
            .min = 0, .max = 20, .initial = 7},
        [SAIL_HULL_DRAG] = {
            "hull_drag", "Hull drag", "N s²/m²",
            "How hard the bare hull is to move, ahead and sideways. With little, a boat outruns the wind.",
            .min = 0.2, .max = 50, .initial = 12, .logarithmic = true},
        [SAIL_TRIM] = {
            "trim", "Trim", "",
            "The sail sets itself for the most drive, or you ease and haul it.",
            .choices = {{"auto", "Auto"}, {"manual", "Manual"}}},
        [SAIL_BOOM] = {
            "boom", "Boom", "°",
            "Under manual trim, how far out the sheet lets the boom swing. Easing and hauling move it.",
            .min = 0, .max = 90, .initial = 20},
        [SAIL_SURFACE] = {
            "surface", "Surface", "",
            "On ice, the keel and the rudder are runners that hardly drag, and the course is larger.",
            .choices = {{"water", "Water", {{"hull_drag", 12}}}, {"ice", "Ice", {{"hull_drag", 1}, {"hull_speed", 0}}}}},
        [SAIL_HULL_SPEED] = {
            "hull_speed", "Hull speed", "m/s",
            "A heavy hull's own waves let it go little faster than this. At 0 there is no such limit.",
            .min = 0, .max = 10, .initial = 0, .added = true, .formerly = 0},
    },
    .actions = {
        [SAIL_BEAT] = {"beat", "Demo", "Start again, and let the helmsman tack up to the first mark"},
        [SAIL_RACE] = {"race", "Race", "Start again with you at the helm, and race a rival round the three marks"},
    },
    .readouts = {
        [SAIL_SPEED] = {"speed", "Speed", "m/s", 1, GREEN},
        [SAIL_LEEWAY] = {"leeway", "Leeway", "°", 0, GREEN},
        [SAIL_VMG] = {"vmg", "Upwind", "m/s", 1, GREEN},
        [SAIL_GRAY_VMG] = {"gray_vmg", "Upwind, no keel", "m/s", 1, GRAY},
    },
    .legend = {
        [SAIL_SHOW_GREEN] = {"green", "Keel", "boat", GREEN, "keel_area", "Keel removed"},
        [SAIL_SHOW_GRAY] = {"gray", "No keel", "boat", GRAY},
        [SAIL_SHOW_WIND] = {"wind", "Wind", "arrow", WHITE},
        [SAIL_SHOW_APPARENT_WIND] = {"apparent_wind", "Wind felt aboard", "arrow", CYAN},
        [SAIL_SHOW_SAIL_FORCE] = {"sail_force", "Sail force", "arrow", ORANGE},
        [SAIL_SHOW_KEEL_FORCE] = {"keel_force", "Keel force", "arrow", YELLOW, "keel_area"},
        [SAIL_SHOW_LEEWAY] = {"leeway", "Leeway", "line", PINK},
        [SAIL_SHOW_FLOW] = {"flow", "Water flowing past", "line", FOAM, .optional = true},
        [SAIL_SHOW_VELOCITY] = {"velocity", "Velocity", "arrow", LIME, .optional = true},
        [SAIL_SHOW_DRIVE] = {"drive", "Forward pull", "arrow", VIOLET, .optional = true},
        [SAIL_SHOW_SIDE_FORCE] = {"side_force", "Sideways pull", "arrow", RED, .optional = true},
    },
    .hints = {
        {"A and D steer, W eases the sail and S hauls it in. Or click where to go.",
         "Tap where to go. Ease the sail until it shakes, then haul a little.", "trim", "manual"},
        {"A and D steer, or click where to go. Zigzag upwind to the orange mark.",
         "Tap where to go, or tap the orange signpost."},
    },
    .pads = {{"Haul", 0, -1, "trim", "manual"}, {"Ease", 0, 1, "trim", "manual"}},
    .presets = {
        {"Dinghy", {{"surface", 0}}},
        {"No keel", {{"surface", 0}, {"keel_area", 0}}},
        {"Keelboat", {{"surface", 0}, {"keel_area", 0.6}, {"sail_area", 10}, {"hull_drag", 8}, {"hull_speed", 2.4}}},
        {"Ice boat", {{"surface", 1}, {"hull_drag", 1}}},
    },
    .plot = {
        "Speed in each direction", "m/s", "m/s", .y_span = 1, .polar = true,
        .lines = {
            [SAIL_PLOT_NO_GO] = {"No-go zone: zigzag", RED},
            [SAIL_PLOT_GRAY] = {"No keel", GRAY},
            [SAIL_PLOT_GREEN] = {"Keel", GREEN, "keel_area", "Keel removed"},
            [SAIL_PLOT_NOW] = {"Green boat now", WHITE},
        },
    },
    .derived = TUNED_BOAT_NAMES,
    .tables = "boat",
    .constants = {CONSTANT(LW_NO_WAY_UPWIND), CONSTANT(LW_NO_HEADWAY)},
};
// clang-format on
