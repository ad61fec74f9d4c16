// Faked weight. A car in the plane has no height for its inertia to act at, so this makes one up.
//
// The direction of its acceleration a picks a point on a ring round the car, with half axes A and
// B. A force F = lift m |a| h / 2A lifts there and pushes down opposite. That adds no net force,
// and
//
//     pitch torque = lift m h a.x,   roll torque = lift m h a.y B / A
//
// The first is a real car's. The second is too, on a circle; but a game corners harder than is
// safe, and an ellipse in the car's proportions scales it down by track / wheelbase.

#include "private/law_chassis.h"

#define LEAST_RIGHTING 0.25 // of the most: a real car on its side would stay there

// The difference is taken in the world and turned afterwards: the other order sees no steady turn.
vec lw_feel_acceleration_(const suspension *car, vec felt, vec change, double angle, double elapsed)
{
    double size = fmin(vec_length(change) / elapsed, car->max_acceleration);
    vec local = vec_scale(vec_unrotate(vec_unit(change), vec_at(angle)), size);
    return vec_lerp(local, felt, exp(-elapsed / car->smoothing));
}

// Springs and dampers against one tilt. They can move no more than all of the load to one side;
// past that the other wheels lift. Returns the share that they have moved, from -1 to 1.
static double resist_tilt(ride_axis *axis, double moment, double k, double damping, double most)
{
    if (fabs(axis->value) > PI / 2.0) { // it lies on its side
        axis->value = copysign(PI / 2.0, axis->value);
        axis->rate = 0.0;
    }
    double c = 2.0 * damping * sqrt(k * moment);
    double lifted = fabs(axis->value) - most / k;
    double spring = k * axis->value;
    if (lifted > 0.0) spring = copysign(most * fmax(1.0 - lifted, LEAST_RIGHTING), axis->value);
    axis_apply(axis, -spring - c * axis->rate, lifted > 0.0 ? 0.0 : k, c);
    if (lifted > 0.0 || most == 0.0) return copysign(1.0, axis->value);
    return clamp((spring + c * axis->rate) / most, -1.0, 1.0);
}

static void suspend(const suspension *car, ride_state *ride, double loads[4])
{
    double weight = ride->mass * ride->gravity;
    double k = car->heave_stiffness;
    double c = 2.0 * car->damping * sqrt(k * ride->mass);
    double spring = weight - k * (ride->height.value - car->height);
    double load = spring > 0.0 ? fmax(spring - c * ride->height.rate, 0.0) : 0.0;
    if (load > 0.0) axis_apply(&ride->height, load, k, c);

    double rear = resist_tilt(&ride->pitch, ride->pitch_moment, car->pitch_stiffness, car->damping,
                              weight * car->wheelbase / 2.0);
    double right = resist_tilt(&ride->roll, ride->roll_moment, car->roll_stiffness, car->damping,
                               weight * car->track / 2.0);
    for (int i = 0; i < 4; i++)
        loads[i] = load / 4.0 * (1.0 + (i >= 2 ? rear : -rear)) * (1.0 + (i % 2 ? right : -right));
}

weight_shift lw_shift_weight_(const suspension *car, ride_state *ride, vec felt)
{
    vec towards = vec_unit(felt);
    weight_shift shift = {{towards.x * car->wheelbase / 2.0, towards.y * car->ring_width / 2.0},
                          car->lift * ride->mass * vec_length(felt) * car->height / car->wheelbase};
    axis_apply(&ride->pitch, 2.0 * shift.force * shift.local_point.x, 0.0, 0.0);
    axis_apply(&ride->roll, 2.0 * shift.force * shift.local_point.y, 0.0, 0.0);
    suspend(car, ride, shift.loads);
    return shift;
}
