// How a body moves through water in one step, seen from above, whatever acts on it.
//
// Motions here are through the water, in SI units and the body's own frame: x ahead, y to its left.

#ifndef LEEWAY_DRIFT_H
#define LEEWAY_DRIFT_H

#include "../boat_def.h"
#include "decay.h"

// The water's force on a body that moves at n is `force - drag n`.
typedef struct load {
    matrix drag;
    motion force;
    motion softness; // for each axis, 1 over the drag that is as good as rigid in this step
} load;

// Resists the speed `direction . n`, with this much force for each m/s of it. Returns the strength
// that it was given, which stops short of what would round all else away.
static inline double add_damper(load *load, motion direction, double strength)
{
    double stiffness = strength * motion_dot(motion_times(direction, direction), load->softness);
    if (stiffness > 1.0) strength /= stiffness;
    motion row = motion_scale(direction, strength);
    load->drag.x = motion_add(load->drag.x, row, direction.x);
    load->drag.y = motion_add(load->drag.y, row, direction.y);
    load->drag.angular = motion_add(load->drag.angular, row, direction.angular);
    return strength;
}

// Adds to a load what acts on the body while it moves at about `at`.
typedef void (*load_fn)(void *context, motion at, load *load);

typedef struct drift {
    // Given:
    const rigid *body; // in the world
    vec current;       // in the world
    double units_per_metre;
    lw_added_mass added;
    bool fixed_pose; // the body is slowed where it lies, and is not moved in the meantime
    load_fn add_loads;
    void *context;

    // Found, for working out what each part did:
    motion mean;  // through the water, in the body's frame
    vec to_world; // turns a force in that frame into the world's axes and units
} drift;

outcome lw_drift_(drift *drift, double dt);

// ---- The plain parts of a hull. Adding one returns its strength, in N s/m ----

static inline motion keel_direction(const lw_keel *keel)
{
    vec along = keel->angle == 0.0 ? (vec){1.0, 0.0} : vec_at(keel->angle);
    return motion_of(vec_perp(along), -keel->offset * along.x);
}

// A keel at the end of its grip is a weaker one, which gives just that force at this slide.
static inline double add_keel(load *load, const lw_keel *keel, motion at, double wetness)
{
    motion direction = keel_direction(keel);
    double slide = fabs(motion_dot(direction, at));
    double strength = keel->linear + keel->quadratic * slide + keel->per_speed * fabs(at.x);
    strength *= wetness;
    if (strength * slide > keel->grip) strength = keel->grip / slide;
    return add_damper(load, direction, keel->grip > 0.0 ? strength : 0.0);
}

// What a keel of that strength gave, in the body's frame.
static inline vec keel_force(const lw_keel *keel, double strength, motion mean)
{
    motion direction = keel_direction(keel);
    double force = clamp(-strength * motion_dot(direction, mean), -keel->grip, keel->grip);
    return vec_scale(linear_of(direction), force);
}

static inline double add_forward_drag(load *load, lw_drag drag, motion at, double wetness)
{
    double strength = wetness * (drag.linear + drag.quadratic * fabs(at.x));
    strength = strength * load->softness.x > 1.0 ? 1.0 / load->softness.x : strength;
    load->drag.x.x += strength;
    return strength;
}

// Both dampings are rates, in 1/s.
static inline void add_damping(load *load, double mass, double moment, double linear, double spin)
{
    load->drag.x.x += mass * linear;
    load->drag.y.y += mass * linear;
    if (isfinite(moment)) load->drag.angular.angular += moment * spin;
}

#endif
