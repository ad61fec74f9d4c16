// The tank: bodies settle in the scene itself, and are then held against published results.

#include "rig.h"

#include "scenes/tank/tank.h"

static stage open_with(int shape, double density, int crates)
{
    stage s = rig_open(SCENE_tank);
    rig_set(&s, "crates", crates);
    rig_set(&s, "density", density);
    rig_set(&s, "shape", shape);
    return s;
}

// The fastest that anything moves or turns over a second.
static double jitter(stage *s)
{
    double fastest = 0.0;
    for (int step = 0; step < STEP_RATE; step++) {
        rig_run(s, STEP_TIME, 0.0, 0.0);
        for (int body = 0; body < s->actor_count; body++)
            for (int field = BODY_VX; field <= BODY_SPIN; field++)
                fastest = worse(fastest, fabs(rig_body(s, body, field)));
    }
    return fastest;
}

static void every_shape_floats_at_its_density(void)
{
    static const double densities[] = {0.1, 0.3, 0.5, 0.7, 0.95};
    double worst = 0.0;
    double fastest = 0.0;
    for (int n = 0; n < TANK_SHAPES * COUNT(densities); n++) {
        double density = densities[n / TANK_SHAPES];
        stage s = open_with(n % TANK_SHAPES, density, 0);
        rig_set(&s, "along", 1.0); // or the boat would still be gliding
        stage_act(&s, 0);
        rig_run(&s, 119.0, 0.0, 0.0);
        fastest = worse(fastest, jitter(&s));
        worst = worse(worst, fabs(rig_read(&s, "wet_fraction") / density - 1.0));
        stage_close(&s);
    }
    figure("after 2 min, wet fraction within %.1e of the density; speeds under %.1e", worst,
           fastest);
    CHECK_BELOW(worst, 2e-15);
    CHECK_BELOW(fastest, 1e-4);
}

static void at_the_ends_of_the_range_it_still_settles(void)
{
    static const double densities[] = {0.01, 1.05, 2.0};
    for (int n = 0; n < TANK_SHAPES * COUNT(densities); n++) {
        double density = densities[n / TANK_SHAPES];
        check_case("shape %d at %g", n % TANK_SHAPES, density);
        stage s = open_with(n % TANK_SHAPES, density, 0);
        stage_act(&s, 0);
        rig_run(&s, density < 1.0 ? 360.0 : 60.0, 0.0, 0.0);
        CHECK_BELOW(jitter(&s), 1e-3);
        if (density > 1.0) CHECK_NEAR(rig_box(&s, TANK_HULL).b, s.bounds.b, 0.005);
        if (density < 1.0) CHECK_RATIO(rig_read(&s, "wet_fraction"), density, 0.001);
        stage_close(&s);
    }
}

// Reid (1963); Feigel and Fuzailov (2021).
static double published_heel(double density)
{
    double q = fmin(density, 1.0 - density);
    if (q <= 0.5 - sqrt(3.0) / 6.0) return 0.0;
    if (q <= 0.25) return atan(sqrt(1.0 - 12.0 * (0.5 - q) * (0.5 - q)));
    return q <= 9.0 / 32.0 ? asin(16.0 * q / (9.0 - 16.0 * q)) / 2.0 : CP_PI / 4.0;
}

static void the_square_bar_heels_as_published(void)
{
    static const double densities[] = {0.1, 0.206, 0.217, 0.22, 0.245, 0.255, 0.27,  0.276, 0.287,
                                       0.5, 0.713, 0.724, 0.73, 0.76,  0.783, 0.794, 0.9};
    double worst = 0.0;
    for (int n = 0; n < COUNT(densities); n++) {
        check_case("density %g", densities[n]);
        stage s = open_with(TANK_BOX, densities[n], 0);
        stage_act(&s, 0);
        rig_run(&s, 119.0, 0.0, 0.0);
        CHECK_BELOW(jitter(&s), 1e-3);
        double heel = fabs(remainder(rig_read(&s, "heel"), CP_PI / 2.0));
        CHECK_NEAR(heel / DEGREE, published_heel(densities[n]) / DEGREE, 0.02);
        worst = worse(worst, fabs(heel - published_heel(densities[n])));
        stage_close(&s);
    }
    figure("square bar at 17 densities, after 2 min: within %.4f degrees", worst / DEGREE);
}

static void a_sunk_hull_draws_its_own_height(void)
{
    static const struct {
        int shape;
        double heel, height;
    } sunk[] = {{TANK_PLANK, 0.0, 0.3},   {TANK_PLANK, 90.0, 3.6}, {TANK_BOX, 45.0, 1.4142135624},
                {TANK_CIRCLE, 30.0, 1.0}, {TANK_BOAT, 180.0, 1.6}, {TANK_CATAMARAN, 0.0, 1.35}};
    for (int n = 0; n < 2 * COUNT(sunk); n++) {
        check_case("case %d", n);
        stage s = open_with(sunk[n / 2].shape, 2.0, 0);
        rig_set(&s, "splash", n % 2);
        rig_place(&s, TANK_HULL, (pose){{0.0, -2.5}, sunk[n / 2].heel * DEGREE}, cpvzero, 0.0);
        CHECK_NEAR(rig_read(&s, "draft"), sunk[n / 2].height, 1e-9);
        stage_close(&s);
    }
}

static void the_circle_has_its_draft(void)
{
    for (int i = 2; i <= 4; i++) {
        double angle = i; // that the wet arc spans
        stage s = open_with(TANK_CIRCLE, (angle - sin(angle)) / (2.0 * CP_PI), 0);
        stage_act(&s, 0);
        rig_run(&s, 60.0, 0.0, 0.0);
        CHECK_NEAR(0.5 - rig_body(&s, TANK_HULL, BODY_Y), (1.0 - cos(angle / 2.0)) / 2.0, 1e-6);
        if (i == 2) {
            rig_set(&s, "density", 0.25);
            rig_run(&s, 60.0, 0.0, 0.0);
            figure("circle's draft at density 0.25: %.5f m", rig_read(&s, "draft"));
            CHECK_PUBLISHED(rig_read(&s, "draft"), 0.29801, 0.00001);
        }
        stage_close(&s);
    }
}

// A ballasted circle is a pendulum: its righting arm is ballast x sin(heel).
static void ballast_gives_the_curve_and_moves_nothing(void)
{
    stage s = open_with(TANK_CIRCLE, 0.4, 0);
    double draft = rig_read(&s, "draft");
    rig_set(&s, "ballast", 0.3);
    CHECK_NEAR(rig_read(&s, "draft"), draft, 1e-12);
    cpVect points[MAX_PLOT_POINTS];
    int count = s.scene->plot(&s, 0, points);
    CHECK(count > 50);
    for (int i = 0; i < count; i++)
        CHECK_NEAR(points[i].y, 0.3 * sin(points[i].x * DEGREE), 1e-9);
    stage_close(&s);
}

static void the_tutorial_plank_never_rights_itself(void)
{
    for (int method = LW_METHOD_EXACT; method <= LW_METHOD_BOUNDS; method++) {
        stage s = open_with(TANK_PLANK, 0.4, 0);
        rig_set(&s, "method", method);
        stage_act(&s, 0);
        double dropped = rig_read(&s, "heel");
        rig_run(&s, 40.0, 0.0, 0.0);
        CHECK_NEAR(rig_read(&s, "heel"), method == LW_METHOD_EXACT ? 0.0 : dropped, 1e-6);
        CHECK_BELOW(jitter(&s), 1e-6);
        stage_close(&s);
    }
}

static void crates_rest_on_a_raft(void)
{
    stage s = open_with(TANK_CATAMARAN, 0.2, 3);
    double deck = cpBodyLocalToWorld(s.actors[TANK_HULL].body, cpv(0.0, 0.6)).y;
    rig_place(&s, 1, (pose){{0.3, deck + 0.3}, 0.0}, cpvzero, 0.0);
    rig_place(&s, 2, (pose){{0.35, deck + 0.9}, 0.0}, cpvzero, 0.0);
    rig_place(&s, 3, (pose){{-1.0, deck + 0.3}, 0.0}, cpvzero, 0.0);
    cpVect on_deck[2];
    for (int i = 0; i < 2; i++) {
        rig_run(&s, 60.0, 0.0, 0.0);
        on_deck[i] = cpBodyWorldToLocal(s.actors[TANK_HULL].body, pose_of(s.actors[2].body).at);
    }
    figure("the upper of two stacked crates: %.1f mm low, creeps %.1e m a minute",
           1e3 * (1.5 - on_deck[1].y), cpvdist(on_deck[0], on_deck[1]));
    CHECK_NEAR(on_deck[1].y, 0.6 + 0.9, 0.0004);
    CHECK_BELOW(cpvdist(on_deck[0], on_deck[1]), 1e-5);
    double hull_mass = rig_body(&s, TANK_HULL, BODY_MASS);
    double loaded = 0.2 * (1.0 + 3.0 * rig_body(&s, 1, BODY_MASS) / hull_mass);
    CHECK_RATIO(rig_read(&s, "wet_fraction"), loaded, 0.001);
    stage_close(&s);
}

static void the_motor_pushes_only_when_wet(void)
{
    stage s = open_with(TANK_BOAT, 0.4, 0);
    rig_place(&s, TANK_HULL, (pose){{-3.9, 2.5}, 0.0}, cpvzero, 0.0);
    rig_run(&s, 0.5, 1.0, 0.0);
    CHECK(rig_body(&s, TANK_HULL, BODY_VX) == 0.0);
    rig_run(&s, 20.0, 0.0, 0.0);

    rig_place(&s, TANK_HULL, (pose){{-3.9, rig_body(&s, TANK_HULL, BODY_Y)}, 0.0}, cpvzero, 0.0);
    rig_run(&s, 0.05, 1.0, 0.0);
    CHECK_RATIO(rig_body(&s, TANK_HULL, BODY_VX), 0.05 * rig_get(&s, "thrust"), 0.02);
    rig_run(&s, 1.45, 1.0, 0.0);
    CHECK_ABOVE(rig_body(&s, TANK_HULL, BODY_VX), 6.0);
    CHECK_BELOW(rig_read(&s, "wet_fraction"), 0.3); // it planes
    stage_close(&s);
}

static void a_light_float_rides_the_waves(void)
{
    stage s = open_with(TANK_CIRCLE, 0.1, 0);
    rig_set(&s, "waves", 1.0);
    rig_run(&s, 20.0, 0.0, 0.0);
    double low = INFINITY;
    double high = -INFINITY;
    for (int i = 0; i < 100; i++) {
        rig_run(&s, 0.05, 0.0, 0.0);
        low = fmin(low, rig_body(&s, TANK_HULL, BODY_Y));
        high = fmax(high, rig_body(&s, TANK_HULL, BODY_Y));
    }
    CHECK_RATIO(high - low, 1.0, 0.15);
    stage_close(&s);
}

static void lift_balances_weight_and_load(void)
{
    stage s = open_with(TANK_PLANK, 0.4, 3);
    const tank *self = s.self;
    for (int i = 0; i < 3; i++)
        rig_place(&s, TANK_FIRST_CRATE + i, (pose){{0.7 * i - 0.6, 0.5}, 0.0}, cpvzero, 0.0);
    rig_run(&s, 30.0, 0.0, 0.0);
    double weight = GRAVITY * rig_body(&s, TANK_HULL, BODY_MASS);
    CHECK_RATIO(-self->load.y, 3.0 * 160.0 * GRAVITY, 0.005);
    CHECK_RATIO(self->floaters[TANK_HULL].lift.y, weight - self->load.y, 0.005);
    stage_close(&s);
}

int main(void)
{
    RUN(every_shape_floats_at_its_density);
    RUN(at_the_ends_of_the_range_it_still_settles);
    RUN(the_square_bar_heels_as_published);
    RUN(the_circle_has_its_draft);
    RUN(a_sunk_hull_draws_its_own_height);
    RUN(ballast_gives_the_curve_and_moves_nothing);
    RUN(the_tutorial_plank_never_rights_itself);
    RUN(crates_rest_on_a_raft);
    RUN(the_motor_pushes_only_when_wet);
    RUN(a_light_float_rides_the_waves);
    RUN(lift_balances_weight_and_load);
    return check_end();
}
