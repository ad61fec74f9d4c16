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

#include "private/common.h"

#define LIFT (2.0 * 1.25)
#define DRAG 2.07
#define QUICKEST_RECOVERY 0.2 // of a stroke's period, for the whole sweep
#define LATEST_JOIN 0.25 // s after one oar's catch, up to which the other still joins its stroke

lw_oars_def lw_default_oars_def(void)
{
    return (lw_oars_def){.pin = {-0.2, 0.7},
                         .length = 1.7,
                         .blade_area = 0.1,
                         .catch_angle = -0.85,
                         .finish_angle = 0.65,
                         .torque = 400.0,
                         .rate = 44.0,
                         .density = 1000.0};
}

lw_result lw_oars_set_def(lw_oars *oars, const lw_oars_def *def)
{
    if (!oars || !def) return LW_ERROR_NULL;
    if (!is_constant(cpvlength(def->pin)) || !is_positive(def->length) ||
        !is_positive(def->blade_area) || !is_constant(def->torque) || !is_positive(def->rate) ||
        !is_positive(def->density) || !is_between(def->catch_angle, -CP_PI / 2.0, CP_PI / 2.0) ||
        !is_between(def->finish_angle, def->catch_angle, CP_PI / 2.0))
        return LW_ERROR_VALUE;
    oars->def = *def;
    return LW_OK;
}

lw_result lw_oars_init(lw_oars *oars, cpBody *body, const lw_oars_def *def)
{
    if (!oars) return LW_ERROR_NULL;
    lw_oars fresh = {.body = body, .since_catch = INFINITY};
    lw_result result = is_movable(body) ? lw_oars_set_def(&fresh, def) : LW_ERROR_BODY;
    fresh.port.angle = fresh.starboard.angle = fresh.def.catch_angle;
    *oars = result == LW_OK ? fresh : (lw_oars){0};
    return result;
}

// The speed across its face at which a blade meets a force of q times `load`. The factor in
// brackets hardly changes with n, so the iteration closes in by a digit a round.
static cpFloat slip_for(cpFloat load, cpFloat t)
{
    cpFloat n = sqrt(load / DRAG);
    for (int i = 0; i < 8 && n > 0.0; i++) {
        cpFloat squared = load * (n * n + t * t) / (LIFT * t * t + DRAG * n * n); // n v
        n = squared * sqrt(2.0 / (t * t + sqrt(t * t * t * t + 4.0 * squared * squared)));
    }
    return n;
}

static cpFloat start_of(const lw_oars_def *def, cpFloat direction)
{
    return direction < 0.0 ? def->finish_angle : def->catch_angle;
}

static int direction_of(const lw_oar *oar)
{
    return (oar->effort > 0.0) - (oar->effort < 0.0);
}

// `side` is 1 for port and -1 for starboard.
static void pull(const lw_oars *oars, lw_oar *oar, cpFloat side, cpFloat dt)
{
    const lw_oars_def *def = &oars->def;
    cpVect heading = heading_of(oars->body);
    cpVect shaft = cpvrotate(heading, cpv(-sin(oar->angle), side * cos(oar->angle)));
    cpVect aft = cpvmult(cpvperp(shaft), side); // the way that the blade goes as the angle grows
    cpVect pin = cpvrotate(heading, cpv(def->pin.x, side * def->pin.y));
    cpVect r = cpvadd(pin, cpvmult(shaft, def->length));
    cpVect carried = cpvsub(velocity_at(oars->body, r), oars->current);
    oar->blade = cpvadd(oars->body->p, r);
    oar->velocity = oar->lift = oar->drag = cpvzero;
    if (oar->stroke == 0) return;

    cpFloat q = def->density * def->blade_area / 2.0;
    cpFloat push = oar->effort * def->torque / def->length;
    cpFloat t = cpvdot(carried, shaft);
    cpFloat n = oar->stroke * slip_for(fabs(push) / q, t);
    cpFloat turn = (n - cpvdot(carried, aft)) / def->length * dt;

    // A stroke that ends within the step pushes for that part only. An oar that the water forces
    // back against its stop holds there with the rower's whole torque: that is braking.
    cpFloat left = start_of(def, -oar->stroke) - oar->angle;
    bool ends = oar->stroke * turn > 0.0 && oar->stroke * turn >= oar->stroke * left;
    cpFloat share = ends ? cpfclamp01(left / turn) : 1.0;
    oar->angle = cpfclamp(oar->angle + turn, def->catch_angle, def->finish_angle);
    if (ends) oar->stroke = 0;
    if (n == 0.0) return;

    oar->velocity = cpvadd(cpvmult(aft, n), cpvmult(shaft, t));
    cpFloat speed = cpvlength(oar->velocity);
    cpFloat along_shaft = q * n * n * t * (LIFT - DRAG) / speed;
    cpVect force = cpvmult(cpvadd(cpvmult(aft, -push), cpvmult(shaft, along_shaft)), share);
    oar->drag = cpvproject(force, oar->velocity);
    oar->lift = cpvsub(force, oar->drag);
    add_force(oars->body, force, r);
}

// Swings a dry oar back, to arrive just as the next stroke is due. True if it is ready for that.
static bool recover(const lw_oars *oars, lw_oar *oar, cpFloat period, cpFloat dt)
{
    const lw_oars_def *def = &oars->def;
    if (oar->stroke * oar->effort <= 0.0) oar->stroke = 0;
    cpFloat way = start_of(def, oar->effort) - oar->angle;
    if (oar->stroke != 0) return way == 0.0; // braking, it need not hold the other up

    cpFloat fastest = (def->finish_angle - def->catch_angle) / (QUICKEST_RECOVERY * period) * dt;
    cpFloat swing = fmin(fabs(way) * dt / fmax(period - oars->since_catch, dt), fastest);
    bool arrives = swing >= fabs(way) - 1e-12;
    oar->angle = arrives ? start_of(def, oar->effort) : oar->angle + copysign(swing, way);
    return arrives || oar->effort == 0.0;
}

lw_result lw_oars_before_step(lw_oars *oars, cpFloat dt)
{
    if (!oars) return LW_ERROR_NULL;
    if (!is_movable(oars->body)) return LW_ERROR_BODY;
    if (!is_finite_vect(oars->current)) return LW_ERROR_CURRENT;
    if (!is_time_step(dt)) return LW_ERROR_STEP;
    lw_oar *both[] = {&oars->port, &oars->starboard};
    if (!is_between(both[0]->effort, -1.0, 1.0) || !is_between(both[1]->effort, -1.0, 1.0))
        return LW_ERROR_VALUE;
    if (dt == 0.0) return LW_OK;

    cpFloat period = 60.0 / oars->def.rate;
    int ready = recover(oars, both[0], period, dt) + recover(oars, both[1], period, dt);
    cpFloat late = oars->since_catch - period;
    if (ready == 2 && late >= 0.0 && (both[0]->effort != 0.0 || both[1]->effort != 0.0)) {
        oars->since_catch = late < dt ? late : 0.0; // so that steps do not round the rate down
        for (int i = 0; i < 2; i++)
            both[i]->stroke = direction_of(both[i]);
    }
    for (int i = 0; i < 2 && oars->since_catch < fmin(LATEST_JOIN, period / 3.0); i++)
        if (both[i]->stroke == 0 && both[1 - i]->stroke != 0 &&
            both[i]->angle == start_of(&oars->def, both[i]->effort))
            both[i]->stroke = direction_of(both[i]);
    oars->since_catch += dt;
    pull(oars, both[0], 1.0, dt);
    pull(oars, both[1], -1.0, dt);
    return LW_OK;
}
