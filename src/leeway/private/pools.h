// Where a pool lies. Its surface is kept in the water's frame, which with y down is half a turn
// from the world's.

#ifndef LEEWAY_POOLS_H
#define LEEWAY_POOLS_H

#include "../pool.h"
#include "surface.h"

// The frame's x of the first post.
static inline double pool_origin(const lw_pool *pool)
{
    return pool->sign_ > 0.0 ? pool->checked_.left : -pool->checked_.right;
}

static inline bool is_empty(const lw_pool *pool)
{
    return pool->checked_.level == pool->checked_.bottom;
}

// All that its water can reach: a crest is never higher than the pool is deep.
static inline cpBB pool_box(const lw_pool *pool)
{
    const lw_pool_def *def = &pool->checked_;
    cpFloat top = pool->surface_ ? def->level + (def->level - def->bottom) : def->level;
    return cpBBNew(def->left, cpfmin(top, def->bottom), def->right, cpfmax(top, def->bottom));
}

#endif
