// The fleet's broad phase: a uniform grid, sorted afresh at every step.
//
// Chipmunk's tree suits any mix of shapes, and spends most of a step on itself when everything
// moves. Here all boats are one size, so a boat can touch only those in its own cell or the next,
// and a counting sort finds them in linear time. A separating-axis test then spares Chipmunk the
// many pairs whose boxes overlap while their hulls do not.
//
// The cells last for one search. Queries, and shapes that are not hulls, look at every shape's own
// box, so there is nothing to go stale.

#include "scenes/fleet/hulls.h"

#include <chipmunk/chipmunk_private.h>
#include <string.h>

#define CELL 4.2      // m: no less than the distance at which two hulls can touch
#define NEIGHBOURS 64 // the most that a boat looks at: three times as many as fit in those cells
#define BATCH 128     // pairs

// All that the search needs of a boat, so that it never waits for the boat's own memory.
typedef struct entry {
    cpBB box;
    cpVect centre, heading;
    cpShape *shape;
    int cell;
} entry;

typedef struct pair {
    const entry *a, *b;
    gap of_a, of_b;
} pair;

typedef struct grid {
    cpSpatialIndex index; // first, so that Chipmunk can take one for the other
    cpArray *hulls, *others;
    cpVect corner;
    int columns, rows; // with an empty border, which spares the loops their edge cases
    int *starts;       // for each cell, where its entries start
    int *cells;        // for each hull, the one that it is in
    entry *sorted;
    int capacity;
} grid;

// ---- Its shapes ----

static void destroy(cpSpatialIndex *index)
{
    grid *g = (grid *)index;
    cpArrayFree(g->hulls);
    cpArrayFree(g->others);
    free(g->starts);
    free(g->cells);
    free(g->sorted);
}

static int count(cpSpatialIndex *index)
{
    const grid *g = (const grid *)index;
    return g->hulls->num + g->others->num;
}

// The hulls come first. Most touch nothing in a step, so a hull's edges are placed only as Chipmunk
// is handed it.
static cpShape *shape_at(const cpSpatialIndex *index, int i)
{
    const grid *g = (const grid *)index;
    if (i >= g->hulls->num) return g->others->arr[i - g->hulls->num];
    place_edges(g->hulls->arr[i]);
    return g->hulls->arr[i];
}

static void each(cpSpatialIndex *index, cpSpatialIndexIteratorFunc visit, void *data)
{
    const grid *g = (const grid *)index;
    int i = 0;
    if (visit == (cpSpatialIndexIteratorFunc)cpShapeUpdateFunc) // as it is at every step
        for (; i < g->hulls->num; i++)
            place_box(g->hulls->arr[i]);
    for (; i < count(index); i++)
        visit(shape_at(index, i), data);
}

static cpArray *list_for(cpSpatialIndex *index, const cpShape *shape)
{
    return is_hull(shape) ? ((grid *)index)->hulls : ((grid *)index)->others;
}

static cpBool contains(cpSpatialIndex *index, void *shape, cpHashValue id)
{
    (void)id;
    return cpArrayContains(list_for(index, shape), shape);
}

static void insert(cpSpatialIndex *index, void *shape, cpHashValue id)
{
    (void)id;
    cpArrayPush(list_for(index, shape), shape);
}

static void take_out(cpSpatialIndex *index, void *shape, cpHashValue id)
{
    (void)id;
    cpArrayDeleteObj(list_for(index, shape), shape);
}

static void reindex(cpSpatialIndex *index)
{
    (void)index;
}

static void reindex_shape(cpSpatialIndex *index, void *shape, cpHashValue id)
{
    (void)index, (void)shape, (void)id;
}

// ---- Queries ----

static void query_first(cpSpatialIndex *index, int shapes, void *asker, cpBB box,
                        cpSpatialIndexQueryFunc found, void *data)
{
    for (int i = 0; i < shapes; i++) {
        cpShape *shape = shape_at(index, i);
        if (cpBBIntersects(box, shape->bb)) found(asker, shape, 0, data);
    }
}

static void query_box(cpSpatialIndex *index, void *asker, cpBB box, cpSpatialIndexQueryFunc found,
                      void *data)
{
    query_first(index, count(index), asker, box, found, data);
}

// It may name more shapes than the segment meets: Chipmunk tests each one.
static void query_segment(cpSpatialIndex *index, void *asker, cpVect from, cpVect to, cpFloat limit,
                          cpSpatialIndexSegmentQueryFunc found, void *data)
{
    (void)from, (void)to, (void)limit;
    for (int i = 0; i < count(index); i++)
        found(asker, shape_at(index, i), data);
}

// ---- The search for pairs ----

static int cell_of(const grid *g, const cpShape *hull)
{
    cpVect place = cpvmult(cpvsub(hull->body->p, g->corner), 1.0 / CELL);
    return (int)cpfclamp(place.y, 0.0, g->rows - 3) * g->columns +
           (int)cpfclamp(place.x, 0.0, g->columns - 3) + 1;
}

static void sort(grid *g)
{
    int hulls = g->hulls->num;
    if (hulls > g->capacity) {
        free(g->sorted);
        free(g->cells);
        g->capacity = hulls;
        g->sorted = stage_allocate(hulls, sizeof *g->sorted);
        g->cells = stage_allocate(hulls, sizeof *g->cells);
    }
    int cell_count = g->columns * g->rows;
    memset(g->starts, 0, (size_t)(cell_count + 1) * sizeof *g->starts);
    for (int i = 0; i < hulls; i++)
        g->starts[g->cells[i] = cell_of(g, g->hulls->arr[i])]++;
    for (int cell = 0, sum = 0; cell <= cell_count; cell++)
        g->starts[cell] = sum += g->starts[cell];
    for (int i = 0; i < hulls; i++) {
        cpShape *hull = g->hulls->arr[i];
        cpTransform pose = hull->body->transform;
        g->sorted[--g->starts[g->cells[i]]] =
            (entry){hull->bb, {pose.tx, pose.ty}, {pose.a, pose.b}, hull, g->cells[i]};
    }
}

// The next two sift pairs with no branch: each pair is written, and only one that passes is
// counted.

// A boat meets the rest of its own cell and the next cell, and then the three in the row above.
// Returns the end of the pairs that it adds.
static pair *add_overlapping_boxes(const grid *g, const entry *a, pair *end)
{
    const int *above = g->starts + a->cell + g->columns;
    int beside = (int)(g->sorted + g->starts[a->cell + 2] - (a + 1));
    int neighbours = beside + above[2] - above[-1];
    if (neighbours > NEIGHBOURS) neighbours = NEIGHBOURS;
    cpBB box = a->box;
    int leap = (int)(g->sorted + above[-1] - (a + 1)) - beside;
    for (int i = 0; i < neighbours; i++) {
        const entry *b = a + 1 + i + (i < beside ? 0 : leap);
        end->a = a;
        end->b = b;
        end +=
            (box.l <= b->box.r) & (b->box.l <= box.r) & (box.b <= b->box.t) & (b->box.b <= box.t);
    }
    return end;
}

// Returns the new end.
static pair *keep_touching_hulls(pair *pairs, const pair *end)
{
    pair *kept = pairs;
    for (const pair *p = pairs; p < end; p++) {
        const entry *a = p->a;
        const entry *b = p->b;
        cpVect turn = cpvunrotate(b->heading, a->heading);
        gap of_a = widest_gap(cpvunrotate(cpvsub(b->centre, a->centre), a->heading), turn);
        gap of_b =
            widest_gap(cpvunrotate(cpvsub(a->centre, b->centre), b->heading), cpv(turn.x, -turn.y));
        *kept = (pair){a, b, of_a, of_b};
        kept += (of_a.width <= REACH) & (of_b.width <= REACH);
    }
    return kept;
}

// A boat gets only so many pairs: in a heap every boat touches every other, and Chipmunk would keep
// a record for each pair.
static void hand_over(const pair *pairs, const pair *end, cpSpatialIndexQueryFunc collide,
                      void *space)
{
    for (const pair *p = pairs; p < end; p++) {
        if (p - pairs >= FLEET_PAIRS && p[-FLEET_PAIRS].a == p->a) continue;
        bool on_a = p->of_a.width > p->of_b.width;
        cpShape *a = (on_a ? p->a : p->b)->shape;
        cpShape *b = (on_a ? p->b : p->a)->shape;
        if (fleet_keep_contact(space, a, b, on_a ? p->of_a.edge : p->of_b.edge)) continue;
        place_edges(a);
        place_edges(b);
        collide(a, b, 0, space);
    }
}

static void find_pairs(cpSpatialIndex *index, cpSpatialIndexQueryFunc collide, void *space)
{
    grid *g = (grid *)index;
    sort(g);
    for (int i = 0; i < g->hulls->num;) {
        pair pairs[BATCH + NEIGHBOURS];
        pair *end = pairs;
        while (i < g->hulls->num && end < pairs + BATCH)
            end = add_overlapping_boxes(g, &g->sorted[i++], end);
        hand_over(pairs, keep_touching_hulls(pairs, end), collide, space);
    }
    for (int i = g->hulls->num; i < count(index); i++)
        query_first(index, i, shape_at(index, i), shape_at(index, i)->bb, collide, space);
    cpSpatialIndexCollideStatic(index, index->staticIndex, collide, space);
}

cpSpatialIndexClass fleet_grid = {destroy,    count,     each,         contains,
                                  insert,     take_out,  reindex,      reindex_shape,
                                  find_pairs, query_box, query_segment};

void fleet_use_grid(cpSpace *space, cpBB area)
{
    grid *g = stage_allocate(1, sizeof *g);
    g->hulls = cpArrayNew(0);
    g->others = cpArrayNew(0);
    g->corner = cpv(area.l, area.b);
    g->columns = (int)((area.r - area.l) / CELL) + 3;
    g->rows = (int)((area.t - area.b) / CELL) + 3;
    g->starts = stage_allocate(g->columns * g->rows + 1, sizeof *g->starts);

    cpSpatialIndex *tree = space->dynamicShapes;
    space->staticShapes->dynamicIndex = NULL;
    space->dynamicShapes =
        cpSpatialIndexInit(&g->index, &fleet_grid, tree->bbfunc, tree->staticIndex);
    cpSpatialIndexFree(tree);
}
