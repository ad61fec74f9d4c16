// A body's step through the water, seen from above.
//
// In its own frame, with n = (u, v, r) its motion through the water, M its mass and moment with
// those of the water that it drags along, and F the forces that are known beforehand:
//
//     M n' = F - D n - T n
//
// D holds every drag. T is the turning of the frame, which does no work. With a the mass ahead and
// b the mass across less a, T n = (-a r v - b v r, a r u, b v u): the last is Munk's moment.
//
// D and T depend on n. They are taken at the step's mean motion, as first predicted, and held; what
// remains is linear, and is solved exactly (law_decay.c). That is second order in the step, exact
// in every steady state, and cannot add energy however stiff the drag.
//
// A caller adds up the load as often as it is asked to:
//
//     drift d = drift_begin(...);
//     load water;
//     do water = what acts at d.guess, starting from drift_load(&d);
//     while (drift_wants_more(&d, &water));
//     outcome next = drift_end(&d);
//
// It is all inline, since a fleet runs it for every boat and it then lives in registers. So hand a
// function that is not inline only copies: given one field, it would pin the whole struct in
// memory.

#ifndef LEEWAY_DRIFT_H
#define LEEWAY_DRIFT_H

#include "load.h"

#define DRIFT_RIGID 1e9     // drag x dt / mass, beyond which more would only cost digits
#define DRIFT_GENTLE 0.25   // the size of a step in which one straight guess predicts the mean
#define DRIFT_MAX_ROUNDS 40 // of prediction in a stiff step
#define DRIFT_SETTLED 1e-4

typedef struct drift {
    vec axis;    // of the body at the start, as long as a metre is in the world
    vec current; // in the world
    double dt;
    double turns;      // 1; or 0 to slow the body where it lies, without moving it
    motion mass, ease; // M, and dt / M
    motion start;
    motion force; // from outside, in the frame that the step starts in

    int round;
    motion guess;     // of the mean motion: work out the load for this
    double stiffness; // the size of D in the last round
    double work;      // J that the known forces do
    outcome own;      // in the body's frame
    vec half_turn;
    vec to_world; // after drift_end: turns a mean force in that frame into the world's units
} drift;

// The step about one guess: n' = push - rates n, with the step as the unit of time.
typedef struct linear_step {
    matrix rates;
    motion push;
    double stiffness, size; // of D alone in those rates, and of D and T
} linear_step;

ALWAYS_INLINE drift drift_begin(const rigid *body, vec current, double units_per_metre,
                                lw_added_mass added, double dt)
{
    double metres = 1.0 / units_per_metre;
    vec from_world = vec_scale(body->heading, metres);
    vec flow = vec_sub(linear_of(body->velocity), current);
    drift d = {vec_scale(body->heading, units_per_metre), current, dt, .turns = 1.0,
               .half_turn = {1.0, 0.0}};
    d.mass = (motion){body->mass + added.forward, body->mass + added.lateral,
                      body->moment * metres * metres + added.moment};
    d.ease = (motion){dt / d.mass.x, dt / d.mass.y, dt / d.mass.angular};
    if (d.ease.angular == 0.0)
        d.mass.angular = 0.0; // a spin that cannot change has no energy to give
    d.guess = d.start = motion_of(vec_unrotate(flow, from_world), body->velocity.angular);
    d.force = motion_of(vec_unrotate(linear_of(body->force), from_world),
                        body->force.angular * metres * metres);
    return d;
}

ALWAYS_INLINE load drift_load(const drift *d)
{
    return (load){.softness = motion_scale(d->ease, 1.0 / DRIFT_RIGID)};
}

// The size of T in a step, about the guess.
ALWAYS_INLINE double drift_turning(const drift *d)
{
    double munk = (d->mass.y - d->mass.x) * d->guess.y;
    double turning = fabs(d->turns * d->guess.angular) * d->dt;
    return munk == 0.0 ? turning : turning + fabs(munk) * sqrt(d->ease.x * d->ease.angular);
}

ALWAYS_INLINE linear_step drift_linearise(const drift *d, const load *load)
{
    double spin = d->mass.x * d->turns * d->guess.angular;
    double munk = (d->mass.y - d->mass.x) * d->guess.y;
    matrix rates = {
        motion_scale((motion){load->along.x, load->xy - spin, load->xr - munk}, d->ease.x),
        motion_scale((motion){load->xy + spin, load->along.y, load->yr}, d->ease.y),
        motion_scale((motion){load->xr + munk, load->yr, load->along.angular}, d->ease.angular)};
    motion outside = motion_of(vec_unrotate(linear_of(d->force), d->half_turn), d->force.angular);
    double stiffness = rates.x.x + rates.y.y + rates.angular.angular;
    return (linear_step){rates, motion_times(motion_add(outside, load->force, 1.0), d->ease),
                         stiffness, stiffness + drift_turning(d)};
}

ALWAYS_INLINE outcome drift_solve(linear_step step, motion start)
{
    return lw_decay_(step.rates, step.size, start, step.push);
}

ALWAYS_INLINE void drift_predict(drift *d, const load *load)
{
    motion n = d->start;
    d->stiffness = motion_dot(load->along, d->ease);
    if (d->stiffness + drift_turning(d) >= DRIFT_GENTLE) {
        d->guess = drift_solve(drift_linearise(d, load), n).mean;
        return;
    }
    double spin = d->turns * n.angular;
    motion turning = {d->mass.y * n.y * spin, -d->mass.x * n.x * spin,
                      (d->mass.x - d->mass.y) * n.x * n.y};
    motion known = motion_add(motion_add(d->force, load->force, 1.0), turning, 1.0);
    d->guess =
        motion_add(n, motion_times(motion_add(known, load_drag(load, n), -1.0), d->ease), 0.5);
}

// Takes the load at the guess. True if there is a better guess, for which it needs the load again.
ALWAYS_INLINE bool drift_wants_more(drift *d, const load *load)
{
    if (d->round++ == 0) {
        drift_predict(d, load);
        if (load->varies) return true;
    }
    d->half_turn = vec_at(d->turns * d->guess.angular * d->dt / 2.0);
    linear_step step = drift_linearise(d, load);
    bool gentle = step.size < DRIFT_GENTLE;
    // Holding T still has an error of its own, so in a turn the last digits are not worth having.
    double error =
        DECAY_EXACT + 1e-3 * (step.size - step.stiffness) * step.stiffness * step.stiffness;
    d->own = gentle ? decay_by_series(step.rates, step.size, d->start, step.push, error)
                    : drift_solve(step, d->start);
    d->work = motion_dot(motion_times(step.push, d->own.mean), d->mass);
    if (gentle) return false;

    double unsettled = fabs(step.stiffness - d->stiffness) / (1.0 + step.stiffness) +
                       fabs(d->own.mean.angular - d->guess.angular) * d->dt;
    if (!(unsettled > DRIFT_SETTLED) || d->round > DRIFT_MAX_ROUNDS) return false;
    // Where drag grows with speed, too slow a guess gives too fast a mean and the other way round.
    // So the next guess is halfway between, which for a squared drag is Heron's square root.
    d->guess = motion_scale(motion_add(d->guess, d->own.mean, 1.0), 0.5);
    d->stiffness = step.stiffness;
    return true;
}

// The water only takes energy. This takes back what rounding has given.
ALWAYS_INLINE motion drift_within_energy(const drift *d)
{
    double most = motion_dot(motion_times(d->start, d->start), d->mass) + 2.0 * d->work;
    double now = motion_dot(motion_times(d->own.end, d->own.end), d->mass);
    if (now <= most || d->ease.angular == 0.0) return d->own.end;
    return motion_scale(d->own.end, most > 0.0 ? sqrt(most / now) : 0.0);
}

// Gives the outcome in the world.
ALWAYS_INLINE outcome drift_end(drift *d)
{
    motion end = drift_within_energy(d);
    d->to_world = vec_rotate(d->axis, d->half_turn);

    // The frame turns during the step, which shortens what is steady in it and turns what changes.
    double angle = clamp(d->turns * d->guess.angular * d->dt, -1.0, 1.0);
    vec change = vec_sub(linear_of(end), linear_of(d->start));
    vec mean = vec_add(vec_scale(linear_of(d->own.mean), 1.0 - angle * angle * (1.0 / 24.0)),
                       vec_scale(vec_perp(change), angle * (1.0 / 12.0)));
    vec last = vec_rotate(linear_of(end), vec_rotate(d->to_world, d->half_turn));
    return (outcome){
        motion_of(vec_add(vec_rotate(mean, d->to_world), d->current), d->own.mean.angular),
        motion_of(vec_add(last, d->current), end.angular)};
}

#endif
