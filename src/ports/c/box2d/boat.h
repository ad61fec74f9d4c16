#ifndef LEE_B2_BOAT_H
#define LEE_B2_BOAT_H

#include "../boat.h"
#include "body.h"

// Call it before each step of the world. To take the boat off its body, stop calling it.
static inline lee_error lee_b2_boat_step(lee_boat *boat, lee_b2_body body, double dt)
{
    lee_b2_state was = lee_b2_read(body);
    bool driven = lee_boat_is_driven(boat);
    if (!was.dynamic || !was.awake) lee_boat_rest(boat);
    if (!was.dynamic || !(was.awake || driven)) return NULL;
    if (boat->units_per_metre == 0)
        return "leeway: the boat's length must be above 0; has its body a shape?";
    if (!(was.mass > 0)) return "leeway: the body has no mass; give a shape a density";
    lee_body own = {{was.centre.x, was.centre.y},
                    was.angle,
                    {was.velocity.x, was.velocity.y, was.spin},
                    was.moment <= 0};
    lee_error error = lee_boat_step(boat, &own, dt);
    if (error) return error;
    lee_b2_warn_of_cap(body, own.velocity.x, own.velocity.y, dt);
    lee_b2_give(body, was, own.velocity.x, own.velocity.y, own.velocity.spin, true, driven);
    return NULL;
}

#endif
