// Chassis: faked weight for a car that moves in the plane.
//
// Imagine a ring on the ground round the car. The point of it that the car accelerates towards is
// lifted, and the opposite point is pushed down, which makes the car pitch and lean.

#ifndef LEEWAY_CORE_CHASSIS_H
#define LEEWAY_CORE_CHASSIS_H

#include "../maths/ride.h"

LW_BEGIN_

// The shape of that ring.
typedef enum lw_footprint {
    LW_FOOTPRINT_ELLIPSE, // as long as the wheelbase and as wide as the track
    LW_FOOTPRINT_CIRCLE,  // as long, and too wide: a narrow car leans far too much
} lw_footprint;

// The centre of gravity lies midway between the wheels. All but `lift` must be above 0.
typedef struct lw_chassis_def {
    double lift; // 0 or more: 1 gives a real car's lengthwise load transfer
    lw_footprint footprint;
    double wheelbase, track, height;        // m; the height is the centre of gravity's
    double pitch_stiffness, roll_stiffness; // N m/rad
    double heave_stiffness;                 // N/m
    double damping;                         // as a share of critical damping
    double max_acceleration;                // m/s^2: keeps a collision from flipping it
    double smoothing;                       // s over which the acceleration is averaged
    double units_per_metre; // of the body's world. The chassis and its ride stay in SI units
    int mark_;              // private: shows that this came from lw_default_chassis_def
} lw_chassis_def;

// The sizes are those of CommonRoad's BMW 320i.
// clang-format off
#define LW_CHASSIS_CONSTANTS_(ROW, GROUP)                        \
    ROW(lift,             "",        FROM_0,  1.0)               \
    ROW(wheelbase,        "m",       ABOVE_0, 2.5789)            \
    ROW(track,            "m",       ABOVE_0, 1.375)             \
    ROW(height,           "m",       ABOVE_0, 0.5749)            \
    ROW(pitch_stiffness,  "N m/rad", ABOVE_0, 135000.0)          \
    ROW(roll_stiffness,   "N m/rad", ABOVE_0, 24500.0)           \
    ROW(heave_stiffness,  "N/m",     ABOVE_0, 80000.0)           \
    ROW(damping,          "",        ABOVE_0, 0.6)               \
    ROW(max_acceleration, "m/s^2",   ABOVE_0, 15.0)              \
    ROW(smoothing,        "s",       ABOVE_0, 0.06)              \
    ROW(units_per_metre,  "",        ABOVE_0, 1.0)
// clang-format on

// A saloon of 1100 kg, in a world of metres.
lw_chassis_def lw_default_chassis_def(void);

typedef enum lw_wheel {
    LW_FRONT_LEFT,
    LW_FRONT_RIGHT,
    LW_REAR_LEFT,
    LW_REAR_RIGHT,
} lw_wheel;

// You own the ride, which must outlive the chassis.
typedef struct lw_core_chassis {
    lw_core_ride *ride;
    const lw_chassis_def *def;

    // To read only:
    lw_vec acceleration;   // m/s^2 in the car's frame, clamped and smoothed
    lw_vec local_point;    // m: where the ring is lifted. The opposite point is pushed down
    double force;          // N, at each of the two
    double loads[4];       // N, by lw_wheel
    const char *bad_field; // after an error, the name of the field at fault

    lw_memory_ memory_;
} lw_core_chassis;

// Gives a ride a chassis, and sets that ride level at its resting height.
lw_result lw_core_chassis_init(lw_core_chassis *chassis, lw_core_ride *ride, const lw_body *body,
                               const lw_chassis_def *def);

// Shifts the weight by the last step's acceleration, and steps the ride. It leaves the body alone,
// and while the body's mass is infinite it leaves the ride alone too. A jump of the body to another
// place is not felt.
lw_result lw_core_chassis_step(lw_core_chassis *chassis, const lw_body *body, double dt);

// Forgets the acceleration, so that a velocity which you have just set is not felt as a jolt.
void lw_core_chassis_moved(lw_core_chassis *chassis);

// Private.
lw_result lw_check_chassis_(const lw_chassis_def *def, const char **bad_field);

LW_END_

#endif
