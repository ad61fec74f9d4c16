// A body's solid shapes as the laws see them: in its own axes, from its centre of gravity.

#ifndef LEEWAY_OUTLINE_H
#define LEEWAY_OUTLINE_H

#include "../../maths/private/plane.h"
#include "../water.h"

enum { CORNERS_AT_HAND = 8 };

// A piece is one shape: one, two or more corners, counter-clockwise, grown by a radius.
typedef struct piece {
    const void *shape, *next; // this shape, and the next solid one or NULL
    int count;
    bool backwards; // its owner lists the corners clockwise
    double radius;
    vec corners[CORNERS_AT_HAND]; // the first few
} piece;

typedef struct outline {
    // Whoever owns the shapes gives these.
    void (*read)(const struct outline *outline, const void *shape, piece *into);
    vec (*far_corner)(const struct outline *outline, const piece *c, int index);
    vec centre;      // of gravity, for those two
    uintptr_t kind;  // of the shapes that count, or 0 for the solid ones
    const void *end; // of the shapes, if they are an array
    piece first;     // most bodies have no other. Its shape is NULL if there is none

    // From lw_size_outline_.
    int count;
    double area;
    double reach; // nothing of it is further from the centre of gravity
} outline;

static inline vec corner_of(const outline *f, const piece *c, int index)
{
    if (index < CORNERS_AT_HAND) return xy(c->corners[index].x, c->corners[index].y);
    vec beyond = f->far_corner(f, c, index);
    return xy(beyond.x, beyond.y); // by parts, or the usual corner would go through memory too
}

// The piece after this one, read into `spare`; or NULL.
static inline const piece *next_piece(const outline *f, const piece *c, piece *spare)
{
    if (!c->next) return NULL;
    f->read(f, c->next, spare);
    return spare;
}

// False unless there are shapes, and each has an area.
bool lw_size_outline_(outline *f);
// Makes and sizes the outline of an array of shapes.
bool lw_trace_shapes_(outline *f, const lw_shape *shapes, int count);

// ---- Seams: where the edges of two shapes lie against each other, and meet no water ----

enum { SEAM_ITEMS = 1024, SEAM_LEAF = 8 };

typedef struct seam_box {
    float low[2], high[2];
} seam_box;

typedef struct seam_item {
    seam_box box;
    const void *shape;
} seam_item;

// All that lies between two parallel lines. It fits long, slanting shapes, which a box does not.
typedef struct seam_slab {
    float normal[2];
    float low, high; // along the normal
} seam_slab;

// A tree of the shapes' boxes, 32 KB, which lives on the stack for one step.
typedef struct seams {
    const struct outline *outline;
    int count; // of items; 0 until the first question
    int run;   // the shapes in an item: 1, unless there are more shapes than items
    long work; // boxes looked at so far
    seam_item items[SEAM_ITEMS];
    seam_box nodes[2 * SEAM_ITEMS / SEAM_LEAF];  // the root is 1, and n has 2n and 2n + 1 under it
    seam_slab slabs[2 * SEAM_ITEMS / SEAM_LEAF]; // one for each node but the root
} seams;

static inline void open_seams(seams *tree, const outline *f)
{
    tree->outline = f;
    tree->count = 0;
    tree->work = 0;
}

// A straight piece of a shape's outline.
typedef struct edge {
    const void *shape;
    vec a, b;
} edge;

// A part of an edge, as shares of the way from a to b.
typedef struct stretch {
    double from, to;
} stretch;

// Finds any one part of `within` that another shape lies against.
bool lw_find_seam_(seams *tree, const edge *e, stretch within, stretch *seam);

// A share of an edge that only rounding could have made.
#define SLIVER 1e-9

#endif
