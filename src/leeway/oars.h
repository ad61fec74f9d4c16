// Oars: blades driven by torque, seen from above.

#ifndef LEEWAY_OARS_H
#define LEEWAY_OARS_H

#include "part.h"

LW_BEGIN_

// An oar's angle is 0 straight out from the hull, and grows as the blade goes aft.
typedef struct lw_oars_def {
    cpVect pin;           // m from the centre of gravity, in the body's axes: the port oar's pivot
    cpFloat length;       // m from the pin to the blade's centre, above 0
    cpFloat blade_area;   // m^2, above 0
    cpFloat catch_angle;  // rad, from -pi/2: where a stroke ahead starts
    cpFloat finish_angle; // rad, from catch_angle to pi/2: where it ends
    cpFloat torque;       // N m on each oar at full effort, 0 or more
    cpFloat rate;         // strokes a minute, above 0; fewer if a stroke takes too long
    cpFloat density;      // of the water, kg/m^3, above 0
} lw_oars_def;

// Those of a 4 m rowboat.
lw_oars_def lw_default_oars_def(void);

typedef struct lw_oar {
    cpFloat effort; // yours to set: 1 rows ahead, -1 backs water, 0 keeps the blade out

    // To read only. Vectors are in the world, and those of the last step.
    cpFloat angle;     // rad
    int stroke;        // 1 or -1, like the effort, while the blade is in the water; otherwise 0
    cpVect blade;      // m
    cpVect velocity;   // m/s of the blade through the water
    cpVect lift, drag; // N on the blade, across and against that velocity
} lw_oar;

// A pair of oars that keep time: one that gets its effort up to 0.25 s late still joins the other's
// stroke. They push a body; give it a hull too, for its drag.
typedef struct lw_oars {
    cpVect current; // m/s, in the world. Yours to set at any time
    lw_oar port, starboard;

    // To read only:
    cpBody *body;
    lw_oars_def def;
    cpFloat since_catch; // s
} lw_oars;

lw_result lw_oars_init(lw_oars *oars, cpBody *body, const lw_oars_def *def);
lw_result lw_oars_set_def(lw_oars *oars, const lw_oars_def *def);
// Moves the oars and adds their forces to the body. Call it before the space is stepped.
lw_result lw_oars_before_step(lw_oars *oars, cpFloat dt);

LW_END_

#endif
