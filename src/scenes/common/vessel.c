#include "scenes/common/vessel.h"

#include "draw/shapes.h"

#define UNIT 0.005 // of a length: the tables' measure

#define CREAM 0xf6f3eaffU
#define GLASS 0x27506bffU
#define STEEL 0x39444dffU
#define TEAK 0xd9b27cffU
#define RUST 0xa9503cffU

// A row of boxes with round corners, on a deck.
typedef struct fitting {
    color paint;
    int8_t x, y, half_length, half_width, radius;
    int8_t height;      // for its shadow
    int8_t more, pitch; // how many follow the first, and how far apart
} fitting;

typedef struct vessel {
    color hull, deck;
    uint8_t half_beam;
    uint8_t entry, run; // the lengths of the curves at the bow and the stern
    uint8_t bluff;      // %: 0 is a sharp bow and 50 a round one
    uint8_t transom;    // % of the beam
    uint8_t rail;       // its width
    const fitting *fittings;
} vessel;

// clang-format off
static const fitting dinghy[] = {
    {0xb98f5affU, -20, -12, 70, 1}, {0xb98f5affU, -12, 0, 80, 1}, {0xb98f5affU, -20, 12, 70, 1},
    {WOOD, 42, 0, 7, 23, 2, 3}, {WOOD, -62, 0, 8, 32, 2, 3, 1, 54},
    {STEEL, -99, 0, 13, 9, 6, 6}, {STEEL, -78, 5, 12, 2, 1},            // the outboard
    {ORANGE, -58, 12, 9, 17, 8, 9}, {0x5a3c28ffU, -55, 12, 8, 8, 8, 4}, // and who steers it
    {0}};
static const fitting speedboat[] = {
    {RED, 50, -5, 34, 3, 1}, {RED, 50, 5, 34, 3, 1}, {GLASS, 6, 0, 20, 25, 17, 4},
    {TEAK, -30, 0, 40, 23, 7}, {CREAM, -10, -11, 8, 8, 4, 4}, {CREAM, -10, 11, 8, 8, 4, 4},
    {CREAM, -58, 0, 8, 21, 4, 4}, {RED, -84, -5, 10, 3, 1}, {RED, -84, 5, 10, 3, 1},
    {STEEL, -101, 0, 8, 7, 4, 4},
    {0}};
static const fitting tug[] = {
    {STEEL, -62, -35, 6, 3, 3, 0, 3, 30}, {STEEL, -62, 35, 6, 3, 3, 0, 3, 30}, // tyres
    {0x2c8a55ffU, -80, 0, 1, 20, 0, 0, 2, 13}, {STEEL, 72, 0, 4, 8, 2, 3},
    {CREAM, 18, 0, 38, 20, 10, 7}, {GLASS, 31, 0, 19, 16, 9, 7}, {WHITE, 28, 0, 17, 13, 6},
    {STEEL, 28, 0, 1, 9, 0, 5}, {YELLOW, -5, 0, 10, 8, 7, 12}, {STEEL, -6, 0, 6, 5, 4},
    {STEEL, -30, 0, 4, 9, 3, 4}, {ORANGE, -60, 0, 6, 6, 6, 2},
    {0}};
static const fitting ferry[] = {
    {YELLOW, 74, 0, 5, 5, 5}, {0x5b8fb0ffU, 74, 0, 4, 4, 4},
    {GLASS, -8, 0, 68, 17, 9, 4}, {CREAM, -10, 0, 67, 15, 7}, {TEAK, -62, 0, 12, 12, 3},
    {ORANGE, -34, -16, 6, 2, 2, 2, 3, 17}, {ORANGE, -34, 16, 6, 2, 2, 2, 3, 17},
    {WHITE, 0, 0, 46, 10, 4, 4}, {GLASS, 47, 0, 5, 21, 3, 4}, {WHITE, 45, 0, 5, 21, 2},
    {CYAN, 2, 0, 3, 5, 1, 0, 2, 10}, {RED, -27, 0, 10, 6, 5, 9}, {STEEL, -29, 0, 6, 3, 3},
    {0}};
static const fitting tanker[] = {
    {0x8d4030ffU, -52, 0, 1, 16, 0, 0, 7, 17},
    {CREAM, -44, -10, 1, 1, 1, 1, 6, 17}, {CREAM, -44, 10, 1, 1, 1, 1, 6, 17},
    {0xd8c9b8ffU, 8, 0, 68, 1, 0, 2}, {0xd8c9b8ffU, 2, 0, 1, 15, 0, 2, 1, 4},
    {STEEL, 86, -4, 2, 2, 1, 1}, {STEEL, 86, 4, 2, 2, 1, 1},
    {CREAM, -71, 0, 8, 11, 1, 6}, {WHITE, -66, 0, 2, 18, 1, 4},
    {BLUE, -85, 0, 4, 4, 2, 7}, {STEEL, -85, 0, 2, 2, 2}, {ORANGE, -73, 14, 3, 1, 1},
    {0}};
static const fitting barge[] = {
    {STEEL, -2, 0, 80, 23, 3}, {0xd9c08cffU, -54, 0, 24, 20, 16, 3, 2, 52},
    {0xeddcb0ffU, -56, 3, 13, 10, 10, 0, 2, 52}, {STEEL, 91, 0, 3, 6, 2, 2},
    {0}};

static const vessel vessels[] = {
    [VESSEL_DINGHY] = {GREEN, TEAK, 39, 105, 60, 20, 80, 6, dinghy},
    [VESSEL_SPEEDBOAT] = {GREEN, WHITE, 32, 115, 40, 8, 90, 4, speedboat},
    [VESSEL_TUG] = {STEEL, GREEN, 34, 70, 42, 42, 25, 5, tug},
    [VESSEL_FERRY] = {WHITE, 0x3fae78ffU, 20, 58, 14, 15, 75, 2, ferry},
    [VESSEL_TANKER] = {STEEL, RUST, 18, 30, 26, 48, 55, 1, tanker},
    [VESSEL_BARGE] = {STEEL, RUST, 31, 18, 8, 72, 80, 3, barge},
};
// clang-format on

vessel_kind vessel_for(double length, double top_speed)
{
    if (length < 30.0 && top_speed > 3.5 * sqrt(length)) return VESSEL_SPEEDBOAT; // it planes
    if (length < 7.0) return VESSEL_DINGHY;
    if (length < 50.0) return VESSEL_TUG;
    // Ships of either kind come in all lengths. A tanker is the slow one: it makes under 17.5
    // knots, and its Froude number is under 0.21.
    return top_speed < fmin(9.0, 0.21 * sqrt(9.81 * length)) ? VESSEL_TANKER : VESSEL_FERRY;
}

double vessel_beam(vessel_kind kind)
{
    return 2.0 * UNIT * vessels[kind].half_beam;
}

void vessel_outline(cpVect out[VESSEL_POINTS], vessel_kind kind)
{
    const vessel *v = &vessels[kind];
    out[0] = cpv(0.5, 0.0);
    for (int i = 1; i <= VESSEL_POINTS / 2; i++) {
        double aft = i * i / 49.0;
        cpVect at = cpvforangle((i - 8) * CP_PI / 8.0);
        if (i < 8)
            at = cpv(0.5 - UNIT * v->entry * aft, pow(aft * (2.0 - aft), 1.0 - v->bluff / 100.0));
        else
            at = cpv(UNIT * v->run * (1.0 - at.y) - 0.5, cpflerp(at.x, 1.0, v->transom / 100.0));
        out[i] = cpv(at.x, at.y * UNIT * v->half_beam);
        out[VESSEL_POINTS - i] = cpv(at.x, -out[i].y);
    }
}

void draw_vessel(painter *p, vessel_kind kind, pose at)
{
    const vessel *v = &vessels[kind];
    double beam = vessel_beam(kind);
    cpVect hull[VESSEL_POINTS];
    vessel_outline(hull, kind);
    draw_in(p, cpvadd(at.at, cpvmult(SUNLIGHT, 0.14 * beam)), at.angle);
    draw_blurred(p, hull, VESSEL_POINTS, fade(INK, 0.45), 0.15 * beam);
    draw_in(p, at.at, at.angle);
    draw_fill(p, hull, VESSEL_POINTS, v->hull);
    for (int i = 0; i < VESSEL_POINTS; i++)
        hull[i] = cpv(hull[i].x * (1.0 - 2.4 * UNIT * v->rail),
                      hull[i].y * (1.0 - (double)v->rail / v->half_beam));
    draw_fill(p, hull, VESSEL_POINTS, v->deck);
    draw_outline(p, hull, VESSEL_POINTS, 0.025 * beam, fade(WHITE, 0.75));

    cpVect sun = cpvunrotate(SUNLIGHT, cpvforangle(at.angle));
    for (const fitting *f = v->fittings; f->paint; f++) {
        for (int i = 0; i <= f->more; i++) {
            cpBB box = cpBBNewForExtents(cpv(UNIT * (f->x + i * f->pitch), UNIT * f->y),
                                         UNIT * f->half_length, UNIT * f->half_width);
            double radius = UNIT * (0.1 + 0.88 * f->radius);
            if (f->height)
                draw_box(p, cpBBOffset(box, cpvmult(sun, 0.7 * UNIT * f->height)), radius,
                         fade(INK, 0.3));
            draw_box(p, box, radius, f->paint);
        }
    }
}

#define WAKE_LIFE 5.0
#define KELVIN 0.354 // the tangent of the half angle of every ship's wake in deep water

void draw_vessel_wake(painter *p, vessel_kind kind, const trail *trail, double time)
{
    double beam = vessel_beam(kind);
    cpVect last[3];
    color last_foam = 0;
    for (int i = 0; i + 1 < trail_length(trail); i++) {
        const trail_mark *mark = trail_at(trail, i);
        double age = fmax(time - mark->time, 0.0);
        if (age > WAKE_LIFE) break;
        double speed = fmin(mark->speed, 1.2);
        double left = 1.0 - age / WAKE_LIFE;
        double strength = left * sqrt(left * speed);
        int number = trail->laid - i;
        cpVect course = cpvnormalize(cpvsub(mark->pose.at, trail_at(trail, i + 1)->pose.at));
        cpVect keel = cpvmult(cpvforangle(mark->pose.angle), 0.45);
        if (cpvdot(keel, course) < 0.0) keel = cpvneg(keel);

        // The stern leaves a band of churned water, with flecks of foam on it.
        cpVect stern = cpvsub(mark->pose.at, keel);
        cpVect across = cpvmult(cpvperp(course), beam * (0.6 + 0.3 * age * speed));
        cpVect row[] = {cpvadd(stern, across), cpvsub(stern, across), stern};
        color foam = fade(0xc8f4f4ffU, 0.55 * strength);
        color clear = fade(foam, 0.0);
        for (int side = 0; i > 0 && side < 2; side++)
            draw_quad(p, (cpVect[]){last[2], stern, row[side], last[side]},
                      (color[]){last_foam, foam, clear, clear});
        draw_disc(p, cpvadd(stern, cpvmult(across, 0.6 * sin(0.9 * number * number))),
                  beam * left * (0.05 + 0.03 * sin(2.4 * number)), fade(WHITE, 0.7 * strength));
        for (int k = 0; k < 3; k++)
            last[k] = row[k];
        last_foam = foam;

        // The bow throws off short crests, which run outwards as fast as it was going.
        for (int side = -1; side <= 1 && number % 3 == 0; side += 2) {
            double reach = beam * 0.5 * fmin(0.3 + 3.0 * age, 1.0) + KELVIN * age * speed;
            cpVect at = cpvadd(cpvadd(mark->pose.at, cpvmult(keel, 0.7)),
                               cpvmult(cpvperp(course), side * reach));
            cpVect half = cpvmult(cpvrotate(course, cpv(-0.8, 0.6 * side)), 0.11 + 0.07 * age);
            cpVect bulge = cpvmult(cpvperp(half), -0.12 * side);
            color crest = fade(WHITE, 0.75 * strength);
            draw_ribbon(p, (cpVect[]){cpvsub(at, half), cpvadd(at, bulge), cpvadd(at, half)}, 3,
                        (double[]){0.01, 0.028 + 0.012 * age, 0.01},
                        (color[]){clear, crest, clear});
        }
    }
}
