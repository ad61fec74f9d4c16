// What every part that acts on a Chipmunk body is built on.

#ifndef LEEWAY_PART_H
#define LEEWAY_PART_H

#include "basics.h"

#include <chipmunk/chipmunk.h>
#include <stdbool.h>

// Private: what a part remembers of its body from one step to the next. See binding.c.
typedef struct lw_memory_ {
    lw_motion_ expected; // the velocity that the body would have now, had nothing touched it
    lw_motion_ reaction; // the force that contacts and joints gave it a step ago
    lw_motion_ left;     // the force that was left on it
    double dt;           // of the last step, or 0
    bool may_sleep;      // it could fall asleep in that step, with the force unused
} lw_memory_;

#endif
