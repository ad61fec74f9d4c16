// Private: what a helmsman has learnt of a boat, and is doing with it. It is in SI units.

#ifndef LEEWAY_HABITS_H
#define LEEWAY_HABITS_H

#include "polar.h"

LW_BEGIN_

// Why a helmsman cannot take the boat where it is asked to. This one type is public.
typedef enum lw_hindrance {
    LW_UNHINDERED,         // it can. This is 0
    LW_BECALMED,           // there is no wind to sail by
    LW_NO_WAY_UPWIND,      // the boat's polar gains too little that way, even in still water
    LW_CURRENT_TOO_STRONG, // the current takes more than the boat can gain
    LW_NO_HEADWAY          // the boat should gain, but has long failed to, as when it is held
} lw_hindrance;

// How a boat turns under full helm.
typedef struct lw_steering_ {
    double sense;  // 1 if it turns to the right, as it does with the rudder aft; or -1
    double radius; // of the circle that it comes round on
    double reach;  // how far it runs on before that circle begins
    double flow;   // the speed past the rudder at which the rest were learnt
    double spin;   // its steady rate of turn
    double check;  // the time that opposite helm takes to stop that turn
    double swing;  // and the angle that it turns meanwhile
} lw_steering_;

// How it speeds up and slows down.
typedef struct lw_powering_ {
    double thrust;            // m/s^2 at rest and full throttle
    double fade;              // s/m: the share of that which is lost to each m/s
    double astern;            // and the share that it has astern
    double linear, quadratic; // its drag, for each kg
    double hull_speed;        // or 0
} lw_powering_;

// One way of sailing, from its polar. The angles are off the wind, and the speed is a share of the
// wind's.
typedef struct lw_slant_ {
    double heading, track, speed;
} lw_slant_;

// How it sails in one strength of wind: at its best upwind, across the wind, and downwind.
typedef struct lw_sailing_ {
    lw_slant_ beat, reach, run;
    // The most that it can make good in each of the polar's directions, by any mix of headings.
    // It is a share of the wind's speed.
    float made_good[LW_POLAR_POINTS];
    bool known;
} lw_sailing_;

#define LW_WINDS_ 12 // the strengths of wind in which sailing is learnt

// The manoeuvre in hand. Standing on is going straight to make room for a turn, and turning short
// round is turning by going astern and ahead.
typedef enum lw_plan_ {
    LW_STEERING_,
    LW_STANDING_ON_,
    LW_SHORT_ROUND_,
    LW_TACKING_,
    LW_GYBING_
} lw_plan_;

// How a boat under sail is getting on, beside what its polar promises.
typedef struct lw_progress_ {
    bool hopeful;  // the polar has promised that it can gain on this point or course
    double owed;   // m to windward that it has lost in going about, and has yet to win back
    double before; // what it owed as it last began to go about
    double loss;   // the most that it has lost in going about once
    double behind; // s by which it is behind a slack schedule; negative is ahead
} lw_progress_;

typedef struct lw_habits_ {
    double length;
    lw_steering_ steering;
    lw_powering_ powering;
    lw_sailing_ sailing[LW_WINDS_]; // each is learnt when the boat first meets such a wind

    lw_vec point;      // that it is making for
    lw_vec lane_start; // from that point to where its lane begins, in the units of the world
    double leaving;    // the tack that it is turning from: 1 with the bow left of the wind, or -1
    double luff;       // how fast it was last turning towards the wind
    double nearest;    // rad: how near the wind it has come in this tack
    double labouring;  // how long it has been slow or sliding, in lengths that the wind has blown
    double trim;       // rad that it steers further off the wind than it means to go
    lw_progress_ progress;
    lw_hindrance cannot;
    lw_plan_ plan;

    bool turns_short; // it has the wash and the power astern to turn short round
    bool sails;
    bool in_lane;      // it cannot steer straight for the point
    bool missed_stays; // its last tack failed, so it will go round the other way
    bool gathering;    // it has laboured, and so borne away to gather way
    bool spilling;     // and has let its sail flap, to do that
    bool backing, arrived;
} lw_habits_;

LW_END_

#endif
