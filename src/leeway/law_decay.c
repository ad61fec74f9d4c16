// The exact solution of n' = g - Z n over one unit of time, for a 3 x 3 matrix Z. With X = -Z:
//
//     end  = exp(X) n + f1(X) g        f1(X) = 1 + X/2! + X^2/3! + ...
//     mean = f1(X) n + f2(X) g         f2(X) = 1/2! + X/3! + X^2/4! + ...
//
// So a slide decays at its true rate and a steady force gives its true speed, however long the
// step.

#include "private/decay.h"

#define SERIES_LIMIT 2.0 // the size up to which the series are summed as they stand
#define NEGLIGIBLE 1e-13

// Each term is one product of Z with a vector. A usual boat needs five.
static outcome by_series(const matrix *rates, double size, motion start, motion push)
{
    motion term = motion_add(push, matrix_apply(rates, start), -1.0);
    outcome sum = {motion_add(start, term, 0.5), motion_add(start, term, 1.0)};
    double share = 0.5;
    for (double k = 2.0, left = size * size / 2.0; left > NEGLIGIBLE; k++) {
        term = motion_scale(matrix_apply(rates, term), -share);
        share = 1.0 / (k + 1.0);
        sum.end = motion_add(sum.end, term, 1.0);
        sum.mean = motion_add(sum.mean, term, share);
        left *= size * share;
    }
    return sum;
}

// a + b c times
static matrix plus_product(matrix a, const matrix *b, const matrix *c, double times)
{
    motion *sums[] = {&a.x, &a.y, &a.angular};
    const motion rows[] = {b->x, b->y, b->angular};
    for (int i = 0; i < 3; i++) {
        motion row = motion_scale(c->x, rows[i].x);
        row = motion_add(motion_add(row, c->y, rows[i].y), c->angular, rows[i].angular);
        *sums[i] = motion_add(*sums[i], row, times);
    }
    return a;
}

static matrix scaled(const matrix *m, double by)
{
    return (matrix){motion_scale(m->x, by), motion_scale(m->y, by), motion_scale(m->angular, by)};
}

// For a stiff keel: the functions of a small part of X, doubled until they are those of the whole.
// It keeps exp(X) - 1, in which a slow rate beside a fast one is not rounded away.
static outcome by_doubling(const matrix *rates, double size, motion start, motion push)
{
    static const matrix one = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    int doublings = 0;
    frexp(8.0 * size, &doublings);
    matrix x = scaled(rates, -ldexp(1.0, -doublings));

    matrix f2 = one;
    for (int k = 10; k > 2; k--)
        f2 = plus_product(one, &x, &f2, 1.0 / k);
    f2 = scaled(&f2, 0.5);
    matrix f1 = plus_product(one, &x, &f2, 1.0);
    matrix change = plus_product((matrix){0}, &x, &f1, 1.0);
    for (int i = 0; i < doublings; i++) {
        f2 = plus_product(scaled(&f2, 0.5), &f1, &f1, 0.25);
        f1 = plus_product(f1, &f1, &change, 0.5);
        change = plus_product(scaled(&change, 2.0), &change, &change, 1.0);
    }
    motion unpushed = motion_add(start, matrix_apply(&change, start), 1.0);
    return (outcome){motion_add(matrix_apply(&f1, start), matrix_apply(&f2, push), 1.0),
                     motion_add(unpushed, matrix_apply(&f1, push), 1.0)};
}

outcome lw_decay_(const matrix *rates, double size, motion start, motion push)
{
    if (!isfinite(size)) return (outcome){.end = {NAN}};
    return (size <= SERIES_LIMIT ? by_series : by_doubling)(rates, size, start, push);
}
