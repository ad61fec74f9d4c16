// A course: a spline through control points, sampled once into stations.
//
// Seen from above it is a cubic through each point, along the tangent of the circle through that
// point and its neighbours, so points on an arc give that arc. Heights follow a monotone cubic
// (Fritsch and Butland), so a level reach stays level and water never runs uphill between points.

#include "private/common.h"

#define SAME_PLACE 0.01   // m: points closer than this are one
#define TIGHTEST_BEND 0.6 // the least radius, in widths; at 0.5 the inner bank would fold
#define MIN_STATIONS 6    // from one point to the next
#define MAX_STATIONS 256
#define STEEPEST_SLOPE 1.5 // for the normal: anything steeper might as well be a fall

// A place that the course goes through. At a waterfall it leaves at another height.
typedef struct knot {
    cpVect at, tangent;
    cpFloat arrives, leaves;
    cpFloat span, slope; // of the straight line to the next knot
    size_t point;
} knot;

lw_course_def lw_default_course_def(void)
{
    return (lw_course_def){.width = 10.0, .run_out = 14.0};
}

static cpVect plan(lw_vec3 v)
{
    return cpv(v.x, v.y);
}

static size_t find_knots(knot *knots, const lw_course_def *def)
{
    size_t count = 0;
    for (size_t i = 0; i < def->count; i++) {
        lw_vec3 p = def->points[i];
        if (count == 0 || !cpvnear(plan(p), knots[count - 1].at, SAME_PLACE))
            knots[count++] = (knot){.at = plan(p), .arrives = p.z, .point = i};
        knots[count - 1].leaves = p.z;
    }
    cpVect into = cpvzero;
    for (size_t i = 0; i + 1 < count; i++) {
        knot *k = &knots[i];
        k->span = cpvdist(k->at, k[1].at);
        k->slope = (k[1].arrives - k->leaves) / k->span;
        cpVect away = cpvmult(cpvsub(k[1].at, k->at), 1.0 / k->span);
        k[1].tangent = away;
        k->tangent =
            i ? cpvnormalize(cpvadd(cpvmult(into, k->span), cpvmult(away, k[-1].span))) : away;
        into = away;
    }
    return count;
}

static int stations_after(const knot *k)
{
    return (int)cpfclamp(ceil(k->span), MIN_STATIONS, MAX_STATIONS);
}

// The slope at a knot between two reaches; or `own`, at an end or a waterfall.
static cpFloat slope_at(const knot *k, bool has_both, cpFloat own)
{
    if (!has_both || k->arrives != k->leaves) return own;
    return k[-1].slope * k->slope > 0.0 ? 2.0 / (1.0 / k[-1].slope + 1.0 / k->slope) : 0.0;
}

// The cubic from 0 to `rise` with these rates at its ends: its value and its rate at t.
static cpVect hermite(cpFloat rise, cpFloat first, cpFloat last, cpFloat t)
{
    cpFloat b = 3.0 * rise - 2.0 * first - last;
    cpFloat c = first + last - 2.0 * rise;
    return cpv(t * (first + t * (b + t * c)), first + t * (2.0 * b + 3.0 * t * c));
}

static lw_station sample(const knot *k, bool first, bool last, cpFloat t)
{
    cpVect chord = cpvsub(k[1].at, k->at);
    cpVect from = cpvmult(k->tangent, k->span);
    cpVect to = cpvmult(k[1].tangent, k->span);
    cpVect x = hermite(chord.x, from.x, to.x, t);
    cpVect y = hermite(chord.y, from.y, to.y, t);
    cpVect z = hermite(k->slope * k->span, slope_at(k, !first, k->slope) * k->span,
                       slope_at(k + 1, !last, k->slope) * k->span, t);
    cpVect rate = cpv(x.y, y.y);
    return (lw_station){
        {k->at.x + x.x, k->at.y + y.x, k->leaves + z.x}, cpvnormalize(rate), z.y / cpvlength(rate)};
}

// False if the course cannot turn this sharply.
static bool append(lw_course *course, lw_station next)
{
    bool fair = cpvlengthsq(next.direction) > 0.5;
    next.distance = -course->run_out;
    if (course->count > 0) {
        const lw_station *last = &course->stations[course->count - 1];
        cpFloat step = cpvdist(plan(last->at), plan(next.at));
        cpFloat turn = fabs(cpvtoangle(cpvunrotate(next.direction, last->direction)));
        fair = fair && turn * TIGHTEST_BEND * course->width <= step + 1e-9;
        next.distance = last->distance + step;
    }
    course->stations[course->count++] = next;
    return fair;
}

// The level water beyond an end: `way` is -1 before the first knot and 1 after the last.
static lw_station run_out(const lw_course *course, const knot *k, cpFloat way, cpFloat share)
{
    cpVect at = cpvadd(k->at, cpvmult(k->tangent, way * share * course->run_out));
    return (lw_station){{at.x, at.y, way < 0.0 ? k->arrives : k->leaves}, k->tangent};
}

// The spline would swing wide round any corner, so the corner itself must have room for the bend.
static bool doubles_back(const knot *k, cpFloat width)
{
    cpVect into = cpvnormalize(cpvsub(k->at, k[-1].at));
    cpVect away = cpvnormalize(cpvsub(k[1].at, k->at));
    cpFloat room = fmin(k[-1].span, k->span);
    return TIGHTEST_BEND * width * cpvdist(into, away) > room * cpvlength(cpvadd(into, away));
}

static lw_result lay_stations(lw_course *course, const knot *knots, size_t count)
{
    size_t room = 4;
    for (size_t i = 0; i + 1 < count; i++)
        room += (size_t)stations_after(&knots[i]) + 1;
    course->stations = calloc(room, sizeof(lw_station));
    if (!course->stations) return LW_ERROR_MEMORY;

    append(course, run_out(course, knots, -1.0, 1.0));
    append(course, run_out(course, knots, -1.0, 0.0));
    for (size_t i = 0; i + 1 < count; i++) {
        const knot *k = &knots[i];
        if (i > 0 && doubles_back(k, course->width)) {
            course->bad_point = k->point;
            return LW_ERROR_BEND;
        }
        int steps = stations_after(k);
        for (int n = i == 0 || k->arrives != k->leaves ? 0 : 1; n <= steps; n++) {
            if (append(course, sample(k, i == 0, i + 2 == count, (cpFloat)n / steps))) continue;
            // The bend is at a point between two reaches, never at an end.
            bool later = i == 0 || (2 * n > steps && i + 2 < count);
            course->bad_point = k[later].point;
            return LW_ERROR_BEND;
        }
    }
    append(course, run_out(course, &knots[count - 1], 1.0, 0.0));
    course->length = course->stations[course->count - 1].distance;
    append(course, run_out(course, &knots[count - 1], 1.0, 1.0));
    return LW_OK;
}

lw_result lw_course_init(lw_course *course, const lw_course_def *def)
{
    if (!course) return LW_ERROR_NULL;
    *course = (lw_course){0};
    if (!def || (!def->points && def->count > 0)) return LW_ERROR_NULL;
    if (!is_positive(def->width) || !is_positive(def->run_out)) return LW_ERROR_VALUE;
    for (size_t i = 0; i < def->count; i++) {
        lw_vec3 p = def->points[i];
        if (fabs(p.x) <= LW_MAX_COORDINATE && fabs(p.y) <= LW_MAX_COORDINATE &&
            fabs(p.z) <= LW_MAX_COORDINATE)
            continue;
        course->bad_point = i;
        return LW_ERROR_POINT;
    }

    knot *knots = calloc(def->count + 1, sizeof(knot));
    if (!knots) return LW_ERROR_MEMORY;
    course->width = def->width;
    course->run_out = def->run_out;
    size_t count = find_knots(knots, def);
    lw_result result = count < 2 ? LW_ERROR_LENGTH : lay_stations(course, knots, count);
    free(knots);
    if (result != LW_OK) lw_course_free(course);
    return result;
}

void lw_course_free(lw_course *course)
{
    if (!course) return;
    free(course->stations);
    *course = (lw_course){.bad_point = course->bad_point};
}

// ---- Places ----

static lw_station between(const lw_station *a, cpFloat t)
{
    const lw_station *b = a + 1;
    return (lw_station){
        {cpflerp(a->at.x, b->at.x, t), cpflerp(a->at.y, b->at.y, t), cpflerp(a->at.z, b->at.z, t)},
        cpvnormalize(cpvlerp(a->direction, b->direction, t)),
        cpflerp(a->slope, b->slope, t),
        cpflerp(a->distance, b->distance, t)};
}

lw_station lw_course_at(const lw_course *course, cpFloat distance)
{
    if (!course || course->count < 2) return (lw_station){0};
    size_t low = 0;
    for (size_t high = course->count - 1; high - low > 1;) {
        size_t middle = (low + high) / 2;
        *(course->stations[middle].distance <= distance ? &low : &high) = middle;
    }
    const lw_station *a = &course->stations[low];
    return between(a, (distance - a->distance) / (a[1].distance - a->distance));
}

// How far a point is downstream of the line across the river at a station.
static cpFloat beyond(const lw_station *station, cpVect point)
{
    return cpvdot(cpvsub(point, plan(station->at)), station->direction);
}

static size_t nearest_station(const lw_course *course, cpVect point)
{
    size_t best = 0;
    cpFloat least = INFINITY;
    for (size_t i = 0; i + 1 < course->count; i++) {
        const lw_station *s = &course->stations[i];
        cpFloat along = cpfclamp(beyond(s, point), 0.0, s[1].distance - s->distance);
        cpFloat gap = cpvdistsq(point, cpvadd(plan(s->at), cpvmult(s->direction, along)));
        if (gap < least) least = gap, best = i;
    }
    return best;
}

lw_place lw_course_locate(const lw_course *course, cpVect world_point, const lw_place *last)
{
    if (!course || course->count < 2) return (lw_place){0};
    const lw_station *s = course->stations;
    size_t i = last && last->station + 1 < course->count ? last->station
                                                         : nearest_station(course, world_point);
    while (i + 2 < course->count && beyond(&s[i + 1], world_point) >= 0.0)
        i++;
    while (i > 0 && beyond(&s[i], world_point) < 0.0)
        i--;

    // The first and the last stretch are straight, and go on for ever.
    cpFloat past = beyond(&s[i], world_point);
    cpFloat whole = past - beyond(&s[i + 1], world_point);
    lw_place place = {.centre = between(&s[i], whole > 0.0 ? past / whole : 0.0), .station = i};
    cpVect downstream = place.centre.direction;
    place.lateral = cpvcross(downstream, cpvsub(world_point, plan(place.centre.at)));
    cpVect up =
        cpvnormalize(cpv(-cpfclamp(place.centre.slope, -STEEPEST_SLOPE, STEEPEST_SLOPE), 1.0));
    place.normal = (lw_vec3){downstream.x * up.x, downstream.y * up.x, up.y};
    return place;
}
