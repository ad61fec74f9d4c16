#include "scenes/common/fence.h"

#include "draw/shapes.h"

#include <chipmunk/chipmunk_structs.h>

#define WALL_RADIUS 2.0
#define POSTS_PER_CORNER 12

static cpBB grown(cpBB box, double by)
{
    return cpBBNew(box.l - by, box.b - by, box.r + by, box.t + by);
}

void fence_build(stage *stage, double corner_radius, double friction)
{
    enum { POSTS = 4 * POSTS_PER_CORNER };
    cpVect posts[POSTS];
    // The extra centimetre keeps the chords of a corner outside its arc.
    double out = WALL_RADIUS + (corner_radius > 0.0 ? 0.01 : 0.0);
    rounded_box(posts, POSTS_PER_CORNER, grown(stage->bounds, out), corner_radius + out);
    for (int i = 0, j = POSTS - 1; i < POSTS; j = i++) {
        cpShape *wall = cpSegmentShapeNew(stage->ground, posts[j], posts[i], WALL_RADIUS);
        stage_add_shape(stage, wall, friction, 0.5);
    }
}

// The fence is the set of points within `reach` of `core`.
typedef struct limit {
    cpBB core;
    double reach;
    double depth;   // of the point that is furthest outside
    cpVect outward; // there
} limit;

static void measure_point(limit *limit, cpVect centre, double radius)
{
    // A ball is inside if its centre is inside a fence that is smaller by its radius.
    double reach = limit->reach - radius;
    cpVect gap = cpvsub(centre, cpBBClampVect(grown(limit->core, fmin(reach, 0.0)), centre));
    double depth = cpvlength(gap) - fmax(reach, 0.0);
    if (depth <= limit->depth) return;
    limit->depth = depth;
    limit->outward = cpvnormalize(gap);
}

static void measure_shape(cpBody *body, cpShape *shape, void *limit)
{
    if (shape->klass->type == CP_CIRCLE_SHAPE) {
        measure_point(limit, cpBodyLocalToWorld(body, cpCircleShapeGetOffset(shape)),
                      cpCircleShapeGetRadius(shape));
        return;
    }
    for (int i = 0; i < cpPolyShapeGetCount(shape); i++)
        measure_point(limit, cpBodyLocalToWorld(body, cpPolyShapeGetVert(shape, i)),
                      cpPolyShapeGetRadius(shape));
}

void fence_hold(stage *stage, double corner_radius)
{
    for (int i = 0; i < stage->actor_count; i++) {
        cpBody *body = stage->actors[i].body;
        // In a corner, moving one end in can leave the other out.
        for (int pass = 0; pass < 16; pass++) {
            limit worst = {grown(stage->bounds, -corner_radius), corner_radius, FENCE_GIVE, {0, 0}};
            cpBodyEachShape(body, measure_shape, &worst);
            if (worst.depth <= FENCE_GIVE) break;

            cpVect back = cpvmult(worst.outward, FENCE_GIVE / 2.0 - worst.depth);
            cpBodySetPosition(body, cpvadd(cpBodyGetPosition(body), back));
            double escape = fmax(cpvdot(body->v, worst.outward), 0.0);
            cpBodySetVelocity(body, cpvsub(body->v, cpvmult(worst.outward, escape)));
        }
    }
}
