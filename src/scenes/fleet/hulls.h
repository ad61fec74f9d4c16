// The geometry of the fleet's one hull, for its grid.
//
// Which corner of a hull lies furthest is anyone's guess, and a wrong guess costs a processor more
// than the sums do. So the least and the greatest are found here without a branch.

#ifndef SCENES_FLEET_HULLS_H
#define SCENES_FLEET_HULLS_H

#include "scenes/fleet/fleet.h"

#include <chipmunk/chipmunk_structs.h>

#define REACH (2.0 * FLEET_SKIN + 0.001) // m: two skins, and the rounding of a float

static inline double lesser(double a, double b)
{
    return 0.5 * (a + b - fabs(a - b));
}

// How far the hull reaches in a direction of its own frame. It is symmetric, so one side will do.
static inline double hull_extent(cpVect direction)
{
    cpVect back = cpv(-direction.x, -fabs(direction.y));
    return -lesser(lesser(cpvdot(back, fleet_hull[0]), cpvdot(back, fleet_hull[1])),
                   cpvdot(back, fleet_hull[2]));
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

// What cpShapeCacheBB does: brings the shape to where its body is.
static inline void place_hull(cpShape *hull)
{
    cpTransform pose = hull->body->transform;
    const struct cpSplittingPlane *own = own_edges(hull);
    struct cpSplittingPlane *placed = ((cpPolyShape *)hull)->planes;
    for (int i = 0; i < FLEET_CORNERS; i++)
        placed[i] = (struct cpSplittingPlane){cpTransformPoint(pose, fleet_hull[i]),
                                              cpTransformVect(pose, own[i].n)};
    cpVect right = cpv(pose.a, pose.c);
    cpVect up = cpv(pose.b, pose.d);
    hull->bb =
        (cpBB){pose.tx - hull_extent(cpvneg(right)) - FLEET_SKIN,
               pose.ty - hull_extent(cpvneg(up)) - FLEET_SKIN,
               pose.tx + hull_extent(right) + FLEET_SKIN, pose.ty + hull_extent(up) + FLEET_SKIN};
}

// The edge of one hull that a second lies furthest outside.
typedef struct gap {
    double width; // negative if they overlap
    cpCollisionID edge;
} gap;

// The second hull's centre and heading are in the frame of the first.
static inline gap widest_gap(const cpVect *normals, cpVect centre, cpVect heading)
{
    gap widest = {-1e3};
    for (cpCollisionID i = 0; i < FLEET_CORNERS; i++) {
        double width = cpvdot(normals[i], cpvsub(centre, fleet_hull[i])) -
                       hull_extent(cpvunrotate(cpvneg(normals[i]), heading));
        widest = (gap){-lesser(-width, -widest.width), width > widest.width ? i : widest.edge};
    }
    return widest;
}

static inline cpCollisionID lowest_corner(cpVect up)
{
    cpCollisionID lowest = 0;
    for (cpCollisionID i = 1; i < FLEET_CORNERS; i++)
        lowest = cpvdot(up, fleet_hull[i]) < cpvdot(up, fleet_hull[lowest]) ? i : lowest;
    return lowest;
}

// Chipmunk searches for the closest points from an id: two pairs of corners, a byte each. Given the
// edge and corner of the widest gap, it has only to confirm them. 0 means that the hulls are apart.
static inline cpCollisionID closest_features(const cpVect *normals, cpVect a_to_b, cpVect a_heading,
                                             cpVect b_heading)
{
    cpVect turn = cpvunrotate(b_heading, a_heading);
    cpVect back = cpv(turn.x, -turn.y);
    gap of_a = widest_gap(normals, cpvunrotate(a_to_b, a_heading), turn);
    if (of_a.width > REACH) return 0;
    gap of_b = widest_gap(normals, cpvunrotate(cpvneg(a_to_b), b_heading), back);
    if (of_b.width > REACH) return 0;
    bool on_a = of_a.width > of_b.width;
    cpCollisionID edge = on_a ? of_a.edge : of_b.edge;
    cpCollisionID corner = lowest_corner(cpvunrotate(normals[edge], on_a ? turn : back));
    cpCollisionID ends = (edge + FLEET_CORNERS - 1) % FLEET_CORNERS << 16 | edge;
    cpCollisionID corners = corner << 16 | corner;
    return on_a ? ends << 8 | corners : corners << 8 | ends;
}

#endif
