// Pools' edges, the push down a wave, dry volumes and splashes, against closed forms.

#include "lido.h"

#include "sim/random.h"

#include <string.h>

static lw_pool_def flat_pool(double left, double right, double level, double bottom)
{
    lw_pool_def def = lw_default_pool_def();
    def.left = left;
    def.right = right;
    def.level = level;
    def.bottom = bottom;
    def.living = false;
    return def;
}

// A lido whose own pool and walls are far from the origin's neighbourhood.
static void open_empty(lido *l)
{
    lido_open(l, 1e4, 1e3, 60.0);
    lw_pool_free(&l->pool);
}

static const lw_floater *measure(lido *l)
{
    CHECK(lw_floater_step_in(&l->floaters[0], &l->waters, 0.0) == LW_OK);
    return &l->floaters[0];
}

static cpFloat swell(cpFloat x, cpFloat time, void *slope)
{
    (void)time;
    return *(double *)slope * x;
}

// By counting points of a fine grid that are in both the shape and the water.
static void a_body_across_any_edge_is_wet_just_where_the_water_is(void)
{
    rng random = {15};
    for (int i = 0; i < 10 * SHAPES; i++) {
        check_case("%d", i);
        lido l;
        open_empty(&l);
        double slope = random_between(&random, -0.2, 0.2);
        lw_pool_def def =
            flat_pool(random_between(&random, -1.5, -0.1), random_between(&random, 0.1, 1.5),
                      random_between(&random, 0.2, 0.6), random_between(&random, -0.7, -0.2));
        if (i / SHAPES % 2) {
            def.living = true;
            def.surface = swell;
            def.context = &slope;
        }
        CHECK(lw_pool_init(&l.pool, &l.waters, &def) == LW_OK);
        cpVect at = {random_between(&random, -0.5, 0.5), random_between(&random, -0.3, 0.3)};
        cpBody *body =
            lido_add(&l, i % SHAPES, 0.5, (pose){at, random_between(&random, -3.0, 3.0)});
        cpSpaceReindexShapesForBody(l.space, body);

        const int n = 300;
        double area = 0.0;
        cpVect moment = cpvzero;
        for (int column = 0; column < n; column++) {
            double x = cpflerp(def.left, def.right, (column + 0.5) / n);
            double top = def.level + (def.living ? slope * x : 0.0);
            double cell = (def.right - def.left) * (top - def.bottom) / (n * n);
            CHECK_NEAR(lw_pool_height(&l.pool, x), top, 1e-12);
            for (int row = 0; row < n; row++)
                for (int j = 3; j < l.shape_count; j++) {
                    cpVect p = {x, cpflerp(def.bottom, top, (row + 0.5) / n)};
                    if (cpShapePointQuery(l.shapes[j], p, NULL) > 0.0) continue;
                    area += cell;
                    moment = cpvadd(moment, cpvmult(p, cell));
                }
        }
        lw_wet wet = measure(&l)->wet;
        CHECK_NEAR(wet.area, area, 1e-3);
        CHECK_BELOW(cpvdist(cpvmult(wet.centroid, wet.area), moment), 1e-3);
        lido_close(&l);
    }
}

static void a_quarter_of_a_ball_in_a_corner_is_exact(void)
{
    for (int corner = 0; corner < 4; corner++) {
        lido l;
        open_empty(&l);
        lw_pool_def def = flat_pool(0.0, 5.0, 0.0, -3.0);
        CHECK(lw_pool_init(&l.pool, &l.waters, &def) == LW_OK);
        cpVect at = {corner & 1 ? 5.0 : 0.0, corner & 2 ? -3.0 : 0.0};
        lido_add(&l, BALL, 0.5, (pose){at, 1.0});
        lw_wet wet = measure(&l)->wet;
        double arm = 4.0 * 0.5 / (3.0 * CP_PI);
        CHECK_NEAR(wet.fraction, 0.25, 1e-12);
        CHECK_NEAR(wet.centroid.x - at.x, corner & 1 ? -arm : arm, 1e-12);
        CHECK_NEAR(wet.centroid.y - at.y, corner & 2 ? arm : -arm, 1e-12);
        lido_close(&l);
    }
}

static void a_box_floats_between_oil_and_water_and_drifts_with_both(void)
{
    lido l;
    open_empty(&l);
    lw_pool oil;
    lw_pool_def def = flat_pool(-500.0, 500.0, 0.0, -9.0);
    CHECK(lw_pool_init(&l.pool, &l.waters, &def) == LW_OK);
    def = flat_pool(-500.0, 500.0, 3.0, 0.0);
    def.density = 800.0;
    CHECK(lw_pool_init(&oil, &l.waters, &def) == LW_OK);
    oil.current.x = 1.0;
    cpBody *body = lido_add(&l, BOX, 0.85, (pose){{0.0, 1.0}});
    cpBodySetMoment(body, INFINITY);
    l.floaters[0].def.drag_coefficient = 0.0;
    lido_run(&l, 60.0);
    CHECK_NEAR(pose_of(body).at.y, 0.25, 1e-9); // a quarter of it is in the water
    CHECK_NEAR(cpBodyGetVelocity(body).x, 0.75 * 800.0 / 850.0, 1e-9);
    CHECK(l.floaters[0].pool == &oil);
    CHECK(lw_waters_find(&l.waters, cpv(0.0, -1.0)) == &l.pool);
    CHECK(lw_waters_find(&l.waters, cpv(0.0, 1.0)) == &oil);
    CHECK(!lw_waters_find(&l.waters, cpv(0.0, 4.0)) && !lw_waters_find(&l.waters, cpv(0.0, -10.0)));
    lido_close(&l);
}

static void each_of_many_pools_is_found_and_the_caves_between_are_dry(void)
{
    enum { SIDE = 30 };
    static lw_pool pools[SIDE][SIDE];
    lido l;
    open_empty(&l);
    for (int x = 0; x < SIDE; x++)
        for (int y = 0; y < SIDE; y++) {
            lw_pool_def def = flat_pool(10.0 * x, 10.0 * x + 6.0, 10.0 * y + 3.0, 10.0 * y);
            CHECK(lw_pool_init(&pools[x][y], &l.waters, &def) == LW_OK);
        }
    lw_pool_free(&pools[7][7]);
    cpBody *body = lido_add(&l, BALL, 0.5, (pose){0});
    for (int i = 0; i < 2 * SIDE; i++) {
        bool wet = i % 2 == 0 && i != 14;
        cpBodySetPosition(body, cpv(5.0 * i + 3.0, 5.0 * i + 2.0));
        lido_step(&l);
        CHECK(l.floaters[0].pool == (wet ? &pools[i / 2][i / 2] : NULL));
        CHECK_NEAR(l.floaters[0].wet.fraction, wet, 1e-12);
        cpBodySetVelocity(body, cpvzero);
    }
    lido_close(&l);
}

static void a_tide_lifts_a_sleeping_crate(void)
{
    lido l;
    lido_open(&l, 12.0, 2.0, 60.0);
    cpSpaceSetSleepTimeThreshold(l.space, 0.5);
    cpBody *crate = lido_add(&l, CRATE, 0.2, (pose){{0.0, 0.18}});
    lido_run(&l, 2.0);
    for (int i = 1; i <= 600; i++) {
        l.pool.def.level = i * 0.01;
        lido_step(&l);
    }
    lido_run(&l, 30.0);
    CHECK_NEAR(pose_of(crate).at.y, 6.18, 0.01);
    lido_close(&l);
}

static void a_pool_drains_to_empty_and_fills_again(void)
{
    lido l;
    lido_open(&l, 12.0, 2.0, 60.0);
    cpBody *crate = lido_add(&l, CRATE, 0.2, (pose){{0.0, 0.18}});
    for (int i = 1; i <= 600; i++) {
        l.pool.def.level = -i * 0.01; // and on, past the bottom
        lido_step(&l);
    }
    CHECK_NEAR(l.floaters[0].wet.area, 0.0, 0.0);
    CHECK_NEAR(lw_pool_height(&l.pool, 1.0), -2.0, 0.0);
    CHECK(!lw_waters_find(&l.waters, cpv(0.0, -2.0)));

    lw_pool_free(&l.pool);
    l.pool.def.level = l.pool.def.bottom;
    CHECK(lw_pool_init(&l.pool, &l.waters, &l.pool.def) == LW_OK);
    l.pool.def.level = -1.0;
    lido_run(&l, 40.0);
    CHECK_NEAR(pose_of(crate).at.y, -0.82, 1e-3);
    lido_close(&l);
}

// Lift bears the weight, so the push is m g slope, and linear drag balances it at g slope / drag.
static void a_floater_slides_down_a_slope_at_its_closed_form(void)
{
    double slope = 0.1;
    for (int i = 0; i < 2 * SHAPES; i++) {
        check_case("shape %d", i % SHAPES);
        lido l;
        open_empty(&l);
        lw_water water = lw_default_water();
        water.surface = swell;
        water.context = &slope;
        cpBody *body = lido_add(&l, i % SHAPES, 0.3, (pose){0});
        lw_floater *floater = &l.floaters[0];
        floater->def.drag_coefficient = 0.0;
        floater->def.surf = i < SHAPES;
        for (int n = 0; n < 3600; n++) {
            lw_floater_step(floater, &water, l.dt);
            cpSpaceStep(l.space, l.dt);
        }
        double speed = GRAVITY * slope / floater->def.linear_drag;
        cpVect dragged = cpBodyGetVelocityAtWorldPoint(body, floater->wet.centroid); // a ball rolls
        CHECK_NEAR(dragged.x, -speed * floater->def.surf, 1e-6);
        lido_close(&l);
    }
}

static void a_dry_volume_keeps_an_open_hull_afloat_until_it_is_swamped(void)
{
    lido l;
    lido_open(&l, 12.0, 4.0, 60.0);
    cpBody *hull = cpSpaceAddBody(l.space, cpBodyNew(600.0, 900.0));
    const cpBB planks[] = {
        {-2.0, -0.5, 2.0, -0.45}, {-2.0, -0.45, -1.95, 0.5}, {1.95, -0.45, 2.0, 0.5}};
    for (int i = 0; i < COUNT(planks); i++)
        lido_keep(&l, cpBoxShapeNew2(hull, planks[i], 0.0), 0.0);
    lw_floater_def def = lw_default_floater_def();
    def.dry_volume = 7;
    lw_floater *floater = &l.floaters[l.count++];
    CHECK(lw_floater_init(floater, hull, &def) == LW_ERROR_SHAPE);
    CHECK(strcmp(floater->bad_field, "def.dry_volume") == 0);

    cpShape *inside = lido_keep(&l, cpBoxShapeNew(hull, 4.0, 1.0, 0.0), 0.0);
    cpShapeSetSensor(inside, true);
    cpShapeSetCollisionType(inside, 7);
    CHECK(lw_floater_init(floater, hull, &def) == LW_OK);
    lido_run(&l, 60.0);
    CHECK_NEAR(floater->wet.draft, 600.0 / (1000.0 * 4.0), 1e-6);
    floater->def.dry_volume = 0;
    lido_run(&l, 10.0);
    CHECK_NEAR(pose_of(hull).at.y, -3.5, 0.02);
    lido_close(&l);
}

static void entering_and_leaving_are_each_reported_once(void)
{
    lido l;
    lido_open(&l, 12.0, 4.0, 240.0);
    cpBody *ball = lido_add(&l, BALL, 0.1, (pose){{2.0, 3.5}});
    lido_add(&l, CRATE, 0.2, (pose){{-4.0, 0.18}}); // it starts afloat, and has nothing to report
    const lw_splash *splash = &l.floaters[0].splash;
    l.floaters[0].def.linear_drag = l.floaters[0].def.drag_coefficient = 0.1;
    int entries = 0, exits = 0;
    for (int i = 0; i < 240 * 30; i++) {
        lido_step(&l);
        if (splash->entered && entries == 0) {
            CHECK_NEAR(splash->velocity.y, -sqrt(2.0 * GRAVITY * 3.0), GRAVITY * l.dt);
            CHECK_BELOW(cpvdist(splash->point, cpv(2.0, 0.0)), 1e-3);
        }
        if (splash->left && exits == 0) CHECK_ABOVE(splash->velocity.y, 1.0);
        if (splash->entered || splash->left) CHECK(splash->pool == &l.pool);
        entries += splash->entered;
        exits += splash->left;
        CHECK(entries - exits == (l.floaters[0].wet.area > 0.0));
        if (i < 100) CHECK(!l.floaters[1].splash.entered);
    }
    CHECK_ABOVE(exits, 1);
    CHECK_NEAR(pose_of(ball).at.y, 0.35, 0.05);
    lido_close(&l);
}

static void pixels_with_y_down_mirror_metres(void)
{
    const double scale = 40.0;
    lido a;
    lido_open(&a, 12.0, 4.0, 60.0);
    cpBody *metres = lido_add(&a, BOX, 0.4, (pose){{1.0, 2.0}, 0.4});

    lido b = {cpSpaceNew(), .dt = a.dt, .count = 1};
    cpSpaceSetGravity(b.space, cpv(0.0, GRAVITY * scale));
    lw_pool_def def = flat_pool(100.0, 100.0 + 12.0 * scale, 300.0, 300.0 + 4.0 * scale);
    def.living = true;
    CHECK(lw_waters_init(&b.waters, b.space, scale) == LW_OK);
    CHECK(lw_pool_init(&b.pool, &b.waters, &def) == LW_OK);
    cpBody *pixels =
        cpSpaceAddBody(b.space, cpBodyNew(800.0, cpBodyGetMoment(metres) * scale * scale));
    lido_keep(&b, cpBoxShapeNew(pixels, 2.0 * scale, scale, 0.0), 0.0);
    cpBodySetAngle(pixels, -0.4);
    cpBodySetPosition(pixels, cpv(100.0 + 7.0 * scale, 300.0 - 2.0 * scale));
    CHECK(lw_floater_init(&b.floaters[0], pixels, &a.floaters[0].def) == LW_OK);

    lw_pool_poke(&a.pool, -3.0, 1.0, 0.2);
    lw_pool_poke(&b.pool, 100.0 + 3.0 * scale, scale, 0.2 * scale);
    lido_run(&a, 3.0);
    lido_run(&b, 3.0);
    CHECK_NEAR((300.0 - pose_of(pixels).at.y) / scale, pose_of(metres).at.y, 1e-6);
    CHECK_NEAR(-pose_of(pixels).angle, pose_of(metres).angle, 1e-6);
    CHECK_RATIO(lw_pool_energy(&b.pool), lw_pool_energy(&a.pool), 1e-6);
    for (int x = -6; x <= 6; x++)
        CHECK_NEAR((300.0 - lw_pool_height(&b.pool, 100.0 + (x + 6.0) * scale)) / scale,
                   lw_pool_height(&a.pool, x), 1e-6);
    lido_close(&a);
    lido_close(&b);
}

static void a_bad_pool_is_named_and_stops_nothing_else(void)
{
    lido l;
    lido_open(&l, 12.0, 4.0, 60.0);
    cpBody *body = lido_add(&l, BOX, 0.5, (pose){0});
#define OF_DEF(path)                                                                               \
    {                                                                                              \
        &l.pool.def.path, #path                                                                    \
    }
    const struct {
        double *value;
        const char *name;
    } fields[] = {OF_DEF(left),   OF_DEF(right),     OF_DEF(level),
                  OF_DEF(bottom), OF_DEF(density),   OF_DEF(splash),
                  OF_DEF(fade),   OF_DEF(viscosity), OF_DEF(thickness)};
    for (int i = 0; i < COUNT(fields); i++) {
        check_case("%s", fields[i].name);
        double good = *fields[i].value;
        *fields[i].value = NAN;
        CHECK(lw_waters_step(&l.waters, l.dt) == LW_ERROR_WATER && l.waters.bad_pool == &l.pool);
        CHECK(strcmp(l.pool.bad_field, fields[i].name) == 0);
        CHECK(lw_floater_step_in(&l.floaters[0], &l.waters, l.dt) == LW_OK);
        cpSpaceStep(l.space, l.dt);
        *fields[i].value = good;
    }
    CHECK_NEAR(pose_of(body).at.y, 0.0, 1e-9);

    lw_pool other;
    lw_pool_def upside_down = flat_pool(0.0, 1.0, 0.0, 1.0);
    CHECK(lw_pool_init(&other, &l.waters, &upside_down) == LW_ERROR_WATER);
    CHECK(strcmp(other.bad_field, "bottom") == 0);
    CHECK(lw_pool_poke(&other, 0.5, 1.0, 1.0) == LW_ERROR_WATER);
    CHECK(lw_pool_init(&other, &l.waters, &(lw_pool_def){0}) == LW_ERROR_DEFINITION);
    lw_pool_free(&other);
    lido_close(&l);
    lw_pool_free(&l.pool);
}

static void a_pool_that_is_made_again_takes_its_own_place(void)
{
    lido l;
    open_empty(&l);
    lw_pool pools[3];
    for (int i = 0; i < 6; i++) {
        lw_pool_def def = flat_pool(10.0 * i, 10.0 * i + 5.0, 0.0, -2.0);
        def.living = true;
        CHECK(lw_pool_init(&pools[i % 3], &l.waters, &def) == LW_OK);
    }
    CHECK(lw_waters_step(&l.waters, 1.0 / 60.0) == LW_OK);
    for (int i = 0; i < 6; i++)
        CHECK(lw_waters_find(&l.waters, cpv(10.0 * i + 1.0, -1.0)) ==
              (i < 3 ? NULL : &pools[i - 3]));
    lido_close(&l);
}

int main(void)
{
    RUN(a_body_across_any_edge_is_wet_just_where_the_water_is);
    RUN(a_quarter_of_a_ball_in_a_corner_is_exact);
    RUN(a_box_floats_between_oil_and_water_and_drifts_with_both);
    RUN(each_of_many_pools_is_found_and_the_caves_between_are_dry);
    RUN(a_tide_lifts_a_sleeping_crate);
    RUN(a_pool_drains_to_empty_and_fills_again);
    RUN(a_floater_slides_down_a_slope_at_its_closed_form);
    RUN(a_dry_volume_keeps_an_open_hull_afloat_until_it_is_swamped);
    RUN(entering_and_leaving_are_each_reported_once);
    RUN(pixels_with_y_down_mirror_metres);
    RUN(a_bad_pool_is_named_and_stops_nothing_else);
    RUN(a_pool_that_is_made_again_takes_its_own_place);
    return check_end();
}
