// Solves the reference vectors, with the page's boat and floater side by side. It is C and C++.

#include "leeway_boat.h"
#include "leeway_floater.h"
#include <stdio.h>
#include <stdlib.h>

static double next(void)
{
    double value;
    if (scanf("%lf", &value) != 1) exit(0);
    return value;
}

static void fill(void *doubles, size_t bytes)
{
    for (size_t at = 0; at < bytes; at += sizeof(double)) {
        double value = next();
        memcpy((char *)doubles + at, &value, sizeof value);
    }
}

#define READ(field) fill(&(field), sizeof(field))

static void read_motion(lee_body *body)
{
    READ(body->angle), READ(body->velocity);
    body->fixed_rotation = next() != 0;
}

static void print(lw_body *twin, double dt)
{
    printf("%.17g %.17g %.17g ", twin->velocity.x + twin->detour.x,
           twin->velocity.y + twin->detour.y, twin->spin + twin->detour.angular);
    lw_body_move(twin, dt);
    printf("%.17g %.17g %.17g ", twin->velocity.x, twin->velocity.y, twin->spin);
}

#define READ_ROW(field, unit, range, value) def->field = next();
#define NO_GROUP(condition)

static void read_hull(lee_boat *boat, lee_body *body)
{
    lw_boat_def *def = &boat->def;
    boat->tuned_speed = 0;
    LW_BOAT_CONSTANTS_(READ_ROW, NO_GROUP)
    READ(boat->moment), READ(boat->current), read_motion(body);
}

static void solve_boat(void)
{
    lee_boat boat = lee_make_boat(4, 1);
    lee_body body = {{0, 0}, 0, {0, 0, 0}, false};
    read_hull(&boat, &body);
    READ(boat.throttle), READ(boat.helm), READ(boat.sheet), READ(boat.wind);
    READ(boat.core.rudder_angle), READ(boat.core.boom);
    lw_motion *outside = &boat.twin.push;
    outside->x = boat.def.mass * next(), outside->y = boat.def.mass * next();
    outside->angular = boat.moment * pow(boat.def.units_per_metre, 2) * next();
    double dt = next();
    if (lee_boat_push(&boat, &body, lee_xy(0, 0), dt)) exit(1);
    print(&boat.twin, dt);
    printf("%.17g %.17g\n", boat.rudder_angle, boat.boom);
}

static void solve_rowing(void)
{
    lee_boat boat = lee_make_boat(4, 1);
    lee_body body = {{0, 0}, 0, {0, 0, 0}, false};
    read_hull(&boat, &body);
    lw_core_oars_def oars = lw_default_core_oars_def(), *def = &oars;
    LW_OARS_CONSTANTS_(READ_ROW, NO_GROUP)
    lee_add_oars(&boat, &oars);
    READ(boat.port), READ(boat.starboard);
    double dt = next();
    for (int steps = (int)next(); steps > 1; steps--)
        if (lee_boat_move(&boat, &body, dt)) exit(1);
    if (lee_boat_push(&boat, &body, lee_xy(0, 0), dt)) exit(1);
    print(&boat.twin, dt);
    printf("%.17g %.17g\n", boat.port_angle, boat.starboard_angle);
}

static double wave(double x, double time, void *data)
{
    const double *shape = (const double *)data;
    return shape[0] * sin(shape[1] * x + shape[2] * time);
}

static void solve_floater(void)
{
    lee_floater floater = lee_make_floater();
    for (int shapes = (int)next(); shapes > 0; shapes--) {
        lee_vector corners[16];
        int count = (int)next();
        fill(corners, (size_t)count * sizeof *corners);
        if (count == 1)
            lee_add_circle(&floater.outline, corners[0], next());
        else
            lee_add_polygon(&floater.outline, corners, count);
    }
    lw_floater_def *def = &floater.def;
    LW_FLOATER_CONSTANTS_(READ_ROW, NO_GROUP)
    READ(floater.density), READ(floater.throttle);
    def->method = next() != 0 ? LW_METHOD_BOUNDS : LW_METHOD_EXACT;
    floater.hull_mass = 0;
    lee_pool pool = lee_make_pool(0, 0);
    double shape[3], torque;
    READ(pool.gravity), READ(pool.level), READ(pool.left), READ(pool.right), READ(pool.bottom);
    READ(pool.current), READ(pool.spacing), READ(shape), READ(pool.time), READ(pool.metre);
    pool.surface = shape[0] != 0 ? wave : NULL;
    pool.data = shape;
    lee_body body;
    READ(floater.gyration), READ(body.centre), read_motion(&body), READ(torque);
    double volume = floater.outline.area * def->thickness / pow(pool.metre, 2);
    floater.twin.push.angular = torque * 1000 * floater.density * volume;
    double dt = next();
    if (lee_floater_push(&floater, &body, pool, dt)) exit(1);
    print(&floater.twin, dt);
    printf("%.17g\n", floater.wet);
}

int main(int count, char **words)
{
    for (char kind = words[count - 1][0];;)
        kind == 'b' ? solve_boat() : kind == 'r' ? solve_rowing() : solve_floater();
}
