// The calls of ride.h.

#include "private/parts.h"

lw_result lw_ride_init(lw_ride *ride, cpBody *body, const lw_ride_def *def)
{
    if (!ride) return LW_ERROR_NULL;
    lw_core_ride core;
    lw_result result = lw_core_ride_init(&core, def);
    lw_ride fresh = {.bad_field = core.bad_field};
    if (result == LW_OK) fresh.def = *def; // before the ride is cleared: it may be its own
    *ride = fresh;
    if (result != LW_OK) return result;
    lw_body seen = lw_look_at_(body);
    REQUIRE(is_free(&seen), LW_ERROR_BODY, ride->bad_field, "body");
    ride->body = body;
    return LW_OK;
}

lw_result lw_ride_step(lw_ride *ride, cpFloat dt)
{
    if (!ride) return LW_ERROR_NULL;
    lw_core_ride core = ride_in(ride);
    lw_body body = lw_look_at_(ride->body);
    lw_result result = lw_core_ride_step(&core, &body, dt);
    ride_out(ride, &core);
    ride->bad_field = core.bad_field;
    return result;
}

lw_vec3 lw_ride_direction(const lw_ride *ride, lw_vec3 local_direction)
{
    if (!ride || !ride->body) return local_direction;
    lw_core_ride core = ride_in(ride);
    lw_body body = lw_look_at_(ride->body);
    return lw_core_ride_direction(&core, &body, local_direction);
}
