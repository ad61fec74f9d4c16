// Voyages: move a boat down a river, with its flow, banks and slopes.

#ifndef LEEWAY_VOYAGE_H
#define LEEWAY_VOYAGE_H

#include "course.h"
#include "hull.h"

LW_BEGIN_

// Stiffnesses are for each kg, or each kg m^2, so they suit any boat. Each is 0 to 1000.
typedef struct lw_voyage_def {
    cpFloat flow;         // m/s in mid-stream, 0 or more
    cpFloat shear;        // 0 to 1: the share of the flow that is lost at the banks
    cpFloat weathervane;  // 1/s^2: turns the bow downstream
    cpFloat buoyancy;     // 1/s^2: the boat rests gravity / buoyancy under the surface
    cpFloat bob_damping;  // 0 to 2: of the bobbing, as a share of critical damping
    cpFloat levelling;    // 1/s^2: lays the hull onto the surface
    cpFloat bank;         // 1/s^2: pushes back for each metre that the hull overlaps a bank
    cpFloat bank_give;    // m of overlap at which a hard limit holds the hull, 0 or more
    cpFloat length, beam; // m, above 0: to the banks, the hull is a capsule of this size
} lw_voyage_def;

// A lively stream, for a 4 m boat.
lw_voyage_def lw_default_voyage_def(void);

// To read only. The course, the hull and the ride stay yours, and must outlive it.
typedef struct lw_voyage {
    const lw_course *course;
    lw_hull *hull;
    lw_ride *ride;
    lw_voyage_def def;

    lw_place place;
    cpFloat depth; // m under the local surface; negative in the air
    // What the last step applied, in the world. The flow acts through hull->current.
    cpFloat turning;         // N m
    lw_vec3 lift;            // N
    lw_vec3 levelling;       // N m
    cpVect bank_force;       // N
    cpVect bank_point;       // m: where most of it acts
    cpFloat upstream_limit_; // private: the last waterfall
} lw_voyage;

// The hull and the ride must be on one body. Call it again after you move that body yourself.
lw_result lw_voyage_init(lw_voyage *voyage, const lw_course *course, lw_hull *hull, lw_ride *ride,
                         const lw_voyage_def *def);
lw_result lw_voyage_set_def(lw_voyage *voyage, const lw_voyage_def *def);

// Call these round lw_step_hulls. The first sets the hull's current and wetness and applies the
// river's forces. The second steps the ride, finds the boat's new place and holds it in the banks.
lw_result lw_voyage_before_step(lw_voyage *voyage, cpFloat dt);
lw_result lw_voyage_after_step(lw_voyage *voyage, cpFloat dt);

// The water's velocity at a place.
cpVect lw_voyage_flow(const lw_voyage *voyage, const lw_place *place);

LW_END_

#endif
