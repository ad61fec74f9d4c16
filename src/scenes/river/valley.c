// How the valley looks: a raised bed with cut sides, so that every slope shows against the level
// ground, and the water in it.

#include "scenes/river/river.h"

#include "draw/shapes.h"
#include "scenes/parts/solid.h"
#include "sim/random.h"

#define BEHIND 45.0 // m of the course that are drawn
#define AHEAD 65.0
#define BEACH 0.7 // m
#define SHOULDER 2.6
#define BANK_HEIGHT 0.35

typedef struct reach {
    const lw_station *stations[MAX_PATH_POINTS]; // downstream first, so that higher water covers
    int count;
    double half;   // of the width
    double ground; // the height of the plain
} reach;

static bool is_fall(const lw_station *below, const lw_station *above)
{
    return below->distance - above->distance < 1e-6 && fabs(below->at.z - above->at.z) > 0.05;
}

static void gather(reach *out, const river *self)
{
    const lw_course *course = &self->course;
    const lw_station *s = course->stations;
    double here = self->voyage.place.centre.distance;
    size_t i = self->voyage.place.station;
    while (i + 1 < course->count && s[i].distance < here + AHEAD)
        i++;
    *out = (reach){.half = course->width / 2.0, .ground = INFINITY};
    for (bool more = true; more && out->count < MAX_PATH_POINTS; i--) {
        more = i > 0 && s[i].distance > here - BEHIND;
        // Stations can be crowded: keep the first in each 0.6 m, and both of a fall.
        if (!more || i + 1 == course->count || is_fall(&s[i], &s[i - 1]) ||
            is_fall(&s[i + 1], &s[i]) ||
            floor(s[i].distance / 0.6) != floor(s[i - 1].distance / 0.6))
            out->stations[out->count++] = &s[i];
    }
    for (int n = 0; n < self->plan.count; n++)
        out->ground = fmin(out->ground, self->plan.points[n].z - 0.6);
}

// A line along the valley, at a distance from the centre and a height above the water.
typedef struct rail {
    double lateral, rise;
    color paint;
} rail;

static cpVect on_rail(const tilt *camera, const reach *r, int i, rail line)
{
    lw_vec3 at = river_point(r->stations[i], line.lateral);
    at.z = fmax(at.z + line.rise, r->ground);
    return shown(camera, at);
}

// The surface between two rails, from right to left, where it faces the camera.
static void draw_strip(painter *p, const tilt *camera, const reach *r, rail a, rail b, color steep)
{
    for (int i = 1; i < r->count; i++) {
        cpVect corners[] = {on_rail(camera, r, i, a), on_rail(camera, r, i - 1, a),
                            on_rail(camera, r, i - 1, b), on_rail(camera, r, i, b)};
        if (cpAreaForPoly(4, corners, 0.0) <= 0.0) continue;
        bool fall = is_fall(r->stations[i - 1], r->stations[i]);
        double above = fall ? 0.55 : fmin(fabs(r->stations[i]->slope), 0.4);
        double below = fall ? 0.9 : fmin(fabs(r->stations[i - 1]->slope), 0.4);
        color tint[] = {steep ? steep : a.paint, steep ? steep : b.paint};
        draw_quad(p, corners,
                  (color[]){mix(a.paint, tint[0], above), mix(a.paint, tint[0], below),
                            mix(b.paint, tint[1], below), mix(b.paint, tint[1], above)});
    }
}

// Smooths the edge where two strips meet.
static void draw_rail(painter *p, const tilt *camera, const reach *r, rail line, double width)
{
    cpVect points[MAX_PATH_POINTS];
    int count = 0;
    for (int i = 0; i < r->count; i++) {
        cpVect at = on_rail(camera, r, i, line);
        if (count == 0 || !cpvnear(at, points[count - 1], 0.01)) points[count++] = at;
    }
    draw_path(p, points, count, width, line.paint);
}

static void draw_bed(painter *p, const tilt *camera, const reach *r, const scenery *colors)
{
    color earth = mix(mix(colors->sand, 0x7a5230ff, 0.5), INK, p->dark ? 0.4 : 0.0);
    color foam = mix(colors->shallows, WHITE, p->dark ? 0.5 : 0.85);
    double edge = r->half + SHOULDER;
    // From the foot of a side to the middle of the water.
    const rail rails[] = {
        {edge + 0.5, -INFINITY, mix(earth, INK, 0.25)},
        {edge, BANK_HEIGHT, earth},
        {edge, BANK_HEIGHT, colors->grass},
        {r->half + BEACH, BANK_HEIGHT, colors->grass},
        {r->half + BEACH, BANK_HEIGHT, colors->sand},
        {r->half, 0.0, mix(colors->sand, earth, 0.3)},
        {r->half, 0.0, colors->shallows},
        {0.7 * r->half, 0.0, colors->water},
        {0.7 * r->half, 0.0, colors->water},
        {0.0, 0.0, mix(colors->water, colors->deep, 0.7)},
    };
    for (int i = 0; i < 10; i += 2) {
        for (int side = -1; side <= 1; side += 2) {
            rail outer = rails[i];
            rail inner = rails[i + 1];
            outer.lateral *= side;
            inner.lateral *= side;
            draw_strip(p, camera, r, side < 0 ? outer : inner, side < 0 ? inner : outer,
                       i >= 6  ? foam
                       : i > 0 ? earth
                               : 0);
            if (i == 6) outer.paint = foam;
            if (i < 8) draw_rail(p, camera, r, outer, px(p, 1.5));
        }
    }
}

// Each streak keeps to its lane, and moves at the speed of the water there.
static void draw_streaks(painter *p, const tilt *camera, const river *self, double flowed)
{
    enum { LANES = 13, POINTS = 5 };
    const double apart = 7.0;
    const lw_course *course = &self->course;
    double here = self->voyage.place.centre.distance;
    for (int lane = 0; lane < LANES; lane++) {
        double across = (2.0 * lane + 1.0) / LANES - 1.0;
        double carried = flowed * (1.0 - self->voyage.def.shear * across * across);
        for (int n = (int)((here - 24.0 - carried) / apart); n * apart + carried < here + 36.0;
             n++) {
            rng random = {(uint64_t)n * LANES + (uint64_t)lane};
            double start = (n + random_between(&random, 0.0, 1.0)) * apart + carried;
            double length = random_between(&random, 0.8, 2.2);
            if (start < 1.0 - course->run_out || start > course->length) continue;
            cpVect points[POINTS];
            double widths[POINTS];
            color whites[POINTS];
            for (int i = 0; i < POINTS; i++) {
                lw_station centre = lw_course_at(course, start + length * i / (POINTS - 1));
                double lateral = across * course->width / 2.0 + 0.06 * sin(1.7 * centre.distance);
                double rough = fmin(4.0 * fabs(centre.slope), 1.0);
                points[i] = shown(camera, river_point(&centre, lateral));
                widths[i] = (0.07 + 0.08 * rough) * i * (POINTS - 1 - i) / 4.0;
                whites[i] = fade(WHITE, 0.3 + 0.4 * rough);
            }
            if (cpvnear(points[0], points[POINTS - 1], 1.3 * length)) // not across a fall
                draw_ribbon(p, points, POINTS, widths, whites);
        }
    }
}

// Threads of falling water, and the boil at their foot.
static void draw_fall(painter *p, const tilt *camera, const lw_station *foot, double top,
                      double half, double time)
{
    bool faces_us =
        cpvcross(cpvsub(shown(camera, river_point(foot, half)), shown(camera, foot->at)),
                 cpv(0.0, 1.0)) > 0.0;
    for (int i = 0; faces_us && i < 26; i++) {
        lw_vec3 at = river_point(foot, half * ((2.0 * i + 1.0) / 26.0 - 1.0));
        double fallen = 0.9 * time + 0.618 * i;
        fallen -= floor(fallen);
        lw_vec3 from = {at.x, at.y, cpflerp(top, at.z, fallen * fallen)};
        lw_vec3 to = {at.x, at.y, cpflerp(top, at.z, fmin(fallen * fallen + 0.25, 1.0))};
        draw_line(p, shown(camera, from), shown(camera, to), 0.09, fade(WHITE, 0.8));
        at.x += foot->direction.x * 1.8 * fallen;
        at.y += foot->direction.y * 1.8 * fallen;
        draw_glow(p, shown(camera, at), 0.45 + 0.3 * fallen, fade(WHITE, 0.8 * (1.0 - fallen)),
                  0.4);
    }
}

static void draw_line_across(painter *p, const tilt *camera, const lw_course *course,
                             double distance)
{
    lw_station centre = lw_course_at(course, distance);
    draw_on_level(p, camera,
                  (pose){{centre.at.x, centre.at.y}, cpvtoangle(centre.direction), centre.at.z},
                  0.0);
    int squares = (int)(course->width / 0.6);
    for (int i = 0; i < (distance > 0.0 ? 2 : 1) * squares; i++) {
        int row = i / squares;
        cpVect at = cpv(0.6 * row, 0.6 * (i % squares - (squares - 1) / 2.0));
        draw_box(p, cpBBNewForCircle(at, 0.3), 0.02,
                 fade((i % squares + row) % 2 ? INK : WHITE, 0.55));
    }
    draw_in_world(p);
}

// On the far bank only, where they hide nothing.
static void draw_trees(painter *p, const tilt *camera, const river *self, const scenery *colors)
{
    const lw_course *course = &self->course;
    int here = (int)(self->voyage.place.centre.distance / 2.5);
    for (int n = here + 20; n > here - 14; n--) {
        rng random = {(uint64_t)n};
        double distance = 2.5 * n + random_between(&random, 0.0, 1.5);
        double size = random_between(&random, 0.1, 1.1);
        if (size < 0.5 || distance < -course->run_out ||
            distance > course->length + course->run_out)
            continue;
        lw_station centre = lw_course_at(course, distance);
        lw_vec3 foot = river_point(&centre, course->width / 2.0 + 1.7);
        for (int tier = 0; tier < 2; tier++) {
            foot.z += tier ? 1.1 * size : BANK_HEIGHT;
            draw_cone(p, camera, foot, size * (1.0 - 0.25 * tier), 2.4 * size,
                      mix(mix(colors->leaves, 0x1d6b4aff, 0.45), colors->grass, 0.15 * tier));
        }
    }
}

void river_draw_valley(painter *p, const tilt *camera, const river *self, double time)
{
    const scenery *colors = scenery_for(p->dark);
    double here = self->voyage.place.centre.distance;
    reach r;
    gather(&r, self);
    draw_backdrop(p, p->view, mix(colors->leaves, colors->horizon, 0.35), colors->leaves);
    draw_bed(p, camera, &r, colors);
    draw_streaks(p, camera, self, self->flowed);
    for (int i = 1; i < r.count; i++)
        if (is_fall(r.stations[i - 1], r.stations[i]))
            draw_fall(p, camera, r.stations[i - 1], r.stations[i]->at.z, r.half, time);
    if (here < BEHIND) draw_line_across(p, camera, &self->course, 0.0);
    if (here > self->course.length - AHEAD)
        draw_line_across(p, camera, &self->course, self->course.length);
    draw_trees(p, camera, self, colors);
}
