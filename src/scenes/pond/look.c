// How the pond looks.

#include "scenes/pond/pond.h"

#include "draw/shapes.h"
#include "scenes/common/boat.h"
#include "scenes/common/flow.h"
#include "scenes/common/props.h"
#include "scenes/common/water.h"
#include "scenes/replay_look.h"
#include "sim/random.h"

// One scale for each kind of vector.
#define METRES_PER_SPEED 1.0    // to 1 m/s
#define METRES_PER_NEWTON 0.005 // to 1 N
#define LONGEST_ARROW 8.0       // m
#define STREAK_TIME 0.2         // s of flow that a streak stands for

enum { PER_CORNER = 20, SHORE_POINTS = 4 * PER_CORNER };

// The waterline, moved this far inland.
static void contour(cpVect out[SHORE_POINTS], cpBB shore, double inland)
{
    cpBB box = {shore.l - inland, shore.b - inland, shore.r + inland, shore.t + inland};
    rounded_box(out, PER_CORNER, box, POND_CORNER + (inland > 0.0 ? inland : -0.05 * inland));
}

static void draw_depths(painter *p, cpBB shore, const scenery *colors)
{
    static const double inland[] = {-4.2, -2.8, -1.5, -0.7, -0.25, 0.1};
    const color shades[] = {colors->deep,
                            mix(colors->deep, colors->water, 0.25),
                            mix(colors->deep, colors->water, 0.7),
                            mix(colors->water, colors->shallows, 0.1),
                            mix(colors->water, colors->shallows, 0.5),
                            colors->shallows};
    cpVect rings[2][SHORE_POINTS];
    draw_backdrop(p, shore, colors->deep, colors->deep);
    for (int i = 0; i < 6; i++) {
        contour(rings[i % 2], shore, inland[i]);
        if (i > 0)
            draw_band(p, rings[1 - i % 2], rings[i % 2], SHORE_POINTS, shades[i - 1], shades[i]);
    }
}

// Bushes and stones, kept off the beach.
static void draw_thicket(painter *p, cpBB shore, const scenery *colors)
{
    rng random = {7};
    cpBB core = {shore.l + POND_CORNER, shore.b + POND_CORNER, shore.r - POND_CORNER,
                 shore.t - POND_CORNER};
    for (int i = 0; i < 260; i++) {
        cpVect at = cpv(random_between(&random, -20.0, 20.0), 0.0);
        at.y = random_between(&random, -14.0, 14.0);
        double size = random_between(&random, 0.25, 0.6);
        if (i < 8) { // two in each corner, which shows even when the picture is tight
            at =
                cpv(i & 1 ? shore.l - 0.25 : shore.r + 0.25, i & 2 ? shore.b - 0.3 : shore.t + 0.3);
            at.x *= i < 4 ? 1.0 : 0.93;
            size *= i < 4 ? 1.0 : 0.45;
        }
        double inland = cpvdist(at, cpBBClampVect(core, at)) - POND_CORNER;
        if (inland < 0.45 + 1.3 * size || !cpBBIntersects(p->view, cpBBNewForCircle(at, 1.2)))
            continue;

        bool stone = i % 4 == 0;
        color paint = stone ? colors->stone : colors->leaves;
        if (stone) size *= 0.45;
        for (int lobe = 0; lobe < (stone ? 2 : 3); lobe++) {
            cpVect centre = cpvadd(at, cpvmult(cpvforangle(i + 2.1 * lobe), 0.6 * size));
            double radius = size * (1.0 - 0.17 * lobe);
            draw_glow(p, cpvadd(centre, cpv(0.06, -0.1)), radius, fade(INK, 0.13), 0.15);
            draw_disc(p, centre, radius, mix(paint, colors->grass, 0.2 * lobe));
        }
    }
}

static void draw_shore(painter *p, cpBB shore, const scenery *colors, double time)
{
    cpVect waterline[SHORE_POINTS];
    cpVect beach[SHORE_POINTS];
    cpVect line[SHORE_POINTS];
    contour(line, shore, -0.08 - 0.035 * sin(0.9 * time));
    draw_outline(p, line, SHORE_POINTS, 0.06, fade(WHITE, 0.3));

    contour(waterline, shore, 0.02);
    contour(beach, shore, 0.4);
    contour(line, shore, 2.0 * (p->view.r - p->view.l + p->view.t - p->view.b));
    draw_band(p, waterline, beach, SHORE_POINTS, colors->sand, colors->sand);
    draw_band(p, beach, line, SHORE_POINTS, colors->grass, colors->grass);
    draw_outline(p, beach, SHORE_POINTS, 0.08, mix(colors->sand, colors->grass, 0.5));
    draw_outline(p, waterline, SHORE_POINTS, 0.08, mix(colors->sand, colors->shallows, 0.35));
    draw_thicket(p, shore, colors);
}

// The path, with the hull's outline left along it to show which way the bow pointed there.
static void draw_track(painter *p, const pond_boat *boat, pose now, color paint, double time)
{
    enum { MARKS_APART = 30 };
    const trail *trail = &boat->trail;
    draw_wake(p, trail, time, BOAT_LENGTH, BOAT_BEAM);
    for (int age = (trail->laid - 1) % MARKS_APART; age >= 0 && age < trail_length(trail);
         age += MARKS_APART) {
        double strength = fmin(age / 20.0, 1.0) * (1.0 - (double)age / TRAIL_MARKS);
        draw_boat_outline(p, trail_at(trail, age)->pose, fade(paint, 0.55 * strength));
    }
    draw_in_world(p);
    draw_trail(p, trail, now.at, fade(paint, 0.9));
}

static void draw_track_ahead(painter *p, const stage *stage, int body, color paint)
{
    pose ghosts[MAX_GHOSTS];
    int count = draw_path_ahead(p, stage, body, paint, 1.0, BOAT_LENGTH, ghosts);
    for (int i = 0; i < count; i++)
        draw_boat_outline(p, ghosts[i], paint);
    draw_in_world(p);
}

static void draw_circle(painter *p, pose at)
{
    const double r = POND_CIRCLE_RADIUS;
    cpVect outline[4 * 6];
    rounded_box(outline, 6, cpBBNewForCircle(cpvzero, r), 0.99 * r);
    draw_shadow(p, (pose){at.at, 0.0}, outline, 4 * 6);
    draw_disc(p, cpvzero, r, WHITE);
    draw_disc(p, cpvzero, r - 0.07, BLUE);
    draw_glow(p, cpv(-0.15, 0.17), 0.19, fade(WHITE, 0.4), 0.32);
}

static void draw_square(painter *p, pose at)
{
    const double half = POND_SQUARE_SIDE / 2.0;
    cpVect outline[4 * 4];
    rounded_box(outline, 4, cpBBNewForCircle(cpvzero, half), 0.16);
    draw_shadow(p, at, outline, 4 * 4);
    draw_crate(p, at, POND_SQUARE_SIDE);
}

// A fin where the force acts, in the boat's frame. It shrinks away with the drag.
static void draw_keel(painter *p, const lw_boat_def *def, double naive_k)
{
    double drag = def->keels[0].linear + def->keels[0].quadratic + naive_k;
    double half = 0.3 + 0.75 * drag / (drag + 500.0);
    cpVect fin[2 * 6 + 1];
    boat_outline(fin, 6, -2.0 * half, 0.22);
    for (int i = 0; i < 2 * 6 + 1; i++)
        fin[i].x -= def->keels[0].offset;
    draw_fill(p, fin, 2 * 6 + 1, fade(INK, drag > 0.0 ? 0.9 : 0.2));
}

// An arc about the centre of mass, as long as the keel's torque is strong.
static void draw_turn(painter *p, pose at, double torque)
{
    enum { POINTS = 16 };
    double sweep = 2.4 * torque / (fabs(torque) + 60.0);
    double radius = 1.1;
    if (fabs(sweep) * radius < px(p, 6.0)) return;
    cpVect arc[POINTS];
    for (int i = 0; i < POINTS; i++)
        arc[i] = cpvadd(at.at, cpvmult(cpvforangle(at.angle + sweep * i / (POINTS - 1)), radius));
    draw_path(p, arc, POINTS, px(p, 2.7), VIOLET);
    cpVect onward = cpvnormalize(cpvsub(arc[POINTS - 1], arc[POINTS - 2]));
    draw_arrow(p, arc[POINTS - 1], cpvmult(onward, px(p, 12.0)), VIOLET);
}

static void draw_vectors(painter *p, const pond *self, int body, pose at, cpVect keel_force)
{
    const lw_boat *hull = &self->hulls[body];
    uint32_t whose = BODY(body);
    cpVect heading = cpvforangle(at.angle);
    cpVect way = through_water(hull);
    double longest = vector_room(p, LONGEST_ARROW);
    double scale = fmin(METRES_PER_SPEED * vector_scale(p), longest / (cpvlength(way) + 1e-9));
    double per_newton = METRES_PER_NEWTON * force_scale(p);
    cpVect velocity = cpvmult(way, scale);
    cpVect lateral = cpvmult(lw_boat_lateral_velocity(hull), scale);
    cpVect force = cpvclamp(cpvmult(keel_force, per_newton), longest);
    cpVect keel = cpvsub(at.at, cpvmult(heading, hull->def.keels[0].offset));
    cpVect tip = cpvadd(at.at, velocity);

    if (draw_optional(p, whose | ENTRY(POND_SHOW_FLOW)))
        draw_flow(p,
                  &(passage){at, BOAT_LENGTH, cpvmult(way, STREAK_TIME),
                             cpBodyGetAngularVelocity(hull->body) * STREAK_TIME, self->flowed},
                  CYAN);
    if (draw_optional(p, whose | ENTRY(POND_SHOW_SLIP)))
        draw_sector(p, at.at, BOAT_LENGTH * 0.6 * fmin(2.0 * cpvlength(way), 1.0), at.angle,
                    cpvtoangle(cpvunrotate(way, heading)), fade(ORANGE, 0.35), fade(ORANGE, 0.75));
    draw_subject(p, whose | ENTRY(POND_SHOW_HEADING));
    draw_dashed(p, at.at, cpvadd(at.at, cpvmult(heading, BOAT_LENGTH)), px(p, 1.5), WHITE);
    // Thin lines show that each part is a projection of the velocity.
    uint32_t of_velocity = whose | ENTRY(POND_SHOW_VELOCITY);
    draw_subject(p, of_velocity | ENTRY(POND_SHOW_LATERAL_VELOCITY));
    if (cpvlength(lateral) > 0.3 * vector_scale(p))
        draw_line(p, cpvadd(at.at, lateral), tip, px(p, 1.0), fade(LIME, 0.4));
    draw_optional(p, of_velocity | ENTRY(POND_SHOW_FORWARD_VELOCITY));
    draw_line(p, cpvsub(tip, lateral), tip, px(p, 1.0), fade(PINK, 0.6));
    draw_optional(p, whose | ENTRY(POND_SHOW_FORWARD_VELOCITY));
    draw_arrow(p, at.at, cpvsub(velocity, lateral), PINK);
    draw_optional(p, whose | ENTRY(POND_SHOW_DRAG));
    cpVect drag = cpvmult(way, -hull->def.damping * BOAT_MASS * per_newton);
    draw_arrow(p, at.at, drag, RED);
    draw_optional(p, whose | ENTRY(POND_SHOW_TURN));
    draw_turn(p, at, cpvcross(cpvsub(keel, at.at), keel_force));
    draw_subject(p, of_velocity);
    draw_arrow(p, at.at, velocity, WHITE);
    draw_subject(p, whose | ENTRY(POND_SHOW_LATERAL_VELOCITY));
    draw_arrow(p, at.at, lateral, LIME);
    draw_subject(p, whose | ENTRY(POND_SHOW_KEEL_FORCE));
    draw_arrow(p, keel, force, YELLOW);
    draw_disc(p, keel, px(p, 2.5), YELLOW);
    draw_subject(p, whose);
    draw_disc(p, at.at, px(p, 2.5), WHITE);
}

void pond_draw(const stage *stage, painter *p)
{
    static const color paints[] = {GRAY, GREEN};
    const pond *self = stage->self;
    const lw_boat *green = &self->hulls[POND_GREEN];
    cpBB shore = stage->bounds;
    double time = stage_drawn_time(stage);
    pose poses[POND_BODIES];
    for (int i = 0; i < POND_BODIES; i++)
        poses[i] = stage_drawn_pose(stage, i);
    const naive_keel *naive = &self->naive;
    if (naive->lost) poses[POND_GRAY] = naive_flight(naive, time);

    const scenery *colors =
        painter_begin(p, cpBBNew(shore.l - 0.55, shore.b - 0.55, shore.r + 0.55, shore.t + 0.55));
    draw_depths(p, shore, colors);
    draw_ripples(p, shore, cpvadd(self->flowed, cpvmult(green->current, time - stage_time(stage))),
                 time);
    for (int i = 0; i < 2; i++) {
        if (!draw_subject(p, BODY(POND_GRAY + i))) continue;
        if (!awaits_run(stage))
            draw_track(p, &self->boats[i], poses[POND_GRAY + i], paints[i], time);
        draw_track_ahead(p, stage, POND_GRAY + i, paints[i]);
    }
    draw_subject(p, 0);
    draw_rings(p, &self->rings, time);
    draw_shore(p, shore, colors, time);

    if (self->held) draw_pointer(p, poses[self->steered].at, self->target);
    draw_trip_way(p, &self->trip, poses[self->steered].at, self->trip.to, time);
    draw_in(p, self->trip.to, 0.0);
    draw_trip_mark(p, &self->trip, POND_CIRCLE_RADIUS + 0.15, time);
    draw_subject(p, BODY(POND_SQUARE));
    draw_square(p, poses[POND_SQUARE]);
    draw_subject(p, BODY(POND_CIRCLE));
    draw_circle(p, poses[POND_CIRCLE]);
    draw_subject(p, BODY(POND_GRAY));
    if (naive->lost) draw_boat_outline(p, stage_pose(stage, POND_GRAY), fade(GRAY, 0.6));
    int first_keeled = stage->params[POND_GRAY_K] > 0.0 ? POND_GRAY : POND_GREEN;
    for (int i = POND_GRAY; i <= POND_GREEN; i++) {
        draw_subject(p, BODY(i));
        draw_boat(p, poses[i], paints[i - POND_GRAY]);
        if (i >= first_keeled) draw_keel(p, &self->hulls[i].def, i == POND_GRAY ? naive->k : 0.0);
    }

    draw_in_world(p);
    if (!p->vectors) return;
    const lw_boat *gray = &self->hulls[POND_GRAY];
    if ((first_keeled == POND_GRAY || p->framing.picked) && !naive->lost)
        draw_vectors(p, self, POND_GRAY, poses[POND_GRAY],
                     naive->k > 0.0 ? naive->force : gray->keel_forces[0]);
    draw_vectors(p, self, POND_GREEN, poses[POND_GREEN], green->keel_forces[0]);
}
