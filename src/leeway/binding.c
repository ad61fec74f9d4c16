// Bodies and spaces, as plain numbers and back.
//
// Everything is read through Chipmunk's getters, but for a body's idle time, whether it has
// contacts or joints, and a space's count of steps, which have none. Forces and velocities are
// written through its structs: its setters reset the idle time, so no body could ever fall asleep.
//
// cpSpaceStep moves a body by (v + v_bias) dt, then adds its force to v, and then solves contacts.
// So one step of any law can be handed over in advance: the force takes v to the law's final
// velocity, and v_bias, which lasts for that one move, makes up the law's mean velocity. The solver
// sees a plain force, the velocity that the game reads is never disturbed, and nothing needs the
// body after the step.

#include "private/binding.h"

#include <chipmunk/chipmunk_structs.h>

body_kind lw_body_kind_(const cpBody *body)
{
    if (!body) return BODY_UNFIT;
    double mass = cpBodyGetMass(body);
    if (mass == INFINITY) return BODY_DRIVEN;
    if (!(mass > 0.0 && cpBodyGetMoment(body) > 0.0)) return BODY_UNFIT;
    if (!cpBodyGetSpace(body)) return BODY_OUTSIDE;
    return cpBodyIsSleeping(body) ? BODY_ASLEEP : BODY_AWAKE;
}

rigid lw_body_now_(const cpBody *body)
{
    return (rigid){cpBodyGetMass(body), cpBodyGetMoment(body), from_cp(cpBodyGetRotation(body)),
                   motion_of(from_cp(cpBodyGetVelocity(body)), cpBodyGetAngularVelocity(body))};
}

vec lw_body_centre_(const cpBody *body)
{
    return from_cp(cpBodyLocalToWorld(body, cpBodyGetCenterOfGravity(body)));
}

double lw_body_angle_(const cpBody *body)
{
    return cpBodyGetAngle(body);
}

vec lw_space_gravity_(const cpSpace *space)
{
    return space ? from_cp(cpSpaceGetGravity(space)) : (vec){0};
}

vec lw_body_gravity_(const cpBody *body)
{
    return lw_space_gravity_(cpBodyGetSpace(body));
}

// ---- A step ----

// The force that changes the body's velocity by this much in a second.
static motion force_for(const rigid *body, motion change)
{
    return motion_times(change,
                        (motion){body->mass, body->mass, isinf(body->moment) ? 0.0 : body->moment});
}

// What two numbers agree on: the smaller if they have one sign, and otherwise nothing. It has no
// branch, since in a crowd the signs are anyone's guess.
static double agreed(double a, double b)
{
    return (copysign(0.25, a) + copysign(0.25, b)) * (fabs(a) + fabs(b) - fabs(fabs(a) - fabs(b)));
}

// A law that knew nothing of a tow line or a load would work out its drag for the wrong motion. So
// what the solver did in the last two steps is expected again. A blow, which comes once, is not.
static motion steady_reaction(const rigid *body, lw_memory_ *memory)
{
    if (memory->dt == 0.0) return (motion){0};
    motion change = motion_add(body->velocity, memory->expected, -1.0);
    motion last = force_for(body, motion_scale(change, 1.0 / memory->dt));
    motion before = memory->reaction;
    memory->reaction = last;
    return (motion){agreed(last.x, before.x), agreed(last.y, before.y),
                    agreed(last.angular, before.angular)};
}

// Chipmunk clears a force as it uses it. So the one that was left on a body is still there if the
// body fell asleep, or if the space has not been stepped since. It must not be taken for the
// game's. Only cpBodySetForce removes it otherwise, and then what is there no longer resembles it.
static motion games_force(const cpBody *body, const lw_memory_ *memory, bool again)
{
    motion force = motion_of(from_cp(cpBodyGetForce(body)), cpBodyGetTorque(body));
    if (!memory->may_sleep && !again) return force;
    motion rest = motion_add(force, memory->left, -1.0);
    if (again && motion_dot(rest, rest) == 0.0) return memory->given; // the same step, once more
    return vec_length(linear_of(rest)) <= vec_length(linear_of(force)) ? rest : force;
}

reading lw_read_body_(cpBody *body, lw_memory_ *memory, double dt)
{
    const cpSpace *space = cpBodyGetSpace(body);
    rigid now = lw_body_now_(body);
    bool held = body->arbiterList || body->constraintList;

    motion acceleration = motion_of(from_cp(cpSpaceGetGravity(space)), 0.0);
    double damping = cpSpaceGetDamping(space);
    if (damping != 1.0)
        acceleration = motion_add(acceleration, now.velocity, (pow(damping, dt) - 1.0) / dt);
    bool again = memory->dt > 0.0 && memory->stamp == space->stamp;
    motion reaction = {0};
    if (held && !again && !cpBodyIsSleeping(body))
        reaction = steady_reaction(&now, memory);
    else
        memory->reaction = reaction;
    motion coming = motion_add(force_for(&now, acceleration), reaction, 1.0);
    now.force = motion_add(games_force(body, memory, again), coming, 1.0);
    return (reading){now, coming, reaction, held};
}

bool lw_write_body_(cpBody *body, lw_memory_ *memory, const reading *read, outcome result,
                    double dt)
{
    const rigid *now = &read->rigid;
    motion change = motion_scale(motion_add(result.end, now->velocity, -1.0), 1.0 / dt);
    motion force = motion_add(force_for(now, change), read->coming, -1.0);
    if (!is_finite_motion(force) || !is_finite_motion(result.mean)) return false;

    body->f = to_cp(linear_of(force));
    body->t = (cpFloat)force.angular;
    if (!read->held) { // or every step would take it a little further into what it leans on
        motion extra = motion_add(result.mean, now->velocity, -1.0);
        body->v_bias = to_cp(linear_of(extra));
        body->w_bias = (cpFloat)extra.angular;
    }

    memory->expected = result.end;
    if (read->held) {
        motion inverse = {body->m_inv, body->m_inv, body->i_inv};
        memory->expected = motion_add(result.end, motion_times(read->reaction, inverse), -dt);
    }
    memory->left = force;
    memory->given = motion_add(now->force, read->coming, -1.0);
    memory->stamp = cpBodyGetSpace(body)->stamp;
    memory->dt = dt;
    memory->may_sleep =
        cpBodyIsSleeping(body) ||
        body->sleeping.idleTime + dt >= cpSpaceGetSleepTimeThreshold(cpBodyGetSpace(body));
    return true;
}

// ---- Acting at once ----

void lw_wake_body_(cpBody *body)
{
    cpBodyActivate(body);
}

void lw_push_body_(cpBody *body, vec force, vec arm)
{
    if (cpBodyIsSleeping(body)) cpBodyActivate(body);
    body->f = cpvadd(body->f, to_cp(force));
    body->t += (cpFloat)vec_cross(arm, force);
}

void lw_set_velocity_(cpBody *body, motion velocity)
{
    body->v = to_cp(linear_of(velocity));
    body->w = (cpFloat)velocity.angular;
}

void *lw_borrow_user_data_(cpBody *body, void *data)
{
    void *before = cpBodyGetUserData(body);
    cpBodySetUserData(body, data);
    return before;
}

void lw_step_space_(cpSpace *space, double dt)
{
    cpSpaceStep(space, (cpFloat)dt);
}
