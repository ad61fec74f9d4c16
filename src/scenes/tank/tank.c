// What the tank simulates.

#include "scenes/tank/tank.h"

#include "scenes/common/derived.h"
#include "scenes/common/fence.h"
#include "scenes/scenes.h"

#include <chipmunk/chipmunk_structs.h>

#define CRATE_MASS 160.0
#define NEAREST_WALL 2.6 // m from the boat's middle, at which its motor has stopped
#define READING_TIME 6.0 // s that autoplay leaves the hull at rest
#define CALM_ENERGY 20.0 // J in waves that hardly show

static void build(stage *stage)
{
    stage->bounds = cpBBNew(-TANK_HALF_WIDTH, -4.5, TANK_HALF_WIDTH, 4.0);
    fence_build(stage, 0.0, 0.15);
    cpSpaceSetGravity(stage->space, cpv(0.0, -GRAVITY));
    cpSpaceSetIterations(stage->space, 40); // a stack of crates on a light raft needs them
    tank_fill(stage);
}

static void drain(stage *stage)
{
    tank *self = stage->self;
    lw_waters_free(&self->waters);
}

static void add_crate(stage *stage)
{
    int body = stage->actor_count;
    int n = body - TANK_FIRST_CRATE;
    const double side = TANK_CRATE_SIDE;
    cpBody *crate = stage_add_body(stage, CRATE_MASS, cpMomentForBox(CRATE_MASS, side, side));
    stage_add_shape(stage, cpBoxShapeNew(crate, side, side, 0.0), 0.9, 0.1);
    // Afloat on either side in turn, and on a corner, which is how such a square floats.
    int berth = (n / 2 + 1) % 4;
    cpVect at = cpv((n % 2 ? -1.0 : 1.0) * (2.75 + 0.88 * berth), 0.0244);
    stage_put(stage, body, (pose){at, CP_PI / 4.0}, cpvzero, 0.0);
}

// Ballast moves the centre of mass and leaves the hull where it is.
static void weigh_hull(stage *stage)
{
    const tank *self = stage->self;
    cpBody *hull = stage->actors[TANK_HULL].body;
    double mass = stage->params[TANK_DENSITY] * self->water.density * self->area;
    cpBodySetMass(hull, mass);
    cpBodySetMoment(hull, mass * self->gyration);
    cpVect centre = cpvsub(self->centroid, cpv(0.0, stage->params[TANK_BALLAST]));
    pose moved = {cpBodyLocalToWorld(hull, centre), cpBodyGetAngle(hull)};
    cpBodySetCenterOfGravity(hull, centre);
    stage_put(stage, TANK_HULL, moved, cpBodyGetVelocity(hull), cpBodyGetAngularVelocity(hull));
}

static void tune(stage *stage)
{
    tank *self = stage->self;
    const double *value = stage->params;
    int bodies = TANK_FIRST_CRATE + (int)value[TANK_CRATES];
    bool new_hull = stage->actor_count == 0 || self->shape != stage_choice(stage, TANK_SHAPE);
    if (new_hull || bodies < stage->actor_count) tank_follow_pointers(stage, &(input){0});
    stage_remove_bodies(stage, new_hull ? 0 : bodies);
    self->shape = stage_choice(stage, TANK_SHAPE);
    int kept = stage->actor_count;
    if (new_hull) tank_add_hull(stage);
    while (stage->actor_count < bodies)
        add_crate(stage);
    weigh_hull(stage);
    for (int i = 0; i < TANK_LINEAR_DRAG; i++) {
        if (self->statics[i] != value[i]) self->statics_time = stage_time(stage);
        self->statics[i] = value[i];
    }

    tank_tune_water(stage);

    lw_floater_def def = lw_default_floater_def();
    def.method = (lw_method)stage_choice(stage, TANK_METHOD);
    def.linear_drag = value[TANK_LINEAR_DRAG];
    def.drag_coefficient = value[TANK_DRAG_COEFFICIENT];
    def.angular_drag = value[TANK_ANGULAR_DRAG];
    for (int i = 0; i < bodies; i++) {
        // A floater that was here before must remember how it lay, or it would seem to splash.
        if (i >= kept) lw_floater_init(&self->floaters[i], stage->actors[i].body, &def);
        self->floaters[i].def = def;
    }
    if (self->shape == TANK_BOAT) {
        lw_floater *boat = &self->floaters[TANK_HULL];
        boat->def.along = value[TANK_ALONG];
        boat->def.motor.thrust = value[TANK_THRUST] * cpBodyGetMass(boat->body);
    }

    lw_wet wet;
    for (int i = 0; i < TANK_CURVE_POINTS; i++) {
        double heel = CP_PI * (2.0 * i / (TANK_CURVE_POINTS - 1) - 1.0);
        tank_floating_height(self, heel, value[TANK_DENSITY], &wet);
        self->arms[i] = def.method == LW_METHOD_EXACT ? -wet.centroid.x : 0.0;
    }
    if (new_hull) {
        double height = tank_floating_height(self, 0.0, value[TANK_DENSITY], &wet);
        stage_put(stage, TANK_HULL, (pose){{0.0, height}, 0.0}, cpvzero, 0.0);
    }
}

// The throttle closes as the boat nears the wall that it is driving at, or it would climb it.
static void open_throttle(lw_floater *boat, double wanted)
{
    double way = copysign(1.0, wanted * cpBodyGetRotation(boat->body).x);
    double room = TANK_HALF_WIDTH - way * pose_of(boat->body).at.x;
    boat->throttle = wanted * cpfclamp01(room - NEAREST_WALL);
}

typedef struct pressure {
    cpVect impulse;
    cpVect moment; // the points of contact, each times its weight
    double weight;
} pressure;

static void add_pressure(cpBody *hull, cpArbiter *contact, void *sum)
{
    pressure *total = sum;
    CP_ARBITER_GET_BODIES(contact, own, other)
    if (cpBodyGetType(other) == CP_BODY_TYPE_STATIC) return;
    total->impulse = cpvadd(total->impulse, cpArbiterTotalImpulse(contact));
    for (int i = 0; i < cpArbiterGetCount(contact); i++) {
        double weight = contact->contacts[i].jnAcc;
        cpVect at = cpvsub(cpArbiterGetPointA(contact, i), pose_of(hull).at);
        total->moment = cpvadd(total->moment, cpvmult(at, weight));
        total->weight += weight;
    }
}

static void weigh_load(tank *self)
{
    const double share = 12.0 * STEP_TIME; // a bump lasts one step, and would only flicker
    pressure total = {0};
    cpBodyEachArbiter(self->floaters[TANK_HULL].body, add_pressure, &total);
    self->load = cpvlerp(self->load, cpvmult(total.impulse, STEP_RATE), share);
    if (total.weight > 0.0) self->load_at = cpvmult(total.moment, 1.0 / total.weight);
}

static void step(stage *stage, const input *input)
{
    tank *self = stage->self;
    tank_follow_pointers(stage, input);
    if (input->tapped) tank_poke(stage, input->tap);
    open_throttle(&self->floaters[TANK_HULL], input->axes.x);
    tank_step_water(stage);
    cpSpaceStep(stage->space, STEP_TIME);
    fence_hold(stage, 0.0);
    weigh_load(self);
    tank_step_spray(stage);

    const cpBody *hull = self->floaters[TANK_HULL].body;
    bool still =
        cpvlength(cpBodyGetVelocity(hull)) < 0.02 && fabs(cpBodyGetAngularVelocity(hull)) < 0.02;
    self->rested = still ? self->rested + STEP_TIME : 0.0;
}

static void drop(stage *stage, int action)
{
    (void)action; // it is the only one
    tank *self = stage->self;
    self->rested = 0.0;
    tank_follow_pointers(stage, &(input){0});
    stage_put(stage, TANK_HULL, (pose){{0.0, 1.8}, 0.6}, cpvzero, 0.0);
}

static bool has_waves(const tank *self)
{
    return lw_pool_energy(&self->pool) > CALM_ENERGY;
}

static bool settled(const stage *stage)
{
    const tank *self = stage->self;
    return self->rested > READING_TIME && !has_waves(self);
}

static bool has_cargo(const stage *stage)
{
    const tank *self = stage->self;
    return stage->steered && self->load.y < -0.25 * CRATE_MASS * GRAVITY;
}

static bool restless(const stage *stage)
{
    const tank *self = stage->self;
    return self->wave_height > 0.0 || has_waves(self) ||
           stage_time(stage) < self->statics_time + 1.0;
}

static double heel_of(const stage *stage)
{
    return cpvtoangle(cpBodyGetRotation(stage->actors[TANK_HULL].body));
}

static void read(const stage *stage, double *readouts)
{
    const tank *self = stage->self;
    const lw_floater *hull = &self->floaters[TANK_HULL];
    pose now = pose_of(hull->body);
    lw_wet wet = {0};
    lw_measure_wet(hull->body, now.at, now.angle, &self->water, &wet);
    // Water that has closed over the hull is no part of its draft.
    readouts[TANK_DRAFT] = fmin(tank_greatest_depth(self), tank_hull_height(self, now.angle));
    readouts[TANK_HEEL] = heel_of(stage);
    readouts[TANK_WET] = wet.fraction;
    readouts[TANK_ARM] = hull->def.method == LW_METHOD_EXACT ? now.at.x - wet.centroid.x : 0.0;
}

// The righting arm's curve, and then the readouts as a point, which waves or a load take off it.
static int plot_arms(const stage *stage, int line, cpVect points[MAX_PLOT_POINTS])
{
    const tank *self = stage->self;
    if (line > 0) {
        double now[TANK_ARM + 1];
        read(stage, now);
        points[0] = cpv(now[TANK_HEEL] * 180.0 / CP_PI, now[TANK_ARM]);
        return 1;
    }
    for (int i = 0; i < TANK_CURVE_POINTS; i++)
        points[i] = cpv(360.0 * i / (TANK_CURVE_POINTS - 1) - 180.0, self->arms[i]);
    return TANK_CURVE_POINTS;
}

// The ballast is given as a share of the hull's height, so that it suits a body of any size.
static void derive(const stage *stage, double *numbers)
{
    const tank *self = stage->self;
    numbers[0] = stage->params[TANK_BALLAST] / tank_hull_height(self, 0.0);
    numbers[1] = stage_choice(stage, TANK_METHOD) == LW_METHOD_BOUNDS;
    numbers[2] = cpBodyGetMass(self->floaters[TANK_HULL].body);
    list_floater_constants(&self->floaters[TANK_HULL].def, tank_list_outline(self, numbers + 3));
}

const scene tank_scene = {
    .size = sizeof(tank),
    .build = build,
    .close = drain,
    .tune = tune,
    .step = step,
    .act = drop,
    .settled = settled,
    .holds_work = has_cargo,
    .restless = restless,
    .read = read,
    .plot = plot_arms,
    .derive = derive,
    .run_time = 8.0,
    .draw = tank_draw,
};
