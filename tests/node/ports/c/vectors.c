// Solves the reference vectors, with the page's boat and floater side by side. It is C and C++.

#define LEEWAY_IMPLEMENTATION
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

static void solve_boat(void)
{
    lee_boat boat = lee_make_boat(4, 1);
    lw_boat_def *c = &boat.def;
    *c = lw_default_boat_def();
    lee_body body = {{0, 0}, 0, {0, 0, 0}, false};
    READ(c->mass), READ(boat.moment), READ(c->forward), READ(c->damping), READ(c->spin_damping);
    READ(c->added_mass);
    for (lw_keel *k = c->keels; k < c->keels + 2; k++)
        READ(k->linear), READ(k->quadratic), READ(k->per_speed), READ(k->offset);
    READ(c->motor.thrust), READ(c->motor.free_speed), READ(c->motor.astern),
        READ(c->motor.diameter);
    READ(c->rudder), READ(c->board), READ(c->sail);
    READ(c->units_per_metre), READ(boat.throttle), READ(boat.helm), READ(boat.sheet);
    READ(boat.current), READ(boat.wind), READ(boat.core.rudder_angle), READ(boat.core.boom);
    read_motion(&body);
    lw_motion *outside = &boat.twin.push;
    outside->x = c->mass * next(), outside->y = c->mass * next();
    outside->angular = boat.moment * c->units_per_metre * c->units_per_metre * next();
    double dt = next();
    if (lee_boat_push(&boat, &body, dt)) exit(1);
    print(&boat.twin, dt);
    printf("%.17g %.17g\n", boat.rudder_angle, boat.boom);
}

static double wave(double x, void *data)
{
    const double *shape = (const double *)data;
    return shape[0] * sin(shape[1] * x);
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
    lw_floater_def *c = &floater.def;
    READ(floater.density), READ(c->linear_drag), READ(c->drag_coefficient), READ(c->angular_drag),
        READ(c->surf);
    c->method = next() != 0 ? LW_METHOD_BOUNDS : LW_METHOD_EXACT;
    lee_pool pool = lee_make_pool(0, 0);
    double shape[2], torque;
    READ(pool.gravity), READ(pool.level), READ(pool.left), READ(pool.right), READ(pool.bottom);
    READ(pool.current), READ(pool.spacing), READ(shape);
    pool.surface = shape[0] != 0 ? wave : NULL;
    pool.data = shape;
    lee_body body;
    READ(floater.gyration), READ(body.centre), read_motion(&body), READ(torque);
    floater.twin.push.angular = torque * 1000 * floater.density * floater.outline.area;
    double dt = next();
    if (lee_floater_push(&floater, &body, pool, dt)) exit(1);
    print(&floater.twin, dt);
    printf("%.17g\n", floater.wet);
}

int main(int count, char **words)
{
    for (;;)
        count > 1 && strcmp(words[1], "boats") == 0 ? solve_boat() : solve_floater();
}
