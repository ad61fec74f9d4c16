// The living surface: its waves against linear theory, and its exchange of energy with bodies.

#include "lido.h"

// How much of the standing wave j there is, from the heights at the posts.
static double wave_size(const lw_pool *pool, int j)
{
    int strips = pool->posts - 1;
    double sum = 0.0;
    for (int i = 0; i <= strips; i++) {
        double x = pool->def.left + (pool->def.right - pool->def.left) * i / strips;
        sum += (lw_pool_height(pool, x) - pool->def.level) * cos(CP_PI * j * i / strips) *
               (i % strips ? 1.0 : 0.5);
    }
    return 2.0 * sum / strips;
}

static void it_sloshes_at_the_periods_of_linear_theory(void)
{
    double worst = 0.0;
    for (int i = 0; i < 6; i++) {
        double depth = i < 3 ? 20.0 : 0.3;
        int j = 1 + i % 3;
        lido l;
        lido_open(&l, 12.0, depth, 60.0);
        l.pool.def.fade = 0.02;
        CHECK(lw_pool_poke(&l.pool, -5.0, 2.0, 0.1) == LW_OK);
        double first = 0.0, last = 0.0, before = 0.0;
        int halves = -1;
        for (int n = 0; n < 3600; n++) {
            lido_step(&l);
            double size = wave_size(&l.pool, j);
            if (size * before < 0.0) {
                last = (n - size / (size - before)) * l.dt;
                if (++halves == 0) first = last;
            }
            before = size;
        }
        double k = j * CP_PI / 12.0;
        double period = 2.0 * CP_PI / sqrt(GRAVITY * k * tanh(k * depth));
        worst = worse(worst, fabs(2.0 * (last - first) / halves / period - 1.0));
        lido_close(&l);
    }
    figure("sloshing periods: %.1e", worst);
    CHECK_BELOW(worst, 6e-8);
}

// A bell of height h and spread s holds density g h^2 s sqrt(pi) / 2, less what levelling takes.
static void a_poke_has_its_shape_and_energy_and_fades_away(void)
{
    lido l;
    lido_open(&l, 32.0, 3.0, 1e9);
    lw_pool_poke(&l.pool, 3.0, 4.0, 0.2);
    lido_step(&l);
    double level = 0.2 * sqrt(2.0 * CP_PI) / 32.0;
    for (int x = -16; x <= 16; x++)
        CHECK_NEAR(lw_pool_height(&l.pool, x), 0.2 * exp(-(x - 3.0) * (x - 3.0) / 2.0) - level,
                   1e-8);
    CHECK_RATIO(lw_pool_energy(&l.pool),
                500.0 * GRAVITY * (0.04 * sqrt(CP_PI) - level * level * 32.0), 1e-5);
    l.dt = 0.1;
    lido_run(&l, 60.0);
    CHECK_NEAR(lw_pool_energy(&l.pool), 0.0, 0.0);
    CHECK_NEAR(lw_pool_height(&l.pool, 3.0), 0.0, 0.0);
    lido_close(&l);
}

// Without breaking and fading, the energy would stay as it is.
static void a_steep_wave_breaks_and_a_gentle_one_does_not(void)
{
    for (int steep = 0; steep < 2; steep++) {
        lido l;
        lido_open(&l, 16.0, 4.0, 120.0);
        l.pool.def.fade = l.pool.def.viscosity = 0.0;
        lw_pool_poke(&l.pool, 0.0, 2.0, steep ? 2.0 : 0.2);
        double start = lw_pool_energy(&l.pool);
        double most = 0.0;
        double slope = 0.0; // after the first half second. The steep poke starts at 2.4
        for (int i = 0; i < 240; i++) {
            lido_step(&l);
            for (int post = -32; post < 32 && i >= 60; post++)
                slope = worse(slope, 4.0 * fabs(lw_pool_height(&l.pool, (post + 1) / 4.0) -
                                                lw_pool_height(&l.pool, post / 4.0)));
            most = worse(most, lw_pool_energy(&l.pool) / start);
        }
        CHECK_BELOW(most, 1.0 + 1e-12);
        CHECK_NEAR(wave_size(&l.pool, 0), 0.0, 1e-14);
        CHECK_BELOW(slope, 0.75);
        if (!steep) CHECK_RATIO(lw_pool_energy(&l.pool), start, 1e-12);
        lido_close(&l);
    }
}

enum { SAMPLES = 60, PLACES = 25 };

static void record_drop(double rate, double heights[SAMPLES][PLACES])
{
    lido l;
    lido_open(&l, 12.0, 4.0, rate);
    // Chipmunk's free fall depends on the step, so the box starts at the surface.
    cpBodySetVelocity(lido_add(&l, BOX, 0.5, (pose){{-1.0, 0.5}}), cpv(0.0, -4.0));
    for (int i = 0; i < SAMPLES; i++) {
        lido_run(&l, 0.1);
        CHECK_NEAR(wave_size(&l.pool, 0), 0.0, 1e-15); // the volume
        for (int j = 0; j < PLACES; j++)
            heights[i][j] = lw_pool_height(&l.pool, j * 0.5 - 6.0);
    }
    lido_close(&l);
}

static void a_drop_makes_the_same_waves_at_any_step(void)
{
    double fine[SAMPLES][PLACES];
    double coarse[SAMPLES][PLACES];
    record_drop(240.0, fine);
    for (int rate = 30; rate <= 60; rate *= 2) {
        record_drop(rate, coarse);
        double apart = 0.0, whole = 0.0;
        for (int i = 0; i < SAMPLES; i++)
            for (int j = 0; j < PLACES; j++) {
                apart += pow(coarse[i][j] - fine[i][j], 2.0);
                whole += pow(fine[i][j], 2.0);
            }
        figure("waves of %.3f m rms differ at %d Hz by %.1f%%", sqrt(whole / SAMPLES / PLACES),
               rate, 100.0 * sqrt(apart / whole));
        CHECK_BELOW(sqrt(apart / whole), rate == 30 ? 0.05 : 0.012);
    }
}

// Motion, height, and the work of pushing the wet part under a level surface.
static double energy_of(const lido *l)
{
    lw_water level = lw_default_water();
    double energy = lw_pool_energy(&l->pool);
    for (int i = 0; i < l->count; i++) {
        const cpBody *body = l->floaters[i].body;
        pose at = pose_of(body);
        lw_wet wet;
        lw_measure_wet(body, at.at, at.angle, &level, &wet);
        energy += cpBodyKineticEnergy(body) / 2.0 + cpBodyGetMass(body) * GRAVITY * at.at.y -
                  1000.0 * GRAVITY * wet.area * wet.centroid.y;
    }
    return energy;
}

static void nothing_gains_energy_and_all_comes_to_rest_as_in_still_water(void)
{
    const double densities[] = {0.01, 0.1, 0.4, 0.9, 2.0};
    const double rates[] = {30.0, 60.0, 240.0};
    for (int i = 0; i < SHAPES * COUNT(densities) * COUNT(rates); i++) {
        int shape = i % SHAPES;
        double density = densities[i / SHAPES % COUNT(densities)];
        double rate = rates[i / SHAPES / COUNT(densities)];
        check_case("shape %d, density %g, %g Hz", shape, density, rate);
        lido l;
        lido_open(&l, 16.0, 4.0, rate);
        l.pool.def.splash = i % 2 ? 1.0 : l.pool.def.splash;
        cpBody *body = lido_add(&l, shape, density, (pose){{0.0, 2.5}, 0.3});
        lido_add(&l, CRATE, 0.2, (pose){{-4.0, 0.18}});
        lido_add(&l, CRATE, 0.2, (pose){{4.0, 0.18}});

        // While it falls, Chipmunk adds m g^2 dt^2 / 2 in every step, so count from the splash.
        while (!l.floaters[0].splash.entered)
            lido_step(&l);
        double start = energy_of(&l);
        double most = -INFINITY;
        for (int n = 0; n < 20 * rate; n++) {
            lido_step(&l);
            most = worse(most, energy_of(&l));
        }
        CHECK_BELOW(most, start);
        lido_run(&l, 60.0);
        CHECK_NEAR(lw_pool_energy(&l.pool), 0.0, 0.0);
        CHECK_BELOW(cpvlength(cpBodyGetVelocity(body)), 1e-3);

        pose rest = pose_of(body);
        lw_pool_free(&l.pool);
        l.pool.def.living = false;
        CHECK(lw_pool_init(&l.pool, &l.waters, &l.pool.def) == LW_OK);
        lido_run(&l, 5.0);
        CHECK_NEAR(pose_of(body).at.y, rest.at.y, 1e-4);
        CHECK_NEAR(pose_of(body).angle, rest.angle, 0.01 * DEGREE);
        if (density < 1.0) CHECK_NEAR(l.floaters[0].wet.fraction, density, 1e-4);
        lido_close(&l);
    }
}

static void a_wave_wakes_a_sleeping_crate_and_rocks_it(void)
{
    lido l;
    lido_open(&l, 12.0, 4.0, 60.0);
    cpSpaceSetSleepTimeThreshold(l.space, 0.5);
    cpBody *crate = lido_add(&l, CRATE, 0.2, (pose){{4.0, 0.18}});
    lido_run(&l, 2.0);
    CHECK(cpBodyIsSleeping(crate));
    lido_add(&l, BOX, 0.5, (pose){{0.0, 1.8}});
    double low = INFINITY, high = -INFINITY;
    for (int i = 0; i < 360; i++) {
        lido_step(&l);
        low = fmin(low, pose_of(crate).at.y);
        high = worse(high, pose_of(crate).at.y);
    }
    figure("a crate 4 m from a drop rises and falls by %.2f m", high - low);
    CHECK_ABOVE(high - low, 0.05);
    lido_run(&l, 90.0);
    CHECK(cpBodyIsSleeping(crate));
    lido_close(&l);
}

static void a_body_that_is_pushed_along_raises_the_water_ahead(void)
{
    lido l;
    lido_open(&l, 40.0, 4.0, 60.0);
    cpBody *body = lido_add(&l, BOX, 0.5, (pose){0});
    for (int i = 0; i < 45; i++) {
        cpBodySetForce(body, cpv(3.0 * cpBodyGetMass(body), 0.0));
        lido_step(&l);
    }
    CHECK_ABOVE(lw_pool_height(&l.pool, pose_of(body).at.x + 1.0), 0.03);
    CHECK_BELOW(lw_pool_height(&l.pool, pose_of(body).at.x - 1.0), -0.03);
    lido_close(&l);
}

static void with_no_splash_the_surface_stays_level(void)
{
    lido l;
    lido_open(&l, 12.0, 4.0, 60.0);
    l.pool.def.splash = 0.0;
    lido_add(&l, BOX, 0.5, (pose){{0.0, 1.8}});
    lido_run(&l, 1.0);
    CHECK_ABOVE(l.floaters[0].wet.area, 0.0);
    CHECK_NEAR(lw_pool_energy(&l.pool), 0.0, 0.0);
    lido_close(&l);
}

int main(void)
{
    RUN(it_sloshes_at_the_periods_of_linear_theory);
    RUN(a_poke_has_its_shape_and_energy_and_fades_away);
    RUN(a_steep_wave_breaks_and_a_gentle_one_does_not);
    RUN(a_drop_makes_the_same_waves_at_any_step);
    RUN(nothing_gains_energy_and_all_comes_to_rest_as_in_still_water);
    RUN(a_wave_wakes_a_sleeping_crate_and_rocks_it);
    RUN(a_body_that_is_pushed_along_raises_the_water_ahead);
    RUN(with_no_splash_the_surface_stays_level);
    return check_end();
}
