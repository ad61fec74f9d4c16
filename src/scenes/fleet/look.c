// How the fleet looks. Every boat is one stamp, so a frame costs little more than copying them.

#include "scenes/fleet/fleet.h"

#include "draw/shapes.h"
#include "scenes/common/boat.h"
#include "scenes/common/props.h"
#include "scenes/common/water.h"

#include <chipmunk/chipmunk_structs.h>

#define DETAILED_ABOVE 11.0 // CSS pixels to a metre, from which boats get their decks
#define SHADES 32

// It shows where the picture has another shape than the water.
static void draw_land(painter *p, cpBB area, const scenery *colors)
{
    double beach = px(p, 9.0);
    cpBB sand = {area.l - beach, area.b - beach, area.r + beach, area.t + beach};
    draw_backdrop(p, p->view, colors->grass, colors->grass);
    draw_backdrop(p, sand, colors->sand, colors->sand);
}

// Moving water is lighter, so the eddies show between the boats.
static void draw_water(painter *p, const eddies *water, cpBB area, const scenery *colors)
{
    enum { COLUMNS = 24, ROWS = 18 };
    cpVect points[2][COLUMNS + 1];
    color shades[2][COLUMNS + 1];
    for (int row = 0; row <= ROWS; row++) {
        int now = row % 2;
        for (int i = 0; i <= COLUMNS; i++) {
            cpVect at = cpv(cpflerp(area.l, area.r, (double)i / COLUMNS),
                            cpflerp(area.b, area.t, (double)row / ROWS));
            points[now][i] = at;
            shades[now][i] = mix(mix(colors->deep, INK, 0.35), colors->water,
                                 cpvlength(eddies_at(water, at)) / 9.0);
            if (row == 0 || i == 0) continue;
            draw_quad(p, (cpVect[]){points[!now][i - 1], points[!now][i], at, points[now][i - 1]},
                      (color[]){shades[!now][i - 1], shades[!now][i], shades[now][i],
                                shades[now][i - 1]});
        }
    }
}

// Where there is room for them: an arrow is as long as the water moves in a second.
static void draw_current(painter *p, const eddies *water, cpBB area)
{
    int columns = (int)fmax((area.r - area.l) / 7.0, 6.0);
    int rows = 3 * columns / 4;
    if ((area.r - area.l) / columns < px(p, 20.0)) return;
    for (int row = 0; row < rows; row++) {
        for (int i = 0; i < columns; i++) {
            cpVect at = cpv(cpflerp(area.l, area.r, (i + 0.5) / columns),
                            cpflerp(area.b, area.t, (row + 0.5) / rows));
            cpVect flow = eddies_at(water, at);
            draw_arrow(p, cpvsub(at, cpvmult(flow, 0.5)), flow, FLEET_WATER);
        }
    }
}

void fleet_draw(const stage *stage, painter *p)
{
    const fleet *self = stage->self;
    const scenery *colors = painter_begin(p, stage->bounds);
    draw_land(p, stage->bounds, colors);
    draw_water(p, &self->water, stage->bounds, colors);
    bool detailed = 1.0 / px(p, 1.0) > DETAILED_ABOVE;
    cpBB seen = {fmax(stage->bounds.l, p->view.l), fmax(stage->bounds.b, p->view.b),
                 fmin(stage->bounds.r, p->view.r), fmin(stage->bounds.t, p->view.t)};
    if (detailed) draw_ripples(p, seen, cpvzero, stage_drawn_time(stage));
    draw_subject(p, ENTRY(FLEET_SHOW_CURRENT));
    if (p->vectors) draw_current(p, &self->water, stage->bounds);

    color paints[SHADES];
    for (int i = 0; i < SHADES; i++) {
        double t = 2.0 * i / (SHADES - 1);
        paints[i] = t < 1.0 ? mix(FLEET_SLOW, GREEN, t) : mix(GREEN, FLEET_FAST, t - 1.0);
    }
    // Under ten pixels long, a triangle looks the same and costs half.
    static const cpVect wedge[] = {{2.0, 0.0}, {-2.0, 0.75}, {-2.0, -0.75}};
    bool tiny = 4.0 * p->scale < 10.0 * p->pixel_ratio;
    stamp hull = stamp_of(p, tiny ? wedge : fleet_hull, tiny ? 3 : FLEET_CORNERS);
    double per_speed = SHADES / (2.0 + 1.1 * stage->params[FLEET_CURRENT]);

    for (int i = 0; i < stage->actor_count; i++) {
        const actor *boat = &stage->actors[i];
        const cpBody *body = boat->body;
        int shade = (int)cpfmin(cpvlength(body->v) * per_speed, SHADES - 1);
        color paint = paints[shade];
        draw_subject(p, BODY(i) | ENTRY(FLEET_SHOW_SLOW + 3 * shade / SHADES));
        if (detailed && !cpBBIntersects(p->view, cpBBNewForCircle(body->p, BOAT_LENGTH))) continue;
        if (detailed) {
            draw_boat(p, stage_drawn_pose(stage, i), paint);
            continue;
        }
        // Between two steps the turn is small enough to take as a straight line.
        double back = (stage->blend - 1.0) * (body->a - boat->before.angle);
        cpVect heading = cpvrotate(cpv(body->transform.a, body->transform.b),
                                   cpv(1.0, cpfclamp(back, -0.3, 0.3)));
        draw_stamp(p, &hull, cpvlerp(boat->before.at, body->p, stage->blend), heading, paint);
    }
    draw_in_world(p);
    draw_subject(p, 0);
    if (self->stirring) draw_pointer(p, self->paddle, self->paddle);
    draw_tap(p, self->paddle, stage_drawn_time(stage) - stage->tap_time);
}
