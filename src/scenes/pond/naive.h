// The gray boat's keel as tutorials apply it: F = -K s, held for a whole step of a 30 Hz game.
//
// With w = 1/m + offset^2/I, each such step takes away a = K w dt times the keel's slide s. Above 1
// the slide reverses. Above 2 it grows, and the force adds a (a - 2) s^2 / 2w of energy.

#ifndef SCENES_POND_NAIVE_H
#define SCENES_POND_NAIVE_H

#include "leeway/leeway.h"
#include "sim/stage.h"

#define NAIVE_RATE 30         // the game's steps in a second
#define NAIVE_LOST_SPEED 15.0 // m/s, at which a boat has exploded
#define NAIVE_FLIGHT_TIME 1.2 // s that it is then out of play

typedef struct naive_keel {
    double k;     // N s/m, or 0 while the keel is solved exactly
    int phase;    // the stage's steps since the game's last one
    cpVect force; // N, in this step of the game
    bool wild;    // it is blowing up, and passes through the other bodies so as not to harm them

    // An exploded boat's body waits at its home, inside the bounds, while its picture flies on.
    bool lost;
    double lost_at; // s
    pose from;
    cpVect velocity;
    double spin;
} naive_keel;

// Call before each step of the hull, which gives the keel's offset and has no keel drag of its own.
void naive_step(naive_keel *keel, const lw_boat *hull, double time);
// Forgets all but K, for a boat that has been put somewhere.
void naive_restart(naive_keel *keel, const lw_boat *hull);
// Where to draw a boat that is lost.
pose naive_flight(const naive_keel *keel, double time);

#endif
