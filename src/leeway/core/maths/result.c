// The words for each error value.

#include "basics.h"

const char *lw_result_text(lw_result result)
{
    switch (result) {
    case LW_OK:
        return "no error";
    case LW_ERROR_NULL:
        return "a pointer is NULL, or what it points to has not had its init call";
    case LW_ERROR_BODY:
        return "the part has not had its init call; or the body is missing or in no space, has no "
               "mass or moment, has a motion that is not finite, or must be dynamic for this call";
    case LW_ERROR_DRAG:
        return "each drag and damping must be a number from 0 to 1e18";
    case LW_ERROR_OFFSET:
        return "the offset must be a number from -1e18 to 1e18";
    case LW_ERROR_CURRENT:
        return "the current must be finite";
    case LW_ERROR_STEP:
        return "the time step must be finite and not negative";
    case LW_ERROR_SHAPE:
        return "the body needs solid shapes in a space, each with an area: make one that has none "
               "a sensor";
    case LW_ERROR_WATER:
        return "the water needs a density of 0 or more, a finite surface and a spacing above 0; "
               "and a pool its right beyond its left, its bottom below its level, and each other "
               "field in its range";
    case LW_ERROR_VALUE:
        return "a field or an argument is outside its range";
    case LW_ERROR_POINT:
        return "each coordinate of a course must be a number from -1e6 to 1e6";
    case LW_ERROR_LENGTH:
        return "a course needs two points that lie apart, seen from above";
    case LW_ERROR_BEND:
        return "a bend's radius must be at least 0.6 times the course's width";
    case LW_ERROR_MEMORY:
        return "out of memory";
    case LW_ERROR_DEFINITION:
        return "a definition must start from its lw_default_* function, or from a design that "
               "succeeded";
    case LW_ERROR_ORDER:
        return "make each call once before each step of the space, and give both the same dt";
    }
    return "unknown result";
}
