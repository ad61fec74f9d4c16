// One walled pool about the origin, with some bodies in it.

#ifndef TESTS_LIDO_H
#define TESTS_LIDO_H

#include "rig.h"

#include "leeway/leeway.h"

enum { BOX, PLANK, BALL, WEDGE, CATAMARAN, LOG, SHAPES, CRATE = SHAPES };

typedef struct lido {
    cpSpace *space;
    lw_waters waters;
    lw_pool pool;
    lw_floater floaters[4];
    int count;
    cpShape *shapes[16];
    int shape_count;
    double dt;
    bool failed;
} lido;

static inline cpShape *lido_keep(lido *l, cpShape *shape, double density)
{
    l->shapes[l->shape_count++] = cpSpaceAddShape(l->space, shape);
    cpShapeSetFriction(shape, 0.6);
    if (density > 0.0) cpShapeSetDensity(shape, 1000.0 * density);
    return shape;
}

static inline void lido_open(lido *l, double width, double depth, double rate)
{
    *l = (lido){cpSpaceNew(), .dt = 1.0 / rate};
    cpSpaceSetGravity(l->space, cpv(0.0, -GRAVITY));
    cpSpaceSetCollisionSlop(l->space, 0.01);
    lw_pool_def def = lw_default_pool_def();
    def.right = width / 2.0;
    def.left = -def.right;
    def.bottom = -depth;
    CHECK(lw_waters_init(&l->waters, l->space, 1.0) == LW_OK);
    CHECK(lw_pool_init(&l->pool, &l->waters, &def) == LW_OK);
    const cpBB walls[] = {{def.left - 5.0, -depth, def.left, 20.0},
                          {def.right, -depth, def.right + 5.0, 20.0},
                          {def.left, -depth - 5.0, def.right, -depth}};
    for (int i = 0; i < COUNT(walls); i++)
        lido_keep(l, cpBoxShapeNew2(cpSpaceGetStaticBody(l->space), walls[i], 0.0), 0.0);
}

// The density is beside the water's.
static inline cpBody *lido_add(lido *l, int shape, double density, pose at)
{
    cpBody *body = cpSpaceAddBody(l->space, cpBodyNew(0.0, 0.0));
    const cpVect wedge[] = {{-1.5, 0.3}, {-1.0, -0.4}, {0.8, -0.4}, {1.8, 0.3}};
    if (shape == BOX) lido_keep(l, cpBoxShapeNew(body, 2.0, 1.0, 0.0), density);
    if (shape == PLANK) lido_keep(l, cpBoxShapeNew(body, 3.0, 0.2, 0.0), density);
    if (shape == CRATE) lido_keep(l, cpBoxShapeNew(body, 0.6, 0.6, 0.0), density);
    if (shape == BALL) lido_keep(l, cpCircleShapeNew(body, 0.5, cpvzero), density);
    if (shape == WEDGE) lido_keep(l, cpPolyShapeNewRaw(body, 4, wedge, 0.0), density);
    if (shape == LOG)
        lido_keep(l, cpSegmentShapeNew(body, cpv(-1.0, 0.0), cpv(1.0, 0.0), 0.25), density);
    for (int side = -1; side <= 1 && shape == CATAMARAN; side += 2)
        lido_keep(l, cpBoxShapeNew2(body, cpBBNewForExtents(cpv(side, 0.0), 0.3, 0.3), 0.0),
                  density);
    cpBodySetAngle(body, at.angle);
    cpBodySetPosition(body, at.at);
    lw_floater_def def = lw_default_floater_def();
    CHECK(lw_floater_init(&l->floaters[l->count++], body, &def) == LW_OK);
    return body;
}

static inline void lido_step(lido *l)
{
    l->failed |= lw_waters_step(&l->waters, l->dt) != LW_OK;
    for (int i = 0; i < l->count; i++)
        l->failed |= lw_floater_step_in(&l->floaters[i], &l->waters, l->dt) != LW_OK;
    cpSpaceStep(l->space, l->dt);
}

static inline void lido_run(lido *l, double seconds)
{
    for (long i = lround(seconds / l->dt); i > 0; i--)
        lido_step(l);
}

static inline void lido_close(lido *l)
{
    CHECK(!l->failed);
    lw_waters_free(&l->waters);
    cpSpaceFree(l->space);
    for (int i = 0; i < l->shape_count; i++)
        cpShapeFree(l->shapes[i]);
    for (int i = 0; i < l->count; i++)
        cpBodyFree(l->floaters[i].body);
}

#endif
