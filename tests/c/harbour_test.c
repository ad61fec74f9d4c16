// The harbour: its handling as a script sees it, the sea trial, taps, the berth and the tow.

#include "rig.h"

#include "scenes/harbour/harbour.h"
#include "sim/random.h"

static const input idle = {0};

static stage open_preset(int index)
{
    const preset *preset = &harbour_sheet.presets[index];
    check_case("%s", preset->label);
    stage s = rig_open(SCENE_harbour);
    FOR_EACH (setting, each, preset->settings, param)
        rig_set(&s, each->param, each->value);
    return s;
}
#define PRESETS 5

static const harbour *harbour_of(const stage *s)
{
    return s->self;
}

static cpVect where(const stage *s)
{
    return harbour_pose(harbour_of(s), HARBOUR_BOAT).at;
}

static void tap(stage *s, cpVect in_lengths)
{
    rig_tap(s, cpvmult(in_lengths, rig_get(s, "length")), STEP_TIME);
}

// Plays frames, as the page does, and returns the seconds that the reader waited.
static double watch_until(stage *s, bool (*done)(const harbour *), double most)
{
    int frames = 0;
    while (!done(harbour_of(s)) && frames++ < most * 60.0)
        stage_advance(s, 1.0 / 60.0, &idle);
    return frames / 60.0;
}

static void play(stage *s, double seconds, cpVect axes)
{
    for (int frame = 0; frame < seconds * 60.0; frame++)
        stage_advance(s, 1.0 / 60.0, &(input){.axes = axes});
}

static bool trial_is_done(const harbour *h)
{
    return h->trial.leg == TRIAL_DONE;
}

static bool is_berthed(const harbour *h)
{
    return h->berthing.lines[0] != NULL;
}

static bool trip_is_over(const harbour *h)
{
    return h->pilot.trip.state != TRIP_UNDER_WAY;
}

static void drive_gives_the_handling(void)
{
    stage s = rig_open(SCENE_harbour);
    CHECK(cpveql(where(&s), cpvzero) && rig_read(&s, "speed") == 0.0);
    rig_run(&s, 5.0, 1.0, 0.0);
    CHECK(rig_body(&s, HARBOUR_BOAT, BODY_ANGLE) == 0.0); // no way on, so the helm does nothing
    rig_run(&s, 60.0, 0.0, 1.0);
    CHECK_RATIO(rig_read(&s, "speed"), rig_get(&s, "top_speed"), 0.02);
    rig_run(&s, 90.0, 1.0, 1.0);
    double diameter = 2.0 * rig_read(&s, "speed") / -rig_body(&s, HARBOUR_BOAT, BODY_SPIN);
    CHECK_RATIO(diameter, rig_get(&s, "turning") * rig_get(&s, "length"), 0.02);
    CHECK_NEAR(rig_read(&s, "slip"), rig_get(&s, "drift") * DEGREE, DEGREE);
    stage_close(&s);
}

static void the_trial_measures_each_preset_in_good_time(void)
{
    for (int n = 0; n < 2 * PRESETS; n++) {
        stage s = open_preset(n / 2);
        rig_set(&s, "current", 0.5 * (n % 2));
        const sea_trial *trial = &harbour_of(&s)->trial;
        CHECK(!harbour_of(&s)->design.missed);
        stage_act(&s, HARBOUR_TRIAL);
        CHECK_BETWEEN(watch_until(&s, trial_is_done, 60.0), 8.0, 22.0);
        CHECK(!trial->spoilt);
        CHECK_RATIO(trial->diameter, rig_get(&s, "turning"), 0.02);
        CHECK_NEAR(trial->drift, rig_get(&s, "drift") * DEGREE, DEGREE);
        CHECK_RATIO(trial->top_speed, rig_get(&s, "top_speed"), 0.02);
        CHECK_RATIO(trial->coast, rig_get(&s, "coast"), 0.02);
        play(&s, 3.0, cpvzero);
        cpBB view = harbour_of(&s)->camera.now;
        CHECK_ABOVE(trial->diameter / (view.r - view.l), 0.12);
        stage_close(&s);
    }
}

static void the_trial_measures_the_run_and_not_the_sliders(void)
{
    stage s = rig_open(SCENE_harbour);
    rig_set(&s, "tow", 1.0);
    stage_act(&s, HARBOUR_TRIAL);
    watch_until(&s, trial_is_done, 60.0);
    CHECK(!harbour_of(&s)->trial.spoilt);
    CHECK_BETWEEN(harbour_of(&s)->trial.top_speed / rig_get(&s, "top_speed"), 0.4, 0.9);
    stage_close(&s);
}

static void faster_time_is_for_frames_alone(void)
{
    stage s = open_preset(PRESETS - 1);
    const input ahead = {.axes = {0.0, 1.0}};
    CHECK(stage_run(&s, 2.0, &ahead) == 2 * STEP_RATE && stage_time(&s) == 2.0);
    for (int frame = 0; frame < 10 * 64; frame++)
        stage_advance(&s, 1.0 / 64.0, &ahead);
    CHECK_ABOVE(s.haste, 10);
    CHECK_NEAR(stage_time(&s), 2.0 + 10.0 * s.haste, 1e-9);
    CHECK_ABOVE(where(&s).x, 1.0);
    stage_close(&s);
}

static void keys_and_pads_show_within_two_seconds(void)
{
    for (int n = 0; n < PRESETS; n++) {
        stage s = open_preset(n);
        play(&s, 2.0, cpv(1.0, 1.0));
        CHECK_ABOVE(cpvlength(where(&s)), 0.5);
        CHECK_ABOVE(-rig_body(&s, HARBOUR_BOAT, BODY_ANGLE), 20.0 * DEGREE);
        stage_close(&s);
        FOR_EACH (pad, each, harbour_sheet.pads, label) {
            s = open_preset(n);
            play(&s, 2.0, cpv(each->x, each->y));
            CHECK_ABOVE(fabs(where(&s).x), 0.2);
            stage_close(&s);
        }
    }
}

static void time_runs_alike_whoever_steers(void)
{
    for (int n = 0; n < PRESETS; n++) {
        stage s = open_preset(n);
        int at_rest = s.haste;
        play(&s, 0.5, cpv(0.0, 1.0));
        CHECK(s.haste == at_rest);
        tap(&s, port_berth(harbour_of(&s)));
        play(&s, 0.5, cpvzero);
        CHECK(s.haste == at_rest);
        stage_act(&s, HARBOUR_TRIAL);
        CHECK(s.haste >= at_rest);
        stage_close(&s);
    }
}

// Steps until it is done, and counts the times that the helm goes back on a move of the last step.
static int chatter_until(stage *s, bool (*done)(const harbour *))
{
    const lw_boat *boat = &harbour_of(s)->hulls[HARBOUR_BOAT];
    int count = 0;
    double moved = 0.0;
    for (int i = 0; i < 120 * STEP_RATE && !done(harbour_of(s)); i++) {
        double helm = boat->helm;
        stage_advance(s, STEP_TIME, &idle);
        count += (boat->helm - helm) * moved < -0.02 * 0.02;
        moved = boat->helm - helm;
    }
    CHECK(done(harbour_of(s)));
    return count;
}

static bool is_far_out(const harbour *h)
{
    return harbour_pose(h, HARBOUR_BOAT).at.y > 60.0;
}

static void long_steps_leave_the_helmsman_calm(void)
{
    static const double sizes[][2] = {{2, 0.5}, {3, 5}, {12, 5}, {400, 0.5}};
    static const double turns[][2] = {{1, 35}, {2, 13}, {2, 25}, {8, 4}, {12, 3}};
    static const double coasts[] = {0.5, 3, 12, 20};
    for (int n = 0; n < 4 * 5 * 4; n++) {
        const double *size = sizes[n % 4];
        const double *turn = turns[n / 4 % 5];
        check_case("%g m, turning %g, drift %g, coast %g", size[0], turn[0], turn[1],
                   coasts[n / 20]);
        stage s = rig_open(SCENE_harbour);
        rig_set(&s, "length", size[0]);
        rig_set(&s, "top_speed", size[1]);
        rig_set(&s, "turning", turn[0]);
        rig_set(&s, "drift", turn[1]);
        rig_set(&s, "coast", coasts[n / 20]);
        stage_act(&s, HARBOUR_TRIAL);
        CHECK_BELOW(chatter_until(&s, trial_is_done), 4);
        CHECK(!harbour_of(&s)->trial.spoilt);

        rig_place(&s, HARBOUR_BOAT, (pose){{20.0 * size[0], 0.0}, 0.0}, cpvzero, 0.0);
        tap(&s, cpv(20.0, 190.0));
        CHECK_BELOW(chatter_until(&s, is_far_out), 4);
        CHECK_NEAR(harbour_of(&s)->hulls[HARBOUR_BOAT].helm, 0.0, 0.02); // it does not hunt
        CHECK_NEAR(harbour_slip(harbour_of(&s)), 0.0, 0.2 * DEGREE);
        stage_close(&s);
    }
}

static void a_buoy_gives_way_and_comes_back(void)
{
    stage s = rig_open(SCENE_harbour);
    const harbour *h = harbour_of(&s);
    cpVect mooring = port_buoy(h, 0);
    rig_place(&s, HARBOUR_BOAT,
              (pose){cpvmult(cpvadd(mooring, cpv(0.02, 1.0)), 12.0), -CP_PI / 2.0}, cpvzero, 0.0);
    for (int i = 0; i < 300; i++) {
        rig_run(&s, 0.1, 0.0, 1.0);
        cpVect off = cpvsub(port_buoy(h, 0), where(&s));
        CHECK(fabs(off.y) > 0.5 || fabs(off.x) > vessel_beam(h->kinds[HARBOUR_BOAT]) / 2.0);
    }
    CHECK_BELOW(cpvdist(port_buoy(h, 0), mooring), 0.01);
    stage_close(&s);
}

static void a_tap_on_the_berth_brings_the_boat_in(void)
{
    for (int n = 0; n < 4 * PRESETS; n++) {
        stage s = open_preset(n / 4);
        check_case("preset %d, case %d", n / 4, n % 4);
        rig_set(&s, "current", n % 4 == 2 ? 0.08 * rig_get(&s, "top_speed") : 0.0);
        rig_set(&s, "tow", n % 4 == 3);
        if (n % 4) stage_act(&s, HARBOUR_APPROACH);
        tap(&s, port_berth(harbour_of(&s)));
        CHECK_BELOW(watch_until(&s, is_berthed, 200.0), n % 4 ? 20.0 : 40.0);
        CHECK_BELOW(harbour_of(&s)->berthing.bump, 0.2 * rig_get(&s, "top_speed"));

        for (int frame = 0; frame < 600; frame++)
            stage_advance(&s, 1.0 / 60.0, &idle);
        CHECK_BELOW(cpvdist(where(&s), port_berth(harbour_of(&s))), 0.6);
        stage_close(&s);
    }
}

static void a_berthing_is_judged_by_what_happened(void)
{
    stage s = rig_open(SCENE_harbour);
    const berthing *berthing = &harbour_of(&s)->berthing;
    cpVect berth = cpvmult(port_berth(harbour_of(&s)), 12.0);
    rig_place(&s, HARBOUR_BOAT, (pose){cpvadd(berth, cpv(3.0, -1.0)), CP_PI + 0.1}, cpvzero, 0.0);
    rig_run(&s, 5.0, 0.0, 0.0);
    CHECK(is_berthed(harbour_of(&s)) && berthing->bump == 0.0);
    CHECK_NEAR(berthing->off, sqrt(10.0), 1e-6);
    CHECK_NEAR(berthing->askew, 0.1, 1e-6);
    rig_run(&s, 1.0, 0.0, -1.0);
    CHECK(!is_berthed(harbour_of(&s)));

    // Broadside into the quay, from a centimetre off.
    rig_place(&s, HARBOUR_BOAT, (pose){cpvadd(berth, cpv(0.0, 0.83)), 0.0}, cpv(0.0, 0.8), 0.0);
    rig_run(&s, 1.0, 0.0, 0.0);
    CHECK_RATIO(berthing->bump, 0.8, 0.05);
    stage_close(&s);
}

static void taps_find_the_way_round_the_walls(void)
{
    static const cpVect spots[] = {{4, 3}, {-4, -0.5}, {-3, 5}, {-3, 0}, {-3, -5}, {3, -1}};
    for (int n = 0; n < PRESETS; n++) {
        stage s = open_preset(n);
        for (int i = 0; i < COUNT(spots); i++) {
            check_case("preset %d, spot %d", n, i);
            tap(&s, spots[i]);
            watch_until(&s, trip_is_over, 400.0);
            CHECK_BELOW(cpvdist(where(&s), spots[i]), 0.8);
        }
        rig_run(&s, 0.1, 1.0, 0.0);
        CHECK(harbour_of(&s)->pilot.trip.state == TRIP_NONE);
        stage_close(&s);
    }
}

static void the_tow_line_holds_its_length(void)
{
    double longest = 0.0;
    for (int n = 0; n < PRESETS; n++) {
        stage s = open_preset(n);
        rig_set(&s, "tow", 1.0);
        double length = rig_get(&s, "length");
        double most = 0.0;
        for (int frame = 0; frame < 90 * 60; frame++) {
            double helm = frame < 1800 ? 0.0 : frame / 900 % 2 ? 1.0 : -1.0;
            stage_advance(&s, 1.0 / 60.0, &(input){.axes = {helm, 1.0}});
            cpVect hook = cpBodyLocalToWorld(s.actors[0].body, cpv(TOW_HOOK * length, 0.0));
            cpVect bow = cpBodyLocalToWorld(s.actors[1].body, cpv(0.5 * length, 0.0));
            most = worse(most, cpvdist(hook, bow) / (TOW_LINE * length));
        }
        CHECK_NEAR(most, 1.0, 0.02);
        longest = worse(longest, most);
        stage_close(&s);
    }
    figure("the tow line stretches by %.2f%% at most", 100.0 * (longest - 1.0));
}

static void no_boat_goes_through_a_wall(void)
{
    static const double boats[][3] = {{2, 5e8, 40}, {2, 20, 40}, {400, 20, 0.5}, {400, 5e8, 40}};
    rng random = {2};
    for (int n = 0; n < 10 * COUNT(boats); n++) {
        const double *boat = boats[n % COUNT(boats)];
        check_case("%g m, %g kg, %g m/s", boat[0], boat[1], boat[2]);
        stage s = rig_open(SCENE_harbour);
        rig_set(&s, "length", boat[0]);
        rig_set(&s, "mass", boat[1]);
        rig_set(&s, "top_speed", boat[2]);
        double angle = (n % 8 < 4 ? 1.0 : -1.0) * random_between(&random, 1.2, 1.9);
        rig_place(&s, HARBOUR_BOAT, (pose){{-4.5 * boat[0], 0.0}, angle},
                  cpvmult(cpvforangle(angle), boat[2]), 0.0);
        for (int i = 0; i < 8 * STEP_RATE && where(&s).x < -1.5; i++) {
            stage_advance(&s, STEP_TIME, &(input){.axes = {0.0, 1.0}});
            CHECK_BETWEEN(where(&s).y, breakwater[0].y + BREAKWATER_RADIUS, QUAY.b);
        }
        stage_close(&s);
    }
}

static void the_port_grows_round_the_boat(void)
{
    stage s = rig_open(SCENE_harbour);
    rig_place(&s, HARBOUR_BOAT, (pose){{-60.0, 12.0}, 0.0}, cpvzero, 0.0);
    for (int i = 0; i < 2; i++) {
        rig_set(&s, "length", i ? 2.0 : 400.0);
        rig_run(&s, 1.0, 0.0, 0.0);
        CHECK_BELOW(cpvdist(where(&s), cpv(-5.0, 1.0)), 1e-9);
    }
    stage_close(&s);
}

int main(void)
{
    RUN(drive_gives_the_handling);
    RUN(the_trial_measures_each_preset_in_good_time);
    RUN(the_trial_measures_the_run_and_not_the_sliders);
    RUN(faster_time_is_for_frames_alone);
    RUN(keys_and_pads_show_within_two_seconds);
    RUN(time_runs_alike_whoever_steers);
    RUN(long_steps_leave_the_helmsman_calm);
    RUN(a_buoy_gives_way_and_comes_back);
    RUN(a_tap_on_the_berth_brings_the_boat_in);
    RUN(a_berthing_is_judged_by_what_happened);
    RUN(taps_find_the_way_round_the_walls);
    RUN(the_tow_line_holds_its_length);
    RUN(no_boat_goes_through_a_wall);
    RUN(the_port_grows_round_the_boat);
    return check_end();
}
