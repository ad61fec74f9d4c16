// An outlook: the paths that a scene's first bodies are going to take, kept for drawing them.

#ifndef SIM_OUTLOOK_H
#define SIM_OUTLOOK_H

#include "sim/stage.h"

#define OUTLOOK_BODIES 4
#define OUTLOOK_POINTS 255

struct outlook {
    pose poses[OUTLOOK_BODIES][OUTLOOK_POINTS];
    int64_t steps[OUTLOOK_POINTS]; // into the run, at each point
    bool jumps[OUTLOOK_POINTS];    // an action may have put the bodies there
    int bodies, count;
    int ticks, spacing; // how many have been followed, and how many lie between two points
    int actions;        // the stage's count of them

    // For whoever draws it:
    int first;    // the first point that is still to come
    bool waiting; // the run has not begun, so what else the scene shows is of other constants
};

void outlook_begin(outlook *paths, const stage *stage);
// After each step. The last point is always the latest pose.
void outlook_follow(outlook *paths, const stage *stage, int64_t steps);
// The box round one body's whole path.
cpBB outlook_box(const outlook *paths, int body);

#endif
