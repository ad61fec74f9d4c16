// The calls of oars.h.

#include "../core/boat/private/stroke.h"
#include "private/parts.h"

lw_oars_def lw_default_oars_def(void)
{
    lw_core_oars_def core = lw_default_core_oars_def();
    lw_oars_def def = {.mark_ = core.mark_};
#define FROM_CORE(field, unit, range, value) def.field = (cpFloat)core.field;
    LW_OARS_CONSTANTS_(FROM_CORE, SKIP_GROUP)
    return def;
}

static lw_core_oars_def def_in(const lw_oars_def *def)
{
    lw_core_oars_def core = {.mark_ = def->mark_};
#define TO_CORE(field, unit, range, value) core.field = def->field;
    LW_OARS_CONSTANTS_(TO_CORE, SKIP_GROUP)
    return core;
}

static void oar_in(lw_core_oar *core, const lw_oar *oar)
{
    core->effort = oar->effort;
    core->current = from_cp(oar->current);
}

static void oar_out(lw_oar *oar, const lw_core_oar *core)
{
    *oar = (lw_oar){oar->effort,        (cpFloat)core->angle,  core->stroke,
                    to_cp(core->blade), to_cp(core->velocity), to_cp(core->lift),
                    to_cp(core->drag),  to_cp(core->current)};
}

void lw_oars_in_(lw_oars *oars)
{
    oars->core_def_ = def_in(&oars->def);
    oars->core_.def = &oars->core_def_;
    oars->core_.current = from_cp(oars->current);
    oar_in(&oars->core_.port, &oars->port);
    oar_in(&oars->core_.starboard, &oars->starboard);
}

void lw_oars_out_(lw_oars *oars)
{
    oars->current = to_cp(oars->core_.current);
    oar_out(&oars->port, &oars->core_.port);
    oar_out(&oars->starboard, &oars->core_.starboard);
    oars->since_catch = (cpFloat)oars->core_.since_catch;
    oars->bad_field = oars->core_.bad_field;
}

lw_result lw_oars_set_def(lw_oars *oars, const lw_oars_def *def)
{
    if (!oars) return LW_ERROR_NULL;
    oars->bad_field = NULL;
    REQUIRE(def, LW_ERROR_NULL, oars->bad_field, "def");
    lw_core_oars_def core = def_in(def);
    lw_result result = lw_check_oars_def_(&core, &oars->bad_field);
    if (result == LW_OK) oars->def = *def;
    return result;
}

lw_result lw_oars_init(lw_oars *oars, cpBody *body, const lw_oars_def *def)
{
    if (!oars) return LW_ERROR_NULL;
    lw_oars fresh = {.body = body, .bad_field = "body"};
    lw_body seen = lw_look_at_(body);
    lw_result result = is_free(&seen) ? lw_oars_set_def(&fresh, def) : LW_ERROR_BODY;
    *oars = result == LW_OK ? fresh : (lw_oars){.bad_field = fresh.bad_field};
    if (result != LW_OK) return result;
    lw_oars_in_(oars);
    lw_core_oars_init(&oars->core_, &oars->core_def_);
    lw_oars_out_(oars);
    return LW_OK;
}

lw_result lw_oars_before_step(lw_oars *oars, cpFloat dt)
{
    if (!oars) return LW_ERROR_NULL;
    lw_body body;
    lw_result result =
        lw_begin_step_(oars->body, &oars->turn_, &oars->core_.memory_, dt, &body, &oars->bad_field);
    if (result != LW_OK) return result;
    lw_oars_in_(oars);
    result = lw_core_oars_step(&oars->core_, &body, dt);
    lw_end_step_(oars->body, &oars->turn_, dt, &body);
    lw_oars_out_(oars);
    return result;
}
