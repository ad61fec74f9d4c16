#include "sim/clock.h"

#include <math.h>

int clock_advance(step_clock *clock, double seconds)
{
    if (seconds > 0.0) clock->owed += fmin(seconds * STEP_RATE, MAX_STEPS_PER_FRAME);
    double steps = floor(clock->owed);
    clock->owed -= steps;
    return (int)steps;
}
