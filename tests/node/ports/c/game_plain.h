// game.c's world with no engine.

static lee_body bodies[8];
static lee_pool pool;
static double world_gravity;

// Each pond's text has types of its own, so texts.h gives it this function.
typedef void keel_call(int i, double dt);
#define KEEL(name)                                                                                 \
    static void name(int i, double dt)                                                             \
    {                                                                                              \
        lee_motion *v = &bodies[i].velocity;                                                       \
        thing *it = &things[i];                                                                    \
        boat_state boat = {1, 1, it->width, bodies[i].angle, v->x, v->y, v->spin};                 \
        keel_inputs inputs = {it->current.x, it->current.y, it->throttle, it->helm * UP};          \
        boat_impulse j = keel_drive(boat, inputs, dt);                                             \
        v->x += j.x, v->y += j.y, v->spin += j.angular;                                            \
    }

// clang-format off
static void make_world(double gravity) { world_gravity = gravity; }
static void end_world(void) {}
static void add_water(lee_pool water, lee_floater guest) { pool = water, (void)guest; }
static double length_of(int i) { return fmax(things[i].width, things[i].height); }
static lee_body pose_of(int i) { return bodies[i]; }
static void place(int i, lee_vector at, double angle) { bodies[i].centre = at, bodies[i].angle = angle; }
static void kick(int i, lee_vector by) { bodies[i].velocity.x += by.x, bodies[i].velocity.y += by.y; }
static void scale_gravity(int i, double scale) { things[i].floater.gravity_scale = scale; }
static void reshape(int i) { lee_clear_outline(&things[i].floater.outline); }
static void destroy(int i) { (void)i; }
// clang-format on

static void make_body(int i, lee_vector at, double angle, lee_vector velocity, double spin)
{
    bodies[i] = (lee_body){at, angle, {velocity.x, velocity.y, spin}, false};
}

static void reset(int i)
{
    if (things[i].has_boat) lee_boat_reset(&things[i].boat, &bodies[i]);
    if (things[i].has_floater) lee_floater_reset(&things[i].floater, &bodies[i]);
}

static void step_world(double dt)
{
    pool.time += dt;
    for (int i = 0; i < thing_count; i++) {
        thing *it = &things[i];
        lee_body *body = &bodies[i];
        if (it->has_floater) {
            double x = it->width / 2, y = it->height / 2;
            lee_vector corners[] = {{-x, -y}, {-x, y}, {x, y}, {x, -y}};
            if (it->floater.outline.area == 0) lee_add_polygon(&it->floater.outline, corners, 4);
            if (it->has_boat) lee_boat_accelerate(&it->boat, body, dt);
            lee_floater_move(&it->floater, body, &pool, dt);
        } else if (it->has_boat) {
            lee_boat_move(&it->boat, body, dt);
        } else {
            body->velocity.y += world_gravity * dt;
            body->centre.x += body->velocity.x * dt, body->centre.y += body->velocity.y * dt;
            body->angle += body->velocity.spin * dt;
        }
    }
}
