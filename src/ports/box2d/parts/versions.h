// All that differs between Box2D 3.1, in C or C++, and Box2D 2.4, in C++.
#ifndef LEE_B2_VERSIONS_H
#define LEE_B2_VERSIONS_H

#include "../../plain/parts/body.h"

#include <box2d/box2d.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    bool dynamic, awake;
    bool held; // it touches something, or has a joint
    lw_vec centre;
    b2Vec2 own_centre, velocity;
    b2Vec2 gravity; // the world's
    float gravity_scale;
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

#ifdef B2_BODY_H
typedef b2Body *lee_b2_body;
typedef b2World *lee_b2_world;
#define LEE_B2_SAME(a, b) ((a) == (b))
#else
typedef b2BodyId lee_b2_body;
typedef b2WorldId lee_b2_world;
#define LEE_B2_SAME(a, b) B2_ID_EQUALS(a, b)
#endif

// Hands `found` each body in the layers, once for each of its solid shapes.
typedef struct {
    void (*found)(lee_b2_body body, void *data);
    void *data;
    uint64_t layers;
} lee_b2_search;

#ifdef B2_BODY_H // Box2D 2.4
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
            body->GetWorld()->GetGravity(),
            body->GetGravityScale(),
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

static inline void lee_b2_set_gravity_scale(lee_b2_body body, float scale)
{
    body->SetGravityScale(scale);
}

// Gives the solid shapes one density, so that the centre of mass is their centroid.
static inline void lee_b2_weigh(lee_b2_body body, float density)
{
    bool changed = false;
    for (b2Fixture *fixture = body->GetFixtureList(); fixture; fixture = fixture->GetNext()) {
        float wanted = fixture->IsSensor() ? 0 : density;
        changed = changed || fixture->GetDensity() != wanted;
        fixture->SetDensity(wanted);
    }
    if (changed) body->ResetMassData();
}

class lee_b2_reporter : public b2QueryCallback
{
    const lee_b2_search *search;

  public:
    explicit lee_b2_reporter(const lee_b2_search *wanted) : search(wanted)
    {
    }

    bool ReportFixture(b2Fixture *fixture) override
    {
        if (!fixture->IsSensor() && (fixture->GetFilterData().categoryBits & search->layers))
            search->found(fixture->GetBody(), search->data);
        return true;
    }
};

static inline void lee_b2_search_in(lee_b2_world world, b2AABB box, lee_b2_search *search)
{
    lee_b2_reporter reporter(search);
    world->QueryAABB(&reporter, box);
}
#elif !defined(B2_DEFAULT_CATEGORY_BITS)
#error "Leeway needs Box2D 2.4, or 3.1 or later"
#else // Box2D 3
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
                          gravity,
                          b2Body_GetGravityScale(body),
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
    b2ShapeId ids[LEE_MAX_CORNERS + 1]; // with one more than fits an outline, that says so
    int count = b2Body_GetShapes(body, ids, LEE_MAX_CORNERS + 1);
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
}

static inline void lee_b2_set_gravity_scale(lee_b2_body body, float scale)
{
    b2Body_SetGravityScale(body, scale);
}

static inline void lee_b2_weigh(lee_b2_body body, float density)
{
    b2ShapeId ids[LEE_MAX_CORNERS];
    int count = b2Body_GetShapes(body, ids, LEE_MAX_CORNERS);
    for (int i = 0; i < count; i++) {
        float wanted = b2Shape_IsSensor(ids[i]) ? 0 : density;
        if (b2Shape_GetDensity(ids[i]) != wanted) b2Shape_SetDensity(ids[i], wanted, true);
    }
}

static inline bool lee_b2_report(b2ShapeId shape, void *context)
{
    lee_b2_search *search = (lee_b2_search *)context;
    if (!b2Shape_IsSensor(shape)) search->found(b2Shape_GetBody(shape), search->data);
    return true;
}

static inline void lee_b2_search_in(lee_b2_world world, b2AABB box, lee_b2_search *search)
{
    b2QueryFilter filter = {UINT64_MAX, search->layers};
    b2World_OverlapAABB(world, box, filter, lee_b2_report, search);
}
#endif

#endif
