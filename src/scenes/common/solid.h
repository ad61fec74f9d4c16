// Draws solid things for the scenes whose camera looks down at an angle.

#ifndef SCENES_SOLID_H
#define SCENES_SOLID_H

#include "draw/tilt.h"
#include "leeway/leeway.h"
#include "sim/stage.h"

#define MAX_SOLID_POINTS 40

// Takes a point from a body's own frame into the world.
lw_vec3 solid_point(pose at, cpVect local, double height);
// Where a point of the world shows in the picture.
cpVect shown(const tilt *camera, lw_vec3 point);

// What follows is drawn in the body's own frame, on its level at this height.
void draw_on_level(painter *p, const tilt *camera, pose at, double height);
// The lit walls between two counter-clockwise outlines of a convex solid, and its lid.
void draw_prism(painter *p, const tilt *camera, pose at, const cpVect *bottom, double low,
                const cpVect *top, double high, int count, color paint);
void draw_vector(painter *p, const tilt *camera, lw_vec3 from, lw_vec3 vector, double scale,
                 color c);
// A line on level ground.
void draw_on_ground(painter *p, const tilt *camera, cpVect from, cpVect to, double width, color c);
// A cone that stands on the ground: a tree, or a marker.
void draw_cone(painter *p, const tilt *camera, lw_vec3 foot, double radius, double height, color c);

#endif
