// The calls of water.h, and open water as the laws see it.

#include "private/binding_floater.h"
#include "private/frame.h"

lw_water lw_default_water(void)
{
    return (lw_water){
        .density = 1000.0, .spacing = 0.25, .units_per_metre = 1.0, .mark_ = DEFINITION_MARK};
}

static double scale_of(const lw_water *water)
{
    return water->mark_ == DEFINITION_MARK ? water->units_per_metre : 1.0;
}

static double height_at_post(const lw_water *water, double x, double time)
{
    return water->level + water->surface((cpFloat)x, (cpFloat)time, water->context);
}

cpFloat lw_water_height(const lw_water *water, cpFloat x)
{
    if (!water) return NAN;
    if (!water->surface) return water->level;
    double spacing = water->spacing * scale_of(water);
    double post = floor(x / spacing);
    double left = height_at_post(water, post * spacing, water->time);
    double right = height_at_post(water, (post + 1.0) * spacing, water->time);
    return (cpFloat)(left + (right - left) * (x / spacing - post));
}

lw_result lw_check_water_(const lw_water *water, const char **bad_field)
{
    REQUIRE(is_constant(water->density), LW_ERROR_WATER, *bad_field, "water.density");
    REQUIRE(isfinite(water->level), LW_ERROR_WATER, *bad_field, "water.level");
    REQUIRE(is_positive(scale_of(water)), LW_ERROR_WATER, *bad_field, "water.units_per_metre");
    REQUIRE(!water->surface || is_positive(water->spacing), LW_ERROR_WATER, *bad_field,
            "water.spacing");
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

vec lw_open_water_(open_water *open, const lw_water *water, vec gravity)
{
    vec axis = {gravity.y > 0.0 ? -1.0 : 1.0, 0.0};
    double sign = axis.x;
    if (gravity.x != 0.0) {
        double size = hypot(gravity.x, gravity.y);
        axis = (vec){-gravity.y / size, gravity.x / size};
        if (fabs(gravity.x) > fabs(gravity.y)) sign = gravity.x > 0.0 ? -1.0 : 1.0;
    }
    double scale = scale_of(water);
    *open = (open_water){{.level = sign * water->level,
                          .spacing = water->spacing * scale,
                          .heights = water->surface ? heights_in_frame : NULL,
                          .left = -INFINITY,
                          .right = INFINITY,
                          .bottom = -INFINITY,
                          .density = water->density / (scale * scale)},
                         water,
                         sign};
    return axis;
}

lw_result lw_measure_wet(const cpBody *body, cpVect world_point, cpFloat angle,
                         const lw_water *water, lw_wet *wet)
{
    if (!body || !water || !wet) return LW_ERROR_NULL;
    outline shapes;
    const char *unused = NULL;
    if (!lw_body_outline_(body, 0, &shapes)) return LW_ERROR_SHAPE;
    if (!is_finite_vect(world_point) || !isfinite(angle)) return LW_ERROR_VALUE;
    if (lw_check_water_(water, &unused) != LW_OK) return LW_ERROR_WATER;

    open_water open;
    vec axis = lw_open_water_(&open, water, lw_body_gravity_(body));
    survey s = {&shapes, &open.line, .time = water->time,
                .at = vec_unrotate(from_cp(world_point), axis),
                .heading = vec_unrotate(vec_at(angle), axis)};
    if (!lw_place_survey_(&s)) return LW_ERROR_WATER;
    lw_survey_wet_(&s);
    lw_wet found = wet_in_world(axis, s.at, wetness_of(&s));
    if (!is_finite_wet(&found)) return LW_ERROR_VALUE;
    *wet = found;
    return LW_OK;
}
