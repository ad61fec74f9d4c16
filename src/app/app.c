// The loop, and the functions that the page calls (web/core/engine.ts declares them).
//
// A frame is one pass: events, input, fixed steps, triangles, SDL. The page asks for each frame,
// because it knows when nobody is looking. It has checked every index and value by the time that it
// calls. Lists of numbers cross in either direction through one array.

#include "app/controls.h"
#include "app/run.h"
#include "app/screen.h"
#include "scenes/replay_look.h"
#include "scenes/scenes.h"

#include <emscripten.h>

#define EXPORT EMSCRIPTEN_KEEPALIVE

// The real time that a frame may spend on steps, in s. If they need more, the scene's time slows.
#define STEP_BUDGET 0.012

static struct {
    stage stage;
    replay replay;
    keyframes keyframes;
    preview preview;
    controls controls;
    painter painter;
    screen screen;
    int followed;               // the body that the camera keeps in the middle, if it follows one
    double numbers[MAX_REPORT]; // the longest of the lists
} app;

EXPORT double *app_numbers(void)
{
    return app.numbers;
}

// Browsers round their clocks, so a cost is an average over some frames.
static void note_cost(double *average, double started, int times)
{
    double cost = (emscripten_get_now() - started) / 1000.0 / times;
    *average = *average == 0.0 ? cost : cpflerp(*average, cost, 0.08);
}

// ---- The picture ----

EXPORT bool app_open_screen(void)
{
    return (SDL_WasInit(SDL_INIT_VIDEO) || SDL_Init(SDL_INIT_VIDEO) == 0) &&
           screen_open(&app.screen);
}

EXPORT void app_close_screen(void)
{
    screen_close(&app.screen);
}

// The sets of subjects are the painter's. No body is followed if `followed` is negative.
EXPORT void app_frame(bool picked, uint32_t hidden, uint32_t lit, int followed, double zoom)
{
    app.painter.framing = (framing){picked, hidden, lit, followed >= 0, cpvzero, zoom};
    app.followed = followed;
    app.preview.current &= app.stage.absent == hidden % ENTRY(0);
    stage_leave_out(&app.stage, hidden % ENTRY(0));
}

static void aim_camera(const stage *s)
{
    if (!app.painter.framing.following || s->actor_count == 0) return;
    // Some bodies come and go, as the sail's rival does. The first stands in for them.
    pose at = stage_drawn_pose(s, app.followed < s->actor_count ? app.followed : 0);
    app.painter.framing.focus = s->scene->project ? s->scene->project(s, at) : at.at;
}

EXPORT void app_draw(int width, int height, double pixel_ratio, bool dark, bool vectors)
{
    app.painter.width = width;
    app.painter.height = height;
    app.painter.pixel_ratio = pixel_ratio;
    app.painter.dark = dark;
    app.painter.vectors = vectors;
    const outlook *paths = run_outlook(&app.preview, &app.stage, &app.replay);
    app.stage.outlook = paths;
    double started = emscripten_get_now();
    aim_camera(&app.stage);
    app.stage.scene->draw(&app.stage, &app.painter);
    draw_subject(&app.painter, 0);
    replay_draw(&app.replay, &app.stage, &app.painter);
    screen_show(&app.screen, &app.painter);
    note_cost(&app.stage.draw_cost, started, 1);
}

// Whether a path is still being worked out, so that the next picture will show more of it.
EXPORT bool app_is_unfinished(void)
{
    return app.preview.shown && app.preview.reached;
}

// Gives the time, x and y of each point of a body's path ahead, and returns how many points.
EXPORT int app_read_path(int body)
{
    const outlook *paths = &app.preview.paths;
    int count = app.preview.shown ? paths->count : 0;
    for (ptrdiff_t i = 0; i < count; i++) {
        app.numbers[3 * i] = (double)paths->steps[i] / STEP_RATE;
        app.numbers[3 * i + 1] = paths->poses[body][i].at.x;
        app.numbers[3 * i + 2] = paths->poses[body][i].at.y;
    }
    return count;
}

// Gives where a point of the world is in the last picture, as fractions from its top left.
EXPORT void app_locate(double x, double y)
{
    cpVect at = cpTransformPoint(app.painter.camera, cpv(x, y));
    app.numbers[0] = at.x / app.painter.width;
    app.numbers[1] = at.y / app.painter.height;
}

// ---- Time ----

// The paths ahead no longer hold. They are shown again only for new constants.
static void drop_paths(bool for_constants)
{
    app.preview.current = false;
    app.preview.shown = for_constants;
}

static input read_input(void)
{
    input now = controls_read(&app.controls, &app.painter);
    if (input_is_held(&now) || now.tapped) drop_paths(false);
    return now;
}

// False if it ran out of patience, which is in s, before it got there.
EXPORT bool app_seek(double seconds, double patience)
{
    app.controls.tapped = false;
    double cost = app.stage.step_cost; // the machine's, which an earlier moment may not know
    bool there =
        run_seek(&app.keyframes, &app.stage, &app.replay, llround(seconds * STEP_RATE), patience);
    app.stage.step_cost = cost;
    return there;
}

// Gives how far the run has got and how long the main action lasts, in s; and whether going to
// another moment would undo what the reader has made.
EXPORT void app_read_run(void)
{
    stage *s = &app.stage;
    double length = s->scene->run_time > 0.0 ? s->scene->run_time : 10.0;
    if (s->scene->played_out && app.replay.mode == REPLAY_OFF) {
        run_look_ahead(&app.preview, s, &app.replay, INFINITY);
        length = (double)app.preview.paths.steps[app.preview.paths.count - 1] / STEP_RATE;
    }
    app.numbers[0] = (double)run_progress(s, &app.replay) / STEP_RATE;
    app.numbers[1] = length;
    app.numbers[2] =
        app.replay.mode == REPLAY_OFF && s->scene->holds_work && s->scene->holds_work(s);
}

EXPORT void app_advance(double seconds)
{
    input now = read_input();
    double started = emscripten_get_now();
    double affordable = fmax(STEP_BUDGET / app.stage.step_cost, 1.0) * STEP_TIME;
    int steps = replay_advance(&app.replay, &app.stage, fmin(seconds, affordable), &now);
    if (steps == 0) return;
    note_cost(&app.stage.step_cost, started, steps);
    controls_used(&app.controls);
    app.controls.tapped = false;
}

// Runs with what is held now. Presses that came and went while paused are dropped, even with no
// time to run; a tap waits for its step.
EXPORT void app_step(double seconds)
{
    controls_read(&app.controls, &app.painter);
    controls_used(&app.controls);
    input now = read_input();
    double started = emscripten_get_now();
    int steps = replay_run(&app.replay, &app.stage, seconds, &now);
    if (steps == 0) return;
    note_cost(&app.stage.step_cost, started, steps);
    app.controls.tapped = false;
}

// ---- Input ----

EXPORT void app_key(SDL_Scancode key, bool down)
{
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = key}};
    SDL_PushEvent(&event);
}

// The phase is 0 for down, 1 for up and 2 for a move, in the order of SDL's finger events.
EXPORT void app_pointer(Uint32 phase, int id, float x, float y)
{
    SDL_Event event = {.tfinger = {.type = SDL_FINGERDOWN + phase, .fingerId = id, .x = x, .y = y}};
    SDL_PushEvent(&event);
}

// Follows the up of a press that the page takes for a tap.
EXPORT void app_tap(float x, float y)
{
    controls_tap(&app.controls, &app.painter, cpv(x, y));
}

EXPORT void app_drive(double x, double y)
{
    app.controls.driven = cpv(x, y);
}

// ---- The stage ----

// The next three take a struct of settings from the numbers.
static settings given_settings(void)
{
    settings given;
    _Static_assert(sizeof given <= sizeof app.numbers, "the page writes settings there");
    SDL_memcpy(&given, app.numbers, sizeof given);
    return given;
}

EXPORT void app_load(int scene)
{
    settings given = given_settings();
    replay_stop(&app.replay, &app.stage);
    stage_open(&app.stage, scene_table[scene], &given);
    drop_paths(false);
    app.controls.tapped = false;
}

EXPORT void app_tune(void)
{
    settings given = given_settings();
    replay_tune(&app.replay, &app.stage, &given);
    drop_paths(true);
}

// Gives the parameters as the reader's hands have left them. To keep them disturbs nothing, since
// the scene is there already.
EXPORT void app_read_worked(bool keep)
{
    stage *s = &app.stage;
    SDL_memcpy(app.numbers, s->params, sizeof s->params);
    if (s->scene->worked) s->scene->worked(s, app.numbers);
    if (keep) SDL_memcpy(s->params, app.numbers, sizeof s->params);
}

EXPORT int app_vet(int scene)
{
    settings given = given_settings();
    return scene_table[scene]->vet ? scene_table[scene]->vet(&given) : 0;
}

EXPORT void app_act(int action)
{
    if (action != 0 || app.replay.mode != REPLAY_OFF) drop_paths(false);
    replay_act(&app.replay, &app.stage, action);
}

EXPORT void app_autoplay(bool on)
{
    if (app.replay.mode == REPLAY_OFF) stage_autoplay(&app.stage, on);
    app.replay.autoplay = on;
}

// The reader has finished tuning something. False if the change will not show by itself.
EXPORT bool app_cue(void)
{
    input now = controls_read(&app.controls, &app.painter);
    return replay_cue(&app.replay, &app.stage, &now);
}

// Takes the body's fields from the numbers.
EXPORT void app_place(int body)
{
    if (app.replay.mode == REPLAY_PLAYING) replay_stop(&app.replay, &app.stage);
    stage_place(&app.stage, body, app.numbers);
    drop_paths(false);
    app.controls.tapped = false;
}

EXPORT void app_read_body(int body)
{
    stage_get_body(&app.stage, body, app.numbers);
}

// Gives the time, the number of bodies, the bounds, and then the readouts.
EXPORT void app_read_stage(void)
{
    const stage *s = &app.stage;
    double head[] = {stage_time(s), s->actor_count, s->bounds.l,
                     s->bounds.r,   s->bounds.b,    s->bounds.t};
    SDL_memcpy(app.numbers, head, sizeof head);
    s->scene->read(s, app.numbers + SDL_arraysize(head));
}

// Gives x and y for each point of a line of the plot, and returns how many points.
EXPORT int app_read_plot(int line)
{
    cpVect points[MAX_PLOT_POINTS];
    int count = app.stage.scene->plot(&app.stage, line, points);
    SDL_memcpy(app.numbers, points, (size_t)count * sizeof *points);
    return count;
}

EXPORT int app_report(int topic)
{
    const scene *scene = app.stage.scene;
    return scene->report ? scene->report(&app.stage, topic, app.numbers) : 0;
}

// Hands the scene so many of the numbers.
EXPORT void app_send(int count)
{
    if (app.stage.scene->receive) app.stage.scene->receive(&app.stage, app.numbers, count);
}

// Only for a scene whose sheet names some.
EXPORT void app_read_derived(void)
{
    app.stage.scene->derive(&app.stage, app.numbers);
}

// ---- Recordings ----

// The page reads a recording from here, and writes the one to play.
EXPORT char *app_tape(void)
{
    return app.replay.tape.text;
}

// It stops by itself at this many characters.
EXPORT void app_record(int room)
{
    replay_record(&app.replay, &app.stage, room);
    app.controls.tapped = false;
}

EXPORT void app_stop_replay(void)
{
    drop_paths(false);
    replay_stop(&app.replay, &app.stage);
}

// Stop any recording before writing to the tape. False if it is not one for so many actions.
EXPORT bool app_play(int length, int actions)
{
    controls_read(&app.controls, &app.painter);
    controls_used(&app.controls);
    app.controls.tapped = false;
    input now = controls_read(&app.controls, &app.painter);
    app.replay.tape.length = length;
    return replay_play(&app.replay, &app.stage, actions, &now);
}

// How long the tape that has just been written lasts, in s. It is 0 if that is damaged.
EXPORT double app_measure(int length, int actions)
{
    app.replay.tape.length = length;
    return (double)tape_steps(&app.replay.tape, tape_measure(&app.replay.tape, actions)) /
           STEP_RATE;
}

EXPORT void app_read_replay(void)
{
    const replay *r = &app.replay;
    double state[] = {r->mode,  r->tape.length,  r->full,        r->head.tick,
                      r->ticks, r->shown.axes.x, r->shown.axes.y};
    SDL_memcpy(app.numbers, state, sizeof state);
}

// ---- For the build ----

// Gives a scene's functions as places in the wasm's table, and returns how many. From these,
// scripts/site/split.mjs finds the code that is the scene's own. One left out stays in the core.
EXPORT int app_read_entries(int index)
{
    const scene *s = scene_table[index];
#define PLACE(function) (double)(uintptr_t)s->function
    double places[] = {PLACE(build),     PLACE(tune),    PLACE(step),       PLACE(act),
                       PLACE(read),      PLACE(draw),    PLACE(close),      PLACE(moved),
                       PLACE(settled),   PLACE(on_trip), PLACE(holds_work), PLACE(restless),
                       PLACE(plot),      PLACE(vet),     PLACE(project),    PLACE(report),
                       PLACE(derive),    PLACE(receive), PLACE(outgrown),   PLACE(worked),
                       PLACE(played_out)};
    SDL_memcpy(app.numbers, places, sizeof places);
    int count = SDL_arraysize(places);
    uintptr_t methods[sizeof *s->broad_phase / sizeof(uintptr_t)] = {0};
    if (s->broad_phase) SDL_memcpy(methods, s->broad_phase, sizeof methods);
    for (size_t i = 0; i < SDL_arraysize(methods); i++)
        app.numbers[count++] = (double)methods[i];
    return count;
}
