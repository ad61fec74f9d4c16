// What boats, floaters and the library's other parts share, to act on a Chipmunk body.

#ifndef LEEWAY_PART_H
#define LEEWAY_PART_H

#include "../core/core.h"

#include <chipmunk/chipmunk.h>

// With floats, Chipmunk's structs and ours are laid out differently. These names turn what would be
// a crash into a link error, unless the library was built with CP_USE_DOUBLES=0 as well.
#if !CP_USE_DOUBLES
#define lw_boat_init lw_boat_init_with_CP_USE_DOUBLES_0
#define lw_chassis_init lw_chassis_init_with_CP_USE_DOUBLES_0
#define lw_course_init lw_course_init_with_CP_USE_DOUBLES_0
#define lw_floater_init lw_floater_init_with_CP_USE_DOUBLES_0
#define lw_helmsman_init lw_helmsman_init_with_CP_USE_DOUBLES_0
#define lw_oars_init lw_oars_init_with_CP_USE_DOUBLES_0
#define lw_pool_init lw_pool_init_with_CP_USE_DOUBLES_0
#define lw_ride_init lw_ride_init_with_CP_USE_DOUBLES_0
#define lw_voyage_init_boat lw_voyage_init_boat_with_CP_USE_DOUBLES_0
#endif

// Private: how a part's last call stood to the space's steps. See body.c.
typedef struct lw_turn_ {
    double dt;         // of that call, or 0
    cpTimestamp stamp; // the space's count of steps then
    int slips;         // how many calls in a row have not been followed by one step of that dt
    bool may_sleep;    // the body could fall asleep in that step, with the push unused
    bool heavier;      // the body was given more inertia
    bool in_velocity;  // the push was given at once
} lw_turn_;

#endif
