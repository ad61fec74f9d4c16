// What the river tells its part of the page.

#include "scenes/river/river.h"

#include <string.h>

// A mark is a gate or, on a course that has none, the end of a quarter.
static int report_race(const stage *stage, double *numbers)
{
    const river *self = stage->self;
    const race *r = &self->race;
    bool gated = self->plan.gates[0].width > 0.0;
    double state[] = {r->finished > 0, r->fair,      race_time(r, stage), r->rowed, race_penalty(r),
                      TOUCH_PENALTY,   MISS_PENALTY, self->ghost.count,   gated};
    int count = sizeof state / sizeof *state;
    memcpy(numbers, state, sizeof state);
    for (int i = 0; gated ? i < MAX_GATES && self->plan.gates[i].width > 0.0 : i < QUARTER_MARKS;
         i++) {
        numbers[count++] =
            gated ? self->plan.gates[i].distance / self->course.length : (i + 1) / 4.0;
        numbers[count++] = gated ? r->gates[i].verdict : GATE_AHEAD;
        numbers[count++] = gated ? r->gates[i].split : self->trail.splits[i];
    }
    return count;
}

static int report_trail(const race_trail *trail, double *numbers)
{
    _Static_assert(1 + 3 * MAX_FIXES <= MAX_REPORT, "a trail must fit a report");
    numbers[0] = (double)trail->interval / STEP_RATE;
    memcpy(numbers + 1, trail->fixes, (size_t)trail->count * sizeof(fix));
    return 1 + 3 * trail->count;
}

static int report_medals(double *numbers)
{
    for (int course = 0; course < RIVER_CUSTOM; course++, numbers += 3) {
        course_plan plan = {0};
        plan_built_in(&plan, course);
        memcpy(numbers, plan.medals, sizeof plan.medals);
    }
    return 3 * RIVER_CUSTOM;
}

int river_report(const stage *stage, int topic, double numbers[MAX_REPORT])
{
    const river *self = stage->self;
    if (topic == RIVER_REPORT_RACE) return report_race(stage, numbers);
    if (topic == RIVER_REPORT_TRAIL) return report_trail(&self->trail, numbers);
    if (topic == RIVER_REPORT_MEDALS) return report_medals(numbers);
    return river_chart(stage, topic, numbers);
}
