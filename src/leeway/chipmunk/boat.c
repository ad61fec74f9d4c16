// The calls of boat.h.

#include "private/parts.h"

lw_result lw_boat_in_(lw_boat *boat)
{
    lw_core_boat *core = &boat->core_;
    core->def = &boat->def;
    core->throttle = boat->throttle;
    core->helm = boat->helm;
    core->sheet = boat->sheet;
    core->wind = from_cp(boat->wind);
    core->current = from_cp(boat->current);
    core->wetness = boat->wetness;
    core->rudder_angle = boat->rudder_angle;
    core->boom = boat->boom;
    core->oars = NULL;
    if (!boat->oars) return LW_OK;
    REQUIRE(boat->oars->body == boat->body, LW_ERROR_BODY, boat->bad_field, "oars->body");
    lw_oars_in_(boat->oars);
    core->oars = &boat->oars->core_;
    return LW_OK;
}

void lw_boat_out_(lw_boat *boat)
{
    const lw_core_boat *core = &boat->core_;
    boat->bad_field = core->bad_field;
    boat->forward_force = to_cp(core->forward_force);
    for (int i = 0; i < LW_MAX_KEELS; i++)
        boat->keel_forces[i] = to_cp(core->keel_forces[i]);
    boat->thrust = to_cp(core->thrust);
    boat->rudder_force = to_cp(core->rudder_force);
    boat->rudder_angle = (cpFloat)core->rudder_angle;
    boat->wash = (cpFloat)core->wash;
    boat->sail_force = to_cp(core->sail_force);
    boat->board_force = to_cp(core->board_force);
    boat->apparent_wind = to_cp(core->apparent_wind);
    boat->boom = (cpFloat)core->boom;
    boat->luffing = (cpFloat)core->luffing;
    if (core->oars) lw_oars_out_(boat->oars);
}

lw_result lw_boat_init(lw_boat *boat, cpBody *body, const lw_boat_def *def)
{
    if (!boat) return LW_ERROR_NULL;
    lw_boat_def given = def ? *def : lw_default_boat_def(); // it may be the boat's own
    *boat = (lw_boat){.sheet = LW_AUTO_TRIM, .wetness = 1.0, .def = given};
    lw_body seen = lw_look_at_(body);
    lw_result result = lw_core_boat_init(&boat->core_, &seen, def ? &boat->def : NULL);
    boat->bad_field = boat->core_.bad_field;
    if (result == LW_OK) boat->body = body;
    return result;
}

lw_result lw_boat_step(lw_boat *boat, cpFloat dt)
{
    if (!boat) return LW_ERROR_NULL;
    lw_body body;
    lw_result result = lw_boat_in_(boat);
    if (result == LW_OK)
        result = lw_begin_step_(boat->body, &boat->turn_, &boat->core_.memory_, dt, &body,
                                &boat->bad_field);
    if (result != LW_OK) return result;
    result = lw_core_boat_step(&boat->core_, &body, dt);
    lw_end_step_(boat->body, &boat->turn_, dt, &body);
    lw_boat_out_(boat);
    return result;
}

void lw_boat_moved(lw_boat *boat)
{
    if (!boat || lw_boat_in_(boat) != LW_OK) return;
    lw_core_boat_moved(&boat->core_);
    lw_boat_out_(boat);
}

void lw_boat_reset(lw_boat *boat)
{
    if (!boat || !boat->body || lw_boat_in_(boat) != LW_OK) return;
    lw_body body = lw_look_at_(boat->body);
    lw_core_boat_reset(&boat->core_, &body);
    lw_stop_body_(boat->body);
    lw_boat_out_(boat);
    boat->throttle = boat->helm = 0.0;
    boat->turn_ = (lw_turn_){0};
    if (boat->oars) boat->oars->port.effort = boat->oars->starboard.effort = 0.0;
}

cpVect lw_boat_keel_point(const lw_boat *boat, int keel)
{
    if (!boat || !boat->body || keel < 0 || keel >= LW_MAX_KEELS) return cpvzero;
    lw_body body = lw_look_at_(boat->body);
    double aft = boat->def.keels[keel].offset * boat->def.units_per_metre;
    return to_cp(vec_sub(body.position, vec_scale(heading_of(&body), aft)));
}

cpVect lw_boat_lateral_velocity(const lw_boat *boat)
{
    if (!boat || !boat->body) return cpvzero;
    cpVect across = cpvperp(cpBodyGetRotation(boat->body));
    return cpvmult(across, cpvdot(cpvsub(cpBodyGetVelocity(boat->body), boat->current), across));
}

lw_result lw_boat_polar(lw_boat *boat, double wind_speed, lw_polar *polar)
{
    if (!boat) return LW_ERROR_NULL;
    lw_result result = lw_boat_in_(boat);
    if (result != LW_OK) return result;
    lw_body body = lw_look_at_(boat->body);
    result = lw_core_boat_polar(&boat->core_, &body, wind_speed, polar);
    boat->bad_field = boat->core_.bad_field;
    return result;
}
