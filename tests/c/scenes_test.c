// What must hold for every scene in the table. All of it is read from the sheets.

#include "rig.h"

#include "draw/painter.h"
#include "scenes/common/fence.h"
#include "sim/random.h"

#include <string.h>

static double top_of(const param *p)
{
    int choices = 0;
    FOR_EACH (choice, c, p->choices, name)
        choices++;
    return choices ? choices - 1 : p->max;
}

static bool spells(const char *text, size_t length, const char *word)
{
    return strlen(word) == length && strncmp(word, text, length) == 0;
}

// Is each word the name of a parameter, or name=choice?
static bool names_params(const sheet *sheet, const char *words)
{
    while (words && *words) {
        size_t length = strcspn(words, " &");
        bool known = false;
        size_t name = strcspn(words, " &=");
        FOR_EACH (param, p, sheet->params, name) {
            if (!spells(words, name, p->name)) continue;
            known |= name == length;
            FOR_EACH (choice, c, p->choices, name)
                known |= name < length && spells(words + name + 1, length - name - 1, c->name);
        }
        for (const char *const *body = sheet->bodies; *body; body++)
            known |= strncmp(words, "no_", 3) == 0 && spells(words + 3, length - 3, *body);
        if (!known) return false;
        words += length + (words[length] != '\0');
    }
    return true;
}

static void sheets_are_sound(void)
{
    static const char *const taken[] = {"scene", "paused", "embed", "controls", "vectors",
                                        "plot",  "theme",  "width", "height",   "align",
                                        "title", "id",     "class", "style",    "name",
                                        "lang",  "hidden", "dir",   "legend",   "caption"};
    for (int n = 0; n < SCENE_COUNT; n++) {
        const sheet *sheet = sheet_table[n];
        int first = 0;
        FOR_EACH (param, p, sheet->params, name) {
            check_case("%s.%s", sheet->name, p->name);
            CHECK(p->label && p->unit && p->help);
            CHECK_BETWEEN(p->initial, p->min, top_of(p));
            for (int i = 0; i < COUNT(taken); i++)
                CHECK(strcmp(p->name, taken[i]) != 0);
            CHECK(!p->logarithmic || p->min > 0.0);
            first += p->first;
        }
        FOR_EACH (legend_entry, entry, sheet->legend, label)
            CHECK(names_params(sheet, entry->needs) && names_params(sheet, entry->versus));
        FOR_EACH (hint, h, sheet->hints, keys)
            CHECK(names_params(sheet, h->param));
        FOR_EACH (series, line, sheet->plot.lines, label)
            CHECK(names_params(sheet, line->needs) && names_params(sheet, line->versus));
        CHECK_BETWEEN(first, 2, 3);
        CHECK(sheet->summary && sheet->hints[0].keys && sheet->legend[0].label);
        CHECK(!sheet->plot.title == !scene_table[n]->plot);
    }
}

static void check_inside(cpBody *body, cpShape *shape, void *bounds)
{
    (void)body;
    cpBB in = *(const cpBB *)bounds;
    cpBB at = cpShapeCacheBB(shape);
    CHECK_BELOW(fmax(fmax(in.l - at.l, at.r - in.r), fmax(in.b - at.b, at.t - in.t)),
                FENCE_GIVE + 1e-9);
}

static void check_bodies(stage *s)
{
    for (int body = 0; body < s->actor_count; body++) {
        double fields[BODY_FIELDS];
        stage_get_body(s, body, fields);
        for (int i = 0; i <= BODY_MOMENT; i++)
            if (i < BODY_Z || i > BODY_ROLL || s->actors[body].raised[0])
                CHECK_BETWEEN(fields[i], -1e9, i == BODY_MOMENT ? 1e14 : 1e9);
        cpBodyEachShape(s->actors[body].body, check_inside, &s->bounds);
    }
}

static void check_picture(const stage *s, painter *p)
{
    s->scene->draw(s, p);
    double furthest = 0.0;
    for (int i = 0; i < p->count; i++)
        furthest = worse(furthest, fabs((double)p->vertices[i].x) + fabs((double)p->vertices[i].y));
    CHECK_BELOW(furthest, 1e7);
    CHECK(p->count > 0 && p->count % 3 == 0);
}

static input random_input(rng *random, cpBB area)
{
    input in = {.pointer_count = (int)fmax(random_between(random, -2.0, 4.0), 0.0)};
    for (int i = 0; i < in.pointer_count; i++) {
        in.pointers[i].id = i;
        in.pointers[i].at.x = random_between(random, area.l, area.r);
        in.pointers[i].at.y = random_between(random, area.b, area.t);
    }
    if (in.pointer_count == 0) {
        in.axes.x = round(random_between(random, -1.5, 1.5));
        in.axes.y = round(random_between(random, -1.2, 1.5));
    }
    if (random_between(random, 0.0, 1.0) < 0.3) {
        in = (input){.tapped = true, .tap.x = random_between(random, area.l, area.r)};
        in.tap.y = random_between(random, area.b, area.t);
    }
    return in;
}

// Twelve seconds of play, or less where there are so many bodies that it would take minutes.
static void play_at_random(stage *s, const sheet *sheet, rng *random)
{
    painter p = {.width = 640, .height = 480, .pixel_ratio = 1.0, .vectors = true};
    int steps = s->actor_count > 2000 ? 2 : s->actor_count > 50 ? 12 : 120;
    check_picture(s, &p);
    for (int burst = 0; burst < 12; burst++) {
        FOR_EACH (action, a, sheet->actions, name)
            if (random_between(random, 0.0, 1.0) < 0.2) stage_act(s, (int)(a - sheet->actions));
        input in = random_input(random, p.view);
        for (int i = 0; i < steps; i++) {
            stage_run(s, STEP_TIME, &in);
            in.tapped = false;
            if (i % 6 == 0) check_bodies(s);
        }
        if (burst % 4 == 3) check_picture(s, &p);
    }
    painter_free(&p);
}

static void no_slider_position_breaks_a_scene(void)
{
    rng random = {1};
    for (int n = 0; n < SCENE_COUNT; n++) {
        const sheet *sheet = sheet_table[n];
        FOR_EACH (param, p, sheet->params, name) {
            double stride = p->choices[0].name ? 1.0 : p->max - p->min;
            for (int i = 0; stride > 0.0 && p->min + i * stride <= top_of(p) + 1e-9; i++) {
                check_case("%s with %s=%g", sheet->name, p->name, p->min + i * stride);
                stage s = rig_open(n);
                rig_set(&s, p->name, p->min + i * stride);
                play_at_random(&s, sheet, &random);
                stage_close(&s);
            }
        }

        // Then all of them at once, changed in mid-play.
        stage s = rig_open(n);
        for (int round = 0; round < 16; round++) {
            check_case("%s, round %d of random ends", sheet->name, round);
            FOR_EACH (param, p, sheet->params, name)
                rig_set(&s, p->name, random_between(&random, 0.0, 1.0) < 0.5 ? p->min : top_of(p));
            play_at_random(&s, sheet, &random);
        }
        stage_close(&s);
    }
}

// A sixth of a second, which is a whole number of frames at each of the rates below.
enum { BURST_STEPS = STEP_RATE / 6 };

// As the page does, it keeps a tap for the first frame that takes a step.
static void show_burst(stage *s, int rate, input in)
{
    for (int frame = 0; frame < rate / 6; frame++)
        if (stage_advance(s, 1.0 / rate, &in) > 0) in.tapped = false;
}

// The main action, and then 3 s of keys, fingers and taps that change at every burst, each change
// `late` steps late. It is shown at this rate, or at a rate of 0 run unseen, as a script does.
static stage play_script(int scene, int rate, int late)
{
    stage s = rig_open(scene);
    if (scene == SCENE_fleet) rig_set(&s, "count", 60);
    painter p = {.width = 640, .height = 480, .pixel_ratio = 1.0, .vectors = true};
    s.scene->draw(&s, &p);
    cpBB area = p.view;
    rng random = {7};
    stage_advance(&s, 0.25 * STEP_TIME, &(input){0}); // so that no frame ends just on a step
    stage_act(&s, 0);
    for (int burst = 0; burst < 18; burst++) {
        input in = random_input(&random, area);
        // A script's steps are never hastened, so faster time is set beside frames of one step.
        if (rate == 0 && s.haste == 1)
            stage_run(&s, (BURST_STEPS + late * ((burst == 0) - (burst == 17))) * STEP_TIME, &in);
        else
            show_burst(&s, rate ? rate : STEP_RATE, in);
        if (rate) s.scene->draw(&s, &p);
    }
    painter_free(&p);
    return s;
}

static bool same_bodies(const stage *a, const stage *b)
{
    bool same = a->steps == b->steps && a->actor_count == b->actor_count;
    for (int body = 0; same && body < a->actor_count; body++)
        for (int field = 0; field <= (a->actors[body].raised[0] ? BODY_ROLL : BODY_SPIN); field++)
            same &= rig_body(a, body, field) == rig_body(b, body, field);
    return same;
}

static void the_display_rate_changes_nothing(void)
{
    static const int rates[] = {30, 60, 144, 240};
    for (int n = 0; n < SCENE_COUNT; n++) {
        stage unseen = play_script(n, 0, 0);
        for (int r = 0; r < COUNT(rates); r++) {
            check_case("%s at %d Hz", sheet_table[n]->name, rates[r]);
            stage shown = play_script(n, rates[r], 0);
            CHECK_NEAR(stage_time(&shown) / shown.haste, 3.0, 1.01 * STEP_TIME);
            CHECK(same_bodies(&shown, &unseen));
            stage_close(&shown);
        }
        check_case("%s with its input one step late, which must show", sheet_table[n]->name);
        stage late = play_script(n, 0, 1);
        CHECK(late.haste > 1 || !same_bodies(&late, &unseen));
        stage_close(&late);
        stage_close(&unseen);
    }
}

static void a_long_gap_leaves_no_backlog(void)
{
    step_clock clock = {0};
    CHECK(clock_advance(&clock, 3600.0) == MAX_STEPS_PER_FRAME);
    CHECK(clock_advance(&clock, 2.5 * STEP_TIME) == 2);
    CHECK_NEAR(clock.owed, 0.5, 1e-12);
    CHECK(clock_advance(&clock, -1.0) == 0 && clock_advance(&clock, NAN) == 0);
}

int main(void)
{
    RUN(sheets_are_sound);
    RUN(no_slider_position_breaks_a_scene);
    RUN(the_display_rate_changes_nothing);
    RUN(a_long_gap_leaves_no_backlog);
    return check_end();
}
