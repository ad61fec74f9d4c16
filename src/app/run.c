#include "app/run.h"

#include "sim/arena.h"

#include <emscripten.h>
#include <string.h>

#define KEPT_BYTES 48e6         // for all the keyframes
#define MOST_ACTORS 16          // the paths of a crowd would tell nothing
#define LONGEST_OUTLOOK 30      // s as it is watched, for a main action that never comes to rest
#define PATIENCE_IN_FRAME 0.012 // s

// ---- Moments ----

static void keep(moment **into, const stage *stage, const replay *replay)
{
    *into = realloc(*into, sizeof(moment) + arena_copy_size());
    if (!*into) abort(); // as stage_allocate does
    (*into)->stage = *stage;
    (*into)->replay = *replay;
    arena_copy_to((*into)->arena);
}

static void forget(moment **kept)
{
    free(*kept);
    *kept = NULL;
}

static void go_to(const moment *then, stage *stage, replay *replay)
{
    *stage = then->stage;
    *replay = then->replay;
    arena_restore(then->arena);
}

static bool is_playing(const replay *replay)
{
    return replay->mode == REPLAY_PLAYING;
}

int64_t run_progress(const stage *stage, const replay *replay)
{
    if (is_playing(replay)) return stage->steps;
    return stage->acted < 0 ? 0 : stage->steps - stage->acted;
}

static void step_on(stage *stage, replay *replay, int stride)
{
    if (is_playing(replay))
        replay_tick(replay, stage);
    else
        stage_step(stage, &(input){0}, stride);
}

static double deadline_in(double seconds)
{
    return emscripten_get_now() + 1000.0 * seconds;
}

// Asking the time costs about as much as a small scene's step.
static bool is_past(double deadline, int *turns)
{
    return ++*turns % 8 == 0 && emscripten_get_now() > deadline;
}

// ---- Seeking ----

static bool is_same_run(const moment *start, const stage *stage, const replay *replay)
{
    const tape *was = &start->replay.tape;
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the same numbers are the same bits
    bool tuned = memcmp(&start->stage.settings, &stage->settings, sizeof(settings)) != 0;
    if (tuned || start->stage.absent != stage->absent || start->stage.scene != stage->scene ||
        start->replay.mode != replay->mode)
        return false;
    return !is_playing(replay) || (was->length == replay->tape.length &&
                                   memcmp(was->text, replay->tape.text, (size_t)was->length) == 0);
}

static void start_afresh(keyframes *kept, stage *stage, replay *replay)
{
    while (kept->count > 0)
        forget(&kept->at[--kept->count]);
    kept->spacing = STEP_RATE;
    if (is_playing(replay)) {
        replay_rewind(replay, stage);
    } else {
        stage_reset(stage);
        stage_act(stage, 0);
    }
    keep(&kept->at[kept->count++], stage, replay);
}

// When there is no room for another, every second one goes, so they stay evenly spread.
static void note_keyframe(keyframes *kept, const stage *stage, const replay *replay)
{
    if (stage->steps < kept->at[kept->count - 1]->stage.steps + kept->spacing) return;
    bool full = kept->count == KEYFRAMES || kept->count * (double)arena_copy_size() > KEPT_BYTES;
    if (!full) {
        keep(&kept->at[kept->count++], stage, replay);
        return;
    }
    for (int i = 1; i < kept->count; i++) {
        moment *one = kept->at[i];
        kept->at[i] = NULL;
        if (i % 2) free(one);
        if (i % 2 == 0) kept->at[i / 2] = one;
    }
    kept->count = (kept->count + 1) / 2;
    kept->spacing *= 2;
}

static const moment *nearest_before(const keyframes *kept, int64_t steps)
{
    const moment *best = kept->at[0];
    for (int i = 1; i <= kept->count; i++) {
        const moment *one = i < kept->count ? kept->at[i] : kept->latest;
        if (one->stage.steps <= steps && one->stage.steps > best->stage.steps) best = one;
    }
    return best;
}

bool run_seek(keyframes *kept, stage *stage, replay *replay, int64_t steps, double patience)
{
    double deadline = deadline_in(patience);
    bool plays_itself = stage->autoplay != AUTOPLAY_OFF;
    bool will_play_itself = replay->autoplay;
    bool steered = stage->steered;
    input live = replay->live;
    if (kept->count > 0 && is_same_run(kept->at[0], stage, replay))
        go_to(nearest_before(kept, steps), stage, replay);
    else
        start_afresh(kept, stage, replay);
    for (int turns = 0; stage->steps < steps && !is_past(deadline, &turns);) {
        step_on(stage, replay, 1);
        note_keyframe(kept, stage, replay);
    }
    keep(&kept->latest, stage, replay);

    // What the reader is doing is no part of the run.
    stage->steered = steered;
    stage->autoplay = !plays_itself ? AUTOPLAY_OFF : steered ? AUTOPLAY_IDLE : AUTOPLAY_RUNNING;
    stage->blend = 1.0;
    replay->autoplay = will_play_itself;
    replay->live = live;
    return stage->steps >= steps;
}

// ---- Looking ahead ----

static bool is_over(const preview *ahead, const stage *stage, const replay *replay)
{
    if (is_playing(replay)) return replay->head.tick >= replay->ticks;
    return ahead->paths.ticks >= LONGEST_OUTLOOK * STEP_RATE ||
           (ahead->paths.ticks > 0 && stage->scene->played_out(stage));
}

void run_look_ahead(preview *ahead, stage *stage, replay *replay, double patience)
{
    if (ahead->current && !ahead->reached) return;
    double deadline = deadline_in(patience);
    moment *now = NULL;
    keep(&now, stage, replay);
    if (ahead->current) {
        go_to(ahead->reached, stage, replay);
    } else {
        if (is_playing(replay))
            replay_rewind(replay, stage);
        else
            stage_act(stage, 0);
        outlook_begin(&ahead->paths, stage);
        ahead->current = true;
    }
    for (int turns = 0; !is_over(ahead, stage, replay) && !is_past(deadline, &turns);) {
        step_on(stage, replay, stage->haste);
        outlook_follow(&ahead->paths, stage, run_progress(stage, replay));
    }
    if (is_over(ahead, stage, replay))
        forget(&ahead->reached);
    else
        keep(&ahead->reached, stage, replay);
    go_to(now, stage, replay);
    free(now);
}

const outlook *run_outlook(preview *ahead, stage *stage, replay *replay)
{
    const scene *scene = stage->scene;
    bool by_itself = replay->mode == REPLAY_OFF && scene->played_out &&
                     !(scene->holds_work && scene->holds_work(stage));
    ahead->shown &= (by_itself || is_playing(replay)) && stage->actor_count <= MOST_ACTORS;
    if (!ahead->shown) return NULL;
    run_look_ahead(ahead, stage, replay, PATIENCE_IN_FRAME);

    outlook *paths = &ahead->paths;
    paths->waiting = is_playing(replay) ? replay->retuned : stage->retuned;
    int64_t reached = paths->waiting ? -1 : run_progress(stage, replay);
    for (paths->first = 0; paths->first < paths->count && paths->steps[paths->first] <= reached;)
        paths->first++;
    ahead->shown = paths->first < paths->count || ahead->reached;
    return paths;
}
