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

// Replaces x[k], for k below n, by the sum of x[j] cos(pi j (2k + 1) / 2n).
// NOLINTNEXTLINE(misc-no-recursion): twenty deep at most
static void third(double *restrict x, double *restrict spare, const double *table, int n)
{
    int half = n / 2;
    if (n < 2) return;
    double *even = spare;
    double *odd = spare + half;
    double before = 0.0;
    for (int j = 0, i = 0; j < half; j++, i += 2) {
        even[j] = x[i];
        odd[j] = x[i + 1] + before;
        before = x[i + 1];
    }
    if (half == 2) { // most calls would be for this size, so it is written out
        for (double *pair = spare; pair < spare + n; pair += 2) {
            double turned = pair[1] * table[1];
            pair[1] = pair[0] - turned;
            pair[0] += turned;
        }
    } else {
        third(even, x, table, half);
        third(odd, x, table, half);
    }
    for (int k = 0; k < half; k++) {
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
    third(odd, x, table, half);
    for (int k = 0, i = 0; k < half; k++, i += 2) {
        x[i] = even[k];
        x[i + 1] = odd[k];
    }
    x[n] = even[half];
}
