// What boats, floaters and the library's other parts share, to act on a Chipmunk body.

#ifndef LEEWAY_PART_H
#define LEEWAY_PART_H

#include "basics.h"

#include <chipmunk/chipmunk.h>
#include <stdbool.h>

// With floats, Chipmunk's structs and ours are laid out differently. These names turn what would be
// a crash into a link error, unless the library was built with CP_USE_DOUBLES=0 as well.
#if !CP_USE_DOUBLES
#define lw_boat_init lw_boat_init_with_CP_USE_DOUBLES_0
#define lw_chassis_init lw_chassis_init_with_CP_USE_DOUBLES_0
#define lw_course_init lw_course_init_with_CP_USE_DOUBLES_0
#define lw_default_pool_def lw_default_pool_def_with_CP_USE_DOUBLES_0
#define lw_default_water lw_default_water_with_CP_USE_DOUBLES_0
#define lw_floater_init lw_floater_init_with_CP_USE_DOUBLES_0
#define lw_helmsman_init lw_helmsman_init_with_CP_USE_DOUBLES_0
#define lw_hull_init lw_hull_init_with_CP_USE_DOUBLES_0
#define lw_oars_init lw_oars_init_with_CP_USE_DOUBLES_0
#define lw_ride_init lw_ride_init_with_CP_USE_DOUBLES_0
#define lw_voyage_init lw_voyage_init_with_CP_USE_DOUBLES_0
#define lw_voyage_init_boat lw_voyage_init_boat_with_CP_USE_DOUBLES_0
#endif

// Private: what a part remembers of its body from one step to the next. See binding.c.
typedef struct lw_memory_ {
    lw_motion_ expected; // the velocity that the body would have now, had nothing touched it
    lw_motion_ reaction; // the force that contacts and joints gave it a step ago
    lw_motion_ left;     // the force that the last step put on it
    lw_motion_ given;    // the game's own force, which went into that
    double dt;           // of the last step, or 0
    cpTimestamp stamp;   // the space's count of steps then
    bool may_sleep;      // it could fall asleep in that step, with the force unused
} lw_memory_;

#endif
