// A ride keeps the height, pitch and roll of a body that moves only in the plane.

#ifndef LEEWAY_CORE_RIDE_H
#define LEEWAY_CORE_RIDE_H

#include "body.h"

LW_BEGIN_

typedef struct lw_ride_def {
    double pitch_moment, roll_moment; // kg m^2, above 0
    double gravity;                   // m/s^2, 0 or more
    int mark_;                        // private: shows that this came from lw_default_ride_def
} lw_ride_def;

// clang-format off
#define LW_RIDE_CONSTANTS_(ROW, GROUP)                   \
    ROW(pitch_moment, "kg m^2", ABOVE_0, 190.0)          \
    ROW(roll_moment,  "kg m^2", ABOVE_0, 30.0)           \
    ROW(gravity,      "m/s^2",  FROM_0,  9.81)
// clang-format on

// The ride of a 4 m rowboat, on Earth.
lw_ride_def lw_default_ride_def(void);

typedef struct lw_ride_axis {
    double value, rate; // yours to set between steps

    // Private: what has been applied since the last step.
    double force_, stiffness_, damping_;
    const char *refused_;
} lw_ride_axis;

// A ride is in metres, whatever the units of its world: it takes only mass and heading from the
// body.
typedef struct lw_core_ride {
    lw_ride_axis height; // m, of the centre of gravity
    lw_ride_axis pitch;  // rad, nose up
    lw_ride_axis roll;   // rad, leaning to its own right
    const lw_ride_def *def;
    const char *bad_field; // after an error, the name of the field at fault
} lw_core_ride;

// Starts level, at a height of 0.
lw_result lw_core_ride_init(lw_core_ride *ride, const lw_ride_def *def);
// Adds a force, or a torque, to one axis. If it comes from a spring or a damper, also give their
// stiffness and damping, each 0 or more. The step is then stable however stiff they are.
// A number that is out of range or not finite makes the next step fail, which names it.
void lw_ride_apply(lw_ride_axis *axis, double force, double stiffness, double damping);
// Steps the three axes under gravity and what was applied. A voyage or a chassis does this for you.
// While the body's mass is infinite, the axes stay where you put them.
lw_result lw_core_ride_step(lw_core_ride *ride, const lw_body *body, double dt);
// A direction in the body's own frame, turned into the world's.
lw_vec3 lw_core_ride_direction(const lw_core_ride *ride, const lw_body *body,
                               lw_vec3 local_direction);

LW_END_

#endif
