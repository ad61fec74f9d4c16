// Water that is made of tiles, against the same water as one pool.

#include "lido.h"

enum { COLUMNS = 16, ROWS = 4 };

// The lido's own pool gives way to tiles of 1 m, which are made in a scrambled order.
static void tile(lido *l, lw_pool tiles[COLUMNS * ROWS])
{
    lw_pool_def def = l->pool.def;
    lw_pool_free(&l->pool);
    for (int n = 0; n < COLUMNS * ROWS; n++) {
        int place = n * 37 % (COLUMNS * ROWS);
        int row = place / COLUMNS;
        def.left = place % COLUMNS - COLUMNS / 2.0;
        def.right = def.left + 1.0;
        def.level = -row;
        def.bottom = def.level - 1.0;
        CHECK(lw_pool_init(&tiles[place], &l->waters, &def) == LW_OK);
    }
}

static cpBody *add_raft(lido *l)
{
    cpBody *raft = cpSpaceAddBody(l->space, cpBodyNew(0.0, 0.0));
    lido_keep(l, cpBoxShapeNew(raft, 4.0, 0.5, 0.0), 0.5);
    cpBodySetPosition(raft, cpv(0.3, 1.0));
    cpBodySetAngle(raft, 0.2);
    lw_floater_def def = lw_default_floater_def();
    CHECK(lw_floater_init(&l->floaters[l->count++], raft, &def) == LW_OK);
    return raft;
}

static void a_raft_and_a_stone_move_as_in_one_pool(void)
{
    for (int living = 0; living < 2; living++) {
        check_case("living: %d", living);
        static lw_pool tiles[COLUMNS * ROWS];
        lido lidos[2];
        for (lido *l = lidos; l < lidos + 2; l++) {
            lido_open(l, COLUMNS, ROWS, 60.0);
            lw_pool_free(&l->pool);
            l->pool.def.living = living;
            CHECK(lw_pool_init(&l->pool, &l->waters, &l->pool.def) == LW_OK);
            add_raft(l);
            if (!living) lido_add(l, BALL, 1.5, (pose){{-5.0, 1.0}});
        }
        tile(&lidos[1], tiles);
        double apart = 0.0, waves_apart = 0.0, highest = 0.0;
        int splashes[2] = {0};
        for (int i = 0; i < 600; i++) {
            for (int n = 0; n < 2; n++) {
                lido_step(&lidos[n]);
                splashes[n] += lidos[n].floaters[0].splash.entered;
            }
            for (int n = 0; n < lidos[0].count; n++)
                apart = worse(apart, cpvdist(pose_of(lidos[0].floaters[n].body).at,
                                             pose_of(lidos[1].floaters[n].body).at));
            double height = lw_pool_height(&lidos[0].pool, 6.5);
            waves_apart = worse(waves_apart, fabs(lw_pool_height(&tiles[14], 6.5) - height));
            highest = worse(highest, height);
        }
        figure("on tiles, bodies are within %.1e m and waves of %.2f m within %.1e m", apart,
               highest, waves_apart);
        CHECK_BELOW(apart, 0.005);
        CHECK_BELOW(waves_apart, 0.005);
        CHECK(!living || highest > 0.03);
        CHECK(splashes[0] == 1 && splashes[1] == 1);
        lido_close(&lidos[0]);
        lido_close(&lidos[1]);
    }
}

static void waves_last_through_a_tide_and_stop_at_a_missing_tile(void)
{
    static lw_pool tiles[COLUMNS * ROWS];
    lido l;
    lido_open(&l, COLUMNS, ROWS, 60.0);
    tile(&l, tiles);
    lido_step(&l);
    CHECK(lw_pool_poke(&tiles[2], -5.5, 2.0, 0.2) == LW_OK);
    double start = lw_pool_energy(&tiles[2]);
    for (int i = 0; i < 60; i++) {
        for (int n = 0; n < COLUMNS; n++)
            tiles[n].def.level += 0.001;
        lido_step(&l);
    }
    CHECK_BETWEEN(lw_pool_energy(&tiles[15]) / start, 0.5, exp(-2.0 * l.pool.def.fade));

    lw_pool_free(&tiles[8]);
    lido_step(&l);
    CHECK(lw_pool_poke(&tiles[2], -5.5, 2.0, 0.2) == LW_OK);
    lido_run(&l, 5.0);
    CHECK_ABOVE(lw_pool_energy(&tiles[7]), 1.0);
    CHECK_NEAR(lw_pool_energy(&tiles[9]), 0.0, 0.0);
    lido_close(&l);
}

int main(void)
{
    RUN(a_raft_and_a_stone_move_as_in_one_pool);
    RUN(waves_last_through_a_tide_and_stop_at_a_missing_tile);
    return check_end();
}
