// leeway_box2d.h: Leeway's boats, floaters and water for Box2D 3.1, in C or C++, and Box2D 2.4. It
// has been run in 2.4, and against a stand-in for 3.1. The laws, and the MIT licence, are in
// leeway_core.h, which must lie beside it. In one source file, define LEEWAY_IMPLEMENTATION before
// you include either.
//
// A tuning from Leeway's page makes a lee_boat, or a lee_floater and a lee_b2_water. Set their
// members, and call lee_b2_boat_step or lee_b2_water_step before each step of the world. A call
// that can fail returns NULL or what is wrong, and logs that once.
//
// Masses are on the scale of Box2D's usual density: water's is 1, so a boat's mass is in tonnes. A
// boat that is seen from above sets its body's gravity scale to 0 in its first step.
//
// To have two tunings of one scene in a source file, name each as you include it:
//
//     #define lee_make_boat make_tug
//     #include "tug.h"
//     #undef lee_make_boat

#ifndef LEEWAY_BOX2D_H
#define LEEWAY_BOX2D_H

#include "parts/boat.h"
#include "parts/water.h"

#endif
