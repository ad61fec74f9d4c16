// The numbers that the page puts into the copied code of a boat with a motor or a sail. The harbour
// and the sail scene give them under the same names.

#ifndef SCENES_FIGURES_H
#define SCENES_FIGURES_H

#include "leeway/leeway.h"

typedef struct boat_figures {
    double length, mass, moment;
    double sheet;         // rad, or negative for a sail that trims itself
    double wind, current; // m/s, down the picture and to its right
    lw_boat_def def;
} boat_figures;

// clang-format off
#define FOIL_FIGURES(ROW, part) \
    ROW(part##_area, def.part.foil.area) ROW(part##_aspect, def.part.foil.aspect) \
    ROW(part##_stall, def.part.foil.stall) ROW(part##_drag, def.part.foil.drag) \
    ROW(part##_offset, def.part.offset)
#define KEEL_FIGURES(ROW, name, i) \
    ROW(name##_linear, def.keels[i].linear) ROW(name##_quadratic, def.keels[i].quadratic) \
    ROW(name##_per_speed, def.keels[i].per_speed) ROW(name##_offset, def.keels[i].offset)
#define BOAT_FIGURES(ROW) \
    ROW(length, length) ROW(mass, mass) ROW(moment, moment) \
    ROW(sheet, sheet) ROW(wind, wind) ROW(current, current) \
    ROW(forward_linear, def.forward.linear) ROW(forward_quadratic, def.forward.quadratic) \
    ROW(damping, def.damping) ROW(spin_damping, def.spin_damping) \
    ROW(added_forward, def.added_mass.forward) ROW(added_lateral, def.added_mass.lateral) \
    ROW(added_moment, def.added_mass.moment) \
    KEEL_FIGURES(ROW, keel1, 0) KEEL_FIGURES(ROW, keel2, 1) \
    ROW(motor_thrust, def.motor.thrust) ROW(motor_free_speed, def.motor.free_speed) \
    ROW(motor_astern, def.motor.astern) ROW(motor_diameter, def.motor.diameter) \
    FOIL_FIGURES(ROW, rudder) ROW(rudder_max_angle, def.rudder.max_angle) \
    ROW(rudder_rate, def.rudder.rate) ROW(rudder_wash, def.rudder.wash) \
    FOIL_FIGURES(ROW, board) FOIL_FIGURES(ROW, sail) ROW(sail_rate, def.sail.rate)
// clang-format on

#define FIGURE_NAME(name, field) #name " "
#define BOAT_FIGURE_NAMES BOAT_FIGURES(FIGURE_NAME) // for a sheet

void list_boat_figures(const boat_figures *boat, double *numbers);

#endif
