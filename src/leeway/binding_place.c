// The binding of the parts that need to know where a body is, or to move it.

#include "private/glue.h"

#include <chipmunk/chipmunk_structs.h>

bool lw_body_is_sound_(const cpBody *body)
{
    return lw_body_kind_(body) != BODY_UNFIT && is_finite_motion(lw_body_now_(body).velocity) &&
           is_finite_motion(motion_of(lw_body_centre_(body), lw_body_angle_(body)));
}

void lw_shift_body_(cpBody *body, vec by)
{
    cpBodySetPosition(body, cpvadd(cpBodyGetPosition(body), to_cp(by)));
}

// Chipmunk's setters would keep the body from ever falling asleep.
void lw_load_body_(cpBody *body, motion force)
{
    if (cpBodyIsSleeping(body)) return;
    body->f = cpvadd(cpBodyGetForce(body), to_cp(linear_of(force)));
    body->t = cpBodyGetTorque(body) + (cpFloat)force.angular;
}
