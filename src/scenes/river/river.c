// What the river simulates: a boat on a course, among its rocks.

#include "scenes/river/river.h"

#include "scenes/common/boat.h"
#include "scenes/scenes.h"

#include <string.h>

static void build(stage *stage)
{
    river *self = stage->self;
    cpBody *body = boat_add(stage, ROWBOAT_MASS, ROWBOAT_MOMENT);
    lw_boat_def hull = rowboat_def();
    lw_oars_def oars = lw_default_oars_def();
    lw_ride_def ride = lw_default_ride_def();
    lw_boat_init(&self->boat.hull, body, &hull);
    lw_oars_init(&self->boat.oars, body, &oars);
    self->boat.hull.oars = &self->boat.oars;
    lw_ride_init(&self->ride, body, &ride);
    stage_raise(stage, 0, &self->ride.height.value, &self->ride.pitch.value,
                &self->ride.roll.value);
}

static void close_river(stage *stage)
{
    river *self = stage->self;
    lw_course_free(&self->course);
}

static void moved(stage *stage, int body)
{
    (void)body;
    river *self = stage->self;
    lw_voyage_moved(&self->voyage);
    self->race.fair = false;
    rower_rest(&self->boat.rower);
    river_follow(self, 1.0);
}

static void restart(stage *stage, int action)
{
    (void)action; // it is the only one
    river *self = stage->self;
    lw_station start = lw_course_at(&self->course, 1e-9);
    self->ride.height = (lw_ride_axis){start.at.z - GRAVITY / self->voyage.def.buoyancy};
    self->ride.pitch = (lw_ride_axis){atan(start.slope)};
    self->ride.roll = (lw_ride_axis){0};
    stage_put(stage, 0, (pose){{start.at.x, start.at.y}, cpvtoangle(start.direction)}, cpvzero,
              0.0);
    lw_voyage_moved_near(&self->voyage, start.distance); // a course may cross its own start
    rower_rest(&self->boat.rower);
    self->boat.puddle_count = 0;
    self->splash_speed = 0.0;
    race_start(&self->race, stage);
    river_follow(self, 1.0);
    trail_extend(&self->trail, 0, &self->course, &(lw_place){start}, cpvtoangle(start.direction));
}

static void lay_scenery(stage *stage)
{
    river *self = stage->self;
    const lw_course *course = &self->course;
    stage_remove_scenery(stage);
    FOR_EACH (rock, r, self->plan.rocks, radius) {
        lw_vec3 at = river_spot(course, r->distance, r->side, 0.0);
        stage_add_shape(stage, cpCircleShapeNew(stage->ground, r->radius, cpv(at.x, at.y)), 0.0,
                        1.0);
    }
    for (size_t i = 0; i < course->count; i++) {
        lw_vec3 at = course->stations[i].at;
        cpBB around = cpBBNewForCircle(cpv(at.x, at.y), course->stations[i].width / 2.0 + 1.5);
        stage->bounds = i == 0 ? around : cpBBMerge(stage->bounds, around);
    }
}

static void tune(stage *stage)
{
    river *self = stage->self;
    const double *value = stage->params;
    lw_voyage_def def = lw_default_voyage_def();
    def.flow = value[RIVER_FLOW];
    def.shear = value[RIVER_SHEAR];
    def.weathervane = value[RIVER_WEATHERVANE];
    def.buoyancy = value[RIVER_BUOYANCY];
    def.bob_damping = value[RIVER_BOB_DAMPING];
    def.levelling = value[RIVER_LEVELLING];
    def.bank = value[RIVER_BANK];
    lw_voyage_set_def(&self->voyage, &def);
    self->race.fair = stage->steps == self->race.started && self->race.fair;

    // If the course is not valid, the last good one stays; at first that is a built-in one.
    settings wanted = stage->settings;
    if (plan_vet(&wanted) != 0) {
        if (self->course.stations) return;
        wanted.params[RIVER_COURSE] = RIVER_BENDS;
    }
    course_plan plan;
    plan_from(&plan, &wanted);
    bool same = plan_same(&plan, &self->plan);
    self->plan = plan;
    lw_course_free(&self->course);
    plan_lay(&plan, value[RIVER_WIDTH], &self->course);
    lay_scenery(stage);
    if (same) return;
    lw_voyage_init_boat(&self->voyage, &self->course, &self->boat.hull, &self->ride, &def);
    restart(stage, 0);
}

// The voyage's own place is where the last step began.
static lw_place place_now(const river *self)
{
    return lw_course_locate(&self->course, pose_of(self->ride.body).at, &self->voyage.place);
}

static void step(stage *stage, const input *input)
{
    river *self = stage->self;
    lw_voyage *voyage = &self->voyage;
    bool flying = voyage->depth < 0.0;
    if (input->tapped)
        rower_stroke_towards(&self->boat.rower, &self->boat.oars, river_water_at(self, input->tap),
                             stage_time(stage));
    rowboat_row(&self->boat, input->axes, stage_time(stage));
    lw_voyage_step(voyage, STEP_TIME);
    cpSpaceStep(stage->space, STEP_TIME);
    rowboat_leave_puddles(&self->boat, stage_time(stage), voyage->place.centre.at.z);

    if (flying && voyage->depth >= 0.0 && self->ride.height.rate < -3.5) {
        self->splash = river_point(&voyage->place.centre, voyage->place.lateral);
        self->splash_time = stage_time(stage);
        self->splash_speed = fmin(-self->ride.height.rate, 12.0);
    }
    const lw_vec3 *level = &voyage->place.centre.at;
    rings_watch(&self->rings, stage,
                (ring_water){stage_time(stage), self->boat.hull.current, 2.5, 4.0, level->z});
    const lw_oars *oars = &self->boat.oars;
    if (!self->race.finished && (oars->port.stroke || oars->starboard.stroke))
        self->race.rowed = true;
    lw_place place = place_now(self);
    if (!self->race.finished)
        trail_extend(&self->trail, stage->steps + 1 - self->race.started, &self->course, &place,
                     cpBodyGetAngle(self->ride.body));
    race_judge(&self->race, stage, &self->plan, &self->course, &place);
    self->flowed += voyage->def.flow * STEP_TIME;
    river_follow(self, 1.2 * STEP_TIME);
}

static bool settled(const stage *stage)
{
    const river *self = stage->self;
    if (stage->params[RIVER_FLOW] > 0.0 && race_is_stalled(&self->race, stage)) return true;
    return self->race.finished && stage->steps > self->race.finished + (int64_t)5 * STEP_RATE;
}

static bool is_racing(const stage *stage)
{
    const river *self = stage->self;
    return self->race.rowed && !self->race.finished;
}

static bool is_carried(const stage *stage)
{
    const river *self = stage->self;
    return stage->params[RIVER_FLOW] > 0.0 && !self->race.finished;
}

static void read(const stage *stage, double *readouts)
{
    const river *self = stage->self;
    lw_place place = place_now(self);
    double progress = cpfclamp01(place.centre.distance / self->course.length);
    readouts[RIVER_PROGRESS] = self->race.finished ? 1.0 : progress;
    readouts[RIVER_TIME] = race_time(&self->race, stage);
    readouts[RIVER_DEPTH] = (place.centre.at.z - self->ride.height.value) * place.normal.z;
    readouts[RIVER_LATERAL] = place.lateral;
    readouts[RIVER_PENALTY] = race_penalty(&self->race);
}

static void receive_ghost(stage *stage, const double *numbers, int count)
{
    river *self = stage->self;
    ghost_set(&self->ghost, numbers, count);
}

const scene river_scene = {
    .size = sizeof(river),
    .build = build,
    .close = close_river,
    .vet = plan_vet,
    .tune = tune,
    .step = step,
    .act = restart,
    .moved = moved,
    .settled = settled,
    .holds_work = is_racing,
    .restless = is_carried,
    .read = read,
    .report = river_report,
    .derive = river_derive,
    .receive = receive_ghost,
    .project = river_project,
    .run_time = 45.0,
    .draw = river_draw,
};
