// Everyday shapes, built on the painter's paths.

#ifndef DRAW_SHAPES_H
#define DRAW_SHAPES_H

#include "draw/painter.h"

// Writes the outline of a box with round corners, counter-clockwise: 4 * per_corner points.
void rounded_box(cpVect *out, int per_corner, cpBB box, double radius);

void draw_line(painter *p, cpVect from, cpVect to, double width, color c);
void draw_dashed(painter *p, cpVect from, cpVect to, double width, color c);
// It lies between two angles, and its colour blends from its point to its rim.
void draw_sector(painter *p, cpVect at, double radius, double from, double turn, color point,
                 color rim);
void draw_box(painter *p, cpBB box, double radius, color c);
void draw_disc(painter *p, cpVect centre, double radius, color c);
void draw_glow(painter *p, cpVect centre, double radius, color c, double blur);
void draw_ring(painter *p, cpVect centre, double radius, double width, color c);
// A vector. Its shaft and head keep their size on the screen; a short one shrinks to nothing.
// Under a camera that follows a body, its head stays within the picture.
void draw_arrow(painter *p, cpVect from, cpVect vector, color c);

#endif
