// The calls of water.h, and open water as the laws see it.

#include "private/frame.h"
#include "private/orbit.h"

lw_water lw_default_water(void)
{
    lw_water made = {0};
    lw_water *def = &made;
    SET_DEFAULTS(LW_WATER_CONSTANTS_);
    return made;
}

static double height_at_post(const lw_water *water, double x, double time)
{
    return water->level + water->surface((lw_real)x, (lw_real)time, water->context);
}

double lw_water_height(const lw_water *water, double x)
{
    if (!water) return NAN;
    if (!water->surface) return water->level;
    double spacing = water->spacing * water->units_per_metre;
    double post = floor(x / spacing);
    double left = height_at_post(water, post * spacing, water->time);
    double right = height_at_post(water, (post + 1.0) * spacing, water->time);
    return left + (right - left) * (x / spacing - post);
}

lw_result lw_check_water_(const lw_water *def, const char **bad_field)
{
    REQUIRE(def, LW_ERROR_NULL, *bad_field, "water");
    REQUIRE(def->mark_ == DEFINITION_MARK, LW_ERROR_DEFINITION, *bad_field, "water");
    bool in_use = true;
#define CHECK_OF_WATER(field, unit, range, value)                                                  \
    REQUIRE(!in_use || judge(def->field, range) == LW_OK, LW_ERROR_WATER, *bad_field,              \
            "water." #field);
    LW_WATER_CONSTANTS_(CHECK_OF_WATER, ENTER_GROUP)
    REQUIRE(def->left <= def->right, LW_ERROR_WATER, *bad_field, "water.right");
    return LW_OK;
}

static void heights_in_frame(const waterline *line, double first, int count, double time,
                             double *into)
{
    const open_water *open = (const open_water *)line;
    for (int i = 0; i < count; i++)
        into[i] = open->sign *
                  height_at_post(open->water, open->sign * (first + i) * line->spacing, time);
}

static surface_motion read_open_water(const waterline *line, double x, double time)
{
    const open_water *open = (const open_water *)line;
    return lw_read_function_(open->water->surface, open->water->context, open->sign, x, time);
}

vec lw_open_water_(open_water *open, const lw_water *water, vec gravity)
{
    vec axis = {gravity.y > 0.0 ? -1.0 : 1.0, 0.0};
    double sign = axis.x;
    if (gravity.x != 0.0) {
        double size = hypot(gravity.x, gravity.y);
        axis = xy(-gravity.y / size, gravity.x / size);
        if (fabs(gravity.x) > fabs(gravity.y)) sign = gravity.x > 0.0 ? -1.0 : 1.0;
    }
    double scale = water->units_per_metre;
    memset(open, 0, sizeof *open);
    open->line.level = sign * water->level;
    open->line.spacing = water->spacing * scale;
    open->line.heights = water->surface ? heights_in_frame : NULL;
    open->line.read_swell = water->surface ? read_open_water : NULL;
    open->line.left = open->line.wave_left = sign > 0.0 ? water->left : -water->right;
    open->line.right = open->line.wave_right = sign > 0.0 ? water->right : -water->left;
    open->line.bottom = open->line.level - water->depth;
    open->line.wave_depth = water->depth;
    open->line.density = water->density / (scale * scale);
    open->water = water;
    open->sign = sign;
    return axis;
}

lw_result lw_measure_outline_(const lw_body *body, const outline *shapes, const lw_water *water,
                              lw_core_wet *wet)
{
    const char *unused = NULL;
    if (!is_finite_vec(body->position) || !isfinite(body->angle)) return LW_ERROR_VALUE;
    lw_result result = lw_check_water_(water, &unused);
    if (result != LW_OK) return result;

    open_water open;
    vec axis = lw_open_water_(&open, water, body->gravity);
    survey s = {shapes, &open.line};
    s.time = water->time;
    s.at = vec_unrotate(body->position, axis);
    s.heading = vec_unrotate(heading_of(body), axis);
    lw_box_survey_(&s);
    if (!lw_place_survey_(&s)) return LW_ERROR_WATER;
    lw_survey_wet_(&s);
    lw_core_wet found = wet_in_world(axis, s.at, wet_part_of(&s));
    if (!is_finite_wet(&found)) return LW_ERROR_VALUE;
    *wet = found;
    return LW_OK;
}

lw_result lw_core_measure_wet(const lw_body *body, const lw_shape *shapes, int count,
                              const lw_water *water, lw_core_wet *wet)
{
    if (!body || !wet) return LW_ERROR_NULL;
    outline traced;
    if (!lw_trace_shapes_(&traced, shapes, count)) return LW_ERROR_SHAPE;
    return lw_measure_outline_(body, &traced, water, wet);
}
