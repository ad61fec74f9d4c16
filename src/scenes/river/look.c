// How the river looks: the order of its parts, and the boat with what happens to it.

#include "scenes/river/look.h"

#include "draw/shapes.h"
#include "scenes/common/boat.h"
#include "scenes/common/props.h"
#include "scenes/common/solid.h"
#include "sim/random.h"

#define FREEBOARD 0.6 // m from the bottom to the deck
#define METRES_PER_NEWTON (1.8 / (ROWBOAT_MASS * GRAVITY))
#define METRES_PER_SPEED 1.0

enum { SIDE = 9, HULL_POINTS = 2 * SIDE + 1 };

static void draw_splash(painter *p, const tilt *camera, const river *self, double time)
{
    double age = time - self->splash_time;
    if (self->splash_speed == 0.0 || age < 0.0 || age > 2.5) return;
    draw_on_level(p, camera, (pose){{self->splash.x, self->splash.y}, 0.0, self->splash.z}, 0.0);
    draw_ring(p, cpvzero, 1.2 + 1.5 * sqrt(age), 0.25, fade(WHITE, 0.7 * (1.0 - age / 2.5)));
    draw_in_world(p);
    rng random = {5};
    for (int i = 0; i < 60; i++) {
        double up = self->splash_speed * random_between(&random, 0.2, 0.65);
        cpVect out = cpvmult(cpvforangle(i), 0.9 + age * random_between(&random, 0.5, 3.0));
        double height = age * (up - GRAVITY * age / 2.0);
        lw_vec3 at = {self->splash.x + out.x, self->splash.y + out.y, self->splash.z + height};
        if (height > 0.0) draw_disc(p, shown(camera, at), 0.05 + 0.02 * (i % 5), fade(WHITE, 0.9));
    }
}

static void draw_rowboat(painter *p, const tilt *camera, const river *self, pose at, color water)
{
    const lw_place *place = &self->voyage.place;
    cpVect deck[HULL_POINTS];
    cpVect bottom[HULL_POINTS];
    boat_outline(deck, SIDE, BOAT_LENGTH, BOAT_BEAM);
    boat_outline(bottom, SIDE, 0.85 * BOAT_LENGTH, 0.75 * BOAT_BEAM);

    // Its shadow lies on the water, however high it flies.
    cpVect slope =
        cpvunrotate(cpvmult(place->centre.direction, place->centre.slope), cpvforangle(at.angle));
    pose afloat = {at.at, at.angle, place->centre.at.z, atan(slope.x), atan(slope.y)};
    draw_on_level(p, camera, afloat, 0.0);
    if (self->voyage.depth > 0.0) draw_outline(p, deck, HULL_POINTS, 0.22, fade(WHITE, 0.3));
    draw_blurred(p, deck, HULL_POINTS, fade(INK, 0.35), 0.3);

    // Only what is above the water is drawn; once the deck is under, it fades into the depths.
    double sunk = cpfclamp(self->voyage.depth, 0.0, FREEBOARD);
    for (int i = 0; i < HULL_POINTS; i++)
        bottom[i] = cpvlerp(bottom[i], deck[i], sunk / FREEBOARD);
    draw_prism(p, camera, at, bottom, sunk, deck, FREEBOARD, HULL_POINTS, GREEN);
    draw_on_level(p, camera, at, FREEBOARD);
    draw_deck(p, GREEN);
    draw_rowing(p, &self->boat.oars);
    draw_blurred(p, deck, HULL_POINTS,
                 fade(water, fmin(3.0 * (self->voyage.depth - FREEBOARD), 0.75)), 0.1);
}

static lw_vec3 flat(cpVect v)
{
    return (lw_vec3){v.x, v.y, 0.0};
}

// A torque is drawn as the force that would give it at the end of a 2 m arm.
static void draw_forces(painter *p, const tilt *camera, const river *self, pose at)
{
    const lw_voyage *voyage = &self->voyage;
    const double scale = METRES_PER_NEWTON * vector_scale(p);
    lw_vec3 middle = solid_point(at, cpvzero, FREEBOARD);
    lw_vec3 bow = solid_point(at, cpv(2.0, 0.0), FREEBOARD);
    lw_vec3 mast = solid_point(at, cpvzero, 2.0);
    cpVect flow = voyage->boat->current;
    cpVect turn = cpvmult(cpvperp(cpvforangle(at.angle)), voyage->turning / 2.0);
    cpVect level = cpvrperp(cpv(voyage->levelling.x / 2.0, voyage->levelling.y / 2.0));

    draw_subject(p, ENTRY(RIVER_SHOW_FLOW));
    draw_vector(p, camera, bow,
                (lw_vec3){flow.x, flow.y, cpvlength(flow) * voyage->place.centre.slope},
                METRES_PER_SPEED * vector_scale(p), CYAN);
    draw_subject(p, ENTRY(RIVER_SHOW_WEIGHT));
    draw_vector(p, camera, middle, (lw_vec3){0.0, 0.0, -ROWBOAT_MASS * GRAVITY}, scale, YELLOW);
    draw_subject(p, ENTRY(RIVER_SHOW_LIFT));
    draw_vector(p, camera, middle, voyage->lift, scale, WHITE);
    draw_subject(p, ENTRY(RIVER_SHOW_BANK));
    draw_vector(p, camera, (lw_vec3){voyage->bank_point.x, voyage->bank_point.y, middle.z},
                flat(voyage->bank_force), scale, RED);
    // These two are slight, and are drawn larger.
    draw_subject(p, ENTRY(RIVER_SHOW_TURN));
    draw_vector(p, camera, bow, flat(turn), 40.0 * scale, LIME);
    draw_subject(p, ENTRY(RIVER_SHOW_LEVELLING));
    draw_vector(p, camera, mast, flat(level), 10.0 * scale, PINK);
}

void river_draw(const stage *stage, painter *p)
{
    const river *self = stage->self;
    pose at = stage_drawn_pose(stage, 0);
    sight s = sight_of(stage, p);
    double time = s.time;
    tilt camera = s.camera;
    reach r;
    reach_of(&r, &s);

    draw_land(p, &s, &r);
    draw_water(p, &s, &r);
    draw_subject(p, ENTRY(RIVER_SHOW_FOAM));
    draw_foam(p, &s);
    draw_subject(p, 0);
    draw_way(p, &s);
    for (int i = 0; i < MAX_PUDDLES && i < self->boat.puddle_count; i++) {
        const puddle *swirl = &self->boat.puddles[i];
        double age = 2.0 * (time - swirl->time); // running water smooths them over sooner
        if (age > PUDDLE_LIFE) continue;
        lw_place place = lw_course_locate(&self->course, swirl->at, &self->voyage.place);
        if (fabs(place.lateral) > place.centre.width / 2.0) continue; // the blade was over a bank
        draw_on_level(
            p, &camera,
            (pose){cpvadd(swirl->at, cpvmult(swirl->velocity, age / 2.0)), 0.0, swirl->height},
            0.0);
        draw_puddle(p, age);
    }
    for (const ring *ring = self->rings.all; ring < self->rings.all + MAX_RINGS; ring++) {
        draw_on_level(p, &camera, (pose){ring_centre(ring, time), 0.0, ring->water.height}, 0.0);
        draw_ring_at(p, ring, cpvzero, time);
    }
    draw_in_world(p);
    draw_trees(p, &s);
    draw_haze(p, &s);
    draw_rocks(p, &s);
    draw_subject(p, ENTRY(RIVER_SHOW_NEXT_GATE));
    draw_gates(p, &s, false);
    draw_subject(p, 0);
    ghost_draw(p, &camera, &self->ghost, &self->course,
               time - (double)self->race.started / STEP_RATE, self->voyage.place.centre.distance);
    draw_rowboat(p, &camera, self, at, s.colors->water);
    draw_splash(p, &camera, self, time);
    draw_subject(p, ENTRY(RIVER_SHOW_NEXT_GATE));
    draw_gates(p, &s, true);
    draw_gate_pointer(p, &s);
    if (p->vectors) draw_forces(p, &camera, self, at);
    draw_in_world(p);
    draw_subject(p, 0);
    draw_tap(p, stage->tap, time - stage->tap_time);
}
