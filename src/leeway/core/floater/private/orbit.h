// How the water moves under waves, worked out from how its surface moves.

#ifndef LEEWAY_ORBIT_H
#define LEEWAY_ORBIT_H

#include "wet.h"

// The water that a body displaces, taken as a whole.
typedef struct orbit {
    vec velocity, acceleration;
    double slope_felt; // the share of the surface's slope that the pressure has at this depth
    double speed;      // that the water at the surface has there, whichever way it goes
} orbit;

#define STILL_ORBIT                                                                                \
    LITERAL(orbit)                                                                                 \
    {                                                                                              \
        {0.0, 0.0}, {0.0, 0.0}, 1.0, 0.0                                                           \
    }

// For a survey that has been placed, and a surface that `read` describes.
orbit lw_orbit_at_(const survey *s, const waterline *line, surface_reader *read);

// The motion of a surface that is given as a function, by differences in time. `sign` takes the
// water's frame to the world.
surface_motion lw_read_function_(lw_surface_fn surface, void *context, double sign, double x,
                                 double time);

#endif
