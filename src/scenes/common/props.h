// Small things that several scenes draw.

#ifndef SCENES_PROPS_H
#define SCENES_PROPS_H

#include "draw/painter.h"
#include "sim/stage.h"

// It leaves the painter in the crate's frame.
void draw_crate(painter *p, pose at, double side);
// A ring where a pointer is held, tied to what it pulls.
void draw_pointer(painter *p, cpVect pulled, cpVect at);
// A ring that spreads from where a tap acted, this many seconds ago, and is soon gone.
void draw_tap(painter *p, cpVect at, double age);
// A few clouds that drift across an area, at about this height.
void draw_clouds(painter *p, cpBB area, double height, double time, const scenery *colors);

#endif
