// The geometry of the fleet's one hull, for its grid.
//
// Which corner of a hull lies furthest is anyone's guess, and a wrong guess costs a processor more
// than the sums do. So the least and the greatest are found here without a branch.

#ifndef SCENES_FLEET_HULLS_H
#define SCENES_FLEET_HULLS_H

#include "scenes/fleet/fleet.h"

#include <chipmunk/chipmunk_structs.h>

#define REACH (2.0 * FLEET_SKIN + 0.001) // m: two skins, and the rounding of a float

static inline double greater(double a, double b)
{
    return 0.5 * (a + b + fabs(a - b));
}

// How far the hull reaches in a direction of its own frame. It is symmetric, so one side will do.
static inline double hull_extent(cpVect direction)
{
    cpVect left = cpv(direction.x, fabs(direction.y));
    return greater(greater(left.x * fleet_hull[0].x, cpvdot(left, fleet_hull[1])),
                   cpvdot(left, fleet_hull[2]));
}

// The hull's edges in its own frame, each with the corner that it ends at.
static inline const struct cpSplittingPlane *own_edges(const cpShape *hull)
{
    return ((const cpPolyShape *)hull)->planes + FLEET_CORNERS;
}

static inline bool is_hull(const cpShape *shape)
{
    const cpPolyShape *poly = (const cpPolyShape *)shape;
    bool alike = shape->klass->type == CP_POLY_SHAPE && poly->count == FLEET_CORNERS &&
                 poly->r == FLEET_SKIN;
    for (int i = 0; alike && i < FLEET_CORNERS; i++)
        alike = cpveql(own_edges(shape)[i].v0, fleet_hull[i]);
    return alike;
}

// These two do what cpShapeCacheBB does: they bring the shape to where its body is.
static inline void place_edges(cpShape *hull)
{
    cpTransform pose = hull->body->transform;
    const struct cpSplittingPlane *own = own_edges(hull);
    struct cpSplittingPlane *placed = ((cpPolyShape *)hull)->planes;
    for (int i = 0; i < FLEET_CORNERS; i++)
        placed[i] = (struct cpSplittingPlane){cpTransformPoint(pose, fleet_hull[i]),
                                              cpTransformVect(pose, own[i].n)};
}

static inline void place_box(cpShape *hull)
{
    cpTransform pose = hull->body->transform;
    cpVect right = cpv(pose.a, pose.c);
    cpVect up = cpv(pose.b, pose.d);
    hull->bb =
        (cpBB){pose.tx - hull_extent(cpvneg(right)) - FLEET_SKIN,
               pose.ty - hull_extent(cpvneg(up)) - FLEET_SKIN,
               pose.tx + hull_extent(right) + FLEET_SKIN, pose.ty + hull_extent(up) + FLEET_SKIN};
}

// An edge has the number of the corner that it ends at. Those on the right mirror the left's.
enum { LEFT_BOW = 1, LEFT_SIDE, STERN };

// The edge of one hull that a second lies furthest outside.
typedef struct gap {
    double width; // negative if they overlap
    int edge;
} gap;

// Here and below, the second hull's centre and heading are in the frame of the first.
static inline gap wider(gap so_far, int edge, cpVect centre, cpVect heading)
{
    cpVect out = cpvnormalize(cpvrperp(cpvsub(fleet_hull[edge], fleet_hull[edge - 1])));
    double width = cpvdot(out, centre) - cpvdot(out, fleet_hull[edge]) -
                   hull_extent(cpvunrotate(cpvneg(out), heading));
    return (gap){greater(width, so_far.width), width > so_far.width ? edge : so_far.edge};
}

// It tries only the stern and the side that the centre is on, so the true gap may be wider.
static inline gap widest_gap(cpVect centre, cpVect heading)
{
    double side = copysign(1.0, centre.y);
    centre.y *= side;
    heading.y *= side;
    double astern = fleet_hull[STERN].x - centre.x - hull_extent(heading);
    gap left =
        wider(wider((gap){astern, STERN}, LEFT_SIDE, centre, heading), LEFT_BOW, centre, heading);
    return (gap){left.width, side > 0.0 ? left.edge : (2 * STERN - left.edge) % FLEET_CORNERS};
}

// For two hulls whose widest gap is outside this edge of the first. Both are false, and do nothing,
// where Chipmunk must decide. The first finds the points of contact, and the second hands them in.
bool fleet_meet(struct cpCollisionInfo *meeting, int edge);
bool fleet_keep_contact(cpSpace *space, const cpShape *a, const cpShape *b, int edge);

#endif
