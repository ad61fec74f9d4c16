// Waves in a pool.
//
// A pool of width W and depth H has standing waves cos(k x), with k = j pi / W and
//
//     w^2 = g k tanh(k H)
//
// Each is a point (size, rise) that turns at w and shrinks, which is exact at any step. Leaving out
// j = 0 keeps the volume.
//
// A body pushes up the water that it displaces. Were waves small and steps short, the work that
// this takes would be just what the waves then take from the body. They are neither, so the waves
// have an energy budget. What drag takes from the bodies is added to it, and the waves never gain
// more than it holds. Pushed water that the budget does not yet cover waits for a later step.

#include "private/surface.h"

#include "../maths/private/cosines.h"

#define ARRAYS 15
#define STEEPEST 0.5 // the slope beyond which a wave breaks
#define SLUMP 60.0   // 1/s: the rate at which water then runs down it
#define KEPT_FOR 0.5 // s, for the budget and for water that waits for it

size_t lw_surface_bytes_(int strips)
{
    return sizeof(ripples) + ARRAYS * ((size_t)strips + 1) * sizeof(double);
}

void lw_open_surface_(ripples *s, int strips)
{
    double **arrays[ARRAYS] = {&s->table,   &s->keep,           &s->trade,      &s->spare,
                               &s->heights, &s->heights_before, &s->swell,      &s->swell_before,
                               &s->pushed,  &s->sizes,          &s->rises,      &s->waiting,
                               &s->rates,   &s->accelerations,  &s->frequencies};
    for (size_t i = 0; i < ARRAYS; i++)
        *arrays[i] = (double *)(s + 1) + i * ((size_t)strips + 1);
    s->strips = strips;
    s->flat = true;
    s->quiet = 3;
    lw_prepare_cosines_(s->table, strips);
}

static size_t array_bytes(const ripples *s)
{
    return ((size_t)s->strips + 1) * sizeof(double);
}

static void drop_waves(ripples *s)
{
    memset(s->pushed, 0, 6 * array_bytes(s)); // and the five after it
    s->budget = 0.0;
    s->alive = s->stirred = false;
}

void lw_calm_surface_(ripples *s)
{
    drop_waves(s);
    memcpy(s->heights, s->swell, array_bytes(s));
    memcpy(s->heights_before, s->swell_before, array_bytes(s));
}

// The energy of a standing wave of unit size.
static double unit_energy(const medium *m)
{
    return m->weight * m->width / 4.0;
}

static void prepare_turns(ripples *s)
{
    const medium *m = &s->medium;
    const medium *old = &s->turned_in;
    if (m->dt == old->dt && m->width == old->width && m->depth == old->depth &&
        m->gravity == old->gravity && m->fade == old->fade && m->viscosity == old->viscosity)
        return;
    s->turned_in = *m;
    for (int j = 1; j < s->strips; j++) {
        double k = j * PI / m->width;
        s->frequencies[j] = sqrt(m->gravity * k * tanh(k * m->depth));
        vec turn = vec_at(s->frequencies[j] * m->dt / 2.0);
        double left = exp(-(m->fade + 2.0 * m->viscosity * k * k) * m->dt / 2.0);
        s->keep[j] = left * turn.x;
        s->trade[j] = left * turn.y;
    }
}

// Half a step, which also scales the waves. Returns the sum of the squares that it leaves.
static double turn_half(ripples *s, double times)
{
    double sum = 0.0;
    for (int j = 1; j < s->strips; j++) {
        vec wave = vec_unrotate(xy(s->sizes[j], s->rises[j]), xy(s->keep[j], s->trade[j]));
        s->sizes[j] = wave.x * times;
        s->rises[j] = wave.y * times;
        sum += vec_dot(wave, wave);
    }
    return sum * times * times;
}

// A body's corners would make waves as short as the posts can show, so those are eased off.
static void take_pushed(ripples *s)
{
    int n = s->strips;
    s->pushed[0] *= 2.0; // an end post stands for half a strip
    s->pushed[n] *= 2.0;
    lw_sum_cosines_(s->pushed, s->spare, s->table, n);
    double per_area = 2.0 / s->medium.width;
    double per_wave = 1.0 / n;
    for (int j = 1; j < n; j++) {
        double smooth = 1.0 - (j * per_wave) * (j * per_wave);
        s->waiting[j] += s->pushed[j] * per_area * smooth * smooth * smooth;
    }
    memset(s->pushed, 0, array_bytes(s));
    s->stirred = false;
}

// Adds to the waves as much of the waiting water as the energy budget covers. If the waves have
// given the bodies more energy than the budget held, they must shrink to make up for it: this
// returns the factor. `squares` is the sum of their squared sizes and rises.
static double settle(ripples *s, double squares)
{
    double unit = unit_energy(&s->medium);
    double along = 0.0;
    double alone = 0.0;
    for (int j = 1; j < s->strips; j++) {
        along += s->waiting[j] * s->sizes[j];
        alone += s->waiting[j] * s->waiting[j];
    }
    // A share x of it costs 2 x along + x^2 alone.
    double funds = unit > 0.0 ? s->budget / unit : 0.0;
    double share = 0.0;
    if (alone > 0.0)
        share = clamp((sqrt(fmax(along * along + alone * funds, 0.0)) - along) / alone, 0.0, 1.0);
    double cost = share * (2.0 * along + share * alone);

    s->alive = squares + alone > s->medium.calm * s->medium.calm;
    double kept = exp(-s->medium.dt / KEPT_FOR);
    for (int j = 1; j < s->strips; j++) {
        s->sizes[j] += share * s->waiting[j];
        s->waiting[j] *= (1.0 - share) * kept;
    }
    s->budget = fmax(funds - cost, 0.0) * unit * kept;
    return funds < cost && squares + cost > 0.0
               ? sqrt(fmax(squares + funds, 0.0) / (squares + cost))
               : 1.0;
}

// A wave that is too steep breaks: some water runs from its higher post to its lower.
static void break_steep_waves(ripples *s)
{
    double spacing = s->medium.width / s->strips;
    double most = STEEPEST * spacing;
    double rate = fmin(SLUMP * s->medium.dt, 0.5) * spacing;
    for (int i = 0; i < s->strips; i++) {
        double rise = s->heights[i + 1] - s->heights[i] - (s->swell[i + 1] - s->swell[i]);
        if (fabs(rise) <= most) continue;
        double runs = rate * (rise - copysign(most, rise));
        s->pushed[i] += runs;
        s->pushed[i + 1] -= runs;
        s->stirred = true;
    }
}

static void swap_arrays(double **a, double **b)
{
    double *kept = *a;
    *a = *b;
    *b = kept;
}

void lw_step_surface_(ripples *s, const medium *now)
{
    s->medium = *now;
    if (s->alive) break_steep_waves(s);
    swap_arrays(&s->heights, &s->heights_before);
    swap_arrays(&s->swell, &s->swell_before);
    if (!s->alive && !s->stirred) {
        s->budget = 0.0;
        return;
    }
    prepare_turns(s);
    double squares = turn_half(s, 1.0);
    if (s->stirred) take_pushed(s);
    turn_half(s, settle(s, squares));
    if (!s->alive) drop_waves(s);
}

static void show_motion(ripples *s)
{
    for (int j = 0; j <= s->strips; j++) {
        s->rates[j] = s->frequencies[j] * s->rises[j];
        s->accelerations[j] = -s->frequencies[j] * s->frequencies[j] * s->sizes[j];
    }
    lw_sum_cosines_(s->rates, s->spare, s->table, s->strips);
    lw_sum_cosines_(s->accelerations, s->spare, s->table, s->strips);
}

void lw_show_surface_(ripples *s)
{
    s->quiet = s->alive || s->has_swell ? 0 : s->quiet + !s->flat;
    s->flat = s->quiet > 2; // by then, both of each pair have been cleared
    if (s->flat) return;
    if (!s->has_swell) memset(s->swell, 0, array_bytes(s));
    memcpy(s->heights, s->sizes, array_bytes(s));
    if (s->alive) lw_sum_cosines_(s->heights, s->spare, s->table, s->strips);
    if (s->alive) show_motion(s);
    for (int i = 0; i <= s->strips; i++)
        s->heights[i] = clamp(s->heights[i] + s->swell[i], -s->highest, s->highest);
}

double lw_surface_energy_(const ripples *s)
{
    double squares = 0.0;
    for (int j = 1; j < s->strips; j++)
        squares += s->sizes[j] * s->sizes[j] + s->rises[j] * s->rises[j];
    return squares * unit_energy(&s->medium);
}

void lw_poke_surface_(ripples *s, double x, double width, double height)
{
    double spread = width / 4.0;
    double size = 2.0 * height * spread * sqrt(2.0 * PI) / s->medium.width;
    for (int j = 1; j < s->strips; j++) {
        double k = j * PI / s->medium.width;
        if (k * spread > 6.0) break;
        s->sizes[j] += size * cos(k * x) * exp(-k * spread * k * spread / 2.0);
    }
    s->alive = true;
}
