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

#include "private/common.h"

#define LEAST_RIGHTING 0.25 // of the most: a real car on its side would stay there

// The sizes are those of CommonRoad's BMW 320i.
lw_chassis_def lw_default_chassis_def(void)
{
    return (lw_chassis_def){.lift = 1.0,
                            .wheelbase = 2.5789,
                            .track = 1.375,
                            .height = 0.5749,
                            .pitch_stiffness = 135000.0,
                            .roll_stiffness = 24500.0,
                            .heave_stiffness = 80000.0,
                            .damping = 0.6,
                            .max_acceleration = 15.0,
                            .smoothing = 0.06};
}

lw_result lw_chassis_set_def(lw_chassis *chassis, const lw_chassis_def *def)
{
    if (!chassis || !def) return LW_ERROR_NULL;
    const cpFloat positive[] = {
        def->wheelbase,      def->track,           def->height,  def->pitch_stiffness,
        def->roll_stiffness, def->heave_stiffness, def->damping, def->max_acceleration,
        def->smoothing};
    for (size_t i = 0; i < sizeof positive / sizeof *positive; i++)
        if (!is_positive(positive[i])) return LW_ERROR_VALUE;
    bool known = def->footprint == LW_FOOTPRINT_ELLIPSE || def->footprint == LW_FOOTPRINT_CIRCLE;
    if (!known || !is_constant(def->lift)) return LW_ERROR_VALUE;
    chassis->def = *def;
    return LW_OK;
}

lw_result lw_chassis_init(lw_chassis *chassis, lw_ride *ride, const lw_chassis_def *def)
{
    if (!chassis) return LW_ERROR_NULL;
    *chassis = (lw_chassis){0};
    if (!ride) return LW_ERROR_NULL;
    lw_result result = is_movable(ride->body) ? lw_chassis_set_def(chassis, def) : LW_ERROR_BODY;
    if (result != LW_OK) return result;
    chassis->ride = ride;
    chassis->velocity_ = ride->body->v;
    ride->height = (lw_ride_axis){.value = def->height};
    ride->pitch = ride->roll = (lw_ride_axis){0};
    for (int i = 0; i < 4; i++)
        chassis->loads[i] = ride->body->m * ride->def.gravity / 4.0;
    return LW_OK;
}

// The difference is taken in the world and turned afterwards: the other order sees no steady turn.
static void feel_acceleration(lw_chassis *chassis, cpFloat dt)
{
    const cpBody *body = chassis->ride->body;
    cpVect change = cpvmult(cpvsub(body->v, chassis->velocity_), 1.0 / dt);
    cpVect local = cpvunrotate(change, cpvforangle(body->a - body->w * dt / 2.0));
    chassis->velocity_ = body->v;
    chassis->acceleration = cpvlerp(cpvclamp(local, chassis->def.max_acceleration),
                                    chassis->acceleration, exp(-dt / chassis->def.smoothing));
}

static void apply_couple(lw_chassis *chassis)
{
    const lw_chassis_def *def = &chassis->def;
    lw_ride *ride = chassis->ride;
    cpVect towards = cpvnormalize(chassis->acceleration);
    cpFloat width = def->footprint == LW_FOOTPRINT_CIRCLE ? def->wheelbase : def->track;
    chassis->local_point = cpv(towards.x * def->wheelbase / 2.0, towards.y * width / 2.0);
    chassis->force =
        def->lift * ride->body->m * cpvlength(chassis->acceleration) * def->height / def->wheelbase;
    lw_ride_apply(&ride->pitch, 2.0 * chassis->force * chassis->local_point.x, 0.0, 0.0);
    lw_ride_apply(&ride->roll, 2.0 * chassis->force * chassis->local_point.y, 0.0, 0.0);
}

// Springs and dampers against one tilt. They can move no more than all of the load to one side;
// past that the other wheels lift. Returns the share that they have moved, from -1 to 1.
static cpFloat resist_tilt(lw_ride_axis *axis, cpFloat moment, cpFloat k, cpFloat damping,
                           cpFloat most)
{
    if (fabs(axis->value) > CP_PI / 2.0) { // it lies on its side
        axis->value = copysign(CP_PI / 2.0, axis->value);
        axis->rate = 0.0;
    }
    cpFloat c = 2.0 * damping * sqrt(k * moment);
    cpFloat lifted = fabs(axis->value) - most / k;
    cpFloat spring = k * axis->value;
    if (lifted > 0.0) spring = copysign(most * fmax(1.0 - lifted, LEAST_RIGHTING), axis->value);
    lw_ride_apply(axis, -spring - c * axis->rate, lifted > 0.0 ? 0.0 : k, c);
    if (lifted > 0.0 || most == 0.0) return copysign(1.0, axis->value);
    return cpfclamp((spring + c * axis->rate) / most, -1.0, 1.0);
}

static void apply_suspension(lw_chassis *chassis)
{
    const lw_chassis_def *def = &chassis->def;
    lw_ride *ride = chassis->ride;
    cpFloat weight = ride->body->m * ride->def.gravity;
    cpFloat k = def->heave_stiffness;
    cpFloat c = 2.0 * def->damping * sqrt(k * ride->body->m);
    cpFloat spring = weight - k * (ride->height.value - def->height);
    cpFloat load = spring > 0.0 ? fmax(spring - c * ride->height.rate, 0.0) : 0.0;
    if (load > 0.0) lw_ride_apply(&ride->height, load, k, c);

    cpFloat rear = resist_tilt(&ride->pitch, ride->def.pitch_moment, def->pitch_stiffness,
                               def->damping, weight * def->wheelbase / 2.0);
    cpFloat right = resist_tilt(&ride->roll, ride->def.roll_moment, def->roll_stiffness,
                                def->damping, weight * def->track / 2.0);
    for (int i = LW_FRONT_LEFT; i <= LW_REAR_RIGHT; i++)
        chassis->loads[i] = load / 4.0 * (1.0 + (i >= LW_REAR_LEFT ? rear : -rear)) *
                            (1.0 + (i % 2 ? right : -right));
}

lw_result lw_chassis_after_step(lw_chassis *chassis, cpFloat dt)
{
    if (!chassis || !chassis->ride) return LW_ERROR_NULL;
    if (!is_movable(chassis->ride->body)) return LW_ERROR_BODY;
    if (!is_time_step(dt)) return LW_ERROR_STEP;
    if (dt == 0.0) return LW_OK;
    feel_acceleration(chassis, dt);
    apply_couple(chassis);
    apply_suspension(chassis);
    return lw_ride_step(chassis->ride, dt);
}
