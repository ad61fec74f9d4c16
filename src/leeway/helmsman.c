// The calls of helmsman.h: they check what they are given, look at the boat and give it its orders.

#include "helmsman.h"

#include "private/binding.h"
#include "private/helm_law.h"

#define NEED(condition, result, name) REQUIRE(condition, result, helmsman->bad_field, name)

static lw_result learn(lw_helmsman *helmsman, const lw_boat *boat)
{
    const lw_boat_def *def = &boat->def;
    boat_step step = {.def = def};
    lw_result result = lw_check_boat_(def, &step.keels, &helmsman->bad_field);
    if (result != LW_OK) return result;
    bool sails = def->motor.thrust == 0.0 && def->sail.foil.area > 0.0;
    NEED(sails || def->motor.thrust > 0.0, LW_ERROR_VALUE, "motor.thrust");
    NEED(def->rudder.foil.area > 0.0, LW_ERROR_VALUE, "rudder.foil.area");
    NEED(def->rudder.max_angle > 0.0, LW_ERROR_VALUE, "rudder.max_angle");
    NEED(def->rudder.offset != 0.0, LW_ERROR_OFFSET, "rudder.offset");

    rigid body = lw_body_now_(boat->body);
    lw_habits_ *habits = &helmsman->habits_;
    habits->length = 2.0 * fabs(def->rudder.offset);
    habits->sails = sails;
    NEED(isfinite(body.moment), LW_ERROR_BODY, "boat->body");
    if (sails) {
        NEED(lw_learn_sailing_(habits, step, body), LW_ERROR_VALUE, "rudder");
        return LW_OK;
    }
    habits->powering = lw_learn_powering_(def, body.mass);
    NEED(isfinite(lw_cruising_speed_(&habits->powering, 1.0)), LW_ERROR_DRAG, "forward");
    NEED(lw_learn_steering_(habits, step, body), LW_ERROR_VALUE, "rudder");
    return LW_OK;
}

lw_result lw_helmsman_init(lw_helmsman *helmsman, lw_boat *boat)
{
    if (!helmsman) return LW_ERROR_NULL;
    *helmsman = (lw_helmsman){.pace = 1.0, .stops = true};
    NEED(boat, LW_ERROR_NULL, "boat");
    NEED(is_dynamic(boat->body), LW_ERROR_BODY, "boat->body");
    lw_result result = learn(helmsman, boat);
    if (result != LW_OK) return result;
    helmsman->boat = boat;
    helmsman->within = 0.5 * helmsman->habits_.length;
    helmsman->lane = 4.0 * helmsman->habits_.length;
    return LW_OK;
}

// From the world's axes and units into the boat's axes and metres.
static vec aboard(const lw_boat *boat, vec world)
{
    vec own = vec_unrotate(world, lw_body_now_(boat->body).heading);
    return vec_scale(own, 1.0 / boat->def.units_per_metre);
}

static lw_result look(lw_helmsman *helmsman, lookout *seen)
{
    const lw_boat *boat = helmsman->boat;
    helmsman->bad_field = NULL;
    NEED(boat, LW_ERROR_NULL, "boat");
    NEED(lw_body_kind_(boat->body) != BODY_UNFIT, LW_ERROR_BODY, "boat->body");
    NEED(is_positive(boat->def.units_per_metre), LW_ERROR_VALUE, "units_per_metre");
    NEED(is_finite_vect(boat->current), LW_ERROR_CURRENT, "boat->current");
    NEED(helmsman->pace > 0.0 && helmsman->pace <= 1.0, LW_ERROR_VALUE, "pace");

    motion velocity = lw_body_now_(boat->body).velocity;
    seen->current = aboard(boat, from_cp(boat->current));
    seen->way =
        motion_of(vec_sub(aboard(boat, linear_of(velocity)), seen->current), velocity.angular);
    seen->flow = seen->way.x + boat->wash / boat->def.units_per_metre;
    if (!helmsman->habits_.sails) return LW_OK;
    NEED(is_finite_vect(boat->wind), LW_ERROR_VALUE, "boat->wind");
    seen->wind = vec_sub(aboard(boat, from_cp(boat->wind)), seen->current);
    seen->sheet = boat->sheet;
    seen->helm = boat->rudder_angle / boat->def.rudder.max_angle;
    return LW_OK;
}

static lw_result obey(lw_helmsman *helmsman, orders given)
{
    NEED(isfinite(given.helm + given.throttle), LW_ERROR_BODY, "boat->body");
    helmsman->boat->helm = (cpFloat)given.helm;
    helmsman->boat->throttle = (cpFloat)given.throttle;
    helmsman->arrived = helmsman->habits_.arrived;
    return LW_OK;
}

lw_result lw_helmsman_go_to(lw_helmsman *helmsman, cpVect world_point)
{
    if (!helmsman) return LW_ERROR_NULL;
    lookout seen = {0};
    lw_result result = look(helmsman, &seen);
    if (result != LW_OK) return result;
    NEED(is_positive(helmsman->within), LW_ERROR_VALUE, "within");
    NEED(helmsman->lane > 0.0, LW_ERROR_VALUE, "lane");
    NEED(is_constant(vec_length(from_cp(world_point))), LW_ERROR_VALUE, "world_point");

    // A point that has moved must be reached anew. One that only trembles, under a finger, has not.
    const lw_boat *boat = helmsman->boat;
    lw_habits_ *habits = &helmsman->habits_;
    vec point = vec_scale(from_cp(world_point), 1.0 / boat->def.units_per_metre);
    double moved = hypot(point.x - habits->x, point.y - habits->y);
    if (moved > 0.25 * helmsman->within) {
        habits->x = point.x;
        habits->y = point.y;
        habits->arrived = false;
    }

    vec to_go = vec_sub(from_cp(world_point), lw_body_centre_(boat->body));
    errand task = {aboard(boat, to_go), helmsman->pace, helmsman->within, helmsman->stops,
                   helmsman->lane};
    if (!habits->sails) return obey(helmsman, lw_make_for_(habits, &seen, &task));

    // The lane begins where the boat was when it was given the point, or last could steer for it.
    if (!habits->in_lane || moved > habits->length) {
        habits->lane_x = -to_go.x;
        habits->lane_y = -to_go.y;
    }
    task.start = aboard(boat, (vec){habits->lane_x, habits->lane_y});
    return obey(helmsman, lw_sail_for_(habits, &seen, &task));
}

lw_result lw_helmsman_hold(lw_helmsman *helmsman, cpFloat heading)
{
    if (!helmsman) return LW_ERROR_NULL;
    lookout seen = {0};
    lw_result result = look(helmsman, &seen);
    if (result != LW_OK) return result;
    NEED(isfinite(heading), LW_ERROR_VALUE, "heading");

    lw_habits_ *habits = &helmsman->habits_;
    habits->arrived = false;
    vec course = vec_unrotate(vec_at(heading), lw_body_now_(helmsman->boat->body).heading);
    if (habits->sails) return obey(helmsman, lw_sail_course_(habits, &seen, course));
    habits->plan = LW_STEERING_;
    return obey(helmsman, lw_hold_course_(habits, &seen, course, helmsman->pace));
}
