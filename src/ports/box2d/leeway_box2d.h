// Steps a tuned boat or floater on a body of Box2D.
//
// Box2D moves a body at the velocity that it ends a step with, and the laws at its mean over the
// step. So Box2D is given the mean, and the twin of leeway_plain.h keeps the true velocity.
// Whatever else changes Box2D's velocity, such as a contact or your own force, changes the twin's.

#ifndef LEEWAY_BOX2D_H
#define LEEWAY_BOX2D_H

#include "../plain/leeway_plain.h"
#include "body.h"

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

// Ends the twin's step, and gives the body the velocity that moves it as far. `share` of the step's
// fall will move the body too; at 0 it is made weightless. Returns the twin's lead after the step.
static inline lee_motion lee_b2_hand_over(lee_b2_body body, lee_b2_state was, lw_body *twin,
                                          double share, bool warn, double dt)
{
    lw_vec fall = {share > 0 ? was.gravity.x * dt : 0, share > 0 ? was.gravity.y * dt : 0};
    lw_motion coming = twin->foreseen;
    lee_motion given = {
        twin->velocity.x + twin->detour.x - coming.x * dt / twin->mass - share * fall.x,
        twin->velocity.y + twin->detour.y - coming.y * dt / twin->mass - share * fall.y,
        twin->spin + twin->detour.angular - coming.angular * dt / twin->moment};
    bool wake = twin->keep_awake;
    lw_body_move(twin, dt);
    if (warn) lee_b2_warn_of_cap(body, given.x, given.y, dt);
    if (was.awake || wake) lee_b2_give(body, was, given.x, given.y, given.spin, share == 0, wake);
    lee_motion lead = {twin->velocity.x - given.x - fall.x, twin->velocity.y - given.y - fall.y,
                       twin->spin - given.spin};
    return lead;
}

#define LEE_B2_NO_MASS "leeway: the body has no mass; give it a shape with a density"

// Call it before each step of the world. To take the boat off its body, stop calling it.
static inline lee_error lee_b2_boat_step(lee_boat *boat, lee_b2_body body, double dt)
{
    lee_b2_state was = lee_b2_read(body);
    if (!was.dynamic || !was.awake) lee_boat_rest(boat);
    if (!was.dynamic || dt == 0) return NULL;
    if (!(was.mass > 0)) return LEE_B2_NO_MASS;
    lee_body own = lee_b2_meet(&boat->twin, was, boat->lead);
    lee_error error = lee_boat_push(boat, &own, dt);
    if (!error) boat->lead = lee_b2_hand_over(body, was, &boat->twin, 0, true, dt);
    return error;
}

typedef struct {
    lee_outline *outline;
    b2Vec2 centre;
    lee_error error;
} lee_b2_tracing;

static inline void lee_b2_trace(lee_b2_shape shape, void *data)
{
    lee_b2_tracing *tracing = (lee_b2_tracing *)data;
    lee_vector corners[LEE_MAX_CORNERS];
    for (int i = 0; i < shape.count && i < LEE_MAX_CORNERS; i++)
        corners[i] =
            lee_xy(shape.points[i].x - tracing->centre.x, shape.points[i].y - tracing->centre.y);
    if (!tracing->error)
        tracing->error = lee_add_shape(tracing->outline, corners, shape.count, shape.radius);
}

// Adds the body's shapes, but for its sensors, to a floater's outline.
static inline lee_error lee_b2_add_shapes(lee_outline *outline, lee_b2_body body)
{
    lee_b2_tracing tracing = {outline, lee_b2_read(body).own_centre, NULL};
    lee_b2_each_shape(body, lee_b2_trace, &tracing);
    if (tracing.error || outline->area > 0) return tracing.error;
    return "leeway: the floater's body needs a shape that is not a sensor";
}

// Box2D would put a body to sleep in the middle of a slow roll, where little torque acts on it.
static inline bool lee_b2_has_settled(lee_floater *floater, lee_b2_state was, double dt)
{
    const double least = 2e-4; // of its size, or in rad, that it may move in half a second
    lee_motion now = {was.centre.x, was.centre.y, was.angle}, then = floater->stay;
    double moved = hypot(now.x - then.x, now.y - then.y) / sqrt(floater->outline.area);
    floater->stayed = hypot(moved, now.spin - then.spin) > least ? 0 : floater->stayed + dt;
    if (floater->stayed == 0) floater->stay = now;
    return floater->stayed >= 0.5;
}

// Call it before each step of the world, with that step's count of sub-steps: 1 in Box2D 2.4.
static inline lee_error lee_b2_floater_step(lee_floater *floater, lee_b2_body body,
                                            const lee_pool *pool, double dt, int sub_steps)
{
    if (sub_steps < 1) return "leeway: sub_steps must be at least 1";
    lee_b2_state was = lee_b2_read(body);
    if (!was.dynamic) lee_floater_rest(floater);
    if (!was.dynamic || dt == 0) return NULL;
    if (!(was.mass > 0)) return LEE_B2_NO_MASS;
    lee_pool here = *pool;
    here.gravity = was.gravity.y;
    floater->gyration = was.moment / was.mass;

    // This share of a step's fall moves a body in that step, so a dry one leads Box2D by as much.
    double share = (sub_steps + 1.0) / (2.0 * sub_steps);
    bool wet = floater->wet > 0;
    lee_motion fresh = {0, wet ? 0 : share * here.gravity * dt, 0};
    lee_motion lead = floater->has_lead && was.awake ? floater->lead : fresh;
    lee_body own = lee_b2_meet(&floater->twin, was, lead);
    lee_error error = lee_floater_push(floater, &own, here, dt);
    if (error) return error;
    if (!lee_b2_has_settled(floater, was, dt) && wet) floater->twin.keep_awake = true;

    // Sub-steps of gravity would leave a body at rest too fast to sleep. So while the water can
    // bear it, it is weightless to Box2D.
    bool borne = sub_steps > 1 && wet && floater->density <= pool->density;
    was.gravity.x = 0; // the law knows only of gravity along y, so any other acts as a force
    floater->lead = lee_b2_hand_over(body, was, &floater->twin, borne ? 0 : share, wet, dt);
    floater->has_lead = true;
    return NULL;
}

#endif
