// A ride keeps the height, pitch and roll of a body that Chipmunk moves only in the plane. Its
// constants, and lw_ride_apply, are in core/maths/ride.h.

#ifndef LEEWAY_RIDE_H
#define LEEWAY_RIDE_H

#include "part.h"

LW_BEGIN_

// A ride is in metres, whatever the units of its world: it takes only mass and heading from the
// body.
typedef struct lw_ride {
    lw_ride_axis height; // m, of the centre of gravity
    lw_ride_axis pitch;  // rad, nose up
    lw_ride_axis roll;   // rad, leaning to its own right

    // To read only:
    cpBody *body;
    lw_ride_def def;
    const char *bad_field; // after an error, the name of the field at fault
} lw_ride;

lw_result lw_ride_init(lw_ride *ride, cpBody *body, const lw_ride_def *def);
// Steps the three axes under gravity and what was applied. A voyage or a chassis does this for you.
// While the body is kinematic or static, the axes stay where you put them.
lw_result lw_ride_step(lw_ride *ride, cpFloat dt);
// A direction in the body's own frame, turned into the world's.
lw_vec3 lw_ride_direction(const lw_ride *ride, lw_vec3 local_direction);

LW_END_

#endif
