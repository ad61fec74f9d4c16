// The geometry under buoyancy: one walk round a body's shapes gives all that the forces need.

#ifndef LEEWAY_WET_H
#define LEEWAY_WET_H

#include "common.h"

typedef struct survey {
    // Given: the pose of the centre of gravity, and its motion through the water.
    cpVect at, rotation;
    cpVect velocity;
    cpFloat spin;

    // Found. Points are relative to `at`.
    cpFloat whole_area, wet_area;
    cpVect wet_moment; // the wet area times its centroid
    cpBB box;
    cpVect lowest;
    lw_damper_ swept; // m^2/s that the wet edges sweep, summed with its moments about `at`
} survey;

// Finds the whole area, the box and the lowest point, and checks the shapes and the water.
lw_result lw_survey_shapes_(survey *s, const cpBody *body, const lw_water *water);
// Then finds the rest.
lw_result lw_survey_wet_(survey *s, const cpBody *body, const lw_water *water);
lw_wet lw_survey_result_(const survey *s, const lw_water *water);

// Adds a point to a damper: one that resists the velocity of the point r with strength c.
static inline void add_point(lw_damper_ *damper, cpVect r, cpFloat c)
{
    damper->sum += c;
    damper->first_moment = cpvadd(damper->first_moment, cpvmult(r, c));
    damper->second_moment += c * cpvlengthsq(r);
}

#endif
