// The area of a body's shapes, and the seams between them.
//
// Shapes may change at any step, so seams are found by a tree that is built anew in each. A node
// has a box round its shapes, and also a slab: in a fan of thin triangles most of the boxes
// overlap, but the slabs do so only near the hub.

#include "private/outline.h"

#define SEAM_GAP 1e-6 // of an edge's length: what lies nearer than this touches it

// Also widens the outline's reach.
static double area_of(outline *f, const piece *c)
{
    double twice = 0.0;
    double perimeter = 0.0;
    double furthest = 0.0;
    vec a = vec_sub(corner_of(f, c, c->count - 1), c->corners[0]);
    for (int i = 0; i < c->count; i++) {
        vec corner = corner_of(f, c, i);
        vec b = vec_sub(corner, c->corners[0]);
        twice += vec_cross(a, b);
        if (c->radius > 0.0) perimeter += vec_length(vec_sub(b, a));
        furthest = greater(furthest, vec_dot(corner, corner));
        a = b;
    }
    f->reach = greater(f->reach, sqrt(furthest) + c->radius);
    return twice / 2.0 + c->radius * (perimeter + PI * c->radius);
}

bool lw_size_outline_(outline *f)
{
    f->count = 0;
    f->area = f->reach = 0.0;
    if (!f->first.shape) return false;
    piece spare;
    for (const piece *c = &f->first; c; c = next_piece(f, c, &spare)) {
        double area = c->count > 0 ? area_of(f, c) : 0.0;
        if (!(area > 0.0 && c->radius >= 0.0)) return false;
        f->count++;
        f->area += area;
    }
    return isfinite(f->area);
}

// ---- An array of shapes ----

static vec listed_corner(const outline *f, const piece *c, int index)
{
    (void)f;
    return ((const lw_shape *)c->shape)->corners[c->backwards ? c->count - 1 - index : index];
}

static void read_listed(const outline *f, const void *handle, piece *into)
{
    const lw_shape *shape = (const lw_shape *)handle;
    into->shape = shape;
    into->next = shape + 1 == f->end ? NULL : shape + 1;
    into->count = shape->corners ? shape->count : 0;
    into->radius = shape->radius;
    double twice = 0.0;
    for (int i = 2; i < into->count; i++)
        twice += vec_cross(vec_sub(shape->corners[i - 1], shape->corners[0]),
                           vec_sub(shape->corners[i], shape->corners[0]));
    into->backwards = twice < 0.0;
    for (int i = 0; i < into->count && i < CORNERS_AT_HAND; i++)
        into->corners[i] = listed_corner(f, into, i);
}

bool lw_trace_shapes_(outline *f, const lw_shape *shapes, int count)
{
    if (!shapes || count < 1) return false;
    f->read = read_listed;
    f->far_corner = listed_corner;
    f->end = shapes + count;
    read_listed(f, shapes, &f->first);
    return lw_size_outline_(f);
}

// ---- Building the tree ----

static const seam_box no_box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

static void take_in(seam_box *box, seam_box other)
{
    for (int axis = 0; axis < 2; axis++) {
        if (other.low[axis] < box->low[axis]) box->low[axis] = other.low[axis];
        if (other.high[axis] > box->high[axis]) box->high[axis] = other.high[axis];
    }
}

static float to_float(double value)
{
    return (float)clamp(value, -1e37, 1e37);
}

// Rounding keeps the order of numbers, so boxes that meet still do so as floats.
static seam_box box_round(vec p, double reach)
{
    return LITERAL(seam_box){{to_float(p.x - reach), to_float(p.y - reach)},
                             {to_float(p.x + reach), to_float(p.y + reach)}};
}

static float middle_of(const seam_item *item, int axis)
{
    return item->box.low[axis] + item->box.high[axis];
}

// Hoare's selection, which leaves no item before `nth` further along the axis than any after it.
// The pivots are scattered, so that no tidy order of shapes is a bad one.
static void split_at(seams *tree, int low, int high, int nth, int axis)
{
    seam_item *items = tree->items;
    unsigned scatter = (unsigned)nth;
    while (low < high) {
        scatter = scatter * 1664525U + 1013904223U;
        float pivot = middle_of(&items[low + (int)(scatter >> 16 & 0xffff) % (high - low)], axis);
        int i = low;
        int j = high;
        tree->work += high - low;
        while (i <= j) {
            while (middle_of(&items[i], axis) < pivot)
                i++;
            while (middle_of(&items[j], axis) > pivot)
                j--;
            if (i > j) break;
            seam_item kept = items[i];
            items[i++] = items[j];
            items[j--] = kept;
        }
        if (j < nth) low = i;
        if (nth < i) high = j;
    }
}

// An empty slab that runs along the longest edge of this shape.
static seam_slab slab_along(const outline *f, const void *shape)
{
    piece c;
    f->read(f, shape, &c);
    vec longest = NO_VEC;
    for (int i = 0; i < c.count; i++) {
        vec side = vec_sub(corner_of(f, &c, (i + 1) % c.count), corner_of(f, &c, i));
        if (vec_dot(side, side) > vec_dot(longest, longest)) longest = side;
    }
    double length = vec_length(longest);
    vec normal = length > 0.0 ? vec_scale(vec_perp(longest), 1.0 / length) : xy(1.0, 0.0);
    return LITERAL(seam_slab){{(float)normal.x, (float)normal.y}, INFINITY, -INFINITY};
}

static double across_slab(const seam_slab *slab, vec p)
{
    return vec_dot(xy((double)slab->normal[0], (double)slab->normal[1]), p);
}

// Widens the slab of each node on the way down to an item, to hold one of that item's shapes.
static void widen_slabs(seams *tree, int item, const piece *c)
{
    double reach = c->radius * (1.0 + SEAM_GAP); // a normal in floats is not quite 1 long
    for (int node = 1, begin = 0, end = tree->count; end - begin > SEAM_LEAF;) {
        int half = (begin + end) / 2;
        node = 2 * node + (item >= half);
        *(item < half ? &end : &begin) = half;
        seam_slab *slab = &tree->slabs[node];
        tree->work++;
        for (int i = 0; i < c->count; i++) {
            double at = across_slab(slab, corner_of(tree->outline, c, i));
            if (at - reach < (double)slab->low) slab->low = to_float(at - reach);
            if (at + reach > (double)slab->high) slab->high = to_float(at + reach);
        }
    }
}

// NOLINTNEXTLINE(misc-no-recursion): eight deep at most
static void build_node(seams *tree, int node, int begin, int end)
{
    seam_box middles = no_box;
    tree->nodes[node] = no_box;
    tree->work += end - begin;
    for (const seam_item *item = &tree->items[begin]; item < &tree->items[end]; item++) {
        float x = middle_of(item, 0);
        float y = middle_of(item, 1);
        take_in(&tree->nodes[node], item->box);
        take_in(&middles, LITERAL(seam_box){{x, y}, {x, y}});
    }
    int half = (begin + end) / 2;
    if (end - begin > SEAM_LEAF) {
        int axis = middles.high[1] - middles.low[1] > middles.high[0] - middles.low[0];
        split_at(tree, begin, end - 1, half, axis);
        build_node(tree, 2 * node, begin, half);
        build_node(tree, 2 * node + 1, half, end);
    }
    if (node > 1) tree->slabs[node] = slab_along(tree->outline, tree->items[half].shape);
}

static void build_tree(seams *tree)
{
    const outline *f = tree->outline;
    tree->run = (f->count + SEAM_ITEMS - 1) / SEAM_ITEMS;
    piece spare;
    int index = 0;
    for (const piece *c = &f->first; c; c = next_piece(f, c, &spare)) {
        if (index++ % tree->run == 0)
            tree->items[tree->count++] = LITERAL(seam_item){no_box, c->shape};
        for (int i = 0; i < c->count; i++)
            take_in(&tree->items[tree->count - 1].box, box_round(corner_of(f, c, i), c->radius));
    }
    build_node(tree, 1, 0, tree->count);
    if (tree->count <= SEAM_LEAF) return;
    for (int i = 0; i < tree->count; i++) {
        spare.next = tree->items[i].shape;
        for (int n = 0; n < tree->run && next_piece(f, &spare, &spare); n++)
            widen_slabs(tree, i, &spare);
    }
}

// ---- Asking it ----

typedef struct question {
    const struct edge *edge;
    vec scale; // turns and shrinks the edge to run from (0, 0) to (1, 0)
    stretch within;
    vec from, to; // only shapes that come within `gap` of this line are tried
    double gap;
    seam_box box; // round that line
} question;

static bool lies_against(const outline *f, const piece *c, const question *q, stretch *seam)
{
    if (c->shape == q->edge->shape) return false;
    // The other's edge must run the other way, and its radius further out.
    double out = c->radius > 0.0 ? c->radius * vec_length(q->scale) : 0.0;
    vec a = vec_unrotate(vec_sub(corner_of(f, c, c->count - 1), q->edge->a), q->scale);
    for (int i = 0; i < c->count; i++) {
        vec b = vec_unrotate(vec_sub(corner_of(f, c, i), q->edge->a), q->scale);
        if (fabs(a.y + out) + fabs(b.y + out) <= SEAM_GAP) {
            *seam = LITERAL(stretch){greater(b.x, q->within.from), lesser(a.x, q->within.to)};
            if (seam->to - seam->from > SLIVER) return true;
        }
        a = b;
    }
    return false;
}

static bool meets(seams *tree, const seam_box *a, const seam_box *b)
{
    tree->work++;
    return a->low[0] <= b->high[0] && b->low[0] <= a->high[0] && a->low[1] <= b->high[1] &&
           b->low[1] <= a->high[1];
}

static bool crosses_slab(const seam_slab *slab, const question *q)
{
    double a = across_slab(slab, q->from);
    double b = across_slab(slab, q->to);
    return to_float(lesser(a, b) - 2.0 * q->gap) <= slab->high &&
           to_float(greater(a, b) + 2.0 * q->gap) >= slab->low;
}

// NOLINTNEXTLINE(misc-no-recursion): eight deep at most
static bool search_tree(seams *tree, int node, int begin, int end, const question *q, stretch *seam)
{
    if (!meets(tree, &tree->nodes[node], &q->box)) return false;
    if (node > 1 && !crosses_slab(&tree->slabs[node], q)) return false;
    int half = (begin + end) / 2;
    if (end - begin > SEAM_LEAF)
        return search_tree(tree, 2 * node, begin, half, q, seam) ||
               search_tree(tree, 2 * node + 1, half, end, q, seam);

    for (int i = begin; i < end; i++) {
        if (!meets(tree, &tree->items[i].box, &q->box)) continue;
        piece c;
        c.next = tree->items[i].shape;
        for (int n = 0; n < tree->run && next_piece(tree->outline, &c, &c); n++)
            if (lies_against(tree->outline, &c, q, seam)) return true;
    }
    return false;
}

static bool search_between(seams *tree, question *q, double from, double to, stretch *seam)
{
    q->from = vec_between(q->edge->a, q->edge->b, from);
    q->to = vec_between(q->edge->a, q->edge->b, to);
    q->box = box_round(q->from, q->gap);
    take_in(&q->box, box_round(q->to, q->gap));
    return search_tree(tree, 1, 0, tree->count, q, seam);
}

bool lw_find_seam_(seams *tree, const edge *e, stretch within, stretch *seam)
{
    if (tree->count == 0) build_tree(tree);
    vec along = vec_sub(e->b, e->a);
    question q = {e, vec_scale(along, 1.0 / vec_dot(along, along)), within};
    q.gap = SEAM_GAP * (fabs(along.x) + fabs(along.y));
    // Any number of shapes may meet at an edge's end, but few at its middle, so try that first.
    double middle = (within.from + within.to) / 2.0;
    return (tree->count > SEAM_LEAF && search_between(tree, &q, middle, middle, seam)) ||
           search_between(tree, &q, within.from, within.to, seam);
}
