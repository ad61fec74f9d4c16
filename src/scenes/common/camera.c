#include "scenes/common/camera.h"

static cpBB between(cpBB a, cpBB b, double t)
{
    return cpBBNew(cpflerp(a.l, b.l, t), cpflerp(a.b, b.b, t), cpflerp(a.r, b.r, t),
                   cpflerp(a.t, b.t, t));
}

void camera_cut(camera *camera, cpBB area)
{
    camera->now = camera->before = area;
}

void camera_follow(camera *camera, cpBB area, double share, cpBB kept)
{
    camera->before = camera->now;
    camera->now = cpBBMerge(between(camera->now, area, share), kept);
}

cpBB camera_area(const camera *camera, double blend)
{
    return between(camera->before, camera->now, blend);
}
