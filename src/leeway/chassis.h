// Chassis: faked weight for a car that Chipmunk moves in the plane.
//
// Imagine a ring on the ground round the car. The point of it that the car accelerates towards is
// lifted, and the opposite point is pushed down, which makes the car pitch and lean.

#ifndef LEEWAY_CHASSIS_H
#define LEEWAY_CHASSIS_H

#include "ride.h"

LW_BEGIN_

// The shape of that ring.
typedef enum lw_footprint {
    LW_FOOTPRINT_ELLIPSE, // as long as the wheelbase and as wide as the track
    LW_FOOTPRINT_CIRCLE,  // as long, and too wide: a narrow car leans far too much
} lw_footprint;

// The centre of gravity lies midway between the wheels. All but `lift` must be above 0.
typedef struct lw_chassis_def {
    cpFloat lift; // 0 or more: 1 gives a real car's lengthwise load transfer
    lw_footprint footprint;
    cpFloat wheelbase, track, height;        // m; the height is the centre of gravity's
    cpFloat pitch_stiffness, roll_stiffness; // N m/rad
    cpFloat heave_stiffness;                 // N/m
    cpFloat damping;                         // as a share of critical damping
    cpFloat max_acceleration;                // m/s^2: keeps a collision from flipping it
    cpFloat smoothing;                       // s over which the acceleration is averaged
    cpFloat units_per_metre; // of the body's world. The chassis and its ride stay in SI units
    int mark_;               // private: shows that this came from lw_default_chassis_def
} lw_chassis_def;

// A saloon of 1100 kg, in a world of metres.
lw_chassis_def lw_default_chassis_def(void);

typedef enum lw_wheel {
    LW_FRONT_LEFT,
    LW_FRONT_RIGHT,
    LW_REAR_LEFT,
    LW_REAR_RIGHT,
} lw_wheel;

// All of its fields are to read only. You own the ride, which must outlive the chassis.
typedef struct lw_chassis {
    lw_ride *ride;
    lw_chassis_def def;
    cpVect acceleration;   // m/s^2 in the car's frame, clamped and smoothed
    cpVect local_point;    // m: where the ring is lifted. The opposite point is pushed down
    cpFloat force;         // N, at each of the two
    cpFloat loads[4];      // N, by lw_wheel
    const char *bad_field; // after an error, the name of the field at fault

    // Private: the velocity before the last step, and its length. That is 0 if there was none.
    cpVect velocity_;
    cpFloat dt_;
} lw_chassis;

// Gives a ride a chassis, and sets that ride level at its resting height.
lw_result lw_chassis_init(lw_chassis *chassis, lw_ride *ride, const lw_chassis_def *def);
lw_result lw_chassis_set_def(lw_chassis *chassis, const lw_chassis_def *def);

// Call this once before each cpSpaceStep, with the same dt. It shifts the weight by the last step's
// acceleration and steps the ride, and leaves the body alone. While that is kinematic or static, so
// is the ride. Both definitions must have come from their lw_default_* functions.
lw_result lw_chassis_step(lw_chassis *chassis, cpFloat dt);

// Call it when you have set the body's place or velocity, which is then not felt as a jolt.
void lw_chassis_moved(lw_chassis *chassis);

// ---- The first release's call. It keeps working, but new code does not need it ----

// In place of lw_chassis_step, after the space is stepped.
lw_result lw_chassis_after_step(lw_chassis *chassis, cpFloat dt);

LW_END_

#endif
