// The fleet: up to ten thousand of the pond's green boats, in eddies.

#ifndef SCENES_FLEET_H
#define SCENES_FLEET_H

#include "leeway/leeway.h"
#include "sim/stage.h"

#define FLEET_CORNERS 5
#define FLEET_SKIN 0.01 // m of rounding: contacts within it are far cheaper to find than overlaps
#define FLEET_PAIRS                                                                                \
    12 // for each boat at most: more than fit round a hull, unless they are piled up
#define MAX_WHIRLS 10
#define FLEET_SLOW 0x1e9a86ffU // the colours of boats
#define FLEET_FAST 0xf2ffb0ffU
#define FLEET_WATER 0x3f8db0ffU // and of the current's arrows

enum fleet_param { FLEET_COUNT, FLEET_K, FLEET_OFFSET, FLEET_CURRENT };
enum fleet_readout { FLEET_STEP_TIME, FLEET_DRAW_TIME, FLEET_MEAN_SPEED, FLEET_CONTACTS };

// The entries of the legend.
enum { FLEET_SHOW_SLOW, FLEET_SHOW_BRISK, FLEET_SHOW_FAST, FLEET_SHOW_CURRENT };

// What a paddle leaves behind: water that turns, and moves on the way that the paddle went.
typedef struct whirl {
    cpVect at, push;
    double strength; // 1 when new; it dies away
} whirl;

typedef struct eddies {
    cpVect corner;            // of the water, bottom left
    cpVect cells;             // eddies to a metre, along x and y
    double steady;            // the strength of the large eddies
    double passing;           // and that of the small ones, which come and go
    double radius;            // m, of a whirl
    whirl whirls[MAX_WHIRLS]; // the newest first
    int whirl_count;
} eddies;

typedef struct fleet {
    lw_boat_def def; // of them all
    lw_core_boat *hulls;
    eddies water;
    cpVect paddle;
    bool stirring;
} fleet;

// From the bow round the left side, and back along its mirror image.
static const cpVect fleet_hull[FLEET_CORNERS] = {
    {2.0, 0.0}, {0.3, 0.7}, {-2.0, 0.5}, {-2.0, -0.5}, {0.3, -0.7}};

// A wave of period 2 made of parabolas, which costs far less than a sine: its height and its slope.
static inline cpVect swell(double x)
{
    double t = x - 2.0 * floor(x / 2.0 + 0.5);
    return cpv(t * (1.0 - fabs(t)), 1.0 - 2.0 * fabs(t));
}

// The eddies are the curl of a stream function that is zero along the shores, so no water gathers
// anywhere or crosses a shore.
static inline cpVect eddies_at(const eddies *water, cpVect point)
{
    double x = (point.x - water->corner.x) * water->cells.x;
    double y = (point.y - water->corner.y) * water->cells.y;
    cpVect a = swell(x);
    cpVect b = swell(y);
    cpVect c = swell(2.0 * x);
    cpVect d = swell(2.0 * y);
    cpVect flow = cpv((water->steady * a.x * b.y + water->passing * c.x * d.y) * water->cells.y,
                      -(water->steady * a.y * b.x + water->passing * c.y * d.x) * water->cells.x);
    for (const whirl *w = water->whirls; w < water->whirls + water->whirl_count; w++) {
        cpVect r = cpvmult(cpvsub(point, w->at), 1.0 / water->radius);
        double near = fmax(1.0 - cpvlengthsq(r) / 4.0, 0.0);
        flow = cpvadd(
            flow, cpvmult(cpvadd(w->push, cpvmult(cpvperp(r), 4.0)), w->strength * near * near));
    }
    return flow;
}

// Gives an empty space a broad phase made for many boats of one size. It does all that Chipmunk's
// own does, but is quick only at finding which of the fleet's hulls touch.
void fleet_use_grid(cpSpace *space, cpBB area);
extern cpSpatialIndexClass fleet_grid;
void fleet_draw(const stage *stage, struct painter *p);

#endif
