// The calls of floater.h.

#include "floater.h"

#include "../core/maths/private/foresight.h"
#include "private/water.h"

static lw_wet wet_out(lw_core_wet wet)
{
    return (lw_wet){(cpFloat)wet.area, (cpFloat)wet.fraction, to_cp(wet.centroid),
                    (cpFloat)wet.draft};
}

static void floater_out(lw_floater *floater)
{
    const lw_core_floater *core = &floater->core_;
    floater->wet = wet_out(core->wet);
    floater->lift = to_cp(core->lift);
    floater->drag = to_cp(core->drag);
    floater->thrust = to_cp(core->thrust);
    floater->splash =
        (lw_splash){core->splash.entered, core->splash.left, to_cp(core->splash.point),
                    to_cp(core->splash.velocity), pool_of(core->splash.pool)};
    floater->pool = pool_of(core->pool);
    floater->bad_field = core->bad_field;
}

lw_result lw_floater_init(lw_floater *floater, cpBody *body, const lw_floater_def *def)
{
    if (!floater) return LW_ERROR_NULL;
    lw_floater fresh = {0};
    lw_result result = lw_check_floater_def_(def, &fresh.bad_field);
    if (result == LW_OK) fresh.def = *def; // before the floater is cleared: it may be its own
    *floater = fresh;
    lw_body seen = lw_look_at_(body);
    REQUIRE(is_free(&seen), LW_ERROR_BODY, floater->bad_field, "body");
    if (result != LW_OK) return result;
    outline shapes;
    REQUIRE(lw_body_outline_(body, fresh.def.dry_volume, &shapes), LW_ERROR_SHAPE,
            floater->bad_field, fresh.def.dry_volume ? "def.dry_volume" : "body");
    floater->body = body;
    lw_mark_dry_volume_(body, fresh.def.dry_volume);
    return LW_OK;
}

// Looking for a hull costs more than floating does. A body that is in the water cannot get aboard
// but through the air or by a jump, so it looks only now and then, in case a hull has been bailed.
static bool may_be_aboard(const lw_core_floater *core, const lw_body *body)
{
    return core->wet.area == 0.0 || body->steps % 32 == 0 || lw_has_jumped_(&core->memory_, body);
}

static lw_result step(lw_floater *floater, const lw_water *water, lw_waters *waters, double dt)
{
    lw_core_floater *core = &floater->core_;
    lw_body body;
    floater->splash = (lw_splash){0};
    floater->pool = NULL;
    lw_result result = lw_begin_step_(floater->body, &floater->turn_, &core->memory_, dt, &body,
                                      &floater->bad_field);
    if (result != LW_OK) return result;
    core->def = &floater->def;
    core->throttle = floater->throttle;
    core->current = from_cp(floater->current);
    outline shapes;
    bool traced = lw_body_outline_(floater->body, floater->def.dry_volume, &shapes);
    lw_catch_up_(waters, dt);
    lw_mark_dry_volume_(floater->body, floater->def.dry_volume);
    surroundings around = {traced ? &shapes : NULL, water, waters ? &waters->core_ : NULL,
                           may_be_aboard(core, &body) ? lw_is_sheltered_ : NULL, floater->body};
    result = lw_step_floater_(core, &body, &around, dt);
    lw_end_step_(floater->body, &floater->turn_, dt, &body);
    floater_out(floater);
    return result;
}

lw_result lw_floater_step(lw_floater *floater, const lw_water *water, cpFloat dt)
{
    return floater ? step(floater, water, NULL, dt) : LW_ERROR_NULL;
}

lw_result lw_floater_step_in(lw_floater *floater, lw_waters *waters, cpFloat dt)
{
    if (!floater) return LW_ERROR_NULL;
    REQUIRE(waters, LW_ERROR_NULL, floater->bad_field, "waters");
    return step(floater, NULL, waters, dt);
}

void lw_floater_reset(lw_floater *floater)
{
    if (!floater || !floater->body) return;
    lw_body body = lw_look_at_(floater->body);
    lw_core_floater_reset(&floater->core_, &body);
    lw_stop_body_(floater->body);
    floater->throttle = 0.0;
    floater->turn_ = (lw_turn_){0};
    floater_out(floater);
}

lw_result lw_measure_wet(const cpBody *body, cpVect world_point, cpFloat angle,
                         const lw_water *water, lw_wet *wet)
{
    if (!body || !water || !wet) return LW_ERROR_NULL;
    outline shapes;
    if (!lw_body_outline_(body, 0, &shapes)) return LW_ERROR_SHAPE;
    lw_body posed = {
        .position = from_cp(world_point), .angle = angle, .gravity = lw_look_at_(body).gravity};
    lw_core_wet found;
    lw_result result = lw_measure_outline_(&posed, &shapes, water, &found);
    if (result == LW_OK) *wet = wet_out(found);
    return result;
}
