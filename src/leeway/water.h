// Open water, seen from the side: it has a surface, and no edges.

#ifndef LEEWAY_WATER_H
#define LEEWAY_WATER_H

#include "part.h"

LW_BEGIN_

// What is added to the water's level at x. Both are in the world's units.
typedef cpFloat (*lw_surface_fn)(cpFloat x, cpFloat time, void *context);

// Water fills everything on the side of its surface that gravity points to. With no gravity, that
// is towards -y.
typedef struct lw_water {
    cpFloat density;         // kg/m^3, 0 or more
    cpFloat level;           // the y of the surface, in the world's units, whichever way is down
    lw_surface_fn surface;   // NULL for flat water
    void *context;           // for the surface
    cpFloat spacing;         // m, above 0: the surface is straight between the multiples of this
    cpFloat time;            // s, for the surface. Add dt to it after each cpSpaceStep
    cpFloat units_per_metre; // above 0: 1 in a world of metres, 50 in one of 50 pixels to a metre
    int mark_;               // private: shows that this came from lw_default_water
} lw_water;

// Flat fresh water at y = 0, in a world of metres.
lw_water lw_default_water(void);

// The y of the surface that bodies float on.
cpFloat lw_water_height(const lw_water *water, cpFloat x);

// The part of a body that is under water, in the world's units.
typedef struct lw_wet {
    cpFloat area;     // under the surface
    cpFloat fraction; // of the body's whole area
    cpVect centroid;  // of that area, in the world; the centre of gravity when dry
    cpFloat draft;    // how far the body's lowest point lies under the surface, 0 or more
} lw_wet;

// The wet part of a body's shapes, were its centre of gravity at this point and angle. Circles,
// segments with a radius and polygons, rounded or not, are all exact. Sensors do not count, and
// where shapes overlap the overlap counts twice.
lw_result lw_measure_wet(const cpBody *body, cpVect world_point, cpFloat angle,
                         const lw_water *water, lw_wet *wet);

LW_END_

#endif
