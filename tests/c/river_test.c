// The river's forces and its race, in the scene.

#include "rig.h"

#include "scenes/river/river.h"
#include "sim/random.h"

#define STRAIGHT "0,0,0;900,0,0"

static stage open_course(int course, const char *points)
{
    stage s = rig_open(SCENE_river);
    if (points) rig_set_points(&s, points);
    rig_set(&s, "course", course);
    return s;
}

static void a_drifter_tends_to_the_waters_speed(void)
{
    for (int n = 0; n < 3; n++) {
        stage s = open_course(RIVER_CUSTOM, STRAIGHT);
        double lateral = n ? 2.5 : 0.0;
        double shear = n == 2 ? 0.0 : rig_get(&s, "shear");
        double water = rig_get(&s, "flow") * (1.0 - shear * lateral * lateral / 25.0);
        rig_set(&s, "shear", shear);
        rig_place(&s, 0, (pose){{0.0, lateral}, 0.0}, cpvzero, 0.0);
        for (int i = 0; i < 400; i++) {
            rig_run(&s, 0.1, 0.0, 0.0);
            CHECK_BELOW(rig_body(&s, 0, BODY_VX), water + 1e-9);
        }
        CHECK_RATIO(rig_body(&s, 0, BODY_VX), water, 0.001);
        CHECK_NEAR(rig_read(&s, "lateral"), lateral, 1e-6);
        CHECK_NEAR(rig_read(&s, "depth"), GRAVITY / rig_get(&s, "buoyancy"), 1e-6);
        stage_close(&s);
    }
}

static void launched_backwards_it_comes_round(void)
{
    stage s = open_course(RIVER_CUSTOM, STRAIGHT);
    rig_place(&s, 0, (pose){{0.0, 0.0}, CP_PI}, cpv(rig_get(&s, "flow"), 0.0), 0.0);
    rig_run(&s, 30.0, 0.0, 0.0);
    CHECK_ABOVE(cos(rig_body(&s, 0, BODY_ANGLE)), cos(5.0 * DEGREE));
    stage_close(&s);
}

// Angled upstream and rowed, it crosses while the stream hardly carries it down.
static void it_ferries_across(void)
{
    stage s = open_course(RIVER_CUSTOM, STRAIGHT);
    rig_set(&s, "weathervane", 0.0);
    rig_set(&s, "shear", 0.0);
    rig_place(&s, 0, (pose){{50.0, -3.0}, CP_PI - 0.3}, cpvzero, 0.0);
    rig_run(&s, 7.0, 0.0, 1.0);
    CHECK_ABOVE(rig_body(&s, 0, BODY_Y), 0.0);
    CHECK_NEAR(rig_body(&s, 0, BODY_X), 50.0, 3.0);
    stage_close(&s);
}

enum style { DRIFTING, HOLDING_W, STEERING };

// Someone who steers does so with keys, for the middle of the river a little way ahead.
static double run_race(stage *s, int style)
{
    const river *self = s->self;
    while (rig_read(s, "progress") < 1.0 && stage_time(s) < 300.0) {
        lw_vec3 aim = lw_course_at(&self->course, self->voyage.place.centre.distance + 10.0).at;
        double off = cpvtoangle(cpBodyWorldToLocal(s->actors[0].body, cpv(aim.x, aim.y)));
        rig_run(s, 0.2, style == STEERING ? (off < -0.3) - (off > 0.3) : 0, style != DRIFTING);
    }
    return rig_read(s, "race_time");
}

static void every_course_is_finished_and_rowing_pays(void)
{
    // People have stored best times, so holding W must stay as fast as in version 0.1.
    const double released[] = {40.325, 44.192, 37.642};
    for (int course = 0; course < COUNT(released); course++) {
        check_case("course %d", course);
        double times[3];
        for (int style = DRIFTING; style <= STEERING; style++) {
            stage s = open_course(course, NULL);
            times[style] = run_race(&s, style);
            rig_run(&s, 20.0, 0.0, 0.0);
            CHECK(rig_read(&s, "race_time") == times[style] && rig_read(&s, "progress") == 1.0);
            stage_close(&s);
        }
        figure("course %d: drifting %.1f s, holding W %.2f s, steering %.1f s", course,
               times[DRIFTING], times[HOLDING_W], times[STEERING]);
        CHECK_BELOW(times[DRIFTING], 299.0);
        CHECK_BETWEEN(times[STEERING], 30.0, 0.65 * times[DRIFTING]);
        CHECK_NEAR(times[HOLDING_W], released[course], 0.1);

        for (int width = 6; width <= 16; width++) {
            check_case("course %d, %d m wide", course, width);
            stage s = open_course(course, NULL);
            rig_set(&s, "river_width", width);
            CHECK(s.scene->vet(&s.settings) == 0);
            CHECK_BELOW(run_race(&s, DRIFTING), 299.0);
            stage_close(&s);
        }
    }
}

// By brute force, and not by the place that the library keeps.
static double distance_from_centre(const lw_course *course, cpVect point)
{
    double least = INFINITY;
    for (const lw_station *s = course->stations; s + 1 < course->stations + course->count; s++) {
        cpVect a = cpv(s[0].at.x, s[0].at.y);
        cpVect along = cpvsub(cpv(s[1].at.x, s[1].at.y), a);
        double t = cpfclamp01(cpvdot(cpvsub(point, a), along) / (cpvlengthsq(along) + 1e-30));
        least = fmin(least, cpvdist(point, cpvadd(a, cpvmult(along, t))));
    }
    return least;
}

static void random_rowing_never_leaves_the_banks_or_its_leg(void)
{
    // The legs of this hairpin all but touch, and one's points lie nearer than the other's own.
    const char *hairpin =
        "0,0,0;40,0,0;50,0,0;55,1.3,0;58.7,5,0;60,10,0;58.7,15,0;55,18.7,0;50,20,0;"
        "20,17,0;-30,17,0";
    rng random = {1};
    for (int n = 0; n < 72; n++) {
        check_case("round %d", n);
        stage s = open_course(n % (RIVER_CUSTOM + 1), hairpin);
        const river *self = s.self;
        FOR_EACH (param, p, river_sheet.params, name)
            if (p->max > 0.0 && n > RIVER_CUSTOM)
                rig_set(&s, p->name, random_between(&random, 0.0, 1.0) < 0.5 ? p->min : p->max);
        if (n % 5 == 0) rig_set(&s, "bank", 0.0);
        for (int burst = 0; burst < 40; burst++) {
            double x = round(random_between(&random, -1.5, 1.5));
            double y = round(random_between(&random, -1.0, 1.5));
            for (int i = 0; i < 30; i++) {
                double before = self->voyage.place.centre.distance;
                rig_run(&s, 0.05, x, y);
                CHECK_NEAR(self->voyage.place.centre.distance, before, 2.5);
                CHECK_BELOW(fabs(rig_read(&s, "lateral")), self->voyage.place.centre.width / 2.0);
            }
            for (int end = -1; end <= 1; end += 2) {
                cpVect tip = cpBodyLocalToWorld(s.actors[0].body, cpv(2.0 * end, 0.0));
                double width =
                    lw_course_locate(&self->course, tip, &self->voyage.place).centre.width;
                CHECK_BELOW(distance_from_centre(&self->course, tip), width / 2.0 + 0.42);
            }
        }
        stage_close(&s);
    }
}

static void the_bank_pushes_by_the_overlap_of_the_bow(void)
{
    stage s = open_course(RIVER_CUSTOM, STRAIGHT);
    const lw_voyage *voyage = &((const river *)s.self)->voyage;
    for (int i = 0; i < 4; i++) {
        rig_place(&s, 0, (pose){{50.0, 3.0 + 0.1 * i}, CP_PI / 2.0}, cpvzero, 0.0);
        rig_run(&s, STEP_TIME, 0.0, 0.0);
        CHECK_NEAR(voyage->bank_force.y, -ROWBOAT_MASS * rig_get(&s, "bank") * 0.1 * i, 1e-6);
    }
    stage_close(&s);
}

static void the_hull_settles_on_a_slope_without_overshoot(void)
{
    // Level, and then 20 degrees down: met at speed head on, and all at once broadside on.
    const char *points = "0,0,0;20,0,0;21,0,-0.36397;22,0,-0.72794;220,0,-72.794";
    for (int broadside = 0; broadside < 2; broadside++) {
        stage s = open_course(RIVER_CUSTOM, points);
        if (broadside) {
            rig_set(&s, "weathervane", 0.0);
            rig_set(&s, "shear", 0.0);
            rig_set(&s, "flow", 0.0);
            double z = -0.36397 * 40.0 - 0.2;
            stage_place(&s, 0, (double[BODY_FIELDS]){60.0, 0.0, CP_PI / 2.0, 0, 0, 0, z, 0, 0});
        }
        double furthest = 0.0;
        double tilt = 0.0;
        for (int step = 0; step < 25 * STEP_RATE; step++) {
            rig_run(&s, STEP_TIME, 0.0, 0.0);
            if (broadside)
                rig_place(&s, 0, (pose){{60.0, 0.0}, CP_PI / 2.0}, cpvzero, 0.0); // held there
            tilt = acos(cos(rig_body(&s, 0, BODY_PITCH)) * cos(rig_body(&s, 0, BODY_ROLL)));
            furthest = worse(furthest, tilt);
        }
        figure("onto a 20 degree slope: ends at %.2f, at most %.2f", tilt / DEGREE,
               furthest / DEGREE);
        CHECK_NEAR(tilt / DEGREE, 20.0, 0.01);
        CHECK_BELOW(furthest / DEGREE, 20.01);
        CHECK_ABOVE(broadside ? rig_body(&s, 0, BODY_ROLL) : -rig_body(&s, 0, BODY_PITCH), 0.1);
        stage_close(&s);
    }
}

static void it_flies_plunges_and_resurfaces(void)
{
    stage s = open_course(RIVER_FALLS, NULL);
    while (rig_read(&s, "depth") > -3.0 && stage_time(&s) < 100.0)
        rig_run(&s, STEP_TIME, 0.0, 0.0);
    double lip = stage_time(&s);
    double drop = -rig_read(&s, "depth");
    while (rig_read(&s, "depth") < 0.0)
        rig_run(&s, STEP_TIME, 0.0, 0.0);
    CHECK_NEAR(stage_time(&s) - lip, sqrt(2.0 * drop / GRAVITY), 0.02);

    double deepest = 0.0;
    double afloat = 0.0;
    double rest = GRAVITY / rig_get(&s, "buoyancy");
    while (stage_time(&s) < lip + 6.0) {
        rig_run(&s, STEP_TIME, 0.0, 0.0);
        deepest = worse(deepest, rig_read(&s, "depth"));
        if (fabs(rig_read(&s, "depth") - rest) > 0.1) afloat = stage_time(&s) - lip;
    }
    figure("waterfall: plunges %.2f m, and is afloat %.2f s after the lip", deepest, afloat);
    CHECK_PUBLISHED(deepest, 0.96, 0.01);
    CHECK_PUBLISHED(afloat, 1.85, 0.01);

    // However hard it is rowed back, it stays below.
    rig_set(&s, "flow", 0.0);
    rig_run(&s, 30.0, 0.0, -1.0);
    CHECK_BELOW(rig_body(&s, 0, BODY_Z), 5.0);
    stage_close(&s);
}

int main(void)
{
    RUN(a_drifter_tends_to_the_waters_speed);
    RUN(launched_backwards_it_comes_round);
    RUN(it_ferries_across);
    RUN(every_course_is_finished_and_rowing_pays);
    RUN(random_rowing_never_leaves_the_banks_or_its_leg);
    RUN(the_bank_pushes_by_the_overlap_of_the_bow);
    RUN(the_hull_settles_on_a_slope_without_overshoot);
    RUN(it_flies_plunges_and_resurfaces);
    return check_end();
}
