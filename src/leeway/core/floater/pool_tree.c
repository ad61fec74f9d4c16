// Finds the pools at a place, by a tree of their bounds.
//
// The tree is an array. The pool in the middle of a range is that range's root, and has the bounds
// of the whole range beside it. It is put in order only when it is next asked, so making many pools
// takes time in proportion to their number.

#include "private/pools.h"

#include <stdlib.h>

typedef struct branch {
    bounds all;
    lw_core_pool *pool;
    pool_water water;
} branch;

// The branches follow it in memory.
typedef struct lw_pool_tree_ {
    size_t count, room;
    bool unsorted; // pools have come or gone
    bool stale;    // or have only moved
    double alignment;
} pool_tree;

static branch *branches_of(pool_tree *tree)
{
    return (branch *)(tree + 1);
}

bool lw_list_pool_(lw_core_waters *waters, lw_core_pool *pool)
{
    pool_tree *tree = waters->tree_;
    size_t count = tree ? tree->count : 0;
    if (!tree || count == tree->room) {
        size_t room = 2 * count + 4;
        tree = (pool_tree *)realloc(tree, sizeof *tree + room * sizeof(branch));
        if (!tree) return false;
        tree->room = room;
        waters->tree_ = tree;
    }
    tree->count = count + 1;
    tree->unsorted = tree->stale = true;
    uintptr_t address = (uintptr_t)pool;
    if (!waters->first_ || address < waters->lowest_) waters->lowest_ = address;
    if (!waters->first_ || address > waters->highest_) waters->highest_ = address;
    pool->waters_ = waters;
    pool->after_ = waters->first_;
    if (waters->first_) waters->first_->before_ = pool;
    waters->first_ = pool;
    return true;
}

bool lw_is_listed_(const lw_core_waters *waters, const lw_core_pool *pool)
{
    if (!waters || (uintptr_t)pool < waters->lowest_ || (uintptr_t)pool > waters->highest_)
        return false;
    const lw_core_pool *listed = waters->first_;
    while (listed && listed != pool)
        listed = listed->after_;
    return listed != NULL;
}

void lw_unlist_pool_(lw_core_pool *pool)
{
    lw_core_waters *waters = pool->waters_;
    *(pool->before_ ? &pool->before_->after_ : &waters->first_) = pool->after_;
    if (pool->after_) pool->after_->before_ = pool->before_;
    waters->freed_++;
    waters->tree_->count--;
    waters->tree_->unsorted = waters->tree_->stale = true;
    pool->waters_ = NULL;
}

void lw_stale_tree_(lw_core_waters *waters)
{
    waters->tree_->stale = waters->must_join_ = true;
}

static bounds joined(bounds a, bounds b)
{
    return LITERAL(bounds){{lesser(a.low.x, b.low.x), lesser(a.low.y, b.low.y)},
                           {greater(a.high.x, b.high.x), greater(a.high.y, b.high.y)}};
}

static double place_of(const branch *b, bool upright)
{
    return upright ? b->pool->checked_.level : b->pool->checked_.left;
}

// Hoare's selection: no branch before the middle then lies further along than any after it.
static void halve(branch *all, ptrdiff_t count, bool upright)
{
    for (ptrdiff_t low = 0, high = count - 1; low < high;) {
        double pivot = place_of(&all[count / 2], upright);
        ptrdiff_t i = low;
        ptrdiff_t j = high;
        while (i <= j) {
            while (place_of(&all[i], upright) < pivot)
                i++;
            while (place_of(&all[j], upright) > pivot)
                j--;
            if (i > j) break;
            lw_core_pool *kept = all[i].pool;
            all[i++].pool = all[j].pool;
            all[j--].pool = kept;
        }
        if (j < count / 2) low = i;
        if (count / 2 < i) high = j;
    }
}

// NOLINTNEXTLINE(misc-no-recursion): each level halves the range
static bounds arrange(branch *all, size_t count, bool sort)
{
    if (sort) {
        vec first = {place_of(all, false), place_of(all, true)};
        bounds spread = {first, first};
        for (size_t i = 1; i < count; i++) {
            vec at = {place_of(&all[i], false), place_of(&all[i], true)};
            spread = joined(spread, LITERAL(bounds){at, at});
        }
        halve(all, (ptrdiff_t)count, spread.high.y - spread.low.y > spread.high.x - spread.low.x);
    }
    branch *root = &all[count / 2];
    root->water.pool = root->pool;
    root->all = pool_bounds(root->pool);
    if (count > 1) root->all = joined(root->all, arrange(all, count / 2, sort));
    if (count > 2) root->all = joined(root->all, arrange(root + 1, (count - 1) / 2, sort));
    return root->all;
}

// NOLINTNEXTLINE(misc-no-recursion): each level halves the range
static void visit_range(branch *all, size_t count, bounds within,
                        void (*visit)(pool_water *, void *), void *context)
{
    branch *root = &all[count / 2];
    if (!bounds_meet(root->all, within)) return;
    if (count > 1) visit_range(all, count / 2, within, visit, context);
    if (!is_empty(root->pool) && bounds_meet(pool_bounds(root->pool), within))
        visit(&root->water, context);
    if (count > 2) visit_range(root + 1, (count - 1) / 2, within, visit, context);
}

void lw_visit_pools_(const lw_core_waters *waters, bounds within,
                     void (*visit)(pool_water *water, void *context), void *context)
{
    pool_tree *tree = waters->tree_;
    if (!waters->first_) return;
    branch *all = branches_of(tree);
    for (lw_core_pool *pool = waters->first_; pool && tree->unsorted; pool = pool->after_)
        (all++)->pool = pool;
    if (tree->stale) arrange(branches_of(tree), tree->count, tree->unsorted);
    tree->unsorted = tree->stale = false;
    visit_range(branches_of(tree), tree->count, within, visit, context);
}
