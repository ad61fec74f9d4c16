// What a helmsman does under sail: beating, tacking, gybing and lying to.
//
// Angles are measured from the eye of the wind, and are positive to its left. A side is 1 while the
// bow is left of the wind, and -1 while it is right of it.

#include "private/helm.h"

#define NO_WIND 1e-3     // m/s of wind
#define FULL_AND_BY 0.7  // of its speed on a beat: what a boat needs to point high, or to tack
#define AMPLE 0.5        // of the wind's speed: enough for that in any boat
#define OVERSTAND 0.05   // rad in hand before the last leg
#define SHEET_ROOM 0.45  // rad that the wind must be outside a fixed sheet, for the sail to draw
#define TACKING_HELM 0.6 // once the bow is swinging, more would be a brake
#define SHOOT 2.0        // lengths that a boat with way on will carry it into the wind
#define FIRMLY 4.0       // times the usual helm, for a boat that has hardly any way
#define BERTH 6.0        // lengths that a stopped boat may be carried off before it sails back

// How the boat stands to the wind.
typedef struct standing {
    lw_sailing_ polar;
    double wind_speed;
    vec eye; // towards the wind
    double heading, side;
    double way; // as a share of what it needs to tack
} standing;

static double wrapped(double angle)
{
    return remainder(angle, 2.0 * PI);
}

static standing take_stock(const lw_habits_ *habits, const lookout *seen)
{
    standing s = {0};
    s.wind_speed = vec_length(seen->wind);
    s.polar = lw_sailing_in_(habits, s.wind_speed);
    s.eye = vec_scale(seen->wind, -1.0 / s.wind_speed);
    s.heading = -angle_of(s.eye);
    s.side = copysign(1.0, s.heading);
    lw_slant_ *beat = &s.polar.beat;
    s.way = seen->way.x / (clamp(FULL_AND_BY * beat->speed, 0.01, AMPLE) * s.wind_speed);
    double eased = fmax(fmin(seen->sheet + SHEET_ROOM, PI / 2.0) - beat->heading, 0.0);
    if (seen->sheet >= 0.0) {
        beat->heading += eased;
        beat->track += eased;
    }
    return s;
}

// The track through the water that goes along a course over the ground.
static double track_for(const standing *s, const lookout *seen, vec course)
{
    double speed = fmax(seen->way.x, fmax(s->polar.beat.speed, 0.01) * s->wind_speed);
    return angle_of(vec_unrotate(lw_crab_(course, seen->current, speed), s->eye));
}

// The heading that makes a track, on either side, with its leeway. A slow boat bears away to gather
// way, and is never higher than a beat.
static double heading_for(const standing *s, double track)
{
    lw_slant_ from = s->polar.reach;
    lw_slant_ to = track < from.track ? s->polar.beat : s->polar.run;
    double share = clamp((track - from.track) / (to.track - from.track), 0.0, 1.0);
    if (to.track == from.track) share = 1.0;
    double leeway = (1.0 - share) * (from.track - from.heading) + share * (to.track - to.heading);
    double highest = s->polar.beat.heading + 0.35 * clamp(1.0 - s->way, 0.0, 1.0);
    return fmin(fmax(track - leeway, highest), PI);
}

// The lowest track that pays. A boat that outruns the wind must have its speed before it bears
// away.
static double lowest_track(const standing *s, const lookout *seen)
{
    lw_slant_ run = s->polar.run;
    if (run.speed <= 1.0) return run.track;
    double share = clamp(seen->way.x / (0.8 * run.speed * s->wind_speed), 0.0, 1.0);
    return s->polar.reach.track + share * (run.track - s->polar.reach.track);
}

static orders turn_by(const lw_habits_ *habits, const lookout *seen, double error)
{
    return LITERAL(orders){lw_steer_(&habits->steering, seen, error, 0.0), 0.0};
}

// ---- Going about ----

static bool is_going_about(const lw_habits_ *habits)
{
    return habits->plan == LW_TACKING_ || habits->plan == LW_GYBING_;
}

// A tack or a gybe is over when the wind has crossed the boat. A tack has failed if the boat stops
// well short of that, or if the helm is over and turns it no further.
static void follow_turn(lw_habits_ *habits, const lookout *seen, const standing *s)
{
    double luff = -s->side * seen->way.angular;
    bool helm_over = s->side * habits->steering.sense * seen->helm > 0.9;
    bool balks = helm_over && luff <= habits->luff &&
                 fabs(luff) < 0.03 * seen->way.x / habits->steering.radius;
    habits->luff = luff;
    if (!is_going_about(habits)) return;
    bool through = s->side != habits->leaving;
    bool missed = habits->plan == LW_TACKING_ && (s->way < 0.1 || balks) && fabs(s->heading) > 0.4;
    if (!through && !missed) return;
    habits->missed_stays = !through;
    habits->plan = LW_STEERING_;
}

// The short way round to a heading on the other side; but a tack waits for `way`.
static void go_about(lw_habits_ *habits, const standing *s, double heading, double way)
{
    bool gybes = fabs(s->heading) + heading > PI || (habits->missed_stays && s->way > 0.5 * way);
    if (!gybes && s->way < way) return;
    habits->plan = gybes ? LW_GYBING_ : LW_TACKING_;
    habits->leaving = s->side;
}

// Sails as near to a track as it can, up to `lowest`, on the side that it is on or is turning to.
static orders sail_track(const lw_habits_ *habits, const lookout *seen, const standing *s,
                         double track, double lowest)
{
    double side = is_going_about(habits) ? -s->side : s->side;
    double off = side * track;
    if (off < 0.0) off = -off > fmax(PI - fabs(s->heading), s->polar.reach.track) ? PI : 0.0;
    double error = side * heading_for(s, fmin(off, lowest)) - s->heading;
    if (habits->plan == LW_GYBING_) error += s->side * 2.0 * PI;
    orders given = turn_by(habits, seen, error);
    if (s->way > 0.5 && fabs(s->heading) < s->polar.beat.heading + 0.2 && error * s->side < 0.0) {
        double brisk = 2.0 * fabs(seen->way.angular) * habits->steering.radius / seen->way.x;
        double most = 1.0 - (1.0 - TACKING_HELM) * fmin(brisk, 1.0);
        given.helm = clamp(given.helm, -most, most);
    }
    return given;
}

orders lw_sail_course_(lw_habits_ *habits, const lookout *seen, vec course)
{
    habits->in_lane = false;
    if (vec_length(seen->wind) < NO_WIND) return turn_by(habits, seen, angle_of(course));
    standing s = take_stock(habits, seen);
    double track = track_for(&s, seen, course);
    follow_turn(habits, seen, &s);
    // A course that is all but dead upwind is no reason to tack, and tack again.
    if (!is_going_about(habits) && s.side * track < -2.0 * OVERSTAND)
        go_about(habits, &s, heading_for(&s, fabs(track)), 1.0);
    return sail_track(habits, seen, &s, track, PI);
}

// ---- Making for a point ----

// How far the boat would go beyond the edge of its lane, if it went about now.
static double beyond_lane(const lw_habits_ *habits, const lookout *seen, const errand *task,
                          double outward)
{
    double length = vec_length(task->start);
    if (length == 0.0) return -task->lane;
    vec left = vec_perp(vec_scale(task->start, -outward / length));
    vec ground = vec_add(linear_of(seen->way), seen->current);
    if (vec_dot(ground, left) <= 0.0) return -task->lane;
    double swing =
        habits->steering.reach * fabs(left.x) + habits->steering.radius * (1.0 - fabs(left.y));
    return swing - vec_dot(task->point, left) - task->lane;
}

// Goes about when the other side fetches the point, or at the edge of the lane.
static void choose_side(lw_habits_ *habits, const lookout *seen, const standing *s,
                        const errand *task, double track, double lowest)
{
    double off = fabs(track);
    double high = s->polar.beat.track;
    bool other_side = s->side * track < 0.0;
    bool fetches = other_side && off > high + OVERSTAND && off <= lowest;
    double over = 0.0;
    if (!fetches) {
        bool upwind = off <= high + OVERSTAND;
        if (!other_side) return;
        over = beyond_lane(habits, seen, task, upwind ? s->side : -s->side);
        if (over < 0.0) return;
    }
    // A boat that is kept slow, as by a tow, must try in the end with the way that it has.
    double astray = fetches ? (off - high) / 0.5 : over / (4.0 * habits->length);
    go_about(habits, s, heading_for(s, fmin(off, lowest)), 1.0 / fmax(astray, 1.0));
}

// Luffs up, and fills the sail just enough to keep from dropping to leeward of the point.
static orders lie_to(const lw_habits_ *habits, const lookout *seen, const standing *s,
                     const errand *task)
{
    vec point = vec_scale(vec_unrotate(task->point, s->eye), 1.0 / habits->length);
    vec ground = vec_unrotate(vec_add(linear_of(seen->way), seen->current), s->eye);
    double fill = clamp(0.15 + 0.15 * point.x - ground.x / s->wind_speed, 0.0, 0.7);
    double side = s->side * point.y < -1.0 ? -s->side : s->side;
    return turn_by(habits, seen, FIRMLY * (side * fill - s->heading));
}

// A boat that is fast beside its rudder needs more room than its tightest circle.
static double widest_radius(const lw_steering_ *boat)
{
    return fmax(boat->radius, 1.5 * boat->check * boat->flow);
}

// A point inside the turning circle cannot be steered for, so the boat stands on until there is
// room.
static bool must_stand_on(const lw_habits_ *habits, const lookout *seen, const standing *s,
                          const errand *task)
{
    lw_steering_ wide = habits->steering;
    wide.radius = widest_radius(&wide);
    double speed = fmax(seen->way.x, 0.1 * s->wind_speed);
    double room = lw_clearance_(&wide, seen, task->point, copysign(1.0, task->point.y), speed);
    double needed = habits->plan == LW_STANDING_ON_ ? wide.radius : -0.5 * task->within;
    return room < needed && fabs(angle_of(task->point)) > 0.25;
}

// The last few lengths are steered on an arc through the point, whatever the wind.
static orders shoot(const lw_habits_ *habits, const lookout *seen, const errand *task)
{
    vec ground = vec_add(linear_of(seen->way), seen->current);
    double rate = 2.0 * vec_cross(ground, task->point) / vec_dot(task->point, task->point);
    double error = angle_of(lw_crab_(vec_scale(task->point, 1.0 / vec_length(task->point)),
                                     seen->current, seen->way.x));
    return LITERAL(orders){lw_steer_(&habits->steering, seen, error, rate), 0.0};
}

orders lw_sail_for_(lw_habits_ *habits, const lookout *seen, const errand *task)
{
    double distance = vec_length(task->point);
    double slack = task->stops ? BERTH * habits->length : task->within;
    habits->arrived = distance <= task->within + (habits->arrived ? slack : 0.0);
    habits->in_lane = false;
    if (vec_length(seen->wind) < NO_WIND)
        return turn_by(habits, seen, habits->arrived ? 0.0 : angle_of(task->point));

    standing s = take_stock(habits, seen);
    double ahead = s.heading + s.side * (s.polar.beat.track - s.polar.beat.heading);
    if (habits->arrived) {
        habits->plan = LW_STEERING_;
        return task->stops ? lie_to(habits, seen, &s, task)
                           : sail_track(habits, seen, &s, wrapped(ahead), PI);
    }

    double track = track_for(&s, seen, vec_scale(task->point, 1.0 / distance));
    double lowest = lowest_track(&s, seen);
    habits->in_lane = fabs(track) < s.polar.beat.track + OVERSTAND || fabs(track) > lowest;
    follow_turn(habits, seen, &s);
    if (is_going_about(habits)) return sail_track(habits, seen, &s, track, lowest);

    if (must_stand_on(habits, seen, &s, task)) {
        habits->plan = LW_STANDING_ON_;
        return turn_by(habits, seen, s.side * fmax(heading_for(&s, 0.0) - fabs(s.heading), 0.0));
    }
    habits->plan = LW_STEERING_;
    double last = fmax(SHOOT * habits->length, 2.0 * widest_radius(&habits->steering));
    if (distance < last && s.way > 0.5) return shoot(habits, seen, task);
    choose_side(habits, seen, &s, task, track, lowest);
    return sail_track(habits, seen, &s, track, lowest);
}
