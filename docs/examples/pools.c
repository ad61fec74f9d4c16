// Two pools in pixels, with y down: a lake with a floating bridge, and a spring above a dry cave.
#include <leeway/leeway.h>
#include <stdio.h>

#define SCALE 50.0 // pixels to a metre

enum { PLANKS = 6, BARREL = PLANKS, BAT, BODIES };

static void add_pool(lw_pool *pool, lw_waters *waters, double left, double right, double level)
{
    lw_pool_def def = lw_default_pool_def();
    def.left = left;
    def.right = right;
    def.level = level;
    def.bottom = level + 150.0;
    if (lw_pool_init(pool, waters, &def) != LW_OK) printf("Bad %s\n", pool->bad_field);
}

// A box of wood, at 400 kg/m^3.
static cpShape *add_box(lw_floater *floater, cpSpace *space, cpVect at, double width, double height)
{
    double mass = 400.0 * width * height / (SCALE * SCALE);
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(mass, cpMomentForBox(mass, width, height)));
    cpBodySetPosition(body, at);
    cpShape *shape = cpSpaceAddShape(space, cpBoxShapeNew(body, width, height, 0.0));
    lw_floater_def def = lw_default_floater_def();
    lw_floater_init(floater, body, &def);
    return shape;
}

int main(void)
{
    cpSpace *space = cpSpaceNew();
    cpSpaceSetGravity(space, cpv(0.0, 9.81 * SCALE));
    lw_waters waters;
    lw_pool lake;
    lw_pool spring;
    if (lw_waters_init(&waters, space, SCALE) != LW_OK) return 1;
    add_pool(&lake, &waters, 0.0, 800.0, 400.0);
    add_pool(&spring, &waters, 900.0, 1200.0, 100.0);

    // The bridge's planks are hinged end to end, and the first to the bank.
    lw_floater floaters[BODIES];
    cpShape *shapes[BODIES];
    cpConstraint *hinges[PLANKS];
    for (int i = 0; i < PLANKS; i++) {
        shapes[i] = add_box(&floaters[i], space, cpv(30.0 + 60.0 * i, 398.0), 56.0, 20.0);
        cpBody *before = i > 0 ? floaters[i - 1].body : cpSpaceGetStaticBody(space);
        hinges[i] = cpPivotJointNew(before, floaters[i].body, cpv(60.0 * i, 398.0));
        cpSpaceAddConstraint(space, hinges[i]);
    }
    shapes[BARREL] = add_box(&floaters[BARREL], space, cpv(520.0, 280.0), 70.0, 40.0);
    shapes[BAT] = add_box(&floaters[BAT], space, cpv(1000.0, 450.0), 20.0, 20.0); // in the cave

    double rocking = 0.0;
    for (int step = 0; step < 600; step++) {
        lw_waters_step(&waters, 1.0 / 60.0); // the surfaces first,
        for (int i = 0; i < BODIES; i++) {
            lw_floater_step_in(&floaters[i], &waters, 1.0 / 60.0); // then what is in them,
            const lw_splash *splash = &floaters[i].splash;
            if (splash->entered && splash->velocity.y > 3.0 * SCALE) // time for spray and sound
                printf("A splash at (%.0f, %.0f). ", splash->point.x, splash->point.y);
        }
        cpSpaceStep(space, 1.0 / 60.0); // and then your own step
        // To draw the water, call lw_pool_height(&lake, x) along it.
        rocking = cpfmax(rocking, cpfabs(cpBodyGetPosition(floaters[PLANKS - 1].body).y - 398.0));
    }
    printf("The bridge %s, and the cave is %s.\n", rocking > 1.0 ? "rocked" : "lay still",
           lw_waters_find(&waters, cpv(1000.0, 450.0)) || floaters[BAT].pool ? "wet" : "dry");

    lw_waters_free(&waters);
    cpSpaceFree(space);
    for (int i = 0; i < BODIES; i++) {
        if (i < PLANKS) cpConstraintFree(hinges[i]);
        cpShapeFree(shapes[i]);
        cpBodyFree(floaters[i].body);
    }
}
