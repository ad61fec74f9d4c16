// The car: two keels for tyres, and weight that is faked from its acceleration.

#ifndef SCENES_CAR_H
#define SCENES_CAR_H

#include "draw/tilt.h"
#include "leeway/leeway.h"
#include "sim/stage.h"

#define CAR_MASS 1093.3
#define CAR_LENGTH 4.2
#define CAR_WIDTH 1.6
#define CAR_CONES 48
#define CAR_SKIDS 150

enum car_param { CAR_LIFT, CAR_FOOTPRINT, CAR_GRIP, CAR_ROLL_STIFFNESS };
enum car_readout { CAR_LOADS, CAR_PITCH = 4, CAR_ROLL };
enum car_axle { CAR_FRONT, CAR_REAR };

// Cones are too light for the car to notice, so they are not bodies.
typedef struct cone {
    cpVect at, velocity;
    bool fallen;
} cone;

typedef struct skid {
    cpVect wheels[2];
    bool sliding;
} skid;

typedef struct car {
    lw_hull axles[2];
    lw_ride ride;
    lw_chassis chassis;
    cone cones[CAR_CONES];
    skid skids[CAR_SKIDS];
    int skid_count; // ever made
    cpVect lead;    // how far ahead of the car the camera looks
    cpVect finger;  // in the picture, if `held`
    bool held;
    double show_ends; // the time up to which it drives itself
} car;

tilt car_camera(const car *self, cpVect at);
void car_draw(const stage *stage, painter *p);

#endif
