// In the boat's own frame, with n its motion through the water and M its mass,
// M n' = F - D n - T n. D holds every drag, and T is the turning of the frame. Both are taken at
// the step's mean motion, and what remains is solved exactly, so any constants and step are stable.
#ifndef LEE_BOAT_H
#define LEE_BOAT_H

#include "load.h"

// A boat whose bow is along its body's +x. It owns no memory. All but `last` is yours to change.
typedef struct {
    lee_boat_constants constants;
    double units_per_metre;    // how long one of the constants' metres is in your world
    double throttle;           // -1 to 1
    double helm;               // -1 to 1: 1 turns right with y up. With y down, negate it
    double sheet;              // how far out the boom may swing. Below 0, the sail trims itself
    lee_vector current, wind;  // their velocities where the boat is, in your units
    double rudder_angle, boom; // for drawing: how far each is turned from the hull
    struct {
        lee_motion given, end, felt, expected;
        double dt;
    } last;
} lee_boat;

// Would it move from rest? If so, its body must be kept awake.
static inline bool lee_boat_is_driven(const lee_boat *boat)
{
    bool windy = boat->constants.sail.area > 0 && (boat->wind.x != 0 || boat->wind.y != 0);
    return boat->throttle * boat->constants.motor.thrust != 0 || boat->current.x != 0 ||
           boat->current.y != 0 || windy;
}

// Forgets the last lee_boat_step. Call it while the body sleeps, and when you have stopped it.
static inline void lee_boat_rest(lee_boat *boat)
{
    memset(&boat->last, 0, sizeof boat->last);
}

static inline bool lee_is_foil(lee_foil foil)
{
    return foil.area >= 0 && foil.aspect > 0 && foil.stall > 0 && foil.drag >= 0 &&
           isfinite(foil.area + foil.aspect + foil.stall + foil.drag + foil.offset);
}

static inline lee_error lee_check_boat_constants(const lee_boat_constants *c)
{
    if (!(c->mass > 0 && c->moment > 0 && isfinite(c->mass + c->moment)))
        return "leeway: the boat's mass and moment must be above 0";
    if (!(lee_is_amount(c->forward.linear) && lee_is_amount(c->forward.quadratic) &&
          lee_is_amount(c->damping) && lee_is_amount(c->spin_damping)))
        return "leeway: the boat's forward drag or damping is out of range";
    if (!(lee_is_amount(c->added.forward) && lee_is_amount(c->added.lateral) &&
          lee_is_amount(c->added.moment)))
        return "leeway: the boat's added mass is out of range";
    for (const lee_keel *keel = c->keels; keel < c->keels + 2; keel++)
        if (!(lee_is_amount(keel->linear) && lee_is_amount(keel->quadratic) &&
              lee_is_amount(keel->per_speed) && isfinite(keel->offset)))
            return "leeway: a keel of the boat is out of range";
    if (!(lee_is_amount(c->motor.thrust) && lee_is_amount(c->motor.astern) &&
          c->motor.free_speed > 0 && c->motor.diameter > 0))
        return "leeway: the boat's motor is out of range";
    if (!(lee_is_foil(c->rudder) && lee_is_amount(c->steering.max_angle) && c->steering.rate > 0 &&
          lee_is_amount(c->steering.wash)))
        return "leeway: the boat's rudder or steering is out of range";
    if (!lee_is_foil(c->board)) return "leeway: the boat's board is out of range";
    if (!(lee_is_foil(c->sail) && c->sail_rate > 0))
        return "leeway: the boat's sail is out of range";
    if (!(c->water_density > 0 && c->air_density > 0))
        return "leeway: the densities of water and air must be above 0";
    return NULL;
}

static inline lee_error lee_check_boat(const lee_boat *boat, const lee_body *body, double dt)
{
    if (!(boat->units_per_metre > 0 && isfinite(boat->units_per_metre)))
        return "leeway: the boat's length must be above 0";
    if (!isfinite(boat->throttle + boat->helm + boat->sheet))
        return "leeway: the boat's throttle, helm or sheet is not finite";
    if (!isfinite(boat->current.x + boat->current.y + boat->wind.x + boat->wind.y))
        return "leeway: the boat's current or wind is not finite";
    lee_error error = lee_check_step(body, dt);
    return error ? error : lee_check_boat_constants(&boat->constants);
}

// Where the rudder will be after this long.
static inline double lee_move_rudder(const lee_boat *boat, double dt)
{
    const lee_boat_constants *c = &boat->constants;
    if (c->rudder.area == 0) return 0;
    double wanted = lee_clamp(boat->helm, -1, 1) * c->steering.max_angle,
           most = c->steering.rate * dt;
    return lee_clamp(wanted, boat->rudder_angle - most, boat->rudder_angle + most);
}

// The wind swings the boom out. Returns the side on which the sheet holds it, or 0.
static inline double lee_swing_boom(lee_boat *boat, lee_motion into_wind, double dt)
{
    const double by_the_lee = LEE_PI / 12; // how far a following wind may cross before a gybe
    lee_foil sail = boat->constants.sail;
    if (sail.area == 0) return 0;
    double side = into_wind.y < 0 ? -1 : 1, off = atan2(fabs(into_wind.y), into_wind.x);
    if (LEE_PI - off < fmin(-side * boat->boom, by_the_lee)) {
        side = -side;
        off = 2 * LEE_PI - off;
    }
    // The attack that gives the most drive, unless the sail stalls first.
    double best =
        off < LEE_PI / 2 ? LEE_PI * sail.aspect * tan(off) / (2 * lee_lift_slope(sail)) : HUGE_VAL;
    double sheet = boat->sheet < 0 ? off - fmin(best, sail.stall) : boat->sheet;
    double out = lee_clamp(fmin(sheet, off), 0, LEE_PI / 2), most = boat->constants.sail_rate * dt;
    boat->boom = lee_clamp(side * out, boat->boom - most, boat->boom + most);
    return side * boat->boom >= out && out < off ? side : 0;
}

// One step in the boat's own frame. The force is from outside, in the frame that it starts in.
typedef struct {
    const lee_boat_constants *constants;
    lee_trim trim;
    lee_motion mass, start, force;
    double dt;
} lee_passage;

typedef struct {
    lee_matrix rates;
    lee_motion push;
    double stiffness, size;
} lee_linear;

static inline lee_linear lee_linearise(const lee_passage *p, lee_motion n, double turn)
{
    lee_motion ease = lee_xys(p->dt / p->mass.x, p->dt / p->mass.y, p->dt / p->mass.spin);
    lee_load load = lee_load_at(p->constants, &p->trim, n, ease);
    double spin = p->mass.x * n.spin, munk = (p->mass.y - p->mass.x) * n.y;
    lee_linear step;
    step.rates.x = lee_scale(lee_add(load.drag.x, lee_xys(0, -spin, -munk), 1), ease.x);
    step.rates.y = lee_scale(lee_add(load.drag.y, lee_xys(spin, 0, 0), 1), ease.y);
    step.rates.spin = lee_scale(lee_add(load.drag.spin, lee_xys(munk, 0, 0), 1), ease.spin);
    step.push = lee_times(lee_add(lee_rotate(p->force, -turn / 2), load.force, 1), ease);
    step.stiffness = step.rates.x.x + step.rates.y.y + step.rates.spin.spin;
    step.size = step.stiffness + fabs(n.spin) * p->dt + fabs(munk) * sqrt(ease.x * ease.spin);
    return step;
}

static inline lee_outcome lee_drift(const lee_passage *p, double *turn)
{
    const double gentle = 0.25; // the size of a step in which one straight guess predicts the mean
    lee_motion start = p->start;
    lee_linear step = lee_linearise(p, start, 0);
    lee_motion guess =
        step.size < gentle
            ? lee_add(start, lee_add(step.push, lee_apply(step.rates, start), -1), 0.5)
            : lee_decay(step.rates, step.size, start, step.push, 0).mean;
    lee_outcome outcome;
    for (int round = 1;; round++) {
        double before = step.stiffness;
        *turn = guess.spin * p->dt;
        step = lee_linearise(p, guess, *turn);
        double stiff = step.stiffness;
        double error = step.size < gentle ? 1e-3 * (step.size - stiff) * stiff * stiff : 0;
        outcome = lee_decay(step.rates, step.size, start, step.push, error);
        double unsettled =
            fabs(stiff - before) / (1 + stiff) + fabs(outcome.mean.spin - guess.spin) * p->dt;
        if (step.size < gentle || unsettled <= 1e-4 || round == 40) break;
        // Too slow a guess gives too fast a mean, and so on.
        guess = lee_scale(lee_add(guess, outcome.mean, 1), 0.5);
    }
    if (isinf(p->mass.spin)) return outcome;
    // The water only takes energy. This takes back what rounding has given.
    double most =
        lee_inner(lee_add(lee_times(start, start), lee_times(step.push, outcome.mean), 2), p->mass);
    double now = lee_inner(lee_times(outcome.end, outcome.end), p->mass);
    if (now > fmax(most, 0)) outcome.end = lee_scale(outcome.end, sqrt(fmax(most, 0) / now));
    return outcome;
}

// The law alone, unchecked. `acceleration` is what other forces would give the body on dry land.
static inline lee_outcome lee_boat_solve(lee_boat *boat, lee_body body, lee_motion acceleration,
                                         double dt)
{
    const lee_boat_constants *c = &boat->constants;
    double metre = boat->units_per_metre, midway = body.angle + body.velocity.spin * dt / 2;
    lee_motion inward = {1 / metre, 1 / metre, 1}, outward = {metre, metre, 1};
    lee_motion flow = {boat->current.x, boat->current.y, 0};
    lee_motion way = lee_times(lee_add(body.velocity, flow, -1), inward);
    lee_motion air = lee_times(lee_xys(boat->wind.x - flow.x, boat->wind.y - flow.y, 0), inward);

    lee_passage p;
    p.constants = c;
    p.trim.throttle = lee_clamp(boat->throttle, -1, 1);
    p.trim.air = lee_rotate(air, -midway);
    p.trim.rudder = lee_move_rudder(boat, dt / 2);
    boat->rudder_angle = lee_move_rudder(boat, dt);
    p.trim.side =
        lee_swing_boom(boat, lee_through_stream(c->sail, p.trim.air, lee_rotate(way, -midway)), dt);
    p.trim.boom = boat->boom;
    p.mass = lee_xys(c->mass + c->added.forward, c->mass + c->added.lateral,
                     body.fixed_rotation ? HUGE_VAL : c->moment + c->added.moment);
    p.start = lee_rotate(way, -body.angle);
    p.force = lee_times(lee_rotate(lee_times(acceleration, inward), -body.angle),
                        lee_xys(c->mass, c->mass, c->moment));
    p.dt = dt;
    double turn;
    lee_outcome own = lee_drift(&p, &turn);

    // The frame turns during the step, which shortens what is steady in it and turns what changes.
    double bend = lee_clamp(turn, -1, 1), kept = 1 - bend * bend / 24, swung = bend / 12;
    lee_motion change = lee_add(own.end, p.start, -1);
    lee_motion chord = {own.mean.x * kept - change.y * swung, own.mean.y * kept + change.x * swung,
                        own.mean.spin};
    lee_outcome outcome = {
        lee_add(lee_rotate(lee_times(chord, outward), body.angle + turn / 2), flow, 1),
        lee_add(lee_rotate(lee_times(own.end, outward), body.angle + turn), flow, 1)};
    return outcome;
}

// For a game with no engine: moves the body through one step.
static inline lee_error lee_boat_move(lee_boat *boat, lee_body *body, double dt)
{
    lee_error error = lee_check_boat(boat, body, dt);
    if (!error && dt > 0) lee_advance(body, lee_boat_solve(boat, *body, lee_xys(0, 0, 0), dt), dt);
    return error;
}

// What two numbers agree on: the smaller if they have one sign, and otherwise nothing.
static inline double lee_agreed(double a, double b)
{
    return a * b > 0 ? copysign(fmin(fabs(a), fabs(b)), a) : 0;
}

// For a game whose engine moves the body: call this before each step, and give the engine the new
// body->velocity. That is the mean over the step, so it moves the body as far as the law does.
static inline lee_error lee_boat_step(lee_boat *boat, lee_body *body, double dt)
{
    lee_error error = lee_check_boat(boat, body, dt);
    if (error || dt == 0) return error;
    // What the engine has done to the body since. A push that came twice, such as a tow line's, is
    // expected again, so that the drag is worked out for the right motion. A blow is not.
    lee_body start = *body;
    lee_motion felt = {0, 0, 0}, before = boat->last.felt;
    if (boat->last.dt > 0) {
        felt = lee_scale(lee_add(body->velocity, boat->last.given, -1), 1 / boat->last.dt);
        start.velocity =
            lee_add(boat->last.end, lee_add(felt, boat->last.expected, -1), boat->last.dt);
    }
    lee_motion expected = {lee_agreed(felt.x, before.x), lee_agreed(felt.y, before.y),
                           lee_agreed(felt.spin, before.spin)};
    if (body->fixed_rotation) {
        start.velocity.spin = body->velocity.spin;
        expected.spin = 0;
    }
    lee_outcome outcome = lee_boat_solve(boat, start, expected, dt);
    body->velocity = boat->last.given = lee_add(outcome.mean, expected, -dt);
    boat->last.end = outcome.end;
    boat->last.felt = felt;
    boat->last.expected = expected;
    boat->last.dt = dt;
    return NULL;
}

#endif

#ifndef LEE_MAKE_BOAT_H
#define LEE_MAKE_BOAT_H

// The tuned boat, with a hull of this length in your units. `world_scale` is how many of those
// make a metre, and sizes the tuned current and wind. With y down, negate the wind's y.
static inline lee_boat lee_make_boat(double length, double world_scale)
{
    lee_boat boat;
    memset(&boat, 0, sizeof boat);
    boat.constants = LEE_TUNED_BOAT;
    boat.units_per_metre = length / LEE_TUNED_BOAT.length;
    boat.sheet = LEE_TUNED_BOAT_SHEET;
    boat.current.x = LEE_TUNED_BOAT_CURRENT * world_scale;
    boat.wind.y = -LEE_TUNED_BOAT_WIND * world_scale;
    return boat;
}

#endif
