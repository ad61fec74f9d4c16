#include "scenes/common/props.h"

#include "draw/shapes.h"

void draw_crate(painter *p, pose at, double side)
{
    double inner = 0.42 * side;
    draw_in(p, at.at, at.angle);
    draw_box(p, cpBBNewForCircle(cpvzero, side / 2.0), 0.04 * side, mix(ORANGE, WHITE, 0.35));
    draw_box(p, cpBBNewForCircle(cpvzero, inner), 0.02 * side, ORANGE);
    for (int i = -1; i <= 1; i++) {
        double y = inner * i / 2.0;
        draw_line(p, cpv(-inner, y), cpv(inner, y), 0.025 * side, fade(INK, 0.2));
    }
}

void draw_pointer(painter *p, cpVect pulled, cpVect at)
{
    draw_dashed(p, pulled, at, px(p, 1.5), fade(WHITE, 0.5));
    draw_ring(p, at, px(p, 22.0), px(p, 2.0), fade(WHITE, 0.7));
}

void draw_tap(painter *p, cpVect at, double age)
{
    double left = cpfclamp01(1.0 - age / 0.6);
    if (left > 0.0)
        draw_ring(p, at, px(p, 30.0 - 22.0 * left * left), px(p, 2.0), fade(WHITE, 0.9 * left));
}

void draw_clouds(painter *p, cpBB area, double height, double time, const scenery *colors)
{
    double size = (area.r - area.l) / 40.0;
    color paint = mix(colors->sky, WHITE, p->dark ? 0.16 : 0.55);
    for (int i = 0; i < 3; i++) {
        double across = 0.2 + 0.31 * i + time / (240.0 + 50.0 * i);
        cpVect at = cpv(cpflerp(area.l - 4.0 * size, area.r + 4.0 * size, across - floor(across)),
                        height + 1.6 * size * sin(2.4 * i + 1.0));
        draw_box(p, cpBBNewForExtents(at, 3.0 * size, 0.55 * size), 0.54 * size, paint);
        draw_disc(p, cpvadd(at, cpv(-0.8 * size, 0.6 * size)), 1.1 * size, paint);
        draw_disc(p, cpvadd(at, cpv(0.8 * size, 0.4 * size)), 0.85 * size, paint);
    }
}
