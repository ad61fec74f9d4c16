// The law of a chassis, in SI units. chassis.h says what each field means.

#ifndef LEEWAY_LAW_CHASSIS_H
#define LEEWAY_LAW_CHASSIS_H

#include "law_ride.h"

typedef struct suspension {
    double lift;
    double ring_width; // the footprint's: the track for an ellipse, the wheelbase for a circle
    double wheelbase, track, height;
    double pitch_stiffness, roll_stiffness, heave_stiffness, damping;
    double max_acceleration, smoothing;
} suspension;

typedef struct weight_shift {
    vec local_point;
    double force;
    double loads[4]; // front left, front right, rear left, rear right
} weight_shift;

// The acceleration that is felt, after the velocity has changed by `change` in `elapsed` seconds.
// The change is in the world, and `angle` is the car's halfway through it.
vec lw_feel_acceleration_(const suspension *car, vec felt, vec change, double angle,
                          double elapsed);
// Applies the couple and the springs to the ride, without stepping it.
weight_shift lw_shift_weight_(const suspension *car, ride_state *ride, vec felt);

#endif
