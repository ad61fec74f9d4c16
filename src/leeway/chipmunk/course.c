// The calls of course.h.

#include "private/parts.h"

#include <stdlib.h>

static lw_station station_out(lw_core_station s)
{
    return (lw_station){s.at,
                        to_cp(s.direction),
                        (cpFloat)s.slope,
                        (cpFloat)s.distance,
                        (cpFloat)s.width,
                        (cpFloat)s.widening};
}

lw_core_place lw_place_in_(const lw_place *place)
{
    const lw_station *s = &place->centre;
    return (lw_core_place){
        {s->at, from_cp(s->direction), s->slope, s->distance, s->width, s->widening},
        place->lateral,
        place->normal,
        place->station};
}

lw_place lw_place_out_(const lw_core_place *place)
{
    return (lw_place){station_out(place->centre), (cpFloat)place->lateral, place->normal,
                      place->station};
}

lw_result lw_course_init(lw_course *course, const lw_course_def *def)
{
    if (!course) return LW_ERROR_NULL;
    lw_core_course core;
    lw_result result = lw_core_course_init(&core, def);
    lw_station *stations = result == LW_OK ? calloc(core.count, sizeof *stations) : NULL;
    if (result == LW_OK && !stations) {
        lw_core_course_free(&core);
        core.bad_field = "points";
        result = LW_ERROR_MEMORY;
    }
    for (size_t i = 0; stations && i < core.count; i++)
        stations[i] = station_out(core.stations[i]);
    *course = (lw_course){stations,
                          core.count,
                          (cpFloat)core.length,
                          (cpFloat)core.width,
                          (cpFloat)core.run_out,
                          core.bad_point,
                          core.bad_field,
                          core};
    return result;
}

void lw_course_free(lw_course *course)
{
    if (!course) return;
    free(course->stations);
    lw_core_course_free(&course->core_);
    *course = (lw_course){.bad_point = course->bad_point, .bad_field = course->bad_field};
}

lw_station lw_course_at(const lw_course *course, cpFloat distance)
{
    return station_out(lw_core_course_at(course ? &course->core_ : NULL, distance));
}

lw_place lw_course_locate(const lw_course *course, cpVect world_point, const lw_place *last)
{
    lw_core_place from = {.station = last ? last->station : 0};
    lw_core_place place = lw_core_course_locate(course ? &course->core_ : NULL,
                                                from_cp(world_point), last ? &from : NULL);
    return lw_place_out_(&place);
}
