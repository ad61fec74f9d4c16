// Plays the jobs of ../situations.mjs, as game.mjs writes them. WORLD names the file that has the
// engine's part. The game has SCALE units to a metre, and its y is UP times the list's.

#include <stdio.h>
#include <stdlib.h>

#define LEE_WARN(words) printf("warning %s\n", words)
#include PACKAGE

// What a game keeps of each thing in it.
typedef struct {
    bool gone, has_boat, has_floater;
    lee_boat boat;
    lee_floater floater;
    const struct tuning *keel;
    double width, height, density, layer, hold;
    double throttle, helm, angle;
    lee_vector origin, current;
} thing;

static thing things[8];
static int thing_count;

#include WORLD

// texts.h includes each text under a name of its own, and lists them in TUNINGS.
typedef struct tuning {
    lee_boat (*boat)(double length, double world_scale);
    lee_floater (*floater)(void);
    lee_pool (*pool)(double level, double gravity);
    keel_call *keel;
} tuning;

#include "texts.h"

static double next(void)
{
    double value;
    if (scanf("%lf", &value) != 1) exit(0);
    return value;
}

static lee_vector next_vector(void)
{
    double x = next() * SCALE;
    return lee_xy(x, next() * SCALE * UP);
}

static void read_thing(int i)
{
    thing *it = &things[i];
    memset(it, 0, sizeof *it);
    it->width = next() * SCALE, it->height = next() * SCALE;
    it->density = next(), it->layer = next(), it->hold = next();
    it->origin = next_vector();
    lee_vector at = next_vector(), velocity = next_vector();
    it->angle = next();
    make_body(i, at, it->angle * UP, velocity, next() * UP);
    for (int texts = (int)next(); texts > 0; texts--) {
        const tuning *text = &TUNINGS[(int)next()];
        if (text->boat) it->boat = text->boat(length_of(i), SCALE), it->has_boat = true;
        if (text->floater) it->floater = text->floater(), it->has_floater = true;
        if (text->keel) it->keel = text;
    }
    it->boat.y_down = UP < 0;
    it->boat.wind.y *= UP;
    it->boat.gravity *= UP;
    it->boat.bow = it->floater.bow = (lee_bow)next();
    double top_speed = next();
    if (top_speed > 0) it->boat.top_speed = top_speed * SCALE;
    it->boat.keep_mass = it->floater.keep_mass = next() != 0;
    it->floater.density_from_body = next() != 0;
}

static void obey(int i, const char *order)
{
    thing *it = &things[i];
#define IS(name) (strcmp(order, name) == 0)
    if (IS("throttle")) it->throttle = it->boat.throttle = it->floater.throttle = next();
    if (IS("helm")) it->helm = it->boat.helm = next();
    if (IS("port")) it->boat.port = next();
    if (IS("starboard")) it->boat.starboard = next();
    if (IS("topSpeed")) it->boat.top_speed = next() * SCALE;
    if (IS("current")) it->current = it->boat.current = next_vector();
    if (IS("gravityScale")) scale_gravity(i, next());
    if (IS("kick")) kick(i, next_vector());
    if (IS("stop")) lee_boat_go_to(&it->boat, NULL);
    if (IS("reset")) reset(i);
    if (IS("remove")) destroy(i), it->gone = true;
    if (IS("goTo")) {
        lee_vector point = next_vector();
        lee_boat_go_to(&it->boat, &point);
    }
    if (IS("place")) {
        lee_vector at = next_vector();
        place(i, at, next() * UP);
    }
    if (IS("scale")) {
        double scale = next();
        it->width *= scale, it->height *= scale;
        reshape(i);
    }
}

static void half_step_keels(double dt)
{
    for (int i = 0; i < thing_count; i++)
        if (things[i].keel && !things[i].gone) things[i].keel->keel(i, dt / 2);
}

static void step(double dt)
{
    for (thing *it = things; it < things + thing_count; it++)
        if (it->hold != 0) it->boat.helm = fmax(-1, fmin(it->helm + it->hold * it->angle, 1));
    half_step_keels(dt);
    step_world(dt);
    half_step_keels(dt);
    for (int i = 0; i < thing_count; i++) {
        thing *it = &things[i];
        if (it->gone) continue;
        lee_body now = pose_of(i);
        it->angle += remainder(now.angle * UP - it->angle, 2 * LEE_PI);
        printf("%d %.10g %.10g %.10g %g\n", i, now.centre.x / SCALE, now.centre.y / SCALE * UP,
               it->angle, it->has_floater ? it->floater.wet : it->boat.arrived);
    }
}

int main(void)
{
    for (;;) {
        double gravity = next() * SCALE * UP;
        puts("job");
        make_world(gravity);
        int text = (int)next();
        if (text >= 0) {
            lee_pool pool = TUNINGS[text].pool(0, gravity);
            pool.left = next() * SCALE, pool.right = next() * SCALE;
            pool.bottom = -next() * SCALE * UP;
            add_water(pool, TUNINGS[text].floater());
        }
        thing_count = (int)next();
        for (int i = 0; i < thing_count; i++)
            read_thing(i);
        char order[16];
        while (scanf("%15s", order) == 1 && !IS("end"))
            IS("step") ? step(next()) : obey((int)next(), order);
        end_world();
    }
}
