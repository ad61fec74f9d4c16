// Symmetric 3 x 3 matrices, which turn a body's motion into a force and a torque.

#ifndef LEEWAY_DAMPER_H
#define LEEWAY_DAMPER_H

#include "../../maths/private/plane.h"

// `a` is the angular row or column. As a damper, one resists a velocity. As an inertia, it resists
// an acceleration.
typedef struct symmetric {
    double xx, xy, yy, xa, ya, aa;
} symmetric;

#define NO_SYMMETRIC                                                                               \
    LITERAL(symmetric)                                                                             \
    {                                                                                              \
        0                                                                                          \
    }

// A direction at a point, as the force and the torque of a push along it.
static inline motion line_through(vec point, vec direction)
{
    return motion_of(direction, vec_cross(point, direction));
}

// Makes it resist motion along one line.
static inline void add_resistance(symmetric *k, motion line, double strength)
{
    motion strong = motion_scale(line, strength);
    k->xx += strong.x * line.x;
    k->xy += strong.x * line.y;
    k->yy += strong.y * line.y;
    k->xa += strong.x * line.angular;
    k->ya += strong.y * line.angular;
    k->aa += strong.angular * line.angular;
}

// a + b times
static inline symmetric symmetric_add(symmetric a, const symmetric *b, double times)
{
    return LITERAL(symmetric){a.xx + b->xx * times, a.xy + b->xy * times, a.yy + b->yy * times,
                              a.xa + b->xa * times, a.ya + b->ya * times, a.aa + b->aa * times};
}

static inline motion resistance(const symmetric *k, motion u)
{
    return xya(k->xx * u.x + k->xy * u.y + k->xa * u.angular,
               k->xy * u.x + k->yy * u.y + k->ya * u.angular,
               k->xa * u.x + k->ya * u.y + k->aa * u.angular);
}

// Rounding could turn a very strong damper into one that pushes along a line that it should leave
// free. So it is given a trace of its strength along every line, which outweighs that.
static inline void outweigh_rounding(symmetric *k, const rigid *body)
{
    double rate = 1e-13 * ((k->xx + k->yy) / body->mass + k->aa / body->moment);
    k->xx += rate * body->mass;
    k->yy += rate * body->mass;
    if (!isinf(body->moment)) k->aa += rate * body->moment;
}

// Solves (M + K) u = impulse, where M is a body's mass and moment.
static inline motion yield_to(const rigid *body, const symmetric *k, motion impulse)
{
    double per_x = 1.0 / (body->mass + k->xx);
    double y_by_x = k->xy * per_x;
    double a_by_x = k->xa * per_x;
    double per_y = 1.0 / (body->mass + k->yy - y_by_x * k->xy);
    double ya = k->ya - y_by_x * k->xa;
    double a_by_y = ya * per_y;
    double turning = k->aa - a_by_x * k->xa - a_by_y * ya;
    double y = impulse.y - y_by_x * impulse.x;
    double spin = (impulse.angular - a_by_x * impulse.x - a_by_y * y) / (body->moment + turning);
    y = y * per_y - a_by_y * spin;
    return xya(impulse.x * per_x - y_by_x * y - a_by_x * spin, y, spin);
}

#endif
