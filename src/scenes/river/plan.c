#include "scenes/river/river.h"

#include <string.h>

lw_vec3 river_point(const lw_station *centre, double lateral)
{
    return (lw_vec3){centre->at.x - centre->direction.y * lateral,
                     centre->at.y + centre->direction.x * lateral, centre->at.z};
}

lw_vec3 river_spot(const lw_course *course, double distance, double side, double beside)
{
    lw_station centre = lw_course_at(course, distance);
    return river_point(&centre, side * centre.width / 2.0 + beside);
}

void plan_from(course_plan *plan, const settings *settings)
{
    int course = (int)settings->params[RIVER_COURSE];
    memset(plan, 0, sizeof *plan);
    if (course == RIVER_CUSTOM) {
        plan->count = settings->list_count / 3;
        memcpy(plan->points, settings->list, (size_t)plan->count * sizeof(lw_vec3));
    } else {
        plan_built_in(plan, course);
    }
    double scale = settings->params[RIVER_WIDTH] / USUAL_WIDTH;
    for (int i = 0; i < plan->count; i++)
        plan->widths[i] *= scale;
    for (int i = 0; i < MAX_ROCKS; i++) // in a narrow river they would dam it
        plan->rocks[i].radius *= fmin(scale, 1.0);
}

lw_result plan_lay(const course_plan *plan, double width, lw_course *course)
{
    lw_eddy eddies[MAX_BANK_EDDIES + MAX_ROCKS];
    lw_course_def def = lw_default_course_def();
    def.points = plan->points;
    def.count = (size_t)plan->count;
    def.width = width;
    def.widths = plan->widths;
    def.eddies = eddies;
    FOR_EACH (lw_eddy, e, plan->eddies, length)
        eddies[def.eddy_count++] = *e;
    FOR_EACH (rock, r, plan->rocks, radius)
        if (plan->rocks_eddy)
            eddies[def.eddy_count++] = lw_eddy_behind(r->distance, r->side, r->radius);
    return lw_course_init(course, &def);
}

int plan_vet(const settings *settings)
{
    course_plan plan;
    lw_course course;
    plan_from(&plan, settings);
    lw_result result = plan_lay(&plan, settings->params[RIVER_WIDTH], &course);
    lw_course_free(&course);
    return result == LW_OK ? 0 : result == LW_ERROR_BEND ? (int)course.bad_point + 1 : -1;
}
