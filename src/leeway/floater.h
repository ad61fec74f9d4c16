// Floaters: buoyancy and drag seen from the side, in one call.

#ifndef LEEWAY_FLOATER_H
#define LEEWAY_FLOATER_H

#include "part.h"

LW_BEGIN_

// What is added to the water's level at x. Both are in the world's units.
typedef cpFloat (*lw_surface_fn)(cpFloat x, cpFloat time, void *context);

// Water fills everything on the side of its surface that gravity points to. With no gravity, that
// is towards -y.
typedef struct lw_water {
    cpFloat density;         // kg/m^3, 0 or more
    cpFloat level;           // the y of the surface, in the world's units, whichever way is down
    lw_surface_fn surface;   // NULL for flat water
    void *context;           // for the surface
    cpFloat spacing;         // m, above 0: the surface is straight between the multiples of this
    cpFloat time;            // s, for the surface. Add dt to it after each cpSpaceStep
    cpFloat units_per_metre; // above 0: 1 in a world of metres, 50 in one of 50 pixels to a metre
    int mark_;               // private: shows that this came from lw_default_water
} lw_water;

// Flat fresh water at y = 0, in a world of metres.
lw_water lw_default_water(void);

// The y of the surface that bodies float on.
cpFloat lw_water_height(const lw_water *water, cpFloat x);

// In the world's units.
typedef struct lw_wet {
    cpFloat area;     // under the surface
    cpFloat fraction; // of the body's whole area
    cpVect centroid;  // of that area, in the world; the centre of gravity when dry
    cpFloat draft;    // how far the body's lowest point lies under the surface, 0 or more
} lw_wet;

// The wet part of a body's shapes, were its centre of gravity at this point and angle. Circles,
// segments with a radius and polygons, rounded or not, are all exact. Sensors do not count, and
// where shapes overlap the overlap counts twice.
lw_result lw_measure_wet(const cpBody *body, cpVect world_point, cpFloat angle,
                         const lw_water *water, lw_wet *wet);

typedef enum lw_method {
    LW_METHOD_EXACT,  // lift from the true wet area, at its centroid; drag by wet edge
    LW_METHOD_BOUNDS, // the tutorials' way: all scaled by the wet share of the bounding box, and
                      // all at the centre of gravity, so that nothing rights itself
} lw_method;

typedef struct lw_floater_def {
    lw_method method;
    cpFloat linear_drag;      // 1/s, 0 or more: F = -linear_drag (displaced mass) v
    cpFloat drag_coefficient; // Cd, 0 or more: F = density Cd A v^2 / 2, on the wet frontal area
    cpFloat angular_drag;     // 1/s, 0 or more: the rate at which spin dies when wholly wet
    cpFloat thickness;        // m, above 0: the body's size into the screen
    int mark_;                // private: shows that this came from lw_default_floater_def
} lw_floater_def;

// The exact method, for a body 1 m thick, with drag that lets a box settle.
lw_floater_def lw_default_floater_def(void);

// You own the memory, may copy or move it, and have nothing to free. Velocities, points and forces
// are in the world's axes and units: with pixels, a force is in kg px/s^2.
typedef struct lw_floater {
    cpVect current; // the water's velocity here. Yours to set at any time

    cpBody *body;       // to read only
    lw_floater_def def; // yours to change between steps

    // To read only. The forces are the mean over the last step.
    lw_wet wet;            // where that step ends
    cpVect lift;           // at wet.centroid
    cpVect drag;           // against the motion through the water
    const char *bad_field; // after an error, the name of the field at fault

    lw_memory_ memory_;
    cpVect last_current_, last_weight_;
    double last_dt_;
} lw_floater;

// Makes a body a floater. Its shapes must be in a space. They are read at every step, so they may
// change. After a failure the floater has no body, and its step says so.
lw_result lw_floater_init(lw_floater *floater, cpBody *body, const lw_floater_def *def);

// Call this once before each cpSpaceStep, with the same dt, and after you have put your own forces
// on the body. It leaves a body alone that is dry, kinematic or static, and wakes a sleeping one
// when its water changes. You may move the body between steps.
lw_result lw_floater_step(lw_floater *floater, const lw_water *water, cpFloat dt);

LW_END_

#endif
