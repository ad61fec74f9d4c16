// What the arrows scene simulates.

#include "scenes/arrows/arrows.h"

#include "scenes/common/derived.h"
#include "scenes/common/fence.h"
#include "scenes/scenes.h"

#define ARROW_MASS 1.0
#define STICKS_WITHIN 0.6 // rad between its point and its path
#define SINKS_IN 0.45     // m
#define LINGER 1.2        // s that the picture stays with arrows that have come down

static void hold(stage *stage, int body, pose at, int state)
{
    range *self = stage->self;
    self->arrows[body].held = at;
    self->arrows[body].state = state;
    stage_put(stage, body, at, cpvzero, 0.0);
}

static void build(stage *stage)
{
    range *self = stage->self;
    stage->bounds = cpBBNew(-12000.0, -2.0, 12000.0, 6000.0); // past the longest shot
    cpSpaceSetGravity(stage->space, cpv(0.0, -GRAVITY));
    cpBB ground = {stage->bounds.l, -20.0, stage->bounds.r, 0.0};
    stage_add_shape(stage, cpBoxShapeNew2(stage->ground, ground, 0.0), 1.0, 0.2);
    stage_add_shape(stage, cpBoxShapeNew2(stage->ground, arrows_target, 0.0), 1.0, 0.2);
    for (int i = 0; i < 2; i++) {
        cpBody *body =
            stage_add_body(stage, ARROW_MASS, cpMomentForBox(ARROW_MASS, ARROW_LENGTH, 0.0));
        cpShape *shaft =
            stage_add_shape(stage, cpBoxShapeNew(body, ARROW_LENGTH, 0.12, 0.0), 1.2, 0.5);
        cpShapeSetFilter(shaft, (cpShapeFilter){CP_NO_GROUP, ~SCENERY, SCENERY});
    }
    self->zoom = 1.0;
}

static void take_aim(stage *stage, cpVect aim)
{
    range *self = stage->self;
    self->aim = aim;
    self->keyed = false;
    for (int i = 0; i < 2; i++)
        if (self->arrows[i].state == ARROW_NOCKED)
            hold(stage, i, (pose){arrows_bows[i], cpvtoangle(aim)}, ARROW_NOCKED);
}

static cpVect aim_of_sliders(const stage *stage)
{
    double elevation = stage->params[ARROWS_ELEVATION] * CP_PI / 180.0;
    return cpvmult(cpvforangle(elevation), stage->params[ARROWS_SPEED]);
}

static void tune(stage *stage)
{
    range *self = stage->self;
    lw_boat_def def = lw_default_boat_def();
    lw_boat_init(&self->hulls[ARROW_PLAIN], stage->actors[ARROW_PLAIN].body, &def);
    def.keels[0].linear = stage->params[ARROWS_K];
    def.keels[0].offset = stage->params[ARROWS_OFFSET];
    lw_boat_init(&self->hulls[ARROW_FLETCHED], stage->actors[ARROW_FLETCHED].body, &def);
    take_aim(stage, aim_of_sliders(stage));
}

static void moved(stage *stage, int body)
{
    range *self = stage->self;
    self->arrows[body].state = ARROW_FLYING;
    self->arrows[body].trail.laid = 0;
    self->arrows[body].off_path.steps = 0;
}

static void loose(stage *stage)
{
    range *self = stage->self;
    bool ended = self->arrows[0].state > ARROW_FLYING && self->arrows[1].state > ARROW_FLYING;
    for (int i = 0; i < 2; i++) {
        if (ended) self->old[self->old_count++ % OLD_ARROWS] = pose_of(self->hulls[i].body);
        stage_put(stage, i, (pose){arrows_bows[i], cpvtoangle(self->aim)}, self->aim, 0.0);
        moved(stage, i);
    }
    self->launched = self->flew = stage_time(stage);
}

static void launch(stage *stage, int action)
{
    (void)action; // it is the only one
    take_aim(stage, aim_of_sliders(stage));
    loose(stage);
}

// The gentlest shot through a spot: it leaves halfway between the spot's direction and straight up.
static cpVect aim_through(cpVect spot)
{
    cpVect gap = cpvsub(spot, arrows_bows[ARROW_FLETCHED]);
    double speed = sqrt(GRAVITY * (cpvlength(gap) + gap.y));
    return cpvmult(cpvforangle(cpvtoangle(cpv(gap.x, gap.y + cpvlength(gap)))),
                   cpfclamp(speed, 1.0, 300.0));
}

// A pointer aims from the bows towards itself, and W and S turn the aim. Letting go shoots, and so
// does letting go of D. A tap shoots at its spot.
static void handle_bow(stage *stage, const input *input)
{
    range *self = stage->self;
    bool drawn = input->pointer_count > 0 || input->axes.x > 0.0;
    cpVect aim = cpvrotate(self->aim, cpvforangle(0.7 * input->axes.y * STEP_TIME));
    if (input->pointer_count > 0) {
        cpVect gap = cpvsub(input->pointers[0].at, arrows_bows[0]);
        aim = cpvmult(cpvforangle(cpvtoangle(gap)), 3.0 + 3.0 * sqrt(cpvlength(gap)));
    }
    bool keyed = (self->keyed || input->axes.y != 0.0) && !input->tapped && !input->pointer_count;
    take_aim(stage, input->tapped ? aim_through(input->tap) : aim);
    self->keyed = keyed;
    if (input->tapped || (self->drawn && !drawn)) loose(stage);
    self->drawn = drawn;
}

static double off_path(const cpBody *body)
{
    cpVect velocity = cpBodyGetVelocity(body);
    if (cpvlength(velocity) < 0.1) return 0.0; // all but at rest, it has no path
    return cpvtoangle(cpvunrotate(cpBodyGetRotation(body), velocity));
}

// Chipmunk has no swept collision, and a bullet goes 2.5 m in a step. So this looks ahead along the
// step from the arrow's point, middle and tail.
static void look_ahead(stage *stage, int index)
{
    range *self = stage->self;
    cpBody *body = self->hulls[index].body;
    cpVect velocity = cpBodyGetVelocity(body);
    // A little further than the step, since the shaft has a width.
    cpVect way = cpvadd(cpvmult(velocity, STEP_TIME), cpvmult(cpvnormalize(velocity), 0.1));
    cpSegmentQueryInfo first = {.alpha = 1.0};
    int struck = 0;
    for (int end = 1; end >= -1; end--) {
        cpSegmentQueryInfo hit;
        cpVect from = cpBodyLocalToWorld(body, cpv(end * ARROW_LENGTH / 2.0, 0.0));
        cpShapeFilter scenery_only = {CP_NO_GROUP, CP_ALL_CATEGORIES, SCENERY};
        cpSpaceSegmentQueryFirst(stage->space, from, cpvadd(from, way), 0.07, scenery_only, &hit);
        if (hit.shape && hit.alpha < first.alpha) first = hit, struck = end;
    }
    if (!first.shape) return;

    pose at = pose_of(body);
    at.at = cpvadd(at.at, cpvmult(way, first.alpha));
    bool point_first = struck == 1 && fabs(off_path(body)) < STICKS_WITHIN;
    if (point_first && self->arrows[index].state == ARROW_FLYING) {
        at.at = cpvadd(at.at, cpvmult(cpBodyGetRotation(body), SINKS_IN));
        hold(stage, index, at, ARROW_STUCK);
        return;
    }
    self->arrows[index].state = ARROW_LANDED;
    if (cpvlength(velocity) > 25.0) // the blow takes what Chipmunk could not
        stage_put(stage, index, at, cpvclamp(velocity, 12.0), cpBodyGetAngularVelocity(body));
}

// The picture widens at once to hold the arrows, and eases back when they need less room or have
// come down.
static void frame_arrows(stage *stage)
{
    range *self = stage->self;
    cpBB held = {0.0, 0.0, 31.0, 19.0};
    for (int i = 0; i < 2 && stage_time(stage) < self->flew + LINGER; i++)
        held = cpBBExpand(held, pose_of(self->hulls[i].body).at);
    double zoom = 1.0 + fmax((held.r - held.l - 31.0) / 27.0, (held.t - 19.0) / 16.0);
    double ease = self->drawn ? 0.0 : 5.0 * STEP_TIME; // it holds still under a pointer
    self->left = fmin(held.l, cpflerp(self->left, held.l, ease));
    self->zoom = fmax(zoom, cpflerp(self->zoom, zoom, ease));
}

static void step(stage *stage, const input *input)
{
    range *self = stage->self;
    handle_bow(stage, input);
    for (int i = 0; i < 2; i++)
        if (self->arrows[i].state == ARROW_FLYING || self->arrows[i].state == ARROW_LANDED)
            look_ahead(stage, i);
    for (int i = 0; i < 2; i++)
        lw_boat_step(&self->hulls[i], STEP_TIME);
    cpSpaceStep(stage->space, STEP_TIME);
    fence_hold(stage, 0.0);

    for (int i = 0; i < 2; i++) {
        arrow *a = &self->arrows[i];
        const cpBody *body = self->hulls[i].body;
        if (a->state == ARROW_NOCKED || a->state == ARROW_STUCK) hold(stage, i, a->held, a->state);
        if (a->state != ARROW_FLYING) continue;
        self->flew = stage_time(stage);
        trail_follow(&a->trail, (trail_mark){pose_of(body)}, 0.3 * self->zoom);
        history_record(&a->off_path, fabs(off_path(body)) * 180.0 / CP_PI);
    }
    frame_arrows(stage);
}

static bool settled(const stage *stage)
{
    const range *self = stage->self;
    // The highest shot is down in a minute; one that glides may take much longer.
    return stage_time(stage) > fmin(self->flew + LINGER + 2.0, self->launched + 70.0);
}

// W and S move the sliders. A pointer aims one shot, and leaves them as they are.
static void worked(const stage *stage, double params[MAX_PARAMS])
{
    const range *self = stage->self;
    if (!self->keyed) return;
    double speed = cpvlength(self->aim); // a pointer's, if one aimed before the keys
    if (fabs(speed - params[ARROWS_SPEED]) > 1e-6)
        params[ARROWS_SPEED] = round(10.0 * speed) / 10.0;
    double elevation = round(cpvtoangle(self->aim) * 180.0 / CP_PI);
    params[ARROWS_ELEVATION] = cpfclamp(elevation, ARROWS_LOWEST, ARROWS_HIGHEST);
}

static void read(const stage *stage, double *readouts)
{
    const range *self = stage->self;
    for (int i = 0; i < 2; i++)
        readouts[i] = self->arrows[i].state == ARROW_FLYING ? off_path(self->hulls[i].body) : NAN;
}

static int plot_off_path(const stage *stage, int line, cpVect points[MAX_PLOT_POINTS])
{
    const range *self = stage->self;
    return history_plot(&self->arrows[line].off_path, points);
}

static bool have_landed(const stage *stage)
{
    const range *self = stage->self;
    return self->arrows[0].state > ARROW_FLYING && self->arrows[1].state > ARROW_FLYING;
}

static void derive(const stage *stage, double *numbers)
{
    const lw_boat *fletched = &((const range *)stage->self)->hulls[ARROW_FLETCHED];
    tuned_boat boat = {.length = ARROW_LENGTH,
                       .moment = cpBodyGetMoment(fletched->body),
                       .sheet = -1.0,
                       .def = fletched->def};
    boat.def.mass = ARROW_MASS;
    list_tuned_boat(&boat, numbers);
}

const scene arrows_scene = {
    .size = sizeof(range),
    .build = build,
    .tune = tune,
    .step = step,
    .act = launch,
    .moved = moved,
    .settled = settled,
    .played_out = have_landed,
    .worked = worked,
    .read = read,
    .plot = plot_off_path,
    .derive = derive,
    .draw = arrows_draw,
};
