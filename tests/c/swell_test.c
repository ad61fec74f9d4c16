// Bodies in moving water, against linear wave theory and Stokes's drift.

#include "basin.h"
#include "lido.h"

typedef struct wave {
    double height, length; // m from crest to trough; m, and negative for one that runs to the left
} wave;

static double wavenumber(wave w)
{
    return 2.0 * CP_PI / w.length;
}

static double frequency(wave w)
{
    return sqrt(GRAVITY * fabs(wavenumber(w)));
}

static double stokes_drift(wave w, double depth)
{
    return w.height * w.height / 4.0 * frequency(w) * wavenumber(w) *
           exp(-2.0 * fabs(wavenumber(w)) * depth);
}

// Two deep-water waves, which build up over 10 s.
static double sea(double x, double time, void *context)
{
    const wave *waves = context;
    double sum = 0.0;
    for (const wave *w = waves; w < waves + 2 && w->height > 0.0; w++)
        sum += w->height / 2.0 * cos(wavenumber(*w) * x - frequency(*w) * time);
    return sum * (time < 10.0 ? pow(sin(CP_PI * time / 20.0), 2.0) : 1.0);
}

typedef struct ride {
    double wet_off; // the most that the wet share differs from that in still water
    cpVect drift;   // m/s
    double heave;   // m from its lowest to its highest
} ride;

// Over eight of the periods that it meets, which are longer for a body that drifts along.
static ride ride_waves(wave waves[2], cpVect size, double density, double y, double rate)
{
    basin b = open_box(size.x, size.y, density, lw_default_floater_def());
    b.water.surface = sea;
    b.water.context = waves;
    put(&b, (pose){{0.0, y}}, cpvzero, 0.0);
    run(&b, 20.0, rate);
    cpVect from = pose_of(b.lone.body).at;
    double start = b.water.time;
    double low = INFINITY, high = -INFINITY;
    ride found = {0};
    cpVect at = from;
    while (frequency(*waves) * (b.water.time - start) - wavenumber(*waves) * (at.x - from.x) <
           16.0 * CP_PI) {
        run(&b, 1.0 / rate, rate);
        at = pose_of(b.lone.body).at;
        found.wet_off = worse(found.wet_off, fabs(b.floater.wet.fraction - density));
        low = fmin(low, at.y), high = fmax(high, at.y);
    }
    found.drift = cpvmult(cpvsub(at, from), 1.0 / (b.water.time - start));
    found.heave = high - low;
    lone_close(&b.lone);
    return found;
}

static void a_small_float_keeps_its_draft_and_drifts_as_stokes_says(void)
{
    static const struct {
        wave swell;
        cpVect size;
    } cases[] = {{{2.0, 40.0}, {1.0, 0.5}},  {{0.5, -40.0}, {1.0, 0.5}}, {{0.5, 10.0}, {0.3, 0.15}},
                 {{1.0, -20.0}, {0.6, 0.2}}, {{5.0, 100.0}, {2.0, 0.5}}, {{0.2, 4.0}, {0.1, 0.05}}};
    double wet_off = 0.0, drift_off = 0.0;
    for (int n = 0; n < COUNT(cases) * 3; n++) {
        double density = 0.1 + 0.4 * (n % 3);
        wave waves[2] = {cases[n / 3].swell};
        cpVect size = cases[n / 3].size;
        check_case("%g m by %g m, density %g", waves->height, waves->length, density);
        ride found =
            ride_waves(waves, size, density, (0.5 - density) * size.y, n % 2 ? 30.0 : 60.0);
        CHECK_BELOW(found.wet_off, 0.08);
        CHECK_RATIO(found.drift.x, stokes_drift(*waves, 0.0), 0.25);
        wet_off = worse(wet_off, found.wet_off);
        drift_off = worse(drift_off, fabs(found.drift.x / stokes_drift(*waves, 0.0) - 1.0));
    }
    figure("wet share within %.3f; drift within %.1f%% of Stokes's", wet_off, 100.0 * drift_off);
}

static void it_keeps_its_draft_where_two_waves_meet(void)
{
    wave seas[][2] = {{{1.5, 40.0}, {0.25, 12.0}}, {{1.0, 30.0}, {0.6, -30.0}}};
    for (int n = 0; n < COUNT(seas); n++) {
        ride found = ride_waves(seas[n], cpv(0.6, 0.3), 0.9, -0.12, 60.0);
        CHECK_BELOW(found.wet_off, 0.08);
        CHECK_BETWEEN(found.drift.x, 0.0,
                      stokes_drift(seas[n][0], 0.0) + fabs(stokes_drift(seas[n][1], 0.0)));
    }
}

static void a_body_as_dense_as_water_orbits_less_the_deeper_it_is(void)
{
    wave waves[2] = {{1.0, 40.0}};
    for (int depth = 3; depth <= 12; depth *= 2) {
        check_case("%d m", depth);
        ride found = ride_waves(waves, cpv(0.5, 0.5), 1.0, -depth, 60.0);
        CHECK_RATIO(found.heave, exp(-wavenumber(*waves) * depth), 0.1);
        CHECK_RATIO(found.drift.x, stokes_drift(*waves, depth), 0.25);
    }
}

// At the node of a standing wave of size a, the water sways by a / tanh(k H) to each side.
static void a_cork_sways_with_a_pools_own_wave(void)
{
    for (int shallow = 0; shallow < 2; shallow++) {
        double depth = shallow ? 2.0 : 20.0;
        check_case("%g m deep", depth);
        lido l;
        lido_open(&l, 16.0, depth, 60.0);
        l.pool.def.fade = l.pool.def.viscosity = l.pool.def.splash = 0.0;
        lw_pool_poke(&l.pool, -8.0, 32.0, 0.1); // so broad that it makes only the longest wave
        lido_step(&l);
        double size = lw_pool_height(&l.pool, -8.0);
        double start = lw_pool_energy(&l.pool);
        cpBody *cork = cpSpaceAddBody(l.space, cpBodyNew(0.0, 0.0));
        lido_keep(&l, cpBoxShapeNew(cork, 0.04, 0.02, 0.0), 0.5);
        lw_floater_def def = lw_default_floater_def();
        def.linear_drag = 10.0; // so that it goes as the water does, and not as the slope pushes it
        lw_floater_init(&l.floaters[l.count++], cork, &def);
        double low = INFINITY, high = -INFINITY;
        for (int i = 0; i < 600; i++) {
            lido_step(&l);
            low = fmin(low, pose_of(cork).at.x), high = fmax(high, pose_of(cork).at.x);
        }
        CHECK_RATIO((high - low) / 2.0, size / tanh(CP_PI / 16.0 * depth), 0.05);
        CHECK_RATIO(lw_pool_energy(&l.pool), start, 0.01);
        lido_close(&l);
    }
}

static void a_pools_swell_carries_a_float_and_the_float_makes_no_waves(void)
{
    wave waves[2] = {{2.0, 40.0}};
    lido l;
    lido_open(&l, 200.0, 40.0, 60.0);
    l.pool.def.surface = sea;
    l.pool.def.context = waves;
    cpBody *crate = lido_add(&l, CRATE, 0.9, (pose){{0.0, -0.24}});
    lido_run(&l, 20.0);
    double from = pose_of(crate).at.x;
    double time =
        4.0 * 2.0 * CP_PI / (frequency(*waves) - wavenumber(*waves) * stokes_drift(*waves, 0.0));
    for (int i = 0; i < time / l.dt; i++) {
        lido_step(&l);
        CHECK_NEAR(l.floaters[0].wet.fraction, 0.9, 0.08);
    }
    CHECK_RATIO((pose_of(crate).at.x - from) / time, stokes_drift(*waves, 0.0), 0.25);
    CHECK_BELOW(lw_pool_energy(&l.pool), 1e-3);
    lido_close(&l);
}

int main(void)
{
    RUN(a_small_float_keeps_its_draft_and_drifts_as_stokes_says);
    RUN(it_keeps_its_draft_where_two_waves_meet);
    RUN(a_body_as_dense_as_water_orbits_less_the_deeper_it_is);
    RUN(a_cork_sways_with_a_pools_own_wave);
    RUN(a_pools_swell_carries_a_float_and_the_float_makes_no_waves);
    return check_end();
}
