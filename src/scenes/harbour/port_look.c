// How the port looks. What stands on it is smaller beside a bigger boat, which shows the boat's
// size.

#include "scenes/harbour/harbour.h"

#include "draw/shapes.h"
#include "sim/random.h"

// By night all that is ashore is dimmed.
static color lit(const painter *p, color paint)
{
    return p->dark ? mix(paint, 0x14232fffU, 0.5) : paint;
}

static void draw_rectangle(painter *p, cpBB box, color paint)
{
    cpVect corners[] = {{box.l, box.b}, {box.r, box.b}, {box.r, box.t}, {box.l, box.t}};
    draw_fill(p, corners, 4, paint);
}

// A shed, a house or a container: its far slope is in the sun.
static void draw_roof(painter *p, cpBB box, color paint)
{
    if (!cpBBIntersects(p->view, box)) return;
    draw_rectangle(p, cpBBOffset(box, cpvmult(SUNLIGHT, 0.22 * (box.t - box.b))), fade(INK, 0.22));
    draw_rectangle(p, box, lit(p, paint));
    box.b = (box.b + box.t) / 2.0;
    draw_rectangle(p, box, lit(p, mix(paint, WHITE, 0.22)));
}

static color any_paint(rng *random)
{
    static const color paints[] = {0xc8654affU, 0xc8654affU, 0x4f86a8ffU,
                                   0xdba94fffU, 0x8b979effU, 0x5d9a84ffU};
    return paints[(int)random_between(random, 0.0, 6.0)];
}

static void draw_shallows(painter *p, const scenery *colors)
{
    cpVect outline[4 * 6];
    for (int i = 0; i < 2; i++) { // a wide, faint shelf, and the sheltered water
        double out = i ? 0.5 : 3.0;
        rounded_box(outline, 6, (cpBB){SHORE_X - 9.0, -3.3 - out, 0.2 + out, QUAY.t + out},
                    1.6 + out);
        draw_blurred(p, outline, 4 * 6, i ? fade(colors->shallows, 0.3) : colors->water, 2.0 + out);
    }
    draw_quad(p,
              (cpVect[]){{SHORE_X, p->view.b},
                         {SHORE_X, p->view.t},
                         {SHORE_X + 2.5, p->view.t},
                         {SHORE_X + 2.5, p->view.b}},
              (color[]){colors->shallows, colors->shallows, fade(colors->shallows, 0.0),
                        fade(colors->shallows, 0.0)});
}

static void draw_town(painter *p, const scenery *colors, double grain)
{
    cpBB land = {p->view.l - 1.0, p->view.b - 1.0, SHORE_X, p->view.t + 1.0};
    if (land.l > SHORE_X) return;
    draw_rectangle(p, land, colors->sand);
    land.r -= 0.45;
    draw_rectangle(p, land, colors->grass);
    rng random = {3};
    double cell = 0.2 + 0.9 * grain;
    for (int i = 0; i < 8 * 40; i++) {
        int row = i / 8 - 20;
        cpVect at = cpv(SHORE_X - 0.5 - cell * (i % 8 + 0.7), cell * row);
        at.y += random_between(&random, 0.0, 0.3 * cell);
        double size = cell * random_between(&random, 0.24, 0.36);
        color paint = any_paint(&random);
        double chance = random_between(&random, 0.0, 1.0) + 0.07 * (i % 8) + 0.02 * abs(row);
        if (chance < 0.75) {
            draw_roof(p, cpBBNewForExtents(at, 1.15 * size, 0.8 * size), paint);
        } else if (chance < 1.2 && cpBBIntersects(p->view, cpBBNewForCircle(at, cell))) {
            draw_disc(p, cpvadd(at, cpvmult(SUNLIGHT, 0.3 * size)), size, fade(INK, 0.15));
            draw_disc(p, at, size, colors->leaves);
        }
    }
}

static void draw_breakwater(painter *p, const scenery *colors, double grain, double time)
{
    const double r = BREAKWATER_RADIUS;
    for (int i = 0; i < 4; i++) { // surf
        double reach = r + 0.03 * i * (1.3 + 0.3 * sin(time));
        draw_path(p, breakwater, BREAKWATER_POINTS, 2.0 * reach, fade(WHITE, 0.06));
    }
    draw_glow(p, breakwater[BREAKWATER_POINTS - 1], r + 0.06, fade(WHITE, 0.25), 0.14);
    draw_path(p, breakwater, BREAKWATER_POINTS, 1.7 * r, mix(colors->stone, INK, 0.5));
    rng random = {5};
    double size = 0.04 + 0.16 * grain;
    for (int i = 1; i < BREAKWATER_POINTS; i++) {
        cpVect along = cpvsub(breakwater[i], breakwater[i - 1]);
        int count = (int)(cpvlength(along) / (0.55 * size));
        for (int n = 0; n < count + 2; n++) {
            double out = (r - size * random_between(&random, 0.7, 1.3)) * (n % 2 ? 1.0 : -1.0);
            cpVect at = cpvadd(cpvadd(breakwater[i - 1], cpvmult(along, (double)n / count)),
                               cpvmult(cpvperp(cpvnormalize(along)), out));
            cpVect rock[5];
            for (int k = 0; k < 5; k++)
                rock[k] = cpvadd(at, cpvmult(cpvforangle(n + 1.26 * k),
                                             size * random_between(&random, 0.8, 1.25)));
            draw_fill(p, rock, 5, mix(colors->stone, INK, random_between(&random, 0.0, 0.35)));
        }
    }
    color paving = mix(colors->stone, colors->sand, 0.6);
    draw_path(p, breakwater, BREAKWATER_POINTS, 0.6 * r, paving);
    draw_disc(p, breakwater[BREAKWATER_POINTS - 1], r, mix(colors->stone, INK, 0.2));
    draw_disc(p, breakwater[BREAKWATER_POINTS - 1], 0.88 * r, paving);
}

static void draw_quay(painter *p, const scenery *colors, double grain)
{
    cpBB quay = QUAY;
    quay.l = SHORE_X - 0.45;
    draw_box(p, cpBBOffset(quay, cpvmult(SUNLIGHT, 0.08)), 0.06, fade(INK, 0.3));
    draw_box(p, quay, 0.04, mix(colors->stone, INK, 0.15));
    draw_box(p, (cpBB){quay.l, quay.b + 0.04, quay.r - 0.04, quay.t - 0.04}, 0.02,
             mix(colors->stone, colors->sand, 0.6));
    draw_line(p, cpv(SHORE_X, quay.b + 0.22), cpv(quay.r - 0.6, quay.b + 0.22), 0.015,
              lit(p, 0xe0b23cffU));
    for (int i = 0; i < 18; i++) { // fenders and bollards
        double x = 0.0 - 0.4 * i;
        draw_box(p, cpBBNewForExtents(cpv(x - 0.2, quay.b), 0.06, 0.018), 0.015, 0x2b343bffU);
        draw_disc(p, cpv(x, quay.b + 0.1), 0.012 + 0.04 * grain, 0x39444dffU);
    }

    rng random = {11};
    int rows = (int)(1.05 / (0.62 * grain));
    for (int column = 0; (column + 1) * 1.2 * grain < 6.3; column++) {
        for (int row = 0; row < rows; row++) {
            cpVect at =
                cpv(-0.6 - (column + 0.5) * 1.2 * grain, quay.t - 0.1 - (row + 0.5) * 0.62 * grain);
            color paint = any_paint(&random);
            if (random_between(&random, 0.0, 1.0) < 0.7 && column % 5 != 3)
                draw_roof(p, cpBBNewForExtents(at, 0.54 * grain, 0.25 * grain), paint);
        }
    }
}

// A light or a buoy. Coming in from the sea, red is to port and green to starboard.
static void draw_beacon(painter *p, cpVect at, double radius, double time)
{
    color paint = at.y < 0.0 ? RED : GREEN;
    double flash = cpfclamp01(3.0 * sin(2.0 * time + at.x + at.y) - 1.5);
    draw_line(p, at, cpvadd(at, cpvmult(SUNLIGHT, 2.2 * radius)), 1.3 * radius, fade(INK, 0.22));
    draw_glow(p, at, 2.5 * radius, fade(paint, (p->dark ? 0.55 : 0.3) * flash), 4.0 * radius);
    draw_disc(p, at, radius, paint);
    draw_disc(p, at, 0.62 * radius, WHITE);
    draw_disc(p, at, 0.4 * radius, mix(paint, YELLOW, flash));
}

void draw_port_water(painter *p, const scenery *colors)
{
    draw_backdrop(p, p->view, colors->deep, mix(colors->deep, colors->water, 0.25));
    if (p->view.l < 8.0) draw_shallows(p, colors);
}

void draw_port(painter *p, const harbour *self, const scenery *colors)
{
    if (p->view.l > 3.0) return;
    double grain = fmax(1.05 * pow(self->length, -0.33), 0.16); // the size of a shed, in lengths
    double time = self->clock;
    draw_breakwater(p, colors, grain, time);
    draw_town(p, colors, grain);
    draw_quay(p, colors, grain);
    draw_beacon(p, breakwater[BREAKWATER_POINTS - 1], 0.07 + 0.15 * grain, time);
    draw_beacon(p, cpv(QUAY.r - 0.3, QUAY.b + 0.3), 0.07 + 0.15 * grain, time);
    for (int i = 0; i < BUOYS; i++) {
        cpVect at = cpvadd(port_buoy(self, i), cpv(0.0, 0.015 * sin(1.3 * time + 2.0 * i)));
        double ripple = 0.4 * time - floor(0.4 * time);
        draw_ring(p, at, 0.1 + 0.2 * ripple, px(p, 1.2), fade(WHITE, 0.35 * (1.0 - ripple)));
        draw_beacon(p, at, 0.04 + 0.1 * grain, time);
    }
}
