// The tank's hulls, and how they lie in flat water.

#include "scenes/tank/tank.h"

// clang-format off
const hull_piece tank_pieces[TANK_SHAPES][3] = {
    [TANK_BOAT] = {
        {7, {{-1.8, -0.3}, {-1.3, -0.5}, {0.7, -0.5}, {1.3, -0.32}, {1.75, 0.05}, {2.05, 0.5}, {-1.95, 0.5}}},
        {4, {{-1.6, 0.5}, {-0.55, 0.5}, {-0.75, 1.1}, {-1.6, 1.1}}},
    },
    [TANK_BOX] = {{4, {{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}}},
    [TANK_PLANK] = {{4, {{-1.8, -0.15}, {1.8, -0.15}, {1.8, 0.15}, {-1.8, 0.15}}}},
    [TANK_CATAMARAN] = {
        {5, {{-1.8, -0.3}, {-1.35, -0.75}, {-0.9, -0.3}, {-0.9, 0.4}, {-1.8, 0.4}}},
        {5, {{0.9, -0.3}, {1.35, -0.75}, {1.8, -0.3}, {1.8, 0.4}, {0.9, 0.4}}},
        {4, {{-1.8, 0.4}, {1.8, 0.4}, {1.8, 0.6}, {-1.8, 0.6}}},
    },
};

// The way round each hull that has several pieces, as a piece and one of its points.
static const unsigned char BOAT_WAY[][2] = {
    {0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}, {1, 1}, {1, 2}, {1, 3}, {1, 0}, {0, 6}};
static const unsigned char CATAMARAN_WAY[][2] = {
    {0, 0}, {0, 1}, {0, 2}, {0, 3}, {1, 4}, {1, 0}, {1, 1}, {1, 2}, {2, 2}, {2, 3}};
// clang-format on

static const int CORNERS[TANK_SHAPES] = {
    [TANK_BOAT] = sizeof BOAT_WAY / sizeof *BOAT_WAY,
    [TANK_BOX] = 4,
    [TANK_PLANK] = 4,
    [TANK_CIRCLE] = 24,
    [TANK_CATAMARAN] = sizeof CATAMARAN_WAY / sizeof *CATAMARAN_WAY,
};

static cpVect corner_of(int shape, int i)
{
    const hull_piece *pieces = tank_pieces[shape];
    if (shape == TANK_BOX || shape == TANK_PLANK) return pieces->points[i];
    if (shape == TANK_CIRCLE)
        return cpvmult(cpvforangle(2.0 * CP_PI * i / CORNERS[shape]), TANK_CIRCLE_RADIUS);
    const unsigned char *way = shape == TANK_BOAT ? BOAT_WAY[i] : CATAMARAN_WAY[i];
    return pieces[way[0]].points[way[1]];
}

double *tank_list_outline(const tank *self, double *numbers)
{
    int count = CORNERS[self->shape];
    double *down = numbers + 1 + count;
    *numbers++ = *down++ = count;
    for (int i = 0; i < count; i++) {
        cpVect mm = cpvmult(corner_of(self->shape, i), 1000.0);
        *numbers++ = rint(mm.x) / 1000.0;
        *down++ = rint(-mm.y) / 1000.0;
    }
    return down;
}

cpBody *tank_add_hull(stage *stage)
{
    tank *self = stage->self;
    cpBody *body = stage_add_body(stage, 1.0, 1.0);
    cpVect moment = cpvzero;
    double second_moment = 0.0;
    self->area = 0.0;
    for (int i = 0; i < 3; i++) {
        const hull_piece *piece = &tank_pieces[self->shape][i];
        if (piece->count == 0 && i > 0) break;
        cpShape *shape = piece->count ? cpPolyShapeNewRaw(body, piece->count, piece->points, 0.0)
                                      : cpCircleShapeNew(body, TANK_CIRCLE_RADIUS, cpvzero);
        double area = cpShapeGetArea(stage_add_shape(stage, shape, 0.9, 0.1));
        self->area += area;
        moment = cpvadd(moment, cpvmult(cpShapeGetCenterOfGravity(shape), area));
        second_moment += piece->count
                             ? cpMomentForPoly(area, piece->count, piece->points, cpvzero, 0)
                             : cpMomentForCircle(area, 0.0, TANK_CIRCLE_RADIUS, cpvzero);
    }
    self->centroid = cpvmult(moment, 1.0 / self->area);
    self->gyration = second_moment / self->area - cpvlengthsq(self->centroid);
    return body;
}

double tank_hull_height(const tank *self, double angle)
{
    if (self->shape == TANK_CIRCLE) return 2.0 * TANK_CIRCLE_RADIUS;
    cpBB box = {0}; // every hull surrounds its own origin
    for (int n = 0; n < 3; n++) {
        const hull_piece *piece = &tank_pieces[self->shape][n];
        for (int i = 0; i < piece->count; i++)
            box = cpBBExpand(box, cpvrotate(piece->points[i], cpvforangle(angle)));
    }
    return box.t - box.b;
}

double tank_floating_height(const tank *self, double angle, double density, lw_wet *wet)
{
    lw_water flat = lw_default_water();
    double low = -3.5;
    double high = 3.5;
    for (int i = 0; i < 28; i++) {
        double middle = (low + high) / 2.0;
        lw_measure_wet(self->floaters[TANK_HULL].body, cpv(0.0, middle), angle, &flat, wet);
        *(wet->fraction >= fmin(density, 1.0 - 1e-9) ? &low : &high) = middle;
    }
    return low;
}

static double depth_of(const tank *self, cpVect at)
{
    return lw_water_height(&self->water, at.x) - at.y;
}

// An edge is deepest at one of its ends or under a post. This tries its first end.
static double edge_depth(const tank *self, cpVect a, cpVect b)
{
    double most = depth_of(self, a);
    for (int i = tank_post_at(fmin(a.x, b.x)); i <= tank_post_at(fmax(a.x, b.x)); i++) {
        double along = (i * self->water.spacing - TANK_HALF_WIDTH - a.x) / (b.x - a.x);
        if (along > 0.0 && along < 1.0) most = fmax(most, depth_of(self, cpvlerp(a, b, along)));
    }
    return most;
}

double tank_greatest_depth(const tank *self)
{
    const cpBody *body = self->floaters[TANK_HULL].body;
    double most = 0.0;
    for (int degrees = -180; self->shape == TANK_CIRCLE && degrees < 0; degrees++) {
        cpVect radius = cpvmult(cpvforangle(degrees * CP_PI / 180.0), TANK_CIRCLE_RADIUS);
        most = fmax(most, depth_of(self, cpvadd(cpBodyLocalToWorld(body, cpvzero), radius)));
    }
    for (int n = 0; n < 3; n++) {
        const hull_piece *piece = &tank_pieces[self->shape][n];
        for (int i = 0; i < piece->count; i++) {
            cpVect a = cpBodyLocalToWorld(body, piece->points[i]);
            cpVect b = cpBodyLocalToWorld(body, piece->points[(i + 1) % piece->count]);
            most = fmax(most, edge_depth(self, a, b));
        }
    }
    return most;
}
