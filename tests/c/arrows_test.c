// The two arrows in flight, and where they end.

#include "rig.h"

#include "scenes/arrows/arrows.h"

static int state_of(const stage *s, int body)
{
    return ((const range *)s->self)->arrows[body].state;
}

// The furthest that it points from its path, from half a second after launch until it lands.
static double fly(stage *s, int body)
{
    double furthest = 0.0;
    stage_reset(s);
    stage_act(s, 0);
    for (rig_run(s, 0.5, 0.0, 0.0); state_of(s, body) == ARROW_FLYING;
         rig_run(s, STEP_TIME, 0, 0)) {
        double path = atan2(rig_body(s, body, BODY_VY), rig_body(s, body, BODY_VX));
        furthest =
            worse(furthest, fabs(remainder(rig_body(s, body, BODY_ANGLE) - path, 2.0 * CP_PI)));
    }
    return furthest / DEGREE;
}

static void only_the_fletched_one_follows_its_path(void)
{
    stage s = rig_open(SCENE_arrows);
    double fletched = fly(&s, ARROW_FLETCHED);
    CHECK_ABOVE(stage_time(&s), 1.5);
    rig_run(&s, 5.0, 0.0, 0.0);
    cpVect point = cpBodyLocalToWorld(s.actors[0].body, cpv(ARROW_LENGTH / 2.0, 0.0));
    CHECK(state_of(&s, ARROW_FLETCHED) == ARROW_STUCK && rig_body(&s, 0, BODY_VY) == 0.0);
    CHECK_BETWEEN(point.y, -0.5, -0.1);

    double plain = fly(&s, ARROW_PLAIN);
    CHECK_NEAR(rig_body(&s, 1, BODY_ANGLE) / DEGREE, rig_get(&s, "elevation"), 1e-9);
    rig_run(&s, 6.0, 0.0, 0.0);
    CHECK_NEAR(sin(rig_body(&s, 1, BODY_ANGLE)), 0.0, 0.01); // it ends up lying flat
    figure("furthest off the path: fletched %.1f, plain %.0f degrees", fletched, plain);
    CHECK_PUBLISHED(fletched, 6.4, 0.1);
    CHECK_PUBLISHED(plain, 110.0, 1.0);

    rig_set(&s, "offset", -rig_get(&s, "offset"));
    CHECK_ABOVE(fly(&s, ARROW_FLETCHED), 150.0);
    stage_close(&s);
}

static void nothing_passes_through_the_target(void)
{
    for (int n = 0; n < 60; n++) {
        check_case("shot %d", n);
        stage s = rig_open(SCENE_arrows);
        rig_set(&s, "speed", 300.0 - 3.0 * n);
        rig_set(&s, "elevation", 3.0);
        stage_act(&s, 0);
        if (n % 2) rig_place(&s, ARROW_PLAIN, (pose){{0.0, 4.6}, n}, cpv(300.0 - n, 0.0), 0.0);
        for (int step = 0; step < STEP_RATE; step++) {
            rig_run(&s, STEP_TIME, 0.0, 0.0);
            CHECK_BELOW(fmax(rig_body(&s, 0, BODY_X), rig_body(&s, 1, BODY_X)),
                        arrows_target.l + 0.2);
        }
        CHECK(state_of(&s, ARROW_FLETCHED) == ARROW_STUCK);
        CHECK_NEAR(rig_body(&s, 0, BODY_X), arrows_target.l - 1.1, 0.1);
        stage_close(&s);
    }
}

static void the_picture_holds_them_and_comes_back(void)
{
    static const cpVect shots[] = {{80.0, 53.0}, {300.0, 45.0}, {300.0, 90.0}};
    painter p = {.width = 360, .height = 300, .pixel_ratio = 1.0};
    for (int n = 0; n < COUNT(shots); n++) {
        stage s = rig_open(SCENE_arrows);
        s.scene->draw(&s, &p);
        double scale = p.scale;
        rig_set(&s, "speed", shots[n].x);
        rig_set(&s, "elevation", shots[n].y);
        for (stage_act(&s, 0); !s.scene->settled(&s);) {
            rig_run(&s, 0.25, 0.0, 0.0);
            s.scene->draw(&s, &p);
            for (int i = 0; i < 2; i++) {
                cpBB drawn = cpBBNewForCircle(pose_of(s.actors[i].body).at, px(&p, 20.0));
                CHECK(state_of(&s, i) != ARROW_FLYING || cpBBContainsBB(p.view, drawn));
            }
        }
        CHECK_RATIO(p.scale, scale, 0.03);
        stage_close(&s);
    }
    painter_free(&p);
}

int main(void)
{
    RUN(only_the_fletched_one_follows_its_path);
    RUN(nothing_passes_through_the_target);
    RUN(the_picture_holds_them_and_comes_back);
    return check_end();
}
