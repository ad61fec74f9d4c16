// The law of a floating body, for one step. Like a survey, it works in the water's frame.

#ifndef LEEWAY_FLOATING_H
#define LEEWAY_FLOATING_H

#include "wet.h"

typedef struct floating {
    const outline *outline;
    const waterline *line;
    double density; // kg for each unit of wet area
    double linear_drag, drag_coefficient, angular_drag;
    bool by_bounds;
    vec gravity, current;

    rigid body;
    vec at;       // its centre of gravity
    bool held;    // it will move at its own velocity plus `nudge`, whatever the law says
    motion nudge; // 0 unless it is held
    double time, dt;
    double last_dt; // or 0 if there was no step before
} floating;

typedef struct floated {
    outcome outcome;
    bool touched;   // by the water, at any time in the step
    vec at;         // where the step ends
    wetness wet;    // there
    vec lift, drag; // the mean over the step
} floated;

// LW_ERROR_WATER, or LW_ERROR_VALUE if the body's own place is not finite.
lw_result lw_float_(const floating *given, floated *result);

#endif
