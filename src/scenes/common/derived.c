#include "scenes/common/derived.h"

#define LIST_ROW(field, unit, range, value) *numbers++ = (in_use ? def : &usual)->field;
#define LIST_GROUP(condition) in_use = (condition);

double *list_tuned_boat(const tuned_boat *boat, double *numbers)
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
    return numbers;
}

double *list_floater_constants(const lw_floater_def *def, double *numbers)
{
    lw_floater_def usual = lw_default_floater_def();
    bool in_use = true;
    LW_FLOATER_CONSTANTS_(LIST_ROW, LIST_GROUP)
    return numbers;
}

double *list_oars_constants(const lw_oars_def *def, double *numbers)
{
#define LIST_OARS_ROW(field, unit, range, value) *numbers++ = def->field;
    LW_OARS_CONSTANTS_(LIST_OARS_ROW, LIST_GROUP)
    return numbers;
}
