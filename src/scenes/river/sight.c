// Which part of the river is drawn.

#include "scenes/river/look.h"

#include "scenes/common/solid.h"

#define BEHIND 36.0 // m of the course
#define AHEAD 72.0
#define FADING 14.0
#define POOL_END 6.0 // m past the run-out, over which the banks close

sight sight_of(const stage *stage, painter *p)
{
    const river *self = stage->self;
    double here = self->voyage.place.centre.distance;
    double time = stage_drawn_time(stage);
    return (sight){self,
                   river_drawn_camera(stage),
                   river_begin_picture(p, self),
                   scenery_for(p->dark),
                   time,
                   self->flowed - self->voyage.def.flow * (stage_time(stage) - time),
                   here - BEHIND,
                   here + AHEAD * self->view.zoom};
}

double sight_presence(const sight *s, double distance)
{
    return cpfclamp01(fmin(distance - s->from, s->to - distance) / FADING);
}

bool sight_shows(const sight *s, const painter *p, lw_vec3 point, double margin)
{
    double scale = tilt_scale(&s->camera, cpv(point.x, point.y), point.z);
    return scale < 3.0 && // any nearer, and it is all but behind the camera
           cpBBIntersects(p->view, cpBBNewForCircle(shown(&s->camera, point), margin * scale));
}

bool is_fall(const lw_station *below, const lw_station *above)
{
    return below->distance - above->distance < 1e-6 && fabs(below->at.z - above->at.z) > 0.05;
}

double nearness_to_fall(const lw_course *course, double distance, double within)
{
    lw_station a = lw_course_at(course, distance - within);
    lw_station b = lw_course_at(course, distance + within);
    if (fabs(a.at.z - b.at.z) < 0.5) return 0.0;
    double nearness = 0.0;
    for (const lw_station *s = course->stations + 1; s < course->stations + course->count; s++)
        if (fabs(s->distance - distance) < within && is_fall(s, s - 1))
            nearness = fmax(nearness, 1.0 - fabs(s->distance - distance) / within);
    return nearness;
}

void reach_of(reach *out, const sight *s)
{
    const lw_course *course = &s->river->course;
    const lw_station *next = course->stations + course->count - 1;
    out->count = 0;
    for (int metre = (int)s->to; metre >= s->from && out->count < MAX_PATH_POINTS; metre--) {
        double distance = metre + 0.5;
        for (; next > course->stations && next->distance > distance; next--) {
            if (!is_fall(next, next - 1) || next->distance > s->to) continue;
            if (out->count + 2 >= MAX_PATH_POINTS) return;
            out->cuts[out->count++] = next[0];
            out->cuts[out->count++] = next[-1];
        }
        double past = (fmax(-distance, distance - course->length) - course->run_out) / POOL_END;
        if (past > 1.0 + 1.0 / POOL_END) continue;
        lw_station *cut = &out->cuts[out->count++];
        *cut = lw_course_at(course, distance);
        if (past > 0.0) cut->width *= sqrt(fmax(1.0 - past * past, 1e-4));
    }
}
