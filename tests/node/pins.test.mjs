// Each scene behaves as it did, to the bit, so that a change to its behaviour is a decision.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/site/bundle.mjs";
import { COMMAND, FIXTURE, hashOf, RUNS, SCRIPT } from "./pins/runs.mjs";

const pinned = JSON.parse(fs.readFileSync(path.join(root, FIXTURE)));

for (const link of RUNS) {
  test(`${link} behaves as it is pinned`, async () => {
    const hash = await hashOf(link);
    assert.ok(
      hash === pinned[link],
      `${link} now gives ${hash}, and ${FIXTURE} has ${pinned[link] ?? "nothing for it"}.
If you did not mean to change how this scene moves, reads or is framed, find out what did.
If you did, run this, and say in the commit what changed and why:
    ${COMMAND}`,
    );
  });
}

test("every pin has its run", () => {
  assert.deepEqual(Object.keys(pinned), RUNS, `Run: ${COMMAND}`);
});

test("each part of the script reaches a scene, and shows in its hash", async () => {
  const deaf = new Proxy({}, { get: () => () => {} });
  const whole = await hashOf("scene=car");
  for (const [name, part] of Object.entries(SCRIPT)) {
    const without = await hashOf("scene=car", { ...SCRIPT, [name]: (_, run) => part(deaf, run) });
    assert.notEqual(without, whole, name);
  }
});
