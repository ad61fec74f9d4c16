// The helmsman, on boats of every size and handling.

#include "rig.h"

#include "leeway/leeway.h"
#include "sim/random.h"

#include <string.h>

// A designed boat, at rest at the origin with its bow along x. Its figures are in metres.
typedef struct launch {
    lw_handling handling;
    double scale, dt;
    lone_body lone;
    lw_boat boat;
    lw_helmsman helmsman;

    double time, turned, helm_travel; // so far
} launch;

static const lw_handling TUG = {12.0, 9000.0, 6.0, 3.0, 12.0 * DEGREE, 3.0};

static void open_launch(launch *l, lw_handling handling, double scale, double rate)
{
    lw_design design = lw_design_boat(handling);
    *l = (launch){design.handling, scale, 1.0 / rate,
                  lone_open(handling.mass, design.moment * scale * scale)};
    design.def.units_per_metre = scale;
    CHECK(lw_boat_init(&l->boat, l->lone.body, &design.def) == LW_OK);
    CHECK(lw_helmsman_init(&l->helmsman, &l->boat) == LW_OK);
}

static cpVect position(const launch *l)
{
    return cpvmult(cpBodyGetPosition(l->lone.body), 1.0 / l->scale);
}

static cpVect velocity(const launch *l)
{
    return cpvmult(cpBodyGetVelocity(l->lone.body), 1.0 / l->scale);
}

// Puts it in a current, with this much way through the water.
static void set_going(launch *l, cpVect current, double way)
{
    l->boat.current = cpvmult(current, l->scale);
    cpBodySetVelocity(l->lone.body, cpvmult(cpvadd(current, cpv(way, 0.0)), l->scale));
}

static void step(launch *l)
{
    double rudder = l->boat.rudder_angle;
    CHECK(lw_boat_step(&l->boat, l->dt) == LW_OK);
    cpSpaceStep(l->lone.space, l->dt);
    l->time += l->dt;
    l->turned += fabs(cpBodyGetAngularVelocity(l->lone.body)) * l->dt;
    l->helm_travel += fabs(l->boat.rudder_angle - rudder) / l->boat.def.rudder.max_angle;
}

static void step_to(launch *l, cpVect point)
{
    CHECK(lw_helmsman_go_to(&l->helmsman, cpvmult(point, l->scale)) == LW_OK);
    step(l);
}

static bool reach(launch *l, cpVect point, double seconds)
{
    for (double end = l->time + seconds; l->time < end;) {
        double distance = cpvdist(position(l), point);
        step_to(l, point);
        if (l->helmsman.arrived) return CHECK_BELOW(distance, l->helmsman.within * (1.0 + 1e-9));
    }
    return false;
}

static void stay(launch *l, cpVect point, double seconds)
{
    for (double end = l->time + seconds; l->time < end;)
        step_to(l, point);
}

static void hold(launch *l, double heading, double seconds)
{
    for (double end = l->time + seconds; l->time < end; step(l))
        CHECK(lw_helmsman_hold(&l->helmsman, heading) == LW_OK);
}

// The steady speed at the helmsman's pace, where thrust meets drag, by halving.
static double cruising_speed(const launch *l)
{
    const lw_boat_def *def = &l->boat.def;
    double low = 0.0;
    double high = 2.0 * l->handling.top_speed;
    for (int i = 0; i < 50; i++) {
        double u = (low + high) / 2.0;
        double thrust = l->helmsman.pace * def->motor.thrust * (1.0 - u / def->motor.free_speed);
        *(thrust > (def->forward.linear + def->forward.quadratic * u) * u ? &low : &high) = u;
    }
    return low;
}

// Once round its circle, and its coast twice: to gather way and to lose it.
static double fair_time(const launch *l, double distance)
{
    lw_handling h = l->handling;
    double path = distance + (CP_PI * h.turning + 2.0 * h.coast) * h.length;
    return path / (cruising_speed(l) - cpvlength(l->boat.current) / l->scale);
}

static double log_between(rng *random, double low, double high)
{
    return exp(random_between(random, log(low), log(high)));
}

static cpVect any_way(rng *random, double size)
{
    return cpvmult(cpvforangle(random_between(random, -CP_PI, CP_PI)), size);
}

// It takes from 0.05 to 5 s to run its length. Slower ships differ only in their count of steps.
static lw_handling random_handling(rng *random)
{
    lw_handling h = {.length = log_between(random, 2.0, 200.0)};
    h.mass = log_between(random, 2.0, 20.0) * pow(h.length, 3.0);
    h.top_speed = fmin(h.length / log_between(random, 0.05, 5.0), 40.0);
    h.turning = random_between(random, 2.0, 8.0);
    h.drift = random_between(random, 25.0, 50.0) / h.turning * DEGREE;
    h.coast = random_between(random, 1.0, 12.0);
    return h;
}

// Every third point lies inside the turning circle.
static void reaches_random_points(void)
{
    rng random = {13};
    double slowest = 0.0;
    double most_turned = 0.0;
    double most_helm = 0.0;
    for (int n = 0; n < 200; n++) {
        launch l;
        open_launch(&l, random_handling(&random), n % 5 ? 1.0 : 50.0, 30 << (n / 3 % 3));
        l.helmsman.stops = n % 4 != 0;
        if (n % 7 < 2) l.helmsman.pace = random_between(&random, 0.2, 1.0);
        double cruise = cruising_speed(&l);
        cpVect current = any_way(&random, random_between(&random, 0.05, 0.3) * cruise);
        set_going(&l, current, n % 2 ? cruise : 0.0);

        double radius = l.handling.turning * l.handling.length / 2.0;
        cpVect point = any_way(&random, random_between(&random, 0.0, n % 3 ? 8.0 : 0.9) * radius);
        if (n % 3 == 0) point.y += point.x * point.y > 0.0 ? radius : -radius;
        check_case("point %d", n);
        double fair = fair_time(&l, cpvlength(point));
        CHECK(reach(&l, point, 1.5 * fair));
        CHECK_BELOW(l.turned, 400.0 * DEGREE);
        CHECK_BELOW(l.helm_travel, 20.0);
        slowest = worse(slowest, l.time / fair);
        most_turned = worse(most_turned, l.turned);
        most_helm = worse(most_helm, l.helm_travel);
        lone_close(&l.lone);
    }
    figure("at worst %.2f of the fair time, %.0f degrees turned and %.1f of helm moved", slowest,
           most_turned / DEGREE, most_helm);
}

static void handles_the_extremes(void)
{
    const lw_handling boats[] = {{2.0, 60.0, 40.0, 2.0, 20.0 * DEGREE, 12.0},
                                 {2.0, 60.0, 40.0, 8.0, 4.0 * DEGREE, 1.0},
                                 {400.0, 5e8, 0.5, 3.0, 12.0 * DEGREE, 6.0}};
    for (int i = 0; i < COUNT(boats); i++) {
        check_case("boat %d", i);
        launch l;
        open_launch(&l, boats[i], 1.0, 30.0);
        set_going(&l, cpv(0.0, 0.1 * boats[i].top_speed), boats[i].top_speed);
        cpVect point = cpvmult(cpv(2.0, -5.0), boats[i].length);
        CHECK(reach(&l, point, 2.0 * fair_time(&l, cpvlength(point))));
        CHECK_BELOW(l.turned, 450.0 * DEGREE);
        lone_close(&l.lone);
    }
}

// The bow points up the current by asin(current / speed), and the helm comes to rest.
static void holds_a_course_over_the_ground(void)
{
    rng random = {14};
    double worst = 0.0;
    for (int n = 0; n < 30; n++) {
        check_case("boat %d", n);
        launch l;
        open_launch(&l, random_handling(&random), 1.0, 30.0);
        double course = random_between(&random, -3.0, 3.0);
        double top = l.handling.top_speed;
        set_going(&l, cpvmult(cpvperp(cpvforangle(course)), 0.4 * top), 0.0);
        hold(&l, course, 3.0 * fair_time(&l, 0.0));
        worst = worse(worst, fabs(cpvtoangle(cpvunrotate(velocity(&l), cpvforangle(course)))));
        double bow = remainder(cpBodyGetAngle(l.lone.body) - course, 2.0 * CP_PI);
        CHECK_NEAR(bow, -asin(0.4), 0.1 * DEGREE);
        CHECK_NEAR(l.boat.helm, 0.0, 0.01);
        CHECK_BELOW(l.helm_travel, 6.0);
        lone_close(&l.lone);
    }
    figure("holds a course within %.4f degrees", worst / DEGREE);
    CHECK_BELOW(worst, 0.1 * DEGREE);
}

static void stops_and_stays(void)
{
    rng random = {15};
    for (int n = 0; n < 40; n++) {
        check_case("boat %d", n);
        launch l;
        open_launch(&l, random_handling(&random), 1.0, 30.0);
        double top = l.handling.top_speed;
        bool still = n % 2 == 0;
        set_going(&l, any_way(&random, still ? 0.0 : 0.15 * top), top);
        cpVect point = any_way(&random, 25.0 * l.handling.length);
        CHECK(reach(&l, point, 2.0 * fair_time(&l, cpvlength(point))));
        double furthest = 0.0;
        for (double end = l.time + 4.0 * fair_time(&l, 0.0) + 10.0; l.time < end;) {
            step_to(&l, point);
            furthest = worse(furthest, cpvdist(position(&l), point));
        }
        if (still) CHECK_BELOW(furthest, l.handling.length);
        CHECK(l.helmsman.arrived);
        CHECK_BELOW(cpvlength(velocity(&l)), 0.01 * top);
        lone_close(&l.lone);
    }
}

// From rest it needs far less room than its circle, which is 3 lengths across.
static void turns_short_round(void)
{
    launch l;
    open_launch(&l, TUG, 1.0, 60.0);
    cpVect point = cpv(-4.0, 15.0);
    double furthest_ahead = 0.0;
    bool went_astern = false;
    while (!l.helmsman.arrived && l.time < 60.0) {
        step_to(&l, point);
        furthest_ahead = worse(furthest_ahead, position(&l).x);
        went_astern |= l.boat.throttle < 0.0 && l.turned < 90.0 * DEGREE;
    }
    CHECK(l.helmsman.arrived && went_astern);
    CHECK_BELOW(furthest_ahead, TUG.length);
    CHECK_BELOW(l.turned, 180.0 * DEGREE);
    lone_close(&l.lone);
}

static void arrived_lasts_until_the_point_moves(void)
{
    launch l;
    open_launch(&l, TUG, 1.0, 60.0);
    cpVect point = cpv(60.0, 0.0);
    CHECK(reach(&l, point, 60.0));
    stay(&l, point, 60.0);
    cpBodySetPosition(l.lone.body, cpv(60.0, 9.0)); // past `within`, but not by much
    step_to(&l, point);
    CHECK(l.helmsman.arrived);
    step_to(&l, cpv(60.0, -2.0));
    CHECK(!l.helmsman.arrived);
    step_to(&l, position(&l));
    CHECK(l.helmsman.arrived);
    hold(&l, 0.0, 0.1);
    CHECK(!l.helmsman.arrived);
    lone_close(&l.lone);
}

static void runs_through_a_point_unless_it_stops(void)
{
    launch l;
    open_launch(&l, TUG, 1.0, 60.0);
    l.helmsman.stops = false;
    set_going(&l, cpvzero, TUG.top_speed);
    CHECK(reach(&l, cpv(306.0, 0.0), 60.0));
    CHECK_RATIO(l.time, 300.0 / TUG.top_speed, 0.01);
    lone_close(&l.lone);
}

// It heads straight into the current, and so loses only the difference of their speeds.
static void stems_a_current_that_is_too_fast(void)
{
    launch l;
    open_launch(&l, TUG, 1.0, 60.0);
    set_going(&l, cpv(0.0, -9.0), 0.0);
    stay(&l, cpv(30.0, 100.0), 120.0);
    CHECK(!l.helmsman.arrived);
    CHECK_BELOW(cpvdist(velocity(&l), cpv(0.0, TUG.top_speed - 9.0)), 0.05);
    CHECK(reach(&l, cpvadd(position(&l), cpv(200.0, -1000.0)), 200.0)); // downstream is in reach
    lone_close(&l.lone);
}

static void steers_a_boat_that_was_adjusted(void)
{
    for (int change = 0; change < 7; change++) {
        check_case("change %d", change);
        launch l;
        open_launch(&l, TUG, 1.0, 60.0);
        lw_boat_def *def = &l.boat.def;
        if (change == 0) def->motor.astern = 0.0;
        if (change == 1) def->rudder.wash = 0.0;
        if (change == 2) def->rudder.rate = 5.0 * DEGREE;
        if (change == 3) def->rudder.rate = INFINITY;
        if (change == 4) def->rudder.foil.area *= 3.0;
        if (change == 5) def->added_mass.lateral += 0.7 * TUG.mass;
        if (change == 6) def->rudder.offset *= -1.0, def->rudder.foil.area *= 0.3;
        CHECK(lw_helmsman_init(&l.helmsman, &l.boat) == LW_OK);
        set_going(&l, cpv(0.5, 0.5), 0.0);
        const cpVect points[] = {{0.0, 15.0}, {-120.0, 40.0}, {-100.0, -60.0}};
        for (int i = 0; i < COUNT(points); i++) {
            l.turned = 0.0;
            CHECK(reach(&l, points[i], 3.0 * fair_time(&l, cpvdist(position(&l), points[i]))));
            CHECK_BELOW(l.turned, 450.0 * DEGREE);
        }
        lone_close(&l.lone);
    }
}

static void takes_the_same_path_in_pixels(void)
{
    launch l[2];
    for (int i = 0; i < 2; i++) {
        open_launch(&l[i], TUG, i ? 50.0 : 1.0, 60.0);
        set_going(&l[i], cpv(0.5, -1.0), 2.0);
        stay(&l[i], cpv(5.0, 14.0), 25.0);
        CHECK_ABOVE(l[i].turned, 1.0);
    }
    CHECK_BELOW(cpvdist(position(&l[0]), position(&l[1])), 1e-6);
    for (int i = 0; i < 2; i++)
        lone_close(&l[i].lone);
}

#define CHECK_REFUSED(call, result, field)                                                         \
    CHECK((call) == (result) && h->bad_field && strcmp(h->bad_field, field) == 0)

static void errors_name_their_field(void)
{
    launch l;
    open_launch(&l, TUG, 1.0, 60.0);
    lw_helmsman *h = &l.helmsman;
    CHECK(lw_helmsman_init(NULL, &l.boat) == LW_ERROR_NULL);
    CHECK(lw_helmsman_go_to(NULL, cpvzero) == LW_ERROR_NULL);
    CHECK(lw_helmsman_hold(NULL, 0.0) == LW_ERROR_NULL);

    l.boat.helm = l.boat.throttle = 0.25;
    CHECK_REFUSED(lw_helmsman_go_to(h, cpv(NAN, 0.0)), LW_ERROR_VALUE, "world_point");
    CHECK_REFUSED(lw_helmsman_hold(h, INFINITY), LW_ERROR_VALUE, "heading");
    h->within = 0.0;
    CHECK_REFUSED(lw_helmsman_go_to(h, cpvzero), LW_ERROR_VALUE, "within");
    h->pace = 1.5;
    CHECK_REFUSED(lw_helmsman_hold(h, 0.0), LW_ERROR_VALUE, "pace");
    h->pace = 1.0;
    l.boat.current.x = NAN;
    CHECK_REFUSED(lw_helmsman_hold(h, 0.0), LW_ERROR_CURRENT, "boat->current");
    CHECK(l.boat.helm == 0.25 && l.boat.throttle == 0.25);
    l.boat.current = cpvzero;
    CHECK(lw_helmsman_hold(h, 0.0) == LW_OK && !h->bad_field);

    l.boat.def.forward = (lw_drag){0};
    l.boat.def.motor.free_speed = INFINITY;
    CHECK_REFUSED(lw_helmsman_init(h, &l.boat), LW_ERROR_DRAG, "forward");
    l.boat.def.rudder.foil.area = 0.0;
    CHECK_REFUSED(lw_helmsman_init(h, &l.boat), LW_ERROR_VALUE, "rudder.foil.area");
    l.boat.def.motor.thrust = 0.0;
    CHECK_REFUSED(lw_helmsman_init(h, &l.boat), LW_ERROR_VALUE, "motor.thrust");
    CHECK_REFUSED(lw_helmsman_go_to(h, cpvzero), LW_ERROR_NULL, "boat");
    CHECK_REFUSED(lw_helmsman_init(h, NULL), LW_ERROR_NULL, "boat");
    lone_close(&l.lone);
}

int main(void)
{
    RUN(reaches_random_points);
    RUN(handles_the_extremes);
    RUN(holds_a_course_over_the_ground);
    RUN(stops_and_stays);
    RUN(turns_short_round);
    RUN(arrived_lasts_until_the_point_moves);
    RUN(runs_through_a_point_unless_it_stops);
    RUN(stems_a_current_that_is_too_fast);
    RUN(steers_a_boat_that_was_adjusted);
    RUN(takes_the_same_path_in_pixels);
    RUN(errors_name_their_field);
    return check_end();
}
