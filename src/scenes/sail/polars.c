// The boats' polars, as the plot shows them: each steady velocity, with the wind from the top.

#include "scenes/sail/sail.h"

void polars_update(sailing *self)
{
    for (int i = 0; i < SAIL_TWINS; i++)
        lw_boat_polar(&self->boats[i], self->breeze.speed, &self->polars[i]);
    self->polar_mainsheet = self->boats[SAIL_GREEN].sheet;
}

static double track_of(const lw_polar_point *point)
{
    return point->heading + point->leeway;
}

// The nearest to the wind that is worth sailing: the best beat, or else the nearest that it can.
static const lw_polar_point *closest(const lw_polar *polar)
{
    const lw_polar_point *best = &polar->upwind;
    if (best->vmg > 0.0) return best;
    for (const lw_polar_point *at = polar->points; at < polar->points + LW_POLAR_POINTS; at++)
        if (at->speed > 0.0 && track_of(at) < track_of(best)) best = at;
    return best;
}

double polars_no_go(const sailing *self)
{
    const lw_polar_point *point = closest(&self->polars[SAIL_GREEN]);
    return point->speed > 0.0 ? track_of(point) : CP_PI;
}

// One speed for each course, from the closest round to a run. Headings that the boat cannot hold
// are left out, and so are those from which it slides on to a course that has been passed.
static int half_curve(const lw_polar *polar, double no_go, cpVect *points)
{
    const lw_polar_point *first = closest(polar);
    int count = 0;
    for (int i = -1; i < LW_POLAR_POINTS; i++) {
        const lw_polar_point *point = i < 0 ? first : &polar->points[i];
        double track = fmin(track_of(point), CP_PI);
        if (point->speed == 0.0 || point->heading < first->heading || track < no_go) continue;
        points[count++] = cpvmult(cpv(sin(track), cos(track)), point->speed);
        no_go = track;
    }
    return count;
}

int polars_plot(const stage *stage, int line, cpVect points[MAX_PLOT_POINTS])
{
    const sailing *self = stage->self;
    double no_go = polars_no_go(self);
    if (line == SAIL_PLOT_NOW) {
        points[0] = cpBodyGetVelocity(self->boats[SAIL_GREEN].body);
        return 1;
    }
    if (line == SAIL_PLOT_NO_GO) {
        for (int i = 0; i <= 48; i++)
            points[i] = cpvforangle(CP_PI / 2.0 + no_go * (i / 24.0 - 1.0));
        return 49;
    }
    int half =
        half_curve(&self->polars[line == SAIL_PLOT_GRAY ? SAIL_GRAY : SAIL_GREEN], no_go, points);
    for (int i = 0; i < half; i++)
        points[2 * half - 1 - i] = cpv(-points[i].x, points[i].y);
    return 2 * half;
}
