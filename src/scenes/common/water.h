// What makes water look like water from above.

#ifndef SCENES_WATER_H
#define SCENES_WATER_H

#include "draw/painter.h"
#include "sim/stage.h"

// Ripples and patches of light over an area, carried along by `flowed`: how far the water has come.
void draw_ripples(painter *p, cpBB area, cpVect flowed, double time);
// The same over the whole picture, for a camera that zooms: they keep about one size on the screen.
void draw_open_water(painter *p, cpVect flowed, double time);
// The shadow of something afloat. It leaves the painter in that thing's frame.
void draw_shadow(painter *p, pose at, const cpVect *outline, int count);

#endif
