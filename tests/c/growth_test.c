// Large cases cost no more than they should. Work is counted, not timed.

#include "check.h"

#include "../../src/leeway/core/floater/private/outline.h"
#include "../../src/leeway/core/floater/private/pools.h"
#include "../../src/leeway/core/river/private/forces.h"

enum { MOST = 3000 };

// Cuts a regular polygon into triangles that share a hub, and asks about each of their edges.
// Returns the work for each triangle. `stride` scatters the order in which they are listed.
static double work_for_fan(int count, bool hub_on_rim, int stride)
{
    static lw_vec corners[MOST][3];
    static lw_shape shapes[MOST];
    int sides = hub_on_rim ? count + 2 : count;
    for (int i = 0; i < count; i++) {
        int side = i * stride % count + hub_on_rim;
        corners[i][0] = xy(hub_on_rim ? 1.0 : 0.0, 0.0);
        for (int end = 0; end < 2; end++) {
            double angle = 2.0 * PI * ((side + end) % sides) / sides;
            corners[i][1 + end] = xy(cos(angle), sin(angle));
        }
        shapes[i] = (lw_shape){.corners = corners[i], .count = 3};
    }
    outline fan;
    seams tree;
    CHECK(lw_trace_shapes_(&fan, shapes, count));
    open_seams(&tree, &fan);
    double bare = 0.0;
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < 3; j++) {
            edge e = {&shapes[i], corners[i][j], corners[i][(j + 1) % 3]};
            stretch seam;
            if (!lw_find_seam_(&tree, &e, (stretch){0.0, 1.0}, &seam)) seam = (stretch){0};
            bare += vec_length(vec_sub(e.b, e.a)) * (1.0 - (seam.to - seam.from));
        }
    }
    CHECK_RATIO(bare, 2.0 * sides * sin(PI / sides), 1e-9); // the polygon's perimeter
    return (double)tree.work / count;
}

// Trying every pair would take ten times as much for each triangle. A tree that is twice as deep
// takes twice as much.
static void a_fan_costs_about_in_proportion_to_its_triangles(void)
{
    for (int kind = 0; kind < 4; kind++) {
        bool on_rim = kind % 2;
        int stride = kind < 2 ? 1 : 37;
        double growth = work_for_fan(1000, on_rim, stride) / work_for_fan(100, on_rim, stride);
        figure("work for each of 1,000 triangles over each of 100: %.2f", growth);
        CHECK_BELOW(growth, 2.0);
    }
    work_for_fan(MOST, false, 1); // more shapes than the tree has items
}

// Returns the most eddies that are looked at for any one place.
static double most_eddies_tried(int count)
{
    static lw_eddy eddies[MOST];
    for (int i = 0; i < count; i++)
        eddies[i] =
            lw_eddy_behind(10.0 * (i * 37 % count), i % 2 ? 0.5 : -0.5, 0.2 + 0.3 * (i % 5));
    eddies[1].length = 1e6; // one is longer than the river, and two lie beyond its ends
    eddies[2].distance = -30.0;
    eddies[3].distance = 10.0 * count + 30.0;
    lw_vec3 points[] = {{0.0, 0.0, 0.0}, {10.0 * count, 0.0, 0.0}};
    lw_course_def def = lw_default_course_def();
    def.points = points;
    def.count = 2;
    def.eddies = eddies;
    def.eddy_count = (size_t)count;
    lw_core_course bed;
    CHECK(lw_core_course_init(&bed, &def) == LW_OK);
    double most = 0.0;
    for (int metre = -40; metre < 10 * count + 40; metre++) {
        const size_t *listed = &bed.sections_[section_at(&bed, metre)];
        most = worse(most, (double)(listed[1] - listed[0]));
        // Each eddy that reaches this place must be listed, in the order given.
        size_t next = listed[0];
        for (size_t i = 0; i < def.eddy_count; i++) {
            if (next < listed[1] && bed.sections_[next] == i)
                next++;
            else if (fabs(metre - eddies[i].distance) < eddies[i].length)
                CHECK(false);
        }
        CHECK(next == listed[1]);
    }
    lw_core_course_free(&bed);
    return most;
}

static void only_the_eddies_nearby_are_tried(void)
{
    CHECK_BETWEEN(most_eddies_tried(20), 2.0, 4.0);
    CHECK_BETWEEN(most_eddies_tried(2000), 2.0, 4.0);
}

static void count_visit(pool_water *water, void *visits)
{
    (void)water;
    ++*(int *)visits;
}

static void each_of_many_pools_is_found_alone(void)
{
    static lw_core_pool pools[MOST];
    static lw_pool_def defs[MOST];
    lw_core_waters waters;
    CHECK(lw_core_waters_init(&waters, xy(0.0, -9.81), 1.0) == LW_OK);
    for (int i = 0; i < MOST; i++) {
        int place = i * 37 % MOST;
        int row = place / 60;
        defs[i] = lw_default_pool_def();
        defs[i].left = 2.0 * (place % 60);
        defs[i].right = defs[i].left + 1.0;
        defs[i].bottom = 4.0 * row;
        defs[i].level = defs[i].bottom + 1.0;
        CHECK(lw_core_pool_init(&pools[i], &waters, &defs[i]) == LW_OK);
    }
    for (int i = 0; i < MOST; i++) {
        vec middle = xy(defs[i].left + 0.5, defs[i].bottom + 0.5);
        int visits = 0;
        lw_visit_pools_(&waters, (bounds){middle, middle}, count_visit, &visits);
        CHECK(visits == 1);
        CHECK(lw_core_waters_find(&waters, middle) == &pools[i]);
    }
    lw_core_waters_free(&waters);
}

int main(void)
{
    RUN(a_fan_costs_about_in_proportion_to_its_triangles);
    RUN(only_the_eddies_nearby_are_tried);
    RUN(each_of_many_pools_is_found_alone);
    return check_end();
}
