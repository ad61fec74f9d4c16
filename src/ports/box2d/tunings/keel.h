#pragma once
#include <box2d/box2d.h>
#include <math.h>
#include <stddef.h>
#ifdef B2_BODY_H // Box2D 2.4
typedef b2Body *keel_body;
#else
typedef b2BodyId keel_body;
#endif

static inline const char *keel_step(keel_body body, double length, b2Vec2 current, double throttle,
                                    double helm, double dt)
{
    // These are for the demo's 100 kg, 4 m boat. Any other mass or length gets the same feel.
    const double K = 400.0, K2 = 0.0;               // {{k}} {{k2}} N s/m, N s^2/m^2, across it
    const double K_FORWARD = 0.0, CURRENT = 0.0;    // {{k_forward}} {{current}} N s/m, m/s along +x
    const double OFFSET = 0.3;                      // {{offset}} m aft of the centre of mass
    const double DAMPING = 0.4, SPIN_DAMPING = 0.8; // {{damping}} {{spin_damping}} 1/s
    const double THRUST = 200.0, TORQUE = 180.0;    // {{thrust}} {{torque}} N, N m
    const double MASS = 100.0, MOMENT = 120.0;      // kg, kg m^2

    if (!(length > 0 && isfinite(length + current.x + current.y + throttle + helm + dt)))
        return "leeway: a keel needs a length above 0, and a finite current, throttle, helm and dt";
    double size = length / 4, flow_x = current.x + CURRENT, flow_y = current.y;
    bool driven = flow_x != 0 || flow_y != 0 || throttle != 0 || helm != 0;
#ifdef B2_BODY_H
    b2Vec2 v = body->GetLinearVelocity(), arm = body->GetLocalCenter();
    double angle = body->GetAngle(), was = body->GetAngularVelocity(), mass = body->GetMass();
    double moment = body->IsFixedRotation() ? 0 : body->GetInertia() - mass * b2Dot(arm, arm);
#else
    b2Vec2 v = b2Body_GetLinearVelocity(body);
    double angle = atan2f(b2Body_GetRotation(body).s, b2Body_GetRotation(body).c);
    double was = b2Body_GetAngularVelocity(body), mass = b2Body_GetMassData(body).mass;
    double moment = b2Body_GetMassData(body).rotationalInertia;
#endif

    // The velocity through the water, along and across the hull, in the tuned boat's size.
    double c = cos(angle), s = sin(angle), ease = moment > 0 ? 1 / MOMENT : 0;
    double vx = (v.x - flow_x) / size, vy = (v.y - flow_y) / size;
    double push = fmax(-1, fmin(throttle, 1)) * THRUST / MASS * dt / 2;
    double turn = fmax(-1, fmin(-helm, 1)) * TORQUE * ease * dt / 2;
    double along = (vx * c + vy * s + push) * exp(-(DAMPING + K_FORWARD / MASS) * dt) + push;
    double across = (vy * c - vx * s) * exp(-DAMPING * dt);
    double spin = (was + turn) * exp(-SPIN_DAMPING * dt);

    // F = -(K + K2 |slide|) slide at the keel, solved exactly: stable for any K.
    double slide = across - spin * OFFSET, w = 1 / MASS + OFFSET * OFFSET * ease;
    double p = K > 0 ? -expm1(-K * w * dt) / (K * w) : dt;
    double j = -slide * p * (K + K2 * fabs(slide)) / (1 + K2 * fabs(slide) * w * p);
    across += j / MASS;
    b2Vec2 impulse = {(float)(mass * size * (along * c - across * s - vx)),
                      (float)(mass * size * (along * s + across * c - vy))};
    float angular = (float)(moment * (spin + turn - j * OFFSET * ease - was));

    // Impulses that do not wake the body let it fall asleep. One that is driven must stay awake.
#ifdef B2_BODY_H
    if (driven) body->SetAwake(true);
    body->ApplyLinearImpulseToCenter(impulse, false);
    body->ApplyAngularImpulse(angular, false);
#else
    if (b2Body_GetType(body) != b2_dynamicBody) return NULL;
    b2Body_SetSleepThreshold(body, fabsf(b2Body_GetSleepThreshold(body)) * (driven ? -1.0f : 1.0f));
    b2Body_ApplyLinearImpulseToCenter(body, impulse, driven);
    b2Body_ApplyAngularImpulse(body, angular, driven);
#endif
    return NULL;
}
