// The part of the binding that only floaters need.

#ifndef LEEWAY_BINDING_FLOATER_H
#define LEEWAY_BINDING_FLOATER_H

#include "binding.h"
#include "outline.h"

// Reads a body's shapes of one collision type, or its solid ones for 0. False unless it has some,
// and each has an area.
bool lw_body_outline_(const cpBody *body, cpCollisionType kind, outline *f);

// What the solver will add to the body's velocity for its next move, to get it out of an overlap.
motion lw_body_nudge_(const cpBody *body);

// Notes that the force on a sleeping body is not the game's, which would have woken it. True if it
// is still the one that the last step left.
bool lw_claim_force_(const cpBody *body, lw_memory_ *memory);

#endif
