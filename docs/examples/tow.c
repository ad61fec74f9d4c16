// A helmsman tows a barge across a current, on a line that is one slide joint.
#include <leeway/leeway.h>
#include <stdio.h>

static lw_boat launch(cpSpace *space, lw_handling handling, cpVect at)
{
    lw_design design = lw_design_boat(handling);
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(handling.mass, design.moment));
    cpBodySetPosition(body, at);
    lw_boat boat;
    lw_boat_init(&boat, body, &design.def);
    boat.current = cpv(0.0, -0.5);
    return boat;
}

int main(void)
{
    cpSpace *space = cpSpaceNew();
    lw_boat tug = launch(space, (lw_handling){12.0, 9000.0, 6.0, 2.0, 0.3, 3.0}, cpvzero);
    // A barge is a boat whose throttle nobody opens.
    lw_boat barge = launch(space, (lw_handling){20.0, 30e3, 3.0, 4.0, 0.2, 4.0}, cpv(-30.0, 0.0));

    // The hook is near the tug's middle, so that it can still turn. The line can go slack.
    cpVect hook = cpv(-1.0, 0.0);
    cpVect bow = cpv(10.0, 0.0);
    cpConstraint *line = cpSlideJointNew(tug.body, barge.body, hook, bow, 0.0, 20.0);
    cpSpaceAddConstraint(space, line);

    lw_helmsman helmsman;
    if (lw_helmsman_init(&helmsman, &tug) != LW_OK) return 1;
    helmsman.stops = false; // a line cannot push, so the barge would run into a tug that stopped
    for (int i = 0; i < 36000 && !helmsman.arrived; i++) {
        lw_helmsman_go_to(&helmsman, cpv(300.0, 200.0));
        lw_boat_step(&tug, 1.0 / 60.0);
        lw_boat_step(&barge, 1.0 / 60.0);
        cpSpaceStep(space, 1.0 / 60.0);
    }

    printf("It has %s, with %.1f m of line out.\n", helmsman.arrived ? "arrived" : "not arrived",
           cpvdist(cpBodyLocalToWorld(tug.body, hook), cpBodyLocalToWorld(barge.body, bow)));
    cpSpaceFree(space);
    cpConstraintFree(line);
    cpBodyFree(tug.body);
    cpBodyFree(barge.body);
}
