// One floating body in a space of its own.

#ifndef TESTS_BASIN_H
#define TESTS_BASIN_H

#include "rig.h"

#include "leeway/leeway.h"

static inline lw_floater_def with_drags(double linear, double coefficient, double angular)
{
    lw_floater_def def = lw_default_floater_def();
    def.linear_drag = linear;
    def.drag_coefficient = coefficient;
    def.angular_drag = angular;
    return def;
}

typedef struct basin {
    lone_body lone;
    lw_water water;
    lw_floater floater;
} basin;

// A body of these boxes, as dense as `density` times water.
static inline basin open_boxes(const cpBB *boxes, int count, double density, lw_floater_def def)
{
    basin b = {lone_open(1.0, 1.0), lw_default_water()};
    cpSpaceSetGravity(b.lone.space, cpv(0.0, -GRAVITY));
    for (int i = 0; i < count; i++) {
        cpShape *shape = cpSpaceAddShape(b.lone.space, cpBoxShapeNew2(b.lone.body, boxes[i], 0.0));
        cpShapeSetDensity(shape, 1000.0 * density);
    }
    CHECK(lw_floater_init(&b.floater, b.lone.body, &def) == LW_OK);
    return b;
}

static inline basin open_box(double width, double height, double density, lw_floater_def def)
{
    cpBB box = cpBBNewForExtents(cpvzero, width / 2.0, height / 2.0);
    return open_boxes(&box, 1, density, def);
}

static inline void put(basin *b, pose at, cpVect velocity, double spin)
{
    cpBody *body = b->lone.body;
    cpBodySetAngle(body, at.angle);
    cpVect centre = cpvrotate(cpvforangle(at.angle), cpBodyGetCenterOfGravity(body));
    cpBodySetPosition(body, cpvsub(at.at, centre));
    cpBodySetVelocity(body, velocity);
    cpBodySetAngularVelocity(body, spin);
}

static inline void run(basin *b, double seconds, double rate)
{
    for (long i = lround(seconds * rate); i > 0; i--) {
        CHECK(lw_floater_step(&b->floater, &b->water, 1.0 / rate) == LW_OK);
        cpSpaceStep(b->lone.space, 1.0 / rate);
        b->water.time += 1.0 / rate;
    }
}

#endif
