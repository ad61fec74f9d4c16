#include "scenes/common/flow.h"

#include "draw/shapes.h"
#include "sim/random.h"

#define CELLS 7 // to a hull's length. Each has one speck

cpVect flow_at(const passage *hull, cpVect point)
{
    return cpvneg(cpvadd(hull->way, cpvmult(cpvperp(cpvsub(point, hull->at.at)), hull->turn)));
}

void draw_streak(painter *p, cpVect head, cpVect way, color c)
{
    draw_ribbon(p, (cpVect[]){head, cpvsub(head, way)}, 2, (double[]){px(p, 2.4), px(p, 1.0)},
                (color[]){c, fade(c, 0.1)});
    draw_disc(p, head, px(p, 1.6), c);
}

// The specks are fixed in the water, so they pass the hull at its true speed.
void draw_flow(painter *p, const passage *hull, color c)
{
    double cell = hull->length / CELLS;
    cpVect middle = cpvmult(cpvsub(hull->at.at, hull->flowed), 1.0 / cell);
    for (int i = 0; i < 4 * CELLS * CELLS; i++) {
        int row = (int)lround(middle.y) - CELLS + i / (2 * CELLS);
        int column = (int)lround(middle.x) - CELLS + i % (2 * CELLS);
        rng random = {(uint64_t)row * 65537U + (uint64_t)column};
        cpVect at = cpv(column + random_between(&random, 0.1, 0.9), row);
        at.y += random_between(&random, 0.1, 0.9);
        double strength = fmin(3.0 * (1.0 - cpvdist(at, middle) / CELLS), 0.8);
        at = cpvadd(cpvmult(at, cell), hull->flowed);
        if (strength > 0.0)
            draw_streak(p, at, cpvclamp(flow_at(hull, at), hull->length / 2.0), fade(c, strength));
    }
}
