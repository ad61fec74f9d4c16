// Searches for the fastest way down a built-in course with the Left and Right pads, and prints it
// for medals_test.c. `best_line COURSE` takes the course's number.
//
// Every run so far is tried with each choice of pads for a little longer. Of those that are then
// alike in side and heading, the one that is furthest on is kept. None may touch a rock or a pole.

#include "player.h"

#include "scenes/common/boat.h"

#include <chipmunk/chipmunk_structs.h>
#include <stdio.h>
#include <string.h>

enum { SIDES = 32, HEADINGS = 11, SPINS = 3, KINDS = SIDES * HEADINGS * SPINS, LONGEST = 200 };
#define TRAIL 7.0 // m behind the leader at which a run is dropped

typedef struct run {
    double score; // m, or 0 for no run
    char line[LONGEST];
    int64_t steps;
    cpBody body;
    river river;
} run;

static void save(run *run, const stage *s)
{
    run->steps = s->steps;
    run->body = *s->actors[0].body;
    run->river = *(const river *)s->self;
}

static void restore(stage *s, const run *run)
{
    cpBody *body = s->actors[0].body;
    cpArbiter *contacts = body->arbiterList;
    *body = run->body;
    body->arbiterList = contacts;
    s->steps = run->steps;
    *(river *)s->self = run->river;
}

// False if it comes to grief.
static bool row_on(stage *s, char pads)
{
    const river *self = s->self;
    for (int i = 0; i < lround(PRESS_TIME * STEP_RATE); i++) {
        press(s, pads, STEP_TIME);
        if (s->actors[0].body->arbiterList) return false;
    }
    return race_penalty(&self->race) == 0.0;
}

static int bin(double value, double reach, int count)
{
    return (int)cpfclamp((value / reach + 1.0) / 2.0 * count, 0.0, count - 1.0);
}

// m by which it is further to one side of the next gate than it could well make up.
static double astray(const river *self)
{
    const lw_place *place = &self->voyage.place;
    const gate *g = &self->plan.gates[self->race.next_gate];
    if (g->width == 0.0) return 0.0;
    double middle = g->side * lw_course_at(&self->course, g->distance).width / 2.0;
    double gap = fabs(place->lateral - middle) - (g->width - BOAT_BEAM) / 2.0;
    return fmax(gap - 0.25 * (g->distance - place->centre.distance), 0.0);
}

static void offer(run *kept, const stage *s, const char *line, char pads)
{
    const lw_place *place = &((const river *)s->self)->voyage.place;
    const cpBody *body = s->actors[0].body;
    double heading = cpvtoangle(cpvunrotate(cpBodyGetRotation(body), place->centre.direction));
    double score = 10.0 + place->centre.distance + cpvdot(body->v, place->centre.direction);
    score -= 3.0 * astray(s->self);
    int kind = bin(place->lateral, 8.0, SIDES) * HEADINGS + bin(heading, 1.3, HEADINGS);
    run *rival = &kept[kind * SPINS + bin(body->w, 0.45, SPINS)];
    if (score <= rival->score) return;
    rival->score = score;
    (void)snprintf(rival->line, LONGEST, "%.*s%c", LONGEST - 2, line, pads);
    save(rival, s);
}

int main(int count, char **words)
{
    long course = count > 1 ? strtol(words[1], NULL, 10) : -1;
    if (course < 0 || course >= RIVER_CUSTOM) {
        puts("usage: best_line COURSE, with a course from 0 to 4");
        return 2;
    }
    static run runs[2][KINDS];
    stage s = open_river((int)course, USUAL_WIDTH);
    const race *race = &((const river *)s.self)->race;
    offer(runs[0], &s, "", '\0');
    double best = INFINITY;
    for (int n = 0; n < LONGEST - 1 && isinf(best); n++) {
        run *now = runs[n % 2];
        run *next = runs[1 - n % 2];
        double lead = 0.0;
        for (int i = 0; i < KINDS; i++) {
            lead = fmax(lead, now[i].score);
            next[i].score = 0.0;
        }
        for (const run *from = now; from < now + KINDS; from++) {
            for (const char *pads = "BLR"; *pads && from->score > fmax(lead - TRAIL, 0.0); pads++) {
                restore(&s, from);
                if (!row_on(&s, *pads)) continue;
                offer(next, &s, from->line, *pads);
                if (!race->finished || race_time(race, &s) >= best) continue;
                best = race_time(race, &s);
                printf("%.2f s: %s%c\n", best, from->line, *pads);
            }
        }
    }
    stage_close(&s);
    return isinf(best);
}
