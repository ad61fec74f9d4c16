// Pools: water with edges, and a surface that bodies move.

#ifndef LEEWAY_POOL_H
#define LEEWAY_POOL_H

#include "water.h"

LW_BEGIN_

// All the pools of one space, kept so that a body finds its own quickly.
typedef struct lw_waters {
    // To read only:
    cpSpace *space;
    cpFloat units_per_metre;
    cpFloat time;             // s that it has been stepped for
    struct lw_pool *bad_pool; // after an error in its step, the pool at fault

    cpSpatialIndex *index_;
    cpHashValue added_;
} lw_waters;

typedef struct lw_pool_def {
    // In the world's units. The bottom is on the side of the level that gravity points to.
    // A pool is empty if its level is at its bottom, or is later taken beyond it.
    cpFloat left, right, level, bottom;
    cpFloat density; // kg/m^3, 0 or more

    // The surface is straight between evenly spread points, called posts. These two fields are read
    // only when the pool is made:
    bool living;     // it carries waves. If not, it is flat and takes no memory
    cpFloat spacing; // m, above 0: the most that its posts lie apart

    cpFloat splash;        // 0 to 1: how much bodies move it
    cpFloat fade;          // 1/s, 0 or more: the rate at which all waves die
    cpFloat viscosity;     // m^2/s, 0 or more: short waves die faster, by 2 x this x wavenumber^2
    cpFloat thickness;     // m, above 0: the pool's size into the screen
    lw_surface_fn surface; // NULL, or a swell of your own under the waves, at the waters' time
    void *context;         // for the swell

    int mark_; // private: shows that this came from lw_default_pool_def
} lw_pool_def;

// You own the memory, which must stay where it is until lw_pool_free.
typedef struct lw_pool {
    cpVect current;  // the water's velocity, in the world's units. Yours to set at any time
    lw_pool_def def; // yours to change: it takes effect at the next lw_waters_step

    // To read only:
    int posts;             // spread evenly from left to right, ends included. 2 if it is not living
    const char *bad_field; // after an error, the name of the field at fault

    lw_waters *waters_;
    cpHashValue id_;
    double sign_; // takes a coordinate of the world into the water's frame, or back
    lw_pool_def checked_;
    struct lw_surface_ *surface_;
} lw_pool;

// Starts with no pools. The scale is 1 in a world of metres, and 50 in one of 50 pixels to a metre.
// The struct must stay where it is until lw_waters_free, which also frees the pools that are left.
lw_result lw_waters_init(lw_waters *waters, cpSpace *space, cpFloat units_per_metre);
void lw_waters_free(lw_waters *waters);

// Moves every surface on. Call it once before each cpSpaceStep, and before the floaters' steps. A
// pool whose definition has gone bad keeps its last good one.
lw_result lw_waters_step(lw_waters *waters, cpFloat dt);

// The pool whose water covers this point, or NULL.
lw_pool *lw_waters_find(const lw_waters *waters, cpVect point);

// Fresh water with a living surface, whose four edges are yours to give.
lw_pool_def lw_default_pool_def(void);

// Adds a pool, and takes all the memory that it will need. Freeing one twice does no harm.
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
