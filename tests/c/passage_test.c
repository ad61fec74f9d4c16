// Random boats in random winds and tides. The helmsman arrives within three times what the boat's
// steady speeds allow, or reports that it cannot. It never reports that where they plainly can.
//
// For more, run it as `passage_test FIRST_SEED COUNT`.

#include "check.h"

#include "leeway/core/core.h"
#include "sim/random.h"

#include <stdlib.h>

#define DT (1.0 / 30.0)
#define TURN (360.0 * DEGREE)

typedef struct passage {
    lw_boat_def def;
    lw_body body;
    double length;
    lw_vec wind, tide, point; // the wind is over the water, and blows towards -x
    bool stops;

    // The steady velocities through the water.
    lw_vec speeds[2 * LW_POLAR_POINTS + 4];
    int count;
} passage;

static lw_vec towards(double angle, double size)
{
    return (lw_vec){size * cos(angle), size * sin(angle)};
}

static double log_between(rng *random, double low, double high)
{
    return exp(random_between(random, log(low), log(high)));
}

static bool by_chance(rng *random, double chance)
{
    return random_between(random, 0.0, 1.0) < chance;
}

// The least time to the point on one or two of the steady velocities, with no time lost in turning.
// A handicap slows each by that share, and also sets it back from the wind by a third of that.
static double least_time(const passage *p, double handicap)
{
    lw_vec ground[COUNT(p->speeds)];
    for (int i = 0; i < p->count; i++) {
        lw_vec v = p->speeds[i];
        double back = p->wind.x < 0.0 ? handicap / 3.0 * hypot(v.x, v.y) : 0.0;
        ground[i] = (lw_vec){(1.0 - handicap) * (v.x - back) + p->tide.x,
                             (1.0 - handicap) * v.y + p->tide.y};
    }
    double least = INFINITY;
    for (const lw_vec *a = ground; a < ground + p->count; a++)
        for (const lw_vec *b = ground; b < a; b++) {
            double cross = a->x * b->y - a->y * b->x;
            double on_a = (p->point.x * b->y - p->point.y * b->x) / cross;
            double on_b = (a->x * p->point.y - a->y * p->point.x) / cross;
            if (on_a >= 0.0 && on_b >= 0.0) least = fmin(least, on_a + on_b);
        }
    return least;
}

// ---- The boats ----

static void add_both_tacks(passage *p, lw_polar_point point)
{
    for (int side = -1; side <= 1 && point.speed > 0.0; side += 2)
        p->speeds[p->count++] = towards(side * (point.heading + point.leeway), point.speed);
}

// Needs the boat, the body and the wind.
static lw_polar find_speeds(passage *p)
{
    lw_core_boat boat;
    lw_polar polar;
    CHECK(lw_core_boat_init(&boat, &p->body, &p->def) == LW_OK);
    CHECK(lw_core_boat_polar(&boat, &p->body, -p->wind.x, &polar) == LW_OK);
    for (int i = 0; i < LW_POLAR_POINTS; i++)
        add_both_tacks(p, polar.points[i]);
    add_both_tacks(p, polar.upwind);
    add_both_tacks(p, polar.downwind);
    return polar;
}

// The manual's dinghy, at this many times its length.
static passage dinghy(double size)
{
    double area = size * size;
    passage p = {lw_default_boat_def(), lw_make_body(150.0 * area * size, 150.0 * pow(size, 5.0)),
                 3.6 * size};
    p.def.forward.quadratic = 10.0 * area;
    p.def.sail.foil.area = 7.0 * area;
    p.def.board.foil.area = 0.3 * area;
    p.def.rudder.foil.area = 0.12 * area;
    p.def.rudder.offset = 1.8 * size;
    p.def.spin_damping = 0.1 / size;
    return p;
}

static void set_out(passage *p, rng *random, double speed, double tide)
{
    p->tide = towards(random_between(random, 0.0, TURN), tide);
    double bearing = random_between(random, -0.5, 0.5) * (by_chance(random, 0.4) ? 1.0 : TURN);
    p->point = towards(bearing, random_between(random, 40.0, 80.0) * p->length);
    p->body.angle = random_between(random, -0.5, 0.5) * (by_chance(random, 0.2) ? 0.2 : TURN);
    lw_vec way = towards(p->body.angle, by_chance(random, 0.5) ? 0.0 : speed);
    p->body.velocity = (lw_vec){way.x + p->tide.x, way.y + p->tide.y};
    p->stops = by_chance(random, 0.5);
}

static passage any_sailing_boat(rng *random)
{
    double size = log_between(random, 0.7, 3.0);
    passage p = dinghy(size);
    lw_boat_def *def = &p.def;
    def->forward.quadratic *= log_between(random, 0.4, 2.5);
    def->sail.foil.area *= log_between(random, 0.6, 1.7);
    def->sail.offset = random_between(random, -0.4, 0.5) * size;
    def->board.foil.area *= log_between(random, by_chance(random, 0.4) ? 0.06 : 0.5, 2.0);
    def->board.foil.stall = random_between(random, 0.25, 0.35);
    def->board.offset = random_between(random, -0.1, 0.1) * size;
    def->rudder.foil.area *= log_between(random, 0.7, 1.5);
    if (by_chance(random, 0.35)) { // a hull that grips the water
        def->keels[0] = (lw_keel){.quadratic = 60.0 * size * size, .offset = 1.2 * size};
        def->keels[1] = (lw_keel){.quadratic = 60.0 * size * size, .offset = -1.2 * size};
        def->added_mass.lateral = p.body.mass / 3.0;
    } else if (by_chance(random, 0.5)) { // the sail scene's hull, which slides easily
        double drag = def->forward.quadratic;
        def->forward.linear = 0.5 * drag;
        def->keels[0] = (lw_keel){drag, 2.0 * drag};
        def->spin_damping = 0.5 / size;
    }
    if (by_chance(random, 0.4)) def->hull_speed = random_between(random, 1.0, 1.6) * sqrt(p.length);
    p.wind.x = -log_between(random, 2.0, 14.0);
    lw_polar polar = find_speeds(&p);
    double speed = polar.points[LW_POLAR_POINTS * 2 / 3].speed;
    double tide = by_chance(random, 0.8) ? 0.8 * fabs(polar.upwind.vmg) : 1.2 * speed;
    set_out(&p, random, 0.5 * speed, fmax(random_between(random, -0.3, 1.0), 0.0) * tide);
    return p;
}

static passage any_motorboat(rng *random)
{
    lw_handling h = {.length = log_between(random, 3.0, 60.0)};
    h.mass = log_between(random, 2.0, 20.0) * pow(h.length, 3.0);
    h.top_speed = h.length / log_between(random, 0.3, 4.0);
    h.turning = random_between(random, 2.0, 8.0);
    h.drift = random_between(random, 25.0, 50.0) / h.turning * DEGREE;
    h.coast = random_between(random, 1.0, 10.0);
    lw_design design = lw_design_boat(h);
    passage p = {design.def, lw_make_body(h.mass, design.moment), h.length};
    if (by_chance(random, 0.3)) p.def.hull_speed = random_between(random, 0.6, 1.2) * h.top_speed;

    lw_core_boat boat;
    lw_body body = p.body;
    CHECK(lw_core_boat_init(&boat, &body, &p.def) == LW_OK);
    boat.throttle = 1.0;
    for (int i = 0; i < 200; i++) {
        lw_core_boat_step(&boat, &body, h.length / h.top_speed);
        lw_body_move(&body, h.length / h.top_speed);
    }
    for (; p.count < 72; p.count++)
        p.speeds[p.count] = towards(p.count * TURN / 72.0, body.velocity.x);
    set_out(&p, random, body.velocity.x, random_between(random, 0.0, 1.3) * body.velocity.x);
    return p;
}

// ---- Sailing them ----

typedef struct ending {
    double time; // at which it arrived, or infinity
    lw_hindrance first, last;
} ending;

// It ends on arrival, or at the first report if that will do.
static ending make(passage p, double seconds, bool report_will_do)
{
    lw_core_boat boat;
    lw_core_helmsman helmsman;
    CHECK(lw_core_boat_init(&boat, &p.body, &p.def) == LW_OK);
    CHECK(lw_core_helmsman_init(&helmsman, &boat, &p.body) == LW_OK);
    helmsman.stops = p.stops;
    boat.current = p.tide;
    boat.wind = (lw_vec){p.wind.x + p.tide.x, p.tide.y};
    ending end = {INFINITY};
    bool fine = true;
    for (int i = 0; i * DT < seconds && isinf(end.time) && !(report_will_do && end.last); i++) {
        fine &= lw_core_helmsman_go_to(&helmsman, &boat, &p.body, p.point) == LW_OK;
        fine &= lw_core_boat_step(&boat, &p.body, DT) == LW_OK;
        lw_body_move(&p.body, DT);
        end.last = helmsman.cannot;
        if (!end.first) end.first = end.last;
        if (helmsman.arrived) end.time = i * DT;
#ifdef TRACE
        TRACE;
#endif
    }
    CHECK(fine);
    return end;
}

static int first_seed = 1;
static int seeds = 500;

// A boat plainly can if, with a handicap of 30%, it would take no more than twice as long.
static void sweep(passage (*any)(rng *))
{
    int arrived = 0;
    int reported = 0;
    double slowest = 0.0;
    for (int seed = first_seed; seed < first_seed + seeds; seed++) {
        uint32_t mixed = (uint32_t)seed * 2654435761U;
        rng random = {mixed};
        passage p = any(&random);
        double least = least_time(&p, 0.0);
        bool plainly = isfinite(least) && least_time(&p, 0.3) < 2.0 * least;
        ending end = make(p, isfinite(least) ? 3.0 * least : 3000.0, !plainly);
        check_case("seed %d: %.0f s of %.0f, reports %d then %d", seed, end.time, least, end.first,
                   end.last);
        if (plainly)
            CHECK(isfinite(end.time) && !end.first);
        else
            CHECK(isfinite(end.time) || end.last);
        arrived += isfinite(end.time);
        reported += isinf(end.time) && end.last;
        if (isfinite(end.time)) slowest = worse(slowest, end.time / least);
    }
    figure("%d arrived, in at most %.2f times the least time; %d reported that they cannot",
           arrived, slowest, reported);
}

static void sailing_boats_arrive_or_report(void)
{
    sweep(any_sailing_boat);
}

static void motorboats_arrive_or_report(void)
{
    sweep(any_motorboat);
}

static void a_dinghy_beats_from_head_to_wind(void)
{
    for (int i = 0; i < 12; i++) {
        passage p = dinghy(1.0);
        p.wind.x = -3.0 * (1 + i % 3);
        p.point.x = 200.0;
        p.def.sail.offset = i / 3 % 2 ? 0.4 : 0.0;
        p.tide.x = i < 6 ? 0.0 : -0.4 * find_speeds(&p).upwind.vmg;
        if (!p.count) find_speeds(&p);
        p.body.velocity = p.tide;
        p.stops = true;
        check_case("case %d", i);
        ending end = make(p, 2.0 * least_time(&p, 0.0), false);
        CHECK(isfinite(end.time) && !end.first);
    }
}

static void the_report_names_the_cause(void)
{
    passage p = dinghy(1.0);
    p.point.x = 200.0;
    CHECK(make(p, 1.0, true).last == LW_BECALMED);
    p.wind.x = -5.0;
    p.tide.x = -4.0;
    CHECK(make(p, 1.0, true).last == LW_CURRENT_TOO_STRONG);
    p.tide.x = p.def.board.foil.area = 0.0;
    CHECK(make(p, 1.0, true).last == LW_NO_WAY_UPWIND);
}

int main(int count, char **arguments)
{
    if (count == 3) {
        first_seed = (int)strtol(arguments[1], NULL, 10);
        seeds = (int)strtol(arguments[2], NULL, 10);
    }
    RUN(sailing_boats_arrive_or_report);
    RUN(motorboats_arrive_or_report);
    RUN(a_dinghy_beats_from_head_to_wind);
    RUN(the_report_names_the_cause);
    return check_end();
}
