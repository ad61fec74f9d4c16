#ifndef LEE_MOTION_H
#define LEE_MOTION_H

#include <math.h>
#include <stdbool.h>
#include <string.h>

#define LEE_PI 3.14159265358979323846

typedef struct {
    double x, y;
} lee_vector;

// A velocity, or a force and a torque. Angles are in radians.
typedef struct {
    double x, y, spin;
} lee_motion;

typedef struct {
    lee_vector centre; // of mass
    double angle;
    lee_motion velocity;
    bool fixed_rotation;
} lee_body;

// The velocity over a step, and at its end.
typedef struct {
    lee_motion mean, end;
} lee_outcome;

// NULL if all is well. Otherwise it names what is wrong, and nothing has been changed.
typedef const char *lee_error;

static inline lee_vector lee_xy(double x, double y)
{
    lee_vector made = {x, y};
    return made;
}

static inline lee_motion lee_xys(double x, double y, double spin)
{
    lee_motion made = {x, y, spin};
    return made;
}

// a + b times
static inline lee_motion lee_add(lee_motion a, lee_motion b, double times)
{
    return lee_xys(a.x + b.x * times, a.y + b.y * times, a.spin + b.spin * times);
}

static inline lee_motion lee_scale(lee_motion a, double by)
{
    return lee_xys(a.x * by, a.y * by, a.spin * by);
}

static inline double lee_clamp(double value, double low, double high)
{
    return fmin(fmax(value, low), high);
}

static inline bool lee_is_amount(double value)
{
    return value >= 0 && isfinite(value);
}

static inline lee_error lee_check_step(const lee_body *body, double dt)
{
    if (!lee_is_amount(dt)) return "leeway: dt is negative or not finite";
    if (!isfinite(body->centre.x + body->centre.y + body->angle))
        return "leeway: the body's centre or angle is not finite";
    if (!isfinite(body->velocity.x + body->velocity.y + body->velocity.spin))
        return "leeway: the body's velocity is not finite";
    return NULL;
}

static inline void lee_advance(lee_body *body, lee_outcome outcome, double dt)
{
    body->centre.x += outcome.mean.x * dt;
    body->centre.y += outcome.mean.y * dt;
    body->angle += outcome.mean.spin * dt;
    body->velocity = outcome.end;
}

#endif
