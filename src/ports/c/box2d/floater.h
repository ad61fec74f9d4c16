#ifndef LEE_B2_FLOATER_H
#define LEE_B2_FLOATER_H

#include "../floater.h"
#include "body.h"

typedef struct {
    lee_outline *outline;
    b2Vec2 centre;
    lee_error error;
} lee_b2_tracing;

static inline void lee_b2_trace(lee_b2_shape shape, void *data)
{
    lee_b2_tracing *tracing = (lee_b2_tracing *)data;
    lee_vector corners[LEE_MAX_EDGES + 1]; // one more, so that too many are refused
    int count = 0;
    if (tracing->error) return;
    for (int i = 0; i < shape.count; i++) {
        b2Vec2 from = shape.points[(i + shape.count - 1) % shape.count], at = shape.points[i];
        b2Vec2 to = shape.points[(i + 1) % shape.count];
        lee_circle corner = {{at.x - tracing->centre.x, at.y - tracing->centre.y}, shape.radius};
        if (shape.count == 1) {
            tracing->error = lee_add_circle(tracing->outline, corner.centre, corner.radius);
            return;
        }
        // A round corner, or a capsule's end, becomes a few chords.
        lee_vector in = {at.x - from.x, at.y - from.y}, out = {to.x - at.x, to.y - at.y};
        double first = atan2(-in.x, in.y), bend = fabs(atan2(lee_cross(in, out), lee_dot(in, out)));
        int chords = shape.radius > 0 ? (int)ceil(bend * 3) : 0;
        for (int k = 0; k <= chords && count <= LEE_MAX_EDGES; k++)
            corners[count++] = lee_on_circle(corner, first + bend * k / fmax(chords, 1));
    }
    tracing->error = lee_add_polygon(tracing->outline, corners, count);
}

// Makes the tuned floater from a body's shapes. Call it again when they change.
static inline lee_error lee_b2_floater_init(lee_floater *floater, lee_b2_body body)
{
    *floater = lee_make_floater();
    lee_b2_tracing tracing = {&floater->outline, lee_b2_read(body).own_centre, NULL};
    lee_b2_each_shape(body, lee_b2_trace, &tracing);
    if (tracing.error || floater->outline.area > 0) return tracing.error;
    return "leeway: the floater's body needs a shape that is not a sensor";
}

// Call it before each step of the world, with that step's count of sub-steps: 1 in Box2D 2.4.
static inline lee_error lee_b2_floater_step(lee_floater *floater, lee_b2_body body,
                                            const lee_pool *pool, double dt, int sub_steps)
{
    lee_b2_state was = lee_b2_read(body);
    bool stirred = lee_floater_is_stirred(floater, pool);
    if (!was.dynamic || !was.awake) lee_floater_rest(floater);
    if (!was.dynamic || !(was.awake || stirred)) return NULL;
    if (!(was.mass > 0)) return "leeway: the body has no mass; give a shape a density";
    lee_pool here = *pool;
    here.gravity = was.gravity.y;
    floater->gyration = was.moment / was.mass;
    lee_body own = {{was.centre.x, was.centre.y},
                    was.angle,
                    {was.velocity.x, was.velocity.y, was.spin},
                    was.moment <= 0};

    // Sub-steps of gravity would leave a body at rest too fast to sleep. So while the water can
    // bear it, it is made weightless, and given the whole step's fall at once.
    bool borne = sub_steps > 1 && floater->wet > 0 && floater->constants.density <= pool->density;
    lee_error error = lee_floater_step(floater, &own, &here, dt, borne ? 1 : sub_steps);
    if (error) return error;
    lee_motion v = lee_add(own.velocity, lee_xys(was.gravity.x, was.gravity.y, 0), borne ? dt : 0);
    if (floater->wet > 0) lee_b2_warn_of_cap(body, v.x, v.y, dt);
    lee_b2_give(body, was, v.x, v.y, v.spin, borne, stirred);
    return NULL;
}

#endif
