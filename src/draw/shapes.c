#include "draw/shapes.h"

#define MAX_CIRCLE_POINTS 96

void rounded_box(cpVect *out, int per_corner, cpBB box, double radius)
{
    cpBB core = {box.l + radius, box.b + radius, box.r - radius, box.t - radius};
    cpVect centres[] = {{core.r, core.t}, {core.l, core.t}, {core.l, core.b}, {core.r, core.b}};
    for (int corner = 0; corner < 4; corner++) {
        for (int i = 0; i < per_corner; i++) {
            double angle = (corner + i / (per_corner - 1.0)) * CP_PI / 2.0;
            *out++ = cpvadd(centres[corner], cpvmult(cpvforangle(angle), radius));
        }
    }
}

// Takes enough points to stay within a fifth of a pixel of the circle.
static int circle(cpVect out[MAX_CIRCLE_POINTS], const painter *p, cpVect centre, double radius)
{
    int count = (int)cpfclamp(5.0 * sqrt(fabs(radius) * p->scale), 8.0, MAX_CIRCLE_POINTS);
    cpVect turn = cpvforangle(2.0 * CP_PI / count);
    cpVect spoke = cpv(radius, 0.0);
    for (int i = 0; i < count; i++, spoke = cpvrotate(spoke, turn))
        out[i] = cpvadd(centre, spoke);
    return count;
}

void draw_line(painter *p, cpVect from, cpVect to, double width, color c)
{
    draw_path(p, (cpVect[]){from, to}, 2, width, c);
}

void draw_dashed(painter *p, cpVect from, cpVect to, double width, color c)
{
    int parts = (int)fmin(cpvdist(from, to) / px(p, 4.5), 300.0) | 1;
    for (int i = 0; i < parts; i += 2)
        draw_line(p, cpvlerp(from, to, (double)i / parts), cpvlerp(from, to, (i + 1.0) / parts),
                  width, c);
}

void draw_sector(painter *p, cpVect at, double radius, double from, double turn, color point,
                 color rim)
{
    enum { PIECES = 16 };
    for (int i = 0; i < PIECES; i++) {
        cpVect a = cpvadd(at, cpvmult(cpvforangle(from + turn * i / PIECES), radius));
        cpVect b = cpvadd(at, cpvmult(cpvforangle(from + turn * (i + 1) / PIECES), radius));
        draw_quad(p, (cpVect[]){at, a, b, at}, (color[]){point, rim, rim, point});
    }
}

void draw_box(painter *p, cpBB box, double radius, color c)
{
    cpVect points[4 * 5];
    rounded_box(points, 5, box, radius);
    draw_fill(p, points, 4 * 5, c);
}

void draw_glow(painter *p, cpVect centre, double radius, color c, double blur)
{
    cpVect points[MAX_CIRCLE_POINTS];
    draw_blurred(p, points, circle(points, p, centre, radius), c, blur);
}

void draw_disc(painter *p, cpVect centre, double radius, color c)
{
    draw_glow(p, centre, radius, c, 0.0);
}

void draw_ring(painter *p, cpVect centre, double radius, double width, color c)
{
    cpVect points[MAX_CIRCLE_POINTS];
    draw_outline(p, points, circle(points, p, centre, radius), width, c);
}

// The share of a vector that lies within the picture, if it starts there.
static double share_in_view(const painter *p, cpVect from, cpVect vector)
{
    double margin = 4.0 * p->pixel_ratio;
    cpBB in = {margin, margin, p->width - margin, p->height - margin};
    cpVect at = cpTransformPoint(p->frame, from);
    cpVect way = cpTransformVect(p->frame, vector);
    if (!cpBBContainsVect(in, at)) return 1.0;
    double across = fabs(((way.x > 0.0 ? in.r : in.l) - at.x) / way.x);
    return fmin(fmin(across, fabs(((way.y > 0.0 ? in.t : in.b) - at.y) / way.y)), 1.0);
}

void draw_arrow(painter *p, cpVect from, cpVect vector, color c)
{
    if (p->framing.following) vector = cpvmult(vector, share_in_view(p, from, vector));
    double length = cpvlength(vector);
    if (length < px(p, 1.5)) return;
    double full_head = px(p, p->width > 520.0 * p->pixel_ratio ? 13.0 : 9.5);
    double head = fmin(full_head, length);
    cpVect along = cpvmult(vector, 1.0 / length);
    cpVect tip = cpvadd(from, vector);
    cpVect neck = cpvsub(tip, cpvmult(along, head));
    cpVect barb = cpvmult(cpvperp(along), 0.42 * head);
    cpVect barbs[] = {tip, cpvadd(neck, barb), cpvsub(neck, barb)};
    double shaft = 0.21 * head;

    // A dark edge keeps it readable over anything.
    color edge = fade(INK, 0.45 * (c & 0xff) / 255.0);
    draw_line(p, from, neck, shaft + px(p, 2.0), edge);
    draw_outline(p, barbs, 3, px(p, 2.0), edge);
    draw_line(p, from, cpvlerp(neck, tip, 0.2), shaft, c);
    draw_fill(p, barbs, 3, c);
}
