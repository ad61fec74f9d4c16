// How gates look: two striped poles on a line across the river, and a sign between them.

#include "scenes/river/look.h"

#include "draw/shapes.h"
#include "scenes/common/solid.h"

#define LINE_HEIGHT 3.3 // m over the water
#define CORD 0.7        // m from the line to a pole
#define STRIPE 0.48     // m

enum { STRIPES = 5 };

// A point in a gate's own plane, so far to the left of its middle and over the water.
static lw_vec3 gate_point(const sight *s, const gate *g, double beside, double height)
{
    lw_vec3 at = river_spot(&s->river->course, g->distance, g->side, beside);
    at.z += height;
    return at;
}

static const gate *next_gate(const river *self)
{
    int i = self->race.next_gate;
    return i < MAX_GATES && self->plan.gates[i].width > 0.0 ? &self->plan.gates[i] : NULL;
}

// A point of the water, so far along the course from a gate and to the left of its middle.
static cpVect near_gate(const sight *s, const gate *g, double along, double beside)
{
    lw_station centre = lw_course_at(&s->river->course, g->distance);
    lw_vec3 at = gate_point(s, g, beside, 0.0);
    return tilt_project(&s->camera, cpvadd(cpv(at.x, at.y), cpvmult(centre.direction, along)),
                        at.z + centre.slope * along);
}

void draw_way(painter *p, const sight *s)
{
    const gate *g = next_gate(s->river);
    if (!g || !sight_shows(s, p, gate_point(s, g, 0.0, 0.0), 6.0)) return;
    double half = g->width / 2.0;
    color c = fade(YELLOW, sight_presence(s, g->distance));
    cpVect corners[] = {near_gate(s, g, 0.0, half), near_gate(s, g, 0.0, -half),
                        near_gate(s, g, -5.0, -half), near_gate(s, g, -5.0, half)};
    draw_quad(p, corners, (color[]){fade(c, 0.3), fade(c, 0.3), fade(c, 0.0), fade(c, 0.0)});
    draw_line(p, corners[0], corners[1], fmax(0.1, px(p, 1.5)), c);
    for (int i = 0; i < 3; i++) {
        double come = (i + s->time - floor(s->time)) / 3.0;
        double along = 4.5 * come - 4.8;
        cpVect chevron[] = {near_gate(s, g, along - 0.7, 0.7), near_gate(s, g, along, 0.0),
                            near_gate(s, g, along - 0.7, -0.7)};
        draw_path(p, chevron, 3, fmax(0.14, px(p, 2.0)), fade(c, 1.5 * sin(CP_PI * come)));
    }
}

static void draw_pole(painter *p, const sight *s, const gate *g, double beside, double swing,
                      double width, color c)
{
    cpVect forward = lw_course_at(&s->river->course, g->distance).direction;
    cpVect marks[STRIPES + 1];
    for (int i = 0; i <= STRIPES; i++) {
        double down = CORD + STRIPE * i;
        lw_vec3 at = gate_point(s, g, beside + copysign(0.7, beside) * down * sin(swing),
                                LINE_HEIGHT - down * cos(swing));
        cpVect ground = cpvadd(cpv(at.x, at.y), cpvmult(forward, 0.7 * down * sin(swing)));
        marks[i] = tilt_project(&s->camera, ground, at.z);
    }
    // Its shadow shows where it is to be missed.
    draw_line(p, near_gate(s, g, 0.0, beside - 0.3), near_gate(s, g, 0.0, beside + 0.3), width,
              fade(INK, 0.45));
    draw_line(p, shown(&s->camera, gate_point(s, g, beside, LINE_HEIGHT)), marks[0], px(p, 1.0),
              fade(WHITE, 0.8));
    draw_line(p, marks[0], marks[STRIPES], width + px(p, 1.6), fade(INK, 0.7));
    for (int i = 0; i < STRIPES; i++)
        draw_line(p, marks[i], marks[i + 1], width, i % 2 ? WHITE : c);
}

// A tick for clean, an exclamation mark for touched and a cross for missed.
static void draw_verdict(painter *p, cpVect at, double size, verdict verdict, color c)
{
    static const cpVect strokes[][4] = {
        [GATE_CLEAN] = {{-0.55, 0.0}, {-0.08, -0.45}, {-0.2, -0.42}, {0.52, 0.42}},
        [GATE_TOUCHED] = {{0.0, 0.62}, {0.0, -0.15}, {0.0, -0.36}, {0.0, -0.62}},
        [GATE_MISSED] = {{-0.45, -0.45}, {0.45, 0.45}, {-0.45, 0.45}, {0.45, -0.45}}};
    draw_disc(p, at, size + px(p, 1.2), INK);
    draw_disc(p, at, size, c);
    for (int i = 0; i < 4; i += 2)
        draw_line(p, cpvadd(at, cpvmult(strokes[verdict][i], size)),
                  cpvadd(at, cpvmult(strokes[verdict][i + 1], size)), 0.26 * size, INK);
}

static void draw_arrowhead(painter *p, cpVect tip, cpVect towards, double size)
{
    cpVect points[] = {{0.0, 0.0}, {-1.7, 1.0}, {-1.25, 0.0}, {-1.7, -1.0}};
    for (int i = 0; i < 4; i++)
        points[i] = cpvadd(tip, cpvrotate(towards, cpvmult(points[i], size)));
    draw_outline(p, points, 4, px(p, 2.5), fade(INK, 0.8));
    draw_fill(p, points, 4, YELLOW);
}

static void draw_gate(painter *p, const sight *s, int index)
{
    static const color paints[] = {[GATE_AHEAD] = 0x33495aff,
                                   [GATE_CLEAN] = GREEN,
                                   [GATE_TOUCHED] = ORANGE,
                                   [GATE_MISSED] = RED};
    const river *self = s->river;
    const gate *g = &self->plan.gates[index];
    const gate_result *result = &self->race.gates[index];
    bool next = index == self->race.next_gate && result->verdict == GATE_AHEAD;
    lw_vec3 top = gate_point(s, g, 0.0, LINE_HEIGHT);
    double scale = tilt_scale(&s->camera, cpv(top.x, top.y), top.z);

    cpVect ends[2];
    for (int i = 0; i < 2; i++) {
        double side = 2.0 * i - 1.0;
        lw_vec3 post = river_spot(&self->course, g->distance, side, 1.4 * side);
        lw_vec3 head = {post.x, post.y, top.z};
        post.z += bank_height(&self->course, g->distance);
        ends[i] = shown(&s->camera, head);
        draw_line(p, shown(&s->camera, post), ends[i], 0.14 * scale, 0x6b4a2eff);
    }
    draw_line(p, ends[0], ends[1], px(p, 1.0), fade(p->dark ? GRAY : INK, 0.6));

    double age = fmax(s->time - result->judged, 0.0);
    double swing = result->verdict == GATE_TOUCHED ? 0.6 * exp(-0.8 * age) * sin(5.0 * age) : 0.0;
    color c = next ? YELLOW : paints[result->verdict];
    for (int side = -1; side <= 1; side += 2)
        draw_pole(p, s, g, side * g->width / 2.0, swing, fmax(0.22 * scale, px(p, 3.0)), c);

    cpVect sign = shown(&s->camera, top);
    double size = fmax(0.45 * scale, px(p, 7.0));
    if (next)
        draw_arrowhead(p, cpv(sign.x, sign.y - size * (1.0 + 0.2 * sin(5.0 * s->time))),
                       cpv(0.0, -1.0), size);
    else if (result->verdict != GATE_AHEAD)
        draw_verdict(p, sign, size * (1.2 + 0.6 * exp(-4.0 * age)), result->verdict, c);
}

void draw_gates(painter *p, const sight *s, bool passed)
{
    const river *self = s->river;
    draw_in_world(p);
    for (int i = MAX_GATES - 1; i >= 0; i--) {
        const gate *g = &self->plan.gates[i];
        if (g->width <= 0.0 || (i < self->race.next_gate) != passed) continue;
        double presence = sight_presence(s, g->distance);
        if (presence == 0.0 || !sight_shows(s, p, gate_point(s, g, 0.0, LINE_HEIGHT), 16.0))
            continue;
        int first = p->count;
        draw_gate(p, s, i);
        painter_fade_since(p, first, presence);
    }
}

// While the next gate is out of the clear part of the picture, an arrow at its edge points to it.
void draw_gate_pointer(painter *p, const sight *s)
{
    const gate *g = next_gate(s->river);
    if (!g) return;
    cpVect at = near_gate(s, g, 0.0, 0.0);
    if (g->distance > s->to) // too far to be drawn: it points on down the river
        at = shown(&s->camera, lw_course_at(&s->river->course, s->to).at);
    double inset = px(p, 6.0);
    cpBB room = {s->clear.l + inset, s->clear.b + inset, s->clear.r - inset, s->clear.t - inset};
    cpVect tip = cpBBClampVect(room, at);
    double need = fmax(cpvdist(tip, at) / inset, 2.0 * (1.0 - sight_presence(s, g->distance)));
    if (need <= 0.0) return;
    int first = p->count;
    draw_arrowhead(p, tip, cpvnormalize(at), px(p, 9.0));
    painter_fade_since(p, first, fmin(need, 1.0));
}
