// The public calls of a voyage. Its laws are in law_voyage.c.

#include "voyage.h"

#include "private/glue.h"
#include "private/law_voyage.h"

#define MAX_STIFFNESS 1000.0

lw_voyage_def lw_default_voyage_def(void)
{
    return (lw_voyage_def){.flow = 2.4,
                           .shear = 0.5,
                           .weathervane = 0.6,
                           .buoyancy = 50.0,
                           .bob_damping = 0.4,
                           .levelling = 40.0,
                           .bank = 25.0,
                           .bank_give = 0.4,
                           .length = 4.0,
                           .beam = 1.4,
                           .mark_ = DEFINITION_MARK};
}

lw_result lw_voyage_set_def(lw_voyage *voyage, const lw_voyage_def *def)
{
    if (!voyage) return LW_ERROR_NULL;
    voyage->bad_field = NULL;
    REQUIRE(def, LW_ERROR_NULL, voyage->bad_field, "def");
    REQUIRE(!voyage->boat || def->mark_ == DEFINITION_MARK, LW_ERROR_DEFINITION, voyage->bad_field,
            "def");
    REQUIRE_FIELD(voyage, flow, is_constant(def->flow));
    REQUIRE_FIELD(voyage, shear, is_between(def->shear, 0.0, 1.0));
    REQUIRE_FIELD(voyage, weathervane, is_between(def->weathervane, 0.0, MAX_STIFFNESS));
    REQUIRE_FIELD(voyage, buoyancy, is_between(def->buoyancy, 0.0, MAX_STIFFNESS));
    REQUIRE_FIELD(voyage, bob_damping, is_between(def->bob_damping, 0.0, 2.0));
    REQUIRE_FIELD(voyage, levelling, is_between(def->levelling, 0.0, MAX_STIFFNESS));
    REQUIRE_FIELD(voyage, bank, is_between(def->bank, 0.0, MAX_STIFFNESS));
    REQUIRE_FIELD(voyage, bank_give, is_constant(def->bank_give));
    REQUIRE_FIELD(voyage, length, is_positive(def->length));
    REQUIRE_FIELD(voyage, beam, is_positive(def->beam));
    voyage->def = *def;
    return LW_OK;
}

static lw_result check(lw_voyage *voyage, double dt)
{
    if (!voyage) return LW_ERROR_NULL;
    const lw_boat *boat = voyage->boat;
    voyage->bad_field = NULL;
    REQUIRE(voyage->course, LW_ERROR_NULL, voyage->bad_field, "course");
    REQUIRE(boat || voyage->hull, LW_ERROR_NULL, voyage->bad_field, "boat");
    REQUIRE(voyage->ride, LW_ERROR_NULL, voyage->bad_field, "ride");
    const cpBody *body = boat ? boat->body : voyage->hull->body;
    REQUIRE(body && body == voyage->ride->body, LW_ERROR_BODY, voyage->bad_field, "body");
    REQUIRE(voyage->course->count >= 2, LW_ERROR_LENGTH, voyage->bad_field, "course");
    REQUIRE(is_time_step(dt), LW_ERROR_STEP, voyage->bad_field, "dt");
    if (boat) {
        REQUIRE_FIELD(voyage, units_per_metre, boat->def.units_per_metre == 1.0);
        REQUIRE(voyage->course->mark_ == DEFINITION_MARK, LW_ERROR_DEFINITION, voyage->bad_field,
                "course");
        REQUIRE(voyage->ride->def.mark_ == DEFINITION_MARK, LW_ERROR_DEFINITION, voyage->bad_field,
                "ride.def");
    }
    return lw_check_ride_(voyage->ride, &voyage->bad_field);
}

// ---- To plain numbers and back ----

static stream stream_of(const lw_voyage *voyage)
{
    const lw_voyage_def *def = &voyage->def;
    return (stream){lw_bed_of_(voyage->course),
                    def->flow,
                    def->shear,
                    def->weathervane,
                    def->buoyancy,
                    def->bob_damping,
                    def->levelling,
                    def->bank,
                    def->bank_give,
                    def->length,
                    def->beam};
}

static vessel vessel_of(const lw_voyage *voyage)
{
    const cpBody *body = voyage->ride->body;
    return (vessel){.body = lw_body_now_(body),
                    .centre = lw_body_centre_(body),
                    .ride = lw_read_ride_(voyage->ride),
                    .spin_damping = voyage->boat ? voyage->boat->def.spin_damping
                                                 : voyage->hull->def.spin_damping,
                    .place = lw_read_place_(&voyage->place),
                    .upstream_limit = voyage->upstream_limit_};
}

static bool is_finite_vessel(const vessel *boat)
{
    const river_place *place = &boat->place;
    return is_finite_motion(boat->body.velocity) && is_finite_vect(to_cp(boat->centre)) &&
           isfinite((cpFloat)(boat->depth + place->lateral + place->centre.distance));
}

static bool is_finite_forces(const river_forces *forces)
{
    double sum = forces->total.angular + forces->lift.z + forces->levelling.x + forces->levelling.y;
    return is_finite_vect(to_cp(linear_of(forces->total))) && isfinite((cpFloat)sum);
}

static void write_place(lw_voyage *voyage, const vessel *boat)
{
    voyage->place = lw_public_place_(&boat->place);
    voyage->depth = (cpFloat)boat->depth;
    voyage->upstream_limit_ = (cpFloat)boat->upstream_limit;
}

static void write_body(lw_voyage *voyage, const vessel *boat)
{
    cpBody *body = voyage->ride->body;
    vec shift = vec_sub(boat->centre, lw_body_centre_(body));
    if (shift.x != 0.0 || shift.y != 0.0) lw_shift_body_(body, shift);
    lw_set_velocity_(body, boat->body.velocity);
}

static void write_forces(lw_voyage *voyage, const river_forces *forces)
{
    lw_load_body_(voyage->ride->body, forces->total);
    voyage->turning = (cpFloat)forces->turning;
    voyage->lift = to_lw(forces->lift);
    voyage->levelling = to_lw(forces->levelling);
    voyage->bank_force = to_cp(forces->bank_force);
    voyage->bank_point = to_cp(forces->bank_point);
}

cpVect lw_voyage_flow(const lw_voyage *voyage, const lw_place *place)
{
    if (!voyage || !voyage->course || voyage->course->count < 2 || !place) return cpvzero;
    stream river = stream_of(voyage);
    river_place at = lw_read_place_(place);
    return to_cp(lw_flow_at_(&river, &at));
}

// ---- Starting, and starting again ----

// Looks from a station, or everywhere if there is no such one. No waterfall holds the boat after
// it.
static lw_result find_afresh(lw_voyage *voyage, size_t from)
{
    stream river = stream_of(voyage);
    vessel boat = vessel_of(voyage);
    boat.place.station = from;
    boat.upstream_limit = -INFINITY;
    lw_take_place_(&river, &boat);
    REQUIRE(is_finite_vessel(&boat), LW_ERROR_BODY, voyage->bad_field, "body");
    write_place(voyage, &boat);
    if (voyage->boat) lw_boat_moved(voyage->boat);
    return LW_OK;
}

lw_result lw_voyage_moved(lw_voyage *voyage)
{
    lw_result result = check(voyage, 0.0);
    return result == LW_OK ? find_afresh(voyage, voyage->course->count) : result;
}

lw_result lw_voyage_moved_near(lw_voyage *voyage, cpFloat distance)
{
    lw_result result = check(voyage, 0.0);
    if (result != LW_OK) return result;
    REQUIRE_FIELD(voyage, distance, isfinite(distance));
    river_bed bed = lw_bed_of_(voyage->course);
    return find_afresh(voyage, lw_station_before_(&bed, distance));
}

static lw_result start(lw_voyage *voyage, lw_voyage fresh, const lw_voyage_def *def)
{
    if (!voyage) return LW_ERROR_NULL;
    lw_result result = lw_voyage_set_def(&fresh, def);
    if (result == LW_OK) result = lw_voyage_moved(&fresh);
    *voyage = result == LW_OK ? fresh : (lw_voyage){.bad_field = fresh.bad_field};
    return result;
}

lw_result lw_voyage_init_boat(lw_voyage *voyage, const lw_course *course, lw_boat *boat,
                              lw_ride *ride, const lw_voyage_def *def)
{
    return start(voyage, (lw_voyage){.course = course, .boat = boat, .ride = ride}, def);
}

// ---- A step ----

// For a body that the game drives.
static lw_result follow(lw_voyage *voyage)
{
    lw_unload_ride_(voyage->ride);
    voyage->turning = 0.0;
    voyage->lift = voyage->levelling = (lw_vec3){0};
    voyage->bank_force = cpvzero;
    return find_afresh(voyage, voyage->place.station);
}

// A plain course has nothing smaller than the boat, which then feels the flow at its centre alone.
// On any other, each blade is in its own water, and what resists the hull's spin resists it against
// the water's: so a bow that crosses into an eddy is swung round.
static void feel_differences(lw_voyage *voyage, const stream *river, const vessel *boat,
                             river_forces *forces)
{
    bool varied = voyage->course->varied_;
    lw_oars *oars = voyage->boat->oars;
    for (int side = -1; oars && side <= 1; side += 2) {
        lw_oar *oar = side > 0 ? &oars->port : &oars->starboard;
        vec blade = vec_add(from_cp(oars->def.pin),
                            vec_scale(vec_perp(vec_at(oar->angle)), oars->def.length));
        blade.y *= side;
        oar->current = varied ? to_cp(lw_flow_beside_(river, boat, blade)) : cpvzero;
    }
    if (!varied || isinf(boat->body.moment)) return;
    double swirl = lw_wetness_at_(boat->depth) * lw_swirl_at_(river, boat);
    const lw_boat_def *def = &voyage->boat->def;
    motion drag = {.angular = def->spin_damping * boat->body.moment};
    for (const lw_keel *keel = def->keels; keel < def->keels + LW_MAX_KEELS; keel++)
        if (keel->linear > 0.0)
            drag = motion_add(drag, motion_of(vec_perp(boat->body.heading), -keel->offset),
                              -keel->offset * keel->linear);
    forces->total = motion_add(forces->total, drag, swirl);
}

static lw_result carry(lw_voyage *voyage, double dt)
{
    stream river = stream_of(voyage);
    vessel boat = vessel_of(voyage);
    lw_hold_vessel_(&river, &boat, dt);
    river_forces forces = lw_river_forces_(&river, &boat, dt);
    feel_differences(voyage, &river, &boat, &forces);
    lw_advance_ride_(&boat.ride, dt);
    REQUIRE(is_finite_vessel(&boat) && is_finite_forces(&forces) &&
                lw_write_ride_(voyage->ride, &boat.ride),
            LW_ERROR_BODY, voyage->bad_field, "body");
    write_place(voyage, &boat);
    write_body(voyage, &boat);
    write_forces(voyage, &forces);
    return LW_OK;
}

static lw_result step_boat(lw_voyage *voyage, cpFloat dt)
{
    lw_boat *boat = voyage->boat;
    boat->current = lw_voyage_flow(voyage, &voyage->place);
    boat->wetness = (cpFloat)lw_wetness_at_(voyage->depth);
    lw_result result = lw_boat_step(boat, dt);
    REQUIRE(result == LW_OK, result, voyage->bad_field, boat->bad_field);
    return LW_OK;
}

lw_result lw_voyage_step(lw_voyage *voyage, cpFloat dt)
{
    lw_result result = check(voyage, dt);
    if (result != LW_OK) return result;
    lw_boat *boat = voyage->boat;
    REQUIRE(boat, LW_ERROR_NULL, voyage->bad_field, "boat");
    result = step_boat(voyage, 0.0); // which checks the boat, before anything has been moved
    if (result != LW_OK || dt == 0.0) return result;

    result = is_dynamic(boat->body) ? carry(voyage, dt) : follow(voyage);
    return result == LW_OK ? step_boat(voyage, dt) : result;
}

// ---- The first release's calls ----

lw_result lw_voyage_init(lw_voyage *voyage, const lw_course *course, lw_hull *hull, lw_ride *ride,
                         const lw_voyage_def *def)
{
    return start(voyage, (lw_voyage){.course = course, .hull = hull, .ride = ride}, def);
}

lw_result lw_voyage_before_step(lw_voyage *voyage, cpFloat dt)
{
    lw_result result = check(voyage, dt);
    if (result != LW_OK) return result;
    REQUIRE(voyage->hull, LW_ERROR_NULL, voyage->bad_field, "hull");
    lw_ride *ride = voyage->ride;
    if (!is_dynamic(ride->body)) return follow(voyage);

    stream river = stream_of(voyage);
    vessel boat = vessel_of(voyage);
    lw_take_place_(&river, &boat);
    river_forces forces = lw_river_forces_(&river, &boat, dt);
    REQUIRE(is_finite_vessel(&boat) && is_finite_forces(&forces), LW_ERROR_BODY, voyage->bad_field,
            "body");
    if (lw_body_kind_(ride->body) == BODY_ASLEEP) lw_wake_body_(ride->body);
    write_place(voyage, &boat);
    write_forces(voyage, &forces);
    lw_load_ride_(ride, &boat.ride);
    voyage->hull->current = lw_voyage_flow(voyage, &voyage->place);
    voyage->hull->wetness = (cpFloat)lw_wetness_at_(voyage->depth);
    return LW_OK;
}

lw_result lw_voyage_after_step(lw_voyage *voyage, cpFloat dt)
{
    lw_result result = check(voyage, dt);
    if (result != LW_OK) return result;
    if (!is_dynamic(voyage->ride->body)) return follow(voyage);

    stream river = stream_of(voyage);
    vessel boat = vessel_of(voyage);
    lw_advance_ride_(&boat.ride, dt);
    lw_hold_vessel_(&river, &boat, 0.0);
    REQUIRE(is_finite_vessel(&boat) && lw_write_ride_(voyage->ride, &boat.ride), LW_ERROR_BODY,
            voyage->bad_field, "body");
    write_place(voyage, &boat);
    write_body(voyage, &boat);
    return LW_OK;
}
