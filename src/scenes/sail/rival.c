// The rival in a race. It has the green boat's constants and a sail that trims itself.

#include "scenes/sail/sail.h"

void rival_launch(stage *stage)
{
    sailing *self = stage->self;
    lw_boat_def def = dinghy_def(stage->params, SAIL_RIVAL);
    lw_boat_init(&self->boats[SAIL_RIVAL], stage_add_body(stage, SAIL_MASS, SAIL_MOMENT), &def);
    // It starts as far from the wind as the reader does, and clear of both twins as it luffs.
    stage_put(stage, SAIL_RIVAL, (pose){cpv(-5.5, 0.0)},
              cpBodyGetVelocity(self->boats[SAIL_GREEN].body), 0.0);
    sail_forget_past(self, SAIL_RIVAL);
    self->rival.regatta = self->regatta;
    rival_tune(stage);
}

void rival_tune(stage *stage)
{
    sailing *self = stage->self;
    self->boats[SAIL_RIVAL].def = dinghy_def(stage->params, SAIL_RIVAL);
    lw_helmsman_init(&self->rival.helmsman, &self->boats[SAIL_RIVAL]);
}

void rival_steer(sailing *self)
{
    lw_helmsman *helmsman = &self->rival.helmsman;
    int rounded = self->rival.regatta.rounded;
    helmsman->stops = rounded == REGATTA_MARKS;
    helmsman->within = MARK_RING * self->size;
    helmsman->lane = LANE * self->size;
    lw_helmsman_go_to(helmsman, regatta_mark(self, rounded - helmsman->stops));
}
