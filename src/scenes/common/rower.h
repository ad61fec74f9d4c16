// The rower: turns keys, pads and taps into an effort on each oar, and forgives clumsy thumbs.
//
// What is held acts at once. A short press gets one whole stroke. When two pads are pressed one
// after the other, the early oar eases off until they are even; when they are let go so, both oars
// come out with the second.

#ifndef SCENES_ROWER_H
#define SCENES_ROWER_H

#include "leeway/leeway.h"

#include <stdbool.h>

typedef struct rower_arm {
    double asked;    // the effort that the axes asked for in the last step
    double pressed;  // s: when they began to ask for it
    double released; // s: when it was last let go
    double kept;     // an effort that goes on though nothing asks for it,
    double until;    // up to this time at most
    bool whole;      // the kept effort ends with the stroke, and not with the other pad
    bool caught;     // a stroke has begun since it was asked for
    int stroke;      // the oar's `stroke` in the last step
} rower_arm;

typedef struct rower {
    rower_arm arms[2]; // port, starboard
    double ahead;      // the last step's axes.y
    double swerve;     // N m s that the oars have turned the boat by, since the first was pressed
} rower;

// Sets both efforts, before the oars are stepped.
void rower_work(rower *rower, lw_oars *oars, cpVect axes, double time);
// Asks for one whole stroke towards a point in the world.
void rower_stroke_towards(rower *rower, const lw_oars *oars, cpVect point, double time);
bool rower_owes_stroke(const rower *rower);
void rower_rest(rower *rower); // forgets any stroke that is owed

#endif
