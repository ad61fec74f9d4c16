// The tank's swell: it is as high as its slider says, whatever floats in it.

#include "rig.h"

#include "scenes/tank/tank.h"

// The tank is longer than a wave, so it always holds a crest and a trough.
static double crest_to_trough(const stage *s)
{
    double low = INFINITY, high = -INFINITY;
    for (int i = -60; i <= 60; i++) {
        double height = lw_pool_height(&((const tank *)s->self)->pool, i / 10.0);
        low = fmin(low, height);
        high = worse(high, height);
    }
    return high - low;
}

static void waves_keep_the_height_that_was_set(void)
{
    static const double heights[] = {0.1, 0.5, 1.2, 2.0};
    static const struct {
        int shape, crates;
        double density, linear_drag;
    } loads[] = {{TANK_BOAT, 3, 0.4, 1.2},   {TANK_BOAT, 8, 0.8, 20.0},
                 {TANK_BOX, 0, 0.4, 1.2},    {TANK_PLANK, 3, 0.4, 0.0},
                 {TANK_CIRCLE, 8, 0.9, 1.2}, {TANK_CATAMARAN, 8, 0.8, 1.2}};
    double furthest = 0.0;
    for (int n = 0; n < COUNT(heights) * COUNT(loads); n++) {
        double height = heights[n % COUNT(heights)];
        int load = n / COUNT(heights);
        check_case("%g m, load %d", height, load);
        stage s = rig_open(SCENE_tank);
        rig_set(&s, "shape", loads[load].shape);
        rig_set(&s, "crates", loads[load].crates);
        rig_set(&s, "density", loads[load].density);
        rig_set(&s, "linear_drag", loads[load].linear_drag);
        stage_reset(&s);
        rig_set(&s, "waves", height);
        double off = 0.0;
        for (int i = 0; i < 400; i++) {
            rig_run(&s, 0.1, 0.0, 0.0);
            off = worse(off, fabs(crest_to_trough(&s) / height - 1.0));
        }
        CHECK_BELOW(off, 0.1);
        furthest = worse(furthest, off);
        stage_close(&s);
    }
    figure("the waves are within %.1f%% of the height that was set", 100.0 * furthest);
    CHECK_PUBLISHED(100.0 * furthest, 8.6, 0.1);
}

int main(void)
{
    RUN(waves_keep_the_height_that_was_set);
    return check_end();
}
