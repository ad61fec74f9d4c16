// A river's flow: one field, from one stream function, so no water is made or lost anywhere.
//
// With s the distance along the course, h its half-width there and q from -1 to 1 across it, the
// water that passes between the centre line and q in a second is, for each metre of depth,
//
//     P(q) = flow H (q - shear q^3 / 3)
//
// where H is half of the course's usual width. The flow runs along the lines of constant P, at
// (dP/dq) / h: it follows the banks, and is faster where they are closer.
//
// An eddy at (s0, q0), of strength A, takes A (P(q) - P(q0)) B(s) C(q) from P. B and C are 1 at its
// middle. B is 0 beyond its length; and C at the banks, so that the rest of the river carries what
// the eddy does not. In its middle the flow is 1 - A of what it was, which above 1 is upstream.

#include "private/forces.h"

// A value, and its rate of change.
typedef struct curve {
    double value, rate;
} curve;

// Over flow H.
static curve passing(const stream *river, double q)
{
    return LITERAL(curve){q - river->def->shear * q * q * q / 3.0, 1.0 - river->def->shear * q * q};
}

static curve along_eddy(const fitted_eddy *e, double distance)
{
    double a = (distance - e->distance) / e->length;
    double rest = fmax(1.0 - a * a, 0.0);
    return LITERAL(curve){rest * rest, -4.0 * a * rest / e->length};
}

static curve across_eddy(const fitted_eddy *e, double q)
{
    double off = q - e->side;
    if (off == 0.0) return LITERAL(curve){1.0, 0.0};
    double room = 1.0 - copysign(1.0, off) * e->side;
    double taper = 1.0 - off * off / (room * room);
    double spread = e->spread * e->spread + off * off;
    double fall = e->spread / sqrt(spread);
    return LITERAL(curve){taper * fall, -off * fall * (2.0 / (room * room) + taper / spread)};
}

vec lw_flow_at_(const stream *river, const lw_core_place *place)
{
    const lw_core_course *bed = river->bed;
    const lw_core_station *centre = &place->centre;
    double q = clamp(place->lateral / (centre->width / 2.0), -1.0, 1.0);
    curve open = passing(river, q);
    double by_q = open.rate;
    double by_s = 0.0;
    const size_t *listed =
        bed->sections_ ? &bed->sections_[section_at(bed, centre->distance)] : NULL;
    for (size_t i = listed ? listed[0] : 0; listed && i < listed[1]; i++) {
        const fitted_eddy *e = &bed->eddies_[bed->sections_[i]];
        curve b = along_eddy(e, centre->distance);
        if (b.value == 0.0) continue;
        curve c = across_eddy(e, q);
        double held = open.value - passing(river, e->side).value;
        by_q -= e->strength * b.value * (open.rate * c.value + held * c.rate);
        by_s -= e->strength * b.rate * held * c.value;
    }
    // It dies away in the pool past the finish.
    double pool = clamp(2.0 * (centre->distance - bed->length) / bed->run_out, 0.0, 1.0);
    double speed = river->def->flow * by_q * (1.0 - pool) * (bed->width / centre->width);
    double across = speed * q * centre->widening / 2.0 -
                    river->def->flow * (1.0 - pool) * bed->width / 2.0 * by_s;
    return vec_add(vec_scale(centre->direction, speed),
                   vec_scale(vec_perp(centre->direction), across));
}

// Water is not squeezed through a gap that is narrower than the eddy: that becomes part of it.
fitted_eddy lw_fit_eddy_(fitted_eddy e, double half_width)
{
    e.spread /= half_width;
    double gap = 1.0 - fabs(e.side);
    if (gap >= 1.5 * e.spread) return e;
    e.side = copysign(1.0, e.side);
    e.spread += gap;
    return e;
}
