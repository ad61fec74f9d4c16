// The river: a race down a course, against nothing but the clock.

#ifndef SCENES_RIVER_H
#define SCENES_RIVER_H

#include "draw/tilt.h"
#include "scenes/parts/rings.h"
#include "scenes/parts/rowboat.h"

enum river_param {
    RIVER_COURSE,
    RIVER_FLOW,
    RIVER_WEATHERVANE,
    RIVER_SHEAR,
    RIVER_BUOYANCY,
    RIVER_BOB_DAMPING,
    RIVER_BANK,
    RIVER_LEVELLING,
    RIVER_WIDTH,
    RIVER_POINTS,
};

enum river_course { RIVER_BENDS, RIVER_RAPIDS, RIVER_FALLS, RIVER_CUSTOM };
enum river_readout { RIVER_PROGRESS, RIVER_TIME, RIVER_DEPTH, RIVER_LATERAL };

// What web/scenes/river.ts asks for.
enum river_report {
    RIVER_REPORT_POINTS, // the control points, as x, y, z
    RIVER_REPORT_LINE,   // the centre line, as x, y
    RIVER_REPORT_RACE,   // whether it is finished and was fair, its time, and if it was rowed
};

#define MAX_ROCKS 8

typedef struct rock {
    double distance; // m along the course
    double side;     // -1 to 1, from the right bank to the left
    double radius;   // m
} rock;

typedef struct course_plan {
    const lw_vec3 *points;
    int count;
    rock rocks[MAX_ROCKS]; // up to the first with no radius
} course_plan;

typedef struct river {
    lw_course course;
    lw_vec3 points[MAX_LIST / 3];
    course_plan plan;

    rowboat boat;
    lw_ride ride;
    lw_voyage voyage;

    int64_t started, finished; // steps; the second is 0 during the race
    bool fair;                 // no script has moved the boat, and no constant has changed
    bool rowed;                // an oar has been in the water in this race

    double flowed;  // m that the water has come in mid-stream
    lw_vec3 splash; // where the boat last fell in
    double splash_time, splash_speed;
    rings rings;
    double camera_swing; // rad from looking downstream
    double camera_angle, camera_height;
} river;

extern const course_plan river_plans[RIVER_CUSTOM];

// The point of the surface at a distance along the course and to the left of its centre line.
lw_vec3 river_point(const lw_station *centre, double lateral);
tilt river_camera(const river *self, pose boat);
void river_draw(const stage *stage, painter *p);
// The valley and its water, without the boat.
void river_draw_valley(painter *p, const tilt *camera, const river *self, double time);

#endif
