// How the tank's bodies and forces look, and the order of its layers.

#include "scenes/tank/tank.h"

#include "draw/shapes.h"
#include "scenes/common/props.h"

#define WEIGHT_ARROW 1.7 // m: the hull's weight is drawn this long, and the rest to the same scale,
#define LADEN_ARROW 3.2  // unless weight and load together would be longer than this
#define LEAST_ARROW 0.7  // m, to which the weight shrinks to stay in the picture

static void draw_propeller(painter *p, const tank *self, double time)
{
    const lw_floater *boat = &self->floaters[TANK_HULL];
    bool biting = !cpveql(boat->thrust, cpvzero);
    cpVect hub = {-1.75, -0.5}; // where the library's default puts it on this hull
    draw_line(p, hub, cpv(hub.x + 0.6, hub.y + 0.1), 0.06, GRAY);
    double blade = boat->throttle == 0.0 ? 0.19 : 0.06 + 0.14 * fabs(sin(31.0 * time));
    draw_box(p, cpBBNewForExtents(hub, 0.04, blade), 0.035, WOOD);
    for (int i = 0; biting && i < 12; i++) {
        double age = 2.2 * time + i / 12.0;
        age -= floor(age);
        cpVect at = cpv(-1.3 * boat->throttle * age, 0.16 * age * sin(5.0 * i));
        draw_disc(p, cpvadd(hub, at), 0.03 + 0.04 * age, fade(WHITE, 0.8 * (1.0 - age)));
    }
}

static void draw_hull(painter *p, const tank *self, double time)
{
    color edge = mix(GREEN, INK, 0.5);
    if (self->shape == TANK_BOAT) draw_propeller(p, self, time);
    if (self->shape == TANK_CIRCLE) {
        draw_disc(p, cpvzero, TANK_CIRCLE_RADIUS, edge);
        draw_disc(p, cpvzero, TANK_CIRCLE_RADIUS - 0.04, GREEN);
    }
    for (int i = 2; i >= 0; i--) {
        const hull_piece *piece = &tank_pieces[self->shape][i];
        bool cabin = self->shape == TANK_BOAT && i == 1;
        draw_fill(p, piece->points, piece->count, cabin ? mix(WOOD, WHITE, 0.6) : GREEN);
        draw_outline(p, piece->points, piece->count, 0.035, edge);
    }
    if (self->shape == TANK_BOAT) {
        draw_line(p, cpv(-1.89, 0.36), cpv(1.91, 0.36), 0.07, fade(WHITE, 0.85));
        for (int i = 0; i < 2; i++)
            draw_box(p, cpBBNewForExtents(cpv(-1.36 + 0.38 * i, 0.85), 0.13, 0.12), 0.04,
                     0x2f6f8fff);
    } else if (self->shape == TANK_BOX || self->shape == TANK_CIRCLE) {
        draw_disc(p, cpv(0.0, 0.34), 0.06, WHITE); // shows which way is up
    }
}

static void draw_forces(painter *p, const tank *self, const lw_water *water, pose at)
{
    const lw_floater *hull = &self->floaters[TANK_HULL];
    lw_wet wet = {0};
    lw_measure_wet(hull->body, at.at, at.angle, water, &wet);
    cpVect centre = hull->def.method == LW_METHOD_EXACT ? wet.centroid : at.at;
    double area = hull->def.method == LW_METHOD_EXACT ? wet.area : hull->wet.area;
    double weight = GRAVITY * cpBodyGetMass(hull->body);
    double scale = fmin(WEIGHT_ARROW / weight, LADEN_ARROW / (weight + cpvlength(self->load)));
    double room = at.at.y - p->view.b - px(p, 4.0);
    scale = fmin(scale, fmax(room, LEAST_ARROW) / weight);
    cpVect load = cpvmult(self->load, scale);
    // If it still does not fit, it slides up its line of action.
    cpVect tail = cpv(at.at.x, at.at.y + fmax(weight * scale - room, 0.0));
    draw_subject(p, BODY(TANK_HULL) | ENTRY(TANK_SHOW_WEIGHT));
    draw_arrow(p, tail, cpv(0.0, -weight * scale), YELLOW);
    draw_subject(p, BODY(TANK_HULL) | ENTRY(TANK_SHOW_LIFT));
    draw_arrow(p, centre, cpv(0.0, fmin(GRAVITY * water->density * area * scale, 5.0)), WHITE);
    draw_optional(p, BODY(TANK_HULL) | ENTRY(TANK_SHOW_DRAG));
    draw_arrow(p, centre, cpvclamp(cpvmult(hull->drag, scale), 5.0), ORANGE);
    // The load presses on the deck, and steps aside where it would hide the lift.
    cpVect deck = cpvadd(at.at, self->load_at);
    if (fabs(deck.x - centre.x) < px(p, 8.0)) deck.x = centre.x + px(p, 8.0);
    draw_subject(p, BODY(TANK_HULL) | ENTRY(TANK_SHOW_LOAD));
    draw_arrow(p, cpvsub(deck, load), load, PINK);
    for (int i = area > 0.0 ? 0 : 1; i < 2; i++) {
        draw_subject(p, BODY(TANK_HULL) | ENTRY(i ? TANK_SHOW_WEIGHT : TANK_SHOW_LIFT));
        draw_disc(p, i ? at.at : centre, px(p, 5.0), INK);
        draw_disc(p, i ? at.at : centre, px(p, 3.8), i ? YELLOW : WHITE);
    }
}

// Specks of water, each on the circle that the swell carries it round.
static void draw_orbits(painter *p, const tank *self, double time)
{
    enum { ROWS = 4, COLUMNS = 9 };
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            cpVect rest = cpv(1.25 * (column - (COLUMNS - 1) / 2.0), -0.1 - 1.1 * row);
            cpVect shift = tank_swell_shift(self, rest, time);
            draw_ring(p, rest, cpvlength(shift), px(p, 1.2), fade(CYAN, 0.8));
            draw_disc(p, cpvadd(rest, shift), px(p, 4.5), INK);
            draw_disc(p, cpvadd(rest, shift), px(p, 3.3), CYAN);
        }
    }
}

void tank_draw(const stage *stage, painter *p)
{
    const tank *self = stage->self;
    cpBB in = stage->bounds;
    painter_begin(p, cpBBNew(in.l - 0.25, in.b - 0.25, in.r + 0.25, in.t + 0.25));
    double ago = stage_time(stage) - stage_drawn_time(stage);
    lw_water water = self->water;
    water.time -= ago;
    tank_draw_behind(p, &water, in.b);
    tank_draw_specks(p, self, ago, true);
    tank_draw_foam(p, &water, self->spray.foam);

    pose hull = stage_drawn_pose(stage, TANK_HULL);
    cpVect centre = cpBodyGetCenterOfGravity(self->floaters[TANK_HULL].body);
    draw_in(p, cpvsub(hull.at, cpvrotate(cpvforangle(hull.angle), centre)), hull.angle);
    draw_subject(p, BODY(TANK_HULL));
    draw_hull(p, self, water.time);
    draw_in_world(p);
    draw_subject(p, ENTRY(TANK_SHOW_WET_PART));
    tank_draw_tint(p, &water, in.b, 0.43); // the crates are spared this coat, which muddies orange
    for (int i = TANK_FIRST_CRATE; i < stage->actor_count; i++)
        if (draw_subject(p, BODY(i))) draw_crate(p, stage_drawn_pose(stage, i), TANK_CRATE_SIDE);

    draw_in_world(p);
    draw_subject(p, 0);
    tank_draw_specks(p, self, ago, false);
    tank_draw_surface(p, &water, in.b, self->spray.foam);
    tank_draw_basin(p, in);
    if (draw_optional(p, ENTRY(TANK_SHOW_ORBITS))) draw_orbits(p, self, water.time);
    if (p->vectors) draw_forces(p, self, &water, hull);
    draw_subject(p, 0);
    draw_tap(p, self->poked, water.time - stage->tap_time);
    for (int i = 0; i < self->grip_count; i++) {
        const cpConstraint *joint = self->grips[i].joint;
        if (joint)
            draw_pointer(
                p, cpBodyLocalToWorld(cpConstraintGetBodyB(joint), cpPivotJointGetAnchorB(joint)),
                cpPivotJointGetAnchorA(joint));
    }
}
