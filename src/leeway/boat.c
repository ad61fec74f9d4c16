// The calls of boat.h: they check what they are given, and put the law to work on a body.

#include "boat.h"

#include "private/binding.h"
#include "private/boat_law.h"
#include "private/gear.h"
#include "private/oars.h"
#include "private/polar_law.h"

lw_result lw_boat_init(lw_boat *boat, cpBody *body, const lw_boat_def *def)
{
    if (!boat) return LW_ERROR_NULL;
    lw_boat_def given = def ? *def : lw_default_boat_def(); // it may be the boat's own
    *boat = (lw_boat){.sheet = LW_AUTO_TRIM, .wetness = 1.0, .def = given};
    REQUIRE(def, LW_ERROR_NULL, boat->bad_field, "def");
    REQUIRE(lw_body_kind_(body) != BODY_UNFIT, LW_ERROR_BODY, boat->bad_field, "body");
    unsigned keels = 0;
    lw_result result = lw_check_boat_(&given, &keels, &boat->bad_field);
    if (result == LW_OK) boat->body = body;
    return result;
}

static void forget_gear(lw_boat *boat)
{
    boat->thrust = boat->rudder_force = cpvzero;
    boat->sail_force = boat->board_force = boat->apparent_wind = cpvzero;
    boat->wash = boat->luffing = 0.0;
}

void lw_boat_moved(lw_boat *boat)
{
    if (!boat) return;
    boat->forward_force = cpvzero;
    for (int i = 0; i < LW_MAX_KEELS; i++)
        boat->keel_forces[i] = cpvzero;
    forget_gear(boat);
    boat->memory_.reaction = (lw_motion_){0};
}

static lw_result check(lw_boat *boat, body_kind kind, double dt)
{
    REQUIRE(kind != BODY_UNFIT && kind != BODY_OUTSIDE, LW_ERROR_BODY, boat->bad_field, "body");
    REQUIRE(is_time_step(dt), LW_ERROR_STEP, boat->bad_field, "dt");
    REQUIRE(is_finite_vect(boat->current), LW_ERROR_CURRENT, boat->bad_field, "current");
    REQUIRE(is_between(boat->wetness, 0.0, 1.0), LW_ERROR_VALUE, boat->bad_field, "wetness");
    if (!has_gear(&boat->def)) return LW_OK;
    REQUIRE(isfinite(boat->throttle), LW_ERROR_VALUE, boat->bad_field, "throttle");
    REQUIRE(isfinite(boat->helm), LW_ERROR_VALUE, boat->bad_field, "helm");
    REQUIRE(isfinite(boat->sheet), LW_ERROR_VALUE, boat->bad_field, "sheet");
    REQUIRE(is_finite_vect(boat->wind), LW_ERROR_VALUE, boat->bad_field, "wind");
    return LW_OK;
}

static lw_result row(lw_boat *boat, double dt)
{
    lw_oars *oars = boat->oars;
    REQUIRE(oars->body == boat->body, LW_ERROR_BODY, boat->bad_field, "oars->body");
    REQUIRE(oars->def.units_per_metre == boat->def.units_per_metre, LW_ERROR_VALUE, boat->bad_field,
            "oars->def.units_per_metre");
    oars->current = boat->current;
    lw_result result = lw_work_oars_(oars, boat->wetness > 0.0, dt);
    REQUIRE(result == LW_OK, result, boat->bad_field, "oars");
    return LW_OK;
}

static bool is_under_power(const lw_boat *boat)
{
    return boat->throttle != 0.0 && boat->def.motor.thrust > 0.0 && boat->wetness > 0.0;
}

static cpVect wind_felt(const lw_boat *boat)
{
    return boat->def.sail.foil.area > 0.0 ? boat->wind : cpvzero;
}

static bool may_sleep_on(const lw_boat *boat)
{
    return lw_body_kind_(boat->body) == BODY_ASLEEP && !is_under_power(boat) &&
           cpveql(boat->current, boat->last_current_) && cpveql(wind_felt(boat), boat->last_wind_);
}

// A boat must not doze off while it gathers way. One that is moored in a current or a wind may.
static bool must_stay_awake(const lw_boat *boat, bool held)
{
    bool calm = cpveql(boat->current, cpvzero) && cpveql(wind_felt(boat), cpvzero);
    return is_under_power(boat) || (!held && !calm);
}

static void give_orders(const lw_boat *boat, boat_step *step)
{
    step->throttle = boat->throttle;
    step->helm = boat->helm;
    step->sheet = boat->sheet;
    step->wind = from_cp(boat->wind);
    step->rudder_angle = boat->rudder_angle;
    step->boom = boat->boom;
}

static void report_hull(lw_boat *boat, const boat_step *step)
{
    boat->last_current_ = boat->current;
    boat->forward_force = to_cp(step->forward_force);
    for (int i = 0; (step->keels | boat->last_keels_) >> i; i++)
        boat->keel_forces[i] = step->keels >> i & 1 ? to_cp(step->keel_forces[i]) : cpvzero;
    boat->last_keels_ = step->keels;
}

static void report_gear(lw_boat *boat, const boat_step *step)
{
    boat->had_gear_ = has_gear(&boat->def);
    boat->last_wind_ = wind_felt(boat);
    if (!boat->had_gear_) {
        forget_gear(boat);
        return;
    }
    boat->rudder_angle = (cpFloat)step->rudder_angle;
    boat->thrust = to_cp(step->thrust);
    boat->rudder_force = to_cp(step->rudder_force);
    boat->wash = (cpFloat)step->wash;
    boat->sail_force = to_cp(step->sail_force);
    boat->board_force = to_cp(step->board_force);
    boat->apparent_wind = to_cp(step->apparent_wind);
    boat->boom = (cpFloat)step->boom;
    boat->luffing = (cpFloat)step->luffing;
}

lw_result lw_boat_step(lw_boat *boat, cpFloat dt)
{
    if (!boat) return LW_ERROR_NULL;
    cpBody *body = boat->body;
    body_kind kind = lw_body_kind_(body);
    boat_step step;
    boat->bad_field = NULL;
    lw_result result = check(boat, kind, dt);
    if (result == LW_OK) result = lw_check_boat_(&boat->def, &step.keels, &boat->bad_field);
    if (result == LW_OK && boat->oars) result = row(boat, dt);
    if (result != LW_OK || dt == 0.0) return result;
    if (kind == BODY_DRIVEN || (kind == BODY_ASLEEP && may_sleep_on(boat))) {
        lw_boat_moved(boat);
        boat->rudder_angle =
            (cpFloat)lw_move_rudder_(&boat->def.rudder, boat->rudder_angle, boat->helm, dt);
        return LW_OK;
    }

    reading read = lw_read_body_(body, &boat->memory_, dt);
    step.def = &boat->def;
    step.current = from_cp(boat->current);
    step.wetness = boat->wetness;
    bool geared = has_gear(&boat->def);
    if (geared) give_orders(boat, &step);
    outcome next = lw_step_boat_(&step, &read.rigid, dt);
    if (kind == BODY_ASLEEP) lw_wake_body_(body);
    REQUIRE(lw_write_body_(body, &boat->memory_, &read, next, dt), LW_ERROR_BODY, boat->bad_field,
            "body");
    if (boat->memory_.may_sleep && must_stay_awake(boat, read.held)) lw_wake_body_(body);
    report_hull(boat, &step);
    if (geared || boat->had_gear_) report_gear(boat, &step);
    return LW_OK;
}

cpVect lw_boat_keel_point(const lw_boat *boat, int keel)
{
    if (!boat || !boat->body || keel < 0 || keel >= LW_MAX_KEELS) return cpvzero;
    return point_aft(boat->body, boat->def.keels[keel].offset * boat->def.units_per_metre);
}

cpVect lw_boat_lateral_velocity(const lw_boat *boat)
{
    return boat && boat->body ? lateral_velocity(boat->body, boat->current) : cpvzero;
}

lw_result lw_boat_polar(lw_boat *boat, double wind_speed, lw_polar *polar)
{
    if (!boat) return LW_ERROR_NULL;
    boat->bad_field = NULL;
    REQUIRE(polar, LW_ERROR_NULL, boat->bad_field, "polar");
    REQUIRE(is_dynamic(boat->body), LW_ERROR_BODY, boat->bad_field, "body");
    REQUIRE(is_constant(wind_speed), LW_ERROR_VALUE, boat->bad_field, "wind_speed");
    REQUIRE(isfinite(boat->sheet), LW_ERROR_VALUE, boat->bad_field, "sheet");
    unsigned keels = 0;
    lw_result result = lw_check_boat_(&boat->def, &keels, &boat->bad_field);
    if (result != LW_OK) return result;
    lw_find_polar_(&boat->def, lw_body_now_(boat->body).mass, boat->sheet, wind_speed, polar);
    return LW_OK;
}
