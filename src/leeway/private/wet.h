// The geometry under buoyancy: one walk round a body's shapes gives all that the forces need.
//
// All of it is in the world's units, and in the water's frame, which is turned so that y is up.

#ifndef LEEWAY_WET_H
#define LEEWAY_WET_H

#include "outline.h"

// The surface is straight between posts, which stand at the multiples of the spacing.
typedef struct waterline {
    double level, spacing;
    // The height at a post, or NULL if it is the level everywhere.
    double (*height)(const struct waterline *line, double x, double time);
} waterline;

// Weights at points, summed with their moments about the centre of gravity.
typedef struct moments {
    double sum;
    vec first;
    double second;
} moments;

enum { POSTS_AT_HAND = 32 };

typedef struct survey {
    // Given.
    const outline *outline;
    const waterline *line;
    seams *seams; // NULL will do for one shape
    bool with_drag;
    double time;
    vec at, heading; // of the centre of gravity
    motion velocity; // through the water

    // From lw_place_survey_. Points and heights are relative to `at`.
    vec low, high;        // the body's box
    vec lowest;           // its lowest point
    double trough, crest; // the range of the surface across that box
    int strips;           // between posts, under the box; 0 on flat water
    double first_post;    // its number
    double first_x;
    double heights[POSTS_AT_HAND];

    // From lw_survey_wet_.
    double wet_area;
    vec wet_moment; // the wet area times its centroid
    moments swept;  // the area that the wet edges sweep in a second
} survey;

// False if the surface is not finite there, or its posts are too close for the body.
bool lw_place_survey_(survey *s);
void lw_survey_wet_(survey *s);
// The tutorials' estimate, in the terms of the exact one.
void lw_survey_bounds_(survey *s);
// The height of the surface at an x within the box.
double lw_surface_at_(const survey *s, double x);

typedef struct wetness {
    double area, fraction, draft;
    vec arm; // from the centre of gravity to the centroid
} wetness;

static inline wetness wetness_of(const survey *s)
{
    wetness wet = {.draft = greater(lw_surface_at_(s, s->lowest.x) - s->lowest.y, 0.0)};
    if (s->wet_area <= 1e-13 * s->outline->area) return wet; // or rounding would pick the centroid
    wet.area = s->wet_area;
    wet.fraction = lesser(s->wet_area / s->outline->area, 1.0);
    wet.arm = vec_scale(s->wet_moment, 1.0 / s->wet_area);
    return wet;
}

#endif
