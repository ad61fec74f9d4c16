// Work of the library alone, for scripts/bench to time.

#include "leeway/leeway.h"

#include <emscripten.h>

// Designs this many different boats. Returns something of each, so that none can be left out.
EMSCRIPTEN_KEEPALIVE double design_boats(int count)
{
    double sum = 0.0;
    for (int i = 0; i < count; i++) {
        double turning = 2.0 + 6.0 * i / count;
        sum += lw_design_boat((lw_handling){12.0, 9000.0, 6.0, turning, 0.6 / turning, 3.0}).k;
    }
    return sum;
}

// ---- Boxes of 1 m afloat, half a metre apart, in one long pool ----

#define BOXES 1000
#define DT (1.0 / 60.0)

static cpSpace *space;
static lw_waters waters;
static lw_pool pool;
static lw_floater floaters[BOXES];

EMSCRIPTEN_KEEPALIVE void open_boxes(bool living)
{
    space = cpSpaceNew();
    cpSpaceSetGravity(space, cpv(0.0, -9.81));
    lw_pool_def water = lw_default_pool_def();
    water.right = 1.5 * BOXES;
    water.bottom = -4.0;
    water.living = living;
    lw_waters_init(&waters, space, 1.0);
    lw_pool_init(&pool, &waters, &water);
    lw_floater_def def = lw_default_floater_def();
    for (int i = 0; i < BOXES; i++) {
        cpBody *body = cpSpaceAddBody(space, cpBodyNew(0.0, 0.0));
        cpShapeSetDensity(cpSpaceAddShape(space, cpBoxShapeNew(body, 1.0, 1.0, 0.0)), 200.0);
        cpBodySetPosition(body, cpv(0.75 + 1.5 * i, 0.3));
        lw_floater_init(&floaters[i], body, &def);
    }
}

// Dunks a few, so that each is dunked about every three seconds and none is ever at rest.
EMSCRIPTEN_KEEPALIVE void dunk_boxes(int step)
{
    for (int i = 0; i < 5; i++)
        cpBodySetVelocity(floaters[(5 * step + i) * 37 % BOXES].body, cpv(0.0, -1.0));
}

EMSCRIPTEN_KEEPALIVE void step_water(void)
{
    lw_waters_step(&waters, DT);
    for (int i = 0; i < BOXES; i++)
        lw_floater_step_in(&floaters[i], &waters, DT);
}

EMSCRIPTEN_KEEPALIVE void step_space(void)
{
    cpSpaceStep(space, DT);
}

EMSCRIPTEN_KEEPALIVE double mean_draft(void)
{
    double sum = 0.0;
    for (int i = 0; i < BOXES; i++)
        sum += floaters[i].wet.area; // a box is 1 m wide
    return sum / BOXES;
}

// ---- How costs grow. Each returns the mean ms of its work, or NaN if that failed ----

#define MOST 3000

EMSCRIPTEN_KEEPALIVE double step_fan(int triangles, int steps)
{
    cpSpace *world = cpSpaceNew();
    cpSpaceSetGravity(world, cpv(0.0, -9.81));
    cpBody *body = cpSpaceAddBody(world, cpBodyNew(3000.0, 1500.0));
    static cpShape *shapes[MOST];
    for (int i = 0; i < triangles; i++) {
        cpVect corners[] = {cpvzero, cpvforangle(2.0 * CP_PI * i / triangles),
                            cpvforangle(2.0 * CP_PI * (i + 1) / triangles)};
        shapes[i] = cpSpaceAddShape(world, cpPolyShapeNewRaw(body, 3, corners, 0.0));
    }
    lw_floater floater;
    lw_floater_def def = lw_default_floater_def();
    lw_water water = lw_default_water();
    lw_floater_init(&floater, body, &def);
    double ms = 0.0; // only the water is timed: Chipmunk's own step tests each pair of triangles
    for (int i = 0; i < steps; i++) {
        cpBodySetPosition(body, cpv(0.0, -5.0));
        cpBodySetVelocity(body, cpv(1.0, 2.0));
        double start = emscripten_get_now();
        if (lw_floater_step(&floater, &water, DT) != LW_OK) return NAN;
        ms += emscripten_get_now() - start;
        cpSpaceStep(world, DT);
    }
    cpSpaceFree(world);
    for (int i = 0; i < triangles; i++)
        cpShapeFree(shapes[i]);
    cpBodyFree(body);
    return ms / steps;
}

// The river has a rock's eddy every 10 m.
EMSCRIPTEN_KEEPALIVE double step_river(int count, int steps)
{
    static lw_eddy eddies[MOST];
    for (int i = 0; i < count; i++)
        eddies[i] = lw_eddy_behind(10.0 * i, i % 2 ? 0.5 : -0.5, 0.5);
    lw_vec3 points[] = {{0.0, 0.0, 0.0}, {10.0 * count, 0.0, 0.0}};
    lw_course_def bed = lw_default_course_def();
    bed.points = points;
    bed.count = 2;
    bed.eddies = eddies;
    bed.eddy_count = (size_t)count;
    lw_course course;
    lw_course_init(&course, &bed);
    cpSpace *world = cpSpaceNew();
    cpBody *body = cpSpaceAddBody(world, cpBodyNew(100.0, 120.0));
    lw_boat boat;
    lw_boat_def hull = lw_default_boat_def();
    lw_boat_init(&boat, body, &hull);
    lw_ride ride;
    lw_ride_def springs = lw_default_ride_def();
    lw_ride_init(&ride, body, &springs);
    lw_voyage voyage;
    lw_voyage_def def = lw_default_voyage_def();
    lw_voyage_init_boat(&voyage, &course, &boat, &ride, &def);
    double start = emscripten_get_now();
    for (int i = 0; i < steps; i++) {
        if (lw_voyage_step(&voyage, DT) != LW_OK) return NAN;
        cpSpaceStep(world, DT);
    }
    double ms = emscripten_get_now() - start;
    cpSpaceFree(world);
    cpBodyFree(body);
    lw_course_free(&course);
    return ms / steps;
}

// The first search is timed too, since that is when the pools are put in order.
EMSCRIPTEN_KEEPALIVE double make_pools(int count, int repeats)
{
    static lw_pool pools[MOST];
    cpSpace *world = cpSpaceNew();
    cpSpaceSetGravity(world, cpv(0.0, -9.81));
    lw_pool_def def = lw_default_pool_def();
    def.bottom = -1.0;
    double start = emscripten_get_now();
    for (int n = 0; n < repeats; n++) {
        lw_waters all;
        lw_waters_init(&all, world, 1.0);
        for (int i = 0; i < count; i++) {
            def.left = 2.0 * i;
            def.right = def.left + 1.0;
            lw_pool_init(&pools[i], &all, &def);
        }
        if (lw_waters_find(&all, cpv(0.5, -0.5)) != pools) return NAN;
        lw_waters_free(&all);
    }
    double ms = emscripten_get_now() - start;
    cpSpaceFree(world);
    return ms / repeats;
}
