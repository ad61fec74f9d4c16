// Vessels of every size seen from above, and their wakes. All is measured in hull lengths.

#ifndef SCENES_VESSEL_H
#define SCENES_VESSEL_H

#include "scenes/common/trail.h"

#define VESSEL_POINTS 25

typedef enum vessel_kind {
    VESSEL_DINGHY,
    VESSEL_SPEEDBOAT,
    VESSEL_TUG,
    VESSEL_FERRY,
    VESSEL_TANKER,
    VESSEL_BARGE,
} vessel_kind;

// What a powered vessel of this length, in m, and top speed, in m/s, would look like.
vessel_kind vessel_for(double length, double top_speed);
double vessel_beam(vessel_kind kind);
// Convex, and counter-clockwise from the bow.
void vessel_outline(cpVect out[VESSEL_POINTS], vessel_kind kind);

// Where the shadow of something falls, for each unit of its height.
#define SUNLIGHT ((cpVect){0.55, -0.8})

// It leaves the painter in the vessel's frame.
void draw_vessel(painter *p, vessel_kind kind, pose at);
// The waves that spread from a vessel's path, and the foam along it. The marks' speeds are shares
// of the top speed, and their times count the lengths that could have been run at that speed.
void draw_vessel_wake(painter *p, vessel_kind kind, const trail *trail, double time);

#endif
