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

#define CELL 4.2 // m: no less than the distance at which two hulls can touch

// All that the search needs of a boat, so that it never waits for the boat's own memory.
typedef struct entry {
    float left, bottom, right, top;
    float x, y, cos, sin;
    cpShape *shape;
    int cell;
} entry;

typedef struct grid {
    cpSpatialIndex index; // first, so that Chipmunk can take one for the other
    cpArray *hulls, *others;
    cpVect corner;
    cpVect normals[FLEET_CORNERS]; // of the edge that ends at each corner of a hull
    int columns, rows;             // with an empty border, which spares the loops their edge cases
    int *starts;                   // for each cell, where its entries start
    entry *entries, *sorted;       // two halves of one block
    int capacity;
} grid;

// ---- Its shapes ----

static void destroy(cpSpatialIndex *index)
{
    grid *g = (grid *)index;
    cpArrayFree(g->hulls);
    cpArrayFree(g->others);
    free(g->starts);
    free(g->entries);
}

static int count(cpSpatialIndex *index)
{
    const grid *g = (const grid *)index;
    return g->hulls->num + g->others->num;
}

// The hulls come first.
static cpShape *shape_at(const cpSpatialIndex *index, int i)
{
    const grid *g = (const grid *)index;
    return i < g->hulls->num ? g->hulls->arr[i] : g->others->arr[i - g->hulls->num];
}

static void each(cpSpatialIndex *index, cpSpatialIndexIteratorFunc visit, void *data)
{
    const grid *g = (const grid *)index;
    int i = 0;
    if (visit == (cpSpatialIndexIteratorFunc)cpShapeUpdateFunc) // as it is at every step
        for (; i < g->hulls->num; i++)
            place_hull(g->hulls->arr[i]);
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
    for (int i = 0; i < shapes; i++)
        if (cpBBIntersects(box, shape_at(index, i)->bb)) found(asker, shape_at(index, i), 0, data);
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

static void sort(grid *g)
{
    int hulls = g->hulls->num;
    if (hulls >= g->capacity) {
        free(g->entries);
        g->capacity = hulls + 1;
        g->entries = stage_allocate(2 * g->capacity, sizeof(entry));
        g->sorted = g->entries + g->capacity;
    }
    int cell_count = g->columns * g->rows;
    memset(g->starts, 0, (size_t)(cell_count + 1) * sizeof *g->starts);
    for (int i = 0; i < hulls; i++) {
        cpShape *shape = g->hulls->arr[i];
        cpBB box = shape->bb;
        cpTransform pose = shape->body->transform;
        cpVect place = cpvmult(cpvsub(cpv(pose.tx, pose.ty), g->corner), 1.0 / CELL);
        int cell = (int)cpfclamp(place.y, 0.0, g->rows - 3) * g->columns +
                   (int)cpfclamp(place.x, 0.0, g->columns - 3) + 1;
        g->entries[i] =
            (entry){(float)box.l,   (float)box.b,  (float)box.r,  (float)box.t, (float)pose.tx,
                    (float)pose.ty, (float)pose.a, (float)pose.b, shape,        cell};
        g->starts[cell]++;
    }
    for (int cell = 0, sum = 0; cell <= cell_count; cell++)
        g->starts[cell] = sum += g->starts[cell];
    for (const entry *e = g->entries; e < g->entries + hulls; e++)
        g->sorted[--g->starts[e->cell]] = *e;
}

// A boat meets the rest of its own cell and the next cell, and then the three in the row above.
// It finds only so many pairs: in a heap every boat touches every other, and Chipmunk would keep a
// record for each pair.
static void pair_up(const grid *g, const entry *a, cpSpatialIndexQueryFunc collide, void *space)
{
    const int *above = g->starts + a->cell + g->columns;
    int beside = (int)(g->sorted + g->starts[a->cell + 2] - (a + 1));
    int neighbours = beside + above[2] - above[-1];
    int room = FLEET_PAIRS;
    for (int i = 0; i < neighbours; i++) {
        const entry *b = i < beside ? a + 1 + i : g->sorted + above[-1] + (i - beside);
        if ((a->left > b->right) | (b->left > a->right) | (a->bottom > b->top) |
            (b->bottom > a->top))
            continue;
        cpCollisionID id = closest_features(g->normals, cpv(b->x - a->x, b->y - a->y),
                                            cpv(a->cos, a->sin), cpv(b->cos, b->sin));
        if (!id) continue;
        collide(a->shape, b->shape, id, space);
        if (--room == 0) return;
    }
}

static void find_pairs(cpSpatialIndex *index, cpSpatialIndexQueryFunc collide, void *space)
{
    grid *g = (grid *)index;
    sort(g);
    for (int i = 0; i < g->hulls->num; i++)
        pair_up(g, &g->sorted[i], collide, space);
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
    for (int i = 0, j = FLEET_CORNERS - 1; i < FLEET_CORNERS; j = i++)
        g->normals[i] = cpvnormalize(cpvrperp(cpvsub(fleet_hull[i], fleet_hull[j])));

    cpSpatialIndex *tree = space->dynamicShapes;
    space->staticShapes->dynamicIndex = NULL;
    space->dynamicShapes =
        cpSpatialIndexInit(&g->index, &fleet_grid, tree->bbfunc, tree->staticIndex);
    cpSpatialIndexFree(tree);
}
