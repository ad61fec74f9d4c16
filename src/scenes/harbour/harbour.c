// What the harbour simulates, and how fast it is shown.

#include "scenes/harbour/harbour.h"

#include "scenes/common/derived.h"
#include "scenes/common/fence.h"
#include "scenes/scenes.h"

#define LONGEST_BEAT 0.75 // s that the reader waits for a length, before time is made faster
#define LONGEST_COAST 4.5 // s that they wait for the lengths of a coast, were it at top speed
#define TRIAL_TIME 15.0   // s that a sea trial should take to watch
#define LONGEST_MOVE 0.06 // lengths in one step of the space: far less than any wall is thick
#define MAX_PIECES 32     // that a step is cut into for that
#define MOST_COVERED 0.7  // of the picture: the most that the view gives up to a notice

// ---- How fast time runs ----

// Down to a round number, since the page shows it.
static int round_haste(double haste)
{
    int unit = haste < 10.0 ? 1 : haste < 100.0 ? 5 : haste < 1000.0 ? 50 : 500;
    return haste < 1.0 ? 1 : (int)(haste / unit) * unit;
}

// Time runs at one rate for a boat, whoever steers it. Only a sea trial may be faster.
static int haste_of(const stage *stage, bool on_trial)
{
    const harbour *self = stage->self;
    double watched = fmin(LONGEST_BEAT, LONGEST_COAST / self->design.handling.coast); // for a beat
    if (on_trial) watched = fmin(watched, TRIAL_TIME / trial_beats(self));
    double beat = self->length / fmax(self->top_speed, stage->params[HARBOUR_CURRENT]);
    return round_haste(0.6 + beat / watched);
}

static void set_haste(stage *stage)
{
    stage->haste = haste_of(stage, trial_is_running(&((const harbour *)stage->self)->trial));
}

// ---- The boats ----

static void build(stage *stage)
{
    for (int i = 0; i < HARBOUR_BODIES; i++)
        stage_add_body(stage, 1.0, 1.0); // tune gives them their size
    berth_listen(stage);
}

static void close(stage *stage)
{
    harbour *self = stage->self;
    berth_cast_off(stage);
    line_cast_off(stage, &self->tow_line);
}

static void moved(stage *stage, int body)
{
    harbour *self = stage->self;
    self->wakes[body].laid = 0;
    if (body == HARBOUR_BARGE) return;
    lw_boat_moved(&self->hulls[body]); // centres the rudder
    self->trial.leg = TRIAL_NONE;
    self->berthing.bump = self->berthing.hardness = 0.0;
    self->pilot.steered = false;
    trip_cancel(&self->pilot.trip);
    berth_cast_off(stage);
    tow_rig(stage);
    camera_cut(&self->camera, harbour_wanted_view(self));
    set_haste(stage);
}

static void start_at(stage *stage, cpVect at, double angle, double speed)
{
    const harbour *self = stage->self;
    stage_put(stage, HARBOUR_BARGE, (pose){cpvmult(cpv(-2.4, -2.45), self->length)}, cpvzero, 0.0);
    stage_put(stage, HARBOUR_BOAT, (pose){cpvmult(at, self->length), angle},
              cpvmult(cpvforangle(angle), speed), 0.0);
    moved(stage, HARBOUR_BARGE);
    moved(stage, HARBOUR_BOAT);
}

// Gives a body its size, and keeps its place in a port that has grown by this ratio.
static void fit_out(stage *stage, int index, const lw_design *design, double grown)
{
    harbour *self = stage->self;
    cpBody *body = stage->actors[index].body;
    cpBodySetMass(body, design->handling.mass);
    cpBodySetMoment(body, design->moment);
    pose at = pose_of(body);
    stage_put(stage, index, (pose){cpvmult(at.at, grown), at.angle}, cpBodyGetVelocity(body),
              cpBodyGetAngularVelocity(body) / fmax(grown, 1.0));

    cpVect outline[VESSEL_POINTS];
    vessel_outline(outline, self->kinds[index]);
    for (int i = 0; i < VESSEL_POINTS; i++)
        outline[i] = cpvmult(outline[i], self->length);
    stage_remove_shapes(stage, body);
    stage_add_shape(stage, cpPolyShapeNewRaw(body, VESSEL_POINTS, outline, 0.0), 0.3, 0.3);

    lw_boat *hull = &self->hulls[index];
    if (!hull->body) lw_boat_init(hull, body, &design->def);
    hull->def = design->def;
}

static void tune(stage *stage)
{
    harbour *self = stage->self;
    const double *value = stage->params;
    bool first = self->length == 0.0;
    double grown = first ? 1.0 : value[HARBOUR_LENGTH] / self->length;
    lw_handling wanted = {
        .length = self->length = value[HARBOUR_LENGTH],
        .mass = value[HARBOUR_MASS],
        .top_speed = self->top_speed = value[HARBOUR_TOP_SPEED],
        .turning = value[HARBOUR_TURNING],
        .drift = value[HARBOUR_DRIFT] * CP_PI / 180.0,
        .coast = value[HARBOUR_COAST],
    };
    self->design = lw_design_boat(wanted);
    self->kinds[HARBOUR_BOAT] = vessel_for(self->length, self->top_speed);
    self->kinds[HARBOUR_BARGE] = VESSEL_BARGE;

    // The barge has no motor, and its rudder is a fixed skeg. It stops sooner than what tows it.
    wanted.turning = 5.0;
    wanted.drift = 0.12;
    wanted.coast *= 0.7;
    lw_design barge = lw_design_boat(wanted);
    barge.def.motor.thrust = 0.0;

    close(stage);
    port_build(stage);
    fit_out(stage, HARBOUR_BOAT, &self->design, grown);
    fit_out(stage, HARBOUR_BARGE, &barge, grown);
    self->hulls[HARBOUR_BOAT].current = cpv(value[HARBOUR_CURRENT], 0.0);
    lw_helmsman_init(&self->pilot.helmsman, &self->hulls[HARBOUR_BOAT]);
    if (first) start_at(stage, cpvzero, 0.0, 0.0);
    tow_rig(stage);

    // Results that were measured on another boat are not this one's.
    self->trial.spoilt = true;
    set_haste(stage);
}

static void act(stage *stage, int action)
{
    harbour *self = stage->self;
    self->berthing.attempt = action == HARBOUR_APPROACH;
    if (action == HARBOUR_APPROACH) {
        start_at(stage, cpv(3.0, 0.0), CP_PI, 0.2 * self->top_speed);
    } else {
        start_at(stage, cpvzero, 0.0, 0.0);
        trial_begin(self);
        set_haste(stage);
    }
}

// ---- A step ----

static void step_space(stage *stage, double dt)
{
    harbour *self = stage->self;
    lw_boat *barge = &self->hulls[HARBOUR_BARGE];
    bool laid_up = !self->tow_line && port_holds(harbour_pose(self, HARBOUR_BARGE).at);
    barge->current = laid_up ? cpvzero : self->hulls[HARBOUR_BOAT].current; // it lies in shelter

    double fastest = 0.0;
    for (int i = 0; i < HARBOUR_BODIES; i++)
        fastest = fmax(fastest, cpvlength(cpBodyGetVelocity(self->hulls[i].body)));
    int pieces = 1 + (int)fmin(fastest * dt / (LONGEST_MOVE * self->length), MAX_PIECES - 1);
    dt /= pieces;

    // Chipmunk's rates are by the second. Here an overlap loses a tenth in a step of any length.
    double bias = pow(0.9, 1.0 / dt);
    cpSpaceSetCollisionBias(stage->space, bias);
    if (self->tow_line) cpConstraintSetErrorBias(self->tow_line, bias);
    self->aground = false;
    for (int piece = 0; piece < pieces; piece++) {
        for (int i = 0; i < HARBOUR_BODIES; i++)
            lw_boat_step(&self->hulls[i], dt);
        cpSpaceStep(stage->space, dt);
    }
    fence_hold(stage, 0.0);
}

static void step(stage *stage, const input *input)
{
    harbour *self = stage->self;
    double dt = stage_step_time(stage);
    double beats = dt * self->top_speed / self->length;
    double watched = dt / stage->haste;

    if (input_is_held(input) || input->tapped) {
        self->trial.leg = TRIAL_NONE;
        self->pilot.steered = true;
    }
    pilot_steer(stage, input);
    trial_steer(self);
    berth_judge(stage, input, beats);
    step_space(stage, dt);

    self->beats += beats;
    self->clock += watched;
    self->flowed.x += stage->params[HARBOUR_CURRENT] * dt / self->length;
    cpVect current = cpv(stage->params[HARBOUR_CURRENT] * stage->haste, 0.0);
    rings_watch(&self->rings, stage,
                (ring_water){self->clock, current, self->length, self->top_speed / 2.0});
    trial_measure(self);
    port_move_buoys(self, beats);
    for (int i = 0; i < HARBOUR_BODIES; i++) {
        trail_mark mark = {harbour_pose(self, i), self->beats,
                           cpvlength(harbour_way(self, i)) / self->top_speed};
        mark.pose.at = cpvsub(mark.pose.at, self->flowed);
        trail_follow(&self->wakes[i], mark, 0.05);
    }
    camera_follow(&self->camera, harbour_wanted_view(self), 1.0 - exp(-2.0 * watched - beats),
                  cpBBNewForCircle(harbour_pose(self, HARBOUR_BOAT).at, 0.8));
    set_haste(stage);
}

// ---- What the stage and the page ask ----

// A trial that has results to show is not repeated, unless a current carries it out of bounds.
static bool settled(const stage *stage)
{
    const harbour *self = stage->self;
    bool adrift = harbour_pose(self, HARBOUR_BOAT).at.x > OPEN_WATER - 1.0;
    return self->trial.leg == TRIAL_DONE && (self->trial.spoilt || adrift);
}

static bool trial_is_over(const stage *stage)
{
    return ((const harbour *)stage->self)->trial.leg == TRIAL_DONE;
}

static bool on_trip(const stage *stage)
{
    const harbour *self = stage->self;
    return self->pilot.trip.state == TRIP_UNDER_WAY;
}

static bool holds_work(const stage *stage)
{
    const harbour *self = stage->self;
    return self->pilot.steered || self->berthing.attempt;
}

static bool has_current(const stage *stage)
{
    return stage->params[HARBOUR_CURRENT] > 0.0;
}

static void read(const stage *stage, double *readouts)
{
    const harbour *self = stage->self;
    readouts[HARBOUR_SPEED] = cpvlength(harbour_way(self, HARBOUR_BOAT));
    readouts[HARBOUR_SLIP] = harbour_slip(self);
    readouts[HARBOUR_K] = self->design.k;
    readouts[HARBOUR_OFFSET] = self->design.offset;
}

// There is one topic, which web/scenes/harbour/report.ts names in this order.
static int report(const stage *stage, int topic, double numbers[MAX_REPORT])
{
    (void)topic;
    const harbour *self = stage->self;
    const lw_boat *boat = &self->hulls[HARBOUR_BOAT];
    const sea_trial *trial = &self->trial;
    const berthing *berthing = &self->berthing;
    cpBB view = harbour_view(stage);
    cpVect middle = cpvadd(cpBBCenter(view), self->panned);
    double zoom = fmax(self->zoom, 1.0);
    cpVect water = cpvsub(trial_origin(self), middle);
    cpVect berth = cpvsub(cpv(BERTH_X, QUAY.b), middle);
    // clang-format off
    const double all[] = {
        stage->haste, boat->throttle, boat->rudder_angle / boat->def.rudder.max_angle,
        self->design.missed != NULL, self->design.handling.drift,
        (view.r - view.l) / zoom, (view.t - view.b) / zoom,
        berthing->lines[0] != NULL, berthing->bump, berthing->hardness, berthing->off, berthing->askew,
        berthing->attempt && !(self->pilot.to_berth && on_trip(stage)), berth.x, berth.y,
        trial_is_running(trial), !trial->spoilt && trial->leg != TRIAL_NONE,
        trial->diameter, trial->drift, trial->top_speed, trial->coast,
        trial->centre.x + water.x, trial->centre.y + water.y,
        trial->coast_from.x + water.x, trial->coast_from.y + water.y,
    };
    // clang-format on
    int count = sizeof all / sizeof *all;
    for (int i = 0; i < count; i++)
        numbers[i] = all[i];
    return count;
}

static void receive_cover(stage *stage, const double *numbers, int count)
{
    harbour *self = stage->self;
    self->covered = count == 2 ? cpfclamp(numbers[0], 0.0, MOST_COVERED) : 0.0;
    self->clear = count == 2 ? numbers[1] : 0.0;
}

static void derive(const stage *stage, double *numbers)
{
    const lw_design *design = &((const harbour *)stage->self)->design;
    tuned_boat boat = {.length = design->handling.length,
                       .moment = design->moment,
                       .sheet = -1.0,
                       .current = stage->params[HARBOUR_CURRENT],
                       .def = design->def};
    boat.def.pace = haste_of(stage, false);
    list_tuned_boat(&boat, numbers);
}

const scene harbour_scene = {
    .size = sizeof(harbour),
    .build = build,
    .tune = tune,
    .step = step,
    .act = act,
    .read = read,
    .draw = harbour_draw,
    .close = close,
    .moved = moved,
    .settled = settled,
    .played_out = trial_is_over,
    .on_trip = on_trip,
    .holds_work = holds_work,
    .restless = has_current,
    .derive = derive,
    .report = report,
    .receive = receive_cover,
};
