// Shapes, as plain numbers. Chipmunk has no getter for a shape's kind, its successor or a body's
// bias velocity, so those come from its structs.

#include "private/binding_floater.h"

#include <chipmunk/chipmunk_structs.h>

static const cpShape *counted_from(const outline *f, const cpShape *shape)
{
    while (shape && (f->kind ? cpShapeGetCollisionType(shape) != f->kind : cpShapeGetSensor(shape)))
        shape = shape->next;
    return shape;
}

static vec polygon_corner(const outline *f, const void *shape, int index)
{
    return vec_sub(from_cp(cpPolyShapeGetVert(shape, index)), f->centre);
}

static void read_core(const outline *f, const void *handle, core *into)
{
    const cpShape *shape = handle;
    into->shape = shape;
    into->next = counted_from(f, shape->next);
    if (shape->klass->type == CP_CIRCLE_SHAPE) {
        into->count = 1;
        into->radius = cpCircleShapeGetRadius(shape);
        into->corners[0] = vec_sub(from_cp(cpCircleShapeGetOffset(shape)), f->centre);
    } else if (shape->klass->type == CP_SEGMENT_SHAPE) {
        into->count = 2;
        into->radius = cpSegmentShapeGetRadius(shape);
        into->corners[0] = vec_sub(from_cp(cpSegmentShapeGetA(shape)), f->centre);
        into->corners[1] = vec_sub(from_cp(cpSegmentShapeGetB(shape)), f->centre);
    } else {
        into->count = cpPolyShapeGetCount(shape);
        into->radius = cpPolyShapeGetRadius(shape);
        for (int i = 0; i < into->count && i < CORNERS_AT_HAND; i++)
            into->corners[i] = polygon_corner(f, shape, i);
    }
}

bool lw_body_outline_(const cpBody *body, cpCollisionType kind, outline *f)
{
    f->kind = kind;
    f->read = read_core;
    f->far_corner = polygon_corner;
    f->centre = from_cp(cpBodyGetCenterOfGravity(body));
    f->first.shape = counted_from(f, body->shapeList);
    if (f->first.shape) read_core(f, f->first.shape, &f->first);
    return lw_size_outline_(f);
}

motion lw_body_nudge_(const cpBody *body)
{
    return motion_of(from_cp(body->v_bias), body->w_bias);
}

bool lw_claim_force_(const cpBody *body, lw_memory_ *memory)
{
    cpVect force = cpBodyGetForce(body);
    bool same = memory->dt > 0.0 && cpveql(force, to_cp(linear_of(memory->left)));
    memory->left = motion_of(from_cp(force), cpBodyGetTorque(body));
    memory->may_sleep = true;
    return same;
}
