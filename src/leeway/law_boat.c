// What the water does to a boat: each of its parts adds to one load, and one solve takes them all.
//
// A keel at r = -offset f, with f the heading, n across the keel and c the current, slides at
//
//     s = (v + spin x r - c) . n
//
// and is pushed back along n, at r. The speed is taken where the force acts: the centre's speed
// with an offset force would create energy.

#include "private/boat_law.h"
#include "private/drift.h"
#include "private/gear.h"

lw_boat_def lw_default_boat_def(void)
{
    lw_boat_def def = {
        .mark_ = DEFINITION_MARK,
        .units_per_metre = 1.0,
        .motor = {.free_speed = 10.0, .astern = 0.6, .diameter = 0.2},
        .rudder = {.foil = {.aspect = 1.5, .stall = 0.6, .drag = 0.01},
                   .offset = 1.8,
                   .max_angle = 0.6,
                   .rate = 2.0,
                   .wash = 0.2},
        .sail = {.foil = {.aspect = 4.0, .stall = 20.0 * PI / 180.0, .drag = 0.1}, .rate = 4.0},
        .board = {.foil = {.aspect = 4.0, .stall = 15.0 * PI / 180.0, .drag = 0.01}},
        .water_density = 1025.0,
        .air_density = 1.225,
    };
    for (int i = 0; i < LW_MAX_KEELS; i++)
        def.keels[i].grip = INFINITY;
    return def;
}

// ---- Checks ----

#define NEED(check, field, result) REQUIRE(check(def->field), result, *bad_field, #field)

_Static_assert(LW_MAX_KEELS == 4, "each keel needs its name");
#define NEED_OF_KEEL(condition, field, result)                                                     \
    REQUIRE(condition, result, *bad_field,                                                         \
            ((const char *[]){"keels[0]." #field, "keels[1]." #field, "keels[2]." #field,          \
                              "keels[3]." #field})[i])

lw_result lw_check_boat_(const lw_boat_def *def, unsigned *keels, const char **bad_field)
{
    *keels = 0;
    REQUIRE(def->mark_ == DEFINITION_MARK, LW_ERROR_DEFINITION, *bad_field, "def");
    NEED(is_positive, units_per_metre, LW_ERROR_VALUE);
    NEED(is_constant, forward.linear, LW_ERROR_DRAG);
    NEED(is_constant, forward.quadratic, LW_ERROR_DRAG);
    NEED(is_constant, damping, LW_ERROR_DRAG);
    NEED(is_constant, spin_damping, LW_ERROR_DRAG);
    NEED(is_constant, added_mass.forward, LW_ERROR_VALUE);
    NEED(is_constant, added_mass.lateral, LW_ERROR_VALUE);
    NEED(is_constant, added_mass.moment, LW_ERROR_VALUE);
    for (int i = 0; i < LW_MAX_KEELS; i++) {
        const lw_keel *keel = &def->keels[i];
        if (is_zero(keel->linear) && is_zero(keel->quadratic) && is_zero(keel->per_speed)) continue;
        *keels |= 1U << i;
        NEED_OF_KEEL(is_constant(keel->linear), linear, LW_ERROR_DRAG);
        NEED_OF_KEEL(is_constant(keel->quadratic), quadratic, LW_ERROR_DRAG);
        NEED_OF_KEEL(is_constant(keel->per_speed), per_speed, LW_ERROR_DRAG);
        NEED_OF_KEEL(is_constant(fabs(keel->offset)), offset, LW_ERROR_OFFSET);
        NEED_OF_KEEL(isfinite(keel->angle), angle, LW_ERROR_VALUE);
        // No grip at all is what a keel has that was written as a literal.
        NEED_OF_KEEL(keel->grip != 0.0, grip, LW_ERROR_DEFINITION);
        NEED_OF_KEEL(keel->grip > 0.0, grip, LW_ERROR_VALUE);
    }
    return has_gear(def) ? lw_check_gear_(def, bad_field) : LW_OK;
}

// ---- A step ----

// These two hand the gear copies, as drift.h asks.
ALWAYS_INLINE load with_gear(load water, gear *gear, motion at)
{
    lw_add_gear_(&water, gear, at);
    return water;
}

ALWAYS_INLINE void report_gear(const gear *gear, boat_step *step, motion mean, vec to_world)
{
    lw_report_gear_(gear, step, mean, to_world);
}

outcome lw_step_boat_(boat_step *step, const rigid *body, double dt)
{
    const lw_boat_def *def = step->def;
    double wet = step->wetness;
    double scale = def->units_per_metre;
    lw_added_mass added = {wet * def->added_mass.forward, wet * def->added_mass.lateral,
                           wet * def->added_mass.moment};

    drift d = drift_begin(body, step->current, scale, added, dt);
    double moment = d.ease.angular > 0.0 ? d.mass.angular - added.moment : 0.0;
    double forward;
    damper keels[LW_MAX_KEELS];
    bool geared = has_gear(def);
    gear gear;
    if (geared) lw_work_gear_(&gear, step, body, dt);
    load water;
    do {
        water = drift_load(&d);
        add_damping(&water, body->mass, moment, wet * def->damping, wet * def->spin_damping);
        forward = add_forward_drag(&water, def->forward, d.guess, wet);
        for (int i = 0; step->keels >> i; i++)
            if (step->keels >> i & 1) keels[i] = add_keel(&water, &def->keels[i], d.guess, wet);
        if (geared) water = with_gear(water, &gear, d.guess);
    } while (drift_wants_more(&d, &water));
    outcome next = drift_end(&d);

    step->forward_force = vec_scale(d.to_world, -forward * d.own.mean.x);
    for (int i = 0; step->keels >> i; i++)
        if (step->keels >> i & 1)
            step->keel_forces[i] =
                vec_rotate(keel_force(keels[i], def->keels[i].grip, d.own.mean), d.to_world);
    if (geared) report_gear(&gear, step, d.own.mean, d.to_world);
    return next;
}
