// The floater's calls: they check what they are given, turn it into the water's frame for the law,
// and hand its outcome to the binding.

#include "private/binding_floater.h"
#include "private/floater_step.h"
#include "private/frame.h"
#include "private/immersion.h"

#define NOTICEABLE 1e-6 // the share by which a sleeping body's wet part must change to wake it
#define UNBALANCED 0.05 // and the share of its weight by which its lift must be out

// ---- Definitions ----

lw_floater_def lw_default_floater_def(void)
{
    return (lw_floater_def){LW_METHOD_EXACT,         .linear_drag = 1.2, .drag_coefficient = 1.0,
                            .angular_drag = 2.5,     .thickness = 1.0,   .surf = 1.0,
                            .mark_ = DEFINITION_MARK};
}

// The first release's calls take a literal, which has none of the later fields.
static lw_floater_def completed(lw_floater_def def)
{
    if (def.mark_ == DEFINITION_MARK) return def;
    return (lw_floater_def){def.method, def.linear_drag, def.drag_coefficient, def.angular_drag,
                            .thickness = 1.0};
}

lw_result lw_check_floater_def_(const lw_floater_def *def, const char **bad_field)
{
    REQUIRE(def, LW_ERROR_NULL, *bad_field, "def");
    REQUIRE(def->method == LW_METHOD_EXACT || def->method == LW_METHOD_BOUNDS, LW_ERROR_VALUE,
            *bad_field, "def.method");
    REQUIRE(is_constant(def->linear_drag), LW_ERROR_DRAG, *bad_field, "def.linear_drag");
    REQUIRE(is_constant(def->drag_coefficient), LW_ERROR_DRAG, *bad_field, "def.drag_coefficient");
    REQUIRE(is_constant(def->angular_drag), LW_ERROR_DRAG, *bad_field, "def.angular_drag");
    if (def->mark_ != DEFINITION_MARK) return LW_OK;
    REQUIRE(is_positive(def->thickness), LW_ERROR_VALUE, *bad_field, "def.thickness");
    REQUIRE(is_between(def->surf, 0.0, 1.0), LW_ERROR_VALUE, *bad_field, "def.surf");
    return LW_OK;
}

static lw_result read_outline(lw_floater *floater, const cpBody *body, outline *shapes)
{
    cpCollisionType kind = completed(floater->def).dry_volume;
    REQUIRE(lw_body_outline_(body, kind, shapes), LW_ERROR_SHAPE, floater->bad_field,
            kind ? "def.dry_volume" : "body");
    return LW_OK;
}

lw_result lw_floater_init(lw_floater *floater, cpBody *body, const lw_floater_def *def)
{
    if (!floater) return LW_ERROR_NULL;
    lw_floater fresh = {0};
    lw_result result = lw_check_floater_def_(def, &fresh.bad_field);
    if (result == LW_OK) fresh.def = *def; // before the floater is cleared: it may be its own
    *floater = fresh;
    outline shapes;
    REQUIRE(is_dynamic(body), LW_ERROR_BODY, floater->bad_field, "body");
    if (result != LW_OK) return result;
    result = read_outline(floater, body, &shapes);
    if (result == LW_OK) floater->body = body;
    return result;
}

// ---- A step ----

// The body and the waters about it, in their frame.
typedef struct setting {
    outline shapes;
    bool asleep;
    vec centre, gravity; // in the world
    vec axis;
    double time, surf;
    int count;
    waterline *lines[MAX_POOLS];
    bool is_living;    // one of them is
    pool_water *pools; // one for each line; or NULL in open water
} setting;

// A step that has been worked out, and has changed nothing yet. But for `found`, it is in the
// world's axes.
typedef struct plan {
    lw_memory_ memory;
    reading read;
    floated found;
    outcome outcome;
    lw_wet wet;
    cpVect lift, drag;
    cpVect current, weight; // of the water, and of a unit of its area
} plan;

// Gives each water the floater's own thickness and current.
static void fit_waters(const lw_floater *floater, setting *here)
{
    double thickness = completed(floater->def).thickness;
    vec current = vec_unrotate(from_cp(floater->current), here->axis);
    for (int i = 0; i < here->count; i++) {
        here->lines[i]->density *= thickness;
        here->lines[i]->current = vec_add(here->lines[i]->current, current);
    }
}

static lw_result make_plan(lw_floater *floater, const setting *here, double dt, bool asleep,
                           plan *p)
{
    cpBody *body = floater->body;
    const lw_floater_def *def = &floater->def;
    vec axis = here->axis;
    vec gravity = here->gravity;
    p->memory = floater->memory_;
    p->read = dt > 0.0 ? lw_read_body_(body, &p->memory, dt) : (reading){lw_body_now_(body)};

    const rigid *now = &p->read.rigid;
    motion nudge = p->read.held ? lw_body_nudge_(body) : (motion){0};
    if (asleep) nudge = motion_scale(now->velocity, -1.0); // it stays where it is
    floating given = {
        .outline = &here->shapes,
        .lines = (const waterline *const *)here->lines,
        .line_count = here->count,
        .linear_drag = def->linear_drag,
        .drag_coefficient = def->drag_coefficient,
        .angular_drag = def->angular_drag,
        .surf = here->surf,
        .by_bounds = def->method == LW_METHOD_BOUNDS,
        .gravity = vec_unrotate(gravity, axis),
        .body = {now->mass, now->moment, vec_unrotate(now->heading, axis),
                 motion_into(axis, now->velocity), motion_into(axis, now->force)},
        .at = vec_unrotate(here->centre, axis),
        .held = p->read.held || asleep,
        .nudge = motion_into(axis, nudge),
        .time = here->time,
        .dt = dt,
        .last_dt = floater->last_dt_,
    };
    const floated *found = &p->found;
    lw_result result = lw_float_(&given, &p->found);
    REQUIRE(result == LW_OK, result, floater->bad_field,
            result == LW_ERROR_WATER ? "water.surface" : "body");

    p->outcome.mean = motion_out_of(axis, found->outcome.mean);
    p->outcome.end = motion_out_of(axis, found->outcome.end);
    p->wet = wet_in_world(axis, found->at, found->wet);
    p->lift = to_cp(vec_rotate(found->lift, axis));
    p->drag = to_cp(vec_rotate(found->drag, axis));
    p->current = p->weight = cpvzero;
    if (here->count > 0) {
        p->current = to_cp(vec_rotate(here->lines[found->line]->current, axis));
        p->weight = to_cp(vec_scale(gravity, here->lines[found->line]->density));
    }
    REQUIRE(is_finite_wet(&p->wet) && is_finite_vect(cpvadd(p->lift, p->drag)) &&
                is_finite_motion(p->outcome.end),
            LW_ERROR_VALUE, floater->bad_field, "body");
    return LW_OK;
}

// Since the last step that was taken. A sleeping body takes none, so a slow tide adds up.
static bool water_has_changed(const lw_floater *floater, const plan *p)
{
    const lw_wet *before = &floater->wet;
    if (floater->last_dt_ == 0.0 || before->area + p->wet.area == 0.0) return false;
    return fabs(p->wet.area - before->area) > NOTICEABLE * before->area ||
           cpvdistsq(p->wet.centroid, before->centroid) > NOTICEABLE * NOTICEABLE * before->area ||
           !cpveql(p->weight, floater->last_weight_) || !cpveql(p->current, floater->last_current_);
}

// Nothing but the water bears it, and the water does not bear it rightly.
static bool is_out_of_balance(const lw_floater *floater, const plan *p)
{
    vec weight = vec_scale(lw_body_gravity_(floater->body), p->read.rigid.mass);
    return !p->read.held && p->wet.area > 0.0 &&
           vec_length(vec_add(weight, from_cp(p->lift))) > UNBALANCED * vec_length(weight);
}

static void report_splash(lw_floater *floater, const setting *here, const plan *p)
{
    lw_pool *pool = here->pools && p->found.touched ? here->pools[p->found.line].pool : NULL;
    bool was_wet = floater->wet.area > 0.0;
    bool is_wet = p->wet.area > 0.0;
    bool entered = !was_wet && p->found.touched;
    bool left = !is_wet && (was_wet || entered);
    if (floater->last_dt_ > 0.0 && (entered || left)) {
        vec touch = vec_rotate(p->found.touch, here->axis);
        cpVect velocity = cpvsub(to_cp(linear_of(p->read.rigid.velocity)), p->current);
        floater->splash =
            (lw_splash){entered, left, p->found.touched ? to_cp(touch) : floater->wet.centroid,
                        velocity, pool ? pool : floater->pool};
    }
    floater->pool = is_wet ? pool : NULL;
}

// The surface is told of the move that the body will make next, since by the time that it has been
// stepped the body will have made it. Told later, it would feed the body's bobbing.
static void make_waves(lw_floater *floater, const setting *here, const plan *p, double dt)
{
    motion now =
        motion_of(p->found.at, lw_body_angle_(floater->body) + p->outcome.mean.angular * dt);
    motion to = motion_add(now, p->found.outcome.end, dt);
    motion from = floater->stirred_to_;
    double slip = vec_length(vec_sub(linear_of(from), linear_of(now))) +
                  fabs(from.angular - now.angular) * here->shapes.reach;
    double moved = vec_length(linear_of(p->read.rigid.velocity)) * dt;
    if (!floater->has_stirred_ || slip > 2.0 * moved + here->shapes.reach / 4.0)
        from = motion_add(now, p->found.outcome.mean, -dt); // it is new here
    floater->stirred_to_ = to;

    stirring stir = {
        &here->shapes,   here->axis.x,          from, to, here->time + dt, p->read.rigid.mass,
        p->wet.fraction, floater->def.thickness};
    for (int i = 0; i < here->count; i++)
        lw_stir_pool_(&here->pools[i], &stir, i == p->found.line ? &p->found : NULL);
}

static lw_result carry_out(lw_floater *floater, const setting *here, plan *p, double dt)
{
    if (dt > 0.0) {
        // A dry body is not written to, unless it may still bear a force from before it slept.
        const motion *left = &p->memory.left;
        if (p->found.touched || (p->memory.may_sleep && motion_dot(*left, *left) > 0.0))
            REQUIRE(lw_write_body_(floater->body, &p->memory, &p->read, p->outcome, dt),
                    LW_ERROR_VALUE, floater->bad_field, "body");
        else
            p->memory = (lw_memory_){0};
        // A free body in a current must not doze off while it gathers way. A moored one may.
        if (p->memory.may_sleep && !p->read.held && !cpveql(p->current, cpvzero))
            lw_wake_body_(floater->body);
        if (here->is_living) make_waves(floater, here, p, dt);
        floater->has_stirred_ = here->is_living;
        report_splash(floater, here, p);
        floater->memory_ = p->memory;
        floater->last_dt_ = dt;
    }
    floater->wet = p->wet;
    floater->lift = p->lift;
    floater->drag = p->drag;
    floater->last_current_ = p->current;
    floater->last_weight_ = p->weight;
    return LW_OK;
}

static lw_result begin(lw_floater *floater, body_kind kind, double dt, setting *here)
{
    floater->bad_field = NULL;
    floater->splash.entered = floater->splash.left = false;
    REQUIRE(kind >= BODY_ASLEEP, LW_ERROR_BODY, floater->bad_field, "body");
    here->asleep = kind == BODY_ASLEEP;
    here->centre = lw_body_centre_(floater->body);
    here->gravity = lw_body_gravity_(floater->body);
    REQUIRE(is_finite_vect(floater->current), LW_ERROR_CURRENT, floater->bad_field, "current");
    REQUIRE(is_time_step(dt), LW_ERROR_STEP, floater->bad_field, "dt");
    lw_result result = lw_check_floater_def_(&floater->def, &floater->bad_field);
    return result == LW_OK ? read_outline(floater, floater->body, &here->shapes) : result;
}

static lw_result finish(lw_floater *floater, setting *here, double dt, bool trial)
{
    fit_waters(floater, here);
    // A sleeping body keeps its force, since a contact may wake it in the middle of a step.
    bool asleep = here->asleep;
    bool has_force = asleep && !trial && lw_claim_force_(floater->body, &floater->memory_);
    plan p;
    lw_result result = make_plan(floater, here, dt, asleep, &p);
    if (result != LW_OK || trial) return result;
    if (asleep &&
        (water_has_changed(floater, &p) || (dt > 0.0 && is_out_of_balance(floater, &p)))) {
        lw_wake_body_(floater->body);
        result = make_plan(floater, here, dt, false, &p);
        if (result != LW_OK) return result;
    } else if (has_force) {
        floater->wet.draft = p.wet.draft; // the tide may have risen over a sunken body
        return LW_OK;
    }
    return carry_out(floater, here, &p, dt);
}

lw_result lw_step_floater_(lw_floater *floater, const lw_water *water, double dt, step_mode mode)
{
    setting here;
    lw_result result = begin(floater, lw_body_kind_(floater->body), dt, &here);
    if (result == LW_OK) result = lw_check_water_(water, &floater->bad_field);
    if (result != LW_OK) return result;

    vec gravity = here.gravity;
    open_water open;
    here.axis = lw_open_water_(&open, water, mode == STEP_PLAIN ? gravity : (vec){0.0, gravity.y});
    here.time = water->time;
    here.surf = mode == STEP_PLAIN ? floater->def.surf : 0.0;
    here.count = 1;
    here.lines[0] = &open.line;
    here.pools = NULL;
    here.is_living = false;
    return finish(floater, &here, dt, mode == STEP_TRIAL);
}

static lw_result leave_alone(lw_floater *floater)
{
    floater->bad_field = NULL;
    floater->lift = floater->drag = cpvzero;
    floater->splash.entered = floater->splash.left = false;
    floater->memory_.dt = 0.0;
    return LW_OK;
}

lw_result lw_floater_step(lw_floater *floater, const lw_water *water, cpFloat dt)
{
    if (!floater) return LW_ERROR_NULL;
    REQUIRE(water, LW_ERROR_NULL, floater->bad_field, "water");
    REQUIRE(floater->body, LW_ERROR_BODY, floater->bad_field, "body");
    REQUIRE(floater->def.mark_ == DEFINITION_MARK, LW_ERROR_DEFINITION, floater->bad_field, "def");
    REQUIRE(water->mark_ == DEFINITION_MARK, LW_ERROR_DEFINITION, floater->bad_field, "water");
    if (lw_body_kind_(floater->body) == BODY_DRIVEN) return leave_alone(floater);
    return lw_step_floater_(floater, water, dt, STEP_PLAIN);
}

lw_result lw_floater_step_in(lw_floater *floater, lw_waters *waters, cpFloat dt)
{
    if (!floater) return LW_ERROR_NULL;
    REQUIRE(waters && waters->index_, LW_ERROR_NULL, floater->bad_field, "waters");
    REQUIRE(floater->body, LW_ERROR_BODY, floater->bad_field, "body");
    REQUIRE(floater->def.mark_ == DEFINITION_MARK, LW_ERROR_DEFINITION, floater->bad_field, "def");
    body_kind kind = lw_body_kind_(floater->body);
    if (kind == BODY_DRIVEN) return leave_alone(floater);
    setting here;
    lw_result result = begin(floater, kind, dt, &here);
    if (result != LW_OK) return result;

    // It may go this far in this step and the next.
    double speed = vec_length(linear_of(lw_body_now_(floater->body).velocity));
    double reach = here.shapes.reach + 2.0 * speed * dt;
    pool_water pools[MAX_POOLS];
    here.count = lw_pools_near_(waters, here.centre, reach, pools);
    REQUIRE(here.count <= MAX_POOLS, LW_ERROR_WATER, floater->bad_field, "waters");
    here.axis = (vec){here.count > 0 ? pools[0].sign : 1.0, 0.0};
    here.time = 0.0;
    here.surf = floater->def.surf;
    here.pools = pools;
    here.is_living = false;
    for (int i = 0; i < here.count; i++) {
        REQUIRE(pools[i].sign == here.axis.x, LW_ERROR_WATER, floater->bad_field, "pool.bottom");
        REQUIRE(is_finite_vect(pools[i].pool->current), LW_ERROR_CURRENT, floater->bad_field,
                "pool.current");
        here.lines[i] = &pools[i].line;
        here.is_living |= pools[i].line.strips > 0;
    }
    return finish(floater, &here, dt, false);
}
