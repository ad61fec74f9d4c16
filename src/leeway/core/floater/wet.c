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

#include "private/patches.h"

// ---- Wet parts of the outline ----

// Where a quantity that is linear along a piece is positive. It must be so at one end.
static inline stretch positive_part(double at_a, double at_b)
{
    if (at_a >= 0.0 && at_b >= 0.0) return LITERAL(stretch){0.0, 1.0};
    double zero = at_a / (at_a - at_b);
    return at_a < 0.0 ? LITERAL(stretch){zero, 1.0} : LITERAL(stretch){0.0, zero};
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
        add_pressure(s, vec_between(e->a, e->b, t), vec_sub(e->b, e->a), length / 2.0);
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

// The water over a piece that is under one straight part of the surface, and is wet at an end.
ALWAYS_INLINE patch wet_patch(vec a, vec b, double deep_a, double deep_b, stretch *wet)
{
    *wet = positive_part(deep_a, deep_b);
    if (deep_a < 0.0) a = vec_between(a, b, wet->from);
    if (deep_b < 0.0) b = vec_between(a, b, wet->to);
    return patch_over(a, b, greater(deep_a, 0.0), greater(deep_b, 0.0));
}

// The usual edge, which is wet from end to end, in a loop with nothing to decide.
static void add_sunken_edge(survey *s, const placed_edge *e)
{
    bool forwards = e->a.x <= e->b.x;
    double sign = forwards ? 1.0 : -1.0;
    vec left = *(forwards ? &e->a : &e->b);
    vec right = *(forwards ? &e->b : &e->a);
    int strip = strip_at(s, left.x);
    int last = strip_at(s, right.x);
    double slope = strip == last ? 0.0 : (right.y - left.y) / (right.x - left.x);
    double spacing = s->line->spacing;
    patch sum = {0};
    vec a = left;
    double deep_a = height_in_strip(s, strip, a.x) - a.y;
    double x = post_x(s, strip);
    for (; strip <= last; strip++) {
        x += spacing;
        vec b = strip < last ? xy(x, left.y + slope * (x - left.x)) : right;
        double deep_b =
            (strip < last ? s->heights[strip + 1] : height_in_strip(s, last, b.x)) - b.y;
        patch p = patch_over(a, b, deep_a, deep_b);
        p = LITERAL(patch){sign * p.area, vec_scale(p.moment, sign)};
        sum = LITERAL(patch){sum.area + p.area, vec_add(sum.moment, p.moment)};
        add_to_strip(s, p, strip, s->heights[strip + 1] - s->heights[strip]);
        a = b, deep_a = deep_b;
    }
    add_patch(s, sum);
}

static void add_edge_under_waves(survey *s, const placed_edge *e)
{
    int strip = strip_at(s, e->a.x);
    int last = strip_at(s, e->b.x);
    int way = last > strip ? 1 : -1;
    vec along = vec_sub(e->b, e->a);
    double per_x = strip == last ? 0.0 : 1.0 / along.x;

    stretch run = {0}; // wet without a break, so far
    double from = 0.0;
    vec a = e->a;
    double deep_a = height_in_strip(s, strip, a.x) - a.y;
    double behind = post_height(s, strip + (way < 0));
    for (;; strip += way) {
        int post = strip + (way > 0);
        double ahead = post_height(s, post);
        double to = strip == last ? 1.0 : clamp((post_x(s, post) - e->a.x) * per_x, from, 1.0);
        vec b = vec_add(e->a, vec_scale(along, to));
        double deep_b = (strip == last ? height_in_strip(s, strip, b.x) : ahead) - b.y;
        if (deep_a > 0.0 || deep_b > 0.0) {
            stretch wet;
            patch p = wet_patch(a, b, deep_a, deep_b, &wet);
            add_patch(s, p);
            add_to_strip(s, p, strip, (ahead - behind) * way);
            if (deep_a <= 0.0) {
                if (run.to > run.from) add_drag(s, e, run);
                run.from = from + (to - from) * wet.from;
            }
            run.to = from + (to - from) * wet.to;
        }
        if (strip == last) break;
        from = to, a = b, deep_a = deep_b, behind = ahead;
    }
    add_drag(s, e, run);
}

static bool is_across_a_side(const survey *s)
{
    return s->low.x < s->left || s->high.x > s->right;
}

// Keeps the part of an edge that is between the pool's sides. False if there is none.
static bool shorten(const survey *s, placed_edge *e)
{
    placed_edge whole = *e;
    double width = whole.b.x - whole.a.x;
    if (greater(e->a.x, e->b.x) <= s->left || lesser(e->a.x, e->b.x) >= s->right) return false;
    if (width == 0.0) return true;
    double from = (clamp(whole.a.x, s->left, s->right) - whole.a.x) / width;
    double to = (clamp(whole.b.x, s->left, s->right) - whole.a.x) / width;
    e->own.a = vec_between(whole.own.a, whole.own.b, from);
    e->own.b = vec_between(whole.own.a, whole.own.b, to);
    e->a = vec_between(whole.a, whole.b, from);
    e->b = vec_between(whole.a, whole.b, to);
    return true;
}

static void add_edge(survey *s, placed_edge *e)
{
    if (is_across_a_side(s) && !shorten(s, e)) return;
    if (s->with_drag) {
        e->sweep_a = sweep(s, e->a, vec_sub(e->b, e->a));
        e->sweep_b = sweep(s, e->b, vec_sub(e->b, e->a));
    }
    if (!is_flat(s) && greater(e->a.y, e->b.y) < s->trough && s->strips < POSTS_AT_HAND) {
        add_sunken_edge(s, e);
        add_drag(s, e, LITERAL(stretch){0.0, 1.0});
        return;
    }
    if (!is_flat(s)) {
        add_edge_under_waves(s, e);
        return;
    }
    double height = flat_height(s);
    if (lesser(e->a.y, e->b.y) >= height) return;
    stretch wet;
    add_patch(s, wet_patch(e->a, e->b, height - e->a.y, height - e->b.y, &wet));
    add_drag(s, e, wet);
}

// For an edge from a to b in the body's own axes.
ALWAYS_INLINE void add_side(survey *s, const piece *c, vec a, vec b)
{
    placed_edge e; // filled in place, since copying it would cost more than the edge does
    e.a = vec_rotate(a, s->heading);
    e.b = vec_rotate(b, s->heading);
    if (lesser(e.a.y, e.b.y) >= s->crest) return;
    e.own.shape = c->shape;
    e.own.a = a;
    e.own.b = b;
    e.sweep_a = e.sweep_b = 0.0;
    add_edge(s, &e);
}

// ---- Shapes ----

// The unit normal of a piece's edge from this corner, or nothing if that edge has no length.
static vec outward_from(const outline *f, const piece *c, int index)
{
    vec back = vec_sub(corner_of(f, c, index), corner_of(f, c, (index + 1) % c->count));
    double length = vec_length(back);
    return length > 0.0 ? vec_scale(vec_perp(back), 1.0 / length) : NO_VEC;
}

static void add_rounded(survey *s, const piece *c)
{
    const outline *f = s->outline;
    vec before = {0};
    for (int i = c->count - 1; i >= 0 && vec_dot(before, before) == 0.0; i--)
        before = outward_from(f, c, i);
    if (vec_dot(before, before) == 0.0) { // a piece without an edge is a circle
        lw_add_arc_(
            s, LITERAL(arc){vec_rotate(c->corners[0], s->heading), c->radius, -1.5 * PI, 0.5 * PI});
        return;
    }
    for (int i = 0; i < c->count; i++) {
        vec outward = outward_from(f, c, i);
        if (vec_dot(outward, outward) == 0.0) continue;
        vec a = corner_of(f, c, i);
        vec b = corner_of(f, c, (i + 1) % c->count);
        double from = angle_of(vec_rotate(before, s->heading));
        double turn = fabs(angle_of(vec_unrotate(outward, before)));
        lw_add_arc_(s, LITERAL(arc){vec_rotate(a, s->heading), c->radius, from, from + turn});
        vec out = vec_scale(outward, c->radius);
        add_side(s, c, vec_add(a, out), vec_add(b, out));
        before = outward;
    }
}

static void add_polygon(survey *s, const piece *c)
{
    vec a = corner_of(s->outline, c, c->count - 1);
    for (int i = 0; i < c->count; i++) {
        vec b = corner_of(s->outline, c, i);
        add_side(s, c, a, b);
        a = b;
    }
}

static void start_dry(survey *s)
{
    s->wet_area = 0.0;
    s->wet_moment = s->sloped = NO_VEC;
    s->pressure = NO_SYMMETRIC;
}

static void add_shapes(survey *s)
{
    piece spare;
    for (const piece *c = &s->outline->first; c; c = next_piece(s->outline, c, &spare)) {
        if (c->radius > 0.0)
            add_rounded(s, c);
        else
            add_polygon(s, c);
    }
}

static void bottom_heights(const waterline *line, double first, int count, double time,
                           double *into)
{
    (void)first, (void)time;
    for (int i = 0; i < count; i++)
        into[i] = line->bottom;
}

static void take_off_below_bottom(survey *s)
{
    waterline floor = *s->line;
    floor.heights = bottom_heights;
    survey below = *s;
    below.deposit = -s->deposit;
    below.line = &floor;
    for (int i = 0; i < POSTS_AT_HAND; i++)
        below.heights[i] = s->bottom;
    below.trough = below.crest = s->bottom;
    start_dry(&below);
    add_shapes(&below);
    s->sloped = vec_scale(s->sloped, 1.0 - below.wet_area / s->wet_area);
    s->wet_area -= below.wet_area;
    s->wet_moment = vec_sub(s->wet_moment, below.wet_moment);
    s->pressure = symmetric_add(s->pressure, &below.pressure, -1.0);
    if (s->pressure.xx + s->pressure.yy < SLIVER * (below.pressure.xx + below.pressure.yy))
        s->pressure = NO_SYMMETRIC;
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
    double swept = wet * (size.y * fabs(s->velocity.x) + size.x * fabs(s->velocity.y));
    add_resistance(&s->pressure, motion_of(s->heading, 0.0), swept * s->along);
    add_resistance(&s->pressure, motion_of(vec_perp(s->heading), 0.0), swept);
}
