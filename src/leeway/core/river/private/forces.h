// The laws of a boat on a river, in SI units. voyage.h says what each field means.

#ifndef LEEWAY_FORCES_H
#define LEEWAY_FORCES_H

#include "../voyage.h"
#include "spline.h"

typedef struct stream {
    const lw_core_course *bed;
    const lw_voyage_def *def;
} stream;

typedef struct vessel {
    rigid body;
    vec centre;
    lw_core_ride ride;
    double spin_damping; // its hull's own

    lw_core_place place;
    double depth;
    double upstream_limit; // the distance of the last waterfall that it came down
} vessel;

typedef struct river_forces {
    motion total; // on the body in the plane
    double turning;
    vec3 lift, levelling;
    vec bank_force, bank_point;
} river_forces;

vec lw_flow_at_(const stream *river, const lw_core_place *place);
// How the flow at a point of a boat differs from that at its centre; and the spin, in rad/s, of the
// water along its hull, which is how fast a log would turn there.
vec lw_flow_beside_(const stream *river, const vessel *boat, vec local_point);
double lw_swirl_at_(const stream *river, const vessel *boat);
double lw_wetness_at_(double depth);

// Finds the place and the depth, by following the course from the last place.
void lw_take_place_(const stream *river, vessel *boat);
// Takes the place, and then moves the boat back within the banks and below any waterfall. It also
// slows a boat that would leave the banks in the next `ahead` seconds.
void lw_hold_vessel_(const stream *river, vessel *boat, double ahead);
// The forces for a step. Those on the ride are applied to it, but it is not stepped.
river_forces lw_river_forces_(const stream *river, vessel *boat, double dt);

#endif
