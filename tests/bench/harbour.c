// The harbour's first boat by the thousand, under power and helm, for scripts/bench to time. The
// space is Chipmunk's as it comes, with its own tree and iterations.

#include "leeway/leeway.h"

#include <chipmunk/chipmunk_structs.h>
#include <emscripten.h>

#define EXPORT EMSCRIPTEN_KEEPALIVE

#define DT (1.0 / 120.0)
#define SPACING 17.0 // m between boats at the start, at which about as many touch as in the fleet

static const lw_handling handling = {.length = 12.0,
                                     .mass = 20000.0,
                                     .top_speed = 5.0,
                                     .turning = 3.0,
                                     .drift = 15.0 * CP_PI / 180.0,
                                     .coast = 3.0};
static const cpVect hull[] = {{6.0, 0.0}, {0.9, 2.1}, {-6.0, 1.5}, {-6.0, -1.5}, {0.9, -2.1}};

static cpSpace *space;
static lw_boat *boats;
static int count;

EXPORT void open_harbour(int boat_count)
{
    count = boat_count;
    boats = calloc((size_t)count, sizeof *boats);
    space = cpSpaceNew();
    lw_design design = lw_design_boat(handling);
    int columns = (int)ceil(sqrt(count));
    for (int i = 0; i < count; i++) {
        cpBody *body = cpSpaceAddBody(space, cpBodyNew(handling.mass, design.moment));
        int row = i / columns;
        cpBodySetPosition(body, cpvmult(cpv(i % columns, row), SPACING));
        cpBodySetAngle(body, i * i);
        cpShapeSetFriction(cpSpaceAddShape(space, cpPolyShapeNewRaw(body, 5, hull, 0.0)), 0.3);
        lw_boat_init(&boats[i], body, &design.def);
        boats[i].current = cpv(0.3, 0.0);
    }
}

// Each boat weaves from full helm to full helm, and changes its throttle, in its own time.
EXPORT void steer_harbour(void)
{
    double time = space->stamp * DT;
    for (int i = 0; i < count; i++) {
        boats[i].helm = sin(0.4 * time + i);
        boats[i].throttle = 0.7 + 0.3 * sin(0.3 * time + 2.0 * i);
    }
}

// Returns how many steps were refused.
EXPORT int step_harbour_water(void)
{
    int refused = 0;
    for (int i = 0; i < count; i++)
        refused += lw_boat_step(&boats[i], DT) != LW_OK;
    return refused;
}

EXPORT void step_harbour_space(void)
{
    cpSpaceStep(space, DT);
}

EXPORT double harbour_speed(void)
{
    double speeds = 0.0;
    for (int i = 0; i < count; i++)
        speeds += cpvlength(cpBodyGetVelocity(boats[i].body));
    return speeds / count;
}

EXPORT int harbour_contacts(void)
{
    return space->arbiters->num;
}
