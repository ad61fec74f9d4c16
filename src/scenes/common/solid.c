#include "scenes/common/solid.h"

#include "draw/shapes.h"

#define LONGEST_VECTOR 5.0 // m

lw_vec3 solid_point(pose at, cpVect local, double height)
{
    cpVect yz = cpvrotate(cpvforangle(at.roll), cpv(local.y, height));
    cpVect xz = cpvrotate(cpvforangle(at.pitch), cpv(local.x, yz.y));
    cpVect xy = cpvadd(at.at, cpvrotate(cpvforangle(at.angle), cpv(xz.x, yz.x)));
    return (lw_vec3){xy.x, xy.y, at.z + xz.y};
}

cpVect shown(const tilt *camera, lw_vec3 point)
{
    return tilt_project(camera, cpv(point.x, point.y), point.z);
}

void draw_on_level(painter *p, const tilt *camera, pose at, double height)
{
    draw_on_plane(p, shown(camera, solid_point(at, cpvzero, height)),
                  shown(camera, solid_point(at, cpv(1.0, 0.0), height)),
                  shown(camera, solid_point(at, cpv(0.0, 1.0), height)));
}

// A face shows if its corners run counter-clockwise in the picture. Its outline closes the seams.
static void draw_face(painter *p, const cpVect *corners, int count, color paint)
{
    if (cpAreaForPoly(count, corners, 0.0) <= 0.0) return;
    draw_fill(p, corners, count, paint);
    draw_outline(p, corners, count, px(p, 0.8), paint);
}

void draw_prism(painter *p, const tilt *camera, pose at, const cpVect *bottom, double low,
                const cpVect *top, double high, int count, color paint)
{
    cpVect rings[2][MAX_SOLID_POINTS];
    for (int i = 0; i < count; i++) {
        rings[0][i] = shown(camera, solid_point(at, bottom[i], low));
        rings[1][i] = shown(camera, solid_point(at, top[i], high));
    }
    draw_in_world(p);
    for (int i = 0, j = count - 1; i < count; j = i++) {
        double facing = at.angle + cpvtoangle(cpvsub(top[i], top[j]));
        draw_face(p, (cpVect[]){rings[0][j], rings[0][i], rings[1][i], rings[1][j]}, 4,
                  mix(paint, INK, 0.3 + 0.12 * cos(facing - 0.9)));
    }
    draw_face(p, rings[1], count, paint);
}

void draw_vector(painter *p, const tilt *camera, lw_vec3 from, lw_vec3 vector, double scale,
                 color c)
{
    double length = cpvlength(cpv(cpvlength(cpv(vector.x, vector.y)), vector.z));
    scale = fmin(scale, LONGEST_VECTOR / (length + 1e-9));
    lw_vec3 to = {from.x + scale * vector.x, from.y + scale * vector.y, from.z + scale * vector.z};
    draw_in_world(p);
    draw_arrow(p, shown(camera, from), cpvsub(shown(camera, to), shown(camera, from)), c);
}

void draw_on_ground(painter *p, const tilt *camera, cpVect from, cpVect to, double width, color c)
{
    cpVect side = cpvmult(cpvperp(cpvnormalize(cpvsub(to, from))), width / 2.0);
    cpVect corners[] = {cpvsub(from, side), cpvsub(to, side), cpvadd(to, side), cpvadd(from, side)};
    for (int i = 0; i < 4; i++)
        corners[i] = tilt_project(camera, corners[i], 0.0);
    draw_in_world(p);
    draw_fill(p, corners, 4, c);
}

void draw_cone(painter *p, const tilt *camera, lw_vec3 foot, double radius, double height, color c)
{
    enum { POINTS = 8 };
    cpVect base = shown(camera, foot);
    if (!cpBBIntersects(p->view, cpBBNewForCircle(base, 2.0 * height))) return;
    double size = radius * tilt_scale(camera, cpv(foot.x, foot.y), foot.z);
    cpVect outline[POINTS] = {shown(camera, (lw_vec3){foot.x, foot.y, foot.z + height})};
    for (int i = 1; i < POINTS; i++) {
        cpVect round = cpvforangle(CP_PI * (1.0 + (i - 1.0) / (POINTS - 2)));
        outline[i] = cpvadd(base, cpv(size * round.x, size * round.y * camera->dip.y));
    }
    draw_in_world(p);
    draw_fill(p, outline, POINTS, c);
    outline[3] = outline[0]; // the right half is in shade
    draw_fill(p, outline + 3, POINTS - 3, mix(c, INK, 0.2));
}
