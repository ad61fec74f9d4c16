// The tank: a hull and some crates afloat, seen from the side.

#ifndef SCENES_TANK_H
#define SCENES_TANK_H

#include "draw/painter.h"
#include "leeway/leeway.h"
#include "sim/stage.h"

#define TANK_MAX_CRATES 8
#define TANK_CRATE_SIDE 0.6
#define TANK_CIRCLE_RADIUS 0.5
#define TANK_CURVE_POINTS 121

enum { TANK_HULL, TANK_FIRST_CRATE };

enum tank_param {
    TANK_DENSITY,
    TANK_BALLAST,
    TANK_SHAPE,
    TANK_METHOD,
    TANK_WAVES,
    TANK_CRATES,
    TANK_LINEAR_DRAG,
    TANK_DRAG_COEFFICIENT,
    TANK_ANGULAR_DRAG,
};

enum tank_shape { TANK_BOAT, TANK_BOX, TANK_PLANK, TANK_CIRCLE, TANK_CATAMARAN, TANK_SHAPES };

enum tank_readout { TANK_DRAFT, TANK_HEEL, TANK_WET, TANK_ARM };

// A hull is up to three convex parts that share edges. The circle has none.
typedef struct hull_part {
    int count;
    cpVect points[7];
} hull_part;

typedef struct tank_grip {
    cpConstraint *joint; // NULL if the pointer came down on nothing
    int pointer;
} tank_grip;

typedef struct tank {
    lw_water water;
    lw_floater floaters[TANK_FIRST_CRATE + TANK_MAX_CRATES];
    int shape;
    cpVect centroid; // of the hull, in its own frame
    double area;     // m^2
    double gyration; // m^2: the moment for each kg
    double wave_height;
    double arms[TANK_CURVE_POINTS]; // the righting arm from -180 to 180 degrees, in m

    tank_grip grips[MAX_POINTERS];
    int grip_count;
    double throttle; // -1 to 1
    bool biting;     // the propeller is wet
    cpVect poked;    // where the last tap landed on a body

    cpVect load;                      // N that the crates put on the hull, smoothed
    cpVect load_at;                   // m from its centre of gravity, in the world's axes
    double rested;                    // s for which the hull has lain still
    double statics[TANK_LINEAR_DRAG]; // the parameters that decide how things lie,
    double statics_time;              // and when one of them last changed
} tank;

extern const hull_part tank_parts[TANK_SHAPES][3];
extern const cpVect tank_propeller; // in the boat's frame

// Adds the hull's body, at the origin and with a mass yet to be set.
cpBody *tank_add_hull(stage *stage);
// The height of the centre of gravity at which the hull, held at this angle, floats in flat water.
double tank_floating_height(const tank *self, double angle, double density, lw_wet *wet);
// Lets each pointer hold the body that it came down on.
void tank_follow_pointers(stage *stage, const input *input);
// Dunks whatever is nearest to a point.
void tank_poke(stage *stage, cpVect at);
void tank_draw(const stage *stage, painter *p);

#endif
