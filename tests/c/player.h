// A scripted player of the river. It sees what the picture shows, 200 ms late, and presses only the
// Left and Right pads.

#ifndef TESTS_PLAYER_H
#define TESTS_PLAYER_H

#include "scenes/river/river.h"

#define PLAYER_TICK 0.1  // s from one look to the next
#define PLAYER_LAG 2     // ticks from a look to the press that answers it
#define PLAYER_VIEW 20.0 // m

// Its choices.
typedef struct style {
    double reach; // m ahead at which it means to be on its line
    double lead;  // s for which it expects the boat to go on turning
    double slack; // rad off its heading at which it lifts a thumb
    double zeal;  // how much harder it steers than it need, since the river turns the bow back
    double carry; // s for which it expects the boat to go on crossing the stream
    double early; // m before a gate or a rock at which it turns to what comes next
} style;

extern const style first_sight;

// A rock or a gate, in m from the boat along the river, and from the river's middle across it.
typedef struct seen {
    double ahead, lateral;
    double size; // a rock's radius, or half of a gate's width. 0 ends a list
    double bank; // half of the river's width there
} seen;

// One look. Directions are from straight downstream.
typedef struct sight {
    double distance, lateral, heading, spin;
    cpVect velocity, current;
    double bend; // rad that the river turns in a metre, just ahead
    seen gate, rocks[MAX_ROCKS];
} sight;

typedef struct player {
    style style;
    unsigned ignored; // a bit for each gate that it makes no try for
    sight sights[PLAYER_LAG + 1];
    int ticks;
    double furthest; // m
    int stalled;     // ticks since it last got a metre further
} player;

#define PRESS_TIME 0.4 // s for each letter of a line

// Opens a course at this width.
stage open_river(int course, double width);
// Does the water under the boat run at less than a quarter of the flow?
bool in_slack_water(const river *self);
// Holds the pads for so long: 'L' or 'R' for one, 'B' for both and '-' for neither.
void press(stage *stage, char pads, double seconds);

// Looks, presses and runs the stage for one tick.
void player_tick(player *player, stage *stage);
// Plays on to the finish, and returns the race's time; or infinity after this many seconds.
double player_race(player *player, stage *stage, double limit);

#endif
