// Lift and drag on a floating body.
//
// A step moves the body and then changes its velocity, as Chipmunk's does. So lift is taken at the
// pose that the body is about to reach; at the old pose a bob would grow.
//
// Every bit of drag resists the velocity of one point, so all of it sums to one damper K, a 3 x 3
// matrix. With M the mass and moment, u the motion through the water before the step and u* what
// the other forces make of it, the step is
//
//     M (u' - u*) = -dt (K_linear (t u' + (1 - t) u) + K_squared(u) u')
//
// A steady speed is then exact at any dt. So is the decay under either drag alone, given
// t = 1 / (1 - e^-z) - 1 / z for a decay of z a step. As (1 - t) z < 1, neither side adds energy.
//
// A step that is too long for what happens at the surface is taken as several short ones.

#include "private/floating.h"

#include "private/immersion.h"

#define MAX_TRAVEL 0.0625   // of the body's height, in a whole step across the surface;
#define PART_TRAVEL 0.03125 // and in each part of a step that is cut
#define MAX_PHASE 0.5       // rad of its bob, in either
#define MAX_PARTS 256

// ---- Dampers ----

// It resists the velocity of one point, and spin besides. In this form no strength, however great,
// can be rounded into one that pushes.
typedef struct point_damper {
    double strength;
    vec point;
    double spin;
} point_damper;

static point_damper damper_of(moments m, double times)
{
    if (!(m.sum > 1e-300)) return LITERAL(point_damper){0};
    vec point = vec_scale(m.first, 1.0 / m.sum);
    return LITERAL(point_damper){m.sum * times, point,
                                 greater(m.second - vec_dot(m.first, point), 0.0) * times};
}

static point_damper combined(point_damper a, point_damper b)
{
    double strength = a.strength + b.strength;
    double share = strength > 0.0 ? b.strength / strength : 0.0;
    vec apart = vec_sub(b.point, a.point);
    return LITERAL(point_damper){strength, vec_between(a.point, b.point, share),
                                 a.spin + b.spin + a.strength * share * vec_dot(apart, apart)};
}

// K u
static motion resistance(point_damper k, motion u)
{
    vec arm = vec_perp(k.point);
    vec force = vec_scale(vec_add(linear_of(u), vec_scale(arm, u.angular)), k.strength);
    return motion_of(force, vec_dot(arm, force) + k.spin * u.angular);
}

// Solves (M + K) u' = M u, by eliminating the linear part.
static motion damped(motion inverse_mass, point_damper k, motion u)
{
    vec arm = vec_perp(k.point);
    double kept = 1.0 / (1.0 + k.strength * inverse_mass.x);
    double felt = k.strength * kept;
    double spin = (u.angular - inverse_mass.angular * felt * vec_dot(arm, linear_of(u))) /
                  (1.0 + inverse_mass.angular * (k.spin + felt * vec_dot(arm, arm)));
    vec dragged = vec_scale(arm, spin * felt * inverse_mass.x);
    return motion_of(vec_sub(vec_scale(linear_of(u), kept), dragged), spin);
}

// 1 - t
static double explicit_share(double z)
{
    if (z > 0.25) return 1.0 / z - 1.0 / expm1(z);
    double a = z * z;
    return 0.5 - z * (1.0 / 12 - a * (1.0 / 720 - a * (1.0 / 30240 - a * (1.0 / 1209600))));
}

// ---- One part of a step ----

typedef struct flight {
    const floating *given;
    motion inverse_mass;
    motion velocity;
    motion moved; // since the start of the step
    struct survey survey;
    immersion in; // where it was last seen
} flight;

// Sees what is wet where the body has got to, this long into the step.
static lw_result look_at(flight *f, double elapsed)
{
    survey *s = &f->survey;
    s->at = vec_add(f->given->at, linear_of(f->moved));
    s->heading = vec_rotate(f->given->body.heading, vec_at(f->moved.angular));
    s->time = f->given->time + elapsed;
    if (!isfinite(s->at.x + s->at.y + s->heading.x)) return LW_ERROR_VALUE;
    return lw_immerse_(f->given, s, f->velocity, &f->in) ? LW_OK : LW_ERROR_WATER;
}

// Changes the velocity by all that acts in this share of the step, where the body was last seen.
static void accelerate(flight *f, double share, floated *result)
{
    const floating *g = f->given;
    const immersion *in = &f->in;
    const wet_part *wet = &in->wet;
    motion before = f->velocity;
    double dt = g->dt * share;
    if (wet->area == 0.0) {
        f->velocity = motion_add(f->velocity, motion_times(g->body.force, f->inverse_mass), dt);
        result->gained += motion_dot(in->by_waves, motion_add(before, f->velocity, 1.0)) * dt / 2.0;
        return;
    }
    motion force = motion_add(g->body.force, in->lift, 1.0);
    motion u = motion_add(before, motion_of(in->current, 0.0), -1.0);
    motion undamped = motion_add(u, motion_times(force, f->inverse_mass), dt);

    point_damper linear = {g->linear_drag * in->displaced * dt, wet->arm};
    if (!isinf(g->body.moment)) linear.spin = g->angular_drag * wet->fraction * g->body.moment * dt;
    double turning = linear.spin + linear.strength * vec_dot(wet->arm, wet->arm);
    double early =
        explicit_share(linear.strength * f->inverse_mass.x + turning * f->inverse_mass.angular);
    motion next =
        motion_add(undamped, motion_times(resistance(linear, u), f->inverse_mass), -early);
    linear.strength *= 1.0 - early;
    linear.spin *= 1.0 - early;
    point_damper squared = damper_of(in->swept, g->drag_coefficient * dt / 2.0);
    next = damped(f->inverse_mass, combined(linear, squared), next);

    f->velocity = motion_add(next, motion_of(in->current, 0.0), 1.0);
    result->touched = true;
    result->line = in->line;
    result->touch = in->touch;
    result->lift = vec_add(result->lift, vec_scale(linear_of(in->lift), share));
    vec slowed = vec_sub(linear_of(next), linear_of(undamped));
    if (dt > 0.0) result->drag = vec_add(result->drag, vec_scale(slowed, g->body.mass / g->dt));

    motion mean = motion_scale(motion_add(u, next, 1.0), 0.5);
    result->lost -= g->body.mass * vec_dot(slowed, linear_of(mean));
    if (!isinf(g->body.moment))
        result->lost += g->body.moment * (undamped.angular - next.angular) * mean.angular;
    result->gained += motion_dot(in->by_waves, motion_add(before, f->velocity, 1.0)) * dt / 2.0;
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
    result->outcome = LITERAL(outcome){motion_scale(f->moved, 1.0 / g->dt), f->velocity};
    result->at = f->survey.at;
    result->wet = f->in.wet;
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
    f.survey.posts = NULL;
    f.survey.seams = tree;
    memset(result, 0, sizeof *result);

    lw_result status = look_at(&f, g->dt);
    if (status != LW_OK) return status;
    vec at = f.survey.at;
    int parts = g->held || g->line_count == 0 ? 1 : parts_needed(&f);
    if (parts > 1) {
        status = step_in_parts(&f, parts, result);
        if (status != LW_OK || result->touched) return status;
        f.velocity = g->body.velocity; // it only came near
        result->gained = 0.0;
    }
    accelerate(&f, 1.0, result);
    result->outcome = LITERAL(outcome){g->body.velocity, f.velocity};
    result->at = at;
    result->wet = f.in.wet;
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
