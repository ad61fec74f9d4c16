// With d the depth of an outline under the surface, Green's theorem gives the wet area as the
// integral of d dx round it.
#ifndef LEE_SURVEY_H
#define LEE_SURVEY_H

#include "outline.h"

// The water under one straight piece of a surface, y = height + slope x.
typedef struct {
    double left, right, height, slope;
    double sign; // -1 takes it off
} lee_column;

// An outline at one pose, and what of it is wet. Points are from its centre of mass, with y up.
typedef struct {
    const lee_outline *outline;
    lee_vector facing, low, high, size;
    lee_motion way; // through the water
    double area;
    lee_vector moment;          // the wet area times its centroid
    lee_vector sloped;          // the wet area, and its moment in y, each times the slope above it
    double swept, swept_second; // the area that the wet edges sweep in a second, and its moments
    lee_vector swept_first;
    double trough, crest;
    double gap; // how far it is beside the pool or under it; negative if it is neither
} lee_survey;

// A part of an edge or of a circle.
typedef struct {
    double from, to;
} lee_span;

static inline lee_vector lee_place(const lee_survey *s, lee_vector p)
{
    return lee_xy(p.x * s->facing.x - p.y * s->facing.y, p.x * s->facing.y + p.y * s->facing.x);
}

static inline void lee_enclose(lee_survey *s, lee_vector own, double radius)
{
    lee_vector p = lee_place(s, own);
    s->low = lee_xy(fmin(s->low.x, p.x - radius), fmin(s->low.y, p.y - radius));
    s->high = lee_xy(fmax(s->high.x, p.x + radius), fmax(s->high.y, p.y + radius));
}

static inline lee_survey lee_begin_survey(const lee_outline *outline, double angle, lee_motion way)
{
    lee_survey s;
    memset(&s, 0, sizeof s);
    s.outline = outline;
    s.facing = lee_xy(cos(angle), sin(angle));
    s.way = way;
    s.low.x = s.low.y = s.trough = HUGE_VAL;
    s.high.x = s.high.y = s.crest = -HUGE_VAL;
    for (int i = 0; i < outline->edge_count; i++)
        lee_enclose(&s, outline->edges[i].a, 0);
    for (int i = 0; i < outline->circle_count; i++)
        lee_enclose(&s, outline->circles[i].centre, outline->circles[i].radius);
    s.size = lee_xy(s.high.x - s.low.x, s.high.y - s.low.y);
    return s;
}

static inline double lee_depth(lee_column water, lee_vector p)
{
    return water.height + water.slope * p.x - p.y;
}

static inline void lee_wet_area(lee_survey *s, lee_column water, double area, double x, double y)
{
    s->area += water.sign * area;
    s->moment = lee_xy(s->moment.x + water.sign * x, s->moment.y + water.sign * y);
    s->sloped = lee_xy(s->sloped.x + water.slope * area, s->sloped.y + water.slope * y);
}

// The water over a straight piece of the outline.
static inline void lee_wet_patch(lee_survey *s, lee_column water, lee_vector a, lee_vector b)
{
    double deep_a = lee_depth(water, a), deep_b = lee_depth(water, b);
    double of_a = (b.x - a.x) * (2 * deep_a + deep_b) / 6;
    double of_b = (b.x - a.x) * (deep_a + 2 * deep_b) / 6;
    lee_wet_area(s, water, of_a + of_b, of_a * a.x + of_b * b.x,
                 of_a * (a.y + deep_a / 2) + of_b * (b.y + deep_b / 2));
}

// The area that the edge from a to b would sweep in a second, at the speed of the point p.
static inline double lee_sweep(const lee_survey *s, lee_vector p, lee_vector a, lee_vector b)
{
    lee_motion way = s->way;
    return (way.x - way.spin * p.y) * (b.y - a.y) - (way.y + way.spin * p.x) * (b.x - a.x);
}

static inline void lee_add_swept(lee_survey *s, lee_vector p, double area)
{
    s->swept += area;
    s->swept_first = lee_xy(s->swept_first.x + area * p.x, s->swept_first.y + area * p.y);
    s->swept_second += area * lee_dot(p, p);
}

// Keeps the part of an edge on which something with these values at its ends is positive.
static inline void lee_keep(lee_span *part, double at_a, double at_b)
{
    if (at_a < 0)
        part->from = at_b < 0 ? 1 : fmax(part->from, at_a / (at_a - at_b));
    else if (at_b < 0)
        part->to = fmin(part->to, at_a / (at_a - at_b));
}

static inline void lee_wet_edge(lee_survey *s, lee_column water, lee_vector a, lee_vector b)
{
    if (fmax(a.x, b.x) < water.left || fmin(a.x, b.x) >= water.right) return;
    lee_span part = {0, 1};
    lee_keep(&part, a.x - water.left, b.x - water.left);
    lee_keep(&part, water.right - a.x, water.right - b.x);
    lee_keep(&part, lee_depth(water, a), lee_depth(water, b));
    if (part.from >= part.to) return;
    lee_wet_patch(s, water, lee_between(a, b, part.from), lee_between(a, b, part.to));

    // Only an edge that leads meets drag. Gauss's two points are exact for it.
    lee_keep(&part, lee_sweep(s, a, a, b), lee_sweep(s, b, a, b));
    double share = part.to - part.from;
    for (int side = -1; side <= 1 && share > 0; side += 2) {
        lee_vector p = lee_between(a, b, part.from + share * (0.5 + side * sqrt(1.0 / 12)));
        lee_add_swept(s, p, water.sign * lee_sweep(s, p, a, b) * share / 2);
    }
}

// An arc is its chord and a circular segment. It meets drag as chords of 15 degrees.
static inline void lee_wet_arc(lee_survey *s, lee_column water, lee_circle circle, lee_span arc)
{
    lee_vector a = lee_on_circle(circle, arc.from), b = lee_on_circle(circle, arc.to);
    double angle = arc.to - arc.from, reach = lee_apart_squared(a, b) / 12;
    double segment = circle.radius * circle.radius * (angle - sin(angle)) / 2;
    lee_wet_patch(s, water, a, b);
    lee_wet_area(s, water, segment, circle.centre.x * segment + (b.y - a.y) * reach,
                 circle.centre.y * segment - (b.x - a.x) * reach);

    int chords = 1 + (int)(angle / (LEE_PI / 12) * (1 - 1e-6));
    for (int i = 1; i <= chords; i++, a = b) {
        b = lee_on_circle(circle, arc.from + angle * i / chords);
        lee_vector middle = lee_between(a, b, 0.5);
        lee_add_swept(s, middle, water.sign * fmax(lee_sweep(s, middle, a, b), 0));
    }
}

static inline void lee_wet_circle(lee_survey *s, lee_column water, lee_circle circle)
{
    double length = hypot(1, water.slope);
    lee_vector normals[3] = {{-water.slope / length, 1 / length}, {-1, 0}, {1, 0}};
    double offsets[3] = {water.height / length, -water.left, water.right};
    lee_span arcs[8] = {{-1.5 * LEE_PI, 0.5 * LEE_PI}}, uncut[8]; // a side at most halves each arc
    int count = 1;
    for (int side = 0; side < 3; side++) {
        double room = (offsets[side] - lee_dot(circle.centre, normals[side])) / circle.radius;
        if (room <= -1) return;
        if (room >= 1) continue;
        double gap = acos(room), out = atan2(normals[side].y, normals[side].x);
        int before = count;
        memcpy(uncut, arcs, sizeof arcs);
        count = 0;
        for (int i = 0; i < before; i++) {
            for (int turn = -4; turn <= 2; turn += 2) {
                lee_span arc = {fmax(uncut[i].from, out + LEE_PI * turn + gap),
                                fmin(uncut[i].to, out + LEE_PI * (turn + 2) - gap)};
                if (arc.from < arc.to) arcs[count++] = arc;
            }
        }
    }
    for (int i = 0; i < count; i++)
        lee_wet_arc(s, water, circle, arcs[i]);
}

static inline void lee_wet_column(lee_survey *s, lee_column water)
{
    const lee_outline *outline = s->outline;
    for (int i = 0; i < outline->edge_count; i++)
        lee_wet_edge(s, water, lee_place(s, outline->edges[i].a),
                     lee_place(s, outline->edges[i].b));
    for (int i = 0; i < outline->circle_count; i++) {
        lee_circle placed = {lee_place(s, outline->circles[i].centre), outline->circles[i].radius};
        lee_wet_circle(s, water, placed);
    }
}

#endif
