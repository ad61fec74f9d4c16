// Puts the boats in new places: the gray one falls behind, and is brought back for comparison.

#include "scenes/sail/sail.h"

void sail_forget_past(sailing *self, int body)
{
    lw_boat_moved(&self->boats[body]); // centres the rudder and the boom
    self->tracks[body].laid = 0;
}

// Puts the gray boat beside the green one, on the same heading and at the same speed, less any
// way to windward: that is the keel's doing.
void sail_bring_alongside(stage *stage)
{
    const cpBody *green = stage->actors[SAIL_GREEN].body;
    pose at = pose_of(green);
    at.at = cpvadd(at.at, cpv(cpBodyGetRotation(green).x < 0.0 ? 5.0 : -5.0, -3.0));
    cpVect way = cpBodyGetVelocity(green);
    stage_put(stage, SAIL_GRAY, at, cpv(way.x, fmin(way.y, 0.0)), 0.0);
    sail_forget_past(stage->self, SAIL_GRAY);
}

void sail_fetch_gray(stage *stage)
{
    sailing *self = stage->self;
    if (sail_gap(self) < IN_SIGHT) return;
    sail_bring_alongside(stage);
    self->fetched = stage_time(stage);
}
