// Floaters: buoyancy and drag seen from the side, in one call.

#ifndef LEEWAY_FLOATER_H
#define LEEWAY_FLOATER_H

#include "pool.h"

LW_BEGIN_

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
    cpFloat surf;             // 0 to 1: the share that it feels of the push down the face of a wave
    // 0; or the collision type of the shapes that displace water, in place of the body's solid
    // ones. They may be sensors: one that fills an open hull keeps it afloat.
    cpCollisionType dry_volume;
    int mark_; // private: shows that this came from lw_default_floater_def
} lw_floater_def;

// The exact method, for a body 1 m thick, with drag that lets a box settle.
lw_floater_def lw_default_floater_def(void);

// Reports that a body has entered or left the water. One that dips in and out in a step does both.
typedef struct lw_splash {
    bool entered, left;
    cpVect point;    // on the surface; or where it is wet, if that is at a pool's side or bottom
    cpVect velocity; // through the water, as the step began
    lw_pool *pool;   // NULL in open water
} lw_splash;

// You own the memory, may copy or move it, and have nothing to free. Velocities, points and forces
// are in the world's axes and units: with pixels, a force is in kg px/s^2.
typedef struct lw_floater {
    cpVect current; // the water's velocity here, added to its pool's. Yours to set at any time

    lw_floater_def def; // yours to change between steps

    // To read only. The forces are the mean over the last step.
    lw_wet wet;       // the part that is under water as that step ends
    cpVect lift;      // at wet.centroid
    cpVect drag;      // against the motion through the water
    lw_splash splash; // in that step
    lw_pool *pool;    // the pool in which it displaces most water, or NULL
    cpBody *body;
    const char *bad_field; // after an error, the name of the field at fault

    bool has_stirred_;
    lw_memory_ memory_;
    cpVect last_current_, last_weight_;
    double last_dt_;
    lw_motion_ stirred_to_; // the place and angle that the surface has been told of
} lw_floater;

// Makes a body a floater. Its shapes must be in a space. They are read at every step, so they may
// change. After a failure the floater has no body, and its step says so.
lw_result lw_floater_init(lw_floater *floater, cpBody *body, const lw_floater_def *def);

// Call this once before each cpSpaceStep, with the same dt, and after you have put your own forces
// on the body. It leaves a body alone that is dry, kinematic or static, and wakes a sleeping one
// when its water changes. You may move the body between steps.
lw_result lw_floater_step(lw_floater *floater, const lw_water *water, cpFloat dt);

// The same, in whichever pools the body reaches. It makes waves in those with `living` set.
lw_result lw_floater_step_in(lw_floater *floater, lw_waters *waters, cpFloat dt);

LW_END_

#endif
