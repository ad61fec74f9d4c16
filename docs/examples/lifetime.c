// Spawning and destroying: a boat is launched every second, and sinks when it hits a rock.
#include <leeway/leeway.h>
#include <stdio.h>

enum { SLOTS = 8, SHIP = 1, ROCK = 2 };

typedef struct ship {
    lw_boat boat; // a slot is empty while this has no body
    cpShape *shape;
} ship;

static void launch(cpSpace *space, ship *ship)
{
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(100.0, 120.0));
    ship->shape = cpSpaceAddShape(space, cpBoxShapeNew(body, 4.0, 1.4, 0.0));
    cpShapeSetCollisionType(ship->shape, SHIP);
    cpShapeSetUserData(ship->shape, ship);
    cpBodySetVelocity(body, cpv(5.0, 0.0));

    lw_boat_def def = lw_default_boat_def();
    def.keels[0].linear = 400.0;
    def.forward.linear = 50.0;
    lw_result result = lw_boat_init(&ship->boat, body, &def);
    if (result != LW_OK) printf("%s: %s\n", ship->boat.bad_field, lw_result_text(result));
    ship->boat.current = cpv(5.0, 0.0);
}

// Chipmunk's own way to destroy a body. Leeway needs nothing but that you stop stepping its boat.
static void sink(cpSpace *space, void *key, void *sunk)
{
    ship *ship = key;
    cpSpaceRemoveShape(space, ship->shape);
    cpShapeFree(ship->shape);
    cpSpaceRemoveBody(space, ship->boat.body);
    cpBodyFree(ship->boat.body);
    *ship = (struct ship){0};
    ++*(int *)sunk;
}

static cpBool on_rock(cpArbiter *contact, cpSpace *space, void *sunk)
{
    CP_ARBITER_GET_SHAPES(contact, hull, rock);
    cpSpaceAddPostStepCallback(space, sink, cpShapeGetUserData(hull), sunk);
    return cpFalse;
}

int main(void)
{
    cpSpace *space = cpSpaceNew();
    cpShape *rock = cpCircleShapeNew(cpSpaceGetStaticBody(space), 1.0, cpv(20.0, 0.0));
    cpShapeSetCollisionType(cpSpaceAddShape(space, rock), ROCK);
    int sunk = 0;
    cpCollisionHandler *handler = cpSpaceAddCollisionHandler(space, SHIP, ROCK);
    handler->beginFunc = on_rock;
    handler->userData = &sunk;

    ship ships[SLOTS] = {0};
    for (int frame = 0; frame < 30 * 60; frame++) {
        if (frame % 60 == 0 && frame < 20 * 60) launch(space, &ships[frame / 60 % SLOTS]);
        for (int i = 0; i < SLOTS; i++)
            if (ships[i].boat.body) lw_boat_step(&ships[i].boat, 1.0 / 60.0);
        cpSpaceStep(space, 1.0 / 60.0);
    }

    printf("%d boats have sunk.\n", sunk);
    cpSpaceFree(space);
    cpShapeFree(rock);
}
