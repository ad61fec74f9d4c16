// How the water looks, and the basin that holds it. The surface is drawn through the very points
// that the library lifts by.

#include "scenes/tank/tank.h"

#include "draw/shapes.h"
#include "scenes/common/props.h"

#define QUAY 1.3       // m above the water. Glass goes on from there
#define LIT_DEPTH 0.55 // m
#define STONE_LENGTH 1.2
#define STONE_HEIGHT 0.58 // m: ten courses from the quay to the floor

// Returns how many points.
static int trace_surface(cpVect surface[TANK_POSTS], const lw_water *water)
{
    int count = (int)(2.0 * TANK_HALF_WIDTH / water->spacing) + 1;
    for (int i = 0; i < count; i++) {
        surface[i].x = i * water->spacing - TANK_HALF_WIDTH;
        surface[i].y = lw_water_height(water, surface[i].x);
    }
    return count;
}

// Fills from under a line down to the floor, which has the colour `bottom`. `top` is that at y = 0.
static void draw_under(painter *p, const cpVect *line, int count, double floor, color top,
                       color bottom)
{
    for (int i = 1; i < count; i++) {
        cpVect a = line[i - 1];
        cpVect b = line[i];
        draw_quad(p, (cpVect[]){a, b, {b.x, floor}, {a.x, floor}},
                  (color[]){mix(top, bottom, a.y / floor), mix(top, bottom, b.y / floor), bottom,
                            bottom});
    }
}

static void draw_distance(painter *p, const scenery *colors, double time)
{
    enum { POINTS = 60 };
    cpBB view = p->view;
    draw_backdrop(p, view, colors->horizon, colors->horizon);
    draw_backdrop(p, cpBBNew(view.l, 0.0, view.r, view.t), colors->sky, colors->horizon);
    draw_clouds(p, view, 2.9, time, colors);
    for (int range = 0; range < 2; range++) {
        cpVect ridge[POINTS];
        for (int i = 0; i < POINTS; i++) {
            double x = cpflerp(view.l, view.r, i / (POINTS - 1.0));
            double phase = 0.45 * x + 2.6 * range;
            ridge[i] = cpv(x, 1.15 - 0.4 * range + 0.3 * sin(phase) + 0.12 * sin(2.7 * phase));
        }
        color haze = mix(colors->horizon, mix(colors->sky, colors->leaves, 0.5), 0.3 + 0.3 * range);
        draw_under(p, ridge, POINTS, view.b, haze, haze);
        draw_path(p, ridge, POINTS, px(p, 1.5), haze);
    }
}

// Shafts of light, which the surface bends, and weed that sways on the floor.
static void draw_depths(painter *p, const lw_water *water, double floor, const scenery *colors)
{
    rng random = {11};
    for (int i = 0; i < 8; i++) {
        double x = 1.4 * i - 4.6 + 0.3 * sin(0.3 * water->time + 2.0 * i);
        double half = random_between(&random, 0.25, 0.6);
        cpVect top = cpv(x, lw_water_height(water, x));
        double slope = lw_water_height(water, x + 0.5) - lw_water_height(water, x - 0.5);
        double lean = 1.5 * slope - 1.2;
        color lit = fade(WHITE, 0.13 + 0.05 * sin(0.7 * water->time + i));
        color dim = fade(lit, 0.0);
        for (int side = -1; side <= 1; side += 2) {
            cpVect edge = cpv(x + side * half, lw_water_height(water, x + side * half));
            draw_quad(p, (cpVect[]){top, edge, {edge.x + lean, floor}, {top.x + lean, floor}},
                      (color[]){lit, dim, dim, dim});
        }
    }
    for (int i = 0; i < 18; i++) {
        enum { JOINTS = 8 };
        double root = (i % 3 - 1.1) * 4.4 + random_between(&random, -0.6, 0.6);
        double height = random_between(&random, 0.4, 1.4);
        cpVect stem[JOINTS];
        double widths[JOINTS];
        color greens[JOINTS];
        for (int j = 0; j < JOINTS; j++) {
            double t = (double)j / (JOINTS - 1);
            stem[j] =
                cpv(root + 0.13 * t * sin(3.0 * t - 0.9 * water->time + i), floor + t * height);
            widths[j] = 0.11 * (1.0 - t * t);
            greens[j] = mix(colors->deep, GREEN, 0.15 + 0.15 * t);
        }
        draw_ribbon(p, stem, JOINTS, widths, greens);
    }
}

void tank_draw_behind(painter *p, const lw_water *water, double floor)
{
    const scenery *colors = scenery_for(p->dark);
    cpVect surface[TANK_POSTS];
    draw_distance(p, colors, water->time);
    draw_under(p, surface, trace_surface(surface, water), floor, colors->shallows,
               mix(colors->deep, INK, 0.45));
    draw_depths(p, water, floor, colors);
}

// The white of the surface, which foam thickens. It passes behind the bodies.
void tank_draw_foam(painter *p, const lw_water *water, const double *foam)
{
    cpVect surface[TANK_POSTS];
    double widths[TANK_POSTS];
    color whites[TANK_POSTS];
    int count = trace_surface(surface, water);
    for (int i = 0; i < count; i++) {
        double froth = fmin(foam[tank_post_at(surface[i].x)], 1.0);
        widths[i] = px(p, 2.0) + 0.08 * froth;
        whites[i] = mix(scenery_for(p->dark)->shallows, WHITE, 0.7 + froth);
    }
    draw_ribbon(p, surface, count, widths, whites);
}

// A coat of water over the bodies shades exactly their wet parts.
void tank_draw_tint(painter *p, const lw_water *water, double floor, double opacity)
{
    const scenery *colors = scenery_for(p->dark);
    cpVect surface[TANK_POSTS];
    draw_under(p, surface, trace_surface(surface, water), floor, fade(colors->water, opacity),
               fade(colors->deep, 0.9 * opacity));
}

void tank_draw_surface(painter *p, const lw_water *water, double floor, const double *foam)
{
    cpVect surface[TANK_POSTS];
    int count = trace_surface(surface, water);
    tank_draw_tint(p, water, floor, 0.2);

    // Light comes through the crests.
    color glows[TANK_POSTS];
    color clear = fade(CYAN, 0.0);
    for (int i = 0; i < count; i++) {
        cpVect b = surface[i];
        double froth = fmin(foam[tank_post_at(b.x)], 1.0);
        glows[i] = fade(mix(CYAN, WHITE, froth), fmin(0.22 + 0.35 * b.y + 0.3 * froth, 0.5));
        if (i == 0) continue;
        cpVect a = surface[i - 1];
        draw_quad(p, (cpVect[]){a, b, {b.x, b.y - LIT_DEPTH}, {a.x, a.y - LIT_DEPTH}},
                  (color[]){glows[i - 1], glows[i], clear, clear});
    }
    draw_path(p, surface, count, px(p, 1.0), fade(WHITE, 0.45));
}

// Courses of stone from a wall or the floor out to the picture's edge, darker further down.
static void draw_masonry(painter *p, cpBB area, color stone)
{
    draw_backdrop(p, area, mix(stone, INK, 0.35), mix(stone, INK, 0.65));
    for (int row = 0; area.t - row * STONE_HEIGHT > area.b; row++) {
        double top = area.t - row * STONE_HEIGHT;
        for (int i = 0; area.l + (i - 1) * STONE_LENGTH < area.r; i++) {
            double left = area.l + (i - 0.5 * (row % 2)) * STONE_LENGTH;
            cpBB block = {fmax(left, area.l) + 0.02, top - STONE_HEIGHT + 0.02,
                          left + STONE_LENGTH - 0.02, top - 0.02};
            double shade = 0.15 - 0.065 * top + 0.04 * sin(7.0 * row + 5.0 * i);
            draw_box(p, block, 0.06, mix(stone, INK, fmin(shade, 0.55)));
        }
    }
}

void tank_draw_basin(painter *p, cpBB in)
{
    const scenery *colors = scenery_for(p->dark);
    double edge = fmax(fmax(p->view.r, -p->view.l), in.r);
    draw_masonry(p, cpBBNew(in.l, p->view.b, in.r, in.b), colors->stone);
    for (int side = 0; side < 2; side++) {
        p->frame = cpTransformMult(p->camera, cpTransformScale(side ? -1.0 : 1.0, 1.0));
        draw_backdrop(p, cpBBNew(in.r, QUAY, in.r + 0.07, p->view.t), fade(WHITE, 0.1),
                      fade(WHITE, 0.55));
        draw_masonry(p, cpBBNew(in.r, p->view.b, edge, QUAY), colors->stone);
        draw_box(p, cpBBNew(in.r, QUAY - 0.05, edge + 1.0, QUAY + 0.13), 0.04, colors->sand);
    }
    draw_in_world(p);
}
