#include "scenes/river/ghost.h"

#include "draw/shapes.h"
#include "scenes/common/boat.h"
#include "scenes/common/solid.h"

#include <string.h>

#define FIRST_INTERVAL (STEP_RATE / 4)
#define SIGHT 40.0      // m along the course, over the last quarter of which a ghost fades
#define DECK_HEIGHT 0.4 // m above the water

static void thin_out(race_trail *trail)
{
    trail->count /= 2;
    trail->interval *= 2;
    for (size_t i = 0; i < (size_t)trail->count; i++)
        trail->fixes[i] = trail->fixes[2 * i];
}

void trail_extend(race_trail *trail, int64_t steps, const lw_course *course, const lw_place *place,
                  double angle)
{
    if (steps == 0) *trail = (race_trail){.interval = FIRST_INTERVAL};
    double before = steps == 0 ? 0.0 : trail->fixes[trail->count - 1].heading;
    double turn = cpvtoangle(cpvunrotate(cpvforangle(angle - before), place->centre.direction));
    if (steps > (int64_t)(MAX_FIXES - 1) * trail->interval) thin_out(trail);
    trail->count = (int)((steps + trail->interval - 1) / trail->interval) + 1;
    trail->fixes[trail->count - 1] =
        (fix){place->centre.distance, 2.0 * place->lateral / place->centre.width, before + turn};

    for (int i = 0; i < QUARTER_MARKS; i++)
        if (trail->splits[i] == 0.0 && place->centre.distance >= course->length * (i + 1) / 4.0)
            trail->splits[i] = (double)steps / STEP_RATE;
}

void ghost_set(ghost *ghost, const double *numbers, int count)
{
    int fixes = (count - 1) / 3;
    ghost->count = fixes >= 2 && fixes <= MAX_FIXES && numbers[0] > 0.0 ? fixes : 0;
    ghost->duration = numbers[0];
    memcpy(ghost->fixes, numbers + 1, (size_t)ghost->count * sizeof(fix));
}

static fix fix_at(const ghost *ghost, double time)
{
    double index = cpfclamp01(time / ghost->duration) * (ghost->count - 1);
    const fix *a = &ghost->fixes[(int)fmin(index, ghost->count - 2)];
    double t = index - (double)(a - ghost->fixes);
    return (fix){cpflerp(a->distance, a[1].distance, t), cpflerp(a->side, a[1].side, t),
                 cpflerp(a->heading, a[1].heading, t)};
}

pose ghost_pose(const ghost *ghost, const lw_course *course, double time)
{
    fix now = fix_at(ghost, time);
    lw_station centre = lw_course_at(course, now.distance);
    lw_vec3 at = river_point(&centre, now.side * centre.width / 2.0);
    // It lies on the water between bow and stern, and so slides over a fall.
    double bow = lw_course_at(course, now.distance + BOAT_LENGTH / 2.0).at.z;
    double stern = lw_course_at(course, now.distance - BOAT_LENGTH / 2.0).at.z;
    return (pose){{at.x, at.y},
                  cpvtoangle(centre.direction) + now.heading,
                  (bow + stern) / 2.0,
                  atan((bow - stern) / BOAT_LENGTH * cos(now.heading))};
}

void ghost_draw(painter *p, const tilt *camera, const ghost *ghost, const lw_course *course,
                double time, double here)
{
    enum { SIDE = 9, POINTS = 2 * SIDE + 1 };
    if (ghost->count == 0) return;
    double away = fabs(fix_at(ghost, time).distance - here);
    double shows =
        cpfclamp01(4.0 * (1.0 - away / SIGHT)) * cpfclamp01(1.0 + ghost->duration - time);
    if (shows == 0.0) return;
    pose at = ghost_pose(ghost, course, time);
    cpVect outline[POINTS];
    boat_outline(outline, SIDE, BOAT_LENGTH, BOAT_BEAM);
    draw_on_level(p, camera, at, 0.0);
    draw_blurred(p, outline, POINTS, fade(INK, 0.2 * shows), 0.2);
    draw_on_level(p, camera, at, DECK_HEIGHT);
    draw_fill(p, outline, POINTS, fade(WHITE, 0.35 * shows));
    color edge = fade(WHITE, 0.8 * shows);
    draw_outline(p, outline, POINTS, 0.08, edge);
    draw_disc(p, cpvzero, 0.28, edge);
    // A path holds no strokes, so its oars only keep time.
    for (int side = -1; side <= 1; side += 2) {
        cpVect lock = cpv(0.0, side * BOAT_BEAM / 2.0);
        cpVect oar = cpvforangle(side * (CP_PI / 2.0 + 0.55 * sin(4.6 * time)));
        draw_line(p, lock, cpvadd(lock, cpvmult(oar, 1.5)), 0.09, fade(WHITE, 0.55 * shows));
    }
}
