// Arrows: the keel again, in the air, where it is called fletching.

#ifndef SCENES_ARROWS_H
#define SCENES_ARROWS_H

#include "leeway/leeway.h"
#include "scenes/common/history.h"
#include "scenes/common/trail.h"

#define ARROW_LENGTH 3.0 // m: more of a javelin, so that it shows on a phone
#define OLD_ARROWS 6
#define ARROWS_LOWEST (-10.0) // degrees: the ends of the elevation's slider
#define ARROWS_HIGHEST 90.0

enum arrows_body { ARROW_FLETCHED, ARROW_PLAIN };
enum arrows_param { ARROWS_K, ARROWS_OFFSET, ARROWS_SPEED, ARROWS_ELEVATION };
enum arrow_state { ARROW_NOCKED, ARROW_FLYING, ARROW_LANDED, ARROW_STUCK };

// The entries of the legend.
enum { ARROWS_SHOW_FLETCHED, ARROWS_SHOW_PLAIN, ARROWS_SHOW_VELOCITY, ARROWS_SHOW_FORCE };

typedef struct arrow {
    int state;
    pose held; // while it is nocked or stuck
    trail trail;
    history off_path; // degrees
} arrow;

typedef struct range {
    lw_boat hulls[2];
    arrow arrows[2];
    pose old[OLD_ARROWS]; // where earlier pairs ended
    int old_count;        // how many there have ever been
    cpVect aim;           // the next launch's velocity
    bool keyed;           // W or S was the last to move the aim
    bool drawn;           // a pointer or a key is holding the bow
    double launched;      // s: the time of the last launch
    double flew;          // s: when one was last in the air
    double left;          // m: 0, or less while an arrow is behind the bows
    double zoom;          // 1, or more while an arrow is far out
} range;

static const cpVect arrows_bows[2] = {{0.0, 2.0}, {0.0, 4.6}};
static const cpBB arrows_target = {31.0, 0.0, 32.6, 9.0};

void arrows_draw(const stage *stage, painter *p);

#endif
