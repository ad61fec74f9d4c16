// How keys, a held pointer and a tap move the circle or the boats.

#include "scenes/pond/pond.h"

#include "scenes/common/boat.h"

#define CIRCLE_FORCE 600.0 // N, the most that it pushes with
#define CIRCLE_SPEED 7.0   // m/s, the fastest that it is driven

static const trip_rules circle_rules = {.near = 0.05, .patience = 2.5};
static const trip_rules boat_rules = {.near = 0.6, .patience = 8.0};

// The force that takes the circle to a spot and stops it there.
static cpVect pull_towards(const lw_boat *circle, cpVect target)
{
    double mass = cpBodyGetMass(circle->body);
    // Ask for no more speed than half of its force can shed on the way, so that it never orbits.
    cpVect gap = cpvsub(target, cpBodyGetPosition(circle->body));
    double stoppable = sqrt(CIRCLE_FORCE / mass * cpvlength(gap));
    cpVect wanted = cpvclamp(cpvmult(gap, 5.0), fmin(stoppable, CIRCLE_SPEED));
    cpVect correction = cpvmult(cpvsub(wanted, cpBodyGetVelocity(circle->body)), 20.0);
    cpVect against_drag = cpvmult(through_water(circle), circle->def.damping);
    return cpvclamp(cpvmult(cpvadd(correction, against_drag), mass), CIRCLE_FORCE);
}

static void steer_circle(const pond *self, cpVect axes)
{
    const lw_boat *circle = &self->hulls[POND_CIRCLE];
    if (cpveql(axes, cpvzero) && (self->held || self->trip.state != TRIP_NONE)) {
        cpBodySetForce(circle->body,
                       pull_towards(circle, self->held ? self->target : self->trip.to));
        return;
    }
    double speed = cpvdot(cpBodyGetVelocity(circle->body), cpvnormalize(axes));
    double effort = cpfclamp01(1.0 - speed / CIRCLE_SPEED);
    cpBodySetForce(circle->body, cpvmult(cpvclamp(axes, 1.0), CIRCLE_FORCE * effort));
}

static double helm_for(const cpBody *boat, cpVect local_aim)
{
    return cpfclamp(cpBodyGetAngularVelocity(boat) - 2.0 * cpvtoangle(local_aim), -1.0, 1.0);
}

// The helm and throttle that take a boat to a spot and keep it there. All is in the boat's frame.
static cpVect orders_towards(const lw_boat *hull, cpVect spot)
{
    const cpBody *boat = hull->body;
    cpVect heading = cpBodyGetRotation(boat);
    cpVect gap = cpBodyWorldToLocal(boat, spot);
    cpVect wanted = cpvclamp(cpvmult(gap, 0.4), 3.0); // any keener, and it outruns its helm
    cpVect error = cpvsub(wanted, cpvunrotate(cpBodyGetVelocity(boat), heading));
    cpVect way = cpvsub(wanted, cpvunrotate(hull->current, heading)); // through the water
    double drag = hull->def.damping * BOAT_MASS + hull->def.forward.linear;
    double thrust = 3.0 * BOAT_MASS * error.x + drag * way.x;

    // It points along that way, and further round to take out a skid. Close by, astern will do.
    cpVect aim = cpv(way.x, way.y + error.y);
    if (aim.x < 0.0 && cpvlength(gap) < BOAT_LENGTH / 2.0) aim = cpvneg(aim);
    aim.x += 0.3; // with nowhere to go, it does not turn
    return cpv(helm_for(boat, aim), cpfclamp(thrust / BOAT_THRUST, -1.0, 1.0));
}

// A pointer or a tap works the helm for one boat, and the other gets the very same orders.
static void steer_boats(const pond *self, cpVect axes)
{
    const lw_boat *led = &self->hulls[self->steered];
    if (self->trip.state != TRIP_NONE) {
        axes = orders_towards(led, self->trip.to);
    } else if (cpveql(axes, cpvzero) && self->held) {
        cpVect gap = cpBodyWorldToLocal(led->body, self->target);
        axes = cpv(helm_for(led->body, gap), cpfclamp01(gap.x / 3.0));
    }
    for (int i = POND_GRAY; i <= POND_GREEN; i++) {
        cpBody *boat = self->hulls[i].body;
        cpBodySetForce(boat, cpvmult(cpBodyGetRotation(boat), BOAT_THRUST * axes.y));
        cpBodySetTorque(boat, -BOAT_TORQUE * axes.x);
    }
}

void pond_steer(stage *stage, const input *input)
{
    pond *self = stage->self;
    bool boats = self->steered != POND_CIRCLE;
    self->held = input->pointer_count > 0;
    if (self->held) self->target = input->pointers[0].at;
    if (input->tapped) {
        double room = boats ? BOAT_LENGTH / 2.0 + 0.2 : POND_CIRCLE_RADIUS + 0.02;
        trip_begin(&self->trip, trip_spot_within(stage->bounds, POND_CORNER, room, input->tap),
                   stage_time(stage));
    }
    trip_follow(&self->trip, stage, input, self->hulls[self->steered].body,
                boats ? boat_rules : circle_rules);
    (boats ? steer_boats : steer_circle)(self, input->axes);
}
