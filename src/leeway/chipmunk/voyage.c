// The calls of voyage.h.

#include "voyage.h"

#include "private/parts.h"

// Points the core's voyage at the core's parts. `axes` stands for the ride until voyage_out.
static lw_result voyage_in(lw_voyage *voyage, lw_core_ride *axes)
{
    if (!voyage) return LW_ERROR_NULL;
    lw_boat *boat = voyage->boat;
    REQUIRE(voyage->course, LW_ERROR_NULL, voyage->bad_field, "course");
    REQUIRE(boat, LW_ERROR_NULL, voyage->bad_field, "boat");
    REQUIRE(voyage->ride, LW_ERROR_NULL, voyage->bad_field, "ride");
    REQUIRE(boat->body && boat->body == voyage->ride->body, LW_ERROR_BODY, voyage->bad_field,
            "body");
    lw_result result = lw_boat_in_(boat);
    REQUIRE(result == LW_OK, result, voyage->bad_field, boat->bad_field);
    *axes = ride_in(voyage->ride);
    voyage->core_.course = &voyage->course->core_;
    voyage->core_.boat = &boat->core_;
    voyage->core_.ride = axes;
    voyage->core_.def = &voyage->def;
    return LW_OK;
}

static lw_result voyage_out(lw_voyage *voyage, lw_result result)
{
    lw_core_voyage *core = &voyage->core_;
    ride_out(voyage->ride, core->ride);
    core->ride = NULL;
    lw_boat_out_(voyage->boat);
    voyage->boat->current = to_cp(core->boat->current);
    voyage->boat->wetness = (cpFloat)core->boat->wetness;
    voyage->bad_field = core->bad_field;
    voyage->place = lw_place_out_(&core->place);
    voyage->depth = (cpFloat)core->depth;
    voyage->turning = (cpFloat)core->turning;
    voyage->lift = core->lift;
    voyage->levelling = core->levelling;
    voyage->bank_force = to_cp(core->bank_force);
    voyage->bank_point = to_cp(core->bank_point);
    return result;
}

lw_result lw_voyage_set_def(lw_voyage *voyage, const lw_voyage_def *def)
{
    if (!voyage) return LW_ERROR_NULL;
    voyage->bad_field = NULL;
    lw_result result = lw_check_voyage_(def, &voyage->bad_field);
    if (result == LW_OK) voyage->def = *def;
    return result;
}

// Looks from a distance along the course or, if that is NULL, everywhere.
static lw_result find(lw_voyage *voyage, const cpFloat *distance)
{
    lw_core_ride axes;
    lw_result result = voyage_in(voyage, &axes);
    if (result != LW_OK) return result;
    lw_body body = lw_look_at_(voyage->boat->body);
    return voyage_out(voyage, distance ? lw_core_voyage_moved_near(&voyage->core_, &body, *distance)
                                       : lw_core_voyage_moved(&voyage->core_, &body));
}

lw_result lw_voyage_moved(lw_voyage *voyage)
{
    return find(voyage, NULL);
}

lw_result lw_voyage_moved_near(lw_voyage *voyage, cpFloat distance)
{
    return find(voyage, &distance);
}

lw_result lw_voyage_init_boat(lw_voyage *voyage, const lw_course *course, lw_boat *boat,
                              lw_ride *ride, const lw_voyage_def *def)
{
    if (!voyage) return LW_ERROR_NULL;
    lw_voyage fresh = {.course = course, .boat = boat, .ride = ride};
    lw_result result = lw_voyage_set_def(&fresh, def);
    if (result == LW_OK) result = lw_voyage_moved(&fresh);
    *voyage = result == LW_OK ? fresh : (lw_voyage){.bad_field = fresh.bad_field};
    return result;
}

lw_result lw_voyage_step(lw_voyage *voyage, cpFloat dt)
{
    lw_core_ride axes;
    lw_result result = voyage_in(voyage, &axes);
    if (result != LW_OK) return result;
    lw_boat *boat = voyage->boat;
    lw_body body;
    result = lw_begin_step_(boat->body, &boat->turn_, &boat->core_.memory_, dt, &body,
                            &voyage->bad_field);
    if (result != LW_OK) return result;
    lw_body before = body;
    result = lw_core_voyage_step(&voyage->core_, &body, dt);
    lw_follow_body_(boat->body, &before, &body);
    lw_end_step_(boat->body, &boat->turn_, dt, &body);
    return voyage_out(voyage, result);
}

cpVect lw_voyage_flow(const lw_voyage *voyage, const lw_place *place)
{
    if (!voyage || !voyage->course || !place) return cpvzero;
    lw_core_voyage core = {.course = &voyage->course->core_, .def = &voyage->def};
    lw_core_place at = lw_place_in_(place);
    return to_cp(lw_core_voyage_flow(&core, &at));
}
