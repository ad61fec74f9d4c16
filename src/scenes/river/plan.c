#include "scenes/river/river.h"

#include <string.h>

#define BEND_REACH 16.0 // m
#define TIGHT_TURN 0.35 // rad in that reach: 20 degrees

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

// Returns how many bytes the list had.
static size_t copy_list(void *into, size_t room, const settings *settings, int param)
{
    int count = 0;
    const double *numbers = settings_list(settings, param, &count);
    size_t bytes = (size_t)count * sizeof *numbers;
    if (bytes > room) bytes = room;
    memcpy(into, numbers, bytes);
    return bytes;
}

void plan_given(course_plan *plan, const settings *settings)
{
    int course = (int)settings->params[RIVER_COURSE];
    memset(plan, 0, sizeof *plan);
    if (course != RIVER_CUSTOM) {
        plan_built_in(plan, course);
        return;
    }
    size_t bytes = copy_list(plan->points, sizeof plan->points, settings, RIVER_POINTS);
    plan->count = (int)(bytes / sizeof(lw_vec3));
    size_t more = copy_list(plan->widths, sizeof plan->widths, settings, RIVER_WIDTHS) +
                  copy_list(plan->gates, sizeof plan->gates, settings, RIVER_GATES) +
                  copy_list(plan->rocks, sizeof plan->rocks, settings, RIVER_ROCKS);
    plan->rocks_eddy = more > 0; // a course of points alone has no eddies
}

// In radians to the left, over the reach of a bend about this distance.
static double turn_at(const lw_course *course, double distance)
{
    cpVect before = lw_course_at(course, distance - BEND_REACH / 2.0).direction;
    cpVect after = lw_course_at(course, distance + BEND_REACH / 2.0).direction;
    return cpvtoangle(cpvunrotate(after, before));
}

// An eddy lies against the inner bank of each tight bend, just below its tightest place.
static void add_bank_eddies(course_plan *plan, const lw_course *course)
{
    int count = 0;
    double free_from = BEND_REACH;
    for (size_t i = 0; i + 1 < course->count && count < MAX_BANK_EDDIES; i++) {
        const lw_station *here = &course->stations[i];
        if (here->distance < free_from || here->distance > course->length - BEND_REACH) continue;
        double turn = turn_at(course, here->distance);
        if (fabs(turn) < TIGHT_TURN || fabs(turn_at(course, here[1].distance)) > fabs(turn))
            continue;
        plan->eddies[count++] = (lw_eddy){here->distance + 4.0, copysign(1.0, turn), 9.0,
                                          fmin(here->width / 5.0, 2.5), 1.6};
        free_from = here->distance + 2.0 * BEND_REACH;
    }
}

static void fit_gates(course_plan *plan, const lw_course *course)
{
    for (int i = 0; i < MAX_GATES && plan->gates[i].width > 0.0; i++) {
        gate g = plan->gates[i];
        double room = lw_course_at(course, g.distance).width;
        g.width = fmin(g.width, room);
        g.side = cpfclamp(g.side, g.width / room - 1.0, 1.0 - g.width / room);
        int place = i;
        for (; place > 0 && plan->gates[place - 1].distance > g.distance; place--)
            plan->gates[place] = plan->gates[place - 1];
        plan->gates[place] = g;
    }
}

void plan_from(course_plan *plan, const settings *settings)
{
    plan_given(plan, settings);
    double scale = settings->params[RIVER_WIDTH] / USUAL_WIDTH;
    for (int i = 0; i < plan->count; i++)
        plan->widths[i] *= scale;
    for (int i = 0; i < MAX_ROCKS; i++) // in a narrow river they would dam it
        plan->rocks[i].radius *= fmin(scale, 1.0);

    lw_course course;
    if (plan_lay(plan, settings->params[RIVER_WIDTH], &course) != LW_OK) return;
    fit_gates(plan, &course);
    if (settings->params[RIVER_COURSE] == RIVER_CUSTOM && plan->rocks_eddy)
        add_bank_eddies(plan, &course);
    lw_course_free(&course);
}

size_t plan_eddies(const course_plan *plan, lw_eddy eddies[MAX_EDDIES])
{
    size_t count = 0;
    FOR_EACH (lw_eddy, e, plan->eddies, length)
        eddies[count++] = *e;
    FOR_EACH (rock, r, plan->rocks, radius)
        if (plan->rocks_eddy) eddies[count++] = lw_eddy_behind(r->distance, r->side, r->radius);
    return count;
}

lw_result plan_lay(const course_plan *plan, double width, lw_course *course)
{
    lw_eddy eddies[MAX_EDDIES];
    lw_course_def def = lw_default_course_def();
    def.points = plan->points;
    def.count = (size_t)plan->count;
    def.width = width;
    def.widths = plan->widths;
    def.eddies = eddies;
    def.eddy_count = plan_eddies(plan, eddies);
    return lw_course_init(course, &def);
}

bool plan_same(const course_plan *a, const course_plan *b)
{
    bool same = a->count == b->count &&
                memcmp(a->points, b->points, (size_t)a->count * sizeof(lw_vec3)) == 0;
    for (int i = 0; i < MAX_GATES; i++)
        same = same && a->gates[i].distance == b->gates[i].distance;
    for (int i = 0; i < MAX_ROCKS; i++)
        same = same && a->rocks[i].distance == b->rocks[i].distance &&
               a->rocks[i].side == b->rocks[i].side;
    return same;
}
