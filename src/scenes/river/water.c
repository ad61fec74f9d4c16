// The water's surface, coloured by what the current does there; its falls, and the two lines.

#include "scenes/river/look.h"

#include "draw/shapes.h"
#include "scenes/common/solid.h"

enum { LANES = 16 };

#define EDDY_LINE 0.55 // the slackness at which it is drawn

mood mood_at(const river *self, const lw_place *place)
{
    const lw_voyage_def *def = &self->voyage.def;
    const lw_station *centre = &place->centre;
    double across = 2.0 * place->lateral / centre->width;
    double open = def->flow * (1.0 - def->shear * across * across) * self->course.width /
                  centre->width; // what it would be without eddies
    double along = cpvdot(lw_voyage_flow(&self->voyage, place), centre->direction);
    bool running = open > 0.01 && centre->distance < self->course.length;
    double fast = (along - 1.12 * fmin(def->flow, 3.0) - 0.1) / 1.2;
    double steep = 5.0 * (fabs(centre->slope) - 0.03) * fmin(fabs(along), 1.0);
    return (mood){running ? 1.0 - along / open : 0.0,
                  cpfclamp01(fmax(fast, 0.0) + fmax(steep, 0.0))};
}

typedef struct node {
    cpVect shown;
    double slack;
    color paint;
} node;

static color froth(const painter *p, const sight *s)
{
    return mix(s->colors->shallows, WHITE, p->dark ? 0.5 : 0.85);
}

static void cut_water(node out[LANES + 1], const painter *p, const sight *s, const lw_station *cut)
{
    const scenery *c = s->colors;
    double brink = nearness_to_fall(&s->river->course, cut->distance, 3.5);
    for (int i = 0; i <= LANES; i++) {
        double across = 2.0 * i / LANES - 1.0;
        lw_place place = {*cut, across * cut->width / 2.0};
        mood water = mood_at(s->river, &place);
        color paint = mix(mix(c->water, c->deep, 0.4 * (1.0 - across * across)), c->shallows,
                          1.0 - (1.0 - fabs(across)) * cut->width / 3.6);
        paint = mix(paint, mix(c->shallows, froth(p, s), 0.4), 0.75 * water.rough);
        paint = mix(paint, froth(p, s), brink * brink * (0.8 + 0.2 * sin(2.4 * i)));
        paint = mix(paint, mix(EDDY, INK, p->dark ? 0.7 : 0.3), 0.9 * (water.slack - 0.15));
        out[i] = (node){shown(&s->camera, river_point(cut, place.lateral)), water.slack,
                        fade(paint, sight_presence(s, cut->distance))};
    }
}

// The piece of an eddy's edge that crosses one cell, if any does.
static void draw_eddy_line(painter *p, const node *corners[4], color c)
{
    cpVect ends[4];
    int count = 0;
    for (int i = 0; i < 4; i++) {
        const node *a = corners[i];
        const node *b = corners[(i + 1) % 4];
        if ((a->slack > EDDY_LINE) != (b->slack > EDDY_LINE))
            ends[count++] =
                cpvlerp(a->shown, b->shown, (EDDY_LINE - a->slack) / (b->slack - a->slack));
    }
    for (int i = 0; i + 1 < count; i += 2)
        draw_line(p, ends[i], ends[i + 1], fmax(0.06, px(p, 1.2)), c);
}

// Threads of falling water, and the boil at their foot.
static void draw_fall(painter *p, const sight *s, const lw_station *foot, double top)
{
    const tilt *camera = &s->camera;
    double half = foot->width / 2.0;
    bool faces_us = shown(camera, river_point(foot, half)).x > shown(camera, foot->at).x;
    for (int i = 0; i < 26; i++) {
        lw_vec3 at = river_point(foot, half * ((2.0 * i + 1.0) / 26.0 - 1.0));
        double fallen = 0.9 * s->time + 0.618 * i;
        fallen -= floor(fallen);
        lw_vec3 from = {at.x, at.y, cpflerp(top, at.z, fallen * fallen)};
        lw_vec3 to = {at.x, at.y, cpflerp(top, at.z, fmin(fallen * fallen + 0.25, 1.0))};
        if (faces_us) draw_line(p, shown(camera, from), shown(camera, to), 0.09, fade(WHITE, 0.8));
        // The spray rises, so that it shows over the lip from upstream.
        at.x += foot->direction.x * 3.0 * fallen;
        at.y += foot->direction.y * 3.0 * fallen;
        at.z += (i % 3) * 0.3 * (top - at.z) * fallen;
        draw_glow(p, shown(camera, at), 0.45 + 0.5 * fallen,
                  fade(WHITE, 0.8 * (1.0 - fallen) * sight_presence(s, foot->distance)), 0.7);
    }
}

static void draw_line_across(painter *p, const sight *s, double distance, int rows)
{
    const lw_course *course = &s->river->course;
    lw_station first = lw_course_at(course, distance);
    if (!sight_shows(s, p, first.at, first.width)) return;
    int squares = (int)(first.width / 0.6);
    for (int i = 0; i < rows * squares && sight_presence(s, distance) > 0.0; i++) {
        int row = i / squares;
        cpVect corners[4];
        for (int k = 0; k < 4; k++) {
            int edge = i % squares + k / 2;
            corners[k] = shown(&s->camera, river_spot(course, distance + 0.6 * (row + (k % 3 > 0)),
                                                      2.0 * edge / squares - 1.0, 0.0));
        }
        draw_fill(p, corners, 4,
                  fade((i % squares + row) % 2 ? INK : WHITE, 0.6 * sight_presence(s, distance)));
    }
}

static void draw_between(painter *p, const sight *s, const lw_station *cut, const node *below,
                         const node *above)
{
    bool fall = is_fall(cut - 1, cut);
    for (int i = 0; i < LANES; i++) {
        const node *corners[] = {&above[i], &below[i], &below[i + 1], &above[i + 1]};
        cpVect at[4];
        color paint[4];
        for (int k = 0; k < 4; k++) {
            at[k] = corners[k]->shown;
            paint[k] = mix(corners[k]->paint, froth(p, s), !fall ? 0.0 : k % 3 ? 0.9 : 0.0);
        }
        if (cpAreaForPoly(4, at, 0.0) <= 0.0) continue;
        draw_quad(p, at, paint);
        draw_subject(p, ENTRY(RIVER_SHOW_EDDY));
        draw_eddy_line(p, corners,
                       fade(mix(EDDY, WHITE, 0.7), 0.6 * sight_presence(s, cut->distance)));
        draw_subject(p, 0);
    }
    for (int i = 0; !fall && i <= LANES; i += LANES) // a line of froth smooths each shore
        draw_line(p, above[i].shown, below[i].shown, px(p, 1.5),
                  fade(froth(p, s), sight_presence(s, cut->distance)));
    if (fall) draw_fall(p, s, cut - 1, cut->at.z);
}

void draw_water(painter *p, const sight *s, const reach *r)
{
    node rows[2][LANES + 1];
    for (int n = 0; n < r->count; n++) {
        const lw_station *cut = &r->cuts[n];
        cut_water(rows[n % 2], p, s, cut);
        if (n > 0 && sight_shows(s, p, cut->at, cut->width / 2.0 + 6.0))
            draw_between(p, s, cut, rows[(n + 1) % 2], rows[n % 2]);
    }
    draw_line_across(p, s, 0.0, 1);
    draw_line_across(p, s, s->river->course.length, 2);
}
