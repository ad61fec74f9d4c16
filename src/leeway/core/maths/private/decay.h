// One exact step of three speeds that push and slow each other in proportion.

#ifndef LEEWAY_DECAY_H
#define LEEWAY_DECAY_H

#include "plane.h"

// By rows.
typedef struct matrix {
    motion x, y, angular;
} matrix;

ALWAYS_INLINE motion matrix_apply(matrix m, motion a)
{
    return xya(motion_dot(m.x, a), motion_dot(m.y, a), motion_dot(m.angular, a));
}

// Solves n' = push - rates n over one unit of time. `size` is at least the fastest of the rates.
outcome lw_decay_(matrix rates, double size, motion start, motion push);

extern const double lw_inverses_[24]; // 1 / k

#define DECAY_EXACT 1e-12

// The same, for a size of 2 at most, and to within a relative error. Each term of the series is one
// product with a vector.
ALWAYS_INLINE outcome decay_by_series(matrix rates, double size, motion start, motion push,
                                      double error)
{
    motion term = motion_add(push, matrix_apply(rates, start), -1.0);
    outcome sum = {motion_add(start, term, 0.5), motion_add(start, term, 1.0)};
    double share = -0.5; // (-1)^k / (k + 1)!
    double power = size * size;
    for (int k = 1; fabs(share) * power > error; k++) {
        term = matrix_apply(rates, term);
        sum.end = motion_add(sum.end, term, share);
        share *= lw_inverses_[k + 2];
        sum.mean = motion_add(sum.mean, term, share);
        share = -share;
        power *= size;
    }
    return sum;
}

#endif
