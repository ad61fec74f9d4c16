// The C definition that each later scene hands out: compiled, run, and held against a closed form.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importWeb, runC, sheets } from "./source.mjs";

const { fillTemplate } = await importWeb("core/code.ts");
const { readLink } = await importWeb("core/link.ts");

/** Each has a link, the body of a main() that has a space and a body, and what it must print. */
const CASES = {
  tank: {
    link: "density=0.3&ballast=0.2&method=exact",
    main: `cpSpaceSetGravity(space, cpv(0, -9.81));
      cpSpaceAddShape(space, cpBoxShapeNew(body, 3, 1, 0));
      lw_floater floater;
      lw_water water = lw_default_water();
      if (add_buoyancy(&floater, body) != LW_OK) return 1;
      for (int i = 0; i < 3600; i++) lw_step_floaters(space, &water, &floater, 1, DT);
      printf("%f %f", floater.wet.draft, cpBodyGetCenterOfGravity(body).y);`,
    expected: [0.3, -0.2],
  },
};

for (const sheet of sheets.slice(1)) {
  test(`${sheet.name}: its definition runs`, () => {
    const { link, main, expected, share = 0.001 } = CASES[sheet.name];
    assert.deepEqual(Object.keys(sheet.code), ["c"]);
    const { settings, notices } = readLink(`?scene=${sheet.name}&${link}`);
    assert.deepEqual(notices, []);
    const printed = runC(`${fillTemplate(sheet.code.c, settings)}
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
