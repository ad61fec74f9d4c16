// The river's ghosts: the trail of a race, and the ghost that follows one.

#include "rig.h"

#include "scenes/river/river.h"

#include <string.h>

static stage open_course(int course)
{
    stage s = rig_open(SCENE_river);
    rig_set(&s, "course", course);
    return s;
}

// The trail's fixes are evenly spaced when the race has run for a whole number of intervals.
static void haunt(stage *s, const race_trail *trail)
{
    double numbers[MAX_REPORT] = {(double)(trail->count - 1) * trail->interval / STEP_RATE};
    memcpy(numbers + 1, trail->fixes, (size_t)trail->count * sizeof(fix));
    s->scene->receive(s, numbers, 1 + 3 * trail->count);
}

static void a_ghost_is_where_its_boat_was_and_moves_nothing(void)
{
    stage first = open_course(RIVER_RAPIDS);
    stage second = open_course(RIVER_RAPIDS);
    const river *self = second.self;
    rig_run(&first, 20.0, -0.4, 1.0);
    haunt(&second, &((river *)first.self)->trail);
    for (int i = 1; i <= 80; i++) {
        rig_run(&second, 0.25, -0.4, 1.0);
        pose boat = stage_pose(&second, 0);
        pose shade = ghost_pose(&self->ghost, &self->course, 0.25 * i);
        CHECK_BELOW(cpvdist(boat.at, shade.at), 0.01);
        CHECK_NEAR(remainder(boat.angle - shade.angle, 2.0 * CP_PI), 0.0, 0.001);
    }
    CHECK_NEAR(cpvdist(stage_pose(&first, 0).at, stage_pose(&second, 0).at), 0.0, 0.0);
    stage_close(&first);
    stage_close(&second);
}

static void a_ghost_keeps_its_share_of_any_width(void)
{
    stage s = rig_open(SCENE_river);
    const river *self = s.self;
    rig_set_points(&s, "0,0,0;100,0,0");
    rig_set(&s, "course", RIVER_CUSTOM);
    s.scene->receive(&s, (double[]){10.0, 0.0, 0.0, 0.0, 40.0, 1.0, 0.6}, 7);
    for (int width = 6; width <= 16; width += 5) {
        rig_set(&s, "river_width", width);
        pose at = ghost_pose(&self->ghost, &self->course, 5.0);
        CHECK_BELOW(cpvdist(at.at, cpv(20.0, width / 4.0)), 1e-6);
        CHECK_NEAR(at.angle, 0.3, 1e-9);
    }
    stage_close(&s);
}

static void a_long_race_thins_its_trail(void)
{
    stage s = rig_open(SCENE_river);
    const race_trail *trail = &((river *)s.self)->trail;
    rig_set_points(&s, "0,0,0;3000,0,0");
    rig_set(&s, "course", RIVER_CUSTOM);
    double reached[601] = {0};
    for (int i = 1; i <= 600; i++) {
        rig_run(&s, 1.0, 0.0, 0.0);
        reached[i] = rig_body(&s, 0, BODY_X);
    }
    CHECK(trail->interval == STEP_RATE && trail->count == 601);
    for (int i = 0; i <= 600; i++)
        CHECK_NEAR(trail->fixes[i].distance, reached[i], 1e-6);
    CHECK_NEAR(reached[(int)trail->splits[0]], 750.0, rig_get(&s, "flow"));
    CHECK(trail->splits[1] == 0.0);
    stage_close(&s);
}

int main(void)
{
    RUN(a_ghost_is_where_its_boat_was_and_moves_nothing);
    RUN(a_ghost_keeps_its_share_of_any_width);
    RUN(a_long_race_thins_its_trail);
    return check_end();
}
