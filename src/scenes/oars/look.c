// How the open water looks. The camera follows the boat, so buoys and ripples show its speed.

#include "scenes/oars/oars.h"

#include "draw/shapes.h"
#include "scenes/common/boat.h"
#include "scenes/common/props.h"
#include "scenes/common/water.h"

#define METRES_PER_NEWTON 0.01
#define BUOYS_APART 6.0 // m along a lane
#define LANE 10.0       // m

static void draw_buoys(painter *p, double time)
{
    for (int lane = (int)floor(p->view.b / LANE) - 1; lane * LANE < p->view.t; lane++) {
        for (int i = (int)floor(p->view.l / BUOYS_APART); (i - 1) * BUOYS_APART < p->view.r; i++) {
            cpVect at = cpv(i * BUOYS_APART, (lane + 0.5) * LANE + 0.04 * sin(1.5 * time + i));
            draw_glow(p, cpvadd(at, cpv(0.05, -0.08)), 0.22, fade(INK, 0.4), 0.15);
            draw_disc(p, at, 0.22, i % 4 ? WHITE : RED);
            draw_disc(p, at, 0.08, i % 4 ? RED : WHITE);
        }
    }
}

static void draw_scull(painter *p, pose at)
{
    cpVect hull[2 * 12 + 1];
    boat_outline(hull, 12, SCULL_LENGTH, SCULL_BEAM);
    hull[12].y = hull[13].y = 0.0; // pointed at both ends
    hull[12].x -= 0.2;
    hull[13].x -= 0.21;
    draw_shadow(p, at, hull, 2 * 12 + 1);
    draw_fill(p, hull, 2 * 12 + 1, GREEN);
    draw_line(p, cpv(-3.6, 0.0), cpv(3.6, 0.0), 0.04, mix(GREEN, WHITE, 0.6));
    draw_box(p, cpBBNew(-1.0, -0.16, 0.9, 0.16), 0.12, mix(GREEN, INK, 0.5));
}

void oars_draw(const stage *stage, painter *p)
{
    const open_water *self = stage->self;
    const rowboat *boat = &self->boat;
    bool scull = self->craft == OARS_SCULL;
    pose at = stage_drawn_pose(stage, 0);
    double time = stage_drawn_time(stage);

    const scenery *colors = painter_begin(p, cpBBNewForExtents(at.at, 8.0, 6.0));
    draw_backdrop(p, p->view, colors->water, colors->deep);
    draw_ripples(p, p->view, cpvzero, time);
    draw_wake(p, &self->trail, time, scull ? SCULL_LENGTH : BOAT_LENGTH,
              scull ? SCULL_BEAM : BOAT_BEAM);
    draw_trail(p, &self->trail, at.at, fade(GREEN, 0.5));
    draw_rings(p, &self->rings, time);
    draw_buoys(p, time);
    for (int i = 0; i < MAX_PUDDLES && i < boat->puddle_count; i++) {
        draw_in(p, boat->puddles[i].at, 0.0);
        draw_puddle(p, time - boat->puddles[i].time);
    }
    draw_subject(p, BODY(0));
    if (scull)
        draw_scull(p, at);
    else
        draw_boat(p, at, GREEN);
    draw_rowing(p, &boat->oars);

    draw_in_world(p);
    draw_subject(p, 0);
    draw_tap(p, stage->tap, time - stage->tap_time);
    if (!p->vectors) return;
    cpVect bow = cpvadd(at.at, cpvmult(cpvforangle(at.angle), scull ? 4.0 : 2.0));
    draw_subject(p, ENTRY(OARS_SHOW_VELOCITY));
    draw_arrow(p, bow, cpvclamp(cpvmult(cpBodyGetVelocity(boat->hull.body), 0.6), 6.0), WHITE);
    for (int i = 0; i < 2; i++) {
        const lw_oar *oar = i ? &boat->oars.starboard : &boat->oars.port;
        draw_subject(p, ENTRY(OARS_SHOW_LIFT));
        draw_arrow(p, oar->blade, cpvmult(oar->lift, METRES_PER_NEWTON), LIME);
        draw_subject(p, ENTRY(OARS_SHOW_DRAG));
        draw_arrow(p, oar->blade, cpvmult(oar->drag, METRES_PER_NEWTON), PINK);
        draw_subject(p, ENTRY(OARS_SHOW_BLADE_FORCE));
        draw_arrow(p, oar->blade, cpvmult(cpvadd(oar->lift, oar->drag), METRES_PER_NEWTON), YELLOW);
    }
}
