// Ropes: the tow line, and those that hold the boat in its berth.

#include "scenes/harbour/harbour.h"

cpConstraint *line_make_fast(stage *stage, cpBody *to, cpVect on_boat, cpVect on_other, double span)
{
    const harbour *self = stage->self;
    double length = self->length;
    cpConstraint *line =
        cpSlideJointNew(self->hulls[HARBOUR_BOAT].body, to, cpvmult(on_boat, length),
                        cpvmult(on_other, length), 0.0, span * length);
    cpConstraintSetMaxBias(line, self->top_speed); // hauls in what a script has put out of reach
    return cpSpaceAddConstraint(stage->space, line);
}

void line_cast_off(stage *stage, cpConstraint **line)
{
    if (!*line) return;
    cpSpaceRemoveConstraint(stage->space, *line);
    cpConstraintFree(*line);
    *line = NULL;
}

static cpVect point_of(pose at, double ahead)
{
    return cpvadd(at.at, cpvmult(cpvforangle(at.angle), ahead));
}

// Astern if there is water there, and otherwise as nearly astern as there is.
static void bring_barge(stage *stage, cpVect hook, double heading)
{
    harbour *self = stage->self;
    pose at = {hook, heading};
    for (int i = 0; i < 12; i++) {
        int turns = (i + 1) / 2;
        at.angle = heading + (i % 2 ? 0.5 : -0.5) * turns;
        cpVect beyond = point_of(at, -TOW_LINE - 1.2);
        if (beyond.x > SHORE_X && port_is_clear(hook, beyond)) break;
    }
    at.at = cpvmult(point_of(at, -TOW_LINE - 0.5), self->length);
    stage_put(stage, HARBOUR_BARGE, at, cpBodyGetVelocity(self->hulls[HARBOUR_BOAT].body), 0.0);
    self->wakes[HARBOUR_BARGE].laid = 0;
}

void tow_rig(stage *stage)
{
    harbour *self = stage->self;
    line_cast_off(stage, &self->tow_line);
    if (!stage_choice(stage, HARBOUR_TOW) || !stage_has(stage, HARBOUR_BARGE)) return;

    pose boat = harbour_pose(self, HARBOUR_BOAT);
    cpVect hook = point_of(boat, TOW_HOOK);
    if (!cpvnear(hook, point_of(harbour_pose(self, HARBOUR_BARGE), 0.5), 1.02 * TOW_LINE))
        bring_barge(stage, hook, boat.angle);
    self->tow_line = line_make_fast(stage, self->hulls[HARBOUR_BARGE].body, cpv(TOW_HOOK, 0.0),
                                    cpv(0.5, 0.0), TOW_LINE);
}
