#include "scenes/common/boat.h"

#include "draw/shapes.h"
#include "scenes/common/water.h"

enum { SOLID_SIDE = 7, SOLID_POINTS = 2 * SOLID_SIDE + 1 };
enum { DRAWN_SIDE = 16, DRAWN_POINTS = 2 * DRAWN_SIDE + 1 };

void boat_outline(cpVect *out, int per_side, double length, double beam)
{
    // Each side is an arch of a sine, cut off at the transom.
    out[0] = cpv(length / 2.0, 0.0);
    for (int i = 1; i <= per_side; i++) {
        double aft = (double)i / per_side;
        cpVect point = cpv(length * (0.5 - aft), beam / 2.0 * sin(2.45 * pow(aft, 0.8)));
        out[i] = point;
        out[2 * per_side + 1 - i] = cpv(point.x, -point.y);
    }
}

cpBody *boat_add(stage *stage, double mass, double moment)
{
    cpVect outline[SOLID_POINTS];
    boat_outline(outline, SOLID_SIDE, BOAT_LENGTH, BOAT_BEAM);
    cpBody *body = stage_add_body(stage, mass, moment);
    stage_add_shape(stage, cpPolyShapeNewRaw(body, SOLID_POINTS, outline, 0.0), 0.6, 0.2);
    return body;
}

void draw_deck(painter *p, color paint)
{
    cpVect hull[DRAWN_POINTS];
    boat_outline(hull, DRAWN_SIDE, BOAT_LENGTH, BOAT_BEAM);
    draw_fill(p, hull, DRAWN_POINTS, paint);
    draw_outline(p, hull, DRAWN_POINTS, 0.06, mix(paint, WHITE, 0.6));

    // The cockpit follows the sides, from behind the foredeck to the stern deck.
    enum { FIRST = 5, LAST = DRAWN_SIDE - 1, SIDE = LAST - FIRST + 1 };
    cpVect cockpit[2 * SIDE];
    for (int i = 0; i < SIDE; i++) {
        cockpit[i] = cpv(hull[FIRST + i].x, hull[FIRST + i].y - 0.17);
        cockpit[2 * SIDE - 1 - i] = cpv(cockpit[i].x, -cockpit[i].y);
    }
    draw_fill(p, cockpit, 2 * SIDE, mix(paint, INK, 0.3));
    for (int i = 2; i < SIDE; i += 6) {
        cpBB thwart = cpBBNewForExtents(cpv(cockpit[i].x, 0.0), 0.13, cockpit[i].y + 0.02);
        draw_box(p, thwart, 0.03, mix(paint, WOOD, 0.6));
    }
    draw_outline(p, cockpit, 2 * SIDE, 0.045, mix(paint, INK, 0.45));
    draw_line(p, cpv(cockpit[0].x + 0.12, 0.0), cpv(1.8, 0.0), 0.04, mix(paint, WHITE, 0.5));
}

void draw_boat(painter *p, pose at, color paint)
{
    cpVect hull[DRAWN_POINTS];
    boat_outline(hull, DRAWN_SIDE, BOAT_LENGTH, BOAT_BEAM);
    draw_shadow(p, at, hull, DRAWN_POINTS);
    draw_deck(p, paint);
}

void draw_boat_outline(painter *p, pose at, color c)
{
    cpVect hull[DRAWN_POINTS];
    boat_outline(hull, DRAWN_SIDE, BOAT_LENGTH, BOAT_BEAM);
    draw_in(p, at.at, at.angle);
    draw_outline(p, hull, DRAWN_POINTS, px(p, 1.0), c);
}
