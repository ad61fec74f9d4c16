// What the page shows about the pond.

#include "scenes/pond/pond.h"
#include "scenes/scenes.h"

// clang-format off
const sheet pond_sheet = {
    .name = "pond",
    .title = "Pond",
    .summary = "Two boats get the same push. The gray one skids. "
               "The green one resists sideways motion, so it moves like a boat.",
    .versus = "gray_k",
    .compared = "Two boats get the same push. Each has its own tuning, "
                "so their paths show what the constants do.",
    .still = 2.6,
    .bodies = {"circle", "square", "gray", "green"},
    .params = {
        [POND_K] = {
            "k", "Keel drag K", "N s/m",
            "How hard the green boat resists sliding sideways. The force is −K times the lateral velocity.",
            .min = 0, .max = 5000, .initial = 400, .curved = true, .first = true},
        [POND_OFFSET] = {
            "offset", "Force offset", "m",
            "How far aft the force acts. Aft, the bow follows the motion; forward, it swaps ends.",
            .min = -2, .max = 2, .initial = 0.3, .first = true},
        [POND_K2] = {
            "k2", "Squared drag", "N s²/m²",
            "Sideways drag that grows with the square of speed: firm when fast, loose when slow.",
            .min = 0, .max = 2000, .initial = 0, .curved = true},
        [POND_K_FORWARD] = {
            "k_forward", "Forward drag", "N s/m",
            "Drag along the green boat’s hull.",
            .min = 0, .max = 1000, .initial = 0, .curved = true},
        [POND_DAMPING] = {
            "damping", "Damping", "1/s",
            "Slows every body, the same in every direction.",
            .min = 0, .max = 5, .initial = 0.4, .curved = true},
        [POND_SPIN_DAMPING] = {
            "spin_damping", "Spin damping", "1/s",
            "Slows the turning of every body.",
            .min = 0, .max = 5, .initial = 0.8, .curved = true},
        [POND_CURRENT] = {
            "current", "Current", "m/s",
            "The water flows to the right. Only motion through the water meets drag.",
            .min = 0, .max = 2, .initial = 0, .surroundings = true},
        [POND_STEER] = {
            "steer", "You steer", "",
            "Push with the circle, or give both boats the same thrust and turn.",
            .choices = {{"circle", "The circle"}, {"boats", "Both boats"}}},
        [POND_GRAY_K] = {
            "gray_k", "Gray keel drag", "N s/m",
            "Gives the gray boat a keel with this K, to compare two tunings.",
            .min = 0, .max = 5000, .initial = 0, .curved = true, .added = true, .formerly = 0},
        [POND_GRAY_OFFSET] = {
            "gray_offset", "Gray force offset", "m",
            "How far aft the gray boat’s keel acts, once it has one.",
            .min = -2, .max = 2, .initial = 0, .added = true, .formerly = 0},
        [POND_GRAY_METHOD] = {
            "gray_method", "Gray keel method", "",
            "Tutorials hold the force for a whole step, here at 30 Hz. With a high K it shudders, then explodes.",
            .choices = {[POND_EXACT] = {"exact", "Exact"}, [POND_NAIVE] = {"naive", "Naive force"}},
            .added = true, .formerly = POND_EXACT},
    },
    .actions = {{"shove", "Shove", "Line both boats up and give them the same slanted push"}},
    .readouts = {
        [POND_SLIP] =
            {"slip_gray", "Gray slip angle", "°", 0, GRAY},
            {"slip_green", "Green slip angle", "°", 0, GREEN},
        [POND_HALF_LIFE] =
            {"half_life_gray", "Gray slide halves in", "s", 2, GRAY},
            {"half_life_green", "Green slide halves in", "s", 2, GREEN},
    },
    .legend = {
        [POND_SHOW_GRAY] =
            {"gray", "No keel", "boat", GRAY,
             .versus = "gray_k", .compared = "K {gray_k}, offset {gray_offset} m, naive if gray_method=naive"},
        [POND_SHOW_GREEN] =
            {"green", "Keel", "boat", GREEN, .needs = "k k2", .otherwise = "No keel either",
             .versus = "gray_k", .compared = "K {k}, offset {offset} m, squared {k2} if k2, "
                                             "forward {k_forward} if k_forward, exact if gray_method=naive"},
        [POND_SHOW_HEADING] = {"heading", "Heading", "line", WHITE},
        [POND_SHOW_VELOCITY] = {"velocity", "Velocity", "arrow", WHITE},
        [POND_SHOW_LATERAL_VELOCITY] = {"lateral_velocity", "Lateral velocity", "arrow", LIME},
        [POND_SHOW_KEEL_FORCE] =
            {"keel_force", "Keel force", "arrow", YELLOW, .needs = "k k2 gray_k"},
        [POND_SHOW_FORWARD_VELOCITY] =
            {"forward_velocity", "Forward velocity", "arrow", PINK, .optional = true},
        [POND_SHOW_FLOW] = {"flow", "Water flowing past", "line", CYAN, .optional = true},
        [POND_SHOW_SLIP] = {"slip", "Slip angle", "box", ORANGE, .optional = true},
        [POND_SHOW_DRAG] = {"drag", "Plain drag", "arrow", RED, .optional = true},
        [POND_SHOW_TURN] = {"turn", "Turning effect", "arrow", VIOLET, .optional = true},
    },
    .hints = {
        {"Click the water to send the boats, or drive with WASD or the arrows.",
         "Tap the water to send the boats there.", "steer=boats no_circle"},
        {"Push the boats with the blue circle: click the water, or use WASD or the arrows.",
         "Tap the water to push with the blue circle."},
    },
    .presets = {
        {"Dinghy"},
        {"Raft", {{"k", 0}, {"offset", 0}, {"damping", 0.6}}},
        {"Canoe", {{"k", 120}, {"offset", 0.15}, {"k2", 60}, {"spin_damping", 0.5}}},
        {"Keelboat", {{"k", 2500}, {"offset", 0.5}, {"k2", 500}, {"spin_damping", 2.5}}},
        {"Unstable", {{"k", 150}, {"offset", -1}, {"spin_damping", 0.4}}},
        {"Two keels", {{"k", 1000}, {"gray_k", 80}, {"gray_offset", 0.3}}},
    },
    .plot = {"Sideways speed", "s", "m/s", .x_span = 6, .y_span = 3,
             .lines = {{"No keel", GRAY, .versus = "gray_k", .compared = "K {gray_k}, {gray_offset} m"},
                       {"Keel", GREEN, .needs = "k k2", .otherwise = "No keel either",
                        .versus = "gray_k", .compared = "K {k}, {offset} m, squared {k2} if k2"}}},
    .derived = "thrust torque",
};
// clang-format on
