// The law of a floating body, for one step. Like a survey, it works in the water's frame.

#ifndef LEEWAY_FLOATING_H
#define LEEWAY_FLOATING_H

#include "wet.h"

typedef struct floating {
    const struct outline *outline;
    const waterline *const *lines; // of each water that it may reach
    int line_count;
    double linear_drag, drag_coefficient, angular_drag, surf;
    bool by_bounds;
    vec gravity;

    rigid body;
    vec at;       // its centre of gravity
    bool held;    // it will move at its own velocity plus `nudge`, whatever the law says
    motion nudge; // 0 unless it is held
    double time, dt;
    double last_dt; // or 0 if there was no step before
} floating;

typedef struct floated {
    struct outcome outcome;
    bool touched;   // by the water, at any time in the step
    vec at;         // where the step ends
    wet_part wet;   // there
    int line;       // that it last displaced most of, if it was touched
    vec touch;      // the point of that water's edge that it was last nearest to
    vec lift, drag; // the mean over the step
    double lost;    // the energy that drag took from it
    double gained;  // and that the waves gave it, of those that bodies made
} floated;

// LW_ERROR_WATER, or LW_ERROR_VALUE if the body's own place is not finite.
lw_result lw_float_(const floating *given, floated *result);

#endif
