// The fleet on Chipmunk as it comes, for the benchmark: with our water, or bare.

#include "scenes/fleet/fleet.h"
#include "scenes/scenes.h"

#include <emscripten.h>

#define EXPORT EMSCRIPTEN_KEEPALIVE

static stage fleet_stage;

// The linker takes these in place of grid.c, so the space keeps Chipmunk's own tree.
cpSpatialIndexClass fleet_grid;

void fleet_use_grid(cpSpace *space, cpBB area)
{
    (void)space, (void)area;
}

EXPORT void stock_open(int count, double k, double offset, double current)
{
    settings given = {.params = {[FLEET_COUNT] = count,
                                 [FLEET_K] = k,
                                 [FLEET_OFFSET] = offset,
                                 [FLEET_CURRENT] = current}};
    stage_open(&fleet_stage, &fleet_scene, &given);
}

EXPORT void stock_step(int steps)
{
    stage_run(&fleet_stage, steps * STEP_TIME, &(input){0});
}

EXPORT void stock_step_bare(int steps)
{
    for (int i = 0; i < steps; i++)
        cpSpaceStep(fleet_stage.space, STEP_TIME);
}

EXPORT double stock_read(int readout)
{
    double readouts[MAX_ITEMS];
    fleet_scene.read(&fleet_stage, readouts);
    return readouts[readout];
}
