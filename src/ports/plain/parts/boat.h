// Boats, which are seen from above, and arrows.

#ifndef LEE_BOAT_H
#define LEE_BOAT_H

#include "body.h"

// It owns no memory, and may be copied.
typedef struct {
    // Yours to set at any time. Speeds and places are in your units.
    double throttle;          // -1 to 1
    double helm;              // -1 to 1: 1 turns right
    double port, starboard;   // -1 to 1: the effort on each oar, if it has oars
    double sheet;             // rad that the boom may swing out. Below 0, the sail trims itself
    double top_speed;         // of a motorboat. Its circle and its coast stay the same
    lee_vector current, wind; // their velocities where the boat is
    lee_bow bow;
    bool y_down;     // your y runs down the screen, which swaps left and right
    bool keep_mass;  // in Box2D, the body keeps the mass that you gave it
    double gravity;  // along y. In Box2D, any but 0 stands for the world's
    lw_boat_def def; // the constants. Its units_per_metre is your length over the tuned one
    lw_core_oars_def oars_def; // with no length, there are no oars
    double moment;             // kg m^2, of the tuned boat

    // To read only:
    bool arrived;                       // at the point that lee_boat_go_to gave
    lw_hindrance cannot;                // 0, or why it cannot get there. It goes on trying
    double rudder_angle, boom;          // for drawing: how far each is turned from the hull
    double port_angle, starboard_angle; // each is 0 straight out, and grows as the blade goes aft
    lw_core_boat core;                  // has the forces, on a body of the tuned mass
    lw_core_oars oars;
    lw_core_helmsman helmsman;

    // Private:
    double tuned_speed; // m/s at a pace of 1, or 0 with no motor
    double world_scale;
    double weighed; // the density that it last gave an engine's shapes
    lee_vector goal;
    bool going, has_helmsman, started, said, queried;
    lw_body twin;
    lee_motion lead; // what the twin's velocity is ahead of an engine's
} lee_boat;

// A boat in still water, whose definition states its mass. A motorboat also has a `speed` in m/s.
static inline lee_boat lee_boat_of(const lw_boat_def *def, double moment, double speed,
                                   double world_scale)
{
    lee_boat boat;
    memset(&boat, 0, sizeof boat);
    boat.def = *def;
    boat.moment = moment;
    boat.sheet = LW_AUTO_TRIM;
    boat.tuned_speed = speed;
    boat.top_speed = speed * def->pace * def->units_per_metre;
    boat.world_scale = world_scale;
    boat.twin = lw_make_body(def->mass, moment);
    lw_core_boat_init(&boat.core, &boat.twin, &boat.def); // each step reports what is wrong
    return boat;
}

static inline void lee_add_oars(lee_boat *boat, const lw_core_oars_def *def)
{
    boat->oars_def = *def;
    lw_core_oars_init(&boat->oars, def); // each step reports what is wrong
    boat->port_angle = boat->starboard_angle = def->catch_angle;
}

// Has a helmsman take the boat to a point, under motor or sail. NULL gives the controls back. If
// the boat lacks what that takes, such as a rudder, its steps return an error.
static inline void lee_boat_go_to(lee_boat *boat, const lee_vector *point)
{
    boat->going = point != NULL;
    boat->arrived = boat->arrived && point && point->x == boat->goal.x && point->y == boat->goal.y;
    if (point)
        boat->goal = *point;
    else
        boat->cannot = (lw_hindrance)0;
}

// Forgets the last step.
static inline void lee_boat_rest(lee_boat *boat)
{
    memset(&boat->lead, 0, sizeof boat->lead);
    lee_start_afresh(&boat->twin);
}

// For a respawn: stops the body, lets go of the controls and centres the rudder.
static inline void lee_boat_reset(lee_boat *boat, lee_body *body)
{
    boat->core.oars = NULL; // it may point into a copy
    lw_core_boat_reset(&boat->core, &boat->twin);
    if (boat->oars_def.length > 0) lee_add_oars(boat, &boat->oars_def);
    boat->throttle = boat->helm = boat->port = boat->starboard = 0;
    boat->rudder_angle = boat->boom = 0;
    lee_boat_go_to(boat, NULL);
    lee_boat_rest(boat);
    memset(&body->velocity, 0, sizeof body->velocity);
}

// The core's left is towards +y, so with y down the oars change sides.
static inline lw_core_oar *lee_oar_of(lee_boat *boat, bool port)
{
    return port != boat->y_down ? &boat->oars.port : &boat->oars.starboard;
}

static inline void lee_give_orders(lee_boat *boat)
{
    lw_core_boat *core = &boat->core;
    core->def = &boat->def;
    core->throttle = boat->throttle;
    core->helm = boat->y_down ? -boat->helm : boat->helm;
    core->sheet = boat->sheet;
    core->current = boat->current;
    core->wind = boat->wind;
    core->oars = boat->oars_def.length > 0 ? &boat->oars : NULL;
    boat->oars.def = &boat->oars_def;
    boat->oars_def.units_per_metre = boat->def.units_per_metre;
    lee_oar_of(boat, true)->effort = boat->port;
    lee_oar_of(boat, false)->effort = boat->starboard;
}

static inline lee_error lee_steer(lee_boat *boat)
{
    lw_core_helmsman *helmsman = &boat->helmsman;
    lw_result result = LW_OK;
    if (!boat->has_helmsman) result = lw_core_helmsman_init(helmsman, &boat->core, &boat->twin);
    boat->has_helmsman = result == LW_OK;
    if (result == LW_OK)
        result = lw_core_helmsman_go_to(helmsman, &boat->core, &boat->twin, boat->goal);
    boat->arrived = helmsman->arrived;
    boat->cannot = helmsman->cannot;
    return lee_explain(result, helmsman->bad_field);
}

// Adds the water's push to the twin.
static inline lee_error lee_boat_push(lee_boat *boat, const lee_body *body, lee_vector gravity,
                                      double dt)
{
    double metre = boat->def.units_per_metre;
    if (!(metre > 0)) return "leeway: the boat's length must be above 0; has its body a shape?";
    if (boat->tuned_speed > 0) {
        if (!(boat->top_speed > 0)) return "leeway: the boat's top_speed must be above 0";
        boat->def.pace = boat->top_speed / (boat->tuned_speed * metre);
    }
    boat->twin.mass = boat->def.mass;
    boat->twin.moment = boat->moment * metre * metre;
    boat->twin.gravity = gravity;
    lee_follow(&boat->twin, body);
    boat->twin.angle += (boat->y_down ? -LEE_PI : LEE_PI) / 2 * (int)boat->bow;
    lee_give_orders(boat);
    lee_error error = lee_check_step(dt);
    if (!error && boat->going) error = lee_steer(boat);
    if (error) return error;

    lw_result result = lw_core_boat_step(&boat->core, &boat->twin, dt);
    boat->rudder_angle = boat->core.rudder_angle;
    boat->boom = boat->core.boom;
    boat->port_angle = lee_oar_of(boat, true)->angle;
    boat->starboard_angle = lee_oar_of(boat, false)->angle;
    return lee_explain(result, boat->core.bad_field);
}

// For a game with no engine: moves the body through one step.
static inline lee_error lee_boat_move(lee_boat *boat, lee_body *body, double dt)
{
    lee_start_afresh(&boat->twin);
    lee_error error = lee_boat_push(boat, body, lee_xy(0, boat->gravity), dt);
    if (!error) lee_advance(body, &boat->twin, dt);
    return lee_say_once(&boat->said, error);
}

// The same for a body that something else moves, such as a floater: only its velocity changes.
static inline lee_error lee_boat_accelerate(lee_boat *boat, lee_body *body, double dt)
{
    lee_body moved = *body;
    lee_error error = lee_boat_move(boat, &moved, dt);
    body->velocity = moved.velocity;
    return error;
}

#endif
