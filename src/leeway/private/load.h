// The load: all that the water does to a body seen from above, added up from its parts.
//
// Motions here are through the water, in SI units and the body's own frame: x ahead, y to its left.

#ifndef LEEWAY_LOAD_H
#define LEEWAY_LOAD_H

#include "../boat_def.h"
#include "decay.h"

// The water's force on a body that moves at n is `force - drag n`.
typedef struct load {
    matrix drag;
    motion force;
    motion softness; // for each axis, 1 over the drag that is as good as rigid in this step
    bool varies;     // it would be another for another guess at n
} load;

// Resists the speed `direction . n`, with this much force for each m/s of it. Returns the strength
// that it was given, which stops short of what would round all else away.
ALWAYS_INLINE double add_damper(load *load, motion direction, double strength)
{
    double stiffness = strength * motion_dot(motion_times(direction, direction), load->softness);
    if (stiffness > 1.0) strength /= stiffness;
    motion row = motion_scale(direction, strength);
    load->drag.x = motion_add(load->drag.x, row, direction.x);
    load->drag.y = motion_add(load->drag.y, row, direction.y);
    load->drag.angular = motion_add(load->drag.angular, row, direction.angular);
    return strength;
}

// ---- The plain parts of a hull. Adding one returns its strength, in N s/m ----

ALWAYS_INLINE motion keel_direction(const lw_keel *keel)
{
    vec along = keel->angle == 0.0 ? (vec){1.0, 0.0} : vec_at(keel->angle);
    return motion_of(vec_perp(along), -keel->offset * along.x);
}

// A keel at the end of its grip is a weaker one, which gives just that force at this slide.
ALWAYS_INLINE double add_keel(load *load, const lw_keel *keel, motion at, double wetness)
{
    motion direction = keel_direction(keel);
    double slide = fabs(motion_dot(direction, at));
    double strength = keel->linear + keel->quadratic * slide + keel->per_speed * fabs(at.x);
    strength *= wetness;
    load->varies |= keel->quadratic + keel->per_speed > 0.0 || keel->grip < INFINITY;
    if (strength * slide > keel->grip) strength = keel->grip / slide;
    return add_damper(load, direction, keel->grip > 0.0 ? strength : 0.0);
}

// What a keel of that strength gave, in the body's frame.
ALWAYS_INLINE vec keel_force(const lw_keel *keel, double strength, motion mean)
{
    motion direction = keel_direction(keel);
    double force = clamp(-strength * motion_dot(direction, mean), -keel->grip, keel->grip);
    return vec_scale(linear_of(direction), force);
}

ALWAYS_INLINE double add_forward_drag(load *load, lw_drag drag, motion at, double wetness)
{
    double strength = wetness * (drag.linear + drag.quadratic * fabs(at.x));
    strength = strength * load->softness.x > 1.0 ? 1.0 / load->softness.x : strength;
    load->drag.x.x += strength;
    load->varies |= drag.quadratic > 0.0;
    return strength;
}

// Both dampings are rates, in 1/s.
ALWAYS_INLINE void add_damping(load *load, double mass, double moment, double linear, double spin)
{
    load->drag.x.x += mass * linear;
    load->drag.y.y += mass * linear;
    load->drag.angular.angular += moment * spin;
}

#endif
