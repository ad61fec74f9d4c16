// How a helmsman learns a boat: its powering from its constants, and its steering from a trial.

#include "private/helm.h"

#define STEPS_PER_LENGTH 8.0
#define TRIAL_STEPS 4000 // at most, for each of the two manoeuvres

lw_powering_ lw_learn_powering_(const lw_boat_def *def, double mass)
{
    double moved = mass + def->added_mass.forward;
    lw_powering_ found;
    found.thrust = def->motor.thrust / moved;
    found.fade = 1.0 / def->motor.free_speed;
    found.astern = def->motor.astern;
    found.linear = (def->forward.linear + def->damping * mass) / moved;
    found.quadratic = def->forward.quadratic / moved;
    found.hull_speed = def->hull_speed;
    return found;
}

double lw_drag_at_(const lw_powering_ *boat, double speed)
{
    double plain = (boat->linear + boat->quadratic * fabs(speed)) * speed;
    return boat->hull_speed > 0.0 ? plain * (1.0 + wave_share(speed, boat->hull_speed)) : plain;
}

// The root of push (1 - fade u) = drag. With no hull speed that is a quadratic, whose root is
// otherwise too fast. Newton's method comes down from there, with the steepest slope that a drag of
// up to the tenth power can have.
double lw_cruising_speed_(const lw_powering_ *boat, double throttle)
{
    double push = throttle * boat->thrust;
    double slope = boat->linear + push * boat->fade;
    double u = 2.0 * push / (slope + sqrt(slope * slope + 4.0 * boat->quadratic * push));
    for (int i = 0; i < 200 && boat->hull_speed > 0.0 && isfinite(u); i++) {
        double drag = lw_drag_at_(boat, u);
        double excess =
            (drag - push * (1.0 - boat->fade * u)) / (10.0 * drag + push * boat->fade * u);
        u -= excess * u;
        if (excess < 1e-6) break;
    }
    return u;
}

typedef struct trial {
    lw_core_boat boat;
    rigid body;
    double dt;
    vec at;
    double angle;
} trial;

static void run_step(trial *t)
{
    outcome next = lw_step_hull_(&t->boat, &t->body, t->dt);
    t->at = vec_add(t->at, vec_scale(linear_of(next.mean), t->dt));
    t->angle += next.mean.angular * t->dt;
    t->body.velocity = next.end;
    t->body.heading = vec_at(t->angle);
}

// From a straight run along x, until the track has turned right round.
static bool learn_circle(lw_steering_ *boat, trial *t)
{
    double advance = 0.0;
    double across = 0.0;
    t->boat.helm = 1.0;
    for (int i = 0; i < TRIAL_STEPS && fabs(t->angle) < 2.0 * PI; i++) {
        run_step(t);
        advance = fmax(advance, t->at.x);
        across = fmax(across, fabs(t->at.y));
    }
    motion now = t->body.velocity;
    boat->sense = now.angular < 0.0 ? 1.0 : -1.0;
    boat->spin = fabs(now.angular);
    boat->radius = fmax(vec_length(linear_of(now)) / boat->spin, across / 2.0);
    boat->reach = fmax(advance - boat->radius, 0.0);
    boat->flow = fabs(vec_dot(linear_of(now), t->body.heading)) + t->boat.wash;
    return boat->spin > 0.0 && isfinite(boat->radius) && boat->flow > 0.0;
}

// From that circle, until opposite helm has stopped the turn.
static void learn_check(lw_steering_ *boat, trial *t)
{
    double from = t->angle;
    t->boat.helm = -1.0;
    boat->check = 0.0;
    for (int i = 0; i < TRIAL_STEPS && t->body.velocity.angular * boat->sense < 0.0; i++) {
        run_step(t);
        boat->check += t->dt;
    }
    boat->swing = fabs(t->angle - from);
}

// The wash past the rudder as the boat starts from rest.
static double kick_flow(trial t)
{
    t.body.velocity = NO_MOTION;
    run_step(&t);
    return t.boat.wash;
}

bool lw_learn_steering_(lw_habits_ *habits, lw_core_boat boat, rigid body)
{
    lw_boat_def def = *boat.def;
    double speed = lw_cruising_speed_(&habits->powering, 1.0);
    rigid start = {body.mass,
                   body.moment / (def.units_per_metre * def.units_per_metre),
                   {1.0, 0.0},
                   {speed, 0.0, 0.0}};
    trial t = {boat, start, habits->length / speed / STEPS_PER_LENGTH};
    def.units_per_metre = 1.0;
    t.boat.def = &def;
    t.boat.wetness = t.boat.throttle = 1.0;
    trial at_rest = t;
    if (!learn_circle(&habits->steering, &t)) return false;
    habits->turns_short = def.motor.astern >= 0.25 && kick_flow(at_rest) > 0.3 * speed;
    learn_check(&habits->steering, &t);
    return true;
}
