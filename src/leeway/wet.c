// The wet part of a body, exactly.
//
// Every Chipmunk shape is a core of one, two or more corners, grown by a radius: its outline is
// straight edges and arcs. With d the depth of the outline under the surface, or 0 above it,
// Green's theorem gives the wet area and its moments from the outline alone, counter-clockwise:
//
//     A = integral of d dx,   A x = integral of x d dx,   A y = integral of (y + d/2) d dx
//
// So there is no clipped polygon to build, and a corner on the surface is no special case. A wet
// arc is its chord plus a circular segment. Waves are taken one straight strip at a time.

#include "private/wet.h"

#define MAX_STRIPS 100000
#define MAX_CHORD_ANGLE (CP_PI / 12.0) // for drag only

// The points p with p . normal <= offset.
typedef struct half_plane {
    cpVect normal;
    cpFloat offset;
} half_plane;

// The water under one straight piece of the surface, y = height + slope x.
typedef struct strip {
    cpFloat height, slope;
    half_plane sides[3]; // the surface; then, under waves, the left and the right
    int side_count;
} strip;

// ---- A shape's core ----

typedef struct core {
    const cpShape *shape;
    int count;
    cpFloat radius;
} core;

static core core_of(const cpShape *shape)
{
    if (shape->sensor) return (core){shape, 0, 0.0};
    if (shape->klass->type == CP_CIRCLE_SHAPE)
        return (core){shape, 1, ((const cpCircleShape *)shape)->r};
    if (shape->klass->type == CP_SEGMENT_SHAPE)
        return (core){shape, 2, ((const cpSegmentShape *)shape)->r};
    return (core){shape, ((const cpPolyShape *)shape)->count, ((const cpPolyShape *)shape)->r};
}

static cpVect corner(const survey *s, core c, int i)
{
    cpVect local;
    i %= c.count;
    if (c.shape->klass->type == CP_CIRCLE_SHAPE)
        local = ((const cpCircleShape *)c.shape)->c;
    else if (c.shape->klass->type == CP_SEGMENT_SHAPE)
        local = i ? ((const cpSegmentShape *)c.shape)->b : ((const cpSegmentShape *)c.shape)->a;
    else
        local = cpPolyShapeGetVert(c.shape, i);
    return cpvrotate(s->rotation, cpvsub(local, c.shape->body->cog));
}

// ---- Wet pieces of the outline ----

static void add_area(survey *s, const strip *water, cpVect a, cpVect b)
{
    // The integrands are quadratic along a straight line, so Simpson's rule is exact.
    for (int i = 0; i < 3; i++) {
        cpVect p = cpvlerp(a, b, i / 2.0);
        cpFloat depth = water->height + water->slope * p.x - p.y;
        cpFloat area = depth * (b.x - a.x) * (i == 1 ? 4.0 : 1.0) / 6.0;
        s->wet_area += area;
        s->wet_moment = cpvadd(s->wet_moment, cpvmult(cpv(p.x, p.y + depth / 2.0), area));
    }
}

// Cuts a line down to where a quantity that is linear along it is negative. False if nowhere.
static bool keep_negative(cpVect *a, cpVect *b, cpFloat at_a, cpFloat at_b)
{
    if (at_a >= 0.0 && at_b >= 0.0) return false;
    if (at_a > 0.0 || at_b > 0.0) *(at_a > 0.0 ? a : b) = cpvlerp(*a, *b, at_a / (at_a - at_b));
    return true;
}

// The area that this piece of edge would sweep in a second, at the speed of the point p.
static cpFloat sweep(const survey *s, cpVect p, cpVect edge)
{
    return cpvcross(cpvadd(s->velocity, cpvmult(cpvperp(p), s->spin)), edge);
}

// Only the part of an edge that leads meets drag.
static void add_drag(survey *s, cpVect a, cpVect b, cpFloat weight)
{
    cpVect edge = cpvsub(b, a);
    if (!keep_negative(&a, &b, -sweep(s, a, edge), -sweep(s, b, edge))) return;
    for (int i = -1; i <= 1; i += 2) { // Gauss's two points are exact for these cubics
        cpVect p = cpvlerp(a, b, 0.5 + i * sqrt(1.0 / 12.0));
        add_point(&s->swept, p, weight * sweep(s, p, cpvsub(b, a)) / 2.0);
    }
}

static bool clip_edge(const strip *water, cpVect *a, cpVect *b)
{
    for (int i = water->side_count - 1; i >= 0; i--) {
        half_plane side = water->sides[i];
        cpFloat at_a = cpvdot(*a, side.normal) - side.offset;
        cpFloat at_b = cpvdot(*b, side.normal) - side.offset;
        if (i == 1 && at_a == 0.0 && at_b == 0.0) continue; // a strip owns its left border
        if (!keep_negative(a, b, at_a, at_b)) return false;
    }
    return true;
}

typedef struct arc {
    cpVect centre;
    cpFloat radius;
    cpFloat from, to; // angles, from < to
} arc;

static cpVect on_arc(arc a, cpFloat t)
{
    return cpvadd(a.centre, cpvmult(cpvforangle(cpflerp(a.from, a.to, t)), a.radius));
}

static void add_wet_arc(survey *s, const strip *water, arc a)
{
    cpFloat angle = a.to - a.from;
    cpFloat half_chord = a.radius * sin(angle / 2.0);
    cpFloat segment = a.radius * a.radius * (angle - sin(angle)) / 2.0;
    cpVect moment = cpvmult(cpvforangle((a.from + a.to) / 2.0),
                            2.0 / 3.0 * half_chord * half_chord * half_chord);
    add_area(s, water, on_arc(a, 0.0), on_arc(a, 1.0));
    s->wet_area += segment;
    s->wet_moment = cpvadd(s->wet_moment, cpvadd(moment, cpvmult(a.centre, segment)));

    int chords = (int)ceil(angle / MAX_CHORD_ANGLE);
    cpVect from = on_arc(a, 0.0);
    for (int i = 1; i <= chords; i++) {
        cpVect to = on_arc(a, (cpFloat)i / chords);
        cpVect middle = cpvlerp(from, to, 0.5);
        add_point(&s->swept, middle, fmax(sweep(s, middle, cpvsub(to, from)), 0.0));
        from = to;
    }
}

// Cuts the arc by the strip's sides from this one on. Each can leave two pieces.
// NOLINTNEXTLINE(misc-no-recursion): three deep at most
static void add_arc(survey *s, const strip *water, arc a, int first_side)
{
    if (first_side == water->side_count) {
        add_wet_arc(s, water, a);
        return;
    }
    half_plane side = water->sides[first_side];
    cpFloat room = (side.offset - cpvdot(a.centre, side.normal)) / a.radius;
    if (room >= 1.0) add_arc(s, water, a, first_side + 1);
    if (fabs(room) >= 1.0) return;

    cpFloat gap = atan2(sqrt(1.0 - room * room), room); // half of the angle that is cut off
    for (int turn = -2; turn <= 1; turn++) {
        cpFloat outward = cpvtoangle(side.normal) + 2.0 * CP_PI * turn;
        arc piece = a;
        piece.from = fmax(a.from, outward + gap);
        piece.to = fmin(a.to, outward + 2.0 * CP_PI - gap);
        if (piece.from < piece.to) add_arc(s, water, piece, first_side + 1);
    }
}

// Where another shape's edge lies against this one, takes the drag on that stretch back.
static void remove_shared(survey *s, const strip *water, const cpShape *shape, cpVect a, cpVect b)
{
    cpFloat length = cpvdist(a, b);
    cpVect along = cpvmult(cpvsub(b, a), 1.0 / length);
    for (const cpShape *other = shape->body->shapeList; other; other = other->next) {
        core c = core_of(other);
        for (int i = 0; other != shape && c.count > 1 && i < c.count; i++) {
            // In this edge's frame, where it must run the other way, and its radius further out.
            cpVect p = cpvunrotate(cpvsub(corner(s, c, i), a), along);
            cpVect q = cpvunrotate(cpvsub(corner(s, c, i + 1), a), along);
            if (fabs(p.y + c.radius) + fabs(q.y + c.radius) > 1e-6 * length) continue;
            if (fmax(q.x, 0.0) >= fmin(p.x, length)) continue;
            cpVect from = cpvadd(a, cpvmult(along, fmax(q.x, 0.0)));
            cpVect to = cpvadd(a, cpvmult(along, fmin(p.x, length)));
            if (clip_edge(water, &from, &to)) add_drag(s, from, to, -1.0);
        }
    }
}

static void add_shape(survey *s, const strip *water, core c)
{
    // The direction of the last edge that has one. A core without any is a circle's.
    cpVect before = cpvzero;
    for (int i = c.count - 1; i >= 0 && cpveql(before, cpvzero); i--)
        before = cpvnormalize(cpvsub(corner(s, c, i + 1), corner(s, c, i)));
    if (c.count > 0 && cpveql(before, cpvzero))
        add_arc(s, water, (arc){corner(s, c, 0), c.radius, -CP_PI, CP_PI}, 0);

    for (int i = 0; i < c.count; i++) {
        cpVect a = corner(s, c, i);
        cpVect b = corner(s, c, i + 1);
        if (cpveql(a, b)) continue;
        cpVect along = cpvnormalize(cpvsub(b, a));
        if (c.radius > 0.0) {
            cpFloat from = cpvtoangle(cpvrperp(before));
            cpFloat turn = fabs(cpvtoangle(cpvunrotate(along, before)));
            add_arc(s, water, (arc){a, c.radius, from, from + turn}, 0);
        }
        before = along;

        a = cpvadd(a, cpvmult(cpvrperp(along), c.radius));
        b = cpvadd(b, cpvmult(cpvrperp(along), c.radius));
        cpVect from = a;
        cpVect to = b;
        if (!clip_edge(water, &from, &to)) continue;
        add_area(s, water, from, to);
        add_drag(s, from, to, 1.0);
        remove_shared(s, water, c.shape, a, b);
    }
}

// ---- The water ----

lw_water lw_default_water(void)
{
    return (lw_water){.density = 1000.0, .spacing = 0.25};
}

static cpFloat height_at_post(const lw_water *water, cpFloat post)
{
    return water->level + water->surface(post * water->spacing, water->time, water->context);
}

cpFloat lw_water_height(const lw_water *water, cpFloat x)
{
    if (!water) return NAN;
    if (!water->surface) return water->level;
    cpFloat post = floor(x / water->spacing);
    return cpflerp(height_at_post(water, post), height_at_post(water, post + 1.0),
                   x / water->spacing - post);
}

lw_result lw_survey_shapes_(survey *s, const cpBody *body, const lw_water *water)
{
    s->box = cpBBNew(INFINITY, INFINITY, -INFINITY, -INFINITY);
    for (const cpShape *shape = body->shapeList; shape; shape = shape->next) {
        core c = core_of(shape);
        if (c.count == 0) continue;
        cpFloat area = shape->massInfo.area;
        if (!(area > 0.0 && isfinite(area) && c.radius >= 0.0)) return LW_ERROR_SHAPE;
        s->whole_area += area;
        for (int i = 0; i < c.count; i++) {
            cpVect p = corner(s, c, i);
            if (p.y - c.radius < s->box.b) s->lowest = cpv(p.x, p.y - c.radius);
            s->box = cpBBMerge(s->box, cpBBNewForCircle(p, c.radius));
        }
    }
    if (s->whole_area == 0.0) return LW_ERROR_SHAPE;
    if (!is_finite_vect(s->at) || !is_finite_vect(s->rotation)) return LW_ERROR_VALUE;
    if (!is_constant(water->density)) return LW_ERROR_WATER;
    if (water->surface && !(s->box.r - s->box.l < water->spacing * MAX_STRIPS))
        return LW_ERROR_WATER;
    return isfinite(lw_water_height(water, s->at.x)) ? LW_OK : LW_ERROR_WATER;
}

static void add_strip(survey *s, const cpBody *body, strip water)
{
    cpVect up = cpvnormalize(cpv(-water.slope, 1.0));
    water.sides[0] = (half_plane){up, water.height * up.y};
    for (const cpShape *shape = body->shapeList; shape; shape = shape->next)
        add_shape(s, &water, core_of(shape));
}

lw_result lw_survey_wet_(survey *s, const cpBody *body, const lw_water *water)
{
    if (!water->surface) {
        // Higher than the body it would only cost digits.
        cpFloat height = fmin(water->level - s->at.y, 2.0 * s->box.t - s->box.b);
        if (height > s->box.b) add_strip(s, body, (strip){.height = height, .side_count = 1});
        return LW_OK;
    }
    cpFloat first = floor((s->at.x + s->box.l) / water->spacing) - 1.0;
    int count = (int)((s->box.r - s->box.l) / water->spacing) + 3;
    cpVect left = cpvsub(cpv(first * water->spacing, height_at_post(water, first)), s->at);
    for (int i = 1; i <= count; i++) {
        cpFloat post = first + i;
        cpVect right = cpvsub(cpv(post * water->spacing, height_at_post(water, post)), s->at);
        cpFloat slope = (right.y - left.y) / water->spacing;
        if (!isfinite(slope)) return LW_ERROR_WATER;
        strip piece = {left.y - slope * left.x, slope, .side_count = 3};
        piece.sides[1] = (half_plane){{-1.0, 0.0}, -left.x};
        piece.sides[2] = (half_plane){{1.0, 0.0}, right.x};
        if (fmax(left.y, right.y) > s->box.b) add_strip(s, body, piece);
        left = right;
    }
    return LW_OK;
}

lw_wet lw_survey_result_(const survey *s, const lw_water *water)
{
    cpVect lowest = cpvadd(s->at, s->lowest);
    lw_wet wet = {.centroid = s->at,
                  .draft = fmax(lw_water_height(water, lowest.x) - lowest.y, 0.0)};
    if (s->wet_area <= 1e-13 * s->whole_area) return wet; // or rounding would pick the centroid
    wet.area = s->wet_area;
    wet.fraction = fmin(s->wet_area / s->whole_area, 1.0);
    wet.centroid = cpvadd(s->at, cpvmult(s->wet_moment, 1.0 / s->wet_area));
    return wet;
}

lw_result lw_measure_wet(const cpBody *body, cpVect world_point, cpFloat angle,
                         const lw_water *water, lw_wet *wet)
{
    if (!body || !water || !wet) return LW_ERROR_NULL;
    survey s = {.at = world_point, .rotation = cpvforangle(angle)};
    lw_result result = lw_survey_shapes_(&s, body, water);
    if (result == LW_OK) result = lw_survey_wet_(&s, body, water);
    if (result == LW_OK) *wet = lw_survey_result_(&s, water);
    return result;
}
