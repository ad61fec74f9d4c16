// Spray, bubbles and foam. They are only drawn: nothing here acts on a body or on the water.

#include "scenes/tank/tank.h"

#include "draw/shapes.h"

#define SLOWEST_SLAP 0.7 // m/s into the water, below which a hull throws no spray
#define FASTEST_SLAP 9.0 // m/s
#define SLAP_SAMPLES 24  // places on the surface that are tried in each step
#define BUBBLE_RISE 16.0 // m/s for each m of radius
#define FOAM_FADE 1.1    // 1/s

static double any(tank *self, double low, double high)
{
    return random_between(&self->spray.random, low, high);
}

// An amount that is not whole is rounded by chance.
static void scatter(tank *self, speck like, double amount)
{
    spray *all = &self->spray;
    for (int n = (int)(amount * self->splash + any(self, 0.0, 1.0)); n > 0; n--) {
        speck *one = &all->specks[all->next];
        all->next = (all->next + 1) % TANK_SPECKS;
        *one = like;
        one->at.x += any(self, -0.1, 0.1);
        cpVect stray = cpvforangle(any(self, -0.3, 0.3));
        one->velocity = cpvrotate(like.velocity, cpvmult(stray, any(self, 0.4, 1.0)));
        one->radius = 0.016 + any(self, 0.0, 0.06) * any(self, 0.2, 1.0);
    }
}

void tank_spray(tank *self, double x, cpVect velocity, double amount)
{
    cpVect at = cpv(x, lw_pool_height(&self->pool, x) + 0.03);
    scatter(self, (speck){at, cpvclamp(velocity, FASTEST_SLAP)}, amount);
}

void tank_bubble(tank *self, cpVect at, cpVect velocity, double amount)
{
    scatter(self, (speck){at, cpvclamp(velocity, FASTEST_SLAP), .is_bubble = true}, amount);
}

void tank_splash(tank *self, double x, double speed)
{
    speed = fmin(speed, FASTEST_SLAP);
    for (int side = -1; side <= 1 && speed > SLOWEST_SLAP; side++)
        tank_spray(self, x + 0.15 * side, cpv(0.3 * side * speed, 1.15 * speed), 1.6 * speed);
}

// Where a body's side meets the surface and drives into it, the water goes up and outwards.
static void slap(stage *stage, double x)
{
    tank *self = stage->self;
    cpVect at = cpv(x, lw_pool_height(&self->pool, x));
    cpPointQueryInfo side;
    if (!cpSpacePointQueryNearest(stage->space, at, 0.15, TANK_MOVABLE, &side)) return;
    cpVect velocity = cpBodyGetVelocityAtWorldPoint(cpShapeGetBody(side.shape), side.point);
    double speed = fmin(cpvdot(velocity, side.gradient), FASTEST_SLAP);
    if (side.distance < -0.1 || speed < SLOWEST_SLAP) return;
    cpVect up = cpv(copysign(0.55, side.gradient.x) * speed + 0.5 * velocity.x, 1.3 + 1.35 * speed);
    tank_spray(self, x, up, 1.2 * (speed - SLOWEST_SLAP));
    tank_bubble(self, cpv(x, at.y - 0.2), velocity, 0.25 * speed);
}

static void move_speck(tank *self, speck *one)
{
    if (one->is_bubble) {
        cpVect rising =
            cpv(0.3 * sin(6.0 * one->at.y + 300.0 * one->radius), 0.5 + BUBBLE_RISE * one->radius);
        one->velocity = cpvlerp(one->velocity, rising, 4.0 * STEP_TIME);
    } else {
        one->velocity.y -= GRAVITY * STEP_TIME;
    }
    one->at = cpvadd(one->at, cpvmult(one->velocity, STEP_TIME));
    if (fabs(one->at.x) > TANK_HALF_WIDTH) one->velocity.x = copysign(0.3, -one->at.x);

    bool under = one->at.y < lw_pool_height(&self->pool, one->at.x);
    if (one->is_bubble ? under : !under || one->velocity.y > 0.0) return;
    self->spray.foam[tank_post_at(one->at.x)] += 9.0 * one->radius;
    one->radius = 0.0;
}

void tank_step_spray(stage *stage)
{
    tank *self = stage->self;
    bool any_fast = false;
    for (int i = 0; i < stage->actor_count; i++) {
        if (!stage_has(stage, i)) continue;
        const lw_floater *floater = &self->floaters[i];
        const lw_splash *splash = &floater->splash;
        if (splash->entered || splash->left)
            tank_splash(self, splash->point.x,
                        fabs(splash->velocity.y) * (splash->entered ? 1.0 : 0.6));

        cpVect velocity = cpBodyGetVelocity(floater->body);
        double speed = fmin(cpvlength(velocity), FASTEST_SLAP);
        any_fast |= speed + fabs(cpBodyGetAngularVelocity(floater->body)) > SLOWEST_SLAP;
        if (floater->wet.fraction < 0.97 || speed < 0.1) continue;
        double size = sqrt(floater->wet.area);
        cpVect from = cpvadd(floater->wet.centroid, cpv(any(self, -0.5, 0.5) * size, 0.0));
        tank_bubble(self, from, cpvzero, 18.0 * size * speed * STEP_TIME);
    }
    for (int i = 0; any_fast && self->splash > 0.0 && i < SLAP_SAMPLES; i++)
        slap(stage, any(self, -TANK_HALF_WIDTH, TANK_HALF_WIDTH));

    for (speck *one = self->spray.specks; one < self->spray.specks + TANK_SPECKS; one++)
        if (one->radius > 0.0) move_speck(self, one);

    // Foam spreads and fades.
    double *foam = self->spray.foam;
    for (int i = 0; i < TANK_POSTS; i++) {
        double passed = i > 0 ? 0.1 * (foam[i] - foam[i - 1]) : 0.0;
        foam[i - (i > 0)] += passed;
        foam[i] = fmax((foam[i] - passed) * (1.0 - FOAM_FADE * STEP_TIME) - 1e-4, 0.0);
    }
}

void tank_draw_specks(painter *p, const tank *self, double ago, bool bubbles)
{
    const color pale = 0xeefaffffU;
    for (const speck *one = self->spray.specks; one < self->spray.specks + TANK_SPECKS; one++) {
        if (one->radius == 0.0 || one->is_bubble != bubbles) continue;
        cpVect at = cpvsub(one->at, cpvmult(one->velocity, ago));
        if (bubbles) {
            draw_ring(p, at, 1.3 * one->radius, 0.022, fade(pale, 0.9));
            continue;
        }
        cpVect streak[] = {at, cpvsub(at, cpvmult(one->velocity, 0.045))};
        draw_ribbon(p, streak, 2, (double[]){2.0 * one->radius, 0.0},
                    (color[]){fade(pale, 0.8), fade(pale, 0.2)});
        draw_disc(p, at, one->radius, pale);
    }
}
