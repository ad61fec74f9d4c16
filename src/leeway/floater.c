// The floater's calls: they check what they are given, turn it into the water's frame for the law,
// and hand its outcome to the binding.

#include "private/binding_floater.h"
#include "private/floater_step.h"
#include "private/floating.h"

#define NOTICEABLE 1e-6 // the share by which a sleeping body's wet part must change to wake it
#define UNBALANCED 0.05 // and the share of its weight by which its lift must be out

// ---- Water ----

lw_water lw_default_water(void)
{
    return (lw_water){
        .density = 1000.0, .spacing = 0.25, .units_per_metre = 1.0, .mark_ = DEFINITION_MARK};
}

static double scale_of(const lw_water *water)
{
    return water->mark_ == DEFINITION_MARK ? water->units_per_metre : 1.0;
}

static double height_at_post(const lw_water *water, double x, double time)
{
    return water->level + water->surface((cpFloat)x, (cpFloat)time, water->context);
}

cpFloat lw_water_height(const lw_water *water, cpFloat x)
{
    if (!water) return NAN;
    if (!water->surface) return water->level;
    double spacing = water->spacing * scale_of(water);
    double post = floor(x / spacing);
    double left = height_at_post(water, post * spacing, water->time);
    double right = height_at_post(water, (post + 1.0) * spacing, water->time);
    return (cpFloat)(left + (right - left) * (x / spacing - post));
}

static lw_result check_water(const lw_water *water, const char **bad_field)
{
    REQUIRE(is_constant(water->density), LW_ERROR_WATER, *bad_field, "water.density");
    REQUIRE(isfinite(water->level), LW_ERROR_WATER, *bad_field, "water.level");
    REQUIRE(is_positive(scale_of(water)), LW_ERROR_WATER, *bad_field, "water.units_per_metre");
    REQUIRE(!water->surface || is_positive(water->spacing), LW_ERROR_WATER, *bad_field,
            "water.spacing");
    return LW_OK;
}

// The water's frame: the world, turned about its origin until gravity is along -y.
typedef struct frame {
    waterline line; // first, so that a pointer to it is one to the frame
    const lw_water *water;
    vec axis;    // its +x, in the world
    double sign; // -1 where the world's coordinates run the other way, as with y down
} frame;

static double height_in_frame(const waterline *line, double x, double time)
{
    const frame *f = (const frame *)line;
    return f->sign * height_at_post(f->water, f->sign * x, time);
}

static frame frame_of(const lw_water *water, vec gravity)
{
    vec axis = {gravity.y > 0.0 ? -1.0 : 1.0, 0.0};
    double sign = axis.x;
    if (gravity.x != 0.0) {
        double size = hypot(gravity.x, gravity.y);
        axis = (vec){-gravity.y / size, gravity.x / size};
        if (fabs(gravity.x) > fabs(gravity.y)) sign = gravity.x > 0.0 ? -1.0 : 1.0;
    }
    waterline line = {sign * water->level, water->spacing * scale_of(water),
                      water->surface ? height_in_frame : NULL};
    return (frame){line, water, axis, sign};
}

static motion motion_into(const frame *f, motion a)
{
    return motion_of(vec_unrotate(linear_of(a), f->axis), a.angular);
}

static motion motion_out_of(const frame *f, motion a)
{
    return motion_of(vec_rotate(linear_of(a), f->axis), a.angular);
}

static lw_wet wet_in_world(const frame *f, vec at, wetness wet)
{
    return (lw_wet){(cpFloat)wet.area, (cpFloat)wet.fraction,
                    to_cp(vec_rotate(vec_add(at, wet.arm), f->axis)), (cpFloat)wet.draft};
}

static bool is_finite_wet(const lw_wet *wet)
{
    return isfinite(wet->area + wet->draft) && is_finite_vect(wet->centroid);
}

lw_result lw_measure_wet(const cpBody *body, cpVect world_point, cpFloat angle,
                         const lw_water *water, lw_wet *wet)
{
    if (!body || !water || !wet) return LW_ERROR_NULL;
    outline shapes;
    const char *unused = NULL;
    if (!lw_body_outline_(body, &shapes)) return LW_ERROR_SHAPE;
    if (!is_finite_vect(world_point) || !isfinite(angle)) return LW_ERROR_VALUE;
    if (check_water(water, &unused) != LW_OK) return LW_ERROR_WATER;

    frame f = frame_of(water, lw_body_gravity_(body));
    survey s = {&shapes, &f.line, .time = water->time,
                .at = vec_unrotate(from_cp(world_point), f.axis),
                .heading = vec_unrotate(vec_at(angle), f.axis)};
    if (!lw_place_survey_(&s)) return LW_ERROR_WATER;
    lw_survey_wet_(&s);
    lw_wet found = wet_in_world(&f, s.at, wetness_of(&s));
    if (!is_finite_wet(&found)) return LW_ERROR_VALUE;
    *wet = found;
    return LW_OK;
}

// ---- Definitions ----

lw_floater_def lw_default_floater_def(void)
{
    return (lw_floater_def){LW_METHOD_EXACT,     .linear_drag = 1.2, .drag_coefficient = 1.0,
                            .angular_drag = 2.5, .thickness = 1.0,   .mark_ = DEFINITION_MARK};
}

static double thickness_of(const lw_floater_def *def)
{
    return def->mark_ == DEFINITION_MARK ? def->thickness : 1.0;
}

lw_result lw_check_floater_def_(const lw_floater_def *def, const char **bad_field)
{
    REQUIRE(def, LW_ERROR_NULL, *bad_field, "def");
    REQUIRE(def->method == LW_METHOD_EXACT || def->method == LW_METHOD_BOUNDS, LW_ERROR_VALUE,
            *bad_field, "def.method");
    REQUIRE(is_constant(def->linear_drag), LW_ERROR_DRAG, *bad_field, "def.linear_drag");
    REQUIRE(is_constant(def->drag_coefficient), LW_ERROR_DRAG, *bad_field, "def.drag_coefficient");
    REQUIRE(is_constant(def->angular_drag), LW_ERROR_DRAG, *bad_field, "def.angular_drag");
    REQUIRE(is_positive(thickness_of(def)), LW_ERROR_VALUE, *bad_field, "def.thickness");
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
    REQUIRE(lw_body_outline_(body, &shapes), LW_ERROR_SHAPE, floater->bad_field, "body");
    floater->body = body;
    return LW_OK;
}

// ---- A step ----

// A step that has been worked out, and has changed nothing yet. It is in the world's axes.
typedef struct plan {
    lw_memory_ memory;
    reading read;
    outcome outcome;
    bool touched;
    lw_wet wet;
    cpVect lift, drag;
    cpVect weight; // of the water in a unit of area
} plan;

static lw_result make_plan(lw_floater *floater, const lw_water *water, double dt, step_mode mode,
                           bool asleep, plan *p)
{
    cpBody *body = floater->body;
    const lw_floater_def *def = &floater->def;
    outline shapes;
    REQUIRE(lw_body_outline_(body, &shapes), LW_ERROR_SHAPE, floater->bad_field, "body");
    vec gravity = lw_body_gravity_(body);
    frame f = frame_of(water, mode == STEP_PLAIN ? gravity : (vec){0.0, gravity.y});
    p->read = dt > 0.0 ? lw_read_body_(body, &p->memory, dt) : (reading){lw_body_now_(body)};

    const rigid *now = &p->read.rigid;
    motion nudge = p->read.held ? lw_body_nudge_(body) : (motion){0};
    if (asleep) nudge = motion_scale(now->velocity, -1.0); // it stays where it is
    floating given = {
        .outline = &shapes,
        .line = &f.line,
        .density = water->density * thickness_of(def) / (scale_of(water) * scale_of(water)),
        .linear_drag = def->linear_drag,
        .drag_coefficient = def->drag_coefficient,
        .angular_drag = def->angular_drag,
        .by_bounds = def->method == LW_METHOD_BOUNDS,
        .gravity = vec_unrotate(gravity, f.axis),
        .current = vec_unrotate(from_cp(floater->current), f.axis),
        .body = {now->mass, now->moment, vec_unrotate(now->heading, f.axis),
                 motion_into(&f, now->velocity), motion_into(&f, now->force)},
        .at = vec_unrotate(lw_body_centre_(body), f.axis),
        .held = p->read.held || asleep,
        .nudge = motion_into(&f, nudge),
        .time = water->time,
        .dt = dt,
        .last_dt = floater->last_dt_,
    };
    floated found;
    lw_result result = lw_float_(&given, &found);
    REQUIRE(result == LW_OK, result, floater->bad_field,
            result == LW_ERROR_WATER ? "water.surface" : "body");

    p->outcome.mean = motion_out_of(&f, found.outcome.mean);
    p->outcome.end = motion_out_of(&f, found.outcome.end);
    p->touched = found.touched;
    p->wet = wet_in_world(&f, found.at, found.wet);
    p->lift = to_cp(vec_rotate(found.lift, f.axis));
    p->drag = to_cp(vec_rotate(found.drag, f.axis));
    p->weight = to_cp(vec_scale(gravity, given.density));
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
           !cpveql(p->weight, floater->last_weight_) ||
           !cpveql(floater->current, floater->last_current_);
}

// Nothing but the water bears it, and the water does not bear it rightly.
static bool is_out_of_balance(const lw_floater *floater, const plan *p)
{
    vec weight = vec_scale(lw_body_gravity_(floater->body), p->read.rigid.mass);
    return !p->read.held && p->wet.area > 0.0 &&
           vec_length(vec_add(weight, from_cp(p->lift))) > UNBALANCED * vec_length(weight);
}

static lw_result carry_out(lw_floater *floater, plan *p, double dt)
{
    if (dt > 0.0) {
        // A dry body is not written to, unless it may still bear a force from before it slept.
        const motion *left = &p->memory.left;
        if (p->touched || (p->memory.may_sleep && motion_dot(*left, *left) > 0.0))
            REQUIRE(lw_write_body_(floater->body, &p->memory, &p->read, p->outcome, dt),
                    LW_ERROR_VALUE, floater->bad_field, "body");
        else
            p->memory = (lw_memory_){0};
        floater->memory_ = p->memory;
        floater->last_dt_ = dt;
        // A free body in a current must not doze off while it gathers way. A moored one may.
        if (p->memory.may_sleep && !p->read.held && !cpveql(floater->current, cpvzero))
            lw_wake_body_(floater->body);
    }
    floater->wet = p->wet;
    floater->lift = p->lift;
    floater->drag = p->drag;
    floater->last_current_ = floater->current;
    floater->last_weight_ = p->weight;
    return LW_OK;
}

lw_result lw_step_floater_(lw_floater *floater, const lw_water *water, double dt, step_mode mode)
{
    body_kind kind = lw_body_kind_(floater->body);
    floater->bad_field = NULL;
    REQUIRE(kind >= BODY_ASLEEP, LW_ERROR_BODY, floater->bad_field, "body");
    REQUIRE(is_finite_vect(floater->current), LW_ERROR_CURRENT, floater->bad_field, "current");
    REQUIRE(is_time_step(dt), LW_ERROR_STEP, floater->bad_field, "dt");
    lw_result result = lw_check_floater_def_(&floater->def, &floater->bad_field);
    if (result == LW_OK) result = check_water(water, &floater->bad_field);
    if (result != LW_OK) return result;

    // A sleeping body keeps its force, since a contact may wake it in the middle of a step.
    bool asleep = kind == BODY_ASLEEP;
    bool has_force =
        asleep && mode != STEP_TRIAL && lw_claim_force_(floater->body, &floater->memory_);
    plan p;
    p.memory = floater->memory_;
    result = make_plan(floater, water, dt, mode, asleep, &p);
    if (result != LW_OK || mode == STEP_TRIAL) return result;
    if (asleep &&
        (water_has_changed(floater, &p) || (dt > 0.0 && is_out_of_balance(floater, &p)))) {
        lw_wake_body_(floater->body);
        p.memory = floater->memory_;
        result = make_plan(floater, water, dt, mode, false, &p);
        if (result != LW_OK) return result;
    } else if (has_force) {
        floater->wet.draft = p.wet.draft; // the tide may have risen over a sunken body
        return LW_OK;
    }
    return carry_out(floater, &p, dt);
}

lw_result lw_floater_step(lw_floater *floater, const lw_water *water, cpFloat dt)
{
    if (!floater) return LW_ERROR_NULL;
    REQUIRE(water, LW_ERROR_NULL, floater->bad_field, "water");
    REQUIRE(floater->body, LW_ERROR_BODY, floater->bad_field, "body");
    REQUIRE(floater->def.mark_ == DEFINITION_MARK, LW_ERROR_DEFINITION, floater->bad_field, "def");
    REQUIRE(water->mark_ == DEFINITION_MARK, LW_ERROR_DEFINITION, floater->bad_field, "water");
    if (lw_body_kind_(floater->body) != BODY_DRIVEN)
        return lw_step_floater_(floater, water, dt, STEP_PLAIN);
    floater->bad_field = NULL;
    floater->lift = floater->drag = cpvzero;
    floater->memory_.dt = 0.0;
    return LW_OK;
}
