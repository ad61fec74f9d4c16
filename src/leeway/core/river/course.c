// The calls of course.h. The geometry is in spline.c.

#include "private/spline.h"

#include <stdlib.h>

lw_course_def lw_default_course_def(void)
{
    lw_course_def made = {0};
    lw_course_def *def = &made;
    SET_DEFAULTS(LW_COURSE_CONSTANTS_);
    return made;
}

lw_eddy lw_eddy_behind(double distance, double side, double radius)
{
    return LITERAL(lw_eddy){distance + 2.5 * radius + 1.0, side, 4.0 * radius + 2.0,
                            1.3 * radius + 0.3, 1.4};
}

static bool is_point(lw_vec3 p)
{
    return fabs(p.x) <= LW_MAX_COORDINATE && fabs(p.y) <= LW_MAX_COORDINATE &&
           fabs(p.z) <= LW_MAX_COORDINATE;
}

// The knots that it allocates in `work` are the caller's to free.
static lw_result lay_course(lw_core_course *course, const lw_course_def *def, layout *work)
{
    bool varied = def->eddy_count > 0;
    work->knots = (knot *)calloc(def->count + 1, sizeof(knot));
    if (!work->knots) return LW_ERROR_MEMORY;
    for (size_t i = 0; i < def->count; i++) {
        work->bad_point = i;
        if (!is_point(def->points[i])) return LW_ERROR_POINT;
        double width = def->widths && def->widths[i] != 0.0 ? def->widths[i] : def->width;
        REQUIRE(is_positive(width), LW_ERROR_VALUE, course->bad_field, "widths");
        varied |= width != def->width;
        lw_add_course_point_(work, def->points[i], width, i);
    }
    if (work->knot_count < 2) return LW_ERROR_LENGTH;

    work->stations = (lw_core_station *)calloc(lw_stations_needed_(work), sizeof *work->stations);
    course->stations = work->stations;
    if (!work->stations) return LW_ERROR_MEMORY;
    if (!lw_lay_stations_(work)) return LW_ERROR_BEND;
    course->count = work->count;
    course->length = course->stations[work->count - 2].distance;
    course->width = def->width;
    course->run_out = def->run_out;
    course->varied_ = varied;
    return LW_OK;
}

// Fills the sections that spline.h describes. Each keeps its eddies in the order given.
static lw_result list_eddies(lw_core_course *course, size_t count)
{
    // Sections are a quarter as long as the mean eddy, or as the mean gap between eddies if that is
    // longer. So the lists hold at most six entries for each eddy, or seven with rounding.
    double whole = course->length + 2.0 * course->run_out;
    double covered = 0.0;
    for (size_t i = 0; i < count; i++)
        covered += lesser(2.0 * course->eddies_[i].length / whole, 1.0);
    size_t sections = (size_t)(4.0 * (double)count / greater(covered, 1.0));
    size_t *list = (size_t *)calloc(sections + 1 + 7 * count, sizeof *list);
    if (!list) return LW_ERROR_MEMORY;
    course->section_count_ = sections;
    course->sections_ = list;

    // First find where each section's list ends, and then fill the lists from their ends.
    list[0] = sections + 1;
    for (const fitted_eddy *e = course->eddies_; e < course->eddies_ + count; e++) {
        size_t last = section_at(course, e->distance + e->length);
        for (size_t s = section_at(course, e->distance - e->length); s <= last; s++)
            list[s]++;
    }
    for (size_t s = 0; s < sections; s++)
        list[s + 1] += list[s];
    for (size_t i = count; i-- > 0;) {
        const fitted_eddy *e = &course->eddies_[i];
        size_t last = section_at(course, e->distance + e->length);
        for (size_t s = section_at(course, e->distance - e->length); s <= last; s++)
            list[--list[s]] = i;
    }
    return LW_OK;
}

#define NEED_OF_EDDY(field, condition)                                                             \
    REQUIRE(condition, LW_ERROR_VALUE, course->bad_field, "eddies." #field)

static lw_result add_eddies(lw_core_course *course, const lw_course_def *def, layout *work)
{
    if (def->eddy_count == 0) return LW_OK;
    course->eddies_ = (fitted_eddy *)calloc(def->eddy_count, sizeof(fitted_eddy));
    if (!course->eddies_) return LW_ERROR_MEMORY;
    for (size_t i = 0; i < def->eddy_count; i++) {
        const lw_eddy *e = &def->eddies[i];
        work->bad_point = i;
        NEED_OF_EDDY(distance, is_constant(fabs(e->distance)));
        NEED_OF_EDDY(side, is_between(e->side, -1.0, 1.0));
        NEED_OF_EDDY(length, is_positive(e->length));
        NEED_OF_EDDY(breadth, is_positive(e->breadth));
        NEED_OF_EDDY(strength, is_between(e->strength, 0.0, 3.0));
        course->eddies_[i] = lw_fit_eddy_(
            LITERAL(fitted_eddy){e->distance, e->side, e->length, e->breadth, e->strength},
            lw_core_course_at(course, e->distance).width / 2.0);
    }
    return list_eddies(course, def->eddy_count);
}

static lw_result check_course_def(const lw_course_def *def, const char **bad_field)
{
    CHECK_CONSTANTS(LW_COURSE_CONSTANTS_);
    REQUIRE(def->points || def->count == 0, LW_ERROR_NULL, *bad_field, "points");
    REQUIRE(def->eddies || def->eddy_count == 0, LW_ERROR_NULL, *bad_field, "eddies");
    return LW_OK;
}

lw_result lw_core_course_init(lw_core_course *course, const lw_course_def *def)
{
    if (!course) return LW_ERROR_NULL;
    memset(course, 0, sizeof *course);
    lw_result result = check_course_def(def, &course->bad_field);
    if (result != LW_OK) return result;

    layout work = {def->run_out};
    result = lay_course(course, def, &work);
    if (result == LW_OK) result = add_eddies(course, def, &work);
    free(work.knots);
    if (result == LW_OK) return LW_OK;
    if (result != LW_ERROR_MEMORY && result != LW_ERROR_LENGTH) course->bad_point = work.bad_point;
    if (!course->bad_field) course->bad_field = "points";
    lw_core_course_free(course);
    return result;
}

void lw_core_course_free(lw_core_course *course)
{
    if (!course) return;
    free(course->stations);
    free(course->eddies_);
    free(course->sections_);
    *course = LITERAL(lw_core_course){NULL, 0, 0.0, 0.0, 0.0, course->bad_point, course->bad_field};
}

lw_core_station lw_core_course_at(const lw_core_course *course, double distance)
{
    lw_core_station none = {{0}};
    return course && course->count >= 2 ? lw_centre_at_(course, distance) : none;
}

lw_core_place lw_core_course_locate(const lw_core_course *course, lw_vec world_point,
                                    const lw_core_place *last)
{
    lw_core_place none = {{{0}}};
    if (!course || course->count < 2) return none;
    return lw_find_place_(course, world_point, last ? last->station : course->count);
}
