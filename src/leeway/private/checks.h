// Checks of numbers. Each is false for NaN.

#ifndef LEEWAY_CHECKS_H
#define LEEWAY_CHECKS_H

#include "../basics.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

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

// Every step checks its whole definition, so the next two make one comparison where they can. As
// integers, the doubles from 0 up keep their order, and NaN and the negative ones come after them.
static inline uint64_t bits_of(double value)
{
    return (union {
               double value;
               uint64_t bits;
           }){value}
        .bits;
}

// From 0 to LW_MAX_CONSTANT.
static inline bool is_constant(double value)
{
    return bits_of(value) <= bits_of(LW_MAX_CONSTANT) || bits_of(value) == bits_of(-0.0);
}

// The same, but not 0.
static inline bool is_positive(double value)
{
    return bits_of(value) - 1 < bits_of(LW_MAX_CONSTANT);
}

// True for 0 and -0 alone.
static inline bool is_zero(double value)
{
    return bits_of(value) << 1 == 0;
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
