// Water under a wave goes round in orbits. In linear theory, a wave h = a cos(k x - w t) on deep
// water moves the water at the depth d at
//
//     u = a w e^(-k d) cos(k x - w t),   v = a w e^(-k d) sin(k x - w t)
//
// So v is the rate at which the surface rises, dh/dt, and u is the same a quarter of a wavelength
// further on. Half the difference between dh/dt a quarter ahead and a quarter behind gives u for a
// wave that runs either way, or stands. Those samples also give the wavenumber k, since
//
//     dh/dt (x + s) + dh/dt (x - s) = 2 cos(k s) dh/dt (x)
//
// This is exact for one wave. In a mixture it settles on the wave that moves the water most, and
// the others sway the water less than they should, but never more.
//
// A float goes forwards on a crest for longer than it goes back in a trough, which is Stokes's
// drift. That needs the terms of second order in a k, which are marked below.

#include "private/orbit.h"

#define INSTANT (1.0 / 32.0) // s, for differences in time
#define MOST_SAMPLES 3       // to each side of a body's middle
#define MOST_TRIES 4         // at the wavelength
#define MOST_GROWTH 16.0     // of the distance from one try to the next

surface_motion lw_read_function_(lw_surface_fn surface, void *context, double sign, double x,
                                 double time)
{
    double heights[3];
    for (int i = 0; i < 3; i++)
        heights[i] =
            sign * surface((lw_real)(sign * x), (lw_real)(time + (i - 1) * INSTANT), context);
    return LITERAL(surface_motion){heights[1], (heights[2] - heights[0]) / (2.0 * INSTANT),
                                   (heights[2] - 2.0 * heights[1] + heights[0]) /
                                       (INSTANT * INSTANT)};
}

typedef struct sampler {
    const waterline *line;
    surface_reader *read;
    double time;
} sampler;

// Waves reflect at the ends of the water, so what lies beyond one is a mirror image.
static surface_motion sample(const sampler *of, double x)
{
    double left = of->line->wave_left;
    double right = of->line->wave_right;
    if (x < left) x = 2.0 * left - x;
    if (x > right) x = 2.0 * right - x;
    return of->read(of->line, clamp(x, left, right), of->time);
}

// Both the rate and the acceleration count, since they are never 0 together. Any time of about a
// wave's period over 2 pi will do to compare them.
static double likeness(surface_motion a, surface_motion b)
{
    return a.rate * b.rate + 0.25 * a.acceleration * b.acceleration;
}

// cos(k s), by least squares. Near the node of a standing wave the surface hardly moves, so there
// the same rule is applied at each side as well.
static double cosine_between(const sampler *of, double x, double apart, surface_motion here,
                             const surface_motion sides[2])
{
    double sum = likeness(here, sides[0]) + likeness(here, sides[1]);
    double weight = likeness(here, here);
    double beside = likeness(sides[0], sides[0]) + likeness(sides[1], sides[1]);
    if (beside > 8.0 * weight) {
        sum += sum + likeness(sides[0], sample(of, x - 2.0 * apart)) +
               likeness(sides[1], sample(of, x + 2.0 * apart));
        weight += beside;
    }
    return clamp(sum / (2.0 * weight), -1.0, 1.0);
}

// Finds k, and leaves the surface's motion a quarter of a wavelength to each side.
static double find_wavenumber(const sampler *of, double x, surface_motion here,
                              surface_motion sides[2])
{
    double furthest = (of->line->wave_right - of->line->wave_left) / 2.0;
    double next = lesser(4.0 * of->line->spacing, furthest);
    for (int tries = 1;; tries++) {
        double apart = next;
        sides[0] = sample(of, x - apart);
        sides[1] = sample(of, x + apart);
        double quarter = apart * (PI / 2.0) / acos(cosine_between(of, x, apart, here, sides));
        next = lesser(quarter, lesser(MOST_GROWTH * apart, furthest));
        if (tries == MOST_TRIES || !(fabs(next - apart) > 0.05 * apart)) return PI / 2.0 / next;
    }
}

// Over a body that is this wide, so that waves which are shorter than it cancel out.
static surface_motion mean_motion(const sampler *of, double x, double width, surface_motion sum)
{
    int count = (int)lesser(width / (4.0 * of->line->spacing) + 0.5, MOST_SAMPLES);
    double share = 1.0 / (2 * count + 1);
    for (int i = -count; i <= count; i++) {
        if (i == 0) continue;
        surface_motion there = sample(of, x + i * share * width);
        sum.rate += there.rate;
        sum.acceleration += there.acceleration;
    }
    return LITERAL(surface_motion){sum.height, sum.rate * share, sum.acceleration * share};
}

orbit lw_orbit_at_(const survey *s, const waterline *line, surface_reader *read)
{
    sampler of = {line, read, s->time};
    double middle = (s->low.x + s->high.x) / 2.0;
    double width = s->high.x - s->low.x;
    double x = s->at.x + middle;
    surface_motion here = sample(&of, x);
    if (!(likeness(here, here) > 0.0)) return STILL_ORBIT;
    surface_motion sides[2];
    double k = find_wavenumber(&of, x, here, sides);
    surface_motion mean = mean_motion(&of, x, width, here);

    // Over a bottom at the depth H, e^(-k d) becomes cosh or sinh of k (H - d), over those of k H.
    double surface = surface_at(s, middle);
    double depth =
        clamp(surface - (s->low.y + lesser(s->high.y, surface)) / 2.0, 0.0, line->wave_depth);
    double decay = exp(-k * depth);
    double below = exp(-2.0 * k * (line->wave_depth - depth));
    double whole = below * decay * decay;
    double upright = decay * (1.0 - below) / (1.0 - whole);
    double sideways =
        decay * (1.0 + below) / (1.0 - whole) * sin(k * width / 2.0) / (k * width / 2.0);

    double sway = (sides[1].rate - sides[0].rate) / 2.0;
    double surge = (sides[1].acceleration - sides[0].acceleration) / 2.0;
    double slope = k * (sides[1].height - sides[0].height) / 2.0;
    double crest = k * (here.height - (sides[0].height + sides[1].height) / 2.0);
    orbit found;
    found.velocity.x = sideways * sway * (1.0 + clamp(crest, -0.5, 0.5)); // second order: the crest
    found.acceleration.x = sideways * surge;
    // Second order: water that sways along a sloping surface climbs it.
    found.velocity.y = upright * (mean.rate + found.velocity.x * slope);
    found.acceleration.y =
        upright * (mean.acceleration + 2.0 * found.velocity.x * k * sway + surge * slope);
    found.slope_felt = decay * (1.0 + below) / (1.0 + whole);
    found.speed = sqrt(sway * sway + here.rate * here.rate);
    return is_finite_vec(vec_add(found.velocity, found.acceleration)) ? found : STILL_ORBIT;
}
