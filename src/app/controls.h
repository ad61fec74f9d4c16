// From SDL's events to a scene's input.
//
// The page decides which of the browser's events are meant for the scene, since only it knows about
// focus, text boxes and scrolling, and posts those to SDL's queue.

#ifndef APP_CONTROLS_H
#define APP_CONTROLS_H

#include "draw/painter.h"
#include "sim/input.h"

typedef struct contact {
    int id;
    cpVect at;     // fractions of the canvas, from its top left
    cpVect from;   // where it came down
    bool fresh;    // no step has seen it yet
    bool released; // and it is gone already
} contact;

// A press that is over before the next step still counts for that step.
typedef struct controls {
    unsigned held, struck; // a bit for each key
    cpVect driven;         // axes that a script and the pads hold
    contact contacts[MAX_POINTERS];
    int contact_count;
    bool tapped; // and no step has seen it yet
    cpVect tap;  // in the world
} controls;

// Drains SDL's queue. Pointers are put where they fall in the last picture.
input controls_read(controls *controls, const painter *picture);
// The press that has just ended, at these fractions of the canvas, was a tap.
void controls_tap(controls *controls, const painter *picture, cpVect at);
// Forgets the presses that are over, once a step has seen them or none will.
void controls_used(controls *controls);

#endif
