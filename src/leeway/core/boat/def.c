// A boat's defaults and checks, from the table in def.h.

#include "private/hull.h"

lw_boat_def lw_default_boat_def(void)
{
    lw_boat_def made = {0};
    lw_boat_def *def = &made;
    SET_DEFAULTS(LW_BOAT_CONSTANTS_);
    return made;
}

lw_result lw_check_boat_(lw_core_boat *boat, const char **bad_field)
{
    const lw_boat_def *def = boat->def;
    CHECK_CONSTANTS(LW_BOAT_CONSTANTS_);
    boat->keels_ = 0;
    for (unsigned i = 0; i < LW_MAX_KEELS; i++)
        if (is_keel(&def->keels[i])) boat->keels_ |= 1U << i;
    boat->geared_ = LW_HAS_GEAR_(def);
    return LW_OK;
}
