// A helmsman's judgement, in SI units and the boat's own frame: x ahead, y to its left.

#ifndef LEEWAY_HELM_H
#define LEEWAY_HELM_H

#include "../habits.h"
#include "hull.h"
#include "load.h"

// The longest step that a helmsman is ready for, in s. Nothing is done in less time than a few.
#define HELM_LAG (1.0 / 30.0)

// What the helmsman sees.
typedef struct lookout {
    motion way; // through the water
    vec current;
    double flow; // past the rudder: negative if it comes from astern
    double lag;  // HELM_LAG, in the boat's own time

    // Only under sail:
    const lw_boat_def *def;
    double mass; // that those constants are for
    double dt;   // of the boat's last step, in its own time
    vec wind;    // over the water
    double sheet;
    double helm; // where the rudder has got to, from -1 to 1
} lookout;

// What the helmsman is asked for.
typedef struct errand {
    vec point; // from the centre of gravity
    double most_throttle, within;
    bool stops;
    double lane; // to either side of the line
    vec start;   // of that line, from the point
} errand;

typedef struct orders {
    double helm, throttle;
    bool spills; // the wind from the sail
} orders;

// ---- Learning, from a trial of the boat's law. The definition has been checked ----

lw_powering_ lw_learn_powering_(const lw_boat_def *def, double mass);
// Needs the length and the powering. False if the helm does not turn the boat. The body gives only
// its mass and moment.
bool lw_learn_steering_(lw_habits_ *habits, lw_core_boat boat, rigid body);

// Needs the length. It learns the polar, and then the steering.
bool lw_learn_sailing_(lw_habits_ *habits, lw_core_boat boat, rigid body);

// The drag ahead at a speed, in m/s^2.
double lw_drag_at_(const lw_powering_ *boat, double speed);
// The steady speed at a throttle from 0 to 1. It is infinite if nothing holds the boat back.
double lw_cruising_speed_(const lw_powering_ *boat, double throttle);

// ---- Steering alone, whatever drives the boat ----

// The helm that turns the bow left by `error`, towards a heading that itself turns at `rate`.
double lw_steer_(const lw_steering_ *boat, const lookout *seen, double error, double rate);
// The velocity through the water, at this speed, that goes along a course over the ground. If the
// current is too strong for that, it is the one that gives the least ground away.
vec lw_crab_(vec course, vec current, double speed);
// How far the point lies outside the circle that the boat would turn on, to the left if `side` is
// 1; negative if it is inside.
double lw_clearance_(const lw_steering_ *boat, const lookout *seen, vec point, double side,
                     double speed);

// ---- Helm and throttle together ----

// Travels over the ground along a unit vector. Both also say whether it cannot.
orders lw_hold_course_(lw_habits_ *habits, const lookout *seen, vec course, double most_throttle);
// Also keeps the plan and `arrived`.
orders lw_make_for_(lw_habits_ *habits, const lookout *seen, const errand *task);

// ---- The same two under sail, with no throttle ----

orders lw_sail_course_(lw_habits_ *habits, const lookout *seen, vec course);
orders lw_sail_for_(lw_habits_ *habits, const lookout *seen, const errand *task);

#endif
