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

#include "private/drift.h"

#define RIGID 1e9     // drag x dt / mass, beyond which more would only cost digits
#define GENTLE 0.25   // the size of a step in which one straight guess predicts the mean
#define MAX_ROUNDS 40 // of prediction in a stiff step
#define SETTLED 1e-4

typedef struct problem {
    drift *drift;
    double dt;
    motion mass, ease; // M, and dt / M
    motion start;
    motion force; // from outside, in the frame that the step starts in

    // As linearised about some motion: n' = push - rates n, with the step as the unit of time.
    matrix rates;
    motion push;
    double stiffness, turning; // the sizes of D and T in those rates
    double angle;              // that the body turns by
    vec half_turn;
} problem;

static inline void linearise(problem *p, motion at)
{
    load load = {.softness = motion_scale(p->ease, 1.0 / RIGID)};
    p->drift->add_loads(p->drift->context, at, &load);
    matrix *sum = &load.drag;
    p->stiffness = motion_dot((motion){sum->x.x, sum->y.y, sum->angular.angular}, p->ease);

    double spin = p->drift->fixed_pose ? 0.0 : at.angular;
    double munk = (p->mass.y - p->mass.x) * at.y;
    p->angle = spin * p->dt;
    p->half_turn = vec_at(p->angle / 2.0);
    p->turning = fabs(p->angle);
    sum->x.y -= p->mass.x * spin;
    sum->y.x += p->mass.x * spin;
    if (munk != 0.0) {
        sum->x.angular -= munk;
        sum->angular.x += munk;
        p->turning += fabs(munk) * sqrt(p->ease.x * p->ease.angular);
    }

    p->rates = (matrix){motion_scale(sum->x, p->ease.x), motion_scale(sum->y, p->ease.y),
                        motion_scale(sum->angular, p->ease.angular)};
    motion outside = motion_of(vec_unrotate(linear_of(p->force), p->half_turn), p->force.angular);
    p->push = motion_times(motion_add(outside, load.force, 1.0), p->ease);
}

static inline outcome solve(const problem *p)
{
    return lw_decay_(&p->rates, p->stiffness + p->turning, p->start, p->push);
}

// Where drag grows with speed, too slow a guess gives too fast a mean and the other way round. So
// the next guess is halfway between, which for a squared drag is Heron's square root.
static outcome solve_stiff(problem *p)
{
    motion guess = solve(p).mean;
    for (int round = 0;; round++) {
        double stiffness = p->stiffness;
        linearise(p, guess);
        outcome result = solve(p);
        double unsettled = fabs(p->stiffness - stiffness) / (1.0 + p->stiffness) +
                           fabs(result.mean.angular - guess.angular) * p->dt;
        if (!(unsettled > SETTLED) || round == MAX_ROUNDS) return result;
        guess = motion_scale(motion_add(guess, result.mean, 1.0), 0.5);
    }
}

// Twice the kinetic energy. A body that cannot turn keeps its spin, which then does not count.
static inline double energy(const problem *p, motion n)
{
    return motion_dot(motion_times(n, n), p->mass);
}

// The water only takes energy. This takes back what rounding has given.
static inline motion within_energy(const problem *p, outcome result)
{
    double work = motion_dot(motion_times(p->push, result.mean), p->mass);
    double most = energy(p, p->start) + 2.0 * work;
    double now = energy(p, result.end);
    if (now <= most || p->ease.angular == 0.0) return result.end;
    return motion_scale(result.end, most > 0.0 ? sqrt(most / now) : 0.0);
}

// The mean velocity in the frame of the step's middle. The body's own frame turns meanwhile, which
// shortens what was steady in it and turns what changed.
static inline vec mean_at_middle(const problem *p, motion mean, motion end)
{
    double angle = clamp(p->angle, -1.0, 1.0);
    vec change = vec_sub(linear_of(end), linear_of(p->start));
    return vec_add(vec_scale(linear_of(mean), 1.0 - angle * angle * (1.0 / 24.0)),
                   vec_scale(vec_perp(change), angle * (1.0 / 12.0)));
}

outcome lw_drift_(drift *drift, double dt)
{
    const rigid *body = drift->body;
    double scale = drift->units_per_metre;
    double metres = 1.0 / scale;
    vec from_world = vec_scale(body->heading, metres);
    vec flow = vec_sub(linear_of(body->velocity), drift->current);

    problem p;
    p.drift = drift;
    p.dt = dt;
    p.mass = (motion){body->mass + drift->added.forward, body->mass + drift->added.lateral,
                      body->moment * metres * metres + drift->added.moment};
    p.ease = (motion){dt / p.mass.x, dt / p.mass.y, dt / p.mass.angular};
    if (isinf(p.mass.angular)) p.mass.angular = 0.0;
    p.start = motion_of(vec_unrotate(flow, from_world), body->velocity.angular);
    p.force = motion_of(vec_unrotate(linear_of(body->force), from_world),
                        body->force.angular * metres * metres);

    linearise(&p, p.start);
    if (p.stiffness + p.turning < GENTLE) {
        motion change = motion_add(p.push, matrix_apply(&p.rates, p.start), -1.0);
        linearise(&p, motion_add(p.start, change, 0.5));
    }
    outcome own = p.stiffness + p.turning < GENTLE ? solve(&p) : solve_stiff(&p);
    own.end = within_energy(&p, own);

    drift->mean = own.mean;
    drift->to_world = vec_rotate(vec_scale(body->heading, scale), p.half_turn);
    vec mean = vec_rotate(mean_at_middle(&p, own.mean, own.end), drift->to_world);
    vec end = vec_rotate(vec_rotate(linear_of(own.end), p.half_turn), drift->to_world);
    return (outcome){motion_of(vec_add(mean, drift->current), own.mean.angular),
                     motion_of(vec_add(end, drift->current), own.end.angular)};
}
