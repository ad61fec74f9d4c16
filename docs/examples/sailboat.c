// A dinghy beats to a mark that lies 200 m dead upwind.
#include <leeway/leeway.h>
#include <stdio.h>

int main(void)
{
    cpSpace *space = cpSpaceNew();
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(150.0, 150.0));

    lw_boat_def def = lw_default_boat_def();
    def.forward.quadratic = 10.0; // N s^2/m^2
    def.spin_damping = 0.1;       // 1/s
    def.sail.foil.area = 7.0;     // m^2
    def.board.foil.area = 0.3;
    def.rudder.foil.area = 0.12;
    lw_boat boat;
    lw_helmsman helmsman;
    if (lw_boat_init(&boat, body, &def) != LW_OK) return 1;
    if (lw_helmsman_init(&helmsman, &boat) != LW_OK) return 1;

    boat.wind = cpv(0.0, -5.0); // it blows towards -y. The sail trims itself
    for (int i = 0; i < 60 * 180 && !helmsman.arrived; i++) {
        lw_helmsman_go_to(&helmsman, cpv(0.0, 200.0)); // or set boat.helm from your keys
        lw_boat_step(&boat, 1.0 / 60.0);
        cpSpaceStep(space, 1.0 / 60.0);
    }

    lw_polar polar;
    lw_boat_polar(&boat, 5.0, &polar);
    printf("It has %s. On a dead run it would do %.1f m/s.\n",
           helmsman.arrived ? "arrived" : "not arrived", polar.points[LW_POLAR_POINTS - 1].speed);
    cpSpaceFree(space);
    cpBodyFree(body);
}
