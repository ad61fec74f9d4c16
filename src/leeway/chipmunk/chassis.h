// Chassis: faked weight for a car that Chipmunk moves in the plane. The idea and the constants are
// in core/car/chassis.h.

#ifndef LEEWAY_CHASSIS_H
#define LEEWAY_CHASSIS_H

#include "ride.h"

LW_BEGIN_

// All of its fields are to read only. You own the ride, which must outlive the chassis.
typedef struct lw_chassis {
    lw_ride *ride;
    lw_chassis_def def;
    cpVect acceleration;   // m/s^2 in the car's frame, clamped and smoothed
    cpVect local_point;    // m: where the ring is lifted. The opposite point is pushed down
    cpFloat force;         // N, at each of the two
    cpFloat loads[4];      // N, by lw_wheel
    const char *bad_field; // after an error, the name of the field at fault

    lw_core_chassis core_;
} lw_chassis;

// Gives a ride a chassis, and sets that ride level at its resting height.
lw_result lw_chassis_init(lw_chassis *chassis, lw_ride *ride, const lw_chassis_def *def);
lw_result lw_chassis_set_def(lw_chassis *chassis, const lw_chassis_def *def);

// Call this once before each cpSpaceStep, with the same dt. It shifts the weight by the last step's
// acceleration and steps the ride, and leaves the body alone. While that is kinematic or static, so
// is the ride. A jump of the body to another place is not felt.
lw_result lw_chassis_step(lw_chassis *chassis, cpFloat dt);

// Forgets the acceleration, so that a velocity which you have just set is not felt as a jolt.
void lw_chassis_moved(lw_chassis *chassis);

LW_END_

#endif
