// The law of a floating body, for one step. Like a survey, it works in the water's frame.

#ifndef LEEWAY_FLOATING_H
#define LEEWAY_FLOATING_H

#include "../floater.h"
#include "wet.h"

typedef struct floating {
    const struct outline *outline;
    const waterline *lines; // the first of the waters that it may reach, or NULL
    const lw_floater_def *def;
    vec gravity;

    double thrust; // at rest, along its +x
    double fading; // the thrust that is lost for each unit of speed
    vec propeller; // in its own axes

    rigid body;
    vec at;               // its centre of gravity
    bool held;            // it will move at its own velocity plus `nudge`, whatever the law says
    motion nudge;         // 0 unless it is held
    bool can_be_heavier;  // it is held, and its engine can add to its inertia
    lw_inertia steadying; // what steadying.c gave it in the last step
    bool was_wet;         // as that step ended
    double time, dt;
    double last_dt; // or 0 if there was no step before
} floating;

typedef struct floated {
    struct outcome outcome;
    bool touched;           // by the water, at any time in the step
    vec at;                 // where the step ends
    wet_part wet;           // there
    const waterline *line;  // that it last displaced most of, if it was touched
    vec touch;              // the point of that water's edge that it was last nearest to
    vec lift, drag, thrust; // the mean over the step
    vec sway;               // the water's velocity under the waves
    double swell_speed;     // the water's speed at the surface, in the game's own waves
    double lost;            // the energy that drag took from it
    double gained;          // and that the waves gave it, of those that bodies made

    // Only for a body that is steadied, whose outcome's end is then not known:
    lw_inertia steadying;
    lw_inertia added; // to its own, by the engine: that, and some more for the drag
    motion force;     // all of the water's
} floated;

// LW_ERROR_WATER, or LW_ERROR_VALUE if the body's own place is not finite.
lw_result lw_float_(const floating *given, floated *result);

#endif
