// Steady sailing, from the same load as a step's.
//
// On a held heading there are three balances, each solved inside the last. The speed ahead is the
// fastest at which no force ahead is left. At each speed, the slide is the least at which no force
// across is left. At each slide, the rudder takes the angle at which no torque is left.

#include "private/gear.h"

#define SPACING (PI / (LW_POLAR_POINTS - 1))
#define SLOWEST 0.01 // beside the wind's speed: what is slower does not count as sailing
#define FASTEST 1e3  // and what nothing holds back is given this
#define PRECISION 1e-7

// A boat on a heading, with the wind from its left.
typedef struct attempt {
    const lw_boat_def *def;
    double mass, sheet, wind_speed;
    vec wind;

    // As last tried:
    motion way;
    double boom;
    bool held; // by the rudder
} attempt;

static motion net_force(const load *load, motion way)
{
    return motion_add(load->force, load_drag(load, way), -1.0);
}

// The rudder's force, at the angle that best cancels a torque without stalling.
static motion steer_against(attempt *t, placed_foil *rudder, double torque)
{
    const lw_foil *foil = rudder->foil;
    double most = t->def->rudder.max_angle;
    double flow = atan2(t->way.y, t->way.x);
    double bite = -0.5 * rudder->density * foil->area * lw_lift_slope_(foil) * rudder->offset *
                  vec_length(linear_of(t->way)) * t->way.x;
    double wanted = flow - torque / bite;
    motion force = {0};
    for (int i = 0; i < 3; i++) {
        double angle = clamp(clamp(wanted, flow - foil->stall, flow + foil->stall), -most, most);
        load alone = {{0}};
        rudder->chord = vec_at(angle);
        lw_add_foil_(&alone, rudder, t->way);
        force = net_force(&alone, t->way);
        t->held = angle == wanted;
        wanted = angle - (torque + force.angular) / bite;
    }
    return force;
}

static motion force_on(attempt *t)
{
    const lw_boat_def *def = t->def;
    motion way = t->way;
    gear set;
    lw_idle_gear_(&set, def, 1.0);
    load all = {{0}};
    add_damping(&all, t->mass, 0.0, def->damping, 0.0);
    add_forward_drag(&all, def->forward, way, 1.0);
    if (def->hull_speed > 0.0) all.along.x += wave_drag(def, way.x);
    for (const lw_keel *keel = def->keels; keel < def->keels + LW_MAX_KEELS; keel++)
        if (keel->linear + keel->quadratic + keel->per_speed > 0.0) add_keel(&all, keel, way, 1.0);
    if (def->board.foil.area > 0.0) lw_add_foil_(&all, &set.board, way);
    set.sail.cloth.stream = t->wind;
    double out = t->sheet < 0.0 ? PI / 2.0 : t->sheet; // so that on a run it stays on its side
    t->boom = lw_swing_boom_(&set.sail, way, out, t->sheet, INFINITY);
    lw_add_sail_(&all, &set.sail, way);

    motion force = net_force(&all, way);
    force.angular -= (def->added_mass.lateral - def->added_mass.forward) * way.x * way.y;
    t->held = true; // with no rudder, by the game
    if (def->rudder.foil.area == 0.0 || def->rudder.offset == 0.0) return force;
    return motion_add(force, steer_against(t, &set.rudder, force.angular), 1.0);
}

typedef struct probe {
    double at, value;
} probe;

// The root between two samples of opposite sign, by the Illinois rule. It is the last one tried.
static void close_in(double (*function)(attempt *, double), attempt *t, probe a, probe b)
{
    for (int i = 0; i < 60 && b.value != 0.0 && fabs(b.at - a.at) > PRECISION * fabs(b.at); i++) {
        double at = (a.at * b.value - b.at * a.value) / (b.value - a.value);
        probe next = {at, function(t, at)};
        if ((next.value > 0.0) != (b.value > 0.0))
            a = b;
        else
            a.value /= 2.0;
        b = next;
    }
}

static double force_across(attempt *t, double slide)
{
    t->way.y = slide;
    return force_on(t).y;
}

static double force_ahead(attempt *t, double speed)
{
    t->way.x = speed;
    probe inner = {0.0, force_across(t, 0.0)};
    double slide = copysign(0.03 * speed, inner.value);
    while (inner.value != 0.0 && fabs(slide) < FASTEST * t->wind_speed) {
        probe outer = {slide, force_across(t, slide)};
        if (outer.value * inner.value <= 0.0) {
            close_in(force_across, t, inner, outer);
            break;
        }
        inner = outer;
        slide *= 1.5;
    }
    return force_on(t).x;
}

// `about` is the speed on a heading nearby.
static lw_polar_point sail_on(attempt *t, double heading, double about)
{
    lw_polar_point stopped = {heading};
    if (t->wind_speed == 0.0 || t->def->sail.foil.area == 0.0) return stopped;
    t->wind = vec_scale(vec_at(heading), -t->wind_speed);

    probe fast = {0.75 * about + 0.5 * t->wind_speed, 1.0};
    while (fast.value > 0.0 && fast.at < FASTEST * t->wind_speed)
        fast = LITERAL(probe){2.0 * fast.at, force_ahead(t, 2.0 * fast.at)};
    while (fast.value <= 0.0) {
        probe slow = {0.8 * fast.at, force_ahead(t, 0.8 * fast.at)};
        if (slow.at < SLOWEST * t->wind_speed) return stopped;
        if (slow.value > 0.0) close_in(force_ahead, t, fast, slow);
        fast = slow;
    }
    if (!t->held) return stopped;
    double speed = vec_length(linear_of(t->way));
    double leeway = -atan2(t->way.y, t->way.x);
    return LITERAL(lw_polar_point){heading, speed, leeway, speed * cos(heading + leeway), t->boom};
}

static bool is_better(const lw_polar_point *a, const lw_polar_point *b, double sign)
{
    return a->speed > 0.0 && (b->speed == 0.0 || sign * a->vmg > sign * b->vmg);
}

// The best of the points, bettered by trying ever nearer to either side of it.
static lw_polar_point best_made_good(attempt *t, const lw_polar *polar, double sign)
{
    lw_polar_point best = polar->points[0];
    for (int i = 1; i < LW_POLAR_POINTS; i++)
        if (is_better(&polar->points[i], &best, sign)) best = polar->points[i];
    for (int i = 0; i < 8 && best.speed > 0.0; i++) {
        double aside = SPACING / (2 << i / 2) * (i % 2 ? -1.0 : 1.0);
        lw_polar_point next = sail_on(t, clamp(best.heading + aside, 0.0, PI), best.speed);
        if (is_better(&next, &best, sign)) best = next;
    }
    return best;
}

void lw_find_polar_(const lw_boat_def *def, double mass, double sheet, double wind_speed,
                    lw_polar *polar)
{
    attempt t = {def, mass, sheet, wind_speed};
    double speed = 0.0;
    for (int i = 0; i < LW_POLAR_POINTS; i++) {
        polar->points[i] = sail_on(&t, i * SPACING, speed);
        speed = polar->points[i].speed;
    }
    polar->upwind = best_made_good(&t, polar, 1.0);
    polar->downwind = best_made_good(&t, polar, -1.0);
}
