// Floaters on bodies of Box2D.

#ifndef LEE_B2_FLOATER_H
#define LEE_B2_FLOATER_H

#include "../../plain/parts/floater.h"
#include "twin.h"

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

// Brings the floater's shapes, and the body's mass, up to date with each other.
static inline lee_error lee_b2_fit_floater(lee_floater *floater, lee_b2_body body)
{
    bool weighs = !floater->keep_mass && !floater->density_from_body;
    if (weighs && floater->density > 0 && isfinite(floater->density))
        lee_b2_weigh(body, (float)floater->density);
    lee_b2_state was = lee_b2_read(body);
    // A boat on the same body has taken its gravity away, and a floater needs it.
    bool taken = was.gravity_scale == 0 && signbit(was.gravity_scale);
    if (taken) lee_b2_set_gravity_scale(body, 1);
    floater->gravity_scale = taken ? 1 : was.gravity_scale;

    lee_b2_tracing tracing = {&floater->outline, was.own_centre, NULL};
    lee_clear_outline(&floater->outline);
    lee_b2_each_shape(body, lee_b2_trace, &tracing);
    if (tracing.error) return tracing.error;
    if (!(floater->outline.area > 0))
        return "leeway: the floater's body needs a shape that is not a sensor";
    if (!(was.mass > 0)) return LEE_B2_NO_MASS;
    if (floater->density_from_body) floater->density = was.mass / floater->outline.area;
    floater->gyration = was.moment / was.mass;
    return NULL;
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

static inline lee_error lee_b2_float(lee_floater *floater, lee_b2_body body, const lee_pool *pool,
                                     double dt, int sub_steps)
{
    if (sub_steps < 1) return "leeway: sub_steps must be at least 1";
    lee_b2_state was = lee_b2_read(body);
    if (!was.dynamic) lee_floater_rest(floater);
    if (!was.dynamic || dt == 0) return NULL;
    lee_error error = lee_b2_fit_floater(floater, body);
    if (error) return error;
    was = lee_b2_read(body);
    lee_pool here = *pool;
    here.gravity = was.gravity.y;

    bool wet = floater->wet > 0, follows = floater->has_lead && was.awake;
    lee_motion none = {0, 0, 0};
    lee_body own = lee_b2_meet(&floater->twin, was, follows ? floater->lead : none);
    error = lee_floater_push(floater, &own, here, dt);
    if (error) return error;

    // This share of a step's fall moves a body in that step, so a dry one leads Box2D by as much.
    double share = (sub_steps + 1.0) / (2.0 * sub_steps);
    if (!follows && !wet && floater->wet == 0)
        floater->twin.velocity.y += share * was.gravity_scale * here.gravity * dt;
    if (!lee_b2_has_settled(floater, was, dt) && wet) floater->twin.keep_awake = true;

    // Sub-steps of gravity would leave a body at rest too fast to sleep. So while the water can
    // bear it, it is weightless to Box2D.
    bool borne = sub_steps > 1 && wet && floater->density <= pool->density;
    was.gravity.x = 0; // the law knows only of gravity along y, so any other acts as a force
    floater->lead = lee_b2_hand_over(body, was, &floater->twin, borne ? 0 : share, wet, dt);
    floater->has_lead = true;
    return NULL;
}

// Floats one body, for a game with no lee_b2_water. Add dt to the pool's time, and call it before
// each step of the world, with that step's count of sub-steps: 1 in Box2D 2.4.
static inline lee_error lee_b2_floater_step(lee_floater *floater, lee_b2_body body,
                                            const lee_pool *pool, double dt, int sub_steps)
{
    return lee_say_once(&floater->said, lee_b2_float(floater, body, pool, dt, sub_steps));
}

// For a respawn: stops the body and closes the throttle. The jump makes no splash.
static inline void lee_b2_floater_reset(lee_floater *floater, lee_b2_body body)
{
    lee_body unused;
    lee_floater_reset(floater, &unused);
    lee_b2_stop(body);
}

#endif
