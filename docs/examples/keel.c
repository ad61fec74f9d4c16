// Thrust and a keel: a boat that is pushed sideways as it starts, and still goes where it points.
#include <leeway/leeway.h>
#include <stdio.h>

int main(void)
{
    cpSpace *space = cpSpaceNew();
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(100.0, 120.0)); // its bow is along +x

    lw_boat_def def = lw_default_boat_def();
    def.keels[0].linear = 400.0; // K, N s/m
    def.keels[0].offset = 0.3;   // m aft of the centre of gravity
    def.forward.linear = 50.0;   // N s/m
    def.spin_damping = 0.8;      // 1/s
    lw_boat boat;
    if (lw_boat_init(&boat, body, &def) != LW_OK) return 1;

    cpBodySetVelocity(body, cpv(0.0, 2.0));
    for (int i = 0; i < 1200; i++) {
        cpBodyApplyForceAtLocalPoint(body, cpv(200.0, 0.0), cpvzero); // your own forces first,
        lw_boat_step(&boat, 1.0 / 60.0);                              // then the water,
        cpSpaceStep(space, 1.0 / 60.0);                               // then your own step
    }

    printf("It goes at %.1f m/s, and slides at %.1f m/s.\n", cpvlength(cpBodyGetVelocity(body)),
           cpvlength(lw_boat_lateral_velocity(&boat)));
    cpSpaceFree(space);
    cpBodyFree(body);
}
