// What the river's picture shows, read from the painter's triangles.

#include "rig.h"

#include "scenes/common/solid.h"
#include "scenes/river/look.h"

#include <string.h>

// The canvas, in CSS pixels: a phone, a phone held sideways, a low embed and a laptop.
static const cpVect canvases[] = {{390, 292}, {520, 300}, {358, 220}, {860, 690}};

static stage open_course(int course)
{
    stage s = rig_open(SCENE_river);
    rig_set(&s, "course", course);
    return s;
}

static void size_canvas(painter *p, cpVect size)
{
    p->width = (int)(2.0 * size.x);
    p->height = (int)(2.0 * size.y);
    p->pixel_ratio = 2.0;
}

// Rows on, steering for a point of the centre line.
static void row_on(stage *s, double seconds)
{
    const river *self = s->self;
    for (long i = lround(seconds / 0.1); i > 0; i--) {
        pose boat = stage_pose(s, 0);
        lw_vec3 aim = lw_course_at(&self->course, self->voyage.place.centre.distance + 9.0).at;
        double off = cpvunrotate(cpvsub(cpv(aim.x, aim.y), boat.at), cpvforangle(boat.angle)).y;
        rig_run(s, 0.1, fabs(off) > 2.0 ? -copysign(1.0, off) : 0.0, 1.0);
    }
}

// Whether solid yellow is drawn near a point of the picture, or anywhere if the reach is infinite.
static bool has_yellow(const painter *p, cpVect at, double reach)
{
    static const uint8_t yellow[] = {0xff, 0xdd, 0x55, 0xff};
    cpVect pixel = cpTransformPoint(p->camera, at);
    for (const vertex *v = p->vertices; v < p->vertices + p->count; v++)
        if (memcmp(v->rgba, yellow, 3) == 0 && v->rgba[3] > 100 && v->x > 0 && v->y > 0 &&
            v->x < (float)p->width && v->y < (float)p->height &&
            cpvnear(cpv(v->x, v->y), pixel, reach))
            return true;
    return false;
}

static void what_is_coming_shows_all_the_way_down(void)
{
    painter p = {0};
    int most = 0;
    for (int course = RIVER_BENDS; course < RIVER_CUSTOM; course++) {
        stage s = open_course(course);
        const river *self = s.self;
        for (int n = 0; !self->race.finished && CHECK_BELOW(n, 200); n++, row_on(&s, 1.0)) {
            double here = self->voyage.place.centre.distance;
            double speed = cpvlength(cpBodyGetVelocity(self->ride.body));
            for (int c = 0; c < COUNT(canvases); c++) {
                check_case("course %d at %.0f m and %.1f m/s, canvas %d", course, here, speed, c);
                size_canvas(&p, canvases[c]);
                sight view = sight_of(&s, &p);
                s.scene->draw(&s, &p);
                most = p.count > most ? p.count : most;
                pose boat = stage_pose(&s, 0);
                cpVect at = river_project(&s, boat);
                CHECK(cpBBContainsVect(view.clear, at));
                boat.at = cpvadd(boat.at, cpvperp(self->voyage.place.centre.direction));
                CHECK_BELOW(river_project(&s, boat).x, at.x); // the river's left is the picture's
                if (course < RIVER_SLALOM) continue;

                lw_vec3 soon = lw_course_at(&self->course, here + 4.0 * speed).at;
                CHECK(cpBBContainsVect(view.clear, shown(&view.camera, soon)));
                const gate *g = &self->plan.gates[self->race.next_gate];
                if (g->width == 0.0) continue;
                // Its way is marked at its poles, or else an arrow stands at the edge nearest to
                // it.
                cpVect middle =
                    shown(&view.camera, river_spot(&self->course, g->distance, g->side, 0));
                bool in_sight = cpBBContainsVect(view.clear, middle);
                CHECK(in_sight || g->distance - here > 4.0 * speed);
                CHECK(has_yellow(&p, cpBBClampVect(view.clear, middle),
                                 g->distance > view.to ? INFINITY : 3.0 * p.scale));
            }
        }
        stage_close(&s);
    }
    check_case("all");
    figure("the most vertices in a frame of the river: %d", most);
    CHECK_BELOW(most, 70000);
    painter_free(&p);
}

enum { STREAK_VERTICES = 36, MOST_STREAKS = 2000 };

// Where each streak's tail lies on level water. There must be no white water, which has crests.
static int find_tails(cpVect *tails, painter *p, const sight *view)
{
    p->count = 0;
    draw_foam(p, view);
    int count = 0;
    for (int i = 0; i < p->count && count < MOST_STREAKS; i += STREAK_VERTICES) {
        cpVect pixel = cpv(p->vertices[i].x, p->vertices[i].y);
        tails[count++] =
            tilt_unproject(&view->camera, cpTransformPoint(cpTransformInverse(p->camera), pixel));
    }
    return count;
}

static void foam_moves_with_the_flow(void)
{
    stage s = rig_open(SCENE_river);
    river *self = s.self;
    rig_set(&s, "flow", 0.02); // too slow for white water
    static const lw_vec3 points[] = {{0, 0, 0}, {20, 2, 0}, {40, 0, 0}, {90, 0, 0}};
    static const double widths[] = {10, 9, 11, 10};
    lw_course_def def = lw_default_course_def();
    def.points = points, def.count = 4, def.widths = widths;
    def.eddies = &(lw_eddy){12.0, 1.0, 8.0, 2.5, 1.8}, def.eddy_count = 1;
    lw_course_free(&self->course);
    CHECK(lw_course_init(&self->course, &def) == LW_OK);
    lw_voyage_moved(&self->voyage);

    painter p = {0};
    size_canvas(&p, canvases[3]);
    sight view = sight_of(&s, &p);
    static cpVect before[MOST_STREAKS];
    static cpVect after[MOST_STREAKS];
    const double travel = 0.02; // m in mid-stream
    int count = find_tails(before, &p, &view);
    view.flowed += travel;
    int later = find_tails(after, &p, &view);

    int followed = 0;
    int upstream = 0;
    for (int i = 0; i < count; i++) {
        lw_place place = lw_course_locate(&self->course, before[i], NULL);
        cpVect moved =
            cpvmult(lw_voyage_flow(&self->voyage, &place), travel / self->voyage.def.flow);
        for (int j = 0; j < later; j++) {
            if (!cpvnear(after[j], cpvadd(before[i], moved), 0.1 * travel)) continue;
            followed++;
            upstream += cpvdot(moved, place.centre.direction) < -0.2 * travel;
            break;
        }
    }
    figure("%d of %d streaks follow the flow, %d of them upstream", followed, count, upstream);
    CHECK_ABOVE(count, 150);
    CHECK_ABOVE(followed, 0.95 * count); // the others end, or leave the picture
    CHECK_ABOVE(upstream, 5);
    painter_free(&p);
    stage_close(&s);
}

static void drawing_changes_nothing_and_restart_keeps_the_foam(void)
{
    stage s = open_course(RIVER_GORGE);
    painter pictures[2] = {{0}};
    static unsigned char kept[sizeof(river)];
    row_on(&s, 3.0);
    memcpy(kept, s.self, sizeof kept);
    size_canvas(&pictures[0], canvases[0]);
    s.scene->draw(&s, &pictures[0]);
    CHECK(memcmp(kept, s.self, sizeof kept) == 0);

    sight view = sight_of(&s, &pictures[0]);
    draw_foam(&pictures[0], &view);
    stage_act(&s, 0);
    size_canvas(&pictures[1], canvases[0]);
    view.flowed = sight_of(&s, &pictures[1]).flowed;
    draw_foam(&pictures[1], &view);
    if (CHECK(pictures[0].count > 0 && pictures[0].count == pictures[1].count))
        for (int i = 0; i < pictures[0].count; i++)
            CHECK_NEAR(pictures[0].vertices[i].y, pictures[1].vertices[i].y, 0.01);
    painter_free(&pictures[0]);
    painter_free(&pictures[1]);
    stage_close(&s);
}

// It turns no faster than a viewer can follow.
static void the_camera_moves_smoothly(void)
{
    for (int course = RIVER_BENDS; course < RIVER_CUSTOM; course++) {
        check_case("course %d", course);
        stage s = open_course(course);
        const river *self = s.self;
        double turning = 0.0;
        for (int n = 0; n < 1500 && !self->race.finished; n++) {
            cpVect ahead = river_drawn_camera(&s).ahead;
            row_on(&s, 0.1);
            turning =
                worse(turning, fabs(cpvtoangle(cpvunrotate(river_drawn_camera(&s).ahead, ahead))));
        }
        CHECK_BELOW(turning / 0.1, 45.0 * DEGREE);
        stage_close(&s);
    }
}

int main(void)
{
    RUN(what_is_coming_shows_all_the_way_down);
    RUN(foam_moves_with_the_flow);
    RUN(drawing_changes_nothing_and_restart_keeps_the_foam);
    RUN(the_camera_moves_smoothly);
    return check_end();
}
