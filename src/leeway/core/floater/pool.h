// Pools: water with edges, and a surface that bodies move.

#ifndef LEEWAY_CORE_POOL_H
#define LEEWAY_CORE_POOL_H

#include "water.h"

LW_BEGIN_

// All the pools of one world, kept so that a body finds its own quickly.
typedef struct lw_core_waters {
    lw_vec gravity; // in the world's units. Yours to set at any time

    // To read only:
    double units_per_metre;
    double time;                   // s that it has been stepped for
    struct lw_core_pool *bad_pool; // after an error in its step, the pool at fault

    struct lw_core_pool *first_;
    uintptr_t lowest_, highest_; // no pool's address lies outside these
    struct lw_pool_tree_ *tree_;
    char *reserve_;                                 // memory for surfaces that tiles share
    size_t reserved_, reserve_used_, reserve_room_; // bytes
    bool joined_, must_join_;                       // the tiles
    unsigned freed_;                                // how many pools have been
    void (*refresh_)(struct lw_core_pool *pool); // NULL, or called before a pool's current is read
} lw_core_waters;

typedef struct lw_pool_def {
    // In the world's units. The bottom is on the side of the level that gravity points to.
    // A pool is empty if its level is at its bottom, or is later taken beyond it.
    double left, right, level, bottom;
    double density; // kg/m^3, 0 or more

    double splash;         // 0 to 1: how much bodies move it
    double fade;           // 1/s, 0 or more: the rate at which all waves die
    double viscosity;      // m^2/s, 0 or more: short waves die faster, by 2 x this x wavenumber^2
    double thickness;      // m, above 0: the pool's size into the screen
    lw_surface_fn surface; // NULL, or a swell of your own under the waves, at the waters' time
    void *context;         // for the swell

    // The surface is straight between evenly spread points, called posts. These two fields are read
    // only when the pool is made:
    double spacing; // m, above 0: the most that its posts lie apart
    bool living;    // it carries waves. If not, it is flat and takes no memory

    int mark_; // private: shows that this came from lw_default_pool_def
} lw_pool_def;

// clang-format off
#define LW_POOL_CONSTANTS_(ROW, GROUP)               \
    ROW(left,      "",       ANY_OFFSET, 0.0)        \
    ROW(right,     "",       ANY_OFFSET, 0.0)        \
    ROW(level,     "",       ANY_OFFSET, 0.0)        \
    ROW(bottom,    "",       ANY_OFFSET, 0.0)        \
    ROW(density,   "kg/m^3", FROM_0,     1000.0)     \
    ROW(splash,    "",       SHARE,      0.5)        \
    ROW(fade,      "1/s",    FROM_0,     0.2)        \
    ROW(viscosity, "m^2/s",  FROM_0,     0.005)      \
    ROW(thickness, "m",      ABOVE_0,    1.0)        \
    GROUP(def->living)                               \
    ROW(spacing,   "m",      ABOVE_0,    0.25)
// clang-format on

// Fresh water with a living surface, whose four edges are yours to give.
lw_pool_def lw_default_pool_def(void);

// You own the memory, which must stay where it is until lw_core_pool_free.
typedef struct lw_core_pool {
    lw_vec current;         // the water's velocity, in the world's units. Yours to set at any time
    const lw_pool_def *def; // a change takes effect at the next step of the waters

    // To read only:
    const char *bad_field; // after an error, the name of the field at fault
    int posts;             // spread evenly from left to right, ends included. 2 if it is not living

    bool covered_; // by other tiles
    bool has_tile_before_;
    lw_core_waters *waters_;
    struct lw_core_pool *before_, *after_;
    double sign_; // takes a coordinate of the world into the water's frame, or back
    lw_pool_def checked_;
    struct lw_surface_ *own_surface_; // NULL unless it is living
    struct lw_surface_ *surface_;     // that, or one that it shares with other tiles, or NULL
    struct lw_core_pool *beside_;     // the next tile of its row
} lw_core_pool;

// Starts with no pools. The scale is 1 in a world of metres, and 50 in one of 50 pixels to a metre.
// The struct must stay where it is until it is freed, which also frees the pools that are left.
lw_result lw_core_waters_init(lw_core_waters *waters, lw_vec gravity, double units_per_metre);
void lw_core_waters_free(lw_core_waters *waters);

// Moves every surface on. A pool whose definition has gone bad keeps its last good one.
lw_result lw_core_waters_step(lw_core_waters *waters, double dt);

// The pool whose water covers this point, or NULL.
lw_core_pool *lw_core_waters_find(const lw_core_waters *waters, lw_vec point);

// Adds a pool, and takes all the memory that it will need. Freeing one twice does no harm.
lw_result lw_core_pool_init(lw_core_pool *pool, lw_core_waters *waters, const lw_pool_def *def);
void lw_core_pool_free(lw_core_pool *pool);

// The y of the surface that bodies float on. Beyond an edge it is that at the edge.
double lw_core_pool_height(const lw_core_pool *pool, double x);

// Raises a smooth hump of about this width at x, or makes a dent if the height is negative. All are
// in the world's units. The rest of the surface gives the water, so the volume is kept.
lw_result lw_core_pool_poke(lw_core_pool *pool, double x, double width, double height);

// Takes all the waves away.
void lw_core_pool_calm(lw_core_pool *pool);

// The waves' energy in J, without your own swell. It is 0 once they have died away.
double lw_core_pool_energy(const lw_core_pool *pool);

LW_END_

#endif
