// Makes the runs of suite.mjs in Box2D: as C in version 3, and as C++ in version 2.4.
// Gravity is on, but for the pond. Each hull lies away from its body's origin, under a large
// sensor.

#include "text.h"

#include "leeway_box2d.h" // to read a body, which the keel has no call for

#include "run.h"

#ifdef __cplusplus
extern "C"
#endif
    size_t
    __sanitizer_get_current_allocated_bytes(void);

static const b2Vec2 AWAY = {0.5f, -0.25f};

#if POND
#define GRAVITY 0.0f

static const char *half_step(lee_b2_body body, int step)
{
    b2Vec2 current = {(float)(run.flow + run.shear * lee_b2_read(body).centre.y), 0};
    return keel_step(body, run.length, current, throttle_at(step), run.helm, run.dt / 2);
}
#else
#define GRAVITY -9.81f
#endif

static void place(b2BodyDef *def)
{
    def->type = run.kinematic ? b2_kinematicBody : b2_dynamicBody;
    double away = !run.kinematic, c = away * cos(run.angle), s = away * sin(run.angle);
    def->position.x = run.x - (AWAY.x * c - AWAY.y * s);
    def->position.y = run.y - (AWAY.x * s + AWAY.y * c);
    def->fixedRotation = run.fixed != 0;
}

#ifdef B2_BODY_H
enum { SUB_STEPS = 1 };
static b2World world({0, GRAVITY});

static lee_b2_body make_body(void)
{
    b2BodyDef def;
    place(&def);
    def.angle = run.angle;
    b2Body *body = world.CreateBody(&def);
    b2PolygonShape box;
    box.SetAsBox(run.length / 2, run.height / 2, AWAY, 0);
    b2CircleShape circle;
    circle.m_p = AWAY;
    circle.m_radius = run.height / 2;
    if (run.shape == BOX) body->CreateFixture(&box, run.mass / (run.length * run.height));
    if (run.shape == CIRCLE) body->CreateFixture(&circle, run.mass);
    circle.m_radius = 50;
    body->CreateFixture(&circle, 0)->SetSensor(true);
    body->SetLinearVelocity(b2Vec2(run.vx, run.vy));
    body->SetAngularVelocity(run.spin);
    return body;
}

#define STEP_WORLD() world.Step(run.dt, 8, 3)
#define DESTROY(body) world.DestroyBody(body)
#else
enum { SUB_STEPS = 4 };
static b2WorldId world;

static lee_b2_body make_body(void)
{
    b2WorldDef usual = b2DefaultWorldDef();
    usual.gravity.y = GRAVITY;
    if (B2_IS_NULL(world)) world = b2CreateWorld(&usual);
    b2BodyDef def = b2DefaultBodyDef();
    place(&def);
    def.rotation = (b2Rot){cos(run.angle), sin(run.angle)};
    b2BodyId body = b2CreateBody(world, &def);
    b2ShapeDef solid = b2DefaultShapeDef(), sensor = solid;
    solid.density = run.mass / (run.length * run.height);
    float radius = run.height / 2, reach = run.length / 2 - radius;
    b2Polygon box = b2MakeOffsetBox(run.length / 2, radius, AWAY, b2Rot_identity);
    b2Capsule capsule = {{AWAY.x - reach, AWAY.y}, {AWAY.x + reach, AWAY.y}, radius};
    if (run.shape == BOX) b2CreatePolygonShape(body, &solid, &box);
    if (run.shape == CIRCLE) b2CreateCircleShape(body, &solid, &(b2Circle){AWAY, radius});
    if (run.shape == CAPSULE) b2CreateCapsuleShape(body, &solid, &capsule);
    sensor.isSensor = true;
    sensor.density = 0;
    b2CreateCircleShape(body, &sensor, &(b2Circle){AWAY, 50});
    b2Body_SetLinearVelocity(body, (b2Vec2){run.vx, run.vy});
    b2Body_SetAngularVelocity(body, run.spin);
    return body;
}

#define STEP_WORLD() b2World_Step(world, run.dt, SUB_STEPS)
#define DESTROY(body) b2DestroyBody(body)
#endif

static const char *sail(int steps, bool print)
{
    lee_b2_body body = make_body();
    const char *error = NULL;
    double angle = run.angle;
#if TANK
    lee_floater floater = lee_make_floater();
#elif !POND
    lee_boat boat = lee_make_boat(lee_b2_length(body), run.size);
#endif
    for (int i = 0; i < steps && !error; i++) {
#if TANK
        lee_pool pool = pool_at(i);
        error = lee_b2_floater_step(&floater, body, &pool, run.dt, SUB_STEPS);
#elif POND
        error = half_step(body, i);
#else
        steer(&boat, i, lee_b2_read(body).centre.y, angle);
        error = lee_b2_boat_step(&boat, body, run.dt);
#endif
        STEP_WORLD();
#if POND
        half_step(body, i);
#endif
        lee_b2_state now = lee_b2_read(body);
        angle += remainder(now.angle - angle, 4 * acos(0));
        if (print) printf("%.9g %.9g %.9g %d ", now.centre.x, now.centre.y, angle, now.awake);
    }
    DESTROY(body);
    return error;
}

int main(void)
{
    while (read_run()) {
        for (int i = 0; i < 20 && run.spawns; i++)
            sail(1, false); // Box2D's own pools grow
        size_t before = __sanitizer_get_current_allocated_bytes();
        for (int i = 0; i < run.spawns; i++)
            sail(1, false);
        size_t left = __sanitizer_get_current_allocated_bytes() - before;
        const char *error = left ? "leeway: memory is left behind" : sail(run.steps, true);
        puts(error ? error : "");
    }
}
