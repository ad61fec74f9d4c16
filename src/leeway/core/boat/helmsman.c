// The calls of helmsman.h: they check what they are given, look at the boat and give it its orders.

#include "helmsman.h"

#include "private/helm.h"

#define NEED(condition, result, name) REQUIRE(condition, result, helmsman->bad_field, name)

// Learning takes as long as some thousands of steps. So a boat that changes all the time is learnt
// again only after this many calls, and a change of mass must be more than this share.
#define CALLS_PER_LESSON 60
#define NOTICED_LOAD 0.02

// The body's mass and moment, as those of the boat that the constants are for.
static rigid unfitted(const lw_core_boat *boat, const lw_body *body)
{
    lw_core_boat fitted = *boat;
    fit_to(&fitted, body);
    return LITERAL(rigid){body->mass / fitted.fit_, body->moment / fitted.fit_};
}

// Equal for equal constants, and all but never for others.
static uint64_t digest_of(const lw_boat_def *def)
{
    uint64_t digest = 0;
    for (size_t at = 0; at + sizeof digest <= offsetof(lw_boat_def, mark_); at += sizeof digest) {
        uint64_t word;
        memcpy(&word, (const char *)def + at, sizeof word);
        digest = (digest ^ word ^ digest >> 29) * 0x9e3779b97f4a7c15U;
    }
    return digest;
}

static lw_result learn(lw_core_helmsman *helmsman, const lw_core_boat *boat, const lw_body *body)
{
    const lw_boat_def *def = boat->def;
    lw_core_boat fresh;
    lw_result result = lw_core_boat_init(&fresh, body, def);
    NEED(result == LW_OK, result, fresh.bad_field);
    bool sails = def->motor.thrust == 0.0 && def->sail.foil.area > 0.0;
    NEED(sails || def->motor.thrust > 0.0, LW_ERROR_VALUE, "motor.thrust");
    NEED(def->rudder.foil.area > 0.0, LW_ERROR_VALUE, "rudder.foil.area");
    NEED(def->rudder.max_angle > 0.0, LW_ERROR_VALUE, "rudder.max_angle");
    NEED(def->rudder.offset != 0.0, LW_ERROR_OFFSET, "rudder.offset");
    NEED(is_free(body) && isfinite(body->moment), LW_ERROR_BODY, "boat->body");

    rigid hull = unfitted(boat, body);
    lw_habits_ habits = helmsman->habits_;
    habits.length = 2.0 * fabs(def->rudder.offset);
    habits.sails = sails;
    if (sails) {
        NEED(lw_learn_sailing_(&habits, fresh, hull), LW_ERROR_VALUE, "rudder");
    } else {
        habits.powering = lw_learn_powering_(def, hull.mass);
        NEED(isfinite(lw_cruising_speed_(&habits.powering, 1.0)), LW_ERROR_DRAG, "forward");
        NEED(lw_learn_steering_(&habits, fresh, hull), LW_ERROR_VALUE, "rudder");
    }
    if (sails != helmsman->habits_.sails) habits.plan = LW_STEERING_;
    helmsman->habits_ = habits;
    helmsman->learnt_ = digest_of(def);
    helmsman->learnt_mass_ = body->mass;
    return LW_OK;
}

lw_result lw_core_helmsman_init(lw_core_helmsman *helmsman, const lw_core_boat *boat,
                                const lw_body *body)
{
    if (!helmsman) return LW_ERROR_NULL;
    memset(helmsman, 0, sizeof *helmsman);
    helmsman->pace = 1.0;
    helmsman->stops = true;
    NEED(boat, LW_ERROR_NULL, "boat");
    NEED(is_free(body), LW_ERROR_BODY, "boat->body");
    lw_result result = learn(helmsman, boat, body);
    if (result != LW_OK) return result;
    helmsman->within = 0.5 * helmsman->habits_.length;
    helmsman->lane = 4.0 * helmsman->habits_.length;
    helmsman->resets_ = boat->resets_;
    return LW_OK;
}

// Learns a boat again whose constants or mass have changed, and drops the plan of one that was
// reset.
static lw_result keep_up(lw_core_helmsman *helmsman, const lw_core_boat *boat, const lw_body *body)
{
    lw_habits_ *habits = &helmsman->habits_;
    if (helmsman->resets_ != boat->resets_) {
        helmsman->resets_ = boat->resets_;
        habits->plan = LW_STEERING_;
        habits->arrived = habits->in_lane = habits->missed_stays = habits->backing = false;
        habits->gathering = habits->spilling = false;
        habits->luff = habits->labouring = habits->trim = 0.0;
        memset(&habits->progress, 0, sizeof habits->progress);
    }
    if (helmsman->calls_to_wait_ > 0) helmsman->calls_to_wait_--;
    if (helmsman->calls_to_wait_ > 0 || !is_free(body)) return LW_OK;
    bool loaded = fabs(body->mass / helmsman->learnt_mass_ - 1.0) > NOTICED_LOAD;
    if (!loaded && digest_of(boat->def) == helmsman->learnt_) return LW_OK;
    lw_result result = learn(helmsman, boat, body);
    if (result == LW_OK) helmsman->calls_to_wait_ = CALLS_PER_LESSON;
    return result;
}

// From the world's axes into the boat's, in these units.
static vec aboard(const lw_body *body, vec world, double unit)
{
    return vec_scale(vec_unrotate(world, heading_of(body)), 1.0 / unit);
}

static lw_result look_out(lw_core_helmsman *helmsman, const lw_core_boat *boat, const lw_body *body,
                          lookout *seen)
{
    helmsman->bad_field = NULL;
    NEED(boat && boat->def && helmsman->learnt_mass_ > 0.0, LW_ERROR_NULL, "boat");
    NEED(is_body(body), LW_ERROR_BODY, "boat->body");
    const lw_boat_def *def = boat->def;
    NEED(is_positive(def->units_per_metre), LW_ERROR_VALUE, "units_per_metre");
    NEED(is_finite_vec(boat->current), LW_ERROR_CURRENT, "boat->current");
    NEED(helmsman->pace > 0.0 && helmsman->pace <= 1.0, LW_ERROR_VALUE, "pace");
    lw_result result = keep_up(helmsman, boat, body);
    if (result != LW_OK) return result;

    double unit = def->units_per_metre * def->pace;
    seen->lag = HELM_LAG * def->pace;
    seen->current = aboard(body, boat->current, unit);
    seen->way = motion_of(vec_sub(aboard(body, body->velocity, unit), seen->current),
                          body->spin / def->pace);
    seen->flow = seen->way.x + boat->wash / unit;
    if (!helmsman->habits_.sails) return LW_OK;
    NEED(is_finite_vec(boat->wind), LW_ERROR_VALUE, "boat->wind");
    seen->wind = vec_sub(aboard(body, boat->wind, unit), seen->current);
    seen->sheet = boat->sheet;
    seen->def = def;
    seen->mass = helmsman->learnt_mass_ / boat->fit_;
    seen->dt = boat->memory_.dt * def->pace;
    seen->helm = boat->rudder_angle / def->rudder.max_angle;
    return LW_OK;
}

static lw_result obey(lw_core_helmsman *helmsman, lw_core_boat *boat, orders given)
{
    NEED(isfinite(given.helm + given.throttle), LW_ERROR_BODY, "boat->body");
    boat->helm = given.helm;
    boat->throttle = given.throttle;
    boat->spilling_ = given.spills;
    helmsman->arrived = helmsman->habits_.arrived;
    helmsman->cannot = helmsman->arrived ? LW_UNHINDERED : helmsman->habits_.cannot;
    return LW_OK;
}

lw_result lw_core_helmsman_go_to(lw_core_helmsman *helmsman, lw_core_boat *boat,
                                 const lw_body *body, lw_vec world_point)
{
    if (!helmsman) return LW_ERROR_NULL;
    lookout seen = {{0}};
    lw_result result = look_out(helmsman, boat, body, &seen);
    if (result != LW_OK) return result;
    NEED(is_positive(helmsman->within), LW_ERROR_VALUE, "within");
    NEED(helmsman->lane > 0.0, LW_ERROR_VALUE, "lane");
    NEED(is_constant(vec_length(world_point)), LW_ERROR_VALUE, "world_point");

    // A point that has moved must be reached anew. One that only trembles, under a finger, has not.
    lw_habits_ *habits = &helmsman->habits_;
    double scale = boat->def->units_per_metre;
    vec point = vec_scale(world_point, 1.0 / scale);
    double moved = hypot(point.x - habits->point.x, point.y - habits->point.y);
    if (moved > 0.25 * helmsman->within) {
        habits->point = point;
        habits->arrived = false;
    }

    vec to_go = vec_sub(world_point, body->position);
    errand task = {aboard(body, to_go, scale), helmsman->pace, helmsman->within, helmsman->stops,
                   helmsman->lane};
    if (!habits->sails) return obey(helmsman, boat, lw_make_for_(habits, &seen, &task));

    if (moved > habits->length) memset(&habits->progress, 0, sizeof habits->progress);

    // The lane begins where the boat was when it was given the point, or last could steer for it.
    if (!habits->in_lane || moved > habits->length) habits->lane_start = vec_scale(to_go, -1.0);
    task.start = aboard(body, habits->lane_start, scale);
    return obey(helmsman, boat, lw_sail_for_(habits, &seen, &task));
}

lw_result lw_core_helmsman_hold(lw_core_helmsman *helmsman, lw_core_boat *boat, const lw_body *body,
                                double heading)
{
    if (!helmsman) return LW_ERROR_NULL;
    lookout seen = {{0}};
    lw_result result = look_out(helmsman, boat, body, &seen);
    if (result != LW_OK) return result;
    NEED(isfinite(heading), LW_ERROR_VALUE, "heading");

    lw_habits_ *habits = &helmsman->habits_;
    habits->arrived = false;
    vec course = vec_unrotate(vec_at(heading), heading_of(body));
    if (habits->sails) return obey(helmsman, boat, lw_sail_course_(habits, &seen, course));
    habits->plan = LW_STEERING_;
    return obey(helmsman, boat, lw_hold_course_(habits, &seen, course, helmsman->pace));
}
