// Private: what a helmsman has learnt of a boat, and is doing with it. All of it is in SI units.

#ifndef LEEWAY_HABITS_H
#define LEEWAY_HABITS_H

#include "basics.h"

#include <stdbool.h>

LW_BEGIN_

// How a boat answers full helm.
typedef struct lw_steering_ {
    double sense;  // 1 if it turns to the right, as it does with the rudder aft; or -1
    double radius; // of the circle that it comes round on
    double reach;  // how far it runs on before that circle begins
    double flow;   // the speed past the rudder at which the rest were learnt
    double spin;   // its steady rate of turn
    double check;  // the time that opposite helm takes to stop that turn
    double swing;  // and the angle that it turns meanwhile
} lw_steering_;

// How it gathers way and loses it.
typedef struct lw_powering_ {
    double thrust;            // m/s^2 at rest and full throttle
    double fade;              // s/m: the share of that which is lost to each m/s
    double astern;            // and the share that it has astern
    double linear, quadratic; // its drag, for each kg
} lw_powering_;

typedef enum lw_plan_ { LW_STEERING_, LW_STANDING_ON_, LW_SHORT_ROUND_ } lw_plan_;

typedef struct lw_habits_ {
    double length;
    lw_steering_ steering;
    lw_powering_ powering;
    bool turns_short; // it has the wash and the power astern to back and fill

    double x, y; // the point that it is making for
    lw_plan_ plan;
    bool backing, arrived;
} lw_habits_;

LW_END_

#endif
