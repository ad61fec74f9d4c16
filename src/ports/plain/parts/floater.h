// Floaters, which are seen from the side.

#ifndef LEE_FLOATER_H
#define LEE_FLOATER_H

#include "pool.h"

// A body's shapes, in its own axes and from its centre of mass.
typedef struct {
    lee_vector corners[LEE_MAX_CORNERS];
    lw_shape shapes[LEE_MAX_CORNERS]; // each step points these at the corners
    int corner_count, shape_count;
    double area, top, bottom;
    double second_moment; // of its circles and sharp polygons
} lee_outline;

// A polygon, a capsule or a circle: three or more corners, two or one, grown by a radius.
static inline lee_error lee_add_shape(lee_outline *outline, const lee_vector *corners, int count,
                                      double radius)
{
    double inner = 0, second = 0, perimeter = 0;
    for (int i = 0; i < count; i++) {
        lee_vector a = corners[i], b = corners[(i + 1) % count];
        double cross = a.x * b.y - a.y * b.x;
        inner += cross / 2;
        second += cross * (a.x * (a.x + b.x) + a.y * (a.y + b.y) + b.x * b.x + b.y * b.y) / 12;
        perimeter += hypot(b.x - a.x, b.y - a.y);
    }
    double area = fabs(inner) + (perimeter + LEE_PI * radius) * radius;
    if (!(count > 0 && radius >= 0 && area > 0 && isfinite(area)))
        return "leeway: a polygon or a circle needs a finite area";
    if (outline->corner_count + count > LEE_MAX_CORNERS)
        return "leeway: too many corners; define a larger LEE_MAX_CORNERS";
    if (count == 1) second = area * (radius * radius / 2 + pow(hypot(corners->x, corners->y), 2));
    if (outline->shape_count == 0) outline->top = outline->bottom = corners->y;
    for (int i = 0; i < count; i++) {
        outline->corners[outline->corner_count++] = corners[i];
        outline->top = fmax(outline->top, corners[i].y + radius);
        outline->bottom = fmin(outline->bottom, corners[i].y - radius);
    }
    lw_shape shape = {NULL, count, radius};
    outline->shapes[outline->shape_count++] = shape;
    outline->area += area;
    outline->second_moment += fabs(second);
    return NULL;
}

// The corners may run either way round.
static inline lee_error lee_add_polygon(lee_outline *outline, const lee_vector *corners, int count)
{
    return lee_add_shape(outline, corners, count, 0);
}

static inline lee_error lee_add_circle(lee_outline *outline, lee_vector centre, double radius)
{
    return lee_add_shape(outline, &centre, 1, radius);
}

// Empties it, so that other shapes can be added.
static inline void lee_clear_outline(lee_outline *outline)
{
    outline->corner_count = outline->shape_count = 0;
    outline->area = outline->second_moment = 0;
}

// A body that floats. It owns no memory, and may be copied.
typedef struct {
    // Yours to set at any time:
    double throttle;        // -1 to 1, if it has a motor
    lee_bow bow;            // right or left
    double density;         // as a share of water's: it decides the draft
    double ballast;         // how far its weight hangs below its centre, over its height
    lw_floater_def def;     // the constants
    double hull_mass;       // kg for which the thrust is stated, so that any body goes alike; or 0
    bool keep_mass;         // in Box2D, the body keeps the mass that you gave it
    bool density_from_body; // in Box2D, that mass decides the draft too. Water's density is 1
    // Box2D's step fills these in from the body:
    lee_outline outline;  // add to it with lee_add_polygon and lee_add_circle
    double gyration;      // its moment of inertia over its mass; 0 takes that of the outline
    double gravity_scale; // of its weight. The water's stays the same

    // To read only:
    double wet;           // the share of it that was under water after the last step
    lw_core_floater core; // core.splash.entered tells of a splash in that step, and where

    // Private:
    lw_floater_def fitted; // the constants, with the motor fitted to its mass and its bow
    lw_body twin;
    lee_motion lead; // what the twin's velocity is ahead of an engine's
    bool has_lead, said;
    lee_motion stay; // the place and angle at which the body has stayed
    double stayed;   // and for how many seconds
} lee_floater;

// A floater with no shapes yet.
static inline lee_floater lee_floater_of(const lw_floater_def *def, double density, double ballast)
{
    lee_floater floater;
    memset(&floater, 0, sizeof floater);
    floater.def = *def;
    floater.density = density;
    floater.ballast = ballast;
    floater.gravity_scale = 1;
    return floater;
}

// Forgets the last step.
static inline void lee_floater_rest(lee_floater *floater)
{
    floater->has_lead = false;
    lee_start_afresh(&floater->twin);
}

// For a respawn: stops the body and closes the throttle. The jump makes no splash.
static inline void lee_floater_reset(lee_floater *floater, lee_body *body)
{
    lw_core_floater_reset(&floater->core, &floater->twin);
    floater->throttle = floater->wet = 0;
    lee_floater_rest(floater);
    memset(&body->velocity, 0, sizeof body->velocity);
}

// The core's bow is on the right. A bow on the left has the motor turned round.
static inline void lee_fit_motor(lee_floater *floater)
{
    lw_outboard *motor = &floater->fitted.motor;
    floater->fitted = floater->def;
    floater->core.throttle = floater->throttle;
    if (floater->hull_mass > 0) motor->thrust *= floater->twin.mass / floater->hull_mass;
    if (floater->bow != LEE_BOW_LEFT) return;
    motor->thrust *= floater->throttle < 0 ? motor->astern : 1;
    motor->astern = 1;
    motor->aft = -motor->aft;
    floater->core.throttle = -floater->throttle;
}

// Adds the water's push to the twin.
static inline lee_error lee_floater_push(lee_floater *floater, const lee_body *body, lee_pool pool,
                                         double dt)
{
    lee_outline *outline = &floater->outline;
    if (outline->shape_count == 0) return "leeway: a floater needs a polygon or a circle";
    if (!(floater->density > 0 && isfinite(floater->density + floater->ballast)))
        return "leeway: the floater's density must be above 0, and its ballast finite";
    if (floater->bow != LEE_BOW_RIGHT && floater->bow != LEE_BOW_LEFT)
        return "leeway: a floater is seen from the side, so its bow is on the right or the left";
    if (lee_check_step(dt)) return lee_check_step(dt);
    const lee_vector *corners = outline->corners;
    for (int i = 0; i < outline->shape_count; corners += outline->shapes[i++].count)
        outline->shapes[i].corners = corners;

    lw_body *twin = &floater->twin;
    twin->mass = floater->density * lw_default_water().density * outline->area *
                 floater->def.thickness / (pool.metre * pool.metre);
    twin->moment = twin->mass * (floater->gyration > 0 ? floater->gyration
                                                       : outline->second_moment / outline->area);
    twin->gravity = lee_xy(0, pool.gravity);
    twin->force = lee_xy(0, (floater->gravity_scale - 1) * twin->mass * pool.gravity);
    lee_follow(twin, body);
    if (floater->wet > 0)
        twin->torque = -floater->ballast * (outline->top - outline->bottom) * twin->mass *
                       fabs(pool.gravity) * sin(twin->angle + twin->spin * dt);

    lw_core_floater *core = &floater->core;
    lw_result result = LW_OK;
    if (!core->def)
        result = lw_core_floater_init(core, outline->shapes, outline->shape_count, &floater->def);
    if (result != LW_OK) return lee_explain(result, core->bad_field);
    lee_fit_motor(floater);
    core->def = &floater->fitted;
    core->shapes = outline->shapes;
    core->shape_count = outline->shape_count;
    core->current = pool.current;
    lw_water water = lee_water_of(&pool, outline->area, dt);
    result = lw_core_floater_step(core, twin, &water, dt);
    floater->wet = core->wet.fraction;
    return lee_explain(result, core->bad_field);
}

// For a game with no engine: moves the body through one step, under gravity.
static inline lee_error lee_floater_move(lee_floater *floater, lee_body *body, const lee_pool *pool,
                                         double dt)
{
    lee_start_afresh(&floater->twin);
    lee_error error = lee_floater_push(floater, body, *pool, dt);
    if (!error) lee_advance(body, &floater->twin, dt);
    return lee_say_once(&floater->said, error);
}

#endif
