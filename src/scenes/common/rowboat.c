#include "scenes/common/rowboat.h"

#include "draw/shapes.h"

lw_boat_def rowboat_def(void)
{
    lw_boat_def def = lw_default_boat_def();
    def.keels[0].linear = 700.0;
    def.keels[0].offset = 0.4;
    def.forward = (lw_drag){25.0, 18.0};
    def.damping = 0.1;
    def.spin_damping = 2.2;
    return def;
}

void rowboat_row(rowboat *boat, cpVect axes, double time)
{
    boat->strokes[0] = boat->oars.port.stroke;
    boat->strokes[1] = boat->oars.starboard.stroke;
    rower_work(&boat->rower, &boat->oars, axes, time);
}

void rowboat_leave_puddles(rowboat *boat, double time, double height)
{
    for (int i = 0; i < 2; i++) {
        const lw_oar *oar = i ? &boat->oars.starboard : &boat->oars.port;
        if (boat->strokes[i] != 0 && oar->stroke == 0)
            boat->puddles[boat->puddle_count++ % MAX_PUDDLES] =
                (puddle){oar->blade, boat->hull.current, time, height};
    }
}

void draw_rowing(painter *p, const lw_oars *oars)
{
    const lw_oars_def *def = &oars->def;
    double lean = 0.0; // the rower faces aft, and follows the handles
    cpVect hands[2];
    for (int i = 0; i < 2; i++) {
        const lw_oar *oar = i ? &oars->starboard : &oars->port;
        double side = i ? -1.0 : 1.0;
        cpVect shaft = cpv(-sin(oar->angle), side * cos(oar->angle));
        cpVect pin = cpv(def->pin.x, side * def->pin.y);
        cpVect blade = cpvadd(pin, cpvmult(shaft, def->length));
        hands[i] = cpvsub(pin, cpvmult(shaft, 0.9 * def->pin.y));
        lean += hands[i].x / 2.0;

        // In the water a blade stands on edge in its foam; in the air it is feathered flat.
        if (oar->stroke) draw_glow(p, blade, 0.34, fade(WHITE, 0.5), 0.35);
        draw_line(p, cpv(pin.x, 0.0), pin, 0.05, mix(GRAY, INK, 0.5));
        draw_line(p, hands[i], blade, 0.07, WOOD);
        cpVect across = cpvmult(cpvperp(shaft), oar->stroke ? 0.06 : 0.14);
        cpVect tip = cpvadd(blade, cpvmult(shaft, 0.28));
        cpVect neck = cpvsub(blade, cpvmult(shaft, 0.2));
        draw_fill(p,
                  (cpVect[]){cpvadd(tip, across), cpvadd(neck, across), cpvlerp(blade, pin, 0.22),
                             cpvsub(neck, across), cpvsub(tip, across)},
                  5, ORANGE);
    }
    cpVect chest = cpv(0.6 * lean + 0.3, 0.0);
    for (int i = 0; i < 2; i++)
        draw_line(p, cpv(chest.x, i ? -0.22 : 0.22), hands[i], 0.1, 0xe8b48cff);
    draw_box(p, cpBBNewForExtents(chest, 0.15, 0.3), 0.14, WHITE);
    draw_disc(p, chest, 0.13, 0x6b4226ff);
}

void draw_puddle(painter *p, double age)
{
    double left = fmax(1.0 - age / PUDDLE_LIFE, 0.0);
    for (int i = 1; i <= 2; i++)
        draw_ring(p, cpvzero, i * (0.14 + 0.13 * sqrt(fmax(age, 0.0))), 0.05,
                  fade(WHITE, 0.6 * left * left / i));
}
