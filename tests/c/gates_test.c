// The judging of gates, on a straight river 10 m wide where the geometry can be worked by hand.
//
// The gate stands at x = 30, and its poles at y = -1 and y = 3. The hull touches a pole that comes
// within 0.6 m of its keel's line, from 1.4 m abaft its middle to 1.4 m before it.

#include "player.h"
#include "rig.h"

// With no shear and no turning, a boat at the water's speed goes straight on at 2.4 m/s.
static stage open_gate(void)
{
    stage s = rig_open(SCENE_river);
    rig_set_points(&s, "0,0,0;60,0,0");
    rig_set(&s, "course", RIVER_CUSTOM);
    rig_set(&s, "shear", 0.0);
    rig_set(&s, "weathervane", 0.0);
    settings gated = s.settings;
    rig_write_list(&gated, RIVER_GATES, "30,0.2,4");
    stage_tune(&s, &gated);
    return s;
}

static void drift_from(stage *s, double x, double y, double angle, double seconds)
{
    rig_place(s, 0, (pose){{x, y}, angle}, cpv(2.4, 0.0), 0.0);
    rig_run(s, seconds, 0.0, 0.0);
}

static const gate_result *result_of(const stage *s)
{
    return &((const river *)s->self)->race.gates[0];
}

static void a_pass_is_clean_touched_or_missed(void)
{
    const struct {
        double y, angle;
        verdict verdict;
        double penalty;
    } passes[] = {
        {1.0, 0.0, GATE_CLEAN, 0.0},
        {2.39, 0.0, GATE_CLEAN, 0.0},
        {-0.39, 0.0, GATE_CLEAN, 0.0},
        {2.41, 0.0, GATE_TOUCHED, 2.0},
        {-0.41, 0.0, GATE_TOUCHED, 2.0},
        {2.99, 0.0, GATE_TOUCHED, 2.0},
        {3.01, 0.0, GATE_MISSED, 5.0},
        {-3.0, 0.0, GATE_MISSED, 5.0},
        {1.0, CP_PI, GATE_CLEAN, 0.0},        // stern first
        {1.69, 30 * DEGREE, GATE_CLEAN, 0.0}, // it sweeps 1.4 sin 30° + 0.6 = 1.3 m to each side
        {1.71, 30 * DEGREE, GATE_TOUCHED, 2.0},
    };
    for (int i = 0; i < COUNT(passes); i++) {
        check_case("pass %d", i);
        stage s = open_gate();
        drift_from(&s, 18.0, passes[i].y, passes[i].angle, 20.0);
        CHECK(result_of(&s)->verdict == passes[i].verdict);
        CHECK(rig_read(&s, "penalty") == passes[i].penalty);
        CHECK_NEAR(rig_read(&s, "race_time"), 42.0 / 2.4 + passes[i].penalty, 2.0 * STEP_TIME);
        if (passes[i].verdict != GATE_TOUCHED)
            CHECK_NEAR(result_of(&s)->split, 12.0 / 2.4 + passes[i].penalty, 2.0 * STEP_TIME);
        rig_set(&s, "flow", 0.0);
        stage_act(&s, 0);
        CHECK(rig_read(&s, "penalty") == 0.0 && rig_read(&s, "race_time") == 0.0);
        stage_close(&s);
    }
}

static void a_touch_is_charged_as_the_bow_meets_the_pole(void)
{
    stage s = open_gate();
    drift_from(&s, 22.0, 2.9999, 0.0, 2.45); // the bow is 6 m short: 2.5 s
    CHECK(rig_read(&s, "penalty") == 0.0);
    rig_run(&s, 0.1, 0.0, 0.0);
    CHECK_NEAR(rig_read(&s, "race_time"), 2.55 + 2.0, 1e-9);
    stage_close(&s);
}

static void going_back_mends_nothing_and_costs_no_more(void)
{
    for (int missed = 0; missed < 2; missed++) {
        stage s = open_gate();
        drift_from(&s, 24.0, missed ? -3.0 : 1.0, 0.0, 4.0);
        double split = result_of(&s)->split;
        rig_set(&s, "flow", 0.0);
        rig_place(&s, 0, (pose){{34.0, missed ? 1.0 : -3.0}, CP_PI}, cpvzero, 0.0);
        rig_run(&s, 8.0, 0.0, 1.0);
        CHECK_BELOW(rig_body(&s, 0, BODY_X), 27.0);
        rig_place(&s, 0, (pose){{26.0, missed ? 1.0 : -3.0}, 0.0}, cpvzero, 0.0);
        rig_run(&s, 8.0, 0.0, 1.0);
        CHECK_ABOVE(rig_body(&s, 0, BODY_X), 33.0);
        CHECK(rig_read(&s, "penalty") == 5.0 * missed && result_of(&s)->split == split);
        stage_close(&s);
    }
}

static void a_boat_placed_beyond_a_gate_has_missed_it(void)
{
    stage s = open_gate();
    drift_from(&s, 45.0, 1.0, 0.0, 0.1);
    CHECK(result_of(&s)->verdict == GATE_MISSED && !((const river *)s.self)->race.fair);
    stage_close(&s);

    s = open_river(RIVER_SLALOM, USUAL_WIDTH);
    const river *self = s.self;
    lw_vec3 end = river_spot(&self->course, self->course.length + 1.0, 0.0, 0.0);
    drift_from(&s, end.x, end.y, 0.0, 1.0);
    CHECK(rig_read(&s, "progress") == 1.0 && rig_read(&s, "penalty") == 8 * 5.0);
    stage_close(&s);
}

int main(void)
{
    RUN(a_pass_is_clean_touched_or_missed);
    RUN(a_touch_is_charged_as_the_bow_meets_the_pole);
    RUN(going_back_mends_nothing_and_costs_no_more);
    RUN(a_boat_placed_beyond_a_gate_has_missed_it);
    return check_end();
}
