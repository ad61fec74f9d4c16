// What will act on a body in a step.
//
// A law works out its drag for the motion that all the forces together will give, and makes them
// move the added mass too. So it must know them. Some are on the body when the law is called.
// Others come late: from a game that pushes afterwards, from another of Leeway's parts, or from the
// engine's contacts and joints. Those show at the next call, as a velocity that differs from the
// expected one. What has come late in both of the last two steps is expected again. A blow, which
// comes once, is not.
//
// Some games push before the call in one step and after it in the next. What comes late is then
// erratic and the total is steady, so the total is expected instead. The same holds for a boat that
// is driven against a quay.

#include "private/foresight.h"

#define ROUNDING 1e-12    // of the last push: a force that is less did not come from anyone
#define WAVERING_KEPT 0.9 // from one step to the next

// What two numbers agree on: the smaller if they have one sign, and otherwise nothing. It has no
// branch, since in a crowd the signs are anyone's guess.
static double agreed(double a, double b)
{
    return (copysign(0.25, a) + copysign(0.25, b)) * (fabs(a) + fabs(b) - fabs(fabs(a) - fabs(b)));
}

static motion agreed_motion(motion a, motion b)
{
    return xya(agreed(a.x, b.x), agreed(a.y, b.y), agreed(a.angular, b.angular));
}

// How far two forces differ, as the energy that the difference would give the body.
static double unlikeness(const lw_body *body, motion a, motion b)
{
    motion apart = motion_add(a, b, -1.0);
    return motion_dot(apart, change_by(body, apart));
}

static bool follows_on(const lw_memory_ *memory, const lw_body *body)
{
    return memory->dt > 0.0 && body->steps == memory->steps + 1 && !isnan(memory->expected.x);
}

bool lw_has_jumped_(const lw_memory_ *memory, const lw_body *body)
{
    if (memory->dt == 0.0 || body->steps != memory->steps + 1) return false;
    vec off = vec_sub(body->position, memory->arrival);
    vec before = linear_of(memory->expected);
    double speeds = vec_dot(body->velocity, body->velocity) + vec_dot(before, before);
    double rounding = 1e-12 * vec_dot(body->position, body->position); // of an engine's floats
    return vec_dot(off, off) > 4.0 * speeds * memory->dt * memory->dt + rounding;
}

static motion expect_late(lw_memory_ *memory, const lw_body *body, motion early)
{
    motion change = motion_add(velocity_of(body), memory->expected, -1.0);
    motion kick = motion_scale(change_by(body, memory->push), memory->dt);
    if (motion_dot(change, change) < ROUNDING * ROUNDING * motion_dot(kick, kick))
        change = NO_MOTION;
    motion late = force_for(body, motion_scale(change, 1.0 / memory->dt));
    motion total = motion_add(late, memory->early, 1.0);
    memory->wavering = WAVERING_KEPT * memory->wavering + unlikeness(body, late, memory->late) -
                       2.0 * unlikeness(body, total, memory->total);
    motion expected = memory->wavering > 0.0
                          ? motion_add(agreed_motion(total, memory->total), early, -1.0)
                          : agreed_motion(late, memory->late);
    memory->late = late;
    memory->total = total;
    return expected;
}

foresight lw_foresee_(lw_memory_ *memory, const lw_body *body)
{
    foresight ahead;
    ahead.body = rigid_of(body);
    ahead.late = NO_MOTION;
    ahead.early = motion_add(motion_of(body->force, body->torque), body->push, 1.0);
    ahead.jumped = lw_has_jumped_(memory, body);
    ahead.restarted = ahead.jumped && fabs(body->spin) <= fabs(memory->expected.angular) / 2.0;
    bool dormant = body->asleep || memory->slept;
    if (!follows_on(memory, body) || ahead.jumped || (dormant && !body->held))
        forget_forces(memory);
    else // what bore on a body as it fell asleep still does as it wakes
        ahead.late = dormant ? memory->late : expect_late(memory, body, ahead.early);
    memory->slept = body->asleep;
    motion coming = motion_add(force_for(body, unforced_change(body)), ahead.late, 1.0);
    ahead.body.force = motion_add(ahead.early, coming, 1.0);
    return ahead;
}

static void note_arrival(lw_memory_ *memory, const lw_body *body, double dt)
{
    motion moving = motion_add(motion_add(velocity_of(body), body->nudge, 1.0), body->detour, 1.0);
    memory->arrival = vec_add(body->position, vec_scale(linear_of(moving), dt));
    memory->steps = body->steps;
    memory->dt = dt;
}

bool lw_hand_over_(lw_memory_ *memory, lw_body *body, const foresight *ahead, outcome result,
                   double dt)
{
    motion velocity = ahead->body.velocity;
    motion change = motion_scale(motion_add(result.end, velocity, -1.0), 1.0 / dt);
    motion push = motion_add(force_for(body, change), ahead->body.force, -1.0);
    if (!is_finite_motion(push) || !is_finite_motion(result.mean)) return false;

    // A detour would take a held body a little further into what it leans on at every step.
    memory->detour = body->held ? NO_MOTION : motion_add(result.mean, velocity, -1.0);
    memory->push = push;
    body->push = motion_add(body->push, push, 1.0);
    body->detour = motion_add(body->detour, memory->detour, 1.0);
    body->foreseen = ahead->late;

    note_arrival(memory, body, dt);
    memory->expected = motion_add(result.end, change_by(body, ahead->late), -dt);
    memory->early = ahead->early;
    return true;
}

bool lw_hand_over_heavier_(lw_memory_ *memory, lw_body *body, motion force, motion detour,
                           lw_inertia added, double dt)
{
    // Gravity is an acceleration, so the engine will give the added mass a weight.
    motion push = motion_add(force, motion_of(body->gravity, 0.0), -added.mass);
    if (!is_finite_motion(push) || !is_finite_motion(detour)) return false;
    forget_forces(memory);
    memory->push = push;
    memory->detour = detour;
    body->push = motion_add(body->push, push, 1.0);
    body->detour = motion_add(body->detour, detour, 1.0);
    body->added = added;
    note_arrival(memory, body, dt);
    return true;
}
