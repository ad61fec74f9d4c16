// Oars. Nothing here is a thrust: a blade is pulled through the water, and the water pushes back.
//
// At an angle of attack a, a blade has CL = 1.25 sin 2a and CD = 2.07 sin^2 a (Caplan and Gardner's
// Big Blade). With its velocity split into n across its face and t along the shaft, v^2 = n^2 + t^2
// and q = density area / 2, lift and drag together are
//
//     across the face:  -q n (2.5 t^2 + 2.07 n^2) / v
//     along the shaft:   q n^2 t (2.5 - 2.07) / v
//
// The oar has no mass, so it turns at whatever rate makes the first of these balance the rower's
// torque. That bounds the force, and no constant can make the step unstable.

#include "private/stroke.h"

#define BLADE_LIFT (2.0 * 1.25)
#define BLADE_DRAG 2.07
#define QUICKEST_RECOVERY 0.2 // of a stroke's period, for the whole sweep
#define LATEST_JOIN 0.25 // s after one oar's catch, up to which the other still joins its stroke
#define NO_SLIP 1e-60    // m/s of slip that counts as none: its fourth power would underflow

// The speed across its face at which a blade meets a force of q times `load`. The factor in
// brackets hardly changes with n, so the iteration closes in by a digit a round.
static double slip_for(double load, double t)
{
    double n = sqrt(load / BLADE_DRAG);
    for (int i = 0; i < 8 && n > NO_SLIP; i++) {
        double squared = load * (n * n + t * t) / (BLADE_LIFT * t * t + BLADE_DRAG * n * n); // n v
        n = squared * sqrt(2.0 / (t * t + sqrt(t * t * t * t + 4.0 * squared * squared)));
    }
    return n;
}

static double start_of(const lw_core_oars_def *rig, double direction)
{
    return direction < 0.0 ? rig->finish_angle : rig->catch_angle;
}

static int direction_of(const lw_core_oar *oar)
{
    return (oar->effort > 0.0) - (oar->effort < 0.0);
}

// `side` is 1 for port and -1 for starboard.
static void pull_oar(const lw_core_oars_def *rig, lw_core_oar *oar, double side, vec heading,
                     motion velocity, double dt)
{
    vec shaft = vec_rotate(heading, xy(-sin(oar->angle), side * cos(oar->angle)));
    vec aft = vec_scale(vec_perp(shaft), side); // the way that the blade goes as the angle grows
    vec pin = vec_rotate(heading, xy(rig->pin.x, side * rig->pin.y));
    oar->blade = vec_add(pin, vec_scale(shaft, rig->length));
    vec carried = vec_add(linear_of(velocity), vec_scale(vec_perp(oar->blade), velocity.angular));
    carried = vec_sub(carried, oar->current);
    oar->velocity = oar->lift = oar->drag = NO_VEC;
    if (oar->stroke == 0) return;

    double q = rig->density * rig->blade_area / 2.0;
    double push = oar->effort * rig->torque / rig->length;
    double t = vec_dot(carried, shaft);
    double n = oar->stroke * slip_for(fabs(push) / q, t);
    double turn = (n - vec_dot(carried, aft)) / rig->length * dt;

    // A stroke that ends within the step pushes for that time only. An oar that the water forces
    // back against its stop holds there with the rower's whole torque: that is braking.
    double left = start_of(rig, -oar->stroke) - oar->angle;
    bool ends = oar->stroke * turn > 0.0 && oar->stroke * turn >= oar->stroke * left;
    double share = ends ? clamp(left / turn, 0.0, 1.0) : 1.0;
    oar->angle = clamp(oar->angle + turn, rig->catch_angle, rig->finish_angle);
    if (ends) oar->stroke = 0;
    if (fabs(n) <= NO_SLIP) return;

    oar->velocity = vec_add(vec_scale(aft, n), vec_scale(shaft, t));
    double speed = vec_length(oar->velocity);
    double along_shaft = q * n * n * t * (BLADE_LIFT - BLADE_DRAG) / speed;
    vec force = vec_scale(vec_add(vec_scale(aft, -push), vec_scale(shaft, along_shaft)), share);
    oar->drag = vec_scale(oar->velocity, vec_dot(force, oar->velocity) / (speed * speed));
    oar->lift = vec_sub(force, oar->drag);
}

// Swings a dry oar back, to arrive just as the next stroke is due. True if it is ready for that.
static bool recover(const lw_core_oars_def *rig, lw_core_oar *oar, double period,
                    double since_catch, double dt)
{
    if (oar->stroke * oar->effort <= 0.0) oar->stroke = 0;
    double way = start_of(rig, oar->effort) - oar->angle;
    if (oar->stroke != 0) return way == 0.0; // braking, it need not hold the other up

    double fastest = (rig->finish_angle - rig->catch_angle) / (QUICKEST_RECOVERY * period) * dt;
    double swing = fmin(fabs(way) * dt / fmax(period - since_catch, dt), fastest);
    bool arrives = swing >= fabs(way) - 1e-12;
    oar->angle = arrives ? start_of(rig, oar->effort) : oar->angle + copysign(swing, way);
    return arrives || oar->effort == 0.0;
}

void lw_row_(lw_core_oars *oars, vec heading, motion velocity, double dt)
{
    const lw_core_oars_def *rig = oars->def;
    lw_core_oar *both[] = {&oars->port, &oars->starboard};
    double period = 60.0 / rig->rate;
    int ready = 0;
    for (int i = 0; i < 2; i++)
        ready += recover(rig, both[i], period, oars->since_catch, dt);
    double late = oars->since_catch - period;
    if (ready == 2 && late >= 0.0 && (both[0]->effort != 0.0 || both[1]->effort != 0.0)) {
        oars->since_catch = late < dt ? late : 0.0; // so that steps do not round the rate down
        for (int i = 0; i < 2; i++)
            both[i]->stroke = direction_of(both[i]);
    }
    for (int i = 0; i < 2 && oars->since_catch < fmin(LATEST_JOIN, period / 3.0); i++)
        if (both[i]->stroke == 0 && both[1 - i]->stroke != 0 &&
            both[i]->angle == start_of(rig, both[i]->effort))
            both[i]->stroke = direction_of(both[i]);
    oars->since_catch += dt;
    pull_oar(rig, both[0], 1.0, heading, velocity, dt);
    pull_oar(rig, both[1], -1.0, heading, velocity, dt);
}
