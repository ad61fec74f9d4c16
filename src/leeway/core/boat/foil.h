// Foils: flat things that lift in a flow, such as a rudder.

#ifndef LEEWAY_FOIL_H
#define LEEWAY_FOIL_H

#include "../maths/basics.h"

LW_BEGIN_

typedef struct lw_foil {
    double area;   // m^2, 0 or more. With none, the foil is not there
    double aspect; // above 0: its span over its chord. A slender foil lifts more and drags less
    double stall;  // rad, above 0 and up to 1: the angle of attack at which it lifts most
    double drag;   // 0 or more: its drag coefficient when it is edge on
} lw_foil;

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): a field's name cannot be put in parentheses
#define LW_FOIL_CONSTANTS_(ROW, foil, its_aspect, its_stall, its_drag) \
    ROW(foil.area,   "m^2", FROM_0,          0.0)                      \
    ROW(foil.aspect, "",    ABOVE_0,         its_aspect)               \
    ROW(foil.stall,  "rad", ABOVE_0_TO(1.0), its_stall)                \
    ROW(foil.drag,   "",    FROM_0,          its_drag)
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

// At a speed v through a fluid, each force is its coefficient times density x area x v^2 / 2.
typedef struct lw_coefficients {
    double lift; // across the flow. It has the sign of sin(2 attack)
    double drag; // along the flow
} lw_coefficients;

// At any angle of attack, in rad: edge on, stalled, broadside or backwards.
lw_coefficients lw_foil_coefficients(const lw_foil *foil, double attack);

LW_END_

#endif
