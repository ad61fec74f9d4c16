// What the water does to a boat: its keels, foils and drags are added up and solved together.
//
// A keel at r = -offset f, with f the heading, n across the keel and c the current, slides at
//
//     s = (v + spin x r - c) . n
//
// and is pushed back along n, at r. The speed is taken where the force acts: the centre's speed
// with an offset force would create energy.

#include "private/gear.h"
#include "private/solver.h"

// This hands the gear a copy, as solver.h asks.
ALWAYS_INLINE load with_gear(load water, gear *set, motion at)
{
    lw_add_gear_(&water, set, at);
    return water;
}

// ---- Hull speed ----
//
// The drag of the hull's own waves grows so steeply that, in a long step, a guess at the speed that
// is a little out gives a drag that is far out. There it is taken at the speed with which the step
// ends, which is found by halving. Either way it is a plain drag, so it cannot add energy, and it
// is exact in a steady state.

#define GENTLE_WAVES 0.02 // their drag x dt / mass, up to which the guess is good enough

// The motion ahead without the waves: u' = push - rate u, with the step as the unit of time.
typedef struct surge {
    double start, push, rate;
    double ease; // what each N s/m of drag adds to that rate
} surge;

static double end_speed(surge s, double drag)
{
    double rate = s.rate + s.ease * drag;
    double spent = rate > 0.0 ? -expm1(-rate) / rate : 1.0;
    return fabs(s.start * exp(-rate) + s.push * spent);
}

static double wave_drag_in_step(const lw_boat_def *def, surge s, double guess)
{
    double fastest = fmax(fabs(s.start), fabs(2.0 * guess - s.start));
    if (s.ease * wave_drag(def, fastest) < GENTLE_WAVES) return wave_drag(def, guess);
    double slow = 0.0;
    double fast = fabs(s.start) + fabs(s.push);
    for (int i = 0; i < 200 && fast - slow > 1e-12 * fast; i++) {
        double speed = (slow + fast) / 2.0;
        *(end_speed(s, wave_drag(def, speed)) > speed ? &slow : &fast) = speed;
    }
    return wave_drag(def, fast);
}

// Adds it to a load that has all else. Returns its strength, in N s/m.
ALWAYS_INLINE double add_wave_drag(load *water, const solver *d, const lw_boat_def *def, double wet)
{
    linear_step step = solver_linearise(d, water);
    double push =
        step.push.x - step.rates.x.y * d->guess.y - step.rates.x.angular * d->guess.angular;
    surge ahead = {d->start.x, push, step.rates.x.x, wet * d->ease.x};
    double strength =
        fmin(wet * wave_drag_in_step(def, ahead, d->guess.x), 1.0 / water->softness.x);
    water->along.x += strength;
    water->varies = true;
    return strength;
}

// ---- A step ----

outcome lw_step_hull_(lw_core_boat *boat, const rigid *body, double dt)
{
    const lw_boat_def *def = boat->def;
    double wet = boat->wetness;
    unsigned there = boat->keels_;
    lw_added_mass added = {wet * def->added_mass.forward, wet * def->added_mass.lateral,
                           wet * def->added_mass.moment};

    solver d = solver_begin(body, boat->current, def->units_per_metre, added, dt);
    double moment = d.ease.angular > 0.0 ? d.mass.angular - added.moment : 0.0;
    double forward;
    damper keels[LW_MAX_KEELS];
    bool geared = boat->geared_;
    gear set;
    if (geared) lw_work_gear_(&set, boat, body, dt);
    load water;
    do {
        water = solver_load(&d);
        add_damping(&water, body->mass, moment, wet * def->damping, wet * def->spin_damping);
        forward = add_forward_drag(&water, def->forward, d.guess, wet);
        for (int i = 0; there >> i; i++)
            if (there >> i & 1) keels[i] = add_keel(&water, &def->keels[i], d.guess, wet);
        if (geared) water = with_gear(water, &set, d.guess);
        if (def->hull_speed > 0.0) forward += add_wave_drag(&water, &d, def, wet);
    } while (solver_wants_more(&d, &water));
    outcome next = solver_end(&d);

    boat->forward_force = vec_scale(d.to_world, -forward * d.own.mean.x);
    for (int i = 0; there >> i; i++)
        if (there >> i & 1)
            boat->keel_forces[i] =
                vec_rotate(keel_force(keels[i], grip_of(&def->keels[i]), d.own.mean), d.to_world);
    if (geared) lw_report_gear_(&set, boat, d.own.mean, d.to_world);
    return next;
}
