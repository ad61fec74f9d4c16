#include "scenes/river/river.h"

#define LEAD 7.0      // m from the boat to the middle of the picture
#define DISTANCE 25.0 // m from there to the camera
#define DIP 0.64      // rad
#define CLOCK 42.0    // CSS pixels at the top of the canvas
#define PADS 62.0     // and at the bottom

// It looks downstream, so that the rower's left is the picture's. A drop hides from there, so it
// swings out: right round for someone who only watches, and less than half as far for a rower.
// Among gates it never does.
static double wanted_swing(const river *self, double drop)
{
    if (self->plan.gates[0].width > 0.0) return 0.0;
    return (self->race.rowed ? 0.65 : 1.9) * cpfclamp01((drop - 1.5) / 3.0);
}

void river_follow(river *self, double share)
{
    const lw_place *place = &self->voyage.place;
    viewpoint *view = &self->view;
    self->view_before = *view;
    double speed = self->voyage.def.flow + 3.5; // m/s, of a boat that is rowed
    view->zoom += share * (fmax(fmax(speed / 5.9, self->course.width / 12.0), 1.0) - view->zoom);

    double here = place->centre.distance;
    lw_station behind = lw_course_at(&self->course, here - 4.0);
    lw_station ahead = lw_course_at(&self->course, here + 24.0);
    double angle = atan2(ahead.at.y - behind.at.y, ahead.at.x - behind.at.x);
    double drop = lw_course_at(&self->course, here - 9.0).at.z -
                  lw_course_at(&self->course, here + 15.0).at.z;
    view->angle += share * cpvtoangle(cpvforangle(angle - view->angle));
    view->swing += share * (wanted_swing(self, drop) - view->swing);
    view->aside += share * (-0.6 * place->lateral - view->aside);
    view->height += fmin(3.0 * share, 1.0) * (self->ride.height.value - view->height);
    if (share >= 1.0) self->view_before = *view;
}

static tilt seen_from(viewpoint view, pose boat)
{
    // The further it swings, the less it leads, so that the boat stays in the picture.
    cpVect lead = cpv(LEAD * view.zoom / (1.0 + 0.5 * view.swing), view.aside * cos(view.swing));
    return (tilt){cpvadd(boat.at, cpvrotate(cpvforangle(view.angle), lead)),
                  cpfclamp(view.height, boat.z - 2.0, boat.z + 2.0),
                  cpvforangle(view.angle + view.swing), cpvforangle(DIP), DISTANCE * view.zoom};
}

tilt river_camera(const river *self, pose boat)
{
    return seen_from(self->view, boat);
}

tilt river_drawn_camera(const stage *stage)
{
    const river *self = stage->self;
    viewpoint a = self->view_before;
    viewpoint b = self->view;
    double t = stage->blend;
    viewpoint between = {cpflerp(a.angle, b.angle, t), cpflerp(a.swing, b.swing, t),
                         cpflerp(a.aside, b.aside, t), cpflerp(a.height, b.height, t), b.zoom};
    return seen_from(between, stage_drawn_pose(stage, 0));
}

cpVect river_water_at(const river *self, cpVect shown)
{
    pose boat = {pose_of(self->ride.body).at, .z = self->ride.height.value};
    tilt camera = river_camera(self, boat);
    camera.height -= boat.z;
    return tilt_unproject(&camera, shown);
}

cpVect river_project(const stage *stage, pose at)
{
    tilt camera = river_drawn_camera(stage);
    return tilt_project(&camera, at.at, at.z);
}

cpBB river_begin_picture(painter *p, const river *self)
{
    // What always shows: from the boat's stern to the river four seconds on.
    double zoom = self->view.zoom;
    cpBB area = {-11.0 * zoom, -7.8 * zoom, 11.0 * zoom, 8.8 * zoom};
    // On a very low canvas, the clock and the pads have to overlap it.
    double css = fmin(p->pixel_ratio, 0.4 * p->height / (CLOCK + PADS));
    double scale =
        fmin(p->width / (area.r - area.l), (p->height - css * (CLOCK + PADS)) / (area.t - area.b));
    double top = css * CLOCK / scale;
    double bottom = css * PADS / scale;
    painter_begin(p, cpBBNew(area.l, area.b - bottom, area.r, area.t + top));
    return cpBBNew(p->view.l, p->view.b + bottom, p->view.r, p->view.t - top);
}
