// How the boats look in the harbour, with their tracks and vectors. It is all drawn in lengths.

#include "scenes/harbour/harbour.h"

#include "draw/shapes.h"
#include "scenes/common/boat.h"
#include "scenes/common/flow.h"
#include "scenes/common/props.h"
#include "scenes/common/water.h"
#include "scenes/replay_look.h"

#define TOP_SPEED_ARROW 1.5 // lengths
#define LONGEST_ARROW 2.5

static void draw_berth(painter *p, const harbour *self)
{
    cpVect berth = port_berth(self);
    cpBB box = {berth.x - 0.68, 2.0 * berth.y - QUAY.b - 0.05, berth.x + 0.68, QUAY.b};
    color paint = self->berthing.lines[0] ? LIME : YELLOW;
    cpVect corners[] = {{box.l, box.t}, {box.l, box.b}, {box.r, box.b}, {box.r, box.t}};
    draw_fill(p, corners, 4, fade(paint, 0.16 + 0.05 * sin(2.0 * self->clock)));
    for (int i = 0; i < 3; i++)
        draw_dashed(p, corners[i], corners[i + 1], px(p, 1.5), paint);
}

static void draw_dimension(painter *p, cpVect from, cpVect to)
{
    cpVect middle = cpvlerp(from, to, 0.5);
    draw_arrow(p, middle, cpvsub(from, middle), CYAN);
    draw_arrow(p, middle, cpvsub(to, middle), CYAN);
}

// The track and its dimensions. The page writes the results beside them.
static void draw_trial(painter *p, const harbour *self, cpVect boat)
{
    const sea_trial *trial = &self->trial;
    const trail *track = &trial->track;
    cpVect origin = trial_origin(self);
    boat = cpvsub(boat, origin);
    int apart = 1 + (int)(1.3 * TRAIL_MARKS / trial_beats(self));
    cpVect hull[VESSEL_POINTS];
    vessel_outline(hull, self->kinds[HARBOUR_BOAT]);
    for (int age = (track->laid - 1) % apart; age >= 0 && age < trail_length(track); age += apart) {
        pose at = trail_at(track, age)->pose;
        draw_in(p, cpvadd(at.at, origin), at.angle);
        draw_outline(p, hull, VESSEL_POINTS, px(p, 1.0), fade(WHITE, fmin(0.05 * age, 0.35)));
    }
    draw_in(p, origin, 0.0);
    draw_trail(p, track, trial->leg == TRIAL_DONE ? trial->coast_to : boat, fade(WHITE, 0.7));
    if (trial->spoilt) return;

    if (trial->diameter > 0.0) {
        cpVect radius = cpv(0.0, trial->diameter / 2.0);
        draw_glow(p, trial->centre, radius.y, fade(CYAN, 0.08), 0.0);
        draw_ring(p, trial->centre, radius.y, px(p, 2.0), CYAN);
        draw_dimension(p, cpvsub(trial->centre, radius), cpvadd(trial->centre, radius));
    }
    if (trial->top_speed > 0.0) {
        cpVect ends[] = {trial->coast_from, trial->coast_to};
        double below = ends[0].y - 0.6;
        for (int i = 0; i < 2; i++)
            draw_line(p, ends[i], cpv(ends[i].x, below - px(p, 6.0)), px(p, 1.2), CYAN);
        draw_dimension(p, cpv(ends[0].x, below), cpv(ends[1].x, below));
    }
}

// In the boat's frame: the water that the propeller throws, which the rudder bends.
static void draw_wash(painter *p, const lw_boat *boat, double beam, double time)
{
    double power = sqrt(fabs(boat->throttle));
    for (int i = 0; i < 28 && power > 0.0; i++) {
        double age = 1.3 * time + i / 28.0;
        age -= floor(age);
        double angle = 0.3 * sin(2.4 * i) + (boat->throttle > 0.0 ? boat->rudder_angle
                                             : i % 2              ? 2.6
                                                                  : -2.6);
        cpVect at = cpvsub(cpv(-0.48, 0.0), cpvmult(cpvforangle(angle), 0.75 * power * age));
        double radius = beam * (0.1 + 0.16 * age);
        draw_glow(p, at, radius, fade(WHITE, 0.5 * power * (1.0 - age)), radius);
    }
}

static void draw_hull(painter *p, const harbour *self, int body, pose at)
{
    const lw_boat *boat = &self->hulls[body];
    double beam = vessel_beam(self->kinds[body]);
    double speed = fmin(cpvlength(harbour_way(self, body)) / self->top_speed, 1.0);
    cpVect foam[VESSEL_POINTS];
    vessel_outline(foam, self->kinds[body]);
    draw_in(p, at.at, at.angle);
    draw_outline(p, foam, VESSEL_POINTS, beam * (0.08 + 0.2 * speed),
                 fade(WHITE, 0.12 + 0.3 * speed));
    draw_wash(p, boat, beam, self->clock);
    draw_vessel(p, self->kinds[body], at);
    if (body == HARBOUR_BARGE) return;

    cpVect stock = cpv(-0.5, 0.0);
    cpVect tip = cpvsub(stock, cpvmult(cpvforangle(boat->rudder_angle), 0.04 + 0.3 * beam));
    draw_line(p, stock, tip, 0.06 * beam + px(p, 2.0), INK);
    draw_line(p, stock, tip, 0.06 * beam + px(p, 0.5), ORANGE);
}

// It hangs in a bight when it is slack.
static void draw_rope(painter *p, const harbour *self, const cpConstraint *line, pose boat,
                      pose other)
{
    if (!line) return;
    enum { POINTS = 9 };
    double per_metre = 1.0 / self->length;
    cpVect from = cpvadd(boat.at, cpvrotate(cpvmult(cpSlideJointGetAnchorA(line), per_metre),
                                            cpvforangle(boat.angle)));
    cpVect to = cpvadd(other.at, cpvrotate(cpvmult(cpSlideJointGetAnchorB(line), per_metre),
                                           cpvforangle(other.angle)));
    double slack = fmax(cpSlideJointGetMax(line) * per_metre - cpvdist(from, to), 0.0);
    cpVect bight = cpvmult(cpvperp(cpvnormalize(cpvsub(to, from))), 1.6 * sqrt(slack));
    cpVect points[POINTS];
    for (int i = 0; i < POINTS; i++) {
        double t = i / (POINTS - 1.0);
        points[i] = cpvadd(cpvlerp(from, to, t), cpvmult(bight, t * (1.0 - t)));
    }
    draw_path(p, points, POINTS, px(p, 3.2), fade(INK, 0.4));
    draw_path(p, points, POINTS, px(p, 1.8), WOOD);
}

// The streaks stand for a quarter of a beat. Those of the propeller's wash run at the speed that
// the rudder meets, and leave along its blade.
static void draw_passing_water(painter *p, const harbour *self, pose at)
{
    const lw_boat *boat = &self->hulls[HARBOUR_BOAT];
    double per_speed = 0.25 / self->top_speed;
    passage hull = {at, 1.0, cpvmult(harbour_way(self, HARBOUR_BOAT), per_speed),
                    cpBodyGetAngularVelocity(boat->body) * per_speed * self->length, self->flowed};
    draw_flow(p, &hull, CYAN);

    cpVect heading = cpvforangle(at.angle);
    cpVect stock = cpvsub(at.at, cpvmult(heading, 0.5));
    cpVect meets = cpvsub(flow_at(&hull, stock), cpvmult(heading, boat->wash * per_speed));
    cpVect leaves = cpvmult(cpvforangle(at.angle + boat->rudder_angle), -cpvlength(meets));
    double strength = fmin(4.0 * boat->wash / self->top_speed, 1.0);
    for (int i = 0; i < 18 && strength > 0.0; i++) {
        double age = 1.3 * self->clock + i / 18.0;
        age -= floor(age);
        cpVect from = cpvadd(stock, cpvmult(cpvperp(heading), 0.05 * sin(2.4 * i)));
        // The first third of a streak's life is ahead of the rudder, and its tail stops there.
        double along = 3.0 * age - 1.0;
        cpVect way = along < 0.0 ? cpvmult(meets, 0.4) : leaves;
        draw_streak(p, cpvadd(from, cpvmult(way, along)),
                    cpvmult(way, along < 0.0 ? 1.0 : fmin(along, 1.0)),
                    fade(CYAN, strength * fmin(3.0 * (1.0 - age), 1.0)));
    }
}

// Forces are drawn against the one that would hold the boat on its circle at top speed.
static void draw_vectors(painter *p, const harbour *self, pose at)
{
    const lw_boat *boat = &self->hulls[HARBOUR_BOAT];
    const lw_handling *handling = &self->design.handling;
    double per_speed = vector_scale(p) * TOP_SPEED_ARROW / self->top_speed;
    double per_newton = force_scale(p) * 0.5 * handling->turning * self->length /
                        (handling->mass * pow(self->top_speed, 2.0));
    cpVect heading = cpvforangle(at.angle);
    cpVect velocity = cpvclamp(cpvmult(harbour_way(self, HARBOUR_BOAT), per_speed),
                               vector_room(p, LONGEST_ARROW));
    cpVect keel_force = cpvadd(boat->keel_forces[0], boat->keel_forces[1]);
    cpVect keel = cpvsub(at.at, cpvmult(heading, self->design.offset / self->length));

    if (draw_optional(p, BODY(HARBOUR_BOAT) | ENTRY(HARBOUR_SHOW_FLOW)))
        draw_passing_water(p, self, at);
    draw_optional(p, BODY(HARBOUR_BOAT) | ENTRY(HARBOUR_SHOW_THRUST));
    draw_arrow(p, cpvsub(at.at, cpvmult(heading, 0.48)), cpvmult(boat->thrust, per_newton), PINK);
    draw_subject(p, BODY(HARBOUR_BOAT) | ENTRY(HARBOUR_SHOW_HEADING));
    draw_dashed(p, at.at, cpvadd(at.at, cpvmult(heading, TOP_SPEED_ARROW)), px(p, 1.5),
                fade(WHITE, 0.8));
    draw_subject(p, BODY(HARBOUR_BOAT) | ENTRY(HARBOUR_SHOW_VELOCITY));
    draw_arrow(p, at.at, velocity, WHITE);
    draw_subject(p, BODY(HARBOUR_BOAT) | ENTRY(HARBOUR_SHOW_LATERAL_VELOCITY));
    draw_arrow(p, at.at, cpvproject(velocity, cpvperp(heading)), LIME);
    draw_subject(p, BODY(HARBOUR_BOAT) | ENTRY(HARBOUR_SHOW_KEEL_FORCE));
    draw_arrow(p, keel, cpvclamp(cpvmult(keel_force, per_newton), LONGEST_ARROW), YELLOW);
    draw_subject(p, BODY(HARBOUR_BOAT) | ENTRY(HARBOUR_SHOW_RUDDER_FORCE));
    draw_arrow(p, cpvsub(at.at, cpvmult(heading, 0.5)),
               cpvclamp(cpvmult(boat->rudder_force, per_newton), LONGEST_ARROW), ORANGE);
}

static void draw_run_ahead(painter *p, const stage *stage)
{
    enum { PER_SIDE = 8 };
    const harbour *self = stage->self;
    cpVect hull[2 * PER_SIDE + 1];
    boat_outline(hull, PER_SIDE, 1.0, 0.3);
    pose ghosts[MAX_GHOSTS];
    int count = draw_path_ahead(p, stage, HARBOUR_BOAT, GREEN, 1.0 / self->length, 1.5, ghosts);
    for (int i = 0; i < count; i++) {
        draw_in(p, ghosts[i].at, ghosts[i].angle);
        draw_outline(p, hull, 2 * PER_SIDE + 1, px(p, 1.5), GREEN);
    }
    draw_in(p, self->flowed, 0.0);
}

void harbour_draw(const stage *stage, painter *p)
{
    harbour *self = stage->self;
    const pilot *pilot = &self->pilot;
    pose poses[HARBOUR_BODIES];
    for (int i = 0; i < HARBOUR_BODIES; i++) {
        poses[i] = stage_drawn_pose(stage, i);
        poses[i].at = cpvmult(poses[i].at, 1.0 / self->length);
    }
    pose boat = poses[HARBOUR_BOAT];

    const scenery *colors = painter_begin_in(p, harbour_view(stage), self->length);
    self->panned = cpvzero;
    if (p->framing.following)
        self->panned = cpvsub(cpBBCenter(p->view), cpBBCenter(harbour_view(stage)));
    self->zoom = p->framing.zoom;
    draw_port_water(p, colors);
    draw_open_water(p, self->flowed, self->clock);
    draw_subject(p, ENTRY(HARBOUR_SHOW_BERTH));
    draw_berth(p, self);
    draw_in(p, self->flowed, 0.0);
    for (int i = 0; i < HARBOUR_BODIES; i++)
        if (draw_subject(p, BODY(i)))
            draw_vessel_wake(p, self->kinds[i], &self->wakes[i], self->beats);
    draw_subject(p, 0);
    if (self->trial.leg != TRIAL_NONE && !awaits_run(stage)) draw_trial(p, self, boat.at);
    draw_run_ahead(p, stage);
    painter_measure_in(p, 1.0 / self->length);
    draw_rings(p, &self->rings, self->clock);
    painter_measure_in(p, self->length);
    draw_port(p, self, colors);

    if (pilot->held) draw_pointer(p, boat.at, pilot->target);
    draw_trip_way(p, &pilot->trip, boat.at, pilot->trip.to, self->clock);
    draw_in(p, pilot->trip.to, 0.0);
    draw_trip_mark(p, &pilot->trip, px(p, 14.0), self->clock);
    for (int i = HARBOUR_BODIES - 1; i >= 0; i--)
        if (draw_subject(p, BODY(i))) draw_hull(p, self, i, poses[i]);

    draw_in_world(p);
    draw_subject(p, BODY(HARBOUR_BOAT) | BODY(HARBOUR_BARGE));
    draw_rope(p, self, self->tow_line, boat, poses[HARBOUR_BARGE]);
    draw_subject(p, BODY(HARBOUR_BOAT));
    for (int i = 0; i < 2; i++)
        draw_rope(p, self, self->berthing.lines[i], boat, (pose){0});
    if (p->vectors && !self->berthing.lines[0] && self->trial.leg != TRIAL_DONE)
        draw_vectors(p, self, boat);
    painter_measure_in(p, 1.0 / self->length); // so that pointers come in metres
}
