// Prints what the library does in one step, for seeded cases, as JSON. Every port must do the same.
// Names are the JavaScript port's. All inputs fit a float, so no port rounds them.

#include "leeway/leeway.h"

#include <stdint.h>
#include <stdio.h>

enum { CASES = 400 };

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

static void number(const char *name, double value)
{
    printf("\"%s\":%.17g,", name, value);
}

static void motion(const char *name, cpVect v, double spin)
{
    printf("\"%s\":{\"x\":%.17g,\"y\":%.17g,\"spin\":%.17g},", name, v.x, v.y, spin);
}

// A comma may stand before a closing bracket. The reader takes those out.
static void begin(const char *name)
{
    printf("\"%s\":{", name);
}

static void end(void)
{
    printf("},");
}

static cpBody *add_body(cpSpace *space, double mass, double moment, double speed)
{
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(mass, moment));
    cpBodySetAngle(body, any(-4.0, 4.0));
    cpBodySetVelocity(body, any_vector(speed));
    cpBodySetAngularVelocity(body, isinf(moment) ? 0.0 : any(-2.0, 2.0));
    number("angle", cpBodyGetAngle(body));
    motion("velocity", cpBodyGetVelocity(body), cpBodyGetAngularVelocity(body));
    printf("\"fixedRotation\":%s,", isinf(moment) ? "true" : "false");
    return body;
}

static void step_and_free(cpSpace *space, cpBody *body, double dt)
{
    cpVect from = cpBodyGetPosition(body);
    double angle = cpBodyGetAngle(body);
    cpSpaceStep(space, dt);
    motion("mean", cpvmult(cpvsub(cpBodyGetPosition(body), from), 1.0 / dt),
           (cpBodyGetAngle(body) - angle) / dt);
    motion("end", cpBodyGetVelocity(body), cpBodyGetAngularVelocity(body));
    cpSpaceFree(space);
    cpBodyFree(body);
}

// ---- Boats ----

static void any_foil(const char *name, lw_foil *foil, double *offset, double area)
{
    begin(name);
    number("area", foil->area = sometimes(area / 10.0, area));
    number("aspect", foil->aspect = any(1.0, 8.0));
    number("stall", foil->stall = any(0.2, 0.7));
    number("drag", foil->drag = any(0.005, 0.1));
    number("offset", *offset = any(-1.0, 2.0));
}

static void any_hull(lw_boat_def *def, double keel)
{
    number("damping", def->damping = sometimes(0.0, 1.0));
    number("spinDamping", def->spin_damping = sometimes(0.0, 3.0));
    begin("forward");
    number("linear", def->forward.linear = sometimes(0.0, 60.0));
    number("quadratic", def->forward.quadratic = sometimes(0.0, 40.0));
    end();
    begin("addedMass");
    number("forward", def->added_mass.forward = sometimes(0.0, 20.0));
    number("lateral", def->added_mass.lateral = sometimes(0.0, 150.0));
    number("moment", def->added_mass.moment = sometimes(0.0, 100.0));
    end();
    printf("\"keels\":[");
    for (int i = 0; i < 2; i++) {
        printf("{");
        number("linear", def->keels[i].linear = sometimes(0.0, keel));
        number("quadratic", def->keels[i].quadratic = sometimes(0.0, keel / 4.0));
        number("perSpeed", def->keels[i].per_speed = sometimes(0.0, keel / 4.0));
        number("offset", def->keels[i].offset = any(-2.0, 2.0));
        end();
    }
    printf("],");
}

static void any_gear(lw_boat_def *def)
{
    begin("motor");
    number("thrust", def->motor.thrust = sometimes(50.0, 800.0));
    number("freeSpeed", def->motor.free_speed = any(3.0, 20.0));
    number("astern", def->motor.astern = any(0.2, 1.0));
    number("diameter", def->motor.diameter = any(0.1, 0.4));
    end();
    any_foil("rudder", &def->rudder.foil, &def->rudder.offset, 0.2);
    number("maxAngle", def->rudder.max_angle = any(0.3, 1.0));
    number("rate", def->rudder.rate = any(1.0, 30.0));
    number("wash", def->rudder.wash = any(0.0, 1.0));
    end();
    any_foil("board", &def->board.foil, &def->board.offset, 0.6);
    end();
    any_foil("sail", &def->sail.foil, &def->sail.offset, 12.0);
    number("rate", def->sail.rate = any(2.0, 200.0));
    end();
}

static void print_boat(int n)
{
    lw_boat_def def = lw_default_boat_def();
    double scale = def.units_per_metre = n % 3 ? 1.0 : 32.0;
    double dt = n % 5 ? 1.0 / 64.0 : 1.0 / 16.0;
    double mass = any(80.0, 300.0);
    double moment = any(80.0, 300.0);
    number("dt", dt);
    number("unitsPerMetre", scale);
    begin("constants");
    number("mass", mass);
    number("moment", moment);
    any_hull(&def, n % 4 ? 500.0 : 50000.0);
    any_gear(&def);
    end();

    cpSpace *space = cpSpaceNew();
    cpBody *body = add_body(space, mass, n % 7 ? moment * scale * scale : INFINITY, 4.0 * scale);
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
    step_and_free(space, body, dt);
}

// ---- Floaters ----

typedef struct swell {
    double height, wavenumber;
} swell;

static cpFloat swell_at(cpFloat x, cpFloat time, void *context)
{
    (void)time;
    const swell *s = context;
    return s->height * sin(s->wavenumber * x);
}

static cpShape *polygon(cpBody *body, const cpVect *corners, int count, double size)
{
    cpVect sized[5];
    printf("[");
    for (int i = 0; i < count; i++) {
        sized[i] = cpvmult(corners[i], size);
        printf("{\"x\":%.17g,\"y\":%.17g},", sized[i].x, sized[i].y);
    }
    printf("],");
    return cpPolyShapeNewRaw(body, count, sized, 0.0);
}

// A box, a circle, a hull of two polygons that share an edge, or a box and a circle apart.
static int any_shapes(cpBody *body, int kind, double size, cpShape *shapes[2])
{
    static const cpVect box[] = {{-1, -0.25}, {0.5, -0.25}, {0.5, 0.5}, {-1, 0.5}};
    static const cpVect bow[] = {{0.5, -0.25}, {1, -0.125}, {1.5, 0.5}, {0.5, 0.5}};
    int count = 0;
    printf("\"shapes\":[");
    if (kind != 1) shapes[count++] = polygon(body, box, 4, size);
    if (kind == 2) shapes[count++] = polygon(body, bow, 4, size);
    if (kind % 2) {
        cpVect at = cpvmult(kind == 1 ? cpv(0.125, -0.0625) : cpv(1.25, 0.0), size);
        shapes[count++] = cpCircleShapeNew(body, size / 2.0, at);
        printf("{\"x\":%.17g,\"y\":%.17g,\"radius\":%.17g},", at.x, at.y, size / 2.0);
    }
    printf("],");
    return count;
}

static lw_floater_def any_floater_def(int n)
{
    lw_floater_def def = lw_default_floater_def();
    def.method = n % 11 ? LW_METHOD_EXACT : LW_METHOD_BOUNDS;
    printf("\"byBounds\":%s,", n % 11 ? "false" : "true");
    number("linearDrag", def.linear_drag = sometimes(0.0, 10.0));
    number("dragCoefficient", def.drag_coefficient = sometimes(0.0, 3.0));
    number("angularDrag", def.angular_drag = sometimes(0.0, 10.0));
    number("surf", def.surf = sometimes(0.0, 1.0));
    return def;
}

// Open water, flat or under a swell; or a flat pool whose edges cut the body.
static lw_result float_in_any(lw_floater *floater, int kind, double size, double up, double dt)
{
    cpSpace *space = cpBodyGetSpace(floater->body);
    lw_water water = lw_default_water();
    water.units_per_metre = size < 8.0 ? 1.0 : 32.0;
    number("level", water.level = any(-0.5, 0.5) * size);
    motion("current", floater->current = any_vector(sometimes(0.0, 1.0) * size), 0.0);
    swell waves = {any(0.05, 0.4) * size, any(0.5, 2.0) / size};
    if (kind == 1) {
        number("waveHeight", waves.height);
        number("wavenumber", waves.wavenumber);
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
    begin("constants");
    double density = any(0.05, 1.5);
    number("density", density);
    lw_floater_def def = any_floater_def(n);
    end();
    cpBodySetMass(body, 1000.0 * density * area);
    cpBodySetMoment(body, gyration * cpBodyGetMass(body));
    double torque = isinf(gyration) ? 0.0 : sometimes(-2.0, 2.0) * size * size;
    number("torque", torque);
    cpBodySetTorque(body, torque * cpBodyGetMass(body));

    lw_floater floater;
    begin("pool");
    if (lw_floater_init(&floater, body, &def) != LW_OK) abort();
    if (float_in_any(&floater, n % 3, size, up, dt) != LW_OK) abort();
    end();
    number("wet", floater.wet.fraction);
    step_and_free(space, body, dt);
    for (int i = 0; i < count; i++)
        cpShapeFree(shapes[i]);
}

static void print_all(const char *name, void (*print)(int))
{
    printf("\"%s\":[\n", name);
    for (int n = 0; n < CASES; n++) {
        printf("{");
        print(n);
        printf("},\n");
    }
    printf("],");
}

int main(void)
{
    printf("{");
    print_all("boats", print_boat);
    print_all("floaters", print_floater);
    printf("}\n");
    return 0;
}
