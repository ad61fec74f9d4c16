// The constants of a boat seen from above, in SI units whatever the units of its world.

#ifndef LEEWAY_BOAT_DEF_H
#define LEEWAY_BOAT_DEF_H

#include "foil.h"

LW_BEGIN_

#define LW_MAX_KEELS 4

// Something that resists sliding sideways: a keel, a fin, an arrow's fletching or a car's axle. It
// slides through the water at s while the boat goes ahead at u, and is pushed back by
//
//     F = -(linear + quadratic |s| + per_speed |u|) s
//
// A keel whose three drags are all 0 is not there. A keel may be written as a literal.
typedef struct lw_keel {
    double linear;    // N s/m, 0 or more: the K of F = -K x lateral velocity
    double quadratic; // N s^2/m^2, 0 or more: firm in a fast slide, and loose in a slow one
    double per_speed; // N s^2/m^2, 0 or more: firmer at speed, as a real hull is
    double offset;    // m that it lies aft of the centre of gravity; negative is forward
    double angle; // rad that it is turned to the left, as a wheel is. It takes two keels to steer
    double grip;  // N, 0 or more: the most that F can be, as for a tyre. 0 is no limit
} lw_keel;

// The water that a hull drags along as it speeds up or turns. Each is 0 or more. More across than
// ahead makes a hull turn broadside to its motion, as real ones do, unless it has keels aft.
typedef struct lw_added_mass {
    double forward, lateral; // kg
    double moment;           // kg m^2
} lw_added_mass;

// A propeller on the centre line. At a throttle t from 0 to 1 and a speed u ahead, it pushes with
//
//     T = t thrust (1 - u / free_speed)
//
// A motor with no thrust is not there.
typedef struct lw_motor {
    double thrust;     // N, 0 or more: at rest and full throttle
    double free_speed; // m/s, above 0: at which it would push no more. It may be infinite
    double astern;     // 0 to 1: the share of its thrust that it has astern
    double diameter;   // m, above 0: a smaller propeller throws a faster wash over the rudder
} lw_motor;

// A foil that the helm turns. It works only while water flows past it: when the boat is moving, or
// in the wash, which is the fast water behind the propeller.
typedef struct lw_rudder {
    lw_foil foil;     // with no area, there is no rudder
    double offset;    // m that it lies aft of the centre of gravity
    double max_angle; // rad, 0 to pi/2: at full helm
    double rate;      // rad/s, above 0, at which it moves. It may be infinite
    double wash;      // 0 to 1: the share of it that lies in the propeller's wash
} lw_rudder;

// A soft foil in the air. The wind swings it out on its boom, as far as the boat's `sheet` allows.
typedef struct lw_sail {
    lw_foil foil;  // with no area, there is no sail
    double offset; // m aft of the centre of gravity, where its force acts
    double rate;   // rad/s, above 0: the fastest that the boom swings. It may be infinite
} lw_sail;

// A centreboard or a fin keel: a fixed foil in the water. Unlike an lw_keel, it can stall.
typedef struct lw_board {
    lw_foil foil;  // with no area, there is no board
    double offset; // m aft of the centre of gravity
} lw_board;

typedef struct lw_boat_def {
    double units_per_metre; // above 0: 1 in a world of metres, 50 in one of 50 pixels to a metre
    double pace;            // above 0: at 2, the boat takes the same path twice as fast
    // kg, 0 or more: the mass that these constants are for. They are scaled to the mass that the
    // body has when it is given them, so that it handles alike. At 0 they are taken as they are.
    double mass;
    lw_drag forward; // along the hull
    // m/s, 0 or more: the speed at which the hull's own waves double that drag. At a speed u they
    // multiply it by 1 + (u / hull_speed)^8, so the boat can go little faster. 0 is no such limit.
    double hull_speed;
    double damping;      // 1/s, 0 or more: slows motion through the water in every direction
    double spin_damping; // 1/s, 0 or more
    lw_added_mass added_mass;
    lw_keel keels[LW_MAX_KEELS];
    lw_motor motor;
    lw_rudder rudder;
    lw_sail sail;
    lw_board board;
    double water_density; // kg/m^3, above 0: for foils and the wash. It starts at the sea's
    double air_density;   // kg/m^3, above 0: for the sail
    int mark_;            // private: shows that this came from lw_default_boat_def
} lw_boat_def;

// NaN counts as there, so that it is checked.
#define LW_IS_KEEL_(k) ((k).linear != 0.0 || (k).quadratic != 0.0 || (k).per_speed != 0.0)
#define LW_HAS_GEAR_(def)                                                                          \
    ((def)->motor.thrust != 0.0 || (def)->rudder.foil.area != 0.0 ||                               \
     (def)->sail.foil.area != 0.0 || (def)->board.foil.area != 0.0)

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): a field's name cannot be put in parentheses
#define LW_KEEL_CONSTANTS_(ROW, GROUP, keel)                                      \
    GROUP(LW_IS_KEEL_(def->keel))                                                 \
    ROW(keel.linear,        "N s/m",     ANY_DRAG,              0.0)              \
    ROW(keel.quadratic,     "N s^2/m^2", ANY_DRAG,              0.0)              \
    ROW(keel.per_speed,     "N s^2/m^2", ANY_DRAG,              0.0)              \
    ROW(keel.offset,        "m",         ANY_OFFSET,            0.0)              \
    ROW(keel.angle,         "rad",       FINITE,                0.0)              \
    ROW(keel.grip,          "N",         BETWEEN(0.0, INFINITY), INFINITY)
// NOLINTEND(bugprone-macro-parentheses)

#define LW_BOAT_CONSTANTS_(ROW, GROUP)                                            \
    ROW(units_per_metre,    "",          ABOVE_0,               1.0)              \
    ROW(pace,               "",          ABOVE_0_TO(1e6),       1.0)              \
    ROW(mass,               "kg",        FROM_0,                0.0)              \
    ROW(forward.linear,     "N s/m",     ANY_DRAG,              0.0)              \
    ROW(forward.quadratic,  "N s^2/m^2", ANY_DRAG,              0.0)              \
    ROW(hull_speed,         "m/s",       FROM_0,                0.0)              \
    ROW(damping,            "1/s",       ANY_DRAG,              0.0)              \
    ROW(spin_damping,       "1/s",       ANY_DRAG,              0.0)              \
    ROW(added_mass.forward, "kg",        FROM_0,                0.0)              \
    ROW(added_mass.lateral, "kg",        FROM_0,                0.0)              \
    ROW(added_mass.moment,  "kg m^2",    FROM_0,                0.0)              \
    LW_KEEL_CONSTANTS_(ROW, GROUP, keels[0])                                      \
    LW_KEEL_CONSTANTS_(ROW, GROUP, keels[1])                                      \
    LW_KEEL_CONSTANTS_(ROW, GROUP, keels[2])                                      \
    LW_KEEL_CONSTANTS_(ROW, GROUP, keels[3])                                      \
    GROUP(LW_HAS_GEAR_(def))                                                      \
    ROW(water_density,      "kg/m^3",    ABOVE_0,               1025.0)           \
    GROUP(def->motor.thrust != 0.0)                                               \
    ROW(motor.thrust,       "N",         FROM_0,                0.0)              \
    ROW(motor.free_speed,   "m/s",       ABOVE_0_TO(INFINITY),  10.0)             \
    ROW(motor.astern,       "",          SHARE,                 0.6)              \
    ROW(motor.diameter,     "m",         ABOVE_0,               0.2)              \
    GROUP(def->rudder.foil.area != 0.0)                                           \
    LW_FOIL_CONSTANTS_(ROW, rudder.foil, 1.5, 0.6, 0.01)                          \
    ROW(rudder.offset,      "m",         ANY_OFFSET,            1.8)              \
    ROW(rudder.max_angle,   "rad",       BETWEEN(0.0, PI / 2),  0.6)              \
    ROW(rudder.rate,        "rad/s",     ABOVE_0_TO(INFINITY),  2.0)              \
    ROW(rudder.wash,        "",          SHARE,                 0.2)              \
    GROUP(def->board.foil.area != 0.0)                                            \
    LW_FOIL_CONSTANTS_(ROW, board.foil, 4.0, 15.0 * PI / 180.0, 0.01)             \
    ROW(board.offset,       "m",         ANY_OFFSET,            0.0)              \
    GROUP(def->sail.foil.area != 0.0)                                             \
    LW_FOIL_CONSTANTS_(ROW, sail.foil, 4.0, 20.0 * PI / 180.0, 0.1)               \
    ROW(sail.offset,        "m",         ANY_OFFSET,            0.0)              \
    ROW(sail.rate,          "rad/s",     ABOVE_0_TO(INFINITY),  4.0)              \
    ROW(air_density,        "kg/m^3",    ABOVE_0,               1.225)
// clang-format on

// A boat with no drag and no keels, in a world of metres. Its motor, rudder, sail and board are
// those of a 4 m dinghy, and do nothing until you give them a thrust or an area.
lw_boat_def lw_default_boat_def(void);

LW_END_

#endif
