// The path that a body really took, kept for drawing it.

#ifndef SCENES_TRAIL_H
#define SCENES_TRAIL_H

#include "draw/painter.h"
#include "sim/stage.h"

#define TRAIL_MARKS 200

typedef struct trail_mark {
    pose pose;
    double time;
    double speed; // m/s through the water
} trail_mark;

// The newest TRAIL_MARKS marks. A zeroed trail is empty.
typedef struct trail {
    trail_mark marks[TRAIL_MARKS];
    int laid; // how many marks it has ever had
} trail;

// Lays a mark if the body has come `spacing` metres since the last.
void trail_follow(trail *trail, trail_mark mark, double spacing);
int trail_length(const trail *trail);
const trail_mark *trail_at(const trail *trail, int age); // 0 is the newest

// A thin line from the body, now at `head`, back along the marks. Its oldest part fades out.
void draw_trail(painter *p, const trail *trail, cpVect head, color c);
// Foam that spreads from the path of a hull of this size, and dies away.
void draw_wake(painter *p, const trail *trail, double time, double length, double beam);

#endif
