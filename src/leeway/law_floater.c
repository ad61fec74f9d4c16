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

#define MAX_TRAVEL 0.0625   // of the body's height, in a whole step across the surface;
#define PART_TRAVEL 0.03125 // and in each part of a step that is cut
#define MAX_PHASE 0.5       // rad of its bob, in either
#define MAX_PARTS 256

// ---- Dampers ----

// It resists the velocity of one point, and spin besides. In this form no strength, however great,
// can be rounded into one that pushes.
typedef struct damper {
    double strength;
    vec point;
    double spin;
} damper;

static damper damper_of(moments m, double times)
{
    if (!(m.sum > 1e-300)) return (damper){0};
    vec point = vec_scale(m.first, 1.0 / m.sum);
    return (damper){m.sum * times, point, greater(m.second - vec_dot(m.first, point), 0.0) * times};
}

static damper both(damper a, damper b)
{
    double strength = a.strength + b.strength;
    double share = strength > 0.0 ? b.strength / strength : 0.0;
    vec apart = vec_sub(b.point, a.point);
    return (damper){strength, vec_between(a.point, b.point, share),
                    a.spin + b.spin + a.strength * share * vec_dot(apart, apart)};
}

// K u
static motion resistance(damper k, motion u)
{
    vec arm = vec_perp(k.point);
    vec force = vec_scale(vec_add(linear_of(u), vec_scale(arm, u.angular)), k.strength);
    return motion_of(force, vec_dot(arm, force) + k.spin * u.angular);
}

// Solves (M + K) u' = M u, by eliminating the linear part.
static motion damped(motion inverse_mass, damper k, motion u)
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
    survey survey;
} flight;

// Puts the survey where the body has got to, this long into the step.
static lw_result place(flight *f, double elapsed)
{
    survey *s = &f->survey;
    s->at = vec_add(f->given->at, linear_of(f->moved));
    s->heading = vec_rotate(f->given->body.heading, vec_at(f->moved.angular));
    s->time = f->given->time + elapsed;
    s->velocity = motion_add(f->velocity, motion_of(f->given->current, 0.0), -1.0);
    if (!isfinite(s->at.x + s->at.y + s->heading.x)) return LW_ERROR_VALUE;
    return lw_place_survey_(s) ? LW_OK : LW_ERROR_WATER;
}

static lw_result look(flight *f, double elapsed, wetness *wet)
{
    lw_result status = place(f, elapsed);
    if (status != LW_OK) return status;
    if (f->given->by_bounds)
        lw_survey_bounds_(&f->survey);
    else
        lw_survey_wet_(&f->survey);
    *wet = wetness_of(&f->survey);
    return LW_OK;
}

// Changes the velocity by all that acts in this share of the step, where the body was last seen.
static void push(flight *f, double share, floated *result)
{
    const floating *g = f->given;
    const wetness *wet = &result->wet;
    double dt = g->dt * share;
    if (wet->area == 0.0) {
        f->velocity = motion_add(f->velocity, motion_times(g->body.force, f->inverse_mass), dt);
        return;
    }
    double displaced = g->density * wet->area;
    vec lift = vec_scale(g->gravity, -displaced);
    motion force = motion_add(g->body.force, motion_of(lift, vec_cross(wet->arm, lift)), 1.0);
    motion u = f->survey.velocity;
    motion undamped = motion_add(u, motion_times(force, f->inverse_mass), dt);

    damper linear = {g->linear_drag * displaced * dt, wet->arm};
    if (!isinf(g->body.moment)) linear.spin = g->angular_drag * wet->fraction * g->body.moment * dt;
    double turning = linear.spin + linear.strength * vec_dot(wet->arm, wet->arm);
    double early =
        explicit_share(linear.strength * f->inverse_mass.x + turning * f->inverse_mass.angular);
    motion next =
        motion_add(undamped, motion_times(resistance(linear, u), f->inverse_mass), -early);
    linear.strength *= 1.0 - early;
    linear.spin *= 1.0 - early;
    damper squared = damper_of(f->survey.swept, g->density * g->drag_coefficient * dt / 2.0);
    next = damped(f->inverse_mass, both(linear, squared), next);

    f->velocity = motion_add(next, motion_of(g->current, 0.0), 1.0);
    result->touched = true;
    result->lift = vec_add(result->lift, vec_scale(lift, share));
    vec slowed = vec_sub(linear_of(next), linear_of(undamped));
    if (dt > 0.0) result->drag = vec_add(result->drag, vec_scale(slowed, g->body.mass / g->dt));
}

// ---- A step ----

// Into how many parts to cut the step, judged from the pose that a whole one would reach.
static int parts_needed(const flight *f, const wetness *wet)
{
    const floating *g = f->given;
    const survey *s = &f->survey;
    vec size = vec_sub(s->high, s->low);
    double reach = greater(-s->low.x, s->high.x);
    double rise = f->moved.y;
    double stray = fabs(f->moved.angular) * reach;
    if (wet->area > 0.0) {
        double force = g->body.force.y - g->gravity.y * g->density * wet->area;
        stray += fabs(force) * f->inverse_mass.x * g->dt * g->dt;
    }
    bool crosses = s->low.y - greater(rise, 0.0) - stray < s->crest &&
                   s->high.y - lesser(rise, 0.0) + stray > s->trough;
    if (!crosses) return 1;

    double travel = fabs(rise) + stray;
    double yield = greater(f->inverse_mass.x, f->inverse_mass.angular * reach * reach / 3.0);
    double phase_squared = g->density * fabs(g->gravity.y) * size.x * yield * g->dt * g->dt;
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

    f->moved = (motion){0};
    lw_result status = look(f, 0.0, &result->wet);
    if (status != LW_OK) return status;
    if (result->wet.area == 0.0) f->velocity = motion_add(f->velocity, lead, -1.0);
    result->touched = result->wet.area > 0.0;
    for (int i = 1; i <= parts; i++) {
        f->moved = motion_add(f->moved, f->velocity, dt);
        status = look(f, i * dt, &result->wet);
        if (status != LW_OK) return status;
        push(f, 1.0 / parts, result);
    }
    if (result->wet.area == 0.0) f->velocity = motion_add(f->velocity, lead, 1.0);
    result->outcome = (outcome){motion_scale(f->moved, 1.0 / g->dt), f->velocity};
    result->at = f->survey.at;
    return LW_OK;
}

static lw_result step(const floating *g, seams *tree, floated *result)
{
    flight f; // not cleared, since most of a survey is room for its work
    f.given = g;
    f.inverse_mass = (motion){1.0 / g->body.mass, 1.0 / g->body.mass, 1.0 / g->body.moment};
    f.velocity = g->body.velocity;
    f.moved = motion_scale(motion_add(f.velocity, g->nudge, 1.0), g->dt);
    f.survey.outline = g->outline;
    f.survey.line = g->line;
    f.survey.seams = tree;
    f.survey.with_drag = g->drag_coefficient > 0.0;
    result->touched = false;
    result->lift = result->drag = (vec){0};

    lw_result status = look(&f, g->dt, &result->wet);
    if (status != LW_OK) return status;
    vec at = f.survey.at;
    int parts = g->held ? 1 : parts_needed(&f, &result->wet);
    if (parts > 1) {
        status = step_in_parts(&f, parts, result);
        if (status != LW_OK || result->touched) return status;
        f.velocity = g->body.velocity; // it only came near
    }
    push(&f, 1.0, result);
    result->outcome = (outcome){g->body.velocity, f.velocity};
    result->at = at;
    return LW_OK;
}

// Apart, so that only a body of several shapes needs this much stack.
static lw_result step_with_seams(const floating *given, floated *result)
{
    seams tree;
    open_seams(&tree, given->outline);
    return step(given, &tree, result);
}

lw_result lw_float_(const floating *given, floated *result)
{
    return given->outline->count > 1 ? step_with_seams(given, result) : step(given, NULL, result);
}
