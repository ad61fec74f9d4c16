// What a helmsman does under sail: beating, tacking, gybing and lying to.

#include "private/standing.h"

#define NO_WIND 1e-3     // m/s of wind
#define FULL_AND_BY 0.7  // of its speed on a beat: what a boat needs to point high, or to tack
#define AMPLE 0.5        // of the wind's speed: enough for that in any boat
#define OVERSTAND 0.05   // rad in hand before the last leg
#define SHEET_ROOM 0.45  // rad that the wind must be outside a fixed sheet, for the sail to draw
#define TACKING_HELM 0.6 // once the bow is swinging, more would be a brake
#define SHOOT 2.0        // lengths that a boat with way on will carry it into the wind
#define FIRMLY 4.0       // times the usual helm, for a boat that has hardly any way
#define BERTH 6.0        // lengths that a stopped boat may be carried off before it sails back
#define GATHERING 1.75   // rad off the wind, on which a boat gathers way best
#define LABOUR 18.0      // lengths that the wind blows before a slow boat bears away to that
#define WEARING 5.0      // lengths that a boat expects to lose by going round the other way
#define TRIFLE 2.0       // lengths of lost ground that change no plan
#define NEAR_ENOUGH 0.03 // rad: an error in its course that is not worth trimming out

static double wrapped(double angle)
{
    return remainder(angle, 2.0 * PI);
}

static standing take_stock(lw_habits_ *habits, const lookout *seen)
{
    standing s = {0};
    s.wind_speed = vec_length(seen->wind);
    s.polar = lw_sailing_in_(habits, seen, s.wind_speed);
    s.eye = vec_scale(seen->wind, -1.0 / s.wind_speed);
    s.heading = -angle_of(s.eye);
    s.side = copysign(1.0, s.heading);
    lw_slant_ *beat = &s.polar.beat;
    s.way = seen->way.x / (clamp(FULL_AND_BY * beat->speed, 0.01, AMPLE) * s.wind_speed);
    s.slide = s.side * angle_of(linear_of(seen->way)) - (beat->track - beat->heading);
    double eased = fmax(fmin(seen->sheet + SHEET_ROOM, PI / 2.0) - beat->heading, 0.0);
    if (seen->sheet >= 0.0) {
        beat->heading += eased;
        beat->track += eased;
    }
    // A slow boat bears away to gather way.
    s.highest = beat->heading + 0.35 * clamp(1.0 - s.way, 0.0, 1.0);
    if (habits->gathering) s.highest = fmax(s.highest, GATHERING);
    return s;
}

// The track through the water that goes along a course over the ground.
static double track_for(const standing *s, const lookout *seen, vec course)
{
    double speed = fmax(seen->way.x, fmax(s->polar.beat.speed, 0.01) * s->wind_speed);
    return angle_of(vec_unrotate(lw_crab_(course, seen->current, speed), s->eye));
}

// The heading that makes a track, on either side, with its leeway.
static double heading_for(const standing *s, double track)
{
    lw_slant_ from = s->polar.reach;
    lw_slant_ to = track < from.track ? s->polar.beat : s->polar.run;
    double share = clamp((track - from.track) / (to.track - from.track), 0.0, 1.0);
    if (to.track == from.track) share = 1.0;
    double leeway = (1.0 - share) * (from.track - from.heading) + share * (to.track - to.heading);
    return fmin(fmax(track - leeway, s->highest), PI);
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

// ---- Keeping way on ----

// A boat can stay slow for ever, with its board stalled or its bow held in the wind. So one that
// has laboured for a while bears right away until it has its speed. A sail that stands aft would
// turn it back into the wind, so that is left to flap until the bow has fallen off.
static void keep_way(lw_habits_ *habits, const lookout *seen, const standing *s)
{
    bool labours = s->way < 0.7 || s->slide > 0.3;
    double blown = seen->dt * s->wind_speed / habits->length;
    habits->labouring = labours ? habits->labouring + blown : 0.0;
    if (!labours && s->way > 1.0) habits->gathering = false;
    if (habits->labouring > LABOUR && habits->plan != LW_TACKING_) habits->gathering = true;
    habits->spilling =
        habits->gathering && s->way < 0.5 && fabs(s->heading) < (habits->spilling ? 0.85 : 0.45);
}

// An unbalanced boat needs some helm to go straight, and so settles off the course that it is
// steered on. The trim grows until it no longer does. `miss` is how far off the wind it has yet to
// turn. A boat that slides is pinching, whatever its course, and is trimmed off the wind.
static void trim_out(lw_habits_ *habits, const lookout *seen, const standing *s, double miss)
{
    if (s->slide > 2.0 * NEAR_ENOUGH) miss = fmax(miss, -NEAR_ENOUGH) + s->slide;
    bool turning = fabs(seen->way.angular) * habits->steering.radius > 0.1 * seen->way.x;
    if (turning || fabs(miss) > 0.5) return;
    double lengths = seen->dt * seen->way.x / habits->length;
    miss -= clamp(miss, -NEAR_ENOUGH, NEAR_ENOUGH);
    habits->trim = clamp(habits->trim + 0.3 * miss * lengths, -0.4, 0.4);
}

// ---- Going about ----

static bool is_going_about(const lw_habits_ *habits)
{
    return habits->plan == LW_TACKING_ || habits->plan == LW_GYBING_;
}

// A tack or a gybe is over when the wind has crossed the boat. A tack has failed if the boat stops
// well short of that, or if the helm is over and turns it no further, or if the bow falls back or
// hangs in the wind.
static void follow_turn(lw_habits_ *habits, const lookout *seen, const standing *s)
{
    double luff = -s->side * seen->way.angular;
    bool helm_over = s->side * habits->steering.sense * seen->helm > 0.9;
    bool balks = helm_over && luff <= habits->luff &&
                 fabs(luff) < 0.03 * seen->way.x / habits->steering.radius;
    habits->luff = luff;
    if (!is_going_about(habits)) return;
    if (helm_over || luff > 0.0) habits->nearest = fmin(habits->nearest, fabs(s->heading));
    bool stuck = fabs(s->heading) > habits->nearest + 0.05 || habits->labouring > 1.5 * LABOUR;
    bool through = s->side != habits->leaving;
    bool missed = habits->plan == LW_TACKING_ &&
                  (stuck || ((s->way < 0.1 || balks) && fabs(s->heading) > 0.4));
    if (!through && !missed) return;
    habits->missed_stays = !through;
    if (!through) habits->progress.owed += WEARING * habits->length;
    habits->plan = LW_STEERING_;
}

// The short way round to a heading on the other side; but a tack waits for `way`.
static void go_about(lw_habits_ *habits, const standing *s, double heading, double way)
{
    bool gybes = fabs(s->heading) + heading > PI || (habits->missed_stays && s->way > 0.5 * way);
    if (!gybes && (s->way < way || habits->gathering)) return;
    habits->nearest = PI;
    habits->progress.before = habits->progress.owed;
    habits->plan = gybes ? LW_GYBING_ : LW_TACKING_;
    habits->leaving = s->side;
}

// Sails as near to a track as it can, up to `lowest`, on the side that it is on or is turning to.
static orders sail_track(lw_habits_ *habits, const lookout *seen, const standing *s, double track,
                         double lowest)
{
    double side = is_going_about(habits) ? -s->side : s->side;
    // A boat that lies head to wind may as well fall off on the side that it wants.
    bool in_irons = s->way < 0.2 && fabs(s->heading) < 0.2 && !habits->gathering;
    if (in_irons && !is_going_about(habits) && fabs(track) > s->polar.beat.heading)
        side = copysign(1.0, track);
    double off = side * track;
    if (off < 0.0) off = -off > fmax(PI - fabs(s->heading), s->polar.reach.track) ? PI : 0.0;
    double heading = heading_for(s, fmin(off, lowest));
    double error = side * heading - s->heading;
    if (!is_going_about(habits) && s->way > 0.7 && !habits->gathering) {
        double made = side * (s->heading + angle_of(linear_of(seen->way)));
        bool fetches = heading > s->highest && off < lowest;
        trim_out(habits, seen, s, fetches ? off - made : side * error);
        error += side * habits->trim;
    }
    if (habits->plan == LW_GYBING_) error += s->side * 2.0 * PI;
    orders given = turn_by(habits, seen, error);
    given.spills = habits->spilling;
    if (habits->gathering && seen->way.x > 0.0) {
        // In a slide, a rudder that is hard over is only a brake.
        double most = clamp(1.0 - fabs(angle_of(linear_of(seen->way))), 0.2, 1.0);
        given.helm = clamp(given.helm, -most, most);
    }
    if (s->way > 0.5 && fabs(s->heading) < s->polar.beat.heading + 0.2 && error * s->side < 0.0) {
        double brisk = 2.0 * fabs(seen->way.angular) * habits->steering.radius / seen->way.x;
        double most = 1.0 - (1.0 - TACKING_HELM) * fmin(brisk, 1.0);
        given.helm = clamp(given.helm, -most, most);
    }
    return given;
}

static bool is_becalmed(lw_habits_ *habits, const lookout *seen)
{
    if (vec_length(seen->wind) >= NO_WIND) return false;
    habits->cannot = LW_BECALMED;
    return true;
}

orders lw_sail_course_(lw_habits_ *habits, const lookout *seen, vec course)
{
    habits->in_lane = false;
    if (is_becalmed(habits, seen)) return turn_by(habits, seen, angle_of(course));
    standing s = take_stock(habits, seen);
    habits->cannot = lw_judge_course_(&habits->progress, seen, &s, course);
    double track = track_for(&s, seen, course);
    keep_way(habits, seen, &s);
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

// Whether the other side would still fetch the point, after the most that going about has lost.
static bool can_afford_it(const lw_habits_ *habits, const lookout *seen, const standing *s,
                          vec point)
{
    double loss = habits->progress.loss;
    if (loss <= TRIFLE * habits->length) return true;
    vec above = vec_unit(vec_add(point, vec_scale(s->eye, loss)));
    return fabs(track_for(s, seen, above)) > s->polar.beat.track + OVERSTAND;
}

// Goes about when the other side fetches the point. It also does at the edge of the lane, once this
// leg has paid for the last turn: so a boat that tacks badly sails long legs.
static void choose_side(lw_habits_ *habits, const lookout *seen, const standing *s,
                        const errand *task, double track, double lowest)
{
    double off = fabs(track);
    double high = s->polar.beat.track;
    bool other_side = s->side * track < 0.0;
    // A boat that cannot beat has nothing to gain on the wrong side.
    if (other_side && high > PI / 2.0 && off > high - 0.5 && off <= lowest && !habits->cannot) {
        go_about(habits, s, heading_for(s, off), 0.5);
        return;
    }
    // With one chance at the point, it sails the short leg first and overstands for the long one.
    if (off < high + 0.25 && lw_is_swept_on_(seen, s, task->point)) {
        if (!other_side && off > 0.3 * high && off < high && habits->progress.owed == 0.0)
            go_about(habits, s, s->highest, 1.0);
        return;
    }
    if (!other_side) return;
    bool fetches = off > high + OVERSTAND && off <= lowest;
    if (fetches && !can_afford_it(habits, seen, s, task->point)) return;
    double over = 0.0;
    if (!fetches) {
        bool upwind = off <= high + OVERSTAND;
        if (upwind && habits->progress.owed > TRIFLE * habits->length) return;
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
    if (is_becalmed(habits, seen))
        return turn_by(habits, seen, habits->arrived ? 0.0 : angle_of(task->point));

    standing s = take_stock(habits, seen);
    double ahead = s.heading + s.side * (s.polar.beat.track - s.polar.beat.heading);
    if (habits->arrived) {
        habits->plan = LW_STEERING_;
        habits->gathering = habits->spilling = false;
        habits->labouring = 0.0;
        memset(&habits->progress, 0, sizeof habits->progress);
        return task->stops ? lie_to(habits, seen, &s, task)
                           : sail_track(habits, seen, &s, wrapped(ahead), PI);
    }

    vec course = vec_scale(task->point, 1.0 / distance);
    // In the last lengths the bearing swings too fast to be judged.
    bool closing = habits->progress.hopeful && distance < 3.0 * habits->length;
    habits->cannot =
        closing ? LW_UNHINDERED : lw_judge_course_(&habits->progress, seen, &s, course);
    if (!habits->cannot && lw_is_overdue_(habits, seen, &s, task->point))
        habits->cannot = LW_NO_HEADWAY;
    double track = track_for(&s, seen, course);
    // A boat that can hardly beat keeps something in hand, since it could not win it back.
    if (s.polar.beat.track > 0.45 * PI && fabs(track) < s.polar.reach.track && !habits->cannot)
        track *= 1.0 - OVERSTAND;
    double lowest = lowest_track(&s, seen);
    habits->in_lane = fabs(track) < s.polar.beat.track + OVERSTAND || fabs(track) > lowest;
    keep_way(habits, seen, &s);
    follow_turn(habits, seen, &s);
    lw_count_losses_(&habits->progress, seen, &s, fabs(track) < s.polar.beat.track + 0.5);
    if (is_going_about(habits)) return sail_track(habits, seen, &s, track, lowest);

    if (must_stand_on(habits, seen, &s, task)) {
        habits->plan = LW_STANDING_ON_;
        if (habits->gathering) return sail_track(habits, seen, &s, s.heading, PI);
        return turn_by(habits, seen, s.side * fmax(heading_for(&s, 0.0) - fabs(s.heading), 0.0));
    }
    habits->plan = LW_STEERING_;
    double last = fmax(SHOOT * habits->length, 2.0 * widest_radius(&habits->steering));
    if (distance < last && s.way > 0.5) return shoot(habits, seen, task);
    choose_side(habits, seen, &s, task, track, lowest);
    return sail_track(habits, seen, &s, track, lowest);
}
