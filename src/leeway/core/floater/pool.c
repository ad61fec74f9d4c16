// The calls of pool.h.

#include "private/pools.h"

#include <stdlib.h>

#define CALM 1e-4 // m: waves lower than this are gone

// ---- A pool ----

lw_pool_def lw_default_pool_def(void)
{
    lw_pool_def made = {0};
    lw_pool_def *def = &made;
    SET_DEFAULTS(LW_POOL_CONSTANTS_);
    def->living = true;
    return made;
}

#define NEED_OF_POOL(condition, name) REQUIRE(condition, LW_ERROR_WATER, pool->bad_field, name)

static lw_result check_pool_def(const lw_pool_def *def, const char **bad_field)
{
    CHECK_CONSTANTS(LW_POOL_CONSTANTS_);
    REQUIRE(def->right > def->left, LW_ERROR_VALUE, *bad_field, "right");
    return LW_OK;
}

static lw_result check_pool(lw_core_pool *pool)
{
    pool->bad_field = NULL;
    lw_result result = check_pool_def(pool->def, &pool->bad_field);
    return result == LW_ERROR_VALUE || result == LW_ERROR_OFFSET ? LW_ERROR_WATER : result;
}

static medium medium_of(const lw_core_pool *pool, double dt)
{
    const lw_pool_def *def = &pool->checked_;
    double scale = pool->waters_->units_per_metre;
    medium m;
    m.width = pool->surface_->width;
    m.depth = pool->surface_->depth;
    m.gravity = fabs(pool->waters_->gravity.y);
    m.fade = def->fade;
    m.viscosity = def->viscosity * scale * scale;
    m.weight = m.gravity * def->density * def->thickness / (scale * scale);
    m.dt = dt;
    m.calm = CALM * scale;
    return m;
}

static void step_surface(lw_core_pool *pool, double dt)
{
    const lw_pool_def *def = &pool->checked_;
    ripples *s = pool->surface_;
    medium now = medium_of(pool, dt);
    lw_step_surface_(s, &now);
    s->has_swell = def->surface;
    double sign = pool->sign_;
    for (int i = 0; i <= s->strips && def->surface; i++) {
        double x = sign * (s->origin + now.width * i / s->strips);
        double height = sign * def->surface((lw_real)x, (lw_real)pool->waters_->time, def->context);
        if (!isfinite(height)) pool->bad_field = "surface";
        s->swell[i] = isfinite(height) ? clamp(height, -s->highest, s->highest) : 0.0;
    }
    lw_show_surface_(s);
}

static lw_result make_surface(lw_core_pool *pool, const lw_core_waters *waters)
{
    const lw_pool_def *def = pool->def;
    double needed = (def->right - def->left) / (def->spacing * waters->units_per_metre);
    NEED_OF_POOL(needed <= MAX_POOL_STRIPS, "spacing");
    int strips = 4;
    while (strips < needed)
        strips *= 2;
    pool->own_surface_ = (ripples *)calloc(1, lw_surface_bytes_(strips));
    REQUIRE(pool->own_surface_, LW_ERROR_MEMORY, pool->bad_field, "spacing");
    lw_open_surface_(pool->own_surface_, strips);
    lw_stand_alone_(pool);
    pool->posts = strips + 1;
    return LW_OK;
}

lw_result lw_core_pool_init(lw_core_pool *pool, lw_core_waters *waters, const lw_pool_def *def)
{
    if (!pool) return LW_ERROR_NULL;
    if (lw_is_listed_(waters, pool)) lw_core_pool_free(pool);
    memset(pool, 0, sizeof *pool);
    pool->def = def;
    pool->posts = 2;
    REQUIRE(def, LW_ERROR_NULL, pool->bad_field, "def");
    pool->checked_ = *def;
    REQUIRE(waters && waters->units_per_metre > 0.0, LW_ERROR_NULL, pool->bad_field, "waters");
    lw_result result = check_pool(pool);
    if (result != LW_OK) return result;
    double down = waters->gravity.y;
    double depth = def->bottom - def->level;
    NEED_OF_POOL(depth * down >= 0.0, "bottom");
    pool->sign_ = down > 0.0 || depth > 0.0 ? -1.0 : 1.0;
    NEED_OF_POOL(def->living || !def->surface, "living");
    if (def->living) result = make_surface(pool, waters);
    if (result != LW_OK) return result;

    if (!lw_list_pool_(waters, pool) || !lw_reserve_tile_(waters, pool)) {
        lw_core_pool_free(pool);
        REQUIRE(false, LW_ERROR_MEMORY, pool->bad_field, "waters");
    }
    if (pool->surface_) step_surface(pool, 0.0);
    return LW_OK;
}

void lw_core_pool_free(lw_core_pool *pool)
{
    if (!pool) return;
    if (pool->waters_) {
        lw_release_tile_(pool->waters_, pool);
        lw_unlist_pool_(pool);
    }
    free(pool->own_surface_);
    pool->surface_ = pool->own_surface_ = NULL;
}

double lw_core_pool_height(const lw_core_pool *pool, double x)
{
    if (!pool || isnan(x)) return NAN;
    const lw_pool_def *def = &pool->checked_;
    const ripples *s = pool->surface_;
    if (!s) return def->level;
    double sign = pool->sign_;
    double place = clamp((sign * x - s->origin) / s->width, 0.0, 1.0) * s->strips;
    int i = (int)fmin(place, s->strips - 1);
    double height = s->heights[i] + (s->heights[i + 1] - s->heights[i]) * (place - i);
    return def->level + sign * height;
}

lw_result lw_core_pool_poke(lw_core_pool *pool, double x, double width, double height)
{
    if (!pool) return LW_ERROR_NULL;
    pool->bad_field = NULL;
    NEED_OF_POOL(pool->own_surface_, "living");
    REQUIRE(isfinite(x), LW_ERROR_VALUE, pool->bad_field, "x");
    REQUIRE(is_positive(width), LW_ERROR_VALUE, pool->bad_field, "width");
    REQUIRE(is_constant(fabs(height)), LW_ERROR_VALUE, pool->bad_field, "height");
    ripples *s = pool->surface_;
    if (s && is_between(pool->sign_ * x - s->origin, 0.0, s->width))
        lw_poke_surface_(s, pool->sign_ * x - s->origin, width, height);
    return LW_OK;
}

void lw_core_pool_calm(lw_core_pool *pool)
{
    if (pool && pool->surface_) lw_calm_surface_(pool->surface_);
}

double lw_core_pool_energy(const lw_core_pool *pool)
{
    if (!pool || !pool->surface_) return 0.0;
    double scale = pool->waters_->units_per_metre;
    return lw_surface_energy_(pool->surface_) / (scale * scale);
}

// ---- All of them ----

lw_result lw_core_waters_init(lw_core_waters *waters, lw_vec gravity, double units_per_metre)
{
    if (!waters) return LW_ERROR_NULL;
    memset(waters, 0, sizeof *waters);
    if (!is_positive(units_per_metre) || !is_finite_vec(gravity)) return LW_ERROR_VALUE;
    waters->gravity = gravity;
    waters->units_per_metre = units_per_metre;
    return LW_OK;
}

void lw_core_waters_free(lw_core_waters *waters)
{
    if (!waters) return;
    while (waters->first_)
        lw_core_pool_free(waters->first_);
    free(waters->tree_);
    free(waters->reserve_);
    waters->tree_ = NULL;
    waters->reserve_ = NULL;
    waters->units_per_metre = 0.0;
}

// Takes in whatever the game has changed in a pool's definition.
static lw_result update_pool(lw_core_pool *pool)
{
    lw_result result = check_pool(pool);
    if (result != LW_OK) return result;
    const lw_pool_def *def = pool->def;
    lw_pool_def before = pool->checked_;
    lw_pool_def *now = &pool->checked_;
    *now = *def;
    if (pool->sign_ * (def->level - def->bottom) < 0.0) now->level = def->bottom;
    if (now->left != before.left || now->right != before.right || now->level != before.level ||
        now->bottom != before.bottom || now->density != before.density ||
        now->surface != before.surface || now->context != before.context)
        lw_stale_tree_(pool->waters_);
    return LW_OK;
}

lw_result lw_core_waters_step(lw_core_waters *waters, double dt)
{
    if (!waters || waters->units_per_metre == 0.0) return LW_ERROR_NULL;
    waters->bad_pool = NULL;
    if (!is_time_step(dt)) return LW_ERROR_STEP;
    waters->time += dt;
    lw_result worst = LW_OK;
    for (lw_core_pool *pool = waters->first_; pool; pool = pool->after_) {
        lw_result result = update_pool(pool);
        if (result == LW_OK) continue;
        worst = result;
        waters->bad_pool = pool;
    }
    bool rejoined = waters->must_join_;
    if (rejoined) lw_join_tiles_(waters);
    for (lw_core_pool *pool = waters->first_; pool; pool = pool->after_) {
        if (pool->surface_ && pool->surface_->owner == pool && (dt > 0.0 || rejoined))
            step_surface(pool, dt);
        if (!pool->bad_field || worst != LW_OK) continue;
        worst = LW_ERROR_WATER;
        waters->bad_pool = pool;
    }
    return worst;
}

typedef struct sounding {
    vec point;
    lw_core_pool *pool;
} sounding;

static void try_pool(pool_water *water, void *context)
{
    lw_core_pool *pool = water->pool;
    sounding *asked = (sounding *)context;
    if (pool->sign_ * (lw_core_pool_height(pool, asked->point.x) - asked->point.y) >= 0.0)
        asked->pool = pool;
}

lw_core_pool *lw_core_waters_find(const lw_core_waters *waters, lw_vec point)
{
    sounding asked = {point, NULL};
    if (waters) lw_visit_pools_(waters, LITERAL(bounds){point, point}, try_pool, &asked);
    return asked.pool;
}
