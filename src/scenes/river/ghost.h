// Ghosts: the path that this race is taking, and the path of an earlier one that rows beside it.
// Neither has any effect on the simulation.

#ifndef SCENES_RIVER_GHOST_H
#define SCENES_RIVER_GHOST_H

#include "draw/tilt.h"
#include "scenes/river/race.h"

#define MAX_FIXES 640
#define QUARTER_MARKS 3 // where a course without gates takes its splits

// Where a boat is on a course, whatever the course's width.
typedef struct fix {
    double distance; // m along it
    double side;     // -1 to 1, from the right bank to the left
    double heading;  // rad to the left of downstream, counting whole turns
} fix;

// The fixes are `interval` apart from the start, but for the last, which is the latest.
typedef struct race_trail {
    int interval; // steps. It doubles whenever the fixes run out
    int count;
    fix fixes[MAX_FIXES];
    double splits[QUARTER_MARKS]; // s, or 0 for a mark that is still ahead
} race_trail;

// Its fixes are evenly spaced in time, from the start to the finish.
typedef struct ghost {
    double duration; // s, without penalties
    int count;       // 0 for no ghost
    fix fixes[MAX_FIXES];
} ghost;

// Call it with 0 steps at the start, and then at the end of each step up to the finish.
void trail_extend(race_trail *trail, int64_t steps, const lw_course *course, const lw_place *place,
                  double angle);

// Takes the duration and then each fix. Too few numbers leave no ghost.
void ghost_set(ghost *ghost, const double *numbers, int count);
// Where it is so many seconds into the race. After its finish it stays there.
pose ghost_pose(const ghost *ghost, const lw_course *course, double time);
// It shows only within sight of the boat, which is `here` m along the course.
void ghost_draw(painter *p, const tilt *camera, const ghost *ghost, const lw_course *course,
                double time, double here);

#endif
