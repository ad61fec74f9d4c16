// What the sail scene simulates, and from where it is shown.

#include "scenes/sail/sail.h"

#include "scenes/common/boat.h"
#include "scenes/common/derived.h"
#include "scenes/scenes.h"

#define OPEN_WATER 20000.0 // m from the start to the bounds
#define ICE_SIZE 2.2
#define TALLEST_VIEW 36.0 // m, so that a boat is about 30 pixels long on a phone
#define COUNTDOWN 3.0     // s before a race
#define CAMERA_RATE 2.0   // 1/s
#define LONGEST_SHOW 40.0 // s
#define STIFFNESS 420.0   // N across the sail that would heel a boat by 45 degrees

// The green boat, and as much as is near of the gray one and of the next mark.
static cpBB wanted_view(const stage *stage)
{
    const sailing *self = stage->self;
    cpVect at = sail_place(self, SAIL_GREEN);
    cpBB view = cpBBNewForCircle(cpvzero, 8.0 * sqrt(self->size)); // from the green boat
    cpVect gray = cpvsub(sail_place(self, SAIL_GRAY), at);
    gray = cpvmult(gray, cpfclamp01((IN_SIGHT - sail_gap(self)) / 3.0));
    if (stage_has(stage, SAIL_GRAY)) view = cpBBMerge(view, cpBBNewForCircle(gray, 5.0));
    if (self->regatta.rounded < REGATTA_MARKS) {
        cpVect mark = cpvsub(regatta_mark(self, self->regatta.rounded), at);
        double near = cpfclamp01((18.0 - cpvlength(mark)) / 5.0);
        view = cpBBMerge(view, cpBBNewForCircle(cpvmult(mark, near), 6.0));
    }
    view.t += 7.0; // the top and the bottom have words and signposts
    view.b -= 3.0;
    double zoom = fmin(1.0, TALLEST_VIEW / fmax(view.t - view.b, 0.75 * (view.r - view.l)));
    // The camera lags by as much as this puts it ahead.
    cpVect lead = cpvmult(cpBodyGetVelocity(self->boats[SAIL_GREEN].body), 1.0 / CAMERA_RATE);
    return cpBBOffset(cpBBNew(zoom * view.l, zoom * view.b, zoom * view.r, zoom * view.t),
                      cpvadd(at, cpvclamp(lead, 15.0)));
}

static void moved(stage *stage, int body)
{
    sailing *self = stage->self;
    sail_forget_past(self, body);
    if (body == SAIL_RIVAL) return;
    self->crew.task = CREW_IDLE;
    trip_cancel(&self->crew.trip);
    camera_cut(&self->camera, wanted_view(stage));
}

// Across the wind, so that any ground that a boat gains is its own work.
static void start(stage *stage, double speed)
{
    sailing *self = stage->self;
    stage_remove_bodies(stage, SAIL_RIVAL);
    stage_put(stage, SAIL_GREEN, (pose){cpvzero}, cpv(speed, 0.0), 0.0);
    sail_bring_alongside(stage);
    self->regatta = (regatta){.began = stage_time(stage), .side = 1.0};
    self->fetched = -INFINITY;
    moved(stage, SAIL_GREEN);
}

static void build(stage *stage)
{
    sailing *self = stage->self;
    stage->bounds = cpBBNewForCircle(cpvzero, OPEN_WATER);
    breeze_seed(&self->breeze);
    for (int i = 0; i < SAIL_TWINS; i++) {
        // They have no shapes, so that each sails as if it were alone.
        lw_boat_def def = dinghy_def(stage->params, i);
        lw_boat_init(&self->boats[i], stage_add_body(stage, SAIL_MASS, SAIL_MOMENT), &def);
    }
}

static void tune(stage *stage)
{
    sailing *self = stage->self;
    crew *crew = &self->crew;
    const double *value = stage->params;
    bool first = self->size == 0.0;
    self->ice = stage_choice(stage, SAIL_SURFACE);
    self->size = self->ice ? ICE_SIZE : 1.0;
    self->breeze.speed = value[SAIL_WIND];
    self->breeze.gusts = value[SAIL_GUSTS];
    if (!stage->unchanged[SAIL_BOOM]) crew->mainsheet = value[SAIL_BOOM] * CP_PI / 180.0;
    for (int i = 0; i < SAIL_TWINS; i++) {
        lw_boat *boat = &self->boats[i];
        boat->def = dinghy_def(value, i);
        boat->wind = cpv(0.0, -value[SAIL_WIND]);
        boat->sheet = stage_choice(stage, SAIL_TRIM) ? crew->mainsheet : LW_AUTO_TRIM;
    }
    polars_update(self);
    lw_helmsman_init(&crew->helmsman, &self->boats[SAIL_GREEN]);
    if (self->regatta.entered) rival_tune(stage);
    if (first) start(stage, 0.0);
}

static void act(stage *stage, int action)
{
    sailing *self = stage->self;
    start(stage, 0.4 * self->breeze.speed);
    if (action == SAIL_BEAT) {
        self->crew.task = CREW_SHOWING;
        return;
    }
    self->regatta.entered = true;
    self->regatta.began += COUNTDOWN;
    rival_launch(stage);
    double size = self->size;
    camera_cut(&self->camera, cpBBNew(-34.0 * size, -22.0 * size, 12.0 * size, 50.0 * size));
}

static void step(stage *stage, const input *input)
{
    sailing *self = stage->self;
    for (int i = 0; i < stage->actor_count; i++)
        self->boats[i].wind = breeze_at(&self->breeze, sail_place(self, i));
    crew_steer(stage, input);
    if (stage_time(stage) < self->regatta.began) return; // the boats wait, and the course shows
    if (self->regatta.entered) rival_steer(self);
    for (int i = 0; i < stage->actor_count; i++)
        lw_boat_step(&self->boats[i], STEP_TIME);
    cpSpaceStep(stage->space, STEP_TIME);
    self->breeze.blown += self->breeze.speed * STEP_TIME;
    regatta_judge(self, &self->regatta, SAIL_GREEN, stage_time(stage));
    if (self->regatta.entered)
        regatta_judge(self, &self->rival.regatta, SAIL_RIVAL, stage_time(stage));

    for (int i = 0; i < stage->actor_count; i++) {
        const lw_boat *boat = &self->boats[i];
        cpBodySetPosition(boat->body, cpBBClampVect(stage->bounds, sail_place(self, i)));
        double across = cpvcross(cpBodyGetRotation(boat->body), boat->sail_force);
        double heel = cpfclamp(atan(across / STIFFNESS), -0.6, 0.6);
        self->heels[i] = cpflerp(self->heels[i], heel, 4.0 * STEP_TIME);
        trail_mark mark = {pose_of(boat->body), stage_time(stage),
                           cpvlength(cpBodyGetVelocity(boat->body))};
        trail_follow(&self->tracks[i], mark, 0.3 * self->size);
    }
    camera_follow(&self->camera, wanted_view(stage), CAMERA_RATE * STEP_TIME,
                  cpBBNewForCircle(sail_place(self, SAIL_GREEN), 5.0));
}

// ---- What the stage and the page ask ----

// The show starts again soon after the first mark, since the beat is the lesson.
static bool settled(const stage *stage)
{
    const regatta *regatta = &((const sailing *)stage->self)->regatta;
    return stage_time(stage) >
           (regatta->rounded ? regatta->ended + 1.5 : regatta->began + LONGEST_SHOW);
}

static bool on_trip(const stage *stage)
{
    const sailing *self = stage->self;
    return self->crew.trip.state == TRIP_UNDER_WAY;
}

static bool holds_work(const stage *stage)
{
    const sailing *self = stage->self;
    const regatta *regatta = &self->regatta;
    return self->crew.task != CREW_SHOWING && regatta->rounded < REGATTA_MARKS &&
           (regatta->entered || regatta->rounded > 0);
}

static void worked(const stage *stage, double params[MAX_PARAMS])
{
    double mainsheet = ((const sailing *)stage->self)->crew.mainsheet;
    if (mainsheet != params[SAIL_BOOM] * CP_PI / 180.0)
        params[SAIL_BOOM] = round(mainsheet * 180.0 / CP_PI);
}

static void read(const stage *stage, double *readouts)
{
    const sailing *self = stage->self;
    const lw_boat *boat = &self->boats[SAIL_GREEN];
    readouts[SAIL_SPEED] = cpvlength(cpBodyGetVelocity(boat->body));
    readouts[SAIL_LEEWAY] = fabs(sail_leeway(boat));
    readouts[SAIL_VMG] = cpBodyGetVelocity(boat->body).y;
    readouts[SAIL_GRAY_VMG] = cpBodyGetVelocity(self->boats[SAIL_GRAY].body).y;
}

// There is one topic, which web/scenes/sail/words.ts names in this order.
static int report(const stage *stage, int topic, double numbers[MAX_REPORT])
{
    (void)topic;
    const sailing *self = stage->self;
    const regatta *regatta = &self->regatta;
    double time = stage_time(stage);
    bool finished = regatta->rounded == REGATTA_MARKS;
    cpVect way = finished
                     ? cpvzero
                     : cpvsub(regatta_mark(self, regatta->rounded), sail_place(self, SAIL_GREEN));
    cpVect velocity = cpBodyGetVelocity(self->boats[SAIL_GREEN].body);
    cpVect course = cpvnormalize(velocity);
    bool astray = self->crew.task == CREW_IDLE && cpvdot(course, cpvnormalize(way)) < 0.25;
    const struct regatta *theirs = &self->rival.regatta;
    bool rival_home = regatta->entered && theirs->rounded == REGATTA_MARKS;
    double rival_lead = regatta->entered ? regatta_to_go(self, regatta, SAIL_GREEN) -
                                               regatta_to_go(self, theirs, SAIL_RIVAL)
                                         : 0.0;
    // clang-format off
    const double all[] = {
        regatta->rounded, REGATTA_MARKS, regatta->tacks,
        (finished ? regatta->ended : time) - regatta->began, time - regatta->ended,
        self->crew.task == CREW_SHOWING, self->crew.task == CREW_WAITING, self->crew.stuck,
        stage_has(stage, SAIL_GRAY) ? sail_place(self, SAIL_GREEN).y - sail_place(self, SAIL_GRAY).y : NAN,
        time - self->fetched,
        cpvlength(velocity),
        self->polars[SAIL_GREEN].upwind.vmg, self->crew.mainsheet, self->crew.too_tight, self->crew.too_loose,
        regatta->entered, astray, cpvlength(way), self->target.fraction.x, self->target.fraction.y,
        self->crew.task == CREW_IDLE ? LW_UNHINDERED : self->crew.helmsman.cannot,
        stage_has(stage, SAIL_RIVAL) ? rival_lead : NAN, rival_home ? theirs->ended - theirs->began : 0.0,
    };
    // clang-format on
    int count = sizeof all / sizeof *all;
    for (int i = 0; i < count; i++)
        numbers[i] = all[i];
    return count;
}

static void derive(const stage *stage, double *numbers)
{
    const double *value = stage->params;
    tuned_boat boat = {.length = BOAT_LENGTH,
                       .moment = SAIL_MOMENT,
                       .sheet = value[SAIL_TRIM] != 0.0 ? value[SAIL_BOOM] * CP_PI / 180.0 : -1.0,
                       .wind = value[SAIL_WIND],
                       .def = dinghy_def(value, SAIL_GREEN)};
    boat.def.mass = SAIL_MASS;
    list_tuned_boat(&boat, numbers);
}

const scene sail_scene = {
    .size = sizeof(sailing),
    .build = build,
    .tune = tune,
    .step = step,
    .act = act,
    .read = read,
    .run_time = 30.0,
    .draw = sail_draw,
    .moved = moved,
    .settled = settled,
    .on_trip = on_trip,
    .holds_work = holds_work,
    .worked = worked,
    .plot = polars_plot,
    .derive = derive,
    .report = report,
};
