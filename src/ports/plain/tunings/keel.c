#include <math.h>
#include <stdio.h>

static const double PIXELS_PER_METRE = 1.0; // of your world: it sizes the tuned current
static const double KEEL_CURRENT = 0.0;     // {{current}} m/s along +x, as you tuned it

// Any units of mass and length will do (length: metres times pixels per metre).
// The bow points along `angle`, in radians. A boat whose moment is 0 cannot be turned.
typedef struct {
    double mass, moment, length, angle, vx, vy, spin;
} boat_state;

// At the centre of mass.
typedef struct {
    double x, y, angular;
} boat_impulse;

// The current is the water's velocity where the boat is, in your units. Throttle and helm are from
// -1 to 1. A positive helm turns right with y up: with y down, negate it.
typedef struct {
    double current_x, current_y, throttle, helm;
} keel_inputs;

static inline boat_impulse keel_drive(boat_state boat, keel_inputs inputs, double dt)
{
    // The constants are for the demo's 100 kg, 4 m boat, so work in its size.
    const double K = 400.0, K2 = 0.0;               // {{k}} {{k2}} N s/m, N s^2/m^2, across it
    const double K_FORWARD = 0.0;                   // {{k_forward}} N s/m
    const double OFFSET = 0.3;                      // {{offset}} m aft of the centre of mass
    const double DAMPING = 0.4, SPIN_DAMPING = 0.8; // {{damping}} {{spin_damping}} 1/s
    const double THRUST = 200.0, TORQUE = 180.0;    // {{thrust}} {{torque}} N, N m
    const double MASS = 100.0, MOMENT = 120.0;      // kg, kg m^2
    double size = boat.length / 4.0;
    int turns = boat.moment > 0.0 && isfinite(boat.moment);
    double ease = turns ? 1.0 / MOMENT : 0.0;

    // The velocity through the water, along and across the hull.
    // Half of the thrust and turn comes before the drag, and half after it.
    double c = cos(boat.angle), s = sin(boat.angle);
    double vx = (boat.vx - inputs.current_x) / size, vy = (boat.vy - inputs.current_y) / size;
    double push = fmax(-1.0, fmin(inputs.throttle, 1.0)) * THRUST / MASS * dt / 2.0;
    double turn = fmax(-1.0, fmin(inputs.helm, 1.0)) * TORQUE * ease * dt / 2.0;
    double along = (vx * c + vy * s + push) * exp(-(DAMPING + K_FORWARD / MASS) * dt) + push;
    double across = (vy * c - vx * s) * exp(-DAMPING * dt);
    double spin = (boat.spin - turn) * exp(-SPIN_DAMPING * dt);

    // F = -(K + K2 |slide|) slide at the keel, solved exactly: stable for any K.
    double slide = across - spin * OFFSET;
    double w = 1.0 / MASS + OFFSET * OFFSET * ease;
    double p = K > 0.0 ? -expm1(-K * w * dt) / (K * w) : dt;
    double j = -slide * p * (K + K2 * fabs(slide)) / (1.0 + K2 * w * fabs(slide) * p);
    across += j / MASS;
    spin -= j * OFFSET * ease + turn;

    double scale = boat.mass * size;
    boat_impulse impulse = {scale * (along * c - across * s - vx),
                            scale * (along * s + across * c - vy),
                            turns ? boat.moment * (spin - boat.spin) : 0.0};
    if (isfinite(impulse.x + impulse.angular + inputs.throttle + inputs.helm)) return impulse;
    fputs("leeway: a keel needs a length above 0, and a finite state, inputs and dt\n", stderr);
    impulse.x = impulse.y = impulse.angular = 0.0;
    return impulse;
}

// Adrift in the tuned current.
boat_impulse keel_impulse(boat_state boat, double dt)
{
    keel_inputs adrift = {KEEL_CURRENT * PIXELS_PER_METRE, 0.0, 0.0, 0.0};
    return keel_drive(boat, adrift, dt);
}
