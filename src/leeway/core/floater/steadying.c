// Steadies a very light body that touches another or has a joint.
//
// The engine moves such a body in whole steps, so its step cannot be cut into parts. Its lift is
// then a plain spring, which blows up if the body bobs within a few steps. Nor can the law allow
// for that by itself, since it does not know what the body is tied to or carries.
//
// A real body has to move the water round it too, which adds far more to its inertia than a light
// one has of its own. So the engine's solver is told to add just enough of that mass: what keeps
// the bob slow, and a share of what the body displaces. The forces are handed over as they are, and
// the solver allows for every joint and contact. The body's draft is unchanged.

#include "private/flight.h"

#define STEPS_TO_A_RADIAN 2.0 // of the fastest bob that is left
#define DISPLACED_SHARE 0.25 // so that a rope which slackens for a step lets it rise at 4 g at most

static bool is_any(lw_inertia added)
{
    return added.mass + added.moment > 0.0;
}

lw_inertia lw_steadying_for_(const flight *f)
{
    const floating *g = f->given;
    double gravity = fabs(g->gravity.y);
    // A body that bobs by a hair's breadth may clear the water, and must not then drop freely.
    bool skims = is_any(g->steadying) && f->survey.low.y - f->in.crest < gravity * g->dt * g->dt;
    if (f->in.wet.area == 0.0 && !skims) return LITERAL(lw_inertia){0.0, 0.0};
    double reach = g->outline->reach;
    double stiffest = f->in.density * gravity * 2.0 * reach;
    double time = STEPS_TO_A_RADIAN * g->dt;
    double mass = greater(stiffest * time * time, DISPLACED_SHARE * f->in.displaced);
    return LITERAL(lw_inertia){greater(mass - g->body.mass, 0.0),
                               greater(mass * reach * reach / 3.0 - g->body.moment, 0.0)};
}

// Water that is newly taken along shares the body's momentum, or it would bring energy with it. A
// body that comes from the air is slowed in this way from the moment that it meets the water.
static motion take_water_along(flight *f, lw_inertia steadying)
{
    const floating *g = f->given;
    const rigid *body = &g->body;
    double rising = (body->mass + g->steadying.mass) / (body->mass + steadying.mass);
    double turning =
        (1.0 + g->steadying.moment / body->moment) / (1.0 + steadying.moment / body->moment);
    motion kept = {1.0, lesser(rising, 1.0), lesser(turning, 1.0)};
    motion flow = water_velocity(f);
    f->velocity = motion_add(flow, motion_times(motion_add(f->velocity, flow, -1.0), kept), 1.0);

    double travel =
        (fabs(body->velocity.y) + fabs(body->velocity.angular) * g->outline->reach) * g->dt;
    if (g->was_wet || travel == 0.0) return body->velocity;
    double wet_share = lesser(f->in.wet.draft / travel, 1.0);
    return motion_scale(body->velocity, 1.0 - wet_share * (1.0 - lesser(kept.y, kept.angular)));
}

lw_result lw_step_steadied_(flight *f, lw_inertia steadying, floated *result)
{
    const floating *g = f->given;
    motion mean = take_water_along(f, steadying);
    if (!g->was_wet) {
        f->moved = motion_scale(motion_add(mean, g->nudge, 1.0), g->dt);
        lw_result status = look_at(f, g->dt);
        if (status != LW_OK) return status;
    }
    pull p = pull_on(f);
    record(f, &p, NO_MOTION, 1.0, result);
    motion force = motion_add(motion_add(f->in.lift, p.drag, 1.0), p.shaft, p.thrust);

    // The added water moves with the waves, and its bobbing dies as fast as the body's own.
    symmetric own = NO_SYMMETRIC;
    own.yy = g->def->linear_drag * steadying.mass;
    own.aa = g->def->linear_drag * steadying.moment;
    force = motion_add(force, resistance(&own, p.through), -1.0);
    force = motion_add(force, motion_of(f->sea.all.acceleration, 0.0), steadying.mass);

    // Drag that is taken at the end of a step is the same as drag at its start on a heavier body.
    symmetric k = symmetric_add(p.damper, &own, 1.0);
    add_resistance(&k, p.shaft, p.fading);
    lw_inertia added = {steadying.mass + (k.xx + k.yy) * g->dt, steadying.moment + k.aa * g->dt};
    motion slowed = motion_scale(motion_add(f->velocity, g->body.velocity, -1.0), 1.0 / g->dt);
    force.y += slowed.y * (g->body.mass + added.mass);
    if (!isinf(g->body.moment)) force.angular += slowed.angular * (g->body.moment + added.moment);

    result->steadying = steadying;
    result->added = added;
    result->force = force;
    finish(f, mean, f->survey.at, result);
    return LW_OK;
}
