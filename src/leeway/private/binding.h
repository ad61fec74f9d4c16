// The binding: the only code that reads or writes a Chipmunk body, shape or space.

#ifndef LEEWAY_BINDING_H
#define LEEWAY_BINDING_H

#include "../part.h"
#include "plane.h"

static inline vec from_cp(cpVect v)
{
    return (vec){v.x, v.y};
}

static inline cpVect to_cp(vec v)
{
    return cpv((cpFloat)v.x, (cpFloat)v.y);
}

static inline bool is_finite_vect(cpVect v)
{
    return isfinite(v.x) && isfinite(v.y);
}

typedef enum body_kind {
    BODY_UNFIT,   // missing, or dynamic with no mass or moment
    BODY_DRIVEN,  // kinematic or static: forces mean nothing to it
    BODY_OUTSIDE, // dynamic, but in no space
    BODY_ASLEEP,
    BODY_AWAKE,
} body_kind;

body_kind lw_body_kind_(const cpBody *body);

static inline bool is_dynamic(const cpBody *body)
{
    return lw_body_kind_(body) >= BODY_OUTSIDE;
}

// ---- Looking. Its force is left at zero ----

rigid lw_body_now_(const cpBody *body);
vec lw_body_centre_(const cpBody *body); // of gravity
double lw_body_angle_(const cpBody *body);
vec lw_body_gravity_(const cpBody *body); // its space's, or none
vec lw_space_gravity_(const cpSpace *space);

// A point that lies this far aft of the centre of gravity.
static inline cpVect point_aft(const cpBody *body, double distance)
{
    return to_cp(vec_sub(lw_body_centre_(body), vec_scale(lw_body_now_(body).heading, distance)));
}

// The sideways part of the velocity through water that moves so.
static inline cpVect lateral_velocity(const cpBody *body, cpVect current)
{
    rigid now = lw_body_now_(body);
    vec across = vec_perp(now.heading);
    return to_cp(
        vec_scale(across, vec_dot(vec_sub(linear_of(now.velocity), from_cp(current)), across)));
}

// ---- A step: read the body, let a law find the outcome, and hand that to Chipmunk ----

typedef struct reading {
    // Its force holds the game's, the space's gravity and damping, and the steady part of what
    // contacts and joints give.
    rigid rigid;
    motion coming;   // the part of that force which Chipmunk will add by itself
    motion reaction; // and the part of that which is expected of contacts and joints
    bool held;       // it touches something or has a joint
} reading;

// The body must be in a space, and dt above 0. This changes nothing of the body.
reading lw_read_body_(cpBody *body, lw_memory_ *memory, double dt);

// Makes the coming cpSpaceStep move the body at `mean` and leave it at `end`, unless it is held: it
// then moves at the velocity that its contacts have allowed. False, and nothing is written, if the
// outcome is not finite.
bool lw_write_body_(cpBody *body, lw_memory_ *memory, const reading *read, outcome result,
                    double dt);

// ---- Acting at once ----

void lw_wake_body_(cpBody *body);
// At a point given from the centre of gravity. It wakes a sleeping body.
void lw_push_body_(cpBody *body, vec force, vec arm);
// Unlike Chipmunk's setters, this lets the body go on falling asleep.
void lw_set_velocity_(cpBody *body, motion velocity);
// Keeps a pointer in a body's user data, and returns what was there, which must be put back.
void *lw_borrow_user_data_(cpBody *body, void *data);
void lw_step_space_(cpSpace *space, double dt);

#endif
