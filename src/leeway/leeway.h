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

#ifdef __cplusplus
}
#endif

#endif
