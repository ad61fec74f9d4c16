// Making a body, and moving one that no engine moves.

#include "private/plane.h"

lw_body lw_make_body(double mass, double moment)
{
    return LITERAL(lw_body){mass, moment};
}

void lw_body_move(lw_body *body, double dt)
{
    if (!body || !(dt > 0.0)) return;
    motion velocity = velocity_of(body);
    motion moved = motion_scale(motion_add(velocity, body->detour, 1.0), dt);
    body->position = vec_add(body->position, linear_of(moved));
    body->angle += moved.angular;
    if (is_free(body)) {
        motion force = motion_add(motion_of(body->force, body->torque), body->push, 1.0);
        motion change = motion_add(unforced_change(body), change_by(body, force), 1.0);
        set_velocity(body, motion_add(velocity, change, dt));
    }
    body->force = NO_VEC;
    body->torque = 0.0;
    body->push = body->detour = body->foreseen = NO_MOTION;
    body->keep_awake = false;
    body->steps++;
}
