// The built-in courses. Best times are kept under their names, so a course that changes needs a
// new name. Each is valid at the largest width.

#include "scenes/river/river.h"

#include <string.h>

// A plan is mostly empty room, so each is filled in from short lists.
#define COPY(into, list) memcpy(into, list, sizeof(list))
#define LINE(plan, list) (COPY((plan)->points, list), (plan)->count = sizeof(list) / sizeof *(list))

// clang-format off
static void bends(course_plan *plan)
{
    static const lw_vec3 points[] = {
        {0, 0, 0}, {20, 0, 0}, {45, 9, 0}, {70, 4, 0}, {92, -10, 0}, {118, -11, 0}, {142, 2, 0},
        {166, 6, 0}};
    LINE(plan, points);
}

static void rapids(course_plan *plan)
{
    static const lw_vec3 points[] = {
        {0, 0, 4}, {20, 0, 4}, {42, -2, 3}, {58, -1, 2.4}, {69.3, 3.7, 2.2}, {74, 15, 2},
        {69.3, 26.3, 1.8}, {58, 31, 1.6}, {42, 31, 0.8}, {24, 36, 0.2}, {12, 50, 0}, {7, 68, 0}};
    static const rock rocks[] = {
        {24, 0.35, 0.8}, {39, -0.4, 0.9}, {54, 0.3, 0.7}, {114, -0.35, 0.9}, {128, 0.4, 0.8},
        {146, -0.25, 0.7}};
    LINE(plan, points);
    COPY(plan->rocks, rocks);
}

static void falls(course_plan *plan)
{
    static const lw_vec3 points[] = {
        {0, 0, 15}, {14, 0, 15}, {22, 1, 14}, {34, 4, 10.5}, {42, 6, 9.5}, {58, 6, 9.5},
        {70, 3, 9.5}, {70, 3, 4.5}, {90, -3, 4.5}, {110, -3, 4.5}, {120, 0, 3.5}, {130, 4, 1},
        {140, 8, 0}, {162, 12, 0}, {182, 8, 0}};
    LINE(plan, points);
}

static void slalom(course_plan *plan)
{
    static const lw_vec3 points[] = {
        {0, 0, 2}, {30, 0, 2}, {60, 6, 1.6}, {90, 4, 1.2}, {120, -8, 0.8}, {150, -10, 0.3},
        {180, 0, 0}, {210, 4, 0}};
    static const double widths[] = {13, 15, 15, 14, 8, 14, 15, 13};
    static const rock rocks[] = {{50, 0.45, 0.9}, {88, -0.3, 1}, {160, 0.1, 1.1}};
    static const gate gates[] = {
        {22, 0.3, 4}, {46, -0.35, 4}, {72, 0.35, 4}, {98, 0.4, 4}, {124, 0, 3.6}, {154, -0.45, 4},
        {186, 0.4, 4}};
    static const lw_eddy eddies[] = {{76, -1, 9, 2.5, 1.6}, {146, 1, 10, 2.5, 1.8}};
    LINE(plan, points);
    COPY(plan->widths, widths);
    COPY(plan->rocks, rocks);
    COPY(plan->gates, gates);
    COPY(plan->eddies, eddies);
    plan->rocks_eddy = true;
}

static void gorge(course_plan *plan)
{
    static const lw_vec3 points[] = {
        {0, 0, 7}, {26, 0, 7}, {52, 8, 6.2}, {76, 24, 5.6}, {104, 28, 5.2}, {128, 14, 4},
        {146, -8, 3.4}, {172, -18, 3.2}, {198, -12, 1}, {224, 0, 0}, {250, 2, 0}};
    static const double widths[] = {12, 12, 6.5, 14, 13, 6, 14, 13, 6.5, 14, 12};
    static const rock rocks[] = {{30, -0.4, 1}, {88, 0.05, 1.2}, {170, 0.3, 1}, {246, -0.1, 1.2}};
    static const gate gates[] = {
        {24, 0.35, 4}, {80, -0.45, 4}, {108, 0.35, 4}, {166, -0.4, 4}, {190, 0.3, 4},
        {244, 0.45, 4}};
    static const lw_eddy eddies[] = {{74, 1, 10, 2.5, 1.8}, {160, 1, 11, 3, 1.8}, {236, -1, 10, 3, 1.8}};
    LINE(plan, points);
    COPY(plan->widths, widths);
    COPY(plan->rocks, rocks);
    COPY(plan->gates, gates);
    COPY(plan->eddies, eddies);
    plan->rocks_eddy = true;
}
// clang-format on

void plan_built_in(course_plan *plan, int course)
{
    switch (course) {
    case RIVER_RAPIDS:
        rapids(plan);
        break;
    case RIVER_FALLS:
        falls(plan);
        break;
    case RIVER_SLALOM:
        slalom(plan);
        break;
    case RIVER_GORGE:
        gorge(plan);
        break;
    default:
        bends(plan);
    }
}
