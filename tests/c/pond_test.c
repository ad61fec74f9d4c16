// The pond as a reader meets it.

#include "rig.h"

#include "scenes/pond/pond.h"

static cpVect where(const stage *s, int body)
{
    return pose_of(s->actors[body].body).at;
}

static void hold_at(stage *s, cpVect at, double seconds)
{
    stage_run(s, seconds, &(input){.pointers = {{0, at}}, .pointer_count = 1});
}

static double broadside_push(int boat)
{
    stage s = rig_open(SCENE_pond);
    rig_place(&s, boat, (pose){{2.0, -5.0}, 0.0}, cpvzero, 0.0);
    rig_place(&s, POND_CIRCLE, (pose){{2.0, -6.35}, 0.0}, cpvzero, 0.0);
    rig_run(&s, 2.0, 0.0, 1.0);
    double moved = where(&s, boat).y + 5.0;
    stage_close(&s);
    return moved;
}

static void the_keel_resists_a_broadside_push(void)
{
    double gray = broadside_push(POND_GRAY);
    double green = broadside_push(POND_GREEN);
    figure("a 2 s broadside push: gray %.2f m, green %.2f m", gray, green);
    CHECK_PUBLISHED(gray, 4.53, 0.01);
    CHECK_PUBLISHED(green, 1.79, 0.01);
}

// The boat is pressed into a corner; the circle then goes along the shore and in behind it.
static void the_circle_frees_a_boat_from_a_corner(void)
{
    for (int n = 0; n < 16; n++) {
        int boat = POND_GRAY + n % 2;
        double angle = (n >> 1) * CP_PI / 4.0;
        check_case("boat %d at %.0f degrees", boat, angle / DEGREE);
        stage s = rig_open(SCENE_pond);
        rig_place(&s, boat, (pose){{7.0, 4.5}, angle}, cpv(1.5, 1.5), 0.0);
        rig_run(&s, 8.0, 0.0, 0.0);
        CHECK_BELOW(cpvdist(where(&s, boat), cpv(10.0, 7.5)), 5.0);

        hold_at(&s, cpv(9.5, -3.0), 2.0);
        hold_at(&s, cpv(10.0, 7.5), 4.0);
        for (int i = 0; i < 40; i++) { // stay between the boat and the corner, and lean on it
            cpVect at = where(&s, boat);
            hold_at(&s, cpvadd(at, cpvmult(cpvnormalize(at), 0.3)), 0.1);
        }
        CHECK_ABOVE(cpvdist(where(&s, boat), cpv(10.0, 7.5)), 6.0);
        stage_close(&s);
    }
}

static void the_circle_settles_on_a_pointer(void)
{
    for (int n = 0; n < 4; n++) {
        stage s = rig_open(SCENE_pond);
        rig_set(&s, "damping", n & 1 ? 5.0 : 0.0);
        rig_set(&s, "current", n & 2 ? 0.5 : 0.0);
        rig_place(&s, POND_CIRCLE, (pose){{6.0, 0.0}, 0.0}, cpv(0.0, -4.0), 0.0); // as if to orbit
        hold_at(&s, cpv(3.0, 3.0), 5.0);
        CHECK_BELOW(cpvdist(where(&s, POND_CIRCLE), cpv(3.0, 3.0)), 0.01);
        CHECK_BELOW(cpvlength(cpBodyGetVelocity(s.actors[POND_CIRCLE].body)), 0.01);
        stage_close(&s);
    }
}

static void without_a_keel_the_boats_are_twins(void)
{
    stage s = rig_open(SCENE_pond);
    rig_set(&s, "k", 0.0);
    rig_set(&s, "steer", POND_STEER_BOATS);
    cpVect apart = cpvsub(where(&s, POND_GRAY), where(&s, POND_GREEN));
    stage_act(&s, 0);
    rig_run(&s, 1.0, -0.3, 0.5);
    hold_at(&s, cpv(5.0, 0.0), 0.5);
    CHECK_ABOVE(fabs(rig_body(&s, POND_GREEN, BODY_ANGLE)), 0.1);
    CHECK(cpvnear(cpvsub(where(&s, POND_GRAY), where(&s, POND_GREEN)), apart, 1e-9));
    for (int field = BODY_ANGLE; field <= BODY_SPIN; field++)
        CHECK_NEAR(rig_body(&s, POND_GRAY, field), rig_body(&s, POND_GREEN, field), 1e-9);
    stage_close(&s);
}

static void with_equal_keels_the_boats_are_twins(void)
{
    static const double tunings[][2] = {{400.0, 0.3}, {150.0, -1.0}, {5000.0, 2.0}};
    for (int n = 0; n < COUNT(tunings); n++) {
        check_case("K %g, offset %g", tunings[n][0], tunings[n][1]);
        stage s = rig_open(SCENE_pond);
        rig_set(&s, "k", tunings[n][0]);
        rig_set(&s, "gray_k", tunings[n][0]);
        rig_set(&s, "offset", tunings[n][1]);
        rig_set(&s, "gray_offset", tunings[n][1]);
        rig_set(&s, "steer", POND_STEER_BOATS);
        rig_place(&s, POND_GRAY, (pose){{-3.0, 2.0}, 0.0}, cpv(2.0, 1.0), 0.0);
        rig_place(&s, POND_GREEN, (pose){{-3.0, -3.0}, 0.0}, cpv(2.0, 1.0), 0.0);
        rig_run(&s, 1.5, -0.3, 0.5);
        CHECK_ABOVE(fabs(rig_body(&s, POND_GRAY, BODY_ANGLE)), 0.05);
        CHECK(cpvnear(cpvsub(where(&s, POND_GRAY), where(&s, POND_GREEN)), cpv(0.0, 5.0), 1e-9));
        for (int field = BODY_ANGLE; field <= BODY_SPIN; field++)
            CHECK_NEAR(rig_body(&s, POND_GRAY, field), rig_body(&s, POND_GREEN, field), 1e-9);
        CHECK(rig_read(&s, "half_life_gray") == rig_read(&s, "half_life_green"));
        stage_close(&s);
    }
}

// v = exp(-(K / m + damping) t), whatever the green boat has.
static void the_gray_slide_decays_at_its_own_rate(void)
{
    for (int k = 0; k <= 1200; k += 300) {
        check_case("K %d", k);
        stage s = rig_open(SCENE_pond);
        rig_set(&s, "gray_k", k);
        rig_set(&s, "k2", 500.0);
        rig_set(&s, "damping", 0.5);
        rig_place(&s, POND_GRAY, (pose){0}, cpv(0.0, 1.0), 0.0);
        rig_run(&s, 0.5, 0.0, 0.0);
        double rate = k / 100.0 + 0.5;
        CHECK_RATIO(rig_body(&s, POND_GRAY, BODY_VY), exp(-rate * 0.5), 1e-6);
        CHECK_RATIO(rig_read(&s, "half_life_gray"), log(2.0) / rate, 1e-4);
        stage_close(&s);
    }
}

static void an_offset_without_a_keel_changes_nothing(void)
{
    stage plain = rig_open(SCENE_pond);
    stage offset = rig_open(SCENE_pond);
    rig_set(&offset, "gray_offset", 2.0);
    for (int i = 0; i < 2; i++) {
        stage_act(i ? &offset : &plain, 0);
        rig_run(i ? &offset : &plain, 5.0, 0.0, 0.0);
    }
    for (int field = 0; field <= BODY_SPIN; field++)
        CHECK_NEAR(rig_body(&offset, POND_GRAY, field), rig_body(&plain, POND_GRAY, field), 1e-12);
    stage_close(&plain);
    stage_close(&offset);
}

static void the_offset_decides_which_end_leads(void)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        stage s = rig_open(SCENE_pond);
        rig_set(&s, "offset", sign);
        stage_act(&s, 0);
        rig_run(&s, 6.0, 0.0, 0.0);
        CHECK_NEAR(fabs(rig_read(&s, "slip_green")), sign > 0 ? 0.0 : CP_PI, 10.0 * DEGREE);
        stage_close(&s);
    }
}

static void readouts_match_the_closed_forms(void)
{
    stage s = rig_open(SCENE_pond);
    rig_set(&s, "offset", 0.0);
    rig_set(&s, "damping", 0.5);
    for (int k = 0; k <= 5000; k += 1250) {
        rig_set(&s, "k", k);
        CHECK_RATIO(rig_read(&s, "half_life_green"), log(2.0) / (k / 100.0 + 0.5), 1e-4);
    }
    CHECK_RATIO(rig_read(&s, "half_life_gray"), log(2.0) / 0.5, 1e-4);
    rig_set(&s, "damping", 0.0);
    CHECK(isinf(rig_read(&s, "half_life_gray")));
    rig_place(&s, POND_GRAY, (pose){{0.0, 0.0}, 0.25}, cpv(1.0, 1.0), 0.0);
    CHECK_NEAR(rig_read(&s, "slip_gray"), CP_PI / 4.0 - 0.25, 1e-12);
    stage_close(&s);
}

static void the_shore_holds_at_any_speed(void)
{
    stage s = rig_open(SCENE_pond);
    for (int n = 0; n < 64; n++) {
        int body = n % POND_BODIES;
        rig_place(&s, body, (pose){{0.0, n % 9 ? 0.0 : 1e9}, n},
                  cpvmult(cpvforangle(n), pow(2.0, n)), n);
        for (int step = 0; step < 30; step++) {
            rig_run(&s, STEP_TIME, 0.0, 0.0);
            CHECK(cpBBContainsVect(s.bounds, where(&s, body)));
        }
    }
    stage_close(&s);
}

static int count_shoves(stage *s, double seconds, const input *in)
{
    int shoves = 0;
    for (int frame = 0; frame < 60 * seconds; frame++) {
        double speed = rig_body(s, POND_GRAY, BODY_VX);
        stage_advance(s, 1.0 / 60.0, in);
        shoves += rig_body(s, POND_GRAY, BODY_VX) > speed + 1.0;
    }
    return shoves;
}

static void it_shoves_by_itself_until_the_reader_steers(void)
{
    const input idle = {0};
    stage s = rig_open(SCENE_pond);
    s.autoplay = AUTOPLAY_CUED;
    rig_run(&s, 1.0, 0.0, 0.0); // single steps, while paused
    CHECK(rig_body(&s, POND_GRAY, BODY_VX) == 0.0);
    CHECK(count_shoves(&s, 10.0, &idle) == 2);

    stage_reset(&s);
    CHECK(count_shoves(&s, 10.0, &idle) == 0);
    stage_cue(&s, &idle);
    CHECK(count_shoves(&s, 1.0, &idle) == 1);

    count_shoves(&s, 0.1, &(input){.axes = {1.0, 0.0}});
    CHECK(count_shoves(&s, 20.0, &idle) == 0);
    stage_close(&s);
}

static void a_boat_all_but_at_rest_has_no_slip_angle(void)
{
    stage s = rig_open(SCENE_pond);
    rig_place(&s, POND_GRAY, (pose){0}, cpv(-0.05, 0.05), 0.0);
    CHECK(rig_read(&s, "slip_gray") == 0.0);
    rig_place(&s, POND_GRAY, (pose){0}, cpv(-0.2, 0.2), 0.0);
    CHECK_NEAR(rig_read(&s, "slip_gray") / DEGREE, 135.0, 1e-9);
    stage_close(&s);
}

// The gray boat with a naive keel, and the green one with the same keel solved exactly.
static stage open_naive(double k, double offset)
{
    stage s = rig_open(SCENE_pond);
    rig_set(&s, "gray_method", POND_NAIVE);
    rig_set(&s, "k", k);
    rig_set(&s, "gray_k", k);
    rig_set(&s, "offset", offset);
    rig_set(&s, "gray_offset", offset);
    return s;
}

static double keel_slide(const stage *s, int boat, double offset)
{
    const cpBody *body = s->actors[boat].body;
    return cpvcross(cpBodyGetRotation(body), cpBodyGetVelocity(body)) -
           offset * cpBodyGetAngularVelocity(body);
}

// Each step of 1/30 s multiplies the slide by 1 - a, where the exact keel's factor is exp(-a).
static void the_naive_force_reverses_above_1_and_grows_above_2(void)
{
    static const double offsets[] = {1.0, 2.0, -1.5};
    static const double shares[] = {0.5, 0.99, 1.01, 1.99, 2.01, 3.0};
    for (int n = 0; n < COUNT(offsets) * COUNT(shares); n++) {
        double offset = offsets[n % COUNT(offsets)];
        double a = shares[n / COUNT(offsets)];
        check_case("a %g, offset %g", a, offset);
        stage s = open_naive(a * 30.0 / (1.0 / 100.0 + offset * offset / 120.0), offset);
        rig_set(&s, "damping", 0.0);
        rig_set(&s, "spin_damping", 0.0);
        const double first = 1e-6; // m/s: so slow that the boats hardly turn
        rig_place(&s, POND_GRAY, (pose){{0.0, 2.0}, 0.0}, cpv(0.0, first), 0.0);
        rig_place(&s, POND_GREEN, (pose){{0.0, -2.0}, 0.0}, cpv(0.0, first), 0.0);
        for (int step = 1; step <= 5; step++) {
            rig_run(&s, 1.0 / 30.0, 0.0, 0.0);
            CHECK_NEAR(keel_slide(&s, POND_GRAY, offset) / first, pow(1.0 - a, step), 1e-9);
            CHECK_NEAR(keel_slide(&s, POND_GREEN, offset) / first, exp(-a * step), 1e-9);
        }
        stage_close(&s);
    }
}

// The guide's three buttons.
static void a_shove_settles_shudders_or_explodes(void)
{
    static const double ks[] = {800.0, 3000.0, 4000.0};
    for (int n = 0; n < COUNT(ks); n++) {
        check_case("K %g", ks[n]);
        stage s = open_naive(ks[n], 1.0);
        const pond *self = s.self;
        stage_act(&s, 0);
        int reversals = 0; // of a slide that is large enough to see
        for (int step = 0; step < 30 && !self->naive.lost; step++) {
            double before = keel_slide(&s, POND_GRAY, 1.0);
            rig_run(&s, 1.0 / 30.0, 0.0, 0.0);
            reversals += before * keel_slide(&s, POND_GRAY, 1.0) < -0.04;
        }
        figure("K %g: %d reversals in %.2f s", ks[n], reversals, stage_time(&s));
        CHECK(n == 0 ? reversals == 0 : reversals >= 5);
        CHECK(self->naive.lost == (n == 2));
        stage_close(&s);
    }
}

static void an_exploded_boat_flies_off_and_is_put_back(void)
{
    stage s = open_naive(4000.0, 1.0);
    const pond *self = s.self;
    cpVect home = where(&s, POND_GRAY);
    stage_act(&s, 0);
    rig_run(&s, 1.0, 0.0, 0.0);
    CHECK(self->naive.lost);
    pose last = naive_flight(&self->naive, self->naive.lost_at + NAIVE_FLIGHT_TIME);
    CHECK(!cpBBIntersects(s.bounds, cpBBNewForCircle(last.at, 3.0)));
    rig_run(&s, 1.0, 0.0, 0.0);
    CHECK(!self->naive.lost && !self->naive.wild);
    CHECK(cpveql(where(&s, POND_GRAY), home));
    CHECK(rig_body(&s, POND_GRAY, BODY_VY) == 0.0);

    // It is solid again.
    rig_set(&s, "gray_method", POND_EXACT);
    rig_place(&s, POND_CIRCLE, (pose){cpvadd(home, cpv(0.0, -1.5)), 0.0}, cpv(0.0, 3.0), 0.0);
    rig_run(&s, 0.5, 0.0, 0.0);
    CHECK_ABOVE(cpvdist(where(&s, POND_GRAY), home), 0.01);
    stage_close(&s);
}

// No other body ever goes faster than the shove's 5.1 m/s and the current together.
static void no_naive_keel_breaks_the_pond(void)
{
    for (int n = 0; n < 10 * 9 * 2; n++) {
        double k = 500.0 * (1 + n % 10);
        double offset = -2.0 + 0.5 * (n / 10 % 9); // NOLINT(bugprone-integer-division)
        bool rough = n >= 90;
        check_case("K %g, offset %g%s", k, offset, rough ? ", undamped in a current" : "");
        stage s = open_naive(k, offset);
        if (rough) {
            rig_set(&s, "damping", 0.0);
            rig_set(&s, "spin_damping", 0.0);
            rig_set(&s, "current", 2.0);
        }
        stage_act(&s, 0);
        double fastest[2] = {0}; // the others, and the gray boat
        bool inside = true;
        bool exploded = false;
        for (int step = 0; step < 6 * STEP_RATE; step++) {
            rig_run(&s, STEP_TIME, 0.0, 0.0);
            exploded |= ((const pond *)s.self)->naive.lost;
            for (int i = 0; i < POND_BODIES; i++) {
                double *most = &fastest[i == POND_GRAY];
                *most = fmax(*most, cpvlength(cpBodyGetVelocity(s.actors[i].body)));
                inside &= cpBBContainsVect(s.bounds, where(&s, i));
            }
        }
        CHECK(inside);
        double a = k * (1.0 / 100.0 + offset * offset / 120.0) / 30.0;
        if (a <= 2.0 || a >= 2.4) CHECK(exploded == (a > 2.0)); // between, the shore may tame it
        CHECK_BELOW(fastest[0], rough ? 7.1 : 5.1);
        CHECK_BELOW(fastest[1], 2.0 * NAIVE_LOST_SPEED);
        stage_close(&s);
    }
}

static void the_method_changes_nothing_without_a_gray_keel(void)
{
    stage both[] = {rig_open(SCENE_pond), rig_open(SCENE_pond)};
    rig_set(&both[1], "gray_method", POND_NAIVE);
    for (int i = 0; i < 2; i++) {
        stage_act(&both[i], 0);
        rig_run(&both[i], 5.0, -1.0, 0.0);
    }
    for (int body = 0; body < POND_BODIES; body++)
        for (int field = 0; field <= BODY_SPIN; field++)
            CHECK(rig_body(&both[0], body, field) == rig_body(&both[1], body, field));
    stage_close(&both[0]);
    stage_close(&both[1]);
}

int main(void)
{
    RUN(the_keel_resists_a_broadside_push);
    RUN(the_circle_frees_a_boat_from_a_corner);
    RUN(the_circle_settles_on_a_pointer);
    RUN(without_a_keel_the_boats_are_twins);
    RUN(with_equal_keels_the_boats_are_twins);
    RUN(the_gray_slide_decays_at_its_own_rate);
    RUN(an_offset_without_a_keel_changes_nothing);
    RUN(the_offset_decides_which_end_leads);
    RUN(readouts_match_the_closed_forms);
    RUN(the_shore_holds_at_any_speed);
    RUN(it_shoves_by_itself_until_the_reader_steers);
    RUN(a_boat_all_but_at_rest_has_no_slip_angle);
    RUN(the_naive_force_reverses_above_1_and_grows_above_2);
    RUN(a_shove_settles_shudders_or_explodes);
    RUN(an_exploded_boat_flies_off_and_is_put_back);
    RUN(no_naive_keel_breaks_the_pond);
    RUN(the_method_changes_nothing_without_a_gray_keel);
    return check_end();
}
