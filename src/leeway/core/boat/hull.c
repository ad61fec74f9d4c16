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
