// The words for each error value.

#include "leeway.h"

const char *lw_result_text(lw_result result)
{
    switch (result) {
    case LW_OK:
        return "no error";
    case LW_ERROR_NULL:
        return "a pointer is NULL";
    case LW_ERROR_BODY:
        return "the body must be dynamic, with a positive mass and moment";
    case LW_ERROR_DRAG:
        return "each drag and damping must be a number from 0 to 1e18";
    case LW_ERROR_OFFSET:
        return "the offset must be a number from -1e18 to 1e18";
    case LW_ERROR_CURRENT:
        return "the current must be finite";
    case LW_ERROR_STEP:
        return "the time step must be finite and not negative";
    }
    return "unknown result";
}
