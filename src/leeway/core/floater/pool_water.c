// Pools as a floater meets them: finding them, reading their surfaces, and stirring those.

#include "private/frame.h"
#include "private/orbit.h"

#define SPARED 0.8   // of what drag takes from a body, the share that waves may have
#define NO_MOVE 1e-5 // of a body's size: a move that makes no waves

// ---- Reading ----

// A survey asks only for posts that are between the pool's sides.
static void between_steps(const pool_water *water, const double *before, const double *after,
                          int count, double time, double *into)
{
    double dt = water->pool->surface_->medium.dt;
    double to_come = time < dt ? 1.0 - time / dt : 0.0;
    double level = water->line.level;
    for (int i = 0; i < count; i++)
        into[i] = level + after[i] + (before[i] - after[i]) * to_come;
}

static void heights_of_surface(const waterline *line, double first, int count, double time,
                               double *into)
{
    const pool_water *water = (const pool_water *)line;
    const ripples *s = water->pool->surface_;
    between_steps(water, s->heights_before + (int)first, s->heights + (int)first, count, time,
                  into);
}

static void heights_of_swell(const waterline *calm, double first, int count, double time,
                             double *into)
{
    const pool_water *water = (const pool_water *)(calm - 1);
    const ripples *s = water->pool->surface_;
    between_steps(water, s->swell_before + (int)first, s->swell + (int)first, count, time, into);
}

static surface_motion read_pool_swell(const waterline *line, double x, double time)
{
    (void)time; // the waters' own is at the end of the step
    const lw_core_pool *pool = pool_of_line(line);
    return lw_read_function_(pool->checked_.surface, pool->checked_.context, pool->sign_, x,
                             pool->waters_->time);
}

static surface_motion read_pool_waves(const waterline *line, double x, double time)
{
    (void)time;
    const ripples *s = pool_of_line(line)->surface_;
    double place = (x - line->origin) / line->spacing;
    int i = (int)clamp(place, 0.0, s->strips - 1);
    double t = place - i;
    return LITERAL(surface_motion){
        lerp(s->heights[i] - s->swell[i], s->heights[i + 1] - s->swell[i + 1], t),
        lerp(s->rates[i], s->rates[i + 1], t),
        lerp(s->accelerations[i], s->accelerations[i + 1], t)};
}

static void open_pool(pool_water *water)
{
    lw_core_pool *pool = water->pool;
    const lw_pool_def *def = &pool->checked_;
    const ripples *s = pool->surface_;
    waterline *line = &water->line;
    double sign = pool->sign_;
    double scale = pool->waters_->units_per_metre;
    if (pool->waters_->refresh_) pool->waters_->refresh_(pool);
    memset(line, 0, sizeof *line);
    line->level = sign * def->level;
    line->left = pool_origin(pool);
    line->right = line->left + (def->right - def->left);
    line->bottom = sign * def->bottom;
    line->covered = pool->covered_;
    line->density = def->density / (scale * scale);
    line->current = vec_scale(pool->current, sign);
    if (!s) return;
    line->origin = line->wave_left = s->origin;
    line->wave_right = s->origin + s->width;
    line->wave_depth = s->depth;
    line->spacing = s->width / s->strips;
    line->strips = s->strips;
    if (s->flat) return;
    line->heights = heights_of_surface;
    line->read_swell = s->has_swell && def->surface ? read_pool_swell : NULL;
    line->read_waves = s->alive ? read_pool_waves : NULL;
    line->calm = s->alive ? &water->calm : NULL;
}

typedef struct nearby {
    waterline *first, **end;
} nearby;

// Those with waves go first, since the water's motion that they give holds for the rest too.
static void note_pool(pool_water *water, void *context)
{
    nearby *pools = (nearby *)context;
    open_pool(water);
    waterline **place = water->line.heights ? &pools->first : pools->end;
    water->line.next = *place;
    *place = &water->line;
    if (place == pools->end) pools->end = &water->line.next;
}

waterline *lw_pools_near_(lw_core_waters *waters, vec at, double reach)
{
    nearby pools = {NULL, &pools.first};
    bounds round = {vec_sub(at, xy(reach, reach)), vec_add(at, xy(reach, reach))};
    lw_visit_pools_(waters, round, note_pool, &pools);
    return pools.first;
}

void lw_fit_line_(waterline *line, double thickness, vec current)
{
    line->density *= thickness;
    line->current = vec_add(line->current, current);
    if (!line->calm) return;
    pool_water *water = (pool_water *)line;
    water->calm = *line;
    water->calm.heights = water->pool->surface_->has_swell ? heights_of_swell : NULL;
}

// ---- Stirring ----

// Adds the water that the body displaces at a pose to the posts above it.
static void displace(survey *s, const stirring *move, motion pose, double times)
{
    s->at = linear_of(pose);
    s->heading = vec_scale(vec_at(pose.angular), move->sign);
    s->deposit = times;
    lw_box_survey_(s);
    if (lw_place_survey_(s) && s->exposure > 0.0) lw_survey_wet_(s);
}

void lw_stir_pool_(pool_water *water, const stirring *move, const floated *paid)
{
    const lw_core_pool *pool = water->pool;
    ripples *s = pool->surface_;
    if (!s) return;
    if (paid) s->budget += move->share * SPARED * paid->lost - paid->gained;

    double reach = move->outline->reach;
    motion change = motion_add(move->to, move->from, -1.0);
    double travel = fabs(change.x) + fabs(change.y) + fabs(change.angular) * reach;
    if (move->share * pool->checked_.splash == 0.0 || !(travel > NO_MOVE * reach)) return;

    // A cork rides a wave without changing it, so a body counts by how much water it can displace.
    double whole = water->line.density * move->outline->area;
    double heft = fmax(move->mass / whole, move->wet_fraction);
    double share = move->share * pool->checked_.splash * fmin(2.0 * heft, 1.0) *
                   fmin(move->thickness / pool->checked_.thickness, 1.0);

    survey displaced; // not cleared, since most of it is room for its work
    displaced.outline = move->outline;
    displaced.line = &water->line;
    displaced.seams = NULL;
    displaced.with_drag = false;
    displaced.time = move->time;
    displaced.velocity = NO_MOTION;
    displaced.posts = s->pushed;
    displaced.wet_area = 0.0;
    water->line.heights = heights_of_surface; // the posts are needed, even if they are all level
    displace(&displaced, move, move->from, -share);
    s->stirred |= displaced.wet_area > 0.0;
    displace(&displaced, move, move->to, share);
    s->stirred |= displaced.wet_area > 0.0;
}
