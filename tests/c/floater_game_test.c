// Floaters as a game treats them: other units, long frames, sleep, and bodies that come and go.

#include "basin.h"

#include "sim/random.h"

#include <chipmunk/chipmunk_unsafe.h>

typedef struct view {
    double scale, flip; // world units to a metre; -1 for y down
} view;

static cpVect seen(view v, double x, double y)
{
    return cpv(x * v.scale, y * v.scale * v.flip);
}

static double swell(double x, double time, void *context)
{
    const view *v = context;
    return seen(*v, 0.0, 0.2 * sin(1.3 * x / v->scale - 2.0 * time)).y;
}

// The corners go clockwise, as seen in metres.
static cpShape *triangle(cpBody *body, view v, const cpVect *corners, double radius)
{
    cpVect points[3];
    for (int i = 0; i < 3; i++)
        points[v.flip > 0.0 ? 2 - i : i] = seen(v, corners[i].x, corners[i].y);
    return cpPolyShapeNewRaw(body, 3, points, radius * v.scale);
}

static basin open_seen(view *v, int kind, bool waves)
{
    basin b = {lone_open(150.0, 40.0 * v->scale * v->scale), lw_default_water()};
    cpBody *body = b.lone.body;
    cpSpaceSetGravity(b.lone.space, seen(*v, 0.0, -GRAVITY));
    const cpVect wedge[] = {{-1.0, 0.2}, {0.8, 0.2}, {0.3, -0.4}};
    const cpVect cabin[] = {{-0.5, 0.2}, {0.0, 0.5}, {0.2, 0.2}};
    cpSpaceAddShape(b.lone.space, kind == 0
                                      ? cpCircleShapeNew(body, 0.4 * v->scale, seen(*v, 0.1, 0.05))
                                      : triangle(body, *v, wedge, kind == 1 ? 0.1 : 0.0));
    if (kind == 2) cpSpaceAddShape(b.lone.space, triangle(body, *v, cabin, 0.0));
    b.water.units_per_metre = v->scale;
    b.water.level = seen(*v, 0.0, -8.0).y;
    b.water.surface = waves ? swell : NULL;
    b.water.context = v;
    lw_floater_def def = lw_default_floater_def();
    CHECK(lw_floater_init(&b.floater, body, &def) == LW_OK);
    b.floater.current = seen(*v, 0.5, 0.1);
    put(&b, (pose){seen(*v, 3.0, -6.0), 0.4 * v->flip}, seen(*v, 1.0, 0.0), v->flip);
    return b;
}

static void pixels_with_y_down_mirror_metres(void)
{
    for (int n = 0; n < 6; n++) {
        check_case("shape %d, waves %d", n / 2, n % 2);
        view metres = {1.0, 1.0};
        view pixels = {50.0, -1.0};
        basin a = open_seen(&metres, n / 2, n % 2);
        basin b = open_seen(&pixels, n / 2, n % 2);
        run(&a, 5.0, 60.0);
        run(&b, 5.0, 60.0);
        pose at = pose_of(a.lone.body);
        cpVect centroid = a.floater.wet.centroid;
        CHECK_BETWEEN(a.floater.wet.fraction, 0.05, 0.95);
        CHECK_BELOW(cpvdist(pose_of(b.lone.body).at, seen(pixels, at.at.x, at.at.y)), 1e-6);
        CHECK_NEAR(pose_of(b.lone.body).angle, -at.angle, 1e-7);
        CHECK_BELOW(cpvdist(b.floater.wet.centroid, seen(pixels, centroid.x, centroid.y)), 1e-6);
        CHECK_RATIO(b.floater.wet.draft, 50.0 * a.floater.wet.draft, 1e-7);
        CHECK_RATIO(b.floater.lift.y, -50.0 * a.floater.lift.y, 1e-7);
        CHECK_NEAR(lw_water_height(&b.water, 55.0), -50.0 * lw_water_height(&a.water, 1.1), 1e-9);
        lone_close(&a.lone);
        lone_close(&b.lone);
    }
}

static void down_is_where_gravity_points(void)
{
    for (int n = 0; n < 12; n++) {
        cpVect up = cpvforangle((90.0 + 30.0 * n) * DEGREE);
        basin b = open_box(3.0, 1.0, 0.3, lw_default_floater_def());
        cpSpaceSetGravity(b.lone.space, cpvmult(up, -GRAVITY));
        put(&b, (pose){cpvadd(up, cpvmult(cpvperp(up), 7.0)), 30.0 * n * DEGREE}, cpvzero, 0.0);
        run(&b, 30.0, 60.0);
        CHECK_NEAR(cpvdot(pose_of(b.lone.body).at, up), 0.5 - 0.3, 1e-6);
        lone_close(&b.lone);
    }
}

static void thickness_and_shapes_may_change_between_steps(void)
{
    basin b = open_box(3.0, 1.0, 0.2, lw_default_floater_def());
    b.floater.def.thickness = 0.5;
    run(&b, 40.0, 60.0);
    CHECK_NEAR(b.floater.wet.draft, 0.4, 1e-6);
    lone_close(&b.lone);

    lone_body lone = lone_open(1.0, 1.0);
    cpPolyShapeSetRadius(cpSpaceAddShape(lone.space, cpBoxShapeNew(lone.body, 1.0, 1.0, 0.0)), 0.5);
    lw_wet wet = {0};
    CHECK(lw_measure_wet(lone.body, cpvzero, 0.0, &b.water, &wet) == LW_OK);
    CHECK_NEAR(wet.fraction, 0.5, 1e-12);
    CHECK_NEAR(wet.area, (3.0 + CP_PI / 4.0) / 2.0, 1e-12);
    lone_close(&lone);
}

// The highest that its centre gets after it first turns upwards, with one frame of 100 ms. If the
// body is dry for all of that frame, the error is Chipmunk's alone, and the result is -infinity.
static double rebound(cpVect size, double density, double drop, double rate, int long_frame)
{
    basin b = {lone_open(1.0, 1.0), lw_default_water()};
    cpSpaceSetGravity(b.lone.space, cpv(0.0, -GRAVITY));
    cpShape *shape = size.y > 0.0 ? cpBoxShapeNew(b.lone.body, size.x, size.y, 0.0)
                                  : cpCircleShapeNew(b.lone.body, size.x / 2.0, cpvzero);
    cpShapeSetDensity(cpSpaceAddShape(b.lone.space, shape), 1000.0 * density);
    lw_floater_def def = lw_default_floater_def();
    lw_floater_init(&b.floater, b.lone.body, &def);
    put(&b, (pose){{0.0, drop}, 0.0}, cpvzero, 0.0);
    double top = -INFINITY;
    bool turned = false;
    for (int frame = 0; b.water.time < 3.0; frame++) {
        double dt = frame == long_frame ? 0.1 : 1.0 / rate;
        double before = pose_of(b.lone.body).at.y;
        run(&b, dt, 1.0 / dt);
        if (frame == long_frame && b.floater.lift.y == 0.0) {
            top = -INFINITY;
            break;
        }
        turned = turned || pose_of(b.lone.body).at.y > before;
        if (turned) top = worse(top, pose_of(b.lone.body).at.y);
    }
    lone_close(&b.lone);
    return top;
}

static void a_light_body_rebounds_alike_at_any_frame_rate(void)
{
    // Chips, planks and balls.
    const cpVect sizes[] = {{0.04, 0.02}, {0.2, 0.1}, {2.0, 0.05}, {2.0, 0.3}, {0.1, 0}, {0.6, 0}};
    const double densities[] = {0.02, 0.1, 0.4};
    double steady = 0.0;
    double hitched = 0.0;
    for (int n = 0; n < COUNT(sizes) * 3 * 4; n++) {
        cpVect size = sizes[n / 12];
        double density = densities[n / 4 % 3];
        double drop = 0.6 + 0.7 * (n % 4);
        double fine = rebound(size, density, drop, 600.0, -1);
        for (int rate = 30; rate <= 60; rate *= 2) {
            double extra = rebound(size, density, drop, rate, -1) - fine;
            check_case("%g x %g at %g from %g, %d Hz", size.x, size.y, density, drop, rate);
            CHECK_NEAR(extra, 0.0, 0.03);
            steady = worse(steady, fabs(extra));
        }
        int splash = (int)(60.0 * sqrt(2.0 * drop / GRAVITY));
        for (int frame = splash - 6; frame < splash + 24; frame++) {
            double extra = rebound(size, density, drop, 60.0, frame) - fine;
            check_case("%g x %g at %g from %g, hitch at %d", size.x, size.y, density, drop, frame);
            CHECK_BELOW(extra, 0.03);
            hitched = worse(hitched, extra);
        }
    }
    figure("rebound at 30 and 60 Hz: within %.3f m of 600 Hz; with a hitch, %.3f m higher", steady,
           hitched);
}

static void a_dry_body_falls_as_any_other(void)
{
    basin b = open_box(1.0, 1.0, 0.1, lw_default_floater_def());
    cpBody *twin = cpSpaceAddBody(b.lone.space, cpBodyNew(1.0, 1.0));
    cpSpaceSetDamping(b.lone.space, 0.8);
    b.water.level = -20.0;
    run(&b, 1.5, 30.0);
    CHECK(cpveql(cpBodyGetPosition(twin), cpBodyGetPosition(b.lone.body)));
    cpSpaceRemoveBody(b.lone.space, twin);
    cpBodyFree(twin);
    lone_close(&b.lone);
}

static double hump(double x, double time, void *context)
{
    (void)time;
    return fabs(x - *(const double *)context) < 0.6 ? 0.3 : 0.0;
}

static basin open_asleep(void)
{
    basin b = open_box(2.0, 1.0, 0.5, lw_default_floater_def());
    cpSpaceSetSleepTimeThreshold(b.lone.space, 0.5);
    while (!cpBodyIsSleeping(b.lone.body) && b.water.time < 5.0)
        run(&b, 1.0 / 60.0, 60.0);
    CHECK(cpBodyIsSleeping(b.lone.body));
    return b;
}

static void a_sleeper_wakes_when_its_own_water_changes(void)
{
    for (int change = 0; change < 6; change++) {
        check_case("change %d", change);
        basin b = open_asleep();
        double hump_at = 10.0;
        b.water.surface = hump;
        b.water.context = &hump_at;
        for (int i = 0; i < 20; i++) {
            run(&b, 1.0 / 60.0, 60.0);
            CHECK(cpBodyIsSleeping(b.lone.body));
        }
        if (change < 2) b.water.level = change ? 3.0 : -3.0;
        if (change == 2) hump_at = 0.0;
        if (change == 3) b.water.density = 1500.0;
        if (change == 4) b.floater.current.x = 1.0;
        if (change == 5) cpSpaceSetGravity(b.lone.space, cpv(0.0, -1.0));
        run(&b, 1.0 / 60.0, 60.0);
        CHECK(!cpBodyIsSleeping(b.lone.body));
        if (change == 0) CHECK_NEAR(cpBodyGetVelocity(b.lone.body).y, -GRAVITY / 60.0, 1e-12);
        run(&b, 20.0, 60.0);
        if (change < 2) CHECK_NEAR(pose_of(b.lone.body).at.y, b.water.level, 0.05);
        lone_close(&b.lone);
    }
}

static void waking_gives_no_jolt(void)
{
    for (int n = 0; n < 3 * 3; n++) {
        check_case("way %d, after %d steps", n / 3, n % 3);
        basin b = open_asleep();
        run(&b, n % 3 / 60.0, 60.0);
        cpBody *ball = cpSpaceAddBody(b.lone.space, cpBodyNew(1.0, 1.0));
        cpShape *shape = cpSpaceAddShape(b.lone.space, cpCircleShapeNew(ball, 0.1, cpvzero));
        cpBodySetPosition(ball, cpv(n / 3 == 0 ? -1.09 : -50.0, 0.0));
        if (n / 3 == 1) cpBodyApplyForceAtLocalPoint(b.lone.body, cpv(100.0, 0.0), cpvzero);
        if (n / 3 == 2) { // set up again while it sleeps
            lw_floater_init(&b.floater, b.lone.body, &b.floater.def);
            run(&b, 1.0 / 60.0, 60.0);
            cpBodyActivate(b.lone.body);
        }
        for (int i = 0; i < 3; i++) {
            run(&b, 1.0 / 60.0, 60.0);
            CHECK(!cpBodyIsSleeping(b.lone.body));
            CHECK_NEAR(cpBodyGetVelocity(b.lone.body).y, 0.0, 1e-6);
        }
        cpSpaceRemoveShape(b.lone.space, shape);
        cpSpaceRemoveBody(b.lone.space, ball);
        cpShapeFree(shape);
        cpBodyFree(ball);
        lone_close(&b.lone);
    }
}

static void destroy(cpSpace *space, void *shape, void *unused)
{
    (void)unused;
    cpBody *body = cpShapeGetBody(shape);
    cpSpaceRemoveShape(space, shape);
    cpSpaceRemoveBody(space, body);
    cpShapeFree(shape);
    cpBodyFree(body);
}

// The one is held, and the other's every step is cut into parts.
static void a_loaded_raft_and_a_chip_sleep_at_their_drafts(void)
{
    for (int loaded = 0; loaded < 2; loaded++) {
        lw_floater_def def = with_drags(6.0, 1.0, 6.0);
        basin b = loaded ? open_box(4.0, 0.5, 0.2, def) : open_box(0.04, 0.02, 0.1, def);
        cpSpace *space = b.lone.space;
        cpBody *crate = cpSpaceAddBody(space, cpBodyNew(600.0, 100.0));
        cpShape *shape = cpSpaceAddShape(space, cpBoxShapeNew(crate, 1.0, 1.0, 0.0));
        cpBodySetPosition(crate, cpv(loaded ? 0.0 : 50.0, 0.75));
        cpSpaceSetIterations(space, 40);
        cpSpaceSetIdleSpeedThreshold(space, 1e-6);
        cpSpaceSetSleepTimeThreshold(space, 0.5);
        run(&b, 30.0, 60.0);
        CHECK(cpBodyIsSleeping(b.lone.body));
        CHECK_NEAR(b.floater.wet.draft, loaded ? (400.0 + 600.0) / 4000.0 : 0.002, 1e-6);
        cpBodyActivate(b.lone.body);
        for (int i = 0; i < 5; i++) {
            run(&b, 1.0 / 60.0, 60.0);
            CHECK_NEAR(cpBodyGetVelocity(b.lone.body).y, 0.0, 1e-5);
        }
        destroy(space, shape, NULL);
        lone_close(&b.lone);
    }
}

static cpBool hit_mine(cpArbiter *contact, cpSpace *space, void *hits)
{
    CP_ARBITER_GET_SHAPES(contact, mine, other)
    ++*(int *)hits;
    return cpSpaceAddPostStepCallback(space, destroy, mine, NULL);
}

static void a_body_may_be_freed_in_the_space_step(void)
{
    basin b = open_box(2.0, 1.0, 0.5, lw_default_floater_def());
    cpBody *mine = cpSpaceAddBody(b.lone.space, cpBodyNew(50.0, 1.0));
    cpShapeSetCollisionType(cpSpaceAddShape(b.lone.space, cpCircleShapeNew(mine, 0.2, cpvzero)), 1);
    cpBodySetPosition(mine, cpv(1.1, 0.0));
    int hits = 0;
    cpCollisionHandler *handler = cpSpaceAddCollisionHandler(b.lone.space, 1, 0);
    handler->beginFunc = hit_mine;
    handler->userData = &hits;
    lw_floater floaters[2] = {b.floater};
    lw_floater_init(&floaters[1], mine, &b.floater.def);
    for (int i = 0; i < 2; i++)
        CHECK(lw_floater_step(&floaters[i], &b.water, 0.01) == LW_OK);
    cpSpaceStep(b.lone.space, 0.01);
    CHECK(hits == 1);
    lone_close(&b.lone);
}

static void literals_are_refused_and_a_kinematic_body_is_left_alone(void)
{
    basin b = open_box(3.0, 1.0, 0.3, lw_default_floater_def());
    lw_water water = {1000.0, 2.0, NULL, NULL, 0.25, 0.0};
    CHECK(lw_floater_step(&b.floater, &water, 0.01) == LW_ERROR_DEFINITION);
    b.floater.def = (lw_floater_def){LW_METHOD_EXACT, 1.2, 1.0, 2.5};
    CHECK(lw_floater_step(&b.floater, &b.water, 0.01) == LW_ERROR_DEFINITION);
    CHECK(!is_pushed(b.lone.body));

    cpBodySetType(b.lone.body, CP_BODY_TYPE_KINEMATIC);
    CHECK(lw_floater_step(&b.floater, &b.water, 0.01) == LW_OK);
    CHECK(!is_pushed(b.lone.body));
    lone_close(&b.lone);
}

static void any_number_is_refused_or_gives_finite_results(void)
{
    const double values[] = {NAN, INFINITY, -INFINITY, -1.0, 0.0, 1e-300, 1e-18, 1e18, 1e300};
    rng random = {1};
    int accepted = 0;
    for (int n = 0; n < 3000; n++) {
        view metres = {1.0, 1.0};
        basin b = open_seen(&metres, n % 3, n % 2);
        put(&b, (pose){{0.0, -8.0}, 0.3}, cpv(1.0, -2.0), 1.0);
        double dt = 0.02;
        lw_floater_def *def = &b.floater.def;
        double *fields[] = {&def->linear_drag,
                            &def->drag_coefficient,
                            &def->angular_drag,
                            &def->thickness,
                            &b.water.density,
                            &b.water.level,
                            &b.water.spacing,
                            &b.water.units_per_metre,
                            &b.water.time,
                            &b.floater.current.x,
                            &dt};
        for (int i = 0; i < 2; i++)
            *fields[(int)random_between(&random, 0.0, COUNT(fields))] =
                values[(int)random_between(&random, 0.0, COUNT(values))];
        bool ok = lw_floater_step(&b.floater, &b.water, dt) == LW_OK;
        lw_motion force = coming_force(b.lone.body, 1.0);
        CHECK(ok ? !b.floater.bad_field : b.floater.bad_field && !is_pushed(b.lone.body));
        CHECK(isfinite(force.x + force.y + force.angular + b.floater.lift.y + b.floater.drag.x +
                       b.floater.wet.draft + b.floater.wet.centroid.x));
        accepted += ok;
        lone_close(&b.lone);
    }
    CHECK_ABOVE(accepted, 300);
}

int main(void)
{
    RUN(pixels_with_y_down_mirror_metres);
    RUN(down_is_where_gravity_points);
    RUN(thickness_and_shapes_may_change_between_steps);
    RUN(a_light_body_rebounds_alike_at_any_frame_rate);
    RUN(a_dry_body_falls_as_any_other);
    RUN(a_sleeper_wakes_when_its_own_water_changes);
    RUN(waking_gives_no_jolt);
    RUN(a_loaded_raft_and_a_chip_sleep_at_their_drafts);
    RUN(a_body_may_be_freed_in_the_space_step);
    RUN(literals_are_refused_and_a_kinematic_body_is_left_alone);
    RUN(any_number_is_refused_or_gives_finite_results);
    return check_end();
}
