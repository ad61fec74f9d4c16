// A game in pixels, with y down and a frame time that varies: a crate falls into water and floats.
#include <leeway/leeway.h>
#include <stdio.h>

#define PIXELS_PER_METRE 50.0

int main(void)
{
    cpSpace *space = cpSpaceNew();
    cpSpaceSetGravity(space, cpv(0.0, 9.81 * PIXELS_PER_METRE)); // down is where gravity points

    lw_water water = lw_default_water(); // 1000 kg/m^3
    water.units_per_metre = PIXELS_PER_METRE;
    water.level = 400.0; // px from the top

    // 2 m by 1 m and 0.5 m thick: one cubic metre, of 300 kg.
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(300.0, cpMomentForBox(300.0, 100.0, 50.0)));
    cpShape *shape = cpSpaceAddShape(space, cpBoxShapeNew(body, 100.0, 50.0, 0.0));
    cpBodySetPosition(body, cpv(320.0, 250.0));
    lw_floater_def def = lw_default_floater_def();
    def.thickness = 0.5; // m
    lw_floater crate;
    if (lw_floater_init(&crate, body, &def) != LW_OK) return 1;

    for (int frame = 0; frame < 1200; frame++) {
        double dt = frame % 50 == 0 ? 0.1 : frame % 3 == 0 ? 1.0 / 30.0 : 1.0 / 60.0; // your clock
        lw_floater_step(&crate, &water, dt);
        cpSpaceStep(space, dt);
    }

    printf("It floats %.1f px deep.\n", crate.wet.draft);
    cpSpaceFree(space);
    cpShapeFree(shape);
    cpBodyFree(body);
}
