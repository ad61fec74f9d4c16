// The 7 m model of the tanker KVLCC2, built from a boat's public parts, beside the free-running
// trials in Yasukawa and Yoshimura (2015). docs/validation.md quotes every figure here.

#include "rig.h"

#include "leeway/leeway.h"

#define LENGTH 7.0
#define DRAFT 0.46
#define DENSITY 1025.0
#define MASS (3.27 * DENSITY)
#define CENTRE 0.25 // m from midships forward to the centre of gravity
#define SPEED 1.179
#define FULL_HELM (35.0 * DEGREE)
#define DT (1.0 / 120.0)
#define MOST_STEPS 30000

// The five constants that were fitted, to the turn and the 10/10 zig-zag alone. The keels' drags
// are in units of density x length x draft / 2.
static const struct {
    double fore_per_speed, fore_quadratic, aft_per_speed, aft_quadratic, wash;
} fitted = {0.179, 0.135, 0.177, 0.225, 0.16};

static lw_boat_def kvlcc2(void)
{
    double q = DENSITY * LENGTH * DRAFT / 2.0;
    lw_boat_def def = lw_default_boat_def();
    def.water_density = DENSITY;
    def.forward.quadratic = 0.022 * q;
    def.added_mass =
        (lw_added_mass){0.022 * q * LENGTH, 0.223 * q * LENGTH, 0.011 * q * pow(LENGTH, 3.0)};

    def.keels[0].offset = CENTRE - 0.4 * LENGTH;
    def.keels[0].per_speed = fitted.fore_per_speed * q;
    def.keels[0].quadratic = fitted.fore_quadratic * q;
    def.keels[1].offset = CENTRE + 0.4 * LENGTH;
    def.keels[1].per_speed = fitted.aft_per_speed * q;
    def.keels[1].quadratic = fitted.aft_quadratic * q;

    // At the speed of approach, its thrust is the hull's resistance.
    def.motor.thrust = 1.5 * def.forward.quadratic * SPEED * SPEED;
    def.motor.free_speed = 3.0 * SPEED;
    def.motor.diameter = 0.216;

    def.rudder.foil = (lw_foil){0.0539, 0.345 * 0.345 / 0.0539, FULL_HELM, 0.0};
    def.rudder.offset = CENTRE + 0.5 * LENGTH;
    def.rudder.max_angle = FULL_HELM;
    def.rudder.rate = 15.8 * DEGREE;
    def.rudder.wash = fitted.wash;
    return def;
}

// The body's origin is midships, which is the point whose track the trials give.
static lone_body approach(lw_boat *ship)
{
    lone_body lone = lone_open(MASS, MASS * LENGTH * LENGTH / 16.0);
    cpBodySetCenterOfGravity(lone.body, cpv(CENTRE, 0.0));
    cpBodySetPosition(lone.body, cpvzero);
    cpBodySetVelocity(lone.body, cpv(SPEED, 0.0));
    lw_boat_def def = kvlcc2();
    CHECK(lw_boat_init(ship, lone.body, &def) == LW_OK);
    ship->throttle = 1.0;
    return lone;
}

// Returns the heading after the step, in degrees to starboard.
static double step(lw_boat *ship, double rudder_degrees)
{
    ship->helm = rudder_degrees * DEGREE / FULL_HELM;
    CHECK(lw_boat_step(ship, DT) == LW_OK);
    cpSpaceStep(cpBodyGetSpace(ship->body), DT);
    return -cpBodyGetAngle(ship->body) / DEGREE;
}

typedef struct turn {
    double advance, diameter; // in lengths
} turn;

// `side` is 1 for starboard and -1 for port.
static turn run_turn(double side)
{
    lw_boat ship;
    lone_body lone = approach(&ship);
    turn found = {NAN, NAN};
    for (int i = 0; i < MOST_STEPS && isnan(found.diameter); i++) {
        double heading = side * step(&ship, side * 35.0);
        cpVect at = cpBodyGetPosition(lone.body);
        if (heading >= 90.0 && isnan(found.advance)) found.advance = at.x / LENGTH;
        if (heading >= 180.0) found.diameter = -side * at.y / LENGTH;
    }
    lone_close(&lone);
    return found;
}

typedef struct overshoots {
    double first, second; // in degrees
} overshoots;

// The rudder is put over the other way each time that the heading reaches its angle.
static overshoots run_zig_zag(double side, double degrees)
{
    lw_boat ship;
    lone_body lone = approach(&ship);
    double furthest[4] = {0};
    for (int i = 0, leg = 0; i < MOST_STEPS && leg < 3; i++) {
        double heading = side * step(&ship, side * degrees);
        furthest[leg] = worse(furthest[leg], -heading);
        if (heading >= degrees) leg++, side = -side;
    }
    lone_close(&lone);
    return (overshoots){furthest[1] - degrees, furthest[2] - degrees};
}

// To starboard, then to port.
static const double sides[] = {1.0, -1.0};

static void turns_as_in_the_trials(void)
{
    const turn trials[] = {{3.25, 3.34}, {3.11, 3.08}};
    for (int i = 0; i < 2; i++) {
        turn found = run_turn(sides[i]);
        figure("advance %.2f, tactical diameter %.2f", found.advance, found.diameter);
        CHECK_RATIO(found.advance, trials[i].advance, 0.06);
        CHECK_RATIO(found.diameter, trials[i].diameter, 0.06);
        CHECK_NEAR(found.advance, 3.19, 0.01);
        CHECK_NEAR(found.diameter, 3.23, 0.01);
    }
}

static void zig_zags_as_in_the_trials(void)
{
    const overshoots trials[] = {{8.2, 21.9}, {9.5, 15.0}};
    for (int i = 0; i < 2; i++) {
        overshoots found = run_zig_zag(sides[i], 10.0);
        figure("10/10 overshoots %.1f and %.1f", found.first, found.second);
        CHECK_NEAR(found.first, trials[i].first, 5.0);
        CHECK_NEAR(found.second, trials[i].second, 5.0);
        CHECK_NEAR(found.first, 8.6, 0.1);
        CHECK_NEAR(found.second, 18.5, 0.1);
    }
}

// Nothing was fitted to this manoeuvre.
static void predicts_a_harder_zig_zag(void)
{
    const double trials[] = {13.7, 15.1};
    for (int i = 0; i < 2; i++) {
        overshoots found = run_zig_zag(sides[i], 20.0);
        figure("20/20 overshoots %.1f and %.1f", found.first, found.second);
        CHECK_NEAR(found.first, trials[i], 5.0);
        CHECK_NEAR(found.first, 13.9, 0.1);
        CHECK_NEAR(found.second, 18.0, 0.1);
    }
}

static void a_helmsman_keeps_it_on_course(void)
{
    lw_boat ship;
    lone_body lone = approach(&ship);
    lw_helmsman helmsman;
    CHECK(lw_helmsman_init(&helmsman, &ship) == LW_OK);
    for (int i = 0; i < MOST_STEPS; i++) {
        CHECK(lw_helmsman_hold(&helmsman, 1.0) == LW_OK);
        step(&ship, ship.helm * 35.0);
    }
    CHECK_NEAR(cpvtoangle(cpBodyGetVelocity(lone.body)), 1.0, 0.1 * DEGREE);
    CHECK_NEAR(ship.helm, 0.0, 0.01);
    lone_close(&lone);
}

int main(void)
{
    RUN(turns_as_in_the_trials);
    RUN(zig_zags_as_in_the_trials);
    RUN(predicts_a_harder_zig_zag);
    RUN(a_helmsman_keeps_it_on_course);
    return check_end();
}
