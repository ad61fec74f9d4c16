// What the parts of the river's picture share.

#ifndef SCENES_RIVER_LOOK_H
#define SCENES_RIVER_LOOK_H

#include "scenes/river/river.h"

// One frame's view of the river. All that is drawn follows from this, and nothing is kept.
typedef struct sight {
    const river *river;
    tilt camera;
    cpBB clear; // the part of the picture that the clock and the pads leave
    const scenery *colors;
    double time;
    double flowed;   // m that the water has come in mid-stream
    double from, to; // m: the part of the course that is drawn
} sight;

// Starts the picture.
sight sight_of(const stage *stage, painter *p);
// 1 for most of what is drawn, and down to 0 at its two ends, so that nothing appears at once.
double sight_presence(const sight *s, double distance);
// Whether a point is within so many metres of showing.
bool sight_shows(const sight *s, const painter *p, lw_vec3 point, double margin);

// The valley is cut across at fixed places, and twice at a fall. The last downstream comes first,
// so that what is nearer and higher covers it.
typedef struct reach {
    lw_station cuts[MAX_PATH_POINTS];
    int count;
} reach;

void reach_of(reach *out, const sight *s);
bool is_fall(const lw_station *below, const lw_station *above);
// 1 at a fall, and 0 from so many metres away.
double nearness_to_fall(const lw_course *course, double distance, double within);

// What the water does at a place. Each is about 0 to 1.
typedef struct mood {
    double slack; // the share of the flow that an eddy takes. Above 1 it runs upstream
    double rough; // white, for being fast or steep
} mood;

mood mood_at(const river *self, const lw_place *place);

// m over the water, at the top of the beach or the wall.
double bank_height(const lw_course *course, double distance);

void draw_land(painter *p, const sight *s, const reach *r);
void draw_trees(painter *p, const sight *s);
// Over the distance, where what is drawn comes to an end.
void draw_haze(painter *p, const sight *s);
void draw_water(painter *p, const sight *s, const reach *r);
void draw_foam(painter *p, const sight *s);
void draw_rocks(painter *p, const sight *s);
// The way through the next gate, on the water.
void draw_way(painter *p, const sight *s);
// Those that the boat has come abreast of, or the others.
void draw_gates(painter *p, const sight *s, bool passed);
void draw_gate_pointer(painter *p, const sight *s);

#endif
