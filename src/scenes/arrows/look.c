// How the shooting range looks.

#include "scenes/arrows/arrows.h"

#include "draw/shapes.h"
#include "scenes/common/props.h"
#include "scenes/replay_look.h"

#define METRES_PER_SPEED 0.25
#define METRES_PER_NEWTON 1.5
#define SHORTEST_ARROW 46.0 // CSS pixels

static const color paints[] = {GREEN, 0xdde1e4ffU};

// How many times its true size an arrow is drawn, to be readable on a phone or from far away.
static double enlargement(const painter *p)
{
    return fmax(px(p, SHORTEST_ARROW) / ARROW_LENGTH, 1.0);
}

// The hills are far away, so they shrink less than the picture widens.
static void draw_land(painter *p, const scenery *colors, double zoom, double time)
{
    enum { POINTS = 60 };
    cpBB view = p->view;
    double size = pow(zoom, 0.8);
    draw_backdrop(p, view, mix(colors->sky, colors->deep, 0.75),
                  mix(colors->sky, colors->deep, 0.2));
    draw_clouds(p, view, cpflerp(view.b, view.t, 0.86), time, colors);
    for (int ridge = 2; ridge > 0; ridge--) {
        color paint = mix(mix(colors->sky, colors->deep, 0.45), 0x1d5b4aff, 0.75 - 0.27 * ridge);
        cpVect crest[POINTS];
        for (int i = 0; i < POINTS; i++) {
            double x = cpflerp(view.l, view.r, i / (POINTS - 1.0));
            double along = x / size;
            crest[i] = cpv(x, size * ridge *
                                  (2.6 + sin(0.17 * along + 2.0 * ridge) + 0.4 * sin(0.4 * along)));
            if (i > 0)
                draw_quad(p, (cpVect[]){crest[i - 1], crest[i], {x, 0.0}, {crest[i - 1].x, 0.0}},
                          (color[]){paint, paint, paint, paint});
        }
        draw_path(p, crest, POINTS, px(p, 1.5), paint);
    }
}

// The ground and the target come last, and hide the points that are stuck in them.
static void draw_solids(painter *p, const scenery *colors)
{
    cpBB t = arrows_target;
    draw_in_world(p);
    draw_box(p, cpBBNew(t.l, -0.5, t.r, t.t), 0.3, 0xd9b96aff);
    for (int i = 0; i < 3; i++)
        draw_box(p, cpBBNewForExtents(cpv(t.l + 0.3, 5.0), 0.35, 3.0 - 1.1 * i), 0.1,
                 (color[]){WHITE, RED, YELLOW}[i]);
    draw_backdrop(p, cpBBNew(p->view.l, p->view.b, p->view.r, 0.0), colors->leaves,
                  mix(colors->leaves, INK, 0.35));
    draw_line(p, cpv(p->view.l, -0.1), cpv(p->view.r, -0.1), 0.25, colors->grass);
}

static void draw_enlarged(painter *p, cpVect *points, int count, color paint)
{
    for (int i = 0; i < count; i++)
        points[i] = cpvmult(points[i], enlargement(p));
    draw_fill(p, points, count, paint);
}

static void draw_bolt(painter *p, pose at, color paint, const lw_boat_def *fletching)
{
    const double half = ARROW_LENGTH / 2.0;
    double size = enlargement(p);
    cpVect head[] = {{half + 0.1, 0.0}, {half - 0.7, 0.32}, {half - 0.7, -0.32}};
    draw_in(p, at.at, at.angle);
    draw_line(p, cpv(-half * size, 0.0), cpv((half - 0.4) * size, 0.0), 0.2 * size, paint);
    draw_enlarged(p, head, 3, paint);
    if (!fletching) return;
    double x = -fletching->keels[0].offset;
    for (int side = -1; side <= 1; side += 2)
        draw_enlarged(
            p,
            (cpVect[]){
                {x + 0.45, 0.0}, {x + 0.1, 0.36 * side}, {x - 0.5, 0.36 * side}, {x - 0.3, 0.0}},
            4, paint);
}

static void draw_bows(painter *p, const range *self)
{
    draw_line(p, cpvzero, arrows_bows[1], 0.3, 0x7a5230ff);
    for (int i = 0; i < 2; i++) {
        cpVect limb[9];
        for (int n = 0; n < 9; n++)
            limb[n] = cpvsub(cpvmult(cpvforangle((n - 4) * 0.24), 1.3), cpv(0.9, 0.0));
        draw_subject(p, BODY(i));
        draw_in(p, arrows_bows[i], cpvtoangle(self->aim));
        draw_line(p, limb[0], limb[8], px(p, 1.0), WHITE);
        draw_path(p, limb, 9, 0.18, WOOD);
    }
    draw_subject(p, 0);
    draw_in_world(p);
    for (int i = 1; self->drawn && i < 30; i++) { // the path of a plain arrow
        double t = 1.6 * i / cpvlength(self->aim);
        cpVect at =
            cpvadd(arrows_bows[0], cpv(self->aim.x * t, (self->aim.y - GRAVITY * t / 2.0) * t));
        draw_disc(p, at, px(p, 2.0), fade(WHITE, 1.0 - i / 30.0));
    }
}

// The path so far, with the arrow's earlier poses, like a strobe's.
static void draw_flight(painter *p, const trail *trail, int body, const lw_boat_def *fletching)
{
    draw_in_world(p);
    if (trail->laid) draw_trail(p, trail, trail_at(trail, 0)->pose.at, fade(paints[body], 0.4));
    cpVect last = arrows_bows[body];
    for (int age = trail_length(trail) - 1; age > 6; age--) {
        pose then = trail_at(trail, age)->pose;
        if ((trail->laid - age) % 15 != 0 || cpvnear(then.at, last, ARROW_LENGTH * enlargement(p)))
            continue;
        draw_bolt(p, then, fade(paints[body], 0.5), fletching);
        last = then.at;
    }
}

void arrows_draw(const stage *stage, painter *p)
{
    const range *self = stage->self;
    const lw_boat *fletched = &self->hulls[ARROW_FLETCHED];
    double z = self->zoom;
    double left = self->left;
    if (awaits_run(stage)) { // the whole of the next flight
        cpBB box = cpBBMerge(outlook_box(stage->outlook, 0), outlook_box(stage->outlook, 1));
        left = fmin(box.l, 0.0);
        z = fmax(fmax((box.r - left) / 31.5, box.t / 20.0), 1.0);
    }
    double height = fmax(24.5, 36.0 * p->height / p->width); // a tall picture gets more sky
    const scenery *colors =
        painter_begin(p, cpBBNew(left - 2.5 * z, -2.5 * z, left + 33.5 * z, (height - 2.5) * z));
    double size = enlargement(p);
    draw_land(p, colors, z, stage_drawn_time(stage));
    draw_bows(p, self);
    for (int i = 0; i < OLD_ARROWS && i < self->old_count && !awaits_run(stage); i++)
        if (draw_subject(p, BODY(i % 2)))
            draw_bolt(p, self->old[i], fade(paints[i % 2], 0.5), i % 2 ? NULL : &fletched->def);

    for (int i = ARROW_PLAIN; i >= ARROW_FLETCHED; i--) {
        const trail *trail = &self->arrows[i].trail;
        const lw_boat_def *fletching = i == ARROW_FLETCHED ? &fletched->def : NULL;
        draw_subject(p, BODY(i));
        if (!awaits_run(stage)) draw_flight(p, trail, i, fletching);
        pose ghosts[MAX_GHOSTS];
        int count = draw_path_ahead(p, stage, i, fade(paints[i], 0.8), 1.0,
                                    1.3 * ARROW_LENGTH * size, ghosts);
        for (int n = 0; n < count; n++)
            draw_bolt(p, ghosts[n], fade(paints[i], 0.6), fletching);
        draw_bolt(p, stage_drawn_pose(stage, i), paints[i], fletching);
    }
    draw_subject(p, 0);
    draw_solids(p, colors);
    draw_tap(p, stage->tap,
             (stage_drawn_time(stage) - stage->tap_time) / 4.0); // until they are there

    if (!p->vectors || self->arrows[ARROW_FLETCHED].state != ARROW_FLYING) return;
    pose at = stage_drawn_pose(stage, ARROW_FLETCHED);
    cpVect heading = cpvforangle(at.angle);
    cpVect velocity = cpvmult(cpBodyGetVelocity(fletched->body), METRES_PER_SPEED);
    draw_subject(p, BODY(ARROW_FLETCHED) | ENTRY(ARROWS_SHOW_VELOCITY));
    draw_arrow(p, cpvadd(at.at, cpvmult(heading, size * ARROW_LENGTH / 2.0)),
               cpvmult(cpvclamp(velocity, 6.0), size * vector_scale(p)),
               PINK); // white would pass for the plain arrow
    draw_subject(p, BODY(ARROW_FLETCHED) | ENTRY(ARROWS_SHOW_FORCE));
    draw_arrow(p, cpvsub(at.at, cpvmult(heading, size * fletched->def.keels[0].offset)),
               cpvmult(cpvclamp(cpvmult(fletched->keel_forces[0], METRES_PER_NEWTON), 6.0),
                       size * vector_scale(p)),
               YELLOW);
}
