// The water's flow past a hull, as those aboard see it.

#ifndef SCENES_FLOW_H
#define SCENES_FLOW_H

#include "draw/painter.h"
#include "sim/stage.h"

// A hull, and how it moves through the water in the time that one streak stands for.
typedef struct passage {
    pose at;
    double length;
    cpVect way;
    double turn;   // rad
    cpVect flowed; // how far the water itself has come
} passage;

// How far the water at a point of the world moves past the hull in that time.
cpVect flow_at(const passage *hull, cpVect point);
// A speck of water, with a tail that shows the way that it has come.
void draw_streak(painter *p, cpVect head, cpVect way, color c);
// Streaks all round the hull and under it, where its keel and rudder meet them.
void draw_flow(painter *p, const passage *hull, color c);

#endif
