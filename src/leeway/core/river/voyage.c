// The calls of voyage.h. The laws are in forces.c and flow.c.

#include "../boat/private/hull.h"
#include "private/forces.h"

lw_voyage_def lw_default_voyage_def(void)
{
    lw_voyage_def made = {0};
    lw_voyage_def *def = &made;
    SET_DEFAULTS(LW_VOYAGE_CONSTANTS_);
    return made;
}

lw_result lw_check_voyage_(const lw_voyage_def *def, const char **bad_field)
{
    CHECK_CONSTANTS(LW_VOYAGE_CONSTANTS_);
    return LW_OK;
}

static lw_result check_trip(lw_core_voyage *voyage, const lw_body *body, double dt)
{
    if (!voyage) return LW_ERROR_NULL;
    const char **bad_field = &voyage->bad_field;
    *bad_field = NULL;
    lw_result result = lw_check_voyage_(voyage->def, bad_field);
    if (result != LW_OK) return result;
    REQUIRE(voyage->course, LW_ERROR_NULL, *bad_field, "course");
    REQUIRE(voyage->boat && voyage->boat->def, LW_ERROR_NULL, *bad_field, "boat");
    REQUIRE(voyage->ride, LW_ERROR_NULL, *bad_field, "ride");
    REQUIRE(voyage->course->count >= 2, LW_ERROR_LENGTH, *bad_field, "course");
    REQUIRE(is_time_step(dt), LW_ERROR_STEP, *bad_field, "dt");
    REQUIRE(voyage->boat->def->units_per_metre == 1.0, LW_ERROR_VALUE, *bad_field,
            "units_per_metre");
    return lw_check_ride_(voyage->ride, body, bad_field);
}

static vessel vessel_of(const lw_core_voyage *voyage, const lw_body *body)
{
    return LITERAL(vessel){rigid_of(body),         body->position,
                           *voyage->ride,          voyage->boat->def->spin_damping,
                           voyage->place,          0.0,
                           voyage->upstream_limit_};
}

static bool is_finite_vessel(const vessel *boat)
{
    return is_finite_motion(boat->body.velocity) && is_finite_vec(boat->centre) &&
           isfinite(boat->depth + boat->place.lateral + boat->place.centre.distance);
}

static void keep_place(lw_core_voyage *voyage, const vessel *boat, double dt)
{
    *voyage->ride = boat->ride;
    voyage->place = boat->place;
    voyage->depth = boat->depth;
    voyage->upstream_limit_ = boat->upstream_limit;
    voyage->height_ = boat->ride.height.value;
    voyage->position_ = boat->centre;
    voyage->stride_ = vec_length(linear_of(boat->body.velocity)) * dt;
}

lw_vec lw_core_voyage_flow(const lw_core_voyage *voyage, const lw_core_place *place)
{
    if (!voyage || !voyage->course || voyage->course->count < 2 || !place) return NO_VEC;
    stream river = {voyage->course, voyage->def};
    return lw_flow_at_(&river, place);
}

// ---- Starting, and starting again ----

// Looks from a station, or everywhere if there is no such one. No waterfall holds the boat after
// it.
static lw_result find_afresh(lw_core_voyage *voyage, const lw_body *body, size_t from, bool afloat)
{
    stream river = {voyage->course, voyage->def};
    vessel boat = vessel_of(voyage, body);
    boat.place.station = from;
    boat.upstream_limit = -INFINITY;
    lw_take_place_(&river, &boat);
    if (afloat && boat.ride.height.value == voyage->height_) {
        boat.ride.height.value = boat.place.centre.at.z - greater(voyage->depth, 0.0);
        boat.ride.height.rate = 0.0;
        lw_take_place_(&river, &boat);
    }
    REQUIRE(is_finite_vessel(&boat), LW_ERROR_BODY, voyage->bad_field, "body");
    keep_place(voyage, &boat, 0.0);
    return LW_OK;
}

static lw_result start_again(lw_core_voyage *voyage, const lw_body *body, size_t from)
{
    lw_core_boat_moved(voyage->boat);
    return find_afresh(voyage, body, from, true);
}

lw_result lw_core_voyage_moved(lw_core_voyage *voyage, const lw_body *body)
{
    lw_result result = check_trip(voyage, body, 0.0);
    return result == LW_OK ? start_again(voyage, body, voyage->course->count) : result;
}

lw_result lw_core_voyage_moved_near(lw_core_voyage *voyage, const lw_body *body, double distance)
{
    lw_result result = check_trip(voyage, body, 0.0);
    if (result != LW_OK) return result;
    REQUIRE(isfinite(distance), LW_ERROR_VALUE, voyage->bad_field, "distance");
    return start_again(voyage, body, lw_station_before_(voyage->course, distance));
}

lw_result lw_core_voyage_init(lw_core_voyage *voyage, const lw_core_course *course,
                              lw_core_boat *boat, lw_core_ride *ride, const lw_body *body,
                              const lw_voyage_def *def)
{
    if (!voyage) return LW_ERROR_NULL;
    *voyage = LITERAL(lw_core_voyage){course, boat, ride, def};
    return lw_core_voyage_moved(voyage, body);
}

// ---- A step ----

// A plain course has nothing smaller than the boat, which then feels the flow at its centre alone.
// On any other, each blade is in its own water, and what resists the hull's spin resists it against
// the water's: so a bow that crosses into an eddy is swung round.
static motion feel_differences(lw_core_voyage *voyage, const stream *river, const vessel *boat)
{
    bool varied = voyage->course->varied_;
    lw_core_oars *oars = voyage->boat->oars;
    for (int side = -1; oars && side <= 1; side += 2) {
        lw_core_oar *oar = side > 0 ? &oars->port : &oars->starboard;
        vec blade =
            vec_add(oars->def->pin, vec_scale(vec_perp(vec_at(oar->angle)), oars->def->length));
        blade.y *= side;
        oar->current = varied ? lw_flow_beside_(river, boat, blade) : NO_VEC;
    }
    if (!varied || isinf(boat->body.moment)) return NO_MOTION;
    const lw_boat_def *def = voyage->boat->def;
    motion drag = {0.0, 0.0, def->spin_damping * boat->body.moment};
    for (const lw_keel *keel = def->keels; keel < def->keels + LW_MAX_KEELS; keel++)
        if (keel->linear > 0.0)
            drag = motion_add(drag, motion_of(vec_perp(boat->body.heading), -keel->offset),
                              -keel->offset * keel->linear * voyage->boat->fit_);
    return motion_scale(drag, def->pace * lw_wetness_at_(boat->depth) * lw_swirl_at_(river, boat));
}

// Holds the body in the banks and steps the ride. `force` gets what the river does in the plane.
static lw_result carry(lw_core_voyage *voyage, lw_body *body, motion *force, double dt)
{
    stream river = {voyage->course, voyage->def};
    vessel boat = vessel_of(voyage, body);
    lw_hold_vessel_(&river, &boat, dt);
    river_forces forces = lw_river_forces_(&river, &boat, dt);
    *force = motion_add(forces.total, feel_differences(voyage, &river, &boat), 1.0);
    bool sound = lw_advance_ride_(&boat.ride, body->mass, dt) && is_finite_vessel(&boat) &&
                 is_finite_motion(*force) && isfinite(forces.lift.z + forces.levelling.x);
    REQUIRE(sound, LW_ERROR_BODY, voyage->bad_field, "body");
    keep_place(voyage, &boat, dt);
    voyage->turning = forces.turning;
    voyage->lift = forces.lift;
    voyage->levelling = forces.levelling;
    voyage->bank_force = forces.bank_force;
    voyage->bank_point = forces.bank_point;

    // What the banks have just done is no force or jump of the game's.
    lw_memory_ *memory = &voyage->boat->memory_;
    motion slowed = motion_add(boat.body.velocity, velocity_of(body), -1.0);
    memory->expected = motion_add(memory->expected, slowed, 1.0);
    memory->arrival = vec_add(memory->arrival, vec_sub(boat.centre, body->position));
    body->position = boat.centre;
    set_velocity(body, boat.body.velocity);
    return LW_OK;
}

static lw_result step_afloat(lw_core_voyage *voyage, lw_body *body, motion force, double dt)
{
    lw_core_boat *boat = voyage->boat;
    boat->current = lw_core_voyage_flow(voyage, &voyage->place);
    boat->wetness = lw_wetness_at_(voyage->depth);
    lw_result result = lw_step_boat_with_(boat, body, force, dt);
    REQUIRE(result == LW_OK, result, voyage->bad_field, boat->bad_field);
    return LW_OK;
}

// It is further off than a step can explain, and by more than its own length.
static bool was_put_elsewhere(const lw_core_voyage *voyage, const lw_body *body, double dt)
{
    double explained = 2.0 * (voyage->stride_ + vec_length(body->velocity) * dt);
    return vec_distance(body->position, voyage->position_) > explained + voyage->def->length;
}

lw_result lw_core_voyage_step(lw_core_voyage *voyage, lw_body *body, double dt)
{
    lw_result result = check_trip(voyage, body, dt);
    if (result != LW_OK) return result;
    result = step_afloat(voyage, body, NO_MOTION, 0.0); // checks the boat, before anything is moved
    if (result != LW_OK || dt == 0.0) return result;

    bool elsewhere = was_put_elsewhere(voyage, body, dt);
    if (elsewhere || !is_free(body))
        result = find_afresh(
            voyage, body, elsewhere ? voyage->course->count : voyage->place.station, is_free(body));
    motion force = NO_MOTION;
    if (result == LW_OK && is_free(body)) {
        result = carry(voyage, body, &force, dt);
    } else {
        lw_unload_ride_(voyage->ride);
        voyage->turning = 0.0;
        voyage->lift = voyage->levelling = vec3_of(NO_VEC, 0.0);
        voyage->bank_force = NO_VEC;
    }
    return result == LW_OK ? step_afloat(voyage, body, force, dt) : result;
}
