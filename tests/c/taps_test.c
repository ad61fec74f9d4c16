// Taps and clumsy thumbs, in every scene.

#include "rig.h"

#include "scenes/arrows/arrows.h"
#include "scenes/car/car.h"
#include "scenes/fleet/fleet.h"
#include "scenes/oars/oars.h"
#include "scenes/pond/pond.h"
#include "scenes/river/river.h"
#include "scenes/tank/tank.h"

static cpVect where(const stage *s, int body)
{
    return pose_of(s->actors[body].body).at;
}

static double speed_of(const stage *s, int body)
{
    return cpvlength(cpBodyGetVelocity(s->actors[body].body));
}

// Taps, and runs until two seconds after the trip is over. Returns how long the trip took.
static double travel(stage *s, cpVect tap)
{
    double began = stage_time(s);
    for (rig_tap(s, tap, STEP_TIME); s->scene->on_trip(s) && stage_time(s) < began + 60.0;)
        rig_run(s, 0.1, 0.0, 0.0);
    double took = stage_time(s) - began;
    rig_run(s, 2.0, 0.0, 0.0);
    return took;
}

static void the_circle_goes_to_a_tap_and_stays(void)
{
    for (int n = 0; n < 6; n++) {
        check_case("case %d", n);
        stage s = rig_open(SCENE_pond);
        rig_set(&s, "damping", (double[]){0.0, 0.4, 5.0}[n % 3]);
        rig_set(&s, "current", n < 3 ? 0.0 : 0.5);
        CHECK_BELOW(travel(&s, cpv(0.0, 2.5)), 8.0);
        CHECK_BELOW(cpvdist(where(&s, POND_CIRCLE), cpv(0.0, 2.5)), 0.02);
        CHECK_BELOW(speed_of(&s, POND_CIRCLE), 0.01);
        stage_close(&s);
    }
}

static void a_trip_to_the_shore_or_past_an_obstacle_ends(void)
{
    stage s = rig_open(SCENE_pond);
    const pond *self = s.self;
    CHECK_BELOW(travel(&s, cpv(10.5, 0.0)), 4.0);
    CHECK_NEAR(where(&s, POND_CIRCLE).x, 10.0 - POND_CIRCLE_RADIUS, 0.05);

    rig_place(&s, POND_SQUARE, (pose){{9.3, 0.0}, 0.0}, cpvzero, 0.0);
    rig_place(&s, POND_CIRCLE, (pose){{6.0, 0.0}, 0.0}, cpvzero, 0.0);
    CHECK_BELOW(travel(&s, cpv(9.3, 0.0)), 5.0);
    CHECK(self->trip.state == TRIP_NONE);
    stage_close(&s);
}

static void other_input_cancels_a_trip(void)
{
    for (int way = 0; way < 4; way++) {
        stage s = rig_open(SCENE_pond);
        rig_tap(&s, cpv(0.0, 5.0), 0.2);
        CHECK(s.scene->on_trip(&s));
        if (way == 0) rig_run(&s, STEP_TIME, 1.0, 0.0);
        if (way == 1) stage_run(&s, STEP_TIME, &(input){.pointer_count = 1});
        if (way == 2) stage_reset(&s);
        if (way == 3) rig_place(&s, POND_CIRCLE, (pose){0}, cpvzero, 0.0);
        CHECK(!s.scene->on_trip(&s));
        stage_close(&s);
    }
}

static void the_boats_go_to_a_tap(void)
{
    static const cpVect spots[] = {{4, -3}, {0, 0}, {5, 2}, {-2, 2}, {-4, -4}};
    for (int n = 0; n < 4 * COUNT(spots); n++) {
        check_case("case %d", n);
        stage s = rig_open(SCENE_pond);
        rig_set(&s, "steer", POND_STEER_BOATS);
        rig_set(&s, "k", (double[]){400.0, 400.0, 0.0, 2500.0}[n % 4]);
        rig_set(&s, "current", n % 4 == 1 ? 0.5 : 0.0);
        rig_place(&s, POND_GRAY, (pose){{-7.0, 2.0}, 0.0}, cpvzero, 0.0);
        CHECK_BELOW(travel(&s, spots[n / 4]), 20.0);
        CHECK_BELOW(cpvdist(where(&s, POND_GREEN), spots[n / 4]), 0.6);
        CHECK_BELOW(speed_of(&s, POND_GREEN), 0.15);
        stage_close(&s);
    }
}

static cpVect car_picture(const stage *s, cpVect ground)
{
    tilt camera = car_camera(s->self, where(s, 0));
    return tilt_project(&camera, ground, 0.0);
}

static void the_car_parks_on_a_tap_in_any_direction(void)
{
    for (int n = 0; n < 72; n++) {
        check_case("case %d", n);
        stage s = rig_open(SCENE_car);
        if (n >= 48) rig_set(&s, "grip", 0.25);
        cpVect spot = cpvmult(cpvforangle(n * CP_PI / 6.0), (double[]){2.5, 4, 7, 14}[n / 12 % 4]);
        CHECK_BELOW(travel(&s, car_picture(&s, spot)), n < 48 ? 12.0 : 20.0);
        CHECK_BELOW(cpvdist(where(&s, 0), spot), 1.0);
        CHECK_BELOW(speed_of(&s, 0), 0.01);
        stage_close(&s);
    }
}

static void a_finger_behind_the_car_backs_it_out_of_a_corner(void)
{
    stage s = rig_open(SCENE_car);
    rig_place(&s, 0, (pose){{90.0, 60.0}, CP_PI / 4.0}, cpvzero, 0.0);
    rig_run(&s, 5.0, 0.0, 1.0);
    cpVect corner = where(&s, 0);
    input finger = {.pointer_count = 1};
    finger.pointers[0].at = car_picture(&s, cpBodyLocalToWorld(s.actors[0].body, cpv(-4.0, 0.5)));
    stage_run(&s, 2.5, &finger);
    CHECK_ABOVE(cpvdist(where(&s, 0), corner), 6.0);
    stage_close(&s);
}

static void a_tap_dunks_whirls_and_shoots(void)
{
    stage s = rig_open(SCENE_tank);
    cpVect hull = where(&s, TANK_HULL);
    rig_tap(&s, where(&s, TANK_FIRST_CRATE), 0.3);
    CHECK_BELOW(where(&s, TANK_FIRST_CRATE).y, -0.4);
    CHECK_NEAR(where(&s, TANK_HULL).y, hull.y, 0.01);
    stage_close(&s);

    s = rig_open(SCENE_fleet);
    rig_set(&s, "current", 0.0);
    rig_tap(&s, cpv(10.0, 5.0), 0.1);
    const eddies *water = &((const fleet *)s.self)->water;
    CHECK(water->whirl_count == 1);
    CHECK_ABOVE(eddies_at(water, cpv(15.0, 5.0)).y, 1.0);
    stage_close(&s);

    static const cpVect spots[] = {{12, 0.5}, {20, 12}, {30, 5}, {3, 15}};
    for (int n = 0; n < COUNT(spots); n++) {
        s = rig_open(SCENE_arrows);
        double nearest = INFINITY;
        for (rig_tap(&s, spots[n], STEP_TIME); stage_time(&s) < 4.0; rig_run(&s, STEP_TIME, 0, 0))
            nearest = fmin(nearest, cpvdist(where(&s, ARROW_FLETCHED), spots[n]));
        CHECK_BELOW(nearest, ARROW_LENGTH / 2.0);
        stage_close(&s);
    }
}

static void uneven_thumbs_row_straight(void)
{
    double worst = 0.0;
    for (int n = 0; n < 2 * 4 * 12; n++) {
        double lag = (double[]){0.017, 0.05, 0.1, 0.15}[n / 2 % 4];
        int length = n / 8;
        double together = 0.05 + 0.37 * length;
        check_case("craft %d, %g s apart, %g s together", n % 2, lag, together);
        stage s = rig_open(SCENE_oars);
        rig_set(&s, "craft", n % 2);
        rig_run(&s, lag, -0.5, 0.5);
        rig_run(&s, together, 0.0, 1.0);
        rig_run(&s, lag, length % 2 ? -0.5 : 0.5, 0.5);
        rig_run(&s, 4.0, 0.0, 0.0);
        worst = worse(worst, fabs(rig_body(&s, 0, BODY_ANGLE)) / DEGREE);
        CHECK_NEAR(rig_body(&s, 0, BODY_ANGLE) / DEGREE, 0.0, 0.5);
        CHECK_ABOVE(where(&s, 0).x, 0.5);
        stage_close(&s);
    }
    figure("thumbs up to 150 ms apart: %.1f degrees off at worst", worst);
}

static void a_short_press_or_a_tap_is_one_whole_stroke(void)
{
    static const cpVect pads[] = {{0.0, 1.0}, {-0.5, 0.5}, {0.5, 0.5}, {0.0, -1.0}};
    static const cpVect spots[] = {{5.0, 0.5}, {1.0, 4.0}, {1.0, -4.0}, {-5.0, 0.0}};
    for (int n = 0; n < COUNT(pads); n++) {
        stage held = rig_open(SCENE_oars);
        const open_water *self = held.self;
        while (self->boat.puddle_count == 0)
            rig_run(&held, STEP_TIME, pads[n].x, pads[n].y);
        rig_run(&held, 5.0 - stage_time(&held), 0.0, 0.0);

        stage pressed = rig_open(SCENE_oars);
        rig_run(&pressed, 0.05, pads[n].x, pads[n].y);
        rig_run(&pressed, 4.95, 0.0, 0.0);
        stage tapped = rig_open(SCENE_oars);
        rig_tap(&tapped, spots[n], 5.0);
        CHECK(cpvnear(where(&pressed, 0), where(&held, 0), 1e-9));
        CHECK(cpvnear(where(&tapped, 0), where(&held, 0), 1e-9));
        stage_close(&held);
        stage_close(&pressed);
        stage_close(&tapped);
    }
}

static void a_tap_on_the_river_rows_towards_it(void)
{
    enum { ROWED = 3 }; // its place in the race's report
    for (int side = -1; side <= 1; side += 2) {
        stage s = rig_open(SCENE_river);
        double race[MAX_REPORT];
        rig_run(&s, 1.0, 0.0, 0.0);
        CHECK(s.scene->report(&s, RIVER_REPORT_RACE, race) > ROWED && race[ROWED] == 0.0);
        pose boat = stage_drawn_pose(&s, 0);
        tilt camera = river_camera(s.self, boat);
        cpVect spot = cpBodyLocalToWorld(s.actors[0].body, cpv(1.0, 3.0 * side));
        rig_tap(&s, tilt_project(&camera, spot, boat.z), 1.0);
        CHECK_ABOVE(side * (rig_body(&s, 0, BODY_ANGLE) - boat.angle), 0.2);
        CHECK(s.scene->report(&s, RIVER_REPORT_RACE, race) > ROWED && race[ROWED] == 1.0);
        stage_close(&s);
    }
}

int main(void)
{
    RUN(the_circle_goes_to_a_tap_and_stays);
    RUN(a_trip_to_the_shore_or_past_an_obstacle_ends);
    RUN(other_input_cancels_a_trip);
    RUN(the_boats_go_to_a_tap);
    RUN(the_car_parks_on_a_tap_in_any_direction);
    RUN(a_finger_behind_the_car_backs_it_out_of_a_corner);
    RUN(a_tap_dunks_whirls_and_shoots);
    RUN(uneven_thumbs_row_straight);
    RUN(a_short_press_or_a_tap_is_one_whole_stroke);
    RUN(a_tap_on_the_river_rows_towards_it);
    return check_end();
}
