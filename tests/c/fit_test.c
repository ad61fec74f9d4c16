// A boat's constants in another setting: another mass, another pace, and a space with damping.

#include "rig.h"

#define DT (1.0 / 60.0)

static const lw_handling tug = {12.0, 9000.0, 6.0, 2.0, 0.3, 3.0};

typedef struct afloat {
    lone_body lone;
    lw_boat boat;
} afloat;

// The moment is in proportion to the mass.
static afloat launch(double mass, double units_per_metre, double pace)
{
    lw_design design = lw_design_boat(tug);
    design.def.units_per_metre = units_per_metre;
    design.def.pace = pace;
    double moment = design.moment * mass / tug.mass * units_per_metre * units_per_metre;
    afloat made = {lone_open(mass, moment)};
    CHECK(lw_boat_init(&made.boat, made.lone.body, &design.def) == LW_OK);
    return made;
}

static void step(afloat *a, double dt)
{
    CHECK(lw_boat_step(&a->boat, dt) == LW_OK);
    cpSpaceStep(a->lone.space, dt);
}

// From top speed to a tenth of it.
static double coast(afloat *a)
{
    double top = tug.top_speed * a->boat.def.units_per_metre;
    cpBodySetVelocity(a->lone.body, cpv(top, 0.0));
    while (cpBodyGetVelocity(a->lone.body).x > top / 10.0)
        step(a, DT);
    double run = cpBodyGetPosition(a->lone.body).x;
    lone_close(&a->lone);
    return run;
}

static void a_design_fits_its_body_and_cargo_then_counts(void)
{
    afloat light = launch(1.0, 8.0, 1.0);
    CHECK_RATIO(coast(&light), tug.coast * tug.length * 8.0, 0.002);

    // The distance goes as the mass that is moved, which includes the added twentieth.
    afloat laden = launch(1.0, 8.0, 1.0);
    cpBodySetMass(laden.lone.body, 2.0);
    CHECK_RATIO(coast(&laden), tug.coast * tug.length * 8.0 * 2.05 / 1.05, 0.002);
}

static void a_new_design_is_fitted_to_the_mass_of_that_time(void)
{
    afloat a = launch(tug.mass, 1.0, 1.0);
    step(&a, DT);
    lw_handling heavy = tug;
    heavy.mass = 1e6;
    a.boat.def = lw_design_boat(heavy).def;
    cpBodySetMass(a.lone.body, heavy.mass);
    CHECK_RATIO(coast(&a), tug.coast * tug.length, 0.002);
}

static void at_any_pace_a_boat_takes_the_same_path(void)
{
    const double paces[] = {1.0, 3.0, 0.25};
    afloat boats[COUNT(paces)];
    lw_oars oars[COUNT(paces)];
    lw_oars_def rig = lw_default_oars_def();
    for (int i = 0; i < COUNT(paces); i++) {
        afloat *a = &boats[i];
        *a = launch(i ? 50.0 : tug.mass, 1.0, paces[i]);
        CHECK(lw_oars_init(&oars[i], a->lone.body, &rig) == LW_OK);
        oars[i].port.effort = 1.0;
        a->boat.oars = &oars[i];
        a->boat.def.sail.foil.area = 30.0;
        a->boat.wind = cpv(0.0, -8.0 * paces[i]);
        a->boat.current = cpv(0.5 * paces[i], 0.0);
        a->boat.throttle = a->boat.helm = 0.7;
        for (int n = 0; n < 600; n++)
            step(a, DT / paces[i]);
    }
    for (int i = 1; i < COUNT(paces); i++) {
        double p = paces[i];
        CHECK_BELOW(
            cpvdist(cpBodyGetPosition(boats[i].lone.body), cpBodyGetPosition(boats[0].lone.body)),
            1e-6);
        CHECK_RATIO(cpBodyGetVelocity(boats[i].lone.body).x,
                    p * cpBodyGetVelocity(boats[0].lone.body).x, 1e-6);
        CHECK_RATIO(boats[i].boat.thrust.x, p * p * 50.0 / tug.mass * boats[0].boat.thrust.x, 1e-6);
    }
    for (int i = 0; i < COUNT(paces); i++)
        lone_close(&boats[i].lone);
}

// The seconds until it lies at a point, or infinity.
static double time_to_lie_at(afloat *a, lw_helmsman *helmsman, cpVect point)
{
    for (int i = 0; i < 60 * 200; i++) {
        CHECK(lw_helmsman_go_to(helmsman, point) == LW_OK);
        step(a, DT);
        if (helmsman->arrived &&
            cpvlength(cpBodyGetVelocity(a->lone.body)) < 0.05 * a->boat.def.pace)
            return i * DT;
    }
    return INFINITY;
}

static void a_helmsman_keeps_up_with_pace_and_a_changed_boat(void)
{
    double times[3];
    for (int i = 0; i < 3; i++) {
        afloat a = launch(i ? 1.0 : tug.mass, 1.0, i == 1 ? 3.0 : 1.0);
        lw_boat_def real = a.boat.def;
        if (i == 2) a.boat.def.motor.thrust *= 30.0;
        lw_helmsman helmsman;
        CHECK(lw_helmsman_init(&helmsman, &a.boat) == LW_OK);
        a.boat.def = real;
        times[i] = time_to_lie_at(&a, &helmsman, cpv(-100.0, 150.0));
        lone_close(&a.lone);
    }
    CHECK_BELOW(times[0], 100.0);
    CHECK_RATIO(times[1], times[0] / 3.0, 0.05);
    CHECK_RATIO(times[2], times[0], 1e-3);
}

static void the_spaces_damping_is_against_the_water(void)
{
    afloat a = launch(tug.mass, 1.0, 1.0);
    cpSpaceSetDamping(a.lone.space, 0.9);
    a.boat.current = cpv(1.0, 0.0);
    for (int i = 0; i < 60 * 150; i++)
        step(&a, DT);
    CHECK_RATIO(cpBodyGetVelocity(a.lone.body).x, 1.0, 1e-6);
    lone_close(&a.lone);

    lone_body lone = lone_open(500.0, 200.0);
    cpSpaceSetGravity(lone.space, cpv(0.0, -9.81));
    cpSpaceSetDamping(lone.space, 0.9);
    cpSpaceAddShape(lone.space, cpBoxShapeNew(lone.body, 2.0, 0.5, 0.0));
    lw_floater_def def = lw_default_floater_def();
    lw_water water = lw_default_water();
    lw_floater floater;
    lw_floater_init(&floater, lone.body, &def);
    floater.current = cpv(1.0, 0.0);
    for (int i = 0; i < 60 * 30; i++) {
        lw_floater_step(&floater, &water, DT);
        cpSpaceStep(lone.space, DT);
    }
    CHECK_RATIO(cpBodyGetVelocity(lone.body).x, 1.0, 1e-6);
    lone_close(&lone);
}

int main(void)
{
    RUN(a_design_fits_its_body_and_cargo_then_counts);
    RUN(a_new_design_is_fitted_to_the_mass_of_that_time);
    RUN(at_any_pace_a_boat_takes_the_same_path);
    RUN(a_helmsman_keeps_up_with_pace_and_a_changed_boat);
    RUN(the_spaces_damping_is_against_the_water);
    return check_end();
}
