// Floaters that are tied, leaned on or loaded, and cargo in a dry hull.

#include "rig.h"

#include "sim/random.h"

typedef struct mooring {
    cpSpace *space;
    lw_water water;
    lw_floater floaters[4];
    cpShape *shapes[12];
    cpConstraint *joints[3];
    int count, shape_count, joint_count;
    double dt;
    bool failed;
} mooring;

static cpShape *keep(mooring *m, cpShape *shape)
{
    cpShapeSetFriction(shape, 0.8);
    return m->shapes[m->shape_count++] = cpSpaceAddShape(m->space, shape);
}

static cpBody *ground(const mooring *m)
{
    return cpSpaceGetStaticBody(m->space);
}

static mooring open_mooring(double rate)
{
    mooring m = {cpSpaceNew(), lw_default_water(), .dt = 1.0 / rate};
    cpSpaceSetGravity(m.space, cpv(0.0, -GRAVITY));
    cpSpaceSetCollisionSlop(m.space, 0.01);
    cpSpaceSetIterations(m.space, 20);
    keep(&m, cpBoxShapeNew2(ground(&m), cpBBNew(-99.0, -19.0, 99.0, -6.0), 0.0));
    return m;
}

// A box, or a ball if it has no height.
static cpBody *add(mooring *m, cpVect size, double mass, pose at)
{
    cpBody *body = cpSpaceAddBody(m->space, cpBodyNew(0.0, 0.0));
    cpShapeSetMass(keep(m, size.y > 0.0 ? cpBoxShapeNew(body, size.x, size.y, 0.0)
                                        : cpCircleShapeNew(body, size.x / 2.0, cpvzero)),
                   mass);
    cpBodySetAngle(body, at.angle);
    cpBodySetPosition(body, at.at);
    lw_floater_def def = lw_default_floater_def();
    CHECK(lw_floater_init(&m->floaters[m->count++], body, &def) == LW_OK);
    return body;
}

static void join(mooring *m, cpConstraint *joint)
{
    m->joints[m->joint_count++] = cpSpaceAddConstraint(m->space, joint);
}

static void run_for(mooring *m, double seconds)
{
    for (long n = lround(seconds / m->dt); n > 0; n--) {
        for (int i = 0; i < m->count; i++)
            m->failed |= lw_floater_step(&m->floaters[i], &m->water, m->dt) != LW_OK;
        cpSpaceStep(m->space, m->dt);
    }
}

static void close_mooring(mooring *m)
{
    CHECK(!m->failed);
    cpSpaceFree(m->space);
    for (int i = 0; i < m->joint_count; i++)
        cpConstraintFree(m->joints[i]);
    for (int i = 0; i < m->shape_count; i++)
        cpShapeFree(m->shapes[i]);
    for (int i = 0; i < m->count; i++)
        cpBodyFree(m->floaters[i].body);
}

// Motion, height, and the work of pushing the wet part under.
static double energy_of(const mooring *m)
{
    double energy = 0.0;
    for (int i = 0; i < m->count; i++) {
        const cpBody *body = m->floaters[i].body;
        pose at = pose_of(body);
        lw_wet wet;
        lw_measure_wet(body, at.at, at.angle, &m->water, &wet);
        energy += cpBodyKineticEnergy(body) / 2.0 + cpBodyGetMass(body) * GRAVITY * at.at.y -
                  1000.0 * GRAVITY * wet.area * wet.centroid.y;
    }
    return energy;
}

static double fastest(const mooring *m)
{
    double speed = 0.0;
    for (int i = 0; i < m->count; i++)
        speed = worse(speed, fabs(cpBodyGetVelocity(m->floaters[i].body).y));
    return speed;
}

static void light_bodies_on_a_rope_or_at_a_wall_settle_at_their_drafts(void)
{
    static const struct {
        cpVect size;
        double mass, rate;
        bool at_wall;
    } cases[] = {{{2.0, 1.0}, 1.0, 60.0}, {{0.4, 0.0}, 0.1, 30.0}, {{2.0, 0.2}, 2.0, 30.0, true}};
    for (int n = 0; n < COUNT(cases); n++) {
        check_case("%d", n);
        mooring m = open_mooring(cases[n].rate);
        cpBody *body = add(&m, cases[n].size, cases[n].mass, (pose){{0.0, 1.5}});
        if (cases[n].at_wall)
            keep(&m, cpBoxShapeNew2(ground(&m), cpBBNew(0.995, -5.0, 3.0, 5.0), 0.0));
        else
            join(&m, cpSlideJointNew(ground(&m), body, cpv(0.0, -3.0), cpvzero, 0.0, 10.0));
        run_for(&m, 15.0);
        CHECK_BELOW(fastest(&m), 1e-4);
        CHECK_RATIO(m.floaters[0].wet.area, cases[n].mass / 1000.0, 1e-3);
        close_mooring(&m);
    }
}

enum { FREE, SLACK_ROPE, MOORED, AT_WALL, UNDER_CRATE, UNDER_WEIGHT, IN_CHAIN, HOLDS };

static void set_up(mooring *m, int hold, rng *random)
{
    double width = random_between(random, 0.4, 3.0);
    double height = width * random_between(random, 0.08, 0.25);
    double density = exp(random_between(random, log(0.5), log(hold < UNDER_CRATE ? 900.0 : 300.0)));
    double mass = density * width * height;
    double side = random_between(random, -1.0, 1.0);
    double share = random_between(random, 0.05, 0.5);
    double cargo = share * (1000.0 - density) * width * height;
    cpVect size = {width, height};
    pose at = {{0.0, height / 2.0}};
    if (hold <= SLACK_ROPE) at = (pose){{0.0, height + 2.0 * share}, 0.3 * side};
    if (hold == MOORED) at.at.y -= 2.0 * share * height;
    if (hold == AT_WALL) at.at.y += 2.0 * share;
    cpBody *body = add(m, size, mass, at);

    cpVect keel = {side * width / 2.0, -height / 2.0};
    cpVect deck = {side * width / 12.0, height};
    if (hold == SLACK_ROPE)
        join(m, cpSlideJointNew(ground(m), body, cpv(0.0, -3.0), keel, 0.0, 20.0));
    if (hold == MOORED) join(m, cpPinJointNew(ground(m), body, cpv(keel.x, -4.0), keel));
    if (hold == AT_WALL)
        keep(m, cpBoxShapeNew2(ground(m), cpBBNew(width / 2.0 - 0.005, -9.0, 9.0, 9.0), 0.0));
    if (hold == UNDER_CRATE)
        add(m, cpv(width / 3.0, width / 6.0), cargo, (pose){{deck.x, deck.y + width / 8.0}});
    if (hold == UNDER_WEIGHT) {
        cpBody *weight = add(m, cpv(0.02, 0.0), cargo, (pose){deck});
        join(m, cpPivotJointNew(weight, body, deck));
        cpConstraintSetCollideBodies(m->joints[0], false);
    }
    for (int i = 1; hold == IN_CHAIN && i < 4; i++) {
        cpBody *next = add(m, size, mass, (pose){{1.1 * i * width, height / 2.0 + 0.2 * share}});
        join(m, cpPivotJointNew(body, next, cpv(1.1 * (i - 0.5) * width, height / 2.0)));
        body = next;
    }
}

static void nothing_gains_energy_and_all_comes_to_rest(void)
{
    for (int n = 0; n < HOLDS * 24; n++) {
        rng random = {(uint64_t)n};
        mooring m = open_mooring(30 << n / HOLDS % 4);
        check_case("hold %d, seed %d", n % HOLDS, n);
        set_up(&m, n % HOLDS, &random);
        // In free fall, Chipmunk itself adds m g^2 dt^2 / 2 in every step. No fall here lasts 0.6
        // s.
        double most = energy_of(&m);
        for (int i = 0; i < m.count; i++)
            most += cpBodyGetMass(m.floaters[i].body) * GRAVITY * GRAVITY * m.dt * 0.3;
        double reached = -INFINITY;
        for (int i = 0; i < 5.0 / m.dt; i++) {
            run_for(&m, m.dt);
            reached = worse(reached, energy_of(&m));
        }
        CHECK_BELOW(reached, most);
        run_for(&m, 10.0);
        CHECK_BELOW(fastest(&m), 0.01);
        close_mooring(&m);
    }
}

static void a_light_raft_bears_its_load_and_is_its_own_weight_again_after(void)
{
    mooring m = open_mooring(30.0);
    cpBody *raft = add(&m, cpv(2.0, 0.3), 2.0, (pose){{0.0, 0.15}});
    add(&m, cpv(0.6, 0.3), 198.0, (pose){{0.0, 0.45}});
    run_for(&m, 20.0);
    CHECK_NEAR(m.floaters[0].wet.draft, 0.1, 1e-4);
    CHECK_NEAR(cpBodyGetMass(raft), 2.0, 0.0);

    cpSpaceStep(m.space, m.dt); // the game has stopped calling Leeway
    cpVect before = cpBodyGetVelocity(raft);
    cpBodyApplyImpulseAtLocalPoint(raft, cpv(2.0, 0.0), cpvzero);
    CHECK_NEAR(cpBodyGetVelocity(raft).x - before.x, 1.0, 1e-12);
    close_mooring(&m);
}

// 4 m by 1 m and 2,400 kg, with planks 5 cm thick.
static cpBody *add_open_hull(mooring *m)
{
    cpBody *hull = cpSpaceAddBody(m->space, cpBodyNew(2400.0, 3600.0));
    const cpBB planks[] = {
        {-2.0, -0.5, 2.0, -0.45}, {-2.0, -0.45, -1.95, 0.5}, {1.95, -0.45, 2.0, 0.5}};
    for (int i = 0; i < COUNT(planks); i++)
        keep(m, cpBoxShapeNew2(hull, planks[i], 0.0));
    cpShape *inside = keep(m, cpBoxShapeNew(hull, 4.0, 1.0, 0.0));
    cpShapeSetSensor(inside, true);
    cpShapeSetCollisionType(inside, 7);
    lw_floater_def def = lw_default_floater_def();
    def.dry_volume = 7;
    CHECK(lw_floater_init(&m->floaters[m->count++], hull, &def) == LW_OK);
    return hull;
}

static void cargo_lies_on_the_floor_of_a_dry_hull_and_floats_off_when_that_is_swamped(void)
{
    for (int n = 0; n < 4; n++) {
        check_case("%d", n);
        mooring m = open_mooring(60.0);
        cpSpaceSetSleepTimeThreshold(m.space, 0.5);
        cpBody *hull = n & 1 ? add_open_hull(&m) : NULL; // stepped before its cargo, or after
        lw_floater *cargo = &m.floaters[m.count];
        add(&m, cpv(0.5, 0.3), 40.0, (pose){{0.0, n & 2 ? 0.8 : -0.29}});
        lw_floater *outside = &m.floaters[m.count];
        add(&m, cpv(0.5, 0.3), 40.0, (pose){{2.245, 0.07}});
        if (!hull) hull = add_open_hull(&m);
        for (int i = 0; i < 1200; i++) {
            run_for(&m, m.dt);
            CHECK(!cargo->splash.entered && cargo->wet.area == 0.0);
        }
        lw_floater *boat = &m.floaters[n & 1 ? 0 : 2];
        CHECK_NEAR(cpBodyWorldToLocal(hull, pose_of(cargo->body).at).y, -0.3, 0.011);
        CHECK_RATIO(boat->wet.area, 2.44, 0.01);
        CHECK_RATIO(outside->wet.area, 0.04, 0.05);

        boat->def.dry_volume = 0;
        run_for(&m, 15.0);
        CHECK_RATIO(cargo->wet.area, 0.04, 0.05);
        close_mooring(&m);
    }
}

int main(void)
{
    RUN(light_bodies_on_a_rope_or_at_a_wall_settle_at_their_drafts);
    RUN(nothing_gains_energy_and_all_comes_to_rest);
    RUN(a_light_raft_bears_its_load_and_is_its_own_weight_again_after);
    RUN(cargo_lies_on_the_floor_of_a_dry_hull_and_floats_off_when_that_is_swamped);
    return check_end();
}
