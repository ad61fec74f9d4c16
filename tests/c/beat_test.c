// The helmsman under sail.

#include "rig.h"

#include "leeway/leeway.h"
#include "sim/random.h"

#include <string.h>

#define MASS 150.0
#define LENGTH 3.6

// It starts at rest at the origin. The wind comes from +x, and its figures are in metres.
typedef struct yacht {
    double wind, gusts, scale, dt;
    lone_body lone;
    lw_boat boat;
    lw_helmsman helmsman;
    lw_polar polar;

    double time, widest; // so far
    int crossings;       // of the wind, by the bow or the stern
} yacht;

static lw_boat_def dinghy(void)
{
    lw_boat_def def = lw_default_boat_def();
    def.forward.quadratic = 10.0;
    def.sail.foil.area = 7.0;
    def.sail.offset = 0.1;
    def.board.foil.area = 0.3;
    def.rudder.foil.area = 0.12;
    def.keels[0] = (lw_keel){.quadratic = 60.0, .offset = 1.2, .grip = INFINITY};
    def.keels[1] = (lw_keel){.quadratic = 60.0, .offset = -1.2, .grip = INFINITY};
    def.added_mass.lateral = 50.0;
    return def;
}

// A runner that hardly slides, and a blade that hardly drags to steer by.
static lw_boat_def ice_boat(void)
{
    lw_boat_def def = lw_default_boat_def();
    def.sail.foil.drag = 0.07;
    def.sail.foil.area = 7.0;
    def.keels[0].linear = 1e6;
    def.rudder.foil = (lw_foil){0.05, 8.0, 0.6, 0.0};
    return def;
}

static void rig_in(yacht *y, lw_boat_def def, double wind, double heading, double scale,
                   double rate)
{
    *y = (yacht){wind, 0.0, scale, 1.0 / rate, lone_open(MASS, MASS * scale * scale)};
    def.units_per_metre = scale;
    cpBodySetAngle(y->lone.body, heading);
    CHECK(lw_boat_init(&y->boat, y->lone.body, &def) == LW_OK);
    CHECK(lw_helmsman_init(&y->helmsman, &y->boat) == LW_OK); // in a calm
    CHECK(lw_boat_polar(&y->boat, wind, &y->polar) == LW_OK);
    y->boat.wind = cpv(-wind * scale, 0.0);
}

static void rig(yacht *y, lw_boat_def def, double wind, double heading)
{
    rig_in(y, def, wind, heading, 1.0, 60.0);
}

static cpVect position(const yacht *y)
{
    return cpvmult(cpBodyGetPosition(y->lone.body), 1.0 / y->scale);
}

static cpVect velocity(const yacht *y)
{
    return cpvmult(cpBodyGetVelocity(y->lone.body), 1.0 / y->scale);
}

// Gusts change the wind's strength by their share, and its direction by half as many radians.
static void step(yacht *y)
{
    double side = cpBodyGetRotation(y->lone.body).y;
    double strength = y->wind * (1.0 + y->gusts * sin(0.7 * y->time) * cos(0.23 * y->time));
    cpVect from = cpvforangle(0.5 * y->gusts * sin(0.31 * y->time));
    y->boat.wind = cpvadd(cpvmult(from, -strength * y->scale), y->boat.current);
    CHECK(lw_boat_step(&y->boat, y->dt) == LW_OK);
    cpSpaceStep(y->lone.space, y->dt);
    y->time += y->dt;
    y->widest = worse(y->widest, fabs(position(y).y));
    y->crossings += side * cpBodyGetRotation(y->lone.body).y < 0.0;
}

static void step_to(yacht *y, cpVect point)
{
    CHECK(lw_helmsman_go_to(&y->helmsman, cpvmult(point, y->scale)) == LW_OK);
    step(y);
}

static void sail_for(yacht *y, cpVect point, double seconds)
{
    for (double end = y->time + seconds; y->time < end;)
        step_to(y, point);
}

static double time_to(yacht *y, cpVect point, double most)
{
    double start = y->time;
    do
        step_to(y, point);
    while (!y->helmsman.arrived && y->time < start + most);
    return y->helmsman.arrived ? y->time - start : INFINITY;
}

static void hold(yacht *y, double heading, double seconds)
{
    for (double end = y->time + seconds; y->time < end; step(y))
        CHECK(lw_helmsman_hold(&y->helmsman, heading) == LW_OK);
}

// The passage and `spare` metres more, all at the polar's speed to windward against the current.
static double fair_time(const yacht *y, cpVect point, double spare)
{
    return (cpvdist(position(y), point) + spare) /
           (y->polar.upwind.vmg - cpvlength(y->boat.current));
}

static cpVect any_way(rng *random, double size)
{
    return cpvmult(cpvforangle(random_between(random, -CP_PI, CP_PI)), size);
}

static void a_dinghy_reaches_points_all_round(void)
{
    rng random = {14};
    double worst = 0.0;
    for (int i = 0; i < 60; i++) {
        yacht y;
        double wind = 1.0 + i % 15;
        rig_in(&y, dinghy(), wind, random_between(&random, -CP_PI, CP_PI), 1.0, 30 << i / 4 % 3);
        y.gusts = i % 2 ? 0.3 : 0.0;
        if (i % 4 > 1) y.boat.current = any_way(&random, 0.3 * y.polar.upwind.vmg);
        y.helmsman.stops = i % 7 < 3;
        for (int leg = 0; leg < 5; leg++) {
            check_case("boat %d, leg %d", i, leg);
            cpVect point =
                cpvadd(position(&y), any_way(&random, exp(random_between(&random, 1.0, 4.6))));
            double fair = fair_time(&y, point, 15.0 * LENGTH);
            double share = time_to(&y, point, 5.0 * fair) / fair;
            CHECK_BELOW(share, 1.0);
            worst = worse(worst, share);
        }
        lone_close(&y.lone);
    }
    figure("a dinghy's slowest passage: %.2f of the fair time", worst);
}

static void an_ice_boat_reaches_points_all_round(void)
{
    rng random = {6};
    double worst = 0.0;
    for (int i = 0; i < 18; i++) {
        yacht y;
        rig_in(&y, ice_boat(), 3.0 + i % 6, random_between(&random, -CP_PI, CP_PI), 1.0,
               30 << i / 6);
        y.gusts = i % 2 ? 0.3 : 0.0;
        y.helmsman.stops = false;
        y.helmsman.lane = 100.0;
        for (int leg = 0; leg < 4; leg++) {
            check_case("boat %d, leg %d", i, leg);
            cpVect point =
                cpvadd(position(&y), any_way(&random, exp(random_between(&random, 2.0, 7.0))));
            double fair = fair_time(&y, point, 1000.0); // it takes about that to gather its speed
            double share = time_to(&y, point, 5.0 * fair) / fair;
            CHECK_BELOW(share, 1.5);
            worst = worse(worst, share);
        }
        lone_close(&y.lone);
    }
    figure("an ice boat's slowest passage: %.2f of the fair time", worst);
}

static void an_ice_boat_gybes_downwind_faster_than_the_wind(void)
{
    yacht y;
    rig(&y, ice_boat(), 5.0, 90.0 * DEGREE);
    y.helmsman.lane = 300.0;
    double made_good = 6000.0 / time_to(&y, cpv(-6000.0, 0.0), 2000.0);
    figure("an ice boat downwind: %.1f m/s, of the polar's %.1f", made_good, -y.polar.downwind.vmg);
    CHECK_ABOVE(made_good, -0.7 * y.polar.downwind.vmg);
    CHECK_ABOVE(made_good, 2.0 * y.wind);
    CHECK_ABOVE(y.crossings, 3);
    lone_close(&y.lone);
}

static void a_dinghy_beats_up_its_lane_and_carries_its_way(void)
{
    for (int lane = 4; lane <= 16; lane *= 2)
        for (int rate = 30; rate <= 120; rate *= 2) {
            check_case("a lane of %d m at %d Hz", lane, rate);
            yacht y;
            rig_in(&y, dinghy(), 5.0, 45.0 * DEGREE, 1.0, rate);
            cpBodySetVelocity(y.lone.body,
                              cpvmult(cpvforangle(45.0 * DEGREE), y.polar.upwind.speed));
            y.helmsman.lane = lane;
            double kept = INFINITY;
            while (!y.helmsman.arrived && y.time < 300.0) {
                step_to(&y, cpv(150.0, 0.0));
                if (position(&y).x < 130.0)
                    kept = fmin(kept, cpvlength(velocity(&y)) / y.polar.upwind.speed);
            }
            if (rate == 60)
                figure("a lane of %d m: %.2f m/s of the polar's %.2f, %d tacks, %.0f%% of its "
                       "speed kept, %.1f m wide",
                       lane, 150.0 / y.time, y.polar.upwind.vmg, y.crossings, 100.0 * kept,
                       y.widest);
            CHECK_BETWEEN(150.0 / y.time, 1.0, y.polar.upwind.vmg);
            CHECK_ABOVE(kept, 0.5);
            CHECK_NEAR(y.widest, lane, 0.5 * LENGTH);
            lone_close(&y.lone);
        }
}

static void with_no_board_it_makes_nothing_to_windward(void)
{
    lw_boat_def def = dinghy();
    def.board.foil.area = 0.0;
    def.keels[0] = (lw_keel){.linear = 10.0, .quadratic = 20.0, .grip = INFINITY};
    def.keels[1].quadratic = 0.0;
    def.sail.offset = def.added_mass.lateral = 0.0; // or the rudder would serve as a board
    yacht y;
    rig(&y, def, 5.0, 45.0 * DEGREE);
    sail_for(&y, cpv(100.0, 0.0), 120.0);
    figure("with no board: %.2f m/s, and the polar's %.2f", position(&y).x / y.time,
           y.polar.upwind.vmg);
    CHECK_BELOW(position(&y).x, 0.0);
    CHECK_BELOW(time_to(&y, cpvadd(position(&y), cpv(-60.0, 10.0)), 100.0), 100.0);
    lone_close(&y.lone);
}

// With no board, a hull that drags much water sideways will not come up into the wind.
static void a_boat_that_cannot_tack_goes_round_the_other_way(void)
{
    lw_boat_def def = dinghy();
    def.board.foil.area = def.sail.offset = 0.0;
    def.keels[0].quadratic = def.keels[1].quadratic = 2.0;
    yacht y;
    rig(&y, def, 5.0, 45.0 * DEGREE);
    hold(&y, 80.0 * DEGREE, 20.0);
    hold(&y, -100.0 * DEGREE, 60.0);
    CHECK_BELOW(velocity(&y).y, -1.0);
    lone_close(&y.lone);
}

static void it_gets_out_of_irons(void)
{
    double worst = 0.0;
    for (int off = -10; off <= 10; off += 5)
        for (int sternway = 0; sternway < 2; sternway++) {
            check_case("%d degrees off, at %d m/s astern", off, sternway);
            yacht y;
            rig(&y, dinghy(), 5.0, off * DEGREE);
            cpBodySetVelocity(y.lone.body, cpv(-sternway, 0.0));
            while (velocity(&y).x < 0.5 * y.polar.upwind.vmg && y.time < 60.0)
                step_to(&y, cpv(100.0, 0.0));
            CHECK_BELOW(y.time, 20.0);
            worst = worse(worst, y.time);
            lone_close(&y.lone);
        }
    figure("out of irons in %.1f s at most", worst);
}

static void it_luffs_up_and_stays_near_the_point(void)
{
    double worst = 0.0;
    for (int bearing = 0; bearing < 360; bearing += 45) {
        check_case("%d degrees", bearing);
        yacht y;
        rig(&y, dinghy(), 5.0, 1.0);
        cpVect point = cpvmult(cpvforangle(bearing * DEGREE), 40.0);
        CHECK_BELOW(time_to(&y, point, 100.0), 100.0);
        double path = 0.0;
        for (int i = 0; i < 120 * 60; i++) {
            step_to(&y, point);
            worst = worse(worst, cpvdist(position(&y), point));
            path += cpvlength(velocity(&y)) * y.dt;
        }
        CHECK_BELOW(path / 120.0, 0.4 * y.polar.upwind.speed);
        lone_close(&y.lone);
    }
    figure("lying to: within %.1f lengths", worst / LENGTH);
    CHECK_BELOW(worst, 4.0 * LENGTH);
}

static void it_holds_a_course_or_the_nearest_that_pays(void)
{
    for (int course = -165; course <= 180; course += 15) {
        check_case("%d degrees", course);
        yacht y;
        rig(&y, dinghy(), 5.0, 60.0 * DEGREE);
        hold(&y, course * DEGREE, 60.0);
        double best = y.polar.upwind.heading + y.polar.upwind.leeway;
        double track = copysign(fmax(fabs(course * DEGREE), best), course);
        CHECK_NEAR(cpvtoangle(cpvunrotate(velocity(&y), cpvforangle(track))), 0.0, 3.0 * DEGREE);
        CHECK_ABOVE(cpvlength(velocity(&y)), 0.7 * y.polar.upwind.speed);
        lone_close(&y.lone);
    }
}

static void it_beats_with_the_sheet_that_it_is_given(void)
{
    for (int sheet = 10; sheet <= 40; sheet += 15) {
        check_case("%d degrees", sheet);
        yacht y;
        rig(&y, dinghy(), 5.0, 1.0);
        y.boat.sheet = sheet * DEGREE;
        CHECK(lw_boat_polar(&y.boat, y.wind, &y.polar) == LW_OK);
        double most = 1.5 * fair_time(&y, cpv(60.0, 0.0), 15.0 * LENGTH);
        CHECK_BELOW(time_to(&y, cpv(60.0, 0.0), most), most);
        CHECK_NEAR(y.boat.sheet, sheet * DEGREE, 0.0);
        lone_close(&y.lone);
    }
}

static void port_mirrors_starboard_in_pixels(void)
{
    yacht a;
    yacht b;
    rig(&a, dinghy(), 5.0, 1.0);
    rig_in(&b, dinghy(), 5.0, -1.0, 32.0, 60.0);
    a.helmsman.stops = b.helmsman.stops = false;
    const cpVect marks[] = {{70.0, 10.0}, {30.0, -40.0}, {0.0, 0.0}};
    for (int i = 0; i < COUNT(marks); i++) {
        double time = time_to(&a, marks[i], 100.0);
        CHECK_BELOW(time, 100.0);
        CHECK_NEAR(time_to(&b, cpv(marks[i].x, -marks[i].y), 100.0), time, 1e-9);
        CHECK_NEAR(position(&b).x, position(&a).x, 1e-6);
        CHECK_NEAR(position(&b).y, -position(&a).y, 1e-6);
    }
    lone_close(&a.lone);
    lone_close(&b.lone);
}

static void a_calm_is_no_error_but_a_bad_value_is(void)
{
    yacht y;
    rig(&y, dinghy(), 0.0, 1.0);
    sail_for(&y, cpv(30.0, 0.0), 2.0);
    sail_for(&y, cpvzero, 2.0);
    hold(&y, 2.0, 2.0);
    CHECK_BETWEEN(y.boat.helm, -1.0, 1.0);
    CHECK_NEAR(y.boat.throttle + cpvlength(position(&y)), 0.0, 0.0);
    y.helmsman.lane = 0.0;
    CHECK(lw_helmsman_go_to(&y.helmsman, cpvzero) == LW_ERROR_VALUE);
    CHECK(strcmp(y.helmsman.bad_field, "lane") == 0);
    y.boat.wind.x = NAN;
    CHECK(lw_helmsman_hold(&y.helmsman, 0.0) == LW_ERROR_VALUE);
    CHECK(strcmp(y.helmsman.bad_field, "boat->wind") == 0);
    lone_close(&y.lone);
}

int main(void)
{
    RUN(a_dinghy_reaches_points_all_round);
    RUN(an_ice_boat_reaches_points_all_round);
    RUN(an_ice_boat_gybes_downwind_faster_than_the_wind);
    RUN(a_dinghy_beats_up_its_lane_and_carries_its_way);
    RUN(with_no_board_it_makes_nothing_to_windward);
    RUN(a_boat_that_cannot_tack_goes_round_the_other_way);
    RUN(it_gets_out_of_irons);
    RUN(it_luffs_up_and_stays_near_the_point);
    RUN(it_holds_a_course_or_the_nearest_that_pays);
    RUN(it_beats_with_the_sheet_that_it_is_given);
    RUN(port_mirrors_starboard_in_pixels);
    RUN(a_calm_is_no_error_but_a_bad_value_is);
    return check_end();
}
