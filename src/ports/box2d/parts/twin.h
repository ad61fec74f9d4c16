// Box2D moves a body at the velocity that it ends a step with, and the laws at its mean over the
// step. So Box2D is given the mean, and the body's twin keeps the true velocity. Whatever else
// changes Box2D's velocity, such as a contact or your own force, changes the twin's.

#ifndef LEE_B2_TWIN_H
#define LEE_B2_TWIN_H

#include "versions.h"

// Tells the twin of the body's state, and gives the body's true motion.
static inline lee_body lee_b2_meet(lw_body *twin, lee_b2_state was, lee_motion lead)
{
    twin->asleep = !was.awake;
    twin->held = was.held;
    lee_body own = {was.centre,
                    was.angle,
                    {was.velocity.x + lead.x, was.velocity.y + lead.y, was.spin},
                    was.moment <= 0};
    if (!own.fixed_rotation) own.velocity.spin += lead.spin;
    return own;
}

// Gives the body a velocity. If `weightless`, a force cancels its gravity for this step alone.
static inline void lee_b2_give(lee_b2_body body, lee_b2_state was, lee_motion to, bool weightless,
                               bool wake)
{
    float lift = weightless ? (float)-was.mass * was.gravity_scale : 0;
    b2Vec2 impulse = {(float)(was.mass * (to.x - was.velocity.x)),
                      (float)(was.mass * (to.y - was.velocity.y))};
    b2Vec2 force = {lift * was.gravity.x, lift * was.gravity.y};
    lee_b2_push(body, impulse, (float)(was.moment * (to.spin - was.spin)), force, wake);
}

// Says once if Box2D is about to cut this velocity.
static inline void lee_b2_warn_of_cap(lee_b2_body body, lee_motion velocity, double dt)
{
    static bool said;
    char words[160];
    if (said || !(hypot(velocity.x, velocity.y) > lee_b2_top_speed(body, dt))) return;
    snprintf(
        words, sizeof words,
        "leeway: Box2D caps a body's speed at %g units a second, and is holding this one back. "
        "If your world is in pixels, give Box2D metres.",
        lee_b2_top_speed(body, dt));
    lee_say_once(&said, words);
}

// Ends the twin's step, and gives the body the velocity that moves it as far. `share` of the step's
// fall will move the body too; at 0 it is made weightless. Returns the twin's lead after the step.
static inline lee_motion lee_b2_hand_over(lee_b2_body body, lee_b2_state was, lw_body *twin,
                                          double share, bool warn, double dt)
{
    double falling = share > 0 ? was.gravity_scale * dt : 0;
    lw_vec fall = {was.gravity.x * falling, was.gravity.y * falling};
    lw_motion coming = twin->foreseen;
    lee_motion given = {
        twin->velocity.x + twin->detour.x - coming.x * dt / twin->mass - share * fall.x,
        twin->velocity.y + twin->detour.y - coming.y * dt / twin->mass - share * fall.y,
        twin->spin + twin->detour.angular - coming.angular * dt / twin->moment};
    bool wake = twin->keep_awake;
    lw_body_move(twin, dt);
    lee_motion fallen = {given.x + fall.x, given.y + fall.y, given.spin};
    if (warn) lee_b2_warn_of_cap(body, fallen, dt);
    if (was.awake || wake) lee_b2_give(body, was, given, share == 0, wake);
    lee_motion lead = {twin->velocity.x - fallen.x, twin->velocity.y - fallen.y,
                       twin->spin - fallen.spin};
    return lead;
}

static inline void lee_b2_stop(lee_b2_body body)
{
    lee_motion rest = {0, 0, 0};
    lee_b2_give(body, lee_b2_read(body), rest, false, true);
}

// The box round a body's solid shapes, in its own axes, and their area.
typedef struct {
    lee_vector low, high;
    double area;
} lee_b2_bounds;

static inline void lee_b2_widen(lee_b2_shape shape, void *data)
{
    lee_b2_bounds *box = (lee_b2_bounds *)data;
    box->area += LEE_PI * shape.radius * shape.radius;
    for (int i = 0; i < shape.count; i++) {
        b2Vec2 a = shape.points[i], b = shape.points[(i + 1) % shape.count];
        box->area += (a.x * b.y - a.y * b.x) / 2 + shape.radius * hypotf(b.x - a.x, b.y - a.y);
        box->low =
            lee_xy(fmin(box->low.x, a.x - shape.radius), fmin(box->low.y, a.y - shape.radius));
        box->high =
            lee_xy(fmax(box->high.x, a.x + shape.radius), fmax(box->high.y, a.y + shape.radius));
    }
}

static inline lee_b2_bounds lee_b2_bounds_of(lee_b2_body body)
{
    lee_b2_bounds box = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}, 0};
    lee_b2_each_shape(body, lee_b2_widen, &box);
    return box;
}

#define LEE_B2_NO_MASS "leeway: the body has no mass; give it a shape with a density"

#endif
