// The fleet's broad phase: a uniform grid, sorted afresh at every step.
//
// Chipmunk's tree suits any mix of shapes, and spends most of a step on itself when everything
// moves. Here all boats are one size, so a boat can touch only those in its own cell or the next,
// and a counting sort finds them in linear time. A separating-axis test then spares Chipmunk the
// many pairs whose boxes overlap while their hulls do not.

#include "scenes/fleet/fleet.h"

#include <chipmunk/chipmunk_private.h>
#include <string.h>

#define CELL 4.2 // m: no less than the distance at which two hulls can touch
#define REACH (2.0 * FLEET_SKIN + 0.001) // m: two skins, and the rounding of a float

// All that the search needs of a boat, so that it never waits for the boat's own memory.
typedef struct entry {
    float x, y, cos, sin;
    cpShape *shape;
    int cell;
    bool placed; // its shape has been brought to where its body is, in this step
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
    // A step would bring every shape to where its body is. Only those that touch need that.
    if (visit == (cpSpatialIndexIteratorFunc)cpShapeUpdateFunc) return;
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
// It is one integer, the width above three bits for each of the two, so that the least and the
// greatest are found without a branch.
typedef int64_t gap;

// Among doubles of one size, the order of their bits is that of their values.
static inline gap gap_of(double width)
{
    union {
        double value;
        int64_t bits;
    } shifted = {width + 48.0};
    return shifted.bits & ~(int64_t)63;
}

static inline gap widest_gap(const grid *g, const entry *a, const entry *b)
{
    cpVect back = cpv(a->cos, -a->sin); // into the frame of `a`
    cpVect centre = cpvrotate(back, cpv(b->x - a->x, b->y - a->y));
    cpVect heading = cpvrotate(back, cpv(b->cos, b->sin));
    cpVect corners[FLEET_CORNERS];
    for (int j = 0; j < FLEET_CORNERS; j++)
        corners[j] = cpvadd(centre, cpvrotate(heading, fleet_hull[j]));

    gap widest = INT64_MIN;
    for (int i = 0; i < FLEET_CORNERS; i++) {
        gap nearest = INT64_MAX;
        for (int j = 0; j < FLEET_CORNERS; j++) {
            double width = cpvdot(g->normals[i], cpvsub(corners[j], fleet_hull[i]));
            gap here = gap_of(width) + (i << 3 | j);
            nearest = here < nearest ? here : nearest;
        }
        widest = nearest > widest ? nearest : widest;
    }
    return widest;
}

// A quick answer for most neighbours: the rectangles round the two hulls are apart.
static inline bool clearly_apart(const entry *a, const entry *b)
{
    const float length = (float)(fleet_hull[0].x + REACH / 2.0); // both are halves
    const float beam = (float)(fleet_hull[1].y + REACH / 2.0);
    float x = b->x - a->x;
    float y = b->y - a->y;
    float along = fabsf(a->cos * b->cos + a->sin * b->sin);
    float across = fabsf(a->cos * b->sin - a->sin * b->cos);
    float ahead = length + length * along + beam * across;
    float abeam = beam + length * across + beam * along;
    return (fabsf(a->cos * y - a->sin * x) > abeam) | (fabsf(b->cos * y - b->sin * x) > abeam) |
           (fabsf(a->cos * x + a->sin * y) > ahead) | (fabsf(b->cos * x + b->sin * y) > ahead);
}

// Chipmunk searches for the closest points from an id: two pairs of corners, a byte each. Given the
// edge and corner of the widest gap, it has only to confirm them. 0 means that the hulls are apart.
static cpCollisionID closest_features(const grid *g, const entry *a, const entry *b)
{
    gap of_a = widest_gap(g, a, b);
    if (of_a > gap_of(REACH)) return 0;
    gap of_b = widest_gap(g, b, a);
    if (of_b > gap_of(REACH)) return 0;
    cpCollisionID best = (cpCollisionID)((of_a > of_b ? of_a : of_b) & 63);
    cpCollisionID edge = best >> 3;
    cpCollisionID ends = (edge + FLEET_CORNERS - 1) % FLEET_CORNERS << 16 | edge;
    cpCollisionID corners = (best & 7) << 16 | (best & 7);
    return of_a > of_b ? ends << 8 | corners : corners << 8 | ends;
}

static void sort(grid *g)
{
    int cell_count = g->columns * g->rows;
    memset(g->starts, 0, (size_t)(cell_count + 1) * sizeof *g->starts);
    for (entry *e = g->entries; e < g->entries + g->count; e++) {
        cpTransform pose = e->shape->body->transform;
        int column = (int)cpfclamp((pose.tx - g->corner.x) / CELL, 0.0, g->columns - 3) + 1;
        int row = (int)cpfclamp((pose.ty - g->corner.y) / CELL, 0.0, g->rows - 3);
        *e = (entry){(float)pose.tx, (float)pose.ty, (float)pose.a,
                     (float)pose.b,  e->shape,       row * g->columns + column};
        g->starts[e->cell]++;
    }
    for (int cell = 1; cell <= cell_count; cell++)
        g->starts[cell] += g->starts[cell - 1];
    for (const entry *e = g->entries; e < g->entries + g->count; e++)
        g->sorted[--g->starts[e->cell]] = *e;
}

static inline cpShape *placed_shape(entry *boat)
{
    if (!boat->placed) cpShapeCacheBB(boat->shape);
    boat->placed = true;
    return boat->shape;
}

// Notes the boats of a run of cells that may touch `a`. Nothing here depends on a branch, which in
// a crowd would be mispredicted. In a heap of boats every one touches every other, and Chipmunk
// would keep a record for each pair, so the list has an end.
static inline int note_near(const entry *a, entry *from, const entry *to, entry **near, int count)
{
    for (entry *b = from; b < to && count < FLEET_PAIRS; b++) {
        near[count] = b;
        count += !clearly_apart(a, b);
    }
    return count;
}

// Each boat meets the rest of its own cell, the next cell, and the three in the row above.
static void find_pairs(cpSpatialIndex *index, cpSpatialIndexQueryFunc collide, void *space)
{
    grid *g = (grid *)index;
    sort(g);
    const int *starts = g->starts;
    for (entry *a = g->sorted; a < g->sorted + g->count; a++) {
        entry *near[FLEET_PAIRS];
        int above = a->cell + g->columns;
        int count = note_near(a, a + 1, g->sorted + starts[a->cell + 2], near, 0);
        count =
            note_near(a, g->sorted + starts[above - 1], g->sorted + starts[above + 2], near, count);
        for (int i = 0; i < count; i++) {
            cpCollisionID id = closest_features(g, a, near[i]);
            if (id) collide(placed_shape(a), placed_shape(near[i]), id, space);
        }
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
