// The load: all that the water does to a body seen from above, added up into one sum.
//
// Motions here are through the water, in SI units and the body's own frame: x ahead, y to its left.

#ifndef LEEWAY_LOAD_H
#define LEEWAY_LOAD_H

#include "../../maths/private/decay.h"
#include "../def.h"

// The water's force on a body that moves at n is `force - D n`. D is symmetric: `along` is its
// diagonal, and `xy`, `xr` and `yr` couple the speeds ahead, across and round.
typedef struct load {
    motion along;
    double xy, xr, yr;
    motion force;
    motion softness; // for each axis, 1 over the drag that is as good as rigid in this step
    bool varies;     // it would be another for another guess at n
} load;

// D n
ALWAYS_INLINE motion load_drag(const load *load, motion n)
{
    return xya(load->along.x * n.x + load->xy * n.y + load->xr * n.angular,
               load->xy * n.x + load->along.y * n.y + load->yr * n.angular,
               load->xr * n.x + load->yr * n.y + load->along.angular * n.angular);
}

// A point on the centre line that resists motion in one direction.
typedef struct damper {
    vec direction;   // of unit length
    double arm;      // m: the torque for each N in that direction
    double strength; // N s/m
} damper;

ALWAYS_INLINE double damper_speed(damper d, motion n)
{
    return d.direction.x * n.x + d.direction.y * n.y + d.arm * n.angular;
}

// Returns it with the strength that it was given, which stops short of rounding all else away.
ALWAYS_INLINE damper add_damper(load *load, damper d)
{
    double stiffness = d.strength * (load->softness.y + d.arm * d.arm * load->softness.angular);
    if (stiffness > 1.0) d.strength /= stiffness;
    double across = d.strength * d.direction.y;
    load->along.y += across * d.direction.y;
    load->yr += across * d.arm;
    load->along.angular += d.strength * d.arm * d.arm;
    if (d.direction.x != 0.0) {
        double ahead = d.strength * d.direction.x;
        load->along.x += ahead * d.direction.x;
        load->xy += ahead * d.direction.y;
        load->xr += ahead * d.arm;
    }
    return d;
}

// ---- The plain drags of a hull, for a body that moves at about `at` ----

ALWAYS_INLINE double grip_of(const lw_keel *keel)
{
    return keel->grip > 0.0 ? keel->grip : INFINITY;
}

// A keel at the end of its grip is a weaker one, which gives just that force at this slide.
ALWAYS_INLINE damper add_keel(load *load, const lw_keel *keel, motion at, double wetness)
{
    vec across = keel->angle == 0.0 ? xy(0.0, 1.0) : vec_perp(vec_at(keel->angle));
    damper d = {across, -keel->offset * across.y, wetness * keel->linear};
    double grip = grip_of(keel);
    if (keel->quadratic + keel->per_speed > 0.0 || grip < INFINITY) {
        double slide = fabs(damper_speed(d, at));
        d.strength += wetness * (keel->quadratic * slide + keel->per_speed * fabs(at.x));
        if (d.strength * slide >= grip) d.strength = slide > 0.0 ? grip / slide : 0.0;
        load->varies = true;
    }
    return add_damper(load, d);
}

// What a keel gave in a step with this mean motion, in the body's frame.
ALWAYS_INLINE vec keel_force(damper keel, double grip, motion mean)
{
    return vec_scale(keel.direction, clamp(-keel.strength * damper_speed(keel, mean), -grip, grip));
}

// Returns its strength, in N s/m.
ALWAYS_INLINE double add_forward_drag(load *load, lw_drag drag, motion at, double wetness)
{
    double strength = wetness * (drag.linear + drag.quadratic * fabs(at.x));
    if (strength * load->softness.x > 1.0) strength = 1.0 / load->softness.x;
    load->along.x += strength;
    load->varies |= drag.quadratic > 0.0;
    return strength;
}

// How many times its plain drag ahead a hull's own waves add, for a hull speed above 0.
ALWAYS_INLINE double wave_share(double speed, double hull_speed)
{
    double ratio = fmin(fabs(speed) / hull_speed, 1e9);
    double fourth = ratio * ratio * ratio * ratio;
    return fourth * fourth;
}

// The strength of the drag that they add, in N s/m.
ALWAYS_INLINE double wave_drag(const lw_boat_def *def, double speed)
{
    return (def->forward.linear + def->forward.quadratic * fabs(speed)) *
           wave_share(speed, def->hull_speed);
}

// Both dampings are rates, in 1/s.
ALWAYS_INLINE void add_damping(load *load, double mass, double moment, double linear, double spin)
{
    load->along = motion_add(load->along, xya(mass * linear, mass * linear, moment * spin), 1.0);
}

#endif
