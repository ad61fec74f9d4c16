// The tank's living water: the waves that bodies and fingers make, and what is only drawn.

#include "rig.h"

#include "scenes/tank/tank.h"

static double waves_in(const stage *s)
{
    return lw_pool_energy(&((const tank *)s->self)->pool);
}

static double height_at(const stage *s, double x)
{
    return lw_pool_height(&((const tank *)s->self)->pool, x);
}

static int count_specks(const stage *s, bool bubbles)
{
    const speck *all = ((const tank *)s->self)->spray.specks;
    int count = 0;
    for (int i = 0; i < TANK_SPECKS; i++)
        count += all[i].radius > 0.0 && all[i].is_bubble == bubbles;
    return count;
}

static stage open_with(int shape, double density, double splash)
{
    stage s = rig_open(SCENE_tank);
    rig_set(&s, "shape", shape);
    rig_set(&s, "density", density);
    rig_set(&s, "splash", splash);
    stage_reset(&s);
    return s;
}

static void with_no_splash_nothing_stirs_the_water(void)
{
    stage s = open_with(TANK_BOAT, 0.4, 0.0);
    stage_act(&s, 0);
    rig_run(&s, 2.0, 1.0, 0.0);
    CHECK(waves_in(&s) == 0.0 && count_specks(&s, false) + count_specks(&s, true) == 0);
    stage_close(&s);
}

static void a_drop_throws_spray_and_rocks_a_far_crate(void)
{
    stage s = rig_open(SCENE_tank);
    rig_place(&s, TANK_FIRST_CRATE, (pose){{4.0, 0.0244}, CP_PI / 4.0}, cpvzero, 0.0);
    rig_place(&s, TANK_FIRST_CRATE + 2, (pose){{-5.0, 0.0244}, CP_PI / 4.0}, cpvzero, 0.0);
    rig_run(&s, 1.0, 0.0, 0.0);
    stage_act(&s, 0);
    rig_run(&s, 0.2, 0.0, 0.0);
    CHECK(count_specks(&s, false) == 0); // being lifted out is no splash
    double low = INFINITY, high = -INFINITY, at_wall = 0.0, drops = 0.0;
    for (int i = 0; i < 120; i++) {
        rig_run(&s, 0.05, 0.0, 0.0);
        low = fmin(low, rig_body(&s, TANK_FIRST_CRATE, BODY_Y));
        high = worse(high, rig_body(&s, TANK_FIRST_CRATE, BODY_Y));
        at_wall = worse(at_wall, height_at(&s, s.bounds.r));
        drops = fmax(drops, count_specks(&s, false));
    }
    figure("a crate 4 m from the drop moves by %.2f m; the wall sees %.2f m; %.0f drops",
           high - low, at_wall, drops);
    CHECK_PUBLISHED(high - low, 0.21, 0.01);
    CHECK_ABOVE(at_wall, 0.05);
    CHECK_ABOVE(drops, 40);
    CHECK(count_specks(&s, false) == 0);
    stage_reset(&s);
    CHECK(waves_in(&s) == 0.0 && height_at(&s, 1.0) == 0.0);
    stage_close(&s);
}

// Motion, height, and the work of pushing the wet part under a level surface. Chipmunk moves a body
// before it speeds it up, so the energy that the falling hull keeps has the height of half a step
// later.
static double energy_of(const stage *s)
{
    lw_water level = lw_default_water();
    double energy = waves_in(s);
    for (int i = 0; i < s->actor_count; i++) {
        const cpBody *body = s->actors[i].body;
        pose at = pose_of(body);
        lw_wet wet;
        lw_measure_wet(body, at.at, at.angle, &level, &wet);
        double height =
            at.at.y + (i == TANK_HULL ? cpBodyGetVelocity(body).y * STEP_TIME / 2.0 : 0.0);
        energy += cpBodyKineticEnergy(body) / 2.0 + cpBodyGetMass(body) * GRAVITY * height -
                  level.density * GRAVITY * wet.area * wet.centroid.y;
    }
    return energy;
}

static void nothing_gains_energy_and_all_rests_as_in_still_water(void)
{
    static const double densities[] = {0.01, 0.1, 0.4, 0.9, 2.0};
    static const double symmetries[TANK_SHAPES] = {360.0, 90.0, 180.0, 1e-9, 360.0};
    for (int n = 0; n < TANK_SHAPES * COUNT(densities); n++) {
        int shape = n % TANK_SHAPES;
        double density = densities[n / TANK_SHAPES];
        check_case("shape %d at %g", shape, density);
        stage s = open_with(shape, 0.4, 1.0);
        rig_run(&s, 10.0, 0.0, 0.0); // the crates start a hair off their rest
        rig_set(&s, "density", density);
        stage still = open_with(shape, density, 0.0);
        stage_act(&s, 0);
        rig_set(&still, "crates", 0.0);
        stage_act(&still, 0);

        double start = energy_of(&s);
        double most = -INFINITY;
        for (int i = 0; i < 10 * STEP_RATE; i++) {
            rig_run(&s, STEP_TIME, 0.0, 0.0);
            most = worse(most, energy_of(&s));
        }
        CHECK_BELOW(most, start + 1e-6); // J of rounding

        double wait = density < 0.05 ? 360.0 : 60.0; // the water has little hold on a cork
        rig_run(&s, wait, 0.0, 0.0);
        rig_run(&still, wait, 0.0, 0.0);
        CHECK_NEAR(waves_in(&s), 0.0, 0.0);
        for (int i = 0; i < s.actor_count; i++)
            CHECK_BELOW(cpvlength(cpBodyGetVelocity(s.actors[i].body)), 1e-3);
        CHECK_NEAR(rig_read(&s, "draft"), rig_read(&still, "draft"), density < 1.0 ? 1e-4 : 0.003);
        double turned = (rig_read(&s, "heel") - rig_read(&still, "heel")) / DEGREE;
        CHECK_NEAR(remainder(turned, symmetries[shape]), 0.0, 0.1);
        stage_close(&s);
        stage_close(&still);
    }
}

static void the_motorboat_raises_a_bow_wave_and_a_wreck_trails_bubbles(void)
{
    stage s = rig_open(SCENE_tank);
    rig_set(&s, "crates", 0.0);
    rig_run(&s, 1.2, 0.4, 0.0); // any faster, it rises and planes
    double bow = height_at(&s, rig_body(&s, TANK_HULL, BODY_X) + 1.5); // at its waterline
    figure("the bow wave is %.2f m high", bow);
    CHECK_ABOVE(bow, 0.05);
    CHECK(count_specks(&s, true) < 20);
    rig_set(&s, "density", 2.0);
    rig_run(&s, 2.0, 0.0, 0.0);
    CHECK_ABOVE(count_specks(&s, true), 20);
    rig_run(&s, 30.0, 0.0, 0.0);
    CHECK(count_specks(&s, true) == 0);
    stage_close(&s);
}

// Whenever in the wave's period the throttle is opened, and although it is held to the far wall.
static void in_a_storm_the_boat_jumps_a_wave_and_lands_upright(void)
{
    for (int n = 0; n < 6; n++) {
        check_case("start %d", n);
        stage s = rig_open(SCENE_tank);
        const lw_floater *boat = &((const tank *)s.self)->floaters[TANK_HULL];
        rig_set(&s, "waves", 1.2);
        rig_run(&s, 12.0 + 0.4 * n, 0.0, 0.0);
        double in_air = 0.0, tipped = 0.0, furthest = -INFINITY;
        for (int i = 0; i < 6 * STEP_RATE; i++) {
            rig_run(&s, STEP_TIME, 1.0, 0.0);
            in_air += boat->wet.area == 0.0 ? STEP_TIME : 0.0;
            tipped = worse(tipped, fabs(rig_body(&s, TANK_HULL, BODY_ANGLE)));
            furthest = worse(furthest, rig_body(&s, TANK_HULL, BODY_X));
        }
        CHECK_ABOVE(in_air, 0.1);
        CHECK_BELOW(tipped, 60.0 * DEGREE);
        CHECK_ABOVE(furthest, 2.5);
        stage_close(&s);
    }
}

static void tuning_keeps_the_waves_and_makes_none(void)
{
    stage s = rig_open(SCENE_tank);
    rig_run(&s, 30.0, 0.0, 0.0);
    for (int i = 0; i < 20; i++) {
        rig_set(&s, i % 2 ? "linear_drag" : "splash", 1.0 - 0.02 * i);
        rig_run(&s, 0.05, 0.0, 0.0);
    }
    CHECK(waves_in(&s) == 0.0 && count_specks(&s, false) == 0);
    rig_tap(&s, cpv(-5.2, -0.2), 0.5);
    double energy = waves_in(&s);
    CHECK_ABOVE(energy, 100.0);
    rig_set(&s, "shape", TANK_BOX);
    rig_set(&s, "waves", 0.5);
    CHECK_RATIO(waves_in(&s), energy, 0.01);
    stage_close(&s);
}

static void a_tap_splashes_open_water_and_dunks_what_is_near(void)
{
    stage s = open_with(TANK_BOX, 0.4, 1.0);
    rig_set(&s, "crates", 0.0);
    rig_tap(&s, cpv(4.0, 0.1), 0.05);
    CHECK_BELOW(height_at(&s, 4.0), -0.2);
    CHECK_ABOVE(count_specks(&s, false), 10);
    CHECK_NEAR(rig_body(&s, TANK_HULL, BODY_VY), 0.0, 0.2);
    rig_tap(&s, cpv(0.9, -0.2), STEP_TIME);
    CHECK_BELOW(rig_body(&s, TANK_HULL, BODY_VY), -1.0);
    stage_close(&s);
}

// Swings a finger between x = 1.5 and 5.5, seen once a frame. Returns the most energy in the waves.
static double scrub(stage *s, double rate, double hertz, double seconds, double *highest)
{
    double most = 0.0;
    stage_reset(s);
    rig_place(s, TANK_HULL, (pose){{-5.0, -4.0}}, cpvzero, 0.0); // out of the way
    for (int frame = 0; frame < seconds * rate; frame++) {
        double x = 3.5 + 2.0 * cos(2.0 * CP_PI * hertz * (frame + 0.5) / rate);
        stage_advance(s, 1.0 / rate, &(input){.pointers = {{1, {x, -0.1}}}, .pointer_count = 1});
        most = worse(most, waves_in(s));
        for (int i = -24; i <= 24; i++)
            *highest = worse(*highest, fabs(height_at(s, i / 4.0)));
    }
    return most;
}

static void a_finger_makes_bounded_waves_alike_at_any_display_rate(void)
{
    static const double rates[] = {240.0, 144.0, 60.0, 30.0};
    static const double hertz[] = {0.0, 0.25, 0.45, 1.0, 5.0};
    stage s = open_with(TANK_CIRCLE, 2.0, 1.0);
    rig_set(&s, "crates", 0.0);
    double highest = 0.0;
    double finest = 0.0;
    for (int i = 0; i < COUNT(rates); i++) {
        double energy = scrub(&s, rates[i], 0.5, 1.0, &highest);
        if (i == 0) finest = energy;
        CHECK_ABOVE(energy, 500.0);
        CHECK_RATIO(energy, finest, 0.05);
    }
    for (int i = 0; i < COUNT(hertz); i++) {
        CHECK_BELOW(scrub(&s, 60.0, hertz[i], 20.0, &highest), i ? TANK_MOST_ENERGY : 0.0);
    }
    figure("one stroke makes %.0f J; scrubbing raises the water by %.2f m", finest, highest);
    CHECK_BELOW(highest, 1.5);
    stage_close(&s);
}

static void spray_moves_nothing_and_the_drawn_surface_is_the_pools(void)
{
    stage s[2];
    for (int i = 0; i < 2; i++) {
        s[i] = rig_open(SCENE_tank);
        ((tank *)s[i].self)->spray.random.state = (uint64_t)i;
        rig_set(&s[i], "waves", 0.4);
        stage_act(&s[i], 0);
        rig_run(&s[i], 3.0, 1.0, 0.0);
    }
    CHECK(waves_in(&s[0]) == waves_in(&s[1]));
    CHECK(rig_body(&s[0], TANK_HULL, BODY_X) == rig_body(&s[1], TANK_HULL, BODY_X));
    for (int i = -59; i < 60; i++)
        CHECK_NEAR(lw_water_height(&((const tank *)s[0].self)->water, i / 10.0),
                   height_at(&s[0], i / 10.0), 1e-12);
    stage_close(&s[0]);
    stage_close(&s[1]);
}

static void a_flick_holds_the_body_that_it_came_down_on(void)
{
    stage s = rig_open(SCENE_tank);
    stage_run(&s, 1.5, &(input){.pointers = {{1, {2.0, 3.0}, {2.0, 2.9}}}, .pointer_count = 1});
    CHECK_BELOW(cpvdist(pose_of(s.actors[TANK_HULL].body).at, cpv(2.0, 3.0)), 0.3);
    stage_close(&s);
}

static void a_finger_well_under_the_surface_leaves_a_wake(void)
{
    for (int speed = 3; speed <= 12; speed *= 2) {
        stage s = open_with(TANK_CIRCLE, 2.0, 1.0);
        rig_set(&s, "crates", 0.0);
        for (int i = 0; i < 8 * STEP_RATE / speed; i++) {
            cpVect at = cpv(speed * i * STEP_TIME - 4.0, -1.0);
            stage_run(&s, STEP_TIME, &(input){.pointers = {{1, at}}, .pointer_count = 1});
        }
        rig_run(&s, 0.5, 0.0, 0.0);
        double low = 0.0, high = 0.0;
        for (int i = -60; i <= 60; i++) {
            low = fmin(low, height_at(&s, i / 10.0));
            high = worse(high, height_at(&s, i / 10.0));
        }
        figure("a finger 1 m down at %d m/s leaves a wake of %.2f m", speed, high - low);
        CHECK(high - low > 0.4 && high - low < 1.8);
        CHECK_ABOVE(count_specks(&s, false), 10);
        stage_close(&s);
    }
}

// The reference is a vertical ray at every 2 mm, which Chipmunk casts at the hull.
static void in_a_storm_the_draft_is_the_greatest_depth_and_the_dot_is_the_readout(void)
{
    for (int shape = 0; shape < TANK_SHAPES; shape++) {
        check_case("shape %d", shape);
        stage s = open_with(shape, 0.4, 1.0);
        rig_set(&s, "crates", 0.0);
        rig_set(&s, "waves", 1.2);
        for (int n = 0; n < 10; n++) {
            rig_run(&s, 0.37, 0.0, 0.0);
            cpSpaceReindexShapesForBody(s.space, s.actors[TANK_HULL].body);
            double deepest = 0.0;
            for (int i = -3000; i <= 3000; i++) {
                double x = 0.002 * i;
                cpSegmentQueryInfo hit;
                if (cpSpaceSegmentQueryFirst(s.space, cpv(x, -5.0), cpv(x, 5.0), 0.0, TANK_MOVABLE,
                                             &hit))
                    deepest = fmax(deepest, height_at(&s, x) - hit.point.y);
            }
            cpBB box = rig_box(&s, TANK_HULL);
            CHECK_NEAR(rig_read(&s, "draft"), fmin(deepest, box.t - box.b), 0.01);
            cpVect dot[MAX_PLOT_POINTS];
            CHECK(s.scene->plot(&s, 1, dot) == 1);
            CHECK_NEAR(dot[0].y, rig_read(&s, "righting_arm"), 1e-12);
        }
        stage_close(&s);
    }
}

static void a_sinking_hull_raises_no_mountain(void)
{
    stage s = rig_open(SCENE_tank);
    rig_set(&s, "density", 2.0);
    double highest = 0.0;
    for (int n = 0; n < 100; n++) {
        rig_run(&s, 0.05, 0.0, 0.0);
        for (int i = -60; i <= 60; i++)
            highest = worse(highest, height_at(&s, i / 10.0));
    }
    figure("a sinking boat raises the water by %.2f m", highest);
    CHECK_BELOW(highest, 0.8); // the hull is 1 m deep
    stage_close(&s);
}

static void the_weight_of_a_wreck_stays_in_the_picture(void)
{
    for (int shape = 0; shape < TANK_SHAPES; shape++) {
        stage s = open_with(shape, 2.0, 1.0);
        rig_set(&s, "ballast", shape % 2);
        rig_run(&s, 6.0, 0.0, 0.0);
        painter p = {.width = 500, .height = 360, .pixel_ratio = 1.0, .vectors = true};
        tank_draw(&s, &p);
        double lowest = 0.0;
        for (const vertex *v = p.vertices; v < p.vertices + p.count; v++)
            if (v->rgba[0] == 0xff && v->rgba[1] == 0xdd && v->rgba[2] == 0x55)
                lowest = fmax(lowest, v->y);
        // The dot is yellow too, and ballast can put that under the floor.
        double dot = cpTransformPoint(p.camera, pose_of(s.actors[TANK_HULL].body).at).y;
        CHECK_ABOVE(lowest, p.height / 2.0);
        CHECK_BELOW(lowest, fmax(p.height, dot + 6.0));
        painter_free(&p);
        stage_close(&s);
    }
}

int main(void)
{
    RUN(with_no_splash_nothing_stirs_the_water);
    RUN(a_drop_throws_spray_and_rocks_a_far_crate);
    RUN(the_motorboat_raises_a_bow_wave_and_a_wreck_trails_bubbles);
    RUN(in_a_storm_the_boat_jumps_a_wave_and_lands_upright);
    RUN(tuning_keeps_the_waves_and_makes_none);
    RUN(a_tap_splashes_open_water_and_dunks_what_is_near);
    RUN(a_finger_makes_bounded_waves_alike_at_any_display_rate);
    RUN(a_flick_holds_the_body_that_it_came_down_on);
    RUN(a_finger_well_under_the_surface_leaves_a_wake);
    RUN(in_a_storm_the_draft_is_the_greatest_depth_and_the_dot_is_the_readout);
    RUN(a_sinking_hull_raises_no_mountain);
    RUN(the_weight_of_a_wreck_stays_in_the_picture);
    RUN(spray_moves_nothing_and_the_drawn_surface_is_the_pools);
    RUN(nothing_gains_energy_and_all_rests_as_in_still_water);
    return check_end();
}
