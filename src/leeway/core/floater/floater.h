// Floaters: buoyancy and drag seen from the side, in one call.

#ifndef LEEWAY_CORE_FLOATER_H
#define LEEWAY_CORE_FLOATER_H

#include "pool.h"

LW_BEGIN_

typedef enum lw_method {
    LW_METHOD_EXACT,  // lift from the true wet area, at its centroid; drag by wet edge
    LW_METHOD_BOUNDS, // the tutorials' way: all scaled by the wet share of the bounding box, and
                      // all at the centre of gravity, so that nothing rights itself
} lw_method;

// A propeller that pushes along the body's +x while it is under water. At a throttle t from 0 to 1
// and a speed u through the water, its thrust is
//
//     T = t thrust (1 - u / free_speed)
//
// That acts at the centre of gravity, so it tips nothing. A motor with no thrust is not there.
typedef struct lw_outboard {
    double thrust;     // N, 0 or more: at rest and full throttle
    double free_speed; // m/s, above 0: at which it would push no more. It may be infinite
    double astern;     // 0 to 1: the share of its thrust that it has astern
    // Where the propeller is in the box round the body's shapes, as the body lies at angle 0:
    double aft;   // -1 at the bow to 1 at the stern
    double depth; // -1 at the top to 1 at the keel
} lw_outboard;

typedef struct lw_floater_def {
    lw_method method;
    double linear_drag;      // 1/s, 0 or more: F = -linear_drag (displaced mass) v
    double drag_coefficient; // Cd, 0 or more: face on, F = density Cd A v^2 / 2 on the wet area
    double angular_drag;     // 1/s, 0 or more: the rate at which spin dies when wholly wet
    double along;            // 0 to 1: the share of the first two that it has along its +x
    double thickness;        // m, above 0: the body's size into the screen
    double surf;             // 0 to 1: how much of the waves' sideways push it feels
    lw_outboard motor;
    // Only for a floater that reads its engine's shapes: 0; or the collision type of those that
    // displace water, in place of the body's solid ones. They may be sensors: one that fills an
    // open hull keeps it afloat.
    uintptr_t dry_volume;
    int mark_; // private: shows that this came from lw_default_floater_def
} lw_floater_def;

// clang-format off
#define LW_FLOATER_CONSTANTS_(ROW, GROUP)                    \
    ROW(linear_drag,      "1/s", ANY_DRAG,             1.2)  \
    ROW(drag_coefficient, "",    ANY_DRAG,             1.0)  \
    ROW(angular_drag,     "1/s", ANY_DRAG,             2.5)  \
    ROW(along,            "",    SHARE,                1.0)  \
    ROW(thickness,        "m",   ABOVE_0,              1.0)  \
    ROW(surf,             "",    SHARE,                1.0)  \
    GROUP(def->motor.thrust != 0.0)                          \
    ROW(motor.thrust,     "N",   FROM_0,               0.0)  \
    ROW(motor.free_speed, "m/s", ABOVE_0_TO(INFINITY), 30.0) \
    ROW(motor.astern,     "",    SHARE,                0.6)  \
    ROW(motor.aft,        "",    BETWEEN(-1.0, 1.0),   0.9)  \
    ROW(motor.depth,      "",    BETWEEN(-1.0, 1.0),   1.0)
// clang-format on

// The exact method, for a body 1 m thick, with drag that lets a box settle.
lw_floater_def lw_default_floater_def(void);

// Reports that a body has entered or left the water. One that dips in and out in a step does both.
typedef struct lw_core_splash {
    bool entered, left;
    lw_vec point;       // on the surface; or where it is wet, if that is at a pool's side or bottom
    lw_vec velocity;    // through the water, as the step began
    lw_core_pool *pool; // NULL in open water, or if the pool has been freed
} lw_core_splash;

// You own the memory, may copy or move it, and have nothing to free. Velocities, points and forces
// are in the world's axes and units: with pixels, a force is in kg px/s^2.
typedef struct lw_core_floater {
    // Yours to set at any time:
    lw_vec current; // the water's velocity here, added to its pool's
    const lw_floater_def *def;
    const lw_shape *shapes; // which you own, as you do the definition
    int shape_count;
    double throttle; // -1 to 1: from full astern to full ahead

    // To read only. The forces are the mean over the last step.
    lw_core_wet wet;       // the part that is under water as that step ends
    lw_vec lift;           // at wet.centroid
    lw_vec drag;           // against the motion through the water
    lw_vec thrust;         // the motor's
    bool sheltered;        // it lies in another floater's dry hull
    lw_core_splash splash; // in that step
    lw_core_pool *pool;    // the pool in which it displaces most water, or NULL
    const char *bad_field; // after an error, the name of the field at fault

    bool has_stirred_;
    unsigned pools_freed_; // the count of its waters at the last step
    lw_memory_ memory_;
    lw_inertia steadying_;
    lw_vec last_current_, last_weight_;
    double last_dt_;
    lw_motion stirred_to_; // the place and angle that the surface has been told of
} lw_core_floater;

lw_result lw_core_floater_init(lw_core_floater *floater, const lw_shape *shapes, int count,
                               const lw_floater_def *def);

// Adds the water's push to the body, unless that is dry or its mass is infinite.
lw_result lw_core_floater_step(lw_core_floater *floater, lw_body *body, const lw_water *water,
                               double dt);

// The same, in whichever pools the body reaches. It makes waves in those with `living` set.
lw_result lw_core_floater_step_in(lw_core_floater *floater, lw_body *body, lw_core_waters *waters,
                                  double dt);

// For a respawn: stops the body, and forgets where it was, so that the jump makes no splash.
void lw_core_floater_reset(lw_core_floater *floater, lw_body *body);

LW_END_

#endif
