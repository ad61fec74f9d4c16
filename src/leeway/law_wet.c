// The wet part of a body, exactly.
//
// A shape's outline is straight edges and arcs. With d the depth of the outline under the surface,
// or 0 above it, Green's theorem gives the wet area and its moments from the outline alone,
// counter-clockwise:
//
//     A = integral of d dx,   A x = integral of x d dx,   A y = integral of (y + d/2) d dx
//
// So there is no clipped polygon to build, and a corner on the surface is no special case. A wet
// arc is its chord plus a circular segment. Under waves, each edge is walked from post to post.
// A pool's sides only shorten the outline, as dx is 0 along them; and what is under its bottom is
// found in the same way, and taken off.

#include "private/wet.h"

#define MAX_CHORD_ANGLE (PI / 12.0) // for drag only

// Whether the waves, if any, make no difference to it.
static bool is_flat(const survey *s)
{
    return s->exposure == 0.0;
}

// Higher than the body, it would only cost digits.
static double flat_height(const survey *s)
{
    return lesser(s->trough, 2.0 * s->high.y - s->low.y);
}

// ---- Wet pieces of the outline ----

// A straight piece, and the depths of its ends.
static inline void add_area(survey *s, vec a, vec b, double deep_a, double deep_b)
{
    double sixth = (b.x - a.x) * (1.0 / 6.0);
    double of_a = sixth * (2.0 * deep_a + deep_b);
    double of_b = sixth * (deep_a + 2.0 * deep_b);
    s->wet_area += of_a + of_b;
    s->wet_moment.x += of_a * a.x + of_b * b.x;
    s->wet_moment.y += of_a * (a.y + deep_a / 2.0) + of_b * (b.y + deep_b / 2.0);
}

// The sums so far, so that what one strip adds to them can be told.
typedef struct mark {
    double area;
    vec moment;
} mark;

static inline void close_strip(survey *s, int strip, mark before)
{
    double area = s->wet_area - before.area;
    vec moment = vec_sub(s->wet_moment, before.moment);
    double per_spacing = 1.0 / s->line->spacing;
    if (s->posts) {
        double *post = s->posts + (ptrdiff_t)s->first_post + strip;
        double deposit = (s->at_bottom ? -s->deposit : s->deposit) * s->exposure;
        double to_next = (moment.x - post_x(s, strip) * area) * per_spacing;
        post[0] += deposit * (area - to_next);
        post[1] += deposit * to_next;
    } else {
        double slope = (post_height(s, strip + 1) - post_height(s, strip)) * per_spacing;
        s->sloped = vec_add(s->sloped, vec_scale((vec){area, moment.y}, slope));
    }
}

// The area that this piece of edge would sweep in a second, at the speed of the point p.
static inline double sweep(const survey *s, vec p, vec piece)
{
    return vec_cross(vec_add(linear_of(s->velocity), vec_scale(vec_perp(p), s->velocity.angular)),
                     piece);
}

static inline void add_swept(survey *s, vec p, double area)
{
    s->swept.sum += area;
    s->swept.first = vec_add(s->swept.first, vec_scale(p, area));
    s->swept.second += area * vec_dot(p, p);
}

// Where a quantity that is linear along a piece is positive. It must be so at one end.
static inline stretch positive_part(double at_a, double at_b)
{
    if (at_a >= 0.0 && at_b >= 0.0) return (stretch){0.0, 1.0};
    double zero = at_a / (at_a - at_b);
    return at_a < 0.0 ? (stretch){zero, 1.0} : (stretch){0.0, zero};
}

// An edge of the outline, and where the survey has it.
typedef struct placed_edge {
    edge own;
    vec a, b;
    double sweep_a, sweep_b; // of the whole edge, at the speed of each end
} placed_edge;

static inline void add_bare(survey *s, const placed_edge *e, stretch part)
{
    double length = part.to - part.from;
    for (int i = -1; i <= 1; i += 2) { // Gauss's two points are exact for these cubics
        double t = part.from + length * (0.5 + i * sqrt(1.0 / 12.0));
        double area = (e->sweep_a + (e->sweep_b - e->sweep_a) * t) * length / 2.0;
        add_swept(s, vec_between(e->a, e->b, t), greater(area, 0.0));
    }
}

// Takes out one seam at a time, and goes on with what is left on each side of it. So no part is
// taken out twice, however many shapes lie against it.
// NOLINTNEXTLINE(misc-no-recursion): into the shorter side, so thirty deep at most
static void add_unshared(survey *s, const placed_edge *e, stretch part)
{
    stretch seam;
    while (part.to - part.from > SLIVER) {
        if (!lw_find_seam_(s->seams, &e->own, part, &seam)) {
            add_bare(s, e, part);
            return;
        }
        stretch before = {part.from, seam.from};
        stretch after = {seam.to, part.to};
        bool before_is_shorter = before.to - before.from < after.to - after.from;
        add_unshared(s, e, before_is_shorter ? before : after);
        part = before_is_shorter ? after : before;
    }
}

// Only the part of a wet stretch that leads meets drag.
static inline void add_drag(survey *s, const placed_edge *e, stretch wet)
{
    if (!s->with_drag || (e->sweep_a <= 0.0 && e->sweep_b <= 0.0)) return;
    stretch leading = positive_part(e->sweep_a, e->sweep_b);
    stretch part = {greater(wet.from, leading.from), lesser(wet.to, leading.to)};
    if (s->seams)
        add_unshared(s, e, part);
    else if (part.from < part.to)
        add_bare(s, e, part);
}

// Adds the area of a piece that is under one straight part of the surface, and says what is wet.
static inline stretch add_piece(survey *s, vec a, vec b, double deep_a, double deep_b)
{
    if (deep_a <= 0.0 && deep_b <= 0.0) return (stretch){0};
    stretch wet = positive_part(deep_a, deep_b);
    add_area(s, vec_between(a, b, wet.from), vec_between(a, b, wet.to), greater(deep_a, 0.0),
             greater(deep_b, 0.0));
    return wet;
}

static void add_edge_under_waves(survey *s, const placed_edge *e)
{
    if (lesser(e->a.y, e->b.y) >= s->crest) return;
    int strip = strip_at(s, e->a.x);
    int last = strip_at(s, e->b.x);
    int way = last > strip ? 1 : -1;
    double per_x = strip == last ? 0.0 : 1.0 / (e->b.x - e->a.x);

    stretch run = {0}; // wet without a break, so far
    double from = 0.0;
    vec a = e->a;
    double deep_a = surface_at(s, a.x) - a.y;
    for (;; strip += way) {
        int post = strip + (way > 0);
        double to = strip == last ? 1.0 : clamp((post_x(s, post) - e->a.x) * per_x, from, 1.0);
        vec b = vec_between(e->a, e->b, to);
        double deep_b = (strip == last ? surface_at(s, b.x) : post_height(s, post)) - b.y;
        mark before = {s->wet_area, s->wet_moment};
        stretch wet = add_piece(s, a, b, deep_a, deep_b);
        if (wet.to > wet.from) {
            close_strip(s, strip, before);
            if (deep_a <= 0.0) {
                add_drag(s, e, run);
                run.from = from + (to - from) * wet.from;
            }
            run.to = from + (to - from) * wet.to;
        }
        if (strip == last) break;
        from = to, a = b, deep_a = deep_b;
    }
    add_drag(s, e, run);
}

static bool is_across_a_side(const survey *s)
{
    return s->low.x < s->left || s->high.x > s->right;
}

// Keeps the part of an edge that is between the pool's sides. False if there is none.
static bool shorten(const survey *s, edge *e)
{
    double from = vec_rotate(e->a, s->heading).x;
    double to = vec_rotate(e->b, s->heading).x;
    if (greater(from, to) <= s->left || lesser(from, to) >= s->right) return false;
    if (from == to) return true;
    *e = (edge){e->shape,
                vec_between(e->a, e->b, (clamp(from, s->left, s->right) - from) / (to - from)),
                vec_between(e->a, e->b, (clamp(to, s->left, s->right) - from) / (to - from))};
    return true;
}

static inline void add_edge(survey *s, edge own)
{
    if (is_across_a_side(s) && !shorten(s, &own)) return;
    vec a = vec_rotate(own.a, s->heading);
    vec b = vec_rotate(own.b, s->heading);
    placed_edge e = {own, a, b, sweep(s, a, vec_sub(b, a)), sweep(s, b, vec_sub(b, a))};
    if (!is_flat(s)) {
        add_edge_under_waves(s, &e);
        return;
    }
    double height = flat_height(s);
    stretch wet = add_piece(s, a, b, height - a.y, height - b.y);
    if (wet.to > wet.from) add_drag(s, &e, wet);
}

// ---- Arcs ----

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

typedef struct arc {
    vec centre;
    double radius;
    double from, to; // angles, from < to
} arc;

static double angle_of(vec a)
{
    return atan2(a.y, a.x);
}

static void add_wet_arc(survey *s, const column *water, arc a)
{
    double angle = a.to - a.from;
    vec spoke = vec_scale(vec_at(a.from), a.radius);
    vec start = vec_add(a.centre, spoke);
    vec end = vec_add(a.centre, vec_scale(vec_at(a.to), a.radius));
    add_area(s, start, end, water->height + water->slope * start.x - start.y,
             water->height + water->slope * end.x - end.y);

    vec chord = vec_sub(end, start);
    double segment = a.radius * a.radius * (angle - sin(angle)) / 2.0;
    vec moment = vec_scale(vec_perp(chord), -vec_dot(chord, chord) / 12.0); // about the centre
    s->wet_area += segment;
    s->wet_moment = vec_add(s->wet_moment, vec_add(moment, vec_scale(a.centre, segment)));
    if (!s->with_drag) return;

    int chords = 1 + (int)(angle / MAX_CHORD_ANGLE * (1.0 - SLIVER));
    vec turn = vec_at(angle / chords);
    for (int i = 0; i < chords; i++) {
        vec next = vec_rotate(spoke, turn);
        vec middle = vec_add(a.centre, vec_between(spoke, next, 0.5));
        add_swept(s, middle, greater(sweep(s, middle, vec_sub(next, spoke)), 0.0));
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

static void add_arc(survey *s, arc a)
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
        vec up = vec_scale((vec){-slope, 1.0}, 1.0 / sqrt(1.0 + slope * slope));
        column water = {left.y - slope * left.x, slope, {{up, vec_dot(left, up)}}};
        water.sides[1] = (half_plane){{-1.0, 0.0}, strip == first ? -s->left : -left.x};
        water.sides[2] = (half_plane){{1.0, 0.0}, strip == last ? s->right : post_x(s, strip + 1)};
        mark before = {s->wet_area, s->wet_moment};
        cut_arc(s, &water, a, 0);
        close_strip(s, strip, before);
    }
}

// ---- Shapes ----

// The unit normal of a core's edge from this corner, or nothing if that edge has no length.
static vec outward_from(const outline *f, const core *c, int index)
{
    vec back = vec_sub(corner_of(f, c, index), corner_of(f, c, (index + 1) % c->count));
    double length = vec_length(back);
    return length > 0.0 ? vec_scale(vec_perp(back), 1.0 / length) : (vec){0};
}

static void add_rounded(survey *s, const core *c)
{
    const outline *f = s->outline;
    vec before = {0};
    for (int i = c->count - 1; i >= 0 && vec_dot(before, before) == 0.0; i--)
        before = outward_from(f, c, i);
    if (vec_dot(before, before) == 0.0) { // a core without an edge is a circle's
        add_arc(s, (arc){vec_rotate(c->corners[0], s->heading), c->radius, -1.5 * PI, 0.5 * PI});
        return;
    }
    for (int i = 0; i < c->count; i++) {
        vec outward = outward_from(f, c, i);
        if (vec_dot(outward, outward) == 0.0) continue;
        vec a = corner_of(f, c, i);
        vec b = corner_of(f, c, (i + 1) % c->count);
        double from = angle_of(vec_rotate(before, s->heading));
        double turn = fabs(angle_of(vec_unrotate(outward, before)));
        add_arc(s, (arc){vec_rotate(a, s->heading), c->radius, from, from + turn});
        vec out = vec_scale(outward, c->radius);
        add_edge(s, (edge){c->shape, vec_add(a, out), vec_add(b, out)});
        before = outward;
    }
}

static void add_polygon(survey *s, const core *c)
{
    vec a = corner_of(s->outline, c, c->count - 1);
    for (int i = 0; i < c->count; i++) {
        vec b = corner_of(s->outline, c, i);
        add_edge(s, (edge){c->shape, a, b});
        a = b;
    }
}

static void start_dry(survey *s)
{
    s->wet_area = 0.0;
    s->wet_moment = s->sloped = (vec){0};
    s->swept = (moments){0};
}

static void add_shapes(survey *s)
{
    core spare;
    for (const core *c = &s->outline->first; c; c = next_core(s->outline, c, &spare)) {
        if (c->radius > 0.0)
            add_rounded(s, c);
        else
            add_polygon(s, c);
    }
}

static void take_off_below_bottom(survey *s)
{
    survey below = *s;
    below.at_bottom = true;
    below.trough = below.crest = s->bottom;
    start_dry(&below);
    add_shapes(&below);
    s->sloped = vec_scale(s->sloped, 1.0 - below.wet_area / s->wet_area);
    s->wet_area -= below.wet_area;
    s->wet_moment = vec_sub(s->wet_moment, below.wet_moment);
    s->swept = (moments){s->swept.sum - below.swept.sum, vec_sub(s->swept.first, below.swept.first),
                         s->swept.second - below.swept.second};
    if (s->swept.sum < SLIVER * below.swept.sum) s->swept = (moments){0};
}

void lw_survey_wet_(survey *s)
{
    start_dry(s);
    if (s->crest <= s->low.y) return;
    add_shapes(s);
    if (s->low.y < s->bottom && s->wet_area > 0.0) take_off_below_bottom(s);
}

void lw_survey_bounds_(survey *s)
{
    start_dry(s);
    vec size = vec_sub(s->high, s->low);
    double over = surface_at(s, clamp(0.0, s->low.x, s->high.x)) - s->low.y;
    double wet = greater(lesser(over, size.y) - greater(s->bottom - s->low.y, 0.0), 0.0) / size.y;
    if (is_across_a_side(s))
        wet *= greater(lesser(s->high.x, s->right) - greater(s->low.x, s->left), 0.0) / size.x;
    s->wet_area = wet * s->outline->area;
    s->swept.sum = wet * (size.y * fabs(s->velocity.x) + size.x * fabs(s->velocity.y));
}
