#include "scenes/pond/naive.h"

#define GAME_STEP (1.0 / NAIVE_RATE)
#define CALM_SPEED 0.5   // m/s
#define FASTEST_SPIN 8.0 // rad/s in flight: any faster, and the hull would flicker

static void set_mask(cpBody *body, cpShape *shape, void *wild)
{
    (void)body;
    cpShapeFilter filter = cpShapeGetFilter(shape);
    filter.mask = *(bool *)wild ? SCENERY : CP_ALL_CATEGORIES;
    cpShapeSetFilter(shape, filter);
}

static void set_wild(naive_keel *keel, cpBody *body, bool wild)
{
    if (wild != keel->wild) cpBodyEachShape(body, set_mask, &wild);
    keel->wild = wild;
}

static bool adds_energy(const naive_keel *keel, const lw_boat *hull)
{
    double offset = hull->def.keels[0].offset;
    double w = 1.0 / cpBodyGetMass(hull->body) + offset * offset / cpBodyGetMoment(hull->body);
    return keel->k * w * GAME_STEP > 2.0;
}

void naive_step(naive_keel *keel, const lw_boat *hull, double time)
{
    bool due = keel->phase == 0;
    keel->phase = (keel->phase + 1) % (STEP_RATE / NAIVE_RATE);
    if (!due || keel->lost || (keel->k == 0.0 && !keel->wild)) return;

    // An engine adds the whole step's force to the velocity, and then moves the body.
    cpBody *body = hull->body;
    cpVect at = lw_boat_keel_point(hull, 0);
    cpVect side = cpvperp(cpBodyGetRotation(body));
    double slide = cpvdot(cpvsub(cpBodyGetVelocityAtWorldPoint(body, at), hull->current), side);
    keel->force = cpvmult(side, -keel->k * slide);
    cpBodyApplyImpulseAtWorldPoint(body, cpvmult(keel->force, GAME_STEP), at);

    cpVect velocity = cpBodyGetVelocity(body);
    double speed = cpvdist(velocity, hull->current);
    bool unstable = adds_energy(keel, hull);
    set_wild(keel, body,
             (unstable && fabs(slide) > CALM_SPEED) || (keel->wild && speed > CALM_SPEED));
    if (!keel->wild || speed < NAIVE_LOST_SPEED) return;

    keel->lost = true;
    keel->lost_at = time;
    keel->from = pose_of(body);
    keel->velocity = cpvclamp(velocity, NAIVE_LOST_SPEED);
    keel->spin = cpfclamp(cpBodyGetAngularVelocity(body), -FASTEST_SPIN, FASTEST_SPIN);
}

void naive_restart(naive_keel *keel, const lw_boat *hull)
{
    set_wild(keel, hull->body, false);
    *keel = (naive_keel){.k = keel->k};
}

pose naive_flight(const naive_keel *keel, double time)
{
    double flown = time - keel->lost_at;
    return (pose){cpvadd(keel->from.at, cpvmult(keel->velocity, flown)),
                  keel->from.angle + keel->spin * flown};
}
