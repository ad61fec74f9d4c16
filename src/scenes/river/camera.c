// Where the river is seen from.

#include "scenes/river/river.h"

// The camera looks across the river, and swings further round to see a drop from below.
void river_follow(river *self, double share)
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

cpVect river_water_at(const river *self, cpVect shown)
{
    pose boat = {pose_of(self->ride.body).at, .z = self->ride.height.value};
    tilt camera = river_camera(self, boat);
    camera.height -= boat.z;
    return tilt_unproject(&camera, shown);
}

cpVect river_project(const stage *stage, pose at)
{
    tilt camera = river_camera(stage->self, stage_drawn_pose(stage, 0));
    return tilt_project(&camera, at.at, at.z);
}
