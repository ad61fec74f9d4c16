// Pools: water with edges, and a surface that bodies move. The constants are in
// core/floater/pool.h.

#ifndef LEEWAY_POOL_H
#define LEEWAY_POOL_H

#include "part.h"

LW_BEGIN_

// All the pools of one space, kept so that a body finds its own quickly.
typedef struct lw_waters {
    // To read only:
    cpSpace *space;
    cpFloat units_per_metre;
    cpFloat time;             // s that it has been stepped for
    struct lw_pool *bad_pool; // after an error in its step, the pool at fault

    lw_core_waters core_;
    lw_turn_ turn_;
    cpTimestamp stamp_; // the space's count of steps when they were last stepped
    bool ahead_;        // a floater had that done, before lw_waters_step was called
    lw_result result_;  // of that step
} lw_waters;

// You own the memory, which must stay where it is until lw_pool_free.
typedef struct lw_pool {
    cpVect current;  // the water's velocity, in the world's units. Yours to set at any time
    lw_pool_def def; // yours to change: it takes effect at the next lw_waters_step

    // To read only:
    int posts;             // spread evenly from left to right, ends included. 2 if it is not living
    const char *bad_field; // after an error, the name of the field at fault

    lw_core_pool core_;
} lw_pool;

// Starts with no pools. The scale is 1 in a world of metres, and 50 in one of 50 pixels to a metre.
// The struct must stay where it is until lw_waters_free, which also frees the pools that are left.
lw_result lw_waters_init(lw_waters *waters, cpSpace *space, cpFloat units_per_metre);
void lw_waters_free(lw_waters *waters);

// Moves every surface on. Call it once before each cpSpaceStep. A pool whose definition has
// gone bad keeps its last good one.
lw_result lw_waters_step(lw_waters *waters, cpFloat dt);

// The pool whose water covers this point, or NULL.
lw_pool *lw_waters_find(const lw_waters *waters, cpVect point);

// Adds a pool, and takes all the memory that it will need. One that these waters hold already is
// made anew. Freeing one twice does no harm.
lw_result lw_pool_init(lw_pool *pool, lw_waters *waters, const lw_pool_def *def);
void lw_pool_free(lw_pool *pool);

// The y of the surface that bodies float on. Beyond an edge it is that at the edge.
cpFloat lw_pool_height(const lw_pool *pool, cpFloat x);

// Raises a smooth hump of about this width at x, or makes a dent if the height is negative. All are
// in the world's units. The rest of the surface gives the water, so the volume is kept.
lw_result lw_pool_poke(lw_pool *pool, cpFloat x, cpFloat width, cpFloat height);

// Takes all the waves away.
void lw_pool_calm(lw_pool *pool);

// The waves' energy in J, without your own swell. It is 0 once they have died away.
double lw_pool_energy(const lw_pool *pool);

LW_END_

#endif
