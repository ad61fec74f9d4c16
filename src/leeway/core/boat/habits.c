// How a helmsman learns a boat: its powering from its constants, its sailing from its polar, and
// its steering from a trial.

#include "private/helm.h"

#define STEPS_PER_LENGTH 8.0
#define TRIAL_STEPS 4000  // at most, for each of the two manoeuvres
#define BREEZE 5.0        // m/s: the wind in which the polar is learnt
#define WORTH_GYBING 1.03 // times the speed of a dead run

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

// ---- Under sail ----

static lw_slant_ slant_of(lw_polar_point point, double wind_speed)
{
    return LITERAL(lw_slant_){point.heading, point.heading + point.leeway,
                              point.speed / wind_speed};
}

static lw_sailing_ learn_polar(const lw_boat_def *def, double mass, double wind_speed)
{
    lw_polar polar;
    lw_find_polar_(def, mass, -1.0, wind_speed, &polar);
    const int last = LW_POLAR_POINTS - 1;
    lw_polar_point beat = polar.upwind;
    lw_polar_point run = polar.points[last];
    if (-polar.downwind.vmg > WORTH_GYBING * run.speed) run = polar.downwind;
    if (beat.speed == 0.0) beat.heading = PI / 2.0;
    lw_polar_point reach = polar.points[lround((beat.heading + run.heading) / (2.0 * PI) * last)];
    return LITERAL(lw_sailing_){slant_of(beat, wind_speed), slant_of(reach, wind_speed),
                                slant_of(run, wind_speed)};
}

// The drive goes as the square of the wind. So a boat whose drag is partly linear has a smaller
// share of a lighter wind's speed.
static double share_of(const lw_powering_ *hull, double share, double wind_speed)
{
    double speed = share * BREEZE;
    double linear = hull->linear / wind_speed;
    double drive = (hull->linear + hull->quadratic * speed) * speed / (BREEZE * BREEZE);
    if (drive == 0.0 || wind_speed >= BREEZE) return share;
    return 2.0 * drive / (linear + sqrt(linear * linear + 4.0 * hull->quadratic * drive));
}

lw_sailing_ lw_sailing_in_(const lw_habits_ *habits, double wind_speed)
{
    lw_sailing_ sailing = habits->sailing;
    sailing.beat.speed = share_of(&habits->powering, sailing.beat.speed, wind_speed);
    sailing.run.speed = share_of(&habits->powering, sailing.run.speed, wind_speed);
    return sailing;
}

// For the steering trial the sail is furled, and a motor with no wash keeps up a brisk speed.
bool lw_learn_sailing_(lw_habits_ *habits, lw_core_boat boat, rigid body)
{
    lw_boat_def def = *boat.def;
    habits->sailing = learn_polar(&def, body.mass, BREEZE);
    double speed = 2.0 * BREEZE * clamp(habits->sailing.beat.speed, 0.1, 5.0);
    def.sail.foil.area = def.rudder.wash = 0.0;
    def.motor =
        LITERAL(lw_motor){10.0 * body.mass * speed * speed / habits->length, speed, 0.0, 1.0};
    boat.def = &def;
    habits->powering = lw_learn_powering_(&def, body.mass);
    return lw_learn_steering_(habits, boat, body);
}
