// The forces of a river on a boat. Each is a small function of the boat's place on the course.

#include "private/common.h"

#define MAX_STIFFNESS 1000.0
#define WET_DEPTH 0.04    // m at which a hull has all of its drag
#define DEEPEST_LIFT 3.0  // m: below this, lift grows no more
#define STEEPEST_DIVE 0.9 // the slope that a flying hull takes at most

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
                           .beam = 1.4};
}

lw_result lw_voyage_set_def(lw_voyage *voyage, const lw_voyage_def *def)
{
    if (!voyage || !def) return LW_ERROR_NULL;
    const cpFloat stiffnesses[] = {def->weathervane, def->buoyancy, def->levelling, def->bank};
    for (int i = 0; i < 4; i++)
        if (!is_between(stiffnesses[i], 0.0, MAX_STIFFNESS)) return LW_ERROR_VALUE;
    if (!is_constant(def->flow) || !is_between(def->shear, 0.0, 1.0) ||
        !is_between(def->bob_damping, 0.0, 2.0) || !is_constant(def->bank_give) ||
        !is_positive(def->length) || !is_positive(def->beam))
        return LW_ERROR_VALUE;
    voyage->def = *def;
    return LW_OK;
}

static lw_result check(const lw_voyage *voyage, cpFloat dt)
{
    if (!voyage || !voyage->course || !voyage->hull || !voyage->ride) return LW_ERROR_NULL;
    if (!is_movable(voyage->hull->body) || voyage->ride->body != voyage->hull->body)
        return LW_ERROR_BODY;
    if (voyage->course->count < 2) return LW_ERROR_LENGTH;
    return is_time_step(dt) ? LW_OK : LW_ERROR_STEP;
}

static void take_place(lw_voyage *voyage, const lw_place *last)
{
    voyage->place = lw_course_locate(voyage->course, voyage->hull->body->p, last);
    cpFloat below = voyage->place.centre.at.z - voyage->ride->height.value;
    voyage->depth = below * voyage->place.normal.z;
}

lw_result lw_voyage_init(lw_voyage *voyage, const lw_course *course, lw_hull *hull, lw_ride *ride,
                         const lw_voyage_def *def)
{
    if (!voyage) return LW_ERROR_NULL;
    lw_voyage fresh = {course, hull, ride, .upstream_limit_ = -INFINITY};
    lw_result result = check(&fresh, 0.0);
    if (result == LW_OK) result = lw_voyage_set_def(&fresh, def);
    if (result == LW_OK) take_place(&fresh, NULL);
    *voyage = result == LW_OK ? fresh : (lw_voyage){0};
    return result;
}

// Slower towards the banks, and dying away in the pool past the finish.
cpVect lw_voyage_flow(const lw_voyage *voyage, const lw_place *place)
{
    if (!voyage || !voyage->course || !place) return cpvzero;
    const lw_course *course = voyage->course;
    cpFloat across = fmin(fabs(place->lateral) / (course->width / 2.0), 1.0);
    cpFloat pool = cpfclamp01(2.0 * (place->centre.distance - course->length) / course->run_out);
    cpFloat speed = voyage->def.flow * (1.0 - voyage->def.shear * across * across) * (1.0 - pool);
    return cpvmult(place->centre.direction, speed);
}

// cross(heading, flow) is a pendulum that would balance pointing upstream, so past a right angle
// it keeps its full strength. Its damping tops the hull's own up to critical.
static void turn_downstream(lw_voyage *voyage, cpFloat dt)
{
    cpBody *body = voyage->hull->body;
    cpVect off = cpvunrotate(voyage->place.centre.direction, heading_of(body));
    cpFloat k = voyage->def.weathervane * voyage->hull->wetness;
    cpFloat c = fmax(2.0 * sqrt(k) - voyage->hull->def.spin_damping, 0.0);
    cpFloat pull = off.x > 0.0 ? off.y : copysign(1.0, off.y);
    voyage->turning = isfinite(body->i) ? body->i * (k * pull - c * body->w) / (1.0 + c * dt) : 0.0;
    body->t += voyage->turning;
}

// Along the normal, so on a slope what is left of gravity runs the boat downhill.
static void buoy(lw_voyage *voyage)
{
    cpBody *body = voyage->hull->body;
    lw_ride_axis *height = &voyage->ride->height;
    lw_vec3 n = voyage->place.normal;
    cpFloat k = voyage->depth > 0.0 ? body->m * voyage->def.buoyancy : 0.0;
    cpFloat c = 2.0 * voyage->def.bob_damping * sqrt(k * body->m);
    cpFloat rising = body->v.x * n.x + body->v.y * n.y + height->rate * n.z;
    cpFloat force = k * fmin(voyage->depth, DEEPEST_LIFT) - c * rising;
    voyage->lift = (lw_vec3){force * n.x, force * n.y, force * n.z};
    add_force(body, cpv(voyage->lift.x, voyage->lift.y), cpvzero);
    lw_ride_apply(height, voyage->lift.z, 0.0, c * n.z * n.z);
}

static cpFloat level_axis(lw_ride_axis *axis, cpFloat moment, cpFloat stiffness, cpFloat pull)
{
    cpFloat k = moment * stiffness;
    cpFloat c = 2.0 * moment * sqrt(stiffness); // critical
    cpFloat torque = k * pull - c * axis->rate;
    lw_ride_apply(axis, torque, k, c);
    return torque;
}

// cross(up, normal), about the axes of pitch and of roll. In the air the surface is the boat's own
// path, so it goes over a fall bow first.
static void level(lw_voyage *voyage)
{
    lw_ride *ride = voyage->ride;
    lw_vec3 n = voyage->place.normal;
    if (voyage->depth < -0.3) {
        cpVect downstream = voyage->place.centre.direction;
        cpVect up = cpvnormalize(cpv(cpfclamp(-ride->height.rate / 2.0, 0.0, STEEPEST_DIVE), 1.0));
        n = (lw_vec3){downstream.x * up.x, downstream.y * up.x, up.y};
    }
    lw_vec3 u = lw_ride_direction(ride, (lw_vec3){0.0, 0.0, 1.0});
    cpVect heading = heading_of(ride->body);
    cpVect pull = cpvunrotate(cpv(u.y * n.z - u.z * n.y, u.z * n.x - u.x * n.z), heading);
    if (cos(ride->pitch.value) < 0.2 || cos(ride->roll.value) < 0.2) // capsized: the shortest way
        pull = cpv(-remainder(ride->roll.value, 2.0 * CP_PI),
                   remainder(ride->pitch.value, 2.0 * CP_PI));

    cpFloat stiffness = voyage->def.levelling;
    cpFloat roll = level_axis(&ride->roll, ride->def.roll_moment, stiffness, pull.x);
    cpFloat pitch = level_axis(&ride->pitch, ride->def.pitch_moment, stiffness, -pull.y);
    cpVect torque = cpvrotate(heading, cpv(roll, -pitch));
    voyage->levelling = (lw_vec3){torque.x, torque.y, 0.0};
}

// ---- Banks ----

typedef struct overlap {
    cpFloat depth; // m; negative while clear
    cpVect inward;
    cpVect r; // from the centre of gravity
} overlap;

// Of the stern (-1), the middle (0) or the bow (1). The course's two ends are banks as well.
static overlap overlap_of(const lw_voyage *voyage, int end)
{
    const cpBody *body = voyage->hull->body;
    const lw_course *course = voyage->course;
    cpFloat radius = voyage->def.beam / 2.0;
    cpVect r = cpvmult(heading_of(body), end * fmax(voyage->def.length / 2.0 - radius, 0.0));
    lw_place at = lw_course_locate(course, cpvadd(body->p, r), &voyage->place);
    cpVect downstream = at.centre.direction;

    cpFloat beside = fabs(at.lateral) - course->width / 2.0;
    cpFloat from_middle = at.centre.distance - course->length / 2.0;
    cpFloat behind = fabs(from_middle) - course->length / 2.0 - course->run_out;
    if (behind > beside)
        return (overlap){behind + radius, cpvmult(downstream, -copysign(1.0, from_middle)), r};
    return (overlap){beside + radius, cpvmult(cpvrperp(downstream), copysign(1.0, at.lateral)), r};
}

static void knock_back(lw_voyage *voyage)
{
    cpBody *body = voyage->hull->body;
    cpFloat k = voyage->def.bank;
    cpFloat strongest = 0.0;
    voyage->bank_force = cpvzero;
    for (int end = -1; end <= 1; end++) {
        overlap o = overlap_of(voyage, end);
        if (o.depth <= 0.0) continue;
        cpFloat closing = -cpvdot(velocity_at(body, o.r), o.inward);
        cpFloat push = body->m * fmax(k * o.depth + 0.3 * sqrt(k) * closing, 0.0);
        add_force(body, cpvmult(o.inward, push), o.r);
        voyage->bank_force = cpvadd(voyage->bank_force, cpvmult(o.inward, push));
        if (push > strongest) strongest = push, voyage->bank_point = cpvadd(body->p, o.r);
    }
}

// Moves the boat back by the overlap, and stops that point from going further.
static void stop_at(lw_voyage *voyage, overlap o)
{
    cpBody *body = voyage->hull->body;
    cpFloat arm = cpvcross(o.r, o.inward);
    cpFloat closing = fmax(-cpvdot(velocity_at(body, o.r), o.inward), 0.0);
    cpFloat impulse = closing / (body->m_inv + arm * arm * body->i_inv);
    cpBodySetPosition(body, cpvadd(cpBodyGetPosition(body), cpvmult(o.inward, o.depth)));
    body->v = cpvadd(body->v, cpvmult(o.inward, impulse * body->m_inv));
    body->w += arm * impulse * body->i_inv;
    take_place(voyage, &voyage->place);
}

static void hold(lw_voyage *voyage)
{
    // In a bend, moving one end in can leave another out.
    for (int pass = 0, clear = 0; pass < 24 && clear < 3; pass++) {
        overlap o = overlap_of(voyage, pass % 3 - 1);
        o.depth -= voyage->def.bank_give;
        clear = o.depth > 1e-4 ? 0 : clear + 1;
        if (o.depth > 0.0) stop_at(voyage, o);
    }
    cpFloat into_fall = voyage->upstream_limit_ - voyage->place.centre.distance;
    if (into_fall > 0.0)
        stop_at(voyage, (overlap){into_fall + 0.01, voyage->place.centre.direction, cpvzero});
}

// ---- A step ----

lw_result lw_voyage_before_step(lw_voyage *voyage, cpFloat dt)
{
    lw_result result = check(voyage, dt);
    if (result != LW_OK) return result;
    take_place(voyage, &voyage->place);
    voyage->hull->current = lw_voyage_flow(voyage, &voyage->place);
    voyage->hull->wetness = cpfclamp01(voyage->depth / WET_DEPTH);
    turn_downstream(voyage, dt);
    buoy(voyage);
    level(voyage);
    knock_back(voyage);
    return LW_OK;
}

lw_result lw_voyage_after_step(lw_voyage *voyage, cpFloat dt)
{
    lw_result result = check(voyage, dt);
    if (result == LW_OK) result = lw_ride_step(voyage->ride, dt);
    if (result != LW_OK) return result;

    size_t from = voyage->place.station;
    take_place(voyage, &voyage->place);
    // There is no rowing back up a waterfall.
    for (const lw_station *s = voyage->course->stations; from < voyage->place.station; from++)
        if (s[from + 1].distance - s[from].distance < 1e-6 && s[from + 1].at.z < s[from].at.z - 0.3)
            voyage->upstream_limit_ = s[from].distance;
    hold(voyage);
    return LW_OK;
}
