// One boat in a space of its own.

#ifndef TESTS_AFLOAT_H
#define TESTS_AFLOAT_H

#include "rig.h"

#include "leeway/leeway.h"

typedef struct afloat {
    lone_body lone;
    lw_boat boat;
} afloat;

static inline void run_for(afloat *a, double seconds, double dt)
{
    bool fine = true;
    for (long i = lround(seconds / dt); i > 0; i--) {
        fine &= lw_boat_step(&a->boat, dt) == LW_OK;
        cpSpaceStep(a->lone.space, dt);
    }
    CHECK(fine);
}

#endif
