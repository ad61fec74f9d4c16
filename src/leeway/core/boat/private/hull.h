// A boat's law, and what the polar, the helmsman and the river ask of a boat.

#ifndef LEEWAY_HULL_H
#define LEEWAY_HULL_H

#include "../../maths/private/plane.h"
#include "../boat.h"

static inline bool is_keel(const lw_keel *keel)
{
    return LW_IS_KEEL_(*keel);
}

// A design is fitted to the mass that the body has when the boat is given it.
static inline void fit_to(lw_core_boat *boat, const lw_body *body)
{
    if (boat->def->mass == boat->fitted_for_ || !is_free(body)) return;
    boat->fitted_for_ = boat->def->mass;
    boat->fit_ = boat->def->mass > 0.0 ? body->mass / boat->def->mass : 1.0;
}

// Checks the boat's definition, and notes which keels and gear it has.
lw_result lw_check_boat_(lw_core_boat *boat, const char **bad_field);

// The law, for a boat that has been checked. It takes no account of fit, pace or oars. It moves the
// rudder and the boom, and reports the forces of whatever gear the boat has.
outcome lw_step_hull_(lw_core_boat *boat, const rigid *body, double dt);

// lw_core_boat_step, with a force that is handed over together with the water's.
lw_result lw_step_boat_with_(lw_core_boat *boat, lw_body *body, motion force, double dt);

void lw_find_polar_(const lw_boat_def *def, double mass, double sheet, double wind_speed,
                    lw_polar *polar);

#endif
