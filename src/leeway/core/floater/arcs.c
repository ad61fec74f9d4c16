// The wet part of an arc: its chord, which counts as an edge does, and a circular segment.

#include "private/patches.h"

#define MAX_CHORD_ANGLE (PI / 12.0) // for drag only

// The points p with p . normal <= offset.
typedef struct half_plane {
    vec normal;
    double offset;
} half_plane;

// The water under one straight piece of the surface, y = height + slope x.
typedef struct column {
    double height, slope;
    half_plane sides[3]; // the surface, the left and the right
} column;

static void add_wet_arc(survey *s, const column *water, arc a)
{
    double angle = a.to - a.from;
    vec spoke = vec_scale(vec_at(a.from), a.radius);
    vec start = vec_add(a.centre, spoke);
    vec end = vec_add(a.centre, vec_scale(vec_at(a.to), a.radius));
    add_patch(s, patch_over(start, end, water->height + water->slope * start.x - start.y,
                            water->height + water->slope * end.x - end.y));

    vec chord = vec_sub(end, start);
    double segment = a.radius * a.radius * (angle - sin(angle)) / 2.0;
    vec moment = vec_scale(vec_perp(chord), -vec_dot(chord, chord) / 12.0); // about the centre
    add_patch(s, LITERAL(patch){segment, vec_add(moment, vec_scale(a.centre, segment))});
    if (!s->with_drag) return;

    int chords = 1 + (int)(angle / MAX_CHORD_ANGLE * (1.0 - SLIVER));
    vec turn = vec_at(angle / chords);
    for (int i = 0; i < chords; i++) {
        vec next = vec_rotate(spoke, turn);
        vec middle = vec_add(a.centre, vec_between(spoke, next, 0.5));
        add_pressure(s, middle, vec_sub(next, spoke), 1.0);
        spoke = next;
    }
}

// Cuts the arc by the column's sides from this one on. Each can leave two pieces.
// NOLINTNEXTLINE(misc-no-recursion): three deep at most
static void cut_arc(survey *s, const column *water, arc a, int first_side)
{
    if (first_side == 3) {
        add_wet_arc(s, water, a);
        return;
    }
    half_plane side = water->sides[first_side];
    double room = (side.offset - vec_dot(a.centre, side.normal)) / a.radius;
    if (room >= 1.0) cut_arc(s, water, a, first_side + 1);
    if (!(fabs(room) < 1.0)) return;

    double gap = acos(room); // half of the angle that is cut off
    double outward = angle_of(side.normal);
    for (int turn = -2; turn <= 1; turn++) {
        arc piece = a;
        piece.from = greater(a.from, outward + 2.0 * PI * turn + gap);
        piece.to = lesser(a.to, outward + 2.0 * PI * (turn + 1) - gap);
        if (piece.from < piece.to) cut_arc(s, water, piece, first_side + 1);
    }
}

void lw_add_arc_(survey *s, arc a)
{
    if (is_flat(s)) {
        double height = flat_height(s);
        column water = {
            height, 0.0, {{{0.0, 1.0}, height}, {{-1.0, 0.0}, -s->left}, {{1.0, 0.0}, s->right}}};
        cut_arc(s, &water, a, 0);
        return;
    }
    int first = strip_at(s, a.centre.x - a.radius);
    int last = strip_at(s, a.centre.x + a.radius);
    for (int strip = first; strip <= last; strip++) {
        vec left = {post_x(s, strip), post_height(s, strip)};
        double slope = (post_height(s, strip + 1) - left.y) / s->line->spacing;
        vec up = vec_scale(xy(-slope, 1.0), 1.0 / sqrt(1.0 + slope * slope));
        column water = {left.y - slope * left.x, slope, {{up, vec_dot(left, up)}}};
        water.sides[1] = LITERAL(half_plane){{-1.0, 0.0}, strip == first ? -s->left : -left.x};
        water.sides[2] =
            LITERAL(half_plane){{1.0, 0.0}, strip == last ? s->right : post_x(s, strip + 1)};
        patch before = {s->wet_area, s->wet_moment};
        cut_arc(s, &water, a, 0);
        patch added = {s->wet_area - before.area, vec_sub(s->wet_moment, before.moment)};
        add_to_strip(s, added, strip, slope * s->line->spacing);
    }
}
