// The car: two keels for tyres, and weight that is faked from its acceleration.

#ifndef SCENES_CAR_H
#define SCENES_CAR_H

#include "draw/tilt.h"
#include "leeway/leeway.h"
#include "scenes/common/trip.h"

#define CAR_MASS 1093.3
#define CAR_LENGTH 4.2
#define CAR_WIDTH 1.6
#define CAR_FULL_LOCK 0.55 // rad
#define CAR_CONES 48
#define CAR_SKIDS 150

enum car_param { CAR_LIFT, CAR_FOOTPRINT, CAR_GRIP, CAR_ROLL_STIFFNESS };
enum car_readout { CAR_LOADS, CAR_PITCH = 4, CAR_ROLL };
enum car_axle { CAR_FRONT, CAR_REAR };

// The entries of the legend.
enum { CAR_SHOW_RING, CAR_SHOW_LIFT, CAR_SHOW_PUSH, CAR_SHOW_WHEEL_LOAD, CAR_SHOW_TYRE_FORCE };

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
    lw_boat tyres; // a keel for each axle
    lw_ride ride;
    lw_chassis chassis;
    cone cones[CAR_CONES];
    skid skids[CAR_SKIDS];
    int skid_count; // how many have ever been made
    cpVect lead;    // how far ahead of the car the camera looks
    cpVect finger;  // in the picture, if `held`
    bool held;
    double show_ends; // the time up to which it drives itself
    trip trip;
    bool reversing;     // it is backing to the trip's spot
    bool making_room;   // the trip's spot is too close beside it to turn to
    double stuck_for;   // s that it has pushed without moving
    cpVect escape;      // the orders that free it,
    double escape_ends; // up to this time
} car;

// The camera, when the car is at this place.
static inline tilt car_camera(const car *self, cpVect at)
{
    return (tilt){cpvadd(at, self->lead), 0.5, cpvforangle(1.05), cpvforangle(0.5), 24.0};
}

// The steering as x and the pedals as y, for this step. `speed` is the car's speed ahead.
cpVect car_orders(stage *stage, const input *input, double speed);
void car_draw(const stage *stage, painter *p);

#endif
