// The calls of helmsman.h.

#include "helmsman.h"

#include "private/parts.h"

lw_result lw_helmsman_init(lw_helmsman *helmsman, lw_boat *boat)
{
    if (!helmsman) return LW_ERROR_NULL;
    lw_body body = lw_look_at_(boat ? boat->body : NULL);
    if (boat) lw_boat_in_(boat);
    lw_core_helmsman core;
    lw_result result = lw_core_helmsman_init(&core, boat ? &boat->core_ : NULL, &body);
    *helmsman = (lw_helmsman){core.pace,
                              core.within,
                              core.stops,
                              core.lane,
                              result == LW_OK ? boat : NULL,
                              .bad_field = core.bad_field,
                              .core_ = core};
    return result;
}

// Makes for a point or, if that is NULL, holds a heading.
static lw_result steer(lw_helmsman *helmsman, const cpVect *point, double heading)
{
    if (!helmsman) return LW_ERROR_NULL;
    lw_boat *boat = helmsman->boat;
    REQUIRE(boat, LW_ERROR_NULL, helmsman->bad_field, "boat");
    lw_core_helmsman *core = &helmsman->core_;
    core->pace = helmsman->pace;
    core->within = helmsman->within;
    core->stops = helmsman->stops;
    core->lane = helmsman->lane;
    lw_boat_in_(boat);
    lw_body body = lw_look_at_(boat->body);
    lw_result result = point ? lw_core_helmsman_go_to(core, &boat->core_, &body, from_cp(*point))
                             : lw_core_helmsman_hold(core, &boat->core_, &body, heading);
    boat->helm = (cpFloat)boat->core_.helm;
    boat->throttle = (cpFloat)boat->core_.throttle;
    helmsman->arrived = core->arrived;
    helmsman->cannot = core->cannot;
    helmsman->bad_field = core->bad_field;
    return result;
}

lw_result lw_helmsman_go_to(lw_helmsman *helmsman, cpVect world_point)
{
    return steer(helmsman, &world_point, 0.0);
}

lw_result lw_helmsman_hold(lw_helmsman *helmsman, cpFloat heading)
{
    return steer(helmsman, NULL, heading);
}
