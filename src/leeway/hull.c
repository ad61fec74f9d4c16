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

#include "private/common.h"

lw_hull_def lw_default_hull_def(void)
{
    return (lw_hull_def){.grip = INFINITY};
}

lw_result lw_hull_set_def(lw_hull *hull, const lw_hull_def *def)
{
    if (!hull || !def) return LW_ERROR_NULL;
    if (!is_drag(def->lateral) || !is_drag(def->forward)) return LW_ERROR_DRAG;
    if (!is_constant(def->damping) || !is_constant(def->spin_damping)) return LW_ERROR_DRAG;
    if (!is_between(def->grip, 0.0, INFINITY)) return LW_ERROR_VALUE;
    if (!is_constant(fabs(def->offset))) return LW_ERROR_OFFSET;
    hull->def = *def;
    hull->decay_.m_inv = 0.0; // no body has this, so the exponentials are worked out afresh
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

// Over a time h, a point whose speed s changes by w for each unit of impulse obeys
// s' = -w (k + k2 |s|) s. That is a Bernoulli equation:
//
//     s(h) = s e^(-ah) / (1 + k2 w |s| p),   a = k w,   p = (1 - e^(-ah)) / a
//     J    = (s(h) - s) / w = -s p (k + k2 |s|) / (1 + k2 w |s| p)
//
// s(h) lies between s and zero, so no constant and no step can reverse a slide or add energy.
static cpFloat effective_time(lw_drag drag, cpFloat w, cpFloat h)
{
    cpFloat a = drag.linear * w;
    return a * h > 1e-17 ? -expm1(-a * h) / a : h;
}

static inline cpFloat drag_impulse(lw_drag drag, cpFloat s, cpFloat w, cpFloat p)
{
    if (drag.quadratic == 0.0) return -s * p * drag.linear;
    cpFloat squared = drag.quadratic * fabs(s);
    return -s * p * (drag.linear + squared) / (1.0 + squared * w * p);
}

// The exponentials seldom change from step to step, and would cost more than all the rest.
static inline void update_decay(lw_hull *hull, cpFloat give, cpFloat time)
{
    const lw_hull_def *def = &hull->def;
    cpFloat m_inv = hull->body->m_inv;
    if (hull->decay_.time == time && hull->decay_.m_inv == m_inv && hull->decay_.give == give)
        return;
    hull->decay_.time = time;
    hull->decay_.m_inv = m_inv;
    hull->decay_.give = give;
    hull->decay_.lateral = effective_time(def->lateral, give, time);
    hull->decay_.forward = effective_time(def->forward, m_inv, time);
    hull->decay_.damping = exp(-def->damping * time);
    hull->decay_.spin_damping = exp(-def->spin_damping * time);
}

// The damping comes first before the step, and last after it.
static void half_step(lw_hull *hull, cpFloat dt, bool before)
{
    cpBody *body = hull->body;
    const lw_hull_def *def = &hull->def;
    if (before) hull->lateral_force = hull->forward_force = cpvzero;
    if (is_asleep(body) && before && !cpveql(hull->current, cpvzero)) cpBodyActivate(body);
    if (is_asleep(body) || dt == 0.0) return;

    cpVect rudder = hull->rudder == 0.0 ? cpv(1.0, 0.0) : cpvforangle(hull->rudder);
    cpVect along = heading_of(body);
    cpVect across = cpvperp(cpvrotate(along, rudder));
    cpFloat arm = -def->offset * rudder.x;
    cpFloat give = body->m_inv + arm * arm * body->i_inv;
    update_decay(hull, give, hull->wetness * dt / 2.0);

    cpVect u = cpvsub(body->v, hull->current);
    cpFloat spin = body->w;
    if (before) u = cpvmult(u, hull->decay_.damping), spin *= hull->decay_.spin_damping;

    cpFloat most = def->grip * dt / 2.0;
    cpFloat slide = cpvdot(u, across) + spin * arm;
    cpFloat lateral =
        cpfclamp(drag_impulse(def->lateral, slide, give, hull->decay_.lateral), -most, most);
    u = cpvadd(u, cpvmult(across, lateral * body->m_inv));
    spin += arm * lateral * body->i_inv;
    cpFloat forward =
        drag_impulse(def->forward, cpvdot(u, along), body->m_inv, hull->decay_.forward);
    u = cpvadd(u, cpvmult(along, forward * body->m_inv));

    if (!before) u = cpvmult(u, hull->decay_.damping), spin *= hull->decay_.spin_damping;
    body->v = cpvadd(u, hull->current);
    body->w = spin;
    cpFloat rate = 1.0 / dt;
    hull->lateral_force = cpvadd(hull->lateral_force, cpvmult(across, lateral * rate));
    hull->forward_force = cpvadd(hull->forward_force, cpvmult(along, forward * rate));
}

static lw_result check(const lw_hull *hull, cpFloat dt)
{
    if (!hull) return LW_ERROR_NULL;
    if (!is_movable(hull->body)) return LW_ERROR_BODY;
    if (!is_finite_vect(hull->current)) return LW_ERROR_CURRENT;
    if (!is_between(hull->wetness, 0.0, 1.0) || !isfinite(hull->rudder)) return LW_ERROR_VALUE;
    return is_time_step(dt) ? LW_OK : LW_ERROR_STEP;
}

lw_result lw_hull_before_step(lw_hull *hull, cpFloat dt)
{
    lw_result result = check(hull, dt);
    if (result == LW_OK) half_step(hull, dt, true);
    return result;
}

lw_result lw_hull_after_step(lw_hull *hull, cpFloat dt)
{
    lw_result result = check(hull, dt);
    if (result == LW_OK) half_step(hull, dt, false);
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
        half_step(&hulls[i], dt, true);
    cpSpaceStep(space, dt);
    for (size_t i = count; i > 0; i--) // backwards, for bodies with several hulls
        half_step(&hulls[i - 1], dt, false);
    return LW_OK;
}
