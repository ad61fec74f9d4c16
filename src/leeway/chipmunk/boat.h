// Boats: everything that the water does to a body seen from above, in one call.
// The constants are in core/boat/def.h.

#ifndef LEEWAY_BOAT_H
#define LEEWAY_BOAT_H

#include "oars.h"

LW_BEGIN_

// You own the memory, may copy or move it, and have nothing to free. Velocities, points and forces
// are in the world's axes and units: with pixels, a force is in kg px/s^2.
typedef struct lw_boat {
    // Yours to set at any time:
    cpFloat throttle; // -1 to 1: from full astern to full ahead
    cpFloat helm;     // -1 to 1: going ahead, 1 turns the bow to the right, towards the body's -y
    cpFloat sheet;    // rad, 0 to pi/2: how far out the boom may swing. It starts as LW_AUTO_TRIM
    cpVect wind;      // the air's velocity here: where it blows to
    cpVect current;   // the water's velocity here
    cpFloat wetness;  // 0 to 1: scales all that the water does. It starts at 1
    lw_oars *oars;    // NULL, or oars on the same body, which the boat's step then works

    // To read only. The forces are the mean over the last step.
    cpBody *body;
    const char *bad_field;            // after an error, the name of the field at fault
    cpVect forward_force;             // the drag along the hull
    cpVect keel_forces[LW_MAX_KEELS]; // each at its lw_boat_keel_point
    cpVect thrust;                    // the motor's
    cpVect rudder_force;
    cpFloat rudder_angle; // rad that its leading edge is turned to the left: it has the helm's sign
    cpFloat wash;         // how much faster than the boat the water runs past the rudder
    cpVect sail_force, board_force;
    cpVect apparent_wind; // the air's velocity past the sail
    cpFloat boom;         // rad off the centre line: positive when it is out to the right
    cpFloat luffing;      // from 0 while the sail is full to 1 while it flaps

    lw_boat_def def; // yours to change between steps

    lw_turn_ turn_;
    lw_core_boat core_;
} lw_boat;

// Makes a body a boat, in still water. A definition that states a `mass`, as a design's does, is
// fitted to the body's. After a failure the boat has no body, and its step says so.
lw_result lw_boat_init(lw_boat *boat, cpBody *body, const lw_boat_def *def);

// Call this once before each cpSpaceStep, with the same dt. It is stable for any constants and any
// dt. It leaves a body alone that is kinematic or static, and wakes a sleeping one when its water
// or wind changes.
lw_result lw_boat_step(lw_boat *boat, cpFloat dt);

// Forgets the last step's forces, and centres the rudder and the boom. The step notices by itself
// that you have put the body somewhere else, and centres the rudder if you have also stopped its
// spin.
void lw_boat_moved(lw_boat *boat);

// For a respawn: the same, and also stops the body, closes the throttle, centres the helm, ships
// the oars and has any helmsman start afresh.
void lw_boat_reset(lw_boat *boat);

// Where a keel's force acts.
cpVect lw_boat_keel_point(const lw_boat *boat, int keel);

// The sideways part of the centre of gravity's velocity through the water.
cpVect lw_boat_lateral_velocity(const lw_boat *boat);

// Finds the boat's steady speed on each heading, for its constants, mass and sheet, in a wind of
// this many m/s over the water, at a pace of 1. Where a heading has two steady speeds it gives the
// faster, which a boat keeps once it is moving. It moves nothing. It takes as long as some
// thousands of steps, so call it only when the boat has changed.
lw_result lw_boat_polar(lw_boat *boat, double wind_speed, lw_polar *polar);

LW_END_

#endif
