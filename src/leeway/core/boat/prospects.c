// What a helmsman learns from a sailing boat's polars: how to sail it, what it can reach, and
// whether it is doing as well as they promise.

#include "private/standing.h"

#define BREEZE 5.0        // m/s: the wind in which the steering is learnt
#define BREEZE_RUNG 6     // its place on a ladder of winds
#define RUNG 1.5          // times the wind of the rung below
#define WORTH_GYBING 1.03 // times the speed of a dead run
#define LAST_POINT (LW_POLAR_POINTS - 1)
#define PAYS 0.55  // of the polar's gain to windward: what a leg must make, with its tack
#define BRISK 0.35 // of the wind: gain enough for any boat, though an ice boat works up to far more
#define PATIENCE 38.0 // lengths at the promised speed, by which a boat may fall behind

// ---- Learning ----

static lw_slant_ slant_of(lw_polar_point point, double wind_speed)
{
    return LITERAL(lw_slant_){point.heading, point.heading + point.leeway,
                              point.speed / wind_speed};
}

static double made_good_by(lw_polar_point point, double direction)
{
    return point.speed > 0.0 ? point.speed * cos(point.heading + point.leeway - direction)
                             : -FLT_MAX;
}

static double wind_of_rung(int rung)
{
    return BREEZE * pow(RUNG, rung - BREEZE_RUNG);
}

static const lw_sailing_ *learn_rung(lw_habits_ *habits, const lw_boat_def *def, double mass,
                                     int rung)
{
    lw_sailing_ *sailing = &habits->sailing[rung];
    if (sailing->known) return sailing;
    double wind_speed = wind_of_rung(rung);
    lw_polar polar;
    lw_find_polar_(def, mass, -1.0, wind_speed, &polar);
    lw_polar_point beat = polar.upwind;
    lw_polar_point run = polar.points[LAST_POINT];
    if (-polar.downwind.vmg > WORTH_GYBING * run.speed) run = polar.downwind;
    if (beat.speed == 0.0) beat.heading = PI / 2.0;
    long between = lround((beat.heading + run.heading) / (2.0 * PI) * LAST_POINT);
    sailing->beat = slant_of(beat, wind_speed);
    sailing->reach = slant_of(polar.points[between], wind_speed);
    sailing->run = slant_of(run, wind_speed);
    for (int i = 0; i < LW_POLAR_POINTS; i++) {
        double direction = i * PI / LAST_POINT;
        double most = fmax(made_good_by(beat, direction), -wind_speed);
        for (int j = 0; j < LW_POLAR_POINTS; j++)
            most = fmax(most, made_good_by(polar.points[j], direction));
        sailing->made_good[i] = (float)(most / wind_speed);
    }
    sailing->known = true;
    return sailing;
}

// The angles are those of the nearest wind that is learnt, with the lower of the speeds on either
// side. What is made good is interpolated, as a speed.
lw_sailing_ lw_sailing_in_(lw_habits_ *habits, const lookout *seen, double wind_speed)
{
    double place = clamp(BREEZE_RUNG + log(wind_speed / BREEZE) / log(RUNG), 0.0, LW_WINDS_ - 1.0);
    const lw_sailing_ *light = learn_rung(habits, seen->def, seen->mass, (int)place);
    const lw_sailing_ *fresh = learn_rung(habits, seen->def, seen->mass, (int)ceil(place));
    double above = place - floor(place);
    double share = (RUNG - pow(RUNG, 1.0 - above)) / (RUNG - 1.0);
    lw_sailing_ sailing = above < 0.5 ? *light : *fresh;
    sailing.beat.speed =
        fmin(sailing.beat.speed, lerp(light->beat.speed, fresh->beat.speed, share));
    for (int i = 0; i < LW_POLAR_POINTS; i++)
        sailing.made_good[i] = (float)lerp(light->made_good[i], fresh->made_good[i], share);
    return sailing;
}

// For the steering trial the sail is furled, and a motor with no wash keeps up a brisk speed.
bool lw_learn_sailing_(lw_habits_ *habits, lw_core_boat boat, rigid body)
{
    lw_boat_def def = *boat.def;
    memset(habits->sailing, 0, sizeof habits->sailing);
    double share = learn_rung(habits, &def, body.mass, BREEZE_RUNG)->beat.speed;
    double speed = 2.0 * BREEZE * clamp(share, 0.1, 5.0);
    def.sail.foil.area = def.rudder.wash = def.hull_speed = 0.0;
    def.motor =
        LITERAL(lw_motor){10.0 * body.mass * speed * speed / habits->length, speed, 0.0, 1.0};
    boat.def = &def;
    habits->powering = lw_learn_powering_(&def, body.mass);
    return lw_learn_steering_(habits, boat, body);
}

// ---- What the polar promises ----

// The best speed over the ground towards a point, as a multiple of its distance, or 0 if there is
// none. A speed s is possible if, in every direction n, what it takes through the water is no more
// than can be made good: (s point - current) . n <= made_good(n). A boat that is `slower` by some
// share of its speed on a beat makes good that much less in every direction.
static double promised(const standing *s, vec point, vec current, double slower)
{
    point = vec_unrotate(point, s->eye);
    current = vec_unrotate(current, s->eye);
    double least = 0.0;
    double most = INFINITY;
    vec turn = vec_at(PI / LAST_POINT);
    vec n = {-1.0, 0.0};
    for (int i = -LAST_POINT; i < LAST_POINT; i++, n = vec_rotate(n, turn)) {
        double made_good = s->polar.made_good[i < 0 ? -i : i] - slower * s->polar.beat.speed;
        double room = made_good * s->wind_speed + vec_dot(current, n);
        double along = vec_dot(point, n);
        if (along > 0.0) most = lesser(most, room / along);
        if (along < 0.0) least = greater(least, room / along);
    }
    return most >= least ? most : 0.0;
}

// It takes a little in hand to begin to hope, and a clear shortfall to give up. So the report does
// not flicker while a boat turns round, or sails along the edge of what it can reach.
lw_hindrance lw_judge_course_(lw_progress_ *progress, const lookout *seen, const standing *s,
                              vec course)
{
    double slower = progress->hopeful ? -0.1 : 0.07;
    progress->hopeful = promised(s, course, seen->current, slower) > 0.0;
    if (progress->hopeful) return LW_UNHINDERED;
    return promised(s, course, NO_VEC, slower) > 0.0 ? LW_CURRENT_TOO_STRONG : LW_NO_WAY_UPWIND;
}

bool lw_is_swept_on_(const lookout *seen, const standing *s, vec point)
{
    return vec_dot(seen->current, point) > 0.0 &&
           vec_length(seen->current) > 0.4 * s->polar.beat.speed * s->wind_speed &&
           promised(s, vec_scale(seen->current, -1.0), seen->current, 0.4) == 0.0;
}

// ---- What the boat really does ----

void lw_count_losses_(lw_progress_ *progress, const lookout *seen, const standing *s, bool beating)
{
    double best = s->wind_speed * s->polar.beat.speed * cos(s->polar.beat.track);
    double foul = clamp(-vec_dot(seen->current, s->eye), 0.0, fmax(best, 0.0));
    best = fmin(best, foul + BRISK * s->wind_speed);
    double gain = vec_dot(linear_of(seen->way), s->eye);
    progress->owed += seen->dt * (lerp(foul, best, PAYS) - gain);
    if (!beating || best <= 0.0 || progress->owed < 0.0) progress->owed = 0.0;
    progress->loss = fmax(progress->loss, progress->owed - progress->before);
}

// The s that the last step has taken off the polar's time to a point.
static double time_gained(const standing *s, const lookout *seen, vec point)
{
    vec ground = vec_add(linear_of(seen->way), seen->current);
    vec before = vec_add(point, vec_scale(ground, seen->dt));
    double gained = 1.0 / promised(s, before, seen->current, 0.0) -
                    1.0 / promised(s, point, seen->current, 0.0);
    return isfinite(gained) ? gained : 0.0;
}

// The schedule allows twice the polar's time. A heavy boat is also given time to gather its speed,
// and ground that is won to pay for going about counts as gained.
bool lw_is_overdue_(lw_habits_ *habits, const lookout *seen, const standing *s, vec point)
{
    double gained = time_gained(s, seen, point);
    if (gained < 0.5 * seen->dt && habits->progress.loss > habits->length) {
        vec above = vec_add(point, vec_scale(s->eye, habits->progress.loss));
        gained = fmax(gained, fmin(time_gained(s, seen, above), 0.5 * seen->dt));
    }

    double beat = fmax(s->polar.beat.speed, 0.01) * s->wind_speed;
    double speed = clamp(promised(s, vec_unit(point), seen->current, 0.0), 0.2 * beat, beat);
    double pressure = 0.5 * seen->def->air_density * s->wind_speed * s->wind_speed;
    double patience = PATIENCE * habits->length / speed +
                      10.0 * seen->mass * speed / (pressure * seen->def->sail.foil.area);
    double *behind = &habits->progress.behind;
    *behind = clamp(*behind + seen->dt - 2.0 * gained, -patience, 1.5 * patience);
    return *behind > patience;
}
