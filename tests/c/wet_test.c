// The wet area and its centroid, against an independent method: thin vertical slices, each found
// from the distance to the shape's core.

#include "rig.h"

#include "leeway/leeway.h"
#include "sim/random.h"

typedef struct blob {
    cpVect core[8]; // in the world
    int count;
    double radius;
} blob;

// A shape is the union of its core's polygon, a box along each edge and a disc at each corner, and
// it is convex: a slice runs from the lowest to the highest crossing of any of those.
static bool slice(const blob *b, double x, double *low, double *high)
{
    *low = INFINITY, *high = -INFINITY;
    for (int i = 0; i < b->count; i++) {
        cpVect p = b->core[i];
        cpVect q = b->core[(i + 1) % b->count];
        double squared = b->radius * b->radius - (x - p.x) * (x - p.x);
        if (squared > 0.0) {
            *low = fmin(*low, p.y - sqrt(squared));
            *high = fmax(*high, p.y + sqrt(squared));
        }
        for (int side = -1; side <= 1 && b->count > 1; side += 2) {
            cpVect from = cpvadd(p, cpvmult(cpvperp(cpvnormalize(cpvsub(q, p))), side * b->radius));
            double t = (x - from.x) / (q.x - p.x);
            if (!(t >= 0.0 && t <= 1.0)) continue;
            *low = fmin(*low, from.y + t * (q.y - p.y));
            *high = fmax(*high, from.y + t * (q.y - p.y));
        }
    }
    return *low < *high;
}

static lw_wet by_slices(const blob *b, const lw_water *water)
{
    enum { SLICES = 6000 };
    double left = INFINITY;
    double right = -INFINITY;
    for (int i = 0; i < b->count; i++) {
        left = fmin(left, b->core[i].x - b->radius);
        right = fmax(right, b->core[i].x + b->radius);
    }
    lw_wet wet = {0};
    for (int i = 0; i < SLICES; i++) {
        // They crowd towards the ends, where a round outline is steep.
        double angle = CP_PI * (i + 0.5) / SLICES;
        double x = (left + right) / 2.0 - (right - left) / 2.0 * cos(angle);
        double width = (right - left) / 2.0 * sin(angle) * CP_PI / SLICES;
        double low = 0.0;
        double high = 0.0;
        if (!slice(b, x, &low, &high)) continue;
        high = fmin(high, lw_water_height(water, x));
        double area = fmax(high - low, 0.0) * width;
        wet.area += area;
        wet.centroid = cpvadd(wet.centroid, cpvmult(cpv(x, (low + high) / 2.0), area));
    }
    return wet; // the centroid is still weighted by the area
}

static double swell(double x, double time, void *context)
{
    return *(const double *)context * sin(2.0 * x + time);
}

// NOLINTNEXTLINE(misc-no-recursion): draws again if the points fell on a line
static cpShape *random_shape(rng *random, cpBody *body, blob *b, bool on_grid)
{
    b->count = (int)random_between(random, 1.0, 8.0);
    b->radius = b->count < 3 || random_between(random, 0.0, 1.0) < 0.5 ? 0.25 : 0.0;
    if (!on_grid) b->radius *= random_between(random, 0.1, 3.0);
    for (int i = 0; i < b->count; i++) {
        b->core[i].x = random_between(random, -1.5, 1.5);
        b->core[i].y = random_between(random, -1.5, 1.5);
        if (on_grid) b->core[i] = cpv(round(2.0 * b->core[i].x) / 2, round(2.0 * b->core[i].y) / 2);
    }
    if (b->count == 1) return cpCircleShapeNew(body, b->radius, b->core[0]);
    if (b->count == 2) return cpSegmentShapeNew(body, b->core[0], b->core[1], b->radius);
    b->count = cpConvexHull(b->count, b->core, b->core, NULL, 0.0);
    if (b->count < 3) return random_shape(random, body, b, on_grid);
    return cpPolyShapeNewRaw(body, b->count, b->core, b->radius);
}

static void agrees_with_slices(void)
{
    rng random = {1};
    double worst_area = 0.0;
    double worst_moment = 0.0;
    int touching = 0;
    for (int n = 0; n < 900; n++) {
        // On the grid, corners and whole edges lie exactly on the surface and on strips' borders.
        bool on_grid = n % 3 == 0;
        lone_body lone = lone_open(1.0, 1.0);
        blob b = {0};
        cpSpaceAddShape(lone.space, random_shape(&random, lone.body, &b, on_grid));
        cpVect centre = on_grid ? cpv(0.5, 0.0) : cpvforangle(n);
        double angle = on_grid ? 0.0 : random_between(&random, -7.0, 7.0);
        cpVect at = on_grid ? centre : cpv(random_between(&random, -50.0, 50.0), sin(n));
        cpBodySetCenterOfGravity(lone.body, centre);
        for (int i = 0; i < b.count; i++)
            b.core[i] = cpvadd(at, cpvrotate(cpvforangle(angle), cpvsub(b.core[i], centre)));

        double amplitude = on_grid ? 0.0 : 0.4;
        lw_water water = lw_default_water();
        if (n % 2) water.surface = swell, water.context = &amplitude, water.time = n;
        if (n % 3 != 1) water.level = b.core[n % b.count].y + (n / 6 % 3 - 1) * b.radius;
        touching += on_grid;

        lw_wet wet = {0};
        CHECK(lw_measure_wet(lone.body, at, angle, &water, &wet) == LW_OK);
        lw_wet expected = by_slices(&b, &water);
        cpVect moment = cpvsub(expected.centroid, cpvmult(wet.centroid, expected.area));
        worst_area = worse(worst_area, fabs(wet.area - expected.area));
        worst_moment = worse(worst_moment, cpvlength(moment));
        lone_close(&lone);
    }
    figure("worst of 900 against slices, %d on the surface: area %.1e m^2, moment %.1e m^3",
           touching, worst_area, worst_moment);
    CHECK_BELOW(worst_area, 2.2e-7);
    CHECK_BELOW(worst_moment, 4e-7);
}

// For a wall-sided hull, GZ = sin t (GM + BM tan^2 t / 2).
static void the_textbook_righting_arm(void)
{
    lone_body lone = lone_open(1.0, 1.0);
    cpSpaceAddShape(lone.space, cpBoxShapeNew(lone.body, 12.0, 8.0, 0.0));
    lw_water water = lw_default_water();
    double bm = 12.0 * 12.0 / (12.0 * 4.0);
    double gm = 2.0 + bm - 4.0;
    for (int degrees = 0; degrees <= 30; degrees += 5) {
        double t = degrees * DEGREE;
        lw_wet wet = {0};
        lw_measure_wet(lone.body, cpvzero, t, &water, &wet);
        CHECK_NEAR(wet.fraction, 0.5, 1e-12);
        CHECK_NEAR(-wet.centroid.x, sin(t) * (gm + bm * tan(t) * tan(t) / 2.0), 1e-12);
        if (degrees == 25) figure("righting arm at 25 degrees: %.6f m", -wet.centroid.x);
    }
    lone_close(&lone);
}

static void what_cannot_float_gets_an_error_value(void)
{
    lone_body lone = lone_open(1.0, 1.0);
    lw_floater_def def = lw_default_floater_def();
    lw_water water = lw_default_water();
    lw_floater floater;
    CHECK(lw_floater_init(&floater, lone.body, &def) == LW_ERROR_SHAPE);
    CHECK(lw_floater_step(&floater, &water, 0.01) == LW_ERROR_BODY);

    cpSpaceAddShape(lone.space, cpCircleShapeNew(lone.body, 1.0, cpvzero));
    CHECK(lw_floater_init(&floater, lone.body, &def) == LW_OK);
    cpShape *line =
        cpSpaceAddShape(lone.space, cpSegmentShapeNew(lone.body, cpvzero, cpv(1, 0), 0));
    CHECK(lw_floater_step(&floater, &water, 0.01) == LW_ERROR_SHAPE);
    cpShapeSetSensor(line, cpTrue);
    CHECK(lw_floater_step(&floater, &water, 0.01) == LW_OK);

    double amplitude = NAN;
    water.surface = swell;
    water.context = &amplitude;
    CHECK(lw_floater_step(&floater, &water, 0.01) == LW_ERROR_WATER);
    amplitude = 1.0;
    water.spacing = 0.0;
    CHECK(lw_floater_step(&floater, &water, 0.01) == LW_ERROR_WATER);
    def.drag_coefficient = -1.0;
    CHECK(lw_floater_init(&floater, lone.body, &def) == LW_ERROR_DRAG);
    def.method = (lw_method)7;
    CHECK(lw_floater_init(&floater, lone.body, &def) == LW_ERROR_VALUE);
    lone_close(&lone);
}

int main(void)
{
    RUN(agrees_with_slices);
    RUN(the_textbook_righting_arm);
    RUN(what_cannot_float_gets_an_error_value);
    return check_end();
}
