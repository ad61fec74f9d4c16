// Who works the throttle and the helm: the reader's keys, or the library's helmsman, who is told
// the way round the walls and into the berth. While the reader holds the throttle and points, each
// has one lever.

#include "scenes/harbour/harbour.h"

#define PATIENCE 150.0 // beats, after which a trip is given up

// The next point to make for, on the way to one that a wall may hide.
static cpVect next_mark(cpVect from, cpVect to)
{
    const cpVect mouth = {0.2, 0.0};
    if (port_is_clear(from, to)) return to;
    if (port_holds(from))
        return port_is_clear(from, cpv(2.0, 0.0)) ? cpv(2.0, 0.0) : cpv(-1.0, 0.0);
    if (port_holds(to) && port_is_clear(from, mouth)) return from.x > 1.0 ? mouth : cpv(-1.5, 0.0);
    if (from.x < 1.2) return cpv(2.5, fabs(from.y) < 2.0 ? 0.0 : from.y * 1.1);
    return cpv(2.0, port_holds(to) ? 0.0 : to.y);
}

// Returns whether the boat is there.
static bool make_for(harbour *self, cpVect to)
{
    lw_helmsman *helmsman = &self->pilot.helmsman;
    cpVect from = harbour_pose(self, HARBOUR_BOAT).at;
    cpVect mark = next_mark(from, to);
    helmsman->stops = cpveql(mark, to);
    helmsman->pace = port_holds(from) ? 0.5 : 1.0;
    lw_helmsman_go_to(helmsman, cpvmult(mark, self->length));
    return helmsman->stops && helmsman->arrived;
}

// Goes out far enough to turn, and then runs in along the quay, ever more slowly.
static void come_alongside(harbour *self)
{
    pilot *pilot = &self->pilot;
    lw_boat *boat = pilot->helmsman.boat;
    const lw_handling *handling = &self->design.handling;
    pose at = harbour_pose(self, HARBOUR_BOAT);
    cpVect berth = port_berth(self);
    double left = at.at.x - berth.x;
    double sea_room = 2.0 + handling->turning;
    bool heading_in = cos(at.angle) < -0.8 && fabs(at.at.y) < QUAY.b && left > 1.5;
    if (heading_in || at.at.x > sea_room) pilot->lined_up = true;
    if (left < -1.0 || (at.at.x < 1.0 && !port_is_clear(at.at, berth))) pilot->lined_up = false;
    if (!pilot->lined_up) {
        make_for(self, cpv(sea_room + 3.0, -1.0));
        return;
    }

    // The line that it follows closes with the quay, and it looks this far along it.
    double ahead = 0.5 + 0.15 * handling->turning;
    double line = berth.y - 0.25 * cpfclamp(left - ahead - 0.6, 0.0, 4.0);
    pilot->helmsman.pace = 1.0;
    lw_helmsman_hold(&pilot->helmsman, CP_PI + atan((at.at.y - line) / ahead));

    double wanted = fmin(0.45 * left, 0.7 * sqrt(fabs(left) / (handling->coast + 2.0)));
    double speed = cpvdot(cpBodyGetVelocity(boat->body), cpvforangle(at.angle)) / self->top_speed;
    boat->throttle = cpfclamp(12.0 * (wanted - speed), -1.0, 1.0);
}

static void follow_trip(harbour *self)
{
    pilot *pilot = &self->pilot;
    trip *trip = &pilot->trip;
    bool there = false;
    if (pilot->to_berth)
        come_alongside(self);
    else
        there = make_for(self, trip->to);
    if (trip->state == TRIP_UNDER_WAY && (there || self->beats > pilot->began + PATIENCE)) {
        trip->state = there ? TRIP_ARRIVED : TRIP_NONE;
        trip->ended = self->clock;
    }
}

// The nearest place that a boat can lie, to one that may be ashore.
static cpVect afloat(cpVect at)
{
    at.x = fmax(at.x, SHORE_X + 0.8);
    if (at.x < QUAY.r + 0.3 && at.y > QUAY.b - 0.5 && at.y < QUAY.t + 0.5)
        at.y = at.y < QUAY.t ? QUAY.b - 0.5 : QUAY.t + 0.5;
    if (!port_is_clear(at, cpvadd(at, cpv(0.01, 0.01)))) at = cpvlerp(at, cpv(-2.0, 0.0), 0.35);
    return at;
}

// The reader has the throttle, so the helmsman only points the end that leads at the place.
static void steer_for(harbour *self, cpVect to)
{
    pilot *pilot = &self->pilot;
    pose at = harbour_pose(self, HARBOUR_BOAT);
    bool backing = pilot->throttle < 0.0 &&
                   cpvdot(harbour_way(self, HARBOUR_BOAT), cpvforangle(at.angle)) <= 0.0;
    double bearing = cpvtoangle(cpvsub(next_mark(at.at, to), at.at));
    lw_helmsman_hold(&pilot->helmsman, backing ? bearing + CP_PI : bearing);
    pilot->helmsman.boat->throttle = pilot->throttle;
    if (cpvnear(at.at, to, 1.0)) trip_cancel(&pilot->trip); // it cannot stop there
}

void pilot_steer(stage *stage, const input *input)
{
    harbour *self = stage->self;
    pilot *pilot = &self->pilot;
    lw_boat *boat = &self->hulls[HARBOUR_BOAT];
    boat->throttle = input->axes.y;
    boat->helm = input->axes.x;
    pilot->held = input->pointer_count > 0 && input->axes.x == 0.0;
    if (pilot->held) pilot->target = cpvmult(input->pointers[0].at, 1.0 / self->length);
    if (input->pointer_count > 0 || input->axes.x != 0.0 || input->axes.y != pilot->throttle)
        trip_cancel(&pilot->trip);
    pilot->throttle = input->axes.y;

    if (input->tapped) {
        cpVect at = cpvmult(input->tap, 1.0 / self->length);
        pilot->to_berth = cpvnear(at, port_berth(self), 0.9);
        pilot->lined_up = false;
        pilot->began = self->beats;
        trip_begin(&pilot->trip, pilot->to_berth ? port_berth(self) : afloat(at), self->clock);
    }
    if (!pilot->held && pilot->trip.state == TRIP_NONE) return;
    cpVect to = pilot->held ? afloat(pilot->target) : pilot->trip.to;
    if (input->axes.y != 0.0) {
        steer_for(self, to);
        return;
    }
    if (pilot->held)
        make_for(self, to);
    else
        follow_trip(self);

    // With its bow against a wall it backs off, and tries again.
    double speed = cpvlength(cpBodyGetVelocity(boat->body));
    if (self->aground && boat->throttle > 0.2 && speed < 0.02 * self->top_speed &&
        self->beats > pilot->backs_until + 1.5)
        pilot->backs_until = self->beats + 1.5 + 0.25 * self->design.handling.coast;
    if (self->beats < pilot->backs_until) {
        boat->throttle = -1.0;
        boat->helm = -boat->helm;
    }
}
