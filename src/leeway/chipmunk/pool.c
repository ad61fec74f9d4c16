// The calls of pool.h.

#include "private/water.h"

#include <chipmunk/chipmunk_structs.h>

static void refresh(lw_core_pool *core)
{
    core->current = from_cp(pool_of(core)->current);
}

static bool is_open(const lw_waters *waters)
{
    return waters && waters->core_.units_per_metre > 0.0;
}

lw_result lw_waters_init(lw_waters *waters, cpSpace *space, cpFloat units_per_metre)
{
    if (!waters) return LW_ERROR_NULL;
    *waters = (lw_waters){space, units_per_metre};
    if (!space) return LW_ERROR_NULL;
    waters->stamp_ = space->stamp - 1;
    lw_result result =
        lw_core_waters_init(&waters->core_, from_cp(space->gravity), units_per_metre);
    waters->core_.refresh_ = refresh;
    return result;
}

void lw_waters_free(lw_waters *waters)
{
    if (waters) lw_core_waters_free(&waters->core_);
}

static lw_result advance(lw_waters *waters, double dt)
{
    lw_core_waters *core = &waters->core_;
    core->gravity = from_cp(waters->space->gravity);
    lw_result result = lw_core_waters_step(core, dt);
    for (lw_core_pool *pool = core->first_; pool; pool = pool->after_)
        pool_of(pool)->bad_field = pool->bad_field;
    waters->bad_pool = pool_of(core->bad_pool);
    waters->time = (cpFloat)core->time;
    if (result != LW_ERROR_STEP && dt > 0.0) waters->stamp_ = waters->space->stamp;
    return result;
}

void lw_catch_up_(lw_waters *waters, double dt)
{
    if (!is_open(waters) || waters->stamp_ == waters->space->stamp || !(dt > 0.0 && isfinite(dt)))
        return;
    waters->result_ = advance(waters, dt);
    waters->ahead_ = true;
}

lw_result lw_waters_step(lw_waters *waters, cpFloat dt)
{
    if (!is_open(waters)) return LW_ERROR_NULL;
    const char *at_fault;
    if (lw_check_turn_(waters->space, &waters->turn_, dt, &at_fault) != LW_OK)
        return LW_ERROR_ORDER;
    bool done = waters->ahead_ && waters->stamp_ == waters->space->stamp && dt > 0.0;
    if (dt > 0.0) waters->ahead_ = false;
    return done ? waters->result_ : advance(waters, dt);
}

lw_pool *lw_waters_find(const lw_waters *waters, cpVect point)
{
    return waters ? pool_of(lw_core_waters_find(&waters->core_, from_cp(point))) : NULL;
}

lw_result lw_pool_init(lw_pool *pool, lw_waters *waters, const lw_pool_def *def)
{
    if (!pool) return LW_ERROR_NULL;
    lw_pool_def given = def ? *def : lw_default_pool_def(); // it may be the pool's own
    if (waters && lw_is_listed_(&waters->core_, &pool->core_)) lw_pool_free(pool);
    *pool = (lw_pool){.def = given};
    if (is_open(waters)) waters->core_.gravity = from_cp(waters->space->gravity);
    lw_result result =
        lw_core_pool_init(&pool->core_, waters ? &waters->core_ : NULL, def ? &pool->def : NULL);
    pool->posts = pool->core_.posts;
    pool->bad_field = pool->core_.bad_field;
    return result;
}

void lw_pool_free(lw_pool *pool)
{
    if (pool) lw_core_pool_free(&pool->core_);
}

cpFloat lw_pool_height(const lw_pool *pool, cpFloat x)
{
    return (cpFloat)lw_core_pool_height(pool ? &pool->core_ : NULL, x);
}

lw_result lw_pool_poke(lw_pool *pool, cpFloat x, cpFloat width, cpFloat height)
{
    if (!pool) return LW_ERROR_NULL;
    lw_result result = lw_core_pool_poke(&pool->core_, x, width, height);
    pool->bad_field = pool->core_.bad_field;
    return result;
}

void lw_pool_calm(lw_pool *pool)
{
    if (pool) lw_core_pool_calm(&pool->core_);
}

double lw_pool_energy(const lw_pool *pool)
{
    return pool ? lw_core_pool_energy(&pool->core_) : 0.0;
}
