// A sailing boat's polar: its steady speed on each heading.

#ifndef LEEWAY_POLAR_H
#define LEEWAY_POLAR_H

#include "../maths/basics.h"

LW_BEGIN_

#define LW_POLAR_POINTS 37 // one for every 5 degrees, from facing the wind to straight downwind

// Steady sailing, with the heading held by the rudder. Speeds are through the water, in m/s.
typedef struct lw_polar_point {
    double heading; // rad between the bow and where the true wind comes from
    double speed;   // 0 if the boat cannot go ahead, or its rudder cannot hold this heading
    double leeway;  // rad by which its track lies further from the wind than its bow does
    double vmg;     // its speed made good towards the wind; negative is away
    double boom;    // rad that the sail is swung out
} lw_polar_point;

typedef struct lw_polar {
    lw_polar_point points[LW_POLAR_POINTS]; // port and starboard are alike
    lw_polar_point upwind, downwind;        // with the greatest and the least vmg
} lw_polar;

LW_END_

#endif
