// A stand-in for the little of Box2D 3.1 that the texts use, where the real one is not installed.
// It has one body and no contacts, and moves it in sub-steps. Waking a body that is awake does not
// restart its timer, as in Box2D 3.

#pragma once
#include <math.h>
#include <stdbool.h>

// clang-format off
typedef struct { float x, y; } b2Vec2;
typedef struct { float c, s; } b2Rot;
typedef struct { int index1; } b2WorldId;
typedef struct { int index1; } b2BodyId;
typedef struct { int index1; } b2ShapeId;
typedef enum { b2_staticBody, b2_kinematicBody, b2_dynamicBody } b2BodyType;
typedef enum { b2_circleShape, b2_capsuleShape, b2_segmentShape, b2_polygonShape } b2ShapeType;
typedef struct { float mass; b2Vec2 center; float rotationalInertia; } b2MassData;
typedef struct { b2Vec2 center; float radius; } b2Circle;
typedef struct { b2Vec2 center1, center2; float radius; } b2Capsule;
typedef struct { b2Vec2 vertices[8]; float radius; int count; } b2Polygon;
typedef struct { b2Vec2 gravity; } b2WorldDef;
typedef struct { b2BodyType type; b2Vec2 position; b2Rot rotation; bool fixedRotation; } b2BodyDef;
typedef struct { b2ShapeId shapeIdA, shapeIdB; } b2ContactData;
typedef struct { float density; bool isSensor; } b2ShapeDef;
typedef struct { b2ShapeType type; bool sensor; b2Circle circle; b2Capsule capsule; b2Polygon polygon; } b2Held;

#define B2_IS_NULL(id) ((id).index1 == 0)
#define b2Rot_identity ((b2Rot){1, 0})
static b2Vec2 b2Gravity;
static struct b2Only {
    b2BodyDef def; // its position is that of the centre of mass
    b2MassData mass;
    b2Vec2 velocity, force;
    float spin, threshold, still;
    bool awake;
    b2Held shapes[2];
    int count;
} b2;

#define B2_GET(type, name, value) static inline type b2Body_##name(b2BodyId id) { (void)id; return value; }
#define B2_SET(name, type, field) static inline void b2Body_##name(b2BodyId id, type to) { (void)id; b2.field = to; }
#define B2_SHAPE(type, name, field) static inline type b2Shape_##name(b2ShapeId id) { return b2.shapes[id.index1].field; }
#define B2_PUSH(name, type, effect) static inline void b2Body_##name(b2BodyId id, type by, bool wake) { (void)id; b2.awake |= wake; if (b2.awake) effect; }
B2_GET(b2Rot, GetRotation, b2.def.rotation)
B2_GET(b2MassData, GetMassData, b2.mass)
B2_GET(b2WorldId, GetWorld, (b2WorldId){1})
B2_GET(b2BodyType, GetType, b2.def.type)
B2_GET(bool, IsEnabled, true)
B2_GET(bool, IsAwake, b2.awake)
B2_GET(int, GetJointCount, 0)
B2_GET(b2Vec2, GetLinearVelocity, b2.velocity)
B2_GET(float, GetAngularVelocity, b2.spin)
B2_GET(float, GetGravityScale, 1)
B2_GET(float, GetSleepThreshold, b2.threshold)
B2_GET(int, GetShapeCount, b2.count)
B2_SET(SetAwake, bool, awake)
B2_SET(SetSleepThreshold, float, threshold)
B2_SET(SetLinearVelocity, b2Vec2, velocity)
B2_SET(SetAngularVelocity, float, spin)
B2_SHAPE(bool, IsSensor, sensor)
B2_SHAPE(b2ShapeType, GetType, type)
B2_SHAPE(b2Circle, GetCircle, circle)
B2_SHAPE(b2Capsule, GetCapsule, capsule)
B2_SHAPE(b2Polygon, GetPolygon, polygon)
static inline b2Vec2 b2MulSV(float s, b2Vec2 v) { return (b2Vec2){s * v.x, s * v.y}; }
static inline b2Vec2 b2MulAdd(b2Vec2 a, float s, b2Vec2 b) { return (b2Vec2){a.x + s * b.x, a.y + s * b.y}; }
static inline b2Vec2 b2RotateVector(b2Rot q, b2Vec2 v) { return (b2Vec2){q.c * v.x - q.s * v.y, q.s * v.x + q.c * v.y}; }
B2_GET(b2Vec2, GetPosition, b2MulAdd(b2.def.position, -1, b2RotateVector(b2.def.rotation, b2.mass.center)))
static inline int b2Body_GetContactData(b2BodyId id, b2ContactData *into, int room) { (void)id, (void)into, (void)room; return 0; }
B2_PUSH(ApplyLinearImpulseToCenter, b2Vec2, b2.velocity = b2MulAdd(b2.velocity, 1 / b2.mass.mass, by))
B2_PUSH(ApplyAngularImpulse, float, b2.spin += b2.def.fixedRotation ? 0 : by / b2.mass.rotationalInertia)
B2_PUSH(ApplyForceToCenter, b2Vec2, b2.force = b2MulAdd(b2.force, 1, by))

static inline b2WorldDef b2DefaultWorldDef(void) { return (b2WorldDef){{0, -10}}; }
static inline b2BodyDef b2DefaultBodyDef(void) { return (b2BodyDef){.rotation = {1, 0}}; }
static inline b2ShapeDef b2DefaultShapeDef(void) { return (b2ShapeDef){.density = 1}; }
static inline b2WorldId b2CreateWorld(const b2WorldDef *def) { b2Gravity = def->gravity; return (b2WorldId){1}; }
static inline b2Vec2 b2World_GetGravity(b2WorldId id) { (void)id; return b2Gravity; }
static inline float b2World_GetMaximumLinearSpeed(b2WorldId id) { (void)id; return 400; }
static inline void b2DestroyBody(b2BodyId id) { (void)id; }
// clang-format on

static inline b2BodyId b2CreateBody(b2WorldId world, const b2BodyDef *def)
{
    b2 = (struct b2Only){.def = *def, .threshold = 0.05f, .awake = true};
    return (b2BodyId){world.index1};
}

static inline int b2Body_GetShapes(b2BodyId id, b2ShapeId *shapes, int capacity)
{
    (void)id;
    for (int i = 0; i < capacity; i++)
        shapes[i].index1 = i;
    return capacity;
}

static inline b2Polygon b2MakeOffsetBox(float x, float y, b2Vec2 at, b2Rot upright)
{
    (void)upright;
    return (b2Polygon){
        {{at.x - x, at.y - y}, {at.x + x, at.y - y}, {at.x + x, at.y + y}, {at.x - x, at.y + y}},
        0,
        4};
}

// Every shape weighs as the box between these two corners.
static inline void b2Hold(b2BodyId id, const b2ShapeDef *def, b2Held shape, b2Vec2 low, b2Vec2 high)
{
    (void)id;
    shape.sensor = def->isSensor;
    b2.shapes[b2.count++] = shape;
    if (def->density == 0 || b2.def.type != b2_dynamicBody) return;
    b2Vec2 size = b2MulAdd(high, -1, low), at = b2MulAdd(low, 0.5f, size);
    float mass = def->density * size.x * size.y, c = b2.def.rotation.c, s = b2.def.rotation.s;
    float moment = b2.def.fixedRotation ? 0 : mass * (size.x * size.x + size.y * size.y) / 12;
    b2.mass = (b2MassData){mass, at, moment};
    b2.def.position =
        b2MulAdd(b2.def.position, 1, (b2Vec2){at.x * c - at.y * s, at.x * s + at.y * c});
}

static inline void b2CreatePolygonShape(b2BodyId id, const b2ShapeDef *def, const b2Polygon *it)
{
    b2Hold(id, def, (b2Held){.type = b2_polygonShape, .polygon = *it}, it->vertices[0],
           it->vertices[2]);
}

static inline void b2CreateCircleShape(b2BodyId id, const b2ShapeDef *def, const b2Circle *it)
{
    b2Vec2 reach = {it->radius, it->radius};
    b2Hold(id, def, (b2Held){.type = b2_circleShape, .circle = *it},
           b2MulAdd(it->center, -1, reach), b2MulAdd(it->center, 1, reach));
}

static inline void b2CreateCapsuleShape(b2BodyId id, const b2ShapeDef *def, const b2Capsule *it)
{
    b2Vec2 reach = {it->radius, it->radius};
    b2Hold(id, def, (b2Held){.type = b2_capsuleShape, .capsule = *it},
           b2MulAdd(it->center1, -1, reach), b2MulAdd(it->center2, 1, reach));
}

static inline void b2World_Step(b2WorldId id, float dt, int parts)
{
    (void)id;
    if (!b2.awake) return;
    for (int i = 0; i < parts; i++) {
        if (b2.mass.mass > 0)
            b2.velocity =
                b2MulAdd(b2.velocity, dt / parts, b2MulAdd(b2Gravity, 1 / b2.mass.mass, b2.force));
        b2.def.position = b2MulAdd(b2.def.position, dt / parts, b2.velocity);
    }
    double angle = atan2(b2.def.rotation.s, b2.def.rotation.c) + b2.spin * dt;
    b2.def.rotation = (b2Rot){cos(angle), sin(angle)};
    b2.force = (b2Vec2){0, 0};
    b2.still =
        hypot(b2.velocity.x, b2.velocity.y) + fabs(b2.spin) > b2.threshold ? 0 : b2.still + dt;
    if (b2.still < 0.5f) return;
    b2.awake = false;
    b2.velocity = b2.force;
    b2.spin = b2.still = 0;
}
