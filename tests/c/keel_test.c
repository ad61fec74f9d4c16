// A keel's drag, against closed forms and an independent integration of the same law.

#include "rig.h"

#include "leeway/leeway.h"
#include "sim/random.h"

#include <string.h>

#define MASS 100.0
#define MOMENT 120.0

enum { X, Y, ANGLE, VX, VY, SPIN, STATE };

typedef struct trial {
    lw_boat_def def;
    cpVect current;
    cpVect centre; // of gravity, in the body's frame
    double state[STATE];
} trial;

static void step(lw_boat *boat, double dt)
{
    CHECK(lw_boat_step(boat, dt) == LW_OK);
    cpSpaceStep(cpBodyGetSpace(boat->body), dt);
}

static void simulate(trial *t, int steps, double dt)
{
    lone_body lone = lone_open(MASS, MOMENT);
    cpBody *body = lone.body;
    double *s = t->state;
    cpBodySetCenterOfGravity(body, t->centre);
    cpBodySetAngle(body, s[ANGLE]);
    cpBodySetPosition(body, cpvsub(cpv(s[X], s[Y]), cpvrotate(cpvforangle(s[ANGLE]), t->centre)));
    cpBodySetVelocity(body, cpv(s[VX], s[VY]));
    cpBodySetAngularVelocity(body, s[SPIN]);

    lw_boat boat;
    CHECK(lw_boat_init(&boat, body, &t->def) == LW_OK);
    boat.current = t->current;
    for (int i = 0; i < steps; i++)
        step(&boat, dt);

    pose end = pose_of(body);
    s[X] = end.at.x, s[Y] = end.at.y, s[ANGLE] = end.angle;
    s[VX] = cpBodyGetVelocity(body).x, s[VY] = cpBodyGetVelocity(body).y;
    s[SPIN] = cpBodyGetAngularVelocity(body);
    lone_close(&lone);
}

static void law(const trial *t, const double *s, double *rate)
{
    const lw_boat_def *d = &t->def;
    double fx = cos(s[ANGLE]);
    double fy = sin(s[ANGLE]);
    double ux = s[VX] - t->current.x;
    double uy = s[VY] - t->current.y;
    double across = -ux * fy + uy * fx - s[SPIN] * d->keels[0].offset;
    double along = ux * fx + uy * fy;
    double side = -(d->keels[0].linear + d->keels[0].quadratic * fabs(across)) * across;
    double ahead = -(d->forward.linear + d->forward.quadratic * fabs(along)) * along;
    rate[X] = s[VX];
    rate[Y] = s[VY];
    rate[ANGLE] = s[SPIN];
    rate[VX] = (ahead * fx - side * fy) / MASS - d->damping * ux;
    rate[VY] = (ahead * fy + side * fx) / MASS - d->damping * uy;
    rate[SPIN] = -d->keels[0].offset * side / MOMENT - d->spin_damping * s[SPIN];
}

static void runge_kutta(trial *t, int steps, double h)
{
    for (int n = 0; n < steps; n++) {
        double k[4][STATE];
        double probe[STATE];
        law(t, t->state, k[0]);
        for (int stage = 1; stage < 4; stage++) {
            for (int i = 0; i < STATE; i++)
                probe[i] = t->state[i] + k[stage - 1][i] * (stage == 3 ? h : h / 2.0);
            law(t, probe, k[stage]);
        }
        for (int i = 0; i < STATE; i++)
            t->state[i] += h / 6.0 * (k[0][i] + 2.0 * k[1][i] + 2.0 * k[2][i] + k[3][i]);
    }
}

// Often at the very top of the range, where the errors are.
static double up_to(rng *random, double top)
{
    return fmin(random_between(random, 0.0, 1.5 * top), top);
}

static trial random_trial(rng *random, bool plain_drag_too)
{
    trial t = {.def = lw_default_boat_def()};
    t.def.keels[0].linear = up_to(random, 5.0 * MASS);
    t.def.keels[0].quadratic = up_to(random, 0.5 * MASS);
    t.def.keels[0].offset = random_between(random, -2.0, 2.0);
    if (plain_drag_too) {
        t.def.forward.linear = up_to(random, MASS);
        t.def.forward.quadratic = up_to(random, 0.1 * MASS);
        t.def.damping = up_to(random, 1.0);
        t.def.spin_damping = up_to(random, 2.0);
    }
    cpVect course = cpvforangle(random_between(random, -CP_PI, CP_PI));
    cpVect velocity = cpvmult(course, up_to(random, 3.0));
    t.state[ANGLE] = random_between(random, -CP_PI, CP_PI);
    t.state[VX] = velocity.x;
    t.state[VY] = velocity.y;
    t.state[SPIN] = random_between(random, -1.0, 1.0);
    return t;
}

static double apart(const trial *a, const trial *b)
{
    return hypot(a->state[X] - b->state[X], a->state[Y] - b->state[Y]);
}

static void follows_the_law(void)
{
    rng random = {1};
    double distance = 0.0;
    double angle = 0.0;
    for (int n = 0; n < 2000; n++) {
        trial ours = random_trial(&random, n & 1);
        if (n & 2) ours.current.x = up_to(&random, 2.0);
        trial reference = ours;
        simulate(&ours, 240, 1.0 / 120.0);
        runge_kutta(&reference, 2000, 0.001);
        distance = worse(distance, apart(&ours, &reference));
        angle = worse(angle, fabs(ours.state[ANGLE] - reference.state[ANGLE]));
    }
    figure("worst of 2000 against RK4 after 2 s: %.2f mm, %.3f degrees", 1e3 * distance,
           angle / DEGREE);
    CHECK_BELOW(distance, 0.0012);
    CHECK_BELOW(angle, 0.02 * DEGREE);
}

static double energy(const trial *t)
{
    const double *s = t->state;
    return MASS * (s[VX] * s[VX] + s[VY] * s[VY]) / 2.0 + MOMENT * s[SPIN] * s[SPIN] / 2.0;
}

static void never_adds_energy(void)
{
    rng random = {2};
    for (int n = 0; n < 3000; n++) {
        trial t = random_trial(&random, n & 1);
        t.def.keels[0].linear = n % 10 ? pow(10.0, random_between(&random, -3.0, 9.0)) : 1e9;
        t.def.keels[0].quadratic = n & 2 ? pow(10.0, random_between(&random, -3.0, 9.0)) : 0.0;
        double dt = n % 7 ? pow(10.0, random_between(&random, -4.0, 0.0)) : 1.0;
        for (int i = 0; i < 5; i++) {
            double before = energy(&t);
            simulate(&t, 1, dt);
            CHECK_BETWEEN(energy(&t), 0.0, before * (1.0 + 1e-14));
        }
    }
}

static void never_reverses_a_slide(void)
{
    for (int power = 0; power <= 18; power++) {
        trial t = {.def = lw_default_boat_def(), .state = {[VX] = 3.0, [VY] = 3.0}};
        t.def.forward = (lw_drag){pow(10.0, power), pow(10.0, power)};
        t.def.keels[0].linear = t.def.keels[0].quadratic = pow(10.0, power);
        simulate(&t, 1, 1.0);
        CHECK_BETWEEN(t.state[VX], -1e-15, 3.0);
        CHECK_BETWEEN(t.state[VY], -1e-15, 3.0);
    }
}

static void mirrored_starts_give_mirrored_paths(void)
{
    static const double flip[STATE] = {1, -1, -1, 1, -1, -1};
    rng random = {3};
    for (int n = 0; n < 200; n++) {
        trial left = random_trial(&random, true);
        left.current.x = up_to(&random, 2.0);
        trial right = left;
        for (int i = 0; i < STATE; i++)
            right.state[i] *= flip[i];
        simulate(&left, 360, 1.0 / 120.0);
        simulate(&right, 360, 1.0 / 120.0);
        for (int i = 0; i < STATE; i++)
            CHECK_NEAR(right.state[i], flip[i] * left.state[i], 1e-12);
    }
}

static void the_origin_does_not_matter(void)
{
    rng random = {4};
    for (int n = 0; n < 200; n++) {
        trial centred = random_trial(&random, true);
        trial shifted = centred;
        shifted.centre.x = random_between(&random, -5.0, 5.0);
        shifted.centre.y = random_between(&random, -5.0, 5.0);
        simulate(&centred, 360, 1.0 / 120.0);
        simulate(&shifted, 360, 1.0 / 120.0);
        for (int i = 0; i < STATE; i++)
            CHECK_NEAR(shifted.state[i], centred.state[i], 1e-9);
    }
}

static void only_motion_through_the_water_counts(void)
{
    rng random = {5};
    for (int n = 0; n < 100; n++) {
        trial still = random_trial(&random, true);
        trial carried = still;
        carried.current = cpv(1.5, -0.5);
        carried.state[VX] += 1.5;
        carried.state[VY] -= 0.5;
        simulate(&still, 240, 1.0 / 120.0);
        simulate(&carried, 240, 1.0 / 120.0);
        CHECK_NEAR(carried.state[X], still.state[X] + 3.0, 1e-9);
        CHECK_NEAR(carried.state[Y], still.state[Y] - 1.0, 1e-9);
        CHECK_NEAR(carried.state[ANGLE], still.state[ANGLE], 1e-9);
    }
}

// With no slip at all it is Chaplygin's sleigh, which turns all of its spin into speed.
static void a_rigid_keel_is_a_sleigh(void)
{
    trial t = {.def = lw_default_boat_def(), .state = {[VX] = 1.0, [VY] = 0.8, [SPIN] = 0.8}};
    t.def.keels[0].linear = 1e9;
    t.def.keels[0].offset = 1.0;
    simulate(&t, 120 * 30, 1.0 / 120.0);
    double speed = sqrt(1.0 + (MOMENT + MASS) * 0.8 * 0.8 / MASS);
    CHECK_RATIO(hypot(t.state[VX], t.state[VY]), speed, 0.005);
}

static void thrust_reaches_its_top_speed_and_forces_are_reported(void)
{
    lone_body lone = lone_open(MASS, MOMENT);
    lw_boat_def def = lw_default_boat_def();
    def.forward.linear = 500.0;
    def.keels[0].quadratic = 200.0;
    lw_boat boat;
    lw_boat_init(&boat, lone.body, &def);
    for (int i = 0; i < 600; i++) {
        cpBodySetForce(lone.body, cpv(1000.0, 200.0));
        step(&boat, 1.0 / 60.0);
    }
    CHECK_RATIO(cpBodyGetVelocity(lone.body).x, 1000.0 / 500.0, 0.001);
    CHECK_RATIO(lw_boat_lateral_velocity(&boat).y, 1.0, 0.001);
    CHECK_NEAR(boat.forward_force.x, -1000.0, 1e-6);
    CHECK_NEAR(boat.keel_forces[0].y, -200.0, 1e-6);

    boat.def.keels[0].offset = 0.5;
    CHECK(
        cpvnear(lw_boat_keel_point(&boat, 0), cpBodyLocalToWorld(lone.body, cpv(-0.5, 0)), 1e-12));
    lone_close(&lone);
}

static void bodies_may_sleep_until_a_current_comes(void)
{
    lone_body lone = lone_open(MASS, MOMENT);
    cpSpaceSetSleepTimeThreshold(lone.space, 0.5);
    cpSpaceSetIdleSpeedThreshold(lone.space, 0.01);
    cpBodySetUserData(lone.body, &lone);
    cpBodySetVelocity(lone.body, cpv(0.0, 1.0));
    lw_boat_def def = lw_default_boat_def();
    def.keels[0].linear = 400.0;
    lw_boat boat;
    lw_boat_init(&boat, lone.body, &def);
    for (int i = 0; i < 300; i++)
        step(&boat, 1.0 / 60.0);
    CHECK(cpBodyIsSleeping(lone.body));

    boat.current = cpv(0.0, 1.0);
    for (int i = 0; i < 300; i++)
        step(&boat, 1.0 / 60.0);
    CHECK_NEAR(cpBodyGetVelocity(lone.body).y, 1.0, 1e-6);
    CHECK(cpBodyGetUserData(lone.body) == &lone);
    lone_close(&lone);
}

static void bad_input_gets_an_error_value(void)
{
    lone_body lone = lone_open(MASS, MOMENT);
    lw_boat_def good = lw_default_boat_def();
    good.keels[0].linear = 400.0;
    lw_boat boat;
    const double bad[] = {-1.0, NAN, INFINITY, 1e300};
    for (int i = 0; i < COUNT(bad); i++) {
        lw_boat_def def;
        double *fields[] = {&def.keels[0].linear, &def.keels[0].quadratic,
                            &def.forward.linear,  &def.forward.quadratic,
                            &def.damping,         &def.spin_damping};
        for (int f = 0; f < COUNT(fields); f++) {
            def = good;
            *fields[f] = bad[i];
            CHECK(lw_boat_init(&boat, lone.body, &def) == LW_ERROR_DRAG);
        }
        def = good;
        def.keels[0].offset = bad[i];
        if (i > 0) CHECK(lw_boat_init(&boat, lone.body, &def) == LW_ERROR_OFFSET);
        CHECK(lw_boat_init(&boat, lone.body, &good) == LW_OK);
        if (i < 3) CHECK(lw_boat_step(&boat, bad[i]) == LW_ERROR_STEP);
    }

    boat.current.x = NAN;
    CHECK(lw_boat_step(&boat, 0.1) == LW_ERROR_CURRENT);
    CHECK(lw_boat_init(NULL, lone.body, &good) == LW_ERROR_NULL);
    CHECK(lw_boat_init(&boat, lone.body, NULL) == LW_ERROR_NULL);
    CHECK(lw_boat_init(&boat, NULL, &good) == LW_ERROR_BODY);
    CHECK(lw_boat_step(&boat, 0.1) == LW_ERROR_BODY);
    lone_close(&lone);
}

static void each_result_has_words_of_its_own(void)
{
    static const char *const causes[] = {[LW_OK] = "no error",
                                         [LW_ERROR_NULL] = "NULL",
                                         [LW_ERROR_BODY] = "dynamic",
                                         [LW_ERROR_DRAG] = "drag",
                                         [LW_ERROR_OFFSET] = "offset",
                                         [LW_ERROR_CURRENT] = "current",
                                         [LW_ERROR_STEP] = "time step",
                                         [LW_ERROR_SHAPE] = "shapes",
                                         [LW_ERROR_WATER] = "density",
                                         [LW_ERROR_VALUE] = "argument",
                                         [LW_ERROR_POINT] = "coordinate",
                                         [LW_ERROR_LENGTH] = "two points",
                                         [LW_ERROR_BEND] = "radius",
                                         [LW_ERROR_MEMORY] = "memory",
                                         [LW_ERROR_DEFINITION] = "lw_default",
                                         [LW_ERROR_ORDER] = "once before"};
    for (int result = 0; result < COUNT(causes); result++) {
        for (int cause = 0; cause < COUNT(causes); cause++) {
            check_case("result %d and \"%s\"", result, causes[cause]);
            bool named = strstr(lw_result_text((lw_result)result), causes[cause]) != NULL;
            CHECK(named == (cause == result));
        }
    }
}

int main(void)
{
    RUN(follows_the_law);
    RUN(never_adds_energy);
    RUN(never_reverses_a_slide);
    RUN(mirrored_starts_give_mirrored_paths);
    RUN(the_origin_does_not_matter);
    RUN(only_motion_through_the_water_counts);
    RUN(a_rigid_keel_is_a_sleigh);
    RUN(thrust_reaches_its_top_speed_and_forces_are_reported);
    RUN(bodies_may_sleep_until_a_current_comes);
    RUN(bad_input_gets_an_error_value);
    RUN(each_result_has_words_of_its_own);
    return check_end();
}
