// What the river tells its part of the page.

#include "scenes/river/river.h"

#include <string.h>

#define REPORTED_LINE_POINTS 1000

int river_report(const stage *stage, int topic, double numbers[MAX_REPORT])
{
    const river *self = stage->self;
    if (topic == RIVER_REPORT_POINTS) {
        memcpy(numbers, self->plan.points, sizeof self->plan.points);
        return 3 * self->plan.count;
    }
    if (topic == RIVER_REPORT_RACE) {
        const race *r = &self->race;
        double state[] = {r->finished > 0, r->fair, race_time(r, stage), r->rowed};
        memcpy(numbers, state, sizeof state);
        return sizeof state / sizeof *state;
    }
    for (int i = 0; i < REPORTED_LINE_POINTS; i++) {
        double distance = self->course.length * i / (REPORTED_LINE_POINTS - 1);
        lw_vec3 at = lw_course_at(&self->course, distance).at;
        *numbers++ = at.x;
        *numbers++ = at.y;
    }
    return 2 * REPORTED_LINE_POINTS;
}
