#ifndef LEE_POOL_H
#define LEE_POOL_H

#include "floater_tuning.h"
#include "survey.h"

// In your units. The water lies on the side of its surface that gravity points to.
typedef struct {
    double gravity; // along y, so it is positive with y down
    double level, left, right, bottom;
    double density;                          // as a share of water's
    lee_vector current;                      // the water's velocity at the body
    double waves, wavelength;                // the waves are this high from crest to trough
    double time;                             // s: add dt at each step to make them roll
    double (*surface)(double x, void *data); // if given, what is added to the level, for the waves
    void *data;
    double spacing; // the surface is straight between the multiples of this; 0 suits the body
} lee_pool;

// A pool with no edges, and the tuned waves.
static inline lee_pool lee_make_pool(double level, double gravity)
{
    double metre = fabs(gravity) / 9.81;
    lee_pool pool = {gravity,
                     level,
                     -HUGE_VAL,
                     HUGE_VAL,
                     gravity > 0 ? HUGE_VAL : -HUGE_VAL,
                     1,
                     {0, 0},
                     LEE_TUNED_WAVES * metre,
                     9 * metre,
                     0,
                     NULL,
                     NULL,
                     0};
    return pool;
}

// The y of the surface, which you may also draw.
static inline double lee_surface_at(const lee_pool *pool, double x)
{
    if (pool->surface) return pool->level + pool->surface(x, pool->data);
    if (pool->waves == 0) return pool->level;
    double k = 2 * LEE_PI / pool->wavelength;
    double rise = pool->waves / 2 * sin(k * x + sqrt(fabs(pool->gravity) * k) * pool->time);
    return pool->level + (pool->gravity > 0 ? -rise : rise);
}

// A pool as one body meets it. With y down, the whole world is turned over.
typedef struct {
    const lee_pool *pool;
    double up, left, right, bottom, spacing;
    double density; // over the body's mass
    lee_motion flow;
    lee_error error;
} lee_water;

static inline double lee_sound(lee_survey *s, lee_water *water, double x, double from_y)
{
    double height = water->up * lee_surface_at(water->pool, water->up * x) - from_y;
    if (!isfinite(height)) water->error = "leeway: the pool's surface is not finite";
    s->trough = fmin(s->trough, height);
    s->crest = fmax(s->crest, height);
    return height;
}

// Sounds the columns of water that stand in a survey's box, and adds them if it is to `measure`.
// Returns the surface's height at x.
static inline double lee_wet_columns(lee_survey *s, lee_water *water, lee_motion at, double x,
                                     bool measure)
{
    double left = water->left - at.x, right = water->right - at.x, spacing = water->spacing;
    if (!water->pool->surface && water->pool->waves == 0) {
        lee_column flat = {left, right, lee_sound(s, water, 0, at.y), 0, 1};
        if (measure) lee_wet_column(s, flat);
        return flat.height;
    }
    double first = floor((at.x + fmax(s->low.x, left)) / spacing);
    double more = floor((at.x + fmin(s->high.x, right)) / spacing) - first;
    if (!(more < 1e4)) {
        water->error = "leeway: the pool's spacing is too small";
        return 0;
    }
    double behind = lee_sound(s, water, first * spacing, at.y), height = 0;
    for (int i = 0; i <= (int)more; i++) {
        double from = (first + i) * spacing - at.x, to = (first + i + 1) * spacing;
        double ahead = lee_sound(s, water, to, at.y), slope = (ahead - behind) / spacing;
        lee_column column = {i == 0 ? left : from, i == (int)more ? right : to - at.x,
                             behind - slope * from, slope, 1};
        if (water->error) break;
        if (x >= column.left) height = column.height + slope * x;
        if (measure) lee_wet_column(s, column);
        behind = ahead;
    }
    return height;
}

// What is wet of an outline whose centre and angle are `pose`.
static inline lee_survey lee_look(const lee_outline *outline, bool by_bounds, lee_motion pose,
                                  lee_motion velocity, lee_water *water)
{
    lee_survey s = lee_begin_survey(outline, pose.spin, lee_add(velocity, water->flow, -1));
    double left = water->left - pose.x, right = water->right - pose.x;
    double bottom = water->bottom - pose.y;
    s.gap = fmax(fmax(s.low.x - right, left - s.high.x), bottom - s.high.y);
    if (s.gap >= 0) return s;

    double middle = lee_clamp(lee_clamp(0, s.low.x, s.high.x), left, right);
    double height = lee_wet_columns(&s, water, pose, middle, false);
    if (water->error || s.crest <= s.low.y) return s;
    if (by_bounds) {
        double deep = fmax(fmin(height, s.high.y) - fmax(bottom, s.low.y), 0);
        double wet = deep * (fmin(s.high.x, right) - fmax(s.low.x, left)) / (s.size.x * s.size.y);
        s.area = wet * outline->area;
        s.swept = wet * (s.size.y * fabs(s.way.x) + s.size.x * fabs(s.way.y));
        return s;
    }
    // Deeper than it is wide, a body does not feel the waves.
    double exposure = lee_clamp(1 - (s.trough - s.high.y) / s.size.x, 0, 1);
    lee_column over = {left, right, s.high.y + s.size.y, 0, 1};
    if (exposure > 0)
        lee_wet_columns(&s, water, pose, middle, true);
    else
        lee_wet_column(&s, over);
    double above = s.area;
    lee_column under = {left, right, bottom, 0, -1};
    if (s.low.y < bottom && above > 0) lee_wet_column(&s, under);
    if (s.area <= 1e-13 * outline->area) s.area = 0;
    double felt = s.area > 0 ? exposure * exposure * s.area / above : 0;
    s.sloped = lee_xy(s.sloped.x * felt, s.sloped.y * felt);
    return s;
}

#endif
