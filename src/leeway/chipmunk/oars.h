// Oars: blades driven by torque, seen from above.

#ifndef LEEWAY_OARS_H
#define LEEWAY_OARS_H

#include "part.h"

LW_BEGIN_

// An oar's angle is 0 straight out from the hull, and grows as the blade goes aft.
typedef struct lw_oars_def {
    cpVect pin;           // m from the centre of gravity, in the body's axes: the left oar's pivot
    cpFloat length;       // m from the pin to the blade's centre, above 0
    cpFloat blade_area;   // m^2, above 0
    cpFloat catch_angle;  // rad, from -pi/2: where a stroke ahead starts
    cpFloat finish_angle; // rad, from catch_angle to pi/2: where it ends
    cpFloat torque;       // N m on each oar at full effort, 0 or more
    cpFloat rate;         // strokes a minute, above 0; fewer if a stroke takes too long
    cpFloat density;      // of the water, kg/m^3, above 0
    cpFloat units_per_metre; // above 0, and the same as their boat's
    int mark_;               // private: shows that this came from lw_default_oars_def
} lw_oars_def;

// The oars of a 4 m rowboat, in a world of metres.
lw_oars_def lw_default_oars_def(void);

typedef struct lw_oar {
    cpFloat effort; // yours to set: 1 rows ahead, -1 backs water, 0 keeps the blade out

    // To read only. Vectors are those of the last step, in the world's axes and units.
    cpFloat angle;     // rad
    int stroke;        // 1 or -1, like the effort, while the blade is in the water; otherwise 0
    cpVect blade;      // where its centre is
    cpVect velocity;   // of the blade through the water
    cpVect lift, drag; // the forces on the blade, across and against that velocity

    cpVect current; // added to the pair's at this blade. A voyage sets it; otherwise it is yours
} lw_oar;

// A pair of oars that keep time: one that gets its effort up to 0.25 s late still joins the other's
// stroke. Put their address in a boat's `oars`, and the boat's step works them.
typedef struct lw_oars {
    cpVect current; // the water's velocity. Their boat sets it; without one, it is yours to set
    lw_oar port, starboard;

    // To read only:
    cpBody *body;
    lw_oars_def def;
    cpFloat since_catch;   // s since the stroke began
    const char *bad_field; // after an error, the name of the field at fault

    lw_turn_ turn_;
    lw_core_oars_def core_def_;
    lw_core_oars core_;
} lw_oars;

lw_result lw_oars_init(lw_oars *oars, cpBody *body, const lw_oars_def *def);
lw_result lw_oars_set_def(lw_oars *oars, const lw_oars_def *def);

// For oars that no boat works: moves them and pushes the body. Call it once before each
// cpSpaceStep. While the body is kinematic or static, the blades stay out of the water.
lw_result lw_oars_before_step(lw_oars *oars, cpFloat dt);

LW_END_

#endif
