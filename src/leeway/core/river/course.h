// Courses: a river's bed. They are in metres only. To move a boat down one, see voyage.h.

#ifndef LEEWAY_CORE_COURSE_H
#define LEEWAY_CORE_COURSE_H

#include "../maths/basics.h"

LW_BEGIN_

#define LW_MAX_COORDINATE 1e6

// Slack water, or water that turns and runs upstream: behind a rock, or inside a bend. The rest of
// the river runs faster beside it.
typedef struct lw_eddy {
    double distance; // m along the course, of its middle
    double side;     // -1 to 1, from the right bank to the left. One near a bank lies against it
    double length;   // m, above 0: how far it reaches upstream, and as far downstream
    double breadth;  // m, above 0: about how far it reaches to each side
    double strength; // 0 to 3: the share of the flow that is lost in its middle. Above 1, it turns
} lw_eddy;

// The eddy that a round rock of this radius leaves. The rock itself is a shape of yours.
lw_eddy lw_eddy_behind(double distance, double side, double radius);

// The course is a spline through the points, downstream. Repeated points are harmless, and points
// that differ only in height are a waterfall.
typedef struct lw_course_def {
    const lw_vec3 *points; // read only as the course is made
    size_t count;
    double width;   // m, above 0: its usual width, at which the water runs at a voyage's flow
    double run_out; // m of level water beyond each end, above 0
    int mark_;      // private: shows that this came from lw_default_course_def

    // These too are read only as the course is made, and may be NULL:
    const lw_real *widths; // m at each point, or 0 for the usual. The water is faster in narrows
    const lw_eddy *eddies;
    size_t eddy_count;
} lw_course_def;

// clang-format off
#define LW_COURSE_CONSTANTS_(ROW, GROUP)    \
    ROW(width,   "m", ABOVE_0, 10.0)        \
    ROW(run_out, "m", ABOVE_0, 14.0)
// clang-format on

// 10 m wide, with no points.
lw_course_def lw_default_course_def(void);

// A point of the centre line. There is one about every metre, and two at a waterfall.
typedef struct lw_core_station {
    lw_vec3 at;
    lw_vec direction; // downstream, of unit length
    double slope;     // m of rise for a metre downstream
    double distance;  // m from the first point, seen from above
    double width;     // m
    double widening;  // m of width gained for a metre downstream
} lw_core_station;

// To read only.
typedef struct lw_core_course {
    lw_core_station *stations;
    size_t count;
    double length, width, run_out; // m
    size_t bad_point;      // after an error in a point, a bend, a width or an eddy, its index
    const char *bad_field; // after an error, the name of the field at fault
    bool varied_;          // it has eddies, or widths other than the usual
    struct lw_eddy_ *eddies_;
    size_t section_count_, *sections_; // which eddies reach each stretch of the river
} lw_core_course;

// This allocates, unless it fails. Freeing a zeroed or freed course does nothing.
lw_result lw_core_course_init(lw_core_course *course, const lw_course_def *def);
void lw_core_course_free(lw_core_course *course);

// Where a point lies along the river and across it.
typedef struct lw_core_place {
    lw_core_station centre; // the centre line beside the point
    double lateral;         // m to the left of it, looking downstream
    lw_vec3 normal;         // of the surface
    size_t station;         // the index of the station upstream of it
} lw_core_place;

// Where a point is on a course. Given its last place, this follows the curve from there, at a cost
// that does not depend on the course's size. Given NULL, it searches the whole for the nearest.
lw_core_place lw_core_course_locate(const lw_core_course *course, lw_vec world_point,
                                    const lw_core_place *last);
// The centre line at a distance along it.
lw_core_station lw_core_course_at(const lw_core_course *course, double distance);

LW_END_

#endif
