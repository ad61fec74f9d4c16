// Work of the library alone, for scripts/bench to time.

#include "leeway/leeway.h"

#include <emscripten.h>

// Designs this many different boats. Returns something of each, so that none can be left out.
EMSCRIPTEN_KEEPALIVE double design_boats(int count)
{
    double sum = 0.0;
    for (int i = 0; i < count; i++) {
        double turning = 2.0 + 6.0 * i / count;
        sum += lw_design_boat((lw_handling){12.0, 9000.0, 6.0, turning, 0.6 / turning, 3.0}).k;
    }
    return sum;
}
