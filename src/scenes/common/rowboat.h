// A boat with a keel and a pair of oars, for open water and for the river.

#ifndef SCENES_ROWBOAT_H
#define SCENES_ROWBOAT_H

#include "draw/painter.h"
#include "scenes/common/rower.h"
#include "sim/stage.h"

#define MAX_PUDDLES 12

// The swirl that a blade leaves where it comes out. It drifts with the water.
typedef struct puddle {
    cpVect at, velocity;
    double time, height;
} puddle;

typedef struct rowboat {
    lw_boat hull;
    lw_oars oars;
    rower rower;
    int strokes[2]; // those of the oars before the step
    puddle puddles[MAX_PUDDLES];
    int puddle_count; // how many have ever been made
} rowboat;

#define ROWBOAT_MASS 160.0
#define ROWBOAT_MOMENT 190.0
lw_boat_def rowboat_def(void);

// The pads for the two thumbs: one oar each, and both together are W.
#define ROWING_PADS                                                                                \
    {                                                                                              \
        {"↰ Left", -0.5, 0.5}, {"Back", 0, -1},                                                    \
        {                                                                                          \
            "Right ↱", 0.5, 0.5                                                                    \
        }                                                                                          \
    }

// Sets the oars' efforts from the axes, before the boat is stepped.
void rowboat_row(rowboat *boat, cpVect axes, double time);
// After that step, leaves a puddle where a blade has come out. `height` is the water's.
void rowboat_leave_puddles(rowboat *boat, double time, double height);

// The oars and the rower, in the boat's frame.
void draw_rowing(painter *p, const lw_oars *oars);
// In a frame whose origin is at the puddle.
void draw_puddle(painter *p, double age);
#define PUDDLE_LIFE 3.5 // s

#endif
