// Open water, seen from the side: it has a surface that bodies do not move.

#ifndef LEEWAY_CORE_WATER_H
#define LEEWAY_CORE_WATER_H

#include "../maths/body.h"

LW_BEGIN_

// What is added to the water's level at x. Both are in the world's units.
typedef lw_real (*lw_surface_fn)(lw_real x, lw_real time, void *context);

// Water fills everything on the side of its surface that gravity points to. With no gravity, that
// is towards -y.
typedef struct lw_water {
    double density;         // kg/m^3, 0 or more
    double level;           // the y of the surface, in the world's units, whichever way is down
    lw_surface_fn surface;  // NULL for flat water
    void *context;          // for the surface
    double spacing;         // m, above 0: the surface is straight between the multiples of this
    double time;            // s, for the surface. Add dt to it after each step
    double units_per_metre; // above 0: 1 in a world of metres, 50 in one of 50 pixels to a metre
    double left, right;     // the x of its ends, in the world's units. They start infinite
    double depth;           // 0 or more, in the world's units. It starts infinite
    int mark_;              // private: shows that this came from lw_default_water
} lw_water;

// clang-format off
#define LW_WATER_CONSTANTS_(ROW, GROUP)                \
    ROW(density,         "kg/m^3", FROM_0,  1000.0)    \
    ROW(level,           "",       FINITE,  0.0)       \
    ROW(units_per_metre, "",       ABOVE_0, 1.0)       \
    ROW(left,  "", BETWEEN(-INFINITY, DBL_MAX), -INFINITY) \
    ROW(right, "", BETWEEN(-DBL_MAX, INFINITY), INFINITY)  \
    ROW(depth, "", BETWEEN(0.0, INFINITY),      INFINITY)  \
    GROUP(def->surface != NULL)                        \
    ROW(spacing,         "m",      ABOVE_0, 0.25)
// clang-format on

// Flat fresh water at y = 0, in a world of metres.
lw_water lw_default_water(void);

// The y of the surface that bodies float on.
double lw_water_height(const lw_water *water, double x);

// The part of a body that is under water, in the world's units.
typedef struct lw_core_wet {
    double area;     // under the surface
    double fraction; // of the body's whole area
    lw_vec centroid; // of that area, in the world; the centre of gravity when dry
    double draft;    // how far the body's lowest point lies under the surface, 0 or more
} lw_core_wet;

// A polygon, a capsule or a circle: three or more corners, two or one, grown by a radius. A polygon
// may run either way round, and must be convex if it has a radius.
typedef struct lw_shape {
    const lw_vec *corners; // from the body's centre of gravity, in its axes and the world's units
    int count;
    double radius; // 0 or more
} lw_shape;

// The wet part of some shapes on a body. It is exact, but where shapes overlap the overlap counts
// twice.
lw_result lw_core_measure_wet(const lw_body *body, const lw_shape *shapes, int count,
                              const lw_water *water, lw_core_wet *wet);

LW_END_

#endif
