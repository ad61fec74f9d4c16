// Each of this layer's parts holds the core's. These give that what the game has set, and bring
// back what it has found.

#ifndef LEEWAY_CHIPMUNK_PARTS_H
#define LEEWAY_CHIPMUNK_PARTS_H

#include "../boat.h"
#include "../course.h"
#include "../ride.h"
#include "body.h"

// With its oars. The first fails if those are on another body.
lw_result lw_boat_in_(lw_boat *boat);
void lw_boat_out_(lw_boat *boat);

void lw_oars_in_(lw_oars *oars);
void lw_oars_out_(lw_oars *oars);

static inline lw_core_ride ride_in(const lw_ride *ride)
{
    return (lw_core_ride){ride->height, ride->pitch, ride->roll, &ride->def};
}

static inline void ride_out(lw_ride *ride, const lw_core_ride *core)
{
    ride->height = core->height;
    ride->pitch = core->pitch;
    ride->roll = core->roll;
}

lw_core_place lw_place_in_(const lw_place *place);
lw_place lw_place_out_(const lw_core_place *place);

#endif
