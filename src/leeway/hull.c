// The keel, and the rest of a hull's drag.
//
// With f the heading, n across the hull, c the current and r = -offset f:
//
//     s = (v + spin x r - c) . n          the keel's sideways speed through the water
//     F = -(k + k2 |s|) s n               applied at r
//
// The speed is taken where the force acts; the centre's speed with an offset force would create
// energy. Each drag is solved exactly with the pose held, for half a step before Chipmunk moves the
// body and for half a step after, in the opposite order. That symmetry makes the step second order.

#include "common.h"

lw_hull_def lw_default_hull_def(void)
{
    return (lw_hull_def){0};
}

lw_result lw_hull_set_def(lw_hull *hull, const lw_hull_def *def)
{
    if (!hull || !def) return LW_ERROR_NULL;
    if (!is_drag(def->lateral) || !is_drag(def->forward)) return LW_ERROR_DRAG;
    if (!is_constant(def->damping) || !is_constant(def->spin_damping)) return LW_ERROR_DRAG;
    if (!is_constant(fabs(def->offset))) return LW_ERROR_OFFSET;
    hull->def = *def;
    return LW_OK;
}

lw_result lw_hull_init(lw_hull *hull, cpBody *body, const lw_hull_def *def)
{
    if (!hull) return LW_ERROR_NULL;
    lw_hull fresh = {.wetness = 1.0, .body = body};
    lw_result result = is_movable(body) ? lw_hull_set_def(&fresh, def) : LW_ERROR_BODY;
    *hull = result == LW_OK ? fresh : (lw_hull){0};
    return result;
}

cpVect lw_hull_keel_point(const lw_hull *hull)
{
    if (!hull || !hull->body) return cpvzero;
    return cpvsub(hull->body->p, cpvmult(heading_of(hull->body), hull->def.offset));
}

cpVect lw_hull_lateral_velocity(const lw_hull *hull)
{
    if (!hull || !hull->body) return cpvzero;
    cpVect across = cpvperp(heading_of(hull->body));
    return cpvmult(across, cpvdot(cpvsub(hull->body->v, hull->current), across));
}

static void apply_damping(const lw_hull *hull, cpFloat h)
{
    cpBody *body = hull->body;
    h *= hull->wetness;
    cpVect through_water = cpvsub(body->v, hull->current);
    body->v = cpvadd(hull->current, cpvmult(through_water, exp(-hull->def.damping * h)));
    body->w *= exp(-hull->def.spin_damping * h);
}

// The two axes are at right angles, so neither impulse changes the other's speed.
static void apply_drag(lw_hull *hull, cpFloat h)
{
    cpBody *body = hull->body;
    cpFloat offset = hull->def.offset;
    cpVect along = heading_of(body);
    cpVect across = cpvperp(along);
    cpVect through_water = cpvsub(body->v, hull->current);

    cpFloat wet_time = h * hull->wetness;
    cpFloat slide = cpvdot(through_water, across) - body->w * offset;
    cpFloat give = body->m_inv + offset * offset * body->i_inv;
    cpFloat lateral = drag_impulse(hull->def.lateral, slide, give, wet_time);
    cpFloat forward =
        drag_impulse(hull->def.forward, cpvdot(through_water, along), body->m_inv, wet_time);

    cpVect impulse = cpvadd(cpvmult(across, lateral), cpvmult(along, forward));
    body->v = cpvadd(body->v, cpvmult(impulse, body->m_inv));
    body->w -= offset * lateral * body->i_inv;

    hull->lateral_force = cpvadd(hull->lateral_force, cpvmult(across, lateral / (2.0 * h)));
    hull->forward_force = cpvadd(hull->forward_force, cpvmult(along, forward / (2.0 * h)));
}

static lw_result check(const lw_hull *hull, cpFloat dt)
{
    if (!hull) return LW_ERROR_NULL;
    if (!is_movable(hull->body)) return LW_ERROR_BODY;
    if (!is_finite_vect(hull->current)) return LW_ERROR_CURRENT;
    if (!is_between(hull->wetness, 0.0, 1.0)) return LW_ERROR_VALUE;
    return is_time_step(dt) ? LW_OK : LW_ERROR_STEP;
}

static void first_half(lw_hull *hull, cpFloat h)
{
    hull->lateral_force = hull->forward_force = cpvzero;
    if (is_asleep(hull->body) && !cpveql(hull->current, cpvzero)) cpBodyActivate(hull->body);
    if (h == 0.0 || is_asleep(hull->body)) return;
    apply_damping(hull, h);
    apply_drag(hull, h);
}

static void second_half(lw_hull *hull, cpFloat h)
{
    if (h == 0.0 || is_asleep(hull->body)) return;
    apply_drag(hull, h);
    apply_damping(hull, h);
}

lw_result lw_hull_before_step(lw_hull *hull, cpFloat dt)
{
    lw_result result = check(hull, dt);
    if (result == LW_OK) first_half(hull, dt / 2.0);
    return result;
}

lw_result lw_hull_after_step(lw_hull *hull, cpFloat dt)
{
    lw_result result = check(hull, dt);
    if (result == LW_OK) second_half(hull, dt / 2.0);
    return result;
}

lw_result lw_step_hulls(cpSpace *space, lw_hull *hulls, size_t count, cpFloat dt)
{
    if (!space || (!hulls && count > 0)) return LW_ERROR_NULL;
    if (!is_time_step(dt)) return LW_ERROR_STEP;
    for (size_t i = 0; i < count; i++) {
        lw_result result = check(&hulls[i], dt);
        if (result != LW_OK) return result;
    }

    for (size_t i = 0; i < count; i++)
        first_half(&hulls[i], dt / 2.0);
    cpSpaceStep(space, dt);
    for (size_t i = 0; i < count; i++)
        second_half(&hulls[i], dt / 2.0);
    return LW_OK;
}
