// Designed boats, put through a sea trial in a Chipmunk space and measured from their tracks.

#include "rig.h"

#include "leeway/leeway.h"
#include "sim/random.h"

#include <string.h>

typedef struct run {
    lone_body lone;
    lw_boat boat;
    double dt;
    double length;
} run;

static run launch(const lw_design *design, double dt)
{
    run r = {lone_open(design->handling.mass, design->moment), .dt = dt,
             .length = design->handling.length};
    CHECK(lw_boat_init(&r.boat, r.lone.body, &design->def) == LW_OK);
    return r;
}

static double speed_of(const run *r)
{
    return cpvlength(cpBodyGetVelocity(r->lone.body));
}

// Returns the lengths that it went.
static double step(run *r)
{
    cpVect before = cpBodyGetPosition(r->lone.body);
    if (lw_boat_step(&r->boat, r->dt) != LW_OK) return NAN;
    cpSpaceStep(r->lone.space, r->dt);
    return cpvdist(cpBodyGetPosition(r->lone.body), before) / r->length;
}

static void travel(run *r, double lengths)
{
    while (lengths > 0.0)
        lengths -= step(r);
    CHECK(!isnan(lengths));
}

// The diameter of the circle through three places on the track, which are about a radian apart.
static double circle_of(run *r, double about)
{
    cpVect p[3];
    for (int i = 0; i < 3; i++) {
        p[i] = cpBodyGetPosition(r->lone.body);
        if (i < 2) travel(r, about / 2.0);
    }
    return cpvdist(p[0], p[1]) * cpvdist(p[1], p[2]) * cpvdist(p[2], p[0]) /
           fabs(cpvcross(cpvsub(p[1], p[0]), cpvsub(p[2], p[0]))) / r->length;
}

typedef struct errors {
    double speed, turning, drift, coast, spin;
} errors;

static void sea_trial(const lw_design *design, double dt, errors *worst)
{
    const lw_handling *h = &design->handling;
    run r = launch(design, dt);
    cpBody *body = r.lone.body;
    double knock = 0.2 * h->top_speed / h->length;
    r.boat.throttle = 1.0;
    travel(&r, 1.0);
    cpBodySetAngularVelocity(body, knock); // hands off, it must run straight again
    travel(&r, 4.0 + 2.0 * h->coast + h->turning * h->drift * 4.0);
    double top = speed_of(&r);
    errors e = {fabs(top / h->top_speed - 1.0),
                .spin = fabs(cpBodyGetAngularVelocity(body)) / knock};

    cpVect velocity = cpBodyGetVelocity(body);
    double angle = cpBodyGetAngle(body);
    double coast = 0.0;
    r.boat.throttle = 0.0;
    while (speed_of(&r) > top / 10.0 && !isnan(coast))
        coast += step(&r);
    e.coast = fabs(coast / h->coast - 1.0);

    cpBodySetVelocity(body, velocity);
    cpBodySetAngle(body, angle);
    r.boat.throttle = r.boat.helm = 1.0;
    // A boat that skids and coasts far takes long to settle.
    travel(&r, 4.0 + 3.0 * h->turning + h->coast * (1.0 + 12.0 * h->drift * h->drift));
    e.turning = fabs(circle_of(&r, h->turning) / h->turning - 1.0);
    double drift = cpvtoangle(cpvunrotate(cpBodyGetVelocity(body), cpBodyGetRotation(body)));
    e.drift = fabs(drift - h->drift);
    CHECK_BELOW(cpBodyGetAngularVelocity(body), 0.0);
    lone_close(&r.lone);

    CHECK_BELOW(e.speed, 0.02);
    CHECK_BELOW(e.turning, 0.02);
    CHECK_BELOW(e.coast, 0.02);
    CHECK_BELOW(e.drift, DEGREE);
    CHECK_BELOW(e.spin, 0.01);
    *worst = (errors){worse(worst->speed, e.speed), worse(worst->turning, e.turning),
                      worse(worst->drift, e.drift), worse(worst->coast, e.coast)};
}

static double spread(rng *random, double low, double high)
{
    return exp(random_between(random, log(low), log(high)));
}

static void name_case(const lw_handling *h)
{
    check_case("%g m, %g kg, %g m/s, turning %g, drift %g, coast %g", h->length, h->mass,
               h->top_speed, h->turning, h->drift / DEGREE, h->coast);
}

static void seeded_boats_do_what_was_asked(void)
{
    rng random = {13};
    errors worst = {0};
    for (int i = 0; i < 24; i++) {
        lw_handling h = {spread(&random, 2.0, 400.0), spread(&random, 20.0, 5e8),
                         spread(&random, 0.5, 40.0), random_between(&random, 2.0, 8.0),
                         .coast = random_between(&random, 1.0, 12.0)};
        h.drift = random_between(&random, 25.0, 50.0) / h.turning * DEGREE;
        name_case(&h);
        lw_design design = lw_design_boat(h);
        CHECK(design.result == LW_OK && !design.missed);
        sea_trial(&design, i % 2 ? 1.0 / 120.0 : 1.0 / 60.0, &worst);
    }
    figure("seeded boats: top speed %.3f%%, circle %.3f%%, drift %.3f deg, coast %.3f%%",
           100.0 * worst.speed, 100.0 * worst.turning, worst.drift / DEGREE, 100.0 * worst.coast);
    CHECK_BELOW(worse(worse(worst.speed, worst.turning), worst.coast), 0.0004);
    CHECK_BELOW(worst.drift, 0.002 * DEGREE);
}

// The shortest and fastest boat goes a third of its length in a step at 60 Hz.
static void the_corners_of_the_range_hold_for_the_fastest_boat(void)
{
    errors worst = {0};
    for (int i = 0; i < 32; i++) {
        lw_handling h = {2.0, i & 1 ? 5e8 : 20.0, 40.0, i & 2 ? 8.0 : 2.0,
                         .coast = i & 4 ? 12.0 : 1.0};
        h.drift = (i & 8 ? 50.0 : 25.0) / h.turning * DEGREE;
        name_case(&h);
        lw_design design = lw_design_boat(h);
        CHECK(!design.missed);
        sea_trial(&design, i & 16 ? 1.0 / 120.0 : 1.0 / 60.0, &worst);
    }
    figure("2 m at 40 m/s: top speed %.3f%%, circle %.3f%%, drift %.3f deg, coast %.3f%%",
           100.0 * worst.speed, 100.0 * worst.turning, worst.drift / DEGREE, 100.0 * worst.coast);
    CHECK_BELOW(worst.turning, 0.0044);
    CHECK_BELOW(worst.drift, 0.06 * DEGREE);
    CHECK_BELOW(worst.coast, 0.02);
}

static void what_cannot_be_had_is_named_and_the_nearest_boat_does_as_it_says(void)
{
    const struct {
        double turning, drift, coast;
        const char *missed;
    } cases[] = {
        {1.0, 40.0, 0.5, NULL},      {1.0, 40.0, 20.0, NULL},
        {12.0, 2.0, 0.5, NULL},      {12.0, 2.0, 20.0, NULL},
        {1.0, 2.0, 0.5, "drift"},    {1.0, 2.0, 20.0, "drift"},
        {12.0, 40.0, 0.5, "drift"},  {12.0, 40.0, 20.0, "drift"},
        {4.0, 40.0, 3.0, NULL},      {4.0, 89.0, 20.0, "drift"},
        {0.3, 20.0, 3.0, "turning"}, {0.3, 80.0, 3.0, "turning and drift"},
    };
    errors worst = {0};
    for (int i = 0; i < COUNT(cases); i++) {
        lw_handling h = {12.0,          9000.0, 6.0, cases[i].turning, cases[i].drift * DEGREE,
                         cases[i].coast};
        name_case(&h);
        lw_design design = lw_design_boat(h);
        const char *missed = cases[i].missed ? cases[i].missed : "";
        CHECK(strcmp(design.missed ? design.missed : "", missed) == 0);
        CHECK((design.handling.turning != h.turning) == (strstr(missed, "turning") != NULL));
        CHECK((design.handling.drift != h.drift) == (strstr(missed, "drift") != NULL));
        sea_trial(&design, 1.0 / 60.0, &worst);
    }
}

// At top speed, a slight slide is resisted by K, with a torque of K times the offset.
static void k_and_offset_are_what_the_keels_come_to(void)
{
    lw_design design = lw_design_boat((lw_handling){12.0, 9000.0, 6.0, 2.0, 18.0 * DEGREE, 3.0});
    run r = launch(&design, 1e-6);
    cpBodySetVelocity(r.lone.body, cpv(6.0, 1e-4));
    step(&r);
    double force = 0.0;
    double torque = 0.0;
    for (int i = 0; i < LW_MAX_KEELS; i++) {
        force += r.boat.keel_forces[i].y;
        torque += r.boat.keel_forces[i].y * lw_boat_keel_point(&r.boat, i).x;
    }
    CHECK_RATIO(-force / 1e-4, design.k, 1e-4);
    CHECK_RATIO(-torque / force, design.offset, 1e-4);
    lone_close(&r.lone);
}

static void a_bad_figure_is_named_and_gives_no_boat(void)
{
    const char *names[] = {"length", "mass", "top_speed", "turning", "drift", "coast"};
    const double bad[] = {0.0, -1.0, NAN, INFINITY};
    lone_body lone = lone_open(100.0, 100.0);
    for (int i = 0; i < COUNT(names) * COUNT(bad); i++) {
        double v[] = {12.0, 9000.0, 6.0, 2.0, 0.3, 3.0};
        v[i / COUNT(bad)] = bad[i % COUNT(bad)];
        lw_design design = lw_design_boat((lw_handling){v[0], v[1], v[2], v[3], v[4], v[5]});
        CHECK(design.result == LW_ERROR_VALUE);
        CHECK(strcmp(design.bad_field, names[i / COUNT(bad)]) == 0);
        lw_boat boat;
        CHECK(lw_boat_init(&boat, lone.body, &design.def) == LW_ERROR_DEFINITION);
    }
    CHECK(lw_design_boat((lw_handling){12.0, 9000.0, 6.0, 2.0, 17.0, 3.0}).result ==
          LW_ERROR_VALUE);
    lone_close(&lone);
}

int main(void)
{
    RUN(seeded_boats_do_what_was_asked);
    RUN(the_corners_of_the_range_hold_for_the_fastest_boat);
    RUN(what_cannot_be_had_is_named_and_the_nearest_boat_does_as_it_says);
    RUN(k_and_offset_are_what_the_keels_come_to);
    RUN(a_bad_figure_is_named_and_gives_no_boat);
    return check_end();
}
