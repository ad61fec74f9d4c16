// What the parts of a helmsman under sail share.
//
// Angles are measured from the eye of the wind, and are positive to its left. A side is 1 while the
// bow is left of the wind, and -1 while it is right of it.

#ifndef LEEWAY_STANDING_H
#define LEEWAY_STANDING_H

#include "helm.h"

// How the boat stands to the wind.
typedef struct standing {
    lw_sailing_ polar;
    double wind_speed;
    vec eye; // towards the wind
    double heading, side;
    double way;     // as a share of what it needs to tack
    double slide;   // rad by which its leeway is more than that of a beat
    double highest; // the nearest heading to the wind that it may take now
} standing;

// ---- prospects.c ----

// How the boat sails in a wind of this speed, which it may first have to learn.
lw_sailing_ lw_sailing_in_(lw_habits_ *habits, const lookout *seen, double wind_speed);

// Whether the polar can gain along a course over the ground, which is a unit vector.
lw_hindrance lw_judge_course_(lw_progress_ *progress, const lookout *seen, const standing *s,
                              vec course);

// Whether the current is so fast that a point cannot be regained once it has swept the boat past.
bool lw_is_swept_on_(const lookout *seen, const standing *s, vec point);

// Keeps account of the ground that a beat has lost.
void lw_count_losses_(lw_progress_ *progress, const lookout *seen, const standing *s, bool beating);

// Keeps the schedule for a point, and says whether the boat is far behind it.
bool lw_is_overdue_(lw_habits_ *habits, const lookout *seen, const standing *s, vec point);

#endif
