// What the other parts may ask of oars.

#ifndef LEEWAY_PRIVATE_OARS_H
#define LEEWAY_PRIVATE_OARS_H

#include "../oars.h"

// lw_oars_before_step. Unless `wet`, the blades swing back and keep time, but push nothing.
lw_result lw_work_oars_(lw_oars *oars, bool wet, double dt);

#endif
