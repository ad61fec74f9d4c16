// The version, results, limits and vectors that the whole library shares.

#ifndef LEEWAY_BASICS_H
#define LEEWAY_BASICS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// 10000 major + 100 minor + patch, so that it can be compared in an #if.
#define LW_VERSION 300

// clang-format off
#ifdef __cplusplus
#define LW_BEGIN_ extern "C" {
#define LW_END_ }
#else
#define LW_BEGIN_
#define LW_END_
#endif
// clang-format on

LW_BEGIN_

// What a call that can fail returns. A call that fails moves no body, and names the field at
// fault in the `bad_field` of the part that it was given.
typedef enum lw_result {
    LW_OK = 0,
    LW_ERROR_NULL,    // a pointer is NULL
    LW_ERROR_BODY,    // the body is missing, not dynamic, in no space, or has no mass or moment
    LW_ERROR_DRAG,    // a drag or damping is negative, not a number or above LW_MAX_CONSTANT
    LW_ERROR_OFFSET,  // the offset is not a number or is beyond LW_MAX_CONSTANT
    LW_ERROR_CURRENT, // the current is not finite
    LW_ERROR_STEP,    // the time step is negative or not finite
    LW_ERROR_SHAPE,   // the body has no solid shape in a space, or one that has no area
    LW_ERROR_WATER,   // a field of the water or of a pool is out of range
    LW_ERROR_VALUE,   // another field or argument is outside the range that its comment gives
    LW_ERROR_POINT,   // a course's point is not finite, or is beyond LW_MAX_COORDINATE
    LW_ERROR_LENGTH,  // a course has no two points that lie apart, seen from above
    LW_ERROR_BEND,    // a course bends too tightly for its width
    LW_ERROR_MEMORY,
    LW_ERROR_DEFINITION, // a definition did not come from its lw_default_* function
    LW_ERROR_ORDER,      // the calls and the engine's steps do not take turns
} lw_result;

// The result as a sentence, in static storage.
const char *lw_result_text(lw_result result);

// The largest size of any constant. Below it, no product of constants can overflow.
#define LW_MAX_CONSTANT 1e18

// Resistance along one axis: F = -(linear + quadratic |s|) s, at speed s through the water.
typedef struct lw_drag {
    double linear;    // N s/m, 0 or more
    double quadratic; // N s^2/m^2, 0 or more
} lw_drag;

typedef struct lw_vec {
    double x, y;
} lw_vec;

// x and y are the plane's, and z is up. In a body's own frame x is ahead and y is to its left.
typedef struct lw_vec3 {
    double x, y, z;
} lw_vec3;

// Either a velocity with a spin, or a force with a torque.
typedef struct lw_motion {
    double x, y, angular;
} lw_motion;

// The numbers that you hand over by pointer or by callback. A game that is built for floats, with
// CP_USE_DOUBLES=0, has floats there.
#if defined(CP_USE_DOUBLES) && !CP_USE_DOUBLES
typedef float lw_real;
#else
typedef double lw_real;
#endif

// Beside each definition stands a private table of its constants, from which come its defaults, its
// checks, the manual's reference, the tuned texts and the test vectors. It has two kinds of row:
//
//     ROW(field, unit, range, default)
//     GROUP(condition)    the rows after it count only while this holds, such as having a sail

LW_END_

#endif
