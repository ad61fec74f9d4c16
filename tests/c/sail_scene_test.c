// The sail scene: what the keel does, the twins, the gusts, the course and the way out of irons.

#include "rig.h"

#include "scenes/sail/sail.h"

static const input idle = {0};

static const sailing *sailing_of(const stage *s)
{
    return s->self;
}

static stage open_preset(int index)
{
    const preset *preset = &sail_sheet.presets[index];
    check_case("%s", preset->label);
    stage s = rig_open(SCENE_sail);
    FOR_EACH (setting, each, preset->settings, param)
        rig_set(&s, each->param, each->value);
    return s;
}
enum { DINGHY, NO_KEEL, KEELBOAT, ICE_BOAT };

static cpVect where(const stage *s, int body)
{
    return sail_place(sailing_of(s), body);
}

// Steers a boat as a script would, and returns its least speed.
static double hold(stage *s, int body, double angle, double seconds)
{
    double least = INFINITY;
    for (int i = 0; i < seconds * STEP_RATE; i++) {
        double helm = 3.0 * (rig_body(s, body, BODY_ANGLE) - angle) + rig_body(s, body, BODY_SPIN);
        rig_run(s, STEP_TIME, cpfclamp(helm, -1.0, 1.0), 0.0);
        least = fmin(least, cpvlength(cpBodyGetVelocity(s->actors[body].body)));
    }
    return least;
}

static void the_green_boat_beats_and_carries_its_way_through_a_tack(void)
{
    stage s = open_preset(DINGHY);
    hold(&s, SAIL_GREEN, 45.0 * DEGREE, 40.0);
    double speed = rig_read(&s, "speed");
    figure("close-hauled: %.2f m/s, %.2f to windward", speed, rig_read(&s, "vmg"));
    CHECK_PUBLISHED(speed, 3.11, 0.01);
    CHECK_PUBLISHED(rig_read(&s, "vmg"), 2.00, 0.01);
    CHECK_RATIO(speed, sailing_of(&s)->polars[SAIL_GREEN].points[9].speed, 0.02);
    double least = hold(&s, SAIL_GREEN, 135.0 * DEGREE, 20.0);
    figure("least speed in a tack: %.2f m/s", least);
    CHECK_PUBLISHED(least, 2.05, 0.01);
    CHECK_RATIO(rig_read(&s, "speed"), speed, 0.01);
    stage_close(&s);
}

static void with_no_keel_no_heading_gains_ground(void)
{
    for (int body = 0; body < SAIL_TWINS; body++)
        for (int angle = 0; angle <= 80; angle += 10) {
            stage s = open_preset(body == SAIL_GREEN ? NO_KEEL : DINGHY);
            check_case("body %d at %d degrees", body, angle);
            rig_place(&s, body, (pose){cpvzero, angle * DEGREE}, cpvzero, 0.0);
            hold(&s, body, angle * DEGREE, 40.0);
            CHECK_BELOW(where(&s, body).y, 0.0);
            CHECK_BELOW(rig_body(&s, body, BODY_VY), 0.0);
            stage_close(&s);
        }
}

static void the_twins_differ_only_in_the_board(void)
{
    stage s = open_preset(NO_KEEL);
    for (int body = 0; body < SAIL_TWINS; body++) // in one place, so that any contact would show
        rig_place(&s, body, (pose){cpvzero}, cpvzero, 0.0);
    rig_set(&s, "gusts", 1.0);
    rig_run(&s, 10.0, -0.4, 0.0);
    rig_tap(&s, cpv(50.0, -50.0), 10.0);
    CHECK_ABOVE(cpvlength(where(&s, SAIL_GREEN)), 10.0);
    CHECK(cpveql(where(&s, SAIL_GREEN), where(&s, SAIL_GRAY)));
    stage_close(&s);
}

static void port_mirrors_starboard(void)
{
    cpVect ends[2];
    for (int i = 0; i < 2; i++) {
        stage s = open_preset(DINGHY);
        rig_place(&s, SAIL_GREEN, (pose){cpvzero, i * CP_PI}, cpvzero, 0.0);
        rig_run(&s, 10.0, 0.0, 0.0);
        rig_run(&s, 15.0, i ? 0.6 : -0.6, 0.0);
        ends[i] = where(&s, SAIL_GREEN);
        stage_close(&s);
    }
    CHECK_ABOVE(ends[0].x, 10.0);
    CHECK_BELOW(cpvdist(ends[0], cpv(-ends[1].x, ends[1].y)), 1e-6);
}

static void with_no_wind_nothing_gains_energy(void)
{
    stage s = open_preset(DINGHY);
    rig_set(&s, "wind", 0.0);
    rig_set(&s, "gusts", 1.0);
    rig_place(&s, SAIL_GREEN, (pose){cpvzero}, cpv(3.0, 1.0), 1.0);
    const cpBody *body = s.actors[SAIL_GREEN].body;
    for (int i = 0; i < 200; i++) {
        double before = cpBodyKineticEnergy(body);
        rig_run(&s, 0.1, i / 7 % 2 ? 1.0 : -1.0, 0.0);
        CHECK_BELOW(cpBodyKineticEnergy(body), before);
    }
    CHECK(cpBodyKineticEnergy(s.actors[SAIL_GRAY].body) == 0.0);
    stage_close(&s);
}

static void gusts_travel_with_the_wind_and_keep_its_mean(void)
{
    stage s = open_preset(DINGHY);
    rig_set(&s, "gusts", 1.0);
    const breeze *breeze = &sailing_of(&s)->breeze;
    double upwind = breeze_at(breeze, cpv(3.0, 12.0)).y;
    rig_run(&s, 2.0, 0.0, 0.0);
    CHECK_NEAR(breeze_at(breeze, cpv(3.0, 0.0)).y, upwind, 1e-9);
    CHECK_NEAR(sailing_of(&s)->boats[0].wind.y, breeze_at(breeze, where(&s, 0)).y, 0.05);

    double sum = 0.0;
    double most = 0.0;
    for (int i = 0; i < 10000; i++) {
        double speed = -breeze_at(breeze, cpv(0.7 * i, 1.9 * i)).y;
        sum += speed;
        most = worse(most, speed);
    }
    CHECK_RATIO(sum / 10000.0, 6.0, 0.01);
    CHECK_BETWEEN(most / 6.0, 1.4, 1.6);
    stage_close(&s);
}

static void it_opens_tacking_upwind_and_starts_again(void)
{
    for (int preset = DINGHY; preset <= ICE_BOAT; preset += preset == DINGHY ? 2 : 1) {
        stage s = open_preset(preset);
        const regatta *regatta = &sailing_of(&s)->regatta;
        stage_autoplay(&s, true);
        while (stage_time(&s) < 10.0)
            stage_advance(&s, 0.05, &idle);
        CHECK_ABOVE(where(&s, SAIL_GREEN).y, 10.0);
        CHECK_BELOW(where(&s, SAIL_GRAY).y, -10.0);
        CHECK_ABOVE(regatta->tacks, 1);
        while (regatta->rounded == 0 && stage_time(&s) < 35.0)
            stage_advance(&s, 0.05, &idle);
        CHECK(regatta->rounded == 1);
        for (int i = 0; i < 40; i++)
            stage_advance(&s, 0.05, &idle);
        CHECK(regatta->rounded == 0);
        stage_close(&s);
    }
}

static void a_tap_for_each_mark_sails_the_course(void)
{
    static const double winds[] = {3.0, 6.0, 15.0};
    for (int i = 0; i < 4 * COUNT(winds); i++) {
        stage s = open_preset(i % 2 ? ICE_BOAT : DINGHY);
        check_case("ice %d, gusts %d, wind %g", i % 2, i / 2 % 2, winds[i / 4]);
        rig_set(&s, "gusts", i / 2 % 2);
        rig_set(&s, "wind", winds[i / 4]);
        const sailing *self = sailing_of(&s);
        for (int mark = 0; mark < REGATTA_MARKS; mark++) {
            cpVect way = cpvsub(regatta_mark(self, mark), where(&s, SAIL_GREEN));
            rig_tap(&s, cpvadd(where(&s, SAIL_GREEN), cpvclamp(way, 7.0 * self->size)), 0.1);
            for (int n = 0; n < 240 && self->regatta.rounded == mark; n++)
                rig_run(&s, 0.5, 0.0, 0.0);
            CHECK(self->regatta.rounded == mark + 1);
            CHECK(s.scene->holds_work(&s) == (mark + 1 < REGATTA_MARKS));
            rig_run(&s, 5.0, 0.0, 0.0); // the reader takes a while to tap again
        }
        stage_close(&s);
    }
}

static void a_tap_is_reached_and_kept_near(void)
{
    for (int i = 0; i < 8; i++) {
        stage s = open_preset(DINGHY);
        check_case("bearing %d", 45 * i + 20);
        cpVect spot = cpvmult(cpvforangle((45 * i + 20) * DEGREE), 9.0);
        rig_tap(&s, spot, 45.0);
        CHECK(!s.scene->on_trip(&s));
        CHECK_BELOW(cpvdist(where(&s, SAIL_GREEN), spot), 15.0);
        stage_close(&s);
    }
}

static void only_a_tap_brings_the_gray_boat_back(void)
{
    stage s = open_preset(DINGHY);
    hold(&s, SAIL_GREEN, 45.0 * DEGREE, 120.0);
    CHECK_ABOVE(cpvdist(where(&s, SAIL_GREEN), where(&s, SAIL_GRAY)), 300.0);
    rig_tap(&s, cpvzero, 0.1);
    CHECK_BELOW(cpvdist(where(&s, SAIL_GREEN), where(&s, SAIL_GRAY)), 7.0);
    stage_close(&s);
}

// Hold a key until the note goes, or tap to one side.
static void the_advice_gets_a_boat_out_of_irons(void)
{
    for (int i = 0; i < 18; i++) {
        stage s = open_preset(i < 9 ? DINGHY : ICE_BOAT);
        int way = i % 3 - 1;
        double angle = 90.0 + 8.0 * (i % 9 - i % 3 - 3) / 3.0;
        check_case("ice %d at %g degrees, key %d", i >= 9, angle, way);
        const crew *crew = &sailing_of(&s)->crew;
        rig_place(&s, SAIL_GREEN, (pose){cpvzero, angle * DEGREE}, cpvzero, 0.0);
        rig_run(&s, 1.5, 0.0, 0.0);
        CHECK_ABOVE(crew->stuck, 1.0);
        if (way == 0) rig_tap(&s, cpv(60.0, 0.0), 15.0);
        while (crew->stuck > 0.0 && stage_time(&s) < 60.0)
            rig_run(&s, 0.4, way, 0.0);
        CHECK_BELOW(stage_time(&s), i < 9 ? 20.0 : 30.0);
        rig_run(&s, 8.0, 0.0, 0.0);
        CHECK(crew->stuck == 0.0);
        CHECK_ABOVE(rig_read(&s, "speed"), 1.5);
        stage_close(&s);
    }
}

static void the_sheet_is_eased_and_hauled_under_manual_trim(void)
{
    stage s = open_preset(DINGHY);
    const lw_boat *boat = &sailing_of(&s)->boats[SAIL_GREEN];
    rig_run(&s, 1.0, 0.0, 1.0);
    CHECK(boat->sheet == LW_AUTO_TRIM);
    rig_set(&s, "trim", 1.0);
    rig_set(&s, "boom", 30.0);
    hold(&s, SAIL_GREEN, 20.0 * DEGREE, 10.0);
    CHECK_NEAR(boat->boom, 30.0 * DEGREE, 1e-9);
    rig_run(&s, 2.0, 0.0, 1.0);
    CHECK(boat->luffing == 1.0);
    CHECK(sailing_of(&s)->polars[SAIL_GREEN].upwind.vmg <= 0.0);
    rig_run(&s, 3.0, 0.0, -1.0);
    CHECK(boat->boom == 0.0 && boat->luffing == 0.0);
    stage_close(&s);
}

static void the_ice_boat_outruns_the_wind(void)
{
    stage s = open_preset(ICE_BOAT);
    hold(&s, SAIL_GREEN, 0.0, 90.0);
    figure("ice boat on a beam reach: %.1f m/s", rig_read(&s, "speed"));
    CHECK_PUBLISHED(rig_read(&s, "speed"), 15.7, 0.1);
    CHECK_RATIO(rig_read(&s, "speed"), sailing_of(&s)->polars[SAIL_GREEN].points[18].speed, 0.02);
    stage_close(&s);
}

static void the_gray_boat_never_gains_in_the_show_and_the_view_stays_close(void)
{
    for (int preset = DINGHY; preset <= ICE_BOAT; preset++) {
        stage s = open_preset(preset);
        stage_act(&s, SAIL_BEAT);
        double gain = -INFINITY;
        double tallest = 0.0;
        for (int i = 0; i < 200; i++) {
            cpBB view = sailing_of(&s)->camera.now;
            gain = fmax(gain, rig_read(&s, "gray_vmg"));
            tallest = fmax(tallest, view.t - view.b);
            rig_run(&s, 0.1, 0.0, 0.0);
        }
        CHECK_BELOW(gain, 0.05); // which reads as 0.0
        CHECK_BELOW(tallest, 40.0);
        stage_close(&s);
    }
}

static void a_race_shows_its_course_and_waits_for_the_start(void)
{
    for (int preset = DINGHY; preset <= ICE_BOAT; preset += preset == DINGHY ? 2 : 1) {
        stage s = open_preset(preset);
        const sailing *self = sailing_of(&s);
        stage_act(&s, SAIL_RACE);
        rig_tap(&s, regatta_mark(self, 0), 2.9);
        CHECK(cpveql(where(&s, SAIL_GREEN), cpvzero));
        for (int i = 0; i < REGATTA_MARKS; i++)
            CHECK(cpBBContainsVect(self->camera.now, regatta_mark(self, i)));
        rig_run(&s, 40.0, 0.0, 0.0);
        CHECK(self->regatta.rounded == 1);
        stage_close(&s);
    }
}

static void a_rival_sails_the_course_only_in_a_race(void)
{
    for (int preset = DINGHY; preset <= ICE_BOAT; preset += preset == DINGHY ? 2 : 1) {
        stage s = open_preset(preset);
        const regatta *theirs = &sailing_of(&s)->rival.regatta;
        CHECK(s.actor_count == SAIL_TWINS);
        stage_act(&s, SAIL_RACE);
        stage_act(&s, SAIL_RACE);
        CHECK(s.actor_count == SAIL_BODIES);
        CHECK_BETWEEN(cpvdist(where(&s, SAIL_RIVAL), where(&s, SAIL_GREEN)), 2.0, 6.0);
        while (theirs->rounded < REGATTA_MARKS && stage_time(&s) < 120.0)
            rig_run(&s, 1.0, 0.0, 0.0);
        figure("the rival takes %.1f s", theirs->ended - theirs->began);
        CHECK(theirs->rounded == REGATTA_MARKS && sailing_of(&s)->regatta.rounded == 0);
        stage_act(&s, SAIL_BEAT);
        CHECK(s.actor_count == SAIL_TWINS);
        stage_close(&s);
    }
}

static void the_keelboat_keeps_near_its_hull_speed_in_a_gale(void)
{
    stage s = open_preset(KEELBOAT);
    rig_set(&s, "wind", 15.0);
    hold(&s, SAIL_GREEN, 0.0, 10.0);
    CHECK_BETWEEN(rig_read(&s, "speed") / s.params[SAIL_HULL_SPEED], 1.0, 1.6);
    stage_close(&s);
}

static void with_a_tiny_keel_the_show_gains_ground_or_says_that_it_cannot(void)
{
    for (int i = 2; i <= 8; i++) {
        stage s = open_preset(DINGHY);
        const sailing *self = sailing_of(&s);
        check_case("%g m^2", 0.005 * i);
        rig_set(&s, "keel_area", 0.005 * i);
        stage_act(&s, SAIL_BEAT);
        double vmg = self->polars[SAIL_GREEN].upwind.vmg;
        while (!self->regatta.rounded && !self->crew.helmsman.cannot && stage_time(&s) < 400.0)
            rig_run(&s, 1.0, 0.0, 0.0);
        CHECK(self->regatta.rounded || self->crew.helmsman.cannot);
        if (vmg <= 0.0) CHECK(self->crew.helmsman.cannot == LW_NO_WAY_UPWIND);
        if (vmg > 0.5) CHECK(self->regatta.rounded);
        stage_close(&s);
    }
}

static void a_curve_goes_once_round_outside_the_no_go_zone(void)
{
    for (int i = 0; i < 24; i++) {
        stage s = open_preset(i % 4);
        check_case("case %d", i);
        rig_set(&s, "trim", i >= 6);
        rig_set(&s, "boom", (double[]){0.0, 0.0, 40.0, 80.0}[i / 6]);
        cpVect points[MAX_PLOT_POINTS];
        int count = polars_plot(&s, i % 2 ? SAIL_PLOT_GRAY : SAIL_PLOT_GREEN, points);
        if (i < 6) CHECK_NEAR(points[count / 2].x, 0.0, 1e-3); // any boat can run dead downwind
        double last = polars_no_go(sailing_of(&s));
        for (int n = 0; n < count / 2; n++) {
            double course = atan2(points[n].x, points[n].y);
            CHECK_ABOVE(course, last - 1e-9);
            CHECK_ABOVE(cpvlength(points[n]), 0.0);
            last = course;
        }
        stage_close(&s);
    }
}

int main(void)
{
    RUN(the_green_boat_beats_and_carries_its_way_through_a_tack);
    RUN(with_no_keel_no_heading_gains_ground);
    RUN(the_twins_differ_only_in_the_board);
    RUN(port_mirrors_starboard);
    RUN(with_no_wind_nothing_gains_energy);
    RUN(gusts_travel_with_the_wind_and_keep_its_mean);
    RUN(it_opens_tacking_upwind_and_starts_again);
    RUN(a_tap_for_each_mark_sails_the_course);
    RUN(a_tap_is_reached_and_kept_near);
    RUN(only_a_tap_brings_the_gray_boat_back);
    RUN(the_advice_gets_a_boat_out_of_irons);
    RUN(the_sheet_is_eased_and_hauled_under_manual_trim);
    RUN(the_ice_boat_outruns_the_wind);
    RUN(the_gray_boat_never_gains_in_the_show_and_the_view_stays_close);
    RUN(a_race_shows_its_course_and_waits_for_the_start);
    RUN(a_rival_sails_the_course_only_in_a_race);
    RUN(the_keelboat_keeps_near_its_hull_speed_in_a_gale);
    RUN(with_a_tiny_keel_the_show_gains_ground_or_says_that_it_cannot);
    RUN(a_curve_goes_once_round_outside_the_no_go_zone);
    return check_end();
}
