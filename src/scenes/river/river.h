// The river: a race down a course, against the clock.

#ifndef SCENES_RIVER_H
#define SCENES_RIVER_H

#include "scenes/common/rings.h"
#include "scenes/common/rowboat.h"
#include "scenes/river/camera.h"
#include "scenes/river/ghost.h"
#include "scenes/river/race.h"

#define EDDY 0x1f9c86ffU // the colour of its water

enum river_param {
    RIVER_COURSE,
    RIVER_FLOW,
    RIVER_WEATHERVANE,
    RIVER_SHEAR,
    RIVER_BUOYANCY,
    RIVER_BOB_DAMPING,
    RIVER_BANK,
    RIVER_LEVELLING,
    RIVER_WIDTH,
    RIVER_POINTS,
    RIVER_WIDTHS,
    RIVER_GATES,
    RIVER_ROCKS,
};

enum river_course {
    RIVER_BENDS,
    RIVER_RAPIDS,
    RIVER_FALLS,
    RIVER_SLALOM,
    RIVER_GORGE,
    RIVER_CUSTOM
};
enum river_readout { RIVER_PROGRESS, RIVER_TIME, RIVER_DEPTH, RIVER_LATERAL, RIVER_PENALTY };

// What web/scenes/river/ asks for.
enum river_report {
    RIVER_REPORT_PLAN,   // the plan as it was given: see chart.c
    RIVER_REPORT_LINE,   // the length; then x, y and the width at even steps along it
    RIVER_REPORT_RACE,   // the race and its marks, as web/scenes/river/standing.ts reads them
    RIVER_REPORT_TRAIL,  // the seconds between its fixes, and then each fix
    RIVER_REPORT_MEDALS, // the three times of each built-in course
    RIVER_REPORT_LAID,   // the plan as it lies in a river of the present width
};

// The entries of the legend.
enum {
    RIVER_SHOW_FOAM,
    RIVER_SHOW_EDDY,
    RIVER_SHOW_NEXT_GATE,
    RIVER_SHOW_FLOW,
    RIVER_SHOW_TURN,
    RIVER_SHOW_LIFT,
    RIVER_SHOW_WEIGHT,
    RIVER_SHOW_BANK,
    RIVER_SHOW_LEVELLING
};

typedef struct river {
    lw_course course;
    course_plan plan;
    race race;
    race_trail trail;
    ghost ghost;

    rowboat boat;
    lw_ride ride;
    lw_voyage voyage;

    double flowed;  // m that the water has come in mid-stream
    lw_vec3 splash; // where the boat last fell in
    double splash_time, splash_speed;
    rings rings;
    viewpoint view, view_before; // now, and one step ago
} river;

// The topics that the editor asks for.
int river_chart(const stage *stage, int topic, double numbers[MAX_REPORT]);
int river_report(const stage *stage, int topic, double numbers[MAX_REPORT]);

// The course, for the code that the page offers. Each name is a list, with one column of a table.
#define RIVER_DERIVED_NAMES                                                                        \
    "east[] north[] up[] south[] point_width[] rock_distance[] rock_side[] rock_radius[] "         \
    "gate_distance[] gate_side[] gate_width[] eddy_distance[] eddy_side[] eddy_length[] "          \
    "eddy_breadth[] eddy_strength[]"
void river_derive(const stage *stage, double *numbers);

void river_draw(const stage *stage, painter *p);

#endif
