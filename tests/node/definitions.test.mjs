// The C definition that each later scene hands out: compiled, run, and held against a closed form.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pageCode } from "./ports/page.mjs";
import { runC, sheets } from "./source.mjs";

/** Each has a link, the body of a main() that has a space and a body, and what it must print. */
const CASES = {
  harbour: {
    link: "length=20&mass=60000&top_speed=7&turning=4&drift=9&coast=5",
    main: `lw_boat boat;
      if (add_boat(&boat, body, 50) != LW_OK) return 1;
      boat.throttle = 1;
      for (int i = 0; i < 24000; i++) {
        if (i == 12000) printf("%f ", cpvlength(cpBodyGetVelocity(body)) / 50), boat.helm = -1;
        lw_boat_step(&boat, DT);
        cpSpaceStep(space, DT);
      }
      printf("%f", 2 * cpvlength(cpBodyGetVelocity(body)) / cpBodyGetAngularVelocity(body) / 50);`,
    expected: [7 * 4, 4 * 20], // the page shows this boat at 4 times real time
    share: 0.02,
  },
  sail: {
    link: "wind=9&keel_area=0.5&sail_area=10&hull_drag=20&trim=manual&boom=90",
    main: `lw_boat boat;
      if (add_boat(&boat, body, 50) != LW_OK) return 1;
      cpBodySetAngle(body, -CP_PI / 2);
      cpBodySetMoment(body, INFINITY);
      for (int i = 0; i < 3600; i++) lw_boat_step(&boat, DT), cpSpaceStep(space, DT);
      double v = -cpBodyGetVelocity(body).y / 50;
      printf("%f", (10 * v + (20 + 0.5 * 1025 * 0.61 * 0.01) * v * v) / (9 - v) / (9 - v));`,
    // On a dead run, the drag of hull, board and rudder equals that of the sail, broadside on.
    expected: [0.5 * 1.225 * 10 * (1.11 + 0.018 * 4)],
  },
  tank: {
    link: "density=0.3&ballast=0.2&method=exact&splash=0.8",
    main: `cpSpaceSetGravity(space, cpv(0, -9.81));
      cpSpaceAddShape(space, cpBoxShapeNew(body, 3, 1, 0));
      cpShapeSetSensor(cpSpaceAddShape(space, cpCircleShapeNew(body, 2, cpvzero)), cpTrue);
      lw_floater floater;
      lw_waters waters;
      lw_pool pool;
      double most = 0;
      if (add_pool(&waters, &pool, space) != LW_OK) return 1;
      if (add_buoyancy(&floater, body) != LW_OK) return 1;
      for (int i = 0; i < 7200; i++) {
        if (lw_waters_step(&waters, DT) || lw_floater_step_in(&floater, &waters, DT)) return 1;
        most = fmax(most, lw_pool_height(&pool, 5));
        cpSpaceStep(space, DT);
      }
      if (most < 0.02) return 1;
      printf("%f %f %f", floater.wet.draft, cpBodyGetCenterOfGravity(body).y, pool.def.splash);`,
    expected: [0.3, -0.2, 0.55 * 0.8],
  },
  oars: {
    link: "craft=scull",
    main: `lw_boat boat;
      lw_oars oars;
      if (add_oars(&boat, &oars, body) != LW_OK) return 1;
      oars.port.effort = oars.starboard.effort = 1;
      double from = 0;
      for (int i = 0; i < 7200; i++) {
        if (i == 3600) from = cpBodyGetPosition(body).x;
        lw_boat_step(&boat, DT);
        cpSpaceStep(space, DT);
      }
      printf("%f", (cpBodyGetPosition(body).x - from) / 60);`,
    expected: [4.73],
    share: 0.1,
  },
  river: {
    link: "flow=1.5&buoyancy=100&river_width=7&points=0,0,2;200,0,2",
    main: `lw_course course;
      lw_boat boat;
      lw_ride ride;
      lw_voyage voyage;
      lw_boat_def drag = lw_default_boat_def();
      drag.damping = 1;
      lw_boat_init(&boat, body, &drag);
      if (make_course(&course) != LW_OK) return 1;
      if (launch(&voyage, &course, &boat, &ride) != LW_OK) return 1;
      for (int i = 0; i < 1200; i++) {
        lw_voyage_step(&voyage, DT);
        cpSpaceStep(space, DT);
      }
      printf("%f %f %f", cpBodyGetVelocity(body).x, voyage.depth, course.width);`,
    expected: [1.5, 9.81 / 100, 7],
  },
  car: {
    link: "lift=1.5&grip=0.3",
    main: `car c;
      if (add_car(&c, body) != LW_OK) return 1;
      cpBodySetVelocity(body, cpv(0, 30));
      for (int i = 0; i < 120; i++) {
        cpBodySetForce(body, cpv(2 * 1093.3, 0));
        lw_boat_step(&c.tyres, DT);
        lw_chassis_step(&c.chassis, DT);
        cpSpaceStep(space, DT);
      }
      printf("%f %f", c.chassis.loads[2] + c.chassis.loads[3], cpBodyGetVelocity(body).y);`,
    expected: [(1093.3 * 9.81) / 2 + (1.5 * 1093.3 * 2 * 0.5749) / 2.5789, 30 - 2 * 0.3 * 9.81],
    share: 0.01,
  },
  arrows: {
    link: "k=2&offset=0&speed=10&elevation=30",
    main: `lw_boat boat;
      if (launch(&boat, body) != LW_OK) return 1;
      cpBodySetAngle(body, 0);
      for (int i = 0; i < 60; i++) lw_boat_step(&boat, DT), cpSpaceStep(space, DT);
      printf("%f %f", cpBodyGetVelocity(body).x, cpBodyGetVelocity(body).y);`,
    expected: [10 * Math.cos(Math.PI / 6), 5 * Math.exp(-2)],
  },
  fleet: {
    link: "k=100&offset=0",
    main: `lw_boat boat;
      if (add_keels(&boat, &body, 1) != LW_OK) return 1;
      cpBodySetVelocity(body, cpv(1, 1));
      for (int i = 0; i < 60; i++) lw_boat_step(&boat, DT), cpSpaceStep(space, DT);
      printf("%f %f", cpBodyGetVelocity(body).x, cpBodyGetVelocity(body).y);`,
    expected: [Math.exp(-0.4), Math.exp(-1.4)],
  },
};

test("the tank's definition floats a body with y down in pixels", async () => {
  const code = await pageCode("tank", "c", { density: 0.3, ballast: 0.2, method: "exact" });
  const [draft, y, ballast] = runC(`${code}
    #include <stdio.h>
    int main(void) {
      cpSpace *space = cpSpaceNew();
      cpSpaceSetGravity(space, cpv(0, 9.81 * 50));
      cpBody *body = cpSpaceAddBody(space, cpBodyNew(1, 1));
      cpSpaceAddShape(space, cpBoxShapeNew(body, 150, 50, 0));
      lw_floater floater;
      lw_waters waters;
      lw_pool pool;
      if (add_pool(&waters, &pool, space) || add_buoyancy(&floater, body)) return 1;
      for (int i = 0; i < 7200; i++) {
        if (lw_waters_step(&waters, 1.0 / 60) || lw_floater_step_in(&floater, &waters, 1.0 / 60)) return 1;
        cpSpaceStep(space, 1.0 / 60);
      }
      printf("%f %f %f", floater.wet.draft, cpBodyGetPosition(body).y, cpBodyGetCenterOfGravity(body).y);
    }`);
  assert.ok(Math.abs(draft - 15) < 0.015 && Math.abs(y + 10) < 1, `${draft} deep, at ${y}`);
  assert.equal(ballast, 10);
});

test("the river's definition lays the reader's course, with its widths and eddies", async () => {
  const course = { points: "0,0,4;30,40,3;60,80,2", widths: "0;6;0", river_width: 9 };
  async function measure(params) {
    return runC(`${await pageCode("river", "c", { ...course, ...params })}
      #include <stdio.h>
      int main(void) {
        lw_course course;
        if (make_course(&course) != LW_OK) return 1;
        lw_station middle = lw_course_at(&course, 50);
        printf("%f %f %f %f %f %f %d", course.length, middle.at.x, middle.at.y, middle.at.z,
               middle.width, lw_course_at(&course, 0).width, course.core_.eddies_ != NULL);
        lw_course_free(&course);
      }`);
  }
  // A point's width is scaled by the river's, over 10 m.
  for (const [eddies, params] of [{}, { rocks: "20,0.5,1" }].entries()) {
    const printed = await measure(params);
    for (const [i, value] of [100, 30, 40, 3, 6 * 0.9, 9, eddies].entries())
      assert.ok(Math.abs(printed[i] - value) < 1e-3, `${printed}`);
  }
});

for (const sheet of sheets.slice(1)) {
  test(`${sheet.name}: its definition runs`, async () => {
    const { link, main, expected, share = 0.001 } = CASES[sheet.name];
    const code = await pageCode(sheet.name, "c", Object.fromEntries(new URLSearchParams(link)));
    const printed = runC(`${code}
      #include <stdio.h>
      #define DT (1.0 / 60.0)
      int main(void) {
        cpSpace *space = cpSpaceNew();
        cpBody *body = cpSpaceAddBody(space, cpBodyNew(100, 120));
        ${main}
      }`);
    for (const [i, value] of expected.entries())
      assert.ok(Math.abs(printed[i] / value - 1) < share, `${printed} against ${expected}`);
  });
}
