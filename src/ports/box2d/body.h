// All that differs between Box2D 3.1, in C or C++, and Box2D 2.4, in C++.
#ifndef LEE_B2_BODY_H
#define LEE_B2_BODY_H

#include "../plain/leeway_plain.h"

#include <box2d/box2d.h>
#include <math.h>
#include <stddef.h>
#include <stdio.h>

typedef struct {
    bool dynamic, awake;
    bool held; // it touches something, or has a joint
    lw_vec centre;
    b2Vec2 own_centre, velocity, gravity;
    double angle, spin, mass;
    double moment; // 0 if its rotation is fixed
} lee_b2_state;

// A circle, a capsule or a polygon, in the body's own axes.
typedef struct {
    const b2Vec2 *points;
    int count;
    float radius;
} lee_b2_shape;

typedef void lee_b2_visitor(lee_b2_shape shape, void *data);

#ifdef B2_BODY_H // Box2D 2.4
typedef b2Body *lee_b2_body;

static inline lee_b2_state lee_b2_read(lee_b2_body body)
{
    b2Vec2 own = body->GetLocalCenter();
    double mass = body->GetMass(), moment = body->GetInertia() - mass * b2Dot(own, own);
    bool held = body->GetJointList();
    for (b2ContactEdge *edge = body->GetContactList(); edge && !held; edge = edge->next)
        held = edge->contact->IsTouching() && !edge->contact->GetFixtureA()->IsSensor() &&
               !edge->contact->GetFixtureB()->IsSensor();
    return {body->GetType() == b2_dynamicBody && body->IsEnabled(),
            body->IsAwake(),
            held,
            {body->GetWorldCenter().x, body->GetWorldCenter().y},
            own,
            body->GetLinearVelocity(),
            body->GetGravityScale() * body->GetWorld()->GetGravity(),
            body->GetAngle(),
            body->GetAngularVelocity(),
            mass,
            body->IsFixedRotation() ? 0 : moment};
}

static inline double lee_b2_top_speed(lee_b2_body, double dt)
{
    return b2_maxTranslation / dt;
}

static inline void lee_b2_push(lee_b2_body body, b2Vec2 impulse, float angular, b2Vec2 force,
                               bool wake)
{
    if (wake) body->SetAwake(true);
    body->ApplyLinearImpulseToCenter(impulse, false);
    body->ApplyAngularImpulse(angular, false);
    body->ApplyForceToCenter(force, false);
}

static inline void lee_b2_each_shape(lee_b2_body body, lee_b2_visitor *visit, void *data)
{
    for (b2Fixture *fixture = body->GetFixtureList(); fixture; fixture = fixture->GetNext()) {
        if (fixture->IsSensor()) continue;
        if (fixture->GetType() == b2Shape::e_circle) {
            auto *circle = static_cast<b2CircleShape *>(fixture->GetShape());
            visit({&circle->m_p, 1, circle->m_radius}, data);
        } else if (fixture->GetType() == b2Shape::e_polygon) {
            auto *polygon = static_cast<b2PolygonShape *>(fixture->GetShape());
            visit({polygon->m_vertices, polygon->m_count, 0}, data);
        }
    }
}
#else // Box2D 3
#include <stdlib.h>

typedef b2BodyId lee_b2_body;

static inline lee_b2_state lee_b2_read(lee_b2_body body)
{
    b2Rot facing = b2Body_GetRotation(body);
    b2MassData mass = b2Body_GetMassData(body);
    b2Vec2 gravity = b2World_GetGravity(b2Body_GetWorld(body));
    b2ContactData contact;
    // The call that gives the centre of mass has another name after 3.1, so that is worked out.
    b2Vec2 arm = b2RotateVector(facing, mass.center);
    lee_b2_state state = {b2Body_GetType(body) == b2_dynamicBody && b2Body_IsEnabled(body),
                          b2Body_IsAwake(body),
                          b2Body_GetJointCount(body) + b2Body_GetContactData(body, &contact, 1) > 0,
                          {b2Body_GetPosition(body).x + arm.x, b2Body_GetPosition(body).y + arm.y},
                          mass.center,
                          b2Body_GetLinearVelocity(body),
                          b2MulSV(b2Body_GetGravityScale(body), gravity),
                          atan2f(facing.s, facing.c),
                          b2Body_GetAngularVelocity(body),
                          mass.mass,
                          mass.rotationalInertia};
    return state;
}

static inline double lee_b2_top_speed(lee_b2_body body, double dt)
{
    (void)dt;
    return b2World_GetMaximumLinearSpeed(b2Body_GetWorld(body));
}

static inline void lee_b2_push(lee_b2_body body, b2Vec2 impulse, float angular, b2Vec2 force,
                               bool wake)
{
    // Waking does not restart the timer, so a body that is driven has its threshold negated.
    b2Body_SetSleepThreshold(body, copysignf(b2Body_GetSleepThreshold(body), wake ? -1.0f : 1.0f));
    if (wake) b2Body_SetAwake(body, true);
    b2Body_ApplyLinearImpulseToCenter(body, impulse, false);
    b2Body_ApplyAngularImpulse(body, angular, false);
    b2Body_ApplyForceToCenter(body, force, false);
}

static inline void lee_b2_each_shape(lee_b2_body body, lee_b2_visitor *visit, void *data)
{
    int count = b2Body_GetShapeCount(body);
    b2ShapeId *ids = (b2ShapeId *)calloc((size_t)count, sizeof *ids);
    count = ids ? b2Body_GetShapes(body, ids, count) : 0;
    for (int i = 0; i < count; i++) {
        if (b2Shape_IsSensor(ids[i])) continue;
        if (b2Shape_GetType(ids[i]) == b2_circleShape) {
            b2Circle circle = b2Shape_GetCircle(ids[i]);
            lee_b2_shape shape = {&circle.center, 1, circle.radius};
            visit(shape, data);
        } else if (b2Shape_GetType(ids[i]) == b2_capsuleShape) {
            b2Capsule capsule = b2Shape_GetCapsule(ids[i]);
            b2Vec2 ends[2] = {capsule.center1, capsule.center2};
            lee_b2_shape shape = {ends, 2, capsule.radius};
            visit(shape, data);
        } else if (b2Shape_GetType(ids[i]) == b2_polygonShape) {
            b2Polygon polygon = b2Shape_GetPolygon(ids[i]);
            lee_b2_shape shape = {polygon.vertices, polygon.count, polygon.radius};
            visit(shape, data);
        }
    }
    free(ids);
}
#endif

// Gives the body a velocity. If `weightless`, a force cancels its gravity for this step alone.
static inline void lee_b2_give(lee_b2_body body, lee_b2_state was, double x, double y, double spin,
                               bool weightless, bool wake)
{
    float lift = weightless ? (float)-was.mass : 0;
    b2Vec2 impulse = {(float)(was.mass * (x - was.velocity.x)),
                      (float)(was.mass * (y - was.velocity.y))};
    b2Vec2 force = {lift * was.gravity.x, lift * was.gravity.y};
    lee_b2_push(body, impulse, (float)(was.moment * (spin - was.spin)), force, wake);
}

// Says once, on stderr, if Box2D is about to cut this velocity.
static inline void lee_b2_warn_of_cap(lee_b2_body body, double x, double y, double dt)
{
    static bool warned;
    if (warned || !(dt > 0 && hypot(x, y) > lee_b2_top_speed(body, dt))) return;
    warned = true;
    fprintf(stderr,
            "leeway: Box2D caps a body's speed at %g units a second, and is holding this one back. "
            "If your world is in pixels, give Box2D metres.\n",
            lee_b2_top_speed(body, dt));
}

static inline void lee_b2_widen(lee_b2_shape shape, void *data)
{
    double *ends = (double *)data;
    for (int i = 0; i < shape.count; i++) {
        ends[0] = fmin(ends[0], shape.points[i].x - shape.radius);
        ends[1] = fmax(ends[1], shape.points[i].x + shape.radius);
    }
}

// The length of its shapes along its +x, without sensors; or 0 if it has none.
static inline double lee_b2_length(lee_b2_body body)
{
    double ends[2] = {HUGE_VAL, -HUGE_VAL};
    lee_b2_each_shape(body, lee_b2_widen, ends);
    return fmax(ends[1] - ends[0], 0);
}

#endif
