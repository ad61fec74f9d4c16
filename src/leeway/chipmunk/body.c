// Reads a Chipmunk body for the core, and hands the core's result to the coming cpSpaceStep.
//
// cpSpaceStep moves a body, then adds its force to its velocity, and then solves contacts. The core
// gives a push, which takes the velocity to the law's final one, and a detour, which makes up the
// law's mean velocity.
//
// The push must reach the solver as a force, but cannot wait in the body's force, which the game
// may still set. So it waits in the bias velocity, a field that only the move reads, and for that
// one move the body gets a position function of ours, which turns it into a force. The function
// needs nothing but the body, so a part may be moved or dropped meanwhile. The detour goes straight
// into the centre and the angle that the move starts from. The body's position, rotation and
// velocity, as Chipmunk's getters give them, do not change.
//
// Fields are written through Chipmunk's structs, since its setters would keep a body from sleeping.

#include "private/body.h"

#include <chipmunk/chipmunk_structs.h>

#define SAME_STEP 0.01 // the share by which the call's dt may differ from the space's

static void add_force(cpBody *body, motion force)
{
    body->f = cpvadd(body->f, to_cp(linear_of(force)));
    body->t += (cpFloat)force.angular;
}

static motion bias_of(const cpBody *body)
{
    return motion_of(from_cp(body->v_bias), body->w_bias);
}

static void set_bias(cpBody *body, motion bias)
{
    body->v_bias = to_cp(linear_of(bias));
    body->w_bias = (cpFloat)bias.angular;
}

// The change of velocity that a force makes in a step; and the other way round.
static motion kick_of(const cpBody *body, motion force, double dt)
{
    return motion_times(force, xya(dt / body->m, dt / body->m, dt / body->i));
}

static motion force_of(const cpBody *body, motion kick, double dt)
{
    double mass = body->m_inv > 0.0 ? body->m / dt : 0.0;
    return motion_times(kick, xya(mass, mass, body->i_inv > 0.0 ? body->i / dt : 0.0));
}

static void release_push(cpBody *body, double dt)
{
    add_force(body, force_of(body, bias_of(body), dt));
    set_bias(body, NO_MOTION);
    body->position_func = cpBodyUpdatePosition;
}

// The solver knows a body's inertia only by its inverses, so those are all that is changed to make
// it heavier. The next call changes them back, or else the next move does.
static void lighten(cpBody *body)
{
    body->m_inv = 1.0F / body->m;
    body->i_inv = 1.0F / body->i;
}

static void move_lightened(cpBody *body, cpFloat dt)
{
    lighten(body);
    body->position_func = cpBodyUpdatePosition;
    cpBodyUpdatePosition(body, dt);
}

static void move_with_push(cpBody *body, cpFloat dt)
{
    release_push(body, dt);
    if (body->m_inv != 1.0F / body->m || body->i_inv != 1.0F / body->i)
        body->position_func = move_lightened;
    cpBodyUpdatePosition(body, dt);
}

static bool holds_push(const cpBody *body)
{
    return body->position_func == move_with_push;
}

static void add_velocity(cpBody *body, motion change)
{
    body->v = cpvadd(body->v, to_cp(linear_of(change)));
    body->w += (cpFloat)change.angular;
}

// ---- Reading ----

lw_body lw_look_at_(const cpBody *body)
{
    lw_body seen = {0};
    if (!body) return seen;
    seen.mass = body->m;
    seen.moment = body->i;
    seen.position = from_cp(cpTransformPoint(body->transform, body->cog));
    seen.angle = seen.heading_of_ = body->a;
    seen.heading_ = xy(body->transform.a, body->transform.b);
    seen.velocity = from_cp(body->v);
    seen.spin = body->w;
    seen.asleep = body->sleeping.root != NULL;
    seen.held = body->arbiterList || body->constraintList;
    if (seen.held && !holds_push(body)) seen.nudge = bias_of(body);
    if (!body->space) return seen;
    seen.gravity = from_cp(body->space->gravity);
    seen.steps = body->space->stamp;
    return seen;
}

// One slip is no fault: a game may leave a boat alone for a while. Two in a row are its habit.
// A dt of 0 only looks at a body. It is a slip too if a part gets no other, as from the integer
// 1/60.
lw_result lw_check_turn_(const cpSpace *space, lw_turn_ *turn, double dt, const char **bad_field)
{
    if (!is_time_step(dt) || (dt == 0.0 && turn->dt > 0.0)) return LW_OK;
    unsigned steps = space->stamp - turn->stamp;
    bool skipped = steps > 1;
    bool unlike = fabs(space->curr_dt - turn->dt) > SAME_STEP * turn->dt;
    if (turn->dt == 0.0 && (dt > 0.0 || skipped))
        turn->slips = 0;
    else if (steps > 0)
        turn->slips = skipped || unlike ? turn->slips + 1 : 0;
    turn->stamp = space->stamp;
    turn->dt = dt;
    REQUIRE(turn->slips < 2, LW_ERROR_ORDER, *bad_field, skipped ? "cpSpaceStep" : "dt");
    return LW_OK;
}

// A body that falls asleep keeps the force of that step, and a sleeping one is given its push as a
// force. That must not be taken for the game's. If it has been used up or set anew, what is there
// no longer resembles it.
static void take_back_unused(cpBody *body, lw_memory_ *memory)
{
    motion force = motion_of(from_cp(body->f), body->t);
    motion rest = motion_add(force, memory->push, -1.0);
    if (motion_dot(rest, kick_of(body, rest, 1.0)) > motion_dot(force, kick_of(body, force, 1.0)))
        return;
    add_force(body, motion_scale(memory->push, -1.0));
    memory->push = NO_MOTION;
}

lw_result lw_begin_step_(cpBody *body, lw_turn_ *turn, lw_memory_ *memory, double dt, lw_body *into,
                         const char **bad_field)
{
    *bad_field = NULL;
    REQUIRE(body && (body->space || body->m == INFINITY), LW_ERROR_BODY, *bad_field, "body");
    const cpSpace *space = body->space;
    if (!space || !(dt > 0.0 && isfinite(dt))) {
        *into = lw_look_at_(body);
        return space ? lw_check_turn_(space, turn, dt, bad_field) : LW_OK;
    }
    bool asleep = body->sleeping.root != NULL;
    if (turn->heavier || body->position_func == move_lightened) lighten(body);
    if (body->position_func == move_lightened) body->position_func = cpBodyUpdatePosition;
    bool again = turn->dt > 0.0 && turn->stamp == space->stamp;
    double last_dt = turn->dt > 0.0 ? turn->dt : dt;
    if (asleep && holds_push(body)) release_push(body, last_dt);
    if (asleep && turn->dt == 0.0) body->f = cpvzero, body->t = 0.0; // an earlier part's
    if (asleep || (turn->may_sleep && !(again && holds_push(body)))) take_back_unused(body, memory);
    if (again && turn->in_velocity) {
        motion kick = kick_of(body, memory->push, last_dt);
        add_velocity(body, motion_scale(kick, -1.0));
        set_bias(body, motion_add(motion_add(bias_of(body), kick, 1.0), memory->detour, -1.0));
        memory->push = memory->detour = NO_MOTION;
    }
    turn->may_sleep = turn->in_velocity = turn->heavier = false;
    lw_result result = lw_check_turn_(space, turn, dt, bad_field);
    if (result != LW_OK) return result;

    *into = lw_look_at_(body);
    into->can_be_heavier = holds_push(body) || body->position_func == cpBodyUpdatePosition;
    into->force = from_cp(body->f);
    into->torque = body->t;
    if (holds_push(body)) into->push = force_of(body, bias_of(body), last_dt);
    if (space->damping != 1.0)
        into->damping = into->spin_damping = (1.0 - pow(space->damping, dt)) / dt;
    return LW_OK;
}

// ---- Writing ----

void lw_end_step_(cpBody *body, lw_turn_ *turn, double dt, const lw_body *found)
{
    if (!body->space || !is_free(found) || !(dt > 0.0 && isfinite(dt))) return;
    if (found->keep_awake && found->asleep) cpBodyActivate(body);
    if (found->keep_awake) body->sleeping.idleTime = 0.0;
    bool asleep = body->sleeping.root != NULL;
    turn->may_sleep = asleep || body->sleeping.idleTime + dt >= body->space->sleepTimeThreshold;
    if (asleep) {
        add_force(body, found->push);
        return;
    }
    motion kick = kick_of(body, found->push, dt);
    motion detour = found->detour;
    if (!holds_push(body)) {
        if (motion_dot(kick, kick) + motion_dot(detour, detour) == 0.0) return;
        if (body->position_func != cpBodyUpdatePosition) {
            // The game's own function must stay. So the push is given now, but not to the move.
            add_velocity(body, kick);
            set_bias(body, motion_add(motion_add(bias_of(body), detour, 1.0), kick, -1.0));
            turn->may_sleep = false;
            turn->in_velocity = true;
            return;
        }
        detour = motion_add(detour, bias_of(body), 1.0);
        body->position_func = move_with_push;
    }
    body->p = cpvadd(body->p, to_cp(vec_scale(linear_of(detour), dt)));
    body->a += (cpFloat)(detour.angular * dt);
    set_bias(body, kick);
    turn->heavier = found->added.mass + found->added.moment > 0.0;
    if (!turn->heavier) return;
    body->m_inv = (cpFloat)(1.0 / (found->mass + found->added.mass));
    body->i_inv = (cpFloat)(1.0 / (found->moment + found->added.moment));
}

void lw_follow_body_(cpBody *body, const lw_body *before, const lw_body *after)
{
    cpVect shift = to_cp(vec_sub(after->position, before->position));
    if (!cpveql(shift, cpvzero)) cpBodySetPosition(body, cpvadd(cpBodyGetPosition(body), shift));
    body->v = to_cp(after->velocity);
    body->w = (cpFloat)after->spin;
}

void lw_stop_body_(cpBody *body)
{
    if (holds_push(body)) body->position_func = cpBodyUpdatePosition;
    lighten(body);
    set_bias(body, NO_MOTION);
    cpBodySetVelocity(body, cpvzero);
    cpBodySetAngularVelocity(body, 0.0);
    cpBodySetForce(body, cpvzero);
    cpBodySetTorque(body, 0.0);
}
