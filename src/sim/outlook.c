#include "sim/outlook.h"

static void note_poses(outlook *paths, const stage *stage, int64_t steps)
{
    int last = paths->count - 1;
    if (stage->actor_count < paths->bodies) paths->bodies = stage->actor_count;
    for (int i = 0; i < paths->bodies; i++)
        paths->poses[i][last] = stage_pose(stage, i);
    paths->steps[last] = steps;
    paths->jumps[last] |= stage->actions != paths->actions;
    paths->actions = stage->actions;
}

void outlook_begin(outlook *paths, const stage *stage)
{
    paths->bodies = OUTLOOK_BODIES;
    paths->count = paths->spacing = 1;
    paths->ticks = 0;
    note_poses(paths, stage, 0);
}

// Nobody knows how long the run will be, so when the points run out every second one goes.
static void thin_out(outlook *paths)
{
    paths->count = (OUTLOOK_POINTS + 1) / 2;
    paths->spacing *= 2;
    for (int to = 1, from = 2; to < paths->count; to++, from += 2) {
        for (int i = 0; i < paths->bodies; i++)
            paths->poses[i][to] = paths->poses[i][from];
        paths->steps[to] = paths->steps[from];
        paths->jumps[to] = paths->jumps[from - 1] || paths->jumps[from];
    }
}

void outlook_follow(outlook *paths, const stage *stage, int64_t steps)
{
    if (paths->ticks++ % paths->spacing == 0) {
        if (paths->count == OUTLOOK_POINTS) thin_out(paths);
        paths->jumps[paths->count++] = false;
    }
    note_poses(paths, stage, steps);
}

cpBB outlook_box(const outlook *paths, int body)
{
    cpBB box = cpBBNewForCircle(paths->poses[body][0].at, 0.0);
    for (int i = 1; i < paths->count; i++)
        box = cpBBExpand(box, paths->poses[body][i].at);
    return box;
}
