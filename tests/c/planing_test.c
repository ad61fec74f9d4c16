// Boats seen from the side: a bow that lifts, drag along the hull, and the motor.

#include "basin.h"

// 6.5 m long, with a bow that rises over `rake` m. Its centre of gravity is its centroid.
static basin open_hull(double rake, double density, lw_floater_def def)
{
    basin b = {lone_open(1.0, 1.0), lw_default_water()};
    cpSpaceSetGravity(b.lone.space, cpv(0.0, -GRAVITY));
    const cpVect corners[] = {{-3.0, -0.5}, {3.5 - rake, -0.5}, {3.5, 0.5}, {-3.0, 0.5}};
    cpShape *hull = cpSpaceAddShape(b.lone.space, cpPolyShapeNewRaw(b.lone.body, 4, corners, 0.0));
    cpShapeSetDensity(hull, 1000.0 * density);
    CHECK(lw_floater_init(&b.floater, b.lone.body, &def) == LW_OK);
    put(&b, (pose){{0.0, 0.5 - density}}, cpvzero, 0.0);
    run(&b, 5.0, 60.0);
    return b;
}

static void a_raked_hull_that_is_pushed_fast_rises_and_stays_level(void)
{
    double most = 0.0;
    for (int n = 0; n < 3 * 3 * 2 * 2; n++) {
        double rake = 1.0 + 0.75 * (n % 3);
        double density = 0.15 + 0.15 * (n / 3 % 3);
        double rate = n / 9 % 2 ? 30.0 : 120.0;
        lw_floater_def def = lw_default_floater_def();
        def.along = n / 18 ? 0.1 : 1.0;
        check_case("rake %g, density %g, %g Hz, along %g", rake, density, rate, def.along);
        basin b = open_hull(rake, density, def);
        cpBody *body = b.lone.body;
        double pitch = 0.0;
        for (int i = 0; i < 15.0 * rate; i++) {
            double wanted = fmin(1.5 * i / rate, 15.0);
            double shove = 10.0 * (wanted - cpBodyGetVelocity(body).x) * cpBodyGetMass(body);
            cpBodySetForce(body, cpv(shove - b.floater.drag.x, 0.0));
            run(&b, 1.0 / rate, rate);
            pitch = worse(pitch, fabs(cpBodyGetAngle(body)));
        }
        CHECK_NEAR(cpBodyGetVelocity(body).x, 15.0, 0.5);
        CHECK_BELOW(pitch, 15.0 * DEGREE);
        CHECK_ABOVE(cpBodyGetAngle(body), 0.0);
        CHECK_BELOW(b.floater.wet.fraction, 0.6 * density);
        most = worse(most, pitch);
        lone_close(&b.lone);
    }
    figure("a hull that is pushed to 15 m/s pitches by %.1f degrees at most", most / DEGREE);
}

// Pressure acts square on the one edge that leads, so lift over drag is the cotangent of its angle.
static void a_plate_at_a_small_angle_is_lifted(void)
{
    basin b = open_box(2.0, 1e-6, 1.0, with_drags(0.0, 1.0, 0.0));
    double angle = 5.0 * DEGREE;
    put(&b, (pose){{0.0, -5.0}, angle}, cpv(4.0, 0.0), 0.0);
    run(&b, 1e-14, 1e14);
    double pressure = 500.0 * 16.0 * sin(angle) * (sin(angle) + cos(angle));
    CHECK_RATIO(b.floater.drag.y, 2.0 * pressure * cos(angle), 1e-3);
    CHECK_RATIO(b.floater.drag.x, -2.0 * pressure * sin(angle), 1e-3);
    lone_close(&b.lone);
}

static double steady_speed(double thrust, double free_speed, double along)
{
    double a = along * 500.0 * 0.5; // for a sunken box of 2 m by 0.5 m
    double b = along * 1.2 * 1000.0 + thrust / free_speed;
    return 2.0 * thrust / (b + sqrt(b * b + 4.0 * a * thrust));
}

static void the_motor_gives_the_speed_of_its_closed_form(void)
{
    for (int n = 0; n < 8; n++) {
        lw_floater_def def = lw_default_floater_def();
        def.along = n & 1 ? 0.2 : 1.0;
        def.motor = (lw_outboard){3000.0, 8.0, 0.5, 1.0, 0.0};
        double rate = n & 2 ? 30.0 : 240.0;
        basin b = open_box(2.0, 0.5, 1.0, def);
        put(&b, (pose){{0.0, -5.0}}, cpvzero, 0.0);
        b.floater.throttle = n & 4 ? -1.0 : 1.0;
        run(&b, 30.0, rate);
        double speed =
            n & 4 ? -steady_speed(1500.0, 8.0, def.along) : steady_speed(3000.0, 8.0, def.along);
        CHECK_RATIO(cpBodyGetVelocity(b.lone.body).x, speed, 1e-6);
        CHECK_RATIO(b.floater.thrust.x, -b.floater.drag.x, 1e-6);
        lone_close(&b.lone);
    }
}

static void it_pushes_only_while_its_propeller_is_wet(void)
{
    lw_floater_def def = lw_default_floater_def();
    def.motor.thrust = 1000.0;
    for (int down = -1; down <= 1; down += 2) { // either way up, its keel is towards the water
        basin b = open_box(4.0, 0.5, 0.2, def);
        cpSpaceSetGravity(b.lone.space, cpv(0.0, down * GRAVITY));
        b.floater.throttle = 1.0;
        const double pitches[] = {0.0, 0.3, -0.3, CP_PI};
        for (int i = 0; i < COUNT(pitches); i++) {
            check_case("down %d, bow up by %g", down, pitches[i]);
            put(&b, (pose){{0.0, -0.15 * down}, -down * pitches[i]}, cpvzero, 0.0);
            run(&b, 1e-6, 1e6);
            CHECK_ABOVE(b.floater.wet.area, 0.1);
            CHECK_NEAR(cpvlength(b.floater.thrust), i < 2 ? 1000.0 : 0.0, 0.01);
        }
        lone_close(&b.lone);
    }
}

static void the_throttle_wakes_a_sleeping_boat_and_a_reset_closes_it(void)
{
    lw_floater_def def = lw_default_floater_def();
    def.motor.thrust = 100.0;
    basin b = open_box(2.0, 1.0, 0.5, def);
    cpSpaceSetSleepTimeThreshold(b.lone.space, 0.5);
    run(&b, 3.0, 60.0);
    CHECK(cpBodyIsSleeping(b.lone.body));
    b.floater.throttle = 1.0;
    run(&b, 10.0, 60.0);
    CHECK_RATIO(cpBodyGetVelocity(b.lone.body).x, steady_speed(100.0, 30.0, 1.0), 0.01);
    lw_floater_reset(&b.floater);
    run(&b, 1.0 / 60.0, 60.0);
    CHECK(cpveql(b.floater.thrust, cpvzero));
    lone_close(&b.lone);
}

int main(void)
{
    RUN(a_raked_hull_that_is_pushed_fast_rises_and_stays_level);
    RUN(a_plate_at_a_small_angle_is_lifted);
    RUN(the_motor_gives_the_speed_of_its_closed_form);
    RUN(it_pushes_only_while_its_propeller_is_wet);
    RUN(the_throttle_wakes_a_sleeping_boat_and_a_reset_closes_it);
    return check_end();
}
