// Making a floater, and checking its constants.

#include "private/frame.h"

lw_floater_def lw_default_floater_def(void)
{
    lw_floater_def made = {LW_METHOD_EXACT};
    lw_floater_def *def = &made;
    SET_DEFAULTS(LW_FLOATER_CONSTANTS_);
    return made;
}

lw_result lw_check_floater_def_(const lw_floater_def *def, const char **bad_field)
{
    REQUIRE(def, LW_ERROR_NULL, *bad_field, "def");
    REQUIRE(def->mark_ == DEFINITION_MARK, LW_ERROR_DEFINITION, *bad_field, "def");
    REQUIRE(def->method == LW_METHOD_EXACT || def->method == LW_METHOD_BOUNDS, LW_ERROR_VALUE,
            *bad_field, "def.method");
    bool in_use = true;
#define CHECK_OF_FLOATER(field, unit, range, value)                                                \
    REQUIRE(!in_use || judge(def->field, range) == LW_OK, judge(def->field, range), *bad_field,    \
            "def." #field);
    LW_FLOATER_CONSTANTS_(CHECK_OF_FLOATER, ENTER_GROUP)
    return LW_OK;
}

lw_result lw_core_floater_init(lw_core_floater *floater, const lw_shape *shapes, int count,
                               const lw_floater_def *def)
{
    if (!floater) return LW_ERROR_NULL;
    memset(floater, 0, sizeof *floater);
    floater->def = def;
    floater->shapes = shapes;
    floater->shape_count = count;
    outline traced;
    REQUIRE(lw_trace_shapes_(&traced, shapes, count), LW_ERROR_SHAPE, floater->bad_field, "shapes");
    return lw_check_floater_def_(def, &floater->bad_field);
}

void lw_core_floater_reset(lw_core_floater *floater, lw_body *body)
{
    if (!floater || !body) return;
    lw_core_floater fresh = {floater->current, floater->def, floater->shapes, floater->shape_count};
    *floater = fresh;
    stop_body(body);
}
