// A pool's living surface, whose arrays follow it in memory. Lengths are in the world's units, and
// in the water's frame, with y up.

#ifndef LEEWAY_SURFACE_H
#define LEEWAY_SURFACE_H

#include "../../maths/private/plane.h"

// All that decides how waves travel.
typedef struct medium {
    double width, depth, gravity;
    double fade, viscosity;
    double weight; // of the water in a unit of area
    double dt;
    double calm; // waves lower than this are gone
} medium;

// Each array has a number for each post; or, as there are as many, for each standing wave.
typedef struct lw_surface_ {
    int strips; // between the posts: a power of two
    // Where it lies, which is over one pool or a row of tiles.
    struct lw_core_pool *owner; // the pool whose constants it has
    double origin, width, depth;
    double highest; // that a crest can be, and a trough deep

    struct medium medium;    // of the last step
    struct medium turned_in; // the one that `keep` and `trade` are for

    // Heights above the level, where that step ends and where it starts.
    double *heights, *heights_before; // of the whole surface
    double *swell, *swell_before;     // of the game's own part in it
    double *rates, *accelerations;    // of the standing waves' part, where that step ends
    bool has_swell;
    bool flat; // all four are 0

    // What bodies have done since that step.
    double *pushed; // the area of water that they have pushed up at each post
    bool stirred;   // whether there is any
    double budget;  // the energy that the waves may gain; negative if they must lose some

    // The standing waves.
    bool alive;            // there are some
    int quiet;             // steps without any, or a swell
    double *sizes, *rises; // a wave is size x cos(k x), and grows at its frequency x rise
    double *waiting;       // what was pushed up and is not yet covered by the budget
    double *keep, *trade;  // how half a step turns (size, rise)
    double *frequencies;   // rad/s
    double *table, *spare; // for the transform
} ripples;

size_t lw_surface_bytes_(int strips);
void lw_open_surface_(ripples *s, int strips); // in memory that is all zeros
void lw_calm_surface_(ripples *s);

// Moves the waves on. With `has_swell`, fill in the swell next. Then work out the heights.
void lw_step_surface_(ripples *s, const medium *now);
void lw_show_surface_(ripples *s);

double lw_surface_energy_(const ripples *s);

// Adds a bell-shaped hump, at x from the first post.
void lw_poke_surface_(ripples *s, double x, double width, double height);

#endif
