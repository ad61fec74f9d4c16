// Pressure under a surface of slope s grows downwards and also up the slope. So each bit of wet
// area is pushed by its weight of water times (-s, 1): lift, and a push down the face of the wave.

#include "private/immersion.h"

static bool survey_in(const floating *g, survey *s, const waterline *line, bool with_drag)
{
    s->line = line;
    s->with_drag = with_drag;
    if (!lw_place_survey_(s)) return false;
    if (g->by_bounds)
        lw_survey_bounds_(s);
    else
        lw_survey_wet_(s);
    return true;
}

static motion lift_of(const floating *g, const survey *s, const wet_part *wet, double density)
{
    if (wet->area == 0.0) return NO_MOTION;
    vec lift = vec_scale(g->gravity, -density * wet->area);
    vec push = vec_scale(s->sloped, g->gravity.y * density * g->surf * s->exposure);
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
    in->swept.sum += line->density * s->swept.sum;
    in->swept.first = vec_add(in->swept.first, vec_scale(s->swept.first, line->density));
    in->swept.second += line->density * s->swept.second;
}

static vec touch_of(const survey *s, const wet_part *wet)
{
    double surface = surface_at(s, wet->arm.x);
    return vec_add(s->at, xy(wet->arm.x, surface <= s->high.y ? surface : wet->arm.y));
}

bool lw_immerse_(const floating *g, survey *s, motion velocity, immersion *in)
{
    memset(in, 0, sizeof *in);
    in->trough = INFINITY;
    in->crest = -INFINITY;
    double most = -1.0;
    for (int i = 0; i < g->line_count; i++) {
        const waterline *line = g->lines[i];
        s->velocity = motion_add(velocity, motion_of(line->current, 0.0), -1.0);
        if (!survey_in(g, s, line, g->drag_coefficient > 0.0)) return false;
        wet_part wet = wet_part_of(s);
        motion lift = lift_of(g, s, &wet, line->density);
        in->lift = motion_add(in->lift, lift, 1.0);
        in->wet.draft = greater(in->wet.draft, wet.draft);
        in->trough = lesser(in->trough, s->trough);
        in->crest = greater(in->crest, s->crest);
        in->density = greater(in->density, line->density);
        if (wet.area > 0.0) {
            add_wet(in, s, &wet);
            if (line->density * wet.area > most) {
                most = line->density * wet.area;
                in->line = i;
                in->touch = touch_of(s, &wet);
            }
        }
        if (!line->calm) continue;
        if (!survey_in(g, s, line->calm, false)) return false;
        wet = wet_part_of(s);
        motion by_waves = motion_add(lift, lift_of(g, s, &wet, line->density), -1.0);
        in->by_waves = motion_add(in->by_waves, by_waves, 1.0);
    }
    return true;
}
