// The built-in courses as races: what earns each medal, and that their gates are fair.

#include "player.h"
#include "rig.h"

#include <string.h>

enum { GOLD, SILVER, BRONZE, NO_MEDAL };

// As best_line.c prints them.
static const char *const best_lines[RIVER_CUSTOM] = {
    ("BBBBBBLBBBBBBBBBBBBBBBBBBBRBBBRBBBBBBBBBRBBBBBBBBBBBBBBBLBBBBBBBBBBLBBBBBBBBBBBBBBBBBBBBBB"
     "BBBB"),
    ("BBBBBBBBBBBBBBBBLBBBBBLBBRBBBBBBBBBLLBBLBBLLBBLBBBLBBLRBBBBBBBBBBBBBBBRBBBBBBRBBBRBBBBBBBB"
     "BBBBB"),
    ("BBBBBBBBBBBBBBBBBBLBBBBRBLBBBBBBBBBBBBBBBBBBBBBBBBBBBBBLBBBBBBBBBBBBBBBBBRBBRBBBBBBBBBBBBB"
     "BB"),
    ("BBBBBLBBBBBRBBBBBBBBBBBBBLBBBLBBBBBBBBBBBBBBBRBBBBBBBBBBBBBBBBBBBBBRBBBBBRBBBRBRBRBBBBLBBB"
     "BRBBBBLLBBBBBRBBBRBBBBBBBBBBBBBBBBBB"),
    ("BBBLBBBBBBBBLBRBBBBBBBBBBBBBBRBBBBBBBBBBBBBBBBBBBBBBRBBRRBBBBBBBBBLBBBBBBBBBBBBLBBBBBBBBBB"
     "BLBBBBBLBBLBBLBBBBBBBRBBRBBBBBRBBBBBBBBBB"),
};

static int medal(const stage *s)
{
    const river *self = s->self;
    int earned = GOLD;
    while (earned < NO_MEDAL && rig_read(s, "race_time") > self->plan.medals[earned])
        earned++;
    return self->race.finished ? earned : NO_MEDAL;
}

static double hold(stage *s, char pads)
{
    while (!((const river *)s->self)->race.finished && stage_time(s) < 300.0)
        press(s, pads, 0.1);
    return rig_read(s, "race_time");
}

static void medals_rank_the_runs(void)
{
    // clang-format off
    static const struct {
        double best, slack, played, held, medals[3];
    } published[] = {
        {37.3, 0.0, 39.5, 40.2, {38.0, 39.0, 39.8}},
        {37.8, 0.0, 43.4, 44.1, {39.0, 41.5, 43.5}},
        {36.8, 0.0, 37.8, 37.6, {37.0, 37.2, 37.4}},
        {50.3, 0.7, 56.0, 74.4, {52.0, 57.0, 63.0}},
        {52.0, 1.6, 56.9, 74.4, {54.0, 58.0, 64.0}},
    };
    // clang-format on
    for (int course = 0; course < RIVER_CUSTOM; course++) {
        check_case("course %d", course);
        stage s = open_river(course, USUAL_WIDTH);
        const river *self = s.self;
        bool gated = self->plan.gates[0].width > 0.0;
        double slack = 0.0;
        for (const char *pads = best_lines[course]; *pads; pads++) {
            for (int i = 0; i < 4; i++) {
                press(&s, *pads, PRESS_TIME / 4.0);
                slack += in_slack_water(self) * PRESS_TIME / 4.0;
            }
        }
        double best = rig_read(&s, "race_time");
        CHECK(medal(&s) == GOLD && rig_read(&s, "penalty") == 0.0);
        if (gated) CHECK_ABOVE(slack, 0.5); // it crosses behind the boulder, in its eddy
        CHECK_BELOW(self->plan.medals[GOLD], 1.05 * best);

        stage_reset(&s);
        double played = player_race(&(player){first_sight}, &s, 100.0);
        CHECK(rig_read(&s, "penalty") == 0.0);
        if (course != RIVER_FALLS) CHECK(medal(&s) == (gated ? SILVER : BRONZE));
        self = s.self;
        if (gated) CHECK_BELOW(played + MISS_PENALTY, self->plan.medals[BRONZE]);

        stage_reset(&s);
        double held = hold(&s, 'B');
        CHECK(medal(&s) == NO_MEDAL);
        if (gated) CHECK_ABOVE(held, 1.3 * played);
        figure(
            "course %d: best line %.1f s (%.1f s in slack water), player %.1f s, holding W %.1f s",
            course, best, slack, played, held);
        CHECK_PUBLISHED(best, published[course].best, 0.1);
        if (gated) CHECK_PUBLISHED(slack, published[course].slack, 0.1);
        CHECK_PUBLISHED(played, published[course].played, 0.1);
        CHECK_PUBLISHED(held, published[course].held, 0.1);
        self = s.self;
        for (int i = GOLD; i < NO_MEDAL; i++)
            CHECK_PUBLISHED(self->plan.medals[i], published[course].medals[i], 0.01);
        stage_close(&s);
    }
}

// The best line with its oars shipped for the last stretch gives every time from the best upwards.
static void each_medal_can_be_won(void)
{
    for (int course = 0; course < RIVER_CUSTOM; course++) {
        check_case("course %d", course);
        stage s = open_river(course, USUAL_WIDTH);
        const char *line = best_lines[course];
        int next = GOLD;
        for (int rowed = (int)strlen(line); rowed > 0 && next < NO_MEDAL; rowed--) {
            stage_reset(&s);
            for (int i = 0; i < rowed; i++)
                press(&s, line[i], PRESS_TIME);
            hold(&s, '-');
            if (medal(&s) == next) next++;
        }
        CHECK(next == NO_MEDAL);
        stage_close(&s);
    }
}

// The Waterfall leaves the least to gain, and the scripted player gains nothing there.
static void two_touches_win_a_medal_on_the_waterfall(void)
{
    stage s = open_river(RIVER_FALLS, USUAL_WIDTH);
    press(&s, 'B', 7.2);
    press(&s, 'L', PRESS_TIME);
    press(&s, 'B', 12.8);
    press(&s, 'R', PRESS_TIME);
    hold(&s, 'B');
    CHECK(medal(&s) == BRONZE);
    stage_close(&s);
}

// Rows straight ahead, but for a while holds these axes.
static int medal_with_a_break(stage *s, double from, double seconds, cpVect axes)
{
    stage_reset(s);
    rig_run(s, from, 0.0, 1.0);
    rig_run(s, seconds, axes.x, axes.y);
    if (!((const river *)s->self)->race.finished) hold(s, 'B');
    return medal(s);
}

static void no_medal_is_won_without_steering(void)
{
    for (int course = 0; course < RIVER_CUSTOM; course++) {
        stage s = open_river(course, USUAL_WIDTH);
        for (int from = 0; from < 36; from += 3) {
            check_case("course %d, a break after %d s", course, from);
            CHECK(medal_with_a_break(&s, from, 0.8, cpvzero) == NO_MEDAL);
            CHECK(medal_with_a_break(&s, from, 2.0, cpvzero) == NO_MEDAL);
            CHECK(medal_with_a_break(&s, from, 0.4, cpv(0.0, -1.0)) == NO_MEDAL);
        }
        for (int i = 0; i < 9; i++) {
            int row = i / 3;
            cpVect axes = cpv(i % 3 - 1, row - 1);
            check_case("course %d, holding %g, %g throughout", course, axes.x, axes.y);
            CHECK(medal_with_a_break(&s, 0.0, 65.0, axes) == NO_MEDAL);
        }
        for (int tenths = 1; tenths <= 8; tenths *= 2) {
            check_case("course %d, pressing W for %d tenths at a time", course, tenths);
            stage_reset(&s);
            for (int i = 0; stage_time(&s) < 65.0; i++)
                press(&s, i % 2 ? '-' : 'B', 0.1 * tenths);
            CHECK(medal(&s) == NO_MEDAL);
        }
        stage_close(&s);
    }
}

static void each_gate_is_worth_taking_and_comes_in_good_time(void)
{
    for (int course = RIVER_SLALOM; course <= RIVER_GORGE; course++) {
        stage s = open_river(course, USUAL_WIDTH);
        double clean = player_race(&(player){first_sight}, &s, 100.0);
        race race = ((const river *)s.self)->race;
        double most = 0.0;
        for (int i = 0; i < race.next_gate; i++) {
            check_case("course %d, gate %d", course, i);
            CHECK_ABOVE(race.gates[i].split - (i ? race.gates[i - 1].split : 0.0), 3.0);
            stage_reset(&s);
            double time = player_race(&(player){first_sight, .ignored = 1U << i}, &s, 100.0);
            most = worse(most, clean - (time - rig_read(&s, "penalty")));
        }
        figure("course %d: ignoring a gate saves at most %.1f s of rowing", course, most);
        CHECK_BELOW(most, MISS_PENALTY);
        stage_close(&s);
    }
}

static void there_is_room_and_a_drifter_finishes_at_every_width(void)
{
    for (int n = 0; n < 2 * 11; n++) {
        check_case("course %d, %d m wide", RIVER_SLALOM + n % 2, 6 + n / 2);
        int width = 6 + n / 2;
        stage s = open_river(RIVER_SLALOM + n % 2, width);
        const river *self = s.self;
        CHECK(s.scene->vet(&s.settings) == 0);
        FOR_EACH (gate, g, self->plan.gates, width) {
            lw_station at = lw_course_at(&self->course, g->distance);
            CHECK_ABOVE((1.0 - fabs(g->side)) * at.width, g->width);
            CHECK_BELOW(lw_course_at(&self->course, g->distance - 15.0).at.z - at.at.z, 1.0);
        }
        FOR_EACH (rock, r, self->plan.rocks, radius) {
            double bank = lw_course_at(&self->course, r->distance).width / 2.0;
            CHECK_ABOVE((1.0 - fabs(r->side)) * bank - r->radius, 1.8);
        }
        if (width % 2 == 0) {
            hold(&s, '-');
            CHECK(self->race.finished);
        }
        stage_close(&s);
    }
}

static void a_drifter_that_is_caught_starts_again(void)
{
    stage s = open_river(RIVER_SLALOM, USUAL_WIDTH);
    stage_autoplay(&s, true);
    const river *self = s.self;
    for (int i = 0; i < 250; i++) {
        rig_place(&s, 0, (pose){{10.0, 0.0}, 0.0}, cpvzero, 0.0); // held there
        stage_advance(&s, 0.1, &(input){0});
    }
    CHECK_NEAR((double)self->race.started / STEP_RATE, 20.0, 0.3);
    stage_close(&s);
}

int main(void)
{
    RUN(medals_rank_the_runs);
    RUN(each_medal_can_be_won);
    RUN(two_touches_win_a_medal_on_the_waterfall);
    RUN(no_medal_is_won_without_steering);
    RUN(each_gate_is_worth_taking_and_comes_in_good_time);
    RUN(there_is_room_and_a_drifter_finishes_at_every_width);
    RUN(a_drifter_that_is_caught_starts_again);
    return check_end();
}
