// The tank's water: a pool that bodies and fingers stir, over a swell.

#include "scenes/tank/tank.h"

#define WAVE_NUMBER (2.0 * CP_PI / 9.0)
#define WAVE_FREQUENCY sqrt((GRAVITY) * (WAVE_NUMBER)) // that of deep water
#define POST_SPACING (2.0 * TANK_HALF_WIDTH / (TANK_POSTS - 1))
#define MOST_SPLASH 0.55 // the pool's. In a real tank, much of the water would go round a body
#define SLOW_FADE 0.06   // 1/s: waves cross the tank several times,
#define QUICK_FADE 0.5   // and then go, so that the readouts come to rest,
#define FAINT 90.0       // once they have fewer J than this
#define HIGHEST 0.8      // m from the swell, at which fingers can raise the water no further

static double swell(double x, double time, void *context)
{
    const tank *self = context;
    return self->wave_height / 2.0 * sin(WAVE_NUMBER * x + WAVE_FREQUENCY * time);
}

// Water goes round in circles, which shrink with depth. leeway/core/floater/orbit.c has the theory.
cpVect tank_swell_shift(const tank *self, cpVect rest, double time)
{
    return cpvmult(cpvforangle(WAVE_NUMBER * rest.x + WAVE_FREQUENCY * time),
                   self->wave_height / 2.0 * exp(WAVE_NUMBER * rest.y));
}

int tank_post_at(double x)
{
    return (int)cpfclamp((x + TANK_HALF_WIDTH) / POST_SPACING + 0.5, 0.0, TANK_POSTS - 1);
}

// At a post, and at a time within the last step.
static double pool_surface(double x, double time, void *context)
{
    const tank *self = context;
    double ago = cpfclamp01((self->water.time - time) * STEP_RATE);
    return cpflerp(lw_pool_height(&self->pool, x), self->heights_before[tank_post_at(x)], ago);
}

void tank_fill(stage *stage)
{
    tank *self = stage->self;
    self->water = lw_default_water();
    self->water.surface = pool_surface;
    self->water.context = self;
    self->water.spacing = POST_SPACING;

    lw_pool_def def = lw_default_pool_def();
    def.left = stage->bounds.l;
    def.right = stage->bounds.r;
    def.bottom = stage->bounds.b;
    def.spacing = POST_SPACING;
    def.viscosity = 0.015;
    def.context = self;
    lw_waters_init(&self->waters, stage->space, 1.0);
    if (lw_pool_init(&self->pool, &self->waters, &def) != LW_OK) abort(); // as stage_allocate does
}

void tank_tune_water(stage *stage)
{
    tank *self = stage->self;
    bool new_swell = self->wave_height != stage->params[TANK_WAVES];
    self->wave_height = stage->params[TANK_WAVES];
    self->splash = stage->params[TANK_SPLASH];
    self->pool.def.splash = MOST_SPLASH * self->splash;
    self->pool.def.surface = self->wave_height > 0.0 ? swell : NULL;
    if (new_swell) lw_waters_step(&self->waters, 1e-12); // so that it shows while paused
    if (self->splash == 0.0) lw_pool_calm(&self->pool);
}

void tank_step_water(stage *stage)
{
    tank *self = stage->self;
    for (int i = 0; i < TANK_POSTS; i++)
        self->heights_before[i] = lw_pool_height(&self->pool, i * POST_SPACING - TANK_HALF_WIDTH);
    self->pool.def.fade = lw_pool_energy(&self->pool) > FAINT ? SLOW_FADE : QUICK_FADE;
    lw_waters_step(&self->waters, STEP_TIME);
    for (int i = 0; i < stage->actor_count; i++) {
        // A body that is left out must make no waves, so it waits where it is.
        if (stage_has(stage, i))
            lw_floater_step_in(&self->floaters[i], &self->waters, STEP_TIME);
        else
            cpBodySetVelocity(self->floaters[i].body, cpvzero);
    }
    self->water.time += STEP_TIME;
}

double tank_finger_share(const tank *self, double x)
{
    double height = fabs(lw_pool_height(&self->pool, x) - swell(x, self->water.time, (void *)self));
    double taken = fmax(height / HIGHEST, lw_pool_energy(&self->pool) / TANK_MOST_ENERGY);
    return self->splash * cpfclamp01(2.0 * (1.0 - taken));
}
