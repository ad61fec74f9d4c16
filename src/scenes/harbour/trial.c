// The sea trial: a steady circle, a run up to top speed, and the coast from there. It only works
// the throttle and the helm, and measures what the boat then does.

#include "scenes/harbour/harbour.h"

#define EIGHTH (CP_PI / 4.0)
#define STEADY 0.003     // the share by which two readings in a row may differ
#define RUN_UP_SHOWN 3.0 // lengths beyond the circle

double trial_beats(const harbour *self)
{
    const lw_handling *handling = &self->design.handling;
    return 3.0 + 6.0 * handling->turning + (3.5 + 0.16 * handling->coast) * handling->coast;
}

cpVect trial_origin(const harbour *self)
{
    return cpvadd(self->flowed, cpv(self->trial.carried, 0.0));
}

static void begin_leg(harbour *self, trial_leg leg)
{
    sea_trial *trial = &self->trial;
    trial->leg = leg;
    trial->began = self->beats;
    trial->run = trial->turned = trial->reading = 0.0;
}

void trial_begin(harbour *self)
{
    cpVect mouth = cpvneg(self->flowed);
    self->trial = (sea_trial){.was_at = mouth, .extent = cpBBNewForCircle(mouth, 0.0)};
    begin_leg(self, TRIAL_LEAVING);
}

void trial_steer(harbour *self)
{
    trial_leg leg = self->trial.leg;
    lw_boat *boat = &self->hulls[HARBOUR_BOAT];
    if (!trial_is_running(&self->trial)) return;
    if (leg == TRIAL_RUNNING_UP)
        lw_helmsman_hold(&self->pilot.helmsman, 0.0);
    else
        boat->helm = leg == TRIAL_CIRCLING ? -1.0 : 0.0;
    boat->throttle = leg == TRIAL_COASTING ? 0.0 : 1.0;
}

// Takes a reading, and says whether it is the same as the last.
static bool is_steady(sea_trial *trial, double reading)
{
    bool steady = fabs(reading - trial->reading) < STEADY * reading;
    trial->reading = reading;
    trial->run = trial->turned = 0.0;
    return steady;
}

// A diameter is read from each eighth of a turn. The boat leaves when it heads out to sea again.
static void measure_circle(harbour *self, cpVect at, cpVect way)
{
    sea_trial *trial = &self->trial;
    trial->turned += cpvtoangle(cpvunrotate(way, trial->was_going));
    if (trial->turned < EIGHTH) return;
    bool steady = is_steady(trial, 2.0 * trial->run / trial->turned);
    trial->eighths++;
    if (trial->eighths >= 5 && (steady || trial->eighths >= 22)) {
        trial->diameter = trial->reading;
        trial->drift = fabs(harbour_slip(self));
        trial->centre = cpvadd(at, cpvmult(cpvperp(cpvnormalize(way)), trial->diameter / 2.0));
    }
}

void trial_measure(harbour *self)
{
    sea_trial *trial = &self->trial;
    if (!trial_is_running(trial)) return;
    const lw_handling *handling = &self->design.handling;
    pose at = harbour_pose(self, HARBOUR_BOAT);
    double offshore = at.at.x;
    at.at = cpvsub(at.at, trial_origin(self));
    cpVect way = harbour_way(self, HARBOUR_BOAT);
    double speed = cpvlength(way);
    double lasted = self->beats - trial->began;
    trial->run += cpvdist(at.at, trial->was_at);
    if (trial->leg ==
        TRIAL_RUNNING_UP) { // the circle comes along, and so stays large in the picture
        double beyond = fmax(at.at.x - trial->centre.x - trial->diameter / 2.0 - RUN_UP_SHOWN, 0.0);
        trial->carried += beyond;
        at.at.x -= beyond;
        trial->extent.l = trial->centre.x - trial->diameter / 2.0;
    }
    trial->extent = cpBBExpand(trial->extent, at.at);
    trail_follow(&trial->track, (trail_mark){at}, trial_beats(self) / TRAIL_MARKS);

    if (trial->leg == TRIAL_LEAVING) {
        if (offshore > 1.5 + 0.5 * handling->turning + (self->tow_line ? 2.0 : 0.0))
            begin_leg(self, TRIAL_CIRCLING);
    } else if (trial->leg == TRIAL_CIRCLING) {
        measure_circle(self, at.at, way);
        if (trial->diameter > 0.0 && cos(at.angle + 0.15) > 0.9) begin_leg(self, TRIAL_RUNNING_UP);
    } else if (trial->leg == TRIAL_RUNNING_UP) {
        bool straight = fabs(harbour_slip(self)) < 0.01;
        if (straight && trial->run > 0.5 + 0.2 * handling->coast && is_steady(trial, speed)) {
            trial->top_speed = speed;
            trial->coast_from = trial->coast_to = at.at;
            begin_leg(self, TRIAL_COASTING);
        }
    } else {
        trial->coast_to = at.at;
        trial->coast = trial->run;
        if (speed < 0.1 * trial->top_speed) begin_leg(self, TRIAL_DONE);
    }
    trial->was_at = at.at;
    trial->was_going = way;

    // A boat that has hit something, or never settles, gives no results.
    if (self->aground || lasted > 10.0 * trial_beats(self) || offshore > OPEN_WATER - 1.0) {
        trial->leg = TRIAL_DONE;
        trial->spoilt = true;
    }
}
