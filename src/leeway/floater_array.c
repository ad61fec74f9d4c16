// The first release's calls, on top of the floater's one step.

#include "floater_array.h"

#include "private/binding.h"
#include "private/floater_step.h"

lw_result lw_floater_set_def(lw_floater *floater, const lw_floater_def *def)
{
    if (!floater) return LW_ERROR_NULL;
    floater->bad_field = NULL;
    lw_result result = lw_check_floater_def_(def, &floater->bad_field);
    if (result == LW_OK) floater->def = *def;
    return result;
}

lw_result lw_floater_before_step(lw_floater *floater, const lw_water *water, cpFloat dt)
{
    if (!floater) return LW_ERROR_NULL;
    REQUIRE(water, LW_ERROR_NULL, floater->bad_field, "water");
    return lw_step_floater_(floater, water, dt, STEP_ALONG_X);
}

lw_result lw_floater_after_step(lw_floater *floater)
{
    if (!floater) return LW_ERROR_NULL;
    REQUIRE(lw_body_kind_(floater->body) >= BODY_ASLEEP, LW_ERROR_BODY, floater->bad_field, "body");
    return LW_OK;
}

lw_result lw_step_floaters(cpSpace *space, lw_water *water, lw_floater *floaters, size_t count,
                           cpFloat dt)
{
    if (!space || !water || (!floaters && count > 0)) return LW_ERROR_NULL;
    if (!is_time_step(dt)) return LW_ERROR_STEP;
    for (size_t i = 0; i < count; i++) {
        lw_result result = lw_step_floater_(&floaters[i], water, dt, STEP_TRIAL);
        if (result != LW_OK) return result;
    }
    for (size_t i = 0; i < count; i++)
        lw_step_floater_(&floaters[i], water, dt, STEP_ALONG_X);
    lw_step_space_(space, dt);
    water->time += dt;
    return LW_OK;
}
