// leeway_plain.h: fits a tuned boat or floater to a body of any mass and size. It is C99 and C++11.
// The laws are those of leeway_core.h, which must lie beside it.

#ifndef LEEWAY_PLAIN_H
#define LEEWAY_PLAIN_H

#include "leeway_core.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define LEE_PI 3.14159265358979323846
#ifndef LEE_MAX_CORNERS
#define LEE_MAX_CORNERS 104 // of all of a floater's shapes. A circle counts as one
#endif

typedef lw_vec lee_vector;

// A velocity. Angles are in radians.
typedef struct {
    double x, y, spin;
} lee_motion;

typedef struct {
    lee_vector centre; // of mass
    double angle;
    lee_motion velocity;
    bool fixed_rotation;
} lee_body;

// NULL if all is well. Otherwise it names what is wrong, and the body has not been changed. The
// words last until the next error.
typedef const char *lee_error;

static inline lee_vector lee_xy(double x, double y)
{
    lee_vector made = {x, y};
    return made;
}

static inline lee_error lee_explain(lw_result result, const char *field)
{
    static char words[320];
    if (result == LW_OK) return NULL;
    snprintf(words, sizeof words, "leeway: %s: %s", field, lw_result_text(result));
    return words;
}

// The laws act on a twin of your body, which has the tuned mass. This puts it where yours is.
static inline void lee_follow(lw_body *twin, const lee_body *body)
{
    twin->position = body->centre;
    twin->angle = body->angle;
    twin->velocity = lee_xy(body->velocity.x, body->velocity.y);
    twin->spin = body->velocity.spin;
    twin->torque = 0;
    if (body->fixed_rotation) twin->moment = HUGE_VAL;
}

static inline void lee_advance(lee_body *body, lw_body *twin, double dt)
{
    lw_body_move(twin, dt);
    lee_motion velocity = {twin->velocity.x, twin->velocity.y, twin->spin};
    body->centre = twin->position;
    body->angle = twin->angle;
    body->velocity = velocity;
}

// With no engine, you change a body only between steps, so no force is to be foreseen in that.
static inline void lee_start_afresh(lw_body *twin)
{
    twin->steps++;
}

// ---- Boats ----

// A boat whose bow is along its body's +x. It owns no memory, and may be copied.
typedef struct {
    // Yours to set at any time:
    lw_boat_def def; // the constants. Its units_per_metre is your length over the tuned one
    double moment;   // kg m^2, of the tuned boat
    double throttle; // -1 to 1
    double helm;     // -1 to 1: 1 turns right with y up. With y down, negate it
    double sheet;    // rad that the boom may swing out. Below 0, the sail trims itself
    lee_vector current, wind; // their velocities where the boat is, in your units

    // To read only:
    double rudder_angle, boom; // for drawing: how far each is turned from the hull
    lw_core_boat core;         // has the forces, on a body of the tuned mass
    lw_body twin;
    lee_motion lead; // what the twin's velocity is ahead of an engine's
} lee_boat;

// A boat in still water, whose definition states its mass.
static inline lee_boat lee_boat_of(const lw_boat_def *def, double moment)
{
    lee_boat boat;
    memset(&boat, 0, sizeof boat);
    boat.def = *def;
    boat.moment = moment;
    boat.sheet = LW_AUTO_TRIM;
    boat.twin = lw_make_body(def->mass, moment);
    lw_core_boat_init(&boat.core, &boat.twin, &boat.def); // each step reports what is wrong
    return boat;
}

// Forgets the last step. Call it when you have stopped the body, as for a respawn.
static inline void lee_boat_rest(lee_boat *boat)
{
    memset(&boat->lead, 0, sizeof boat->lead);
    lee_start_afresh(&boat->twin);
}

// Adds the water's push to the twin.
static inline lee_error lee_boat_push(lee_boat *boat, const lee_body *body, double dt)
{
    double metre = boat->def.units_per_metre;
    if (!(metre > 0)) return "leeway: the boat's length must be above 0; has its body a shape?";
    boat->twin.mass = boat->def.mass;
    boat->twin.moment = boat->moment * metre * metre;
    lee_follow(&boat->twin, body);
    lw_core_boat *core = &boat->core;
    core->def = &boat->def;
    core->throttle = boat->throttle;
    core->helm = boat->helm;
    core->sheet = boat->sheet;
    core->current = boat->current;
    core->wind = boat->wind;
    lw_result result = lw_core_boat_step(core, &boat->twin, dt);
    boat->rudder_angle = core->rudder_angle;
    boat->boom = core->boom;
    return lee_explain(result, core->bad_field);
}

// For a game with no engine: moves the body through one step.
static inline lee_error lee_boat_move(lee_boat *boat, lee_body *body, double dt)
{
    lee_start_afresh(&boat->twin);
    lee_error error = lee_boat_push(boat, body, dt);
    if (!error) lee_advance(body, &boat->twin, dt);
    return error;
}

// ---- Pools ----

// In your units. The water lies on the side of its surface that gravity points to.
typedef struct {
    double gravity; // along y, so it is positive with y down
    double level, left, right, bottom;
    double density;                          // as a share of water's
    lee_vector current;                      // the water's velocity at the body
    double waves, wavelength;                // the waves are this high from crest to trough
    double time;                             // s: add dt at each step to make them roll
    double (*surface)(double x, void *data); // if given, what is added to the level, for the waves
    void *data;
    double spacing; // the surface is straight between the multiples of this; 0 suits the body
} lee_pool;

// A pool with no edges, and waves of this many metres. Its gravity tells how long a metre is.
static inline lee_pool lee_pool_of(double level, double gravity, double waves)
{
    double metre = fabs(gravity) / 9.81;
    lee_pool pool;
    memset(&pool, 0, sizeof pool);
    pool.gravity = gravity;
    pool.level = level;
    pool.left = -HUGE_VAL;
    pool.right = HUGE_VAL;
    pool.bottom = gravity > 0 ? HUGE_VAL : -HUGE_VAL;
    pool.density = 1;
    pool.waves = waves * metre;
    pool.wavelength = 9 * metre;
    return pool;
}

static inline double lee_rise_at(const lee_pool *pool, double x)
{
    if (pool->surface) return pool->surface(x, pool->data);
    if (pool->waves == 0) return 0;
    double k = 2 * LEE_PI / pool->wavelength;
    double rise = pool->waves / 2 * sin(k * x + sqrt(fabs(pool->gravity) * k) * pool->time);
    return pool->gravity > 0 ? -rise : rise;
}

// The y of the surface, for drawing.
static inline double lee_surface_at(const lee_pool *pool, double x)
{
    return pool->level + lee_rise_at(pool, x);
}

static inline lw_real lee_swell(lw_real x, lw_real time, void *pool)
{
    (void)time;
    return (lw_real)lee_rise_at((const lee_pool *)pool, x);
}

static inline lw_water lee_water_of(lee_pool *pool, double body_area)
{
    lw_water water = lw_default_water();
    water.density *= pool->density;
    water.level = pool->level;
    water.left = pool->left;
    water.right = pool->right;
    water.depth = fabs(pool->level - pool->bottom);
    water.spacing = pool->spacing > 0 ? pool->spacing : sqrt(body_area) / 4;
    water.surface = pool->surface || pool->waves != 0 ? lee_swell : NULL;
    water.context = pool;
    return water;
}

// ---- Floaters ----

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

// A body that floats. It owns no memory, and may be copied.
typedef struct {
    // Yours to set at any time:
    lw_floater_def def;  // the constants
    double density;      // as a share of water's: it decides the draft, whatever the body's mass
    double ballast;      // how far its weight hangs below its centre, over its height
    lee_outline outline; // add to it with lee_add_polygon and lee_add_circle
    double gyration;     // its moment of inertia over its mass; 0 takes that of the outline

    // To read only:
    double wet;           // the share of it that was under water after the last step
    lw_core_floater core; // has its draft and its splashes
    lw_body twin;
    lee_motion lead; // what the twin's velocity is ahead of an engine's
    bool has_lead;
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
    return floater;
}

// Forgets the last step. Call it when you have stopped the body, as for a respawn.
static inline void lee_floater_rest(lee_floater *floater)
{
    floater->has_lead = false;
    lee_start_afresh(&floater->twin);
}

// Adds the water's push to the twin.
static inline lee_error lee_floater_push(lee_floater *floater, const lee_body *body, lee_pool pool,
                                         double dt)
{
    lee_outline *outline = &floater->outline;
    if (outline->shape_count == 0) return "leeway: a floater needs a polygon or a circle";
    if (!(floater->density > 0 && isfinite(floater->density + floater->ballast)))
        return "leeway: the floater's density must be above 0, and its ballast finite";
    const lee_vector *corners = outline->corners;
    for (int i = 0; i < outline->shape_count; corners += outline->shapes[i++].count)
        outline->shapes[i].corners = corners;

    lw_body *twin = &floater->twin;
    twin->mass =
        floater->density * lw_default_water().density * outline->area * floater->def.thickness;
    twin->moment = twin->mass * (floater->gyration > 0 ? floater->gyration
                                                       : outline->second_moment / outline->area);
    twin->gravity = lee_xy(0, pool.gravity);
    lee_follow(twin, body);
    if (floater->wet > 0)
        twin->torque = -floater->ballast * (outline->top - outline->bottom) * twin->mass *
                       fabs(pool.gravity) * sin(twin->angle + twin->spin * dt);

    lw_core_floater *core = &floater->core;
    lw_result result = LW_OK;
    if (!core->def)
        result = lw_core_floater_init(core, outline->shapes, outline->shape_count, &floater->def);
    if (result != LW_OK) return lee_explain(result, core->bad_field);
    core->def = &floater->def;
    core->shapes = outline->shapes;
    core->shape_count = outline->shape_count;
    core->current = pool.current;
    lw_water water = lee_water_of(&pool, outline->area);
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
    return error;
}

#endif
