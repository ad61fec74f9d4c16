// The fleet's broad phase: a uniform grid, sorted afresh at every step.
//
// Chipmunk's tree suits any mix of shapes, and spends most of a step on itself when everything
// moves. Here all boats are one size, so a boat can touch only those in its own cell or the next,
// and a counting sort finds them in linear time. A separating-axis test then spares Chipmunk the
// many pairs whose boxes overlap while their hulls do not.

#include "scenes/fleet/fleet.h"

#include <chipmunk/chipmunk_structs.h>
#include <string.h>

#define CELL 4.2 // m: no less than the distance at which two hulls can touch
#define REACH (2.0 * FLEET_SKIN + 0.001) // m: two skins, and the rounding of a float

// All that the search needs of a boat, so that it never waits for the boat's own memory.
typedef struct entry {
    float left, bottom, right, top;
    float x, y, cos, sin;
    cpShape *shape;
    int cell;
} entry;

typedef struct grid {
    cpSpatialIndex index; // first, so that Chipmunk can take one for the other
    cpVect corner;
    cpVect normals[FLEET_CORNERS]; // of the edge that ends at each corner of a hull
    int columns, rows;             // with an empty border, which spares the loops their edge cases
    int *starts;                   // for each cell, where its entries start
    entry *entries, *sorted;
    int count, capacity;
} grid;

static void destroy(cpSpatialIndex *index)
{
    grid *g = (grid *)index;
    free(g->starts);
    free(g->entries);
    free(g->sorted);
}

static void each(cpSpatialIndex *index, cpSpatialIndexIteratorFunc visit, void *data)
{
    const grid *g = (const grid *)index;
    for (int i = 0; i < g->count; i++)
        visit(g->entries[i].shape, data);
}

static void insert(cpSpatialIndex *index, void *shape, cpHashValue id)
{
    (void)id;
    grid *g = (grid *)index;
    if (g->count == g->capacity) abort(); // the scene has said how many there would be
    g->entries[g->count++].shape = shape;
}

// The edge of one hull that a second lies furthest outside, and that hull's nearest corner.
typedef struct gap {
    double width; // negative if they overlap
    cpCollisionID edge, corner;
} gap;

static inline gap widest_gap(const grid *g, const entry *a, const entry *b)
{
    cpVect back = cpv(a->cos, -a->sin); // into the frame of `a`
    cpVect centre = cpvrotate(back, cpv(b->x - a->x, b->y - a->y));
    cpVect heading = cpvrotate(back, cpv(b->cos, b->sin));
    cpVect corners[FLEET_CORNERS];
    for (int j = 0; j < FLEET_CORNERS; j++)
        corners[j] = cpvadd(centre, cpvrotate(heading, fleet_hull[j]));

    gap widest = {-INFINITY};
    for (cpCollisionID i = 0; i < FLEET_CORNERS && widest.width <= REACH; i++) {
        gap here = {INFINITY, i};
        for (cpCollisionID j = 0; j < FLEET_CORNERS; j++) {
            double width = cpvdot(g->normals[i], cpvsub(corners[j], fleet_hull[i]));
            if (width < here.width) here.width = width, here.corner = j;
        }
        if (here.width > widest.width) widest = here;
    }
    return widest;
}

// Chipmunk searches for the closest points from an id: two pairs of corners, a byte each. Given the
// edge and corner of the widest gap, it has only to confirm them. 0 means that the hulls are apart.
static cpCollisionID closest_features(const grid *g, const entry *a, const entry *b)
{
    gap of_a = widest_gap(g, a, b);
    if (of_a.width > REACH) return 0;
    gap of_b = widest_gap(g, b, a);
    if (of_b.width > REACH) return 0;
    gap best = of_a.width > of_b.width ? of_a : of_b;
    cpCollisionID ends = (best.edge + FLEET_CORNERS - 1) % FLEET_CORNERS << 16 | best.edge;
    cpCollisionID corners = best.corner << 16 | best.corner;
    return of_a.width > of_b.width ? ends << 8 | corners : corners << 8 | ends;
}

static void sort(grid *g)
{
    int cell_count = g->columns * g->rows;
    memset(g->starts, 0, (size_t)(cell_count + 1) * sizeof *g->starts);
    for (entry *e = g->entries; e < g->entries + g->count; e++) {
        cpBB box = e->shape->bb;
        cpTransform pose = e->shape->body->transform;
        int column = (int)cpfclamp((pose.tx - g->corner.x) / CELL, 0.0, g->columns - 3) + 1;
        int row = (int)cpfclamp((pose.ty - g->corner.y) / CELL, 0.0, g->rows - 3);
        *e = (entry){
            (float)box.l,   (float)box.b,  (float)box.r,  (float)box.t, (float)pose.tx,
            (float)pose.ty, (float)pose.a, (float)pose.b, e->shape,     row * g->columns + column};
        g->starts[e->cell]++;
    }
    for (int cell = 1; cell <= cell_count; cell++)
        g->starts[cell] += g->starts[cell - 1];
    for (const entry *e = g->entries; e < g->entries + g->count; e++)
        g->sorted[--g->starts[e->cell]] = *e;
}

// Finds no more pairs than there is room for, and returns the room that is left. In a heap of boats
// every one touches every other, and Chipmunk would keep a record for each pair.
static inline int pair_up(const grid *g, const entry *a, const entry *from, const entry *to,
                          int room, cpSpatialIndexQueryFunc collide, void *space)
{
    for (const entry *b = from; b < to; b++) {
        bool apart = (a->left > b->right) | (b->left > a->right) | (a->bottom > b->top) |
                     (b->bottom > a->top);
        cpCollisionID id = apart ? 0 : closest_features(g, a, b);
        if (!id) continue;
        if (room == 0) break;
        collide(a->shape, b->shape, id, space);
        room--;
    }
    return room;
}

// Each boat meets the rest of its own cell, the next cell, and the three in the row above.
static void find_pairs(cpSpatialIndex *index, cpSpatialIndexQueryFunc collide, void *space)
{
    grid *g = (grid *)index;
    sort(g);
    const int *starts = g->starts;
    for (const entry *a = g->sorted; a < g->sorted + g->count; a++) {
        int above = a->cell + g->columns;
        int room =
            pair_up(g, a, a + 1, g->sorted + starts[a->cell + 2], FLEET_PAIRS, collide, space);
        pair_up(g, a, g->sorted + starts[above - 1], g->sorted + starts[above + 2], room, collide,
                space);
    }
}

void fleet_use_grid(cpSpace *space, cpBB area, int boats)
{
    static cpSpatialIndexClass methods = {
        .destroy = destroy, .each = each, .insert = insert, .reindexQuery = find_pairs};
    grid *g = stage_allocate(1, sizeof *g);
    g->index.klass = &methods;
    g->corner = cpv(area.l, area.b);
    g->columns = (int)((area.r - area.l) / CELL) + 3;
    g->rows = (int)((area.t - area.b) / CELL) + 3;
    for (int i = 0, j = FLEET_CORNERS - 1; i < FLEET_CORNERS; j = i++)
        g->normals[i] = cpvnormalize(cpvrperp(cpvsub(fleet_hull[i], fleet_hull[j])));
    g->capacity = boats;
    g->starts = stage_allocate(g->columns * g->rows + 1, sizeof *g->starts);
    g->entries = stage_allocate(boats, sizeof *g->entries);
    g->sorted = stage_allocate(boats, sizeof *g->sorted);

    cpSpatialIndexFree(space->dynamicShapes);
    space->staticShapes->dynamicIndex = NULL;
    space->dynamicShapes = &g->index;
}
