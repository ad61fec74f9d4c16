// Checks of numbers and of definitions. Each is false for NaN.

#ifndef LEEWAY_CHECKS_H
#define LEEWAY_CHECKS_H

#include "../basics.h"

#include <float.h>
#include <math.h>
#include <string.h>

#if defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__
#error "Leeway needs infinities and NaN: after -ffast-math, add -fno-finite-math-only for its files"
#endif

#define PI 3.14159265358979323846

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
    return value > 0.0 && value <= LW_MAX_CONSTANT;
}

static inline bool is_time_step(double dt)
{
    return dt >= 0.0 && isfinite(dt);
}

// ---- Tables of constants ----
//
// Each definition has one, beside its struct. basics.h describes the rows. A range there stands for
// its least value, its greatest, and the error for any other.

#define BETWEEN(low, high) low, high, LW_ERROR_VALUE
#define ABOVE_0_TO(high) BETWEEN(DBL_MIN, high)
#define ABOVE_0 ABOVE_0_TO(LW_MAX_CONSTANT)
#define FROM_0 BETWEEN(0.0, LW_MAX_CONSTANT)
#define SHARE BETWEEN(0.0, 1.0)
#define FINITE BETWEEN(-DBL_MAX, DBL_MAX)
#define ANY_DRAG 0.0, LW_MAX_CONSTANT, LW_ERROR_DRAG
#define ANY_OFFSET -LW_MAX_CONSTANT, LW_MAX_CONSTANT, LW_ERROR_OFFSET

static inline lw_result judge(double value, double low, double high, lw_result otherwise)
{
    return is_between(value, low, high) ? LW_OK : otherwise;
}

// Both need a pointer `def`. The second leaves the calling function at a constant that is out of
// its range, whose name it puts in `*bad_field`.
#define SET_DEFAULTS(TABLE) TABLE(SET_DEFAULT, SKIP_GROUP) def->mark_ = DEFINITION_MARK
#define CHECK_CONSTANTS(TABLE)                                                                     \
    REQUIRE(def, LW_ERROR_NULL, *bad_field, "def");                                                \
    REQUIRE(def->mark_ == DEFINITION_MARK, LW_ERROR_DEFINITION, *bad_field, "def");                \
    bool in_use = true;                                                                            \
    TABLE(CHECK_CONSTANT, ENTER_GROUP)(void) in_use

#define SET_DEFAULT(field, unit, range, value) def->field = (value);
#define SKIP_GROUP(condition)
#define ENTER_GROUP(condition) in_use = (condition);
#define CHECK_CONSTANT(field, unit, range, value)                                                  \
    if (in_use && judge(def->field, range) != LW_OK)                                               \
        return *bad_field = #field, judge(def->field, range);

#endif
