// The cosine transform, between the heights at a pool's posts and the sizes of its standing waves.

#ifndef LEEWAY_COSINES_H
#define LEEWAY_COSINES_H

// In each, n is a power of two, and at least 2.

// Fills a table of n numbers.
void lw_prepare_cosines_(double *table, int n);

// Replaces x[k], for k from 0 to n, by the sum of x[j] cos(pi j k / n), in which the first and the
// last term count half. Done twice, it multiplies by n / 2. `spare` holds n + 1 numbers.
void lw_sum_cosines_(double *x, double *spare, const double *table, int n);

#endif
