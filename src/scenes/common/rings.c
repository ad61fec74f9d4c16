#include "scenes/common/rings.h"

#include "draw/shapes.h"

#define LIFE 2.4        // s
#define APART 0.45      // s between like rings from one place
#define LEAST_BLOW 0.06 // of a hard one: a smaller change of velocity in a step is only steering
#define PLACED 0.3      // the least strength of a body that is set down

static void note_contact(cpBody *body, cpArbiter *contact, void *point)
{
    (void)body;
    if (cpArbiterGetCount(contact) > 0) *(cpVect *)point = cpArbiterGetPointA(contact, 0);
}

// Both bodies feel one collision, and a push lasts for many steps.
static bool is_repeat(const rings *rings, const ring *fresh)
{
    for (const ring *old = rings->all; old < rings->all + MAX_RINGS; old++)
        if (fresh->water.time - old->water.time < APART && fresh->strength < 1.5 * old->strength &&
            cpvnear(fresh->at, old->at, fresh->water.length / 2.0))
            return true;
    return false;
}

void rings_watch(rings *rings, const stage *stage, ring_water water)
{
    for (int i = 0; i < stage->actor_count && i < MAX_RINGED_BODIES; i++) {
        if (!stage_has(stage, i)) continue;
        const actor *actor = &stage->actors[i];
        cpVect velocity = cpBodyGetVelocity(actor->body);
        double blow = cpvdist(velocity, rings->velocities[i]) / water.speed;
        rings->velocities[i] = velocity;

        cpVect centre = pose_of(actor->body).at;
        ring fresh = {water, centre};
        cpBodyEachArbiter(actor->body, note_contact, &fresh.at);
        bool pushing = !cpveql(fresh.at, centre);
        if (actor->placed) blow = fmax(cpvlength(velocity) / water.speed, PLACED);
        if (pushing) blow = fmax(blow, 0.3 * cpvlength(velocity) / water.speed);
        fresh.strength = fmin(blow, 1.0);
        if (blow > (pushing ? LEAST_BLOW / 3.0 : LEAST_BLOW) && !is_repeat(rings, &fresh))
            rings->all[rings->made++ % MAX_RINGS] = fresh;
    }
}

cpVect ring_centre(const ring *ring, double time)
{
    return cpvadd(ring->at, cpvmult(ring->water.current, time - ring->water.time));
}

// Three crests, each with a dark trough inside it. The outer ones run ahead, as long waves do.
void draw_ring_at(painter *p, const ring *ring, cpVect centre, double time)
{
    double vigour = sqrt(ring->strength);
    double size = ring->water.length * (0.5 + 0.45 * vigour);
    for (int i = 0; i < 3 && vigour > 0.0; i++) {
        double age = (time - ring->water.time) / LIFE - 0.08 * i;
        if (age <= 0.0 || age >= 1.0) continue;
        double left = 1.0 - age;
        double radius = size * (0.08 + (1.0 - 0.16 * i) * (1.0 - left * left));
        double width = size * (0.028 - 0.005 * i) * (0.8 + 0.6 * age);
        double opacity = (0.55 + 0.3 * vigour) * left * fmin(25.0 * age, 1.0);
        draw_ring(p, centre, radius - width, 1.6 * width, fade(INK, 0.35 * opacity));
        draw_ring(p, centre, radius, width, fade(0xd8f6ffffU, opacity));
    }
}

void draw_rings(painter *p, const rings *rings, double time)
{
    for (const ring *ring = rings->all; ring < rings->all + MAX_RINGS; ring++)
        draw_ring_at(p, ring, ring_centre(ring, time), time);
}
