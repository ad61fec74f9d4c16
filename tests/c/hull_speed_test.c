// Hull speed: its law at any step and scale, and the polars of real yachts.

#include "afloat.h"

#include "sim/random.h"

#define KNOT (1852.0 / 3600.0)

// A boat of 200 kg that a thrust of 40 x 9 x (1 + 1.5^8) N drives at 3 m/s.
static lw_boat_def launch_def(void)
{
    lw_boat_def def = lw_default_boat_def();
    def.mass = 200.0;
    def.forward = (lw_drag){30.0, 30.0};
    def.hull_speed = 2.0;
    def.motor.thrust = 360.0 * (1.0 + pow(1.5, 8.0));
    def.motor.free_speed = INFINITY;
    return def;
}

static afloat launch(lw_boat_def def, double mass)
{
    afloat a = {lone_open(mass, mass * def.units_per_metre * def.units_per_metre)};
    CHECK(lw_boat_init(&a.boat, a.lone.body, &def) == LW_OK);
    return a;
}

static double speed_of(const afloat *a)
{
    return cpBodyGetVelocity(a->lone.body).x;
}

static void the_steady_speed_is_the_same_at_any_step_and_scale(void)
{
    for (int i = 0; i < 64; i++) {
        lw_boat_def def = launch_def();
        double dt = 0.001 * pow(4.0, i % 8);
        def.pace = i & 8 ? 3.0 : 1.0;
        def.units_per_metre = i & 16 ? 50.0 : 1.0;
        check_case("case %d, with steps of %g s", i, dt);
        afloat a = launch(def, i & 32 ? 1.0 : 200.0);
        a.boat.throttle = 1.0;
        run_for(&a, fmax(2.0, 60.0 * dt), dt);
        CHECK_RATIO(speed_of(&a), 3.0 * def.pace * def.units_per_metre, 1e-9);
        CHECK_RATIO(a.boat.forward_force.x, -a.boat.thrust.x, 1e-8);
        lone_close(&a.lone);
    }
}

// Far above its hull speed h, a boat slows as u' = -q u^10 / (m h^8), whatever it began with.
static void a_boat_that_is_thrown_slows_to_its_hull_speed(void)
{
    for (int i = 1; i <= 4; i++) {
        lw_boat_def def = launch_def();
        def.forward = (lw_drag){0.0, 0.01};
        afloat a = launch(def, 200.0);
        cpBodySetVelocity(a.lone.body, cpv(2.0 * pow(10.0, i), 0.0));
        run_for(&a, 2.0, 1.0 / 60.0);
        CHECK_RATIO(speed_of(&a), pow(9.0 * 0.01 * 2.0 / (200.0 * 256.0), -1.0 / 9.0), 0.01);
        lone_close(&a.lone);
    }
}

static void any_constants_lose_energy_and_settle(void)
{
    rng random = {25};
    for (int i = 0; i < 500; i++) {
        check_case("case %d", i);
        lw_boat_def def = launch_def();
        def.forward.linear = i % 2 * exp(random_between(&random, -5.0, 12.0));
        def.forward.quadratic = exp(random_between(&random, -5.0, 12.0));
        def.hull_speed = exp(random_between(&random, -7.0, 5.0));
        def.keels[0] = (lw_keel){.linear = 400.0, .offset = 0.5};
        double steady = def.hull_speed * random_between(&random, 0.8, 2.0);
        def.motor.thrust = (def.forward.linear + def.forward.quadratic * steady) * steady *
                           (1.0 + pow(steady / def.hull_speed, 8.0));
        afloat a = launch(def, 200.0);
        cpBodySetVelocity(a.lone.body, cpvmult(cpvforangle(i), 30.0));
        double dt = exp(random_between(&random, -6.0, 2.0));
        for (int n = 0; n < 10; n++) {
            double before = cpBodyKineticEnergy(a.lone.body);
            run_for(&a, dt, dt);
            CHECK_BELOW(cpBodyKineticEnergy(a.lone.body), before * (1.0 + 1e-9) + 1e-18);
        }
        lone_close(&a.lone);

        a = launch(def, 200.0);
        a.boat.throttle = 1.0;
        dt = 200.0 * steady / def.motor.thrust * exp(random_between(&random, -2.0, 6.0));
        run_for(&a, 100.0 * dt, dt);
        CHECK_RATIO(speed_of(&a), steady, 1e-3);
        lone_close(&a.lone);
    }
}

// ---- Yachts ----
//
// The speeds are those of the Offshore Racing Congress's certificates, as collected in
// github.com/jieter/orc-data. Only the drag and the hull speed are fitted.

static const double winds[] = {6.0, 8.0, 10.0, 12.0, 16.0, 20.0}; // knots
static const double tracks[] = {52.0, 60.0, 75.0, 90.0, 110.0};   // degrees off the wind

typedef struct yacht {
    const char *name;
    double length, mass, sail_area; // with the crew, and with main and genoa
    double drag, hull_speed;
    double knots[5][6];
} yacht;

// clang-format off
static const yacht yachts[] = {
    {"Corby 36", 10.85, 6328.0, 76.15, 24.9, 3.21, {
        {5.48, 6.57, 7.15, 7.41, 7.61, 7.68},
        {5.76, 6.82, 7.31, 7.57, 7.83, 7.89},
        {5.99, 6.99, 7.44, 7.73, 8.20, 8.44},
        {6.00, 7.11, 7.55, 7.75, 8.36, 8.93},
        {6.02, 7.18, 7.69, 8.10, 8.65, 9.13}}},
    {"Drakkar 32", 9.81, 4703.0, 60.79, 47.0, 3.12, {
        {4.80, 5.67, 6.26, 6.55, 6.75, 6.80},
        {5.08, 5.98, 6.47, 6.72, 6.98, 7.05},
        {5.34, 6.22, 6.62, 6.88, 7.31, 7.51},
        {5.34, 6.23, 6.69, 7.00, 7.42, 7.84},
        {5.13, 6.18, 6.71, 7.06, 7.76, 8.08}}},
    {"Manzanita", 7.66, 1952.0, 35.36, 29.5, 2.85, {
        {4.71, 5.46, 5.83, 6.02, 6.17, 6.21},
        {4.91, 5.60, 5.94, 6.14, 6.34, 6.41},
        {5.00, 5.67, 6.03, 6.28, 6.60, 6.75},
        {4.90, 5.67, 6.11, 6.39, 6.74, 7.07},
        {4.80, 5.66, 6.12, 6.48, 7.11, 7.66}}},
};
// clang-format on

// The keel and the rudder are the same for all, in proportion to the length.
static lw_boat_def yacht_def(const yacht *y)
{
    double size = y->length / 10.85;
    lw_boat_def def = lw_default_boat_def();
    def.forward.quadratic = y->drag;
    def.hull_speed = y->hull_speed;
    def.sail.foil.area = y->sail_area;
    def.board.foil.area = 2.2 * size * size;
    def.board.foil.aspect = 2.0;
    def.rudder.foil.area = 0.9 * size * size;
    def.rudder.offset = 0.45 * y->length;
    return def;
}

static double speed_on_track(const lw_polar *polar, double track)
{
    const lw_polar_point *to = &polar->points[LW_POLAR_POINTS - 1];
    while (to[-1].heading + to[-1].leeway > track && to > polar->points + 1)
        to--;
    double from = to[-1].heading + to[-1].leeway;
    return cpflerp(to[-1].speed, to->speed, (track - from) / (to->heading + to->leeway - from));
}

static double worst_error(const yacht *y)
{
    afloat a = launch(yacht_def(y), y->mass);
    double worst = 0.0;
    for (int w = 0; w < COUNT(winds); w++) {
        lw_polar polar;
        CHECK(lw_boat_polar(&a.boat, winds[w] * KNOT, &polar) == LW_OK);
        for (int t = 0; t < COUNT(tracks); t++) {
            double knots = speed_on_track(&polar, tracks[t] * DEGREE) / KNOT;
            worst = worse(worst, fabs(knots / y->knots[t][w] - 1.0));
        }
    }
    lone_close(&a.lone);
    return worst;
}

static void yachts_have_the_speeds_of_their_certificates(void)
{
    for (int i = 0; i < COUNT(yachts); i++) {
        double worst = worst_error(&yachts[i]);
        figure("%s: 30 speeds within %.1f%%", yachts[i].name, 100.0 * worst);
        CHECK_BELOW(worst, 0.12);
    }
}

static void a_yacht_sails_at_the_speed_of_its_polar(void)
{
    lw_boat_def def = yacht_def(&yachts[0]);
    def.rudder.foil.area = 0.0;
    afloat a = launch(def, yachts[0].mass);
    cpBodySetMoment(a.lone.body, INFINITY);
    a.boat.wind = cpv(0.0, -20.0 * KNOT);
    lw_polar polar;
    CHECK(lw_boat_polar(&a.boat, 20.0 * KNOT, &polar) == LW_OK);
    run_for(&a, 60.0, 1.0 / 30.0);
    CHECK_RATIO(cpvlength(cpBodyGetVelocity(a.lone.body)), polar.points[18].speed, 1e-6);
    CHECK_BETWEEN(polar.points[18].speed / KNOT, 8.0, 9.0);
    lone_close(&a.lone);
}

int main(void)
{
    RUN(the_steady_speed_is_the_same_at_any_step_and_scale);
    RUN(a_boat_that_is_thrown_slows_to_its_hull_speed);
    RUN(any_constants_lose_energy_and_settle);
    RUN(yachts_have_the_speeds_of_their_certificates);
    RUN(a_yacht_sails_at_the_speed_of_its_polar);
    return check_end();
}
