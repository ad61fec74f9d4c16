// A body at one pose, in all the waters that it reaches, taken together.

#ifndef LEEWAY_IMMERSION_H
#define LEEWAY_IMMERSION_H

#include "floating.h"
#include "orbit.h"

// The water's motion round a body, which is found once for each step.
typedef struct seaway {
    bool known;
    orbit all, swell; // with the waves that bodies made, and without
} seaway;

typedef struct immersion {
    wet_part wet;
    double displaced;   // kg
    vec current;        // the mean over that mass, without the waves
    symmetric pressure; // kg/s: the wet edges' resistance, for a drag coefficient of 2
    motion lift;        // with the push down a wave
    motion by_waves;    // the part of the lift that is due to waves which bodies made
    bool propeller_is_wet;

    const waterline *line; // that it displaces most of
    vec touch; // over the middle of what is wet there, at the surface if the body reaches that

    double trough, crest; // of all the surfaces, from the centre of gravity
    double density;       // the greatest
} immersion;

// For the pose and the time that the survey has. False if a surface is out of range.
bool lw_immerse_(const floating *given, survey *s, motion velocity, seaway *sea, immersion *in);

#endif
