// The public calls of a course. Its geometry is in law_course.c.

#include "private/glue.h"

#include <stdlib.h>

lw_course_def lw_default_course_def(void)
{
    return (lw_course_def){.width = 10.0, .run_out = 14.0, .mark_ = DEFINITION_MARK};
}

lw_eddy lw_eddy_behind(cpFloat distance, cpFloat side, cpFloat radius)
{
    return (lw_eddy){(cpFloat)(distance + 2.5 * radius + 1.0), side, (cpFloat)(4.0 * radius + 2.0),
                     (cpFloat)(1.3 * radius + 0.3), (cpFloat)1.4};
}

static station read_station(const void *stations, size_t index)
{
    const lw_station *s = (const lw_station *)stations + index;
    return (station){from_lw(s->at), from_cp(s->direction), s->slope, s->distance, s->width,
                     s->widening};
}

static lw_station public_station(station s)
{
    return (lw_station){to_lw(s.at),         to_cp(s.direction), (cpFloat)s.slope,
                        (cpFloat)s.distance, (cpFloat)s.width,   (cpFloat)s.widening};
}

river_bed lw_bed_of_(const lw_course *course)
{
    return (river_bed){course->stations, read_station,    course->count,   course->length,
                       course->width,    course->run_out, course->eddies_, course->eddy_count_};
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
    bool varied = def->eddy_count > 0;
    work->knots = calloc(def->count + 1, sizeof(knot));
    if (!work->knots) return LW_ERROR_MEMORY;
    for (size_t i = 0; i < def->count; i++) {
        work->bad_point = i;
        if (!is_point(def->points[i])) return LW_ERROR_POINT;
        double width = def->widths && def->widths[i] != 0.0 ? def->widths[i] : def->width;
        REQUIRE(is_positive(width), LW_ERROR_VALUE, course->bad_field, "widths");
        varied |= width != def->width;
        lw_add_course_point_(work, from_lw(def->points[i]), width, i);
    }
    if (work->knot_count < 2) return LW_ERROR_LENGTH;

    work->stations = calloc(lw_stations_needed_(work), sizeof(station));
    if (!work->stations) return LW_ERROR_MEMORY;
    if (!lw_lay_stations_(work)) return LW_ERROR_BEND;

    lw_station *stations = calloc(work->count, sizeof(lw_station));
    if (!stations) return LW_ERROR_MEMORY;
    for (size_t i = 0; i < work->count; i++)
        stations[i] = public_station(work->stations[i]);
    *course = (lw_course){stations,         work->count,  stations[work->count - 2].distance,
                          def->width,       def->run_out, .mark_ = def->mark_,
                          .varied_ = varied};
    return LW_OK;
}

static lw_result add_eddies(lw_course *course, const lw_course_def *def, survey *work)
{
    if (def->eddy_count == 0) return LW_OK;
    course->eddies_ = calloc(def->eddy_count, sizeof(eddy));
    if (!course->eddies_) return LW_ERROR_MEMORY;
    for (size_t i = 0; i < def->eddy_count; i++) {
        const lw_eddy *e = &def->eddies[i];
        work->bad_point = i;
        REQUIRE_FIELD(course, eddies.distance, is_constant(fabs(e->distance)));
        REQUIRE_FIELD(course, eddies.side, is_between(e->side, -1.0, 1.0));
        REQUIRE_FIELD(course, eddies.length, is_positive(e->length));
        REQUIRE_FIELD(course, eddies.breadth, is_positive(e->breadth));
        REQUIRE_FIELD(course, eddies.strength, is_between(e->strength, 0.0, 3.0));
        course->eddies_[course->eddy_count_++] =
            lw_fit_eddy_((eddy){e->distance, e->side, e->length, e->breadth, e->strength},
                         lw_course_at(course, e->distance).width / 2.0);
    }
    return LW_OK;
}

lw_result lw_course_init(lw_course *course, const lw_course_def *def)
{
    if (!course) return LW_ERROR_NULL;
    *course = (lw_course){0};
    REQUIRE(def, LW_ERROR_NULL, course->bad_field, "def");
    REQUIRE(def->points || def->count == 0, LW_ERROR_NULL, course->bad_field, "points");
    REQUIRE(def->eddies || def->eddy_count == 0, LW_ERROR_NULL, course->bad_field, "eddies");
    REQUIRE_FIELD(course, width, is_positive(def->width));
    REQUIRE_FIELD(course, run_out, is_positive(def->run_out));

    survey work = {def->run_out};
    lw_result result = lay(course, def, &work);
    if (result == LW_OK) result = add_eddies(course, def, &work);
    free(work.knots);
    free(work.stations);
    if (result == LW_OK) return LW_OK;
    if (result != LW_ERROR_MEMORY && result != LW_ERROR_LENGTH) course->bad_point = work.bad_point;
    if (!course->bad_field) course->bad_field = "points";
    lw_course_free(course);
    return result;
}

void lw_course_free(lw_course *course)
{
    if (!course) return;
    free(course->stations);
    free(course->eddies_);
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
