// A camera that glides after whatever a scene wants to show.

#ifndef SCENES_CAMERA_H
#define SCENES_CAMERA_H

#include <chipmunk/chipmunk.h>

typedef struct camera {
    cpBB now, before; // what it shows after the last step, and before it
} camera;

void camera_cut(camera *camera, cpBB area);
// Call it in every step. It goes this share of the way, and further if `kept` would be left out.
void camera_follow(camera *camera, cpBB area, double share, cpBB kept);
// For painter_begin, with the stage's blend.
cpBB camera_area(const camera *camera, double blend);

#endif
