// What the fleet simulates. tests/bench/workload.mjs gives other engines the same work.

#include "scenes/fleet/fleet.h"

#include "scenes/common/boat.h"
#include "scenes/scenes.h"
#include "sim/random.h"

#include <chipmunk/chipmunk_structs.h>

#define WATER_PER_BOAT 20.0 // m^2
#define EDDY_SIZE 42.0      // m, roughly
#define MARGIN 2.1          // m that a boat's centre keeps from the shore
#define WHIRL_LIFE 2.5      // s
#define DAMPING 0.4         // 1/s
#define SPIN_DAMPING 0.8    // 1/s

static void close_fleet(stage *stage)
{
    fleet *self = stage->self;
    free(self->hulls);
}

// Chipmunk's own move, but that it turns the heading by the step's small angle, which needs no
// sine.
static void move(cpBody *body, cpFloat dt)
{
    double turn = (body->w + body->w_bias) * dt;
    double t = turn * turn;
    if (t > 1e-3) {
        cpBodyUpdatePosition(body, dt);
        return;
    }
    cpVect by =
        cpv(1.0 - t * (1.0 / 2 - t * (1.0 / 24)), turn * (1.0 - t * (1.0 / 6 - t * (1.0 / 120))));
    cpVect heading = cpvrotate(cpv(body->transform.a, body->transform.b), by);
    body->p = cpvadd(body->p, cpvmult(cpvadd(body->v, body->v_bias), dt));
    body->a += turn;
    body->transform =
        cpTransformNew(heading.x, heading.y, -heading.y, heading.x, body->p.x, body->p.y);
    body->v_bias = cpvzero;
    body->w_bias = 0.0;
}

// The boats start in rows, each with its own heading.
static void build(stage *stage)
{
    fleet *self = stage->self;
    int count = (int)stage->params[FLEET_COUNT];
    double width = sqrt(WATER_PER_BOAT * fmax(count, 3.0) * 4.0 / 3.0);
    double height = 0.75 * width;
    stage->bounds = cpBBNewForExtents(cpvzero, width / 2.0, height / 2.0);
    self->water = (eddies){.corner = {-width / 2.0, -height / 2.0}, .radius = 2.0 + width / 14.0};
    self->water.cells = cpv(ceil(width / EDDY_SIZE) / width, ceil(height / EDDY_SIZE) / height);
    self->hulls = stage_allocate(count, sizeof *self->hulls);
    self->def = lw_default_boat_def();
    cpSpaceSetIterations(stage->space, 4); // nothing is stacked
    fleet_use_grid(stage->space, stage->bounds);

    rng random = {1};
    lw_body at_rest = lw_make_body(BOAT_MASS, BOAT_MOMENT);
    int columns = (int)round(width / sqrt(WATER_PER_BOAT));
    int rows = (count + columns - 1) / columns;
    for (int i = 0; i < count; i++) {
        cpBody *body = stage_add_body(stage, BOAT_MASS, BOAT_MOMENT);
        cpBodySetPositionUpdateFunc(body, move);
        lw_core_boat_init(&self->hulls[i], &at_rest, &self->def);
        int row = i / columns;
        cpVect at = cpv((width - 2.0 * MARGIN) * ((i % columns) / fmax(columns - 1, 1.0) - 0.5),
                        (height - 2.0 * MARGIN) * (row / fmax(rows - 1, 1.0) - 0.5));
        stage_put(stage, i, (pose){at, random_between(&random, -CP_PI, CP_PI)}, cpvzero, 0.0);
        stage_add_shape(stage, cpPolyShapeNewRaw(body, FLEET_CORNERS, fleet_hull, FLEET_SKIN), 0.3,
                        0.0);
    }
}

// The water grows with the fleet, so another count is another start.
static bool has_other_count(const stage *stage)
{
    return stage->actor_count != (int)stage->params[FLEET_COUNT];
}

static void tune(stage *stage)
{
    fleet *self = stage->self;
    self->def.keels[0].linear = stage->params[FLEET_K];
    self->def.keels[0].offset = stage->params[FLEET_OFFSET];
    self->def.damping = DAMPING;
    self->def.spin_damping = SPIN_DAMPING;
}

// A pointer or the keys move a paddle, which sheds a whirl four times a second. A tap dips it once.
static void stir(stage *stage, const input *input)
{
    fleet *self = stage->self;
    eddies *water = &self->water;
    cpVect to = cpvadd(self->paddle, cpvmult(input->axes, 4.0 * water->radius * STEP_TIME));
    if (input->tapped) to = input->tap;
    if (input->pointer_count > 0) to = input->pointers[0].at;
    bool stirred = self->stirring;
    self->stirring = input_is_held(input) || input->tapped;
    self->paddle = cpBBClampVect(stage->bounds, to);

    for (int i = 0; i < water->whirl_count; i++) {
        water->whirls[i].strength -= STEP_TIME / WHIRL_LIFE;
        if (water->whirls[i].strength <= 0.0) water->whirl_count = i;
    }
    if (!self->stirring || (stirred && water->whirl_count > 0 && water->whirls[0].strength > 0.9))
        return;
    cpVect moved = stirred ? cpvsub(self->paddle, water->whirls[0].at) : cpvzero;
    if (water->whirl_count < MAX_WHIRLS) water->whirl_count++;
    for (int i = water->whirl_count - 1; i > 0; i--)
        water->whirls[i] = water->whirls[i - 1];
    water->whirls[0] = (whirl){self->paddle, cpvclamp(cpvmult(moved, 2.0), 9.0), 1.0};
}

// The shore is no more than a limit on each boat's centre.
static void keep_inside(cpBody *body, cpBB limits)
{
    if (cpBBContainsVect(limits, body->p)) return;
    cpVect inside = cpBBClampVect(limits, body->p);
    if ((body->p.x - inside.x) * body->v.x > 0.0) body->v.x = 0.0;
    if ((body->p.y - inside.y) * body->v.y > 0.0) body->v.y = 0.0;
    cpBodySetPosition(body, inside);
}

// The fleet calls the core itself, as a game with crowds would. Its boats can then share one
// definition, and each is a third the size of an lw_boat.
static void feel_water(stage *stage)
{
    fleet *self = stage->self;
    // In a loop of their own, a processor works on several boats' eddies at once.
    for (int i = 0; i < stage->actor_count; i++) {
        cpVect flow = eddies_at(&self->water, stage->actors[i].body->p);
        self->hulls[i].current = (lw_vec){flow.x, flow.y};
    }
    lw_body seen = lw_make_body(BOAT_MASS, BOAT_MOMENT);
    seen.steps = stage->space->stamp;
    for (int i = 0; i < stage->actor_count; i++) {
        cpBody *body = stage->actors[i].body;
        seen.position = (lw_vec){body->p.x, body->p.y};
        seen.angle = seen.heading_of_ = body->a;
        seen.heading_ = (lw_vec){body->transform.a, body->transform.b};
        seen.velocity = (lw_vec){body->v.x, body->v.y};
        seen.spin = body->w;
        seen.force = (lw_vec){body->f.x, body->f.y};
        seen.torque = body->t;
        seen.held = body->arbiterList != NULL;
        seen.nudge = (lw_motion){body->v_bias.x, body->v_bias.y, body->w_bias};
        seen.push = seen.detour = (lw_motion){0};
        lw_core_boat_step(&self->hulls[i], &seen, STEP_TIME);
        body->f = cpvadd(body->f, cpv(seen.push.x, seen.push.y));
        body->t += seen.push.angular;
        body->v_bias = cpvadd(body->v_bias, cpv(seen.detour.x, seen.detour.y));
        body->w_bias += seen.detour.angular;
    }
}

static void step(stage *stage, const input *input)
{
    fleet *self = stage->self;
    stir(stage, input);
    eddies *water = &self->water;
    water->steady = 4.0 * stage->params[FLEET_CURRENT] / water->cells.x;
    water->passing = 0.6 * water->steady * sin(0.3 * stage_time(stage));

    feel_water(stage);
    cpSpaceStep(stage->space, STEP_TIME);
    cpBB limits = cpBBNewForExtents(cpvzero, stage->bounds.r - MARGIN, stage->bounds.t - MARGIN);
    for (int i = 0; i < stage->actor_count; i++)
        keep_inside(stage->actors[i].body, limits);
}

static void scatter(stage *stage, int action)
{
    (void)action; // it is the only one
    rng random = {(uint64_t)stage->steps};
    for (int i = 0; i < stage->actor_count; i++) {
        cpVect push = cpvmult(cpvforangle(random_between(&random, -CP_PI, CP_PI)), 9.0);
        cpBodySetVelocity(stage->actors[i].body, push);
    }
}

static bool has_eddies(const stage *stage)
{
    return stage->params[FLEET_CURRENT] > 0.0;
}

static void read(const stage *stage, double *readouts)
{
    double speeds = 0.0;
    for (int i = 0; i < stage->actor_count; i++)
        speeds += cpvlength(stage->actors[i].body->v);
    readouts[FLEET_STEP_TIME] = stage->step_cost;
    readouts[FLEET_DRAW_TIME] = stage->draw_cost;
    readouts[FLEET_MEAN_SPEED] = speeds / stage->actor_count;
    readouts[FLEET_CONTACTS] = stage->space->arbiters->num;
}

// The rest of what the pond's keel text needs. The eddies are no steady current, so it gets none.
static void derive(const stage *stage, double *numbers)
{
    (void)stage;
    const double all[] = {0.0, 0.0, 0.0, DAMPING, SPIN_DAMPING, BOAT_THRUST, BOAT_TORQUE};
    for (size_t i = 0; i < sizeof all / sizeof *all; i++)
        numbers[i] = all[i];
}

const scene fleet_scene = {
    .size = sizeof(fleet),
    .build = build,
    .close = close_fleet,
    .tune = tune,
    .step = step,
    .act = scatter,
    .restless = has_eddies,
    .outgrown = has_other_count,
    .read = read,
    .derive = derive,
    .draw = fleet_draw,
    .broad_phase = &fleet_grid,
};
