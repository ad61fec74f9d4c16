#include "sim/stage.h"

#include "sim/autoplay.h"

#include <chipmunk/chipmunk_structs.h>

// Scripts may place a body with any finite numbers. These are the largest that it really gets.
#define MAX_PLACED_POSE 1e6  // m, rad
#define MAX_PLACED_SPEED 1e4 // m/s, rad/s

void *stage_allocate(int count, size_t size)
{
    void *memory = calloc((size_t)count, size);
    if (!memory) abort();
    return memory;
}

static void free_shape(cpBody *body, cpShape *shape, void *unused)
{
    (void)body, (void)unused;
    cpShapeFree(shape);
}

static void remove_shape(cpBody *body, cpShape *shape, void *space)
{
    cpSpaceRemoveShape(space, shape);
    free_shape(body, shape, NULL);
}

static void free_joint(cpBody *body, cpConstraint *joint, void *unused)
{
    (void)body, (void)unused;
    cpConstraintFree(joint);
}

static void free_body(cpBody *body)
{
    cpBodyEachShape(body, free_shape, NULL);
    cpBodyFree(body);
}

void stage_close(stage *stage)
{
    if (!stage->scene) return;
    if (stage->scene->close) stage->scene->close(stage);
    cpSpaceFree(stage->space);
    cpBodyEachConstraint(stage->ground, free_joint, NULL);
    free_body(stage->ground);
    for (int i = 0; i < stage->actor_count; i++)
        free_body(stage->actors[i].body);
    free(stage->actors);
    free(stage->self);
    *stage = (struct stage){0};
}

static void forget_placings(stage *stage)
{
    for (int i = 0; i < stage->actor_count; i++)
        stage->actors[i].placed = false;
}

void stage_open(stage *stage, const scene *scene, const settings *settings)
{
    struct stage fresh = {.scene = scene, .settings = *settings, .blend = 1.0, .acted = -1};
    fresh.haste = fresh.stride = 1;
    fresh.tap_time = -INFINITY;
    fresh.steered = stage->steered;
    fresh.absent = stage->absent;
    fresh.autoplay = stage->autoplay == AUTOPLAY_OFF ? AUTOPLAY_OFF : AUTOPLAY_IDLE;
    stage_close(stage);

    *stage = fresh;
    stage->self = stage_allocate(1, scene->size);
    stage->space = cpSpaceNew();
    stage->ground = cpSpaceAddBody(stage->space, cpBodyNewStatic());
    cpSpaceSetCollisionSlop(stage->space, 0.002); // the default of 0.1 is meant for pixels
    scene->build(stage);
    scene->tune(stage);
    forget_placings(stage);
}

void stage_reset(stage *stage)
{
    stage_open(stage, stage->scene, &stage->settings);
}

void stage_tune(stage *stage, const settings *settings)
{
    for (int i = 0; i < MAX_PARAMS; i++)
        stage->unchanged[i] = stage->params[i] == settings->params[i];
    stage->settings = *settings;
    if (!stage->scene->outgrown || !stage->scene->outgrown(stage)) {
        stage->scene->tune(stage);
    } else {
        int64_t steps = stage->steps;
        stage_reset(stage);
        stage->steps = steps;
    }
    stage->retuned = true;
}

// A shape of no category touches nothing, and a pointer does not find it.
static void set_presence(cpBody *body, cpShape *shape, void *is_there)
{
    (void)body;
    shape->filter.categories = *(bool *)is_there ? ~SCENERY : 0;
}

static void mark_absent(stage *stage)
{
    for (int i = 0; i < stage->actor_count; i++)
        cpBodyEachShape(stage->actors[i].body, set_presence, &(bool){stage_has(stage, i)});
}

void stage_leave_out(stage *stage, uint32_t bodies)
{
    if (bodies == stage->absent) return;
    stage->absent = bodies;
    if (!stage->scene) return;
    mark_absent(stage);
    stage_tune(stage, &stage->settings);
}

void stage_act(stage *stage, int action)
{
    // Any action takes the place of a main one that was about to play by itself.
    if (stage->autoplay != AUTOPLAY_OFF && (action == 0 || stage->autoplay != AUTOPLAY_IDLE))
        stage->autoplay = stage->steered ? AUTOPLAY_IDLE : AUTOPLAY_RUNNING;
    stage->actions++;
    stage->acted = action == 0 ? stage->steps : -1;
    stage->retuned = false;
    stage->scene->act(stage, action);
}

static pose pose_of_actor(const actor *actor)
{
    pose now = pose_of(actor->body);
    if (!actor->raised[0]) return now;
    return (pose){now.at, now.angle, *actor->raised[0], *actor->raised[1], *actor->raised[2]};
}

pose stage_pose(const stage *stage, int body)
{
    return pose_of_actor(&stage->actors[body]);
}

void stage_step(stage *stage, const input *input, int stride)
{
    if (input->tapped) {
        stage->tap = input->tap;
        stage->tap_time = stage_time(stage);
    }
    stage->stride = stride;
    if (stage->absent) mark_absent(stage); // the scene may have made new shapes
    for (int i = 0; i < stage->actor_count; i++)
        stage->actors[i].before = pose_of_actor(&stage->actors[i]);
    stage->scene->step(stage, input);
    forget_placings(stage);
    stage->steps += stage->stride;
}

static void run_steps(stage *stage, int steps, input input, bool in_frame)
{
    for (int n = 0; n < steps; n++) {
        autoplay_watch(stage, &input);
        if (in_frame && autoplay_is_due(stage)) stage_act(stage, 0);
        stage_step(stage, &input, in_frame ? stage->haste : 1);
        input.tapped = false;
    }
}

int stage_run(stage *stage, double seconds, const input *input)
{
    int steps = (int)lround(seconds * STEP_RATE);
    run_steps(stage, steps, *input, false);
    stage->blend = 1.0;
    return steps;
}

int stage_advance(stage *stage, double seconds, const input *input)
{
    int steps = clock_advance(&stage->clock, seconds);
    run_steps(stage, steps, *input, true);
    stage->blend = stage->clock.owed;
    return steps;
}

double stage_time(const stage *stage)
{
    return (double)stage->steps / STEP_RATE;
}

void stage_get_body(const stage *stage, int body, double fields[BODY_FIELDS])
{
    const cpBody *b = stage->actors[body].body;
    pose now = pose_of(b);
    fields[BODY_X] = now.at.x;
    fields[BODY_Y] = now.at.y;
    fields[BODY_ANGLE] = now.angle;
    fields[BODY_VX] = cpBodyGetVelocity(b).x;
    fields[BODY_VY] = cpBodyGetVelocity(b).y;
    fields[BODY_SPIN] = cpBodyGetAngularVelocity(b);
    for (int i = 0; i < 3; i++) {
        const double *raised = stage->actors[body].raised[i];
        fields[BODY_Z + i] = raised ? *raised : NAN;
    }
    fields[BODY_MASS] = cpBodyGetMass(b);
    fields[BODY_MOMENT] = cpBodyGetMoment(b);
}

void stage_place(stage *stage, int body, const double fields[BODY_FIELDS])
{
    double to[BODY_FIELDS];
    stage_get_body(stage, body, to);
    for (int i = 0; i < BODY_MASS; i++) {
        double limit = i >= BODY_VX && i <= BODY_SPIN ? MAX_PLACED_SPEED : MAX_PLACED_POSE;
        if (!isnan(fields[i])) to[i] = cpfclamp(fields[i], -limit, limit);
    }
    for (int i = 0; i < 3 && stage->actors[body].raised[i]; i++)
        *stage->actors[body].raised[i] = to[BODY_Z + i];
    stage_put(stage, body, (pose){{to[BODY_X], to[BODY_Y]}, to[BODY_ANGLE]},
              cpv(to[BODY_VX], to[BODY_VY]), to[BODY_SPIN]);
    if (stage->scene->moved) stage->scene->moved(stage, body);
}

cpBody *stage_add_body(stage *stage, double mass, double moment)
{
    if (stage->actor_count == stage->actor_capacity) {
        stage->actor_capacity = 2 * stage->actor_capacity + 8;
        actor *grown = stage_allocate(stage->actor_capacity, sizeof(actor));
        for (int i = 0; i < stage->actor_count; i++)
            grown[i] = stage->actors[i];
        free(stage->actors);
        stage->actors = grown;
    }
    cpBody *body = cpSpaceAddBody(stage->space, cpBodyNew(mass, moment));
    stage->actors[stage->actor_count++] = (actor){.body = body};
    return body;
}

void stage_remove_bodies(stage *stage, int first)
{
    while (stage->actor_count > first) {
        cpBody *body = stage->actors[--stage->actor_count].body;
        stage_remove_shapes(stage, body);
        cpSpaceRemoveBody(stage->space, body);
        cpBodyFree(body);
    }
}

void stage_remove_shapes(stage *stage, cpBody *body)
{
    cpBodyEachShape(body, remove_shape, stage->space);
}

void stage_remove_scenery(stage *stage)
{
    stage_remove_shapes(stage, stage->ground);
}

void stage_raise(stage *stage, int body, double *z, double *pitch, double *roll)
{
    actor *actor = &stage->actors[body];
    actor->raised[0] = z;
    actor->raised[1] = pitch;
    actor->raised[2] = roll;
}

cpShape *stage_add_shape(stage *stage, cpShape *shape, double friction, double elasticity)
{
    cpShapeSetFriction(shape, friction);
    cpShapeSetElasticity(shape, elasticity);
    cpBitmask category = cpShapeGetBody(shape) == stage->ground ? SCENERY : ~SCENERY;
    cpShapeSetFilter(shape, (cpShapeFilter){CP_NO_GROUP, category, CP_ALL_CATEGORIES});
    return cpSpaceAddShape(stage->space, shape);
}

void stage_put(stage *stage, int body, pose to, cpVect velocity, double spin)
{
    cpBody *b = stage->actors[body].body;
    cpBodyUpdatePosition(b, 0.0); // drops what the solver still meant to push it out of
    cpBodySetAngle(b, to.angle);
    cpVect origin_to_centre = cpvrotate(cpBodyGetRotation(b), cpBodyGetCenterOfGravity(b));
    cpBodySetPosition(b, cpvsub(to.at, origin_to_centre));
    cpBodySetVelocity(b, velocity);
    cpBodySetAngularVelocity(b, spin);
    stage->actors[body].before = pose_of_actor(&stage->actors[body]);
    stage->actors[body].placed = true;
}

pose pose_of(const cpBody *body)
{
    return (pose){body->p, body->a}; // cpBodyGetPosition gives the origin
}

pose stage_drawn_pose(const stage *stage, int body)
{
    pose before = stage->actors[body].before;
    pose now = pose_of_actor(&stage->actors[body]);
    double t = stage->blend;
    return (pose){cpvlerp(before.at, now.at, t), cpflerp(before.angle, now.angle, t),
                  cpflerp(before.z, now.z, t), cpflerp(before.pitch, now.pitch, t),
                  cpflerp(before.roll, now.roll, t)};
}

double stage_drawn_time(const stage *stage)
{
    return stage_time(stage) - (1.0 - stage->blend) * stage_step_time(stage);
}
