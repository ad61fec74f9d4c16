// What the editor is told of the course.

#include "scenes/river/river.h"

#define LINE_POINTS ((MAX_REPORT - 1) / 3)

static double *put_three(double *out, double a, double b, double c)
{
    *out++ = a;
    *out++ = b;
    *out++ = c;
    return out;
}

// How many points, gates and rocks; then each point with its width, each gate and each rock.
static int chart_plan(const course_plan *plan, double *numbers)
{
    double *out = put_three(numbers, plan->count, 0.0, 0.0);
    for (int i = 0; i < plan->count; i++) {
        out = put_three(out, plan->points[i].x, plan->points[i].y, plan->points[i].z);
        *out++ = plan->widths[i];
    }
    FOR_EACH (gate, g, plan->gates, width) {
        out = put_three(out, g->distance, g->side, g->width);
        numbers[1]++;
    }
    FOR_EACH (rock, r, plan->rocks, radius) {
        out = put_three(out, r->distance, r->side, r->radius);
        numbers[2]++;
    }
    return (int)(out - numbers);
}

static int chart_line(const lw_course *course, double *numbers)
{
    double *out = numbers;
    *out++ = course->length;
    for (int i = 0, last = LINE_POINTS - 1; i <= last; i++) {
        lw_station centre = lw_course_at(course, course->length * i / last);
        out = put_three(out, centre.at.x, centre.at.y, centre.width);
    }
    return (int)(out - numbers);
}

int river_chart(const stage *stage, int topic, double numbers[MAX_REPORT])
{
    const river *self = stage->self;
    if (topic == RIVER_REPORT_LINE) return chart_line(&self->course, numbers);
    if (topic == RIVER_REPORT_LAID) return chart_plan(&self->plan, numbers);
    course_plan given;
    plan_given(&given, &stage->settings);
    return chart_plan(&given, numbers);
}
