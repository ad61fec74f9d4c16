// A sail is a foil that can only pull on its sheet. The apparent wind swings the boom out until the
// sheet holds it. A sail that nothing holds streams with the wind, and has only its edge-on drag.

#include "private/sail.h"

#define BY_THE_LEE (15.0 * PI / 180.0) // how far a following wind may cross the stern before a gybe
#define FULL_AT 0.1                    // the sine of the attack at which a sail has stopped shaking

// With the apparent wind at g off the bow, the drive is CL sin g - CD cos g. That is greatest where
// CL = pi A tan g / 2, or at the stall if that comes first. Further off, the boom is right out.
static double best_sheet(const lw_foil *foil, double off)
{
    double attack = foil->stall;
    if (off < PI / 2.0)
        attack = fmin(attack, PI * foil->aspect * tan(off) / (2.0 * lw_lift_slope_(foil)));
    return off - attack;
}

double lw_swing_boom_(set_sail *sail, motion way, double boom, double sheet, double reach)
{
    vec into_wind = foil_velocity(&sail->cloth, way);
    double side = into_wind.y < 0.0 ? -1.0 : 1.0;
    double off = atan2(fabs(into_wind.y), into_wind.x);
    if (PI - off < fmin(-side * boom, BY_THE_LEE)) {
        side = -side;
        off = 2.0 * PI - off;
    }
    if (sheet < 0.0) sheet = best_sheet(sail->cloth.foil, off);
    double out = clamp(fmin(sheet, off), 0.0, PI / 2.0);
    boom = clamp(side * out, boom - reach, boom + reach);
    sail->boom = vec_at(boom);
    sail->side = side * boom >= out && out < off ? side : 0.0;
    return boom;
}

void lw_add_sail_(load *load, set_sail *sail, motion at)
{
    vec into_wind = foil_velocity(&sail->cloth, at);
    double speed = vec_length(into_wind);
    if (speed > 0.0) into_wind = vec_scale(into_wind, 1.0 / speed);
    double pressed = sail->side * vec_cross(sail->boom, into_wind);
    sail->cloth.chord = pressed > 0.0 ? sail->boom : into_wind;
    sail->luffing = clamp(1.0 - pressed / FULL_AT, 0.0, 1.0);
    lw_add_foil_(load, &sail->cloth, at);
}
