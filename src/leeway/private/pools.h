// Where a pool lies. Its surface is kept in the water's frame, which with y down is half a turn
// from the world's.

#ifndef LEEWAY_POOLS_H
#define LEEWAY_POOLS_H

#include "../pool.h"
#include "surface.h"

// Takes a coordinate of the world into the frame, or back.
static inline double pool_sign(const lw_pool_def *def)
{
    return def->bottom < def->level ? 1.0 : -1.0;
}

// The frame's x of the first post.
static inline double pool_origin(const lw_pool_def *def)
{
    return def->bottom < def->level ? def->left : -def->right;
}

// All that its water can reach: a crest is never higher than the pool is deep.
static inline cpBB pool_box(const lw_pool *pool)
{
    const lw_pool_def *def = &pool->checked_;
    cpFloat top = pool->surface_ ? def->level + (def->level - def->bottom) : def->level;
    return cpBBNew(def->left, cpfmin(top, def->bottom), def->right, cpfmax(top, def->bottom));
}

#endif
