// The calls of oars.h. The law is in stroke.c.

#include "../maths/private/foresight.h"
#include "private/stroke.h"

lw_core_oars_def lw_default_core_oars_def(void)
{
    lw_core_oars_def made = {{0}};
    lw_core_oars_def *def = &made;
    SET_DEFAULTS(LW_OARS_CONSTANTS_);
    return made;
}

lw_result lw_check_oars_def_(const lw_core_oars_def *def, const char **bad_field)
{
    CHECK_CONSTANTS(LW_OARS_CONSTANTS_);
    REQUIRE(def->finish_angle >= def->catch_angle, LW_ERROR_VALUE, *bad_field, "finish_angle");
    return LW_OK;
}

lw_result lw_core_oars_init(lw_core_oars *oars, const lw_core_oars_def *def)
{
    if (!oars) return LW_ERROR_NULL;
    memset(oars, 0, sizeof *oars);
    oars->def = def;
    oars->since_catch = INFINITY;
    lw_result result = lw_check_oars_def_(def, &oars->bad_field);
    if (result == LW_OK) oars->port.angle = oars->starboard.angle = def->catch_angle;
    return result;
}

lw_result lw_check_oars_(lw_core_oars *oars, const lw_body *body, double dt)
{
    const char **bad_field = &oars->bad_field;
    *bad_field = NULL;
    REQUIRE(is_sound(body), LW_ERROR_BODY, *bad_field, "body");
    REQUIRE(
        is_finite_vec(vec_add(oars->current, vec_add(oars->port.current, oars->starboard.current))),
        LW_ERROR_CURRENT, *bad_field, "current");
    REQUIRE(is_time_step(dt), LW_ERROR_STEP, *bad_field, "dt");
    REQUIRE(fabs(oars->port.effort) <= 1.0, LW_ERROR_VALUE, *bad_field, "port.effort");
    REQUIRE(fabs(oars->starboard.effort) <= 1.0, LW_ERROR_VALUE, *bad_field, "starboard.effort");
    return lw_check_oars_def_(oars->def, bad_field);
}

lw_result lw_work_oars_(lw_core_oars *oars, const lw_body *body, rowing how, motion *force,
                        double dt)
{
    if (dt == 0.0) return LW_OK;
    double scale = oars->def->units_per_metre;
    double speed = scale * how.pace; // the world's for 1 m/s
    lw_core_oars next = *oars;
    lw_core_oar *both[] = {&next.port, &next.starboard};
    const lw_core_oar *given[] = {&oars->port, &oars->starboard};
    for (int i = 0; i < 2; i++) {
        if (!how.wet || !is_free(body)) both[i]->effort = 0.0;
        both[i]->current = vec_scale(both[i]->current, 1.0 / speed);
    }
    vec through = vec_scale(vec_sub(body->velocity, oars->current), 1.0 / speed);
    lw_row_(&next, heading_of(body), motion_of(through, body->spin / how.pace), dt * how.pace);

    motion sum = *force;
    for (int i = 0; i < 2; i++) {
        lw_core_oar *oar = both[i];
        vec arm = vec_scale(oar->blade, scale);
        oar->effort = given[i]->effort;
        oar->current = given[i]->current;
        oar->blade = vec_add(body->position, arm);
        oar->velocity = vec_scale(oar->velocity, speed);
        if (oar->stroke == 0 && vec_equal(oar->velocity, NO_VEC)) continue;
        oar->lift = vec_scale(oar->lift, speed * how.pace * how.fit);
        oar->drag = vec_scale(oar->drag, speed * how.pace * how.fit);
        vec pull = vec_add(oar->lift, oar->drag);
        sum = motion_add(sum, motion_of(pull, vec_cross(arm, pull)), 1.0);
    }
    REQUIRE(is_finite_motion(sum) && is_finite_vec(vec_add(next.port.blade, next.starboard.blade)),
            LW_ERROR_VALUE, oars->bad_field, "def");
    *oars = next;
    *force = sum;
    return LW_OK;
}

lw_result lw_core_oars_step(lw_core_oars *oars, lw_body *body, double dt)
{
    if (!oars) return LW_ERROR_NULL;
    motion force = NO_MOTION;
    lw_result result = lw_check_oars_(oars, body, dt);
    if (result == LW_OK)
        result = lw_work_oars_(oars, body, LITERAL(rowing){true, 1.0, 1.0}, &force, dt);
    if (result != LW_OK || dt == 0.0) return result;
    lw_memory_ *memory = &oars->memory_;
    withdraw(memory, body);
    body->push = motion_add(body->push, force, 1.0);
    body->keep_awake |= oars->port.stroke != 0 || oars->starboard.stroke != 0;
    memory->push = force;
    memory->steps = body->steps;
    memory->dt = dt;
    return LW_OK;
}
