// The geometry of a course, in metres. course.h says what each field means.

#ifndef LEEWAY_LAW_COURSE_H
#define LEEWAY_LAW_COURSE_H

#include "law_ride.h"

#include <stddef.h>

typedef struct station {
    vec3 at;
    vec direction;
    double slope, distance;
    double width, widening;
} station;

typedef struct lw_eddy_ {
    double distance, side, length;
    double spread; // its breadth, in half-widths
    double strength;
} eddy;

// Takes one whose spread is in metres, where the river has this half-width.
eddy lw_fit_eddy_(eddy e, double half_width);

// ---- Laying one, in memory that the caller gives ----

// A place that the course goes through. At a waterfall it leaves at another height.
typedef struct knot {
    vec at, tangent;
    double arrives, leaves, width;
    double span, slope; // of the straight line to the next knot
    size_t point;
} knot;

typedef struct survey {
    double run_out;
    knot *knots; // with room for one for each point
    size_t knot_count;
    station *stations; // with room for lw_stations_needed_
    size_t count;
    size_t bad_point;
} survey;

void lw_add_course_point_(survey *course, vec3 point, double width, size_t index);
// These two need two knots or more.
size_t lw_stations_needed_(const survey *course);
// False if it bends too tightly, at bad_point.
bool lw_lay_stations_(survey *course);

// ---- Finding the way on one ----

// The stations are read through a function, as they are kept in the game's own type of number.
typedef struct river_bed {
    const void *stations;
    station (*read)(const void *stations, size_t index);
    size_t count;
    double length, width, run_out;
    const eddy *eddies;
    size_t eddy_count;
} river_bed;

static inline station station_of(const river_bed *bed, size_t index)
{
    return bed->read(bed->stations, index);
}

typedef struct river_place {
    station centre;
    double lateral;
    vec3 normal;
    size_t station;
} river_place;

// Each gives the station upstream: of a distance along the course, and of its nearest part.
size_t lw_station_before_(const river_bed *bed, double distance);
size_t lw_nearest_station_(const river_bed *bed, vec point);

station lw_centre_at_(const river_bed *bed, double distance);
// Follows the curve from a station to the point; from the nearest, if there is no such station.
river_place lw_find_place_(const river_bed *bed, vec point, size_t from);

#endif
