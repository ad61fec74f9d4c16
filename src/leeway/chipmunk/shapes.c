// Shapes, as plain numbers. Chipmunk has no getter for a shape's kind or its successor, so those
// come from its structs.

#include "private/water.h"

#include <chipmunk/chipmunk_structs.h>

static const cpShape *counted_from(const outline *f, const cpShape *shape)
{
    while (shape && (f->kind ? cpShapeGetCollisionType(shape) != f->kind : cpShapeGetSensor(shape)))
        shape = shape->next;
    return shape;
}

static vec polygon_corner(const outline *f, const piece *c, int index)
{
    const cpPolyShape *poly = c->shape; // its corners in the world, and then in the body's axes
    return vec_sub(from_cp(poly->planes[poly->count + index].v0), f->centre);
}

static void read_shape(const outline *f, const void *handle, piece *into)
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
        into->count = ((const cpPolyShape *)shape)->count;
        into->radius = ((const cpPolyShape *)shape)->r;
        for (int i = 0; i < into->count && i < CORNERS_AT_HAND; i++)
            into->corners[i] = polygon_corner(f, into, i);
    }
}

bool lw_body_outline_(const cpBody *body, cpCollisionType kind, outline *f)
{
    f->kind = kind;
    f->read = read_shape;
    f->far_corner = polygon_corner;
    f->centre = from_cp(cpBodyGetCenterOfGravity(body));
    f->first.shape = counted_from(f, body->shapeList);
    if (f->first.shape) read_shape(f, f->first.shape, &f->first);
    return lw_size_outline_(f);
}
