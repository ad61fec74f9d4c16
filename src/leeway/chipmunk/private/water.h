// What floaters need of shapes and of pools.

#ifndef LEEWAY_CHIPMUNK_PRIVATE_WATER_H
#define LEEWAY_CHIPMUNK_PRIVATE_WATER_H

#include "../../core/floater/private/frame.h"
#include "../pool.h"
#include "body.h"

// Reads a body's shapes of one collision type, or its solid ones for 0. False unless it has some,
// and each has an area.
bool lw_body_outline_(const cpBody *body, cpCollisionType kind, outline *f);

// Tells other floaters, for this step and the next, that the body's sensors of this collision type
// keep the water out. With 0 it does nothing.
void lw_mark_dry_volume_(cpBody *body, cpCollisionType kind);
// Whether a point is inside such a sensor, of another body than this one.
bool lw_is_sheltered_(vec point, void *body);

static inline lw_pool *pool_of(lw_core_pool *core)
{
    return core ? (lw_pool *)((char *)core - offsetof(lw_pool, core_)) : NULL;
}

// Steps the waters, unless that has been done since the space's last step.
void lw_catch_up_(lw_waters *waters, double dt);

#endif
