// Designs a motorboat: you say how it should handle, and get the constants of one that does.

#ifndef LEEWAY_DESIGN_H
#define LEEWAY_DESIGN_H

#include "def.h"

LW_BEGIN_

// How a boat behaves in still water. Each field must be above 0. Unlike a definition, this struct
// may be written as a literal.
typedef struct lw_handling {
    double length;    // m
    double mass;      // kg
    double top_speed; // m/s: the steady speed at full throttle
    double turning;   // hull lengths across its steady circle, at full throttle and full helm
    double drift;     // rad, below pi/2, between its bow and its velocity on that circle
    double coast;     // lengths that it runs from top speed, with no throttle, to a tenth of it
} lw_handling;

typedef struct lw_design {
    lw_result result;      // after an error, no boat can be made from `def`
    const char *bad_field; // and this is the name of the field at fault

    lw_boat_def def; // with two keels, a motor and a rudder. Any field may be changed
    double moment;   // kg m^2: a suggestion for the body. The handling holds for any

    // If no such boat can do what was asked, this is the nearest one that can be made.
    lw_handling handling; // what this one really does
    const char *missed;   // NULL, or what differs: "turning", "drift" or "turning and drift"

    // The one keel, with F = -k x lateral velocity, that matches its two at top speed.
    double k;      // N s/m
    double offset; // m aft of the centre of gravity
} lw_design;

// Finds a boat that handles so, on a body of any mass.
lw_design lw_design_boat(lw_handling wanted);

LW_END_

#endif
