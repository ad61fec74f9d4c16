// The page's `unity` texts, under Mono against a stand-in for Unity 2022 and for Unity 6.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import * as suite from "./ports/c/suite.mjs";
import { pageCode } from "./ports/page.mjs";
import { checkBoats, checkFloaters } from "./ports/vectors.mjs";
import { root, run, scratch } from "./source.mjs";

const skip = spawnSync("mcs", ["--version"]).status !== 0 && "Mono is not installed: SKIPPED";
const NAMES = { pond: "Keel", harbour: "Boat", sail: "Sailboat", tank: "Floater" };
const own = (name) => path.join(root, "tests/node/ports/csharp", `${name}.cs`);

/** Compiles a driver with the stand-in and some texts, and gives a function that runs it. */
function build(driver, texts, flags = []) {
  const folder = fs.mkdtempSync(path.join(scratch, "csharp"));
  const files = texts.map((text, i) => {
    fs.writeFileSync(path.join(folder, `${i}.cs`), text);
    return `${i}.cs`;
  });
  const sources = [own(driver), own("UnityEngine"), ...files];
  run("mcs", ["-warn:4", "-warnaserror", "-out:run.exe", ...flags, ...sources], { cwd: folder });
  const env = { ...process.env, LC_ALL: "C" };
  return (input, word) =>
    run("mono", ["run.exe", word], { cwd: folder, input, env, maxBuffer: 1e8 });
}

test("the four scripts share a project, and their laws are the library's", { skip }, async (t) => {
  const texts = await Promise.all(
    ["pond", "harbour", "sail", "tank"].map((scene) => pageCode(scene, "unity")),
  );
  const drive = build("Vectors", texts);
  const solve = (kind, lines) => suite.solveWith((input) => drive(input, kind), lines);
  t.diagnostic(`boat: ${checkBoats(solve("boats", suite.BOAT_LINES), 2.2e-14)}`);
  t.diagnostic(`floater: ${checkFloaters(solve("floaters", suite.FLOATER_LINES), 2.2e-14)}`);
});

// Each tuning has a namespace of its own, so that one program holds them all.
const tunings = await Promise.all(
  suite.TEXTS.map(
    async ({ scene, params }, i) => `namespace T${i} {\n${await pageCode(scene, "unity", params)}}`,
  ),
);

function sailIn(flags) {
  let drive;
  return suite.sailWith((i, input) => {
    drive ??= build("Driver", tunings, flags);
    return drive(input, `T${i}.Leeway${NAMES[suite.TEXTS[i].scene]}`);
  });
}

const VERSIONS = { 2022: sailIn([]), 6: sailIn(["-define:UNITY_6000_0_OR_NEWER"]) };
for (const [version, sail] of Object.entries(VERSIONS))
  for (const hertz of [50, 60])
    test(`as Unity ${version} at ${hertz} Hz, every trial is met, with no garbage`, { skip }, (t) =>
      suite.checkTrials(t, sail, hertz),
    );

for (const [name, check] of Object.entries(suite.ENGINE_HABITS))
  test(name, { skip }, () => check(VERSIONS[6]));
test("the keel names a body with no collider", { skip }, () =>
  assert.match(VERSIONS[6](suite.POND, [{ shape: suite.SHAPES.none, steps: 1 }])[0], /Collider2D/),
);
test("a capsule floats at its depth", { skip }, () => suite.checkCapsule(VERSIONS[6]));
