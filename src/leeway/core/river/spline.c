// A course: a spline through control points, sampled once into stations.
//
// Seen from above it is a cubic through each point, along the tangent of the circle through that
// point and its neighbours, so points on an arc give that arc. Heights follow a monotone cubic
// (Fritsch and Butland), so a level reach stays level and water never runs uphill between points.
// The width eases from each point's to the next's.

#include "private/spline.h"

#define SAME_PLACE 0.01   // m: points closer than this are one
#define TIGHTEST_BEND 0.6 // the least radius, in widths; at 0.5 the inner bank would fold
#define MIN_STATIONS 6    // from one point to the next
#define MAX_STATIONS 256
#define STEEPEST_SLOPE 1.5 // for the normal: anything steeper might as well be a fall

void lw_add_course_point_(layout *course, vec3 point, double width, size_t index)
{
    size_t count = course->knot_count;
    if (count == 0 || vec_distance(from_above(point), course->knots[count - 1].at) >= SAME_PLACE) {
        course->knots[count].at = from_above(point);
        course->knots[count].arrives = point.z;
        course->knots[count++].point = index;
    }
    course->knots[count - 1].leaves = point.z;
    course->knots[count - 1].width = width;
    course->knot_count = count;
}

static void join_knots(knot *knots, size_t count)
{
    vec into = {0};
    for (size_t i = 0; i + 1 < count; i++) {
        knot *k = &knots[i];
        k->span = vec_distance(k->at, k[1].at);
        k->slope = (k[1].arrives - k->leaves) / k->span;
        vec away = vec_scale(vec_sub(k[1].at, k->at), 1.0 / k->span);
        k[1].tangent = away;
        k->tangent =
            i ? vec_unit(vec_add(vec_scale(into, k->span), vec_scale(away, k[-1].span))) : away;
        into = away;
    }
}

static int stations_after(const knot *k)
{
    return (int)clamp(ceil(vec_distance(k->at, k[1].at)), MIN_STATIONS, MAX_STATIONS);
}

size_t lw_stations_needed_(const layout *course)
{
    size_t room = 4;
    for (size_t i = 0; i + 1 < course->knot_count; i++)
        room += (size_t)stations_after(&course->knots[i]) + 1;
    return room;
}

// The slope at a knot between two reaches; or `own`, at an end or a waterfall.
static double slope_at(const knot *k, bool has_both, double own)
{
    if (!has_both || k->arrives != k->leaves) return own;
    return k[-1].slope * k->slope > 0.0 ? 2.0 / (1.0 / k[-1].slope + 1.0 / k->slope) : 0.0;
}

// The cubic from 0 to `rise` with these rates at its ends: its value and its rate at t.
static vec hermite(double rise, double first, double last, double t)
{
    double b = 3.0 * rise - 2.0 * first - last;
    double c = first + last - 2.0 * rise;
    return xy(t * (first + t * (b + t * c)), first + t * (2.0 * b + 3.0 * t * c));
}

static lw_core_station station_on(const knot *k, bool first, bool last, double t)
{
    vec chord = vec_sub(k[1].at, k->at);
    vec from = vec_scale(k->tangent, k->span);
    vec to = vec_scale(k[1].tangent, k->span);
    vec x = hermite(chord.x, from.x, to.x, t);
    vec y = hermite(chord.y, from.y, to.y, t);
    vec z = hermite(k->slope * k->span, slope_at(k, !first, k->slope) * k->span,
                    slope_at(k + 1, !last, k->slope) * k->span, t);
    vec rate = xy(x.y, y.y);
    vec wider = hermite(k[1].width - k->width, 0.0, 0.0, t);
    return LITERAL(lw_core_station){{k->at.x + x.x, k->at.y + y.x, k->leaves + z.x},
                                    vec_unit(rate),
                                    z.y / vec_length(rate),
                                    0.0,
                                    k->width + wider.x,
                                    wider.y / vec_length(rate)};
}

// False if the course cannot turn this sharply.
static bool add_station(layout *course, lw_core_station next)
{
    bool fair = vec_length(next.direction) > 0.5;
    if (course->count > 1) {
        const lw_core_station *last = &course->stations[course->count - 1];
        double step = vec_distance(from_above(last->at), from_above(next.at));
        vec turned = vec_unrotate(next.direction, last->direction);
        double turn = fabs(atan2(turned.y, turned.x));
        fair = fair && turn * TIGHTEST_BEND * next.width <= step + 1e-9;
        next.distance = last->distance + step;
    }
    course->stations[course->count++] = next;
    return fair;
}

// The level water that goes on straight from an end of the course.
static lw_core_station continued(lw_core_station end, double by)
{
    vec at = vec_add(from_above(end.at), vec_scale(end.direction, by));
    return LITERAL(lw_core_station){vec3_of(at, end.at.z), end.direction, 0.0, end.distance + by,
                                    end.width};
}

// The spline would swing wide round any corner, so the corner itself must have room for the bend.
static bool doubles_back(const knot *k)
{
    vec into = vec_unit(vec_sub(k->at, k[-1].at));
    vec away = vec_unit(vec_sub(k[1].at, k->at));
    double room = fmin(k[-1].span, k->span);
    return TIGHTEST_BEND * k->width * vec_distance(into, away) >
           room * vec_length(vec_add(into, away));
}

bool lw_lay_stations_(layout *course)
{
    knot *knots = course->knots;
    size_t count = course->knot_count;
    join_knots(knots, count);
    lw_core_station start = {vec3_of(knots->at, knots->arrives), knots->tangent, 0.0, 0.0,
                             knots->width};
    course->stations[course->count++] = continued(start, -course->run_out);
    add_station(course, start);
    for (size_t i = 0; i + 1 < count; i++) {
        const knot *k = &knots[i];
        if (i > 0 && doubles_back(k)) {
            course->bad_point = k->point;
            return false;
        }
        int steps = stations_after(k);
        for (int n = i == 0 || k->arrives != k->leaves ? 0 : 1; n <= steps; n++) {
            if (add_station(course, station_on(k, i == 0, i + 2 == count, (double)n / steps)))
                continue;
            // The bend is at a point between two reaches, never at an end.
            bool later = i == 0 || (2 * n > steps && i + 2 < count);
            course->bad_point = k[later].point;
            return false;
        }
    }
    const knot *last = &knots[count - 1];
    add_station(course, LITERAL(lw_core_station){vec3_of(last->at, last->leaves), last->tangent,
                                                 0.0, 0.0, last->width});
    lw_core_station finish = course->stations[course->count - 1];
    course->stations[course->count++] = continued(finish, course->run_out);
    return true;
}

// ---- Places ----
//
// The first and the last stretch are straight, and go on for ever. They are measured from their
// inner ends, so that nothing depends on how short or long the run-out is.

static lw_core_station station_between(lw_core_station a, lw_core_station b, double t)
{
    return LITERAL(lw_core_station){
        vec3_of(vec_lerp(from_above(a.at), from_above(b.at), t), lerp(a.at.z, b.at.z, t)),
        vec_unit(vec_lerp(a.direction, b.direction, t)),
        lerp(a.slope, b.slope, t),
        lerp(a.distance, b.distance, t),
        a.width + (b.width - a.width) * t,
        lerp(a.widening, b.widening, t)};
}

size_t lw_station_before_(const lw_core_course *bed, double distance)
{
    size_t low = 0;
    for (size_t high = bed->count - 1; high - low > 1;) {
        size_t middle = (low + high) / 2;
        *(bed->stations[middle].distance <= distance ? &low : &high) = middle;
    }
    return low;
}

lw_core_station lw_centre_at_(const lw_core_course *bed, double distance)
{
    size_t i = lw_station_before_(bed, distance);
    lw_core_station a = bed->stations[i];
    lw_core_station b = bed->stations[i + 1];
    if (i == 0) return continued(b, distance - b.distance);
    if (i + 2 == bed->count) return continued(a, distance - a.distance);
    return station_between(a, b, (distance - a.distance) / (b.distance - a.distance));
}

// How far a point is downstream of the line across the river at a station.
static double beyond(lw_core_station line, vec point)
{
    return vec_dot(vec_sub(point, from_above(line.at)), line.direction);
}

size_t lw_nearest_station_(const lw_core_course *bed, vec point)
{
    size_t best = 0;
    double least = INFINITY;
    for (size_t i = 0; i + 1 < bed->count; i++) {
        lw_core_station a = bed->stations[i];
        lw_core_station b = bed->stations[i + 1];
        lw_core_station from = i == 0 ? b : a;
        double along =
            clamp(beyond(from, point), a.distance - from.distance, b.distance - from.distance);
        double gap = vec_distance(point, from_above(continued(from, along).at));
        if (gap < least) least = gap, best = i;
    }
    return best;
}

static lw_core_station abreast(const lw_core_course *bed, size_t i, vec point)
{
    lw_core_station a = bed->stations[i];
    lw_core_station b = bed->stations[i + 1];
    if (i == 0) return continued(b, beyond(b, point));
    double past = beyond(a, point);
    if (i + 2 == bed->count) return continued(a, past);
    double whole = past - beyond(b, point);
    return station_between(a, b, whole > 0.0 ? past / whole : 0.0);
}

lw_core_place lw_find_place_(const lw_core_course *bed, vec point, size_t from)
{
    size_t i = from + 1 < bed->count ? from : lw_nearest_station_(bed, point);
    while (i + 2 < bed->count && beyond(bed->stations[i + 1], point) >= 0.0)
        i++;
    while (i > 0 && beyond(bed->stations[i], point) < 0.0)
        i--;

    lw_core_station centre = abreast(bed, i, point);
    vec up = vec_unit(xy(-clamp(centre.slope, -STEEPEST_SLOPE, STEEPEST_SLOPE), 1.0));
    return LITERAL(lw_core_place){
        centre, vec_cross(centre.direction, vec_sub(point, from_above(centre.at))),
        vec3_of(vec_scale(centre.direction, up.x), up.y), i};
}
