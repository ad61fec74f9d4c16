// A rigid body in the plane, as the core sees it.

#ifndef LEEWAY_CORE_BODY_H
#define LEEWAY_CORE_BODY_H

#include "basics.h"

LW_BEGIN_

typedef struct lw_inertia {
    double mass, moment;
} lw_inertia;

// Everything is of the centre of gravity, and in your world's axes and units.
typedef struct lw_body {
    double mass; // kg, above 0. If it is infinite, you move the body and the water leaves it alone
    double moment; // above 0. It is infinite for a body that cannot turn
    lw_vec position;
    double angle; // rad
    lw_vec velocity;
    double spin;  // rad/s
    lw_vec force; // your own, in this step
    double torque;
    lw_vec gravity; // an acceleration

    // Leeway's calls add to these. They are for the coming step.
    lw_motion push;   // a force and a torque, which take the body to its true final velocity
    lw_motion detour; // to add to the velocity while the body moves, which gives its true mean one
    lw_motion foreseen; // the force that is expected yet, from the game or the engine's contacts
    bool keep_awake;    // it has not come to rest, however slow it may be

    // If an engine moves the body, say here what it will do. Otherwise leave these alone.
    unsigned steps;               // how many the engine has taken
    double damping, spin_damping; // 1/s: it takes this x dt of the velocity and spin in this step
    bool asleep;
    bool held;       // the body touches something or has a joint. It then gets no detour
    lw_motion nudge; // a detour of the engine's own, to get the body out of an overlap
    // A floater that is held and very light is stable only if the engine's solver takes it for a
    // heavier one. Say so if yours can, and then add `added` to the body's own for this one step.
    bool can_be_heavier;
    lw_inertia added;

    lw_vec heading_;    // the unit vector of its +x, if that is known already
    double heading_of_; // and the angle that it is for
} lw_body;

// A body at rest at the origin, with no gravity.
lw_body lw_make_body(double mass, double moment);

// Ends a step for a body that no engine moves. It moves, changes velocity and loses its forces.
void lw_body_move(lw_body *body, double dt);

// Private: what a part remembers of its body from one step to the next. See foresight.c.
typedef struct lw_memory_ {
    lw_motion expected; // the velocity that the body has now, if no force came that was not known
    lw_vec arrival;     // and its position
    lw_motion early;    // the force that the game and other parts had put on it before the call
    lw_motion late, total;  // what came after the call a step ago; and that with what came before
    double wavering;        // above 0 while `total` is the steadier of the two
    lw_motion push, detour; // what the last call added to the body
    double dt;              // of that call, or 0
    unsigned steps;         // the body's count then
    bool slept;             // and whether it was asleep
} lw_memory_;

LW_END_

#endif
