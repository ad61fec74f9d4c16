// What the page shows about the car.

#include "scenes/car/car.h"
#include "scenes/scenes.h"

// clang-format off
const sheet car_sheet = {
    .name = "car",
    .title = "Car",
    .summary = "Faked weight: lift the side that the car accelerates towards, "
               "and push down opposite.",
    .still = 4.5,
    .dragged = true,
    .bodies = {"car"},
    .params = {
        [CAR_LIFT] = {
            "lift", "Lift", "", "The size of the two forces. 0 is weightless; 1 dives like a real car.",
            .min = 0, .max = 2, .initial = 1, .first = true},
        [CAR_FOOTPRINT] = {
            "footprint", "Footprint", "", "The ring that they act on. A circle is too wide for a car.",
            .first = true,
            .choices = {[LW_FOOTPRINT_ELLIPSE] = {"ellipse", "Ellipse"},
                        [LW_FOOTPRINT_CIRCLE] = {"circle", "Circle"}}},
        [CAR_GRIP] = {
            "grip", "Grip", "", "The most that the tyres hold, as a ratio to the car’s weight.",
            .min = 0.1, .max = 1.5, .initial = 1, .first = true},
        [CAR_ROLL_STIFFNESS] = {
            "roll_stiffness", "Roll stiffness", "N m/rad", "How hard the springs resist leaning.",
            .min = 15000, .max = 100000, .initial = 24500},
    },
    .actions = {{"show", "Show me", "Drive a lap by itself: power, two turns and the brakes"}},
    .readouts = {
        [CAR_LOADS] =
            {"load_fl", "Front left", "N", 0}, {"load_fr", "Front right", "N", 0},
            {"load_rl", "Rear left", "N", 0}, {"load_rr", "Rear right", "N", 0},
        [CAR_PITCH] = {"pitch", "Pitch", "°", 1},
        [CAR_ROLL] = {"roll", "Roll", "°", 1},
    },
    .legend = {
        [CAR_SHOW_RING] = {"ring", "Ring", "line", WHITE},
        [CAR_SHOW_LIFT] = {"lift", "Lift", "arrow", WHITE, .needs = "lift"},
        [CAR_SHOW_PUSH] = {"push", "Push", "arrow", YELLOW, .needs = "lift"},
        [CAR_SHOW_WHEEL_LOAD] = {"wheel_load", "Wheel load", "disc", CYAN},
        [CAR_SHOW_TYRE_FORCE] = {"tyre_force", "Tyre force", "arrow", ORANGE, .optional = true},
    },
    .hints = {{"Drive with WASD or the arrows, or click where to go. S brakes, then reverses.",
               "Tap or hold where to drive. Hold behind it to brake and reverse."}},
    .presets = {
        {"Tuned", {{"footprint", LW_FOOTPRINT_ELLIPSE}}},
        {"Weightless", {{"lift", 0}}},
        {"Tipper", {{"footprint", LW_FOOTPRINT_CIRCLE}, {"lift", 2}}},
        {"Ice", {{"grip", 0.25}}},
    },
    .derived = "circle",
};
// clang-format on
