// Lift and drag on a floating body.
//
// A step moves the body and then changes its velocity, as Chipmunk's does. So lift is taken at the
// pose that the body is about to reach; at the old pose a bob would grow.
//
// Every bit of drag resists the velocity of one point along one line, so all of it sums to one
// damper K, a 3 x 3 matrix. With M the mass and moment, u the motion through the water before the
// step and F the other forces, the step is
//
//     M (u' - u) = dt (F - K_linear (t u' + (1 - t) u) - K_squared(u) u')
//
// A steady speed is then exact at any dt. So is the decay under either drag alone, given
// t = 1 / (1 - e^-z) - 1 / z for a decay of z a step. As (1 - t) z < 1, neither side adds energy.
//
// A step that is too long for what happens at the surface is taken as several short ones.

#include "private/floating.h"

#include "private/flight.h"

#define MAX_TRAVEL 0.05     // of the body's height, in a whole step across the surface;
#define PART_TRAVEL 0.03125 // and in each part of a step that is cut
#define MAX_PHASE 0.5       // rad of its bob, in either
#define MAX_PARTS 256

// 1 - t
static double explicit_share(double z)
{
    if (z > 0.25) return 1.0 / z - 1.0 / expm1(z);
    double a = z * z;
    return 0.5 - z * (1.0 / 12 - a * (1.0 / 720 - a * (1.0 / 30240 - a * (1.0 / 1209600))));
}

// ---- One part of a step ----

// Changes the velocity by all that acts in this share of the step, where the body was last seen.
static void accelerate(flight *f, double share, floated *result)
{
    const floating *g = f->given;
    double dt = g->dt * share;
    if (f->in.wet.area == 0.0) {
        motion change = motion_scale(motion_times(g->body.force, f->inverse_mass), dt);
        record(f, NULL, change, share, result);
        f->velocity = motion_add(f->velocity, change, 1.0);
        return;
    }
    pull p = pull_on(f);
    double decay = g->def->linear_drag * f->in.displaced * f->inverse_mass.x +
                   p.linear.aa * f->inverse_mass.angular;
    symmetric late = symmetric_add(p.damper, &p.linear, -explicit_share(decay * dt));
    symmetric k = symmetric_add(NO_SYMMETRIC, &late, dt);
    add_resistance(&k, p.shaft, p.fading * dt); // a propeller pushes less the faster it goes
    motion force = motion_add(motion_add(g->body.force, f->in.lift, 1.0), p.drag, 1.0);
    motion change = yield_to(&g->body, &k, motion_scale(motion_add(force, p.shaft, p.thrust), dt));

    p.drag = motion_add(p.drag, resistance(&late, change), -1.0);
    p.thrust -= p.fading * motion_dot(p.shaft, change);
    record(f, &p, change, share, result);
    f->velocity = motion_add(f->velocity, change, 1.0);
}

// ---- A step ----

// Into how many parts to cut the step, judged from the pose that a whole one would reach.
static int parts_needed(const flight *f)
{
    const floating *g = f->given;
    const survey *s = &f->survey;
    vec size = vec_sub(s->high, s->low);
    double reach = greater(-s->low.x, s->high.x);
    double rise = f->moved.y;
    double stray = fabs(f->moved.angular) * reach;
    if (f->in.wet.area > 0.0) {
        double force = g->body.force.y + f->in.lift.y;
        stray += fabs(force) * f->inverse_mass.x * g->dt * g->dt;
    }
    bool crosses = s->low.y - greater(rise, 0.0) - stray < f->in.crest &&
                   s->high.y - lesser(rise, 0.0) + stray > f->in.trough;
    if (!crosses) return 1;

    double travel = fabs(rise) + stray;
    double yield = greater(f->inverse_mass.x, f->inverse_mass.angular * reach * reach / 3.0);
    double phase_squared = f->in.density * fabs(g->gravity.y) * size.x * yield * g->dt * g->dt;
    if (travel <= MAX_TRAVEL * size.y && phase_squared <= MAX_PHASE * MAX_PHASE) return 1;
    double parts = greater(travel / (PART_TRAVEL * size.y), sqrt(phase_squared) / MAX_PHASE);
    return parts < MAX_PARTS ? 1 + (int)parts : MAX_PARTS;
}

// In free flight, the velocity that moves a body is the one that it has half a step later. So with
// shorter steps the same flight has another velocity, by `lead`. One long frame does not count.
static lw_result step_in_parts(flight *f, int parts, floated *result)
{
    const floating *g = f->given;
    double dt = g->dt / parts;
    double usual = g->last_dt > 0.0 ? lesser(g->last_dt, g->dt) : g->dt;
    motion lead = motion_scale(motion_times(g->body.force, f->inverse_mass), (usual - dt) / 2.0);

    f->moved = NO_MOTION;
    lw_result status = look_at(f, 0.0);
    if (status != LW_OK) return status;
    if (f->in.wet.area == 0.0) f->velocity = motion_add(f->velocity, lead, -1.0);
    result->touched = f->in.wet.area > 0.0;
    result->line = f->in.line;
    result->touch = f->in.touch;
    for (int i = 1; i <= parts; i++) {
        f->moved = motion_add(f->moved, f->velocity, dt);
        status = look_at(f, i * dt);
        if (status != LW_OK) return status;
        accelerate(f, 1.0 / parts, result);
    }
    if (f->in.wet.area == 0.0) f->velocity = motion_add(f->velocity, lead, 1.0);
    finish(f, motion_scale(f->moved, 1.0 / g->dt), f->survey.at, result);
    return LW_OK;
}

static lw_result whole_step(const floating *g, seams *tree, floated *result)
{
    flight f; // not cleared, since most of a survey is room for its work
    f.given = g;
    f.inverse_mass = xya(1.0 / g->body.mass, 1.0 / g->body.mass, 1.0 / g->body.moment);
    f.velocity = g->body.velocity;
    f.moved = motion_scale(motion_add(f.velocity, g->nudge, 1.0), g->dt);
    f.survey.outline = g->outline;
    f.survey.along = g->def->along;
    f.survey.posts = NULL;
    f.sea = LITERAL(seaway){false, STILL_ORBIT, STILL_ORBIT};
    f.survey.seams = tree;
    memset(result, 0, sizeof *result);

    lw_result status = look_at(&f, g->dt);
    if (status != LW_OK) return status;
    if (g->can_be_heavier) {
        lw_inertia steadying = lw_steadying_for_(&f);
        if (steadying.mass + steadying.moment > 0.0)
            return lw_step_steadied_(&f, steadying, result);
    }
    vec at = f.survey.at;
    int parts = g->held || !g->lines ? 1 : parts_needed(&f);
    if (parts > 1) {
        status = step_in_parts(&f, parts, result);
        if (status != LW_OK || result->touched) return status;
        f.velocity = g->body.velocity; // it only came near
        result->gained = 0.0;
    }
    accelerate(&f, 1.0, result);
    finish(&f, g->body.velocity, at, result);
    return LW_OK;
}

// Apart, so that only a body of several shapes needs this much stack.
static lw_result step_with_seams(const floating *given, floated *result)
{
    seams tree;
    open_seams(&tree, given->outline);
    return whole_step(given, &tree, result);
}

lw_result lw_float_(const floating *given, floated *result)
{
    return given->outline->count > 1 ? step_with_seams(given, result)
                                     : whole_step(given, NULL, result);
}
