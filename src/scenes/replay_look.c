#include "scenes/replay_look.h"

#include "draw/shapes.h"

#define DOT_GAP 7.0 // CSS pixels
#define MAX_DOTS 24 // between two points of a path. A body that went further was put there

static cpVect shown(const stage *stage, pose at)
{
    return stage->scene->project ? stage->scene->project(stage, at) : at.at;
}

// Evenly spaced dots, and a ring where the body came to.
static void draw_path_before(painter *p, const stage *stage, const pose *poses, int count)
{
    double radius = px(p, 1.5);
    cpVect corners[6];
    for (int i = 0; i < 6; i++)
        corners[i] = cpvmult(cpvforangle(i * CP_PI / 3.0), radius);
    stamp dot = stamp_of(p, corners, 6);
    cpVect last = shown(stage, poses[0]);
    int dots = 0;
    for (int i = 1; i < count; i++) {
        cpVect to = shown(stage, poses[i]);
        if (!cpvnear(last, to, px(p, MAX_DOTS * DOT_GAP))) last = to;
        for (; cpvdist(last, to) >= px(p, DOT_GAP); dots++) {
            last = cpvlerpconst(last, to, px(p, DOT_GAP));
            if (cpBBContainsVect(p->view, last))
                draw_stamp(p, &dot, last, cpv(1.0, 0.0), fade(WHITE, 0.7));
        }
    }
    if (dots > 1) draw_ring(p, last, px(p, 5.0), px(p, 1.5), fade(WHITE, 0.8));
}

void replay_draw(const replay *replay, const stage *stage, painter *p)
{
    if (replay->mode != REPLAY_PLAYING) return;
    draw_in_world(p);
    const traces *earlier = &replay->earlier;
    for (int i = 0; earlier->count > 0 && i < earlier->bodies; i++)
        if (stage_has(stage, i)) draw_path_before(p, stage, earlier->poses[i], earlier->count);
    for (int i = 0; i < replay->shown.pointer_count; i++) {
        cpVect at = replay->shown.pointers[i].at;
        // It is hollow, so that what the finger leads shows through it.
        draw_ring(p, at, px(p, 17.0), px(p, 5.0), 0x00000030);
        draw_ring(p, at, px(p, 17.0), px(p, 2.5), WHITE);
    }
}
