// A tilted camera, for scenes with height: it turns points in space into points for the painter.
//
// The picture's origin is the point that it looks at, and its unit is a metre at that distance.

#ifndef DRAW_TILT_H
#define DRAW_TILT_H

#include "draw/painter.h"

typedef struct tilt {
    cpVect focus;
    double height;   // of the focus
    cpVect ahead;    // the direction on the ground that runs up the picture
    cpVect dip;      // the cosine and sine of the angle that it looks down by
    double distance; // m from the focus
} tilt;

cpVect tilt_project(const tilt *camera, cpVect ground, double height);
// What to multiply a size by, there.
double tilt_scale(const tilt *camera, cpVect ground, double height);
// The point on the ground, at height 0, that shows at a point of the picture.
cpVect tilt_unproject(const tilt *camera, cpVect shown);

// What follows is drawn on a small flat piece of the world, whose origin and unit steps along x and
// y show at these three points.
void draw_on_plane(painter *p, cpVect origin, cpVect x, cpVect y);

#endif
