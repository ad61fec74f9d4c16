// The exact solution of n' = g - Z n over one unit of time, for a 3 x 3 matrix Z. With X = -Z:
//
//     end  = exp(X) n + f1(X) g        f1(X) = 1 + X/2! + X^2/3! + ...
//     mean = f1(X) n + f2(X) g         f2(X) = 1/2! + X/3! + X^2/4! + ...
//
// So a slide decays at its true rate and a steady force gives its true speed, however long the
// step.

#include "private/decay.h"

#define SERIES_LIMIT 2.0 // the size up to which the series are summed as they stand

const double lw_inverses_[24] = {0.0,      1.0,      1.0 / 2,  1.0 / 3,  1.0 / 4,  1.0 / 5,
                                 1.0 / 6,  1.0 / 7,  1.0 / 8,  1.0 / 9,  1.0 / 10, 1.0 / 11,
                                 1.0 / 12, 1.0 / 13, 1.0 / 14, 1.0 / 15, 1.0 / 16, 1.0 / 17,
                                 1.0 / 18, 1.0 / 19, 1.0 / 20, 1.0 / 21, 1.0 / 22, 1.0 / 23};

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
    return LITERAL(matrix){motion_scale(m->x, by), motion_scale(m->y, by),
                           motion_scale(m->angular, by)};
}

// For a stiff keel: the functions of a small fraction of X, doubled until they are those of the
// whole. It keeps exp(X) - 1, in which a slow rate beside a fast one is not rounded away.
static outcome by_doubling(matrix rates, double size, motion start, motion push)
{
    static const matrix one = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    int doublings = 0;
    frexp(8.0 * size, &doublings);
    matrix x = scaled(&rates, -ldexp(1.0, -doublings));

    matrix f2 = one;
    for (int k = 10; k > 2; k--)
        f2 = plus_product(one, &x, &f2, 1.0 / k);
    f2 = scaled(&f2, 0.5);
    matrix f1 = plus_product(one, &x, &f2, 1.0);
    matrix change = plus_product(LITERAL(matrix){{0}}, &x, &f1, 1.0);
    for (int i = 0; i < doublings; i++) {
        f2 = plus_product(scaled(&f2, 0.5), &f1, &f1, 0.25);
        f1 = plus_product(f1, &f1, &change, 0.5);
        change = plus_product(scaled(&change, 2.0), &change, &change, 1.0);
    }
    motion unpushed = motion_add(start, matrix_apply(change, start), 1.0);
    return LITERAL(outcome){motion_add(matrix_apply(f1, start), matrix_apply(f2, push), 1.0),
                            motion_add(unpushed, matrix_apply(f1, push), 1.0)};
}

outcome lw_decay_(matrix rates, double size, motion start, motion push)
{
    if (!isfinite(size)) return LITERAL(outcome){{NAN}, {NAN}};
    if (size <= SERIES_LIMIT) return decay_by_series(rates, size, start, push, DECAY_EXACT);
    return by_doubling(rates, size, start, push);
}
