// What the pond simulates. Every body has a hull with the same plain damping; the green boat's
// has a keel, and the gray one's may have another.

#include "scenes/pond/pond.h"

#include "scenes/common/boat.h"
#include "scenes/common/fence.h"
#include "scenes/scenes.h"

#define CIRCLE_MASS 50.0
#define SQUARE_MASS 60.0
#define ALL_BUT_AT_REST 0.1 // m/s, below which the direction of motion means nothing

static const cpVect homes[POND_BODIES] = {
    [POND_CIRCLE] = {6.5, -3.5},
    [POND_SQUARE] = {-6.5, 4.8},
    [POND_GRAY] = {-7.0, -1.0},
    [POND_GREEN] = {-7.0, -4.8},
};
static const cpVect shove_velocity = {4.3, 2.7};

static void send_home(stage *stage, int body, cpVect velocity)
{
    stage_put(stage, body, (pose){homes[body], 0.0}, velocity, 0.0);
}

static void build(stage *stage)
{
    stage->bounds = cpBBNew(-10.0, -7.5, 10.0, 7.5);
    fence_build(stage, POND_CORNER, 0.0); // slippery, so that nothing wedges against it

    double moment = cpMomentForCircle(CIRCLE_MASS, 0.0, POND_CIRCLE_RADIUS, cpvzero);
    cpBody *circle = stage_add_body(stage, CIRCLE_MASS, moment);
    stage_add_shape(stage, cpCircleShapeNew(circle, POND_CIRCLE_RADIUS, cpvzero), 0.6, 0.2);

    moment = cpMomentForBox(SQUARE_MASS, POND_SQUARE_SIDE, POND_SQUARE_SIDE);
    cpBody *square = stage_add_body(stage, SQUARE_MASS, moment);
    stage_add_shape(stage, cpBoxShapeNew(square, POND_SQUARE_SIDE, POND_SQUARE_SIDE, 0), 0.6, 0.2);

    boat_add(stage, BOAT_MASS, BOAT_MOMENT);
    boat_add(stage, BOAT_MASS, BOAT_MOMENT);
    for (int i = 0; i < POND_BODIES; i++)
        send_home(stage, i, cpvzero);
}

// How long a broadside slide of 1 m/s takes to halve. With an offset the boat turns as it slides
// and there is no formula, so this lets a copy of it slide, in steps that lengthen as it goes.
static double measure_half_life(const lw_boat *original)
{
    cpSpace *space = cpSpaceNew();
    cpBody *body = cpBodyNew(cpBodyGetMass(original->body), cpBodyGetMoment(original->body));
    lw_boat hull;
    lw_boat_init(&hull, cpSpaceAddBody(space, body), &original->def);
    cpBodySetVelocity(body, cpv(0.0, 1.0));

    double time = 0.0;
    double slide = 1.0;
    while (slide > 0.5 && time < 1e6) {
        double dt = 1e-4 + time / 100.0;
        lw_boat_step(&hull, dt);
        cpSpaceStep(space, dt);
        double next = cpvlength(lw_boat_lateral_velocity(&hull));
        time += next > 0.5 ? dt : dt * (slide - 0.5) / (slide - next);
        slide = next;
    }
    cpSpaceFree(space);
    cpBodyFree(body);
    return slide > 0.5 ? INFINITY : time;
}

static void tune(stage *stage)
{
    pond *self = stage->self;
    const double *value = stage->params;
    int steered = stage_has(stage, POND_GREEN) ? POND_GREEN : POND_GRAY;
    if (stage_choice(stage, POND_STEER) == POND_STEER_CIRCLE && stage_has(stage, POND_CIRCLE))
        steered = POND_CIRCLE;
    if (steered != self->steered) trip_cancel(&self->trip);
    self->steered = steered;

    lw_boat_def plain = lw_default_boat_def();
    plain.damping = value[POND_DAMPING];
    plain.spin_damping = value[POND_SPIN_DAMPING];

    lw_boat_def green = plain;
    green.keels[0].linear = value[POND_K];
    green.keels[0].quadratic = value[POND_K2];
    green.forward.linear = value[POND_K_FORWARD];
    green.keels[0].offset = value[POND_OFFSET];

    lw_boat_def gray = plain;
    bool naive = stage_choice(stage, POND_GRAY_METHOD) == POND_NAIVE;
    self->naive.k = naive ? value[POND_GRAY_K] : 0.0;
    gray.keels[0].linear = naive ? 0.0 : value[POND_GRAY_K];
    gray.keels[0].offset = value[POND_GRAY_OFFSET];

    const lw_boat_def *defs[POND_BODIES] = {
        [POND_CIRCLE] = &plain, [POND_SQUARE] = &plain, [POND_GRAY] = &gray, [POND_GREEN] = &green};
    for (int i = 0; i < POND_BODIES; i++) {
        lw_boat_init(&self->hulls[i], stage->actors[i].body, defs[i]);
        self->hulls[i].current = cpv(value[POND_CURRENT], 0.0);
    }
    for (int i = 0; i < 2; i++)
        self->boats[i].half_life = measure_half_life(&self->hulls[POND_GRAY + i]);
    if (self->naive.k > 0.0) self->boats[0].half_life = INFINITY; // it jumps, and may never halve
}

// Through the water, in the hull's own frame: x ahead, y to its left.
static cpVect own_velocity(const lw_boat *hull)
{
    return cpvunrotate(through_water(hull), cpBodyGetRotation(hull->body));
}

static void restart(pond *self, int body)
{
    if (body >= POND_GRAY) self->boats[body - POND_GRAY].trail.laid = 0;
    if (body == POND_GRAY) naive_restart(&self->naive, &self->hulls[body]);
}

// An exploded boat is held at its home until its picture has flown off.
static void catch_gray(stage *stage)
{
    pond *self = stage->self;
    if (!self->naive.lost) return;
    send_home(stage, POND_GRAY, cpvzero);
    if (stage_time(stage) < self->naive.lost_at + NAIVE_FLIGHT_TIME) return;
    restart(self, POND_GRAY);
}

static void step(stage *stage, const input *input)
{
    pond *self = stage->self;
    pond_steer(stage, input);

    for (int i = 0; i < 2; i++)
        history_record(&self->boats[i].sideways, own_velocity(&self->hulls[POND_GRAY + i]).y);
    naive_step(&self->naive, &self->hulls[POND_GRAY], stage_time(stage));
    catch_gray(stage);
    for (int i = 0; i < POND_BODIES; i++)
        lw_boat_step(&self->hulls[i], STEP_TIME);
    cpSpaceStep(stage->space, STEP_TIME);
    fence_hold(stage, POND_CORNER);

    rings_watch(&self->rings, stage,
                (ring_water){stage_time(stage), self->hulls[0].current, BOAT_LENGTH, 5.0});
    self->flowed.x += stage->params[POND_CURRENT] * STEP_TIME;
    for (int i = self->naive.lost ? 1 : 0; i < 2; i++) {
        const lw_boat *hull = &self->hulls[POND_GRAY + i];
        trail_mark mark = {pose_of(hull->body), stage_time(stage), cpvlength(through_water(hull))};
        trail_follow(&self->boats[i].trail, mark, 0.15);
    }
}

static void moved(stage *stage, int body)
{
    pond *self = stage->self;
    trip_cancel(&self->trip);
    restart(self, body);
}

// Is this point where a shoved boat could run into it?
static bool in_the_way(cpVect at)
{
    cpVect from_gray = cpvsub(at, homes[POND_GRAY]);
    return at.x < 6.0 && cpvcross(cpvnormalize(shove_velocity), from_gray) < 3.0;
}

static void shove(stage *stage, int action)
{
    (void)action; // it is the only one
    pond *self = stage->self;
    for (int i = POND_CIRCLE; i <= POND_SQUARE; i++)
        if (in_the_way(cpBodyGetPosition(self->hulls[i].body))) send_home(stage, i, cpvzero);
    for (int i = 0; i < 2; i++) {
        self->boats[i].sideways.steps = 0;
        send_home(stage, POND_GRAY + i, shove_velocity);
        moved(stage, POND_GRAY + i);
    }
}

// In a current, a boat is at rest when it drifts with the water or lies against the shore.
static bool settled(const stage *stage)
{
    const pond *self = stage->self;
    for (int i = POND_GRAY; i <= POND_GREEN; i++) {
        const lw_boat *hull = &self->hulls[i];
        if (!stage_has(stage, i)) continue;
        double over_ground = cpvlength(cpBodyGetVelocity(hull->body));
        if (fmin(over_ground, cpvlength(through_water(hull))) > 0.25) return false;
        if (fabs(cpBodyGetAngularVelocity(hull->body)) > 0.15) return false;
    }
    return !self->naive.lost;
}

static bool on_trip(const stage *stage)
{
    const pond *self = stage->self;
    return self->trip.state == TRIP_UNDER_WAY;
}

static bool has_current(const stage *stage)
{
    return stage->params[POND_CURRENT] > 0.0;
}

static void read(const stage *stage, double *readouts)
{
    const pond *self = stage->self;
    for (int i = 0; i < 2; i++) {
        cpVect local = own_velocity(&self->hulls[POND_GRAY + i]);
        readouts[POND_SLIP + i] = cpvlength(local) > ALL_BUT_AT_REST ? cpvtoangle(local) : 0.0;
        readouts[POND_HALF_LIFE + i] = self->boats[i].half_life;
    }
}

static int plot_sideways(const stage *stage, int line, cpVect points[MAX_PLOT_POINTS])
{
    const pond *self = stage->self;
    return history_plot(&self->boats[line].sideways, points);
}

static void derive(const stage *stage, double *numbers)
{
    (void)stage;
    numbers[0] = BOAT_THRUST;
    numbers[1] = BOAT_TORQUE;
}

const scene pond_scene = {
    .size = sizeof(pond),
    .build = build,
    .tune = tune,
    .step = step,
    .act = shove,
    .moved = moved,
    .settled = settled,
    .played_out = settled,
    .on_trip = on_trip,
    .restless = has_current,
    .read = read,
    .plot = plot_sideways,
    .derive = derive,
    .draw = pond_draw,
};
