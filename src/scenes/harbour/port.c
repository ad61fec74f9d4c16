// The port's layout, and what is solid in it.

#include "scenes/harbour/harbour.h"

const cpVect breakwater[BREAKWATER_POINTS] = {
    {SHORE_X - 0.3, -3.1}, {-1.0, -3.1}, {0.0, -2.4}, {0.1, -1.65}};

static cpBB scaled(cpBB box, double by)
{
    return cpBBNew(box.l * by, box.b * by, box.r * by, box.t * by);
}

void port_build(stage *stage)
{
    double length = ((const harbour *)stage->self)->length;
    const double far = 2.0 * OPEN_WATER;
    stage->bounds = scaled((cpBB){SHORE_X - 0.2, -OPEN_WATER, OPEN_WATER, OPEN_WATER}, length);
    cpSpaceSetCollisionSlop(stage->space, 0.001 * length);

    stage_remove_scenery(stage);
    const cpBB land[] = {QUAY, {-far, -far, SHORE_X, far}};
    for (int i = 0; i < 2; i++)
        stage_add_shape(stage, cpBoxShapeNew2(stage->ground, scaled(land[i], length), 0.0), 0.5,
                        0.5);
    for (int i = 1; i < BREAKWATER_POINTS; i++) {
        cpShape *wall =
            cpSegmentShapeNew(stage->ground, cpvmult(breakwater[i - 1], length),
                              cpvmult(breakwater[i], length), BREAKWATER_RADIUS * length);
        stage_add_shape(stage, wall, 0.5, 0.5);
    }
}

bool port_holds(cpVect at)
{
    return at.x < 0.0 && at.y > breakwater[0].y && at.y < QUAY.t;
}

bool port_is_clear(cpVect from, cpVect to)
{
    if (cpBBIntersectsSegment(QUAY, from, to)) return false;
    for (int i = 1; i < BREAKWATER_POINTS; i++) {
        cpBB wall = cpBBMerge(cpBBNewForCircle(breakwater[i - 1], BREAKWATER_RADIUS),
                              cpBBNewForCircle(breakwater[i], BREAKWATER_RADIUS));
        if (cpBBIntersectsSegment(wall, from, to)) return false;
    }
    return true;
}

cpVect port_berth(const harbour *self)
{
    return cpv(BERTH_X, QUAY.b - vessel_beam(self->kinds[HARBOUR_BOAT]) / 2.0 - 0.07);
}

cpVect port_buoy(const harbour *self, int buoy)
{
    return cpvadd(cpv(1.6, buoy ? 1.75 : -1.75), self->buoys[buoy]);
}

// A buoy is too light to turn a hull, which shoulders it aside. Its chain then draws it back.
void port_move_buoys(harbour *self, double beats)
{
    for (int buoy = 0; buoy < BUOYS; buoy++) {
        cpVect *pushed = &self->buoys[buoy];
        *pushed = cpvmult(*pushed, exp(-2.0 * beats));
        for (int body = 0; body < HARBOUR_BODIES; body++) {
            pose hull = harbour_pose(self, body);
            cpVect keel = cpvforangle(hull.angle);
            cpVect off = cpvsub(port_buoy(self, buoy), hull.at);
            off = cpvsub(off, cpvmult(keel, cpfclamp(cpvdot(off, keel), -0.4, 0.4)));
            double overlap = vessel_beam(self->kinds[body]) / 2.0 + 0.12 - cpvlength(off);
            *pushed = cpvadd(*pushed, cpvmult(cpvnormalize(off), fmax(overlap, 0.0)));
        }
    }
}
