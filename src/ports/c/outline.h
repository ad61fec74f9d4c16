// A body's shapes, in its own axes and from its centre of mass.
#ifndef LEE_OUTLINE_H
#define LEE_OUTLINE_H

#include "motion.h"

#ifndef LEE_MAX_EDGES
#define LEE_MAX_EDGES 96
#endif
#ifndef LEE_MAX_CIRCLES
#define LEE_MAX_CIRCLES 8
#endif

typedef struct {
    lee_vector a, b;
} lee_edge;

typedef struct {
    lee_vector centre;
    double radius;
} lee_circle;

// Edges run counter-clockwise. One that two polygons share meets no water, so it is left out.
typedef struct {
    lee_edge edges[LEE_MAX_EDGES];
    lee_circle circles[LEE_MAX_CIRCLES];
    int edge_count, circle_count;
    double area, second_moment;
} lee_outline;

static inline double lee_dot(lee_vector a, lee_vector b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double lee_cross(lee_vector a, lee_vector b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double lee_apart_squared(lee_vector a, lee_vector b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static inline lee_vector lee_between(lee_vector a, lee_vector b, double share)
{
    return lee_xy(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share);
}

static inline lee_vector lee_on_circle(lee_circle circle, double angle)
{
    return lee_xy(circle.centre.x + circle.radius * cos(angle),
                  circle.centre.y + circle.radius * sin(angle));
}

static inline lee_error lee_add_circle(lee_outline *outline, lee_vector centre, double radius)
{
    if (!(radius > 0 && isfinite(radius + centre.x + centre.y)))
        return "leeway: a circle needs a finite centre and a radius above 0";
    if (outline->circle_count == LEE_MAX_CIRCLES)
        return "leeway: too many circles; define a larger LEE_MAX_CIRCLES";
    lee_circle circle = {centre, radius};
    double area = LEE_PI * radius * radius;
    outline->circles[outline->circle_count++] = circle;
    outline->area += area;
    outline->second_moment += area * (radius * radius / 2 + lee_dot(centre, centre));
    return NULL;
}

// The corners may run either way round.
static inline lee_error lee_add_polygon(lee_outline *outline, const lee_vector *corners, int count)
{
    double area = 0;
    for (int i = 0; i < count; i++)
        area += lee_cross(corners[i], corners[(i + 1) % count]) / 2;
    if (area == 0 || !isfinite(area)) return "leeway: a polygon needs a finite area";
    if (outline->edge_count + count > LEE_MAX_EDGES)
        return "leeway: too many edges; define a larger LEE_MAX_EDGES";
    outline->area += fabs(area);
    for (int i = 0; i < count; i++) {
        lee_vector from = corners[i], to = corners[(i + 1) % count];
        lee_edge edge = {area > 0 ? from : to, area > 0 ? to : from}, *twin = outline->edges;
        lee_edge *end = outline->edges + outline->edge_count;
        outline->second_moment += lee_cross(edge.a, edge.b) *
                                  (lee_dot(from, from) + lee_dot(from, to) + lee_dot(to, to)) / 12;
        while (twin < end && fmax(lee_apart_squared(twin->a, edge.b),
                                  lee_apart_squared(twin->b, edge.a)) >= 1e-10 * fabs(area))
            twin++;
        *twin = twin < end ? end[-1] : edge;
        outline->edge_count += twin < end ? -1 : 1;
    }
    return NULL;
}

#endif
