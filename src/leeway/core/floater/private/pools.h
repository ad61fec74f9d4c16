// Where a pool lies. Its surface is kept in the water's frame, which with y down is half a turn
// from the world's.

#ifndef LEEWAY_POOLS_H
#define LEEWAY_POOLS_H

#include "../pool.h"
#include "surface.h"
#include "wet.h"

#define MAX_POOL_STRIPS (1 << 20)

// The frame's x of its left side.
static inline double pool_origin(const lw_core_pool *pool)
{
    return pool->sign_ > 0.0 ? pool->checked_.left : -pool->checked_.right;
}

static inline bool is_empty(const lw_core_pool *pool)
{
    return pool->checked_.level == pool->checked_.bottom;
}

typedef struct bounds {
    vec low, high;
} bounds;

static inline bool bounds_meet(bounds a, bounds b)
{
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

// All that its water can reach: a crest is never higher than the pool is deep.
static inline bounds pool_bounds(const lw_core_pool *pool)
{
    const lw_pool_def *def = &pool->checked_;
    double top = pool->own_surface_ ? def->level + (def->level - def->bottom) : def->level;
    return LITERAL(bounds){{def->left, lesser(top, def->bottom)},
                           {def->right, greater(top, def->bottom)}};
}

// A pool as one floater's step sees it. Its time runs from 0, at the start of the step.
typedef struct pool_water {
    waterline line; // first, so that a pointer to it is one to the whole
    waterline calm;
    lw_core_pool *pool;
} pool_water;

// ---- pool_tree.c: finding the pools at a place ----

// Adds a pool to its waters, or says that there is no memory for it; and takes one out.
bool lw_list_pool_(lw_core_waters *waters, lw_core_pool *pool);
void lw_unlist_pool_(lw_core_pool *pool);
// It only compares the address, so the pool's memory may hold anything.
bool lw_is_listed_(const lw_core_waters *waters, const lw_core_pool *pool);
// Notes that a pool's edges have moved.
void lw_stale_tree_(lw_core_waters *waters);

// Calls `visit` for each pool that has water and whose bounds meet these. Only the `pool` of what
// it is given is filled in, and the rest is room that lasts until pools are made or freed.
void lw_visit_pools_(const lw_core_waters *waters, bounds within,
                     void (*visit)(pool_water *water, void *context), void *context);

// ---- tiles.c: pools that lie against each other are one water ----

// Sets aside the memory that joining a new pool may take, or gives a freed one's up. Either parts
// all the tiles until they are next joined.
bool lw_reserve_tile_(lw_core_waters *waters, const lw_core_pool *pool);
void lw_release_tile_(lw_core_waters *waters, const lw_core_pool *pool);
// Gives a pool its own surface, where its own edges are.
void lw_stand_alone_(lw_core_pool *pool);
void lw_join_tiles_(lw_core_waters *waters);

#endif
