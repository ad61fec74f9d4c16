// The river's and the car's projects for Godot, downloaded through the page and played.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { godot, listClasses, runGodot } from "../node/ports/godot/godot.mjs";
import { open } from "./harness.mjs";
import { downloadProject } from "./project.mjs";

const skip = !godot && "SKIPPED: LEEWAY_GODOT names no Godot 4 (scripts/test sets it up)";

async function play(query, script = "player.gd") {
  const folder = await downloadProject(await open(query), "godot");
  const player = new URL(`../node/ports/solid/${script}`, import.meta.url);
  fs.copyFileSync(player, path.join(folder, "player.gd"));
  listClasses(folder);
  const args = ["--fixed-fps", 60, "--quit-after", 1000, "-s", "player.gd"];
  const { stdout, errors } = runGodot(folder, args);
  assert.deepEqual(errors, []);
  return JSON.parse(/^RESULT (.*)$/m.exec(stdout)[1]);
}

test("the river's project rows in still water with W, and turns left with A", {
  skip,
}, async () => {
  const { moved, turning } = await play("?scene=river&course=gorge&flow=0");
  assert.ok(moved > 6 && turning > 0.2, `${moved} m, and ${turning} rad/s`);
});

test("the river's clock stops at the end, and R starts it again", { skip }, async () => {
  const query = "?scene=river&points=0,0,0;20,0,0&flow=4";
  const { seconds, finished, again } = await play(query, "finisher.gd");
  assert.ok(Math.abs(/^Finished in ([\d.]+) s/.exec(finished)?.[1] - seconds) < 0.1, finished);
  assert.equal(again, "1.0 s");
});

test("the car's project drives with W, and leans out of a left turn with A", { skip }, async () => {
  const { moved, turning, roll } = await play("?scene=car");
  assert.ok(moved > 30 && turning > 0.2 && roll > 0.1, `${moved} m, ${turning} rad/s, ${roll} rad`);
});
