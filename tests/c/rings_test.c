// The rings that collisions and moved bodies send out, in the scenes that are seen from above.

#include "rig.h"

#include "scenes/harbour/harbour.h"
#include "scenes/oars/oars.h"
#include "scenes/pond/pond.h"
#include "scenes/river/river.h"

static const rings *rings_of(const stage *s, int scene)
{
    if (scene == SCENE_pond) return &((const pond *)s->self)->rings;
    if (scene == SCENE_oars) return &((const open_water *)s->self)->rings;
    if (scene == SCENE_river) return &((const river *)s->self)->rings;
    return &((const harbour *)s->self)->rings;
}

static void a_placed_body_sends_out_one_ring_and_one_under_way_none(void)
{
    static const int scenes[] = {SCENE_pond, SCENE_oars, SCENE_river, SCENE_harbour};
    for (int i = 0; i < COUNT(scenes); i++) {
        check_case("%s", sheet_table[scenes[i]]->name);
        stage s = rig_open(scenes[i]);
        const rings *seen = rings_of(&s, scenes[i]);
        rig_run(&s, 1.0, 0.0, 1.0);
        CHECK_NEAR(seen->made, 0, 0);
        pose at = pose_of(s.actors[0].body);
        rig_place(&s, 0, at, cpvzero, 0.0);
        rig_run(&s, 1.0, 0.0, 0.0);
        CHECK_NEAR(seen->made, 1, 0);
        CHECK_BELOW(cpvdist(seen->all[0].at, at.at), 0.01);
        stage_close(&s);
    }
}

static void a_collision_rings_where_it_happens_and_by_its_blow(void)
{
    double last = 0.0;
    for (int speed = 2; speed <= 6; speed += 2) {
        stage s = rig_open(SCENE_pond);
        rig_set(&s, "damping", 0.0);
        const rings *seen = rings_of(&s, SCENE_pond);
        cpBody *square = s.actors[POND_SQUARE].body;
        rig_place(&s, POND_SQUARE, (pose){{9.0 - speed, 0.0}}, cpv(speed, 0.0), 0.0);
        while (cpBodyGetVelocity(square).x > 0.0 && stage_time(&s) < 5.0)
            rig_run(&s, STEP_TIME, 0.0, 0.0);
        CHECK_NEAR(seen->made, 2, 0);
        CHECK_NEAR(seen->all[1].at.x, s.bounds.r, 0.1);
        CHECK_ABOVE(seen->all[1].strength, last + 0.01);
        last = seen->all[1].strength;
        stage_close(&s);
    }
}

static void a_light_bump_still_shows_after_a_second(void)
{
    painter p = {.width = 400, .height = 400, .pixel_ratio = 1.0};
    painter_begin(&p, cpBBNew(-10.0, -10.0, 10.0, 10.0));
    int first = p.count;
    draw_ring_at(&p, &(ring){.water.length = 4.0, .strength = 0.1}, cpvzero, 1.0);
    double opacity = 0.0;
    for (int i = first; i < p.count; i++)
        opacity = fmax(opacity, p.vertices[i].rgba[3] / 255.0);
    CHECK_ABOVE(opacity, 1.0 / 3.0);
    painter_free(&p);
}

int main(void)
{
    RUN(a_placed_body_sends_out_one_ring_and_one_under_way_none);
    RUN(a_collision_rings_where_it_happens_and_by_its_blow);
    RUN(a_light_bump_still_shows_after_a_second);
    return check_end();
}
