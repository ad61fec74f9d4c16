// Berthing: notes each contact, makes the boat fast when it lies still in the berth, and keeps how
// it came to lie there.

#include "scenes/harbour/harbour.h"

#define ALONG 0.5   // lengths from the berth's middle that still count as in it,
#define ACROSS 0.3  // and off the quay
#define ASKEW 0.45  // rad
#define STILL 0.03  // of the top speed
#define WAIT 0.8    // beats
#define OUTSIDE 2.0 // lengths beyond the mouth: only here is a contact forgotten

static cpBool note_contact(cpArbiter *arbiter, cpSpace *space, void *data)
{
    (void)space;
    harbour *self = data;
    CP_ARBITER_GET_BODIES(arbiter, a, b);
    cpVect at = cpArbiterGetPointA(arbiter, 0);
    cpVect closing =
        cpvsub(cpBodyGetVelocityAtWorldPoint(a, at), cpBodyGetVelocityAtWorldPoint(b, at));
    double speed = cpvdot(closing, cpArbiterGetNormal(arbiter));
    berthing *berthing = &self->berthing;
    if (!berthing->lines[0] && speed / self->top_speed > berthing->hardness) {
        berthing->bump = speed;
        berthing->hardness = speed / self->top_speed;
    }
    self->aground |= a != self->hulls[HARBOUR_BARGE].body && b != self->hulls[HARBOUR_BARGE].body;
    return cpTrue;
}

void berth_listen(stage *stage)
{
    cpCollisionHandler *handler = cpSpaceAddCollisionHandler(stage->space, 0, 0); // every shape
    handler->preSolveFunc = note_contact;
    handler->userData = stage->self;
}

void berth_cast_off(stage *stage)
{
    berthing *berthing = &((harbour *)stage->self)->berthing;
    for (int i = 0; i < 2; i++)
        line_cast_off(stage, &berthing->lines[i]);
}

// A line from each end to the bollard beyond it, as long as it needs to be.
static void make_fast(stage *stage, pose at)
{
    harbour *self = stage->self;
    for (int i = 0; i < 2; i++) {
        cpVect cleat = cpv(i ? 0.42 : -0.42, 0.0);
        cpVect from_middle = cpvrotate(cleat, cpvforangle(at.angle));
        cpVect bollard = cpv(BERTH_X + copysign(0.8, from_middle.x), QUAY.b + 0.1);
        self->berthing.lines[i] = line_make_fast(stage, stage->ground, cleat, bollard,
                                                 cpvdist(cpvadd(at.at, from_middle), bollard));
    }
    self->berthing.attempt = false;
    trip_cancel(&self->pilot.trip);
}

void berth_judge(stage *stage, const input *input, double beats)
{
    harbour *self = stage->self;
    berthing *berthing = &self->berthing;
    lw_boat *boat = &self->hulls[HARBOUR_BOAT];
    bool fresh_order = input->tapped || input->pointer_count > 0 ||
                       (input->axes.y != 0.0 && input->axes.y != berthing->axes.y);
    berthing->axes = input->axes;
    if (berthing->lines[0]) {
        if (!fresh_order) {
            boat->throttle = 0.0;
            return;
        }
        berth_cast_off(stage);
        berthing->still = -3.0 * WAIT; // time to get under way
    }

    pose at = harbour_pose(self, HARBOUR_BOAT);
    cpVect off = cpvsub(at.at, port_berth(self));
    double askew = atan2(fabs(sin(at.angle)), fabs(cos(at.angle)));
    if (at.at.x > OUTSIDE) berthing->bump = berthing->hardness = 0.0;
    bool lies = fabs(off.x) < ALONG && fabs(off.y) < ACROSS && askew < ASKEW &&
                cpvlength(cpBodyGetVelocity(boat->body)) < STILL * self->top_speed;
    berthing->still = lies ? berthing->still + beats : 0.0;
    if (berthing->still < WAIT) return;
    berthing->off = cpvlength(off) * self->length;
    berthing->askew = askew;
    make_fast(stage, at);
}
