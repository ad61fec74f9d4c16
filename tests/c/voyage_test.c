// Oars, rides, voyages and chassis as a game uses them: long steps, other units, and bad input.

#include "rig.h"

#include "leeway/leeway.h"
#include "sim/random.h"

#include <string.h>

typedef struct outing {
    lone_body lone;
    lw_course course;
    lw_boat boat;
    lw_oars oars;
    lw_ride ride;
    lw_voyage voyage;
} outing;

static bool names(const char *bad_field, const char *name)
{
    return bad_field && strcmp(bad_field, name) == 0;
}

// A rowboat at the origin, on a straight course that falls at this slope.
static void launch(outing *o, double slope, const lw_voyage_def *def)
{
    o->lone = lone_open(160.0, 190.0);
    lw_vec3 points[] = {{-10, 0, 10 * slope}, {9000, 0, -9000 * slope}};
    lw_course_def course = lw_default_course_def();
    course.points = points;
    course.count = 2;
    lw_boat_def hull = lw_default_boat_def();
    hull.keels[0].linear = 700.0;
    hull.damping = 0.5;
    lw_oars_def oars = lw_default_oars_def();
    lw_ride_def ride = lw_default_ride_def();
    CHECK(lw_course_init(&o->course, &course) == LW_OK);
    CHECK(lw_boat_init(&o->boat, o->lone.body, &hull) == LW_OK);
    CHECK(lw_oars_init(&o->oars, o->lone.body, &oars) == LW_OK);
    CHECK(lw_ride_init(&o->ride, o->lone.body, &ride) == LW_OK);
    CHECK(lw_voyage_init_boat(&o->voyage, &o->course, &o->boat, &o->ride, def) == LW_OK);
    o->boat.oars = &o->oars;
}

static void sail(outing *o, double seconds, double dt)
{
    for (long i = 0; i < lround(seconds / dt); i++) {
        CHECK(lw_voyage_step(&o->voyage, dt) == LW_OK);
        cpSpaceStep(o->lone.space, dt);
    }
}

static void land(outing *o)
{
    lw_course_free(&o->course);
    lone_close(&o->lone);
}

// Lift holds the weight, so its level part is m g slope, and the drag balances that.
static void a_steep_run_has_one_speed_at_any_step(void)
{
    const double steps[] = {1.0 / 120, 1.0 / 60, 1.0 / 30, 0.1};
    for (int n = 0; n < 3 * COUNT(steps); n++) {
        lw_voyage_def def = lw_default_voyage_def();
        def.buoyancy = 1000.0;
        def.bob_damping = n % 3;
        check_case("damping %g, step %g", def.bob_damping, steps[n / 3]);
        outing o;
        launch(&o, 0.75, &def);
        sail(&o, 60.0, steps[n / 3]);
        CHECK_RATIO(cpBodyGetVelocity(o.lone.body).x,
                    def.flow + 9.81 * 0.75 / (0.5 * o.boat.wetness), 0.01);
        CHECK_BETWEEN(o.voyage.depth, 0.0, 0.2);
        land(&o);
    }
}

static void every_spring_settles_in_long_steps(void)
{
    rng random = {7};
    const double stiffnesses[] = {1.0, 30.0, 1000.0};
    for (int n = 0; n < 200; n++) {
        check_case("round %d", n);
        lw_voyage_def def = lw_default_voyage_def();
        cpFloat *springs[] = {&def.weathervane, &def.buoyancy, &def.levelling, &def.bank};
        for (int i = 0; i < COUNT(springs); i++)
            *springs[i] = stiffnesses[(int)random_between(&random, 0.0, 2.999)];
        def.buoyancy = fmax(def.buoyancy, 30.0);
        def.bob_damping = random_between(&random, 0.0, 2.0);
        def.flow = 0.0;
        outing o;
        launch(&o, 0.0, &def);
        cpBodySetMoment(o.lone.body, n % 2 ? 190.0 : 5.0);
        double angle = random_between(&random, -1.2, 1.2);
        // For each kg: that of its speed, and what the turn downstream has stored.
        double energy =
            32.0 + cpBodyGetMoment(o.lone.body) / 160.0 * def.weathervane * (1.0 - cos(angle));
        cpBodySetAngle(o.lone.body, angle);
        cpBodySetVelocity(o.lone.body, cpv(0.0, 8.0));
        o.ride.height.value = 1.0;
        o.ride.roll.value = 1.0;
        double dt = n % 3 ? 0.1 : 1.0 / 30;
        double fastest = 0.0;
        for (int i = 0; i < 90.0 / dt; i++) {
            sail(&o, dt, dt);
            fastest = worse(fastest, cpvlength(cpBodyGetVelocity(o.lone.body)));
        }
        CHECK_BELOW(fastest * fastest / 2.0, energy);
        CHECK_BELOW(cpvlength(cpBodyGetVelocity(o.lone.body)), 0.01);
        CHECK_BELOW(fabs(cpBodyGetAngularVelocity(o.lone.body)) + fabs(o.ride.roll.value), 0.01);
        CHECK_NEAR(o.voyage.depth, 9.81 / def.buoyancy, 1e-4);
        land(&o);
    }
}

static void sink(cpSpace *space, void *body, void *unused)
{
    (void)unused;
    cpSpaceRemoveBody(space, body);
    cpBodyFree(body);
}

static void bodies_are_driven_sleep_and_are_freed(void)
{
    lw_voyage_def def = lw_default_voyage_def();
    def.flow = 0.0;
    outing o;
    launch(&o, 0.0, &def);
    cpBody *body = o.lone.body;
    cpSpaceSetSleepTimeThreshold(o.lone.space, 0.5);
    cpSpaceSetIdleSpeedThreshold(o.lone.space, 0.01);
    sail(&o, 5.0, 0.02);
    CHECK(cpBodyIsSleeping(body));
    def.flow = 2.0;
    lw_voyage_set_def(&o.voyage, &def);
    sail(&o, 20.0, 0.02);
    CHECK_RATIO(cpBodyGetVelocity(body).x, 2.0, 0.001);

    cpBodySetType(body, CP_BODY_TYPE_KINEMATIC);
    cpBodySetPosition(body, cpvzero);
    cpBodySetVelocity(body, cpv(1.0, 9.0));
    o.oars.port.effort = 1.0;
    sail(&o, 1.0, 0.02);
    CHECK(cpveql(cpBodyGetVelocity(body), cpv(1.0, 9.0)) && o.oars.port.stroke == 0);
    CHECK_NEAR(o.voyage.place.lateral, 9.0 * 0.98, 1e-9);

    cpBodySetType(body, CP_BODY_TYPE_DYNAMIC);
    cpBodySetMass(body, 160.0);
    cpBodySetMoment(body, 190.0);
    sail(&o, 1.0, 0.02);
    CHECK_BELOW(fabs(o.voyage.place.lateral), 5.0);

    CHECK(lw_voyage_step(&o.voyage, 0.02) == LW_OK);
    cpSpaceAddPostStepCallback(o.lone.space, sink, body, NULL);
    cpSpaceStep(o.lone.space, 0.02);
    cpSpaceFree(o.lone.space);
    lw_course_free(&o.course);
}

static void oars_push_nothing_in_the_air(void)
{
    lw_voyage_def def = lw_default_voyage_def();
    outing o;
    launch(&o, 0.0, &def);
    o.ride.height.value = 10.0;
    o.oars.port.effort = o.oars.starboard.effort = 1.0;
    sail(&o, 1.0, 0.02);
    CHECK(cpveql(cpBodyGetVelocity(o.lone.body), cpvzero));
    land(&o);
}

static void a_moved_boat_can_say_which_leg_it_is_on(void)
{
    lw_voyage_def def = lw_default_voyage_def();
    outing o;
    launch(&o, 0.0, &def);
    lw_vec3 loop[20]; // more than once round
    for (int i = 0; i < COUNT(loop); i++)
        loop[i] = (lw_vec3){30.0 * sin(0.4 * i), 30.0 - 30.0 * cos(0.4 * i), -0.5 * i};
    lw_course_def course = lw_default_course_def();
    course.points = loop;
    course.count = COUNT(loop);
    lw_course_free(&o.course);
    CHECK(lw_course_init(&o.course, &course) == LW_OK);
    cpBodySetPosition(o.lone.body, cpv(30.0 * sin(0.6), 30.0 - 30.0 * cos(0.6)));
    for (int lap = 0; lap < 2; lap++) {
        CHECK(lw_voyage_moved_near(&o.voyage, 180.0 * lap + 10.0) == LW_OK);
        CHECK_NEAR(o.voyage.place.centre.distance, 30.0 * (0.6 + 2.0 * CP_PI * lap), 0.2);
    }
    cpBodySetPosition(o.lone.body, cpv(0.0, 60.0));
    CHECK(lw_voyage_moved(&o.voyage) == LW_OK);
    CHECK_NEAR(o.voyage.place.centre.distance, 30.0 * CP_PI, 0.2);
    land(&o);
}

// Where a rowed boat gets to, in metres, and how far a chassis on it pitches.
static lw_vec3 row_at_scale(double scale)
{
    lone_body lone = lone_open(160.0, 190.0 * scale * scale);
    lw_boat_def hull = lw_default_boat_def();
    lw_oars_def rig = lw_default_oars_def();
    lw_ride_def tilting = lw_default_ride_def();
    lw_chassis_def springs = lw_default_chassis_def();
    hull.units_per_metre = rig.units_per_metre = springs.units_per_metre = scale;
    hull.keels[0].linear = 700.0;
    hull.spin_damping = 2.0;
    lw_boat boat;
    lw_oars oars;
    lw_ride ride;
    lw_chassis chassis;
    lw_boat_init(&boat, lone.body, &hull);
    lw_oars_init(&oars, lone.body, &rig);
    lw_ride_init(&ride, lone.body, &tilting);
    lw_chassis_init(&chassis, &ride, &springs);
    boat.oars = &oars;
    boat.current = cpv(0.0, 0.5 * scale);
    oars.port.effort = 1.0;
    oars.starboard.effort = 0.6;
    for (int i = 0; i < 270; i++) {
        CHECK(lw_boat_step(&boat, 1.0 / 60) == LW_OK &&
              lw_chassis_step(&chassis, 1.0 / 60) == LW_OK);
        cpSpaceStep(lone.space, 1.0 / 60);
    }
    lone_close(&lone);
    return (lw_vec3){oars.port.blade.x / scale, oars.port.blade.y / scale, ride.pitch.value};
}

static void pixels_are_as_metres(void)
{
    lw_vec3 metres = row_at_scale(1.0);
    lw_vec3 pixels = row_at_scale(50.0);
    CHECK(metres.x > 3.0 && fabs(metres.z) > 1e-5);
    CHECK_NEAR(pixels.x, metres.x, 1e-6);
    CHECK_NEAR(pixels.y, metres.y, 1e-6);
    CHECK_RATIO(pixels.z, metres.z, 1e-6);
}

static void errors_name_their_field(void)
{
    lw_voyage_def def = lw_default_voyage_def();
    outing o;
    launch(&o, 0.0, &def);
    def.bank = -1.0;
    CHECK(lw_voyage_set_def(&o.voyage, &def) == LW_ERROR_VALUE &&
          names(o.voyage.bad_field, "bank"));
    def = (lw_voyage_def){.length = 4.0, .beam = 1.0};
    CHECK(lw_voyage_set_def(&o.voyage, &def) == LW_ERROR_DEFINITION);

    cpBodySetPosition(o.lone.body, cpv(0.0, 20.0)); // a step that went ahead would move it back
    o.boat.def.units_per_metre = 50.0;
    CHECK(lw_voyage_step(&o.voyage, 0.1) != LW_OK && names(o.voyage.bad_field, "units_per_metre"));
    o.boat.def.units_per_metre = 1.0;
    o.oars.port.effort = NAN;
    CHECK(lw_voyage_step(&o.voyage, 0.1) != LW_OK && names(o.voyage.bad_field, "oars"));
    CHECK(names(o.oars.bad_field, "port.effort") && cpBodyGetPosition(o.lone.body).y == 20.0);

    lw_ride_apply(&o.ride.pitch, 1.0, NAN, 0.0);
    CHECK(lw_ride_step(&o.ride, 0.1) == LW_ERROR_VALUE && names(o.ride.bad_field, "stiffness"));
    CHECK(lw_ride_step(&o.ride, 0.1) == LW_OK && o.ride.pitch.value == 0.0);

    lw_chassis chassis;
    lw_chassis_def springs = lw_default_chassis_def();
    springs.track = 0.0;
    CHECK(lw_chassis_init(&chassis, &o.ride, &springs) != LW_OK &&
          names(chassis.bad_field, "track"));
    springs = (lw_chassis_def){1, LW_FOOTPRINT_CIRCLE, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    CHECK(lw_chassis_init(&chassis, &o.ride, &springs) == LW_ERROR_DEFINITION);
    land(&o);
}

static void a_run_out_may_be_any_length(void)
{
    for (int power = -15; power <= 18; power += 11) {
        lw_course_def def = lw_default_course_def();
        def.points = (lw_vec3[]){{0, 0, 0}, {30, 40, 0}};
        def.count = 2;
        def.run_out = pow(10.0, power);
        lw_course course;
        CHECK(lw_course_init(&course, &def) == LW_OK);
        for (int along = -10; along <= 60; along += 10) {
            CHECK_NEAR(lw_course_at(&course, along).at.y, 0.8 * along, 1e-9);
            lw_place place = lw_course_locate(&course, cpv(0.6 * along, 0.8 * along), NULL);
            CHECK_NEAR(place.centre.distance, along, 1e-9);
        }
        lw_course_free(&course);
    }
}

// Now and then, puts something extreme in each of these.
static void spoil(rng *random, cpFloat *const *fields, int count)
{
    const double wild[] = {0.0, 1e-300, 1e-15, 1e-3, 1000.0, 1e18, 1e300, -1.0, INFINITY, NAN};
    for (int i = 0; i < count; i++)
        if (random_between(random, 0.0, count) < 2.0)
            *fields[i] = wild[(int)random_between(random, 0.0, COUNT(wild) - 0.001)];
}

static bool is_finite_ride(const lw_ride *ride)
{
    return isfinite(ride->height.value) && isfinite(ride->height.rate) &&
           isfinite(ride->pitch.value) && isfinite(ride->pitch.rate) &&
           isfinite(ride->roll.value) && isfinite(ride->roll.rate);
}

static void nothing_that_is_not_finite_comes_with_ok(void)
{
    rng random = {12};
    int passed = 0;
    for (int n = 0; n < 1500; n++) {
        check_case("round %d", n);
        lw_voyage_def v = lw_default_voyage_def();
        lw_oars_def r = lw_default_oars_def();
        lw_chassis_def c = lw_default_chassis_def();
        outing o;
        launch(&o, 0.3, &v);
        lw_chassis chassis;
        lw_chassis_init(&chassis, &o.ride, &c);
        o.ride.height.value = -0.2;
        o.oars.port.effort = 1.0;
        cpFloat dt = 0.02;
        cpFloat force = 0.0;
        cpFloat *const fields[] = {&v.flow,
                                   &v.buoyancy,
                                   &v.bank,
                                   &v.bank_give,
                                   &v.length,
                                   &v.beam,
                                   &r.length,
                                   &r.torque,
                                   &r.blade_area,
                                   &r.rate,
                                   &r.density,
                                   &r.units_per_metre,
                                   &r.pin.x,
                                   &c.lift,
                                   &c.track,
                                   &c.wheelbase,
                                   &c.height,
                                   &c.roll_stiffness,
                                   &c.damping,
                                   &c.smoothing,
                                   &c.units_per_metre,
                                   &o.ride.height.rate,
                                   &o.ride.roll.value,
                                   &o.oars.port.effort,
                                   &dt,
                                   &force};
        spoil(&random, fields, COUNT(fields));
        lw_voyage_set_def(&o.voyage, &v);
        lw_oars_set_def(&o.oars, &r);
        lw_chassis_set_def(&chassis, &c);
        for (int i = 0; i < 20; i++) {
            lw_ride_apply(&o.ride.height, force, 0.0, 0.0);
            if (lw_voyage_step(&o.voyage, dt) != LW_OK) break;
            lw_motion f = coming_force(o.lone.body, 1.0);
            CHECK(isfinite(f.x) && isfinite(f.y) && isfinite(f.angular));
            CHECK(isfinite(o.voyage.depth) && isfinite(o.voyage.lift.z) &&
                  isfinite(o.oars.port.drag.x) && is_finite_ride(&o.ride));
            if (lw_chassis_step(&chassis, dt) != LW_OK) break;
            CHECK(isfinite(chassis.loads[0]) && is_finite_ride(&o.ride));
            cpSpaceStep(o.lone.space, dt);
            passed++;
        }
        land(&o);
    }
    CHECK_ABOVE(passed, 15000);
}

int main(void)
{
    RUN(a_steep_run_has_one_speed_at_any_step);
    RUN(every_spring_settles_in_long_steps);
    RUN(bodies_are_driven_sleep_and_are_freed);
    RUN(oars_push_nothing_in_the_air);
    RUN(a_moved_boat_can_say_which_leg_it_is_on);
    RUN(pixels_are_as_metres);
    RUN(errors_name_their_field);
    RUN(a_run_out_may_be_any_length);
    RUN(nothing_that_is_not_finite_comes_with_ok);
    return check_end();
}
