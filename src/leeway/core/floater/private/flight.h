// A body on its way through one step, and the water's forces on it there.

#ifndef LEEWAY_FLIGHT_H
#define LEEWAY_FLIGHT_H

#include "immersion.h"

typedef struct flight {
    const floating *given;
    motion inverse_mass;
    motion velocity;
    motion moved; // since the start of the step
    struct survey survey;
    seaway sea;
    immersion in; // where it was last seen
} flight;

// Sees what is wet where the body has got to, this long into the step.
static inline lw_result look_at(flight *f, double elapsed)
{
    survey *s = &f->survey;
    s->at = vec_add(f->given->at, linear_of(f->moved));
    s->heading = vec_rotate(f->given->body.heading, vec_at(f->moved.angular));
    s->time = f->given->time + elapsed;
    if (!isfinite(s->at.x + s->at.y + s->heading.x)) return LW_ERROR_VALUE;
    return lw_immerse_(f->given, s, f->velocity, &f->sea, &f->in) ? LW_OK : LW_ERROR_WATER;
}

static inline motion water_velocity(const flight *f)
{
    return motion_of(vec_add(f->in.current, f->sea.all.velocity), 0.0);
}

// The forces that depend on the body's velocity, as they are at its present one.
typedef struct pull {
    motion through; // that velocity, through the water
    motion drag;
    symmetric damper,
        linear;            // what gives the drag; and the part of it that is the same at any speed
    motion shaft;          // the way that the propeller pushes
    double thrust, fading; // 0 while it is dry
} pull;

static inline pull pull_on(const flight *f)
{
    const floating *g = f->given;
    const wet_part *wet = &f->in.wet;
    vec heading = f->survey.heading;
    pull p = {motion_add(f->velocity, water_velocity(f), -1.0)};
    double strength = g->def->linear_drag * f->in.displaced;
    add_resistance(&p.linear, line_through(wet->arm, heading), strength * g->def->along);
    add_resistance(&p.linear, line_through(wet->arm, vec_perp(heading)), strength);
    if (!isinf(g->body.moment))
        p.linear.aa += g->def->angular_drag * wet->fraction * g->body.moment;
    p.damper = symmetric_add(p.linear, &f->in.pressure, g->def->drag_coefficient / 2.0);
    outweigh_rounding(&p.damper, &g->body);
    p.drag = motion_scale(resistance(&p.damper, p.through), -1.0);
    if (!f->in.propeller_is_wet) return p;
    p.shaft = motion_of(heading, 0.0);
    p.fading = g->fading;
    p.thrust = g->thrust - g->fading * motion_dot(p.shaft, p.through);
    return p;
}

// Adds a share of the step to its result. In it, the body's velocity changed by `change`.
// A body that is dry has no pull.
static inline void record(const flight *f, const pull *p, motion change, double share,
                          floated *result)
{
    const immersion *in = &f->in;
    double dt = f->given->dt * share;
    result->gained += motion_dot(in->by_waves, motion_add(f->velocity, change, 0.5)) * dt;
    if (!p) return;
    result->touched = true;
    result->line = in->line;
    result->touch = in->touch;
    result->lift = vec_add(result->lift, vec_scale(linear_of(in->lift), share));
    result->drag = vec_add(result->drag, vec_scale(linear_of(p->drag), share));
    result->thrust = vec_add(result->thrust, vec_scale(linear_of(p->shaft), p->thrust * share));
    vec made = vec_sub(f->sea.all.velocity, f->sea.swell.velocity);
    result->gained += vec_dot(linear_of(p->drag), made) * dt;
    result->lost -= motion_dot(p->drag, motion_add(p->through, change, 0.5)) * dt;
}

// Ends the step, in which the body moved at `mean`.
static inline void finish(const flight *f, motion mean, vec at, floated *result)
{
    result->outcome = LITERAL(outcome){mean, f->velocity};
    result->at = at;
    result->wet = f->in.wet;
    result->sway = f->sea.all.velocity;
    result->swell_speed = f->sea.swell.speed;
}

// ---- steadying.c: light bodies that are held ----

// Both are for a flight that has looked at the end of the step. The first gives the inertia that
// the body needs besides its own, which is none for most bodies.
lw_inertia lw_steadying_for_(const flight *f);
lw_result lw_step_steadied_(flight *f, lw_inertia steadying, floated *result);

#endif
