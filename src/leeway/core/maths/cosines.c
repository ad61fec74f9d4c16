// The first discrete cosine transform, in n log n steps.
//
// Its even results are the same transform of half the size, of the sums of mirrored terms. Its odd
// results are the third cosine transform of their differences, which halves by B. G. Lee's rule.

#include "private/cosines.h"

#include "private/plane.h"

// For each half size h, the h numbers from table[h] on are 1 / (2 cos(pi (2k + 1) / 4h)).
void lw_prepare_cosines_(double *table, int n)
{
    for (int half = 1; half < n; half *= 2)
        for (int k = 0; k < half; k++)
            table[half + k] = 0.5 / cos(PI * (2 * k + 1) / (4.0 * half));
}

// The third transform of four numbers. Most of the work is at this size, so it is written out.
ALWAYS_INLINE void third_of_four(double *x, const double *table)
{
    double even = x[2] * table[1];
    double odd = (x[3] + x[1]) * table[1];
    double outer = (x[1] + odd) * table[2];
    double inner = (x[1] - odd) * table[3];
    double first = x[0];
    x[0] = first + even + outer;
    x[1] = first - even + inner;
    x[2] = first - even - inner;
    x[3] = first + even - outer;
}

// Replaces x[k], for k below n, by the sum of x[j] cos(pi j (2k + 1) / 2n).
// NOLINTNEXTLINE(misc-no-recursion): twenty deep at most
static void third_transform(double *RESTRICT x, double *RESTRICT spare, const double *table,
                            ptrdiff_t n)
{
    ptrdiff_t half = n / 2;
    if (n < 2) return;
    double *even = spare;
    double *odd = spare + half;
    double before = 0.0;
    for (ptrdiff_t j = 0; j < half; j++) {
        even[j] = x[2 * j];
        odd[j] = x[2 * j + 1] + before;
        before = x[2 * j + 1];
    }
    if (half == 4) {
        third_of_four(even, table);
        third_of_four(odd, table);
    } else {
        third_transform(even, x, table, half);
        third_transform(odd, x, table, half);
    }
    for (ptrdiff_t k = 0; k < half; k++) {
        double turned = odd[k] * table[half + k];
        x[k] = even[k] + turned;
        x[n - 1 - k] = even[k] - turned;
    }
}

// NOLINTNEXTLINE(misc-no-recursion): twenty deep at most
void lw_sum_cosines_(double *x, double *spare, const double *table, int n)
{
    int half = n / 2;
    if (n == 1) {
        double sum = (x[0] + x[1]) / 2.0;
        x[1] = sum - x[1];
        x[0] = sum;
        return;
    }
    double *even = spare;
    double *odd = spare + half + 1;
    for (int j = 0; j < half; j++) {
        even[j] = x[j] + x[n - j];
        odd[j] = x[j] - x[n - j];
    }
    even[half] = 2.0 * x[half];
    odd[0] /= 2.0;
    lw_sum_cosines_(even, x, table, half);
    third_transform(odd, x, table, half);
    for (int k = 0, i = 0; k < half; k++, i += 2) {
        x[i] = even[k];
        x[i + 1] = odd[k];
    }
    x[n] = even[half];
}
