// Lift from the true wet area, and drag on the wet edges. All the drag sums to one damper, which is
// solved for, so it can never push. A step that is too long for the surface is cut into short ones.
#ifndef LEE_FLOATER_H
#define LEE_FLOATER_H

#include "pool.h"

// A body that floats. It owns no memory.
typedef struct {
    lee_floater_constants constants; // yours to change between steps
    lee_outline outline;             // add to it with lee_add_polygon and lee_add_circle
    double gyration; // its moment of inertia over its mass; 0 takes that of the outline
    double wet;      // the share of it that was under water after the last step
    lee_motion lead; // what the law's velocity is ahead of the engine's
    lee_motion held; // the lead of a body that the water holds still
    lee_motion stay; // where the body has stayed
    double stayed;   // and for how many seconds
    double last_water[8];
} lee_floater;

// The tuned floater, with no shapes yet.
static inline lee_floater lee_make_floater(void)
{
    lee_floater floater;
    memset(&floater, 0, sizeof floater);
    floater.constants = LEE_TUNED_FLOATER;
    return floater;
}

// Is its water moving, or other than when this was last asked? If so, wake the body. So too if it
// has yet to settle, because an engine would put it to sleep in the middle of a slow roll, or if a
// load holds it off its draft, because not every engine wakes it when the load goes.
static inline bool lee_floater_is_stirred(lee_floater *floater, const lee_pool *pool)
{
    const lee_floater_constants *c = &floater->constants;
    double now[8] = {pool->level,   pool->left, pool->right, pool->bottom,
                     pool->density, c->density, c->ballast,  c->by_bounds ? 1.0 : 0.0};
    bool loaded = c->density < pool->density &&
                  fabs(floater->wet * pool->density - c->density) > 0.01 * c->density;
    bool stirred =
        floater->wet > 0 && (loaded || floater->stayed < 0.5 || pool->surface || pool->waves != 0 ||
                             pool->current.x != 0 || pool->current.y != 0);
    for (int i = 0; i < 8; i++) {
        if (now[i] != floater->last_water[i]) stirred = true;
        floater->last_water[i] = now[i];
    }
    return stirred;
}

// Forgets the last lee_floater_step. Call it while the body sleeps, and when you have stopped it.
static inline void lee_floater_rest(lee_floater *floater)
{
    floater->lead = floater->wet > 0 ? floater->held : lee_xys(0, 0, 0);
}

static inline lee_error lee_check_floater(const lee_floater *floater, const lee_body *body,
                                          const lee_pool *pool, double dt)
{
    const lee_floater_constants *c = &floater->constants;
    if (!(floater->outline.area > 0)) return "leeway: a floater needs a polygon or a circle";
    if (!(c->density > 0 && isfinite(c->density)))
        return "leeway: the floater's density must be above 0";
    if (!(lee_is_amount(c->linear_drag) && lee_is_amount(c->drag_coefficient) &&
          lee_is_amount(c->angular_drag)))
        return "leeway: a drag of the floater is out of range";
    if (!(isfinite(c->ballast) && lee_is_amount(c->surf) && floater->gyration >= 0))
        return "leeway: the floater's ballast, surf or gyration is out of range";
    if (!isfinite(pool->level + pool->gravity + pool->current.x + pool->current.y))
        return "leeway: the pool's level, gravity or current is not finite";
    if (!(pool->left <= pool->right) || isnan(pool->bottom) || !lee_is_amount(pool->density))
        return "leeway: the pool's edges or density are out of range";
    return lee_check_step(body, dt);
}

// What stays the same through a step. Forces are for each unit of mass.
typedef struct {
    lee_floater *floater;
    lee_water water;
    lee_motion pull;
    double gyration;
} lee_flight;

static inline int lee_parts_needed(const lee_flight *f, const lee_survey *s, lee_motion velocity,
                                   double dt)
{
    const double max_travel = 1.0 / 16; // of the body's height, in a step across the surface
    const double max_phase = 0.5;       // rad of its bob, in a step
    double reach = fmax(-s->low.x, s->high.x), rise = velocity.y * dt;
    double unbalanced = s->area > 0 ? fabs(f->pull.y * (1 - f->water.density * s->area)) : 0;
    double stray = fabs(velocity.spin * dt) * reach + unbalanced * dt * dt;
    bool crosses = s->gap >= 0 ? s->gap < hypot(velocity.x, velocity.y) * dt + stray
                               : s->low.y - fmax(rise, 0) - stray < s->crest &&
                                     s->high.y - fmin(rise, 0) + stray > s->trough;
    if (!crosses) return 1;
    double travel = (fabs(rise) + stray) / (max_travel * s->size.y);
    double stiffness =
        -f->water.density * f->pull.y * s->size.x * fmax(1, reach * reach / (3 * f->gyration));
    double phase = sqrt(stiffness) * dt / max_phase;
    return fmax(travel, phase) <= 1 ? 1 : (int)fmin(1 + fmax(2 * travel, phase), 256);
}

// What keeps a linear drag exact at any step: the share of it that is taken at the step's start.
static inline double lee_early_share(double z)
{
    return z > 0.01 ? 1 / z - 1 / expm1(z) : 0.5 - z / 12 + z * z * z / 720;
}

// The velocity after all that acts in this long.
static inline lee_motion lee_push(const lee_flight *f, const lee_survey *s, lee_motion velocity,
                                  double dt)
{
    const lee_floater_constants *c = &f->floater->constants;
    double wet = f->floater->wet = fmin(s->area / f->floater->outline.area, 1);
    if (s->area == 0) return lee_add(velocity, f->pull, dt);
    double gyration = f->gyration, density = f->water.density;
    lee_motion way = lee_add(velocity, f->water.flow, -1);
    lee_vector arm = {s->moment.x / s->area, s->moment.y / s->area};
    lee_motion lift = {-c->surf * s->sloped.x, s->area,
                       (s->moment.x + c->surf * s->sloped.y) / gyration};
    lee_motion next = lee_add(lee_add(way, f->pull, dt), lift, -f->pull.y * density * dt);

    // Linear drag resists the velocity of the wet centroid, and spin besides.
    double linear = c->linear_drag * density * s->area * dt;
    double spin = isinf(gyration) ? 0 : c->angular_drag * wet * gyration * dt;
    double early = lee_early_share(linear + (spin + linear * lee_dot(arm, arm)) / gyration);
    lee_vector drag = {linear * (way.x - arm.y * way.spin), linear * (way.y + arm.x * way.spin)};
    double twist = (lee_cross(arm, drag) + spin * way.spin) / gyration;
    next = lee_add(next, lee_xys(drag.x, drag.y, twist), -early);
    linear *= 1 - early;
    spin *= 1 - early;

    // The rest of it and the squared drag are one damper, at one point.
    double squared = s->swept > 0 ? c->drag_coefficient * density * dt / 2 : 0;
    double strength = linear + squared * s->swept;
    lee_vector first = {linear * arm.x + squared * s->swept_first.x,
                        linear * arm.y + squared * s->swept_first.y};
    lee_vector point = lee_between(lee_xy(0, 0), first, strength > 0 ? 1 / strength : 0);
    double second =
        squared > 0 ? fmax(s->swept_second, lee_dot(s->swept_first, s->swept_first) / s->swept) : 0;
    spin += fmax(linear * lee_dot(arm, arm) + squared * second - lee_dot(first, point), 0);
    double felt = strength / (1 + strength);
    double turn = (next.spin - felt * lee_cross(point, lee_xy(next.x, next.y)) / gyration) /
                  (1 + (spin + felt * lee_dot(point, point)) / gyration);
    lee_motion slowed = {next.x / (1 + strength) + point.y * turn * felt,
                         next.y / (1 + strength) - point.x * turn * felt, turn};
    return lee_add(slowed, f->water.flow, 1);
}

// A step moves the body, and then changes its velocity by what acts where it has got to.
static inline lee_outcome lee_fly(lee_flight *f, lee_motion pose, lee_motion start, double dt)
{
    const lee_outline *outline = &f->floater->outline;
    bool boxed = f->floater->constants.by_bounds;
    lee_survey whole = lee_look(outline, boxed, lee_add(pose, start, dt), start, &f->water);
    int parts = lee_parts_needed(f, &whole, start, dt);
    if (parts > 1) {
        // In free flight, the velocity that moves a body is the one that it has half a step later.
        double lead = (dt - dt / parts) / 2;
        lee_survey seen = lee_look(outline, boxed, pose, start, &f->water);
        bool touched = seen.area > 0;
        lee_outcome cut = {{0, 0, 0}, lee_add(start, f->pull, touched ? 0 : -lead)};
        for (int i = 0; i < parts; i++) {
            cut.mean = lee_add(cut.mean, cut.end, 1.0 / parts);
            seen = lee_look(outline, boxed, lee_add(pose, cut.mean, dt), cut.end, &f->water);
            cut.end = lee_push(f, &seen, cut.end, dt / parts);
            touched = touched || seen.area > 0;
        }
        cut.end = lee_add(cut.end, f->pull, seen.area > 0 ? 0 : lead);
        if (touched) return cut;
    }
    lee_outcome outcome = {start, lee_push(f, &whole, start, dt)};
    return outcome;
}

static inline lee_motion lee_turn_over(lee_motion a, double up)
{
    return lee_xys(up * a.x, up * a.y, a.spin);
}

// The law alone, gravity included. `torque` is from outside, over the body's mass.
static inline lee_error lee_floater_solve(lee_floater *floater, lee_body body, const lee_pool *pool,
                                          double torque, double dt, lee_outcome *outcome)
{
    lee_error error = lee_check_floater(floater, &body, pool, dt);
    if (error) return error;
    double up = pool->gravity > 0 ? -1 : 1, area = floater->outline.area;
    lee_flight f;
    f.floater = floater;
    f.water.pool = pool;
    f.water.up = up;
    f.water.left = up > 0 ? pool->left : -pool->right;
    f.water.right = up > 0 ? pool->right : -pool->left;
    f.water.bottom = isinf(pool->bottom) ? -HUGE_VAL : up * pool->bottom;
    f.water.spacing = pool->spacing > 0 ? pool->spacing : sqrt(area) / 4;
    f.water.density = pool->density / (floater->constants.density * area);
    f.water.flow = lee_xys(up * pool->current.x, up * pool->current.y, 0);
    f.water.error = NULL;
    f.gyration = floater->gyration > 0 ? floater->gyration : floater->outline.second_moment / area;
    if (body.fixed_rotation) f.gyration = HUGE_VAL;
    f.pull = lee_xys(0, -fabs(pool->gravity), torque / f.gyration);
    lee_motion pose = {up * body.centre.x, up * body.centre.y, body.angle + (up > 0 ? 0 : LEE_PI)};
    lee_outcome flown = lee_fly(&f, pose, lee_turn_over(body.velocity, up), dt);
    outcome->mean = lee_turn_over(flown.mean, up);
    outcome->end = lee_turn_over(flown.end, up);
    return f.water.error;
}

static inline double lee_ballast_torque(const lee_floater *floater, lee_body body,
                                        const lee_pool *pool, double dt)
{
    if (floater->wet == 0 || floater->constants.ballast == 0) return 0;
    double height = lee_begin_survey(&floater->outline, 0, body.velocity).size.y;
    return -floater->constants.ballast * height * fabs(pool->gravity) *
           sin(body.angle + body.velocity.spin * dt);
}

// For a game with no engine: moves the body through one step, under gravity.
static inline lee_error lee_floater_move(lee_floater *floater, lee_body *body, const lee_pool *pool,
                                         double dt)
{
    lee_outcome outcome;
    double torque = lee_ballast_torque(floater, *body, pool, dt);
    lee_error error = lee_floater_solve(floater, *body, pool, torque, dt, &outcome);
    if (!error) lee_advance(body, outcome, dt);
    return error;
}

// For a game whose engine moves the body and adds gravity, in `sub_steps` parts: call this before
// each step, and give the engine the new body->velocity. A body that is dry keeps its own.
static inline lee_error lee_floater_step(lee_floater *floater, lee_body *body, const lee_pool *pool,
                                         double dt, int sub_steps)
{
    if (sub_steps < 1) return "leeway: sub_steps must be at least 1";
    if (dt == 0) return NULL;
    lee_motion fall = {0, pool->gravity * dt, 0};
    double share = (sub_steps + 1.0) / (2.0 * sub_steps); // of that, which moves the body
    lee_body start = *body;
    start.velocity = lee_add(lee_add(body->velocity, floater->lead, 1), fall, share);
    if (body->fixed_rotation) start.velocity.spin = body->velocity.spin;
    lee_outcome outcome;
    double torque = lee_ballast_torque(floater, start, pool, dt);
    lee_error error = lee_floater_solve(floater, start, pool, torque, dt, &outcome);
    if (error) return error;
    floater->lead = lee_add(lee_add(outcome.end, outcome.mean, -1), fall, -1);
    floater->held = lee_scale(fall, -share);
    body->velocity = lee_add(outcome.mean, fall, -share);

    const double settled = 2e-4; // of its size, or in rad, that it may move in half a second
    double size = sqrt(floater->outline.area);
    lee_motion pose = {body->centre.x / size, body->centre.y / size, body->angle};
    lee_motion moved = lee_add(pose, floater->stay, -1);
    floater->stayed =
        hypot(hypot(moved.x, moved.y), moved.spin) > settled ? 0 : floater->stayed + dt;
    if (floater->stayed == 0) floater->stay = pose;
    return NULL;
}

#endif
