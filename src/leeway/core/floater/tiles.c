// Water that is made of tiles acts as one pool.
//
// Lift and drag simply add up over the pools that a body reaches. Only the surface needs more. A
// tile that has others on top of it has no surface, and the top tiles of a row share one, so that
// waves run along the whole row. Its memory is set aside as the tiles are made.

#include "private/pools.h"

#include <stdlib.h>

#define TOUCHING 1e-4 // of a tile's size: a gap that is only rounding

void lw_stand_alone_(lw_core_pool *pool)
{
    const lw_pool_def *def = &pool->checked_;
    ripples *s = pool->surface_ = pool->own_surface_;
    pool->covered_ = pool->has_tile_before_ = false;
    pool->beside_ = NULL;
    if (!s) return;
    s->owner = pool;
    s->origin = pool_origin(pool);
    s->width = def->right - def->left;
    s->depth = s->highest = fabs(def->level - def->bottom);
}

// ---- Memory ----

static size_t bytes_of(const lw_core_pool *pool)
{
    return pool->own_surface_ ? lw_surface_bytes_(pool->own_surface_->strips) : 0;
}

static void part_tiles(lw_core_waters *waters)
{
    for (lw_core_pool *pool = waters->first_; pool && waters->joined_; pool = pool->after_)
        lw_stand_alone_(pool);
    waters->joined_ = false;
    waters->must_join_ = true;
}

bool lw_reserve_tile_(lw_core_waters *waters, const lw_core_pool *pool)
{
    part_tiles(waters);
    waters->reserved_ += bytes_of(pool);
    // A living pool that is the only one needs none.
    if (waters->reserved_ <= waters->reserve_room_ || waters->reserved_ == bytes_of(pool))
        return true;
    char *larger = (char *)malloc(2 * waters->reserved_);
    if (!larger) return false;
    free(waters->reserve_);
    waters->reserve_ = larger;
    waters->reserve_room_ = 2 * waters->reserved_;
    waters->reserve_used_ = 0;
    return true;
}

void lw_release_tile_(lw_core_waters *waters, const lw_core_pool *pool)
{
    part_tiles(waters);
    waters->reserved_ -= bytes_of(pool);
}

// ---- Neighbours ----

typedef struct tile_search {
    const lw_core_pool *from;
    vec point;
    lw_core_pool *found;
} tile_search;

static void try_tile(pool_water *water, void *context)
{
    tile_search *asked = (tile_search *)context;
    const lw_pool_def *def = &water->pool->checked_;
    bool inside = (asked->point.y - def->level) * (asked->point.y - def->bottom) < 0.0;
    if (inside && water->pool != asked->from && def->density == asked->from->checked_.density)
        asked->found = water->pool;
}

// Another pool of the same water, at a point that is given in shares of this one: from 0 to 1
// across it in the water's frame, and from its bottom to its level.
static lw_core_pool *tile_at(const lw_core_pool *pool, double across, double up)
{
    const lw_pool_def *def = &pool->checked_;
    double x = pool->sign_ * (pool_origin(pool) + across * (def->right - def->left));
    tile_search asked = {pool, {x, lerp(def->bottom, def->level, up)}, NULL};
    lw_visit_pools_(pool->waters_, LITERAL(bounds){asked.point, asked.point}, try_tile, &asked);
    return asked.found;
}

static bool is_covered(const lw_core_pool *pool)
{
    return tile_at(pool, TOUCHING, 1.0 + TOUCHING) && tile_at(pool, 1.0 - TOUCHING, 1.0 + TOUCHING);
}

static double column_depth(const lw_core_pool *top)
{
    const lw_core_pool *lowest = top;
    for (const lw_core_pool *tile = top; tile; tile = tile_at(tile, 0.5, -TOUCHING))
        lowest = tile;
    return fabs(top->checked_.level - lowest->checked_.bottom);
}

static lw_core_pool *next_in_row(const lw_core_pool *pool)
{
    lw_core_pool *next = tile_at(pool, 1.0 + TOUCHING, 1.0 - TOUCHING);
    if (!next || !next->surface_ || next->has_tile_before_) return NULL;
    const lw_pool_def *a = &pool->checked_;
    const lw_pool_def *b = &next->checked_;
    bool level = fabs(a->level - b->level) <= TOUCHING * pool->surface_->highest;
    bool abuts = pool_origin(next) >= pool_origin(pool) + (1.0 - TOUCHING) * (a->right - a->left);
    return level && abuts && a->surface == b->surface && a->context == b->context ? next : NULL;
}

// ---- Joining ----

// Gives a row one surface, at this place in the reserve, and returns its bytes. A row that was
// there before keeps its waves, as it must when a tide moves all the tiles at every step.
static size_t join_row(lw_core_pool *first, size_t place, size_t kept)
{
    int wanted = 0;
    ripples row = *first->own_surface_;
    for (const lw_core_pool *tile = first; tile; tile = tile->beside_) {
        const ripples *own = tile->own_surface_;
        wanted += wanted < MAX_POOL_STRIPS ? own->strips : 0;
        row.width = own->origin + own->width - row.origin;
        row.depth = greater(row.depth, own->depth);
        row.highest = lesser(row.highest, own->highest);
    }
    while (2 * row.strips <= wanted)
        row.strips *= 2;
    size_t bytes = lw_surface_bytes_(row.strips);
    ripples *s = (ripples *)(void *)(first->waters_->reserve_ + place);
    if (place + bytes > kept || s->owner != first || s->strips != row.strips) {
        memset(s, 0, bytes);
        lw_open_surface_(s, row.strips);
        first->waters_->reserve_used_ = 0; // whatever lay after it is no longer in its place
    }
    s->owner = first;
    s->origin = row.origin, s->width = row.width, s->depth = row.depth, s->highest = row.highest;
    for (lw_core_pool *tile = first; tile; tile = tile->beside_)
        tile->surface_ = s;
    return bytes;
}

void lw_join_tiles_(lw_core_waters *waters)
{
    lw_core_pool *pool;
    for (pool = waters->first_; pool; pool = pool->after_) {
        lw_stand_alone_(pool);
        pool->covered_ = !is_empty(pool) && is_covered(pool);
        if (pool->covered_) pool->surface_ = NULL;
        if (pool->surface_ && !is_empty(pool)) pool->surface_->depth = column_depth(pool);
    }
    for (pool = waters->first_; pool; pool = pool->after_) {
        pool->beside_ = pool->surface_ && !is_empty(pool) ? next_in_row(pool) : NULL;
        if (pool->beside_) pool->beside_->has_tile_before_ = true;
    }
    size_t used = 0;
    for (pool = waters->first_; pool; pool = pool->after_)
        if (pool->beside_ && !pool->has_tile_before_)
            used += join_row(pool, used, waters->reserve_used_);
    waters->reserve_used_ = used;
    waters->joined_ = true;
    waters->must_join_ = false;
}
