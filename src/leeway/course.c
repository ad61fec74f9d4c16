// The public calls of a course. Its geometry is in law_course.c.

#include "private/glue.h"

#include <stdlib.h>

lw_course_def lw_default_course_def(void)
{
    return (lw_course_def){.width = 10.0, .run_out = 14.0, .mark_ = DEFINITION_MARK};
}

static station read_station(const void *stations, size_t index)
{
    const lw_station *s = (const lw_station *)stations + index;
    return (station){from_lw(s->at), from_cp(s->direction), s->slope, s->distance};
}

static lw_station public_station(station s)
{
    return (lw_station){to_lw(s.at), to_cp(s.direction), (cpFloat)s.slope, (cpFloat)s.distance};
}

river_bed lw_bed_of_(const lw_course *course)
{
    return (river_bed){course->stations, read_station,  course->count,
                       course->length,   course->width, course->run_out};
}

river_place lw_read_place_(const lw_place *place)
{
    return (river_place){read_station(&place->centre, 0), place->lateral, from_lw(place->normal),
                         place->station};
}

lw_place lw_public_place_(const river_place *place)
{
    return (lw_place){public_station(place->centre), (cpFloat)place->lateral, to_lw(place->normal),
                      place->station};
}

static bool is_point(lw_vec3 p)
{
    return fabs(p.x) <= LW_MAX_COORDINATE && fabs(p.y) <= LW_MAX_COORDINATE &&
           fabs(p.z) <= LW_MAX_COORDINATE;
}

// What it allocates in `work` is the caller's to free.
static lw_result lay(lw_course *course, const lw_course_def *def, survey *work)
{
    work->knots = calloc(def->count + 1, sizeof(knot));
    if (!work->knots) return LW_ERROR_MEMORY;
    for (size_t i = 0; i < def->count; i++) {
        work->bad_point = i;
        if (!is_point(def->points[i])) return LW_ERROR_POINT;
        lw_add_course_point_(work, from_lw(def->points[i]), i);
    }
    if (work->knot_count < 2) return LW_ERROR_LENGTH;

    work->stations = calloc(lw_stations_needed_(work), sizeof(station));
    if (!work->stations) return LW_ERROR_MEMORY;
    if (!lw_lay_stations_(work)) return LW_ERROR_BEND;

    lw_station *stations = calloc(work->count, sizeof(lw_station));
    if (!stations) return LW_ERROR_MEMORY;
    for (size_t i = 0; i < work->count; i++)
        stations[i] = public_station(work->stations[i]);
    *course = (lw_course){stations,   work->count,  stations[work->count - 2].distance,
                          def->width, def->run_out, .mark_ = def->mark_};
    return LW_OK;
}

lw_result lw_course_init(lw_course *course, const lw_course_def *def)
{
    if (!course) return LW_ERROR_NULL;
    *course = (lw_course){0};
    REQUIRE(def, LW_ERROR_NULL, course->bad_field, "def");
    REQUIRE(def->points || def->count == 0, LW_ERROR_NULL, course->bad_field, "points");
    REQUIRE_FIELD(course, width, is_positive(def->width));
    REQUIRE_FIELD(course, run_out, is_positive(def->run_out));

    survey work = {def->width, def->run_out};
    lw_result result = lay(course, def, &work);
    free(work.knots);
    free(work.stations);
    if (result == LW_ERROR_POINT || result == LW_ERROR_BEND) course->bad_point = work.bad_point;
    if (result != LW_OK) course->bad_field = "points";
    return result;
}

void lw_course_free(lw_course *course)
{
    if (!course) return;
    free(course->stations);
    *course = (lw_course){.bad_point = course->bad_point, .bad_field = course->bad_field};
}

lw_station lw_course_at(const lw_course *course, cpFloat distance)
{
    if (!course || course->count < 2) return (lw_station){0};
    river_bed bed = lw_bed_of_(course);
    return public_station(lw_centre_at_(&bed, distance));
}

lw_place lw_course_locate(const lw_course *course, cpVect world_point, const lw_place *last)
{
    if (!course || course->count < 2) return (lw_place){0};
    river_bed bed = lw_bed_of_(course);
    river_place place =
        lw_find_place_(&bed, from_cp(world_point), last ? last->station : bed.count);
    return lw_public_place_(&place);
}
