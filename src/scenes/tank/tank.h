// The tank: a hull and some crates afloat, seen from the side.

#ifndef SCENES_TANK_H
#define SCENES_TANK_H

#include "draw/painter.h"
#include "leeway/leeway.h"
#include "sim/random.h"
#include "sim/stage.h"

#define TANK_MAX_CRATES 8
#define TANK_CRATE_SIDE 0.6
#define TANK_CIRCLE_RADIUS 0.5
#define TANK_CURVE_POINTS 121
#define TANK_HALF_WIDTH 6.0
#define TANK_POSTS 129           // on the pool's surface
#define TANK_SPECKS 400          // drops and bubbles at one time
#define TANK_MOST_ENERGY 16000.0 // J in the waves, at which fingers can add no more
#define TANK_MOVABLE ((cpShapeFilter){CP_NO_GROUP, CP_ALL_CATEGORIES, ~SCENERY})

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
    TANK_SPLASH,
    TANK_THRUST,
    TANK_ALONG,
};

enum tank_shape { TANK_BOAT, TANK_BOX, TANK_PLANK, TANK_CIRCLE, TANK_CATAMARAN, TANK_SHAPES };

enum tank_readout { TANK_DRAFT, TANK_HEEL, TANK_WET, TANK_ARM };

// The entries of the legend.
enum {
    TANK_SHOW_WET_PART,
    TANK_SHOW_WEIGHT,
    TANK_SHOW_LIFT,
    TANK_SHOW_LOAD,
    TANK_SHOW_DRAG,
    TANK_SHOW_ORBITS
};

// A hull is up to three convex pieces that share edges. The circle has none.
typedef struct hull_piece {
    int count;
    cpVect points[7];
} hull_piece;

typedef struct tank_grip {
    cpConstraint *joint; // NULL if the pointer came down on nothing
    int pointer;
    cpVect paddle; // with no joint, a point that chases the pointer and stirs the water
} tank_grip;

// A drop or a bubble.
typedef struct speck {
    cpVect at, velocity;
    double radius; // m, or 0 once it is gone
    bool is_bubble;
} speck;

typedef struct spray {
    speck specks[TANK_SPECKS];
    int next;                // the oldest, which a new one replaces
    double foam[TANK_POSTS]; // 1 is white water
    rng random;
} spray;

typedef struct tank {
    lw_waters waters;
    lw_pool pool;
    double heights_before[TANK_POSTS]; // the pool's, one step ago
    lw_water water;                    // the pool's surface, to measure and draw
    double wave_height, splash;
    spray spray;

    lw_floater floaters[TANK_FIRST_CRATE + TANK_MAX_CRATES];
    int shape;
    cpVect centroid;                // of the hull, in its own frame
    double area;                    // m^2
    double gyration;                // m^2: the moment for each kg
    double arms[TANK_CURVE_POINTS]; // the righting arm from -180 to 180 degrees, in m

    tank_grip grips[MAX_POINTERS];
    int grip_count;
    cpVect poked; // where the last tap landed

    cpVect load;                      // N that the crates put on the hull, smoothed
    cpVect load_at;                   // m from its centre of gravity, in the world's axes
    double rested;                    // s for which the hull has lain still
    double statics[TANK_LINEAR_DRAG]; // the parameters that decide how things lie,
    double statics_time;              // and when one of them last changed
} tank;

extern const hull_piece tank_pieces[TANK_SHAPES][3];

// Adds the hull's body, at the origin and with a mass yet to be set.
cpBody *tank_add_hull(stage *stage);
double tank_hull_height(const tank *self, double angle); // m from its lowest point to its highest
// Writes the corners round the hull as two derived lists, x and then y down, and returns their end.
double *tank_list_outline(const tank *self, double *numbers);
// The height of the centre of gravity at which the hull, held at this angle, floats in flat water.
double tank_floating_height(const tank *self, double angle, double density, lw_wet *wet);
// The greatest depth of any part of the hull under a surface that is straight between the posts.
double tank_greatest_depth(const tank *self);
// Lets each pointer hold the body that it came down on, or else stir the water.
void tank_follow_pointers(stage *stage, const input *input);
// A tap: it splashes open water, and otherwise dunks whatever is nearest.
void tank_poke(stage *stage, cpVect at);

void tank_fill(stage *stage);
void tank_tune_water(stage *stage);
// Steps the pool and the floaters, ahead of the space.
void tank_step_water(stage *stage);
// How far the swell has carried the water that rests at this point.
cpVect tank_swell_shift(const tank *self, cpVect rest, double time);
int tank_post_at(double x); // the nearest
// How much of its effect a finger has here, 0 to 1. It falls as the waves grow, which bounds them.
double tank_finger_share(const tank *self, double x);

// Each adds about `amount` drops at the surface, or bubbles, or fewer with less splash.
void tank_spray(tank *self, double x, cpVect velocity, double amount);
void tank_bubble(tank *self, cpVect at, cpVect velocity, double amount);
// Throws up drops round something that goes through the surface at this speed.
void tank_splash(tank *self, double x, double speed);
void tank_step_spray(stage *stage);

void tank_draw(const stage *stage, painter *p);
// The picture's layers, from the back. Specks are drawn where they were `ago` seconds before the
// last step.
void tank_draw_behind(painter *p, const lw_water *water, double floor);
void tank_draw_specks(painter *p, const tank *self, double ago, bool bubbles);
void tank_draw_foam(painter *p, const lw_water *water, const double *foam);
void tank_draw_tint(painter *p, const lw_water *water, double floor, double opacity);
void tank_draw_surface(painter *p, const lw_water *water, double floor, const double *foam);
void tank_draw_basin(painter *p, cpBB in);

#endif
