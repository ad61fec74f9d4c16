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
        {0, 0, 2}, {28, 0, 2}, {56, 6, 1.8}, {82, 5, 1.6}, {104, -4, 1.1}, {126, -11, 0.8},
        {152, -9, 0.6}, {176, -1, 0.3}, {196, 3, 0}};
    static const double widths[] = {12, 13, 14, 14, 7.5, 14, 15, 14, 11};
    static const rock rocks[] = {{42, 0.45, 0.9}, {80, -0.05, 1.1}, {146, 0.1, 1.3}};
    static const gate gates[] = {
        {20, 0.25, 5}, {40, -0.25, 5}, {60, 0.2, 5}, {98, 0, 4.6}, {123, -0.25, 5},
        {142, -0.35, 5}, {163, 0.35, 5}, {186, -0.2, 5}};
    static const lw_eddy eddies[] = {{72, -1, 10, 2.5, 1.6}, {128, 1, 12, 4, 1.8}};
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
        {0, 0, 7}, {22, 0, 7}, {44, 7, 6.2}, {64, 20, 5.8}, {90, 24, 5.6}, {110, 13, 4.4},
        {125, -5, 4}, {150, -15, 3.8}, {172, -11, 1.4}, {192, -2, 0.3}, {216, 1, 0}};
    static const double widths[] = {12, 13, 6.5, 14, 14, 6.5, 15, 15, 6.5, 15, 13};
    static const rock rocks[] = {
        {18, -0.3, 1}, {80, 0.35, 1.2}, {98, -0.4, 0.9}, {154, -0.1, 1.3}, {226, 0.1, 1.1}};
    static const gate gates[] = {
        {22, 0.3, 4.6}, {76, -0.3, 4.6}, {98, 0.25, 4.6}, {148, 0.4, 4.6}, {170, -0.25, 4.6},
        {216, -0.35, 4.6}};
    static const lw_eddy eddies[] = {{66, -1, 9, 3, 1.8}, {139, 1, 10, 4, 1.7}, {205, -1, 9, 3.5, 1.6}};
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
