// Open water, seen from the side.

#ifndef LEE_POOL_H
#define LEE_POOL_H

#include "body.h"

// In your units. The water lies on the side of its surface that gravity points to.
typedef struct {
    double gravity; // along y, so it is positive with y down
    double level, left, right, bottom;
    double density;           // as a share of water's
    lee_vector current;       // the water's velocity at the body
    double waves, wavelength; // the waves are this high from crest to trough
    double time;              // s: add dt at each step to make them roll
    // If given, what is added to the level in place of the waves. The water moves as it changes.
    double (*surface)(double x, double time, void *data);
    void *data;
    double spacing; // the surface is straight between the multiples of this; 0 suits the body
    double metre;   // how many of your units make one
} lee_pool;

// A pool with no edges, and waves of this many metres. Its gravity tells how long a metre is.
static inline lee_pool lee_pool_of(double level, double gravity, double waves)
{
    double metre = gravity != 0 ? fabs(gravity) / 9.81 : 1;
    lee_pool pool;
    memset(&pool, 0, sizeof pool);
    pool.metre = metre;
    pool.gravity = gravity;
    pool.level = level;
    pool.left = -HUGE_VAL;
    pool.right = HUGE_VAL;
    pool.bottom = gravity > 0 ? HUGE_VAL : -HUGE_VAL;
    pool.density = 1;
    pool.waves = waves * metre;
    pool.wavelength = 9 * metre;
    return pool;
}

static inline double lee_rise_at(const lee_pool *pool, double x, double time)
{
    if (pool->surface) return pool->surface(x, time, pool->data);
    if (pool->waves == 0) return 0;
    double k = 2 * LEE_PI / pool->wavelength;
    double rise = pool->waves / 2 * sin(k * x + sqrt(fabs(pool->gravity) * k) * time);
    return pool->gravity > 0 ? -rise : rise;
}

// The y of the surface, for drawing.
static inline double lee_surface_at(const lee_pool *pool, double x)
{
    return pool->level + lee_rise_at(pool, x, pool->time);
}

static inline lw_real lee_swell(lw_real x, lw_real time, void *pool)
{
    return (lw_real)lee_rise_at((const lee_pool *)pool, x, time);
}

// The pool's time is that of the step's end, and the core's that of its start.
static inline lw_water lee_water_of(lee_pool *pool, double body_area, double dt)
{
    lw_water water = lw_default_water();
    water.density *= pool->density;
    water.level = pool->level;
    water.left = pool->left;
    water.right = pool->right;
    water.depth = fabs(pool->level - pool->bottom);
    water.spacing = (pool->spacing > 0 ? pool->spacing : sqrt(body_area) / 4) / pool->metre;
    water.units_per_metre = pool->metre;
    water.time = pool->time - dt;
    water.surface = pool->surface || pool->waves != 0 ? lee_swell : NULL;
    water.context = pool;
    return water;
}

#endif
