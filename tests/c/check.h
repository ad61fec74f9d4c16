// Checks for the C tests. A failure is printed and counted, and the test goes on. NaN never passes.

#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <math.h>
#include <stdbool.h>

#define DEGREE (3.14159265358979323846 / 180.0)
#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

#define CHECK(condition) check_range(__FILE__, __LINE__, #condition, (condition) ? 1 : 0, 1, 1)
#define CHECK_BETWEEN(value, low, high) check_range(__FILE__, __LINE__, #value, value, low, high)
#define CHECK_BELOW(value, high) CHECK_BETWEEN(value, -INFINITY, high)
#define CHECK_ABOVE(value, low) CHECK_BETWEEN(value, low, INFINITY)
#define CHECK_NEAR(value, expected, tolerance)                                                     \
    CHECK_BETWEEN(value, (expected) - (tolerance), (expected) + (tolerance))
#define CHECK_RATIO(value, expected, share) CHECK_NEAR(value, expected, (share)*fabs(expected))
// A figure that the manual gives: `digit` is the worth of its last digit there.
#define CHECK_PUBLISHED(value, published, digit) CHECK_NEAR(value, published, digit)

#define RUN(test) (check_begin(#test), test())

bool check_range(const char *file, int line, const char *what, double value, double low,
                 double high);
void check_begin(const char *name);
// Names the case at hand, for the failures that follow.
void check_case(const char *format, ...) __attribute__((format(printf, 1, 2)));
// Prints a measured figure that the manual quotes.
void figure(const char *format, ...) __attribute__((format(printf, 1, 2)));
// The larger of two, or NaN if either is: fmax would hide it.
double worse(double a, double b);
// What main returns.
int check_end(void);

#endif
