// What the page shows about the arrows.

#include "scenes/arrows/arrows.h"
#include "scenes/common/derived.h"
#include "scenes/scenes.h"

// clang-format off
const sheet arrows_sheet = {
    .name = "arrows",
    .title = "Arrows",
    .summary = "Fletching is a keel. The green arrow noses along its arc; "
               "the gray one keeps its attitude.",
    .still = 2.3,
    .dragged = true,
    .bodies = {"fletched", "plain"},
    .params = {
        [ARROWS_K] = {
            "k", "Fletching K", "N s/m", "How hard the 1 kg arrow resists moving sideways.",
            .min = 0, .max = 100, .initial = 4, .curved = true, .first = true},
        [ARROWS_OFFSET] = {
            "offset", "Force offset", "m", "How far behind the middle it acts. Ahead of it, the arrow tumbles.",
            .min = -1.5, .max = 1.5, .initial = 0.9, .first = true},
        [ARROWS_SPEED] = {
            "speed", "Speed", "m/s", "At the launch.",
            .min = 1, .max = 300, .initial = 16, .curved = true},
        [ARROWS_ELEVATION] = {
            "elevation", "Elevation", "°", "Above the level.",
            .min = ARROWS_LOWEST, .max = ARROWS_HIGHEST, .initial = 53},
    },
    .actions = {{"launch", "Launch", "Shoot both arrows at the set speed and elevation"}},
    .readouts = {
        [ARROW_FLETCHED] = {"off_path_fletched", "Green, off its path", "°", 0, GREEN},
        [ARROW_PLAIN] = {"off_path_plain", "Gray, off its path", "°", 0, GRAY},
    },
    .legend = {
        [ARROWS_SHOW_FLETCHED] =
            {"fletched", "Fletched", "box", GREEN, .needs = "k", .otherwise = "Plain too"},
        [ARROWS_SHOW_PLAIN] = {"plain", "Plain", "box", GRAY},
        [ARROWS_SHOW_VELOCITY] = {"velocity", "Velocity", "arrow", PINK},
        [ARROWS_SHOW_FORCE] = {"force", "Force", "arrow", YELLOW, .needs = "k"},
    },
    .hints = {{"Click where to shoot, or drag and let go. W and S aim, D shoots.",
               "Tap where to shoot, or drag to aim."}},
    .presets = {
        {"Arrow"},
        {"Wobbly", {{"k", 0.3}}},
        {"Tumbler", {{"k", 0.3}, {"offset", -1}}},
        {"Bullet", {{"speed", 300}, {"elevation", 3}}},
    },
    .plot = {"Off the path", "s", "°", .x_span = 4, .y_span = 100,
             .lines = {{"Fletched", GREEN, .needs = "k", .otherwise = "Plain too"}, {"Plain", GRAY}}},
    .derived = TUNED_BOAT_NAMES,
    .tables = "boat",
};
// clang-format on
