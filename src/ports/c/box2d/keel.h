#ifndef LEE_B2_KEEL_H
#define LEE_B2_KEEL_H

#include "../keel.h"
#include "body.h"

// The bow is along the body's +x. Returns NULL, or what is wrong.
static inline const char *lee_b2_keel_step(lee_b2_body body, double length, keel_inputs inputs,
                                           double dt)
{
    lee_b2_state was = lee_b2_read(body);
    if (!was.dynamic) return NULL;
    if (!(length > 0 && isfinite(length)))
        return "leeway: the boat's length must be above 0; has its body a shape?";
    if (!(was.mass > 0)) return "leeway: the body has no mass; give a shape a density";
    if (!isfinite(inputs.current_x + inputs.current_y + inputs.throttle + inputs.helm + dt))
        return "leeway: the boat's current, throttle, helm or dt is not finite";
    bool driven =
        inputs.current_x != 0 || inputs.current_y != 0 || inputs.throttle != 0 || inputs.helm != 0;
    boat_state boat = {
        1, was.moment > 0 ? 1.0 : 0.0, length, was.angle, was.velocity.x, was.velocity.y, was.spin};
    boat_impulse change = keel_drive(boat, inputs, dt);
    lee_b2_give(body, was, boat.vx + change.x, boat.vy + change.y, boat.spin + change.angular, true,
                driven);
    return NULL;
}

#endif
