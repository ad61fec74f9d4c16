// The pressure that holds water up, and that moves it under a wave, acts in the same way on a body
// in its place. So the force is the displaced mass times (the water's acceleration - gravity).
//
// Near the surface, the sideways part is known exactly. Pressure under a surface of slope s grows
// downwards and also up the slope, so each bit of wet area is pushed along (-s, 1).

#include "private/immersion.h"

static void survey_wet_part(const floating *g, survey *s, bool with_drag)
{
    s->with_drag = with_drag;
    if (g->def->method == LW_METHOD_BOUNDS)
        lw_survey_bounds_(s);
    else
        lw_survey_wet_(s);
}

// A floater that does not surf is not swayed either.
static orbit orbit_for(const floating *g, const survey *s, surface_reader *read)
{
    if (!read) return STILL_ORBIT;
    orbit found = lw_orbit_at_(s, s->line, read);
    found.velocity.x *= g->def->surf;
    found.acceleration.x *= g->def->surf;
    return found;
}

static void find_seaway(const floating *g, const survey *s, seaway *sea)
{
    orbit swell = orbit_for(g, s, s->line->read_swell);
    orbit made = orbit_for(g, s, s->line->read_waves);
    sea->known = true;
    sea->swell = sea->all = swell;
    sea->all.velocity = vec_add(swell.velocity, made.velocity);
    sea->all.acceleration = vec_add(swell.acceleration, made.acceleration);
    if (made.speed > swell.speed) sea->all.slope_felt = made.slope_felt;
}

static motion lift_of(const floating *g, const survey *s, const wet_part *wet, const orbit *water)
{
    if (wet->area == 0.0) return NO_MOTION;
    double density = s->line->density;
    double gravity = -g->gravity.y;
    double up = gravity + clamp(water->acceleration.y, -gravity, gravity);
    vec lift = vec_scale(xy(water->acceleration.x * (1.0 - s->exposure) - g->gravity.x, up),
                         density * wet->area);
    vec push = vec_scale(s->sloped, -up * density * g->def->surf * s->exposure * water->slope_felt);
    return xya(lift.x + push.x, lift.y, vec_cross(wet->arm, lift) - push.y);
}

static void add_wet(immersion *in, const survey *s, const wet_part *wet)
{
    const waterline *line = s->line;
    double displaced = line->density * wet->area;
    in->displaced += displaced;
    in->wet.area += wet->area;
    double share = in->displaced > 0.0 ? displaced / in->displaced : wet->area / in->wet.area;
    in->wet.arm = vec_between(in->wet.arm, wet->arm, share);
    in->wet.fraction = lesser(in->wet.fraction + wet->fraction, 1.0);
    in->current = vec_between(in->current, line->current, share);
    in->pressure = symmetric_add(in->pressure, &s->pressure, line->density);
}

static vec touch_of(const survey *s, const wet_part *wet)
{
    double surface = surface_at(s, wet->arm.x);
    return vec_add(s->at, xy(wet->arm.x, surface <= s->high.y ? surface : wet->arm.y));
}

static bool is_under_water(const survey *s, vec point)
{
    return is_between(point.x, s->left, s->right) &&
           is_between(point.y, s->bottom, surface_at(s, point.x));
}

// What the lift would be without the waves that bodies made.
static bool take_off_calm_lift(const floating *g, survey *s, const seaway *sea, immersion *in)
{
    s->line = s->line->calm;
    if (!lw_place_survey_(s)) return false;
    survey_wet_part(g, s, false);
    wet_part wet = wet_part_of(s);
    in->by_waves = motion_add(in->by_waves, lift_of(g, s, &wet, &sea->swell), -1.0);
    return true;
}

bool lw_immerse_(const floating *g, survey *s, motion velocity, seaway *sea, immersion *in)
{
    memset(in, 0, sizeof *in);
    in->trough = INFINITY;
    in->crest = -INFINITY;
    double most = -1.0;
    if (g->lines) lw_box_survey_(s);
    for (const waterline *line = g->lines; line; line = line->next) {
        s->line = line;
        if (!lw_place_survey_(s)) return false;
        if (!sea->known && s->strips > 0 && s->crest > s->low.y) find_seaway(g, s, sea);
        vec flow = vec_add(line->current, sea->all.velocity);
        s->velocity = motion_add(velocity, motion_of(flow, 0.0), -1.0);
        survey_wet_part(g, s, g->def->drag_coefficient > 0.0);
        wet_part wet = wet_part_of(s);
        motion lift = lift_of(g, s, &wet, &sea->all);
        in->lift = motion_add(in->lift, lift, 1.0);
        in->wet.draft = greater(in->wet.draft, wet.draft);
        in->density = greater(in->density, line->density);
        if (!line->covered && is_within_water(s)) {
            in->trough = lesser(in->trough, s->trough);
            in->crest = greater(in->crest, s->crest);
        }
        if (wet.area > 0.0) {
            add_wet(in, s, &wet);
            if (g->thrust != 0.0)
                in->propeller_is_wet |= is_under_water(s, vec_rotate(g->propeller, s->heading));
            if (line->density * wet.area > most) {
                most = line->density * wet.area;
                in->line = line;
                in->touch = touch_of(s, &wet);
            }
        }
        if (!line->calm) continue;
        in->by_waves = motion_add(in->by_waves, lift, 1.0);
        if (!take_off_calm_lift(g, s, sea, in)) return false;
    }
    return true;
}
