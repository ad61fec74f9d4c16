// Floating bodies in motion, against closed forms.

#include "basin.h"

#include "sim/random.h"

static void heave_and_roll_keep_their_period_and_size(void)
{
    // A 2 x 1 m box, half wet: GM = 2/3 - 1/4, and its radius of gyration squared is 5/12.
    const double periods[] = {2.0 * CP_PI * sqrt(0.5 / GRAVITY), 2.0 * CP_PI / sqrt(GRAVITY)};
    for (int roll = 0; roll < 2; roll++) {
        basin b = open_box(2.0, 1.0, 0.5, with_drags(0.0, 0.0, 0.0));
        double start = roll ? 0.02 : 0.2;
        put(&b, (pose){{0.0, roll ? 0.0 : start}, roll ? start : 0.0}, cpvzero, 0.0);
        double before = start;
        double first = 0.0;
        double last = 0.0;
        double peak = 0.0;
        int crossings = 0;
        for (int step = 1; step <= 60 * 120; step++) {
            run(&b, 1.0 / 120.0, 120.0);
            double now = roll ? pose_of(b.lone.body).angle : pose_of(b.lone.body).at.y;
            if (before > 0.0 && now <= 0.0) last = (step + now / (before - now)) / 120.0;
            if (before > 0.0 && now <= 0.0 && crossings++ == 0) first = last;
            if (step > 55 * 120) peak = worse(peak, now);
            before = now;
        }
        double period = (last - first) / (crossings - 1);
        figure("%s period %.5f s against %.5f; size after 60 s %+.3f%%", roll ? "roll" : "heave",
               period, periods[roll], 100.0 * (peak / start - 1.0));
        CHECK_RATIO(period, periods[roll], roll ? 0.00026 : 0.00012);
        CHECK_RATIO(peak, start, roll ? 0.00016 : 0.00034);
        lone_close(&b.lone);
    }
}

// The positive root of a v^2 + b v = force.
static double balance(double a, double b, double force)
{
    return 2.0 * force / (b + sqrt(b * b + 4.0 * a * force));
}

static void terminal_speeds_at_any_step_rate(void)
{
    static const double densities[] = {0.1, 0.5, 1.5, 2.0};
    double worst = 0.0;
    for (int n = 0; n < 3 * 4 * 2 * 2; n++) {
        double rate = 60 << n % 3;
        double density = densities[n / 3 % 4];
        lw_floater_def def = lw_default_floater_def();
        def.method = (lw_method)(n / 12 % 2);
        if (n >= 24) def.linear_drag = 0.0;
        basin b = open_box(2.0, 0.5, density, def);
        put(&b, (pose){{0.0, -1000.0}, 0.0}, cpvzero, 0.0);
        run(&b, 10.0, rate);
        double height = pose_of(b.lone.body).at.y;
        run(&b, 1.0, rate);
        double speed = balance(0.5 * 2.0, def.linear_drag, GRAVITY * fabs(1.0 - density));
        worst = worse(worst, fabs(fabs(cpBodyGetVelocity(b.lone.body).y) / speed - 1.0));
        worst = worse(worst, fabs(fabs(pose_of(b.lone.body).at.y - height) / speed - 1.0));
        CHECK_RATIO(b.floater.drag.y, 1000.0 * GRAVITY * (density - 1.0), 1e-6);
        lone_close(&b.lone);
    }
    figure("terminal speeds at 60, 120 and 240 Hz: within %.1e of the closed form", worst);
    CHECK_BELOW(worst, 2e-11);
}

static void a_slide_and_a_spin_decay_alike_at_any_step_rate(void)
{
    for (int rate = 15; rate <= 240; rate *= 4) {
        basin b = open_box(1.0, 1.0, 1.0, with_drags(0.0, 1.0, 0.0));
        put(&b, (pose){{0.0, -5.0}, 0.0}, cpv(4.0, 0.0), 0.0);
        run(&b, 1.0, rate);
        CHECK_RATIO(cpBodyGetVelocity(b.lone.body).x, 4.0 / (1.0 + 0.5 * 4.0), 1e-9);

        b.floater.def = with_drags(2.0, 0.0, 0.0);
        put(&b, (pose){{0.0, -5.0}, 0.0}, cpv(4.0, 0.0), 0.0);
        run(&b, 1.0, rate);
        CHECK_RATIO(cpBodyGetVelocity(b.lone.body).x, 4.0 * exp(-2.0), 1e-9);
        lone_close(&b.lone);

        // A square that is half wet stays so as it turns.
        b = open_box(1.0, 1.0, 0.5, with_drags(0.0, 0.0, 3.0));
        cpSpaceSetGravity(b.lone.space, cpvzero);
        put(&b, (pose){0}, cpvzero, 2.0);
        run(&b, 1.0, rate);
        CHECK_RATIO(cpBodyGetAngularVelocity(b.lone.body), 2.0 * exp(-1.5), 1e-9);
        lone_close(&b.lone);
    }
}

// The force on a body that moves at 1 m/s, over that of 1 m^2.
static double frontal_area(basin *b, pose at, cpVect direction)
{
    put(b, at, direction, 0.0);
    run(b, 1e-7, 1e7);
    return -cpvdot(b->floater.drag, direction) / 500.0;
}

static void drag_goes_by_the_wet_frontal_area(void)
{
    lw_floater_def def = with_drags(0.0, 1.0, 0.0);
    basin b = open_box(3.0, 0.4, 0.5, def);
    CHECK_NEAR(frontal_area(&b, (pose){{0.0, -5.0}, 0.0}, cpv(1.0, 0.0)), 0.4, 1e-5);
    CHECK_NEAR(frontal_area(&b, (pose){{0.0, -5.0}, 0.0}, cpv(0.0, -1.0)), 3.0, 1e-5);
    CHECK_NEAR(frontal_area(&b, (pose){{0.0, 0.1}, 0.0}, cpv(1.0, 0.0)), 0.1, 1e-5);
    CHECK(frontal_area(&b, (pose){{0.0, 0.3}, 0.0}, cpv(1.0, 0.0)) == 0.0);
    CHECK(cpveql(b.floater.lift, cpvzero) && cpBodyGetVelocity(b.lone.body).x == 1.0);
    lone_close(&b.lone);

    b = (basin){lone_open(100.0, 10.0), lw_default_water()};
    cpSpaceAddShape(b.lone.space, cpCircleShapeNew(b.lone.body, 0.5, cpvzero));
    lw_floater_init(&b.floater, b.lone.body, &def);
    CHECK_RATIO(frontal_area(&b, (pose){{0.0, -5.0}, 0.0}, cpvforangle(0.4)), 1.0, 0.01);
    lone_close(&b.lone);
}

static void drag_never_adds_energy_or_reverses_a_slide(void)
{
    rng random = {1};
    for (int n = 0; n < 2000; n++) {
        lw_floater_def def = lw_default_floater_def();
        def.method = (lw_method)(n % 2);
        cpFloat *drags[] = {&def.linear_drag, &def.drag_coefficient, &def.angular_drag};
        for (int i = 0; i < 3; i++)
            *drags[i] = n >> (i + 1) & 1 ? pow(10.0, random_between(&random, -2.0, 9.0)) : 0.0;
        basin b = open_box(2.0, 0.5, random_between(&random, 0.01, 2.0), def);
        cpSpaceSetGravity(b.lone.space, cpvzero);
        cpBody *body = b.lone.body;
        double dt = pow(10.0, random_between(&random, -3.0, 0.0));
        put(&b, (pose){{0.0, sin(n)}, n}, cpvmult(cpvforangle(3.0 * n), 5.0), 6.0 * cos(7.0 * n));
        double before = cpBodyKineticEnergy(body);
        run(&b, dt, 1.0 / dt);
        CHECK_BETWEEN(cpBodyKineticEnergy(body), 0.0, before * (1.0 + 1e-9));

        put(&b, (pose){{0.0, -20.0}, 0.0}, cpv(3.0, 0.0), 0.0);
        run(&b, dt, 1.0 / dt);
        CHECK_BETWEEN(cpBodyGetVelocity(body).x, -1e-9, 3.0);
        lone_close(&b.lone);
    }
}

static double ripple(double x, double time, void *context)
{
    (void)context;
    return 0.2 * sin(CP_PI / 2.0 * x - 2.0 * time); // 4 m long
}

// In pieces with a T-joint, with its origin far from them, far out in the world, in a current.
static void pieces_origin_place_and_current_change_nothing(void)
{
    const cpBB pieces[] = {{7.0, 2.5, 7.6, 3.0}, {7.6, 2.5, 9.0, 3.0}, {7.0, 3.0, 9.0, 3.5}};
    for (int waves = 0; waves < 2; waves++) {
        basin whole = open_box(2.0, 1.0, 0.4, lw_default_floater_def());
        basin parts = open_boxes(pieces, 3, 0.4, lw_default_floater_def());
        cpVect far = cpv(40000.0, -900.0);
        cpVect current = cpv(waves ? 0.0 : 2.0, 0.0);
        parts.water.level = far.y;
        parts.floater.current = current;
        if (waves) whole.water.surface = parts.water.surface = ripple;
        put(&whole, (pose){{0.0, 1.0}, 0.5}, cpv(2.0, 0.0), 1.0);
        put(&parts, (pose){{far.x, far.y + 1.0}, 0.5}, cpv(2.0 + current.x, 0.0), 1.0);
        run(&whole, 4.0, 120.0);
        run(&parts, 4.0, 120.0);
        pose a = pose_of(whole.lone.body);
        pose b = pose_of(parts.lone.body);
        CHECK_BELOW(cpvdist(cpvadd(a.at, cpvadd(far, cpvmult(current, 4.0))), b.at), 1e-6);
        CHECK_NEAR(b.angle, a.angle, 1e-6);
        lone_close(&whole.lone);
        lone_close(&parts.lone);
    }
}

// A U, 3 m wide, whose hollow is open to the water: 2 m^2 in all, where its convex hull has 3.
static void a_concave_hull_displaces_its_true_area(void)
{
    const cpBB arch[] = {{-1.5, 0.0, -1.0, 0.5}, {1.0, 0.0, 1.5, 0.5}, {-1.5, 0.5, 1.5, 1.0}};
    basin b = open_boxes(arch, 3, 0.2, lw_default_floater_def());
    run(&b, 60.0, 120.0);
    CHECK_NEAR(b.floater.wet.draft, 0.2 * 2.0 / 1.0, 1e-6);
    lone_close(&b.lone);
}

static void a_floater_sleeps_and_wakes_without_a_jolt(void)
{
    basin b = open_box(2.0, 1.0, 0.5, lw_default_floater_def());
    cpSpaceSetSleepTimeThreshold(b.lone.space, 0.5);
    run(&b, 3.0, 60.0);
    CHECK(cpBodyIsSleeping(b.lone.body));
    cpBodyActivate(b.lone.body);
    run(&b, 0.1, 60.0);
    CHECK_NEAR(cpBodyGetVelocity(b.lone.body).y, 0.0, 1e-9);
    lone_close(&b.lone);
}

int main(void)
{
    RUN(heave_and_roll_keep_their_period_and_size);
    RUN(terminal_speeds_at_any_step_rate);
    RUN(a_slide_and_a_spin_decay_alike_at_any_step_rate);
    RUN(drag_goes_by_the_wet_frontal_area);
    RUN(drag_never_adds_energy_or_reverses_a_slide);
    RUN(pieces_origin_place_and_current_change_nothing);
    RUN(a_concave_hull_displaces_its_true_area);
    RUN(a_floater_sleeps_and_wakes_without_a_jolt);
    return check_end();
}
