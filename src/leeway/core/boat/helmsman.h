// A helmsman is an autopilot. It works a boat's helm and throttle, to take it to a point or hold a
// heading. It sails a boat that has a sail and no motor thrust.

#ifndef LEEWAY_CORE_HELMSMAN_H
#define LEEWAY_CORE_HELMSMAN_H

#include "boat.h"
#include "habits.h"

LW_BEGIN_

// You own the memory, and have nothing to free. Give every call the same boat and body.
typedef struct lw_core_helmsman {
    // Yours to set at any time:
    double pace;   // above 0 and up to 1: the most throttle that is used. It starts at 1
    double within; // m, above 0: how near a point counts as there. It starts at half a length
    bool stops;    // slows down for the point, and stops there. It starts true
    double lane; // m, above 0: how far to either side of the line it tacks. It starts at 4 lengths

    // To read only:
    bool arrived; // at the point. It stays so until the point moves, or the boat is carried off
    lw_hindrance cannot;   // 0, or how the current or the wind holds it back. It goes on trying
    const char *bad_field; // after an error, the name of the field at fault

    lw_habits_ habits_;
    uint64_t learnt_; // a digest of the constants that it has learnt
    double learnt_mass_;
    unsigned calls_to_wait_, resets_;
} lw_core_helmsman;

// Learns how the boat handles, which needs a rudder, and a motor or a sail. The wind does not
// matter yet. It learns again by itself when the boat's constants or its mass change. It takes
// the boat's length to be twice the rudder's offset.
lw_result lw_core_helmsman_init(lw_core_helmsman *helmsman, const lw_core_boat *boat,
                                const lw_body *body);

// Call one of the next two in each step, with steps of up to 1/30 s. Both set the boat's
// helm and throttle, and allow for its current. Under sail, `pace` does nothing and the sheet is
// left to you, except that a sail which trims itself is let flap while the bow is stuck in the
// wind.

// Takes the boat to a point. For one inside the turning circle, it turns by going astern and ahead,
// or runs on until there is room. A boat that stops in a current then lies facing it. Under sail it
// zigzags to a point upwind, and to one downwind if that is faster, and stops by facing the wind.
lw_result lw_core_helmsman_go_to(lw_core_helmsman *helmsman, lw_core_boat *boat,
                                 const lw_body *body, lw_vec world_point);

// Keeps the boat travelling over the ground at this angle, in rad. If the current is too fast for
// that, it heads into it, to lose the least ground. Under sail, if the angle is too near the wind,
// it takes the best one that it can sail on the nearer side.
lw_result lw_core_helmsman_hold(lw_core_helmsman *helmsman, lw_core_boat *boat, const lw_body *body,
                                double heading);

LW_END_

#endif
