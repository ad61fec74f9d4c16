#include "draw/tilt.h"

// Points nearer than this share of the distance are drawn as if they were there.
#define NEAREST 0.15

double tilt_scale(const tilt *camera, cpVect ground, double height)
{
    double ahead = cpvdot(cpvsub(ground, camera->focus), camera->ahead);
    double further = ahead * camera->dip.x - (height - camera->height) * camera->dip.y;
    return 1.0 / fmax(1.0 + further / camera->distance, NEAREST);
}

cpVect tilt_project(const tilt *camera, cpVect ground, double height)
{
    cpVect local = cpvunrotate(cpvsub(ground, camera->focus), camera->ahead);
    cpVect shown =
        cpv(-local.y, local.x * camera->dip.y + (height - camera->height) * camera->dip.x);
    return cpvmult(shown, tilt_scale(camera, ground, height));
}

cpVect tilt_unproject(const tilt *camera, cpVect shown)
{
    // shown.y (1 + further / distance) = ahead sin - height cos, solved for `ahead`.
    double rise = shown.y / camera->distance;
    double known = shown.y + camera->height * (rise * camera->dip.y + camera->dip.x);
    double ahead = known / fmax(camera->dip.y - rise * camera->dip.x, 0.05); // below the horizon
    cpVect ground = cpvadd(camera->focus, cpvmult(camera->ahead, ahead));
    return cpvadd(ground,
                  cpvmult(cpvrperp(camera->ahead), shown.x / tilt_scale(camera, ground, 0.0)));
}

void draw_on_plane(painter *p, cpVect origin, cpVect x, cpVect y)
{
    cpTransform plane = cpTransformNew(x.x - origin.x, x.y - origin.y, y.x - origin.x,
                                       y.y - origin.y, origin.x, origin.y);
    p->frame = cpTransformMult(p->camera, plane);
}
