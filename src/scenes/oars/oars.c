// What the oars scene simulates.

#include "scenes/oars/oars.h"

#include "scenes/common/boat.h"
#include "scenes/common/derived.h"
#include "scenes/common/fence.h"
#include "scenes/scenes.h"

#define DEGREES (CP_PI / 180.0)

// Atkinson's single scull: 107 kg in all, and 837 J at the handles in each stroke.
#define SCULL_MASS 107.0
#define SCULL_MOMENT 260.0 // not published: a guess that only turning depends on

static void make_scull(lw_boat_def *hull, lw_oars_def *oars)
{
    hull->forward = (lw_drag){0.0, 3.472};
    hull->damping = 0.0;
    oars->pin = cpv(-0.2, 0.8);
    oars->length = 2.0;
    oars->blade_area = 0.0715;
    oars->catch_angle = -67.5 * DEGREES;
    oars->finish_angle = 38.3 * DEGREES;
    oars->torque = 837.0 / 2.0 / (oars->finish_angle - oars->catch_angle);
}

static void build(stage *stage)
{
    open_water *self = stage->self;
    stage->bounds = cpBBNewForCircle(cpvzero, 30000.0); // over an hour away, at any speed here
    self->craft = -1;
    boat_add(stage, ROWBOAT_MASS, ROWBOAT_MOMENT);
}

static void tune(stage *stage)
{
    open_water *self = stage->self;
    cpBody *body = stage->actors[0].body;
    int craft = stage_choice(stage, OARS_CRAFT);
    lw_boat_def hull = rowboat_def();
    lw_oars_def oars = lw_default_oars_def();
    if (craft == OARS_SCULL) make_scull(&hull, &oars);
    hull.keels[0].linear = stage->params[OARS_K];
    hull.keels[0].offset = stage->params[OARS_OFFSET];
    oars.torque *= stage->params[OARS_EFFORT];
    oars.rate = stage->params[OARS_RATE];

    cpBodySetMass(body, craft == OARS_SCULL ? SCULL_MASS : ROWBOAT_MASS);
    cpBodySetMoment(body, craft == OARS_SCULL ? SCULL_MOMENT : ROWBOAT_MOMENT);
    lw_boat_init(&self->boat.hull, body, &hull);
    self->boat.hull.oars = &self->boat.oars;
    if (craft != self->craft) lw_oars_init(&self->boat.oars, body, &oars);
    lw_oars_set_def(&self->boat.oars, &oars);
    self->craft = craft;
}

static double speed_ahead(const cpBody *body)
{
    return cpvdot(cpBodyGetVelocity(body), cpBodyGetRotation(body));
}

static void step(stage *stage, const input *input)
{
    open_water *self = stage->self;
    const cpBody *body = self->boat.hull.body;
    double time = stage_time(stage);
    if (!cpveql(input->axes, cpvzero) || input->tapped) self->row_until = 0.0;
    if (input->tapped) rower_stroke_towards(&self->boat.rower, &self->boat.oars, input->tap, time);
    rowboat_row(&self->boat, time < self->row_until ? cpv(0.0, 1.0) : input->axes, time);
    lw_boat_step(&self->boat.hull, STEP_TIME);
    cpSpaceStep(stage->space, STEP_TIME);
    rowboat_leave_puddles(&self->boat, time, 0.0);
    fence_hold(stage, 0.0);
    rings_watch(&self->rings, stage, (ring_water){time, cpvzero, 4.0, 3.0});

    bool caught = self->boat.oars.since_catch < 2.0 * STEP_TIME;
    if ((caught && self->stroke_time > 0.1) || self->stroke_time > 8.0) {
        self->mean_speed = self->stroke_way / self->stroke_time;
        self->stroke_way = self->stroke_time = 0.0;
    }
    self->stroke_way += speed_ahead(body) * STEP_TIME;
    self->stroke_time += STEP_TIME;
    history_record(&self->speeds, speed_ahead(body));
    trail_follow(&self->trail,
                 (trail_mark){pose_of(body), time, cpvlength(cpBodyGetVelocity(body))}, 0.2);
}

static void row_by_itself(stage *stage, int action)
{
    (void)action; // it is the only one
    open_water *self = stage->self;
    self->row_until = stage_time(stage) + 8.0;
}

static bool settled(const stage *stage)
{
    const open_water *self = stage->self;
    return stage_time(stage) > self->row_until + 2.0;
}

static void moved(stage *stage, int body)
{
    (void)body;
    open_water *self = stage->self;
    self->trail.laid = 0;
    rower_rest(&self->boat.rower);
}

static bool on_trip(const stage *stage)
{
    const open_water *self = stage->self;
    return rower_owes_stroke(&self->boat.rower);
}

static void read(const stage *stage, double *readouts)
{
    const open_water *self = stage->self;
    readouts[OARS_SPEED] = speed_ahead(self->boat.hull.body);
    readouts[OARS_MEAN_SPEED] = self->mean_speed;
}

static int plot_speed(const stage *stage, int line, cpVect points[MAX_PLOT_POINTS])
{
    (void)line;
    const open_water *self = stage->self;
    return history_plot(&self->speeds, points);
}

static void derive(const stage *stage, double *numbers)
{
    const open_water *self = stage->self;
    const cpBody *body = self->boat.hull.body;
    tuned_boat boat = {.length = self->craft == OARS_SCULL ? SCULL_LENGTH : BOAT_LENGTH,
                       .moment = cpBodyGetMoment(body),
                       .sheet = -1.0,
                       .def = self->boat.hull.def};
    boat.def.mass = cpBodyGetMass(body);
    list_oars_constants(&self->boat.oars.def, list_tuned_boat(&boat, numbers));
}

const scene oars_scene = {
    .size = sizeof(open_water),
    .build = build,
    .tune = tune,
    .step = step,
    .act = row_by_itself,
    .moved = moved,
    .settled = settled,
    .on_trip = on_trip,
    .read = read,
    .plot = plot_speed,
    .derive = derive,
    .draw = oars_draw,
};
