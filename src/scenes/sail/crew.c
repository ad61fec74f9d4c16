// Who works the helm and the mainsheet: the reader's keys, or the library's helmsman. Either steers
// the green boat, and the gray one is given the same.

#include "scenes/sail/sail.h"

#define MAINSHEET_RATE 0.7 // rad/s
#define NEAR 2.5           // m, on water, within which a tap's spot is reached

// A tap near the next mark or its signpost means the mark. So does one towards it, if out of
// sight.
static bool means_mark(const sailing *self, cpVect tap)
{
    if (self->regatta.rounded == REGATTA_MARKS) return false;
    cpVect boat = sail_place(self, SAIL_GREEN);
    cpVect mark = regatta_mark(self, self->regatta.rounded);
    cpVect way = cpvsub(tap, boat);
    if (cpvnear(tap, mark, MARK_RING * self->size)) return true;
    if (cpvnear(tap, self->target.at, self->target.reach)) return true;
    return !cpBBContainsVect(self->camera.now, mark) && cpvlength(way) > 4.0 * self->size &&
           cpvdot(cpvnormalize(way), cpvnormalize(cpvsub(mark, boat))) > 0.96;
}

static void take_orders(stage *stage, const input *input)
{
    sailing *self = stage->self;
    crew *crew = &self->crew;
    bool was_held = crew->held;
    crew->held = input->pointer_count > 0 && input->axes.x == 0.0 && !input->tapped;
    if (input->axes.x != 0.0 || crew->held) { // working the mainsheet leaves the helmsman to steer
        crew->task = crew->held ? CREW_SENT : CREW_IDLE;
        crew->aim = input->pointers[0].at;
        trip_cancel(&crew->trip);
    } else if (input->tapped || was_held) { // a slow tap is as good as a quick one
        cpVect spot = input->tapped ? input->tap : crew->aim;
        crew->task = CREW_SENT;
        crew->aim = means_mark(self, spot) ? regatta_mark(self, self->regatta.rounded) : spot;
        trip_begin(&crew->trip, crew->aim, stage_time(stage));
        sail_fetch_gray(stage);
    }
}

// Close to the wind a sail flaps however it is set, and on a run it can go no further out.
static void watch_trim(crew *crew, const lw_boat *boat)
{
    double off =
        fabs(cpvtoangle(cpvunrotate(cpvneg(boat->apparent_wind), cpBodyGetRotation(boat->body))));
    double best = fmin(off - boat->def.sail.foil.stall, CP_PI / 2.0);
    bool tight = boat->sheet >= 0.0 && boat->sheet < best - 0.15;
    bool loose = boat->sheet > 0.1 && boat->luffing > 0.5 && off > 0.25;
    crew->too_tight = tight ? crew->too_tight + STEP_TIME : 0.0;
    crew->too_loose = loose ? crew->too_loose + STEP_TIME : 0.0;
}

void crew_steer(stage *stage, const input *input)
{
    sailing *self = stage->self;
    crew *crew = &self->crew;
    lw_boat *boat = &self->boats[SAIL_GREEN];
    take_orders(stage, input);

    if (crew->trip.state == TRIP_UNDER_WAY &&
        cpvnear(sail_place(self, SAIL_GREEN), crew->aim, NEAR * self->size)) {
        crew->trip.state = TRIP_ARRIVED;
        crew->trip.ended = stage_time(stage) + STEP_TIME;
        crew->task = CREW_WAITING;
    }
    if (crew->task == CREW_SHOWING && self->regatta.rounded < REGATTA_MARKS)
        crew->aim = regatta_mark(self, self->regatta.rounded);
    else if (crew->task == CREW_SHOWING)
        crew->task = CREW_WAITING;

    bool manual = stage_choice(stage, SAIL_TRIM);
    if (manual)
        crew->mainsheet = cpfclamp(crew->mainsheet + input->axes.y * MAINSHEET_RATE * STEP_TIME,
                                   0.0, CP_PI / 2.0);
    boat->sheet = manual ? crew->mainsheet : LW_AUTO_TRIM;
    if (boat->sheet != self->polar_mainsheet && stage->steps % 20 == 0) polars_update(self);
    watch_trim(crew, boat);

    cpVect bow = cpBodyGetRotation(boat->body);
    boat->helm = input->axes.x;
    crew->helmsman.stops = crew->task != CREW_SHOWING && !crew->held;
    crew->helmsman.within = NEAR * self->size;
    crew->helmsman.lane = LANE * self->size;
    if (crew->task != CREW_IDLE) lw_helmsman_go_to(&crew->helmsman, crew->aim);
    self->boats[SAIL_GRAY].helm = boat->helm;
    self->boats[SAIL_GRAY].sheet = boat->sheet;

    // It is in irons while it lies head to wind, with too little way to steer by.
    bool stuck = bow.y > 0.75 && crew->task == CREW_IDLE &&
                 cpvdot(cpBodyGetVelocity(boat->body), bow) < 0.12 * self->breeze.speed;
    crew->stuck = stuck ? crew->stuck + STEP_TIME : 0.0;
}
