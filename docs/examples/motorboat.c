// A 12 m tug of 9 tonnes that does 6 m/s, turns in 2 lengths at 0.3 rad of drift, and coasts 3.
#include <leeway/leeway.h>
#include <stdio.h>

int main(void)
{
    lw_design tug = lw_design_boat((lw_handling){12.0, 9000.0, 6.0, 2.0, 0.3, 3.0});
    cpSpace *space = cpSpaceNew();
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(9000.0, tug.moment)); // its bow is along +x
    lw_boat boat;
    if (lw_boat_init(&boat, body, &tug.def) != LW_OK) return 1;

    boat.throttle = 1.0; // from your keys: each is -1 to 1
    boat.helm = 1.0;
    for (int i = 0; i < 3600; i++) {
        lw_boat_step(&boat, 1.0 / 60.0); // the water,
        cpSpaceStep(space, 1.0 / 60.0);  // and then your own step
    }

    double radius = cpvlength(cpBodyGetVelocity(body)) / -cpBodyGetAngularVelocity(body);
    printf("Its circle is %.1f m across.\n", 2.0 * radius);
    cpSpaceFree(space);
    cpBodyFree(body);
}
