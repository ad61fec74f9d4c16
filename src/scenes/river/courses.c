// The built-in courses. Best times are kept under their names, so a course that changes needs a
// new name. Each is valid at the largest width.

#include "scenes/river/river.h"

#include <string.h>

// A plan is mostly empty room, so each is filled in from short lists.
#define COPY(into, list) memcpy(into, list, sizeof(list))
#define LINE(plan, list) (COPY((plan)->points, list), (plan)->count = sizeof(list) / sizeof *(list))
#define MEDALS(plan, gold, silver, bronze)                                                         \
    ((plan)->medals[0] = (gold), (plan)->medals[1] = (silver), (plan)->medals[2] = (bronze))

// clang-format off
static void bends(course_plan *plan)
{
    static const lw_vec3 points[] = {
        {0, 0, 0}, {20, 0, 0}, {45, 9, 0}, {70, 4, 0}, {92, -10, 0}, {118, -11, 0}, {142, 2, 0},
        {166, 6, 0}};
    LINE(plan, points);
    MEDALS(plan, 38, 39, 39.8);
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
    MEDALS(plan, 39, 41.5, 43.5);
    COPY(plan->rocks, rocks);
}

static void falls(course_plan *plan)
{
    static const lw_vec3 points[] = {
        {0, 0, 15}, {14, 0, 15}, {22, 1, 14}, {34, 4, 10.5}, {42, 6, 9.5}, {58, 6, 9.5},
        {70, 3, 9.5}, {70, 3, 4.5}, {90, -3, 4.5}, {110, -3, 4.5}, {120, 0, 3.5}, {130, 4, 1},
        {140, 8, 0}, {162, 12, 0}, {182, 8, 0}};
    LINE(plan, points);
    MEDALS(plan, 37, 37.2, 37.4);
}

static void slalom(course_plan *plan)
{
    static const lw_vec3 points[] = {
        {0, 0, 2}, {28, 0, 2}, {56, 6, 1.8}, {82, 5, 1.6}, {104, -4, 1.1}, {126, -11, 0.8},
        {152, -9, 0.6}, {176, -1, 0.3}, {192, 2, 0}};
    static const double widths[] = {13, 15, 15, 14, 7.5, 15, 16, 15, 12};
    static const rock rocks[] = {{43, 0.4, 0.9}, {82, 0, 1.1}, {146, 0, 1.6}};
    static const gate gates[] = {
        {19, 0.36, 4.8}, {41, -0.35, 4.8}, {63, 0.33, 4.8}, {98, 0.24, 4.2}, {123, 0.25, 4.8},
        {143, -0.46, 4.8}, {164, 0.43, 4.8}, {186, -0.25, 4.8}};
    static const lw_eddy eddies[] = {
        {72, -1, 10, 2.5, 1.6}, {130, 1, 10, 3.5, 1.8}, {157, 0, 8, 2.2, 0.9}};
    LINE(plan, points);
    MEDALS(plan, 52, 57, 63);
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
        {125, -5, 4}, {150, -15, 3.8}, {172, -11, 1.4}, {192, -2, 0.3}, {208, 0, 0}};
    static const double widths[] = {12, 14, 6.5, 15, 15, 6.5, 16, 16, 6.5, 15, 14};
    static const rock rocks[] = {
        {19, -0.35, 1}, {78, 0.35, 1.2}, {99, -0.4, 0.9}, {152, 0, 1.6}, {222, 0.3, 1.1}};
    static const gate gates[] = {
        {22, 0.35, 4.6}, {77, -0.35, 4.6}, {98, 0.35, 4.6}, {150, 0.45, 4.6}, {167, -0.33, 4.6},
        {218, -0.4, 4.6}};
    static const lw_eddy eddies[] = {
        {64, -1, 9, 3, 1.8}, {136, 1, 9, 3.5, 1.7}, {163, 0, 8, 2.2, 1}, {205, -1, 9, 3.5, 1.6}};
    LINE(plan, points);
    MEDALS(plan, 54, 58, 64);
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
