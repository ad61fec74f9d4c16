// The one rule: the calls come once before each cpSpaceStep, and nothing else about their order, or
// about the game's forces and jumps, changes the result.

#include "rig.h"

#include "sim/random.h"

#include <string.h>

#define DT (1.0 / 60.0)

static const lw_handling tug = {12.0, 9000.0, 6.0, 2.0, 0.3, 3.0};

static lw_boat slider(cpBody *body, double k)
{
    lw_boat_def def = lw_default_boat_def();
    def.keels[0] = (lw_keel){.linear = k};
    def.added_mass.lateral = 50.0;
    lw_boat boat;
    CHECK(lw_boat_init(&boat, body, &def) == LW_OK);
    return boat;
}

static void run(lw_boat *boat, int steps)
{
    for (int i = 0; i < steps; i++) {
        CHECK(lw_boat_step(boat, DT) == LW_OK);
        cpSpaceStep(cpBodyGetSpace(boat->body), DT);
    }
}

static void own_move(cpBody *body, cpFloat dt)
{
    cpBodyUpdatePosition(body, dt);
}

static void a_force_after_the_call_gives_its_true_speed(void)
{
    for (int n = 0; n < 8; n++) {
        bool set = n & 1;
        double k = n & 2 ? 40000.0 : 400.0;
        check_case("%s, k %g, %s position function", set ? "set" : "added", k,
                   n & 4 ? "own" : "usual");
        lone_body lone = lone_open(100.0, 120.0);
        if (n & 4) cpBodySetPositionUpdateFunc(lone.body, own_move);
        lw_boat boat = slider(lone.body, k);
        double before = 0.0;
        for (int i = 0; i < 600; i++) {
            before = cpBodyGetPosition(lone.body).y;
            lw_boat_step(&boat, DT);
            if (set)
                cpBodySetForce(lone.body, cpv(0.0, 400.0));
            else
                cpBodyApplyForceAtLocalPoint(lone.body, cpv(0.0, 400.0), cpvzero);
            cpSpaceStep(lone.space, DT);
        }
        CHECK_RATIO(cpBodyGetVelocity(lone.body).y, 400.0 / k, 1e-9);
        CHECK_RATIO((cpBodyGetPosition(lone.body).y - before) / DT, 400.0 / k, 1e-9);
        lone_close(&lone);
    }
}

static void the_call_leaves_what_the_game_reads_alone(void)
{
    lone_body lone = lone_open(100.0, 120.0);
    lw_boat boat = slider(lone.body, 4000.0);
    cpBodySetVelocity(lone.body, cpv(1.0, 2.0));
    cpBodySetForce(lone.body, cpv(3.0, 4.0));
    lw_boat_step(&boat, DT);
    CHECK(cpveql(cpBodyGetPosition(lone.body), cpvzero));
    CHECK(cpveql(cpBodyGetVelocity(lone.body), cpv(1.0, 2.0)));
    CHECK(cpveql(cpBodyGetForce(lone.body), cpv(3.0, 4.0)));
    lone_close(&lone);
}

// ---- A whole game, in any order ----

enum { HELMSMAN, TUG, WIND, SKIFF, THRUST, WATERS, CRATE, PUSH, RAFT, RAFT_KEEL, DEEDS };

typedef struct game {
    lone_body tug, skiff, crate; // in one space each, but for the raft, which shares the crate's
    cpBody *raft_body;
    cpShape *raft_shape;
    lw_boat tug_boat, skiff_boat, raft_keel;
    lw_helmsman helmsman;
    lw_waters waters;
    lw_pool pool;
    lw_floater crate_floater, raft;
} game;

static void open_game(game *g)
{
    lw_design design = lw_design_boat(tug);
    g->tug = lone_open(tug.mass, design.moment);
    CHECK(lw_boat_init(&g->tug_boat, g->tug.body, &design.def) == LW_OK);
    CHECK(lw_helmsman_init(&g->helmsman, &g->tug_boat) == LW_OK);

    g->skiff = lone_open(100.0, 120.0);
    g->skiff_boat = slider(g->skiff.body, 2000.0);
    g->skiff_boat.def.forward.linear = 80.0;
    g->skiff_boat.def.spin_damping = 1.0;
    g->skiff_boat.def.added_mass = (lw_added_mass){40.0, 50.0, 60.0};

    g->crate = lone_open(500.0, 100.0);
    cpSpace *space = g->crate.space;
    cpSpaceSetGravity(space, cpv(0.0, -9.81));
    cpSpaceAddShape(space, cpBoxShapeNew(g->crate.body, 2.0, 0.5, 0.0));
    g->raft_body = cpSpaceAddBody(space, cpBodyNew(800.0, 1000.0));
    cpBodySetPosition(g->raft_body, cpv(-100.0, 0.0));
    g->raft_shape = cpSpaceAddShape(space, cpBoxShapeNew(g->raft_body, 4.0, 0.5, 0.0));
    lw_pool_def pool = lw_default_pool_def();
    pool.left = -128.0, pool.right = 128.0, pool.bottom = -5.0, pool.spacing = 1.0,
    pool.splash = 0.0;
    CHECK(lw_waters_init(&g->waters, space, 1.0) == LW_OK);
    CHECK(lw_pool_init(&g->pool, &g->waters, &pool) == LW_OK);
    lw_floater_def def = lw_default_floater_def();
    CHECK(lw_floater_init(&g->crate_floater, g->crate.body, &def) == LW_OK);
    CHECK(lw_floater_init(&g->raft, g->raft_body, &def) == LW_OK);
    lw_boat_def motor = lw_default_boat_def();
    motor.motor.thrust = 500.0;
    CHECK(lw_boat_init(&g->raft_keel, g->raft_body, &motor) == LW_OK);
    g->raft_keel.throttle = 1.0;
}

static lw_result act(game *g, int deed)
{
    switch (deed) {
    case HELMSMAN:
        return lw_helmsman_hold(&g->helmsman, 0.5);
    case TUG:
        return lw_boat_step(&g->tug_boat, DT);
    case WIND:
        cpBodySetForce(g->tug.body, cpv(-4000.0, 3000.0));
        return LW_OK;
    case SKIFF:
        return lw_boat_step(&g->skiff_boat, DT);
    case THRUST:
        cpBodyApplyForceAtLocalPoint(g->skiff.body, cpv(200.0, 0.0), cpv(0.0, 0.4));
        return LW_OK;
    case WATERS:
        return lw_waters_step(&g->waters, DT);
    case CRATE:
        return lw_floater_step_in(&g->crate_floater, &g->waters, DT);
    case PUSH:
        cpBodySetForce(g->crate.body, cpv(600.0, 0.0));
        return LW_OK;
    case RAFT:
        return lw_floater_step_in(&g->raft, &g->waters, DT);
    default:
        return lw_boat_step(&g->raft_keel, DT);
    }
}

enum { SPEEDS = 6 };

// With `random`, the order is shuffled: once, or anew for each step.
static void play(rng *random, bool each_step, double speeds[SPEEDS])
{
    int order[DEEDS] = {WIND, THRUST, PUSH, HELMSMAN, TUG, SKIFF, WATERS, CRATE, RAFT, RAFT_KEEL};
    game g;
    open_game(&g);
    for (int step = 0; step < 3000; step++) {
        for (int i = DEEDS - 1; random && (each_step || step == 0) && i > 0; i--) {
            int j = (int)random_between(random, 0.0, i + 1);
            int kept = order[i];
            order[i] = order[j];
            order[j] = kept;
        }
        for (int i = 0; i < DEEDS; i++)
            CHECK(act(&g, order[i]) == LW_OK);
        cpSpaceStep(g.tug.space, DT);
        cpSpaceStep(g.skiff.space, DT);
        cpSpaceStep(g.crate.space, DT);
    }
    speeds[0] = cpvlength(cpBodyGetVelocity(g.tug.body));
    speeds[1] = cpvlength(cpBodyGetVelocity(g.skiff.body));
    speeds[2] = cpBodyGetAngularVelocity(g.skiff.body);
    speeds[3] = cpBodyGetVelocity(g.crate.body).x;
    speeds[4] = cpBodyGetVelocity(g.raft_body).x;
    speeds[5] = g.waters.time;
    lw_waters_free(&g.waters);
    lone_close(&g.tug);
    lone_close(&g.skiff);
    lone_close(&g.crate);
    cpShapeFree(g.raft_shape);
    cpBodyFree(g.raft_body);
}

static void a_shuffled_game_has_the_same_steady_speeds(void)
{
    double wanted[SPEEDS];
    play(NULL, false, wanted);
    rng random = {24};
    double worst = 0.0;
    for (int n = 0; n < 16; n++) {
        double speeds[SPEEDS];
        play(&random, n & 1, speeds);
        for (int i = 0; i < SPEEDS; i++) {
            check_case("game %d, speed %d", n, i);
            CHECK_RATIO(speeds[i], wanted[i], 0.01);
            worst = worse(worst, fabs(speeds[i] / wanted[i] - 1.0));
        }
    }
    figure("steady speeds of shuffled games: within %.2f%%", 100.0 * worst);
}

// ---- The rule that remains ----

static void breaking_the_rule_gives_an_error_that_names_it(void)
{
    for (int twice = 0; twice < 2; twice++) {
        lone_body lone = lone_open(100.0, 120.0);
        lw_boat boat = slider(lone.body, 400.0);
        lw_result result = LW_OK;
        for (int i = 0; i < 3; i++) {
            CHECK(result == LW_OK);
            result = lw_boat_step(&boat, DT);
            for (int n = 0; n <= twice; n++)
                cpSpaceStep(lone.space, DT / 2.0);
        }
        CHECK(result == LW_ERROR_ORDER);
        CHECK(strcmp(boat.bad_field, twice ? "cpSpaceStep" : "dt") == 0);
        lw_boat_step(&boat, DT);
        cpSpaceStep(lone.space, DT);
        run(&boat, 2); // it is mended at once
        for (int i = 0; i < 100; i++)
            cpSpaceStep(lone.space, DT);
        run(&boat, 2); // and a boat may be left alone for a while
        lone_close(&lone);
    }
}

static void a_dt_of_0_or_in_milliseconds_is_named(void)
{
    lone_body lone = lone_open(100.0, 120.0);
    lw_boat boat = slider(lone.body, 400.0);
    lw_waters waters;
    lw_waters_init(&waters, lone.space, 1.0);
    for (int i = 0; i < 4; i++) {
        lw_result wanted = i < 2 ? LW_OK : LW_ERROR_ORDER;
        CHECK(lw_boat_step(&boat, 0.0) == wanted);
        CHECK(lw_waters_step(&waters, 1000.0 * DT) == wanted);
        cpSpaceStep(lone.space, DT);
    }
    CHECK(strcmp(boat.bad_field, "dt") == 0);
    run(&boat, 2);
    lw_waters_free(&waters);
    lone_close(&lone);
}

// ---- Jumps ----

static void a_respawn_out_of_a_turn_goes_straight_ahead(void)
{
    enum { FORGOTTEN, MOVED, RESET };
    for (int how = FORGOTTEN; how <= RESET; how++) {
        check_case("way %d", how);
        lw_design design = lw_design_boat(tug);
        lone_body lone = lone_open(tug.mass, design.moment);
        lw_boat boat;
        lw_boat_init(&boat, lone.body, &design.def);
        boat.throttle = boat.helm = 1.0;
        run(&boat, 1200);
        cpBodySetPosition(lone.body, cpv(500.0, 500.0));
        cpBodySetAngle(lone.body, 0.0);
        if (how == RESET) {
            lw_boat_reset(&boat);
            run(&boat, 60);
            CHECK(cpveql(cpBodyGetPosition(lone.body), cpv(500.0, 500.0)));
        } else {
            cpBodySetVelocity(lone.body, cpvzero);
            cpBodySetAngularVelocity(lone.body, 0.0);
            boat.helm = 0.0;
            if (how == MOVED) lw_boat_moved(&boat);
        }
        boat.throttle = 1.0;
        run(&boat, 600);
        CHECK_NEAR(cpBodyGetAngle(lone.body), 0.0, 1e-12);
        lone_close(&lone);
    }
}

static void a_world_that_wraps_round_keeps_the_turn(void)
{
    double angles[2];
    for (int wraps = 0; wraps < 2; wraps++) {
        lw_design design = lw_design_boat(tug);
        lone_body lone = lone_open(tug.mass, design.moment);
        lw_boat boat;
        lw_boat_init(&boat, lone.body, &design.def);
        boat.throttle = boat.helm = 1.0;
        run(&boat, 600);
        if (wraps) cpBodySetPosition(lone.body, cpv(500.0, 500.0));
        run(&boat, 600);
        angles[wraps] = cpBodyGetAngle(lone.body);
        lone_close(&lone);
    }
    CHECK_NEAR(angles[1], angles[0], 1e-9);
}

static void a_car_that_is_put_elsewhere_feels_no_jolt(void)
{
    lone_body lone = lone_open(1100.0, 1800.0);
    lw_ride_def tilting = lw_default_ride_def();
    lw_chassis_def def = lw_default_chassis_def();
    lw_ride ride;
    lw_chassis chassis;
    lw_ride_init(&ride, lone.body, &tilting);
    lw_chassis_init(&chassis, &ride, &def);
    cpBodySetVelocity(lone.body, cpv(30.0, 0.0));
    for (int i = 0; i < 20; i++) {
        if (i == 10)
            cpBodySetPosition(lone.body, cpv(-50.0, 0.0)), cpBodySetVelocity(lone.body, cpvzero);
        CHECK(lw_chassis_step(&chassis, DT) == LW_OK);
        cpSpaceStep(lone.space, DT);
        CHECK(ride.pitch.value == 0.0);
    }
    lone_close(&lone);
}

// The course doubles back, so following it from the last place would not find the boat.
static void a_voyage_starts_afloat_and_finds_a_boat_that_was_put_elsewhere(void)
{
    const lw_vec3 points[] = {{0, 0, 20}, {60, 0, 18}, {90, 30, 14}, {60, 60, 10}, {0, 60, 8}};
    lw_course_def bed = lw_default_course_def();
    bed.points = points;
    bed.count = COUNT(points);
    lw_course course;
    CHECK(lw_course_init(&course, &bed) == LW_OK);
    lone_body lone = lone_open(160.0, 190.0);
    lw_boat boat = slider(lone.body, 400.0);
    lw_ride_def tilting = lw_default_ride_def();
    lw_voyage_def def = lw_default_voyage_def();
    lw_ride ride;
    lw_voyage voyage;
    lw_ride_init(&ride, lone.body, &tilting);
    CHECK(lw_voyage_init_boat(&voyage, &course, &boat, &ride, &def) == LW_OK);
    for (int i = 0; i < 240; i++) {
        if (i == 120) cpBodySetPosition(lone.body, cpv(10.0, 60.0));
        CHECK(lw_voyage_step(&voyage, DT) == LW_OK);
        cpSpaceStep(lone.space, DT);
        CHECK_BETWEEN(voyage.depth, -0.01, 0.3); // it rests at 9.81 / 50 m
    }
    CHECK_NEAR(cpBodyGetPosition(lone.body).y, 60.0, 2.0);
    CHECK_ABOVE(voyage.place.centre.distance, course.length - 15.0);
    lw_course_free(&course);
    lone_close(&lone);
}

int main(void)
{
    RUN(a_force_after_the_call_gives_its_true_speed);
    RUN(the_call_leaves_what_the_game_reads_alone);
    RUN(a_shuffled_game_has_the_same_steady_speeds);
    RUN(breaking_the_rule_gives_an_error_that_names_it);
    RUN(a_dt_of_0_or_in_milliseconds_is_named);
    RUN(a_respawn_out_of_a_turn_goes_straight_ahead);
    RUN(a_world_that_wraps_round_keeps_the_turn);
    RUN(a_car_that_is_put_elsewhere_feels_no_jolt);
    RUN(a_voyage_starts_afloat_and_finds_a_boat_that_was_put_elsewhere);
    return check_end();
}
