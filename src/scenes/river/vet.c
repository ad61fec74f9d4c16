// What can be wrong with a course of the reader's own. Gates and rocks are judged as in a river of
// the usual width, so that the verdict on them is the same at every width.

#include "scenes/common/boat.h"
#include "scenes/river/river.h"

#include <stddef.h>
#include <string.h>

#define LEAST_GAP 2.6      // m. In the narrowest river that is still more than the boat's beam
#define LEAST_GATE_GAP 2.0 // m along the course

static int fault(enum plan_fault kind, ptrdiff_t index)
{
    return (int)kind * FAULT_ITEMS + (int)index + 1;
}

static int vet_gates(const course_plan *plan, const lw_course *course)
{
    FOR_EACH (gate, g, plan->gates, width) {
        if (g->distance > course->length) return fault(FAULT_LATE_GATE, g - plan->gates);
        for (const gate *other = plan->gates; other < g; other++)
            if (fabs(g->distance - other->distance) < LEAST_GATE_GAP)
                return fault(FAULT_CLOSE_GATE, g - plan->gates);
    }
    return 0;
}

static cpVect from_above(lw_vec3 at)
{
    return cpv(at.x, at.y);
}

// Rocks with no room for the boat between them make a chain. One that joins the banks is a dam.
static int vet_rocks(const course_plan *plan, const lw_course *course, double scale)
{
    enum { LEFT = 1, RIGHT = 2 };
    cpVect places[MAX_ROCKS];
    int chains[MAX_ROCKS]; // each rock's, known by the last rock in it
    int banks[MAX_ROCKS];  // those that each chain reaches
    for (int i = 0; i < MAX_ROCKS && plan->rocks[i].radius > 0.0; i++) {
        const rock *r = &plan->rocks[i];
        if (r->distance > course->length) return fault(FAULT_LATE_ROCK, i);
        lw_station centre = lw_course_at(course, r->distance);
        if (cpvdist(from_above(centre.at), from_above(plan->points[0])) < BOAT_LENGTH + r->radius)
            return fault(FAULT_EARLY_ROCK, i);

        double half = centre.width / scale / 2.0;
        double reach = r->radius + LEAST_GAP;
        places[i] = from_above(river_point(&centre, r->side * half));
        chains[i] = i;
        banks[i] = ((1.0 - r->side) * half < reach ? LEFT : 0) |
                   ((1.0 + r->side) * half < reach ? RIGHT : 0);
        for (int near = 0; near < i; near++) {
            if (cpvdist(places[i], places[near]) >= reach + plan->rocks[near].radius) continue;
            int joined = chains[near];
            banks[i] |= banks[joined];
            for (int other = 0; other < i; other++)
                if (chains[other] == joined) chains[other] = i;
        }
        if (banks[i] == (LEFT | RIGHT)) return fault(FAULT_DAM, i);
    }
    return 0;
}

// For a plan that could not be laid, at this point.
static int vet_bend(course_plan *plan, double width, size_t point)
{
    lw_course plain;
    memset(plan->widths, 0, sizeof plan->widths);
    bool laid = plan_lay(plan, width, &plain) == LW_OK;
    lw_course_free(&plain);
    return fault(laid ? FAULT_WIDE_BEND : FAULT_BEND, (ptrdiff_t)point);
}

int plan_vet(const settings *settings)
{
    double width = settings->params[RIVER_WIDTH];
    course_plan plan;
    lw_course course;
    plan_from(&plan, settings);
    for (int i = plan.count; i < MAX_COURSE_POINTS; i++)
        if (plan.widths[i] != 0.0) return fault(FAULT_SPARE_WIDTH, i);
    lw_result result = plan_lay(&plan, width, &course);
    if (result == LW_ERROR_BEND) return vet_bend(&plan, width, course.bad_point);
    if (result != LW_OK) return fault(FAULT_LENGTH, 0);

    int verdict = 0;
    if (settings->params[RIVER_COURSE] == RIVER_CUSTOM) {
        plan_given(&plan, settings);
        verdict = vet_gates(&plan, &course);
        if (!verdict) verdict = vet_rocks(&plan, &course, width / USUAL_WIDTH);
    }
    lw_course_free(&course);
    return verdict;
}
