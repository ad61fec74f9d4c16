// What the boats sail on, water or ice, and the wind as it shows there.

#include "scenes/sail/sail.h"

#include "draw/shapes.h"
#include "scenes/common/water.h"
#include "sim/random.h"

#define MOST_CELLS 60 // across the picture; beyond that, a pattern is too fine to see

typedef void cell_painter(painter *p, const breeze *breeze, cpVect corner, double side, rng random);

// Paints each cell that shows of a square grid, which has come `blown` metres down the picture.
static void draw_cells(painter *p, const breeze *breeze, double side, double blown,
                       cell_painter *draw)
{
    cpBB range = cpBBOffset(p->view, cpv(0.0, blown));
    if (fmax(range.r - range.l, range.t - range.b) > MOST_CELLS * side) return;
    draw_in(p, cpv(0.0, -blown), 0.0);
    for (int row = (int)floor(range.b / side) - 1; (row - 1) * side < range.t; row++)
        for (int column = (int)floor(range.l / side) - 1; (column - 1) * side < range.r; column++)
            draw(p, breeze, cpv(column * side, row * side), side,
                 (rng){(uint64_t)row * 65537U + (uint64_t)column});
    draw_in_world(p);
}

static cpVect somewhere_in(cpVect corner, double side, rng *random)
{
    corner.x += random_between(random, 0.0, side);
    corner.y += random_between(random, 0.0, side);
    return corner;
}

// A patch of frost, and a crack.
static void draw_ice(painter *p, const breeze *breeze, cpVect corner, double side, rng random)
{
    (void)breeze;
    enum { POINTS = 6 };
    double radius = random_between(&random, 0.2, 0.55) * side;
    draw_glow(p, somewhere_in(corner, side, &random), radius, fade(WHITE, p->dark ? 0.06 : 0.09),
              1.6 * radius);
    cpVect crack[POINTS] = {somewhere_in(corner, side, &random)};
    double angle = random_between(&random, 0.0, 2.0 * CP_PI);
    for (int i = 1; i < POINTS; i++)
        crack[i] =
            cpvadd(crack[i - 1],
                   cpvmult(cpvforangle(angle + random_between(&random, -0.7, 0.7)), 0.17 * side));
    draw_path(p, crack, POINTS, px(p, 1.0), fade(WHITE, p->dark ? 0.2 : 0.3));
}

static void draw_gust(painter *p, const breeze *breeze, cpVect corner, double side, rng random)
{
    (void)random;
    cpVect corners[4];
    color shades[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = cpvadd(corner, cpv(i == 1 || i == 2 ? side : 0.0, i >= 2 ? side : 0.0));
        double gust = (breeze_gust(breeze, corners[i]) + breeze->gusts) / 2.0;
        shades[i] = fade(0x031c3cffU, 0.8 * gust * gust / breeze->gusts);
    }
    draw_quad(p, corners, shades);
}

// A wisp of air, longer in more wind. Each comes and goes in its own time.
static void draw_streak(painter *p, const breeze *breeze, cpVect corner, double side, rng random)
{
    enum { POINTS = 12 };
    cpVect middle = somewhere_in(corner, side, &random);
    double phase = random_between(&random, 0.0, 2.0 * CP_PI) + 1.2 * breeze->blown / side;
    double length = side * (0.3 + 0.08 * breeze->speed) * (1.0 + 0.6 * breeze_gust(breeze, middle));
    cpVect points[POINTS];
    double widths[POINTS];
    color colors[POINTS];
    for (int i = 0; i < POINTS; i++) {
        double t = i / (POINTS - 1.0);
        double body = 4.0 * t * (1.0 - t);
        points[i] =
            cpvadd(middle, cpv(0.012 * side * sin(7.0 * t - 2.0 * phase), length * (t - 0.5)));
        widths[i] = px(p, 2.0 * body);
        colors[i] = fade(WHITE, body * (0.2 + 0.25 * sin(phase)));
    }
    draw_ribbon(p, points, POINTS, widths, colors);
}

// The picture is drawn `late` seconds before the last step's end.
void draw_surface(painter *p, const sailing *self, const scenery *colors, double time, double late)
{
    const breeze *breeze = &self->breeze;
    double blown = breeze->blown - late * breeze->speed;
    if (self->ice) {
        draw_backdrop(p, p->view, p->dark ? 0x34536fffU : 0x5088b0ffU,
                      p->dark ? 0x263f5affU : 0x3d6f9cffU);
        draw_cells(p, breeze, 11.0, 0.0, draw_ice);
    } else {
        draw_backdrop(p, p->view, colors->water, colors->deep);
        draw_open_water(p, cpvzero, time);
    }
    if (breeze->speed == 0.0) return;
    if (breeze->gusts > 0.0) draw_cells(p, breeze, 2.0 * self->size, blown, draw_gust);
    draw_cells(p, breeze, 6.0 * self->size, blown, draw_streak);
}
