// The boats' polars, as the plot shows them: each steady velocity, with the wind from the top.

#include "scenes/sail/sail.h"

void polars_update(sailing *self)
{
    for (int i = 0; i < SAIL_BODIES; i++)
        lw_boat_polar(&self->boats[i], self->breeze.speed, &self->polars[i]);
    self->polar_sheet = self->boats[SAIL_GREEN].sheet;
}

static double track_of(const lw_polar_point *point)
{
    return point->heading + point->leeway;
}

double polars_no_go(const sailing *self)
{
    const lw_polar *polar = &self->polars[SAIL_GREEN];
    if (polar->upwind.vmg > 0.0) return track_of(&polar->upwind);
    double nearest = CP_PI;
    for (int i = 0; i < LW_POLAR_POINTS; i++)
        if (polar->points[i].speed > 0.0) nearest = fmin(nearest, track_of(&polar->points[i]));
    return nearest;
}

int polars_plot(const stage *stage, int line, cpVect points[MAX_PLOT_POINTS])
{
    const sailing *self = stage->self;
    if (line == SAIL_PLOT_NOW) {
        points[0] = cpBodyGetVelocity(self->boats[SAIL_GREEN].body);
        return 1;
    }
    enum { LAST = LW_POLAR_POINTS - 1 };
    const lw_polar *polar = &self->polars[line == SAIL_PLOT_GRAY ? SAIL_GRAY : SAIL_GREEN];
    double no_go = polars_no_go(self);
    for (int i = 0; i <= LAST; i++) {
        const lw_polar_point *point = &polar->points[i];
        cpVect at = line == SAIL_PLOT_NO_GO ? cpvforangle(no_go * i / LAST)
                                            : cpvmult(cpvforangle(track_of(point)), point->speed);
        points[LAST + i] = cpv(at.y, at.x);
        points[LAST - i] = cpv(-at.y, at.x);
    }
    return 2 * LAST + 1;
}
