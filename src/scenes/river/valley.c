// The land: beaches where the river is wide, walls of rock where it is narrow, and trees.

#include "scenes/river/look.h"

#include "scenes/common/solid.h"
#include "sim/random.h"

#define OCHRE 0xa9744cffU
#define TREE_ROW 2.7 // m of bank for each tree, at most

enum { RAILS = 7 }; // lines along a bank, from the water's edge outwards

// The same for a place in every frame, from -1 to 1.
static double unevenness(double distance, int which)
{
    rng random = {(uint64_t)llround(2.0 * distance) * 32U + (uint64_t)(which + 16)};
    return random_between(&random, -1.0, 1.0);
}

// From 0 for a beach to 1 for a wall.
static double steepness(const lw_course *course, double distance)
{
    double width = lw_course_at(course, distance).width / course->width;
    double t = cpfclamp01((0.99 - width) / 0.25);
    return fmax(t * t * (3.0 - 2.0 * t), fmin(0.7 * nearness_to_fall(course, distance, 8.0), 0.4));
}

double bank_height(const lw_course *course, double distance)
{
    return cpflerp(0.45, 3.1, steepness(course, distance));
}

static color meadow(const sight *s)
{
    return mix(s->colors->leaves, s->colors->grass, 0.45);
}

typedef struct bank_point {
    lw_vec3 at;
    cpVect shown;
    color paint;
} bank_point;

static void cut_bank(bank_point out[RAILS], const sight *s, const lw_station *cut, int side)
{
    // m out from the water and up from it.
    static const cpVect beach[RAILS] = {{-0.1, 0.0}, {0.35, 0.1}, {0.9, 0.25}, {1.2, 0.3},
                                        {1.3, 0.45}, {3.0, 0.6},  {8.0, 0.6}};
    static const cpVect wall[RAILS] = {{-0.1, 0.0}, {0.3, 0.8}, {0.9, 2.0}, {1.5, 3.3},
                                       {2.3, 3.6},  {4.0, 3.4}, {8.0, 1.5}};
    const scenery *c = s->colors;
    color stone = mix(c->stone, OCHRE, 0.3);
    const color sandy[RAILS] = {
        mix(c->sand, 0x7a5230ff, 0.35), c->sand, c->sand, c->sand, c->leaves, c->grass, meadow(s)};
    const color rocky[RAILS] = {mix(stone, INK, 0.55),
                                mix(stone, INK, 0.2),
                                stone,
                                mix(stone, c->sand, 0.5),
                                c->leaves,
                                c->grass,
                                meadow(s)};
    double steep = steepness(&s->river->course, cut->distance);
    for (int i = 0; i < RAILS; i++) {
        cpVect place = cpvlerp(beach[i], wall[i], steep);
        if (i > 0) {
            place.x += (0.14 * sin(0.6 * cut->distance + side) +
                        0.24 * steep * unevenness(cut->distance, side * i));
            place.y *= 1.0 + 0.12 * steep * unevenness(cut->distance, side * (i + RAILS));
        }
        lw_vec3 at = river_point(cut, side * (cut->width / 2.0 + place.x));
        at.z += place.y;
        out[i] = (bank_point){at, shown(&s->camera, at),
                              mix(sandy[i], rocky[i], fmin(2.5 * steep, 1.0))};
    }
}

// How much a face turns from the light, which comes from high on the picture's left.
static double shade_of(const sight *s, lw_vec3 a, lw_vec3 b, lw_vec3 c)
{
    lw_vec3 u = {b.x - a.x, b.y - a.y, b.z - a.z};
    lw_vec3 v = {c.x - a.x, c.y - a.y, c.z - a.z};
    cpVect lean = cpv(u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z);
    double up = u.x * v.y - u.y * v.x;
    lean = cpvmult(lean, 1.0 / sqrt(cpvlengthsq(lean) + up * up + 1e-12));
    return 0.2 * cpvlength(lean) - 0.2 * cpvdot(cpvunrotate(lean, s->camera.ahead), cpv(-0.8, 0.7));
}

// The corners run counter-clockwise from above.
static void draw_facet(painter *p, const sight *s, const bank_point *corners[4], double presence,
                       bool faceted)
{
    cpVect at[4];
    color paint[4];
    double shade = shade_of(s, corners[0]->at, corners[1]->at, corners[2]->at);
    for (int i = 0; i < 4; i++) {
        at[i] = corners[i]->shown;
        paint[i] = mix(meadow(s), mix(corners[i]->paint, INK, faceted ? shade : 0.0), presence);
    }
    if (cpAreaForPoly(4, at, 0.0) > 0.0) draw_quad(p, at, paint);
}

// The step in the land beside a fall: courses of rock, which run out into the meadow.
static void draw_cliff(painter *p, const sight *s, const bank_point *above, const bank_point *below,
                       double presence)
{
    enum { COURSES = 5 };
    color stone = mix(s->colors->stone, OCHRE, 0.35);
    for (int i = 0; i + 1 < RAILS; i++) {
        double outer = i + 2 < RAILS ? presence : 0.0;
        for (int n = 0; n < COURSES; n++) {
            cpVect at[4];
            for (int k = 0; k < 4; k++) {
                int rail = i + k / 2;
                int level = n + (k % 3 > 0);
                double down = level + (level % COURSES ? 0.4 * unevenness(level, rail) : 0.0);
                at[k] = cpvlerp(above[rail].shown, below[rail].shown, down / COURSES);
            }
            color c = mix(stone, INK, 0.14 + 0.05 * n + 0.07 * unevenness(n, -i));
            draw_quad(
                p, at,
                (color[]){fade(c, presence), fade(c, presence), fade(c, outer), fade(c, outer)});
        }
    }
}

void draw_land(painter *p, const sight *s, const reach *r)
{
    draw_backdrop(p, p->view, meadow(s), meadow(s));
    for (int side = -1; side <= 1; side += 2) {
        bank_point rows[2][RAILS];
        for (int n = 0; n < r->count; n++) {
            const lw_station *cut = &r->cuts[n];
            const bank_point *below = rows[(n + 1) % 2];
            bank_point *above = rows[n % 2];
            cut_bank(above, s, cut, side);
            if (n == 0 || !sight_shows(s, p, cut->at, cut->width / 2.0 + 10.0)) continue;
            if (is_fall(cut - 1, cut)) { // the land above covers it, if it faces away
                draw_cliff(p, s, above, below, sight_presence(s, cut->distance));
                continue;
            }
            for (int i = RAILS - 2; i >= 0; i--) {
                int right = i + (side < 0);
                int left = i + (side > 0);
                const bank_point *corners[] = {&above[right], &below[right], &below[left],
                                               &above[left]};
                draw_facet(p, s, corners, sight_presence(s, cut->distance), i < 4);
            }
        }
    }
}

// A tree on the side towards the camera would hide the water, so there it shrinks to a bush.
static void draw_tree(painter *p, const sight *s, int row, int side)
{
    const lw_course *course = &s->river->course;
    rng random = {(uint64_t)row * 2U + (side > 0)};
    double distance = TREE_ROW * row + random_between(&random, 0.0, 1.5);
    double size = random_between(&random, 0.3, 1.25);
    double out = random_between(&random, 3.2, 11.0);
    if (size < 0.68) return;
    lw_station centre = lw_course_at(course, distance);
    lw_vec3 foot = river_point(&centre, side * (centre.width / 2.0 + out));
    foot.z += cpflerp(0.6, cpfclamp(5.3 - 0.475 * out, 0.6, 3.4), steepness(course, distance));
    if (!sight_shows(s, p, foot, 4.0)) return;
    double in_front = -side * cpvcross(centre.direction, s->camera.ahead);
    size *= sight_presence(s, distance) * (1.0 - 0.5 * cpfclamp01(in_front));

    color green = mix(s->colors->leaves, p->dark ? 0x17463aff : 0x1d6b4aff,
                      random_between(&random, 0.4, 0.85));
    cpVect shadow[6];
    for (int i = 0; i < 6; i++) {
        cpVect round = cpvmult(cpvadd(cpvforangle(i * CP_PI / 3.0), cpv(0.3, -0.4)), 1.15 * size);
        shadow[i] = tilt_project(
            &s->camera, cpvadd(cpv(foot.x, foot.y), cpvrotate(round, s->camera.ahead)), foot.z);
    }
    draw_blurred(p, shadow, 6, fade(INK, 0.16), 0.4 * size);
    double scale = size * tilt_scale(&s->camera, cpv(foot.x, foot.y), foot.z);
    for (int tier = 0; tier < 3; tier++) {
        cpVect base =
            shown(&s->camera, (lw_vec3){foot.x, foot.y, foot.z + size * (0.3 + 0.9 * tier)});
        cpVect tip =
            shown(&s->camera, (lw_vec3){foot.x, foot.y, foot.z + size * (2.3 + 0.7 * tier)});
        double half = scale * (1.05 - 0.24 * tier);
        cpVect kite[] = {
            tip, {base.x - half, base.y}, {base.x, base.y - 0.4 * half}, {base.x + half, base.y}};
        color shade = fade(INK, 0.22);
        draw_fill(p, kite, 4, mix(green, s->colors->grass, 0.1 * tier));
        kite[1] = tip;
        draw_quad(p, kite, (color[]){shade, shade, shade, shade});
    }
}

void draw_trees(painter *p, const sight *s)
{
    for (int row = (int)(s->to / TREE_ROW); row * TREE_ROW > s->from; row--)
        for (int side = -1; side <= 1; side += 2)
            draw_tree(p, s, row, side);
}

void draw_haze(painter *p, const sight *s)
{
    double from = 0.3 * s->camera.distance; // up the picture
    if (p->view.t <= from) return;
    color haze = mix(s->colors->horizon, meadow(s), 0.3);
    draw_backdrop(p, cpBBNew(p->view.l, from, p->view.r, p->view.t),
                  fade(haze, 0.8 * (p->view.t - from) / from), fade(haze, 0.0));
}
