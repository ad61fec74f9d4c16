// The forces of a river on a boat. Each is a small function of the boat's place on the course.
//
// A force in the plane is fixed for a step, and at worst the body moves before it is felt. Then a
// spring k and a damper c, for each kg, take a gap x and its rate v to
//
//     x' = x + v dt,   v' = v - s (k x + c v) dt
//
// where s is a share of the force. The determinant is 1 - s dt (c - k dt), so this is stable if
// c >= k dt and s c dt <= 1. Each spring here keeps to both: its damping is topped up in a step
// that is too long for it, and s is either backward Euler's 1 / (1 + c dt) or a plain limit.

#include "private/forces.h"

#define WET_DEPTH 0.04          // m at which a hull has all of its drag
#define FULL_BUOYANCY_DEPTH 3.0 // m: below this, buoyancy grows no more
#define STEEPEST_DIVE 0.9       // the slope that a flying hull takes at most

double lw_wetness_at_(double depth)
{
    return clamp(depth / WET_DEPTH, 0.0, 1.0);
}

void lw_take_place_(const stream *river, vessel *boat)
{
    boat->place = lw_find_place_(river->bed, boat->centre, boat->place.station);
    boat->depth = (boat->place.centre.at.z - boat->ride.height.value) * boat->place.normal.z;
}

vec lw_flow_beside_(const stream *river, const vessel *boat, vec local_point)
{
    vec point = vec_add(boat->centre, vec_rotate(local_point, boat->body.heading));
    lw_core_place there = lw_find_place_(river->bed, point, boat->place.station);
    return vec_sub(lw_flow_at_(river, &there), lw_flow_at_(river, &boat->place));
}

double lw_swirl_at_(const stream *river, const vessel *boat)
{
    double reach = river->def->length / 3.0;
    vec apart = vec_sub(lw_flow_beside_(river, boat, xy(reach, 0.0)),
                        lw_flow_beside_(river, boat, xy(-reach, 0.0)));
    return vec_cross(boat->body.heading, apart) / (2.0 * reach);
}

// cross(heading, flow) is a pendulum that would balance pointing upstream, so past a right angle
// it keeps its full strength. Its damping tops the hull's own up to critical.
static double turn_downstream(const stream *river, const vessel *boat, double dt)
{
    const rigid *body = &boat->body;
    if (isinf(body->moment)) return 0.0;
    vec off = vec_unrotate(boat->place.centre.direction, body->heading);
    double wetness = lw_wetness_at_(boat->depth);
    double k = river->def->weathervane * wetness;
    double c = fmax(2.0 * fmax(sqrt(k), k * dt) - boat->spin_damping * wetness, 0.0);
    double pull = off.x > 0.0 ? off.y : copysign(1.0, off.y);
    return body->moment * (k * pull - c * body->velocity.angular) / (1.0 + c * dt);
}

// Along the normal, so on a slope what is left of gravity runs the boat downhill. The damper works
// on the speed along the normal at the end of the step, the plane's share and the ride's together.
static vec3 buoy(const stream *river, vessel *boat, double dt)
{
    lw_core_ride *ride = &boat->ride;
    vec3 n = boat->place.normal;
    double k = boat->depth > 0.0 ? river->def->buoyancy : 0.0;
    double c = fmax(2.0 * river->def->bob_damping * sqrt(k), k * dt);
    double climb =
        ride->height.rate + dt * (ride->height.force_ / boat->body.mass - ride->def->gravity);
    double rising = vec_dot(linear_of(boat->body.velocity), from_above(n)) + climb * n.z;
    double force = boat->body.mass * (k * fmin(boat->depth, FULL_BUOYANCY_DEPTH) - c * rising) /
                   (1.0 + c * dt);
    axis_apply(&ride->height, force * n.z, 0.0, 0.0);
    return vec3_of(vec_scale(from_above(n), force), force * n.z);
}

static double level_axis(lw_ride_axis *axis, double moment, double stiffness, double pull)
{
    double k = moment * stiffness;
    double c = 2.0 * moment * sqrt(stiffness); // critical
    double torque = k * pull - c * axis->rate;
    axis_apply(axis, torque, k, c);
    return torque;
}

// cross(up, normal), about the axes of pitch and of roll. In the air the surface is the boat's own
// path, so it goes over a fall bow first.
static vec3 lay_on_surface(const stream *river, vessel *boat)
{
    lw_core_ride *ride = &boat->ride;
    vec3 n = boat->place.normal;
    if (boat->depth < -0.3) {
        vec up = vec_unit(xy(clamp(-ride->height.rate / 2.0, 0.0, STEEPEST_DIVE), 1.0));
        n = vec3_of(vec_scale(boat->place.centre.direction, up.x), up.y);
    }
    vec heading = boat->body.heading;
    vec3 u = lw_tilt_direction_(ride, heading, LITERAL(vec3){0.0, 0.0, 1.0});
    vec pull = vec_unrotate(xy(u.y * n.z - u.z * n.y, u.z * n.x - u.x * n.z), heading);
    if (cos(ride->pitch.value) < 0.2 || cos(ride->roll.value) < 0.2) // capsized: the shortest way
        pull = xy(-remainder(ride->roll.value, 2.0 * PI), remainder(ride->pitch.value, 2.0 * PI));

    double roll = level_axis(&ride->roll, ride->def->roll_moment, river->def->levelling, pull.x);
    double pitch =
        level_axis(&ride->pitch, ride->def->pitch_moment, river->def->levelling, -pull.y);
    return vec3_of(vec_rotate(xy(roll, -pitch), heading), 0.0);
}

// ---- Banks ----

typedef struct overlap {
    double depth; // m; negative while clear
    vec inward;
    vec r; // from the centre of gravity
} overlap;

// Of the stern (-1), the middle (0) or the bow (1). The course's two ends are banks as well.
static overlap overlap_of(const stream *river, const vessel *boat, int end)
{
    const lw_core_course *bed = river->bed;
    double radius = river->def->beam / 2.0;
    vec r = vec_scale(boat->body.heading, end * fmax(river->def->length / 2.0 - radius, 0.0));
    lw_core_place at = lw_find_place_(bed, vec_add(boat->centre, r), boat->place.station);
    vec downstream = at.centre.direction;

    double beside = fabs(at.lateral) - at.centre.width / 2.0;
    double from_middle = at.centre.distance - bed->length / 2.0;
    double behind = fabs(from_middle) - bed->length / 2.0 - bed->run_out;
    if (behind > beside)
        return LITERAL(overlap){behind + radius, vec_scale(downstream, -copysign(1.0, from_middle)),
                                r};
    // Where the river narrows, its banks face a little upstream.
    vec inward = {at.centre.widening / 2.0, -copysign(1.0, at.lateral)};
    double slant = 1.0 / vec_length(inward);
    return LITERAL(overlap){beside * slant + radius,
                            vec_rotate(vec_scale(inward, slant), downstream), r};
}

// The force and the torque of a push of 1 N at an overlap.
static motion unit_push(overlap o)
{
    return motion_of(o.inward, vec_cross(o.r, o.inward));
}

static double closing_speed(const rigid *body, overlap o)
{
    return -motion_dot(body->velocity, unit_push(o));
}

// What a unit of impulse at an overlap does to the body's velocity.
static motion response(const rigid *body, overlap o)
{
    return motion_times(unit_push(o), xya(1.0 / body->mass, 1.0 / body->mass, 1.0 / body->moment));
}

// The three points push on one body, and at its ends also turn it. `give` is how much more that
// moves them than one push at the centre would, and limits the share of the force.
static void knock_back(const stream *river, const vessel *boat, river_forces *forces, double dt)
{
    const rigid *body = &boat->body;
    overlap points[3];
    double give = 0.0;
    for (int i = 0; i < 3; i++) {
        overlap o = points[i] = overlap_of(river, boat, i - 1);
        if (o.depth > 0.0) give += body->mass * motion_dot(response(body, o), unit_push(o));
    }
    double k = river->def->bank;
    double c = fmax(0.3 * sqrt(k), 2.0 * k * dt);
    double share = 1.0 / fmax(c * dt * give, 1.0);

    double strongest = 0.0;
    for (const overlap *o = points; o < points + 3; o++) {
        if (o->depth <= 0.0) continue;
        double push = share * body->mass * fmax(k * o->depth + c * closing_speed(body, *o), 0.0);
        forces->total = motion_add(forces->total, unit_push(*o), push);
        forces->bank_force = vec_add(forces->bank_force, vec_scale(o->inward, push));
        if (push > strongest) strongest = push, forces->bank_point = vec_add(boat->centre, o->r);
    }
}

// Takes from a point whatever speed it has towards the bank, beyond what is allowed.
static void slow_at(rigid *body, overlap o, double allowed)
{
    double excess = closing_speed(body, o) - allowed;
    if (excess <= 0.0) return;
    motion change = response(body, o);
    body->velocity = motion_add(body->velocity, change, excess / motion_dot(change, unit_push(o)));
}

// Moves the boat back by the overlap, and stops that point from going further.
static void stop_at(const stream *river, vessel *boat, overlap o)
{
    boat->centre = vec_add(boat->centre, vec_scale(o.inward, o.depth));
    slow_at(&boat->body, o, 0.0);
    lw_take_place_(river, boat);
}

// There is no rowing back up a waterfall.
static void note_waterfalls(const lw_core_course *bed, vessel *boat, size_t from)
{
    for (size_t i = from; i < boat->place.station; i++) {
        lw_core_station above = bed->stations[i];
        lw_core_station below = bed->stations[i + 1];
        if (below.distance - above.distance < 1e-6 && below.at.z < above.at.z - 0.3)
            boat->upstream_limit = above.distance;
    }
}

void lw_hold_vessel_(const stream *river, vessel *boat, double ahead)
{
    size_t from = boat->place.station;
    lw_take_place_(river, boat);
    note_waterfalls(river->bed, boat, from);

    // In a bend, moving one end in can leave another out.
    for (int pass = 0, clear = 0; pass < 24 && clear < 3; pass++) {
        overlap o = overlap_of(river, boat, pass % 3 - 1);
        o.depth -= river->def->bank_give;
        clear = o.depth > 1e-4 ? 0 : clear + 1;
        if (o.depth > 0.0)
            stop_at(river, boat, o);
        else if (ahead > 0.0)
            slow_at(&boat->body, o, -o.depth / ahead);
    }
    double into_fall = boat->upstream_limit - boat->place.centre.distance;
    if (into_fall > 0.0)
        stop_at(river, boat, LITERAL(overlap){into_fall + 0.01, boat->place.centre.direction});
}

river_forces lw_river_forces_(const stream *river, vessel *boat, double dt)
{
    river_forces forces = {{0}};
    forces.bank_point = boat->centre;
    forces.turning = turn_downstream(river, boat, dt);
    forces.lift = buoy(river, boat, dt);
    forces.levelling = lay_on_surface(river, boat);
    forces.total = motion_of(from_above(forces.lift), forces.turning);
    knock_back(river, boat, &forces, dt);
    return forces;
}
