// What the editor, and the code that the page offers, are told of the course.

#include "scenes/river/river.h"

#include <string.h>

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

// Writes how many items there are, and then one field of each.
static double *put_column(double *out, const double *first, size_t item_size, size_t count)
{
    *out++ = (double)count;
    for (size_t i = 0; i < count; i++)
        memcpy(out++, (const char *)first + i * item_size, sizeof *out);
    return out;
}

#define PUT_COLUMN(items, field, count)                                                            \
    numbers = put_column(numbers, &(items)->field, sizeof *(items), count)

// The top of a waterfall is as wide as its foot.
static double width_at(const course_plan *plan, size_t i)
{
    const lw_vec3 *at = plan->points;
    while (i + 1 < (size_t)plan->count && at[i].x == at[i + 1].x && at[i].y == at[i + 1].y)
        i++;
    return plan->widths[i];
}

void river_derive(const stage *stage, double *numbers)
{
    const course_plan *plan = &((const river *)stage->self)->plan;
    size_t points = (size_t)plan->count;
    size_t widths = 0;
    size_t rocks = 0;
    size_t gates = 0;
    struct {
        double south, width;
    } more[MAX_COURSE_POINTS];
    for (size_t i = 0; i < points; i++) {
        more[i].south = -plan->points[i].y;
        more[i].width = width_at(plan, i);
        if (more[i].width > 0.0) widths = points;
    }
    FOR_EACH (rock, r, plan->rocks, radius)
        rocks++;
    FOR_EACH (gate, g, plan->gates, width)
        gates++;
    lw_eddy eddy[MAX_EDDIES];
    size_t eddies = plan_eddies(plan, eddy);

    PUT_COLUMN(plan->points, x, points);
    PUT_COLUMN(plan->points, y, points);
    PUT_COLUMN(plan->points, z, points);
    PUT_COLUMN(more, south, points);
    PUT_COLUMN(more, width, widths);
    PUT_COLUMN(plan->rocks, distance, rocks);
    PUT_COLUMN(plan->rocks, side, rocks);
    PUT_COLUMN(plan->rocks, radius, rocks);
    PUT_COLUMN(plan->gates, distance, gates);
    PUT_COLUMN(plan->gates, side, gates);
    PUT_COLUMN(plan->gates, width, gates);
    PUT_COLUMN(eddy, distance, eddies);
    PUT_COLUMN(eddy, side, eddies);
    PUT_COLUMN(eddy, length, eddies);
    PUT_COLUMN(eddy, breadth, eddies);
    PUT_COLUMN(eddy, strength, eddies);
}
