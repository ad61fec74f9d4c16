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

static void print(lee_outcome o)
{
    printf("%.17g %.17g %.17g %.17g %.17g %.17g ", o.mean.x, o.mean.y, o.mean.spin, o.end.x,
           o.end.y, o.end.spin);
}

static void solve_boat(void)
{
    lee_boat boat = lee_make_boat(4, 1);
    lee_boat_constants *c = &boat.constants;
    lee_body body = {{0, 0}, 0, {0, 0, 0}, false};
    lee_motion acceleration;
    READ(c->mass), READ(c->moment), READ(c->forward), READ(c->damping), READ(c->spin_damping);
    READ(c->added), READ(c->keels), READ(c->motor), READ(c->rudder), READ(c->steering);
    READ(c->board), READ(c->sail), READ(c->sail_rate);
    READ(boat.units_per_metre), READ(boat.throttle), READ(boat.helm), READ(boat.sheet);
    READ(boat.current), READ(boat.wind), READ(boat.rudder_angle), READ(boat.boom);
    read_motion(&body), READ(acceleration);
    print(lee_boat_solve(&boat, body, acceleration, next()));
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
    lee_floater_constants *c = &floater.constants;
    READ(c->density), READ(c->linear_drag), READ(c->drag_coefficient), READ(c->angular_drag),
        READ(c->surf);
    c->by_bounds = next() != 0;
    lee_pool pool = lee_make_pool(0, 0);
    double shape[2], torque;
    READ(pool.gravity), READ(pool.level), READ(pool.left), READ(pool.right), READ(pool.bottom);
    READ(pool.current), READ(pool.spacing), READ(shape);
    pool.surface = shape[0] != 0 ? wave : NULL;
    pool.data = shape;
    lee_body body;
    READ(floater.gyration), READ(body.centre), read_motion(&body), READ(torque);
    lee_outcome outcome;
    if (lee_floater_solve(&floater, body, &pool, torque, next(), &outcome)) exit(1);
    print(outcome);
    printf("%.17g\n", floater.wet);
}

int main(int count, char **words)
{
    for (;;)
        count > 1 && strcmp(words[1], "boats") == 0 ? solve_boat() : solve_floater();
}
