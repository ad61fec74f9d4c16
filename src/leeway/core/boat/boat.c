// The calls of boat.h. They check what they are given, and put the law of hull.c to work on a body.

#include "../maths/private/foresight.h"
#include "private/gear.h"
#include "private/stroke.h"

lw_result lw_core_boat_init(lw_core_boat *boat, const lw_body *body, const lw_boat_def *def)
{
    if (!boat) return LW_ERROR_NULL;
    memset(boat, 0, sizeof *boat);
    boat->sheet = LW_AUTO_TRIM;
    boat->wetness = boat->fit_ = 1.0;
    boat->def = def;
    REQUIRE(def, LW_ERROR_NULL, boat->bad_field, "def");
    REQUIRE(is_body(body), LW_ERROR_BODY, boat->bad_field, "body");
    fit_to(boat, body);
    return lw_check_boat_(boat, &boat->bad_field);
}

static void clear_gear(lw_core_boat *boat)
{
    boat->thrust = boat->rudder_force = NO_VEC;
    boat->sail_force = boat->board_force = boat->apparent_wind = NO_VEC;
    boat->wash = boat->luffing = 0.0;
}

static void clear_reports(lw_core_boat *boat)
{
    boat->forward_force = NO_VEC;
    for (int i = 0; i < LW_MAX_KEELS; i++)
        boat->keel_forces[i] = NO_VEC;
    clear_gear(boat);
}

void lw_core_boat_moved(lw_core_boat *boat)
{
    if (!boat) return;
    clear_reports(boat);
    forget_forces(&boat->memory_);
    boat->rudder_angle = boat->boom = 0.0;
}

void lw_core_boat_reset(lw_core_boat *boat, lw_body *body)
{
    if (!boat || !body) return;
    lw_core_boat_moved(boat);
    boat->throttle = boat->helm = 0.0;
    boat->resets_++;
    if (boat->oars) lw_core_oars_init(boat->oars, boat->oars->def);
    boat->memory_.dt = 0.0;
    stop_body(body);
}

static lw_result check_controls(lw_core_boat *boat, const lw_body *body, double dt)
{
    REQUIRE(is_body(body), LW_ERROR_BODY, boat->bad_field, "body");
    REQUIRE(is_time_step(dt), LW_ERROR_STEP, boat->bad_field, "dt");
    REQUIRE(is_finite_vec(boat->current), LW_ERROR_CURRENT, boat->bad_field, "current");
    REQUIRE(is_between(boat->wetness, 0.0, 1.0), LW_ERROR_VALUE, boat->bad_field, "wetness");
    if (!boat->geared_) return LW_OK;
    REQUIRE(isfinite(boat->throttle), LW_ERROR_VALUE, boat->bad_field, "throttle");
    REQUIRE(isfinite(boat->helm), LW_ERROR_VALUE, boat->bad_field, "helm");
    REQUIRE(isfinite(boat->sheet), LW_ERROR_VALUE, boat->bad_field, "sheet");
    REQUIRE(is_finite_vec(boat->wind), LW_ERROR_VALUE, boat->bad_field, "wind");
    return LW_OK;
}

// Adds the oars' force to `force`.
static lw_result work_oars(lw_core_boat *boat, const lw_body *body, motion *force, double dt)
{
    lw_core_oars *oars = boat->oars;
    oars->current = boat->current;
    lw_result result = lw_check_oars_(oars, body, dt);
    REQUIRE(result == LW_OK, result, boat->bad_field, "oars");
    REQUIRE(oars->def->units_per_metre == boat->def->units_per_metre, LW_ERROR_VALUE,
            boat->bad_field, "oars->def.units_per_metre");
    rowing how = {boat->wetness > 0.0, boat->def->pace, boat->fit_};
    result = lw_work_oars_(oars, body, how, force, dt);
    REQUIRE(result == LW_OK, result, boat->bad_field, "oars");
    return LW_OK;
}

// ---- Sleep ----

static bool is_under_way(const lw_core_boat *boat)
{
    const lw_core_oars *oars = boat->oars;
    bool rowed = oars && (oars->port.effort != 0.0 || oars->starboard.effort != 0.0);
    return boat->wetness > 0.0 &&
           (rowed || (boat->throttle != 0.0 && boat->def->motor.thrust > 0.0));
}

static vec wind_felt(const lw_core_boat *boat)
{
    return boat->def->sail.foil.area > 0.0 ? boat->wind : NO_VEC;
}

static bool may_sleep_on(const lw_core_boat *boat)
{
    return !is_under_way(boat) && vec_equal(boat->current, boat->last_current_) &&
           vec_equal(wind_felt(boat), boat->last_wind_);
}

// A boat must not doze off while it gathers way. One that is moored in a current or a wind may.
static bool must_stay_awake(const lw_core_boat *boat, bool held)
{
    bool calm = vec_equal(boat->current, NO_VEC) && vec_equal(wind_felt(boat), NO_VEC);
    return is_under_way(boat) || (!held && !calm);
}

// ---- A step ----

// The law runs on the boat that the constants are for, in that boat's own time. At a pace p, its
// velocities are p times as great in the world, and its forces p^2 times.
static outcome step_scaled(lw_core_boat *boat, rigid body, double fit, double dt)
{
    double pace = boat->def->pace;
    double strength = fit * pace * pace;
    vec current = boat->current;
    vec wind = boat->wind;
    boat->current = vec_scale(current, 1.0 / pace);
    boat->wind = vec_scale(wind, 1.0 / pace);
    body.mass /= fit;
    body.moment /= fit;
    body.velocity = motion_scale(body.velocity, 1.0 / pace);
    body.force = motion_scale(body.force, 1.0 / strength);
    outcome own = lw_step_hull_(boat, &body, dt * pace);
    boat->current = current;
    boat->wind = wind;

    boat->forward_force = vec_scale(boat->forward_force, strength);
    boat->thrust = vec_scale(boat->thrust, strength);
    boat->rudder_force = vec_scale(boat->rudder_force, strength);
    boat->sail_force = vec_scale(boat->sail_force, strength);
    boat->board_force = vec_scale(boat->board_force, strength);
    for (int i = 0; i < LW_MAX_KEELS; i++)
        boat->keel_forces[i] = vec_scale(boat->keel_forces[i], strength);
    boat->apparent_wind = vec_scale(boat->apparent_wind, pace);
    boat->wash *= pace;
    return LITERAL(outcome){motion_scale(own.mean, pace), motion_scale(own.end, pace)};
}

lw_result lw_step_boat_with_(lw_core_boat *boat, lw_body *body, motion force, double dt)
{
    unsigned had_keels = boat->keels_;
    bool had_gear = boat->geared_;
    boat->bad_field = NULL;
    lw_result result = lw_check_boat_(boat, &boat->bad_field);
    if (result != LW_OK) return result;
    if (had_keels != boat->keels_ || had_gear != boat->geared_) clear_reports(boat);
    result = check_controls(boat, body, dt);
    if (result != LW_OK) return result;
    fit_to(boat, body);
    if (boat->oars) result = work_oars(boat, body, &force, dt);
    if (result != LW_OK || dt == 0.0) return result;

    withdraw(&boat->memory_, body);
    if (!is_free(body) || (body->asleep && may_sleep_on(boat))) {
        clear_reports(boat);
        boat->memory_.dt = 0.0;
        boat->rudder_angle = lw_move_rudder_(&boat->def->rudder, boat->rudder_angle, boat->helm,
                                             dt * boat->def->pace);
        return LW_OK;
    }

    foresight ahead = lw_foresee_(&boat->memory_, body);
    if (ahead.restarted) boat->rudder_angle = 0.0;
    rigid hull = rigid_of(body);
    hull.force = motion_add(motion_add(ahead.body.force, force, 1.0),
                            damping_in(body, boat->current), boat->wetness);
    double fit = boat->fit_;
    outcome next = fit == 1.0 && boat->def->pace == 1.0 ? lw_step_hull_(boat, &hull, dt)
                                                        : step_scaled(boat, hull, fit, dt);
    if (!lw_hand_over_(&boat->memory_, body, &ahead, next, dt)) {
        lw_core_boat_moved(boat);
        REQUIRE(false, LW_ERROR_BODY, boat->bad_field, "body");
    }
    body->keep_awake |= body->asleep || must_stay_awake(boat, body->held);
    boat->last_current_ = boat->current;
    boat->last_wind_ = wind_felt(boat);
    return LW_OK;
}

lw_result lw_core_boat_step(lw_core_boat *boat, lw_body *body, double dt)
{
    return boat ? lw_step_boat_with_(boat, body, NO_MOTION, dt) : LW_ERROR_NULL;
}

lw_result lw_core_boat_polar(lw_core_boat *boat, const lw_body *body, double wind_speed,
                             lw_polar *polar)
{
    if (!boat) return LW_ERROR_NULL;
    boat->bad_field = NULL;
    REQUIRE(polar, LW_ERROR_NULL, boat->bad_field, "polar");
    REQUIRE(is_free(body), LW_ERROR_BODY, boat->bad_field, "body");
    REQUIRE(is_constant(wind_speed), LW_ERROR_VALUE, boat->bad_field, "wind_speed");
    REQUIRE(isfinite(boat->sheet), LW_ERROR_VALUE, boat->bad_field, "sheet");
    lw_core_boat checked = *boat;
    lw_result result = lw_check_boat_(&checked, &boat->bad_field);
    if (result != LW_OK) return result;
    fit_to(boat, body);
    lw_find_polar_(boat->def, body->mass / boat->fit_, boat->sheet, wind_speed, polar);
    return LW_OK;
}
