// The law of a pair of oars, in SI units. oars.h says what each field means.

#ifndef LEEWAY_LAW_OARS_H
#define LEEWAY_LAW_OARS_H

#include "plane.h"

typedef struct oar_rig {
    vec pin;
    double length, blade_area, catch_angle, finish_angle, torque, rate, density;
} oar_rig;

typedef struct oar_state {
    double effort, angle;
    int stroke;
    vec current; // at its blade, beyond that which `velocity` is measured in
    vec arm;     // from the centre of gravity to the blade
    vec velocity, lift, drag;
} oar_state;

typedef struct oar_pair {
    oar_state both[2]; // port, starboard
    double since_catch;
} oar_pair;

// Moves both oars through a step, and finds their forces. `velocity` is through the water.
void lw_row_(const oar_rig *rig, oar_pair *oars, vec heading, motion velocity, double dt);

#endif
