// The calls of pool.h. The pools are kept in one of Chipmunk's trees of boxes.

#include "private/binding.h"
#include "private/pools.h"

#include <stdlib.h>

#define MAX_STRIPS (1 << 20)
#define REBUILD_EVERY 8
#define CALM 1e-4 // m: waves lower than this are gone

// ---- A pool ----

lw_pool_def lw_default_pool_def(void)
{
    return (lw_pool_def){.density = 1000.0,
                         .living = true,
                         .spacing = 0.25,
                         .splash = 0.5,
                         .fade = 0.2,
                         .viscosity = 0.005,
                         .thickness = 1.0,
                         .mark_ = DEFINITION_MARK};
}

#define NEED(condition, name) REQUIRE(condition, LW_ERROR_WATER, pool->bad_field, name)

static lw_result check(lw_pool *pool)
{
    const lw_pool_def *def = &pool->def;
    pool->bad_field = NULL;
    REQUIRE(def->mark_ == DEFINITION_MARK, LW_ERROR_DEFINITION, pool->bad_field, "def");
    NEED(is_constant(fabs(def->left)), "left");
    NEED(is_positive(def->right - def->left), "right");
    NEED(is_constant(fabs(def->level)), "level");
    NEED(is_constant(fabs(def->bottom)), "bottom");
    NEED(is_constant(def->density), "density");
    NEED(is_between(def->splash, 0.0, 1.0), "splash");
    NEED(is_constant(def->fade), "fade");
    NEED(is_constant(def->viscosity), "viscosity");
    NEED(is_positive(def->thickness), "thickness");
    return LW_OK;
}

static medium medium_of(const lw_pool *pool, double dt)
{
    const lw_pool_def *def = &pool->checked_;
    double scale = pool->waters_->units_per_metre;
    double gravity = fabs(lw_space_gravity_(pool->waters_->space).y);
    return (medium){.width = def->right - def->left,
                    .depth = fabs(def->bottom - def->level),
                    .gravity = gravity,
                    .fade = def->fade,
                    .viscosity = def->viscosity * scale * scale,
                    .weight = gravity * def->density * def->thickness / (scale * scale),
                    .dt = dt,
                    .calm = CALM * scale};
}

static void step_surface(lw_pool *pool, double dt)
{
    const lw_pool_def *def = &pool->checked_;
    surface *s = pool->surface_;
    medium now = medium_of(pool, dt);
    lw_step_surface_(s, &now);
    s->has_swell = def->surface;
    double sign = pool->sign_;
    for (int i = 0; i <= s->strips && def->surface; i++) {
        double x = sign * (pool_origin(pool) + now.width * i / s->strips);
        double height = sign * def->surface((cpFloat)x, pool->waters_->time, def->context);
        if (!isfinite(height)) pool->bad_field = "surface";
        s->swell[i] = isfinite(height) ? clamp(height, -now.depth, now.depth) : 0.0;
    }
    lw_show_surface_(s);
}

static lw_result make_surface(lw_pool *pool, const lw_waters *waters)
{
    const lw_pool_def *def = &pool->def;
    double needed = (def->right - def->left) / (def->spacing * waters->units_per_metre);
    NEED(is_positive(def->spacing) && needed <= MAX_STRIPS, "spacing");
    int strips = 4;
    while (strips < needed)
        strips *= 2;
    pool->surface_ = calloc(1, lw_surface_bytes_(strips));
    REQUIRE(pool->surface_, LW_ERROR_MEMORY, pool->bad_field, "spacing");
    lw_open_surface_(pool->surface_, strips);
    pool->posts = strips + 1;
    return LW_OK;
}

lw_result lw_pool_init(lw_pool *pool, lw_waters *waters, const lw_pool_def *def)
{
    if (!pool) return LW_ERROR_NULL;
    lw_pool_def given = def ? *def : lw_default_pool_def(); // it may be the pool's own
    *pool = (lw_pool){.def = given, .posts = 2, .checked_ = given};
    REQUIRE(def, LW_ERROR_NULL, pool->bad_field, "def");
    REQUIRE(waters && waters->index_, LW_ERROR_NULL, pool->bad_field, "waters");
    lw_result result = check(pool);
    if (result != LW_OK) return result;
    double down = lw_space_gravity_(waters->space).y;
    double depth = given.bottom - given.level;
    NEED(depth * down >= 0.0, "bottom");
    pool->sign_ = down > 0.0 || depth > 0.0 ? -1.0 : 1.0;
    NEED(given.living || !given.surface, "living");
    if (given.living) result = make_surface(pool, waters);
    if (result != LW_OK) return result;

    pool->waters_ = waters;
    pool->id_ = ++waters->added_;
    cpSpatialIndexInsert(waters->index_, pool, pool->id_);
    // Pools that are added in a row would make the tree a list.
    if (pool->id_ % REBUILD_EVERY == 0) cpBBTreeOptimize(waters->index_);
    if (pool->surface_) step_surface(pool, 0.0);
    return LW_OK;
}

static void release(void *pool, void *unused)
{
    (void)unused;
    lw_pool *self = pool;
    free(self->surface_);
    self->surface_ = NULL;
    self->waters_ = NULL;
}

void lw_pool_free(lw_pool *pool)
{
    if (!pool || !pool->waters_) return;
    cpSpatialIndexRemove(pool->waters_->index_, pool, pool->id_);
    release(pool, NULL);
}

cpFloat lw_pool_height(const lw_pool *pool, cpFloat x)
{
    if (!pool || isnan(x)) return NAN;
    const lw_pool_def *def = &pool->checked_;
    const surface *s = pool->surface_;
    if (!s) return def->level;
    double sign = pool->sign_;
    double place = clamp((sign * x - pool_origin(pool)) / s->medium.width, 0.0, 1.0) * s->strips;
    int i = (int)fmin(place, s->strips - 1);
    double height = s->heights[i] + (s->heights[i + 1] - s->heights[i]) * (place - i);
    return (cpFloat)(def->level + sign * height);
}

lw_result lw_pool_poke(lw_pool *pool, cpFloat x, cpFloat width, cpFloat height)
{
    if (!pool) return LW_ERROR_NULL;
    const lw_pool_def *def = &pool->checked_;
    pool->bad_field = NULL;
    NEED(pool->surface_, "living");
    REQUIRE(isfinite(x), LW_ERROR_VALUE, pool->bad_field, "x");
    REQUIRE(is_positive(width), LW_ERROR_VALUE, pool->bad_field, "width");
    REQUIRE(is_constant(fabs(height)), LW_ERROR_VALUE, pool->bad_field, "height");
    if (is_between(x, def->left, def->right))
        lw_poke_surface_(pool->surface_, pool->sign_ * x - pool_origin(pool), width, height);
    return LW_OK;
}

void lw_pool_calm(lw_pool *pool)
{
    if (pool && pool->surface_) lw_calm_surface_(pool->surface_);
}

double lw_pool_energy(const lw_pool *pool)
{
    if (!pool || !pool->surface_) return 0.0;
    double scale = pool->waters_->units_per_metre;
    return lw_surface_energy_(pool->surface_) / (scale * scale);
}

// ---- All of them ----

static cpBB box_of(void *pool)
{
    return pool_box(pool);
}

lw_result lw_waters_init(lw_waters *waters, cpSpace *space, cpFloat units_per_metre)
{
    if (!waters) return LW_ERROR_NULL;
    *waters = (lw_waters){space, units_per_metre};
    if (!space) return LW_ERROR_NULL;
    if (!is_positive(units_per_metre)) return LW_ERROR_VALUE;
    waters->index_ = cpBBTreeNew(box_of, NULL);
    return waters->index_ ? LW_OK : LW_ERROR_MEMORY;
}

void lw_waters_free(lw_waters *waters)
{
    if (!waters || !waters->index_) return;
    cpSpatialIndexEach(waters->index_, release, NULL);
    cpSpatialIndexFree(waters->index_);
    waters->index_ = NULL;
}

typedef struct round_of_steps {
    double dt;
    lw_result result;
} round_of_steps;

static void step_pool(void *pool, void *round)
{
    lw_pool *self = pool;
    round_of_steps *all = round;
    lw_waters *waters = self->waters_;
    lw_result result = check(self);
    if (result == LW_OK) {
        self->checked_ = self->def;
        if (self->sign_ * (self->def.level - self->def.bottom) < 0.0)
            self->checked_.level = self->def.bottom;
        cpSpatialIndexReindexObject(waters->index_, self, self->id_);
    }
    if (self->surface_ && all->dt > 0.0) step_surface(self, all->dt);
    if (!self->bad_field) return;
    all->result = result == LW_OK ? LW_ERROR_WATER : result;
    waters->bad_pool = self;
}

lw_result lw_waters_step(lw_waters *waters, cpFloat dt)
{
    if (!waters || !waters->index_) return LW_ERROR_NULL;
    waters->bad_pool = NULL;
    if (!is_time_step(dt)) return LW_ERROR_STEP;
    waters->time += dt;
    round_of_steps all = {dt, LW_OK};
    cpSpatialIndexEach(waters->index_, step_pool, &all);
    return all.result;
}

typedef struct question {
    cpVect point;
    lw_pool *answer;
} question;

static cpCollisionID try_pool(void *asked, void *pool, cpCollisionID id, void *unused)
{
    (void)unused;
    question *q = asked;
    lw_pool *self = pool;
    double depth = self->sign_ * (lw_pool_height(self, q->point.x) - q->point.y);
    if (cpBBContainsVect(pool_box(self), q->point) && depth >= 0.0 && !is_empty(self))
        q->answer = self;
    return id;
}

lw_pool *lw_waters_find(const lw_waters *waters, cpVect point)
{
    question q = {point};
    if (waters && waters->index_)
        cpSpatialIndexQuery(waters->index_, &q, cpBBNewForCircle(point, 0.0), try_pool, NULL);
    return q.answer;
}
