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
