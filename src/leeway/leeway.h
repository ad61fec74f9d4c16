// Leeway: the forces of water, for bodies in your own Chipmunk2D space. Include this header alone,
// and start reading at boat.h or floater.h.
//
// - Call each boat's or floater's step once, just before your own cpSpaceStep. Nothing is called
//   after it, so a body may be freed in any callback.
// - Definitions are in SI units. A world in other units, such as pixels, states its scale.
// - A body's bow is along its +x. Left and counter-clockwise are towards its +y.
// - Start every definition from its lw_default_* function: later releases may add fields.
// - The library has no globals, allocates nothing during a step and leaves your user data alone.
//   Names that end in _ are private.
//
// The front page of Leeway's manual has a glossary of the nautical terms and of our own.

#ifndef LEEWAY_H
#define LEEWAY_H

#include "boat.h"
#include "chassis.h"
#include "course.h"
#include "floater.h"
#include "floater_array.h"
#include "handling.h"
#include "helmsman.h"
#include "hull.h"
#include "oars.h"
#include "ride.h"
#include "voyage.h"

#endif
