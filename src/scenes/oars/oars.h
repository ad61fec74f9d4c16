// Oars: one boat on open water, moved by nothing but its blades.

#ifndef SCENES_OARS_H
#define SCENES_OARS_H

#include "scenes/common/history.h"
#include "scenes/common/rings.h"
#include "scenes/common/rowboat.h"
#include "scenes/common/trail.h"

enum oars_param { OARS_EFFORT, OARS_RATE, OARS_CRAFT, OARS_K, OARS_OFFSET };
enum oars_craft { OARS_ROWBOAT, OARS_SCULL };
enum oars_readout { OARS_SPEED, OARS_MEAN_SPEED };

#define SCULL_LENGTH 8.0
#define SCULL_BEAM 0.5

// The entries of the legend.
enum { OARS_SHOW_BLADE_FORCE, OARS_SHOW_LIFT, OARS_SHOW_DRAG, OARS_SHOW_VELOCITY };

typedef struct open_water {
    rowboat boat;
    int craft;
    trail trail;
    rings rings;
    history speeds;
    double mean_speed;  // m/s over the last whole stroke
    double stroke_way;  // m ahead since this stroke began
    double stroke_time; // s
    double row_until;   // the time up to which it rows by itself
} open_water;

void oars_draw(const stage *stage, painter *p);

#endif
