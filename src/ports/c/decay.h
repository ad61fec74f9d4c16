// The exact solution of n' = push - rates n over one unit of time.
#ifndef LEE_DECAY_H
#define LEE_DECAY_H

#include "motion.h"

// By rows.
typedef struct {
    lee_motion x, y, spin;
} lee_matrix;

static inline lee_motion lee_times(lee_motion a, lee_motion b)
{
    return lee_xys(a.x * b.x, a.y * b.y, a.spin * b.spin);
}

static inline double lee_inner(lee_motion a, lee_motion b)
{
    return a.x * b.x + a.y * b.y + a.spin * b.spin;
}

static inline lee_motion lee_rotate(lee_motion a, double angle)
{
    double c = cos(angle), s = sin(angle);
    return lee_xys(a.x * c - a.y * s, a.x * s + a.y * c, a.spin);
}

static inline lee_matrix lee_diagonal(double x, double y, double spin)
{
    lee_matrix made = {{x, 0, 0}, {0, y, 0}, {0, 0, spin}};
    return made;
}

static inline lee_motion lee_apply(lee_matrix m, lee_motion a)
{
    return lee_xys(lee_inner(m.x, a), lee_inner(m.y, a), lee_inner(m.spin, a));
}

static inline lee_matrix lee_scaled(lee_matrix m, double by)
{
    lee_matrix made = {lee_scale(m.x, by), lee_scale(m.y, by), lee_scale(m.spin, by)};
    return made;
}

static inline lee_motion lee_product_row(lee_motion a, lee_motion b, lee_matrix c, double by)
{
    return lee_add(lee_add(lee_add(a, c.x, b.x * by), c.y, b.y * by), c.spin, b.spin * by);
}

// a + b c by
static inline lee_matrix lee_plus_product(lee_matrix a, lee_matrix b, lee_matrix c, double by)
{
    lee_matrix made = {lee_product_row(a.x, b.x, c, by), lee_product_row(a.y, b.y, c, by),
                       lee_product_row(a.spin, b.spin, c, by)};
    return made;
}

// For a stiff keel: solves a small part of the step, and doubles that until it is the whole.
static inline lee_outcome lee_decay_by_doubling(lee_matrix rates, double size, lee_motion start,
                                                lee_motion push)
{
    int doublings = (int)fmin(floor(log2(8 * size)) + 1, 100);
    lee_matrix one = lee_diagonal(1, 1, 1), second = one;
    lee_matrix part = lee_scaled(rates, -ldexp(1, -doublings));
    for (int k = 10; k > 2; k--)
        second = lee_plus_product(one, part, second, 1.0 / k);
    second = lee_scaled(second, 0.5);
    lee_matrix first = lee_plus_product(one, part, second, 1);
    lee_matrix change = lee_plus_product(lee_diagonal(0, 0, 0), part, first, 1);
    for (int i = 0; i < doublings; i++) {
        second = lee_plus_product(lee_scaled(second, 0.5), first, first, 0.25);
        first = lee_plus_product(first, first, change, 0.5);
        change = lee_plus_product(lee_scaled(change, 2), change, change, 1);
    }
    lee_motion unpushed = lee_add(start, lee_apply(change, start), 1);
    lee_outcome outcome = {lee_add(lee_apply(first, start), lee_apply(second, push), 1),
                           lee_add(unpushed, lee_apply(first, push), 1)};
    return outcome;
}

// `size` is at least the fastest of the rates.
static inline lee_outcome lee_decay(lee_matrix rates, double size, lee_motion start,
                                    lee_motion push, double error)
{
    if (size > 2) return lee_decay_by_doubling(rates, size, start, push);
    lee_motion term = lee_add(push, lee_apply(rates, start), -1);
    lee_outcome outcome = {lee_add(start, term, 0.5), lee_add(start, term, 1)};
    double share = -0.5, power = size * size;
    for (int k = 3; fabs(share) * power > 1e-12 + error; k++) {
        term = lee_apply(rates, term);
        outcome.end = lee_add(outcome.end, term, share);
        outcome.mean = lee_add(outcome.mean, term, share / k);
        share /= -k;
        power *= size;
    }
    return outcome;
}

#endif
