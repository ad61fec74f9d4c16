// No engine: a tug that a helmsman takes to a point, and a crate that falls into a pool with waves.
#define LEEWAY_IMPLEMENTATION
#include "leeway_core.h"

#include <stdio.h>

#define DT (1.0 / 60.0)

static int cross_the_bay(void)
{
    lw_handling wanted = {.length = 12.0,
                          .mass = 9000.0,
                          .top_speed = 6.0,
                          .turning = 2.0,
                          .drift = 0.3,
                          .coast = 3.0};
    lw_design tug = lw_design_boat(wanted);
    lw_body body = lw_make_body(wanted.mass, tug.moment);
    lw_core_boat boat;
    lw_core_helmsman helmsman;
    if (lw_core_boat_init(&boat, &body, &tug.def) != LW_OK) return 1;
    if (lw_core_helmsman_init(&helmsman, &boat, &body) != LW_OK) return 1;

    lw_vec buoy = {-100.0, 80.0};
    for (int i = 0; i < 60 * 120 && !helmsman.arrived; i++) {
        lw_core_helmsman_go_to(&helmsman, &boat, &body, buoy);
        lw_core_boat_step(&boat, &body, DT);
        lw_body_move(&body, DT); // in place of an engine's step
    }
    printf("The tug has %s. ", helmsman.arrived ? "arrived" : "not arrived");
    return 0;
}

static int drop_a_crate(void)
{
    lw_body body = lw_make_body(200.0, 20.0); // 1 m by 0.5 m, at 400 kg/m^3
    body.position.y = 1.0;
    body.gravity.y = -9.81;
    const lw_vec corners[] = {{-0.5, -0.25}, {0.5, -0.25}, {0.5, 0.25}, {-0.5, 0.25}};
    const lw_shape box = {corners, 4, 0.0};
    lw_floater_def wood = lw_default_floater_def();
    lw_core_floater crate;
    if (lw_core_floater_init(&crate, &box, 1, &wood) != LW_OK) return 1;

    lw_pool_def basin = lw_default_pool_def();
    basin.left = -6.0;
    basin.right = 6.0;
    basin.bottom = -3.0;
    lw_core_waters waters;
    lw_core_pool pool;
    if (lw_core_waters_init(&waters, body.gravity, 1.0) != LW_OK) return 1;
    if (lw_core_pool_init(&pool, &waters, &basin) != LW_OK) return 1;

    bool waves = false;
    for (int i = 0; i < 60 * 60; i++) {
        lw_core_waters_step(&waters, DT);
        lw_core_floater_step_in(&crate, &body, &waters, DT);
        lw_body_move(&body, DT);
        waves = waves || lw_core_pool_height(&pool, 3.0) > 0.01;
    }
    printf("The crate made %s, and floats %.2f m deep.\n", waves ? "waves" : "none",
           crate.wet.draft);
    lw_core_waters_free(&waters);
    return 0;
}

int main(void)
{
    return cross_the_bay() || drop_a_crate();
}
