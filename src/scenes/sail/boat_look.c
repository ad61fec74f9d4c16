// A sailing boat from above. Its heel is drawn only: it shifts what is high up to leeward.

#include "scenes/sail/sail.h"

#include "draw/shapes.h"
#include "scenes/common/boat.h"

#define MAST_X 0.95 // m ahead of the middle
#define CLOTH 0xfffdf4ffU

enum { SEAMS = 7, EDGE = 11 };

// A point of the sail, `aft` from the luff to the leech and `up` from the boom to the masthead.
static cpVect cloth_at(const lw_boat *boat, double heel, double time, double aft, double up)
{
    double size = sqrt(boat->def.sail.foil.area / 7.0);
    double breath = cpfclamp01(cpvlength(boat->apparent_wind) / 3.0);
    double lee = cpfclamp(-8.0 * boat->boom - 6.0 * heel, -1.0, 1.0); // 1 if it is to the left
    double belly = lee * (1.0 - boat->luffing) * 0.8 * aft * (1.0 - aft);
    double flutter = boat->luffing * 0.13 * aft * sin(9.0 * aft + 5.0 * up - 24.0 * time);
    double chord = 2.7 * size * (1.0 - up * up);
    cpVect flat = cpv(-aft * chord, breath * chord * (belly + flutter));
    // The top twists away from the wind, and the mast rakes aft.
    cpVect turned = cpvrotate(flat, cpvforangle(boat->boom - 0.25 * up * lee * breath));
    return cpvadd(turned, cpv(MAST_X - 0.5 * up * size, (0.7 + 5.0 * up * size) * sin(heel)));
}

static void draw_rig(painter *p, const lw_boat *boat, double heel, double time, color paint)
{
    cpVect rows[SEAMS + 1][EDGE];
    for (int row = 0; row <= SEAMS; row++)
        for (int i = 0; i < EDGE; i++)
            rows[row][i] = cloth_at(boat, heel, time, i / (EDGE - 1.0), (double)row / SEAMS);
    cpVect tack = rows[0][0];
    cpVect clew = cpvsub(tack, cpvmult(cpvforangle(boat->boom), cpvdist(tack, rows[0][EDGE - 1])));
    draw_line(p, cpv(-1.7, 0.0), cpvlerp(tack, clew, 0.8), 0.03, WOOD);
    draw_line(p, tack, clew, 0.1, INK);

    cpVect leech[SEAMS + 1];
    for (int row = 0; row <= SEAMS; row++) {
        leech[row] = rows[row][EDGE - 1];
        color cloth = row == 4 ? paint : CLOTH;
        for (int i = 1; i < EDGE && row < SEAMS; i++) {
            color fore = mix(cloth, 0x5f7f98ffU, 0.5 - 0.05 * i);
            color aft = mix(cloth, 0x5f7f98ffU, 0.45 - 0.05 * i);
            draw_quad(
                p,
                (cpVect[]){rows[row][i - 1], rows[row][i], rows[row + 1][i], rows[row + 1][i - 1]},
                (color[]){fore, aft, aft, fore});
        }
        draw_path(p, rows[row], EDGE, row ? 0.02 : 0.07, row ? 0xc5d2daffU : CLOTH);
    }
    draw_path(p, leech, SEAMS + 1, 0.06, CLOTH);
    draw_line(p, cpv(MAST_X, 0.0), leech[SEAMS], 0.09, 0x39444dffU);
    draw_disc(p, leech[SEAMS], 0.08, paint);
}

// In the boat's frame: a blade of this length along its own heading.
static void draw_blade(painter *p, cpVect at, double angle, double length, color c)
{
    cpVect half = cpvmult(cpvforangle(angle), length / 2.0);
    draw_line(p, cpvsub(at, half), cpvadd(at, half), 0.2, INK);
    draw_line(p, cpvsub(at, half), cpvadd(at, half), 0.12, c);
}

void draw_sailing_boat(painter *p, const sailing *self, int body, pose at, double time)
{
    const lw_boat *boat = &self->boats[body];
    color paint = sail_paint(body);
    double heel = self->heels[body];
    double board = 2.0 * sqrt(boat->def.board.foil.area);
    double out = self->ice ? 0.0 : cpfclamp(-3.5 * heel, -0.75, 0.75); // where the sailor sits

    draw_in(p, at.at, at.angle);
    if (self->ice) { // a plank with a runner at each end, under a narrow hull
        cpVect shadow[13];
        boat_outline(shadow, 6, 4.6, 1.3);
        draw_fill(p, shadow, 13, fade(INK, 0.7));
        draw_box(p, cpBBNew(0.1, -1.7, 0.5, 1.7), 0.1, WOOD);
        for (int side = -1; side <= 1 && board > 0.0; side += 2)
            draw_blade(p, cpv(0.3, 1.6 * side), 0.0, board, YELLOW);
    } else { // the board shows through the water to windward, as the boat heels
        double tip = -(0.9 + 3.4 * board) * sin(heel);
        cpVect fin[] = {
            {0.1 + board / 2.0, 0.0}, {0.1, tip}, {-0.2 * board, tip}, {0.1 - board / 2.0, 0.0}};
        if (board > 0.0) draw_fill(p, fin, 4, fade(YELLOW, 0.6));
        draw_boat(p, at, mix(paint, INK, 0.45));
    }
    draw_blade(p, cpvsub(cpv(-2.0, 0.0), cpvmult(cpvforangle(boat->rudder_angle), 0.25)),
               boat->rudder_angle, 0.6, WOOD);

    cpTransform upright = p->frame;
    double narrowed = self->ice ? 0.55 : cos(heel);
    p->frame =
        cpTransformMult(upright, cpTransformNew(1.0, 0.0, 0.0, narrowed, 0.0, 0.4 * sin(heel)));
    draw_deck(p, paint);
    p->frame = upright;
    if (board > 0.0 && !self->ice) draw_blade(p, cpv(0.1, 0.4 * sin(heel)), 0.0, board, YELLOW);
    draw_line(p, cpv(-0.75, 0.0), cpv(-0.85, out), 0.3, 0x27405bffU);
    draw_box(p, cpBBNewForExtents(cpv(-0.85, out), 0.3, 0.19), 0.17, RED);
    draw_disc(p, cpv(-0.85, 1.2 * out), 0.15, 0x5a3c28ffU);
    if (boat->def.sail.foil.area > 0.0) draw_rig(p, boat, heel, time, paint);
    draw_in_world(p);
}
