// The 4 m boat seen from above: its body and its picture share one outline.

#ifndef SCENES_BOAT_H
#define SCENES_BOAT_H

#include "draw/painter.h"
#include "sim/stage.h"

#define BOAT_LENGTH 4.0
#define BOAT_BEAM 1.4
#define BOAT_MASS 100.0
#define BOAT_MOMENT 120.0 // kg m^2, about that of its outline
#define BOAT_THRUST 200.0 // N at full throttle, where it has no motor
#define BOAT_TORQUE 180.0 // N m at full helm

// Writes 2 * per_side + 1 points, counter-clockwise from the bow.
void boat_outline(cpVect *out, int per_side, double length, double beam);
cpBody *boat_add(stage *stage, double mass, double moment);

// In the boat's frame.
void draw_deck(painter *p, color paint);
// Each leaves the painter in the boat's frame.
void draw_boat(painter *p, pose at, color paint);
void draw_boat_outline(painter *p, pose at, color c);

#endif
