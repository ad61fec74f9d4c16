// The harbour and its reader: what it leaves in their hands, and what it holds them to.

#include "rig.h"

#include "scenes/harbour/harbour.h"

#define LENGTH 12.0 // m, of the default boat

static const input idle = {0};

static const harbour *harbour_of(const stage *s)
{
    return s->self;
}

static cpVect where(const stage *s)
{
    return harbour_pose(harbour_of(s), HARBOUR_BOAT).at;
}

// In frames, as the page does, so that autoplay has its say.
static void play(stage *s, double seconds, input input)
{
    for (int frame = 0; frame < seconds * 60.0; frame++) {
        stage_advance(s, 1.0 / 60.0, &input);
        input.tapped = false;
    }
}

static void tuning_leaves_a_steered_boat_where_it_is(void)
{
    static const setting changes[] = {{"tow", 1},     {"current", 0.2}, {"length", 30},
                                      {"mass", 9000}, {"top_speed", 8}, {"turning", 4},
                                      {"drift", 10},  {"coast", 5}};
    const input ways[] = {{.axes = {0.0, 1.0}}, {.tapped = true, .tap = {8.0 * LENGTH, 0.0}}};
    for (int n = 0; n < 2 * COUNT(changes); n++) {
        check_case("%s, way %d", changes[n / 2].param, n % 2);
        stage s = rig_open(SCENE_harbour);
        stage_autoplay(&s, true);
        play(&s, 8.0, ways[n % 2]);
        play(&s, 30.0, idle);
        cpVect before = where(&s);
        CHECK_ABOVE(before.x, 5.0);
        rig_set(&s, changes[n / 2].param, changes[n / 2].value);
        stage_cue(&s, &idle);
        play(&s, 5.0, idle);
        // The current carries it 0.25 lengths. A helmsman who holds it there has a length to turn
        // in.
        CHECK_BELOW(cpvdist(where(&s), before), n == 3 ? 1.0 : 0.3);
        CHECK(harbour_of(&s)->trial.leg == TRIAL_NONE);

        // Once the reader has asked for a trial, each change is shown by another.
        stage_act(&s, HARBOUR_TRIAL);
        play(&s, 6.0, idle);
        CHECK(stage_cue(&s, &idle));
        play(&s, 0.1, idle);
        CHECK(harbour_of(&s)->trial.leg == TRIAL_LEAVING);
        stage_close(&s);
    }
}

static void a_trials_figures_stay(void)
{
    for (int n = 0; n < 4; n++) {
        check_case("case %d", n);
        stage s = rig_open(SCENE_harbour);
        rig_set(&s, "tow", n % 2);
        rig_set(&s, "current", n < 2 ? 0.0 : 1.0);
        stage_autoplay(&s, true);
        play(&s, 40.0, idle);
        const sea_trial *trial = &harbour_of(&s)->trial;
        for (int i = 0; i < 12; i++) {
            CHECK(trial->leg == TRIAL_DONE && !trial->spoilt);
            play(&s, 5.0, idle);
        }
        stage_close(&s);
    }
}

// The place is 6 lengths away, and 60 degrees off the end of the boat that leads.
static void a_finger_steers_while_the_throttle_is_held(void)
{
    static const double throttles[] = {1.0, 0.25, -1.0};
    for (int n = 0; n < 4 * COUNT(throttles); n++) {
        double throttle = throttles[n / 4];
        double side = n % 2 ? 1.0 : -1.0;
        bool tapped = n / 2 % 2;
        check_case("throttle %g, side %g, %s", throttle, side, tapped ? "a tap" : "held");
        stage s = rig_open(SCENE_harbour);
        const lw_boat *boat = &harbour_of(&s)->hulls[HARBOUR_BOAT];
        cpVect to = cpv(50.0 + copysign(3.0, throttle), 5.2 * side);
        rig_place(&s, HARBOUR_BOAT, (pose){{50.0 * LENGTH, 0.0}, 0.0}, cpvzero, 0.0);
        input in = {.axes = {0.0, throttle},
                    .pointers = {{1, cpvmult(to, LENGTH)}},
                    .pointer_count = !tapped,
                    .tapped = tapped,
                    .tap = cpvmult(to, LENGTH)};
        bool kept = true;
        double nearest = INFINITY;
        for (int i = 0; i < 120 && nearest > 1.0; i++) {
            stage_run(&s, 0.5, &in);
            in.tapped = false;
            kept &= boat->throttle == throttle;
            nearest = fmin(nearest, cpvdist(where(&s), to));
        }
        CHECK(kept);
        CHECK_BELOW(nearest, 1.0);
        rig_run(&s, 0.1, 0.0, 0.0);
        CHECK(boat->throttle == 0.0 && boat->helm == 0.0);
        stage_close(&s);
    }
}

static void a_crash_counts_until_the_boat_has_left_the_harbour(void)
{
    stage s = rig_open(SCENE_harbour);
    const berthing *berthing = &harbour_of(&s)->berthing;
    // Broadside into the quay at 2 m/s, which is 40% of the top speed, from a centimetre off.
    cpVect start = cpvadd(cpvmult(port_berth(harbour_of(&s)), LENGTH), cpv(0.0, 0.83));
    rig_place(&s, HARBOUR_BOAT, (pose){start, 0.0}, cpv(0.0, 2.0), 0.0);
    for (int i = 0; i < 4; i++) {
        check_case("case %d", i);
        if (i == 1) rig_run(&s, 0.2, 0.0, -1.0);
        if (i == 2) rig_run(&s, 0.2, 0.0, 1.0);
        if (i == 3) rig_set(&s, "top_speed", 40.0);
        if (i == 1 || i == 2) CHECK(!berthing->lines[0]);
        rig_run(&s, 30.0, 0.0, 0.0);
        CHECK(berthing->lines[0]);
        CHECK_RATIO(berthing->bump, 2.0, 0.05);
        CHECK_RATIO(berthing->hardness, 0.4, 0.05);
    }
    rig_tap(&s, cpv(5.0 * LENGTH, 0.0), 30.0);
    CHECK(where(&s).x > 4.0 && berthing->hardness == 0.0);
    stage_close(&s);
}

static void a_ship_looks_like_its_kind(void)
{
    static const struct {
        double length, knots;
        vessel_kind kind;
    } ships[] = {{60, 14, VESSEL_FERRY},   {120, 19, VESSEL_FERRY},  {180, 18, VESSEL_FERRY},
                 {180, 22, VESSEL_FERRY},  {240, 22, VESSEL_FERRY},  {120, 13, VESSEL_TANKER},
                 {180, 15, VESSEL_TANKER}, {330, 16, VESSEL_TANKER}, {30, 12, VESSEL_TUG}};
    for (int i = 0; i < COUNT(ships); i++) {
        check_case("%g m at %g knots", ships[i].length, ships[i].knots);
        CHECK(vessel_for(ships[i].length, ships[i].knots * 1852.0 / 3600.0) == ships[i].kind);
    }
}

int main(void)
{
    RUN(tuning_leaves_a_steered_boat_where_it_is);
    RUN(a_trials_figures_stay);
    RUN(a_finger_steers_while_the_throttle_is_held);
    RUN(a_crash_counts_until_the_boat_has_left_the_harbour);
    RUN(a_ship_looks_like_its_kind);
    return check_end();
}
