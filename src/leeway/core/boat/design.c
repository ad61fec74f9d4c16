// From handling to constants, without simulating.
//
// The work is done on a boat of unit length, mass and top speed, and scaled afterwards. The coast
// gives the forward drag, and that gives the thrust. On the circle, turning and drift fix the whole
// motion but for its speed. At any speed the balances of sideways force and of torque are linear in
// the sizes of the two keels and the rudder, and the balance ahead then picks the speed.

#include "design.h"

#include "private/foil.h"

// What every designed boat has in common. Places are in lengths ahead of the centre of gravity.
#define FORWARD_MASS 1.05 // with the water that it drags along
#define GYRATION 0.25     // the radius of gyration, and that of its added moment
#define ADDED_GYRATION 0.15
#define LINEAR_DRAG 0.25 // at top speed, beside a squared drag of 1. With none it would never stop
#define FREE_SPEED 3.0
#define ASTERN 0.6
#define PROPELLER 0.04
#define AFT_KEEL (-0.4)
#define RUDDER_PLACE (-0.5)
#define FULL_HELM (35.0 * PI / 180.0)
#define HELM_TIME 0.5     // from amidships to full helm
#define RUDDER_FORCE 0.8  // on the circle, beside the centripetal force
#define RUDDER_SLANT 0.29 // the most that the flow crosses it there; more wash makes that less
#define LEAST_WASH 0.5    // what the wash adds to the square of the top speed

static const lw_keel keel_mix = {0.1, 0.5, 0.9};
// The hull's drag includes the rudder's, so it has none of its own while it is edge on.
static const lw_foil unit_rudder = {1.0, 1.5, FULL_HELM};

// What can be had. The pivot is the point of the centre line that does not slide on the circle.
#define LEAST_TURNING 1.0
#define MOST_TURNING 100.0
#define MOST_DRIFT (45.0 * PI / 180.0)
#define LEAST_PIVOT 0.05
#define MOST_PIVOT 1.5

typedef struct unit_boat {
    double radius, drift, pivot; // of its circle
    double drag;                 // squared, ahead
    double thrust;
    double munk;      // its added mass across, less that ahead
    double places[2]; // of the keels

    // For one speed on the circle:
    double keels[2]; // their sizes
    double rudder;   // density x area / 2
    double wash;     // what a unit of thrust adds to the square of the speed at the rudder
} unit_boat;

static unit_boat lay_out(const lw_handling *handling)
{
    unit_boat b = {handling->turning / 2.0, handling->drift};
    b.pivot = b.radius * sin(b.drift);
    b.drag = FORWARD_MASS * log((LINEAR_DRAG + 1.0) / (LINEAR_DRAG + 0.1)) / handling->coast;
    b.thrust = b.drag * (LINEAR_DRAG + 1.0) / (1.0 - 1.0 / FREE_SPEED);
    // Both keels must lie aft of the pivot to push inwards, and outweigh Munk's moment.
    b.munk = fmin(0.6, 0.15 / b.pivot);
    b.places[0] = AFT_KEEL;
    b.places[1] = fmin(0.3, b.pivot - 0.15);
    return b;
}

// Sizes the keels and the rudder for a circle to the left at this speed. Returns the force ahead
// that is left over.
static double balance(unit_boat *b, double speed)
{
    double u = speed * cos(b->drift);
    double r = speed / b->radius;
    double thrust = b->thrust * (1.0 - u / FREE_SPEED);
    double inwards = FORWARD_MASS * u * r;

    double slide = r * (b->pivot - RUDDER_PLACE);
    double for_slant = (slide * slide / (RUDDER_SLANT * RUDDER_SLANT) - u * u) / thrust;
    b->wash = fmax(for_slant, LEAST_WASH / (b->drag * (LINEAR_DRAG + 1.0)));
    vec flow = {sqrt(u * u + b->wash * thrust), -slide};
    lw_coefficients c = lw_foil_coefficients(&unit_rudder, FULL_HELM + atan2(flow.y, flow.x));
    vec force = vec_scale(vec_rotate(xy(c.drag, c.lift), flow), -vec_length(flow));
    b->rudder = -RUDDER_FORCE * inwards / force.y;
    force = vec_scale(force, b->rudder);

    double sideways = inwards - force.y;
    double torque = -b->munk * b->pivot * r * u - RUDDER_PLACE * force.y;
    for (int i = 0; i < 2; i++) {
        double here = b->places[i];
        double other = b->places[1 - i];
        double s = r * (b->pivot - here);
        double strength = keel_mix.linear + keel_mix.quadratic * s + keel_mix.per_speed * u;
        b->keels[i] = (torque - other * sideways) / (here - other) / (strength * s);
    }
    return thrust + force.x - b->drag * u * (LINEAR_DRAG + u) -
           (FORWARD_MASS + b->munk) * b->pivot * r * r;
}

static void solve(unit_boat *b)
{
    double slow = 0.0;
    double fast = FREE_SPEED;
    for (int i = 0; i < 40; i++) {
        double speed = (slow + fast) / 2.0;
        *(balance(b, speed) > 0.0 ? &slow : &fast) = speed;
    }
}

static void scale_up(const unit_boat *b, lw_design *design)
{
    double length = design->handling.length;
    double mass = design->handling.mass;
    double speed = design->handling.top_speed;
    double squared = mass / length; // the unit of a squared drag
    lw_boat_def *def = &design->def;

    *def = lw_default_boat_def();
    def->mass = mass;
    design->moment = mass * length * length * GYRATION * GYRATION;
    def->forward = LITERAL(lw_drag){b->drag * LINEAR_DRAG * squared * speed, b->drag * squared};
    def->added_mass =
        LITERAL(lw_added_mass){mass * (FORWARD_MASS - 1.0), mass * (FORWARD_MASS - 1.0 + b->munk),
                               mass * length * length * ADDED_GYRATION * ADDED_GYRATION};
    for (int i = 0; i < 2; i++) {
        lw_keel *keel = &def->keels[i];
        keel->linear = b->keels[i] * keel_mix.linear * squared * speed;
        keel->quadratic = b->keels[i] * keel_mix.quadratic * squared;
        keel->per_speed = b->keels[i] * keel_mix.per_speed * squared;
        keel->offset = -b->places[i] * length;
        double k = keel->linear + keel->per_speed * speed;
        design->k += k;
        design->offset += k * keel->offset;
    }
    design->offset /= design->k;

    // If the whole wash of a fair propeller is too slow, the propeller is made smaller.
    double needed = 2.0 * squared / (def->water_density * b->wash);
    double disc = fmin(needed, PI / 4.0 * PROPELLER * PROPELLER * length * length);
    def->motor = LITERAL(lw_motor){b->thrust * squared * speed * speed, FREE_SPEED * speed, ASTERN,
                                   sqrt(4.0 / PI * disc)};
    def->rudder = LITERAL(lw_rudder){unit_rudder, -RUDDER_PLACE * length, FULL_HELM,
                                     FULL_HELM * speed / (HELM_TIME * length), disc / needed};
    def->rudder.foil.area = 2.0 * b->rudder * squared / def->water_density;
}

// The circle is kept where it can be, since it is what a player feels most.
static const char *bring_within_reach(lw_handling *handling)
{
    double turning = clamp(handling->turning, LEAST_TURNING, MOST_TURNING);
    double least = asin(2.0 * LEAST_PIVOT / turning);
    double most = asin(fmin(2.0 * MOST_PIVOT / turning, 1.0));
    double drift = clamp(handling->drift, least, fmin(most, MOST_DRIFT));
    int missed = (turning != handling->turning) + 2 * (drift != handling->drift);
    handling->turning = turning;
    handling->drift = drift;
    static const char *const words[] = {NULL, "turning", "drift", "turning and drift"};
    return words[missed];
}

static lw_result check_handling(const lw_handling *handling, const char **bad_field)
{
#define NEED_POSITIVE(field)                                                                       \
    REQUIRE(is_positive(handling->field), LW_ERROR_VALUE, *bad_field, #field)
    NEED_POSITIVE(length);
    NEED_POSITIVE(mass);
    NEED_POSITIVE(top_speed);
    NEED_POSITIVE(turning);
    // Beyond a right angle, it was surely given in degrees.
    REQUIRE(handling->drift > 0.0 && handling->drift < PI / 2.0, LW_ERROR_VALUE, *bad_field,
            "drift");
    NEED_POSITIVE(coast);
    return LW_OK;
}

lw_design lw_design_boat(lw_handling wanted)
{
    lw_design design;
    memset(&design, 0, sizeof design);
    design.handling = wanted;
    design.result = check_handling(&wanted, &design.bad_field);
    if (design.result != LW_OK) return design;
    design.missed = bring_within_reach(&design.handling);
    unit_boat boat = lay_out(&design.handling);
    solve(&boat);
    scale_up(&boat, &design);
    return design;
}
