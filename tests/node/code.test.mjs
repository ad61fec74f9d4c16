// "Copy as code": every snippet is run, and its boat must end where the demo's does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pageCode } from "./ports/page.mjs";
import { importWeb, runC } from "./source.mjs";

const { readLink } = await importWeb("core/link.ts");

const START = { x: -5, y: -3, angle: 0.2, vx: 3, vy: 2, spin: -0.3 };
const TUNINGS = [
  "",
  "k=0",
  "k=5000&offset=0.5&k2=2000&spin_damping=2.5",
  "k=150&offset=-1&spin_damping=0.4",
  "k=80&offset=2&k2=60&k_forward=30&damping=0.2",
];
const BOATS = [
  { mass: 100, length: 4, pixels: 1 },
  { mass: 7, length: 1.5, pixels: 50 },
  { mass: 9000, length: 12, pixels: 1 },
];
const [STEPS, DT] = [180, 1 / 60];

/** Where the demo's green boat is after 3 s, from where it started. */
function demo({ sheet, values }, axes = "0, 0") {
  const params = sheet.params.map(
    ({ name }) => Number(values[name] === "boats" || values[name]) || 0,
  );
  return runC(`#include "scenes/scenes.h"
    #include <stdio.h>
    int main(void) {
      stage s = {0};
      stage_open(&s, &pond_scene, &(settings){.params = {${params}}});
      stage_place(&s, 2, (double[BODY_FIELDS]){-7, 6}); // the gray boat, out of the way
      stage_place(&s, 3, (double[BODY_FIELDS]){${Object.values(START)}});
      stage_run(&s, 3.0, &(input){.axes = {${axes}}});
      cpVect at = pose_of(s.actors[3].body).at;
      printf("%f %f", at.x - ${START.x}, at.y - ${START.y});
    }`);
}

// Each runs a snippet from the origin, on a box-shaped body, in the caller's own units.
const ENGINES = {
  c: (code, { mass, length, pixels }, { angle, vx, vy, spin }, orders) =>
    runC(`${code}
      #include <stdio.h>
      int main(void) {
        cpSpace *space = cpSpaceNew();
        cpBody *body = cpSpaceAddBody(space, cpBodyNew(${mass}, 1.0));
        cpBodySetAngle(body, ${angle});
        cpBodySetVelocity(body, cpv(${vx}, ${vy}));
        cpBodySetAngularVelocity(body, ${spin});
        lw_boat boat;
        if (add_keel(&boat, body, ${length}, ${pixels}) != LW_OK) return 1;
        for (int i = 0; i < ${STEPS}; i++) {
          ${orders ? `drive_boat(&boat, ${length}, ${orders});` : ""}
          lw_boat_step(&boat, ${DT}), cpSpaceStep(space, ${DT});
        }
        printf("%f %f", cpBodyGetPosition(body).x, cpBodyGetPosition(body).y);
      }`),
};

for (const tuning of TUNINGS) {
  test(`each snippet ends within 0.02% of the demo, at any mass and scale: ${tuning || "defaults"}`, async (t) => {
    const { settings } = readLink(`?${tuning}`);
    const [x, y] = demo(settings);
    let worst = 0;
    for (const [language, engine] of Object.entries(ENGINES)) {
      for (const boat of BOATS) {
        const scale = (boat.length / 4) * boat.pixels;
        const start = { ...START, vx: START.vx * scale, vy: START.vy * scale };
        const end = engine(await pageCode("pond", language, settings.values), boat, start);
        const miss = Math.hypot(end[0] / scale - x, end[1] / scale - y) / Math.hypot(x, y);
        assert.ok(miss < 0.0002, `${language} at ${boat.mass} kg misses by ${100 * miss}%`);
        worst = Math.max(worst, miss);
      }
    }
    t.diagnostic(`worst miss: ${(100 * worst).toFixed(4)}%`);
  });
}

test("in C, boats of any length drift with the current at its own speed", async () => {
  const code = await pageCode("pond", "c", { current: 1.5 });
  for (const boat of BOATS) {
    const start = { angle: 1, vx: 1.5 * boat.pixels, vy: 0, spin: 0 };
    const [x, y] = ENGINES.c(code, boat, start);
    assert.ok(Math.hypot(x / boat.pixels - 1.5 * STEPS * DT, y) < 1e-5, `${boat.length} m: ${x}`);
  }
});

test("in C, throttle and helm give the demo's path, at any mass and scale", async (t) => {
  const { settings } = readLink("?steer=boats");
  const [x, y] = demo(settings, "-0.5, 0.8");
  const code = await pageCode("pond", "c", settings.values);
  for (const boat of BOATS) {
    const scale = (boat.length / 4) * boat.pixels;
    const start = { ...START, vx: START.vx * scale, vy: START.vy * scale };
    const end = ENGINES.c(code, boat, start, "0.8, -0.5");
    const miss = Math.hypot(end[0] / scale - x, end[1] / scale - y) / Math.hypot(x, y);
    t.diagnostic(`miss: ${(100 * miss).toFixed(4)}%`);
    assert.ok(miss < 0.0007, `${boat.mass} kg misses by ${100 * miss}%`);
  }
});
