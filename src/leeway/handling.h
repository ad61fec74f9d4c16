// From how a boat should handle to its constants.

#ifndef LEEWAY_HANDLING_H
#define LEEWAY_HANDLING_H

#include "boat_def.h"

LW_BEGIN_

// In still water. Each is above 0, so this one may be written as a literal.
typedef struct lw_handling {
    double length;    // m
    double mass;      // kg
    double top_speed; // m/s: the steady speed at full throttle
    double turning;   // lengths across its steady circle, at full throttle and full helm
    double drift;     // rad, below pi/2, between its bow and its velocity on that circle
    double coast;     // lengths that it runs from top speed, with no throttle, to a tenth of it
} lw_handling;

typedef struct lw_design {
    lw_result result;      // after an error, lw_boat_init refuses `def`
    const char *bad_field; // and this is the name of the field at fault

    lw_boat_def def; // with two keels, a motor and a rudder. Any field may be changed
    double moment;   // kg m^2: a fair one for the body. The handling holds for any

    // What no such boat can do is missed, and the nearest boat is given.
    lw_handling handling; // what this one really does
    const char *missed;   // NULL, or what differs: "turning", "drift" or "turning and drift"

    // The two keels at top speed, taken as one keel of F = -K Lv.
    double k;      // N s/m
    double offset; // m aft of the centre of gravity
} lw_design;

// Finds a boat that handles so. Give its body the handling's mass.
lw_design lw_design_boat(lw_handling wanted);

LW_END_

#endif
