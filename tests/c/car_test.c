// The car's faked weight: in the library at three step rates, and as it is driven in the scene.

#include "rig.h"

#include "scenes/car/car.h"

#define WEIGHT (CAR_MASS * GRAVITY)
#define HEIGHT 0.5749
#define WHEELBASE 2.5789
#define TRACK 1.375

typedef struct response {
    double pitch, roll;       // rad
    double rearward, outward; // N moved to the rear axle, and to the right wheels
} response;

// A car that is made to accelerate at `a` in its own frame: sideways, by going round a circle.
static response respond(cpVect a, double rate, lw_footprint footprint)
{
    lone_body lone = lone_open(CAR_MASS, 1790.0);
    lw_ride_def tilting = lw_default_ride_def();
    tilting.pitch_moment = 1570.0;
    tilting.roll_moment = 400.0;
    lw_chassis_def def = lw_default_chassis_def();
    def.footprint = footprint;
    lw_ride ride;
    lw_chassis chassis;
    cpBodySetVelocity(lone.body, cpv(10.0, 0.0));
    cpBodySetAngularVelocity(lone.body, a.y / 10.0);
    CHECK(lw_ride_init(&ride, lone.body, &tilting) == LW_OK);
    CHECK(lw_chassis_init(&chassis, &ride, &def) == LW_OK);
    const cpFloat *load = chassis.loads;
    for (int step = 1; step <= 4 * rate; step++) {
        CHECK(lw_chassis_step(&chassis, 1.0 / rate) == LW_OK);
        cpSpaceStep(lone.space, 1.0 / rate);
        cpBodySetVelocity(lone.body,
                          cpvmult(cpBodyGetRotation(lone.body), 10.0 + a.x * step / rate));
        CHECK_NEAR(load[0] + load[1] + load[2] + load[3], WEIGHT, 1e-6);
        CHECK_NEAR(ride.height.value, HEIGHT, 1e-9);
    }
    lone_close(&lone);
    return (response){ride.pitch.value, ride.roll.value,
                      load[LW_REAR_LEFT] + load[LW_REAR_RIGHT] - WEIGHT / 2.0,
                      load[LW_FRONT_RIGHT] + load[LW_REAR_RIGHT] - WEIGHT / 2.0};
}

static void it_transfers_load_like_a_real_car_at_any_step_rate(void)
{
    response first[2] = {0};
    for (int rate = 60; rate <= 240; rate *= 2) {
        response power = respond(cpv(0.5 * GRAVITY, 0.0), rate, LW_FOOTPRINT_ELLIPSE);
        response turn = respond(cpv(0.0, 0.5 * GRAVITY), rate, LW_FOOTPRINT_ELLIPSE);
        response wide = respond(cpv(0.0, 0.5 * GRAVITY), rate, LW_FOOTPRINT_CIRCLE);
        figure("%d Hz, for 1 g: %.0f N to the rear, pitch %.2f, roll %.2f and on a circle %.2f "
               "degrees",
               rate, 2.0 * power.rearward, 2.0 * power.pitch / DEGREE, 2.0 * turn.roll / DEGREE,
               2.0 * wide.roll / DEGREE);
        CHECK_RATIO(power.rearward, 0.5 * WEIGHT * HEIGHT / WHEELBASE, 0.001);
        CHECK_PUBLISHED(2.0 * power.pitch / DEGREE, 2.62, 0.01);
        CHECK_PUBLISHED(2.0 * turn.roll / DEGREE, 7.69, 0.01);
        CHECK_BETWEEN(turn.outward, 0.0, 0.9 * 0.5 * WEIGHT * HEIGHT / TRACK);
        CHECK_PUBLISHED(2.0 * wide.roll / DEGREE, 14.42, 0.01);
        CHECK_NEAR(power.roll + turn.pitch, 0.0, 1e-9);
        if (rate == 60) first[0] = power, first[1] = turn;
        CHECK_RATIO(power.pitch, first[0].pitch, 0.02);
        CHECK_RATIO(turn.roll, first[1].roll, 0.02);
    }
    response steady = respond(cpvzero, 60.0, LW_FOOTPRINT_ELLIPSE);
    CHECK(steady.pitch == 0.0 && steady.roll == 0.0);
}

static double forward_speed(const stage *s)
{
    return cpvdot(cpBodyGetVelocity(s->actors[0].body), cpBodyGetRotation(s->actors[0].body));
}

static void it_squats_dives_and_reverses(void)
{
    stage s = rig_open(SCENE_car);
    rig_run(&s, 1.0, 0.0, 0.0);
    CHECK(rig_body(&s, 0, BODY_PITCH) == 0.0 && rig_body(&s, 0, BODY_ROLL) == 0.0);
    rig_run(&s, 2.0, 0.0, 1.0);
    double a = forward_speed(&s) / 2.0;
    CHECK_ABOVE(rig_body(&s, 0, BODY_PITCH), 0.5 * DEGREE);
    CHECK_RATIO(rig_read(&s, "load_rl") + rig_read(&s, "load_rr") - WEIGHT / 2.0,
                CAR_MASS * a * HEIGHT / WHEELBASE, 0.02);
    rig_run(&s, 0.8, 0.0, -1.0);
    CHECK_BELOW(rig_body(&s, 0, BODY_PITCH), -1.0 * DEGREE);
    CHECK_ABOVE(forward_speed(&s), 0.0);
    rig_run(&s, 3.0, 0.0, -1.0);
    CHECK_BELOW(forward_speed(&s), -3.0);
    stage_close(&s);
}

// The least and the most roll over some seconds of a left turn under power.
static cpVect roll_in_a_turn(stage *s, double seconds)
{
    cpVect range = cpv(INFINITY, -INFINITY);
    for (int i = 0; i < 20 * seconds; i++) {
        rig_run(s, 0.05, -1.0, 1.0);
        range = cpv(fmin(range.x, rig_body(s, 0, BODY_ROLL)),
                    worse(range.y, rig_body(s, 0, BODY_ROLL)));
    }
    return range;
}

static void it_leans_out_of_a_turn_and_on_a_circle_tips(void)
{
    stage s = rig_open(SCENE_car);
    roll_in_a_turn(&s, 4.0);
    cpVect leaning = roll_in_a_turn(&s, 15.0);
    CHECK_BETWEEN(leaning.x / DEGREE, 5.0, 8.8);
    CHECK_BETWEEN(leaning.y / DEGREE, 5.0, 8.8);
    CHECK_ABOVE(rig_read(&s, "load_fr"), 2.0 * rig_read(&s, "load_fl"));

    rig_set(&s, "lift", 0.0);
    roll_in_a_turn(&s, 4.0);
    CHECK_NEAR(roll_in_a_turn(&s, 1.0).y, 0.0, 1e-6);

    rig_set(&s, "lift", 2.0);
    stage_reset(&s);
    CHECK_BELOW(roll_in_a_turn(&s, 10.0).y / DEGREE, 20.0);
    rig_set(&s, "footprint", LW_FOOTPRINT_CIRCLE);
    CHECK_ABOVE(roll_in_a_turn(&s, 5.0).y / DEGREE, 50.0);

    stage_place(&s, 0, (double[BODY_FIELDS]){0, 0, 0, 5, 5, 1, NAN, NAN, -3.0}); // on its roof
    rig_run(&s, 8.0, 0.0, 0.0);
    CHECK_NEAR(rig_body(&s, 0, BODY_ROLL) / DEGREE, 0.0, 0.5);
    stage_close(&s);
}

static void the_tyres_hold_up_to_their_grip(void)
{
    stage s = rig_open(SCENE_car);
    rig_set(&s, "grip", 0.4);
    rig_place(&s, 0, (pose){0}, cpv(0.0, 10.0), 0.0);
    rig_run(&s, 0.5, 0.0, 0.0);
    CHECK_RATIO(10.0 - rig_body(&s, 0, BODY_VY), 0.4 * GRAVITY * 0.5, 0.01);
    stage_close(&s);
}

static void a_wall_does_not_flip_it(void)
{
    for (int n = 0; n < 16; n++) {
        stage s = rig_open(SCENE_car);
        rig_set(&s, "footprint", n % 2);
        rig_place(&s, 0, (pose){{95.0, 0.0}, n * CP_PI / 15.0}, cpv(30.0, 0.0), 0.0);
        for (int step = 0; step < 3 * STEP_RATE; step++) {
            rig_run(&s, STEP_TIME, 0.0, 0.0);
            CHECK_BELOW(fabs(rig_body(&s, 0, BODY_ROLL)) + fabs(rig_body(&s, 0, BODY_PITCH)),
                        20.0 * DEGREE);
        }
        CHECK_BELOW(rig_body(&s, 0, BODY_VX), 1.0);
        stage_close(&s);
    }
}

int main(void)
{
    RUN(it_transfers_load_like_a_real_car_at_any_step_rate);
    RUN(it_squats_dives_and_reverses);
    RUN(it_leans_out_of_a_turn_and_on_a_circle_tips);
    RUN(the_tyres_hold_up_to_their_grip);
    RUN(a_wall_does_not_flip_it);
    return check_end();
}
