// The sail scene's picture: the course, the boats' tracks and their vectors.

#include "scenes/sail/sail.h"

#include "draw/shapes.h"
#include "scenes/common/boat.h"
#include "scenes/common/flow.h"
#include "scenes/common/props.h"

#define WIND_ARROW 3.2  // m, for the mean wind
#define FORCE_ARROW 2.3 // m, for the mean wind's pressure on the sail's area
#define STREAK_TIME 0.3 // s of flow that a streak stands for

static void draw_marks(painter *p, const sailing *self, double time)
{
    double ring = MARK_RING * self->size;
    for (int i = 0; i < REGATTA_MARKS; i++) {
        cpVect at = regatta_mark(self, i);
        int ahead = i - self->regatta.rounded;
        if (time < self->regatta.began) // the countdown shows the legs
            draw_dashed(p, i ? regatta_mark(self, i - 1) : cpvzero, at, px(p, 1.5), WHITE);
        if (ahead > 1 && !self->regatta.entered) continue;
        if (!cpBBIntersects(p->view, cpBBNewForCircle(at, ring))) continue;
        if (ahead == 0) {
            draw_disc(p, at, ring, fade(ORANGE, 0.14 + 0.05 * sin(3.0 * time)));
            draw_ring(p, at, ring, px(p, 1.5), ORANGE);
        }
        draw_buoy(p, at, 0.3 + px(p, 4.0), ahead == 0 ? ORANGE : ahead < 0 ? LIME : GRAY);
    }
}

// The angle between where a boat points and where it goes.
static void draw_leeway(painter *p, const lw_boat *boat, pose at, double size)
{
    double leeway = sail_leeway(boat);
    double reach = (4.0 + 1.5 * size) * cpfclamp01(cpvlength(cpBodyGetVelocity(boat->body)));
    draw_sector(p, at.at, reach, at.angle, leeway, fade(PINK, 0.1), fade(PINK, 0.5));
    draw_dashed(p, at.at, cpvadd(at.at, cpvmult(cpvforangle(at.angle), reach)), px(p, 1.2), PINK);
    draw_line(p, at.at, cpvadd(at.at, cpvmult(cpvforangle(at.angle + leeway), reach)), px(p, 1.2),
              PINK);
}

// They blow at the boat from clear water. A small picture has only the dial, unless they
// were asked for.
static void draw_winds(painter *p, const sailing *self, cpVect at)
{
    if (!p->framing.picked && fmin(p->width, p->height) < 480.0 * p->pixel_ratio) return;
    const lw_boat *boat = &self->boats[SAIL_GREEN];
    double per_speed = vector_scale(p) * WIND_ARROW / fmax(self->breeze.speed, 1.0);
    for (int i = 0; i < 2; i++) {
        cpVect arrow = cpvmult(i ? boat->apparent_wind : boat->wind, per_speed);
        arrow = cpvclamp(arrow, px(p, 200.0));
        double room = vector_room(p, INFINITY);
        double clear = fmin(2.8, 0.5 * room);
        arrow = cpvclamp(arrow, room - clear);
        cpVect back = cpvmult(cpvnormalize(arrow), cpvlength(arrow) + clear);
        draw_subject(p, ENTRY(i ? SAIL_SHOW_APPARENT_WIND : SAIL_SHOW_WIND));
        draw_arrow(p, cpvsub(at, back), arrow, i ? CYAN : WHITE);
    }
}

static void draw_forces(painter *p, const sailing *self, pose boat_at)
{
    cpVect at = boat_at.at;
    const lw_boat *boat = &self->boats[SAIL_GREEN];
    double wind = fmax(self->breeze.speed, 1.0);
    double pressure = 0.5 * boat->def.air_density * wind * wind;
    double per_newton =
        vector_scale(p) * FORCE_ARROW / (pressure * fmax(boat->def.sail.foil.area, 1.0));
    double longest = vector_room(p, 7.0 * self->size);
    cpVect pull = cpvclamp(cpvmult(boat->sail_force, per_newton), longest);
    cpVect drive = cpvproject(pull, cpvforangle(boat_at.angle));
    draw_optional(p, BODY(SAIL_GREEN) | ENTRY(SAIL_SHOW_VELOCITY));
    draw_arrow(p, at,
               cpvmult(cpBodyGetVelocity(boat->body), 2.0 * vector_scale(p) * WIND_ARROW / wind),
               LIME);
    draw_optional(p, BODY(SAIL_GREEN) | ENTRY(SAIL_SHOW_DRIVE));
    draw_arrow(p, at, drive, VIOLET);
    draw_optional(p, BODY(SAIL_GREEN) | ENTRY(SAIL_SHOW_SIDE_FORCE));
    draw_arrow(p, at, cpvsub(pull, drive), RED);
    draw_subject(p, BODY(SAIL_GREEN) | ENTRY(SAIL_SHOW_SAIL_FORCE));
    draw_arrow(p, at, pull, ORANGE);
    draw_subject(p, BODY(SAIL_GREEN) | ENTRY(SAIL_SHOW_KEEL_FORCE));
    draw_arrow(p, at, cpvclamp(cpvmult(boat->board_force, per_newton), longest), YELLOW);
}

void sail_draw(const stage *stage, painter *p)
{
    sailing *self = stage->self;
    const crew *crew = &self->crew;
    double time = stage_drawn_time(stage);
    pose poses[SAIL_BODIES] = {0};
    for (int i = 0; i < stage->actor_count; i++)
        poses[i] = stage_drawn_pose(stage, i);
    cpVect boat = poses[SAIL_GREEN].at;

    const scenery *colors = painter_begin(p, camera_area(&self->camera, stage->blend));
    draw_surface(p, self, colors, time, stage_time(stage) - time);
    if (crew->stuck > 0.0) {
        double no_go = polars_no_go(self);
        draw_sector(p, boat, 6.0 + 3.0 * self->size, CP_PI / 2.0 - no_go, 2.0 * no_go,
                    fade(RED, fmin(crew->stuck, 0.55)), fade(RED, 0.0));
    }
    bool shows[SAIL_BODIES] = {0};
    for (int i = SAIL_BODIES - 1; i >= 0; i--) {
        shows[i] =
            i < stage->actor_count && cpBBIntersects(p->view, cpBBNewForCircle(poses[i].at, 150.0));
        if (!shows[i] || !draw_subject(p, BODY(i))) continue;
        if (!self->ice) draw_wake(p, &self->tracks[i], time, BOAT_LENGTH, BOAT_BEAM);
        draw_trail(p, &self->tracks[i], poses[i].at, fade(sail_paint(i), 0.85));
    }
    draw_subject(p, 0);
    draw_marks(p, self, time);
    if (crew->held) draw_pointer(p, boat, crew->aim);
    draw_trip_way(p, &crew->trip, boat, crew->trip.to, time);
    draw_in(p, crew->trip.to, 0.0);
    draw_trip_mark(p, &crew->trip, px(p, 14.0), time);
    self->target = draw_signposts(p, self, poses);
    draw_in_world(p);
    if (p->vectors) draw_winds(p, self, boat);

    for (int i = SAIL_BODIES - 1; i >= 0; i--) {
        if (!shows[i]) continue;
        draw_subject(p, BODY(i) | ENTRY(SAIL_SHOW_LEEWAY));
        if (p->vectors && i != SAIL_RIVAL) draw_leeway(p, &self->boats[i], poses[i], self->size);
        draw_subject(p, BODY(i));
        draw_sailing_boat(p, self, i, poses[i], time);
        const cpBody *hull = self->boats[i].body;
        if (p->vectors && draw_optional(p, BODY(i) | ENTRY(SAIL_SHOW_FLOW)))
            draw_flow(p,
                      &(passage){poses[i], BOAT_LENGTH,
                                 cpvmult(cpBodyGetVelocity(hull), STREAK_TIME),
                                 cpBodyGetAngularVelocity(hull) * STREAK_TIME},
                      FOAM);
    }
    draw_subject(p, BODY(SAIL_GRAY));
    double since = time - self->fetched;
    if (since < 1.5)
        draw_ring(p, poses[SAIL_GRAY].at, 3.0 + 5.0 * exp(-4.0 * since), px(p, 2.5),
                  fade(WHITE, 1.5 - since));
    if (p->vectors) draw_forces(p, self, poses[SAIL_GREEN]);
    draw_subject(p, 0);
    draw_wind_dial(p, &self->boats[SAIL_GREEN]);
    draw_in_world(p);
}
