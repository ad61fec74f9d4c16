// Voyages: move a boat down a river, with its flow, banks and slopes. They need a world of metres,
// and refuse a boat whose units_per_metre is not 1. The constants are in core/river/voyage.h.

#ifndef LEEWAY_VOYAGE_H
#define LEEWAY_VOYAGE_H

#include "boat.h"
#include "course.h"
#include "ride.h"

LW_BEGIN_

// All of its fields are to read only. You own the course, the boat and the ride, which must outlive
// the voyage.
typedef struct lw_voyage {
    const lw_course *course;
    lw_boat *boat;
    lw_ride *ride;
    lw_voyage_def def;
    const char *bad_field; // after an error, the name of the field at fault

    // Where the last step began:
    lw_place place;
    cpFloat depth; // m under the local surface; negative in the air
    // What it applied, in the world. The flow acts through the boat's current.
    cpFloat turning;   // N m
    lw_vec3 lift;      // N: the buoyancy
    lw_vec3 levelling; // N m
    cpVect bank_force; // N
    cpVect bank_point; // m: where most of it acts

    lw_core_voyage core_;
} lw_voyage;

// Puts a boat at the nearest place on a course, afloat unless you have given its ride a height. The
// boat and the ride must be on one body.
lw_result lw_voyage_init_boat(lw_voyage *voyage, const lw_course *course, lw_boat *boat,
                              lw_ride *ride, const lw_voyage_def *def);
lw_result lw_voyage_set_def(lw_voyage *voyage, const lw_voyage_def *def);

// Call this once before each cpSpaceStep, in place of lw_boat_step. It finds the boat's place,
// holds it within the banks, sets its current and wetness, applies the river's forces, and steps
// the ride and the boat. It is stable for any constants, at steps up to 0.1 s. A body that is
// kinematic or static gets no forces, but its place is still found.
lw_result lw_voyage_step(lw_voyage *voyage, cpFloat dt);

// The step finds a body that you have put somewhere else, and sets it afloat there. These do so at
// once. The second, for a course that crosses itself, starts from a distance along it.
lw_result lw_voyage_moved(lw_voyage *voyage);
lw_result lw_voyage_moved_near(lw_voyage *voyage, cpFloat distance);

// The water's velocity at a place.
cpVect lw_voyage_flow(const lw_voyage *voyage, const lw_place *place);

LW_END_

#endif
