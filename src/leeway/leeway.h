// Leeway: the forces of water, for bodies in your own Chipmunk2D space. Include this header alone,
// and start reading at chipmunk/boat.h or chipmunk/floater.h. For another engine, see core/core.h.
//
// - Make Leeway's calls once before each cpSpaceStep, in any order. Your own forces may come before
//   or after them. Nothing is called after the step, so a body may be freed in any callback.
// - Definitions are in SI units. A world in other units, such as pixels, states its scale.
// - A body's bow is along its +x. Left and counter-clockwise are towards its +y.
// - Start every definition from its lw_default_* function: later releases may add fields.
// - The library has no globals, allocates nothing during a step and leaves your user data alone.
//   Names that end in _ are private.
//
// The front page of Leeway's manual has a glossary of the nautical terms and of our own.

#ifndef LEEWAY_H
#define LEEWAY_H

#include "chipmunk/chassis.h"
#include "chipmunk/floater.h"
#include "chipmunk/helmsman.h"
#include "chipmunk/voyage.h"

#endif
