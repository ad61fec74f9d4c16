#include "scenes/replay_look.h"

#include "draw/shapes.h"

// They are spread from the path's end, and stay where they are as the body passes them.
static int place_ghosts(const outlook *paths, int body, double scale, double apart, pose *ghosts)
{
    const pose *poses = paths->poses[body];
    double length = 0.0;
    for (int i = 1; i < paths->count; i++)
        length += paths->jumps[i] ? 0.0 : cpvdist(poses[i - 1].at, poses[i].at) * scale;
    double spacing = fmax(apart, length / (MAX_GHOSTS - 1));
    int count = 0;
    double come = 0.0;
    for (int i = paths->count - 1; i > 0 && i >= paths->first && count < MAX_GHOSTS; i--) {
        if (come >= count * spacing && length - come > spacing / 2.0) {
            ghosts[count] = poses[i];
            ghosts[count++].at = cpvmult(poses[i].at, scale);
        }
        come += paths->jumps[i] ? 0.0 : cpvdist(poses[i - 1].at, poses[i].at) * scale;
    }
    return count;
}

int draw_path_ahead(painter *p, const stage *stage, int body, color c, double scale, double apart,
                    pose ghosts[MAX_GHOSTS])
{
    const outlook *paths = stage->outlook;
    if (!paths || body >= paths->bodies || !stage_has(stage, body)) return 0;
    draw_in_world(p);
    cpVect line[OUTLOOK_POINTS];
    int count = 0;
    for (int i = paths->first; i <= paths->count; i++) {
        if (i == paths->count || paths->jumps[i]) {
            if (count > 1) draw_path(p, line, count, px(p, 2.5), c);
            count = 0;
        }
        if (i == paths->count) break;
        pose at = paths->poses[body][i];
        cpVect point =
            cpvmult(stage->scene->project ? stage->scene->project(stage, at) : at.at, scale);
        if (count == 0 || !cpvnear(point, line[count - 1], px(p, 2.0))) line[count++] = point;
    }
    return ghosts ? place_ghosts(paths, body, scale, apart, ghosts) : 0;
}

void replay_draw(const replay *replay, const stage *stage, painter *p)
{
    if (replay->mode != REPLAY_PLAYING) return;
    for (int i = 0; i < OUTLOOK_BODIES && !stage->scene->played_out; i++)
        draw_path_ahead(p, stage, i, fade(WHITE, 0.7), 1.0, 0.0, NULL);
    draw_in_world(p);
    for (int i = 0; i < replay->shown.pointer_count; i++) {
        cpVect at = replay->shown.pointers[i].at;
        // It is hollow, so that what the finger leads shows through it.
        draw_ring(p, at, px(p, 17.0), px(p, 5.0), 0x00000030);
        draw_ring(p, at, px(p, 17.0), px(p, 2.5), WHITE);
    }
}
