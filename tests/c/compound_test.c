// Floaters of many shapes: shared edges, energy and cost.

#include "basin.h"

#include "../../src/leeway/chipmunk/private/water.h"
#include "sim/random.h"

static void an_edge_under_two_neighbours_is_covered_once(void)
{
    const cpBB boxes[] = {{-1.0, -0.5, 1.0, 0.0}, {-1.0, 0.0, 0.8, 2.0}, {-0.9, 0.0, 0.9, 2.0}};
    basin b = open_boxes(boxes, 3, 400.0 / 8200.0, with_drags(0.0, 1.0, 0.0));
    cpSpaceSetGravity(b.lone.space, cpvzero);
    cpBodySetMoment(b.lone.body, INFINITY);
    put(&b, (pose){{0.0, -20.0}, 0.0}, cpv(0.0, 2.0), 0.0);
    run(&b, 0.3, 60.0);
    double frontal = 1.8 + 1.8 + 0.1;
    CHECK_RATIO(cpBodyGetVelocity(b.lone.body).y, 2.0 / (1.0 + 500.0 * frontal / 400.0 * 2.0 * 0.3),
                1e-9);
    lone_close(&b.lone);
}

static double ripple(double x, double time, void *context)
{
    (void)context;
    (void)time; // waves that moved would carry the body, and give it energy
    return 0.3 * sin(2.0 * x);
}

static void drag_adds_no_energy_to_any_compound(void)
{
    rng random = {1};
    for (int n = 0; n < 3000; n++) {
        check_case("body %d", n);
        cpBB boxes[12]; // on a coarse grid, so that they touch, overlap and coincide
        int count = 1 + n % COUNT(boxes);
        for (int i = 0; i < count; i++) {
            double at[4];
            for (int j = 0; j < 4; j++)
                at[j] = 0.5 * floor(random_between(&random, 0.0, 3.0));
            boxes[i] = (cpBB){at[0], at[1], at[0] + at[2] + 0.5, at[1] + at[3] + 0.5};
        }
        double drags[3];
        for (int i = 0; i < 3; i++) {
            double power = random_between(&random, -8.0, 18.0);
            drags[i] = power < -2.0 ? 0.0 : pow(10.0, power);
        }
        basin b = open_boxes(boxes, count, pow(10.0, random_between(&random, -3.0, 1.0)),
                             with_drags(drags[0], drags[1], drags[2]));
        cpBody *body = b.lone.body;
        if (n % 5 == 0)
            cpSpaceAddShape(b.lone.space, cpSegmentShapeNew(body, cpvzero, cpv(1, 0), 0.5));
        if (n % 7 < 3) b.water.surface = ripple;
        cpSpaceSetGravity(b.lone.space, cpvzero);
        put(&b, (pose){{0.0, 2.0 * sin(n)}, n}, cpvmult(cpvforangle(3.0 * n), 5.0), 6.0 * cos(n));
        for (int step = 0; step < 3; step++) {
            double dt = pow(10.0, random_between(&random, -3.0, 0.0));
            double before = cpBodyKineticEnergy(body);
            run(&b, dt, 1.0 / dt);
            CHECK_BETWEEN(cpBodyKineticEnergy(body), 0.0, before * (1.0 + 1e-9));
        }
        lone_close(&b.lone);
    }
}

// The boxes looked at for each brick of a sunken wall, which must meet the water as one box does.
static double work_for_wall(int columns, int rows, bool shuffled)
{
    static cpBB bricks[2500];
    int count = columns * rows;
    rng random = {1};
    for (int i = 0; i < count; i++) {
        int row = i / columns;
        int other = shuffled ? (int)random_between(&random, 0.0, i + 1) : i;
        bricks[i] = bricks[other];
        bricks[other] = cpBBNewForExtents(cpv(0.2 * (i % columns), 0.1 * row), 0.1, 0.05);
    }
    basin b = open_boxes(bricks, count, 0.5, lw_default_floater_def());
    outline shapes;
    seams tree;
    CHECK(lw_body_outline_(b.lone.body, 0, &shapes));
    open_seams(&tree, &shapes);
    waterline sea = {.level = 1000.0, .left = -INFINITY, .right = INFINITY, .bottom = -INFINITY};
    survey s = {&shapes,     &sea, &tree, true, .heading = {1.0, 0.0}, .velocity = {1.0, 2.0},
                .along = 1.0};
    lw_box_survey_(&s);
    CHECK(lw_place_survey_(&s));
    lw_survey_wet_(&s);
    CHECK_RATIO(s.pressure.xx, (1.0 + 2.0) * 0.1 * rows, 1e-9);
    CHECK_RATIO(s.pressure.yy, (1.0 + 2.0) * 0.2 * columns, 1e-9);
    lone_close(&b.lone);
    return (double)tree.work / count;
}

// A test of every pair would take ten times as much for each shape; a tree takes its depth.
static void work_is_about_linear_in_the_shapes(void)
{
    for (int shuffled = 0; shuffled < 2; shuffled++) {
        double wall = work_for_wall(40, 25, shuffled) / work_for_wall(10, 10, shuffled);
        double row = work_for_wall(1000, 1, shuffled) / work_for_wall(100, 1, shuffled);
        figure("work for each of 1,000 shapes over each of 100, %s: %.2f in a wall, %.2f in a row",
               shuffled ? "shuffled" : "in order", wall, row);
        CHECK_BELOW(wall, 1.7);
        CHECK_BELOW(row, 1.7);
        work_for_wall(50, 50, shuffled); // more shapes than the tree has items
    }
}

int main(void)
{
    RUN(an_edge_under_two_neighbours_is_covered_once);
    RUN(drag_adds_no_energy_to_any_compound);
    RUN(work_is_about_linear_in_the_shapes);
    return check_end();
}
