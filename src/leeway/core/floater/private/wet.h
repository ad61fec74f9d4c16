// The geometry under buoyancy: one walk round a body's shapes gives all that the forces need.
//
// All of it is in the world's units, and in the water's frame, which is turned so that y is up.

#ifndef LEEWAY_WET_H
#define LEEWAY_WET_H

#include "damper.h"
#include "outline.h"

// One place on a surface, and how fast its height changes.
typedef struct surface_motion {
    double height, rate, acceleration;
} surface_motion;

struct waterline;
typedef surface_motion surface_reader(const struct waterline *line, double x, double time);

// One body of water. Its surface is straight between posts, which are numbered from the origin.
typedef struct waterline {
    struct waterline *next; // of those that a body may reach
    double level, spacing, origin;
    int strips; // between its posts, or 0 if they go on for ever both ways
    // Gives the heights at a run of posts. NULL if the surface is the level everywhere.
    void (*heights)(const struct waterline *line, double first, int count, double time,
                    double *into);
    double left, right, bottom; // each may be infinite
    bool covered;               // more of the same water lies on top of it
    double density;             // kg for each unit of wet area
    vec current;

    // The game's own waves, and those that bodies made. Each is NULL if there are none.
    surface_reader *read_swell, *read_waves;
    double wave_left, wave_right, wave_depth; // the water that they travel in
    const struct waterline *calm; // the same without the waves that bodies made, if it has any
} waterline;

enum { POSTS_AT_HAND = 32 };

typedef struct survey {
    // Given.
    const struct outline *outline;
    const waterline *line;
    struct seams *seams; // NULL will do for one shape
    bool with_drag;
    double time;
    vec at, heading; // of the centre of gravity
    motion velocity; // through the water
    double along;    // the share of their drag that edges have which face along its +x
    double *posts;   // NULL, or gets each post's share of the wet area, times `deposit`
    double deposit;

    // From lw_box_survey_ and lw_place_survey_. Points and heights are relative to `at`.
    vec low, high;        // the body's box
    vec lowest;           // its lowest point
    double trough, crest; // the range of the surface across that box
    double left, right, bottom;
    double exposure;   // from 1 at the surface to 0 at the depth of its own width
    int strips;        // between posts, under the box; 0 on flat water
    double first_post; // its number
    double first_x, per_spacing;
    double heights[POSTS_AT_HAND];

    // From lw_survey_wet_.
    double wet_area;
    vec wet_moment;     // the wet area times its centroid
    vec sloped;         // the wet area, and its moment in y, each times the slope above it
    symmetric pressure; // the wet edges' resistance to motion, in water of unit density
} survey;

// Finds `low`, `high` and `lowest`, which hold in any water.
void lw_box_survey_(survey *s);
// Then sets that box in its water. False if the surface is not finite there, or its posts are too
// close for the body.
bool lw_place_survey_(survey *s);
void lw_survey_wet_(survey *s);
// The tutorials' estimate, in the terms of the exact one.
void lw_survey_bounds_(survey *s);

// Whether its box is neither beside the water nor under it.
static inline bool is_within_water(const survey *s)
{
    return s->low.x < s->right && s->high.x > s->left && s->high.y > s->bottom;
}

static inline double post_x(const survey *s, int post)
{
    return s->first_x + post * s->line->spacing;
}

static inline double post_height(const survey *s, int post)
{
    if (post < POSTS_AT_HAND) return s->heights[post];
    double height;
    s->line->heights(s->line, s->first_post + post, 1, s->time, &height);
    return height - s->at.y;
}

static inline int strip_at(const survey *s, double x)
{
    return (int)clamp((x - s->first_x) * s->per_spacing, 0.0, s->strips - 1);
}

static inline double height_in_strip(const survey *s, int strip, double x)
{
    double left = post_height(s, strip);
    return left + (post_height(s, strip + 1) - left) * (x - post_x(s, strip)) * s->per_spacing;
}

// The height of the surface at an x within the box.
static inline double surface_at(const survey *s, double x)
{
    if (s->strips == 0) return s->crest;
    x = clamp(x, s->left, s->right);
    return height_in_strip(s, strip_at(s, x), x);
}

typedef struct wet_part {
    double area, fraction, draft;
    vec arm; // from the centre of gravity to the centroid
} wet_part;

static inline wet_part wet_part_of(const survey *s)
{
    wet_part wet = {0};
    wet.draft = greater(surface_at(s, s->lowest.x) - s->lowest.y, 0.0);
    if (s->wet_area <= 1e-13 * s->outline->area) return wet; // or rounding would pick the centroid
    wet.area = s->wet_area;
    wet.fraction = lesser(s->wet_area / s->outline->area, 1.0);
    wet.arm = vec_scale(s->wet_moment, 1.0 / s->wet_area);
    return wet;
}

#endif
