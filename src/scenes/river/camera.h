// Where the river is seen from. A tap is a point of the picture, so the camera is part of the
// simulation: it is stepped with the boat, and knows nothing of the canvas.

#ifndef SCENES_RIVER_CAMERA_H
#define SCENES_RIVER_CAMERA_H

#include "draw/tilt.h"
#include "sim/stage.h"

typedef struct viewpoint {
    double angle;  // rad: the way that the river runs
    double swing;  // rad from looking that way
    double aside;  // m to the left of the boat
    double height; // m
    double zoom;   // 1, or more to take in a river that is faster or wider
} viewpoint;

struct river;

// Moves the camera this share of the way to where it wants to be.
void river_follow(struct river *self, double share);
tilt river_camera(const struct river *self, pose boat);
// The same between the last two steps, as the boat is drawn.
tilt river_drawn_camera(const stage *stage);
cpVect river_project(const stage *stage, pose at);
// What shows at a point of the picture, on the boat's own level.
cpVect river_water_at(const struct river *self, cpVect shown);

// Starts the picture, and returns the part of it that the clock and the pads leave clear.
cpBB river_begin_picture(painter *p, const struct river *self);

#endif
