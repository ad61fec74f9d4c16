// What the river simulates: the course, its rocks, the boat and the race.

#include "scenes/river/river.h"

#include "scenes/parts/boat.h"
#include "scenes/scenes.h"

#include <string.h>

#define REPORTED_LINE_POINTS 1000

lw_vec3 river_point(const lw_station *centre, double lateral)
{
    return (lw_vec3){centre->at.x - centre->direction.y * lateral,
                     centre->at.y + centre->direction.x * lateral, centre->at.z};
}

static course_plan plan_for(const settings *settings)
{
    int course = (int)settings->params[RIVER_COURSE];
    if (course != RIVER_CUSTOM) return river_plans[course];
    return (course_plan){(const lw_vec3 *)settings->list, settings->list_count / 3};
}

static lw_result lay_course(lw_course *course, const settings *settings)
{
    course_plan plan = plan_for(settings);
    lw_course_def def = lw_default_course_def();
    def.points = plan.points;
    def.count = (size_t)plan.count;
    def.width = settings->params[RIVER_WIDTH];
    return lw_course_init(course, &def);
}

// The number of the point, from 1, at which the course bends too tightly; -1 if it has no length.
static int vet(const settings *settings)
{
    lw_course course;
    lw_result result = lay_course(&course, settings);
    lw_course_free(&course);
    return result == LW_OK ? 0 : result == LW_ERROR_BEND ? (int)course.bad_point + 1 : -1;
}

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

// The camera looks across the river, and swings further round to see a drop from below.
static void follow(river *self, double share)
{
    double here = self->voyage.place.centre.distance;
    lw_station behind = lw_course_at(&self->course, here - 9.0);
    lw_station ahead = lw_course_at(&self->course, here + 15.0);
    double swing = 0.95 + 1.0 * cpfclamp01((behind.at.z - ahead.at.z - 1.0) / 3.5);
    double angle = atan2(ahead.at.y - behind.at.y, ahead.at.x - behind.at.x);
    cpVect turn = cpvunrotate(cpvforangle(angle), cpvforangle(self->camera_angle));
    self->camera_angle += share * cpvtoangle(turn);
    self->camera_swing += share * (swing - self->camera_swing);
    self->camera_height += fmin(3.0 * share, 1.0) * (self->ride.height.value - self->camera_height);
}

tilt river_camera(const river *self, pose boat)
{
    cpVect lead = cpvmult(cpvforangle(self->camera_angle), 3.5);
    return (tilt){cpvadd(boat.at, lead), cpfclamp(self->camera_height, boat.z - 3.0, boat.z + 3.0),
                  cpvforangle(self->camera_angle + self->camera_swing), cpvforangle(0.62), 42.0};
}

// What shows at a point of the picture, on the boat's own level.
static cpVect water_at(const river *self, cpVect shown)
{
    pose boat = {pose_of(self->ride.body).at, .z = self->ride.height.value};
    tilt camera = river_camera(self, boat);
    camera.height -= boat.z;
    return tilt_unproject(&camera, shown);
}

static cpVect project(const stage *stage, pose at)
{
    tilt camera = river_camera(stage->self, stage_drawn_pose(stage, 0));
    return tilt_project(&camera, at.at, at.z);
}

static void moved(stage *stage, int body)
{
    (void)body;
    river *self = stage->self;
    lw_voyage_moved(&self->voyage);
    self->fair = false;
    rower_rest(&self->boat.rower);
    follow(self, 1.0);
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
    follow(self, 1.0);
    self->boat.puddle_count = 0;
    self->splash_speed = 0.0;
    self->started = stage->steps;
    self->finished = 0;
    self->fair = true;
    self->rowed = false;
}

static void lay_scenery(stage *stage)
{
    river *self = stage->self;
    const lw_course *course = &self->course;
    stage_remove_scenery(stage);
    FOR_EACH (rock, r, self->plan.rocks, radius) {
        lw_station centre = lw_course_at(course, r->distance);
        lw_vec3 at = river_point(&centre, r->side * course->width / 2.0);
        stage_add_shape(stage, cpCircleShapeNew(stage->ground, r->radius, cpv(at.x, at.y)), 0.0,
                        1.0);
    }
    for (size_t i = 0; i < course->count; i++) {
        lw_vec3 at = course->stations[i].at;
        cpBB around = cpBBNewForCircle(cpv(at.x, at.y), course->width / 2.0 + 1.5);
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
    self->fair = stage->steps == self->started && self->fair;

    // If the course is not valid, the last good one stays; at first that is a built-in one.
    settings wanted = stage->settings;
    if (vet(&wanted) != 0) {
        if (self->course.stations) return;
        wanted.params[RIVER_COURSE] = RIVER_BENDS;
    }
    course_plan plan = plan_for(&wanted);
    size_t bytes = (size_t)plan.count * sizeof(lw_vec3);
    bool same = plan.count == self->plan.count && memcmp(plan.points, self->points, bytes) == 0;
    lw_course_free(&self->course);
    lay_course(&self->course, &wanted);
    self->plan = plan;
    self->plan.points = memcpy(self->points, plan.points, bytes);
    for (int i = 0; i < MAX_ROCKS; i++) // in a narrow river they would dam it
        self->plan.rocks[i].radius *= fmin(self->course.width / 10.0, 1.0);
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
        rower_stroke_towards(&self->boat.rower, &self->boat.oars, water_at(self, input->tap),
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
    if (!self->finished && (oars->port.stroke || oars->starboard.stroke)) self->rowed = true;
    if (!self->finished && place_now(self).centre.distance >= self->course.length)
        self->finished = stage->steps + 1;
    self->flowed += voyage->def.flow * STEP_TIME;
    follow(self, 1.2 * STEP_TIME);
}

static bool settled(const stage *stage)
{
    const river *self = stage->self;
    return self->finished && stage->steps > self->finished + (int64_t)5 * STEP_RATE;
}

static bool is_racing(const stage *stage)
{
    const river *self = stage->self;
    return self->rowed && !self->finished;
}

static bool is_carried(const stage *stage)
{
    const river *self = stage->self;
    return stage->params[RIVER_FLOW] > 0.0 && !self->finished;
}

static double race_time(const stage *stage)
{
    const river *self = stage->self;
    return (double)((self->finished ? self->finished : stage->steps) - self->started) / STEP_RATE;
}

static void read(const stage *stage, double *readouts)
{
    const river *self = stage->self;
    lw_place place = place_now(self);
    double progress = cpfclamp01(place.centre.distance / self->course.length);
    readouts[RIVER_PROGRESS] = self->finished ? 1.0 : progress;
    readouts[RIVER_TIME] = race_time(stage);
    readouts[RIVER_DEPTH] = (place.centre.at.z - self->ride.height.value) * place.normal.z;
    readouts[RIVER_LATERAL] = place.lateral;
}

static int report(const stage *stage, int topic, double numbers[MAX_REPORT])
{
    const river *self = stage->self;
    if (topic == RIVER_REPORT_POINTS) {
        memcpy(numbers, self->points, sizeof self->points);
        return 3 * self->plan.count;
    }
    if (topic == RIVER_REPORT_RACE) {
        double race[] = {self->finished > 0, self->fair, race_time(stage), self->rowed};
        memcpy(numbers, race, sizeof race);
        return sizeof race / sizeof *race;
    }
    for (int i = 0; i < REPORTED_LINE_POINTS; i++) {
        double distance = self->course.length * i / (REPORTED_LINE_POINTS - 1);
        lw_vec3 at = lw_course_at(&self->course, distance).at;
        *numbers++ = at.x;
        *numbers++ = at.y;
    }
    return 2 * REPORTED_LINE_POINTS;
}

const scene river_scene = {
    .size = sizeof(river),
    .build = build,
    .close = close_river,
    .vet = vet,
    .tune = tune,
    .step = step,
    .act = restart,
    .moved = moved,
    .settled = settled,
    .holds_work = is_racing,
    .restless = is_carried,
    .read = read,
    .report = report,
    .project = project,
    .draw = river_draw,
};
