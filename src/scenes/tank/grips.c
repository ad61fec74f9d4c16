// Grabbing, dunking and throwing: a joint from each pointer to the body that it came down on. One
// that came down on nothing stirs the water. A tap pokes.

#include "scenes/tank/tank.h"

#define REACH 0.45 // m: a finger need not be exact
#define POKE 9.0   // m/s that a poked point gains
#define NEAR 0.6   // m from a body or above the water, within which a tap is meant for it

#define TAP_WIDTH 1.6     // m
#define TAP_DENT 0.55     // m
#define PADDLE_WIDTH 1.9  // m
#define PADDLE_HUMP 0.55  // m of water that it holds up
#define PADDLE_DEPTH 1.5  // m down to which it has its whole effect, and throws spray
#define PADDLE_RATE 25.0  // 1/s at which it closes on the pointer, and so smooths out the frames
#define PADDLE_SPEED 14.0 // m/s at most

// The nearest body within reach of a point, and the point of it that a finger there would touch.
static cpBody *touch(stage *stage, cpVect at, double reach, cpVect *touched)
{
    // Queries see each body where the last step left it, and it may have been placed since.
    for (int i = 0; i < stage->actor_count; i++)
        cpSpaceReindexShapesForBody(stage->space, stage->actors[i].body);
    cpPointQueryInfo nearest;
    if (!cpSpacePointQueryNearest(stage->space, at, reach, TANK_MOVABLE, &nearest)) return NULL;
    *touched = nearest.distance > 0.0 ? nearest.point : at;
    return cpShapeGetBody(nearest.shape);
}

// How much a finger at this height moves the surface, 0 to 1. It need not quite touch.
static double grasp(double y)
{
    return y > 0.0 ? fmax(1.0 - y / NEAR, 0.0) : exp(fmin(y + PADDLE_DEPTH, 0.0) / 3.0);
}

static void tap_water(tank *self, cpVect at)
{
    double x = cpfclamp(at.x, -TANK_HALF_WIDTH, TANK_HALF_WIDTH);
    double force = grasp(fmin(at.y, 0.0));
    self->poked = at;
    lw_pool_poke(&self->pool, x, TAP_WIDTH, -TAP_DENT * force * tank_finger_share(self, x));
    tank_splash(self, x, 5.5 * force * force);
    for (int i = 0; i < 12; i++)
        tank_bubble(self, cpv(x, fmin(at.y, -0.7)), cpvmult(cpvforangle(i), 2.0), 1.0);
}

// The paddle takes a hump of water from where it was to where it is, so the waves follow from its
// path, and one that is held still makes none.
static void stir(tank *self, cpVect *paddle, cpVect pointer)
{
    cpVect from = *paddle;
    cpVect velocity = cpvclamp(cpvmult(cpvsub(pointer, from), PADDLE_RATE), PADDLE_SPEED);
    double speed = cpvlength(velocity);
    if (speed < 0.01 || self->splash == 0.0) return;
    cpVect to = *paddle = cpvadd(from, cpvmult(velocity, STEP_TIME));
    double hump = PADDLE_HUMP * tank_finger_share(self, to.x);
    lw_pool_poke(&self->pool, from.x, PADDLE_WIDTH, -hump * grasp(from.y));
    lw_pool_poke(&self->pool, to.x, PADDLE_WIDTH, hump * grasp(to.y));

    double depth = lw_pool_height(&self->pool, to.x) - to.y;
    if (depth > 0.2) tank_bubble(self, to, cpvmult(velocity, 0.4), 7.0 * speed * STEP_TIME);
    if (depth > -NEAR && depth < PADDLE_DEPTH + PADDLE_HUMP && speed > 1.0)
        tank_spray(self, to.x, cpv(0.6 * velocity.x, 1.5 + 0.4 * speed), 26.0 * speed * STEP_TIME);
}

void tank_poke(stage *stage, cpVect at)
{
    tank *self = stage->self;
    bool on_water = self->splash > 0.0 && at.y < lw_pool_height(&self->pool, at.x) + NEAR;
    cpBody *body = touch(stage, at, on_water ? NEAR : 1e3, &self->poked);
    if (!body) {
        if (on_water) tap_water(self, at);
        return;
    }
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
        cpVect at = cpBBClampVect(stage->bounds, held->at);
        int old = 0;
        while (old < self->grip_count && self->grips[old].pointer != held->id)
            old++;
        if (old < self->grip_count) {
            next[i] = self->grips[old];
            self->grips[old].joint = NULL;
        } else {
            cpVect down = cpvsub(held->at, held->moved);
            next[i] = (tank_grip){grab(stage, down), held->id, cpBBClampVect(stage->bounds, down)};
        }
        if (!next[i].joint) {
            stir(self, &next[i].paddle, at);
            continue;
        }
        cpPivotJointSetAnchorA(next[i].joint, at);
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
