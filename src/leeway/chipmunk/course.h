// Courses: a river's bed. They are in metres only. To move a boat down one, see voyage.h. The
// definition is in core/river/course.h.

#ifndef LEEWAY_COURSE_H
#define LEEWAY_COURSE_H

#include "part.h"

LW_BEGIN_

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

    lw_core_course core_;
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
