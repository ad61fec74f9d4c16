// The page's 2D projects for Godot: downloaded, unzipped and played in Godot itself.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { godot, listClasses, runGodot } from "../node/ports/godot/godot.mjs";
import { open } from "./harness.mjs";
import { downloadProject } from "./project.mjs";

const skip = !godot && "SKIPPED: LEEWAY_GODOT names no Godot 4 (scripts/test sets it up)";

/** A scene's link, the line that its tuning must have for that, and the body and keys to play. */
const GAMES = [
  ["scene=pond&k=123", "keel.gd", /var k := 123/, "Boat Up Right"],
  ["scene=fleet&count=5&k=77", "keel.gd", /var k := 77/, "Boat Up"],
  ["scene=harbour&length=14", "boat.tres", /^length = 14/m, "Boat Up Left"],
  ["scene=sail&wind=7", "sailboat.tres", /^wind_speed = 7/m, "Boat Space"],
  ["scene=oars&craft=scull", "rowboat.tres", /^mass = 107/m, "Boat Up"],
  ["scene=arrows&k=2", "arrow.tres", /^keel1_linear = 2/m, "Arrow Space"],
  ["scene=tank&waves=0.4", "floater.tres", /^waves = 0.4/m, "Boat Right Space"],
  ["scene=tank&shape=box", "floater.tres", /Vector2\(0.5, 0.5\)/, "Boat Right"],
];

for (const [link, file, tuned, play] of GAMES)
  test(`Godot plays the project of ${link}`, { skip }, async () => {
    const page = await open(`?${link}&paused=1`);
    const folder = await downloadProject(page, "godot");
    assert.match(fs.readFileSync(path.join(folder, file), "utf8"), tuned);
    // The editor takes seconds to open a project, so it opens only one.
    if (link.includes("waves")) assert.deepEqual(runGodot(folder, ["--import"]).errors, []);
    else listClasses(folder);
    const player = new URL("../node/ports/godot/play.gd", import.meta.url);
    fs.copyFileSync(player, path.join(folder, "play.gd"));
    const args = [
      "--fixed-fps",
      60,
      "--quit-after",
      400,
      "-s",
      "play.gd",
      "--",
      ...play.split(" "),
    ];
    const { stdout, errors } = runGodot(folder, args);
    assert.deepEqual(errors, []);
    assert.ok(Number(/MOVED (.*)/.exec(stdout)?.[1]) > 60, stdout);
  });

test("the tank's boat backs away from each shore, and R rights it", { skip }, async () => {
  const folder = await downloadProject(await open("?scene=tank&paused=1"), "godot");
  listClasses(folder);
  const player = new URL("../node/ports/godot/tank.gd", import.meta.url);
  fs.copyFileSync(player, path.join(folder, "play.gd"));
  const args = ["--fixed-fps", 60, "--quit-after", 6000, "-s", "play.gd"];
  const { stdout, errors } = runGodot(folder, args);
  assert.deepEqual(errors, []);
  const { shores, backed, restarted } = JSON.parse(/^RESULT (.*)$/m.exec(stdout)[1]);
  assert.ok(Math.min(...shores) > 5000 && Math.min(...backed) > 400, stdout);
  assert.ok(restarted[0] < 10 && Math.abs(restarted[1]) < 0.05, stdout);
});
