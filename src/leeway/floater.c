// Lift and drag on a floating body.
//
// Lift goes in as a force, so that the contact solver sees it and a crate rests on its raft. It is
// taken at the pose that Chipmunk is about to reach, since Chipmunk moves bodies before it applies
// forces; at the old pose a bob would grow.
//
// Every bit of drag resists the velocity of one point, so all of it sums to one damper K, a 3 x 3
// matrix. With M the mass and moment, u the movement through the water before the step and u* what
// Chipmunk makes of it without drag, the step is
//
//     M (u' - u*) = -dt (K_linear (t u' + (1 - t) u) + K_squared(u) u')
//
// A steady speed is then exact at any dt. So is the decay under either drag alone, given
// t = 1 / (1 - e^-z) - 1 / z for a decay of z a step; and t >= 1/2 never adds energy. An estimate
// of the drag goes through the contact solver as a force, and is put right after the step.

#include "private/wet.h"

lw_floater_def lw_default_floater_def(void)
{
    return (lw_floater_def){LW_METHOD_EXACT, .linear_drag = 1.2, .drag_coefficient = 1.0,
                            .angular_drag = 2.5};
}

lw_result lw_floater_set_def(lw_floater *floater, const lw_floater_def *def)
{
    if (!floater || !def) return LW_ERROR_NULL;
    if (def->method != LW_METHOD_EXACT && def->method != LW_METHOD_BOUNDS) return LW_ERROR_VALUE;
    if (!is_constant(def->linear_drag) || !is_constant(def->drag_coefficient) ||
        !is_constant(def->angular_drag))
        return LW_ERROR_DRAG;
    floater->def = *def;
    return LW_OK;
}

lw_result lw_floater_init(lw_floater *floater, cpBody *body, const lw_floater_def *def)
{
    if (!floater) return LW_ERROR_NULL;
    lw_floater fresh = {.body = body};
    lw_water water = lw_default_water();
    survey s = {.rotation = {1.0, 0.0}};
    lw_result result = is_movable(body) ? lw_floater_set_def(&fresh, def) : LW_ERROR_BODY;
    if (result == LW_OK) result = lw_survey_shapes_(&s, body, &water);
    *floater = result == LW_OK ? fresh : (lw_floater){0};
    return result;
}

// ---- Dampers ----

// A velocity and a spin, or an impulse and an angular impulse.
typedef struct movement {
    cpVect linear;
    cpFloat angular;
} movement;

static movement plus(movement a, movement b, cpFloat times)
{
    return (movement){cpvadd(a.linear, cpvmult(b.linear, times)), a.angular + b.angular * times};
}

static lw_damper_ blend(lw_damper_ a, cpFloat of_a, lw_damper_ b, cpFloat of_b)
{
    return (lw_damper_){a.sum * of_a + b.sum * of_b,
                        a.second_moment * of_a + b.second_moment * of_b,
                        cpvadd(cpvmult(a.first_moment, of_a), cpvmult(b.first_moment, of_b))};
}

// K u
static movement resistance(lw_damper_ k, movement u)
{
    cpVect arm = cpvperp(k.first_moment);
    return (movement){cpvadd(cpvmult(u.linear, k.sum), cpvmult(arm, u.angular)),
                      cpvdot(arm, u.linear) + k.second_moment * u.angular};
}

static movement change_from(const cpBody *body, movement impulse)
{
    return (movement){cpvmult(impulse.linear, body->m_inv), impulse.angular * body->i_inv};
}

// Solves (M + K) u' = M u, by eliminating the linear part.
static movement damped(const cpBody *body, lw_damper_ k, movement u)
{
    cpFloat share = body->m / (body->m + k.sum);
    cpVect arm = cpvmult(cpvperp(k.first_moment), body->m_inv * share);
    cpFloat left = fmax(k.second_moment - cpvlengthsq(arm) * (body->m + k.sum), 0.0);
    cpFloat spin =
        (u.angular - body->i_inv * body->m * cpvdot(arm, u.linear)) / (1.0 + body->i_inv * left);
    return (movement){cpvsub(cpvmult(u.linear, share), cpvmult(arm, spin)), spin};
}

static movement through_water(const lw_floater *floater)
{
    return (movement){cpvsub(floater->body->v, floater->current), floater->body->w};
}

// ---- A step ----

// The tutorials' estimate, in the terms of the exact one.
static void survey_bounds(survey *s, const lw_water *water)
{
    cpFloat width = s->box.r - s->box.l;
    cpFloat height = s->box.t - s->box.b;
    cpFloat wet = cpfclamp01((lw_water_height(water, s->at.x) - s->at.y - s->box.b) / height);
    s->wet_area = wet * s->whole_area;
    s->swept.sum = wet * (height * fabs(s->velocity.x) + width * fabs(s->velocity.y));
}

// Works out the forces, and touches nothing of the body.
static lw_result prepare(lw_floater *floater, const lw_water *water, cpFloat dt)
{
    if (!floater || !water) return LW_ERROR_NULL;
    const cpBody *body = floater->body;
    const lw_floater_def *def = &floater->def;
    if (!is_movable(body) || !body->space) return LW_ERROR_BODY;
    if (!is_finite_vect(floater->current)) return LW_ERROR_CURRENT;
    if (!is_time_step(dt)) return LW_ERROR_STEP;

    lw_water then = *water;
    then.time += dt;
    movement u = through_water(floater);
    survey s = {cpvadd(body->p, cpvmult(cpvadd(body->v, body->v_bias), dt)),
                cpvforangle(body->a + (body->w + body->w_bias) * dt), u.linear, u.angular};
    lw_result result = lw_survey_shapes_(&s, body, &then);
    if (result == LW_OK && def->method == LW_METHOD_EXACT) result = lw_survey_wet_(&s, body, &then);
    if (result != LW_OK) return result;
    if (def->method == LW_METHOD_BOUNDS) survey_bounds(&s, &then);

    floater->wet = lw_survey_result_(&s, &then);
    cpFloat displaced = water->density * floater->wet.area;
    floater->lift = cpvmult(body->space->gravity, -displaced);

    lw_damper_ linear = {0};
    add_point(&linear, cpvsub(floater->wet.centroid, s.at), def->linear_drag * displaced * dt);
    if (isfinite(body->i))
        linear.second_moment += def->angular_drag * floater->wet.fraction * body->i * dt;
    cpFloat z = linear.sum * body->m_inv + linear.second_moment * body->i_inv;
    cpFloat t = z > 1e-6 ? -1.0 / expm1(-z) - 1.0 / z : 0.5;
    floater->damper_ = blend(linear, t, s.swept, water->density * def->drag_coefficient * dt / 2.0);

    movement known = plus((movement){0}, resistance(linear, u), t - 1.0);
    floater->impulse_ = known.linear;
    floater->angular_impulse_ = known.angular;
    return LW_OK;
}

static void push(lw_floater *floater, const lw_water *water, cpFloat dt)
{
    cpBody *body = floater->body;
    bool calm = !water->surface && cpveql(floater->current, cpvzero);
    if (is_asleep(body) && !calm) cpBodyActivate(body);
    floater->drag = cpvzero;
    if (dt == 0.0) return;

    // The estimate is the drag as if nothing else acted.
    movement u = through_water(floater);
    movement known = {floater->impulse_, floater->angular_impulse_};
    movement slowed = damped(body, floater->damper_, plus(u, change_from(body, known), 1.0));
    movement estimate = plus(known, resistance(floater->damper_, slowed), -1.0);
    floater->impulse_ = cpvsub(known.linear, estimate.linear);
    floater->angular_impulse_ = known.angular - estimate.angular;

    // A sleeping body gets its forces too, since a contact may wake it during this very step.
    cpVect reached = cpvadd(body->p, cpvmult(cpvadd(body->v, body->v_bias), dt));
    floater->drag = cpvmult(estimate.linear, 1.0 / dt);
    body->f = cpvadd(body->f, cpvadd(floater->lift, floater->drag));
    body->t += cpvcross(cpvsub(floater->wet.centroid, reached), floater->lift);
    body->t += estimate.angular / dt;
}

lw_result lw_floater_before_step(lw_floater *floater, const lw_water *water, cpFloat dt)
{
    lw_result result = prepare(floater, water, dt);
    if (result == LW_OK) push(floater, water, dt);
    return result;
}

lw_result lw_floater_after_step(lw_floater *floater)
{
    if (!floater) return LW_ERROR_NULL;
    cpBody *body = floater->body;
    if (!is_movable(body) || !body->space) return LW_ERROR_BODY;
    if (is_asleep(body)) {
        body->f = cpvzero, body->t = 0.0; // unused, they would pile up
    } else if (floater->damper_.second_moment > 0.0 || floater->damper_.sum > 0.0) {
        movement u = through_water(floater);
        movement rest = {floater->impulse_, floater->angular_impulse_};
        movement next = damped(body, floater->damper_, plus(u, change_from(body, rest), 1.0));
        body->v = cpvadd(next.linear, floater->current);
        body->w = next.angular;
        cpVect correction = cpvsub(next.linear, u.linear);
        floater->drag = cpvadd(floater->drag, cpvmult(correction, body->m / body->space->curr_dt));
    }
    floater->damper_ = (lw_damper_){0};
    return LW_OK;
}

lw_result lw_step_floaters(cpSpace *space, lw_water *water, lw_floater *floaters, size_t count,
                           cpFloat dt)
{
    if (!space || !water || (!floaters && count > 0)) return LW_ERROR_NULL;
    if (!is_time_step(dt)) return LW_ERROR_STEP;
    for (size_t i = 0; i < count; i++) {
        lw_result result = prepare(&floaters[i], water, dt);
        if (result != LW_OK) return result;
    }

    for (size_t i = 0; i < count; i++)
        push(&floaters[i], water, dt);
    cpSpaceStep(space, dt);
    for (size_t i = 0; i < count; i++)
        lw_floater_after_step(&floaters[i]);
    water->time += dt;
    return LW_OK;
}
