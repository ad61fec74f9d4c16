// The fleet: its short cuts find what the long way finds, and its boats are the pond's.

#include "rig.h"

#include "scenes/fleet/hulls.h"
#include "sim/random.h"

#include <chipmunk/chipmunk_private.h>

static const cpArbiter *arbiter_of(const cpSpace *space, const cpShape *a, const cpShape *b)
{
    for (int i = 0; i < space->arbiters->num; i++) {
        const cpArbiter *found = space->arbiters->arr[i];
        if ((found->a == a && found->b == b) || (found->a == b && found->b == a)) return found;
    }
    return NULL;
}

// Asks Chipmunk about every pair, with no grid and no hint. Returns how many touch.
static int check_every_pair(const stage *s)
{
    int touching = 0;
    cpSpaceStep(s->space, STEP_TIME); // without the shore, which would move some boats afterwards
    for (int i = 0; i < s->actor_count; i++) {
        cpShapeCacheBB(s->actors[i].body->shapeList);
        for (int j = 0; j < i; j++) {
            const cpShape *a = s->actors[i].body->shapeList;
            const cpShape *b = s->actors[j].body->shapeList;
            if (!cpBBIntersects(a->bb, b->bb)) continue;
            cpContactPointSet expected = cpShapesCollide(a, b);
            if (expected.count == 0) continue;
            touching++;
            const cpArbiter *found = arbiter_of(s->space, a, b);
            if (!CHECK(found != NULL)) continue;
            CHECK_NEAR(cpvdot(found->n, expected.normal), found->a == a ? 1.0 : -1.0, 1e-6);
        }
    }
    return touching;
}

static void the_grid_finds_every_contact(void)
{
    static const int counts[] = {2, 7, 300};
    int total = 0;
    for (int i = 0; i < COUNT(counts); i++) {
        stage s = rig_open(SCENE_fleet);
        rig_set(&s, "count", counts[i]);
        rig_set(&s, "current", 8.0);
        for (int round = 0; round < 120; round++) {
            check_case("%d boats, round %d", counts[i], round);
            if (round % 30 == 0) stage_act(&s, 0);
            rig_run(&s, 0.1, 1.0, 0.0);
            int touching = check_every_pair(&s);
            CHECK(rig_read(&s, "contacts") == touching);
            total += touching;
        }
        stage_close(&s);
    }
    CHECK_ABOVE(total, 5000);
}

static void each_boat_has_twenty_square_metres(void)
{
    stage s = rig_open(SCENE_fleet);
    for (int count = 10; count <= 10000; count *= 10) {
        rig_set(&s, "count", count);
        CHECK(s.actor_count == count);
        CHECK_RATIO(cpBBArea(s.bounds), 20.0 * count, 1e-12);
    }
    stage_close(&s);
}

static void another_count_starts_afresh_but_keeps_the_time(void)
{
    stage s = rig_open(SCENE_fleet);
    rig_set(&s, "count", 20);
    double start = rig_body(&s, 7, BODY_X);
    rig_run(&s, 1.0, 0.0, 0.0);
    double later = rig_body(&s, 7, BODY_X);
    rig_set(&s, "k", 900.0);
    CHECK(later != start && rig_body(&s, 7, BODY_X) == later);
    rig_set(&s, "count", 30);
    rig_set(&s, "count", 20);
    CHECK(rig_body(&s, 7, BODY_X) == start);
    CHECK(stage_time(&s) == 1.0);
    CHECK(((const fleet *)s.self)->hulls[19].def->keels[0].linear == 900.0);
    stage_close(&s);
}

// With no offset, a slide dies at k/m + damping and headway at the damping alone.
static void a_lone_boat_obeys_the_keel_law(void)
{
    stage s = rig_open(SCENE_fleet);
    rig_set(&s, "count", 1);
    rig_set(&s, "current", 0.0);
    rig_set(&s, "offset", 0.0);
    rig_set(&s, "k", 250.0);
    rig_place(&s, 0, (pose){cpvzero, 0.0}, cpv(1.0, 1.0), 0.0);
    rig_run(&s, 1.0, 0.0, 0.0);
    CHECK_RATIO(rig_body(&s, 0, BODY_VX), exp(-0.4), 1e-9);
    CHECK_RATIO(rig_body(&s, 0, BODY_VY), exp(-2.9), 1e-9);
    stage_close(&s);
}

static void no_water_gathers_or_crosses_a_shore(void)
{
    stage s = rig_open(SCENE_fleet);
    rig_run(&s, 3.0, 0.0, 0.0);
    const eddies *water = &((const fleet *)s.self)->water;
    rng random = {1};
    double fastest = 0.0;
    for (int i = 0; i < 1000; i++) {
        const double h = 1e-6;
        double x = random_between(&random, s.bounds.l, s.bounds.r);
        double y = random_between(&random, s.bounds.b, s.bounds.t);
        double outflow = eddies_at(water, cpv(x + h, y)).x - eddies_at(water, cpv(x - h, y)).x +
                         eddies_at(water, cpv(x, y + h)).y - eddies_at(water, cpv(x, y - h)).y;
        CHECK_NEAR(outflow / (2.0 * h), 0.0, 1e-6);
        CHECK_NEAR(eddies_at(water, cpv(i % 2 ? s.bounds.l : s.bounds.r, y)).x, 0.0, 1e-9);
        CHECK_NEAR(eddies_at(water, cpv(x, i % 2 ? s.bounds.b : s.bounds.t)).y, 0.0, 1e-9);
        fastest = worse(fastest, cpvlength(eddies_at(water, cpv(x, y))));
    }
    CHECK_ABOVE(fastest, 0.9 * rig_get(&s, "current"));
    stage_close(&s);
}

static void a_heap_of_boats_has_a_bounded_number_of_contacts(void)
{
    stage s = rig_open(SCENE_fleet);
    rig_set(&s, "count", 1000.0);
    for (int i = 0; i < 1000; i++)
        rig_place(&s, i, (pose){{1e6, 1e6}, 0.0}, cpvzero, 0.0);
    for (int step = 0; step < 30; step++) {
        rig_run(&s, STEP_TIME, 0.0, 0.0);
        CHECK_BETWEEN(rig_read(&s, "contacts"), 1, 1000 * FLEET_PAIRS);
    }
    stage_close(&s);
}

// A hull at any heading, pushed along a line until it is within 3 cm of touching the other.
static void bring_near(cpShape *hull, const cpShape *other, rng *dice)
{
    cpVect way = cpvforangle(random_between(dice, -CP_PI, CP_PI));
    cpBodySetAngle(hull->body, random_between(dice, -CP_PI, CP_PI));
    double near = 0.0;
    double far = 5.0;
    for (int i = 0; i < 20; i++) {
        double between = (near + far) / 2.0;
        cpBodySetPosition(hull->body, cpvadd(other->body->p, cpvmult(way, between)));
        cpShapeCacheBB(hull);
        *(cpShapesCollide(hull, other).count > 0 ? &near : &far) = between;
    }
    double apart = far + random_between(dice, -0.03, 0.003);
    cpBodySetPosition(hull->body, cpvadd(other->body->p, cpvmult(way, apart)));
    cpShapeCacheBB(hull);
}

static gap gap_between(const cpShape *a, const cpShape *b)
{
    cpVect heading = cpBodyGetRotation(a->body);
    return widest_gap(cpvunrotate(cpvsub(b->body->p, a->body->p), heading),
                      cpvunrotate(cpBodyGetRotation(b->body), heading));
}

static void the_fleets_contacts_are_chipmunks(void)
{
    stage s = rig_open(SCENE_fleet);
    cpShape *hulls[] = {s.actors[0].body->shapeList, s.actors[1].body->shapeList};
    cpShapeCacheBB(hulls[0]);
    rng dice = {7};
    int found[3] = {0};
    for (int i = 0; i < 5000; i++) {
        check_case("pose %d", i);
        bring_near(hulls[1], hulls[0], &dice);
        gap gaps[] = {gap_between(hulls[0], hulls[1]), gap_between(hulls[1], hulls[0])};
        int first = gaps[1].width > gaps[0].width;
        struct cpContact ours[2];
        struct cpContact theirs[2];
        struct cpCollisionInfo meeting = {hulls[first], hulls[!first], .arr = ours};
        if (!fleet_meet(&meeting, gaps[first].edge)) continue;
        struct cpCollisionInfo truth = cpCollide(hulls[first], hulls[!first], 0, theirs);
        found[meeting.count]++;
        if (!CHECK(meeting.count == truth.count)) continue;
        for (int c = 0; c < truth.count; c++) {
            CHECK_BELOW(cpvdist(meeting.n, truth.n), 1e-9);
            CHECK_BELOW(cpvdist(ours[c].r1, theirs[c].r1), 1e-9);
            CHECK_BELOW(cpvdist(ours[c].r2, theirs[c].r2), 1e-9);
            CHECK(ours[c].hash == theirs[c].hash);
        }
    }
    CHECK(found[0] > 100 && found[1] > 4000 && found[2] > 10);
    stage_close(&s);
}

int main(void)
{
    RUN(the_grid_finds_every_contact);
    RUN(each_boat_has_twenty_square_metres);
    RUN(another_count_starts_afresh_but_keeps_the_time);
    RUN(the_fleets_contacts_are_chipmunks);
    RUN(a_lone_boat_obeys_the_keel_law);
    RUN(no_water_gathers_or_crosses_a_shore);
    RUN(a_heap_of_boats_has_a_bounded_number_of_contacts);
    return check_end();
}
