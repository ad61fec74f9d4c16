// The oars, in their scene.

#include "rig.h"

#include "scenes/oars/oars.h"

static stage open_craft(int craft)
{
    stage s = rig_open(SCENE_oars);
    rig_set(&s, "craft", craft);
    return s;
}

static void the_scull_has_its_published_speed_rate_and_work(void)
{
    stage s = open_craft(OARS_SCULL);
    const lw_oars *oars = &((const open_water *)s.self)->boat.oars;
    rig_run(&s, 60.0, 0.0, 1.0);
    double from = rig_body(&s, 0, BODY_X);
    double work = 0.0;
    int strokes = 0;
    for (int step = 0; step < 300 * STEP_RATE; step++) {
        lw_oar before = oars->port;
        rig_run(&s, STEP_TIME, 0.0, 1.0);
        strokes += before.stroke == 0 && oars->port.stroke == 1;
        // What the blade's force does against the oar's own swing is the rower's work.
        cpVect force = cpvadd(oars->port.lift, oars->port.drag);
        cpVect aft = cpv(-cos(before.angle), -sin(before.angle));
        work -= 2.0 * cpvdot(force, aft) * 2.0 * (oars->port.angle - before.angle);
    }
    double speed = (rig_body(&s, 0, BODY_X) - from) / 300.0;
    figure("scull: %.3f m/s at %.1f strokes a minute and %.0f J a stroke", speed, strokes / 5.0,
           work / strokes);
    CHECK_RATIO(speed, 4.73, 0.02);
    CHECK_PUBLISHED(speed, 4.68, 0.01);
    // The rate and the work are inputs. This holds only that the oars deliver them.
    CHECK_NEAR(strokes / 5.0, 29.4, 0.21);
    CHECK_RATIO(work / strokes, 837.0, 0.005);
    CHECK_RATIO(rig_read(&s, "mean_speed"), speed, 0.005);
    stage_close(&s);
}

static void blades_follow_the_published_coefficients(void)
{
    stage s = open_craft(OARS_SCULL);
    const lw_oar *oar = &((const open_water *)s.self)->boat.oars.port;
    int seen = 0;
    for (int step = 0; step < 10 * STEP_RATE; step++) {
        lw_oar before = *oar;
        rig_run(&s, STEP_TIME, 0.0, 1.0);
        if (!before.stroke || !oar->stroke) continue;
        cpVect shaft = cpv(-sin(before.angle), cos(before.angle));
        double attack = asin(fabs(cpvcross(shaft, cpvnormalize(oar->velocity))));
        double pressure = 500.0 * 0.0715 * cpvlengthsq(oar->velocity);
        CHECK_NEAR(cpvlength(oar->lift) / pressure, 1.25 * sin(2.0 * attack), 1e-6);
        CHECK_NEAR(cpvlength(oar->drag) / pressure, 2.07 * sin(attack) * sin(attack), 1e-6);
        CHECK_BELOW(cpvdot(oar->drag, oar->velocity), 0.0);
        seen++;
    }
    CHECK_ABOVE(seen, 300);
    stage_close(&s);
}

static void even_rowing_goes_straight_and_the_sides_mirror(void)
{
    static const cpVect script[] = {{0, 1},  {-1, 1},     {-1, 0}, {0, 1},
                                    {0, -1}, {-0.5, 0.5}, {1, -1}};
    for (int craft = OARS_ROWBOAT; craft <= OARS_SCULL; craft++) {
        stage left = open_craft(craft);
        stage right = open_craft(craft);
        for (int i = 0; i < COUNT(script); i++) {
            rig_run(&left, 3.3, script[i].x, script[i].y);
            rig_run(&right, 3.3, -script[i].x, script[i].y);
            if (i == 0)
                CHECK(rig_body(&left, 0, BODY_Y) == 0.0 && rig_body(&left, 0, BODY_X) > 3.0);
            if (i == 1) CHECK_ABOVE(rig_body(&left, 0, BODY_ANGLE), 0.1);
            CHECK_NEAR(rig_body(&left, 0, BODY_X), rig_body(&right, 0, BODY_X), 1e-9);
            CHECK_NEAR(rig_body(&left, 0, BODY_Y), -rig_body(&right, 0, BODY_Y), 1e-9);
            CHECK_NEAR(rig_body(&left, 0, BODY_ANGLE), -rig_body(&right, 0, BODY_ANGLE), 1e-9);
        }
        stage_close(&left);
        stage_close(&right);
    }
}

static void it_pivots_backs_and_brakes(void)
{
    stage s = open_craft(OARS_ROWBOAT);
    rig_run(&s, 6.0, -1.0, 0.0);
    CHECK_ABOVE(rig_body(&s, 0, BODY_ANGLE), CP_PI / 2.0);
    CHECK_BELOW(hypot(rig_body(&s, 0, BODY_X), rig_body(&s, 0, BODY_Y)), 2.0);

    double after[2];
    for (int braking = 0; braking < 2; braking++) {
        stage_reset(&s);
        rig_run(&s, 10.0, 0.0, 1.0);
        rig_run(&s, 1.5, 0.0, -braking);
        after[braking] = rig_read(&s, "speed");
    }
    CHECK_BELOW(after[1], after[0] / 3.0);
    rig_run(&s, 8.0, 0.0, -1.0);
    CHECK_BELOW(rig_read(&s, "mean_speed"), -1.0);
    stage_close(&s);
}

static void dry_blades_push_nothing(void)
{
    lone_body lone = lone_open(160.0, 190.0);
    lw_oars_def def = lw_default_oars_def();
    lw_oars oars;
    CHECK(lw_oars_init(&oars, lone.body, &def) == LW_OK);
    int dry_steps = 0;
    for (int step = 0; step < 600; step++) {
        oars.port.effort = oars.starboard.effort = step < 400 ? 1.0 : 0.0;
        lw_oar before = oars.port;
        lw_oars_before_step(&oars, 0.01);
        bool dry = !oars.port.stroke && (!before.stroke || oars.port.effort == 0.0);
        CHECK(is_pushed(lone.body) == !dry);
        dry_steps += dry;
        cpSpaceStep(lone.space, 0.01);
    }
    CHECK_BETWEEN(dry_steps, 250, 550);

    oars.port.effort = 2.0;
    CHECK(lw_oars_before_step(&oars, 0.01) == LW_ERROR_VALUE);
    def.finish_angle = def.catch_angle - 0.1;
    CHECK(lw_oars_set_def(&oars, &def) == LW_ERROR_VALUE);
    lone_close(&lone);
}

int main(void)
{
    RUN(the_scull_has_its_published_speed_rate_and_work);
    RUN(blades_follow_the_published_coefficients);
    RUN(even_rowing_goes_straight_and_the_sides_mirror);
    RUN(it_pivots_backs_and_brakes);
    RUN(dry_blades_push_nothing);
    return check_end();
}
