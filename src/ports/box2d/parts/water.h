// Water that floats whatever enters it.

#ifndef LEE_B2_WATER_H
#define LEE_B2_WATER_H

#include "floater.h"

#include <stdlib.h>

// A body that is in the water or above it.
typedef struct {
    lee_b2_body body;
    bool found; // in this step
    lee_floater floater;
} lee_b2_guest;

// It owns memory, so do not copy it, and end with lee_b2_water_free.
typedef struct {
    // Yours to set at any time:
    lee_pool pool;       // its edges, current and waves. Draw it with lee_surface_at
    lee_floater floater; // a body with none of its own gets a copy of this, and keeps its mass
    uint64_t layers;     // it floats the bodies that have a shape in one of these categories
    // If given, it returns the body's own floater, which the water then steps; or NULL.
    lee_floater *(*floater_of)(lee_b2_body body, void *data);
    // If given, it is told of each body that enters or leaves. It may not destroy other bodies.
    void (*on_splash)(lee_b2_body body, const lw_core_splash *splash, void *data);
    void *data;

    // Private:
    lee_b2_guest *guests;
    size_t count, room, last;
    bool lacks_memory, said;
} lee_b2_water;

static inline lee_b2_water lee_b2_water_of(lee_pool pool, lee_floater floater)
{
    lee_b2_water water;
    memset(&water, 0, sizeof water);
    water.pool = pool;
    water.floater = floater;
    water.floater.keep_mass = true;
    water.layers = UINT64_MAX;
    return water;
}

static inline void lee_b2_water_free(lee_b2_water *water)
{
    free(water->guests);
    water->guests = NULL;
    water->count = water->room = 0;
}

static inline void lee_b2_admit(lee_b2_body body, void *data)
{
    lee_b2_water *water = (lee_b2_water *)data;
    if (!lee_b2_read(body).dynamic) return;
    // Bodies come in much the same order at each step, so the next is seldom far from the last.
    for (size_t i = 0; i < water->count; i++) {
        size_t at = (water->last + i) % water->count;
        if (!LEE_B2_SAME(water->guests[at].body, body)) continue;
        water->guests[water->last = at].found = true;
        return;
    }
    if (water->count == water->room) {
        void *more = realloc(water->guests, (2 * water->room + 8) * sizeof *water->guests);
        water->lacks_memory = !more;
        if (!more) return;
        water->guests = (lee_b2_guest *)more;
        water->room = 2 * water->room + 8;
    }
    lee_b2_guest guest = {body, true, water->floater};
    if (lee_b2_bounds_of(body).area > 0) water->guests[water->count++] = guest;
}

// Lists the bodies between the pool's sides, from its bottom to the sky, and forgets the others.
static inline void lee_b2_find_guests(lee_b2_water *water, lee_b2_world world)
{
    const double endless = 1e15;
    const lee_pool *pool = &water->pool;
    double sky = pool->bottom > pool->level ? -endless : endless;
    double bottom = fmax(-endless, fmin(pool->bottom, endless));
    b2AABB box = {{(float)fmax(pool->left, -endless), (float)fmin(sky, bottom)},
                  {(float)fmin(pool->right, endless), (float)fmax(sky, bottom)}};
    lee_b2_search search = {lee_b2_admit, water, water->layers};
    lee_b2_search_in(world, box, &search);
    for (size_t i = water->count; i-- > 0;) {
        if (!water->guests[i].found) water->guests[i] = water->guests[--water->count];
        water->guests[i].found = false;
    }
}

// Call it before each step of the world, with that step's count of sub-steps: 1 in Box2D 2.4. A
// body with an error does not stop the others.
static inline lee_error lee_b2_water_step(lee_b2_water *water, lee_b2_world world, double dt,
                                          int sub_steps)
{
    if (!(water->pool.left <= water->pool.right))
        return lee_say_once(&water->said, "leeway: the pool's left must not be past its right");
    water->pool.time += dt;
    lee_b2_find_guests(water, world);
    lee_error error = water->lacks_memory ? "leeway: the water has run out of memory" : NULL;
    for (size_t i = 0; i < water->count; i++) {
        lee_b2_body body = water->guests[i].body;
        lee_floater *floater = water->floater_of ? water->floater_of(body, water->data) : NULL;
        if (!floater) floater = &water->guests[i].floater;
        lee_error wrong = lee_b2_float(floater, body, &water->pool, dt, sub_steps);
        const lw_core_splash *splash = &floater->core.splash;
        if (wrong)
            error = wrong;
        else if (water->on_splash && dt > 0 && (splash->entered || splash->left))
            water->on_splash(body, splash, water->data);
    }
    return lee_say_once(&water->said, error);
}

#endif
