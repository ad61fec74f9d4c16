// Boats: everything that the water does to a body seen from above, in one call.

#ifndef LEEWAY_CORE_BOAT_H
#define LEEWAY_CORE_BOAT_H

#include "def.h"
#include "oars.h"
#include "polar.h"

LW_BEGIN_

#define LW_AUTO_TRIM (-1.0) // a value for `sheet`: the sail sets itself for the most drive

// You own the memory, may copy or move it, and have nothing to free. Velocities and forces are in
// the world's axes and units: with pixels, a force is in kg px/s^2.
typedef struct lw_core_boat {
    // Yours to set at any time:
    double throttle;    // -1 to 1: from full astern to full ahead
    double helm;        // -1 to 1: going ahead, 1 turns the bow to the right, towards the body's -y
    double sheet;       // rad, 0 to pi/2: how far out the boom may swing. It starts as LW_AUTO_TRIM
    lw_vec wind;        // the air's velocity here: where it blows to
    lw_vec current;     // the water's velocity here
    double wetness;     // 0 to 1: scales all that the water does. It starts at 1
    lw_core_oars *oars; // NULL, or oars, which the boat's step then works
    const lw_boat_def *def;

    // To read only. The forces are the mean over the last step.
    const char *bad_field;            // after an error, the name of the field at fault
    lw_vec forward_force;             // the drag along the hull
    lw_vec keel_forces[LW_MAX_KEELS]; // each at its offset
    lw_vec thrust;                    // the motor's
    lw_vec rudder_force;
    double rudder_angle; // rad that its leading edge is turned to the left: it has the helm's sign
    double wash;         // how much faster than the boat the water runs past the rudder
    lw_vec sail_force, board_force;
    lw_vec apparent_wind; // the air's velocity past the sail
    double boom;          // rad off the centre line: positive when it is out to the right
    double luffing;       // from 0 while the sail is full to 1 while it flaps

    unsigned keels_;    // a bit for each keel that is there
    unsigned resets_;   // how often it has been reset
    bool geared_;       // it has a motor or a foil
    bool spilling_;     // its helmsman has let a sail that trims itself flap, for the next step
    double fit_;        // how many times as heavy its body was as the mass of its constants
    double fitted_for_; // and that mass
    lw_vec last_current_, last_wind_;
    lw_memory_ memory_;
} lw_core_boat;

// Makes a boat in still water. A definition that states a `mass` is fitted to this body's.
lw_result lw_core_boat_init(lw_core_boat *boat, const lw_body *body, const lw_boat_def *def);

// Adds the water's push to the body. It is stable for any constants and any dt.
lw_result lw_core_boat_step(lw_core_boat *boat, lw_body *body, double dt);

// Forgets the last step's forces, and centres the rudder and the boom.
void lw_core_boat_moved(lw_core_boat *boat);

// For a respawn: the same, and also stops the body, closes the throttle, centres the helm, ships
// the oars and has any helmsman start afresh.
void lw_core_boat_reset(lw_core_boat *boat, lw_body *body);

// Finds the boat's steady speed on each heading, for its constants, mass and sheet, in a wind of
// this many m/s over the water, at a pace of 1. Where a heading has two steady speeds it gives the
// faster, which a boat keeps once it is moving. It takes as long as some thousands of steps, so
// call it only when the boat has changed.
lw_result lw_core_boat_polar(lw_core_boat *boat, const lw_body *body, double wind_speed,
                             lw_polar *polar);

LW_END_

#endif
