// Your body, the twin of it that the laws act on, and errors.

#ifndef LEE_BODY_H
#define LEE_BODY_H

#include "leeway_core.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define LEE_PI 3.14159265358979323846
#ifndef LEE_MAX_CORNERS
#define LEE_MAX_CORNERS 104 // of all of a floater's shapes. A circle counts as one
#endif

#ifndef LEE_WARN
#define LEE_WARN(words) fprintf(stderr, "%s\n", words) // define it first to use your own log
#endif
#define LEE_LONGEST_STEP 4.0 // s. A frame's count of milliseconds is more than this

// Where the bow points on the screen while the body's angle is 0.
typedef enum { LEE_BOW_RIGHT, LEE_BOW_UP, LEE_BOW_LEFT, LEE_BOW_DOWN } lee_bow;

typedef lw_vec lee_vector;

// A velocity. Angles are in radians.
typedef struct {
    double x, y, spin;
} lee_motion;

typedef struct {
    lee_vector centre; // of mass
    double angle;
    lee_motion velocity;
    bool fixed_rotation;
} lee_body;

// NULL if all is well. Otherwise it names what is wrong, and the body has not been changed. The
// words last until the next error.
typedef const char *lee_error;

static inline lee_vector lee_xy(double x, double y)
{
    lee_vector made = {x, y};
    return made;
}

static inline lee_error lee_explain(lw_result result, const char *field)
{
    static char words[320];
    if (result == LW_OK) return NULL;
    snprintf(words, sizeof words, "leeway: %s: %s", field, lw_result_text(result));
    return words;
}

// Logs an error, unless the same boat or floater has logged one already.
static inline lee_error lee_say_once(bool *said, lee_error error)
{
    if (error && !*said) LEE_WARN(error);
    if (error) *said = true;
    return error;
}

static inline lee_error lee_check_step(double dt)
{
    return dt > LEE_LONGEST_STEP ? "leeway: dt must be in seconds, such as 1.0 / 60" : NULL;
}

// The laws act on a twin of your body, which has the tuned mass. This puts it where yours is.
static inline void lee_follow(lw_body *twin, const lee_body *body)
{
    twin->position = body->centre;
    twin->angle = body->angle;
    twin->velocity = lee_xy(body->velocity.x, body->velocity.y);
    twin->spin = body->velocity.spin;
    twin->torque = 0;
    if (body->fixed_rotation) twin->moment = HUGE_VAL;
}

static inline void lee_advance(lee_body *body, lw_body *twin, double dt)
{
    double before = twin->angle; // which is that of the bow
    lw_body_move(twin, dt);
    lee_motion velocity = {twin->velocity.x, twin->velocity.y, twin->spin};
    body->centre = twin->position;
    body->angle += twin->angle - before;
    body->velocity = velocity;
}

// With no engine, you change a body only between steps, so no force is to be foreseen in that.
static inline void lee_start_afresh(lw_body *twin)
{
    twin->steps++;
}

#endif
