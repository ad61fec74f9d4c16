// Boats and arrows on bodies of Box2D.

#ifndef LEE_B2_BOAT_H
#define LEE_B2_BOAT_H

#include "../../plain/parts/boat.h"
#include "twin.h"

// The longer side of the box round its solid shapes, or 0 if it has none.
static inline double lee_b2_length(lee_b2_body body)
{
    lee_b2_bounds box = lee_b2_bounds_of(body);
    return fmax(fmax(box.high.x - box.low.x, box.high.y - box.low.y), 0);
}

// Gives the body the tuned mass, in tonnes, and turns off the gravity of a boat seen from above.
static inline void lee_b2_fit_boat(lee_boat *boat, lee_b2_body body, lee_b2_state was)
{
    // The zero is negative, so that a floater on the same body can tell it from one of the game's.
    if (!boat->started && boat->gravity == 0 && was.gravity_scale == 1)
        lee_b2_set_gravity_scale(body, -0.0f);
    boat->started = true;

    lee_b2_bounds box = lee_b2_bounds_of(body);
    double wider = (box.high.y - box.low.y) / (box.high.x - box.low.x);
    if (boat->bow == LEE_BOW_UP || boat->bow == LEE_BOW_DOWN) wider = 1 / wider;
    if (wider > 1.01)
        lee_say_once(&boat->queried, "leeway: the hull is wider than it is long. Set the boat's "
                                     "bow to the way that it points, such as LEE_BOW_UP.");
    if (boat->keep_mass || !(box.area > 0)) return;
    double density = boat->def.mass / 1000 * boat->world_scale * boat->world_scale / box.area;
    if (density != boat->weighed && density > 0) lee_b2_weigh(body, (float)density);
    boat->weighed = density;
}

// Call it before each step of the world.
static inline lee_error lee_b2_boat_step(lee_boat *boat, lee_b2_body body, double dt)
{
    lee_b2_state was = lee_b2_read(body);
    if (!was.dynamic || !was.awake) lee_boat_rest(boat);
    if (!was.dynamic || dt == 0) return NULL;
    lee_b2_fit_boat(boat, body, was);
    was = lee_b2_read(body);
    lee_body own = lee_b2_meet(&boat->twin, was, boat->lead);
    lee_vector gravity = {was.gravity_scale * was.gravity.x, was.gravity_scale * was.gravity.y};
    // A body with no shape has no mass either, and is better told that it has no length.
    bool massless = !(was.mass > 0) && boat->def.units_per_metre > 0;
    lee_error error = massless ? LEE_B2_NO_MASS : lee_boat_push(boat, &own, gravity, dt);
    if (!error) boat->lead = lee_b2_hand_over(body, was, &boat->twin, 0, true, dt);
    return lee_say_once(&boat->said, error);
}

// For a respawn: stops the body, lets go of the controls and centres the rudder.
static inline void lee_b2_boat_reset(lee_boat *boat, lee_b2_body body)
{
    lee_body unused;
    lee_boat_reset(boat, &unused);
    lee_b2_stop(body);
}

#endif
