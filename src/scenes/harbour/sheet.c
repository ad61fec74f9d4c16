// What the page shows about the harbour.

#include "scenes/common/derived.h"
#include "scenes/harbour/harbour.h"
#include "scenes/scenes.h"

// clang-format off
#define HANDLING(length, mass, top_speed, turning, drift, coast) \
    {{"length", length}, {"mass", mass}, {"top_speed", top_speed}, \
     {"turning", turning}, {"drift", drift}, {"coast", coast}}

const sheet harbour_sheet = {
    .name = "harbour",
    .title = "Harbour",
    .summary = "Say how your boat should handle, and get one that does. A sea trial measures it.",
    .still = 25,
    .bodies = {"boat", "barge"},
    .params = {
        [HARBOUR_LENGTH] = {
            "length", "Length", "m",
            "From bow to stern. The harbour grows with the boat.",
            .min = 2, .max = 400, .initial = 12, .logarithmic = true, .first = true},
        [HARBOUR_MASS] = {
            "mass", "Mass", "kg",
            "It changes the forces and K, but not the handling. You can type 9 t.",
            .min = 20, .max = 5e8, .initial = 20000, .logarithmic = true},
        [HARBOUR_TOP_SPEED] = {
            "top_speed", "Top speed", "m/s",
            "The steady speed at full throttle. You can type 12 knots.",
            .min = 0.5, .max = 40, .initial = 5, .logarithmic = true, .first = true},
        [HARBOUR_TURNING] = {
            "turning", "Turning circle", "lengths",
            "The diameter of the steady circle at full throttle and full helm.",
            .min = 1, .max = 12, .initial = 3, .logarithmic = true, .first = true},
        [HARBOUR_DRIFT] = {
            "drift", "Drift angle", "°",
            "The angle between the bow and the velocity on that circle.",
            .min = 2, .max = 40, .initial = 15, .logarithmic = true},
        [HARBOUR_COAST] = {
            "coast", "Coast", "lengths",
            "How far the boat runs from top speed with the throttle closed, until it has a tenth of that speed.",
            .min = 0.5, .max = 20, .initial = 3, .logarithmic = true},
        [HARBOUR_CURRENT] = {
            "current", "Current", "m/s",
            "The water flows to the right, out of the harbour. Speeds and the sea trial are measured through the water.",
            .min = 0, .max = 3, .initial = 0, .surroundings = true},
        [HARBOUR_TOW] = {
            "tow", "Barge in tow", "",
            "A barge as long and as heavy as the boat, on a line of one and a half lengths.",
            .choices = {{"off", "Off"}, {"on", "On"}}},
    },
    .actions = {
        [HARBOUR_TRIAL] = {"trial", "Sea trial", "Run a circle and a coast, and measure them"},
        [HARBOUR_APPROACH] = {"berth", "Try berthing", "Start outside the harbour, and bring the boat gently alongside"},
    },
    .readouts = {
        [HARBOUR_SPEED] = {"speed", "Speed", "m/s", 1},
        [HARBOUR_SLIP] = {"slip", "Slip angle", "°", 0},
        [HARBOUR_K] = {"k", "K, as in the pond", "N s/m", 0},
        [HARBOUR_OFFSET] = {"offset", "Offset, as in the pond", "m", 2},
    },
    .legend = {
        [HARBOUR_SHOW_HEADING] = {"heading", "Heading", "line", WHITE},
        [HARBOUR_SHOW_VELOCITY] = {"velocity", "Velocity", "arrow", WHITE},
        [HARBOUR_SHOW_LATERAL_VELOCITY] = {"lateral_velocity", "Lateral", "arrow", LIME},
        [HARBOUR_SHOW_KEEL_FORCE] = {"keel_force", "Keel force", "arrow", YELLOW},
        [HARBOUR_SHOW_RUDDER_FORCE] = {"rudder_force", "Rudder force", "arrow", ORANGE},
        [HARBOUR_SHOW_BERTH] = {"berth", "Berth", "box", YELLOW},
        [HARBOUR_SHOW_FLOW] = {"flow", "Water flowing past", "line", CYAN, .optional = true},
        [HARBOUR_SHOW_THRUST] = {"thrust", "Thrust", "arrow", PINK, .optional = true},
    },
    .hints = {
        {"W and S work the throttle, A and D the helm. Or click the water, or the yellow berth.",
         "Tap the water to go, or the yellow berth."},
    },
    .pads = {{"Astern", 0, -1}, {"Slow", 0, 0.25}},
    .presets = {
        {"Dinghy", HANDLING(3.5, 220, 3, 2.5, 16, 2.5)},
        {"Speedboat", HANDLING(6.5, 1400, 18, 4.5, 10, 6)},
        {"Tug"},
        {"Ferry", HANDLING(120, 6e6, 10, 3.5, 10, 7)},
        {"Tanker", HANDLING(320, 3.2e8, 8, 2.5, 19, 12)},
    },
    .derived = TUNED_BOAT_NAMES,
    .tables = "boat",
};
// clang-format on
