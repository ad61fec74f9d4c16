// The sums of a survey, which its edges and its arcs both add to.

#ifndef LEEWAY_PATCHES_H
#define LEEWAY_PATCHES_H

#include "wet.h"

// Whether the waves, if any, make no difference to it.
static inline bool is_flat(const survey *s)
{
    return s->exposure == 0.0;
}

// Higher than the body, it would only cost digits.
static inline double flat_height(const survey *s)
{
    return lesser(s->trough, 2.0 * s->high.y - s->low.y);
}

// An area, and the same times its centroid.
typedef struct patch {
    double area;
    vec moment;
} patch;

// The water over a straight piece, from the depths of its ends.
ALWAYS_INLINE patch patch_over(vec a, vec b, double deep_a, double deep_b)
{
    double sixth = (b.x - a.x) * (1.0 / 6.0);
    double of_a = sixth * (2.0 * deep_a + deep_b);
    double of_b = sixth * (deep_a + 2.0 * deep_b);
    return LITERAL(patch){
        of_a + of_b,
        {of_a * a.x + of_b * b.x, of_a * (a.y + deep_a / 2.0) + of_b * (b.y + deep_b / 2.0)}};
}

ALWAYS_INLINE void add_patch(survey *s, patch p)
{
    s->wet_area += p.area;
    s->wet_moment = vec_add(s->wet_moment, p.moment);
}

// A patch that lies in one strip, over which the surface rises by this much.
ALWAYS_INLINE void add_to_strip(survey *s, patch p, int strip, double rise)
{
    if (s->posts) {
        double *post = s->posts + (ptrdiff_t)s->first_post + strip;
        double deposit = s->deposit * s->exposure;
        double to_next = (p.moment.x - post_x(s, strip) * p.area) * s->per_spacing;
        post[0] += deposit * (p.area - to_next);
        post[1] += deposit * to_next;
    } else {
        s->sloped = vec_add(s->sloped, vec_scale(xy(p.area, p.moment.y), rise * s->per_spacing));
    }
}

// The area that this piece of edge would sweep in a second, at the speed of the point p.
static inline double sweep(const survey *s, vec p, vec piece)
{
    return vec_cross(vec_add(linear_of(s->velocity), vec_scale(vec_perp(p), s->velocity.angular)),
                     piece);
}

static inline void add_swept(survey *s, vec p, double area)
{
    s->swept.sum += area;
    s->swept.first = vec_add(s->swept.first, vec_scale(p, area));
    s->swept.second += area * vec_dot(p, p);
}

typedef struct arc {
    vec centre;
    double radius;
    double from, to; // angles, from < to
} arc;

void lw_add_arc_(survey *s, arc a);

#endif
