#include "sim/replay.h"

#define REST_TICKS (STEP_RATE * 3 / 4) // on the last state, before a playback starts again
#define END_ROOM 6                     // characters that ending a tape may take

static void begin(replay *replay, stage *stage, replay_mode mode)
{
    if (replay->mode == REPLAY_OFF) replay->autoplay = stage->autoplay != AUTOPLAY_OFF;
    replay->mode = mode;
    replay->head = tape_start();
    replay->shown = replay->head.input;
    replay->rested = 0;
    replay->ahead = 0;
    replay->retuned = false;
    stage_autoplay(stage, false);
    stage_reset(stage);
}

void replay_stop(replay *replay, stage *stage)
{
    if (replay->mode == REPLAY_OFF) return;
    if (replay->mode == REPLAY_RECORDING) tape_write_end(&replay->head, &replay->tape);
    replay->mode = REPLAY_OFF;
    stage->autoplay = replay->autoplay ? AUTOPLAY_IDLE : AUTOPLAY_OFF;
    stage->steered = true;
}

// ---- Recording ----

void replay_record(replay *replay, stage *stage, int room)
{
    begin(replay, stage, REPLAY_RECORDING);
    replay->tape.length = 0;
    replay->room = (room < TAPE_ROOM ? room : TAPE_ROOM) - END_ROOM;
    replay->full = false;
}

// If what has just been written does not fit, the recording ends where it was before that.
static bool fits(replay *replay, stage *stage, const tape_head *before)
{
    if (replay->tape.length <= replay->room && before->tick < TAPE_MAX_TICKS) return true;
    replay->head = *before;
    replay->tape.length = before->cursor;
    replay->full = true;
    replay_stop(replay, stage);
    return false;
}

static void record_tick(replay *replay, stage *stage, const input *live, int stride)
{
    tape_head before = replay->head;
    tape_write_input(&replay->head, &replay->tape, live, stride);
    replay->shown = fits(replay, stage, &before) ? tape_tick(&replay->head) : *live;
    stage_step(stage, &replay->shown, replay->head.stride);
}

void replay_act(replay *replay, stage *stage, int action)
{
    if (replay->mode == REPLAY_PLAYING) replay_stop(replay, stage);
    if (replay->mode == REPLAY_RECORDING) {
        tape_head before = replay->head;
        tape_write_action(&replay->head, &replay->tape, action);
        fits(replay, stage, &before);
    }
    stage_act(stage, action);
}

// ---- Playing ----

static bool has_ended(const replay *replay)
{
    return replay->head.tick >= replay->ticks;
}

static void catch_up(replay *replay, stage *stage)
{
    for (int action; (action = tape_read(&replay->head, &replay->tape)) >= 0;)
        stage_act(stage, action);
}

void replay_rewind(replay *replay, stage *stage)
{
    begin(replay, stage, REPLAY_PLAYING);
    catch_up(replay, stage);
}

bool replay_play(replay *replay, stage *stage, int actions, const input *live)
{
    replay_stop(replay, stage);
    replay->ticks = tape_measure(&replay->tape, actions);
    if (replay->ticks == TAPE_DAMAGED) return false;
    replay->live = *live;
    replay_rewind(replay, stage);
    return true;
}

void replay_tick(replay *replay, stage *stage)
{
    bool ended = has_ended(replay);
    replay->shown = ended ? (input){0} : tape_tick(&replay->head);
    stage_step(stage, &replay->shown, ended ? 1 : replay->head.stride);
    if (!ended) catch_up(replay, stage);
}

static void yield_to_reader(replay *replay, stage *stage, const input *live)
{
    bool pressed = live->tapped || live->pointer_count > replay->live.pointer_count;
    bool keyed = cpvlengthsq(live->axes) > 0.0 && !cpveql(live->axes, replay->live.axes);
    replay->live = *live;
    if (replay->mode == REPLAY_PLAYING && (pressed || keyed)) replay_stop(replay, stage);
}

void replay_tune(replay *replay, stage *stage, const settings *settings)
{
    stage_tune(stage, settings);
    replay->retuned = true;
}

bool replay_cue(replay *replay, stage *stage, const input *live)
{
    if (replay->mode == REPLAY_OFF) return stage_cue(stage, live);
    if (replay->mode == REPLAY_PLAYING) replay_rewind(replay, stage);
    return true;
}

// ---- Time ----

int replay_run(replay *replay, stage *stage, double seconds, const input *live)
{
    yield_to_reader(replay, stage, live);
    if (replay->mode == REPLAY_OFF) return stage_run(stage, seconds, live);
    input now = *live;
    int ticks = 0;
    for (replay->ahead -= lround(seconds * STEP_RATE); replay->ahead < 0; ticks++) {
        if (replay->mode == REPLAY_RECORDING)
            record_tick(replay, stage, &now, 1);
        else if (replay->mode == REPLAY_PLAYING)
            replay_tick(replay, stage);
        else
            stage_step(stage, &now, 1);
        replay->ahead += stage->stride;
        now.tapped = false;
    }
    stage->blend = 1.0;
    return ticks;
}

int replay_advance(replay *replay, stage *stage, double seconds, const input *live)
{
    yield_to_reader(replay, stage, live);
    if (replay->mode == REPLAY_OFF) return stage_advance(stage, seconds, live);
    input now = *live;
    int ticks = clock_advance(&stage->clock, seconds);
    for (int n = 0; n < ticks && replay->mode != REPLAY_OFF; n++) {
        if (replay->mode == REPLAY_RECORDING)
            record_tick(replay, stage, &now, stage->haste);
        else if (!has_ended(replay))
            replay_tick(replay, stage);
        else if (++replay->rested > REST_TICKS)
            replay_rewind(replay, stage);
        now.tapped = false;
    }
    bool resting = replay->mode == REPLAY_PLAYING && (has_ended(replay) || stage->steps == 0);
    stage->blend = resting ? 1.0 : stage->clock.owed;
    return ticks;
}
