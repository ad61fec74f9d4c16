// What water and air do to a boat, in its own frame.
#ifndef LEE_LOAD_H
#define LEE_LOAD_H

#include "boat_tuning.h"
#include "decay.h"

#define LEE_RIGID 1e9 // drag x dt / mass, beyond which more would only cost digits

// The force on a boat that moves at n is force - drag n.
typedef struct {
    lee_motion ease; // dt / mass
    lee_motion force;
    lee_matrix drag;
} lee_load;

// How a boat is set for one step.
typedef struct {
    double throttle, rudder, boom;
    double side; // on which the sheet holds the boom, or 0
    lee_motion air;
} lee_trim;

static inline double lee_lift_slope(lee_foil foil)
{
    return 2 * LEE_PI * foil.aspect / (2 + hypot(foil.aspect, 2));
}

// Drag as x and lift as y, up to a right angle: Helmbold's slope, then Viterna and Corrigan's
// stall.
static inline lee_vector lee_coefficients(lee_foil foil, double attack)
{
    double lift = fmin(attack, foil.stall) * lee_lift_slope(foil);
    double drag = foil.drag + lift * lift / (LEE_PI * foil.aspect);
    if (attack <= foil.stall) return lee_xy(drag, lift);
    double plate = 1.11 + 0.018 * fmin(foil.aspect, 50);
    double c = cos(attack), s = sin(attack), c_stall = cos(foil.stall), s_stall = sin(foil.stall);
    double p = (lift - plate * s_stall * c_stall) * s_stall / (c_stall * c_stall);
    double q = (drag - plate * s_stall * s_stall) / c_stall;
    return lee_xy(plate * s * s + q * c, c * (plate * s + p * c / s));
}

// How a foil moves through its stream, on a boat that moves at n.
static inline lee_motion lee_through_stream(lee_foil foil, lee_motion stream, lee_motion n)
{
    return lee_xys(n.x - stream.x, n.y - foil.offset * n.spin - stream.y, 0);
}

// A point on the centre line that resists motion through a stream, in one direction.
static inline void lee_add_damper(lee_load *load, lee_motion direction, double offset,
                                  double strength, lee_motion stream)
{
    lee_motion line = lee_xys(direction.x, direction.y, -offset * direction.y);
    double held =
        fmin(strength, LEE_RIGID / (load->ease.y + line.spin * line.spin * load->ease.spin));
    load->drag.x = lee_add(load->drag.x, line, held * line.x);
    load->drag.y = lee_add(load->drag.y, line, held * line.y);
    load->drag.spin = lee_add(load->drag.spin, line, held * line.spin);
    load->force = lee_add(load->force, line, held * lee_inner(line, stream));
}

// A foil is too stiff to be a known force, so it enters as dampers that give its force at n.
static inline void lee_add_foil(lee_load *load, lee_foil foil, double density, double angle,
                                lee_motion stream, lee_motion n)
{
    lee_motion velocity = lee_rotate(lee_through_stream(foil, stream, n), -angle);
    double speed = hypot(velocity.x, velocity.y);
    if (!(foil.area * speed > 0)) return;
    double c = fabs(velocity.x) / speed, s = fabs(velocity.y) / speed;
    lee_vector both = lee_coefficients(foil, atan2(s, c));
    double drag = both.x, along = drag * c - both.y * s, across = drag * s + both.y * c;
    double pressure = 0.5 * density * foil.area * speed;
    if (along < 0 && drag > 0) {
        // It is pulled towards its leading edge, so one damper along the whole force is both.
        double size = hypot(along, across);
        lee_motion line =
            lee_xys(along / size, copysign(across, velocity.x * velocity.y) / size, 0);
        lee_add_damper(load, lee_rotate(line, angle), foil.offset, pressure * size * size / drag,
                       stream);
        return;
    }
    double face = pressure * (s > 0 ? across / s : lee_lift_slope(foil) + drag);
    double edge = pressure * (c > 0 ? fmax(along, 0) / c : 0);
    lee_add_damper(load, lee_rotate(lee_xys(0, 1, 0), angle), foil.offset, face, stream);
    lee_add_damper(load, lee_rotate(lee_xys(1, 0, 0), angle), foil.offset, edge, stream);
}

static inline lee_load lee_load_at(const lee_boat_constants *c, const lee_trim *trim, lee_motion n,
                                   lee_motion ease)
{
    const lee_motion still = {0, 0, 0};
    double push = c->motor.thrust * trim->throttle * (trim->throttle < 0 ? c->motor.astern : 1);
    double slack = fabs(push) / c->motor.free_speed;
    double ahead = fmin(c->forward.linear + c->forward.quadratic * fabs(n.x), LEE_RIGID / ease.x);
    double all = c->mass * c->damping;
    lee_load load = {
        ease, {push, 0, 0}, lee_diagonal(all + ahead + slack, all, c->moment * c->spin_damping)};
    for (int i = 0; i < 2; i++) {
        lee_keel keel = c->keels[i];
        double slide = fabs(n.y - keel.offset * n.spin);
        double strength = keel.linear + keel.quadratic * slide + keel.per_speed * fabs(n.x);
        lee_add_damper(&load, lee_xys(0, 1, 0), keel.offset, strength, still);
    }

    // By momentum theory, the propeller's thrust adds to the square of the speed behind it.
    double thrust = push > 0 ? fmax(push - slack * n.x, 0) : 0;
    double disc = LEE_PI / 4 * c->motor.diameter * c->motor.diameter;
    double squared = n.x * fabs(n.x) + c->steering.wash * 2 * thrust / (c->water_density * disc);
    double wash = thrust > 0 ? copysign(sqrt(fabs(squared)), squared) - n.x : 0;
    lee_add_foil(&load, c->rudder, c->water_density, trim->rudder, lee_xys(-wash, 0, 0), n);
    lee_add_foil(&load, c->board, c->water_density, 0, still, n);

    // A sail that its sheet does not hold streams with the wind.
    lee_motion into_wind = lee_through_stream(c->sail, trim->air, n);
    bool draws = trim->side * lee_rotate(into_wind, -trim->boom).y > 0;
    double angle = draws ? trim->boom : atan2(into_wind.y, into_wind.x);
    lee_add_foil(&load, c->sail, c->air_density, angle, trim->air, n);
    return load;
}

#endif
