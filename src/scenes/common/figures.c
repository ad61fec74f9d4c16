#include "scenes/common/figures.h"

#define LIST_ROW(field, unit, range, value) *numbers++ = (in_use ? def : &usual)->field;
#define LIST_GROUP(condition) in_use = (condition);

void list_boat_figures(const boat_figures *boat, double *numbers)
{
    *numbers++ = boat->length;
    *numbers++ = boat->moment;
    *numbers++ = boat->sheet;
    *numbers++ = boat->wind;
    *numbers++ = boat->current;
    const lw_boat_def *def = &boat->def;
    lw_boat_def usual = lw_default_boat_def();
    bool in_use = true;
    LW_BOAT_CONSTANTS_(LIST_ROW, LIST_GROUP)
}

void list_floater_constants(const lw_floater_def *def, double *numbers)
{
    lw_floater_def usual = lw_default_floater_def();
    bool in_use = true;
    LW_FLOATER_CONSTANTS_(LIST_ROW, LIST_GROUP)
}
