// What the harbour's picture holds.

#include "scenes/harbour/harbour.h"

#include "scenes/replay_look.h"

cpBB harbour_wanted_view(const harbour *self)
{
    cpVect at = harbour_pose(self, HARBOUR_BOAT).at;
    cpVect lead = cpvmult(cpBodyGetVelocity(self->hulls[HARBOUR_BOAT].body), 1.0 / self->top_speed);
    cpBB view = cpBBNewForExtents(cpvadd(at, cpvclamp(lead, 1.0)), 3.0, 2.4);
    if (self->trial.leg != TRIAL_NONE) { // the whole track, with room for its labels
        cpBB track = cpBBOffset(self->trial.extent, trial_origin(self));
        double room = 1.0 + 0.07 * (track.r - track.l) + 0.2 * (track.t - track.b);
        cpBB framed = {track.l - 1.2, track.b - 1.4 * room, track.r + 1.2, track.t + 1.1 * room};
        return self->trial.leg == TRIAL_LEAVING ? cpBBMerge(view, framed) : framed;
    }
    // Near the port the berth stays in the picture, so that it can be tapped. Further out the
    // boat would be too small, so the page points to it instead.
    double near = cpfclamp01((5.5 - cpvlength(at)) / 2.0);
    cpVect towards = cpvlerp(at, port_berth(self), near);
    return cpBBMerge(view, cpBBNewForCircle(towards, 1.2));
}

// The camera's area is moved down, and made smaller, so that a notice hides none of it.
cpBB harbour_view(const stage *stage)
{
    const harbour *self = stage->self;
    cpBB view = camera_area(&self->camera, stage->blend);
    if (awaits_run(stage)) { // the whole of the next run
        cpBB path = outlook_box(stage->outlook, HARBOUR_BOAT);
        double unit = self->length;
        view = cpBBNew(path.l / unit - 1.2, path.b / unit - 1.5, path.r / unit + 1.2,
                       path.t / unit + 1.5);
    }
    double height = fmax(view.t - view.b, (view.r - view.l) * self->clear);
    view.b -= (height - (view.t - view.b)) / 2.0;
    view.t = view.b + height / (1.0 - self->covered);
    return view;
}
