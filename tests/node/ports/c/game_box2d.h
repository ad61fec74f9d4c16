// game.c's world in Box2D: as C in version 3, and as C++ in version 2.4.

static lee_b2_world world;
static lee_b2_body bodies[8];
static lee_b2_water water;
static bool has_water;

static b2Vec2 b2_of(lee_vector v)
{
    b2Vec2 made = {(float)v.x, (float)v.y};
    return made;
}

// Where the body's origin is when its box's centre is here.
static b2Vec2 origin_for(int i, lee_vector at, double angle)
{
    lee_vector arm = things[i].origin;
    return b2_of(lee_xy(at.x - arm.x * cos(angle) + arm.y * sin(angle),
                        at.y - arm.x * sin(angle) - arm.y * cos(angle)));
}

// clang-format off
#ifdef B2_BODY_H
#define STEP_WORLD(dt) world->Step(dt, 8, 3)
enum { SUB_STEPS = 1 };
static void make_world(double gravity) { world = new b2World(b2Vec2(0, gravity)); }
static void free_world(void) { delete world; }
static void place(int i, lee_vector at, double angle) { bodies[i]->SetTransform(origin_for(i, at, angle), angle); }
static void kick(int i, lee_vector by) { bodies[i]->ApplyLinearImpulseToCenter(bodies[i]->GetMass() * b2_of(by), true); }
static void scale_gravity(int i, double scale) { bodies[i]->SetGravityScale(scale); }
static void destroy(int i) { world->DestroyBody(bodies[i]); }
// clang-format on

static void reshape(int i)
{
    if (bodies[i]->GetFixtureList()) bodies[i]->DestroyFixture(bodies[i]->GetFixtureList());
    b2PolygonShape box;
    box.SetAsBox(things[i].width / 2, things[i].height / 2, b2_of(things[i].origin), 0);
    b2FixtureDef def;
    def.shape = &box;
    def.density = things[i].density;
    def.filter.categoryBits = (uint16)things[i].layer;
    bodies[i]->CreateFixture(&def);
}

static void make_body(int i, lee_vector at, double angle, lee_vector velocity, double spin)
{
    b2BodyDef def;
    def.type = b2_dynamicBody;
    bodies[i] = world->CreateBody(&def);
    place(i, at, angle);
    reshape(i);
    bodies[i]->SetLinearVelocity(b2_of(velocity));
    bodies[i]->SetAngularVelocity(spin);
}
#else
// clang-format off
#define STEP_WORLD(dt) b2World_Step(world, dt, SUB_STEPS)
enum { SUB_STEPS = 4 };
static void free_world(void) { b2DestroyWorld(world); }
static void place(int i, lee_vector at, double angle) { b2Body_SetTransform(bodies[i], origin_for(i, at, angle), (b2Rot){cos(angle), sin(angle)}); }
static void kick(int i, lee_vector by) { b2Body_ApplyLinearImpulseToCenter(bodies[i], b2MulSV(b2Body_GetMassData(bodies[i]).mass, b2_of(by)), true); }
static void scale_gravity(int i, double scale) { b2Body_SetGravityScale(bodies[i], scale); }
static void destroy(int i) { b2DestroyBody(bodies[i]); }
// clang-format on

static void make_world(double gravity)
{
    b2WorldDef def = b2DefaultWorldDef();
    def.gravity.y = gravity;
    world = b2CreateWorld(&def);
}

static void reshape(int i)
{
    b2ShapeId old;
    if (b2Body_GetShapes(bodies[i], &old, 1)) b2DestroyShape(old, true);
    b2Polygon box = b2MakeOffsetBox(things[i].width / 2, things[i].height / 2,
                                    b2_of(things[i].origin), b2Rot_identity);
    b2ShapeDef def = b2DefaultShapeDef();
    def.density = things[i].density;
    def.filter.categoryBits = (uint64_t)things[i].layer;
    b2CreatePolygonShape(bodies[i], &def, &box);
}

static void make_body(int i, lee_vector at, double angle, lee_vector velocity, double spin)
{
    b2BodyDef def = b2DefaultBodyDef();
    def.type = b2_dynamicBody;
    bodies[i] = b2CreateBody(world, &def);
    place(i, at, angle);
    reshape(i);
    b2Body_SetLinearVelocity(bodies[i], b2_of(velocity));
    b2Body_SetAngularVelocity(bodies[i], spin);
}
#endif

// texts.h gives each pond's text this function.
typedef void keel_call(int i, double dt);
#define KEEL(name)                                                                                 \
    static void name(int i, double dt)                                                             \
    {                                                                                              \
        thing *it = &things[i];                                                                    \
        const char *error =                                                                        \
            keel_step(bodies[i], it->width, b2_of(it->current), it->throttle, it->helm * UP, dt);  \
        if (error) LEE_WARN(error);                                                                \
    }

static int index_of(lee_b2_body body)
{
    int i = 0;
    while (things[i].gone || !LEE_B2_SAME(bodies[i], body))
        i++;
    return i;
}

static lee_floater *floater_of(lee_b2_body body, void *data)
{
    thing *it = (thing *)data + index_of(body);
    return it->has_floater ? &it->floater : NULL;
}

static void on_splash(lee_b2_body body, const lw_core_splash *splash, void *data)
{
    (void)data;
    if (splash->entered) printf("splash %d\n", index_of(body));
}

static void add_water(lee_pool pool, lee_floater guest)
{
    water = lee_b2_water_of(pool, guest);
    water.layers = 1;
    water.floater_of = floater_of;
    water.on_splash = on_splash;
    water.data = things;
    has_water = true;
}

static void end_world(void)
{
    lee_b2_water_free(&water);
    has_water = false;
    free_world();
}

static double length_of(int i)
{
    return lee_b2_length(bodies[i]);
}

static lee_body pose_of(int i)
{
    lee_b2_state now = lee_b2_read(bodies[i]);
    lee_body pose = {now.centre, now.angle, {0, 0, 0}, false};
    return pose;
}

static void reset(int i)
{
    if (things[i].has_boat) lee_b2_boat_reset(&things[i].boat, bodies[i]);
    if (things[i].has_floater) lee_b2_floater_reset(&things[i].floater, bodies[i]);
}

static void step_world(double dt)
{
    for (int i = 0; i < thing_count; i++)
        if (things[i].has_boat && !things[i].gone) lee_b2_boat_step(&things[i].boat, bodies[i], dt);
    if (has_water) lee_b2_water_step(&water, world, dt, SUB_STEPS);
    STEP_WORLD(dt);
}
