// The library in a game: walls, tows, sleep, mistakes, and bodies that come and go.

#include "rig.h"

#include "leeway/leeway.h"
#include "sim/random.h"

#include <string.h>

#define DT (1.0 / 60.0)

static lw_boat launch(cpBody *body, double k)
{
    lw_boat_def def = lw_default_boat_def();
    def.keels[0].linear = k;
    def.forward.linear = 50.0;
    def.spin_damping = 1.0;
    lw_boat boat;
    CHECK(lw_boat_init(&boat, body, &def) == LW_OK);
    return boat;
}

static void sail(lw_boat *boat, int steps, cpVect force)
{
    for (int i = 0; i < steps; i++) {
        if (!cpveql(force, cpvzero)) cpBodySetForce(boat->body, force);
        lw_boat_step(boat, DT);
        cpSpaceStep(cpBodyGetSpace(boat->body), DT);
    }
}

// With Chipmunk's own slop of 0.1, which would let a creeping boat in by 10 cm.
static void a_boat_that_leans_on_a_wall_stays_put(void)
{
    double deepest = 0.0;
    for (int n = 0; n < 4; n++) {
        lone_body lone = lone_open(100.0, 120.0);
        cpShapeSetFriction(cpSpaceAddShape(lone.space, cpBoxShapeNew(lone.body, 4.0, 1.4, 0.0)),
                           1.0);
        cpShape *wall =
            cpBoxShapeNew2(cpSpaceGetStaticBody(lone.space), cpBBNew(2.0, -9.0, 4.0, 9.0), 0.0);
        cpShapeSetFriction(cpSpaceAddShape(lone.space, wall), 1.0);
        lw_boat boat = launch(lone.body, n & 1 ? 20000.0 : 0.0);
        if (n & 2) boat.def.added_mass = (lw_added_mass){10.0, 100.0, 60.0};
        cpVect push = cpv(500.0, 60.0); // friction holds the slant
        sail(&boat, 120, push);
        cpVect settled = cpBodyGetPosition(lone.body);
        sail(&boat, 3600, push);
        deepest = worse(deepest, settled.x);
        CHECK_BELOW(cpvdist(cpBodyGetPosition(lone.body), settled), 1e-6);
        lone_close(&lone);
        cpShapeFree(wall);
    }
    figure("pushing a wall at 5 m/s^2 and 60 Hz: %.1f mm in", 1e3 * deepest);
    CHECK_BETWEEN(deepest, 0.0, 0.0014);
}

// The line's pull is no force on the body, and the keel is stiff for this step.
static void a_line_tows_a_boat_at_its_true_speed(void)
{
    lone_body lone = lone_open(100.0, 120.0);
    cpBody *tug = cpSpaceAddBody(lone.space, cpBodyNew(300.0, 300.0));
    cpBodySetPosition(tug, cpv(0.0, 5.0));
    cpConstraint *line = cpPinJointNew(tug, lone.body, cpvzero, cpvzero);
    cpSpaceAddConstraint(lone.space, line);
    lw_boat barge = launch(lone.body, 20000.0);
    barge.def.added_mass.lateral = 100.0;
    for (int i = 0; i < 300; i++) {
        cpBodySetForce(tug, cpv(0.0, 4000.0));
        sail(&barge, 1, cpvzero);
    }
    CHECK_RATIO(cpBodyGetVelocity(lone.body).y, 4000.0 / 20000.0, 1e-6);
    CHECK_RATIO(barge.keel_forces[0].y, -4000.0, 1e-6);
    lone_close(&lone);
    cpConstraintFree(line);
    cpBodyFree(tug);
}

static void it_sleeps_wakes_with_its_water_and_may_be_kinematic(void)
{
    lone_body lone = lone_open(100.0, 120.0);
    cpSpaceSetSleepTimeThreshold(lone.space, 0.5);
    cpSpaceSetIdleSpeedThreshold(lone.space, 0.05);
    cpBodySetVelocity(lone.body, cpv(0.0, 1.0));
    lw_boat boat = launch(lone.body, 400.0);
    sail(&boat, 300, cpvzero);
    CHECK(cpBodyIsSleeping(lone.body));
    boat.current = cpv(0.1, 0.0); // it takes over a second to pass the idle speed
    sail(&boat, 1800, cpvzero);
    CHECK_NEAR(cpBodyGetVelocity(lone.body).x, 0.1, 1e-6);

    cpBodySetType(lone.body, CP_BODY_TYPE_KINEMATIC);
    cpBodySetVelocity(lone.body, cpv(0.0, 2.0));
    CHECK(lw_boat_step(&boat, DT) == LW_OK);
    sail(&boat, 60, cpvzero);
    CHECK(cpveql(cpBodyGetVelocity(lone.body), cpv(0.0, 2.0)));
    cpBodySetType(lone.body, CP_BODY_TYPE_DYNAMIC);
    CHECK(lw_boat_step(&boat, DT) == LW_ERROR_BODY); // Chipmunk has taken its mass away
    cpBodySetMass(lone.body, 100.0);
    cpBodySetMoment(lone.body, 120.0);
    sail(&boat, 60, cpvzero);
    CHECK_NEAR(cpBodyGetVelocity(lone.body).y, 2.0 * exp(-4.0), 1e-6);
    lone_close(&lone);
}

static lw_floater crate_afloat(lone_body lone)
{
    cpSpaceSetGravity(lone.space, cpv(0.0, -9.81));
    cpSpaceAddShape(lone.space, cpBoxShapeNew(lone.body, 2.0, 1.0, 0.0));
    lw_floater_def def = lw_default_floater_def();
    lw_floater floater;
    CHECK(lw_floater_init(&floater, lone.body, &def) == LW_OK);
    return floater;
}

static void calls_during_a_pause_change_nothing(void)
{
    lw_water water = lw_default_water();
    for (int floats = 0; floats < 2; floats++) {
        cpVect ends[2];
        for (int pauses = 0; pauses < 2; pauses++) {
            lone_body lone = lone_open(600.0, 250.0);
            lw_floater floater = crate_afloat(lone);
            lw_boat boat = launch(lone.body, 4000.0);
            cpBodySetVelocity(lone.body, cpv(2.0, 1.0));
            for (int i = 0; i < 60; i++) {
                cpBodySetForce(lone.body, cpv(300.0, 0.0));
                for (int call = 0; call <= 3 * pauses; call++)
                    CHECK((floats ? lw_floater_step(&floater, &water, DT)
                                  : lw_boat_step(&boat, DT)) == LW_OK);
                cpSpaceStep(lone.space, DT);
            }
            ends[pauses] = cpBodyGetPosition(lone.body);
            lone_close(&lone);
        }
        CHECK_BELOW(cpvdist(ends[0], ends[1]), 1e-9);
    }
}

static void a_free_floater_does_not_sleep_out_of_balance_or_in_a_current(void)
{
    lw_water water = lw_default_water();
    for (int flows = 0; flows < 2; flows++) {
        lone_body lone = lone_open(1000.0, 420.0);
        cpSpaceSetSleepTimeThreshold(lone.space, 0.5);
        lw_floater floater = crate_afloat(lone);
        floater.current.x = 0.05 * flows;
        if (!flows) { // as when its cargo has been taken away unnoticed
            cpBodySetPosition(lone.body, cpv(0.0, -0.3));
            cpSpaceStep(lone.space, 1e-9);
            cpBodySleep(lone.body);
        }
        for (int i = 0; i < 1800; i++) {
            lw_floater_step(&floater, &water, DT);
            cpSpaceStep(lone.space, DT);
        }
        CHECK_NEAR(cpBodyGetPosition(lone.body).y, 0.0, 0.001);
        CHECK(cpBodyIsSleeping(lone.body) == !flows);
        if (flows) CHECK_NEAR(cpBodyGetVelocity(lone.body).x, 0.05, 1e-6);
        lone_close(&lone);
    }
}

static void an_error_names_its_field_and_moves_nothing(void)
{
    lone_body lone = lone_open(100.0, 120.0);
    cpBodySetVelocity(lone.body, cpv(1.0, 1.0));
    lw_boat boat;
#define FIELD(path, name)                                                                          \
    {                                                                                              \
        &boat.path, name                                                                           \
    }
#define OF_DEF(path) FIELD(def.path, #path)
    const struct {
        double *value;
        const char *name;
    } fields[] = {
        FIELD(wetness, "wetness"),
        OF_DEF(units_per_metre),
        OF_DEF(pace),
        OF_DEF(mass),
        OF_DEF(forward.linear),
        OF_DEF(forward.quadratic),
        OF_DEF(damping),
        OF_DEF(spin_damping),
        OF_DEF(added_mass.forward),
        OF_DEF(added_mass.lateral),
        OF_DEF(added_mass.moment),
        OF_DEF(keels[0].grip),
        OF_DEF(keels[1].linear),
        OF_DEF(keels[2].quadratic),
        OF_DEF(keels[3].per_speed),
    };
    for (int n = 0; n < 2 * COUNT(fields); n++) {
        check_case("%s", fields[n / 2].name);
        boat = launch(lone.body, 400.0);
        *fields[n / 2].value = n % 2 ? NAN : -1.0;
        CHECK(lw_boat_step(&boat, DT) != LW_OK && strcmp(boat.bad_field, fields[n / 2].name) == 0);
        CHECK(!is_pushed(lone.body));
    }

    lw_boat_def literal = {.keels = {{.linear = 400.0}}};
    CHECK(lw_boat_init(&boat, lone.body, &literal) == LW_ERROR_DEFINITION);
    CHECK(strstr(lw_result_text(LW_ERROR_DEFINITION), "lw_default") != NULL);
    CHECK(lw_boat_step(&boat, DT) == LW_ERROR_BODY);

    boat = launch(lone.body, 400.0);
    cpBodySetForce(lone.body, cpv(INFINITY, 0.0));
    CHECK(lw_boat_step(&boat, DT) == LW_ERROR_BODY);
    lone_close(&lone);
}

// ---- A game that does anything at any time ----

enum { SLOTS = 24 };

typedef struct thing {
    cpBody *body; // NULL in an empty slot
    cpShape *shape;
    cpConstraint *mooring;
    bool floats;
    lw_boat boat;
    lw_floater floater;
} thing;

typedef struct game {
    cpSpace *space;
    rng random;
    thing things[SLOTS];
    int freed_in_callbacks, steps_taken, steps_asleep;
} game;

static void spawn(game *g, thing *t)
{
    rng *random = &g->random;
    double side = random_between(random, 0.3, 2.0);
    double mass = side * side * random_between(random, 20.0, 900.0);
    *t = (thing){cpSpaceAddBody(g->space, cpBodyNew(mass, cpMomentForBox(mass, side, side)))};
    cpBodySetPosition(t->body,
                      cpv(random_between(random, -8.0, 8.0), random_between(random, -2.0, 3.0)));
    t->shape = cpSpaceAddShape(g->space, cpBoxShapeNew(t->body, side, side, 0.0));
    t->floats = random_between(random, 0.0, 1.0) < 0.5;
    lw_floater_def def = lw_default_floater_def();
    CHECK(lw_floater_init(&t->floater, t->body, &def) == LW_OK);
    t->boat = launch(t->body, mass * pow(10.0, random_between(random, 0.0, 4.0)));
    t->boat.def.damping = 2.0;
    t->boat.def.keels[0].offset = 0.3 * side;
    t->boat.def.added_mass.lateral = mass;
}

static void destroy(game *g, thing *t)
{
    if (t->mooring) cpSpaceRemoveConstraint(g->space, t->mooring);
    cpConstraintFree(t->mooring);
    cpSpaceRemoveShape(g->space, t->shape);
    cpShapeFree(t->shape);
    cpSpaceRemoveBody(g->space, t->body);
    cpBodyFree(t->body);
    *t = (thing){0};
}

static void meddle(cpSpace *space, void *slot, void *context)
{
    game *g = context;
    thing *t = slot;
    double deed = random_between(&g->random, 0.0, 5.0);
    if (!t->body) {
        spawn(g, t);
    } else if (deed < 2.0) {
        destroy(g, t);
    } else if (deed < 3.0 && !t->mooring && cpBodyGetType(t->body) == CP_BODY_TYPE_DYNAMIC) {
        cpVect post = cpvadd(cpBodyGetPosition(t->body), cpv(1.0, 0.0));
        t->mooring = cpSlideJointNew(cpSpaceGetStaticBody(space), t->body, post, cpvzero, 0.0, 1.0);
        cpConstraintSetMaxForce(t->mooring, 30.0 * cpBodyGetMass(t->body)); // it can be trapped
        cpSpaceAddConstraint(space, t->mooring);
    } else if (deed < 4.0 && !t->mooring) {
        cpBodySetPosition(t->body, cpv(random_between(&g->random, -8.0, 8.0), 1.0));
    } else if (!t->mooring) {
        cpBodyActivate(t->body); // Chipmunk cannot change the type of a sleeping body
        cpBodySetType(t->body, CP_BODY_TYPE_KINEMATIC);
    }
}

static void meddle_in_callback(cpSpace *space, void *slot, void *context)
{
    bool there = ((thing *)slot)->body != NULL;
    meddle(space, slot, context);
    ((game *)context)->freed_in_callbacks += there && !((thing *)slot)->body;
}

static cpBool on_touch(cpArbiter *contact, cpSpace *space, void *context)
{
    game *g = context;
    CP_ARBITER_GET_BODIES(contact, a, b);
    for (thing *t = g->things; t < g->things + SLOTS; t++)
        if (t->body == a && random_between(&g->random, 0.0, 1.0) < 0.3)
            cpSpaceAddPostStepCallback(space, meddle_in_callback, t, g);
    return cpBodyGetType(a) == CP_BODY_TYPE_DYNAMIC || cpBodyGetType(b) == CP_BODY_TYPE_DYNAMIC;
}

static void note_contact(cpBody *body, cpArbiter *contact, void *touching)
{
    (void)body, (void)contact;
    *(bool *)touching = true;
}

// How much faster the water will make a free body than it is, or than a cork can rise. Bodies that
// touch are left out: when the step changes, Chipmunk's own solver can throw one that is trapped.
static double excess_speed(const thing *t, double dt)
{
    bool touching = t->mooring || cpBodyGetType(t->body) != CP_BODY_TYPE_DYNAMIC;
    cpBodyEachArbiter(t->body, note_contact, &touching);
    if (touching) return 0.0;
    cpVect now = cpBodyGetVelocity(t->body);
    lw_motion force = coming_force(t->body, dt);
    cpVect push = cpvmult(cpv(force.x, force.y), 1.0 / cpBodyGetMass(t->body));
    cpVect next = cpvadd(now, cpvmult(cpvadd(push, cpv(0.0, -9.81)), dt));
    double spin = fabs(cpBodyGetAngularVelocity(t->body)); // a keel turns spin into speed
    return cpvlength(next) - fmax(cpvlength(now) + spin, 9.81 / 1.2) - 9.81 * dt;
}

static void a_game_that_spawns_frees_moors_and_teleports(void)
{
    game g = {cpSpaceNew(), {5}};
    cpSpaceSetGravity(g.space, cpv(0.0, -9.81));
    cpSpaceSetSleepTimeThreshold(g.space, 0.3);
    cpCollisionHandler *handler = cpSpaceAddDefaultCollisionHandler(g.space);
    handler->beginFunc = on_touch;
    handler->userData = &g;
    lw_water water = lw_default_water();
    double excess = 0.0;
    for (int step = 0; step < 20000; step++) {
        if (step % 20 == 0)
            meddle(g.space, &g.things[(int)random_between(&g.random, 0.0, SLOTS)], &g);
        if (step % 1000 == 0) water.level = random_between(&g.random, -1.0, 1.0);
        double dt = step % 97 ? random_between(&g.random, 0.004, 0.034) : 0.1;
        for (thing *t = g.things; t < g.things + SLOTS; t++) {
            lw_result result =
                t->floats ? lw_floater_step(&t->floater, &water, dt) : lw_boat_step(&t->boat, dt);
            CHECK(result == (t->body ? LW_OK : LW_ERROR_BODY));
            if (!t->body) continue;
            g.steps_taken++;
            g.steps_asleep += cpBodyIsSleeping(t->body);
            CHECK(isfinite(cpvlength(cpBodyGetVelocity(t->body))));
            excess = worse(excess, excess_speed(t, dt));
        }
        cpSpaceStep(g.space, dt);
    }
    figure("%d steps of bodies, %d asleep; %d freed in callbacks", g.steps_taken, g.steps_asleep,
           g.freed_in_callbacks);
    CHECK(g.freed_in_callbacks > 20 && g.steps_asleep > 1000);
    CHECK_BELOW(excess, 0.0);
    for (thing *t = g.things; t < g.things + SLOTS; t++)
        if (t->body) destroy(&g, t);
    cpSpaceFree(g.space);
}

int main(void)
{
    RUN(a_boat_that_leans_on_a_wall_stays_put);
    RUN(a_line_tows_a_boat_at_its_true_speed);
    RUN(it_sleeps_wakes_with_its_water_and_may_be_kinematic);
    RUN(calls_during_a_pause_change_nothing);
    RUN(a_free_floater_does_not_sleep_out_of_balance_or_in_a_current);
    RUN(an_error_names_its_field_and_moves_nothing);
    RUN(a_game_that_spawns_frees_moors_and_teleports);
    return check_end();
}
