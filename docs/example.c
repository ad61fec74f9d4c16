#include <leeway/leeway.h>
#include <stdio.h>

int main(void)
{
    cpSpace *space = cpSpaceNew();
    cpBody *boat = cpSpaceAddBody(space, cpBodyNew(100.0, 120.0)); // its bow is along +x

    lw_hull_def def = lw_default_hull_def();
    def.lateral.linear = 400.0; // K, N s/m
    def.offset = 0.3;           // m aft of the centre of gravity
    def.spin_damping = 0.8;     // 1/s
    lw_hull hull;
    if (lw_hull_init(&hull, boat, &def) != LW_OK) return 1;

    cpBodySetVelocity(boat, cpv(2.0, 2.0)); // a slanted push
    for (int i = 0; i < 60; i++)
        lw_step_hulls(space, &hull, 1, 1.0 / 60.0); // in place of cpSpaceStep

    printf("It has turned %.2f rad, and slides at %.2f m/s.\n", cpBodyGetAngle(boat),
           cpvlength(lw_hull_lateral_velocity(&hull)));
    cpSpaceFree(space);
    cpBodyFree(boat);
}
