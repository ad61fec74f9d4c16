// What a scene does by itself, and what it leaves to the reader.

#include "rig.h"

#include "scenes/pond/pond.h"
#include "scenes/tank/tank.h"

static const input idle = {0};
static const input key = {.axes = {0.0, 1.0}};

// Plays in real time, and counts the times that the main action puts a body somewhere else.
static int count_jumps(stage *s, int body, double seconds, const input *in)
{
    int jumps = 0;
    for (int frame = 0; frame < seconds * STEP_RATE; frame++) {
        cpVect before = pose_of(s->actors[body].body).at;
        double speed = cpvlength(cpBodyGetVelocity(s->actors[body].body));
        stage_advance(s, STEP_TIME, in);
        jumps += !cpvnear(before, pose_of(s->actors[body].body).at, 0.5) ||
                 cpvlength(cpBodyGetVelocity(s->actors[body].body)) > speed + 3.0;
    }
    return jumps;
}

static stage open_steered(int scene)
{
    stage s = rig_open(scene);
    stage_autoplay(&s, true);
    count_jumps(&s, 0, 0.3, &key);
    return s;
}

static void after_steering_a_cue_plays_once(void)
{
    stage s = open_steered(SCENE_pond);
    CHECK(count_jumps(&s, POND_GRAY, 10.0, &idle) == 0);
    CHECK(stage_cue(&s, &idle));
    CHECK(count_jumps(&s, POND_GRAY, 0.1, &idle) == 1);
    CHECK(count_jumps(&s, POND_GRAY, 30.0, &idle) == 0);
    stage_close(&s);
}

static void a_cue_waits_for_the_reader_and_yields_to_them(void)
{
    for (int again = 0; again < 2; again++) {
        stage s = open_steered(SCENE_pond);
        CHECK(stage_cue(&s, &key));
        CHECK(count_jumps(&s, POND_GRAY, 0.3, &key) == 0);
        CHECK(count_jumps(&s, POND_GRAY, 1.0, &idle) == 0); // the circle still glides
        if (again) count_jumps(&s, POND_GRAY, 0.1, &key);
        CHECK(count_jumps(&s, POND_GRAY, 30.0, &idle) == !again);
        stage_close(&s);
    }

    stage s = open_steered(SCENE_pond);
    rig_tap(&s, cpv(0.0, 5.0), 0.1);
    CHECK(stage_cue(&s, &idle));
    CHECK(count_jumps(&s, POND_GRAY, 1.5, &idle) == 0);
    CHECK(count_jumps(&s, POND_GRAY, 10.0, &idle) == 1);
    stage_close(&s);
}

static void with_autoplay_off_a_cue_only_answers(void)
{
    stage s = rig_open(SCENE_pond);
    CHECK(!stage_cue(&s, &idle));
    CHECK(count_jumps(&s, POND_GRAY, 5.0, &idle) == 0);
    stage_act(&s, 0);
    CHECK(stage_cue(&s, &idle));
    stage_close(&s);
}

static void a_cue_spares_a_race_and_a_cargo(void)
{
    stage s = open_steered(SCENE_river);
    count_jumps(&s, 0, 3.0, &idle);
    CHECK(stage_cue(&s, &idle));
    CHECK(count_jumps(&s, 0, 3.0, &idle) == 0);
    stage_close(&s);

    s = open_steered(SCENE_tank);
    rig_place(&s, TANK_FIRST_CRATE, (pose){{0.2, 1.0}, 0.0}, cpvzero, 0.0);
    rig_run(&s, 20.0, 0.0, 0.0);
    rig_set(&s, "linear_drag", 3.0);
    CHECK(!stage_cue(&s, &idle));
    rig_set(&s, "density", 0.5);
    CHECK(stage_cue(&s, &idle));
    CHECK(count_jumps(&s, TANK_HULL, 10.0, &idle) == 0);
    stage_close(&s);
}

static void the_tank_rests_long_enough_to_be_read(void)
{
    stage s = rig_open(SCENE_tank);
    stage_autoplay(&s, true);
    CHECK(count_jumps(&s, TANK_HULL, 0.1, &idle) == 1);
    double readable = 0.0;
    while (stage_time(&s) < 60.0) {
        bool true_value = fabs(rig_read(&s, "wet_fraction") - rig_get(&s, "density")) < 0.005;
        readable = true_value ? readable + 0.1 : 0.0;
        if (count_jumps(&s, TANK_HULL, 0.1, &idle) > 0) break;
    }
    CHECK_BELOW(stage_time(&s), 60.0);
    CHECK_ABOVE(readable, 5.0);
    stage_close(&s);
}

int main(void)
{
    RUN(after_steering_a_cue_plays_once);
    RUN(a_cue_waits_for_the_reader_and_yields_to_them);
    RUN(with_autoplay_off_a_cue_only_answers);
    RUN(a_cue_spares_a_race_and_a_cargo);
    RUN(the_tank_rests_long_enough_to_be_read);
    return check_end();
}
