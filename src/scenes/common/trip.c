#include "scenes/common/trip.h"

#include "draw/shapes.h"

#define STOPPED 0.05   // m/s
#define PROGRESS 0.1   // m
#define PUSHED_OFF 1.5 // m beyond `near`
#define FADING 0.5     // s

void trip_begin(trip *trip, cpVect to, double time)
{
    *trip = (struct trip){TRIP_UNDER_WAY, to, time, time, INFINITY, time};
}

void trip_cancel(trip *trip)
{
    *trip = (struct trip){0};
}

void trip_follow(trip *trip, const stage *stage, const input *input, const cpBody *body,
                 trip_rules rules)
{
    if (input_is_held(input)) trip_cancel(trip);
    double distance = cpvdist(pose_of(body).at, trip->to);
    if (trip->state == TRIP_ARRIVED && distance > rules.near + PUSHED_OFF) trip->state = TRIP_NONE;
    if (trip->state != TRIP_UNDER_WAY) return;

    double time = stage_time(stage);
    if (distance < trip->nearest - PROGRESS) {
        trip->nearest = distance;
        trip->gained = time;
    }
    bool there = distance < rules.near && cpvlength(cpBodyGetVelocity(body)) < STOPPED;
    if (!there && time < trip->gained + rules.patience) return;
    trip->state = there ? TRIP_ARRIVED : TRIP_NONE;
    trip->ended = time + STEP_TIME;
}

cpVect trip_spot_within(cpBB fence, double corner_radius, double clearance, cpVect at)
{
    double in = fmax(corner_radius, clearance);
    cpVect core =
        cpBBClampVect(cpBBNew(fence.l + in, fence.b + in, fence.r - in, fence.t - in), at);
    return cpvadd(core, cpvclamp(cpvsub(at, core), in - clearance));
}

static double strength_of(const trip *trip, double time)
{
    if (trip->state == TRIP_UNDER_WAY) return 1.0;
    return trip->ended > trip->began ? cpfclamp01(1.0 - (time - trip->ended) / FADING) : 0.0;
}

void draw_trip_mark(painter *p, const trip *trip, double radius, double time)
{
    double strength = strength_of(trip, time);
    if (strength == 0.0) return;
    // It closes in on the spot, sends out ripples while it waits, and opens again as it fades.
    double age = fmax(time - trip->began, 0.0);
    double ripple = age / 1.2 - floor(age / 1.2);
    radius *= 1.0 + 0.6 * exp(-12.0 * age) + 0.4 * (1.0 - strength);
    color paint = fade(WHITE, 0.95 * strength);
    draw_glow(p, cpvzero, radius, fade(WHITE, 0.14 * strength), 0.3 * radius);
    draw_ring(p, cpvzero, radius * (1.0 + 0.8 * ripple), px(p, 1.5),
              fade(paint, 0.6 * (1.0 - ripple)));
    draw_ring(p, cpvzero, radius, px(p, 2.0), paint);
    draw_disc(p, cpvzero, px(p, 2.5), paint);
    for (int i = 0; i < 4; i++) {
        cpVect out = cpvmult(cpvforangle(i * CP_PI / 2.0), radius);
        draw_line(p, cpvmult(out, 0.68), out, px(p, 2.0), paint);
    }
}

void draw_trip_way(painter *p, const trip *trip, cpVect from, cpVect to, double time)
{
    if (trip->state != TRIP_UNDER_WAY) return;
    double length = cpvdist(from, to);
    double apart = px(p, 11.0);
    double run = 2.5 * time - floor(2.5 * time);
    for (int i = 1; i < 200 && (i - run) * apart < length; i++) {
        double left = (i - run) * apart;
        draw_disc(p, cpvlerp(to, from, left / length), px(p, 1.5),
                  fade(WHITE, 0.7 * cpfclamp01(left / apart - 1.5)));
    }
}
