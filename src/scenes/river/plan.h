// The plan of a course: its line, and all that stands in the water.

#ifndef SCENES_RIVER_PLAN_H
#define SCENES_RIVER_PLAN_H

#include "leeway/leeway.h"
#include "sim/stage.h"

#define MAX_COURSE_POINTS 200
#define MAX_ROCKS 24
#define MAX_GATES 24
#define MAX_BANK_EDDIES 12
#define MAX_EDDIES (MAX_BANK_EDDIES + MAX_ROCKS)
#define USUAL_WIDTH 10.0 // m: a plan's own widths are for a river of this width, and scale with it

typedef struct rock {
    double distance; // m along the course
    double side;     // -1 to 1, from the right bank to the left
    double radius;   // m
} rock;

// Two poles that hang over the water, to be passed between.
typedef struct gate {
    double distance, side; // of its middle, as for a rock
    double width;          // m
} gate;

// Each list ends at its first entry with no size.
typedef struct course_plan {
    int count;
    lw_vec3 points[MAX_COURSE_POINTS];
    double widths[MAX_COURSE_POINTS]; // m, or 0 for the usual
    rock rocks[MAX_ROCKS];
    bool rocks_eddy; // each leaves an eddy
    gate gates[MAX_GATES];
    lw_eddy eddies[MAX_BANK_EDDIES];
    double medals[3]; // s for gold, silver and bronze; or 0
} course_plan;

// Fills in the plan of any river_course except RIVER_CUSTOM.
void plan_built_in(course_plan *plan, int course);
// The course that these settings ask for, as it is given: for a river of the usual width.
void plan_given(course_plan *plan, const settings *settings);
// The same at their width, with its gates in order and between the banks.
void plan_from(course_plan *plan, const settings *settings);
// Its own eddies and those of its rocks. Returns how many.
size_t plan_eddies(const course_plan *plan, lw_eddy eddies[MAX_EDDIES]);
lw_result plan_lay(const course_plan *plan, double width, lw_course *course);
// Whether a race can continue from one plan to the other, as when only the width has changed.
bool plan_same(const course_plan *a, const course_plan *b);

enum plan_fault {
    FAULT_LENGTH = 1,  // the course has none
    FAULT_BEND,        // too tight, at a point
    FAULT_WIDE_BEND,   // too tight only for the widths that are given
    FAULT_SPARE_WIDTH, // it has no point
    FAULT_LATE_GATE,   // beyond the finish
    FAULT_CLOSE_GATE,  // abreast of another
    FAULT_LATE_ROCK,
    FAULT_EARLY_ROCK, // on the start
    FAULT_DAM,        // a rock that leaves no way through
};
#define FAULT_ITEMS 1000

// Returns 0 for a sound course. Otherwise it returns FAULT_ITEMS times the plan_fault, plus the
// number of the point, width, gate or rock at fault, counting from 1.
int plan_vet(const settings *settings);

// The point of the surface at a distance along the course and to the left of its centre line.
lw_vec3 river_point(const lw_station *centre, double lateral);
// The same, for a side from -1 to 1 and so many m to the left of that.
lw_vec3 river_spot(const lw_course *course, double distance, double side, double beside);

#endif
