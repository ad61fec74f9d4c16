// A fence round a box with round corners, which nothing can be pushed through.
//
// Chipmunk has no swept collision, so walls alone let a fast or squeezed body out. Thick walls
// give the ordinary contacts, and a hard limit after each step catches what they miss.

#ifndef SCENES_FENCE_H
#define SCENES_FENCE_H

#include "sim/stage.h"

// How far a shape may sink into a wall before the hard limit acts, in m.
#define FENCE_GIVE 0.03

// Both take the box from stage->bounds.
void fence_build(stage *stage, double corner_radius, double friction);
void fence_hold(stage *stage, double corner_radius);

#endif
