// A trip: a tap sends something to a spot. This keeps the spot, decides when the trip is over and
// draws its mark. How to get there is the scene's business.

#ifndef SCENES_TRIP_H
#define SCENES_TRIP_H

#include "draw/painter.h"
#include "sim/stage.h"

typedef enum trip_state {
    TRIP_NONE, // or cancelled, or given up
    TRIP_UNDER_WAY,
    TRIP_ARRIVED, // until it is pushed away. A scene with a current holds it there
} trip_state;

typedef struct trip {
    trip_state state;
    cpVect to;
    double began, ended; // s. They are equal until the trip is over
    double nearest;      // m: its least distance from the spot so far
    double gained;       // s: when it last came nearer
} trip;

// How a kind of body travels.
typedef struct trip_rules {
    double near;     // m within which it has arrived, once it has stopped
    double patience; // s without coming nearer, after which it gives up
} trip_rules;

void trip_begin(trip *trip, cpVect to, double time);
void trip_cancel(trip *trip);
// Call it in every step. A key or a press cancels the trip.
void trip_follow(trip *trip, const stage *stage, const input *input, const cpBody *body,
                 trip_rules rules);
// The spot nearest to `at` that is this far inside a fence with corners of this radius.
cpVect trip_spot_within(cpBB fence, double corner_radius, double clearance, cpVect at);

// The mark, in a frame whose origin is at the spot. It fades once the trip is over.
void draw_trip_mark(painter *p, const trip *trip, double radius, double time);
// Dots that run towards the spot, between two points of the picture.
void draw_trip_way(painter *p, const trip *trip, cpVect from, cpVect to, double time);

#endif
