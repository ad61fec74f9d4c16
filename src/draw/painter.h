// The painter turns shapes in metres into one list of coloured triangles in pixels, which the host
// hands to its renderer and a test can inspect. Later shapes cover earlier ones.
//
// Edges are smoothed here, by a rim that fades out over one pixel, so they look the same on every
// device. A wider rim makes a soft shadow.

#ifndef DRAW_PAINTER_H
#define DRAW_PAINTER_H

#include "draw/palette.h"

#include <chipmunk/chipmunk.h>

#define MAX_PATH_POINTS 256

typedef struct vertex {
    float x, y; // device pixels from the top left
    uint8_t rgba[4];
} vertex;

// A picture has subjects: the scene's bodies, and the entries of its legend, each by its place in
// the sheet. These give their bits in a set. The last body's bit serves for all after it.
#define BODY(index) (1U << ((index) < 15 ? (index) : 15))
#define ENTRY(index) (1U << (16 + (index)))

// What an author has chosen to show. All zeros is the scene's own picture.
typedef struct framing {
    bool picked;     // the subjects were picked by name, so optional ones may be among them
    uint32_t hidden; // the subjects that are left out
    uint32_t lit;    // if there are any, all other subjects fade
    bool following;  // the camera keeps `focus` in the middle
    cpVect focus;
    double zoom; // above 1, the camera is so many times nearer
} framing;

typedef struct painter {
    // The host sets these.
    int width, height;  // device pixels
    double pixel_ratio; // device pixels to a CSS pixel
    bool dark, vectors;
    framing framing;

    // The camera, which is the one place where y is flipped.
    cpTransform camera; // world to pixels
    cpTransform frame;  // what is being drawn to pixels
    double scale;       // device pixels to a metre
    cpBB view;          // the part of the world that shows

    double faded; // how far what is being drawn has faded. At 1 it is not drawn

    vertex *vertices; // three to a triangle
    int count, capacity;
} painter;

// Starts a picture that shows all of this area, in the middle, and returns the scenery's colours.
const scenery *painter_begin(painter *p, cpBB area);
// The same, for a picture that is measured in a unit of so many metres.
const scenery *painter_begin_in(painter *p, cpBB area, double unit);
// What follows shows all of these subjects, such as a body and one of its arrows; 0 is scenery. It
// is left out if any of them is, and then this returns false.
bool draw_subject(painter *p, uint32_t subjects);
// The same, for what is drawn only when an author has named it.
bool draw_optional(painter *p, uint32_t subjects);
// What a vector's length is multiplied by, so that it grows less than the bodies do with the zoom.
double vector_scale(const painter *p);
// The same for a force on a hull. Where it is one of a few chosen things, it has room to be longer.
double force_scale(const painter *p);
// The longest that a vector may be: so long, or what fits round a body that the camera follows.
double vector_room(const painter *p, double longest);
// Leaves the picture as it is, and measures what follows in a unit that is this many of the last.
void painter_measure_in(painter *p, double unit);
// Scales the opacity of all that was drawn since p->count was `first`.
void painter_fade_since(painter *p, int first, double opacity);
void painter_free(painter *p);
// The world's point at a place in the picture, given as fractions from its top left.
cpVect painter_to_world(const painter *p, cpVect fraction);
// A length in CSS pixels, in metres: for lines that should not grow with the picture.
double px(const painter *p, double css_pixels);

// What follows is in the frame of something at this pose; or in the world's again.
void draw_in(painter *p, cpVect origin, double angle);
void draw_in_world(painter *p);

// Without smooth edges: for pieces of a surface that meet or are covered. Colours blend between.
void draw_quad(painter *p, const cpVect corners[4], const color colors[4]);
void draw_backdrop(painter *p, cpBB area, color top, color bottom);
// The band between two closed outlines of as many points.
void draw_band(painter *p, const cpVect *a, const cpVect *b, int count, color on_a, color on_b);

// A polygon whose every edge can be seen from the mean of its points, in either winding.
void draw_fill(painter *p, const cpVect *points, int count, color c);
void draw_blurred(painter *p, const cpVect *points, int count, color c, double blur);
void draw_outline(painter *p, const cpVect *points, int count, double width, color c);
// An open line, with one width and colour, or with one of each for every point.
void draw_path(painter *p, const cpVect *points, int count, double width, color c);
void draw_ribbon(painter *p, const cpVect *points, int count, const double *widths,
                 const color *colors);

// A small convex shape, counter-clockwise, made ready to be drawn many times in the world's frame.
typedef struct stamp {
    cpVect inner[8], outer[8]; // the two sides of its smooth rim, in pixels
    int count;
} stamp;

stamp stamp_of(const painter *p, const cpVect *points, int count);
void draw_stamp(painter *p, const stamp *shape, cpVect at, cpVect heading, color c);

#endif
