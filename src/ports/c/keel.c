#include "keel.h"

// Adrift in the tuned current, in a world where the hull stands for 4 m.
boat_impulse keel_impulse(boat_state boat, double dt)
{
    keel_inputs adrift = {KEEL_CURRENT * boat.length / 4.0, 0.0, 0.0, 0.0};
    return keel_drive(boat, adrift, dt);
}
