// What a sail adds to a load (load.h), and how its boom swings.

#ifndef LEEWAY_SAIL_H
#define LEEWAY_SAIL_H

#include "foil.h"

typedef struct set_sail {
    placed_foil cloth; // its stream is the wind
    vec boom;          // the unit vector from the boom's end to the mast
    // 1 if the sheet holds it against a wind from the left, -1 from the right, 0 if it swings free.
    double side;
    double luffing;
} set_sail;

// Swings a boom from this angle by at most `reach`, on a boat that moves at `way`. Returns its new
// angle. A negative sheet is trimmed for the most drive.
double lw_swing_boom_(set_sail *sail, motion way, double boom, double sheet, double reach);

// For a body that moves at about `at`.
void lw_add_sail_(load *load, set_sail *sail, motion at);

#endif
