// Oars: blades driven by torque, seen from above.

#ifndef LEEWAY_CORE_OARS_H
#define LEEWAY_CORE_OARS_H

#include "../maths/body.h"

LW_BEGIN_

// An oar's angle is 0 straight out from the hull, and grows as the blade goes aft.
typedef struct lw_core_oars_def {
    lw_vec pin;          // m from the centre of gravity, in the body's axes: the left oar's pivot
    double length;       // m from the pin to the blade's centre, above 0
    double blade_area;   // m^2, above 0
    double catch_angle;  // rad, from -pi/2: where a stroke ahead starts
    double finish_angle; // rad, from catch_angle to pi/2: where it ends
    double torque;       // N m on each oar at full effort, 0 or more
    double rate;         // strokes a minute, above 0; fewer if a stroke takes too long
    double density;      // of the water, kg/m^3, above 0
    double units_per_metre; // above 0, and the same as their boat's
    int mark_;              // private: shows that this came from lw_default_core_oars_def
} lw_core_oars_def;

// clang-format off
#define LW_OARS_CONSTANTS_(ROW, GROUP)                                                \
    ROW(pin.x,           "m",      BETWEEN(-LW_MAX_CONSTANT, LW_MAX_CONSTANT), -0.2)  \
    ROW(pin.y,           "m",      BETWEEN(-LW_MAX_CONSTANT, LW_MAX_CONSTANT), 0.7)   \
    ROW(length,          "m",      ABOVE_0,                        1.7)               \
    ROW(blade_area,      "m^2",    ABOVE_0,                        0.1)               \
    ROW(catch_angle,     "rad",    BETWEEN(-1.5707964, 1.5707964), -0.85)             \
    ROW(finish_angle,    "rad",    BETWEEN(-1.5707964, 1.5707964), 0.65)              \
    ROW(torque,          "N m",    FROM_0,                         400.0)             \
    ROW(rate,            "1/min",  ABOVE_0,                        44.0)              \
    ROW(density,         "kg/m^3", ABOVE_0,                        1000.0)            \
    ROW(units_per_metre, "",       ABOVE_0,                        1.0)
// clang-format on

// The oars of a 4 m rowboat, in a world of metres.
lw_core_oars_def lw_default_core_oars_def(void);

typedef struct lw_core_oar {
    double effort; // yours to set: 1 rows ahead, -1 backs water, 0 keeps the blade out

    // To read only. Vectors are those of the last step, in the world's axes and units.
    double angle;      // rad
    int stroke;        // 1 or -1, like the effort, while the blade is in the water; otherwise 0
    lw_vec blade;      // where its centre is
    lw_vec velocity;   // of the blade through the water
    lw_vec lift, drag; // the forces on the blade, across and against that velocity

    lw_vec current; // added to the pair's at this blade. A voyage sets it; otherwise it is yours
} lw_core_oar;

// A pair of oars that keep time: one that gets its effort up to 0.25 s late still joins the other's
// stroke. Put their address in a boat's `oars`, and the boat's step works them.
typedef struct lw_core_oars {
    lw_vec current; // the water's velocity. Their boat sets it; without one, it is yours to set
    lw_core_oar port, starboard;
    const lw_core_oars_def *def;

    // To read only:
    double since_catch;    // s since the stroke began
    const char *bad_field; // after an error, the name of the field at fault

    lw_memory_ memory_;
} lw_core_oars;

lw_result lw_core_oars_init(lw_core_oars *oars, const lw_core_oars_def *def);

// For oars that no boat works: moves them, and adds their force to the body. While the body's mass
// is infinite, the blades stay out of the water.
lw_result lw_core_oars_step(lw_core_oars *oars, lw_body *body, double dt);

LW_END_

#endif
