// What the car scene simulates.

#include "scenes/car/car.h"

#include "scenes/common/fence.h"
#include "scenes/scenes.h"

#define TYRE_DRAG 16000.0 // N s/m at each axle
#define POWER 4.5         // m/s^2
#define BRAKING 7.5       // m/s^2
#define TOP_SPEED 17.0    // m/s
#define TOP_REVERSE 6.0   // m/s
#define TIPPED 0.9        // rad of roll at which the wheels no longer do anything
#define SHOW_TIME 9.5     // s

static void set_out_cones(car *self)
{
    for (int i = 0; i < CAR_CONES; i++) {
        // A lane from the start, and a ring to each side of it.
        int pair = i / 2;
        double side = i % 2 ? -1.0 : 1.0;
        cpVect at = pair < 10
                        ? cpv(6.0 * pair - 6.0, 3.4)
                        : cpvadd(cpv(16.0, 22.0), cpvmult(cpvforangle(pair * CP_PI / 7.0), 9.0));
        self->cones[i] = (cone){{at.x, side * at.y}};
    }
}

static void build(stage *stage)
{
    car *self = stage->self;
    stage->bounds = cpBBNew(-50.0, -70.0, 100.0, 70.0);
    fence_build(stage, 0.0, 0.3);
    cpBody *body = stage_add_body(stage, CAR_MASS, 1790.0);
    stage_add_shape(stage, cpBoxShapeNew(body, CAR_LENGTH, CAR_WIDTH, 0.0), 0.5, 0.3);

    lw_boat_def tyres = lw_default_boat_def();
    lw_boat_init(&self->tyres, body, &tyres);
    lw_ride_def ride = lw_default_ride_def();
    ride.pitch_moment = 1570.0;
    ride.roll_moment = 400.0;
    lw_ride_init(&self->ride, body, &ride);
    lw_chassis_def chassis = lw_default_chassis_def();
    lw_chassis_init(&self->chassis, &self->ride, &chassis);
    stage_raise(stage, 0, &self->ride.height.value, &self->ride.pitch.value,
                &self->ride.roll.value);
    stage_put(stage, 0, (pose){0}, cpvzero, 0.0);
    set_out_cones(self);
}

static void tune(stage *stage)
{
    car *self = stage->self;
    lw_chassis_def chassis = lw_default_chassis_def();
    chassis.lift = stage->params[CAR_LIFT];
    chassis.footprint = (lw_footprint)stage_choice(stage, CAR_FOOTPRINT);
    chassis.roll_stiffness = stage->params[CAR_ROLL_STIFFNESS];
    lw_chassis_set_def(&self->chassis, &chassis);

    for (int i = CAR_FRONT; i <= CAR_REAR; i++) {
        // The front lets go first, so that it runs wide sooner than it spins.
        lw_keel *axle = &self->tyres.def.keels[i];
        axle->linear = TYRE_DRAG;
        axle->offset = (i == CAR_FRONT ? -0.5 : 0.5) * chassis.wheelbase;
        axle->grip = stage->params[CAR_GRIP] * CAR_MASS * GRAVITY * (i == CAR_FRONT ? 0.48 : 0.52);
    }
}

static void drive(stage *stage, const input *input)
{
    car *self = stage->self;
    cpBody *body = self->ride.body;
    double speed = cpvdot(cpBodyGetVelocity(body), cpBodyGetRotation(body));
    cpVect axes = car_orders(stage, input, speed);

    // At speed, full lock asks for about 1 g.
    double lock =
        fmin(CAR_FULL_LOCK, 11.0 * self->chassis.def.wheelbase / (speed * speed + 1.0) + 0.06);
    double *steering = &self->tyres.def.keels[CAR_FRONT].angle;
    *steering = cpflerp(*steering, -axes.x * lock, 6.0 * STEP_TIME);

    double top = axes.y > 0.0 ? TOP_SPEED : TOP_REVERSE;
    double push = axes.y * speed < -0.05 ? BRAKING : POWER * cpfclamp01((top - fabs(speed)) / 3.0);
    double most = stage->params[CAR_GRIP] * GRAVITY;
    double rolling = axes.y == 0.0 ? 0.5 * cpfclamp(4.0 * speed, -1.0, 1.0) : 0.0;
    cpVect force = cpvmult(cpBodyGetRotation(body), cpfclamp(axes.y * push, -most, most) - rolling);

    bool tipped = fabs(self->ride.roll.value) > TIPPED;
    if (tipped) force = cpvclamp(cpvmult(cpBodyGetVelocity(body), -3.0), 5.0); // it scrapes along
    cpBodySetForce(body, cpvmult(force, CAR_MASS));
    cpBodySetTorque(body, tipped ? -3000.0 * cpBodyGetAngularVelocity(body) : 0.0);
    self->tyres.wetness = !tipped;
}

static void leave_marks(car *self)
{
    const cpBody *body = self->ride.body;
    for (cone *c = self->cones; c < self->cones + CAR_CONES; c++) {
        cpVect local = cpBodyWorldToLocal(body, c->at);
        if (fabs(local.x) < CAR_LENGTH / 2.0 + 0.2 && fabs(local.y) < CAR_WIDTH / 2.0 + 0.2) {
            cpVect away = cpvnormalize(cpvsub(c->at, pose_of(body).at));
            c->velocity = cpvadd(cpBodyGetVelocity(body), cpvmult(away, 3.0));
            c->fallen = true;
        }
        c->velocity = cpvlerpconst(c->velocity, cpvzero, 12.0 * STEP_TIME);
        c->at = cpvadd(c->at, cpvmult(c->velocity, STEP_TIME));
    }

    skid now = {0};
    for (int i = 0; i < 2; i++) {
        const lw_chassis_def *def = &self->chassis.def;
        now.wheels[i] =
            cpBodyLocalToWorld(body, cpv(-def->wheelbase / 2.0, (i - 0.5) * def->track));
        now.sliding |= cpvlength(self->tyres.keel_forces[i]) > 0.99 * self->tyres.def.keels[i].grip;
    }
    const skid *last = &self->skids[(self->skid_count + CAR_SKIDS - 1) % CAR_SKIDS];
    if (!cpvnear(last->wheels[0], now.wheels[0], 0.4))
        self->skids[self->skid_count++ % CAR_SKIDS] = now;
}

static void step(stage *stage, const input *input)
{
    car *self = stage->self;
    drive(stage, input);
    lw_boat_step(&self->tyres, STEP_TIME);
    lw_chassis_step(&self->chassis, STEP_TIME);
    cpSpaceStep(stage->space, STEP_TIME);
    fence_hold(stage, 0.0);
    leave_marks(self);
    cpVect lead = cpvclamp(cpvmult(cpBodyGetVelocity(self->ride.body), 0.1), 1.4);
    self->lead = cpvlerp(self->lead, lead, 2.0 * STEP_TIME);
}

// Being placed is no acceleration, and leaves the tilt that the script has given.
static void moved(stage *stage, int body)
{
    (void)body;
    car *self = stage->self;
    lw_chassis_moved(&self->chassis);
    self->skid_count = 0;
    trip_cancel(&self->trip);
}

static void show(stage *stage, int action)
{
    (void)action; // it is the only one
    car *self = stage->self;
    stage_put(stage, 0, (pose){0}, cpvzero, 0.0);
    moved(stage, 0);
    set_out_cones(self);
    self->show_ends = stage_time(stage) + SHOW_TIME;
}

static bool settled(const stage *stage)
{
    const car *self = stage->self;
    return stage_time(stage) > self->show_ends;
}

static bool on_trip(const stage *stage)
{
    const car *self = stage->self;
    return self->trip.state == TRIP_UNDER_WAY;
}

static void read(const stage *stage, double *readouts)
{
    const car *self = stage->self;
    for (int i = 0; i < 4; i++)
        readouts[CAR_LOADS + i] = self->chassis.loads[i];
    readouts[CAR_PITCH] = self->ride.pitch.value;
    readouts[CAR_ROLL] = self->ride.roll.value;
}

static void derive(const stage *stage, double *numbers)
{
    numbers[0] = stage_choice(stage, CAR_FOOTPRINT) == LW_FOOTPRINT_CIRCLE;
}

static cpVect project(const stage *stage, pose at)
{
    tilt camera = car_camera(stage->self, stage_drawn_pose(stage, 0).at);
    return tilt_project(&camera, at.at, 0.0);
}

const scene car_scene = {
    .size = sizeof(car),
    .build = build,
    .tune = tune,
    .step = step,
    .act = show,
    .moved = moved,
    .settled = settled,
    .on_trip = on_trip,
    .read = read,
    .derive = derive,
    .project = project,
    .run_time = 15.0,
    .draw = car_draw,
};
