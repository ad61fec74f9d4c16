// Rings that spread on the water from a collision or from a body that is moved, seen from above.
// They are only drawn.

#ifndef SCENES_RINGS_H
#define SCENES_RINGS_H

#include "draw/painter.h"
#include "sim/stage.h"

#define MAX_RINGS 12
#define MAX_RINGED_BODIES 4

// The water where a ring is made.
typedef struct ring_water {
    double time;    // s, as the reader sees it pass
    cpVect current; // m in each of those seconds
    double length;  // m: a boat's, which sets a ring's size
    double speed;   // m/s: what counts as a hard blow
    double height;  // m, in a scene that has height
} ring_water;

typedef struct ring {
    ring_water water;
    cpVect at;
    double strength; // 0 to 1
} ring;

// The newest rings. Zeroed, there are none.
typedef struct rings {
    ring all[MAX_RINGS];
    int made;
    cpVect velocities[MAX_RINGED_BODIES]; // one step ago
} rings;

// Call this after each step.
void rings_watch(rings *rings, const stage *stage, ring_water water);
// Where the current has carried a ring's centre by this time.
cpVect ring_centre(const ring *ring, double time);
// One ring about a point of the painter's frame, in metres; and all of them, each in its place.
void draw_ring_at(painter *p, const ring *ring, cpVect centre, double time);
void draw_rings(painter *p, const rings *rings, double time);

#endif
