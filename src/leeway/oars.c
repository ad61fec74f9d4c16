// The public calls of oars. Their law is in law_oars.c.

#include "private/oars.h"

#include "private/glue.h"
#include "private/law_oars.h"

lw_oars_def lw_default_oars_def(void)
{
    return (lw_oars_def){.pin = {-0.2, 0.7},
                         .length = 1.7,
                         .blade_area = 0.1,
                         .catch_angle = -0.85,
                         .finish_angle = 0.65,
                         .torque = 400.0,
                         .rate = 44.0,
                         .density = 1000.0,
                         .units_per_metre = 1.0,
                         .mark_ = DEFINITION_MARK};
}

lw_result lw_oars_set_def(lw_oars *oars, const lw_oars_def *def)
{
    if (!oars) return LW_ERROR_NULL;
    oars->bad_field = NULL;
    REQUIRE(def, LW_ERROR_NULL, oars->bad_field, "def");
    REQUIRE(!lacks_mark(def->mark_, def->units_per_metre), LW_ERROR_DEFINITION, oars->bad_field,
            "def");
    const cpFloat square = (cpFloat)(PI / 2.0);
    double scale = scale_of(def->mark_, def->units_per_metre);
    REQUIRE_FIELD(oars, pin, is_constant(vec_length(from_cp(def->pin))));
    REQUIRE_FIELD(oars, length, is_positive(def->length));
    REQUIRE_FIELD(oars, blade_area, is_positive(def->blade_area));
    REQUIRE_FIELD(oars, catch_angle, is_between(def->catch_angle, -square, square));
    REQUIRE_FIELD(oars, finish_angle, is_between(def->finish_angle, def->catch_angle, square));
    REQUIRE_FIELD(oars, torque, is_constant(def->torque));
    REQUIRE_FIELD(oars, rate, is_positive(def->rate));
    REQUIRE_FIELD(oars, density, is_positive(def->density));
    REQUIRE_FIELD(oars, units_per_metre, is_positive(scale));
    oars->def = *def;
    oars->def.units_per_metre = (cpFloat)scale;
    oars->def.mark_ = DEFINITION_MARK; // every field has a value now
    return LW_OK;
}

lw_result lw_oars_init(lw_oars *oars, cpBody *body, const lw_oars_def *def)
{
    if (!oars) return LW_ERROR_NULL;
    lw_oars fresh = {.body = body, .since_catch = INFINITY, .bad_field = "body"};
    lw_result result = is_dynamic(body) ? lw_oars_set_def(&fresh, def) : LW_ERROR_BODY;
    fresh.port.angle = fresh.starboard.angle = fresh.def.catch_angle;
    *oars = result == LW_OK ? fresh : (lw_oars){.bad_field = fresh.bad_field};
    return result;
}

static oar_state read_oar(const lw_oar *oar, bool wet, double scale)
{
    return (oar_state){wet ? oar->effort : 0.0, oar->angle, oar->stroke,
                       vec_scale(from_cp(oar->current), 1.0 / scale)};
}

static lw_oar in_world(const oar_state *oar, const lw_oar *before, vec centre, double scale)
{
    return (lw_oar){before->effort,
                    (cpFloat)oar->angle,
                    oar->stroke,
                    to_cp(vec_add(centre, vec_scale(oar->arm, scale))),
                    to_cp(vec_scale(oar->velocity, scale)),
                    to_cp(vec_scale(oar->lift, scale)),
                    to_cp(vec_scale(oar->drag, scale)),
                    before->current};
}

static bool is_finite_oar(const lw_oar *oar)
{
    return isfinite(oar->angle) && is_finite_vect(oar->blade) && is_finite_vect(oar->velocity) &&
           is_finite_vect(oar->lift) && is_finite_vect(oar->drag);
}

static void push(cpBody *body, const oar_state *oar, double scale)
{
    vec force = vec_scale(vec_add(oar->lift, oar->drag), scale);
    if (force.x != 0.0 || force.y != 0.0) lw_push_body_(body, force, vec_scale(oar->arm, scale));
}

lw_result lw_work_oars_(lw_oars *oars, bool wet, double dt)
{
    if (!oars) return LW_ERROR_NULL;
    oars->bad_field = NULL;
    REQUIRE(lw_body_is_sound_(oars->body), LW_ERROR_BODY, oars->bad_field, "body");
    REQUIRE(
        is_finite_vect(cpvadd(oars->current, cpvadd(oars->port.current, oars->starboard.current))),
        LW_ERROR_CURRENT, oars->bad_field, "current");
    REQUIRE(is_time_step(dt), LW_ERROR_STEP, oars->bad_field, "dt");
    REQUIRE_FIELD(oars, port.effort, is_between(oars->port.effort, -1.0, 1.0));
    REQUIRE_FIELD(oars, starboard.effort, is_between(oars->starboard.effort, -1.0, 1.0));
    if (dt == 0.0) return LW_OK;

    const lw_oars_def *def = &oars->def;
    double scale = def->units_per_metre;
    oar_rig rig = {from_cp(def->pin), def->length, def->blade_area, def->catch_angle,
                   def->finish_angle, def->torque, def->rate,       def->density};
    wet = wet && is_dynamic(oars->body);
    oar_pair pair = {{read_oar(&oars->port, wet, scale), read_oar(&oars->starboard, wet, scale)},
                     oars->since_catch};
    rigid body = lw_body_now_(oars->body);
    vec through = vec_scale(vec_sub(linear_of(body.velocity), from_cp(oars->current)), 1.0 / scale);
    lw_row_(&rig, &pair, body.heading, motion_of(through, body.velocity.angular), dt);

    vec centre = lw_body_centre_(oars->body);
    lw_oar port = in_world(&pair.both[0], &oars->port, centre, scale);
    lw_oar starboard = in_world(&pair.both[1], &oars->starboard, centre, scale);
    REQUIRE_FIELD(oars, def, is_finite_oar(&port) && is_finite_oar(&starboard));
    oars->port = port;
    oars->starboard = starboard;
    oars->since_catch = (cpFloat)pair.since_catch;
    push(oars->body, &pair.both[0], scale);
    push(oars->body, &pair.both[1], scale);
    return LW_OK;
}

lw_result lw_oars_before_step(lw_oars *oars, cpFloat dt)
{
    return lw_work_oars_(oars, true, dt);
}
