#include "draw/palette.h"

const scenery *scenery_for(bool dark)
{
    static const scenery day = {
        .deep = 0x0f5378ffU,
        .water = 0x187494ffU,
        .shallows = 0x4db3b8ffU,
        .sky = 0x6fb1dcffU,
        .horizon = 0xb9dcecffU,
        .sand = 0xeee0bcffU,
        .grass = 0xc3d6a0ffU,
        .leaves = 0x86b078ffU,
        .stone = 0xb9b2a2ffU,
    };
    static const scenery night = {
        .deep = 0x092c48ffU,
        .water = 0x0e4562ffU,
        .shallows = 0x20707fffU,
        .sky = 0x131f36ffU,
        .horizon = 0x33476affU,
        .sand = 0x5c5b4effU,
        .grass = 0x283b35ffU,
        .leaves = 0x345444ffU,
        .stone = 0x70746fffU,
    };
    return dark ? &night : &day;
}

color mix(color from, color to, double t)
{
    uint32_t share = t >= 1.0 ? 256 : t > 0.0 ? (uint32_t)(t * 256.0) : 0;
    color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        uint32_t a = (from >> shift) & 0xff;
        uint32_t b = (to >> shift) & 0xff;
        mixed |= ((a * (256 - share) + b * share) >> 8) << shift;
    }
    return mixed;
}

color fade(color c, double opacity)
{
    return mix(c & 0xffffff00U, c, opacity);
}
