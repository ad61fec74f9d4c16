// A playback must end in the very state that its recording did, whatever runs it.

#include "rig.h"
#include "scenes/replay_look.h"

#include <string.h>

static replay deck; // too large for the stack

static uint64_t seed = 1;

static double any(double low, double high)
{
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return low + (high - low) * (double)(seed >> 11) / 0x1p53;
}

static int actions_of(int scene)
{
    int count = 0;
    FOR_EACH (action, a, sheet_table[scene]->actions, name)
        count++;
    return count;
}

// Every field of every body, and the time, as one number that any difference changes.
static uint64_t state_of(const stage *s)
{
    uint64_t hash = (uint64_t)s->steps;
    for (int body = 0; body < s->actor_count; body++) {
        double fields[BODY_FIELDS];
        uint64_t bits[BODY_FIELDS];
        stage_get_body(s, body, fields);
        memcpy(bits, fields, sizeof bits);
        for (int i = 0; i < BODY_FIELDS; i++)
            hash = (hash ^ bits[i]) * 1099511628211U;
    }
    return hash;
}

// Keys, two wandering fingers, taps and actions, in frames of uneven length.
static void fumble(stage *s, int scene, double seconds)
{
    input live = {.pixel = 0.03};
    int presses = 0;
    while (seconds > 0.0) {
        if (any(0.0, 1.0) < 0.04) live.axes = cpv(round(any(-1.4, 1.4)), any(0.0, 1.0));
        if (any(0.0, 1.0) < 0.03) live.axes = cpvzero;
        cpVect spot = cpv(any(-4.0, 4.0), any(-3.0, 3.0));
        if (any(0.0, 1.0) < 0.05 && live.pointer_count < 2)
            live.pointers[live.pointer_count++] = (pointer){presses++, spot};
        if (any(0.0, 1.0) < 0.03 && live.pointer_count > 0)
            live.pointers[0] = live.pointers[--live.pointer_count];
        for (pointer *p = live.pointers; p < live.pointers + live.pointer_count; p++) {
            p->at = cpvadd(p->at, cpvmult(spot, 0.05));
            p->moved = cpvadd(p->moved, cpvmult(spot, 0.05));
        }
        live.tapped = any(0.0, 1.0) < 0.02;
        live.tap = spot;
        if (any(0.0, 1.0) < 0.01) replay_act(&deck, s, (int)any(0.0, actions_of(scene)));
        double frame = any(0.004, 0.03);
        replay_advance(&deck, s, frame, &live);
        seconds -= frame;
    }
}

static void play_to_the_end(stage *s, int scene, double rate)
{
    CHECK(replay_play(&deck, s, actions_of(scene), &(input){0}));
    while (deck.head.tick < deck.ticks)
        replay_advance(&deck, s, 1.0 / rate, &(input){0});
}

static void every_scene_ends_as_it_was_recorded(void)
{
    for (int scene = 0; scene <= SCENE_COUNT; scene++) {
        int which = scene < SCENE_COUNT ? scene : SCENE_harbour;
        stage s = rig_open(which);
        check_case("%s", sheet_table[which]->name);
        if (which == SCENE_fleet) rig_set(&s, "count", 60);
        if (scene == SCENE_COUNT) rig_set(&s, "length", 300); // a ship that is shown in faster time
        stage_autoplay(&s, true);
        stage_advance(&s, 0.1, &(input){0});
        replay_record(&deck, &s, TAPE_ROOM);
        fumble(&s, which, 4.0);
        replay_act(&deck, &s, 0);
        replay_stop(&deck, &s);
        uint64_t recorded = state_of(&s);
        double time = stage_time(&s);
        CHECK(!deck.full && (scene < SCENE_COUNT || time > 20.0));

        static const double rates[] = {24.0, 144.0};
        for (int i = 0; i < COUNT(rates); i++) {
            play_to_the_end(&s, which, rates[i]);
            CHECK(state_of(&s) == recorded);
        }
        replay_play(&deck, &s, actions_of(which), &(input){0});
        replay_run(&deck, &s, 1.0, &(input){0});
        replay_run(&deck, &s, time - 1.0, &(input){0});
        CHECK(state_of(&s) == recorded);
        replay_stop(&deck, &s);
        stage_close(&s);
    }
}

// Gives how far the recorded finger was, at worst, from where the real one was 25 ms before.
static double drag(stage *s, cpVect (*path)(double time), double seconds)
{
    double worst = 0.0;
    replay_record(&deck, s, TAPE_ROOM);
    for (int tick = 0; tick < seconds * STEP_RATE && deck.mode == REPLAY_RECORDING; tick++) {
        input live = {.pointer_count = 1, .pointers = {{7, path(tick * STEP_TIME)}}, .pixel = 0.02};
        replay_run(&deck, s, STEP_TIME, &live);
        if (tick > 12)
            worst = worse(worst, cpvdist(deck.shown.pointers[0].at, path((tick - 3) * STEP_TIME)));
    }
    replay_stop(&deck, s);
    return worst;
}

static cpVect circling(double time)
{
    return cpvmult(cpvforangle(2.0 * time), 4.0);
}

static cpVect scribbling(double time)
{
    (void)time;
    return cpv(any(-9.0, 9.0), any(-6.0, 6.0));
}

static cpVect halting(double time)
{
    return cpv(0.01 * floor(time * 15.0) + 0.1 * fmod(floor(time * 15.0), 2.0), 0.0);
}

static void a_drag_of_30_s_is_under_2_kb_and_follows_the_finger(void)
{
    stage s = rig_open(SCENE_pond);
    double off = drag(&s, circling, 30.0) / 0.02;
    figure("a finger at 400 px/s is followed within %.1f px, in %d characters", off,
           deck.tape.length);
    CHECK_BELOW(off, 3.0);
    cpVect (*paths[])(double) = {circling, scribbling, halting};
    for (int i = 0; i < COUNT(paths); i++) {
        drag(&s, paths[i], 30.0);
        CHECK_BETWEEN(deck.tape.length, 900, 1900);
    }
    stage_close(&s);
}

static void a_recording_stops_at_its_limit_and_keeps_what_it_has(void)
{
    stage s = rig_open(SCENE_pond);
    drag(&s, scribbling, 100.0);
    CHECK(deck.full);
    CHECK_BETWEEN(deck.tape.length, TAPE_ROOM - 10, TAPE_ROOM);
    CHECK_BETWEEN(tape_measure(&deck.tape, 1), 65 * STEP_RATE, 67 * STEP_RATE);

    replay_record(&deck, &s, TAPE_ROOM);
    replay_run(&deck, &s, 301.0, &(input){0});
    CHECK(deck.full && tape_measure(&deck.tape, 1) == TAPE_MAX_TICKS);
    stage_close(&s);
}

static void record_a_push(stage *s)
{
    replay_record(&deck, s, TAPE_ROOM);
    replay_act(&deck, s, 0);
    replay_run(&deck, s, 4.0, &(input){0});
}

static void it_loops_until_the_reader_does_something_new(void)
{
    stage s = rig_open(SCENE_pond);
    record_a_push(&s);
    input held = {.axes = {1.0, 0.0}};
    replay_play(&deck, &s, 1, &held);
    int passes = 1;
    for (int frame = 0; frame < 600; frame++) {
        int64_t before = s.steps;
        replay_advance(&deck, &s, 1.0 / 60.0, &held);
        passes += s.steps < before;
    }
    CHECK(deck.mode == REPLAY_PLAYING && passes == 3);
    double time = stage_time(&s);
    replay_advance(&deck, &s, 1.0 / 60.0, &(input){.axes = {0.0, 1.0}});
    CHECK(deck.mode == REPLAY_OFF && stage_time(&s) > time);
    stage_close(&s);
}

static void tuning_plays_it_again(void)
{
    stage s = rig_open(SCENE_pond);
    record_a_push(&s);
    play_to_the_end(&s, SCENE_pond, 60.0);
    cpVect before = stage_pose(&s, 3).at;
    settings other = s.settings;
    for (int k = 300; k >= 0; k -= 100) { // a drag of the slider
        other.params[0] = k;
        replay_tune(&deck, &s, &other);
        replay_advance(&deck, &s, 0.1, &(input){0});
    }
    replay_cue(&deck, &s, &(input){0});
    CHECK(s.steps == 0);
    replay_run(&deck, &s, 4.0, &(input){0});
    uint64_t replayed = state_of(&s);
    CHECK_ABOVE(cpvdist(stage_pose(&s, 3).at, before), 0.2);

    record_a_push(&s);
    CHECK(state_of(&s) == replayed);
    replay_stop(&deck, &s);
    stage_close(&s);
}

// Whatever passes for a tape can be played, under the sanitizers, and leaves the scene finite.
static void damaged_tapes_are_refused_or_harmless(void)
{
    static const char letters[] = "0123456789AUVYZaclpstwz---<&\xff";
    int played = 0;
    for (int scene = 0; scene < SCENE_COUNT; scene++) {
        stage s = rig_open(scene);
        if (scene == SCENE_fleet) rig_set(&s, "count", 10);
        replay_record(&deck, &s, TAPE_ROOM);
        fumble(&s, scene, 1.5);
        replay_stop(&deck, &s);
        static tape good;
        good = deck.tape;
        for (int n = 0; n < 2000; n++) {
            check_case("%s, %d", sheet_table[scene]->name, n);
            deck.tape = good;
            if (n % 3 == 0) deck.tape.length = (int)any(0.0, good.length);
            for (int i = n % 4; i > 0; i--)
                deck.tape.text[(int)any(0.0, good.length)] = letters[(int)any(0, sizeof letters)];
            int ticks = tape_measure(&deck.tape, actions_of(scene));
            CHECK(ticks == TAPE_DAMAGED || (ticks >= 0 && ticks <= TAPE_MAX_TICKS));
            if (ticks == TAPE_DAMAGED || n > 40) continue;
            played += replay_play(&deck, &s, actions_of(scene), &(input){0});
            replay_run(&deck, &s, 1.5, &(input){0});
            CHECK(isfinite(rig_body(&s, 0, BODY_X) + rig_body(&s, 0, BODY_VY)));
            replay_stop(&deck, &s);
        }
        stage_close(&s);
    }
    CHECK_ABOVE(played, 40);
}

int main(void)
{
    RUN(every_scene_ends_as_it_was_recorded);
    RUN(a_drag_of_30_s_is_under_2_kb_and_follows_the_finger);
    RUN(a_recording_stops_at_its_limit_and_keeps_what_it_has);
    RUN(it_loops_until_the_reader_does_something_new);
    RUN(tuning_plays_it_again);
    RUN(damaged_tapes_are_refused_or_harmless);
    return check_end();
}
