// A boat's drag, against closed forms and an independent integration of the same law.

#include "rig.h"

#include "leeway/leeway.h"
#include "sim/random.h"

#define MASS 100.0
#define MOMENT 120.0

enum { X, Y, ANGLE, VX, VY, SPIN, STATE };

// All in metres. The world that it is simulated in can have another scale, and y down.
typedef struct trial {
    lw_boat_def def;
    cpVect current, force;
    double torque;
    double state[STATE];
} trial;

static void simulate_in(trial *t, int steps, double dt, double scale, double up)
{
    const double unit[STATE] = {scale, up * scale, up, scale, up * scale, up};
    double *s = t->state;
    for (int i = 0; i < STATE; i++)
        s[i] *= unit[i];
    lone_body lone = lone_open(MASS, MOMENT * scale * scale);
    cpBodySetPosition(lone.body, cpv(s[X], s[Y]));
    cpBodySetAngle(lone.body, s[ANGLE]);
    cpBodySetVelocity(lone.body, cpv(s[VX], s[VY]));
    cpBodySetAngularVelocity(lone.body, s[SPIN]);

    lw_boat boat;
    CHECK(lw_boat_init(&boat, lone.body, &t->def) == LW_OK);
    boat.def.units_per_metre = scale;
    for (int i = 0; i < LW_MAX_KEELS; i++)
        boat.def.keels[i].angle *= up;
    boat.current = cpv(t->current.x * unit[X], t->current.y * unit[Y]);
    bool fine = true;
    for (int i = 0; i < steps; i++) {
        cpBodySetForce(lone.body, cpv(t->force.x * unit[X], t->force.y * unit[Y]));
        cpBodySetTorque(lone.body, t->torque * up * scale * scale);
        fine &= lw_boat_step(&boat, dt) == LW_OK;
        cpSpaceStep(lone.space, dt);
    }
    CHECK(fine);

    pose end = pose_of(lone.body);
    cpVect velocity = cpBodyGetVelocity(lone.body);
    const double now[STATE] = {end.at.x,   end.at.y,   end.angle,
                               velocity.x, velocity.y, cpBodyGetAngularVelocity(lone.body)};
    for (int i = 0; i < STATE; i++)
        s[i] = now[i] / unit[i];
    lone_close(&lone);
}

static void simulate(trial *t, int steps, double dt)
{
    simulate_in(t, steps, dt, 1.0, 1.0);
}

// Kirchhoff's equations: the momentum of body and water together changes by the forces alone.
static void law(const trial *t, const double *s, double *rate)
{
    const lw_boat_def *d = &t->def;
    cpVect heading = cpvforangle(s[ANGLE]);
    cpVect own = cpvunrotate(cpvsub(cpv(s[VX], s[VY]), t->current), heading);
    cpVect force = cpvsub(cpvunrotate(t->force, heading), cpvmult(own, MASS * d->damping));
    force.x -= (d->forward.linear + d->forward.quadratic * fabs(own.x)) * own.x;
    double torque = t->torque - MOMENT * d->spin_damping * s[SPIN];
    for (const lw_keel *k = d->keels; k < d->keels + LW_MAX_KEELS; k++) {
        cpVect across = k->angle == 0.0 ? cpv(0.0, 1.0) : cpvperp(cpvforangle(k->angle));
        double slide = cpvdot(cpv(own.x, own.y - s[SPIN] * k->offset), across);
        double push =
            -(k->linear + k->quadratic * fabs(slide) + k->per_speed * fabs(own.x)) * slide;
        cpVect part = cpvmult(across, cpfclamp(push, -k->grip, k->grip));
        force = cpvadd(force, part);
        torque -= k->offset * part.y;
    }
    cpVect mass = cpv(MASS + d->added_mass.forward, MASS + d->added_mass.lateral);
    cpVect momentum = cpv(mass.x * own.x, mass.y * own.y);
    cpVect gain = cpvsub(force, cpvmult(cpvperp(momentum), s[SPIN]));
    cpVect change = cpvadd(cpv(gain.x / mass.x, gain.y / mass.y), cpvmult(cpvperp(own), s[SPIN]));
    change = cpvrotate(change, heading);
    rate[X] = s[VX], rate[Y] = s[VY], rate[ANGLE] = s[SPIN];
    rate[VX] = change.x, rate[VY] = change.y;
    rate[SPIN] = (torque - cpvcross(own, momentum)) / (MOMENT + d->added_mass.moment);
}

static void runge_kutta(trial *t, int steps, double h)
{
    for (int n = 0; n < steps; n++) {
        double k[4][STATE];
        double probe[STATE];
        law(t, t->state, k[0]);
        for (int stage = 1; stage < 4; stage++) {
            for (int i = 0; i < STATE; i++)
                probe[i] = t->state[i] + k[stage - 1][i] * (stage == 3 ? h : h / 2.0);
            law(t, probe, k[stage]);
        }
        for (int i = 0; i < STATE; i++)
            t->state[i] += h / 6.0 * (k[0][i] + 2.0 * k[1][i] + 2.0 * k[2][i] + k[3][i]);
    }
}

// Often at the very top of the range, where the errors are.
static double up_to(rng *random, double top)
{
    return fmin(random_between(random, 0.0, 1.5 * top), top);
}

static cpVect any_way(rng *random, double top)
{
    cpVect way = cpvforangle(random_between(random, -CP_PI, CP_PI));
    return cpvmult(way, up_to(random, top));
}

// One keel or two, with k/m from 1 to 200 1/s.
static trial random_trial(rng *random, int n)
{
    trial t = {.def = lw_default_boat_def()};
    for (int i = 0; i <= n % 2; i++) {
        lw_keel *keel = &t.def.keels[i ? 2 : 0];
        keel->linear = MASS * pow(200.0, up_to(random, 1.0));
        keel->quadratic = up_to(random, 0.5 * MASS);
        keel->per_speed = up_to(random, 0.5 * MASS);
        keel->offset = random_between(random, i ? -2.0 : 0.0, i ? 0.0 : 2.0);
    }
    t.def.forward.linear = up_to(random, MASS);
    t.def.forward.quadratic = up_to(random, 0.1 * MASS);
    t.def.damping = up_to(random, 0.5);
    t.def.spin_damping = up_to(random, 2.0);
    if (n & 2) {
        t.def.added_mass.forward = up_to(random, 0.1 * MASS);
        t.def.added_mass.lateral = up_to(random, MASS);
        t.def.added_mass.moment = up_to(random, MOMENT);
    }
    t.current = any_way(random, 2.0);
    t.force = any_way(random, 3.0 * MASS);
    t.torque = random_between(random, -MOMENT, MOMENT);
    cpVect velocity = cpvadd(t.current, any_way(random, 3.0));
    t.state[ANGLE] = random_between(random, -CP_PI, CP_PI);
    t.state[VX] = velocity.x;
    t.state[VY] = velocity.y;
    t.state[SPIN] = random_between(random, -1.0, 1.0);
    return t;
}

static void follows_the_law_however_stiff(void)
{
    rng random = {1};
    double distance[2] = {0};
    double angle[2] = {0};
    for (int n = 0; n < 1000; n++) {
        trial start = random_trial(&random, n);
        trial reference = start;
        runge_kutta(&reference, 8000, 0.00025);
        for (int slow = 0; slow < 2; slow++) {
            trial ours = start;
            simulate(&ours, 240 >> slow, (1 + slow) / 120.0);
            double miss =
                hypot(ours.state[X] - reference.state[X], ours.state[Y] - reference.state[Y]);
            distance[slow] = worse(distance[slow], miss);
            angle[slow] = worse(angle[slow], fabs(ours.state[ANGLE] - reference.state[ANGLE]));
        }
    }
    for (int slow = 0; slow < 2; slow++)
        figure("worst of 1000 against RK4 after 2 s at %d Hz: %.2f mm, %.3f degrees", 120 >> slow,
               1e3 * distance[slow], angle[slow] / DEGREE);
    CHECK_BELOW(distance[0], 0.003);
    CHECK_BELOW(angle[0], 0.05 * DEGREE);
    CHECK_BELOW(distance[1], 0.010);
    CHECK_BELOW(angle[1], 0.12 * DEGREE);
}

static void turned_keels_with_a_grip_follow_it_too(void)
{
    rng random = {2};
    double distance = 0.0;
    for (int n = 0; n < 200; n++) {
        trial ours = random_trial(&random, 1);
        ours.def.keels[2].angle = random_between(&random, -0.5, 0.5);
        for (int i = 0; i <= 2; i += 2) {
            ours.def.keels[i].linear = 15.0 * MASS;
            ours.def.keels[i].grip = random_between(&random, 1.0, 5.0) * MASS;
        }
        trial reference = ours;
        simulate(&ours, 240, 1.0 / 120.0);
        runge_kutta(&reference, 8000, 0.00025);
        distance = worse(distance, hypot(ours.state[X] - reference.state[X],
                                         ours.state[Y] - reference.state[Y]));
    }
    figure("tyres, worst of 200 against RK4 after 2 s: %.2f mm", 1e3 * distance);
    CHECK_BELOW(distance, 0.003);
}

static void a_steady_force_gives_its_drift_at_any_stiffness(void)
{
    double worst = 0.0;
    for (int n = 0; n < 2 * 2 * 19; n++) {
        bool squared = n & 1;
        int rate = n & 2 ? 60 : 120;
        int halves = n / 4;
        double k = 400.0 * pow(10.0, halves / 2.0);
        trial t = {.def = lw_default_boat_def(), .force = {0.0, 500.0}};
        *(squared ? &t.def.keels[0].quadratic : &t.def.keels[0].linear) = k;
        simulate(&t, 5 * rate, 1.0 / rate);
        t.state[Y] = 0.0;
        simulate(&t, rate, 1.0 / rate);
        double speed = squared ? sqrt(500.0 / k) : 500.0 / k;
        worst =
            worse(worst, worse(fabs(t.state[Y] / speed - 1.0), fabs(t.state[VY] / speed - 1.0)));
    }
    figure("steady drift, k from 400 to 4e11: within %.1e of the closed form", worst);
    CHECK_BELOW(worst, 6e-7);
}

static double energy(const trial *t)
{
    const double *s = t->state;
    lw_added_mass added = t->def.added_mass;
    cpVect own = cpvunrotate(cpv(s[VX], s[VY]), cpvforangle(s[ANGLE]));
    return (MASS + added.forward) * own.x * own.x + (MASS + added.lateral) * own.y * own.y +
           (MOMENT + added.moment) * s[SPIN] * s[SPIN];
}

static void drag_never_adds_energy(void)
{
    rng random = {3};
    for (int n = 0; n < 3000; n++) {
        check_case("trial %d", n);
        trial t = random_trial(&random, n);
        t.current = t.force = cpvzero;
        t.torque = 0.0;
        for (lw_keel *k = t.def.keels; k < t.def.keels + LW_MAX_KEELS; k++) {
            double *drags[] = {&k->linear, &k->quadratic, &k->per_speed, &t.def.forward.quadratic};
            for (int i = 0; i < COUNT(drags); i++)
                *drags[i] = random_between(&random, 0.0, 1.0) < 0.3
                                ? pow(10.0, random_between(&random, -3.0, 18.0))
                                : 0.0;
            k->angle = n % 5 ? 0.0 : random_between(&random, -2.0, 2.0);
            k->grip = n % 3 ? INFINITY : 500.0;
        }
        double dt = n % 7 ? pow(10.0, random_between(&random, -4.0, 0.0)) : 1.0;
        for (int step = 0; step < 5; step++) {
            double before = energy(&t);
            simulate(&t, 1, dt);
            CHECK_BETWEEN(energy(&t), 0.0, before * (1.0 + 1e-12));
        }
    }
}

static void pixels_with_y_down_mirror_metres(void)
{
    rng random = {4};
    for (int n = 0; n < 100; n++) {
        trial metres = random_trial(&random, n);
        metres.def.keels[0].angle = 0.2;
        metres.def.keels[0].grip = 800.0;
        trial pixels = metres;
        simulate(&metres, 120, 1.0 / 60.0);
        simulate_in(&pixels, 120, 1.0 / 60.0, 50.0, -1.0);
        for (int i = 0; i < STATE; i++)
            CHECK_NEAR(pixels.state[i], metres.state[i], 1e-9);
    }
}

static void with_no_drag_it_flies_straight_while_it_spins(void)
{
    trial t = {.def = lw_default_boat_def(), .state = {[VX] = 3.0, [SPIN] = 6.0}};
    simulate(&t, 120, 1.0 / 60.0);
    CHECK_NEAR(t.state[VX], 3.0, 1e-10);
    CHECK_NEAR(t.state[VY], 0.0, 1e-10);
    CHECK_NEAR(t.state[X], 6.0, 1e-5);
    CHECK_NEAR(t.state[Y], 0.0, 1e-10);
}

static void the_spaces_gravity_and_damping_count_and_forces_are_reported(void)
{
    lone_body lone = lone_open(MASS, INFINITY);
    cpSpaceSetGravity(lone.space, cpv(2.0, -10.0));
    cpSpaceSetDamping(lone.space, exp(-0.5));
    lw_boat_def def = lw_default_boat_def();
    def.forward.linear = 150.0;
    def.keels[3].linear = 19950.0;
    def.keels[3].offset = 1.0;
    lw_boat boat;
    lw_boat_init(&boat, lone.body, &def);
    for (int i = 0; i < 600; i++) {
        lw_boat_step(&boat, 1.0 / 60.0);
        cpSpaceStep(lone.space, 1.0 / 60.0);
    }
    CHECK_RATIO(cpBodyGetVelocity(lone.body).x, 200.0 / (150.0 + 50.0), 0.002);
    CHECK_RATIO(lw_boat_lateral_velocity(&boat).y, -1000.0 / 20000.0, 0.002);
    CHECK_RATIO(boat.forward_force.x, -150.0, 0.002);
    CHECK_RATIO(boat.keel_forces[3].y, 997.5, 0.002);
    CHECK(cpBodyGetAngle(lone.body) == 0.0);
    CHECK(cpvnear(lw_boat_keel_point(&boat, 3), cpBodyLocalToWorld(lone.body, cpv(-1, 0)), 1e-12));
    lone_close(&lone);
}

int main(void)
{
    RUN(follows_the_law_however_stiff);
    RUN(turned_keels_with_a_grip_follow_it_too);
    RUN(a_steady_force_gives_its_drift_at_any_stiffness);
    RUN(drag_never_adds_energy);
    RUN(pixels_with_y_down_mirror_metres);
    RUN(with_no_drag_it_flies_straight_while_it_spins);
    RUN(the_spaces_gravity_and_damping_count_and_forces_are_reported);
    return check_end();
}
