// Voyages: move a boat down a river, with its flow, banks and slopes. They need a world of metres,
// and refuse a boat whose units_per_metre is not 1.

#ifndef LEEWAY_CORE_VOYAGE_H
#define LEEWAY_CORE_VOYAGE_H

#include "../boat/boat.h"
#include "../maths/ride.h"
#include "course.h"

LW_BEGIN_

// Stiffnesses are for each kg, or each kg m^2, so they suit any boat. Each is 0 to 1000.
typedef struct lw_voyage_def {
    double flow;         // m/s in mid-stream at the course's usual width, 0 or more
    double shear;        // 0 to 1: the share of the flow that is lost at the banks
    double weathervane;  // 1/s^2: turns the bow downstream
    double buoyancy;     // 1/s^2: the boat rests gravity / buoyancy under the surface
    double bob_damping;  // 0 to 2: of the bobbing, as a share of critical damping
    double levelling;    // 1/s^2: lays the hull onto the surface
    double bank;         // 1/s^2: pushes back for each metre that the hull overlaps a bank
    double bank_give;    // m of overlap at which a hard limit holds the hull, 0 or more
    double length, beam; // m, above 0: to the banks, the hull is a capsule of this size
    int mark_;           // private: shows that this came from lw_default_voyage_def
} lw_voyage_def;

// clang-format off
#define LW_VOYAGE_CONSTANTS_(ROW, GROUP)                        \
    ROW(flow,        "m/s",   FROM_0,               2.4)        \
    ROW(shear,       "",      SHARE,                0.5)        \
    ROW(weathervane, "1/s^2", BETWEEN(0.0, 1000.0), 0.6)        \
    ROW(buoyancy,    "1/s^2", BETWEEN(0.0, 1000.0), 50.0)       \
    ROW(bob_damping, "",      BETWEEN(0.0, 2.0),    0.4)        \
    ROW(levelling,   "1/s^2", BETWEEN(0.0, 1000.0), 40.0)       \
    ROW(bank,        "1/s^2", BETWEEN(0.0, 1000.0), 25.0)       \
    ROW(bank_give,   "m",     FROM_0,               0.4)        \
    ROW(length,      "m",     ABOVE_0,              4.0)        \
    ROW(beam,        "m",     ABOVE_0,              1.4)
// clang-format on

// A lively stream, for a 4 m boat.
lw_voyage_def lw_default_voyage_def(void);

// You own the course, the boat and the ride, which must outlive the voyage.
typedef struct lw_core_voyage {
    const lw_core_course *course;
    lw_core_boat *boat;
    lw_core_ride *ride;
    const lw_voyage_def *def;

    // To read only:
    const char *bad_field; // after an error, the name of the field at fault
    // Where the last step began:
    lw_core_place place;
    double depth; // m under the local surface; negative in the air
    // What it applied, in the world. The flow acts through the boat's current.
    double turning;    // N m
    lw_vec3 lift;      // N: the buoyancy
    lw_vec3 levelling; // N m
    lw_vec bank_force; // N
    lw_vec bank_point; // m: where most of it acts

    double upstream_limit_; // the distance of the last waterfall
    double height_;         // where the last step left the ride
    lw_vec position_;       // and where it found the body
    double stride_;         // how far the body could go in that step
} lw_core_voyage;

// Puts a boat at the nearest place on a course, afloat unless you have given its ride a height.
lw_result lw_core_voyage_init(lw_core_voyage *voyage, const lw_core_course *course,
                              lw_core_boat *boat, lw_core_ride *ride, const lw_body *body,
                              const lw_voyage_def *def);

// Call this in place of the boat's step. It finds the boat's place, holds the body within the
// banks, sets the boat's current and wetness, applies the river's forces, and steps the ride and
// the boat. It is stable for any constants, at steps up to 0.1 s. A body whose mass is infinite
// gets no forces, but its place is still found. One that you have put somewhere else is found
// afloat at the nearest place on the course, unless you have also set its ride's height.
lw_result lw_core_voyage_step(lw_core_voyage *voyage, lw_body *body, double dt);

// Finds such a body at once. The second, for a course that crosses itself, looks from a distance
// along it.
lw_result lw_core_voyage_moved(lw_core_voyage *voyage, const lw_body *body);
lw_result lw_core_voyage_moved_near(lw_core_voyage *voyage, const lw_body *body, double distance);

// The water's velocity at a place.
lw_vec lw_core_voyage_flow(const lw_core_voyage *voyage, const lw_core_place *place);

// Private.
lw_result lw_check_voyage_(const lw_voyage_def *def, const char **bad_field);

LW_END_

#endif
