// Courses of the reader's own: what is refused, what is fitted, and where their eddies lie.

#include "check.h"
#include "rig.h"
#include "scenes/river/river.h"
#include "scenes/scenes.h"

#define STRAIGHT "0,0,0;50,0,0;100,0,0"
// A quarter turn to the left, of radius 20 m, between 60 and 91 m.
#define BEND "0,0,0;30,0,0;60,0,0;74.14,5.86,0;80,20,0;80,50,0;80,80,0"

static settings custom(const char *points, const char *widths, const char *gates, const char *rocks)
{
    settings given = {.params = {[RIVER_COURSE] = RIVER_CUSTOM, [RIVER_WIDTH] = USUAL_WIDTH}};
    rig_write_list(&given, RIVER_POINTS, points);
    rig_write_list(&given, RIVER_WIDTHS, widths);
    rig_write_list(&given, RIVER_GATES, gates);
    rig_write_list(&given, RIVER_ROCKS, rocks);
    return given;
}

static void faults_are_named_alike_at_every_width(void)
{
    const struct {
        const char *widths, *gates, *rocks;
        int fault, item;
    } cases[] = {
        {"10;5;30", "99,1,20;1,0,2", "6,0,1;100,1,2"},
        {"10;10;10;8", "", "", FAULT_SPARE_WIDTH, 4},
        {"", "20,0,4;101,0,4", "", FAULT_LATE_GATE, 2},
        {"", "20,0,4;60,0,4;21,0.5,4", "", FAULT_CLOSE_GATE, 3},
        {"", "", "101,0,1", FAULT_LATE_ROCK, 1},
        {"", "", "50,0,1;4,0,1", FAULT_EARLY_ROCK, 2},
        {"", "", "50,0,2.3"},
        {"", "", "50,0,2.5", FAULT_DAM, 1},
        {"10;6", "", "50,0,1", FAULT_DAM, 1},
        {"", "", "50,0.7,1;54,-0.7,1;52,0,1", FAULT_DAM, 3},
        {"", "", "50,0.7,1;60,-0.7,1;55,0,1"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        settings given = custom(STRAIGHT, cases[i].widths, cases[i].gates, cases[i].rocks);
        for (int width = 6; width <= 16; width++) {
            given.params[RIVER_WIDTH] = width;
            CHECK(plan_vet(&given) == cases[i].fault * FAULT_ITEMS + cases[i].item);
        }
    }
    settings wide = custom(BEND, "10;10;30;30;30", "", "");
    wide.params[RIVER_WIDTH] = 16;
    CHECK(plan_vet(&wide) / FAULT_ITEMS == FAULT_WIDE_BEND);
}

static void gates_are_put_in_order_and_between_the_banks(void)
{
    course_plan plan;
    settings given = custom(STRAIGHT, "", "60,-1,4;20,0.2,8", "");
    given.params[RIVER_WIDTH] = 6;
    plan_from(&plan, &given);
    CHECK(plan.gates[0].distance == 20.0 && plan.gates[0].width == 6.0 &&
          plan.gates[0].side == 0.0);
    CHECK_BELOW(fabs(3.0 * plan.gates[1].side - 2.0 + 3.0), 1e-12); // its right pole is on the bank
}

static void only_a_course_with_more_than_points_has_eddies(void)
{
    course_plan plan;
    settings given = custom(BEND, "", "", "");
    plan_from(&plan, &given);
    CHECK(!plan.rocks_eddy && plan.eddies[0].length == 0.0);

    given = custom(BEND, "", "", "20,0,1");
    plan_from(&plan, &given);
    CHECK(plan.rocks_eddy && plan.eddies[0].side == 1.0 && plan.eddies[1].length == 0.0);
    CHECK_BETWEEN(plan.eddies[0].distance, 60.0, 91.0);

    given = custom(STRAIGHT, "", "20,0,4", "");
    plan_from(&plan, &given);
    CHECK(plan.eddies[0].length == 0.0);
}

int main(void)
{
    RUN(faults_are_named_alike_at_every_width);
    RUN(gates_are_put_in_order_and_between_the_banks);
    RUN(only_a_course_with_more_than_points_has_eddies);
    return check_end();
}
