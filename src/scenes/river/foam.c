// Foam, which rides the same flow as the boat, and the rocks that it piles up on.
//
// No foam is kept from frame to frame. Each cell of a grid on the course lets go of one fleck after
// another, and a frame follows each from its birth. So foam depends neither on the camera nor on
// the race. Its clock is how far the water has come, which does not jump when the flow is changed.

#include "scenes/river/look.h"

#include "scenes/common/solid.h"
#include "sim/random.h"

#define ROW 1.85   // m from one row of cells to the next
#define LIFE 6.0   // m of the water's travel in mid-stream
#define STRIDE 1.0 // m of that for one step along the flow
#define FAR 22.0   // m at the end of what is drawn, where foam would be too small to see

enum { LANES = 30, STREAK = 4 };

typedef struct fleck {
    cpVect at;
    lw_place place;
} fleck;

// One step of the midpoint rule. The stream's flow is 1 m/s, so that metres serve as seconds.
static fleck carried(const lw_voyage *stream, fleck f, double by)
{
    cpVect half = cpvadd(f.at, cpvmult(lw_voyage_flow(stream, &f.place), by / 2.0));
    lw_place place = lw_course_locate(stream->course, half, &f.place);
    cpVect at = cpvadd(f.at, cpvmult(lw_voyage_flow(stream, &place), by));
    return (fleck){at, lw_course_locate(stream->course, at, &place)};
}

// 0 under a rock, and 1 well clear of all.
static double clearance(const river *self, const lw_place *place)
{
    double least = 1.0;
    FOR_EACH (rock, r, self->plan.rocks, radius) {
        cpVect off = cpv(place->centre.distance - r->distance,
                         place->lateral - r->side * place->centre.width / 2.0);
        if (fabs(off.x) < r->radius + 1.0) least = fmin(least, cpvlength(off) - r->radius);
    }
    return fmax(least, 0.0);
}

// A piece of the flow's own line, so it is long where the water is fast. Its head is the brighter.
// It fades to both sides, which takes fewer triangles than a ribbon.
static void draw_streak(painter *p, const sight *s, const lw_voyage *stream, fleck f, double length,
                        double width, color c)
{
    static const double shape[STREAK] = {0.4, 0.8, 1.0, 0.5};
    cpVect points[STREAK];
    color paints[STREAK];
    for (int i = 0; i < STREAK; i++) {
        double height = f.place.centre.at.z;
        if (i > 0) f = carried(stream, f, length / (STREAK - 1));
        if (height - f.place.centre.at.z > 1.5) return; // it has gone over a fall
        points[i] = tilt_project(&s->camera, f.at, f.place.centre.at.z);
        paints[i] = fade(c, fmin(0.45 * i, 1.0) * clearance(s->river, &f.place));
    }
    width *= tilt_scale(&s->camera, f.at, f.place.centre.at.z);
    cpVect sides[STREAK];
    for (int i = 0; i < STREAK; i++) {
        cpVect way = cpvnormalize(cpvsub(points[i + (i + 1 < STREAK)], points[i - (i > 0)]));
        sides[i] = cpvmult(cpvperp(way), fmax(width * shape[i], px(p, 1.1)));
    }
    color clear = fade(c, 0.0);
    for (int i = 1; i < STREAK; i++)
        for (int side = -1; side <= 1; side += 2)
            draw_quad(p,
                      (cpVect[]){points[i - 1], points[i],
                                 cpvadd(points[i], cpvmult(sides[i], side)),
                                 cpvadd(points[i - 1], cpvmult(sides[i - 1], side))},
                      (color[]){paints[i - 1], paints[i], clear, clear});
}

// The crest of a small wave, bowed downstream.
static void draw_crest(painter *p, const sight *s, fleck f, double size, color c)
{
    static const cpVect shape[] = {{-0.6, -1.0}, {0.25, -0.65}, {0.55, 0.1},
                                   {0.15, 0.7},  {-0.7, 1.0},   {-0.4, 0.0}};
    cpVect points[6];
    for (int i = 0; i < 6; i++)
        points[i] = tilt_project(
            &s->camera, cpvadd(f.at, cpvrotate(f.place.centre.direction, cpvmult(shape[i], size))),
            f.place.centre.at.z);
    draw_blurred(p, points, 6, fade(c, clearance(s->river, &f.place)), 0.5 * size);
}

// A quarter of the cells show the current everywhere. The rest serve only eddies and white water.
static void draw_cell(painter *p, const sight *s, const lw_voyage *stream, int row, int lane)
{
    const river *self = s->river;
    uint64_t cell = (uint64_t)row * LANES + (uint64_t)lane;
    rng random = {cell};
    double lives = s->flowed / LIFE + random_between(&random, 1.0, 2.0);
    double age = lives - floor(lives);
    random = (rng){cell + ((uint64_t)lives << 32)};
    double distance = ROW * (row + random_between(&random, 0.0, 1.0));
    double across = 1.9 * (lane + random_between(&random, 0.0, 1.0)) / LANES - 0.95;
    double luck = random_between(&random, 0.0, 1.0);
    double presence = fmin(sight_presence(s, distance), sight_presence(s, distance + FAR));
    if (presence == 0.0 || distance < -self->course.run_out || distance > self->course.length + 4.0)
        return;

    lw_place born = {lw_course_at(&self->course, distance)};
    born.lateral = across * born.centre.width / 2.0;
    lw_vec3 at = river_point(&born.centre, born.lateral);
    if (!sight_shows(s, p, at, 10.0)) return;
    mood water = mood_at(self, &born);
    bool eddy = water.slack > 0.5;
    bool plain = (2 * row + lane) % 4 == 0;
    if (!plain && !eddy && luck >= 0.34 * water.rough) return;

    fleck f = {cpv(at.x, at.y), lw_course_locate(&self->course, cpv(at.x, at.y), &stream->place)};
    for (int i = 0; i * STRIDE < age * LIFE; i++)
        f = carried(stream, f, fmin(age * LIFE - i * STRIDE, STRIDE));
    if (!sight_shows(s, p, (lw_vec3){f.at.x, f.at.y, f.place.centre.at.z}, 4.0)) return;
    double opacity = fmin(4.0 * fmin(age, 1.0 - age), 1.0) * presence * (p->dark ? 0.75 : 1.0);
    double length = (1.1 + luck) * fmin(0.15 + 0.35 * self->voyage.def.flow, 1.4);
    draw_subject(p, ENTRY(eddy ? RIVER_SHOW_EDDY : RIVER_SHOW_FOAM));
    if (eddy)
        draw_streak(p, s, stream, f, 3.0 * length, 0.11,
                    fade(mix(EDDY, WHITE, 0.8), 0.9 * opacity));
    else if (plain)
        draw_streak(p, s, stream, f, length, 0.08 + 0.07 * water.rough,
                    fade(WHITE, (0.55 + 0.4 * water.rough) * opacity));
    else
        draw_crest(p, s, f, random_between(&random, 0.22, 0.62) * (0.6 + 0.6 * age),
                   fade(WHITE, 0.75 * opacity * fmin(2.0 * mood_at(self, &f.place).rough, 1.0)));
}

void draw_foam(painter *p, const sight *s)
{
    lw_voyage stream = s->river->voyage;
    stream.def.flow = 1.0;
    for (int row = (int)(s->from / ROW); row * ROW < s->to; row++) {
        // Each row is found from the last, so that a course may cross itself.
        size_t *station = &stream.place.station;
        const lw_station *all = stream.course->stations;
        while (*station > 0 && all[*station].distance > row * ROW)
            --*station;
        while (*station + 2 < stream.course->count && all[*station + 1].distance < row * ROW)
            ++*station;
        for (int lane = 0; lane < LANES; lane++)
            draw_cell(p, s, &stream, row, lane);
    }
}

// The water heaps up on a rock's upstream face, and trails away to both sides.
static void draw_pillow(painter *p, const sight *s, pose at, double radius, double opacity)
{
    enum { POINTS = 13 };
    cpVect points[POINTS];
    double widths[POINTS];
    color paints[POINTS];
    for (int layer = 0; layer < 2; layer++) {
        for (int i = 0; i < POINTS; i++) {
            double t = 2.0 * i / (POINTS - 1) - 1.0;
            double out =
                radius + 0.15 + 0.3 * layer + 0.05 * sin(3.0 * s->flowed + 2.1 * i + layer);
            cpVect local = cpv(out * (3.0 * t * t - 1.0), 1.3 * out * tanh(2.2 * t));
            lw_vec3 point = solid_point(at, local, 0.0);
            points[i] = shown(&s->camera, point);
            widths[i] =
                (layer ? 0.12 : 0.42) * (1.0 - 0.7 * fabs(t)) * tilt_scale(&s->camera, at.at, at.z);
            paints[i] = fade(WHITE, opacity * (layer ? 0.55 : 0.95) * (1.0 - t * t));
        }
        draw_ribbon(p, points, POINTS, widths, paints);
    }
}

void draw_rocks(painter *p, const sight *s)
{
    enum { POINTS = 8 };
    const river *self = s->river;
    FOR_EACH (rock, r, self->plan.rocks, radius) {
        lw_station centre = lw_course_at(&self->course, r->distance);
        lw_vec3 foot = river_point(&centre, r->side * centre.width / 2.0);
        double presence = sight_presence(s, r->distance);
        if (presence == 0.0 || !sight_shows(s, p, foot, 4.0 * r->radius)) continue;
        pose at = {{foot.x, foot.y}, cpvtoangle(centre.direction), foot.z};
        cpVect rings[3][POINTS];
        for (int i = 0; i < POINTS; i++) {
            rings[0][i] = cpvmult(cpvforangle(2.0 * CP_PI * i / POINTS), r->radius);
            rings[1][i] = cpvmult(rings[0][i], 0.84 + 0.08 * sin(2.3 * i + r->distance));
            rings[2][i] = cpvmult(rings[0][i], 0.45 + 0.1 * sin(1.7 * i + r->distance));
        }
        int first = p->count;
        draw_in_world(p);
        draw_pillow(p, s, at, r->radius, fmin(self->voyage.def.flow, 1.0));
        for (int i = 0; i < 2; i++)
            draw_prism(p, &s->camera, at, rings[i], 0.5 * i * r->radius, rings[i + 1],
                       (0.5 + 0.4 * i) * r->radius, POINTS,
                       mix(s->colors->stone, i ? WHITE : INK, 0.15));
        painter_fade_since(p, first, presence);
    }
}
