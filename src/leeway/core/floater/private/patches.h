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

// Water presses square on an edge that leads, so a raked bow is lifted. With v the edge's speed
// along its normal and s its speed along itself, the pressure is density Cd (v + |s|) v / 2. Face
// on, that is the usual drag. At a small angle it grows with the angle, as the lift of a planing
// plate does. On a circle it sums to density Cd (diameter) speed^2 / 2.
//
// This adds `share` of a straight piece of edge, as if it were all at the point p.
static inline void add_pressure(survey *s, vec p, vec piece, double share)
{
    vec velocity = vec_add(linear_of(s->velocity), vec_scale(vec_perp(p), s->velocity.angular));
    double square_on = vec_cross(velocity, piece);
    if (!(square_on > 0.0)) return;
    double per_square = 1.0 / vec_dot(piece, piece);
    double facing = vec_cross(s->heading, piece);
    double shaped = 1.0 - (1.0 - s->along) * facing * facing * per_square;
    add_resistance(&s->pressure, line_through(p, vec_perp(piece)),
                   (square_on + fabs(vec_dot(velocity, piece))) * per_square * shaped * share);
}

typedef struct arc {
    vec centre;
    double radius;
    double from, to; // angles, from < to
} arc;

void lw_add_arc_(survey *s, arc a);

#endif
