// Grabbing, dunking and throwing: a joint from each pointer to the body that it came down on.

#include "scenes/tank/tank.h"

#define REACH 0.45 // m: a finger need not be exact

static cpConstraint *grab(stage *stage, cpVect at)
{
    const tank *self = stage->self;
    // Queries see each body where the last step left it, and it may have been placed since.
    for (int i = 0; i < stage->actor_count; i++)
        cpSpaceReindexShapesForBody(stage->space, stage->actors[i].body);
    cpPointQueryInfo nearest;
    cpShapeFilter movable = {CP_NO_GROUP, CP_ALL_CATEGORIES, ~SCENERY};
    if (!cpSpacePointQueryNearest(stage->space, at, REACH, movable, &nearest)) return NULL;

    cpBody *body = cpShapeGetBody(nearest.shape);
    cpVect local_point = cpBodyWorldToLocal(body, nearest.distance > 0.0 ? nearest.point : at);
    cpConstraint *joint = cpPivotJointNew2(stage->ground, body, at, local_point);
    // Strong enough to dunk it and to throw it, and too weak to crush anything.
    bool is_hull = body == self->floaters[TANK_HULL].body;
    double area = is_hull ? self->area : TANK_CRATE_SIDE * TANK_CRATE_SIDE;
    cpConstraintSetMaxForce(joint, 60.0 * cpBodyGetMass(body) + 25.0 * self->water.density * area);
    cpConstraintSetMaxBias(joint, 14.0);
    cpConstraintSetErrorBias(joint, 1e-5);
    return cpSpaceAddConstraint(stage->space, joint);
}

void tank_follow_pointers(stage *stage, const input *input)
{
    tank *self = stage->self;
    tank_grip next[MAX_POINTERS];
    for (int i = 0; i < input->pointer_count; i++) {
        const pointer *held = &input->pointers[i];
        int old = 0;
        while (old < self->grip_count && self->grips[old].pointer != held->id)
            old++;
        if (old < self->grip_count) {
            next[i] = self->grips[old];
            self->grips[old].joint = NULL;
        } else {
            next[i] = (tank_grip){grab(stage, held->at), held->id};
        }
        if (!next[i].joint) continue;
        cpPivotJointSetAnchorA(next[i].joint, cpBBClampVect(stage->bounds, held->at));
        // A hand steadies what it holds.
        cpBody *body = cpConstraintGetBodyB(next[i].joint);
        cpBodySetAngularVelocity(body, cpBodyGetAngularVelocity(body) * exp(-8.0 * STEP_TIME));
    }

    for (int i = 0; i < self->grip_count; i++) {
        if (!self->grips[i].joint) continue;
        cpSpaceRemoveConstraint(stage->space, self->grips[i].joint);
        cpConstraintFree(self->grips[i].joint);
    }
    self->grip_count = input->pointer_count;
    for (int i = 0; i < self->grip_count; i++)
        self->grips[i] = next[i];
}
