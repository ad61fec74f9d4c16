// The first release's ways to step floaters. They keep working, but new code should use
// lw_floater_step.
//
// These calls take a definition or a water that was written as a literal, as 1 m thick and in
// metres. They refuse a body that is not dynamic, and keep the surface along x under any gravity.

#ifndef LEEWAY_FLOATER_ARRAY_H
#define LEEWAY_FLOATER_ARRAY_H

#include "floater.h"

LW_BEGIN_

// Checks the definition, and assigns it if it is sound.
lw_result lw_floater_set_def(lw_floater *floater, const lw_floater_def *def);

// In place of cpSpaceStep. It advances water->time. If one floater fails, nothing moves, and that
// one has a bad_field.
lw_result lw_step_floaters(cpSpace *space, lw_water *water, lw_floater *floaters, size_t count,
                           cpFloat dt);

// Either side of your own cpSpaceStep. The first does all the work, and the second only checks.
lw_result lw_floater_before_step(lw_floater *floater, const lw_water *water, cpFloat dt);
lw_result lw_floater_after_step(lw_floater *floater);

LW_END_

#endif
