// The race: its clock, and the judging of its gates.

#ifndef SCENES_RIVER_RACE_H
#define SCENES_RIVER_RACE_H

#include "scenes/river/plan.h"

#define TOUCH_PENALTY 2.0 // s
#define MISS_PENALTY 5.0  // s, in place of a touch's

typedef enum verdict { GATE_AHEAD, GATE_CLEAN, GATE_TOUCHED, GATE_MISSED } verdict;

typedef struct gate_result {
    verdict verdict; // it may be touched before it is passed, and after
    double judged;   // the stage's time when that last changed
    double split;    // the race's time, with penalties, as the boat came abreast
} gate_result;

typedef struct race {
    int64_t started, finished; // steps; the second is 0 during the race
    bool fair;                 // no script has moved the boat, and no constant has changed
    bool rowed;                // an oar has been in the water
    int next_gate;             // the first that the boat has not come abreast of
    gate_result gates[MAX_GATES];
    double furthest;  // m along the course, to within one
    int64_t advanced; // the step at which that last grew
} race;

void race_start(race *race, const stage *stage);
// Call it at the end of each step, with the boat's place then.
void race_judge(race *race, const stage *stage, const course_plan *plan, const lw_course *course,
                const lw_place *place);
// Has the boat got no further for a good while?
bool race_is_stalled(const race *race, const stage *stage);
double race_penalty(const race *race);
double race_time(const race *race, const stage *stage); // with its penalties

#endif
