// Colours, as 0xRRGGBBAA. Bodies and vectors keep theirs in both themes; the scenery changes.

#ifndef DRAW_PALETTE_H
#define DRAW_PALETTE_H

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t color;

#define WHITE 0xffffffffU
#define INK 0x06202effU // shadows and outlines
#define GRAY 0xb4b9beffU
#define GREEN 0x3ecf6effU
#define LIME 0xa6ff7affU // the green of vectors, which must show against the green boat
#define BLUE 0x3d8bffffU
#define ORANGE 0xff9a33ffU
#define YELLOW 0xffdd55ffU
#define RED 0xff6152ffU
#define PINK 0xff9ee0ffU
#define CYAN 0x7fe9ffffU
#define VIOLET 0xc9a6ffffU
#define FOAM 0xd8f6ffffU
#define WOOD 0xf0dcb4ffU

typedef struct scenery {
    color deep, water, shallows;
    color sky, horizon;
    color sand, grass, leaves, stone;
} scenery;

const scenery *scenery_for(bool dark);

// The colour with its opacity scaled by 0 to 1.
color fade(color c, double opacity);
color mix(color from, color to, double t);

#endif
