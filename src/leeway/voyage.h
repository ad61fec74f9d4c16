// Voyages: move a boat down a river, with its flow, banks and slopes. They need a world of metres,
// and refuse a boat whose units_per_metre is not 1.

#ifndef LEEWAY_VOYAGE_H
#define LEEWAY_VOYAGE_H

#include "course.h"
#include "hull.h"

LW_BEGIN_

// Stiffnesses are for each kg, or each kg m^2, so they suit any boat. Each is 0 to 1000.
typedef struct lw_voyage_def {
    cpFloat flow;         // m/s in mid-stream at the course's usual width, 0 or more
    cpFloat shear;        // 0 to 1: the share of the flow that is lost at the banks
    cpFloat weathervane;  // 1/s^2: turns the bow downstream
    cpFloat buoyancy;     // 1/s^2: the boat rests gravity / buoyancy under the surface
    cpFloat bob_damping;  // 0 to 2: of the bobbing, as a share of critical damping
    cpFloat levelling;    // 1/s^2: lays the hull onto the surface
    cpFloat bank;         // 1/s^2: pushes back for each metre that the hull overlaps a bank
    cpFloat bank_give;    // m of overlap at which a hard limit holds the hull, 0 or more
    cpFloat length, beam; // m, above 0: to the banks, the hull is a capsule of this size
    int mark_;            // private: shows that this came from lw_default_voyage_def
} lw_voyage_def;

// A lively stream, for a 4 m boat.
lw_voyage_def lw_default_voyage_def(void);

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
    lw_vec3 lift;      // N
    lw_vec3 levelling; // N m
    cpVect bank_force; // N
    cpVect bank_point; // m: where most of it acts

    lw_hull *hull;           // in place of the boat, after lw_voyage_init
    cpFloat upstream_limit_; // private: the last waterfall
} lw_voyage;

// Puts a boat on the nearest part of a course. The boat and the ride must be on one body, and every
// definition must have come from its lw_default_* function.
lw_result lw_voyage_init_boat(lw_voyage *voyage, const lw_course *course, lw_boat *boat,
                              lw_ride *ride, const lw_voyage_def *def);
lw_result lw_voyage_set_def(lw_voyage *voyage, const lw_voyage_def *def);

// Call this once before each cpSpaceStep, in place of lw_boat_step. It finds the boat's place,
// holds it within the banks, sets its current and wetness, applies the river's forces, and steps
// the ride and the boat. It is stable for any constants, at steps up to 0.1 s. A body that is
// kinematic or static gets no forces, but its place is still found.
lw_result lw_voyage_step(lw_voyage *voyage, cpFloat dt);

// Call one of these when you have put the body somewhere else. The first takes the nearest part of
// the course. The second, for a course that crosses itself, looks from a distance along it.
lw_result lw_voyage_moved(lw_voyage *voyage);
lw_result lw_voyage_moved_near(lw_voyage *voyage, cpFloat distance);

// The water's velocity at a place.
cpVect lw_voyage_flow(const lw_voyage *voyage, const lw_place *place);

// ---- The first release's calls, for a hull. New code does not need them ----

// The hull and the ride must be on one body. Call it again after you move that body yourself.
lw_result lw_voyage_init(lw_voyage *voyage, const lw_course *course, lw_hull *hull, lw_ride *ride,
                         const lw_voyage_def *def);

// Call these round lw_step_hulls. The first sets the hull's current and wetness and applies the
// river's forces. The second steps the ride, finds the boat's new place and holds it in the banks.
lw_result lw_voyage_before_step(lw_voyage *voyage, cpFloat dt);
lw_result lw_voyage_after_step(lw_voyage *voyage, cpFloat dt);

LW_END_

#endif
