// Leeway's core: the forces of water on a body, for any engine or for none. It needs only libm.
//
// - Describe your body in an lw_body. Make Leeway's calls on it once in each step, in any order.
//   Then move it: with lw_body_move, or by handing what the calls have added to your engine.
// - A part, such as a boat or a floater, points to its definition, a struct of constants that you
//   own. Any number of parts may share one, and you may change it between steps. Start every
//   definition from its lw_default_* function, since later releases may add fields.
// - Definitions are in SI units. A world in other units, such as pixels, states its scale.
// - A body's bow is along its +x. Left and counter-clockwise are towards its +y.
// - The library has no globals and allocates nothing during a step.
// - Names that end in _ are private.

#ifndef LEEWAY_CORE_H
#define LEEWAY_CORE_H

#include "boat/design.h"
#include "boat/helmsman.h"
#include "car/chassis.h"
#include "floater/floater.h"
#include "river/voyage.h"

#endif
