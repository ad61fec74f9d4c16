// A ride keeps the height, pitch and roll of a body that Chipmunk moves only in the plane.

#ifndef LEEWAY_RIDE_H
#define LEEWAY_RIDE_H

#include "part.h"

LW_BEGIN_

// x and y are the plane's, and z is up. In a body's own frame x is ahead and y is to its left.
typedef struct lw_vec3 {
    cpFloat x, y, z;
} lw_vec3;

typedef struct lw_ride_def {
    cpFloat pitch_moment, roll_moment; // kg m^2, above 0
    cpFloat gravity;                   // m/s^2, 0 or more
    int mark_;                         // private: shows that this came from lw_default_ride_def
} lw_ride_def;

// The ride of a 4 m rowboat, on Earth.
lw_ride_def lw_default_ride_def(void);

typedef struct lw_ride_axis {
    cpFloat value, rate; // yours to set between steps

    // Private: what has been applied since the last step.
    cpFloat force_, stiffness_, damping_;
    const char *refused_;
} lw_ride_axis;

// A ride is in metres, whatever the units of its world: it takes only mass and heading from the
// body.
typedef struct lw_ride {
    lw_ride_axis height; // m, of the centre of gravity
    lw_ride_axis pitch;  // rad, nose up
    lw_ride_axis roll;   // rad, leaning to its own right

    // To read only:
    cpBody *body;
    lw_ride_def def;
    const char *bad_field; // after an error, the name of the field at fault
} lw_ride;

lw_result lw_ride_init(lw_ride *ride, cpBody *body, const lw_ride_def *def);
// Adds a force, or a torque, to one axis. If it comes from a spring or a damper, also give their
// stiffness and damping, each 0 or more. The step is then stable however stiff they are.
// A number that is out of range or not finite makes the next step fail, which names it.
void lw_ride_apply(lw_ride_axis *axis, cpFloat force, cpFloat stiffness, cpFloat damping);
// Steps the three axes under gravity and what was applied. A voyage or a chassis does this for you.
// While the body is kinematic or static, the axes stay where you put them.
lw_result lw_ride_step(lw_ride *ride, cpFloat dt);
// A direction in the body's own frame, turned into the world's.
lw_vec3 lw_ride_direction(const lw_ride *ride, lw_vec3 local_direction);

LW_END_

#endif
