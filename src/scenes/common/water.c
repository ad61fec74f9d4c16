#include "scenes/common/water.h"

#include "draw/shapes.h"
#include "sim/random.h"

#define CELL 1.7 // m of water to each ripple

static void draw_ripple(painter *p, cpVect corner, rng random, double time)
{
    enum { POINTS = 9 };
    double phase = random_between(&random, 0.0, 2.0 * CP_PI);
    double swell = sin(time * random_between(&random, 0.5, 0.9) + phase);
    if (swell < -0.3) return;

    cpVect at = corner;
    at.x += random_between(&random, 0.0, CELL);
    at.y += random_between(&random, 0.0, CELL);
    double length = random_between(&random, 0.6, 1.4);
    cpVect points[POINTS];
    double widths[POINTS];
    color colors[POINTS];
    for (int i = 0; i < POINTS; i++) {
        double t = 2.0 * i / (POINTS - 1) - 1.0;
        points[i] = cpvadd(at, cpv(t * length / 2.0, 0.045 * sin(3.0 * t + 1.2 * time + phase)));
        widths[i] = 0.065 * (1.0 - t * t);
        colors[i] = fade(FOAM, 0.17 * (swell + 0.3));
    }
    draw_ribbon(p, points, POINTS, widths, colors);
}

// Ripples are too soft to show the motion of a camera that follows, so specks float among them.
static void draw_specks(painter *p, cpVect corner, rng random)
{
    for (int i = 0; i < 3; i++) {
        cpVect at = corner;
        at.x += random_between(&random, 0.0, CELL);
        at.y += random_between(&random, 0.0, CELL);
        if (cpBBContainsVect(p->view, at)) draw_disc(p, at, px(p, 1.0 + 0.3 * i), fade(FOAM, 0.3));
    }
}

static color sheen(cpVect at, double time)
{
    double light = sin(0.55 * at.x + 0.3 * at.y + 0.35 * time) * sin(0.7 * at.y - 0.27 * time) +
                   0.5 * sin(0.9 * at.x - 0.8 * at.y - 0.4 * time);
    return fade(0x8fe0f0ffU, 0.035 + 0.025 * light);
}

void draw_ripples(painter *p, cpBB area, cpVect flowed, double time)
{
    // The grid is fixed in the water, so each cell keeps its own ripple as it drifts.
    cpBB range = cpBBOffset(area, cpvneg(flowed));
    for (int row = (int)floor(range.b / CELL); row * CELL < range.t; row++) {
        for (int column = (int)floor(range.l / CELL) - 1; column * CELL < range.r; column++) {
            static const cpVect unit[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
            cpVect corners[4];
            color lights[4];
            for (int i = 0; i < 4; i++) {
                cpVect in_water = cpvmult(cpvadd(cpv(column, row), unit[i]), CELL);
                corners[i] = cpvadd(in_water, flowed);
                lights[i] = sheen(in_water, time);
            }
            draw_quad(p, corners, lights);
            rng random = {(uint64_t)row * 65537U + (uint64_t)column};
            draw_ripple(p, corners[0], random, time);
            if (p->framing.following) draw_specks(p, corners[0], random);
        }
    }
}

void draw_open_water(painter *p, cpVect flowed, double time)
{
    // Two sizes of ripple, one twice the other. The finer fades out as the camera draws back.
    double level = log2(fmax(p->view.r - p->view.l, p->view.t - p->view.b) / (11.0 * CELL));
    for (int i = 0; i < 2; i++) {
        double size = floor(level) + i;
        double strength = 1.0 - fabs(level - size) / 0.75;
        if (strength <= 0.0) continue; // at their faintest, the finer would also be the most
        double unit = pow(2.0, size);
        int first = p->count;
        painter_measure_in(p, unit);
        draw_ripples(p, p->view, cpvmult(flowed, 1.0 / unit), time);
        painter_measure_in(p, 1.0 / unit);
        painter_fade_since(p, first, fmin(1.5 * strength, 1.0));
    }
}

void draw_shadow(painter *p, pose at, const cpVect *outline, int count)
{
    draw_in(p, cpvadd(at.at, cpv(0.1, -0.16)), at.angle);
    draw_blurred(p, outline, count, fade(INK, 0.4), 0.25);
    draw_in(p, at.at, at.angle);
}
