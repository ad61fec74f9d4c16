// Floaters: buoyancy and drag seen from the side.

#ifndef LEEWAY_FLOATER_H
#define LEEWAY_FLOATER_H

#include "part.h"

LW_BEGIN_

// The height of the surface above the water's level, in m.
typedef cpFloat (*lw_surface_fn)(cpFloat x, cpFloat time, void *context);

// Water fills everything below its surface, with y up. Bodies count as 1 m thick.
typedef struct lw_water {
    cpFloat density;       // kg/m^3, 0 or more
    cpFloat level;         // m
    lw_surface_fn surface; // NULL for flat water
    void *context;         // for the surface
    cpFloat spacing;       // m, above 0: the surface is straight between the multiples of this
    cpFloat time;          // s, for the surface. lw_step_floaters advances it
} lw_water;

// Flat fresh water at y = 0.
lw_water lw_default_water(void);

// The height of the surface that bodies float on.
cpFloat lw_water_height(const lw_water *water, cpFloat x);

typedef struct lw_wet {
    cpFloat area;     // m^2 under the surface
    cpFloat fraction; // of the body's whole area
    cpVect centroid;  // of that area, in the world; the centre of gravity when dry
    cpFloat draft;    // m that the body's lowest point lies under the surface, 0 or more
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
} lw_floater_def;

// The exact method, with drag that lets a box settle.
lw_floater_def lw_default_floater_def(void);

// Private: a resistance to motion in the plane. See src/leeway/floater.c.
typedef struct lw_damper_ {
    cpFloat sum, second_moment;
    cpVect first_moment;
} lw_damper_;

// The lift and drag on one body, which must be in a space: the space's gravity gives the lift.
typedef struct lw_floater {
    cpVect current; // m/s, in the world: the water's velocity here. Yours to set at any time

    // To read only. The forces are those of the last step.
    cpBody *body;
    lw_floater_def def;
    lw_wet wet;
    cpVect lift; // N, at wet.centroid
    cpVect drag; // N

    // Private: what the first half of a step leaves for the second.
    lw_damper_ damper_;
    cpVect impulse_;
    cpFloat angular_impulse_;
} lw_floater;

// As for a hull. The shapes are read at every step, so they may change.
lw_result lw_floater_init(lw_floater *floater, cpBody *body, const lw_floater_def *def);
lw_result lw_floater_set_def(lw_floater *floater, const lw_floater_def *def);

// Call this in place of cpSpaceStep. Drag is stable for any constants. Lift is a spring, and needs
// a resting draft above g dt^2 / 4: 0.7 mm at 60 Hz.
lw_result lw_step_floaters(cpSpace *space, lw_water *water, lw_floater *floaters, size_t count,
                           cpFloat dt);

// The two halves, for a game that keeps its own cpSpaceStep and advances water->time after it.
lw_result lw_floater_before_step(lw_floater *floater, const lw_water *water, cpFloat dt);
lw_result lw_floater_after_step(lw_floater *floater);

LW_END_

#endif
