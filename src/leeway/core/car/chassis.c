// Faked weight. A car in the plane has no height for its inertia to act at, so this makes one up.
//
// The direction of its acceleration a picks a point on a ring round the car, with half axes A and
// B. A force F = lift m |a| h / 2A lifts there and pushes down opposite. That adds only torque:
//
//     pitch torque = lift m h a.x,   roll torque = lift m h a.y B / A
//
// The first is a real car's. The second is too, on a circle; but a game corners harder than is
// safe, and an ellipse in the car's proportions scales it down by track / wheelbase.

#include "chassis.h"

#include "../maths/private/foresight.h"
#include "../maths/private/ride.h"

#define LEAST_RIGHTING 0.25 // of the most: a real car on its side would stay there

// The difference is taken in the world and turned afterwards: the other order sees no steady turn.
static vec feel_acceleration(const lw_chassis_def *car, vec felt, vec change, double angle,
                             double elapsed)
{
    double size = fmin(vec_length(change) / elapsed, car->max_acceleration);
    vec local = vec_scale(vec_unrotate(vec_unit(change), vec_at(angle)), size);
    return vec_lerp(local, felt, exp(-elapsed / car->smoothing));
}

// Springs and dampers against one tilt. They can move no more than all of the load to one side;
// past that the other wheels lift. Returns the share that they have moved, from -1 to 1.
static double resist_tilt(lw_ride_axis *axis, double moment, double k, double damping, double most)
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

static void suspend(const lw_chassis_def *car, lw_core_ride *ride, double mass, double loads[4])
{
    double weight = mass * ride->def->gravity;
    double k = car->heave_stiffness;
    double c = 2.0 * car->damping * sqrt(k * mass);
    double spring = weight - k * (ride->height.value - car->height);
    double borne = spring > 0.0 ? fmax(spring - c * ride->height.rate, 0.0) : 0.0;
    if (borne > 0.0) axis_apply(&ride->height, borne, k, c);

    double rear = resist_tilt(&ride->pitch, ride->def->pitch_moment, car->pitch_stiffness,
                              car->damping, weight * car->wheelbase / 2.0);
    double right = resist_tilt(&ride->roll, ride->def->roll_moment, car->roll_stiffness,
                               car->damping, weight * car->track / 2.0);
    for (int i = 0; i < 4; i++)
        loads[i] = borne / 4.0 * (1.0 + (i >= 2 ? rear : -rear)) * (1.0 + (i % 2 ? right : -right));
}

// Applies the couple and the springs to the ride, without stepping it.
static void shift_weight(lw_core_chassis *chassis, lw_core_ride *ride, double mass)
{
    const lw_chassis_def *car = chassis->def;
    double ring_width = car->footprint == LW_FOOTPRINT_CIRCLE ? car->wheelbase : car->track;
    vec towards = vec_unit(chassis->acceleration);
    chassis->local_point = xy(towards.x * car->wheelbase / 2.0, towards.y * ring_width / 2.0);
    chassis->force =
        car->lift * mass * vec_length(chassis->acceleration) * car->height / car->wheelbase;
    axis_apply(&ride->pitch, 2.0 * chassis->force * chassis->local_point.x, 0.0, 0.0);
    axis_apply(&ride->roll, 2.0 * chassis->force * chassis->local_point.y, 0.0, 0.0);
    suspend(car, ride, mass, chassis->loads);
}

// ---- The calls ----

lw_chassis_def lw_default_chassis_def(void)
{
    lw_chassis_def made = {0};
    lw_chassis_def *def = &made;
    SET_DEFAULTS(LW_CHASSIS_CONSTANTS_);
    return made;
}

lw_result lw_check_chassis_(const lw_chassis_def *def, const char **bad_field)
{
    CHECK_CONSTANTS(LW_CHASSIS_CONSTANTS_);
    REQUIRE(def->footprint == LW_FOOTPRINT_ELLIPSE || def->footprint == LW_FOOTPRINT_CIRCLE,
            LW_ERROR_VALUE, *bad_field, "footprint");
    return LW_OK;
}

lw_result lw_core_chassis_init(lw_core_chassis *chassis, lw_core_ride *ride, const lw_body *body,
                               const lw_chassis_def *def)
{
    if (!chassis) return LW_ERROR_NULL;
    memset(chassis, 0, sizeof *chassis);
    REQUIRE(ride && ride->def, LW_ERROR_NULL, chassis->bad_field, "ride");
    REQUIRE(is_free(body), LW_ERROR_BODY, chassis->bad_field, "body");
    lw_result result = lw_check_chassis_(def, &chassis->bad_field);
    if (result != LW_OK) return result;
    chassis->ride = ride;
    chassis->def = def;
    ride->height = LITERAL(lw_ride_axis){def->height};
    ride->pitch = ride->roll = LITERAL(lw_ride_axis){0};
    for (int i = 0; i < 4; i++)
        chassis->loads[i] = body->mass * ride->def->gravity / 4.0;
    return LW_OK;
}

void lw_core_chassis_moved(lw_core_chassis *chassis)
{
    if (!chassis) return;
    chassis->acceleration = chassis->local_point = NO_VEC;
    chassis->force = chassis->memory_.dt = 0.0;
}

lw_result lw_core_chassis_step(lw_core_chassis *chassis, const lw_body *body, double dt)
{
    if (!chassis) return LW_ERROR_NULL;
    chassis->bad_field = NULL;
    REQUIRE(chassis->ride, LW_ERROR_NULL, chassis->bad_field, "ride");
    REQUIRE(is_time_step(dt), LW_ERROR_STEP, chassis->bad_field, "dt");
    lw_result result = lw_check_ride_(chassis->ride, body, &chassis->bad_field);
    if (result == LW_OK) result = lw_check_chassis_(chassis->def, &chassis->bad_field);
    if (result != LW_OK) return result;
    if (!is_free(body)) lw_unload_ride_(chassis->ride);
    if (!is_free(body) || lw_has_jumped_(&chassis->memory_, body)) lw_core_chassis_moved(chassis);
    if (!is_free(body) || dt == 0.0) return LW_OK;

    lw_core_chassis next = *chassis;
    lw_core_ride ride = *chassis->ride;
    lw_memory_ *memory = &next.memory_;
    if (memory->dt > 0.0) {
        vec change = vec_sub(body->velocity, linear_of(memory->expected));
        next.acceleration = feel_acceleration(
            next.def, next.acceleration, vec_scale(change, 1.0 / next.def->units_per_metre),
            body->angle - body->spin * memory->dt / 2.0, memory->dt);
    }
    shift_weight(&next, &ride, body->mass);
    double sum = next.force + next.loads[0] + next.loads[1] + next.loads[2] + next.loads[3];
    REQUIRE(lw_advance_ride_(&ride, body->mass, dt) && isfinite(sum), LW_ERROR_VALUE,
            chassis->bad_field, "def");

    memory->expected = velocity_of(body);
    memory->arrival =
        vec_add(body->position, vec_scale(vec_add(body->velocity, linear_of(body->nudge)), dt));
    memory->steps = body->steps;
    memory->dt = dt;
    *chassis = next;
    *chassis->ride = ride;
    return LW_OK;
}
