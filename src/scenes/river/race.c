#include "scenes/river/race.h"

#include "scenes/common/boat.h"

#define HULL_REACH 0.6   // m from the keel's line within which a pole is touched. Oars pass under
#define LONGEST_STEP 1.0 // m: a boat that is first seen further past a gate was put there
#define STALL_TIME 20    // s

void race_start(race *race, const stage *stage)
{
    *race = (struct race){.started = stage->steps, .fair = true, .advanced = stage->steps};
}

bool race_is_stalled(const race *race, const stage *stage)
{
    return !race->finished && stage->steps > race->advanced + (int64_t)STALL_TIME * STEP_RATE;
}

double race_penalty(const race *race)
{
    double sum = 0.0;
    for (int i = 0; i < MAX_GATES; i++) {
        if (race->gates[i].verdict == GATE_TOUCHED) sum += TOUCH_PENALTY;
        if (race->gates[i].verdict == GATE_MISSED) sum += MISS_PENALTY;
    }
    return sum;
}

double race_time(const race *race, const stage *stage)
{
    int64_t until = race->finished ? race->finished : stage->steps;
    return (double)(until - race->started) / STEP_RATE + race_penalty(race);
}

static bool touches(const cpBody *boat, const lw_course *course, const gate *g)
{
    for (int pole = -1; pole <= 1; pole += 2) {
        lw_vec3 at = river_spot(course, g->distance, g->side, pole * g->width / 2.0);
        cpVect local = cpBodyWorldToLocal(boat, cpv(at.x, at.y));
        local.x = fmax(fabs(local.x) - (BOAT_LENGTH / 2.0 - HULL_REACH), 0.0);
        if (cpvlength(local) < HULL_REACH) return true;
    }
    return false;
}

// A verdict only ever gets worse.
static void rule(gate_result *result, verdict verdict, const stage *stage)
{
    if (verdict <= result->verdict) return;
    result->verdict = verdict;
    result->judged = stage_time(stage);
}

void race_judge(race *race, const stage *stage, const course_plan *plan, const lw_course *course,
                const lw_place *place)
{
    if (race->finished) return;
    double here = place->centre.distance;
    if (here > race->furthest + 1.0) {
        race->furthest = here;
        race->advanced = stage->steps;
    }
    for (int i = 0; i < MAX_GATES && plan->gates[i].width > 0.0; i++) {
        const gate *g = &plan->gates[i];
        gate_result *result = &race->gates[i];
        if (fabs(here - g->distance) < BOAT_LENGTH && touches(stage->actors[0].body, course, g))
            rule(result, GATE_TOUCHED, stage);
        if (i != race->next_gate || here < g->distance) continue;
        double off = fabs(place->lateral - g->side * place->centre.width / 2.0);
        bool through = off < g->width / 2.0 && here < g->distance + LONGEST_STEP;
        rule(result, through ? GATE_CLEAN : GATE_MISSED, stage);
        result->split = race_time(race, stage);
        race->next_gate++;
    }
    if (here >= course->length) race->finished = stage->steps + 1;
}
