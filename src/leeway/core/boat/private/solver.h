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
// remains is linear, and is solved exactly (maths/decay.c). That is second order in the step, exact
// in every steady state, and cannot add energy however stiff the drag.
//
// A caller adds up the load as often as it is asked to:
//
//     solver d = solver_begin(...);
//     load water;
//     do water = what acts at d.guess, starting from solver_load(&d);
//     while (solver_wants_more(&d, &water));
//     outcome next = solver_end(&d);
//
// It is all inline, since a fleet runs it for every boat and it then lives in registers. So hand a
// function that is not inline only copies: given one field, it would pin the whole struct in
// memory.

#ifndef LEEWAY_SOLVER_H
#define LEEWAY_SOLVER_H

#include "load.h"

#define SOLVER_RIGID 1e9     // drag x dt / mass, beyond which more would only cost digits
#define SOLVER_GENTLE 0.25   // the size of a step in which one straight guess predicts the mean
#define SOLVER_MAX_ROUNDS 40 // of prediction in a stiff step
#define SOLVER_SETTLED 1e-4

typedef struct solver {
    vec axis;    // of the body at the start, as long as a metre is in the world
    vec current; // in the world
    double dt;
    motion mass, ease; // M, and dt / M
    motion start;
    motion force; // from outside, in the frame that the step starts in

    int round;
    motion guess;     // of the mean motion: work out the load for this
    double stiffness; // the size of D in the last round
    double work;      // J that the known forces do
    outcome own;      // in the body's frame
    vec half_turn;
    vec to_world; // after solver_end: turns a mean force in that frame into the world's units
} solver;

// The step about one guess: n' = push - rates n, with the step as the unit of time.
typedef struct linear_step {
    matrix rates;
    motion push;
    double stiffness, size; // of D alone in those rates, and of D and T
} linear_step;

ALWAYS_INLINE solver solver_begin(const rigid *body, vec current, double units_per_metre,
                                  lw_added_mass added, double dt)
{
    double metres = 1.0 / units_per_metre;
    vec from_world = vec_scale(body->heading, metres);
    vec flow = vec_sub(linear_of(body->velocity), current);
    solver d = {vec_scale(body->heading, units_per_metre), current, dt};
    d.half_turn = xy(1.0, 0.0);
    d.mass = xya(body->mass + added.forward, body->mass + added.lateral,
                 body->moment * metres * metres + added.moment);
    d.ease = xya(dt / d.mass.x, dt / d.mass.y, dt / d.mass.angular);
    if (d.ease.angular == 0.0)
        d.mass.angular = 0.0; // a spin that cannot change has no energy to give
    d.guess = d.start = motion_of(vec_unrotate(flow, from_world), body->velocity.angular);
    d.force = motion_of(vec_unrotate(linear_of(body->force), from_world),
                        body->force.angular * metres * metres);
    return d;
}

ALWAYS_INLINE load solver_load(const solver *d)
{
    load none = {{0}};
    none.softness = motion_scale(d->ease, 1.0 / SOLVER_RIGID);
    return none;
}

// The size of T in a step, about the guess.
ALWAYS_INLINE double solver_turning(const solver *d)
{
    double munk = (d->mass.y - d->mass.x) * d->guess.y;
    double turning = fabs(d->guess.angular) * d->dt;
    return munk == 0.0 ? turning : turning + fabs(munk) * sqrt(d->ease.x * d->ease.angular);
}

ALWAYS_INLINE linear_step solver_linearise(const solver *d, const load *load)
{
    double spin = d->mass.x * d->guess.angular;
    double munk = (d->mass.y - d->mass.x) * d->guess.y;
    matrix rates = {
        motion_scale(xya(load->along.x, load->xy - spin, load->xr - munk), d->ease.x),
        motion_scale(xya(load->xy + spin, load->along.y, load->yr), d->ease.y),
        motion_scale(xya(load->xr + munk, load->yr, load->along.angular), d->ease.angular)};
    motion outside = motion_of(vec_unrotate(linear_of(d->force), d->half_turn), d->force.angular);
    double stiffness = rates.x.x + rates.y.y + rates.angular.angular;
    return LITERAL(linear_step){rates, motion_times(motion_add(outside, load->force, 1.0), d->ease),
                                stiffness, stiffness + solver_turning(d)};
}

ALWAYS_INLINE outcome solver_solve(linear_step step, motion start)
{
    return lw_decay_(step.rates, step.size, start, step.push);
}

ALWAYS_INLINE void solver_predict(solver *d, const load *load)
{
    motion n = d->start;
    d->stiffness = motion_dot(load->along, d->ease);
    if (d->stiffness + solver_turning(d) >= SOLVER_GENTLE) {
        d->guess = solver_solve(solver_linearise(d, load), n).mean;
        return;
    }
    double spin = n.angular;
    motion turning = {d->mass.y * n.y * spin, -d->mass.x * n.x * spin,
                      (d->mass.x - d->mass.y) * n.x * n.y};
    motion known = motion_add(motion_add(d->force, load->force, 1.0), turning, 1.0);
    d->guess =
        motion_add(n, motion_times(motion_add(known, load_drag(load, n), -1.0), d->ease), 0.5);
}

// Takes the load at the guess. True if there is a better guess, for which it needs the load again.
ALWAYS_INLINE bool solver_wants_more(solver *d, const load *load)
{
    if (d->round++ == 0) {
        solver_predict(d, load);
        if (load->varies) return true;
    }
    d->half_turn = vec_at(d->guess.angular * d->dt / 2.0);
    linear_step step = solver_linearise(d, load);
    bool gentle = step.size < SOLVER_GENTLE;
    // Holding T still has an error of its own, so in a turn the last digits are not worth having.
    double error =
        DECAY_EXACT + 1e-3 * (step.size - step.stiffness) * step.stiffness * step.stiffness;
    d->own = gentle ? decay_by_series(step.rates, step.size, d->start, step.push, error)
                    : solver_solve(step, d->start);
    d->work = motion_dot(motion_times(step.push, d->own.mean), d->mass);
    if (gentle) return false;

    double unsettled = fabs(step.stiffness - d->stiffness) / (1.0 + step.stiffness) +
                       fabs(d->own.mean.angular - d->guess.angular) * d->dt;
    if (!(unsettled > SOLVER_SETTLED) || d->round > SOLVER_MAX_ROUNDS) return false;
    // Where drag grows with speed, too slow a guess gives too fast a mean and the other way round.
    // So the next guess is halfway between, which for a squared drag is Heron's square root.
    d->guess = motion_scale(motion_add(d->guess, d->own.mean, 1.0), 0.5);
    d->stiffness = step.stiffness;
    return true;
}

// The water only takes energy. This takes back what rounding has given.
ALWAYS_INLINE motion solver_within_energy(const solver *d)
{
    double most = motion_dot(motion_times(d->start, d->start), d->mass) + 2.0 * d->work;
    double now = motion_dot(motion_times(d->own.end, d->own.end), d->mass);
    if (now <= most || d->ease.angular == 0.0) return d->own.end;
    return motion_scale(d->own.end, most > 0.0 ? sqrt(most / now) : 0.0);
}

// Gives the outcome in the world.
ALWAYS_INLINE outcome solver_end(solver *d)
{
    motion end = solver_within_energy(d);
    d->to_world = vec_rotate(d->axis, d->half_turn);

    // The frame turns during the step, which shortens what is steady in it and turns what changes.
    double angle = clamp(d->guess.angular * d->dt, -1.0, 1.0);
    vec change = vec_sub(linear_of(end), linear_of(d->start));
    vec mean = vec_add(vec_scale(linear_of(d->own.mean), 1.0 - angle * angle * (1.0 / 24.0)),
                       vec_scale(vec_perp(change), angle * (1.0 / 12.0)));
    vec last = vec_rotate(linear_of(end), vec_rotate(d->to_world, d->half_turn));
    return LITERAL(outcome){
        motion_of(vec_add(vec_rotate(mean, d->to_world), d->current), d->own.mean.angular),
        motion_of(vec_add(last, d->current), end.angular)};
}

#endif
