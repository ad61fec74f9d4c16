// What the public calls of oars, rides, courses, voyages and chassis share.

#ifndef LEEWAY_GLUE_H
#define LEEWAY_GLUE_H

#include "../course.h"
#include "binding.h"
#include "law_course.h"

// Refuses a field of a definition, and names it in the part's bad_field.
#define REQUIRE_FIELD(part, field, condition)                                                      \
    REQUIRE(condition, LW_ERROR_VALUE, (part)->bad_field, #field)

// A definition that was written out for the first release has no mark, and knows of no scale. One
// that does state a scale is newer, and has no such excuse.
static inline bool lacks_mark(int mark, double units_per_metre)
{
    return mark == 0 && is_between(units_per_metre, 1e-6, 1e6);
}

static inline double scale_of(int mark, double units_per_metre)
{
    return mark == DEFINITION_MARK ? units_per_metre : 1.0;
}

static inline vec3 from_lw(lw_vec3 v)
{
    return (vec3){v.x, v.y, v.z};
}

static inline lw_vec3 to_lw(vec3 v)
{
    return (lw_vec3){(cpFloat)v.x, (cpFloat)v.y, (cpFloat)v.z};
}

// ---- binding_place.c ----

// It is dynamic, kinematic or static, and its place and its velocity are finite.
bool lw_body_is_sound_(const cpBody *body);
void lw_shift_body_(cpBody *body, vec by);
// A force at the centre of gravity, and a torque. A sleeping body is left alone.
void lw_load_body_(cpBody *body, motion force);

// ---- ride.c ----

// Checks the ride and its body. After an error, what was applied to the ride is dropped.
lw_result lw_check_ride_(lw_ride *ride, const char **bad_field);
ride_state lw_read_ride_(const lw_ride *ride);
// False, and nothing is written, if the state is not finite.
bool lw_write_ride_(lw_ride *ride, const ride_state *state);
// Keeps what a law has applied for the ride's next step; and drops all that has been applied.
void lw_load_ride_(lw_ride *ride, const ride_state *state);
void lw_unload_ride_(lw_ride *ride);

// ---- course.c ----

river_bed lw_bed_of_(const lw_course *course);
river_place lw_read_place_(const lw_place *place);
lw_place lw_public_place_(const river_place *place);

#endif
