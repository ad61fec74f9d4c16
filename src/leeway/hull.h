// Hulls: the first release's way to give a body a keel. They keep working, but new code should use
// a boat (boat.h), which needs no call after the step and takes the body's forces into account.

#ifndef LEEWAY_HULL_H
#define LEEWAY_HULL_H

#include "boat.h"

LW_BEGIN_

typedef struct lw_hull_def {
    lw_drag lateral;      // across the hull, at the keel: this is what makes it a boat
    lw_drag forward;      // along the hull
    cpFloat offset;       // m that the keel lies aft of the centre of gravity; negative is forward
    cpFloat damping;      // 1/s, 0 or more: slows motion through the water in every direction
    cpFloat spin_damping; // 1/s, 0 or more
    cpFloat grip;         // N, 0 or more: the most that the lateral force can be, as for a tyre
    int mark_;            // private: shows that this came from lw_default_hull_def
} lw_hull_def;

// A hull with no drag: every field is zero, but its grip is infinite.
lw_hull_def lw_default_hull_def(void);

// The drag on one body. You own the memory, and there is nothing to free.
typedef struct lw_hull {
    // Yours to set at any time:
    cpVect current;  // m/s, in the world: the water's velocity here
    cpFloat wetness; // 0 to 1: scales every drag. It starts at 1
    cpFloat rudder; // rad that the keel is turned to the left, like an axle. One alone cannot steer

    // To read only:
    cpBody *body;
    lw_hull_def def;
    cpVect lateral_force; // N, in the world: the mean over the last step, at lw_hull_keel_point
    cpVect forward_force; // N, in the world: the mean over the last step, at the centre of gravity

    const char *bad_field; // after an error, the name of the field at fault

    // Private:
    lw_memory_ memory_;
    struct lw_hull *next_;               // on the same body, during lw_step_hulls
    bool follows_;                       // an earlier hull of the array is on that body
    void *user_data_;                    // and that body's, meanwhile
    double lateral_drag_, forward_drag_; // N s/m in this step
} lw_hull;

// Gives a body a hull, in still water. After a failure the hull has no body, and steps refuse it.
lw_result lw_hull_init(lw_hull *hull, cpBody *body, const lw_hull_def *def);

// Changes the constants between steps. After a failure the old ones stay.
lw_result lw_hull_set_def(lw_hull *hull, const lw_hull_def *def);

// Call this in place of cpSpaceStep: it steps the space by dt seconds, with drag on each hull of
// the array. It is stable for any constants and any dt. A body may have several hulls,
// and may be freed in a callback. If any hull is at fault, nothing is stepped.
lw_result lw_step_hulls(cpSpace *space, lw_hull *hulls, size_t count, cpFloat dt);

// The two halves of lw_step_hulls, for a game that keeps its own cpSpaceStep. Call one just before
// it and the other just after it, each with the whole dt. They know nothing of the forces on
// the body: see the manual.
lw_result lw_hull_before_step(lw_hull *hull, cpFloat dt);
lw_result lw_hull_after_step(lw_hull *hull, cpFloat dt);

// Where the lateral force acts, in the world.
cpVect lw_hull_keel_point(const lw_hull *hull);

// The sideways part of the centre of gravity's velocity through the water, in the world.
cpVect lw_hull_lateral_velocity(const lw_hull *hull);

LW_END_

#endif
