// Checks of numbers. Each is false for NaN.

#ifndef LEEWAY_CHECKS_H
#define LEEWAY_CHECKS_H

#include "../basics.h"

#include <math.h>
#include <stdbool.h>

#if defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__
#error "Leeway needs infinities and NaN: after -ffast-math, add -fno-finite-math-only for its files"
#endif

// What every lw_default_* function puts in its definition's mark_.
#define DEFINITION_MARK 0x4c656577

// Leaves the calling function with the result, unless the condition holds. `bad_field` is where the
// name of the field at fault goes.
#define REQUIRE(condition, result, bad_field, name)                                                \
    do {                                                                                           \
        if (!(condition)) return (bad_field) = (name), (result);                                   \
    } while (0)

static inline bool is_between(double value, double low, double high)
{
    return value >= low && value <= high;
}

static inline bool is_constant(double value)
{
    return is_between(value, 0.0, LW_MAX_CONSTANT);
}

static inline bool is_positive(double value)
{
    return value > 0.0 && is_constant(value);
}

static inline bool is_drag(lw_drag drag)
{
    return is_constant(drag.linear) && is_constant(drag.quadratic);
}

static inline bool is_time_step(double dt)
{
    return dt >= 0.0 && isfinite(dt);
}

#endif
