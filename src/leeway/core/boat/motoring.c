// What a helmsman does with the helm and the throttle.
//
// Every gain comes from what was learnt of the boat, so a dinghy and a tanker are handled alike,
// each in its own time. The lag alone is in seconds: it calms a boat that is quick beside a step.

#include "private/helm.h"

#define STEERAGE 0.2      // of the cruising speed: the least at which a boat is brought in
#define BRAKING 0.5       // the share of its power to stop that a boat plans on
#define SLACK_WATER 0.01  // of the cruising speed: a current that is not worth stemming
#define MOST_CURRENT 0.98 // of the cruising speed: against more, it would hardly gain
#define ON_COURSE 0.25    // rad: an error that the helm alone puts right

// ---- The helm ----

// Full helm is kept until the error is about what the boat swings while it is checked. The rate of
// turn leads the error by about the time of that check, which is longer in a slower flow.
double lw_steer_(const lw_steering_ *boat, const lookout *seen, double error, double rate)
{
    double bite = clamp(seen->flow / boat->flow, -2.0, 2.0);
    double lively = fmax(fabs(bite), 0.1);
    double band = fmax(boat->swing, 0.15) + 3.0 * seen->lag * boat->spin * lively;
    double lead = 0.8 * boat->check / lively;
    double turn = (error + lead * (rate - seen->way.angular)) / band + rate / (boat->spin * lively);
    // Astern the helm works the other way. It passes through midships as the flow turns round.
    return -boat->sense * clamp(turn, -1.0, 1.0) * clamp(bite / 0.02, -1.0, 1.0);
}

// ---- The throttle ----

// What holds a speed through the water, and more or less to reach it.
static double throttle_for(const lw_powering_ *boat, const lookout *seen, double speed, double most)
{
    double now = seen->way.x;
    double soon = 0.1 * lw_cruising_speed_(boat, most) / (most * boat->thrust) + 3.0 * seen->lag;
    double push = lw_drag_at_(boat, speed) + (speed - now) / soon;
    double power = push > 0.0 ? fmax(1.0 - boat->fade * now, 0.1) : fmax(boat->astern, 0.1);
    return clamp(push / (power * boat->thrust), -most, most);
}

// The speed from which the boat stops with ease in this distance: by its motor or by its drag.
static double stopping_speed(const lw_powering_ *boat, double distance, double most)
{
    double slow = STEERAGE * lw_cruising_speed_(boat, most);
    double by_motor = sqrt(2.0 * BRAKING * most * boat->astern * boat->thrust * distance);
    double by_drag = (boat->linear + boat->quadratic * slow) * distance;
    return hypot(by_motor, BRAKING * by_drag);
}

// ---- Holding a course ----

vec lw_crab_(vec course, vec current, double speed)
{
    vec set = vec_unrotate(current, course);
    double along = fmax(sqrt(fmax(speed * speed - set.y * set.y, 0.0)), -set.x);
    return vec_rotate(xy(along, -set.y), course);
}

// Some of the boat's speed cancels the current across the course, and the rest must gain along it.
static lw_hindrance judge_current(const lw_habits_ *habits, const lookout *seen, vec course,
                                  double most)
{
    double cruise = lw_cruising_speed_(&habits->powering, most);
    vec set = vec_unrotate(seen->current, course);
    return hypot(fmin(set.x, 0.0), set.y) < MOST_CURRENT * cruise ? LW_UNHINDERED
                                                                  : LW_CURRENT_TOO_STRONG;
}

orders lw_hold_course_(lw_habits_ *habits, const lookout *seen, vec course, double most)
{
    habits->cannot = judge_current(habits, seen, course, most);
    // It crabs for the speed that it has, which a tow may keep well below its own.
    double speed = fmax(seen->way.x, 0.5 * lw_cruising_speed_(&habits->powering, most));
    double error = angle_of(lw_crab_(course, seen->current, speed));
    return LITERAL(orders){lw_steer_(&habits->steering, seen, error, 0.0), most};
}

// ---- Turning short round ----

// Backing and filling: the helm stays hard over, each kick ahead throws the wash on the rudder, and
// each spell astern takes back the way that the kick gave. `stay` is the speed to keep on average.
static orders back_and_fill(lw_habits_ *habits, const lookout *seen, double error, double stay,
                            double most)
{
    const lw_powering_ *powering = &habits->powering;
    double cruise = lw_cruising_speed_(powering, most);
    double kick = most * powering->thrust * fmax(habits->length / cruise, 6.0 * seen->lag);
    double swell = clamp(kick / 2.0, 0.1 * cruise, 0.3 * cruise);
    double over = seen->way.x - clamp(stay, swell - 0.25 * cruise, 0.3 * cruise);
    if (fabs(over) > swell) habits->backing = over > 0.0;

    lookout kicked = *seen;
    kicked.flow = 0.5 * habits->steering.flow * sqrt(most);
    return LITERAL(orders){lw_steer_(&habits->steering, &kicked, error, 0.0),
                           habits->backing ? -most : most};
}

// ---- Making for a point ----

// The velocity through the water that would bring the boat gently on to the point.
static vec creep(const lw_habits_ *habits, const lookout *seen, const errand *task)
{
    double cruise = lw_cruising_speed_(&habits->powering, task->most_throttle);
    double rate = fmin(0.5 * STEERAGE * cruise / habits->length, 0.05 / seen->lag);
    return vec_sub(vec_scale(task->point, rate), seen->current);
}

// Takes the way off over the ground. In a current it rounds up, stems it and edges across it.
static orders lie_at(lw_habits_ *habits, const lookout *seen, const errand *task)
{
    double cruise = lw_cruising_speed_(&habits->powering, task->most_throttle);
    double stream = vec_length(seen->current);
    vec wanted = creep(habits, seen, task);
    double error = 0.0;
    if (stream > SLACK_WATER * cruise) {
        vec upstream = vec_scale(seen->current, -1.0 / stream);
        double edging = vec_cross(upstream, wanted) / fmax(stream, STEERAGE * cruise);
        error = angle_of(upstream) + clamp(edging, -0.5, 0.5);
    }
    bool short_round =
        habits->turns_short &&
        fabs(error) > (habits->plan == LW_SHORT_ROUND_ ? ON_COURSE : 2.0 * ON_COURSE);
    habits->plan = short_round ? LW_SHORT_ROUND_ : LW_STEERING_;
    if (short_round) return back_and_fill(habits, seen, error, wanted.x, task->most_throttle);
    return LITERAL(orders){lw_steer_(&habits->steering, seen, error, 0.0),
                           throttle_for(&habits->powering, seen, wanted.x, task->most_throttle)};
}

// The circle is in the water, and the current carries it along while the boat turns.
double lw_clearance_(const lw_steering_ *boat, const lookout *seen, vec point, double side,
                     double speed)
{
    double way = fmax(seen->way.x, 0.2 * speed);
    double turning = clamp(side * seen->way.angular * boat->radius / way, 0.0, 1.0);
    vec track = vec_at(turning * atan2(seen->way.y, way));
    vec centre = vec_rotate(xy(boat->reach * (1.0 - turning), side * boat->radius), track);
    vec arm = vec_sub(point, centre);
    double arc = PI - atan2(arm.x, side * arm.y);
    if (arc > 1.5 * PI) arc = 0.0;
    vec carried = vec_scale(seen->current, arc * boat->radius / speed);
    return vec_length(vec_sub(arm, carried)) - boat->radius;
}

// A point inside the circle cannot be steered for. A boat that is slow, or must stop anyway, turns
// short round. Any other stands on until the point is clear. Each is kept up for longer than it
// must be, so that the helmsman does not dither.
static lw_plan_ choose_plan(const lw_habits_ *habits, const lookout *seen, const errand *task,
                            double error)
{
    const lw_steering_ *steering = &habits->steering;
    double cruise = lw_cruising_speed_(&habits->powering, task->most_throttle);
    double room = lw_clearance_(steering, seen, task->point, copysign(1.0, error), cruise);
    bool clear = room > 0.3 * steering->radius;
    if (fabs(error) < ON_COURSE) return LW_STEERING_;
    if (habits->plan == LW_SHORT_ROUND_)
        return room > steering->radius || (clear && fabs(error) < PI / 2.0) ? LW_STEERING_
                                                                            : LW_SHORT_ROUND_;
    if (habits->plan == LW_STANDING_ON_) return clear ? LW_STEERING_ : LW_STANDING_ON_;

    bool slow = seen->way.x < 0.5 * cruise;
    bool near = vec_length(task->point) < steering->radius;
    bool inside = room < -0.5 * task->within;
    if (habits->turns_short &&
        ((inside && (slow || task->stops)) || (near && slow && fabs(error) > 2.0 * ON_COURSE)))
        return LW_SHORT_ROUND_;
    return inside ? LW_STANDING_ON_ : LW_STEERING_;
}

static orders close_on(lw_habits_ *habits, const lookout *seen, const errand *task)
{
    const lw_steering_ *steering = &habits->steering;
    const lw_powering_ *powering = &habits->powering;
    double distance = vec_length(task->point);
    vec course = vec_scale(task->point, 1.0 / distance);
    vec set = vec_unrotate(seen->current, course);
    double cruise = lw_cruising_speed_(powering, task->most_throttle);
    habits->cannot = judge_current(habits, seen, course, task->most_throttle);

    // Even a boat that does not stop must not pass the point between two steps.
    double over_ground = (distance + task->within) / (8.0 * seen->lag);
    if (task->stops)
        over_ground = fmin(over_ground, stopping_speed(powering, distance - 0.5 * task->within,
                                                       task->most_throttle));
    double least = STEERAGE * fmin(cruise, 2.0 * over_ground);
    double speed = hypot(fmax(over_ground - set.x, least), set.y);
    double error =
        angle_of(lw_crab_(course, seen->current, fmax(fmin(speed, cruise), seen->way.x)));

    habits->plan = choose_plan(habits, seen, task, error);
    if (habits->plan == LW_SHORT_ROUND_)
        return back_and_fill(habits, seen, error, creep(habits, seen, task).x, task->most_throttle);
    if (habits->plan == LW_STANDING_ON_)
        return LITERAL(orders){lw_steer_(steering, seen, 0.0, 0.0), task->most_throttle};

    // A turn needs the wash, so the throttle is not eased until the bow is nearly round.
    double turning = fmin(cruise, 0.15 / seen->lag * steering->radius);
    speed = fmax(speed, turning * clamp(fabs(error) - 0.2, 0.0, 1.0));
    vec ground = vec_add(linear_of(seen->way), seen->current);
    double rate = vec_cross(ground, course) / fmax(distance, steering->radius);
    return LITERAL(orders){lw_steer_(steering, seen, error, rate),
                           throttle_for(powering, seen, speed, task->most_throttle)};
}

orders lw_make_for_(lw_habits_ *habits, const lookout *seen, const errand *task)
{
    double slack = habits->arrived ? fmax(task->within, 0.5 * habits->length) : 0.0;
    habits->arrived = vec_length(task->point) <= task->within + slack;
    if (!habits->arrived) {
        // In a current that it can hardly stem, a boat that slowed down would be swept past.
        errand run = *task;
        double cruise = lw_cruising_speed_(&habits->powering, task->most_throttle);
        run.stops = task->stops && vec_length(seen->current) < 0.8 * cruise;
        return close_on(habits, seen, &run);
    }
    if (task->stops) return lie_at(habits, seen, task);
    habits->plan = LW_STEERING_;
    return LITERAL(orders){lw_steer_(&habits->steering, seen, 0.0, 0.0), task->most_throttle};
}
