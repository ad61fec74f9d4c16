// A camera that glides after whatever a scene wants to show.

#ifndef SCENES_CAMERA_H
#define SCENES_CAMERA_H

#include <chipmunk/chipmunk.h>

typedef struct camera {
    cpBB now, before; // what it shows after the last step, and before it
} camera;

void camera_cut(camera *camera, cpBB area);
// Call it in every step. It moves this share of the way towards showing `area`, and further if
// `kept` would be out of sight.
void camera_follow(camera *camera, cpBB area, double share, cpBB kept);
// For painter_begin, with the stage's blend.
cpBB camera_area(const camera *camera, double blend);

#endif
