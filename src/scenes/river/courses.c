// The built-in courses. Best times are kept under their names, so a course that changes needs a
// new name. Each is valid at the largest width.

#include "scenes/river/river.h"

// clang-format off
static const lw_vec3 bends[] = {
    {0, 0, 0}, {20, 0, 0}, {45, 9, 0}, {70, 4, 0}, {92, -10, 0}, {118, -11, 0}, {142, 2, 0},
    {166, 6, 0},
};

static const lw_vec3 rapids[] = {
    {0, 0, 4}, {20, 0, 4}, {42, -2, 3}, {58, -1, 2.4}, {69.3, 3.7, 2.2}, {74, 15, 2},
    {69.3, 26.3, 1.8}, {58, 31, 1.6}, {42, 31, 0.8}, {24, 36, 0.2}, {12, 50, 0}, {7, 68, 0},
};

static const lw_vec3 falls[] = {
    {0, 0, 15}, {14, 0, 15}, {22, 1, 14}, {34, 4, 10.5}, {42, 6, 9.5}, {58, 6, 9.5}, {70, 3, 9.5},
    {70, 3, 4.5}, {90, -3, 4.5}, {110, -3, 4.5}, {120, 0, 3.5}, {130, 4, 1}, {140, 8, 0},
    {162, 12, 0}, {182, 8, 0},
};

#define POINTS(array) array, sizeof(array) / sizeof *(array)

const course_plan river_plans[RIVER_CUSTOM] = {
    [RIVER_BENDS] = {POINTS(bends)},
    [RIVER_RAPIDS] = {POINTS(rapids), {{24, 0.35, 0.8}, {39, -0.4, 0.9}, {54, 0.3, 0.7},
                                       {114, -0.35, 0.9}, {128, 0.4, 0.8}, {146, -0.25, 0.7}}},
    [RIVER_FALLS] = {POINTS(falls)},
};
// clang-format on
