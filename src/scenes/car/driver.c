// Who works the wheel and the pedals: the keys, a held pointer, a tap, or the car itself.

#include "scenes/car/car.h"

#define BEHIND 2.2 // rad from the nose, past which a pointer asks for the brakes and reverse

static const trip_rules rules = {.near = 1.0, .patience = 10.0};

// The lap that it drives by itself, by the seconds that are left.
static cpVect show_orders(double left, double speed)
{
    if (left > 7.7) return cpv(0.0, 1.0);  // power
    if (left > 7.0) return cpv(-1.0, 1.0); // into a left turn
    if (left > 5.0) return cpv(-1.0, 0.3);
    if (left > 2.7) return cpv(1.0, 0.3);      // a right turn
    return cpv(0.0, speed > 0.5 ? -1.0 : 0.0); // the brakes
}

// Gaps are in the car's frame.
static cpVect follow_pointer(cpVect gap, double speed)
{
    if (cpvlength(gap) < 1.5) return cpv(0.0, -cpfclamp(speed, -1.0, 1.0)); // on the car: stop
    double bearing = cpvtoangle(gap);
    if (fabs(bearing) > BEHIND)
        return cpv(speed > 0.5 ? 0.0 : cpfclamp(-2.0 * atan2(gap.y, -gap.x), -1.0, 1.0), -1.0);
    return cpv(cpfclamp(-2.0 * bearing, -1.0, 1.0),
               fabs(bearing) > 1.6 && speed > 7.0 ? -1.0 : 1.0);
}

// It takes the arc through the spot, ahead or in reverse. If the spot lies inside its turning
// circle, it first goes the other way on the opposite lock.
static cpVect drive_to(car *self, cpVect gap, double speed, double grip)
{
    double distance = cpvlength(gap);
    double radius = self->chassis.def.wheelbase / tan(CAR_FULL_LOCK);
    double inside = radius - cpvdist(gap, cpv(0.0, copysign(radius, gap.y)));
    self->making_room = inside > (self->making_room ? -0.3 : 0.5) && distance > rules.near;

    if (gap.x * (self->reversing ? -1.0 : 1.0) < -0.3 * distance)
        self->reversing = !self->reversing;
    double gear = self->reversing ? -1.0 : 1.0;

    double braking = fmin(2.5, 0.3 * grip * GRAVITY); // m/s^2
    double wanted = gear * fmin(sqrt(2.0 * braking * distance), 2.0 * distance);
    double wheel = cpfclamp(-4.0 * radius * gap.y / (distance * distance + 1.0), -1.0, 1.0);
    if (self->making_room) {
        wanted = -gear * fmin(2.0, braking);
        wheel = copysign(1.0, gap.y);
    } else if (distance < rules.near) {
        wanted = 2.0 * gap.x;
    }
    if (wanted * speed < 0.0) wheel = -wheel; // it still rolls the other way
    return cpv(wheel, cpfclamp(2.0 * (wanted - speed), -1.0, 1.0));
}

// Against a kerb, the opposite gear and lock get it clear and turn it the way that it wanted.
static cpVect unless_stuck(car *self, cpVect orders, double speed, double time)
{
    if (time < self->escape_ends) return self->escape;
    bool stuck = fabs(orders.y) > 0.5 && fabs(speed) < 0.15;
    self->stuck_for = stuck ? self->stuck_for + STEP_TIME : 0.0;
    if (self->stuck_for > 0.5) {
        self->escape = cpvneg(orders);
        self->escape_ends = time + 1.0;
        self->stuck_for = 0.0;
    }
    return orders;
}

cpVect car_orders(stage *stage, const input *input, double speed)
{
    car *self = stage->self;
    const cpBody *body = self->ride.body;
    double time = stage_time(stage);
    tilt camera = car_camera(self, pose_of(body).at);
    self->held = input->pointer_count > 0;
    if (self->held) self->finger = input->pointers[0].at;
    if (input_is_held(input) || input->tapped) self->show_ends = 0.0;
    if (input->tapped) {
        self->reversing = self->making_room = false;
        cpVect spot = tilt_unproject(&camera, input->tap);
        trip_begin(&self->trip, trip_spot_within(stage->bounds, 0.0, CAR_LENGTH / 2.0 + 0.3, spot),
                   time);
    }
    trip_follow(&self->trip, stage, input, body, rules);

    if (time < self->show_ends) return show_orders(self->show_ends - time, speed);
    if (self->trip.state == TRIP_UNDER_WAY) {
        cpVect gap = cpBodyWorldToLocal(body, self->trip.to);
        return unless_stuck(self, drive_to(self, gap, speed, stage->params[CAR_GRIP]), speed, time);
    }
    if (self->held && cpveql(input->axes, cpvzero)) {
        cpVect gap = cpBodyWorldToLocal(body, tilt_unproject(&camera, self->finger));
        return unless_stuck(self, follow_pointer(gap, speed), speed, time);
    }
    self->stuck_for = self->escape_ends = 0.0;
    return input->axes;
}
