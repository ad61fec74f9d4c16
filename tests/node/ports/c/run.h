// Reads the runs of suite.mjs.

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// clang-format off
#define FIELDS(X) \
    X(steps) X(dt) X(size) X(mass) X(length) X(height) X(x) X(y) X(angle) X(vx) X(vy) X(spin) \
    X(throttle) X(cut) X(helm) X(hold) X(fixed) X(kinematic) X(shape) X(flow) X(shear) \
    X(shelter) X(left) X(right) X(bottom) X(slope) X(wake) X(rise) X(spawns)
// clang-format on
#if SAIL
#define lee_make_boat lee_make_sailboat
#endif
#define DECLARE(name) double name;
#define PARSE(name) run.name = atof(strstr(line, " " #name " ") + sizeof #name + 1);

enum { BOX, CIRCLE, NONE, CAPSULE };
static struct {
    FIELDS(DECLARE)
} run;

static bool read_run(void)
{
    char line[2048] = " ";
    if (!fgets(line + 1, sizeof line - 1, stdin)) return false;
    FIELDS(PARSE)
    return true;
}

#if TANK
static double sloping(double x, double time, void *data)
{
    (void)time, (void)data;
    return run.slope * x;
}

static lee_pool pool_at(int step)
{
    lee_pool pool = lee_make_pool(step >= run.wake ? run.rise : 0, -9.81);
    pool.left = run.left;
    pool.right = run.right;
    pool.bottom = run.bottom;
    pool.current.x = run.flow;
    pool.surface = run.slope != 0 ? sloping : NULL;
    pool.time = (step + 1) * run.dt;
    return pool;
}
#else
static double throttle_at(int step)
{
    return step >= run.wake ? 1 : step < run.cut ? run.throttle : 0;
}
#endif

#if !POND && !TANK
static void steer(lee_boat *boat, int step, double y, double angle)
{
    lee_boat tuned = lee_make_boat(1, run.size);
    boat->throttle = throttle_at(step);
    boat->helm = run.helm + run.hold * angle;
    boat->current.x = tuned.current.x + run.flow + run.shear * y;
    boat->wind.y = y < run.shelter ? 0 : tuned.wind.y;
}
#endif
