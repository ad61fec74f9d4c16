// Courses: a river's bed. They are in metres only. To move a boat down one, see voyage.h.

#ifndef LEEWAY_COURSE_H
#define LEEWAY_COURSE_H

#include "ride.h"

LW_BEGIN_

#define LW_MAX_COORDINATE 1e6

// Slack water, or water that turns and runs upstream: behind a rock, or inside a bend. The rest of
// the river runs faster beside it.
typedef struct lw_eddy {
    cpFloat distance; // m along the course, of its middle
    cpFloat side;     // -1 to 1, from the right bank to the left. One near a bank lies against it
    cpFloat length;   // m, above 0: how far it reaches upstream, and as far downstream
    cpFloat breadth;  // m, above 0: about how far it reaches to each side
    cpFloat strength; // 0 to 3: the share of the flow that is lost in its middle. Above 1, it turns
} lw_eddy;

// The eddy that a round rock of this radius leaves. The rock itself is a shape of yours.
lw_eddy lw_eddy_behind(cpFloat distance, cpFloat side, cpFloat radius);

// The course is a spline through the points, downstream. Repeated points are harmless, and points
// that differ only in height are a waterfall.
typedef struct lw_course_def {
    const lw_vec3 *points; // read only by lw_course_init
    size_t count;
    cpFloat width;   // m, above 0: its usual width, at which the water runs at a voyage's flow
    cpFloat run_out; // m of level water beyond each end, above 0
    int mark_;       // private: shows that this came from lw_default_course_def

    // These too are read only by lw_course_init, and may be NULL:
    const cpFloat *widths; // m at each point, or 0 for the usual. The water is faster in narrows
    const lw_eddy *eddies;
    size_t eddy_count;
} lw_course_def;

// 10 m wide, with no points.
lw_course_def lw_default_course_def(void);

// A point of the centre line. There is one about every metre, and two at a waterfall.
typedef struct lw_station {
    lw_vec3 at;
    cpVect direction; // downstream, of unit length
    cpFloat slope;    // m of rise for a metre downstream
    cpFloat distance; // m from the first point, seen from above
    cpFloat width;    // m
    cpFloat widening; // m of width gained for a metre downstream
} lw_station;

// To read only.
typedef struct lw_course {
    lw_station *stations;
    size_t count;
    cpFloat length, width, run_out; // m
    size_t bad_point;      // after an error in a point, a bend, a width or an eddy, its index
    const char *bad_field; // after an error, the name of the field at fault
    int mark_;             // private: its definition's
    bool varied_;          // it has eddies, or widths other than the usual
    struct lw_eddy_ *eddies_;
    size_t eddy_count_;
} lw_course;

// This allocates, unless it fails. Freeing a zeroed or freed course does nothing.
lw_result lw_course_init(lw_course *course, const lw_course_def *def);
void lw_course_free(lw_course *course);

// Where a point lies along the river and across it.
typedef struct lw_place {
    lw_station centre; // the centre line beside the point
    cpFloat lateral;   // m to the left of it, looking downstream
    lw_vec3 normal;    // of the surface
    size_t station;    // the index of the station upstream of it
} lw_place;

// Where a point is on a course. Given its last place, this follows the curve from there, at a cost
// that does not depend on the course's size. Given NULL, it searches the whole for the nearest.
lw_place lw_course_locate(const lw_course *course, cpVect world_point, const lw_place *last);
// The centre line at a distance along it.
lw_station lw_course_at(const lw_course *course, cpFloat distance);

LW_END_

#endif
