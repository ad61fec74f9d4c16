// The foil, the motor and the rudder, against published values, closed forms and a fine
// integration.

#include "afloat.h"

#include "sim/random.h"

#include <string.h>

#define DT (1.0 / 60.0)

static const lw_handling tug = {12.0, 9000.0, 6.0, 2.0, 18.0 * DEGREE, 3.0};

static afloat launch_tug(double scale)
{
    lw_design design = lw_design_boat(tug);
    design.def.units_per_metre = scale;
    afloat a = {lone_open(tug.mass, design.moment * scale * scale)};
    CHECK(lw_boat_init(&a.boat, a.lone.body, &design.def) == LW_OK);
    return a;
}

// ---- The foil ----

static void the_foil_has_helmbolds_and_viternas_values(void)
{
    const lw_foil foil = {1.0, 4.0, 15.0 * DEGREE, 0.01};
    const double table[][3] = {
        {5.0, 0.3389, 0.0191}, {15.0, 1.0166, 0.0922}, {30.0, 0.8119, 0.3072}, {90.0, 0.0, 1.182}};
    for (int i = 0; i < COUNT(table); i++)
        for (int half_turns = -2; half_turns <= 2; half_turns++)
            for (int sign = -1; sign <= 1; sign += 2) {
                double attack = (sign * table[i][0] + 180.0 * half_turns) * DEGREE;
                lw_coefficients c = lw_foil_coefficients(&foil, attack);
                CHECK_NEAR(c.lift, sign * table[i][1], 1e-4);
                CHECK_NEAR(c.drag, table[i][2], 1e-4);
            }
    CHECK(isnan(lw_foil_coefficients(&(lw_foil){0}, 0.1).lift));
}

static void every_foil_is_continuous_and_drags(void)
{
    rng random = {1};
    for (int i = 0; i < 200; i++) {
        lw_foil foil = {1.0, exp(random_between(&random, -2.0, 6.0)),
                        random_between(&random, 0.05, 1.0), random_between(&random, 0.0, 0.2)};
        lw_coefficients last = lw_foil_coefficients(&foil, 0.0);
        double jump = 0.0;
        bool drags = true;
        for (int j = 1; j <= 3600; j++) {
            lw_coefficients c = lw_foil_coefficients(&foil, j * 0.05 * DEGREE);
            jump = worse(jump, hypot(c.lift - last.lift, c.drag - last.drag));
            drags &= c.drag >= foil.drag * 0.99;
            last = c;
        }
        CHECK_BELOW(jump, 0.04);
        CHECK(drags);
    }
}

// ---- The whole boat ----

enum { X, Y, ANGLE, U, V, R, STATE };

// The manual's equations, in the body's frame, with lift and drag as plain forces.
static void rates(const lw_boat *boat, double moment, double time, const double *s, double *rate)
{
    const lw_boat_def *d = &boat->def;
    double t = boat->throttle;
    double thrust = d->motor.thrust * (t - fabs(t) * s[U] / d->motor.free_speed) *
                    (t < 0.0 ? d->motor.astern : 1.0);
    double disc = 45.0 * DEGREE * d->motor.diameter * d->motor.diameter;
    double squared = s[U] * fabs(s[U]);
    if (t > 0.0) squared += d->rudder.wash * 2.0 * thrust / (d->water_density * disc);
    cpVect flow = {copysign(sqrt(fabs(squared)), squared), s[V] - d->rudder.offset * s[R]};
    double angle =
        copysign(fmin(d->rudder.rate * time, fabs(boat->helm) * d->rudder.max_angle), boat->helm);
    lw_coefficients c = lw_foil_coefficients(&d->rudder.foil, angle - cpvtoangle(flow));
    cpVect force = cpvmult(cpvrotate(flow, cpv(-c.drag, c.lift)),
                           0.5 * d->water_density * d->rudder.foil.area * cpvlength(flow));
    double torque = -d->rudder.offset * force.y;
    force.x += thrust - (d->forward.linear + d->forward.quadratic * fabs(s[U])) * s[U];
    for (const lw_keel *k = d->keels; k < d->keels + 2; k++) {
        double slide = s[V] - k->offset * s[R];
        double push = -(k->linear + k->quadratic * fabs(slide) + k->per_speed * fabs(s[U])) * slide;
        force.y += push;
        torque -= k->offset * push;
    }
    double ahead = tug.mass + d->added_mass.forward;
    double across = tug.mass + d->added_mass.lateral;
    cpVect velocity = cpvrotate(cpv(s[U], s[V]), cpvforangle(s[ANGLE]));
    rate[X] = velocity.x;
    rate[Y] = velocity.y;
    rate[ANGLE] = s[R];
    rate[U] = (force.x + across * s[V] * s[R]) / ahead;
    rate[V] = (force.y - ahead * s[U] * s[R]) / across;
    rate[R] = (torque - (across - ahead) * s[U] * s[V]) / (moment + d->added_mass.moment);
}

static void integrate(const lw_boat *boat, double seconds, double *s)
{
    const double h = 1e-3;
    double moment = cpBodyGetMoment(boat->body);
    for (long i = 0; i < lround(seconds / h); i++) { // by the midpoint rule
        double rate[STATE];
        double middle[STATE];
        rates(boat, moment, (double)i * h, s, rate);
        for (int j = 0; j < STATE; j++)
            middle[j] = s[j] + rate[j] * h / 2.0;
        rates(boat, moment, ((double)i + 0.5) * h, middle, rate);
        for (int j = 0; j < STATE; j++)
            s[j] += rate[j] * h;
    }
}

static void any_manoeuvre_follows_a_fine_integration(void)
{
    rng random = {2};
    double worst = 0.0;
    for (int i = 0; i < 40; i++) {
        afloat a = launch_tug(1.0);
        a.boat.def.rudder.foil.drag = 0.01;
        a.boat.throttle = i % 4 ? random_between(&random, -1.0, 1.0) : 0.0;
        a.boat.helm = random_between(&random, -1.0, 1.0);
        double s[STATE] = {[U] = random_between(&random, -3.0, 6.0),
                           [V] = random_between(&random, -2.0, 2.0),
                           [R] = random_between(&random, -0.3, 0.3)};
        cpBodySetVelocity(a.lone.body, cpv(s[U], s[V]));
        cpBodySetAngularVelocity(a.lone.body, s[R]);
        integrate(&a.boat, 10.0, s);
        run_for(&a, 10.0, DT);
        worst = worse(worst, cpvdist(cpBodyGetPosition(a.lone.body), cpv(s[X], s[Y])));
        CHECK_NEAR(cpBodyGetAngle(a.lone.body), s[ANGLE], 0.02 * DEGREE);
        lone_close(&a.lone);
    }
    figure("a tug's 10 s manoeuvres at 60 Hz: %.2f mm", 1000.0 * worst);
    CHECK_BELOW(worst, 0.0016);
}

static void with_no_way_and_no_throttle_the_helm_only_moves_the_rudder(void)
{
    afloat a = launch_tug(1.0);
    const lw_rudder *rudder = &a.boat.def.rudder;
    a.boat.current = cpv(1.0, -0.5); // drifting with the water is having no way on
    cpBodySetVelocity(a.lone.body, a.boat.current);
    a.boat.helm = 7.0; // counts as 1
    run_for(&a, 0.5, DT);
    CHECK_NEAR(a.boat.rudder_angle, 0.5 * rudder->rate, 1e-12);
    run_for(&a, 10.0, DT);
    CHECK_NEAR(a.boat.rudder_angle, rudder->max_angle, 0.0);
    CHECK_NEAR(cpBodyGetAngle(a.lone.body), 0.0, 0.0);
    CHECK(cpveql(cpBodyGetVelocity(a.lone.body), a.boat.current));
    CHECK(cpveql(a.boat.rudder_force, cpvzero));
    lone_close(&a.lone);
}

static void the_wash_kicks_the_stern_from_rest_and_astern_the_helm_is_reversed(void)
{
    const struct {
        double throttle, wash, seconds, least, most; // the last two are of the turn to the right
    } cases[] = {
        {1.0, 1.0, 1.0, 1.0, 90.0}, {1.0, 0.0, 1.0, 0.0, 0.3}, {-1.0, 1.0, 10.0, -360.0, -10.0}};
    for (int i = 0; i < COUNT(cases); i++) {
        afloat a = launch_tug(1.0);
        a.boat.def.rudder.wash *= cases[i].wash;
        a.boat.throttle = cases[i].throttle;
        a.boat.helm = 1.0;
        run_for(&a, cases[i].seconds, DT);
        CHECK_BETWEEN(-cpBodyGetAngle(a.lone.body) / DEGREE, cases[i].least, cases[i].most);
        CHECK((a.boat.wash > 0.0) == (i == 0));
        lone_close(&a.lone);
    }
}

// m u' = T (1 - u / free) - k u is an exponential, which is exact at any step.
static void thrust_falls_with_speed_ahead_and_astern(void)
{
    const double throttles[] = {1.0, 0.3, -0.5, -1.0};
    for (int i = 0; i < COUNT(throttles); i++) {
        lw_boat_def def = lw_default_boat_def();
        def.motor.thrust = 500.0;
        def.forward.linear = 40.0;
        afloat a = {lone_open(100.0, 120.0)};
        CHECK(lw_boat_init(&a.boat, a.lone.body, &def) == LW_OK);
        a.boat.throttle = throttles[i];
        run_for(&a, 2.0, 0.25);
        double push = 500.0 * throttles[i] * (throttles[i] < 0.0 ? def.motor.astern : 1.0);
        double drag = 40.0 + fabs(push) / def.motor.free_speed;
        CHECK_RATIO(cpBodyGetVelocity(a.lone.body).x, push / drag * -expm1(-drag * 2.0 / 100.0),
                    1e-6);
        run_for(&a, 60.0, 0.25);
        CHECK_RATIO(a.boat.thrust.x, 40.0 * push / drag, 1e-6);
        lone_close(&a.lone);
    }
}

static void no_rudder_adds_energy_at_any_size_or_step(void)
{
    rng random = {3};
    double gain = 0.0;
    for (int i = 0; i < 3000; i++) {
        lw_boat_def def = lw_default_boat_def();
        def.rudder.foil = (lw_foil){exp(random_between(&random, -5.0, 15.0)),
                                    exp(random_between(&random, -1.0, 4.0)),
                                    random_between(&random, 0.1, 1.0), i % 2 * 0.01};
        def.rudder.max_angle = 90.0 * DEGREE;
        afloat a = {lone_open(100.0, 120.0)};
        cpBody *body = a.lone.body;
        CHECK(lw_boat_init(&a.boat, body, &def) == LW_OK);
        cpBodySetVelocity(
            body, cpv(random_between(&random, -20.0, 20.0), random_between(&random, -5.0, 5.0)));
        double dt = exp(random_between(&random, -6.0, 0.0));
        for (int j = 0; j < 5; j++) {
            double before = cpBodyKineticEnergy(body);
            a.boat.helm = random_between(&random, -1.0, 1.0);
            run_for(&a, dt, dt);
            gain = worse(gain, cpBodyKineticEnergy(body) / before - 1.0);
        }
        lone_close(&a.lone);
    }
    CHECK_BELOW(gain, 1e-9);
}

static void pixels_give_the_same_boat(void)
{
    afloat both[] = {launch_tug(1.0), launch_tug(32.0)};
    for (int i = 0; i < 2; i++) {
        both[i].boat.throttle = 1.0;
        both[i].boat.helm = -0.6;
        run_for(&both[i], 10.0, DT);
    }
    const lw_boat *metres = &both[0].boat;
    const lw_boat *pixels = &both[1].boat;
    CHECK_RATIO(cpBodyGetPosition(pixels->body).y, 32.0 * cpBodyGetPosition(metres->body).y, 1e-9);
    CHECK_RATIO(pixels->rudder_force.y, 32.0 * metres->rudder_force.y, 1e-9);
    CHECK_RATIO(pixels->thrust.x, 32.0 * metres->thrust.x, 1e-9);
    CHECK_RATIO(pixels->wash, 32.0 * metres->wash, 1e-9);
    lone_close(&both[0].lone);
    lone_close(&both[1].lone);
}

static void the_throttle_wakes_a_boat_and_keeps_it_awake(void)
{
    afloat a = launch_tug(1.0);
    cpSpaceSetSleepTimeThreshold(a.lone.space, 0.5);
    cpSpaceSetIdleSpeedThreshold(a.lone.space, 1.0);
    run_for(&a, 1.0, DT);
    a.boat.helm = 0.5;
    run_for(&a, 2.0, DT);
    CHECK(cpBodyIsSleeping(a.lone.body));
    CHECK_NEAR(a.boat.rudder_angle, 0.5 * a.boat.def.rudder.max_angle, 0.0);
    a.boat.throttle = 0.01;
    run_for(&a, 20.0, DT);
    CHECK(!cpBodyIsSleeping(a.lone.body));
    CHECK_ABOVE(cpBodyGetVelocity(a.lone.body).x, 0.1);
    lone_close(&a.lone);
}

static void a_bad_value_is_named(void)
{
    afloat a = launch_tug(1.0);
#define OF_DEF(path)                                                                               \
    {                                                                                              \
        &a.boat.def.path, #path                                                                    \
    }
    const struct {
        double *value;
        const char *name;
    } fields[] = {
        {&a.boat.throttle, "throttle"}, {&a.boat.helm, "helm"},   OF_DEF(water_density),
        OF_DEF(motor.thrust),           OF_DEF(motor.free_speed), OF_DEF(motor.astern),
        OF_DEF(motor.diameter),         OF_DEF(rudder.foil.area), OF_DEF(rudder.foil.aspect),
        OF_DEF(rudder.foil.stall),      OF_DEF(rudder.foil.drag), OF_DEF(rudder.offset),
        OF_DEF(rudder.max_angle),       OF_DEF(rudder.rate),      OF_DEF(rudder.wash),
    };
    for (int i = 0; i < COUNT(fields); i++) {
        check_case("%s", fields[i].name);
        double good = *fields[i].value;
        *fields[i].value = NAN;
        CHECK(lw_boat_step(&a.boat, DT) != LW_OK);
        CHECK(a.boat.bad_field && strcmp(a.boat.bad_field, fields[i].name) == 0);
        *fields[i].value = good;
    }
    lone_close(&a.lone);
}

// The boat's step must count the line's pull as a force, or the pair would run at another speed.
static void a_tow_holds_its_line_and_runs_at_the_speed_of_both_drags(void)
{
    afloat a = launch_tug(1.0);
    const double line = 20.0;
    const cpVect hook = {-1.0, 0.0};
    const cpVect bow = {10.0, 0.0};
    lw_design design = lw_design_boat((lw_handling){20.0, 40e3, 4.0, 4.0, 10.0 * DEGREE, 4.0});
    cpBody *body = cpSpaceAddBody(a.lone.space, cpBodyNew(40e3, design.moment));
    cpBodySetPosition(body, cpv(-26.0, 0.0)); // the line starts slack
    lw_boat barge;
    CHECK(lw_boat_init(&barge, body, &design.def) == LW_OK);
    cpConstraint *rope = cpSlideJointNew(a.lone.body, body, hook, bow, 0.0, line);
    cpSpaceAddConstraint(a.lone.space, rope);

    const lw_boat_def *d = &a.boat.def;
    double k2 = d->forward.quadratic + barge.def.forward.quadratic;
    double k1 =
        d->forward.linear + barge.def.forward.linear + d->motor.thrust / d->motor.free_speed;
    double longest = 0.0;
    a.boat.throttle = 1.0;
    for (int i = 0; i < 18000; i++) {
        if (i == 6000)
            CHECK_RATIO(cpBodyGetVelocity(body).x,
                        (sqrt(k1 * k1 + 4.0 * k2 * d->motor.thrust) - k1) / (2.0 * k2), 1e-4);
        a.boat.helm = i < 6000 ? 0.0 : sin(i / 300.0);
        lw_boat_step(&barge, DT);
        run_for(&a, DT, DT);
        longest = worse(
            longest, cpvdist(cpBodyLocalToWorld(a.lone.body, hook), cpBodyLocalToWorld(body, bow)));
    }
    figure("a tow line's stretch: %.2f%%", 100.0 * (longest / line - 1.0));
    CHECK_BETWEEN(longest, line, line + 2.0 * tug.top_speed * DT); // a snatch lasts one step
    cpSpaceRemoveConstraint(a.lone.space, rope);
    cpSpaceRemoveBody(a.lone.space, body);
    cpConstraintFree(rope);
    cpBodyFree(body);
    lone_close(&a.lone);
}

int main(void)
{
    RUN(the_foil_has_helmbolds_and_viternas_values);
    RUN(every_foil_is_continuous_and_drags);
    RUN(any_manoeuvre_follows_a_fine_integration);
    RUN(with_no_way_and_no_throttle_the_helm_only_moves_the_rudder);
    RUN(the_wash_kicks_the_stern_from_rest_and_astern_the_helm_is_reversed);
    RUN(thrust_falls_with_speed_ahead_and_astern);
    RUN(no_rudder_adds_energy_at_any_size_or_step);
    RUN(pixels_give_the_same_boat);
    RUN(the_throttle_wakes_a_boat_and_keeps_it_awake);
    RUN(a_bad_value_is_named);
    RUN(a_tow_holds_its_line_and_runs_at_the_speed_of_both_drags);
    return check_end();
}
