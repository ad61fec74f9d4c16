// The sail, the board and the polar, against reference values, closed forms and simulated runs.

#include "afloat.h"

#include "sim/random.h"

#include <string.h>

#define WIND 5.0
#define MASS 150.0
#define DT (1.0 / 60.0)
#define HELD INFINITY // the moment of a boat whose heading is held

// A hull, a sail and a board, whose steady speeds were worked out apart from this library.
static lw_boat_def reference_dinghy(void)
{
    lw_boat_def def = lw_default_boat_def();
    def.forward.quadratic = 10.0;
    def.sail.foil = (lw_foil){7.0, 4.0, 20.0 * DEGREE, 0.1};
    def.board.foil = (lw_foil){0.3, 4.0, 15.0 * DEGREE, 0.01};
    return def;
}

// The same with a rudder, which has some weather helm to hold.
static lw_boat_def steered_dinghy(void)
{
    lw_boat_def def = reference_dinghy();
    def.rudder.foil.area = 0.12;
    def.sail.offset = 0.1;
    def.keels[0].quadratic = def.keels[1].quadratic = 60.0;
    def.keels[0].offset = 1.2;
    def.keels[1].offset = -1.2;
    def.added_mass.lateral = 50.0;
    return def;
}

// Runners that hardly slide, and nothing that drags but the sail.
static lw_boat_def ice_boat(void)
{
    lw_boat_def def = lw_default_boat_def();
    def.sail.foil = (lw_foil){7.0, 4.0, 20.0 * DEGREE, 0.07};
    def.keels[0].linear = 1e8;
    return def;
}

// It heads along +x, with the wind at this angle off its left bow.
static afloat launch(lw_boat_def def, double moment, double off, double speed)
{
    afloat a = {lone_open(MASS, moment)};
    CHECK(lw_boat_init(&a.boat, a.lone.body, &def) == LW_OK);
    a.boat.wind = cpvmult(cpvforangle(off), -WIND * def.units_per_metre);
    cpBodySetVelocity(a.lone.body, cpv(speed, 0.0));
    return a;
}

static cpVect velocity_of(const afloat *a)
{
    return cpBodyGetVelocity(a->lone.body);
}

static double angle_between(cpVect a, cpVect b)
{
    return cpvtoangle(cpvunrotate(b, a));
}

static void the_reference_dinghy_has_its_speeds_at_any_step(void)
{
    const double table[][4] = {{30.0, 5.0, 2.028, 4.707},
                               {45.0, 15.0, 2.532, 2.890},
                               {90.0, 45.0, 2.995, 0.965},
                               {180.0, 90.0, 1.993, 0.0}};
    for (int i = 0; i < COUNT(table); i++)
        for (int rate = 30; rate <= 120; rate *= 2) {
            check_case("%g degrees at %d Hz", table[i][0], rate);
            afloat a = launch(reference_dinghy(), HELD, table[i][0] * DEGREE, 0.0);
            a.boat.sheet = table[i][1] * DEGREE;
            run_for(&a, 90.0, 1.0 / rate);
            CHECK_NEAR(cpvlength(velocity_of(&a)), table[i][2], 0.0005); // the table's last digit
            CHECK_NEAR(-cpvtoangle(velocity_of(&a)) / DEGREE, table[i][3], 0.0005);
            CHECK_NEAR(a.boat.boom, a.boat.sheet, 0.0);
            lone_close(&a.lone);
        }
}

static void a_dead_run_has_its_closed_form(void)
{
    afloat a = launch(reference_dinghy(), HELD, 180.0 * DEGREE, 0.0);
    run_for(&a, 90.0, DT);
    double water = 10.0 + 0.5 * 1025.0 * 0.3 * 0.01;
    double air = 0.5 * 1.225 * 7.0 * (1.11 + 0.018 * 4.0);
    CHECK_RATIO(velocity_of(&a).x, WIND / (1.0 + sqrt(water / air)), 1e-9);
    lone_close(&a.lone);
}

// The apparent wind lies off the track by the sum of the drag angles in air and in water.
static void the_course_theorem_holds_in_every_steady_state(void)
{
    for (int off = 30; off < 180; off += 10)
        for (int trimmed = 0; trimmed < 2; trimmed++) {
            check_case("%d degrees", off);
            afloat a = launch(reference_dinghy(), HELD, off * DEGREE, 2.0);
            if (!trimmed) a.boat.sheet = off * DEGREE / 6.0;
            run_for(&a, 200.0, 1.0 / 30.0);
            const lw_boat *boat = &a.boat;
            cpVect track = velocity_of(&a);
            cpVect water = cpvadd(boat->board_force, boat->forward_force);
            double in_air = 90.0 * DEGREE - angle_between(boat->apparent_wind, boat->sail_force);
            double in_water = angle_between(track, water) - 90.0 * DEGREE;
            double sum = remainder(in_air + in_water, 360.0 * DEGREE);
            CHECK_NEAR(angle_between(track, cpvneg(boat->apparent_wind)), sum, 1e-7);
            double true_wind = angle_between(track, cpvneg(boat->wind));
            CHECK_RATIO(cpvlength(track), WIND * sin(true_wind - sum) / sin(sum), 1e-6);
            lone_close(&a.lone);
        }
}

// With the boom amidships the attack is b itself, so tan b = CD(b) / CL(b).
static void an_ice_boat_reaches_the_wind_over_sin_b(void)
{
    double slope = 2.0 * 180.0 * DEGREE * 4.0 / (2.0 + sqrt(20.0));
    double b = 0.2;
    for (int i = 0; i < 100; i++)
        b = (b + atan(0.07 / (slope * b) + slope * b / (720.0 * DEGREE))) / 2.0;
    double best = 0.0;
    for (int off = 85; off <= 115; off += 3) {
        afloat a = launch(ice_boat(), HELD, off * DEGREE, 0.0);
        run_for(&a, 600.0, 1.0 / 30.0);
        best = worse(best, cpvlength(velocity_of(&a)));
        lone_close(&a.lone);
    }
    figure("an ice boat: %.3f times the wind, against %.3f", best / WIND, 1.0 / sin(b));
    CHECK_RATIO(best, WIND / sin(b), 0.0004);

    afloat a = launch(ice_boat(), HELD, 0.0, 0.0);
    lw_polar polar;
    CHECK(lw_boat_polar(&a.boat, WIND, &polar) == LW_OK);
    CHECK_RATIO(polar.upwind.vmg, WIND * (1.0 / sin(b) - 1.0) / 2.0, 0.001);
    CHECK_RATIO(polar.downwind.vmg, -WIND * (1.0 / sin(b) + 1.0) / 2.0, 0.001);
    lone_close(&a.lone);
}

// A plain autopilot holds the heading with the rudder.
static void steer_for(afloat *a, double seconds)
{
    double sum = 0.0;
    for (long i = lround(seconds / DT); i > 0; i--) {
        double error = cpBodyGetAngle(a->lone.body);
        sum += error * DT;
        a->boat.helm = 3.0 * error + cpBodyGetAngularVelocity(a->lone.body) + 0.5 * sum;
        run_for(a, DT, DT);
    }
}

static void the_polar_agrees_with_steered_runs(void)
{
    double worst = 0.0;
    for (int kind = 0; kind < 4; kind++) {
        lw_boat_def def = steered_dinghy();
        double sheet = kind == 1 ? 25.0 * DEGREE : LW_AUTO_TRIM;
        if (kind == 2) def.board.foil.area = 0.0;
        if (kind == 3) def.damping = def.board.offset = 0.2;
        afloat a = launch(def, 150.0, 0.0, 0.0);
        a.boat.sheet = sheet;
        lw_polar polar;
        CHECK(lw_boat_polar(&a.boat, WIND, &polar) == LW_OK);
        lone_close(&a.lone);
        CHECK_NEAR(polar.points[0].speed, 0.0, 0.0);
        for (int i = 0; i < LW_POLAR_POINTS; i += 2) {
            const lw_polar_point *p = &polar.points[i];
            check_case("boat %d at %g degrees", kind, p->heading / DEGREE);
            CHECK(p->speed > 0.0 || p->heading < 60.0 * DEGREE);
            if (p->speed == 0.0) continue;
            a = launch(def, 150.0, p->heading, 3.0);
            a.boat.sheet = sheet;
            steer_for(&a, 200.0);
            worst = worse(worst, fabs(cpvlength(velocity_of(&a)) / p->speed - 1.0));
            CHECK_RATIO(cpvlength(velocity_of(&a)), p->speed, 0.02);
            CHECK_NEAR(-cpvtoangle(velocity_of(&a)), p->leeway, 0.1 * DEGREE);
            CHECK_NEAR(fabs(a.boat.boom), p->boom, 0.1 * DEGREE);
            lone_close(&a.lone);
        }
    }
    figure("the polar against steered runs: %.3f%%", 100.0 * worst);
    CHECK_BELOW(worst, 0.00026);
}

static void no_sheet_is_much_faster_than_the_sails_own_trim(void)
{
    afloat a = launch(reference_dinghy(), HELD, 0.0, 0.0);
    lw_polar own;
    lw_polar fixed;
    lw_boat_polar(&a.boat, WIND, &own);
    for (int sheet = 0; sheet <= 90; sheet += 2) {
        a.boat.sheet = sheet * DEGREE;
        lw_boat_polar(&a.boat, WIND, &fixed);
        for (int i = 7; i < LW_POLAR_POINTS; i++) {
            check_case("sheet %d at %d degrees", sheet, 5 * i);
            CHECK_BELOW(fixed.points[i].speed, 1.01 * own.points[i].speed);
        }
    }
    lone_close(&a.lone);
}

static void an_eased_sail_luffs_and_only_drags(void)
{
    afloat a = launch(reference_dinghy(), HELD, 50.0 * DEGREE, 0.0);
    a.boat.sheet = 80.0 * DEGREE;
    run_for(&a, 3.0, DT);
    cpVect air = a.boat.apparent_wind;
    CHECK_NEAR(a.boat.luffing, 1.0, 0.0);
    CHECK_NEAR(a.boat.boom, cpvtoangle(cpvneg(air)), 1e-3);
    CHECK_NEAR(angle_between(air, a.boat.sail_force), 0.0, 1e-3);
    CHECK_RATIO(cpvlength(a.boat.sail_force), 0.5 * 1.225 * 7.0 * 0.1 * cpvlengthsq(air), 1e-3);
    a.boat.sheet = 20.0 * DEGREE;
    run_for(&a, 1.0, DT);
    CHECK_NEAR(a.boat.luffing, 0.0, 0.0);
    lone_close(&a.lone);
}

// A following wind that wavers across the stern leaves the boom be. One that goes on gybes it.
static void the_boom_gybes_once_and_at_its_rate(void)
{
    afloat a = launch(reference_dinghy(), HELD, 175.0 * DEGREE, 0.0);
    run_for(&a, 20.0, DT);
    a.boat.wind = cpvmult(cpvforangle(185.0 * DEGREE), -WIND);
    run_for(&a, 20.0, DT);
    CHECK_NEAR(a.boat.boom, 90.0 * DEGREE, 1e-12);
    a.boat.wind = cpvmult(cpvforangle(200.0 * DEGREE), -WIND);
    run_for(&a, 0.25, DT);
    CHECK_NEAR(a.boat.boom, 90.0 * DEGREE - 0.25 * a.boat.def.sail.rate, 1e-12);
    run_for(&a, 1.0, DT);
    CHECK_NEAR(a.boat.boom, -90.0 * DEGREE, 1e-12);
    lone_close(&a.lone);
}

// The second boat is the first in a mirror, in pixels, and in a current that the wind shares.
static void port_mirrors_starboard_in_any_units_and_current(void)
{
    const double scale = 20.0;
    const cpVect current = {13.0, -7.0};
    lw_boat_def def = steered_dinghy();
    afloat a = launch(def, 150.0, 50.0 * DEGREE, 0.0);
    def.units_per_metre = scale;
    afloat b = launch(def, 150.0 * scale * scale, -50.0 * DEGREE, 0.0);
    b.boat.current = current;
    b.boat.wind = cpvadd(b.boat.wind, current);
    cpBodySetVelocity(b.lone.body, current);
    for (int i = 0; i < 30; i++) { // through tacks and gybes
        a.boat.helm = i < 4 ? 0.1 : i < 16 ? -0.6 : 0.5;
        b.boat.helm = -a.boat.helm;
        run_for(&a, 1.0, DT);
        run_for(&b, 1.0, DT);
    }
    cpVect there = cpvsub(cpBodyGetPosition(b.lone.body), cpvmult(current, 30.0));
    CHECK_NEAR(there.x / scale, cpBodyGetPosition(a.lone.body).x, 1e-6);
    CHECK_NEAR(there.y / scale, -cpBodyGetPosition(a.lone.body).y, 1e-6);
    CHECK_NEAR(b.boat.boom, -a.boat.boom, 1e-6);
    CHECK_NEAR(b.boat.sail_force.y / scale, -a.boat.sail_force.y, 1e-4);
    lone_close(&a.lone);
    lone_close(&b.lone);
}

static void with_no_wind_nothing_gains_energy(void)
{
    rng random = {14};
    double gain = 0.0;
    for (int i = 0; i < 1000; i++) {
        lw_boat_def def = steered_dinghy();
        def.added_mass.lateral = 0.0; // so that all the energy is the body's
        def.sail.foil.area = exp(random_between(&random, 0.0, 12.0));
        def.board.foil.area = exp(random_between(&random, -5.0, 8.0));
        afloat a = launch(def, 150.0, 0.0, 0.0);
        a.boat.wind = cpvzero;
        cpBodySetVelocity(a.lone.body,
                          cpvmult(cpvforangle(random_between(&random, -4.0, 4.0)), 9.0));
        double dt = exp(random_between(&random, -6.0, 0.0));
        for (int j = 0; j < 10; j++) {
            double before = cpBodyKineticEnergy(a.lone.body);
            a.boat.helm = random_between(&random, -1.0, 1.0);
            a.boat.sheet = random_between(&random, -1.0, 2.0);
            run_for(&a, dt, dt);
            gain = worse(gain, cpBodyKineticEnergy(a.lone.body) / before - 1.0);
        }
        lone_close(&a.lone);
    }
    CHECK_BELOW(gain, 1e-9);
}

static void a_breeze_wakes_a_becalmed_boat(void)
{
    afloat a = launch(reference_dinghy(), 150.0, 0.0, 0.0);
    cpSpaceSetSleepTimeThreshold(a.lone.space, 0.5);
    cpSpaceSetIdleSpeedThreshold(a.lone.space, 1.0);
    a.boat.wind = cpvzero;
    run_for(&a, 1.0, DT);
    CHECK(cpBodyIsSleeping(a.lone.body));
    a.boat.wind = cpv(1.0, 0.0);
    run_for(&a, 60.0, DT);
    CHECK_ABOVE(velocity_of(&a).x, 0.3);
    lone_close(&a.lone);
}

static void a_bad_value_is_named(void)
{
    afloat a = launch(reference_dinghy(), 150.0, 1.0, 0.0);
#define OF_DEF(path)                                                                               \
    {                                                                                              \
        &a.boat.def.path, #path                                                                    \
    }
    const struct {
        double *value;
        const char *name;
    } fields[] = {
        {&a.boat.sheet, "sheet"}, {&a.boat.wind.y, "wind"}, OF_DEF(air_density),
        OF_DEF(sail.foil.area),   OF_DEF(sail.foil.stall),  OF_DEF(sail.offset),
        OF_DEF(sail.rate),        OF_DEF(board.foil.area),  OF_DEF(board.foil.aspect),
        OF_DEF(board.offset),
    };
    for (int i = 0; i < COUNT(fields); i++) {
        check_case("%s", fields[i].name);
        double good = *fields[i].value;
        *fields[i].value = NAN;
        CHECK(lw_boat_step(&a.boat, DT) != LW_OK);
        CHECK(a.boat.bad_field && strcmp(a.boat.bad_field, fields[i].name) == 0);
        *fields[i].value = good;
    }
    lw_polar polar;
    CHECK(lw_boat_polar(&a.boat, -1.0, &polar) == LW_ERROR_VALUE);
    CHECK(strcmp(a.boat.bad_field, "wind_speed") == 0);
    CHECK(lw_boat_polar(&a.boat, 0.0, &polar) == LW_OK);
    CHECK_NEAR(polar.points[18].speed + polar.upwind.vmg, 0.0, 0.0);
    lone_close(&a.lone);
}

int main(void)
{
    RUN(the_reference_dinghy_has_its_speeds_at_any_step);
    RUN(a_dead_run_has_its_closed_form);
    RUN(the_course_theorem_holds_in_every_steady_state);
    RUN(an_ice_boat_reaches_the_wind_over_sin_b);
    RUN(the_polar_agrees_with_steered_runs);
    RUN(no_sheet_is_much_faster_than_the_sails_own_trim);
    RUN(an_eased_sail_luffs_and_only_drags);
    RUN(the_boom_gybes_once_and_at_its_rate);
    RUN(port_mirrors_starboard_in_any_units_and_current);
    RUN(with_no_wind_nothing_gains_energy);
    RUN(a_breeze_wakes_a_becalmed_boat);
    RUN(a_bad_value_is_named);
    return check_end();
}
