// Floaters that sleep, are respawned, or lose their pool.

#include "rig.h"

#define DT (1.0 / 60.0)

typedef struct tank {
    lone_body lone;
    cpShape *floor;
    lw_waters waters;
    lw_pool pool;
    lw_floater box;
} tank;

// A 1 x 0.4 m box, in water 5 m deep.
static void open_tank(tank *t, double density, double y)
{
    double mass = density * 0.4;
    t->lone = lone_open(mass, cpMomentForBox(mass, 1.0, 0.4));
    cpSpace *space = t->lone.space;
    cpSpaceSetGravity(space, cpv(0.0, -9.81));
    cpSpaceSetSleepTimeThreshold(space, 0.5);
    cpSpaceSetCollisionSlop(space, 0.001);
    cpSpaceAddShape(space, cpBoxShapeNew(t->lone.body, 1.0, 0.4, 0.0));
    cpBodySetPosition(t->lone.body, cpv(0.0, y));
    t->floor = cpBoxShapeNew2(cpSpaceGetStaticBody(space), cpBBNew(-9.0, -6.0, 9.0, -5.0), 0.0);
    cpSpaceAddShape(space, t->floor);
    lw_pool_def pool = lw_default_pool_def();
    pool.left = -9.0, pool.right = 9.0, pool.bottom = -5.5, pool.living = false;
    lw_floater_def def = lw_default_floater_def();
    CHECK(lw_waters_init(&t->waters, space, 1.0) == LW_OK);
    CHECK(lw_pool_init(&t->pool, &t->waters, &pool) == LW_OK);
    CHECK(lw_floater_init(&t->box, t->lone.body, &def) == LW_OK);
}

static void run(tank *t, int steps)
{
    for (int i = 0; i < steps; i++) {
        CHECK(lw_floater_step_in(&t->box, &t->waters, DT) == LW_OK);
        cpSpaceStep(t->lone.space, DT);
    }
}

static void close_tank(tank *t)
{
    lw_waters_free(&t->waters);
    lone_close(&t->lone);
    cpShapeFree(t->floor);
}

static void a_body_sleeps_only_where_it_belongs(void)
{
    const double cases[][3] = {{1020.0, 1.0, -4.8},
                               {1005.0, 1.0, -4.8},
                               {980.0, -3.0, -0.192},
                               {995.0, -3.0, -0.198},
                               {500.0, 1.0, 0.0}};
    for (int i = 0; i < COUNT(cases); i++) {
        check_case("density %g", cases[i][0]);
        tank t;
        open_tank(&t, cases[i][0], cases[i][1]);
        run(&t, 60 * 150);
        CHECK_NEAR(cpBodyGetPosition(t.lone.body).y, cases[i][2], 0.002);
        CHECK(cpBodyIsSleeping(t.lone.body));
        close_tank(&t);
    }
}

static void a_freed_pool_is_not_reported(void)
{
    for (int asleep = 0; asleep < 2; asleep++) {
        tank t;
        open_tank(&t, 500.0, 0.5);
        run(&t, asleep ? 1800 : 20);
        CHECK(t.box.pool == &t.pool && cpBodyIsSleeping(t.lone.body) == asleep);
        lw_pool_free(&t.pool);
        run(&t, 1);
        CHECK(t.box.splash.left && !t.box.splash.pool && !t.box.pool);
        close_tank(&t);
    }
}

static void a_respawn_is_at_rest_and_makes_no_splash(void)
{
    tank t;
    open_tank(&t, 500.0, 0.5);
    run(&t, 30);
    lw_floater_step_in(&t.box, &t.waters, DT);
    cpBodySetPosition(t.lone.body, cpv(3.0, 4.0));
    lw_floater_reset(&t.box);
    run(&t, 1);
    CHECK(!t.box.splash.left);
    CHECK_NEAR(cpBodyGetVelocity(t.lone.body).y, -9.81 * DT, 1e-12);
    close_tank(&t);
}

int main(void)
{
    RUN(a_body_sleeps_only_where_it_belongs);
    RUN(a_freed_pool_is_not_reported);
    RUN(a_respawn_is_at_rest_and_makes_no_splash);
    return check_end();
}
