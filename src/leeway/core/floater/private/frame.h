// Waters as a floater's law sees them. Their frame is the world, turned about its origin until
// gravity is along -y. `axis` is that frame's +x, in the world.

#ifndef LEEWAY_FRAME_H
#define LEEWAY_FRAME_H

#include "floating.h"
#include "pools.h"

static inline motion motion_into(vec axis, motion a)
{
    return motion_of(vec_unrotate(linear_of(a), axis), a.angular);
}

static inline motion motion_out_of(vec axis, motion a)
{
    return motion_of(vec_rotate(linear_of(a), axis), a.angular);
}

static inline lw_core_wet wet_in_world(vec axis, vec at, wet_part wet)
{
    return LITERAL(lw_core_wet){wet.area, wet.fraction, vec_rotate(vec_add(at, wet.arm), axis),
                                wet.draft};
}

static inline bool is_finite_wet(const lw_core_wet *wet)
{
    return isfinite(wet->area + wet->draft) && is_finite_vec(wet->centroid);
}

// ---- Open water ----

typedef struct open_water {
    waterline line; // first, so that a pointer to it is one to the whole
    const lw_water *water;
    double sign; // -1 where the world's coordinates run the other way, as with y down
} open_water;

lw_result lw_check_water_(const lw_water *def, const char **bad_field);

// For a body 1 m thick. Returns the axis.
vec lw_open_water_(open_water *open, const lw_water *water, vec gravity);

lw_result lw_measure_outline_(const lw_body *body, const outline *shapes, const lw_water *water,
                              lw_core_wet *wet);

// ---- Pools ----

// A list of the pools near a point, for a body 1 m thick. Each is the line of a pool_water.
waterline *lw_pools_near_(lw_core_waters *waters, vec at, double reach);

// Gives any water a floater's own thickness and current.
void lw_fit_line_(waterline *line, double thickness, vec current);

static inline lw_core_pool *pool_of_line(const waterline *line)
{
    return ((const pool_water *)line)->pool;
}

// A body's move, for the surface to answer.
typedef struct stirring {
    const struct outline *outline;
    double sign;
    motion from, to; // its place in the frame, and its angle in the world
    double time;
    double mass, wet_fraction, thickness;
    double share; // 0 to 1: how much of the move is its own, and not the swell's
} stirring;

// `paid` is the step that the pool settles with, or NULL if another does.
void lw_stir_pool_(pool_water *water, const stirring *move, const floated *paid);

// ---- Floaters, for whoever has the shapes in another form than lw_shape ----

lw_result lw_check_floater_def_(const lw_floater_def *def, const char **bad_field);

// What a floater's step is given besides its body.
typedef struct surroundings {
    const outline *shapes; // NULL if they are at fault
    const lw_water *water; // or, if that is NULL,
    lw_core_waters *waters;
    // NULL, or tells whether a point of the world is inside another floater's dry hull.
    bool (*is_sheltered)(vec point, void *context);
    void *context;
} surroundings;

lw_result lw_step_floater_(lw_core_floater *floater, lw_body *body, const surroundings *around,
                           double dt);

#endif
