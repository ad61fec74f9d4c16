// Grabbing, dunking and throwing: a joint from each pointer to the body that it came down on. A tap
// pokes.

#include "scenes/tank/tank.h"

#define REACH 0.45 // m: a finger need not be exact
#define POKE 8.0   // m/s that a poked point gains

// The nearest body within reach of a point, and the point of it that a finger there would touch.
static cpBody *touch(stage *stage, cpVect at, double reach, cpVect *touched)
{
    // Queries see each body where the last step left it, and it may have been placed since.
    for (int i = 0; i < stage->actor_count; i++)
        cpSpaceReindexShapesForBody(stage->space, stage->actors[i].body);
    cpPointQueryInfo nearest;
    cpShapeFilter movable = {CP_NO_GROUP, CP_ALL_CATEGORIES, ~SCENERY};
    if (!cpSpacePointQueryNearest(stage->space, at, reach, movable, &nearest)) return NULL;
    *touched = nearest.distance > 0.0 ? nearest.point : at;
    return cpShapeGetBody(nearest.shape);
}

void tank_poke(stage *stage, cpVect at)
{
    tank *self = stage->self;
    cpBody *body = touch(stage, at, 1e3, &self->poked);
    if (!body) return;
    // Down, unless it has sunk and can go no lower.
    double arm = self->poked.x - pose_of(body).at.x;
    double mass = 1.0 / (1.0 / cpBodyGetMass(body) + arm * arm / cpBodyGetMoment(body));
    bool sunk = pose_of(body).at.y < stage->bounds.b + 1.5;
    cpBodyApplyImpulseAtWorldPoint(body, cpv(0.0, (sunk ? POKE : -POKE) * mass), self->poked);
}

static cpConstraint *grab(stage *stage, cpVect at)
{
    const tank *self = stage->self;
    cpVect touched;
    cpBody *body = touch(stage, at, REACH, &touched);
    if (!body) return NULL;

    cpVect local_point = cpBodyWorldToLocal(body, touched);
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
