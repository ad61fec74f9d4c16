// The calls of floater.h. They check what they are given, turn it into the water's frame for the
// law of floating.c, and hand its outcome to the body.

#include "../maths/private/foresight.h"
#include "private/frame.h"

#define NOTICEABLE 1e-6 // the share by which a sleeping body's wet part must change to wake it
#define UNBALANCED 1e-3 // of its weight: a force that would still move a free body
#define CREEP_TIME 2e-3 // s: a held body has not settled while it rises or sinks at gravity x this

// ---- Definitions ----

lw_floater_def lw_default_floater_def(void)
{
    lw_floater_def made = {LW_METHOD_EXACT};
    lw_floater_def *def = &made;
    SET_DEFAULTS(LW_FLOATER_CONSTANTS_);
    return made;
}

lw_result lw_check_floater_def_(const lw_floater_def *def, const char **bad_field)
{
    REQUIRE(def, LW_ERROR_NULL, *bad_field, "def");
    REQUIRE(def->mark_ == DEFINITION_MARK, LW_ERROR_DEFINITION, *bad_field, "def");
    REQUIRE(def->method == LW_METHOD_EXACT || def->method == LW_METHOD_BOUNDS, LW_ERROR_VALUE,
            *bad_field, "def.method");
#define CHECK_OF_FLOATER(field, unit, range, value)                                                \
    REQUIRE(judge(def->field, range) == LW_OK, judge(def->field, range), *bad_field, "def." #field);
    LW_FLOATER_CONSTANTS_(CHECK_OF_FLOATER, SKIP_GROUP)
    return LW_OK;
}

lw_result lw_core_floater_init(lw_core_floater *floater, const lw_shape *shapes, int count,
                               const lw_floater_def *def)
{
    if (!floater) return LW_ERROR_NULL;
    memset(floater, 0, sizeof *floater);
    floater->def = def;
    floater->shapes = shapes;
    floater->shape_count = count;
    outline traced;
    REQUIRE(lw_trace_shapes_(&traced, shapes, count), LW_ERROR_SHAPE, floater->bad_field, "shapes");
    return lw_check_floater_def_(def, &floater->bad_field);
}

void lw_core_floater_reset(lw_core_floater *floater, lw_body *body)
{
    if (!floater || !body) return;
    lw_core_floater fresh = {floater->current, floater->def, floater->shapes, floater->shape_count};
    *floater = fresh;
    stop_body(body);
}

// ---- A step ----

// The body and the waters about it, in their frame.
typedef struct setting {
    const outline *shapes;
    lw_body *body;
    vec axis;
    double time;
    int count;
    waterline *lines[MAX_POOLS];
    bool is_living;    // one of them is
    pool_water *pools; // one for each line; or NULL in open water
} setting;

// A step that has been worked out, and has changed nothing yet. But for `found`, it is in the
// world's axes.
typedef struct forecast {
    lw_memory_ memory;
    foresight ahead;
    floated found;
    outcome next;
    lw_core_wet wet;
    vec lift, drag;
    vec current, weight; // of the water, and of a unit of its area
} forecast;

// Gives each water the floater's own thickness and current.
static void fit_waters(const lw_core_floater *floater, setting *here)
{
    vec current = vec_unrotate(floater->current, here->axis);
    for (int i = 0; i < here->count; i++) {
        here->lines[i]->density *= floater->def->thickness;
        here->lines[i]->current = vec_add(here->lines[i]->current, current);
    }
}

static floating floating_of(const lw_core_floater *floater, const setting *here, const rigid *now)
{
    const lw_floater_def *def = floater->def;
    vec axis = here->axis;
    floating given = {here->shapes, (const waterline *const *)here->lines, here->count};
    given.linear_drag = def->linear_drag;
    given.drag_coefficient = def->drag_coefficient;
    given.angular_drag = def->angular_drag;
    given.surf = def->surf;
    given.by_bounds = def->method == LW_METHOD_BOUNDS;
    given.gravity = vec_unrotate(here->body->gravity, axis);
    given.body = LITERAL(rigid){now->mass, now->moment, vec_unrotate(now->heading, axis),
                                motion_into(axis, now->velocity), motion_into(axis, now->force)};
    given.at = vec_unrotate(here->body->position, axis);
    given.time = here->time;
    given.last_dt = floater->last_dt_;
    return given;
}

static lw_result make_forecast(lw_core_floater *floater, const setting *here, double dt,
                               bool asleep, forecast *p)
{
    const lw_body *body = here->body;
    vec axis = here->axis;
    p->memory = floater->memory_;
    p->ahead = lw_foresee_(&p->memory, body);
    rigid now = p->ahead.body;
    if (floater->wet.area > 0.0)
        now.force = motion_add(now.force, damping_in(body, floater->last_current_), 1.0);
    floating given = floating_of(floater, here, &now);
    given.dt = dt;
    given.held = body->held || asleep;
    // A sleeping body stays where it is.
    if (given.held)
        given.nudge = motion_into(axis, asleep ? motion_scale(now.velocity, -1.0) : body->nudge);
    const floated *found = &p->found;
    lw_result result = lw_float_(&given, &p->found);
    REQUIRE(result == LW_OK, result, floater->bad_field,
            result == LW_ERROR_WATER ? "water.surface" : "body");

    p->next.mean = motion_out_of(axis, found->outcome.mean);
    p->next.end = motion_out_of(axis, found->outcome.end);
    p->wet = wet_in_world(axis, found->at, found->wet);
    p->lift = vec_rotate(found->lift, axis);
    p->drag = vec_rotate(found->drag, axis);
    p->current = p->weight = NO_VEC;
    if (here->count > 0) {
        p->current = vec_rotate(here->lines[found->line]->current, axis);
        p->weight = vec_scale(body->gravity, here->lines[found->line]->density);
    }
    REQUIRE(is_finite_wet(&p->wet) && is_finite_vec(vec_add(p->lift, p->drag)) &&
                is_finite_motion(p->next.end),
            LW_ERROR_VALUE, floater->bad_field, "body");
    return LW_OK;
}

// Since the last step that was taken. A sleeping body takes none, so a slow tide adds up.
static bool water_has_changed(const lw_core_floater *floater, const forecast *p)
{
    const lw_core_wet *before = &floater->wet;
    if (floater->last_dt_ == 0.0 || before->area + p->wet.area == 0.0) return false;
    vec shift = vec_sub(p->wet.centroid, before->centroid);
    return fabs(p->wet.area - before->area) > NOTICEABLE * before->area ||
           vec_dot(shift, shift) > NOTICEABLE * NOTICEABLE * before->area ||
           !vec_equal(p->weight, floater->last_weight_) ||
           !vec_equal(p->current, floater->last_current_);
}

// An engine takes a slow body for one at rest. In water it may be sinking, rising, turning over or
// gathering way in a current. A moored one in a current is at rest.
static bool is_unsettled(const lw_body *body, const outline *shapes, const forecast *p)
{
    if (p->wet.area == 0.0) return false;
    double gravity = vec_length(body->gravity);
    if (body->held)
        return fabs(vec_dot(body->velocity, body->gravity)) > CREEP_TIME * gravity * gravity;
    motion net = motion_add(p->ahead.body.force, motion_of(p->lift, 0.0), 1.0);
    double torque = net.angular + vec_cross(vec_sub(p->wet.centroid, body->position), p->lift);
    double least = UNBALANCED * body->mass * gravity;
    return !vec_equal(p->current, NO_VEC) || vec_length(linear_of(net)) > least ||
           (!isinf(body->moment) && fabs(torque) > least * shapes->reach);
}

static void report_splash(lw_core_floater *floater, const setting *here, const forecast *p)
{
    lw_core_pool *pool = here->pools && p->found.touched ? here->pools[p->found.line].pool : NULL;
    bool was_wet = floater->wet.area > 0.0;
    bool is_wet = p->wet.area > 0.0;
    bool entered = !was_wet && p->found.touched;
    bool left = !is_wet && (was_wet || entered);
    if (floater->last_dt_ > 0.0 && (entered || left)) {
        vec touch =
            p->found.touched ? vec_rotate(p->found.touch, here->axis) : floater->wet.centroid;
        floater->splash =
            LITERAL(lw_core_splash){entered, left, touch, vec_sub(here->body->velocity, p->current),
                                    pool ? pool : floater->pool};
    }
    floater->pool = is_wet ? pool : NULL;
}

// The surface is told of the move that the body will make next, since by the time that it has been
// stepped the body will have made it. Told later, it would feed the body's bobbing.
static void make_waves(lw_core_floater *floater, const setting *here, const forecast *p, double dt)
{
    const lw_body *body = here->body;
    motion now = motion_of(p->found.at, body->angle + p->next.mean.angular * dt);
    motion to = motion_add(now, p->found.outcome.end, dt);
    motion from = floater->stirred_to_;
    double slip = vec_length(vec_sub(linear_of(from), linear_of(now))) +
                  fabs(from.angular - now.angular) * here->shapes->reach;
    double moved = vec_length(body->velocity) * dt;
    if (!floater->has_stirred_ || slip > 2.0 * moved + here->shapes->reach / 4.0)
        from = motion_add(now, p->found.outcome.mean, -dt); // it is new here
    floater->stirred_to_ = to;

    stirring stir = {here->shapes,    here->axis.x,           from, to, here->time + dt, body->mass,
                     p->wet.fraction, floater->def->thickness};
    for (int i = 0; i < here->count; i++)
        lw_stir_pool_(&here->pools[i], &stir, i == p->found.line ? &p->found : NULL);
}

static lw_result step_in_setting(lw_core_floater *floater, setting *here, double dt)
{
    lw_body *body = here->body;
    fit_waters(floater, here);
    if (dt > 0.0) withdraw(&floater->memory_, body);
    forecast p;
    lw_result result = make_forecast(floater, here, dt, body->asleep, &p);
    if (result != LW_OK) return result;
    bool wakes =
        body->asleep && (water_has_changed(floater, &p) ||
                         (dt > 0.0 && !body->held && is_unsettled(body, here->shapes, &p)));
    if (wakes) result = make_forecast(floater, here, dt, false, &p);
    if (result != LW_OK) return result;
    bool sleeps_on = body->asleep && !wakes;

    // A sleeping body gets its push too, since a contact may wake it in the middle of a step.
    if (dt > 0.0) {
        if (!p.found.touched)
            p.memory.dt = 0.0;
        else
            REQUIRE(lw_hand_over_(&p.memory, body, &p.ahead, p.next, dt), LW_ERROR_VALUE,
                    floater->bad_field, "body");
        floater->memory_ = p.memory;
    }
    body->keep_awake |=
        wakes || (!body->asleep && dt > 0.0 && is_unsettled(body, here->shapes, &p));
    if (sleeps_on && floater->last_dt_ > 0.0) {
        floater->wet.draft = p.wet.draft; // the tide may have risen over a sunken body
        return LW_OK;
    }
    if (dt > 0.0) {
        if (here->is_living) make_waves(floater, here, &p, dt);
        floater->has_stirred_ = here->is_living;
        report_splash(floater, here, &p);
        floater->last_dt_ = dt;
    }
    floater->wet = p.wet;
    floater->lift = p.lift;
    floater->drag = p.drag;
    floater->last_current_ = p.current;
    floater->last_weight_ = p.weight;
    return LW_OK;
}

static lw_result step_in_open(lw_core_floater *floater, setting *here, const lw_water *water,
                              double dt)
{
    lw_result result = lw_check_water_(water, &floater->bad_field);
    if (result != LW_OK) return result;
    open_water open;
    here->axis = lw_open_water_(&open, water, here->body->gravity);
    here->time = water->time;
    here->count = 1;
    here->lines[0] = &open.line;
    return step_in_setting(floater, here, dt);
}

static lw_result step_in_pools(lw_core_floater *floater, setting *here, lw_core_waters *waters,
                               double dt)
{
    // It may go this far in this step and the next.
    double reach = here->shapes->reach + 2.0 * vec_length(here->body->velocity) * dt;
    pool_water pools[MAX_POOLS];
    here->count = lw_pools_near_(waters, here->body->position, reach, pools);
    REQUIRE(here->count <= MAX_POOLS, LW_ERROR_WATER, floater->bad_field, "waters");
    here->axis = xy(here->count > 0 ? pools[0].sign : 1.0, 0.0);
    here->time = 0.0;
    here->pools = pools;
    for (int i = 0; i < here->count; i++) {
        REQUIRE(pools[i].sign == here->axis.x, LW_ERROR_WATER, floater->bad_field, "pool.bottom");
        REQUIRE(is_finite_vec(pools[i].pool->current), LW_ERROR_CURRENT, floater->bad_field,
                "pool.current");
        here->lines[i] = &pools[i].line;
        here->is_living |= pools[i].line.strips > 0;
    }
    return step_in_setting(floater, here, dt);
}

// The pool of the last step may have been freed since, so its address is only compared.
static void check_last_pool(lw_core_floater *floater, const lw_core_waters *waters)
{
    if (!floater->pool || (waters && floater->pools_freed_ == waters->freed_)) return;
    const lw_core_pool *pool = waters ? waters->first_ : NULL;
    while (pool && pool != floater->pool)
        pool = pool->after_;
    if (!pool) floater->pool = NULL;
}

lw_result lw_step_floater_(lw_core_floater *floater, lw_body *body, const outline *shapes,
                           const lw_water *water, lw_core_waters *waters, double dt)
{
    floater->bad_field = NULL;
    floater->splash.entered = floater->splash.left = false;
    floater->splash.pool = NULL;
    check_last_pool(floater, waters);
    floater->pools_freed_ = waters ? waters->freed_ : 0;
    REQUIRE(water || (waters && waters->units_per_metre > 0.0), LW_ERROR_NULL, floater->bad_field,
            waters ? "waters" : "water");
    REQUIRE(is_body(body), LW_ERROR_BODY, floater->bad_field, "body");
    if (!is_free(body)) {
        floater->lift = floater->drag = NO_VEC;
        floater->memory_.dt = 0.0;
        return LW_OK;
    }
    REQUIRE(is_finite_vec(floater->current), LW_ERROR_CURRENT, floater->bad_field, "current");
    REQUIRE(is_time_step(dt), LW_ERROR_STEP, floater->bad_field, "dt");
    lw_result result = lw_check_floater_def_(floater->def, &floater->bad_field);
    if (result != LW_OK) return result;
    REQUIRE(shapes, LW_ERROR_SHAPE, floater->bad_field,
            floater->def->dry_volume ? "def.dry_volume" : "body");

    setting here;
    here.shapes = shapes;
    here.body = body;
    here.pools = NULL;
    here.is_living = false;
    return water ? step_in_open(floater, &here, water, dt)
                 : step_in_pools(floater, &here, waters, dt);
}

static lw_result step_listed(lw_core_floater *floater, lw_body *body, const lw_water *water,
                             lw_core_waters *waters, double dt)
{
    if (!floater) return LW_ERROR_NULL;
    outline traced;
    REQUIRE(lw_trace_shapes_(&traced, floater->shapes, floater->shape_count), LW_ERROR_SHAPE,
            floater->bad_field, "shapes");
    return lw_step_floater_(floater, body, &traced, water, waters, dt);
}

lw_result lw_core_floater_step(lw_core_floater *floater, lw_body *body, const lw_water *water,
                               double dt)
{
    return step_listed(floater, body, water, NULL, dt);
}

lw_result lw_core_floater_step_in(lw_core_floater *floater, lw_body *body, lw_core_waters *waters,
                                  double dt)
{
    return step_listed(floater, body, NULL, waters, dt);
}
