// Lift and drag at every angle.
//
// The angle of attack a is folded into 0 to 90 degrees. With A the aspect and s the stall:
//
//     a <= s:  CL = a 2 pi A / (2 + sqrt(A^2 + 4))        CD = CD0 + CL^2 / (pi A)
//     a >  s:  CL = M sin a cos a + P cos^2 a / sin a     CD = M sin^2 a + Q cos a
//
// The first is Helmbold's slope, with induced drag. The second is Viterna and Corrigan's extension:
// M is the drag of a plate that is broadside on, and P and Q make the two meet at the stall.

#include "private/foil.h"

#define ENDLESS_ASPECT 50.0 // beyond which a plate's ends no longer lessen its drag
#define EDGE_ON 1e-12       // rad of attack that is only rounding, as on a sail that streams

double lw_lift_slope_(const lw_foil *foil)
{
    return 2.0 * PI * foil->aspect / (2.0 + sqrt(foil->aspect * foil->aspect + 4.0));
}

static lw_coefficients attached(const lw_foil *foil, double attack)
{
    double lift = attack * lw_lift_slope_(foil);
    return LITERAL(lw_coefficients){lift, foil->drag + lift * lift / (PI * foil->aspect)};
}

// `flow` is the cosine and the sine of the folded angle.
static lw_coefficients folded(const lw_foil *foil, vec flow)
{
    double attack = atan2(flow.y, flow.x);
    if (attack <= foil->stall) return attached(foil, attack);

    lw_coefficients most = attached(foil, foil->stall);
    vec stall = vec_at(foil->stall);
    double m = 1.11 + 0.018 * fmin(foil->aspect, ENDLESS_ASPECT);
    double p = (most.lift - m * stall.y * stall.x) * stall.y / (stall.x * stall.x);
    double q = (most.drag - m * stall.y * stall.y) / stall.x;
    return LITERAL(lw_coefficients){flow.x * (m * flow.y + p * flow.x / flow.y),
                                    m * flow.y * flow.y + q * flow.x};
}

static bool is_foil(const lw_foil *foil)
{
#define AND_IN_RANGE(field, unit, range, value) &&judge(field, range) == LW_OK
    return foil LW_FOIL_CONSTANTS_(AND_IN_RANGE, (*foil), 0, 0, 0);
}

lw_coefficients lw_foil_coefficients(const lw_foil *foil, double attack)
{
    if (!is_foil(foil)) return LITERAL(lw_coefficients){NAN, NAN};
    vec flow = vec_at(attack);
    lw_coefficients c = folded(foil, xy(fabs(flow.x), fabs(flow.y)));
    if (flow.x * flow.y < 0.0) c.lift = -c.lift;
    return c;
}

// ---- In a load ----
//
// A foil in water is too stiff to be taken as a known force, so it enters the step as dampers that
// give its force at the guess: one across it and one along it. While it lifts well it is pulled
// towards its leading edge, and the second would be negative. One damper along the whole force then
// stands for both. So no step can gain energy from a foil, however bad the guess.

static void add_in_stream(load *load, placed_foil *foil, vec direction, double strength)
{
    damper d = add_damper(load, LITERAL(damper){direction, -foil->offset * direction.y, strength});
    double push = d.strength * vec_dot(direction, foil->stream);
    load->force = motion_add(load->force, motion_of(direction, d.arm), push);
    foil->dampers[foil->damper_count++] = d;
}

void lw_add_foil_(load *load, placed_foil *foil, motion at)
{
    load->varies = true;
    foil->damper_count = 0;
    vec velocity = vec_unrotate(foil_velocity(foil, at), foil->chord);
    double speed = vec_length(velocity);
    if (!(speed > 0.0)) return;

    // The force in the foil's own frame, as coefficients along it and across it.
    vec flow = {fabs(velocity.x) / speed, fabs(velocity.y) / speed};
    lw_coefficients c = folded(foil->foil, flow);
    vec force = vec_rotate(xy(c.drag, c.lift), flow);
    double scale = 0.5 * foil->density * foil->foil->area * speed;

    if (force.x < 0.0 && flow.y > EDGE_ON && c.drag > 0.0) {
        double size = vec_length(force);
        vec along = {force.x / size, copysign(force.y / size, velocity.x * velocity.y)};
        add_in_stream(load, foil, vec_rotate(along, foil->chord), scale * size * size / c.drag);
        return;
    }
    double across = flow.y > 0.0 ? force.y / flow.y : lw_lift_slope_(foil->foil) + c.drag;
    double along = flow.x > 0.0 ? fmax(force.x, 0.0) / flow.x : 0.0;
    add_in_stream(load, foil, vec_perp(foil->chord), scale * across);
    add_in_stream(load, foil, foil->chord, scale * along);
}

vec lw_foil_force_(const placed_foil *foil, motion mean)
{
    vec velocity = foil_velocity(foil, mean);
    vec force = {0};
    for (int i = 0; i < foil->damper_count; i++) {
        damper d = foil->dampers[i];
        force = vec_sub(force, vec_scale(d.direction, d.strength * vec_dot(d.direction, velocity)));
    }
    return force;
}
