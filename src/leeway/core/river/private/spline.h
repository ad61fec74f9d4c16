// The geometry of a course, in metres. course.h says what each field means.

#ifndef LEEWAY_SPLINE_H
#define LEEWAY_SPLINE_H

#include "../../maths/private/ride.h"
#include "../course.h"

typedef struct lw_eddy_ {
    double distance, side, length;
    double spread; // its breadth, in half-widths
    double strength;
} fitted_eddy;

// Takes one whose spread is in metres, where the river has this half-width.
fitted_eddy lw_fit_eddy_(fitted_eddy e, double half_width);

// A course with eddies is cut into sections of equal length, and each lists the eddies that reach
// it. The indices of section i's eddies are in `sections_`, from sections_[i] to before
// sections_[i + 1]. A distance beyond an end counts as in the section at that end.
static inline size_t section_at(const lw_core_course *bed, double distance)
{
    double count = (double)bed->section_count_;
    double share = (distance + bed->run_out) / (bed->length + 2.0 * bed->run_out);
    return share > 0.0 ? (size_t)lesser(share * count, count - 1.0) : 0;
}

// ---- Laying one, in memory that the caller gives ----

// A place that the course goes through. At a waterfall it leaves at another height.
typedef struct knot {
    vec at, tangent;
    double arrives, leaves, width;
    double span, slope; // of the straight line to the next knot
    size_t point;
} knot;

typedef struct layout {
    double run_out;
    knot *knots; // zeroed, with room for one for each point
    size_t knot_count;
    lw_core_station *stations; // with room for lw_stations_needed_
    size_t count;
    size_t bad_point;
} layout;

void lw_add_course_point_(layout *course, vec3 point, double width, size_t index);
// These two need two knots or more.
size_t lw_stations_needed_(const layout *course);
// False if it bends too tightly, at bad_point.
bool lw_lay_stations_(layout *course);

// ---- Finding the way on one ----

// Each gives the station upstream: of a distance along the course, and of its nearest point.
size_t lw_station_before_(const lw_core_course *bed, double distance);
size_t lw_nearest_station_(const lw_core_course *bed, vec point);

lw_core_station lw_centre_at_(const lw_core_course *bed, double distance);
// Follows the curve from a station to the point; from the nearest, if there is no such station.
lw_core_place lw_find_place_(const lw_core_course *bed, vec point, size_t from);

#endif
