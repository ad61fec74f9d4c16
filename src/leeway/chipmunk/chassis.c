// The calls of chassis.h.

#include "chassis.h"

#include "private/parts.h"

static lw_result report(lw_chassis *chassis, lw_result result)
{
    const lw_core_chassis *core = &chassis->core_;
    chassis->acceleration = to_cp(core->acceleration);
    chassis->local_point = to_cp(core->local_point);
    chassis->force = (cpFloat)core->force;
    for (int i = 0; i < 4; i++)
        chassis->loads[i] = (cpFloat)core->loads[i];
    chassis->bad_field = core->bad_field;
    return result;
}

lw_result lw_chassis_set_def(lw_chassis *chassis, const lw_chassis_def *def)
{
    if (!chassis) return LW_ERROR_NULL;
    chassis->bad_field = NULL;
    lw_result result = lw_check_chassis_(def, &chassis->bad_field);
    if (result == LW_OK) chassis->def = *def;
    return result;
}

lw_result lw_chassis_init(lw_chassis *chassis, lw_ride *ride, const lw_chassis_def *def)
{
    if (!chassis) return LW_ERROR_NULL;
    lw_chassis fresh = {0};
    lw_core_ride axes = ride ? ride_in(ride) : (lw_core_ride){0};
    lw_body body = lw_look_at_(ride ? ride->body : NULL);
    lw_result result = lw_core_chassis_init(&fresh.core_, &axes, &body, def);
    if (result == LW_OK && ride) {
        fresh.ride = ride;
        fresh.def = *def;
        ride_out(ride, &axes);
    }
    *chassis = fresh;
    return report(chassis, result);
}

lw_result lw_chassis_step(lw_chassis *chassis, cpFloat dt)
{
    if (!chassis) return LW_ERROR_NULL;
    REQUIRE(chassis->ride, LW_ERROR_NULL, chassis->bad_field, "ride");
    lw_core_ride axes = ride_in(chassis->ride);
    lw_body body = lw_look_at_(chassis->ride->body);
    chassis->core_.ride = &axes;
    chassis->core_.def = &chassis->def;
    lw_result result = lw_core_chassis_step(&chassis->core_, &body, dt);
    chassis->core_.ride = NULL;
    ride_out(chassis->ride, &axes);
    return report(chassis, result);
}

void lw_chassis_moved(lw_chassis *chassis)
{
    if (!chassis) return;
    lw_core_chassis_moved(&chassis->core_);
    report(chassis, LW_OK);
}
