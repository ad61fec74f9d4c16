// Narrows and eddies: one field that keeps its water, and that hull and oars both feel.

#include "rig.h"

#include "leeway/leeway.h"

#include <string.h>

typedef struct outing {
    lone_body lone;
    lw_course course;
    lw_boat boat;
    lw_oars oars;
    lw_ride ride;
    lw_voyage voyage;
} outing;

static const lw_vec3 straight[] = {{0, 0, 0}, {40, 0, 0}, {60, 0, 0}, {80, 0, 0}, {160, 0, 0}};
static const cpFloat narrows[] = {0, 0, 5, 0, 0};
static const lw_eddy eddies[] = {
    {20, 0.1, 6, 1.5, 1.5}, {52, -1, 8, 2, 1.6}, {55, 0.3, 5, 1, 1.2}, {120, 0.9, 9, 2, 2}};

static lw_course_def course_def(size_t eddy_count)
{
    lw_course_def def = lw_default_course_def();
    def.points = straight;
    def.count = COUNT(straight);
    def.widths = narrows;
    def.eddies = eddies;
    def.eddy_count = eddy_count;
    return def;
}

static void launch(outing *o, size_t eddy_count, cpVect at)
{
    o->lone = lone_open(160.0, 190.0);
    cpBodySetPosition(o->lone.body, at);
    lw_course_def course = course_def(eddy_count);
    lw_boat_def hull = lw_default_boat_def();
    hull.keels[0].linear = 700.0;
    hull.keels[0].offset = 0.4;
    hull.spin_damping = 2.0;
    lw_oars_def oars = lw_default_oars_def();
    lw_ride_def ride = lw_default_ride_def();
    lw_voyage_def voyage = lw_default_voyage_def();
    voyage.weathervane = 0.0;
    CHECK(lw_course_init(&o->course, &course) == LW_OK);
    lw_boat_init(&o->boat, o->lone.body, &hull);
    lw_oars_init(&o->oars, o->lone.body, &oars);
    lw_ride_init(&o->ride, o->lone.body, &ride);
    o->ride.height.value = -0.2;
    o->boat.oars = &o->oars;
    CHECK(lw_voyage_init_boat(&o->voyage, &o->course, &o->boat, &o->ride, &voyage) == LW_OK);
}

static void land(outing *o)
{
    lw_course_free(&o->course);
    lone_close(&o->lone);
}

static cpVect flow(const outing *o, double x, double y)
{
    lw_place place = lw_course_locate(&o->course, cpv(x, y), &o->voyage.place);
    return lw_voyage_flow(&o->voyage, &place);
}

static void the_same_water_passes_everywhere_and_none_crosses_a_bank(void)
{
    outing o;
    launch(&o, COUNT(eddies), cpvzero);
    for (int x = 1; x < 150; x += 3) {
        check_case("%d m", x);
        double half = lw_course_at(&o.course, x).width / 2.0;
        double passes = 0.0;
        for (int i = 0; i < 1000; i++)
            passes += flow(&o, x, half * ((i + 0.5) / 500.0 - 1.0)).x * half / 500.0;
        CHECK_RATIO(passes, 2.4 * 10.0 * (1.0 - 0.5 / 3.0), 1e-5);
        double t = fmin(fabs(x - 60.0) / 20.0, 1.0); // the width eases by 3 t^2 - 2 t^3
        double bank = copysign(2.5 * 6.0 * t * (1.0 - t) / 20.0, x - 60.0);
        for (int side = -1; side <= 1; side += 2) {
            cpVect v = flow(&o, x, side * half);
            CHECK_NEAR(v.y, side * bank * v.x, 1e-9);
        }
    }
    // Nor is any made inside an eddy.
    for (int i = 0; i < 100; i++) {
        double x = 15.0 + 0.1 * i;
        double y = 4.0 * sin(i);
        double gained = flow(&o, x + 1e-4, y).x - flow(&o, x - 1e-4, y).x +
                        flow(&o, x, y + 1e-4).y - flow(&o, x, y - 1e-4).y;
        CHECK_NEAR(gained / 2e-4, 0.0, 1e-6);
    }
    land(&o);
}

static void narrows_are_faster_and_a_strong_eddy_runs_upstream(void)
{
    outing o;
    launch(&o, 1, cpvzero);
    CHECK_NEAR(flow(&o, 60.0, 0.0).x, 4.8, 1e-9);
    CHECK_NEAR(flow(&o, 100.0, 0.0).x, 2.4, 1e-9);
    CHECK_NEAR(flow(&o, 20.0, 0.5).x, 2.4 * (1.0 - 0.5 * 0.01) * (1.0 - 1.5), 1e-9);
    land(&o);
}

// A hull that can hardly spin through the water turns just as the water along it does.
static void hull_and_oars_feel_the_one_field(void)
{
    outing o;
    cpVect at = cpv(17.0, 1.8);
    launch(&o, 1, at);
    CHECK(lw_voyage_step(&o.voyage, 0.002) == LW_OK);
    const lw_oar *both[] = {&o.oars.port, &o.oars.starboard};
    for (int i = 0; i < 2; i++) {
        cpVect felt = cpvadd(o.oars.current, both[i]->current);
        CHECK_BELOW(cpvdist(felt, flow(&o, both[i]->blade.x, both[i]->blade.y)), 1e-9);
    }
    CHECK_ABOVE(cpvdist(both[0]->current, both[1]->current), 0.5);
    land(&o);

    launch(&o, 1, at);
    o.boat.def.keels[0].linear = 0.0;
    o.boat.def.spin_damping = 1e5;
    lw_voyage_step(&o.voyage, 0.002);
    cpSpaceStep(o.lone.space, 0.002);
    double swirl = (flow(&o, at.x + 4.0 / 3, at.y).y - flow(&o, at.x - 4.0 / 3, at.y).y) * 3 / 8;
    CHECK_ABOVE(fabs(swirl), 0.05);
    CHECK_RATIO(cpBodyGetAngularVelocity(o.lone.body), swirl, 1e-6);
    land(&o);
}

static void the_banks_of_narrows_hold_the_boat(void)
{
    outing o;
    launch(&o, 0, cpv(35.0, 4.0));
    cpBodySetVelocity(o.lone.body, cpv(9.0, 0.0));
    double furthest = -INFINITY;
    for (int i = 0; i < 3000; i++) {
        CHECK(lw_voyage_step(&o.voyage, 0.02) == LW_OK);
        cpSpaceStep(o.lone.space, 0.02);
        furthest = worse(furthest, fabs(o.voyage.place.lateral) - o.voyage.place.centre.width / 2);
    }
    CHECK_BETWEEN(furthest, -1.0, -0.25); // half of the beam, less the bank's give
    CHECK_ABOVE(o.voyage.place.centre.distance, 80.0);
    land(&o);
}

static void a_bad_width_or_eddy_is_named(void)
{
    lw_course course;
    lw_course_def def = course_def(0);
    def.widths = (const cpFloat[]){0, 0, 0, -1, 0};
    CHECK(lw_course_init(&course, &def) == LW_ERROR_VALUE);
    CHECK(course.bad_point == 3 && strcmp(course.bad_field, "widths") == 0);
    def = course_def(2);
    def.eddies = (const lw_eddy[]){lw_eddy_behind(9, 0, 1), lw_eddy_behind(9, NAN, 1)};
    CHECK(lw_course_init(&course, &def) == LW_ERROR_VALUE && !course.stations);
    CHECK(course.bad_point == 1 && strcmp(course.bad_field, "eddies.side") == 0);
}

int main(void)
{
    RUN(the_same_water_passes_everywhere_and_none_crosses_a_bank);
    RUN(narrows_are_faster_and_a_strong_eddy_runs_upstream);
    RUN(hull_and_oars_feel_the_one_field);
    RUN(the_banks_of_narrows_hold_the_boat);
    RUN(a_bad_width_or_eddy_is_named);
    return check_end();
}
