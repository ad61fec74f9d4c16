// Prints what the library does in one step, for seeded cases, as JSON. Every port must do the same.
// The constants are those of the library's tables, under their names there. All inputs fit a float,
// so no port rounds them.

#include "../../../src/leeway/core/maths/private/checks.h" // for the ranges in the tables
#include "leeway/leeway.h"

#include <stdint.h>
#include <stdio.h>

static uint64_t seed = 1;

static double any(double low, double high)
{
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return (float)(low + (high - low) * (double)(seed >> 11) / 0x1p53);
}

static double sometimes(double low, double high)
{
    return any(0.0, 1.0) < 0.35 ? 0.0 : any(low, high);
}

static cpVect any_vector(double size)
{
    double x = any(-size, size);
    return cpv(x, any(-size, size));
}

// ---- JSON ----

static bool follows; // the next item is not the first of its list or object

// A NULL name is for an item of a list.
static void key(const char *name)
{
    if (follows) putchar(',');
    if (name) printf("\"%s\":", name);
    follows = true;
}

static void begin(const char *name, char bracket)
{
    key(name);
    putchar(bracket);
    follows = false;
}

static void end(char bracket)
{
    putchar(bracket);
    follows = true;
}

static void number(const char *name, double value)
{
    key(name);
    printf("%.17g", value);
}

static void flag(const char *name, bool value)
{
    key(name);
    printf("%s", value ? "true" : "false");
}

static void motion(const char *name, cpVect v, double spin)
{
    key(name);
    printf("{\"x\":%.17g,\"y\":%.17g,\"spin\":%.17g}", v.x, v.y, spin);
}

// ---- Constants ----

// The size of a constant whose default is 0, by the first of these that is in its name or is its
// unit.
static const struct {
    const char *clue;
    double size;
} sizes[] = {
    {"hull_speed", 6.0}, {".angle", 0.5},   {"sail.foil.area", 12.0}, {"m^2", 0.4},
    {"keels", 400.0},    {"N", 800.0},      {"N s/m", 60.0},          {"N s^2/m^2", 40.0},
    {"kg", 100.0},       {"kg m^2", 100.0},
};

static double size_of(const char *name, const char *unit)
{
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
        if (strstr(name, sizes[i].clue) || strcmp(unit, sizes[i].clue) == 0) return sizes[i].size;
    return 2.0;
}

// Gives a row of a table a value in its range, and prints it. `stiff` multiplies a keel's drags.
static void vary(double *field, const char *name, const char *unit, double low, double high,
                 lw_result unused, double stiff)
{
    (void)unused;
    if (strcmp(name, "units_per_metre") == 0) return; // each case sets that for its whole world
    double usual = isinf(*field) ? 0.0 : *field;
    double size = usual > 0.0 ? 3.0 * usual : size_of(name, unit);
    if (strcmp(unit, "rad/s") == 0) size *= 10.0; // so that some parts get there within the step
    if (strstr(name, "keels")) size *= stiff;
    size = fmin(size, 0.9 * high);
    if (strcmp(name, "mass") == 0)
        *field = any(80.0, 300.0);
    else if (strstr(name, "ch_angle") || strstr(name, "sh_angle")) // an oar's catch and finish
        *field = any(0.5, 1.5) * usual, *field = (float)*field;
    else if (low < 0.0)
        *field = any(fmax(low, -2.0), fmin(high, 2.0));
    else if (low > 0.0)
        *field = any(size / 8.0, size);
    else
        *field = sometimes(size / 10.0, size);
    number(name, *field);
}

#define VARY(field, unit, range, value) vary(&def.field, #field, unit, range, stiff);

// ---- Bodies ----

static cpBody *add_body(cpSpace *space, double mass, double moment, double speed)
{
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(mass, moment));
    cpBodySetAngle(body, any(-4.0, 4.0));
    cpBodySetVelocity(body, any_vector(speed));
    cpBodySetAngularVelocity(body, isinf(moment) ? 0.0 : any(-2.0, 2.0));
    number("angle", cpBodyGetAngle(body));
    motion("velocity", cpBodyGetVelocity(body), cpBodyGetAngularVelocity(body));
    flag("fixedRotation", isinf(moment));
    return body;
}

// `angle` is the body's before Leeway's call, which already turns it by its detour.
static void step_and_free(cpSpace *space, cpBody *body, double angle, double dt)
{
    cpVect from = cpBodyGetPosition(body);
    cpSpaceStep(space, dt);
    motion("mean", cpvmult(cpvsub(cpBodyGetPosition(body), from), 1.0 / dt),
           (cpBodyGetAngle(body) - angle) / dt);
    motion("end", cpBodyGetVelocity(body), cpBodyGetAngularVelocity(body));
    cpSpaceFree(space);
    cpBodyFree(body);
}

// ---- Boats ----

static void print_boat(int n)
{
    lw_boat_def def = lw_default_boat_def();
    double scale = def.units_per_metre = n % 3 ? 1.0 : 32.0;
    double dt = n % 5 ? 1.0 / 64.0 : 1.0 / 16.0;
    double stiff = n % 4 ? 1.0 : 100.0;
    double moment = any(80.0, 300.0);
    number("dt", dt);
    number("unitsPerMetre", scale);
    begin("constants", '{');
    number("moment", moment);
    LW_BOAT_CONSTANTS_(VARY, SKIP_GROUP)
    end('}');
    double mass = def.mass;

    cpSpace *space = cpSpaceNew();
    cpBody *body = add_body(space, mass, n % 7 ? moment * scale * scale : INFINITY, 4.0 * scale);
    double angle = cpBodyGetAngle(body);
    lw_boat boat;
    if (lw_boat_init(&boat, body, &def) != LW_OK) abort();
    number("throttle", boat.throttle = sometimes(-1.0, 1.0));
    number("helm", boat.helm = sometimes(-1.0, 1.0));
    number("sheet", boat.sheet = n % 2 ? LW_AUTO_TRIM : any(0.0, 1.5));
    number("rudderAngle", boat.rudder_angle = def.rudder.foil.area > 0.0 ? any(-0.3, 0.3) : 0.0);
    number("boom", boat.boom = def.sail.foil.area > 0.0 ? any(-1.5, 1.5) : 0.0);
    motion("current", boat.current = any_vector(sometimes(0.0, 2.0) * scale), 0.0);
    motion("wind", boat.wind = any_vector(10.0 * scale), 0.0);
    cpVect acceleration = any_vector(sometimes(0.0, 5.0) * scale);
    double turning = n % 7 ? sometimes(-2.0, 2.0) : 0.0;
    motion("acceleration", acceleration, turning);
    cpBodySetForce(body, cpvmult(acceleration, mass));
    cpBodySetTorque(body, turning * moment * scale * scale);

    if (lw_boat_step(&boat, dt) != LW_OK) abort();
    number("rudderAngleAfter", boat.rudder_angle);
    number("boomAfter", boat.boom);
    step_and_free(space, body, angle, dt);
}

// ---- Floaters ----

typedef struct swell {
    double height, wavenumber, frequency;
} swell;

static cpFloat swell_at(cpFloat x, cpFloat time, void *context)
{
    const swell *s = context;
    return s->height * sin(s->wavenumber * x + s->frequency * time);
}

static cpShape *polygon(cpBody *body, const cpVect *corners, int count, double size)
{
    cpVect sized[5];
    begin(NULL, '[');
    for (int i = 0; i < count; i++) {
        sized[i] = cpvmult(corners[i], size);
        key(NULL);
        printf("{\"x\":%.17g,\"y\":%.17g}", sized[i].x, sized[i].y);
    }
    end(']');
    return cpPolyShapeNewRaw(body, count, sized, 0.0);
}

// A box, a circle, a hull of two polygons that share an edge, or a box and a circle apart.
static int any_shapes(cpBody *body, int kind, double size, cpShape *shapes[2])
{
    static const cpVect box[] = {{-1, -0.25}, {0.5, -0.25}, {0.5, 0.5}, {-1, 0.5}};
    static const cpVect bow[] = {{0.5, -0.25}, {1, -0.125}, {1.5, 0.5}, {0.5, 0.5}};
    int count = 0;
    begin("shapes", '[');
    if (kind != 1) shapes[count++] = polygon(body, box, 4, size);
    if (kind == 2) shapes[count++] = polygon(body, bow, 4, size);
    if (kind % 2) {
        cpVect at = cpvmult(kind == 1 ? cpv(0.125, -0.0625) : cpv(1.25, 0.0), size);
        shapes[count++] = cpCircleShapeNew(body, size / 2.0, at);
        key(NULL);
        printf("{\"x\":%.17g,\"y\":%.17g,\"radius\":%.17g}", at.x, at.y, size / 2.0);
    }
    end(']');
    return count;
}

static lw_floater_def any_floater_def(int n)
{
    lw_floater_def def = lw_default_floater_def();
    def.method = n % 11 ? LW_METHOD_EXACT : LW_METHOD_BOUNDS;
    flag("byBounds", def.method == LW_METHOD_BOUNDS);
    double stiff = 1.0;
    LW_FLOATER_CONSTANTS_(VARY, SKIP_GROUP)
    return def;
}

// Open water, flat or under a swell; or a flat pool whose edges cut the body.
static lw_result float_in_any(lw_floater *floater, int kind, double size, double up, double dt)
{
    cpSpace *space = cpBodyGetSpace(floater->body);
    lw_water water = lw_default_water();
    water.units_per_metre = size < 8.0 ? 1.0 : 32.0;
    number("unitsPerMetre", water.units_per_metre);
    number("level", water.level = any(-0.5, 0.5) * size);
    motion("current", floater->current = any_vector(sometimes(0.0, 1.0) * size), 0.0);
    swell waves = {any(0.05, 0.4) * size, any(0.5, 2.0) / size};
    waves.frequency = sometimes(-3.0, 3.0);
    if (kind == 1) {
        number("waveHeight", waves.height);
        number("wavenumber", waves.wavenumber);
        number("frequency", waves.frequency); // the surface is height sin(k x + frequency t)
        number("time", water.time = any(0.0, 4.0));
        number("spacing", size / 4.0);
        water.spacing = size / 4.0 / water.units_per_metre;
        water.surface = swell_at;
        water.context = &waves;
    }
    if (kind < 2) return lw_floater_step(floater, &water, dt);

    lw_pool_def def = lw_default_pool_def();
    def.living = false;
    def.level = water.level;
    number("left", def.left = any(-2.5, -0.5) * size);
    number("right", def.right = any(0.5, 2.5) * size);
    number("bottom", def.bottom = -up * any(0.75, 2.5) * size);
    lw_waters waters;
    lw_pool pool;
    lw_waters_init(&waters, space, water.units_per_metre);
    lw_result result = lw_pool_init(&pool, &waters, &def);
    if (result == LW_OK) result = lw_floater_step_in(floater, &waters, dt);
    lw_waters_free(&waters);
    return result;
}

static void print_floater(int n)
{
    double scale = n % 5 < 3 ? 1.0 : 32.0;
    double size = n % 13 ? scale : scale / 4.0;
    double up = n % 5 % 2 ? -1.0 : 1.0;
    double dt = n % 17 ? 1.0 / 64.0 : 1.0 / 16.0;
    double gyration = n % 7 ? any(0.2, 0.6) * size * size : INFINITY;
    cpSpace *space = cpSpaceNew();
    cpSpaceSetGravity(space, cpv(0.0, -up * 9.75 * scale));
    number("dt", dt);
    number("gravity", cpSpaceGetGravity(space).y);
    number("gyration", isinf(gyration) ? 0.0 : gyration);
    cpBody *body = add_body(space, 1.0, gyration, sometimes(0.0, 6.0) * scale + 0.25);
    cpBodySetPosition(body, any_vector(1.5 * size));
    motion("centre", cpBodyGetPosition(body), 0.0);

    cpShape *shapes[2];
    int count = any_shapes(body, n % 4, size, shapes);
    double area = 0.0;
    for (int i = 0; i < count; i++)
        area += cpShapeGetArea(cpSpaceAddShape(space, shapes[i])) / (scale * scale);
    begin("constants", '{');
    double density = any(0.05, 1.5);
    number("density", density);
    lw_floater_def def = any_floater_def(n);
    end('}');
    cpBodySetMass(body, 1000.0 * density * area * def.thickness);
    cpBodySetMoment(body, gyration * cpBodyGetMass(body));
    double torque = isinf(gyration) ? 0.0 : sometimes(-2.0, 2.0) * size * size;
    number("torque", torque);
    cpBodySetTorque(body, torque * cpBodyGetMass(body));

    double angle = cpBodyGetAngle(body);
    lw_floater floater;
    double throttle = sometimes(-1.0, 1.0);
    number("throttle", throttle);
    begin("pool", '{');
    if (lw_floater_init(&floater, body, &def) != LW_OK) abort();
    floater.throttle = throttle;
    if (float_in_any(&floater, n % 3, size, up, dt) != LW_OK) abort();
    end('}');
    number("wet", floater.wet.fraction);
    step_and_free(space, body, angle, dt);
    for (int i = 0; i < count; i++)
        cpShapeFree(shapes[i]);
}

// ---- Oars ----

// A boat that is rowed from rest for a second and a half, which holds a stroke and its recovery.
static void print_rowing(int n)
{
    const int steps = 96;
    double scale = n % 3 ? 1.0 : 32.0;
    double dt = 1.0 / 64.0;
    lw_oars_def def = lw_default_oars_def();
    def.units_per_metre = scale;
    double stiff = 1.0;
    number("dt", dt);
    number("steps", steps);
    number("unitsPerMetre", scale);
    begin("constants", '{');
    LW_OARS_CONSTANTS_(VARY, SKIP_GROUP)
    end('}');
    lw_boat_def hull = lw_default_boat_def();
    hull.units_per_metre = scale;
    begin("hull", '{');
    number("mass", hull.mass = 160.0);
    number("moment", 192.0);
    number("forward.quadratic", hull.forward.quadratic = 18.0);
    number("keels[0].linear", hull.keels[0].linear = 700.0);
    number("keels[0].offset", hull.keels[0].offset = 0.5);
    end('}');

    cpSpace *space = cpSpaceNew();
    cpBody *body = add_body(space, hull.mass, 192.0 * scale * scale, scale);
    lw_boat boat;
    lw_oars oars;
    if (lw_boat_init(&boat, body, &hull) != LW_OK || lw_oars_init(&oars, body, &def) != LW_OK)
        abort();
    boat.oars = &oars;
    number("port", oars.port.effort = sometimes(-1.0, 1.0));
    number("starboard", oars.starboard.effort = sometimes(-1.0, 1.0));
    motion("current", boat.current = any_vector(sometimes(0.0, 1.0) * scale), 0.0);
    for (int i = 1; i < steps; i++) {
        if (lw_boat_step(&boat, dt) != LW_OK) abort();
        cpSpaceStep(space, dt);
    }
    double angle = cpBodyGetAngle(body);
    if (lw_boat_step(&boat, dt) != LW_OK) abort();
    number("portAngle", oars.port.angle);
    number("starboardAngle", oars.starboard.angle);
    step_and_free(space, body, angle, dt);
}

static void print_all(const char *name, void (*print)(int), int cases)
{
    begin(name, '[');
    for (int n = 0; n < cases; n++) {
        begin(NULL, '{');
        print(n);
        end('}');
        putchar('\n');
    }
    end(']');
}

int main(void)
{
    printf("{");
    print_all("boats", print_boat, 400);
    print_all("floaters", print_floater, 400);
    print_all("rowings", print_rowing, 40);
    printf("}\n");
    return 0;
}
