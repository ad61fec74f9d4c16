// Leeway: the forces of water, for bodies in your own Chipmunk2D space.
//
// Units are SI. Angles are counter-clockwise, and a body's bow is along its +x. The library has no
// globals, allocates nothing and leaves your user data alone. Start every definition from its
// lw_default_* function: later releases may add fields.

#ifndef LEEWAY_H
#define LEEWAY_H

#include <chipmunk/chipmunk.h>

#ifdef __cplusplus
extern "C" {
#endif

// What a call that can fail returns. A call that fails moves no body.
typedef enum lw_result {
    LW_OK = 0,
    LW_ERROR_NULL,    // a pointer is NULL
    LW_ERROR_BODY,    // the body is missing or not dynamic, or has no mass or moment
    LW_ERROR_DRAG,    // a drag or damping is negative, not a number or above LW_MAX_CONSTANT
    LW_ERROR_OFFSET,  // the offset is not a number or is beyond LW_MAX_CONSTANT
    LW_ERROR_CURRENT, // the current is not finite
    LW_ERROR_STEP,    // the time step is negative or not finite
    LW_ERROR_SHAPE,   // the body has no solid shape in a space, or one that has no area
    LW_ERROR_WATER,   // the water's density, level, spacing or surface is out of range
    LW_ERROR_VALUE,   // another field or argument is outside the range that its comment gives
} lw_result;

// The result as a sentence, in static storage.
const char *lw_result_text(lw_result result);

// The largest size of any constant. Below it, no product of constants can overflow.
#define LW_MAX_CONSTANT 1e18

// ---- Hulls: drag seen from above ----------------------------------------------------------------

// Resistance along one axis: F = -(linear + quadratic |s|) s, at speed s through the water.
typedef struct lw_drag {
    cpFloat linear;    // N s/m, 0 or more
    cpFloat quadratic; // N s^2/m^2, 0 or more
} lw_drag;

typedef struct lw_hull_def {
    lw_drag lateral;      // across the hull, at the keel: this is what makes it a boat
    lw_drag forward;      // along the hull
    cpFloat offset;       // m that the keel lies aft of the centre of gravity; negative is forward
    cpFloat damping;      // 1/s, 0 or more: slows motion through the water in every direction
    cpFloat spin_damping; // 1/s, 0 or more
} lw_hull_def;

// A hull that the water does not touch: every field is zero.
lw_hull_def lw_default_hull_def(void);

// The drag on one body. You own the memory, and there is nothing to free.
typedef struct lw_hull {
    cpVect current; // m/s, in the world: the water's velocity here. Yours to set at any time

    // To read only:
    cpBody *body;
    lw_hull_def def;
    cpVect lateral_force; // N, in the world: the mean over the last step, at lw_hull_keel_point
    cpVect forward_force; // N, in the world: the mean over the last step, at the centre of gravity
} lw_hull;

// Gives a body a hull, in still water. After a failure the hull has no body, and steps refuse it.
lw_result lw_hull_init(lw_hull *hull, cpBody *body, const lw_hull_def *def);

// Changes the constants between steps. After a failure the old ones stay.
lw_result lw_hull_set_def(lw_hull *hull, const lw_hull_def *def);

// Call this in place of cpSpaceStep: it steps the space by dt seconds, with drag on each hull of
// the array. It is stable for any constants and any dt.
lw_result lw_step_hulls(cpSpace *space, lw_hull *hulls, size_t count, cpFloat dt);

// The two halves of lw_step_hulls, for a game that keeps its own cpSpaceStep. Call one just before
// it and the other just after it, each with the whole dt.
lw_result lw_hull_before_step(lw_hull *hull, cpFloat dt);
lw_result lw_hull_after_step(lw_hull *hull, cpFloat dt);

// Where the lateral force acts, in the world.
cpVect lw_hull_keel_point(const lw_hull *hull);

// Lv: the sideways part of the centre of gravity's velocity through the water, in the world.
cpVect lw_hull_lateral_velocity(const lw_hull *hull);

// ---- Floaters: buoyancy and drag seen from the side ---------------------------------------------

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

#ifdef __cplusplus
}
#endif

#endif
