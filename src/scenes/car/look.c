// How the car and its lot look.

#include "scenes/car/car.h"

#include "draw/shapes.h"
#include "scenes/common/props.h"
#include "scenes/common/solid.h"

#define METRES_PER_NEWTON 0.0012
#define TYRE_METRES_PER_NEWTON 0.0005
#define WHEEL_RADIUS 0.33
#define SEEN 26.0 // m round the car
#define GRID 5.0  // m

static void draw_lot(painter *p, const tilt *camera, const car *self, cpBB lot,
                     const scenery *colors)
{
    color asphalt = p->dark ? 0x2a323bff : 0x56626dff;
    draw_backdrop(p, p->view, mix(asphalt, colors->horizon, 0.18), asphalt);
    cpBB seen = cpBBNewForCircle(camera->focus, SEEN);
    for (int row = (int)(seen.b / GRID); row * GRID < seen.t; row++) {
        for (int column = (int)(seen.l / GRID); column * GRID < seen.r; column++) {
            // Rows of parking bays, and the dashes of a lane between them.
            cpVect at = cpv(column * GRID, row * GRID);
            if (!cpBBContainsVect(lot, at)) continue;
            if (row % 4 == 0)
                draw_on_ground(p, camera, at, cpv(at.x + 2.0, at.y), 0.14, fade(YELLOW, 0.6));
            if (row % 4 != 2 && row % 4 != -2) continue;
            draw_on_ground(p, camera, at, cpv(at.x + GRID, at.y), 0.12, fade(WHITE, 0.45));
            for (int i = 0; i < 2; i++)
                draw_on_ground(p, camera, cpv(at.x + 2.5 * i, at.y - 5.0),
                               cpv(at.x + 2.5 * i, at.y + 5.0), 0.12, fade(WHITE, 0.45));
        }
    }
    // Kerbs and grass, in short pieces, since a long one would run behind the camera.
    for (int n = 0; n < 4 * 75; n++) {
        cpVect corners[] = {
            {lot.l, lot.b}, {lot.r, lot.b}, {lot.r, lot.t}, {lot.l, lot.t}, {lot.l, lot.b}};
        cpVect from = cpvlerp(corners[n / 75], corners[n / 75 + 1], (n % 75) / 75.0);
        cpVect along = cpvmult(cpvsub(corners[n / 75 + 1], corners[n / 75]), 1.0 / 75.0);
        cpVect out = cpvrperp(cpvnormalize(along));
        if (!cpBBContainsVect(seen, from)) continue;
        cpVect verge = cpvadd(from, cpvmult(out, 4.6));
        draw_on_ground(p, camera, cpvsub(verge, cpvmult(along, n % 75 ? 0.05 : 4.5)),
                       cpvadd(verge, along), 8.0, colors->leaves);
        cpVect kerb = cpvadd(from, cpvmult(out, 0.35));
        draw_on_ground(p, camera, kerb, cpvadd(kerb, along), 0.7, n % 2 ? RED : WHITE);
    }
    for (int age = 1; age < self->skid_count && age < CAR_SKIDS; age++) {
        const skid *to = &self->skids[(self->skid_count - age) % CAR_SKIDS];
        const skid *from = &self->skids[(self->skid_count - age - 1) % CAR_SKIDS];
        for (int i = 0; i < 2 && to->sliding && cpBBContainsVect(seen, to->wheels[0]); i++)
            draw_on_ground(p, camera, from->wheels[i], to->wheels[i], 0.2, fade(INK, 0.35));
    }
}

static void draw_cones(painter *p, const tilt *camera, const car *self, cpVect car_at, bool nearer)
{
    for (const cone *c = self->cones; c < self->cones + CAR_CONES; c++) {
        if (!cpvnear(c->at, car_at, SEEN)) continue;
        if ((cpvdot(cpvsub(c->at, car_at), camera->ahead) < 0.0) != nearer) continue;
        pose foot = {c->at, 0.0};
        draw_on_level(p, camera, foot, 0.0);
        if (c->fallen) {
            draw_fill(p, (cpVect[]){{0.45, 0.0}, {-0.2, 0.25}, {-0.2, -0.25}}, 3, ORANGE);
            continue;
        }
        draw_box(p, cpBBNewForCircle(cpvzero, 0.26), 0.06, mix(ORANGE, INK, 0.35));
        for (int band = 0; band < 3; band++)
            draw_cone(p, camera, (lw_vec3){c->at.x, c->at.y, 0.2 * band}, 0.2 - 0.06 * band,
                      0.66 - 0.2 * band, band == 1 ? WHITE : ORANGE);
    }
}

static cpVect wheel_place(const lw_chassis_def *def, int wheel)
{
    return cpv((wheel < LW_REAR_LEFT ? 0.5 : -0.5) * def->wheelbase,
               (wheel % 2 ? -0.5 : 0.5) * def->track);
}

// A wheel is a prism laid on its side.
static void draw_wheel(painter *p, const tilt *camera, const car *self, pose axles, int wheel)
{
    cpVect tyre[4 * 4];
    rounded_box(tyre, 4, cpBBNewForCircle(cpvzero, WHEEL_RADIUS), 0.97 * WHEEL_RADIUS);
    cpVect place = wheel_place(&self->chassis.def, wheel);
    lw_vec3 hub = solid_point(axles, place, WHEEL_RADIUS);
    pose at = {{hub.x, hub.y},
               axles.angle + self->tyres.def.keels[wheel / 2].angle,
               hub.z,
               0.0,
               axles.roll + copysign(CP_PI / 2.0, -place.y)};
    draw_prism(p, camera, at, tyre, 0.04, tyre, 0.22, 4 * 4, 0x20262cff);
    pose back = at;
    back.roll += CP_PI;
    draw_prism(p, camera, back, tyre, -0.05, tyre, -0.04, 4 * 4, 0x20262cff);
    cpVect cap[4 * 4];
    rounded_box(cap, 4, cpBBNewForCircle(cpvzero, 0.17), 0.16);
    draw_prism(p, camera, at, cap, 0.22, cap, 0.22, 4 * 4, GRAY);
}

static void draw_car(painter *p, const tilt *camera, const car *self, pose body, pose axles)
{
    enum { POINTS = 4 * 3 };
    cpVect sill[POINTS];
    cpVect waist[POINTS];
    cpVect roof[POINTS];
    // Wheels go behind the body, but for those on a side that faces the camera.
    cpVect middle = shown(camera, solid_point(body, cpvzero, 0.0));
    double left_shows =
        cpvcross(cpvsub(shown(camera, solid_point(body, cpvzero, 1.0)), middle),
                 cpvsub(shown(camera, solid_point(body, cpv(1.0, 0.0), 0.0)), middle));
    int near_side = fabs(left_shows) < 0.4 ? -1 : left_shows < 0.0;
    for (int wheel = 0; wheel < 4; wheel++)
        if (wheel % 2 != near_side) draw_wheel(p, camera, self, axles, wheel);

    cpBB plan = cpBBNewForExtents(cpvzero, CAR_LENGTH / 2.0, CAR_WIDTH / 2.0);
    rounded_box(sill, 3, plan, 0.3);
    rounded_box(waist, 3, cpBBNew(plan.l + 0.08, plan.b + 0.04, plan.r - 0.16, plan.t - 0.04), 0.3);
    draw_prism(p, camera, body, sill, -0.27, waist, 0.28, POINTS, GREEN);
    draw_on_level(p, camera, body, 0.28);
    for (int side = -1; side <= 1; side += 2) {
        draw_box(p, cpBBNewForExtents(cpv(1.78, 0.46 * side), 0.1, 0.17), 0.07, 0xfff6c8ff);
        draw_box(p, cpBBNewForExtents(cpv(-1.92, 0.46 * side), 0.06, 0.17), 0.04, RED);
    }
    rounded_box(waist, 3, cpBBNew(-1.45, -0.7, 0.9, 0.7), 0.2);
    rounded_box(roof, 3, cpBBNew(-1.0, -0.56, 0.25, 0.56), 0.15);
    draw_prism(p, camera, body, waist, 0.28, roof, 0.74, POINTS, 0x5c9ec4ff);
    draw_prism(p, camera, body, roof, 0.74, roof, 0.78, POINTS, mix(GREEN, WHITE, 0.15));

    for (int wheel = 0; wheel < 4; wheel++)
        if (wheel % 2 == near_side) draw_wheel(p, camera, self, axles, wheel);
}

static void draw_trick(painter *p, const tilt *camera, const lw_chassis *chassis, pose at)
{
    enum { POINTS = 40 };
    const lw_chassis_def *def = &chassis->def;
    const double above = 0.9; // it floats over the roof, where nothing hides it
    double width = def->footprint == LW_FOOTPRINT_CIRCLE ? def->wheelbase : def->track;
    cpVect ring[POINTS];
    for (int i = 0; i < POINTS; i++) {
        cpVect round = cpvforangle(2.0 * CP_PI * i / POINTS);
        ring[i] = shown(
            camera,
            solid_point(at, cpv(round.x * def->wheelbase / 2.0, round.y * width / 2.0), above));
    }
    draw_in_world(p);
    draw_subject(p, ENTRY(CAR_SHOW_RING));
    draw_outline(p, ring, POINTS, px(p, 3.5), fade(INK, 0.35));
    for (int i = 0; i < POINTS; i++) // dashed, as in the legend
        draw_line(p, ring[i], cpvlerp(ring[i], ring[(i + 1) % POINTS], 0.65), px(p, 1.5), WHITE);

    lw_vec3 lifted = solid_point(at, chassis->local_point, above);
    lw_vec3 pushed = solid_point(at, cpvneg(chassis->local_point), above);
    double length = fmin(METRES_PER_NEWTON * chassis->force, 3.5) * vector_scale(p);
    if (p->framing.following) { // the push comes down from above, and must start in the picture
        double headroom = p->view.t - fmax(shown(camera, pushed).y, shown(camera, lifted).y);
        length = fmin(length, fmax(0.8 * headroom, 0.3));
    }
    pushed.z += length;
    draw_subject(p, ENTRY(CAR_SHOW_LIFT));
    draw_vector(p, camera, lifted, (lw_vec3){0.0, 0.0, 1.0}, length, WHITE);
    draw_subject(p, ENTRY(CAR_SHOW_PUSH));
    draw_vector(p, camera, pushed, (lw_vec3){0.0, 0.0, -1.0}, length, YELLOW);
}

// Each axle's force lies on the ground, and starts at the wheel on the side that it pushes to.
static void draw_tyre_forces(painter *p, const tilt *camera, const car *self, pose at)
{
    draw_in_world(p);
    for (int axle = CAR_FRONT; axle <= CAR_REAR; axle++) {
        cpVect force = cpvmult(self->tyres.keel_forces[axle], TYRE_METRES_PER_NEWTON);
        bool to_right = cpvcross(cpvforangle(at.angle), force) < 0.0;
        cpVect wheel = wheel_place(&self->chassis.def, 2 * axle + to_right);
        cpVect from = cpvadd(at.at, cpvrotate(wheel, cpvforangle(at.angle)));
        cpVect tail = tilt_project(camera, from, 0.0);
        draw_arrow(p, tail, cpvsub(tilt_project(camera, cpvadd(from, force), 0.0), tail), ORANGE);
    }
}

void car_draw(const stage *stage, painter *p)
{
    const car *self = stage->self;
    const lw_chassis_def *def = &self->chassis.def;
    pose body = stage_drawn_pose(stage, 0);
    pose ground = {body.at, body.angle};
    tilt camera = car_camera(self, body.at);
    const scenery *colors = painter_begin(p, cpBBNew(-5.6, -3.6, 5.6, 4.6));
    draw_lot(p, &camera, self, stage->bounds, colors);

    // Once the springs can give no more, the whole car tips about the wheels on one side.
    double travel = CAR_MASS * GRAVITY * def->track / 2.0 / def->roll_stiffness;
    double tip = body.roll - cpfclamp(body.roll, -travel, travel);
    pose axles = {body.at, body.angle, body.z - def->height + fabs(sin(tip)) * CAR_WIDTH / 2.0, 0.0,
                  tip};
    lw_vec3 centre = solid_point(axles, cpvzero, def->height);
    body.at = cpv(centre.x, centre.y);
    body.z = centre.z;

    cpVect shadow[4 * 4];
    rounded_box(shadow, 4, cpBBNewForExtents(cpvzero, CAR_LENGTH / 2.0, CAR_WIDTH / 2.0 + 0.1),
                0.5);
    draw_on_level(p, &camera, ground, 0.0);
    draw_blurred(p, shadow, 4 * 4, fade(INK, 0.5), 0.4);
    draw_subject(p, ENTRY(CAR_SHOW_WHEEL_LOAD));
    for (int wheel = 0; wheel < 4; wheel++) { // a load's area; the ring is that at rest
        cpVect at = wheel_place(def, wheel);
        at.y *= 2.15;
        double share = self->chassis.loads[wheel] / (CAR_MASS * GRAVITY / 4.0);
        if (share > 0.01) draw_disc(p, at, 0.42 * sqrt(fmin(share, 4.0)), fade(CYAN, 0.75));
        draw_ring(p, at, 0.42, 0.04, WHITE);
    }
    draw_subject(p, 0);
    if (cpvnear(self->trip.to, body.at, SEEN)) {
        double time = stage_drawn_time(stage);
        draw_in_world(p);
        draw_trip_way(p, &self->trip, tilt_project(&camera, ground.at, 0.0),
                      tilt_project(&camera, self->trip.to, 0.0), time);
        draw_on_level(p, &camera, (pose){self->trip.to, 0.0}, 0.0);
        draw_trip_mark(p, &self->trip, 0.8, time);
    }
    draw_cones(p, &camera, self, ground.at, false);
    draw_car(p, &camera, self, body, axles);
    draw_cones(p, &camera, self, ground.at, true);
    if (p->vectors && draw_optional(p, ENTRY(CAR_SHOW_TYRE_FORCE)))
        draw_tyre_forces(p, &camera, self, ground);
    if (p->vectors) draw_trick(p, &camera, &self->chassis, body);
    draw_in_world(p);
    draw_subject(p, 0);
    if (self->held) draw_pointer(p, shown(&camera, centre), self->finger);
}
