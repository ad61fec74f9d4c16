// A program written for version 0.1, which uses every one of its calls. It needs only check.c
// beside the library, and passes on that version too: add nothing newer to it.
//
// Its definitions are written out, some by position, as that version allowed.

#include "check.h"

#include <leeway/leeway.h>
#include <string.h>

#define DT (1.0 / 120.0)

static cpSpace *space;
static cpBody *body;

static void open_world(double mass, double moment)
{
    space = cpSpaceNew();
    body = cpSpaceAddBody(space, cpBodyNew(mass, moment));
}

static void close_world(void)
{
    cpSpaceFree(space);
    cpBodyFree(body);
}

static void a_hull_slows_a_slide(void)
{
    open_world(100.0, 120.0);
    lw_hull hull;
    lw_hull_def def = {{200.0, 0.0}, {0.0, 50.0}, 0.0, 0.0, 0.0, INFINITY};
    CHECK(lw_hull_init(&hull, body, &def) == LW_OK);
    hull.current = cpv(0.0, 1.0);
    cpBodySetVelocity(body, cpv(2.0, 3.0));
    for (int i = 0; i < 120; i++)
        CHECK(lw_step_hulls(space, &hull, 1, DT) == LW_OK);
    CHECK_NEAR(cpBodyGetVelocity(body).x, 2.0 / (1.0 + 0.5 * 2.0), 1e-4);
    CHECK_NEAR(lw_hull_lateral_velocity(&hull).y, 2.0 * exp(-2.0), 1e-6);
    CHECK_NEAR(cpBodyGetPosition(body).y, 1.0 + (1.0 - exp(-2.0)), 1e-4);
    CHECK_RATIO(hull.lateral_force.y, -200.0 * 2.0 * exp(-2.0 * (1.0 - DT / 2.0)), 1e-3);

    def = lw_default_hull_def();
    def.offset = 0.3;
    CHECK(lw_hull_set_def(&hull, &def) == LW_OK);
    CHECK_NEAR(lw_hull_keel_point(&hull).x, cpBodyGetPosition(body).x - 0.3, 1e-12);
    def.lateral.linear = -1.0;
    CHECK(lw_hull_set_def(&hull, &def) == LW_ERROR_DRAG && hull.def.offset == 0.3);
    CHECK(strstr(lw_result_text(LW_ERROR_DRAG), "drag"));
    close_world();
}

// The manual's way to a second-order thrust: half of the force is given before the move.
static void the_two_halves_take_a_force_between_them(void)
{
    open_world(100.0, 120.0);
    lw_hull hull;
    lw_hull_def def = lw_default_hull_def();
    def.lateral.linear = 400.0;
    CHECK(lw_hull_init(&hull, body, &def) == LW_OK);
    for (int i = 0; i < 240; i++) {
        cpBodySetForce(body, cpv(0.0, 500.0));
        CHECK(lw_hull_before_step(&hull, DT) == LW_OK);
        cpBodyUpdateVelocity(body, cpvzero, 1.0, DT / 2.0);
        cpBodySetForce(body, cpv(0.0, 250.0));
        cpSpaceStep(space, DT);
        CHECK(lw_hull_after_step(&hull, DT) == LW_OK);
    }
    CHECK_NEAR(cpBodyGetVelocity(body).y, 1.25 * (1.0 - exp(-8.0)), 1e-3);
    CHECK_NEAR(cpBodyGetPosition(body).y, 1.25 * (2.0 - (1.0 - exp(-8.0)) / 4.0), 1e-3);
    close_world();
}

static cpFloat raised(cpFloat x, cpFloat time, void *height)
{
    (void)x, (void)time;
    return *(cpFloat *)height;
}

static void a_box_floats_at_its_draft(void)
{
    for (int halves = 0; halves < 2; halves++) {
        open_world(900.0, 750.0);
        cpSpaceSetGravity(space, cpv(0.0, -9.81));
        cpShape *box = cpSpaceAddShape(space, cpBoxShapeNew(body, 3.0, 1.0, 0.0));
        cpFloat height = 0.25;
        lw_water water =
            halves ? (lw_water){1000.0, 0.0, raised, &height, 0.5, 0.0} : lw_default_water();
        if (!halves) water.level = height;
        CHECK_NEAR(lw_water_height(&water, 7.3), height, 1e-12);
        lw_wet wet;
        CHECK(lw_measure_wet(body, cpvzero, 0.0, &water, &wet) == LW_OK);
        CHECK_NEAR(wet.area, 2.25, 1e-9);
        CHECK_NEAR(wet.centroid.y, -0.125, 1e-9);

        lw_floater floater;
        lw_floater_def def = lw_default_floater_def();
        CHECK(lw_floater_init(&floater, body, &def) == LW_OK);
        CHECK(lw_floater_set_def(&floater, &(lw_floater_def){LW_METHOD_EXACT, 3.0, 1.0, 2.0}) ==
              LW_OK);
        for (int i = 0; i < 2400; i++) {
            if (!halves) {
                CHECK(lw_step_floaters(space, &water, &floater, 1, DT) == LW_OK);
                continue;
            }
            CHECK(lw_floater_before_step(&floater, &water, DT) == LW_OK);
            cpSpaceStep(space, DT);
            CHECK(lw_floater_after_step(&floater) == LW_OK);
            water.time += DT;
        }
        CHECK_NEAR(water.time, 20.0, 1e-9);
        CHECK_NEAR(floater.wet.draft, 0.3, 1e-3);
        CHECK_NEAR(cpBodyGetPosition(body).y, height + 0.2, 1e-3);
        CHECK_RATIO(floater.lift.y, 900.0 * 9.81, 1e-3);
        close_world();
        cpShapeFree(box);
    }
}

static void oars_row(void)
{
    open_world(160.0, 190.0);
    lw_oars oars;
    lw_oars_def def = lw_default_oars_def();
    CHECK(lw_oars_init(&oars, body, &def) == LW_OK);
    def = (lw_oars_def){{-0.2, 0.7}, 1.7, 0.1, -0.85, 0.65, 300.0, 30.0, 1000.0};
    CHECK(lw_oars_set_def(&oars, &def) == LW_OK);
    oars.port.effort = oars.starboard.effort = 1.0;
    for (int i = 0; i < 600; i++) {
        CHECK(lw_oars_before_step(&oars, DT) == LW_OK);
        cpSpaceStep(space, DT);
    }
    CHECK_RATIO(cpBodyGetPosition(body).x, 14.4610635, 1e-6); // as version 0.1 gave
    close_world();
}

static void a_ride_rests_on_a_spring(void)
{
    open_world(100.0, 120.0);
    lw_ride ride;
    CHECK(lw_ride_init(&ride, body, &(lw_ride_def){190.0, 30.0, 10.0}) == LW_OK);
    for (int i = 0; i < 1200; i++) {
        lw_ride_apply(&ride.height, -4000.0 * ride.height.value - 900.0 * ride.height.rate, 4000.0,
                      900.0);
        CHECK(lw_ride_step(&ride, DT) == LW_OK);
    }
    CHECK_NEAR(ride.height.value, -0.25, 1e-9);
    ride.pitch = (lw_ride_axis){0.5, 0.0};
    CHECK_NEAR(lw_ride_direction(&ride, (lw_vec3){1.0, 0.0, 0.0}).z, sin(0.5), 1e-12);
    close_world();
}

static void a_boat_goes_down_a_river(void)
{
    open_world(160.0, 190.0);
    lw_vec3 points[] = {{0, 0, 0}, {200, 0, -20}};
    lw_course course;
    CHECK(lw_default_course_def().width == 10.0);
    CHECK(lw_course_init(&course, &(lw_course_def){points, 2, 8.0, 14.0}) == LW_OK);
    CHECK_NEAR(lw_course_at(&course, 50.0).at.z, -5.0, 1e-9);
    lw_place place = lw_course_locate(&course, cpv(50.0, 2.0), NULL);
    CHECK_NEAR(place.lateral, 2.0, 1e-9);

    lw_hull hull;
    lw_ride ride;
    lw_voyage voyage;
    lw_hull_def drag = lw_default_hull_def();
    lw_ride_def tilting = lw_default_ride_def();
    lw_voyage_def def = lw_default_voyage_def();
    drag.damping = 1.0;
    cpBodySetVelocity(body, cpv(0.0, 5.0)); // into the bank
    CHECK(lw_hull_init(&hull, body, &drag) == LW_OK &&
          lw_ride_init(&ride, body, &tilting) == LW_OK);
    CHECK(lw_voyage_init(&voyage, &course, &hull, &ride, &def) == LW_OK);
    def = (lw_voyage_def){2.0, 0.5, 0.6, 50.0, 0.4, 40.0, 25.0, 0.4, 4.0, 1.4};
    CHECK(lw_voyage_set_def(&voyage, &def) == LW_OK);
    CHECK_NEAR(lw_voyage_flow(&voyage, &place).x, 2.0 * (1.0 - 0.5 * 0.25), 1e-9);
    double furthest = 0.0;
    for (int i = 0; i < 2400; i++) {
        CHECK(lw_voyage_before_step(&voyage, DT) == LW_OK);
        CHECK(lw_step_hulls(space, &hull, 1, DT) == LW_OK);
        CHECK(lw_voyage_after_step(&voyage, DT) == LW_OK);
        furthest = worse(furthest, voyage.place.lateral);
        if (i != 80) continue;
        CHECK_NEAR(voyage.place.centre.distance, 0.4497, 0.005); // all three as version 0.1 gave
        CHECK_NEAR(voyage.place.lateral, 2.6088, 0.001);
        CHECK_NEAR(voyage.depth, 0.2157, 0.001);
    }
    CHECK_RATIO(cpBodyGetVelocity(body).x, voyage.hull->current.x + 9.81 * 0.1, 0.002);
    CHECK_RATIO(voyage.depth, 9.81 / 50.0 * hypot(1.0, 0.1), 0.002);
    CHECK_NEAR(ride.pitch.value, -atan(0.1), 1e-4);
    CHECK_BETWEEN(furthest, 4.0 - 0.7, 4.0 - 0.7 + 0.4); // between touching and the hard limit
    lw_course_free(&course);
    close_world();
}

static void a_car_squats(void)
{
    open_world(1000.0, 1800.0);
    lw_ride ride;
    lw_chassis chassis;
    lw_chassis_def def = lw_default_chassis_def();
    CHECK(lw_ride_init(&ride, body, &(lw_ride_def){1570.0, 400.0, 10.0}) == LW_OK);
    CHECK(lw_chassis_init(&chassis, &ride, &def) == LW_OK);
    def =
        (lw_chassis_def){1.0, LW_FOOTPRINT_ELLIPSE, 2.5, 1.4, 0.5, 1e5, 2e4, 8e4, 0.6, 15.0, 0.06};
    CHECK(lw_chassis_set_def(&chassis, &def) == LW_OK);
    for (int i = 0; i < 600; i++) {
        cpBodySetForce(body, cpv(4000.0, 0.0));
        cpSpaceStep(space, DT);
        CHECK(lw_chassis_after_step(&chassis, DT) == LW_OK);
    }
    CHECK_NEAR(ride.pitch.value, 4000.0 * 0.5 / 1e5, 1e-9);
    CHECK_NEAR(chassis.loads[LW_REAR_LEFT], 2500.0 + 4000.0 * 0.5 / 2.5 / 2.0, 1e-3);
    close_world();
}

int main(void)
{
    RUN(a_hull_slows_a_slide);
    RUN(the_two_halves_take_a_force_between_them);
    RUN(a_box_floats_at_its_draft);
    RUN(oars_row);
    RUN(a_ride_rests_on_a_spring);
    RUN(a_boat_goes_down_a_river);
    RUN(a_car_squats);
    return check_end();
}
