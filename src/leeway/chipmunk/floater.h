// Floaters: buoyancy and drag seen from the side, in one call. The constants are in
// core/floater/floater.h, and open water is in core/floater/water.h.

#ifndef LEEWAY_FLOATER_H
#define LEEWAY_FLOATER_H

#include "pool.h"

LW_BEGIN_

// The part of a body that is under water, in the world's units.
typedef struct lw_wet {
    cpFloat area;     // under the surface
    cpFloat fraction; // of the body's whole area
    cpVect centroid;  // of that area, in the world; the centre of gravity when dry
    cpFloat draft;    // how far the body's lowest point lies under the surface, 0 or more
} lw_wet;

// Reports that a body has entered or left the water. One that dips in and out in a step does both.
typedef struct lw_splash {
    bool entered, left;
    cpVect point;    // on the surface; or where it is wet, if that is at a pool's side or bottom
    cpVect velocity; // through the water, as the step began
    lw_pool *pool;   // NULL in open water, or if the pool has been freed
} lw_splash;

// You own the memory, may copy or move it, and have nothing to free. Velocities, points and forces
// are in the world's axes and units: with pixels, a force is in kg px/s^2.
typedef struct lw_floater {
    cpVect current;   // the water's velocity here, added to its pool's. Yours to set at any time
    cpFloat throttle; // -1 to 1: from full astern to full ahead. So is this

    lw_floater_def def; // yours to change between steps

    // To read only. The forces are the mean over the last step.
    lw_wet wet;       // the part that is under water as that step ends
    cpVect lift;      // at wet.centroid
    cpVect drag;      // against the motion through the water
    cpVect thrust;    // the motor's
    lw_splash splash; // in that step
    lw_pool *pool;    // the pool in which it displaces most water, or NULL
    cpBody *body;
    const char *bad_field; // after an error, the name of the field at fault

    lw_turn_ turn_;
    lw_core_floater core_;
} lw_floater;

// Makes a body a floater. Its shapes must be in a space. They are read at every step, so they may
// change. After a failure the floater has no body, and its step says so.
lw_result lw_floater_init(lw_floater *floater, cpBody *body, const lw_floater_def *def);

// Call this once before each cpSpaceStep, with the same dt. It leaves a body alone that is dry,
// kinematic or static, and wakes a sleeping one when its water changes. You may move the body
// between steps.
lw_result lw_floater_step(lw_floater *floater, const lw_water *water, cpFloat dt);

// The same, in whichever pools the body reaches. It makes waves in those with `living` set.
lw_result lw_floater_step_in(lw_floater *floater, lw_waters *waters, cpFloat dt);

// For a respawn: stops the body, and forgets where it was, so that the jump makes no splash.
void lw_floater_reset(lw_floater *floater);

// The wet part of a body's shapes, were its centre of gravity at this point and angle. Circles,
// segments with a radius and polygons, rounded or not, are all exact. Sensors do not count, and
// where shapes overlap the overlap counts twice.
lw_result lw_measure_wet(const cpBody *body, cpVect world_point, cpFloat angle,
                         const lw_water *water, lw_wet *wet);

LW_END_

#endif
