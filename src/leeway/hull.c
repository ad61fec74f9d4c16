// The first release's calls, on the laws that a boat uses.

#include "hull.h"

#include "private/binding.h"
#include "private/drift.h"

lw_hull_def lw_default_hull_def(void)
{
    return (lw_hull_def){.grip = INFINITY, .mark_ = DEFINITION_MARK};
}

#define NEED(check, field, result) REQUIRE(check(def->field), result, hull->bad_field, #field)

static lw_result check_def(lw_hull *hull, const lw_hull_def *def)
{
    NEED(is_constant, lateral.linear, LW_ERROR_DRAG);
    NEED(is_constant, lateral.quadratic, LW_ERROR_DRAG);
    NEED(is_constant, forward.linear, LW_ERROR_DRAG);
    NEED(is_constant, forward.quadratic, LW_ERROR_DRAG);
    NEED(is_constant, damping, LW_ERROR_DRAG);
    NEED(is_constant, spin_damping, LW_ERROR_DRAG);
    REQUIRE(def->grip >= 0.0, LW_ERROR_VALUE, hull->bad_field, "grip");
    REQUIRE(is_constant(fabs(def->offset)), LW_ERROR_OFFSET, hull->bad_field, "offset");
    // A literal has always been taken. But one that leaves the grip out would have no keel.
    bool keeled = def->lateral.linear > 0.0 || def->lateral.quadratic > 0.0;
    REQUIRE(def->mark_ == DEFINITION_MARK || !keeled || def->grip > 0.0, LW_ERROR_DEFINITION,
            hull->bad_field, "grip");
    return LW_OK;
}

lw_result lw_hull_set_def(lw_hull *hull, const lw_hull_def *def)
{
    if (!hull) return LW_ERROR_NULL;
    REQUIRE(def, LW_ERROR_NULL, hull->bad_field, "def");
    lw_result result = check_def(hull, def);
    if (result == LW_OK) hull->def = *def;
    return result;
}

lw_result lw_hull_init(lw_hull *hull, cpBody *body, const lw_hull_def *def)
{
    if (!hull) return LW_ERROR_NULL;
    lw_hull fresh = {.wetness = 1.0, .body = body, .bad_field = is_dynamic(body) ? NULL : "body"};
    lw_result result = fresh.bad_field ? LW_ERROR_BODY : lw_hull_set_def(&fresh, def);
    *hull = result == LW_OK ? fresh : (lw_hull){.bad_field = fresh.bad_field};
    return result;
}

cpVect lw_hull_keel_point(const lw_hull *hull)
{
    return hull && hull->body ? point_aft(hull->body, hull->def.offset) : cpvzero;
}

cpVect lw_hull_lateral_velocity(const lw_hull *hull)
{
    return hull && hull->body ? lateral_velocity(hull->body, hull->current) : cpvzero;
}

static lw_result check(lw_hull *hull, double dt)
{
    if (!hull) return LW_ERROR_NULL;
    hull->bad_field = NULL;
    REQUIRE(is_dynamic(hull->body), LW_ERROR_BODY, hull->bad_field, "body");
    REQUIRE(is_finite_motion(lw_body_now_(hull->body).velocity), LW_ERROR_BODY, hull->bad_field,
            "body");
    REQUIRE(is_finite_vect(hull->current), LW_ERROR_CURRENT, hull->bad_field, "current");
    REQUIRE(is_between(hull->wetness, 0.0, 1.0), LW_ERROR_VALUE, hull->bad_field, "wetness");
    REQUIRE(isfinite(hull->rudder), LW_ERROR_VALUE, hull->bad_field, "rudder");
    REQUIRE(is_time_step(dt), LW_ERROR_STEP, hull->bad_field, "dt");
    return check_def(hull, &hull->def);
}

// ---- The hulls of one body, linked by next_, in one solve ----

static lw_keel keel_of(const lw_hull *hull)
{
    const lw_hull_def *def = &hull->def;
    return (lw_keel){def->lateral.linear, def->lateral.quadratic, 0.0,
                     def->offset,         hull->rudder,           def->grip};
}

// Motions are through the first hull's water. This is how another's water moves in that.
static motion flow_at(const drift *d, const lw_hull *hull)
{
    return motion_of(vec_unrotate(vec_sub(from_cp(hull->current), d->current), d->axis), 0.0);
}

static load add_hulls(const drift *d, lw_hull *first)
{
    load sum = drift_load(d);
    for (lw_hull *hull = first; hull; hull = hull->next_) {
        motion flow = flow_at(d, hull);
        motion own = motion_add(d->guess, flow, -1.0);
        lw_keel keel = keel_of(hull);
        double wet = hull->wetness;
        sum.force = motion_add(sum.force, load_drag(&sum, flow), -1.0);
        add_damping(&sum, d->mass.x, d->mass.angular, wet * hull->def.damping,
                    wet * hull->def.spin_damping);
        hull->forward_drag_ = add_forward_drag(&sum, hull->def.forward, own, wet);
        hull->lateral_drag_ = add_keel(&sum, &keel, own, wet).strength;
        sum.force = motion_add(sum.force, load_drag(&sum, flow), 1.0);
    }
    return sum;
}

// Adds `share` of the mean forces to those that the hulls report.
static outcome solve(lw_hull *first, rigid body, bool in_place, double dt, double share)
{
    drift d = drift_begin(&body, from_cp(first->current), 1.0, (lw_added_mass){0}, dt);
    d.turns = in_place ? 0.0 : 1.0;
    load water;
    do
        water = add_hulls(&d, first);
    while (drift_wants_more(&d, &water));
    outcome next = drift_end(&d);

    vec to_world = vec_scale(d.to_world, share);
    for (lw_hull *hull = first; hull; hull = hull->next_) {
        motion mean = motion_add(d.own.mean, flow_at(&d, hull), -1.0);
        vec across = vec_perp(vec_at(hull->rudder));
        damper keel = {across, -hull->def.offset * across.y, hull->lateral_drag_};
        vec lateral = vec_rotate(keel_force(keel, hull->def.grip, mean), to_world);
        vec forward = vec_scale(to_world, -hull->forward_drag_ * mean.x);
        hull->lateral_force = cpvadd(hull->lateral_force, to_cp(lateral));
        hull->forward_force = cpvadd(hull->forward_force, to_cp(forward));
    }
    return next;
}

static void begin_step(lw_hull *hull)
{
    hull->lateral_force = hull->forward_force = cpvzero;
    if (lw_body_kind_(hull->body) == BODY_ASLEEP && !cpveql(hull->current, cpvzero))
        lw_wake_body_(hull->body);
}

static void slow_in_place(lw_hull *first, double dt, double share)
{
    if (dt == 0.0 || lw_body_kind_(first->body) == BODY_ASLEEP) return;
    lw_set_velocity_(first->body, solve(first, lw_body_now_(first->body), true, dt, share).end);
}

lw_result lw_hull_before_step(lw_hull *hull, cpFloat dt)
{
    lw_result result = check(hull, dt);
    if (result == LW_OK) begin_step(hull);
    return result == LW_OK ? lw_hull_after_step(hull, dt) : result;
}

lw_result lw_hull_after_step(lw_hull *hull, cpFloat dt)
{
    lw_result result = check(hull, dt);
    if (result != LW_OK) return result;
    hull->next_ = NULL;
    slow_in_place(hull, dt / 2.0, 0.5);
    return LW_OK;
}

static lw_result step_body(lw_hull *first, double dt)
{
    cpBody *body = first->body;
    if (lw_body_kind_(body) != BODY_AWAKE || dt == 0.0) {
        slow_in_place(first, dt, 1.0);
        return LW_OK;
    }
    reading read = lw_read_body_(body, &first->memory_, dt);
    outcome next = solve(first, read.rigid, false, dt, 1.0);
    REQUIRE(lw_write_body_(body, &first->memory_, &read, next, dt), LW_ERROR_BODY, first->bad_field,
            "body");
    return LW_OK;
}

// Links the hulls of each body, wherever they are in the array, with no memory to do it in: for a
// moment, the body's user data holds the head of its list. The first hull keeps what was there.
static void link_by_body(lw_hull *hulls, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hulls[i].user_data_ = lw_borrow_user_data_(hulls[i].body, NULL);
    for (size_t i = count; i > 0; i--)
        hulls[i - 1].next_ = lw_borrow_user_data_(hulls[i - 1].body, &hulls[i - 1]);
    for (size_t i = count; i > 0; i--)
        lw_borrow_user_data_(hulls[i - 1].body, hulls[i - 1].user_data_);
}

lw_result lw_step_hulls(cpSpace *space, lw_hull *hulls, size_t count, cpFloat dt)
{
    if (!space || (!hulls && count > 0)) return LW_ERROR_NULL;
    if (!is_time_step(dt)) return LW_ERROR_STEP;
    for (size_t i = 0; i < count; i++) {
        lw_result result = check(&hulls[i], dt);
        if (result != LW_OK) return result;
        hulls[i].follows_ = false;
    }

    link_by_body(hulls, count);
    for (size_t i = 0; i < count; i++) {
        begin_step(&hulls[i]);
        if (hulls[i].next_) hulls[i].next_->follows_ = true;
    }
    lw_result result = LW_OK;
    for (size_t i = 0; i < count; i++)
        if (!hulls[i].follows_ && step_body(&hulls[i], dt) != LW_OK) result = LW_ERROR_BODY;
    lw_step_space_(space, dt);
    return result;
}
