// A floater's step. It checks what it is given, turns that into the water's frame for the law of
// floating.c, and hands the outcome to the body.

#include "../maths/private/foresight.h"
#include "private/frame.h"

#define NOTICEABLE 1e-6 // the share by which a sleeping body's wet part must change to wake it
#define UNBALANCED 1e-3 // of its weight: a force that would still move a free body
#define RIDING 3.0 // times a swell's speed: a body that is slower through the water only rides it
#define CREEP_TIME 2e-3 // s: a held body has not settled while it rises or sinks at gravity x this

// The body and the waters about it, in their frame.
typedef struct setting {
    const surroundings *around;
    lw_body *body;
    vec axis;
    double time;
    double scale; // the world's units in a metre
    waterline *lines;
    bool is_living; // one of them is
} setting;

// A step that has been worked out, and has changed nothing yet. But for `found`, it is in the
// world's axes.
typedef struct forecast {
    lw_memory_ memory;
    foresight ahead;
    floated found;
    outcome next;
    lw_core_wet wet;
    vec lift, drag, thrust;
    vec current, weight; // of the water, and of a unit of its area
} forecast;

// In the body's own axes. Its keel is on the side that gravity points to at angle 0.
static vec propeller_of(const lw_outboard *motor, const outline *shapes, vec gravity)
{
    survey upright; // only its box is filled in
    upright.outline = shapes;
    upright.heading = xy(1.0, 0.0);
    lw_box_survey_(&upright);
    double down = gravity.y > 0.0 ? motor->depth : -motor->depth;
    return xy(lerp(upright.low.x, upright.high.x, (1.0 - motor->aft) / 2.0),
              lerp(upright.low.y, upright.high.y, (1.0 + down) / 2.0));
}

static floating floating_of(const lw_core_floater *floater, const setting *here, const rigid *now)
{
    const lw_outboard *motor = &floater->def->motor;
    vec axis = here->axis;
    floating given = {here->around->shapes, here->lines, floater->def};
    given.gravity = vec_unrotate(here->body->gravity, axis);
    double throttle = clamp(floater->throttle, -1.0, 1.0);
    if (throttle * motor->thrust != 0.0) {
        given.thrust =
            throttle * motor->thrust * (throttle < 0.0 ? motor->astern : 1.0) * here->scale;
        given.fading = fabs(given.thrust) / (motor->free_speed * here->scale);
        given.propeller = propeller_of(motor, given.outline, here->body->gravity);
    }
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
    given.can_be_heavier = body->held && body->can_be_heavier && !asleep && dt > 0.0;
    given.steadying = floater->steadying_;
    given.was_wet = floater->wet.area > 0.0;
    const floated *found = &p->found;
    lw_result result = lw_float_(&given, &p->found);
    REQUIRE(result == LW_OK, result, floater->bad_field,
            result == LW_ERROR_WATER ? "water.surface" : "body");

    p->next.mean = motion_out_of(axis, found->outcome.mean);
    p->next.end = motion_out_of(axis, found->outcome.end);
    p->wet = wet_in_world(axis, found->at, found->wet);
    p->lift = vec_rotate(found->lift, axis);
    p->drag = vec_rotate(found->drag, axis);
    p->thrust = vec_rotate(found->thrust, axis);
    p->current = p->weight = NO_VEC;
    const waterline *line = found->line ? found->line : here->lines;
    if (line) {
        p->current = vec_rotate(line->current, axis);
        p->weight = vec_scale(body->gravity, line->density);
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
    lw_core_pool *pool = !here->around->water && p->found.line ? pool_of_line(p->found.line) : NULL;
    bool was_wet = floater->wet.area > 0.0;
    bool is_wet = p->wet.area > 0.0;
    bool entered = !was_wet && p->found.touched;
    bool left = !is_wet && (was_wet || entered);
    if (floater->last_dt_ > 0.0 && (entered || left)) {
        vec touch =
            p->found.touched ? vec_rotate(p->found.touch, here->axis) : floater->wet.centroid;
        vec flow = vec_add(p->current, vec_rotate(p->found.sway, here->axis));
        floater->splash = LITERAL(lw_core_splash){
            entered, left, touch, vec_sub(here->body->velocity, flow), pool ? pool : floater->pool};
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
                  fabs(from.angular - now.angular) * here->around->shapes->reach;
    double moved = vec_length(body->velocity) * dt;
    if (!floater->has_stirred_ || slip > 2.0 * moved + here->around->shapes->reach / 4.0)
        from = motion_add(now, p->found.outcome.mean, -dt); // it is new here
    floater->stirred_to_ = to;

    // A body that only rides a swell makes no waves, or the swell would feed them without end.
    motion through = motion_add(p->found.outcome.end, motion_of(p->found.sway, 0.0), -1.0);
    double speed = vec_distance(linear_of(through), vec_unrotate(p->current, here->axis));
    double riding = p->found.swell_speed > 0.0 ? RIDING * p->found.swell_speed / speed : 0.0;
    stirring stir = {here->around->shapes,
                     here->axis.x,
                     from,
                     to,
                     here->time + dt,
                     body->mass,
                     p->wet.fraction,
                     floater->def->thickness,
                     greater(1.0 - riding * riding, 0.0)};
    for (waterline *line = here->lines; line; line = line->next)
        lw_stir_pool_((pool_water *)line, &stir, line == p->found.line ? &p->found : NULL);
}

// Whether what the water would wet of the body is inside a dry hull.
static bool is_aboard(const setting *here, const forecast *p)
{
    const surroundings *around = here->around;
    if (!around->is_sheltered || !p->found.touched) return false;
    vec arm = p->wet.area > 0.0 ? p->found.wet.arm : vec_sub(p->found.touch, p->found.at);
    return around->is_sheltered(vec_add(here->body->position, vec_rotate(arm, here->axis)),
                                around->context);
}

static bool hand_over(const setting *here, forecast *p, double dt)
{
    lw_body *body = here->body;
    if (p->found.added.mass + p->found.added.moment > 0.0)
        return lw_hand_over_heavier_(&p->memory, body, motion_out_of(here->axis, p->found.force),
                                     motion_add(p->next.mean, velocity_of(body), -1.0),
                                     p->found.added, dt);
    if (p->found.touched) return lw_hand_over_(&p->memory, body, &p->ahead, p->next, dt);
    p->memory.dt = 0.0;
    return true;
}

static lw_result step_in_setting(lw_core_floater *floater, setting *here, double dt)
{
    lw_body *body = here->body;
    for (waterline *line = here->lines; line; line = line->next)
        lw_fit_line_(line, floater->def->thickness, vec_unrotate(floater->current, here->axis));
    if (dt > 0.0) withdraw(&floater->memory_, body);
    forecast p;
    lw_result result = make_forecast(floater, here, dt, body->asleep, &p);
    if (result != LW_OK) return result;
    floater->sheltered = is_aboard(here, &p);
    if (floater->sheltered) {
        here->lines = NULL;
        result = make_forecast(floater, here, dt, body->asleep, &p);
        if (result != LW_OK) return result;
    }
    bool driven = !vec_equal(p.thrust, NO_VEC);
    bool wakes =
        body->asleep && (driven || water_has_changed(floater, &p) ||
                         (dt > 0.0 && !body->held && is_unsettled(body, here->around->shapes, &p)));
    if (wakes) result = make_forecast(floater, here, dt, false, &p);
    if (result != LW_OK) return result;
    bool sleeps_on = body->asleep && !wakes;

    // A sleeping body gets its push too, since a contact may wake it in the middle of a step.
    if (dt > 0.0) {
        REQUIRE(hand_over(here, &p, dt), LW_ERROR_VALUE, floater->bad_field, "body");
        floater->memory_ = p.memory;
        floater->steadying_ = p.found.steadying;
    }
    body->keep_awake |= wakes || driven ||
                        (!body->asleep && dt > 0.0 && is_unsettled(body, here->around->shapes, &p));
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
    floater->thrust = p.thrust;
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
    here->scale = water->units_per_metre;
    here->lines = &open.line;
    return step_in_setting(floater, here, dt);
}

static lw_result step_in_pools(lw_core_floater *floater, setting *here, lw_core_waters *waters,
                               double dt)
{
    // It may go this far in this step and the next.
    double reach = here->around->shapes->reach + 2.0 * vec_length(here->body->velocity) * dt;
    here->lines = lw_pools_near_(waters, here->body->position, reach);
    here->axis = xy(here->lines ? pool_of_line(here->lines)->sign_ : 1.0, 0.0);
    here->scale = waters->units_per_metre;
    for (const waterline *line = here->lines; line; line = line->next) {
        const lw_core_pool *pool = pool_of_line(line);
        REQUIRE(pool->sign_ == here->axis.x, LW_ERROR_WATER, floater->bad_field, "pool.bottom");
        REQUIRE(is_finite_vec(pool->current), LW_ERROR_CURRENT, floater->bad_field, "pool.current");
        here->is_living |= line->strips > 0;
    }
    return step_in_setting(floater, here, dt);
}

// The pool of the last step may have been freed since, so its address is only compared.
static void check_last_pool(lw_core_floater *floater, const lw_core_waters *waters)
{
    if (!floater->pool || (waters && floater->pools_freed_ == waters->freed_)) return;
    if (!lw_is_listed_(waters, floater->pool)) floater->pool = NULL;
}

lw_result lw_step_floater_(lw_core_floater *floater, lw_body *body, const surroundings *around,
                           double dt)
{
    const lw_water *water = around->water;
    lw_core_waters *waters = around->waters;
    floater->bad_field = NULL;
    floater->splash.entered = floater->splash.left = false;
    floater->splash.pool = NULL;
    check_last_pool(floater, waters);
    floater->pools_freed_ = waters ? waters->freed_ : 0;
    REQUIRE(water || (waters && waters->units_per_metre > 0.0), LW_ERROR_NULL, floater->bad_field,
            waters ? "waters" : "water");
    REQUIRE(is_body(body), LW_ERROR_BODY, floater->bad_field, "body");
    if (!is_free(body)) {
        floater->lift = floater->drag = floater->thrust = NO_VEC;
        floater->memory_.dt = 0.0;
        return LW_OK;
    }
    REQUIRE(is_finite_vec(floater->current), LW_ERROR_CURRENT, floater->bad_field, "current");
    REQUIRE(!isnan(floater->throttle), LW_ERROR_VALUE, floater->bad_field, "throttle");
    REQUIRE(is_time_step(dt), LW_ERROR_STEP, floater->bad_field, "dt");
    lw_result result = lw_check_floater_def_(floater->def, &floater->bad_field);
    if (result != LW_OK) return result;
    REQUIRE(around->shapes, LW_ERROR_SHAPE, floater->bad_field,
            floater->def->dry_volume ? "def.dry_volume" : "body");

    setting here = {around, body};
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
    surroundings around = {&traced, water, waters};
    return lw_step_floater_(floater, body, &around, dt);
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
