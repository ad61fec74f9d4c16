// The pond: two boats that differ only in their keels, and two things to push them with.

#ifndef SCENES_POND_H
#define SCENES_POND_H

#include "leeway/leeway.h"
#include "scenes/common/history.h"
#include "scenes/common/rings.h"
#include "scenes/common/trail.h"
#include "scenes/common/trip.h"
#include "scenes/pond/naive.h"

#define POND_CORNER 3.0 // m: the radius of the shore's corners
#define POND_CIRCLE_RADIUS 0.6
#define POND_SQUARE_SIDE 1.4

enum pond_body { POND_CIRCLE, POND_SQUARE, POND_GRAY, POND_GREEN, POND_BODIES };

enum pond_param {
    POND_K,
    POND_OFFSET,
    POND_K2,
    POND_K_FORWARD,
    POND_DAMPING,
    POND_SPIN_DAMPING,
    POND_CURRENT,
    POND_STEER,
    POND_GRAY_K,
    POND_GRAY_OFFSET,
    POND_GRAY_METHOD,
};

enum pond_steer { POND_STEER_CIRCLE, POND_STEER_BOATS };
enum pond_method { POND_EXACT, POND_NAIVE };

// Each pair is the gray boat's, then the green one's.
enum pond_readout { POND_SLIP = 0, POND_HALF_LIFE = 2 };

// The entries of the legend.
enum {
    POND_SHOW_GRAY,
    POND_SHOW_GREEN,
    POND_SHOW_HEADING,
    POND_SHOW_VELOCITY,
    POND_SHOW_LATERAL_VELOCITY,
    POND_SHOW_KEEL_FORCE,
    POND_SHOW_FORWARD_VELOCITY,
    POND_SHOW_FLOW,
    POND_SHOW_SLIP,
    POND_SHOW_DRAG,
    POND_SHOW_TURN
};

typedef struct pond_boat {
    trail trail;
    history sideways; // m/s through the water, to its left
    double half_life; // s in which a slide loses half its speed
} pond_boat;

typedef struct pond {
    lw_boat hulls[POND_BODIES];
    pond_boat boats[2]; // gray, green
    cpVect flowed;      // m that the water has come since the start
    cpVect target;      // where a pointer is held, if `held`
    bool held;
    int steered; // the body that a pointer or a tap guides
    naive_keel naive;
    trip trip;
    rings rings;
} pond;

static inline cpVect through_water(const lw_boat *hull)
{
    return cpvsub(cpBodyGetVelocity(hull->body), hull->current);
}

// Sets the forces that the reader asks for.
void pond_steer(stage *stage, const input *input);
void pond_draw(const stage *stage, painter *p);

#endif
