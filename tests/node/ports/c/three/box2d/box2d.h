// A stand-in for the little of Box2D 3.1 that the texts use, where the real one is not installed.
// It has one world and no contacts, and moves bodies in sub-steps. Waking a body that is awake does
// not restart its timer, as in Box2D 3.

#pragma once
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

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
typedef struct { b2Vec2 lowerBound, upperBound; } b2AABB;
typedef struct { uint64_t categoryBits, maskBits; } b2QueryFilter;
typedef struct { float density; bool isSensor; b2QueryFilter filter; } b2ShapeDef;
typedef struct { b2ShapeType type; b2ShapeDef def; b2Vec2 low, high; float area; b2Circle circle; b2Capsule capsule; b2Polygon polygon; } b2Held;

#define B2_IS_NULL(id) ((id).index1 == 0)
#define B2_ID_EQUALS(a, b) ((a).index1 == (b).index1)
#define B2_DEFAULT_CATEGORY_BITS 1
#define b2Rot_identity ((b2Rot){1, 0})
static b2Vec2 b2Gravity;
static struct b2Slot {
    b2BodyDef def; // its position is that of the centre of mass
    b2MassData mass;
    b2Vec2 velocity, force;
    float spin, threshold, still, gravityScale;
    bool awake, used;
    b2Held shapes[2];
    int count;
} b2Slots[16];

// The body of the `id` that is in scope. A shape's id is twice its body's, plus its own place.
#define b2 b2Slots[id.index1]
#define B2_HELD b2Slots[id.index1 / 2].shapes[id.index1 % 2]

#define B2_GET(type, name, value) static inline type b2Body_##name(b2BodyId id) { (void)id; return value; }
#define B2_SET(name, type, field) static inline void b2Body_##name(b2BodyId id, type to) { (void)id; b2.field = to; }
#define B2_SHAPE(type, name, field) static inline type b2Shape_##name(b2ShapeId id) { return B2_HELD.field; }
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
B2_GET(float, GetGravityScale, b2.gravityScale)
B2_GET(float, GetSleepThreshold, b2.threshold)
B2_SET(SetGravityScale, float, gravityScale)
B2_SET(SetAwake, bool, awake)
B2_SET(SetSleepThreshold, float, threshold)
B2_SET(SetLinearVelocity, b2Vec2, velocity)
B2_SET(SetAngularVelocity, float, spin)
B2_SHAPE(bool, IsSensor, def.isSensor)
B2_SHAPE(float, GetDensity, def.density)
static inline b2BodyId b2Shape_GetBody(b2ShapeId id) { return (b2BodyId){id.index1 / 2}; }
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
static inline b2ShapeDef b2DefaultShapeDef(void) { return (b2ShapeDef){.density = 1, .filter = {1, UINT64_MAX}}; }
static inline b2WorldId b2CreateWorld(const b2WorldDef *def) { b2Gravity = def->gravity; return (b2WorldId){1}; }
static inline b2Vec2 b2World_GetGravity(b2WorldId id) { (void)id; return b2Gravity; }
static inline float b2World_GetMaximumLinearSpeed(b2WorldId id) { (void)id; return 400; }
static inline void b2DestroyBody(b2BodyId id) { b2.used = false; }
static inline void b2DestroyWorld(b2WorldId id) { (void)id; memset(b2Slots, 0, sizeof b2Slots); }
// clang-format on

static inline b2BodyId b2CreateBody(b2WorldId world, const b2BodyDef *def)
{
    b2BodyId id = {world.index1};
    while (b2.used)
        id.index1++;
    b2 = (struct b2Slot){
        .def = *def, .threshold = 0.05f, .gravityScale = 1, .awake = true, .used = true};
    return id;
}

static inline int b2Body_GetShapes(b2BodyId id, b2ShapeId *shapes, int capacity)
{
    int count = 0;
    for (; count < capacity && count < b2.count; count++)
        shapes[count].index1 = 2 * id.index1 + count;
    return count;
}

static inline b2Polygon b2MakeOffsetBox(float x, float y, b2Vec2 at, b2Rot upright)
{
    (void)upright;
    return (b2Polygon){
        {{at.x - x, at.y - y}, {at.x + x, at.y - y}, {at.x + x, at.y + y}, {at.x - x, at.y + y}},
        0,
        4};
}

static inline void b2Body_SetTransform(b2BodyId id, b2Vec2 origin, b2Rot rotation)
{
    b2.def.rotation = rotation;
    b2.def.position = b2MulAdd(origin, 1, b2RotateVector(rotation, b2.mass.center));
}

// One shape at most has a density. Its mass is spread as that of its box would be.
static inline void b2Body_ApplyMassFromShapes(b2BodyId id)
{
    b2Vec2 origin = b2Body_GetPosition(id);
    for (b2Held *it = b2.shapes; it < b2.shapes + b2.count; it++) {
        if (it->def.density == 0 || b2.def.type != b2_dynamicBody) continue;
        b2Vec2 size = b2MulAdd(it->high, -1, it->low);
        float mass = it->def.density * it->area;
        float moment = b2.def.fixedRotation ? 0 : mass * (size.x * size.x + size.y * size.y) / 12;
        b2.mass = (b2MassData){mass, b2MulAdd(it->low, 0.5f, size), moment};
    }
    b2Body_SetTransform(id, origin, b2.def.rotation);
}

static inline void b2Shape_SetDensity(b2ShapeId id, float density, bool updateBodyMass)
{
    B2_HELD.def.density = density;
    if (updateBodyMass) b2Body_ApplyMassFromShapes(b2Shape_GetBody(id));
}

// It must be the body's last shape.
static inline void b2DestroyShape(b2ShapeId id, bool updateBodyMass)
{
    b2Slots[id.index1 / 2].count--;
    if (updateBodyMass) b2Body_ApplyMassFromShapes(b2Shape_GetBody(id));
}

// `radius` is that of the corners of the shape's box.
static inline void b2Hold(b2BodyId id, const b2ShapeDef *def, b2Held shape, b2Vec2 low, b2Vec2 high,
                          float radius)
{
    shape.def = *def;
    shape.low = low;
    shape.high = high;
    shape.area = (high.x - low.x) * (high.y - low.y) - 0.8584073f * radius * radius;
    b2.shapes[b2.count++] = shape;
    b2Body_ApplyMassFromShapes(id);
}

static inline void b2CreatePolygonShape(b2BodyId id, const b2ShapeDef *def, const b2Polygon *it)
{
    b2Hold(id, def, (b2Held){.type = b2_polygonShape, .polygon = *it}, it->vertices[0],
           it->vertices[2], 0);
}

static inline void b2CreateCircleShape(b2BodyId id, const b2ShapeDef *def, const b2Circle *it)
{
    b2Vec2 reach = {it->radius, it->radius};
    b2Hold(id, def, (b2Held){.type = b2_circleShape, .circle = *it},
           b2MulAdd(it->center, -1, reach), b2MulAdd(it->center, 1, reach), it->radius);
}

static inline void b2CreateCapsuleShape(b2BodyId id, const b2ShapeDef *def, const b2Capsule *it)
{
    b2Vec2 reach = {it->radius, it->radius};
    b2Hold(id, def, (b2Held){.type = b2_capsuleShape, .capsule = *it},
           b2MulAdd(it->center1, -1, reach), b2MulAdd(it->center2, 1, reach), it->radius);
}

// It takes a body to be as far across as its shape is from corner to corner.
static inline void b2World_OverlapAABB(b2WorldId world, b2AABB box, b2QueryFilter filter,
                                       bool (*report)(b2ShapeId, void *), void *context)
{
    for (b2BodyId id = {world.index1}; id.index1 < 16; id.index1++)
        for (int i = 0; b2.used && i < b2.count; i++) {
            b2Held it = b2.shapes[i];
            b2Vec2 at = b2.def.position;
            float reach = hypotf(it.high.x - it.low.x, it.high.y - it.low.y) / 2;
            if ((it.def.filter.categoryBits & filter.maskBits) &&
                (it.def.filter.maskBits & filter.categoryBits) &&
                at.x + reach >= box.lowerBound.x && at.x - reach <= box.upperBound.x &&
                at.y + reach >= box.lowerBound.y && at.y - reach <= box.upperBound.y)
                report((b2ShapeId){2 * id.index1 + i}, context);
        }
}

static inline void b2Move(b2BodyId id, float dt, int parts)
{
    b2Vec2 gravity = b2MulSV(b2.gravityScale, b2Gravity);
    for (int i = 0; i < parts; i++) {
        if (b2.mass.mass > 0)
            b2.velocity =
                b2MulAdd(b2.velocity, dt / parts, b2MulAdd(gravity, 1 / b2.mass.mass, b2.force));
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

static inline void b2World_Step(b2WorldId world, float dt, int parts)
{
    for (b2BodyId id = {world.index1}; id.index1 < 16; id.index1++)
        if (b2.used && b2.awake) b2Move(id, dt, parts);
}
