// The page's `plain` and `box2d` texts. Box2D is the one that the compiler finds, 2.4 or 3; another
// is chosen by CPATH and LIBRARY_PATH.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { playWith } from "./ports/c/game.mjs";
import * as suite from "./ports/c/suite.mjs";
import { solveWith } from "./ports/c/vectors.mjs";
import { pageCode } from "./ports/page.mjs";
import { runSituations } from "./ports/situations.mjs";
import { checkBoats, checkFloaters, checkRowings } from "./ports/vectors.mjs";
import { root, run, runC, scratch } from "./source.mjs";

const C = ["cc", "-xc", "-std=c17"];
const CPP = ["c++", "-xc++", "-std=c++11"];
const STRICT = [
  "-Wall",
  "-Wextra",
  "-Wpedantic",
  "-Werror",
  "-fsanitize=address,undefined",
  "-fno-sanitize-recover=all",
];
const options = (input) => ({
  input,
  maxBuffer: 1e8,
  env: { ...process.env, ASAN_OPTIONS: "detect_leaks=0" },
});

// The headers lie where `runC` compiles too. The programs share one compiled copy of the core,
// which has sanitizers and warnings in its own tests.
for (const name of ["leeway_core.h", "leeway_plain.h", "leeway_box2d.h"])
  fs.copyFileSync(path.join(root, "dist/engines", name), path.join(scratch, name));
const core = path.join(scratch, "core.o");
run("cc", [...C.slice(1), "-DLEEWAY_IMPLEMENTATION", "-c", `${scratch}/leeway_core.h`, "-o", core]);

/** Builds a driver beside some texts, and gives a function that runs it. */
function build([compiler, ...language], driver, texts, flags = []) {
  const folder = fs.mkdtempSync(path.join(scratch, "c"));
  for (const [name, text] of Object.entries(texts)) fs.writeFileSync(path.join(folder, name), text);
  const [source, program] = [
    path.join(root, "tests/node/ports/c", driver),
    path.join(folder, "run"),
  ];
  run(compiler, [
    ...language,
    ...STRICT,
    `-I${folder}`,
    `-I${scratch}`,
    source,
    "-xnone",
    "-o",
    program,
    ...flags,
    "-lm",
  ]);
  return (input, ...args) => run(program, args, options(input));
}

async function sailIn(language, compiler, flags) {
  const texts = await Promise.all(
    suite.TEXTS.map(({ scene, params }) => pageCode(scene, language, params)),
  );
  const drivers = [];
  return suite.sailWith((i, input) => {
    const scene = `-D${suite.TEXTS[i].scene.toUpperCase()}`;
    drivers[i] ??= build(compiler, `${language}.c`, { "text.h": texts[i] }, [
      scene,
      core,
      ...flags,
    ]);
    return drivers[i](input);
  });
}

const finds = (header) =>
  spawnSync("c++", ["-E", "-xc++", "-"], {
    input: `#include <box2d/${header}>`,
    stdio: ["pipe", "ignore", "ignore"],
  }).status === 0;
const isThree = finds("id.h");
const skip = !finds("box2d.h") && "Box2D is not installed: SKIPPED";
const plain = await sailIn("plain", C, []);

for (const compiler of [C, CPP])
  test(`the laws are the library's, side by side, with ${compiler[2]}`, async (t) => {
    const texts = {
      "leeway_boat.h": await pageCode("harbour", "plain"),
      "leeway_floater.h": await pageCode("tank", "plain"),
    };
    const drive = build(compiler, "vectors.c", texts, ["-Wconversion", "-Wshadow", core]);
    t.diagnostic(`boat: ${checkBoats(solveWith(drive, "boats"), 2.2e-14)}`);
    t.diagnostic(`floater: ${checkFloaters(solveWith(drive, "floaters"), 2.2e-14)}`);
    // A rowing is 96 steps, whose roundings add up as the root of that.
    t.diagnostic(`oars: ${checkRowings(solveWith(drive, "rowings"), 2.2e-14 * Math.sqrt(96))}`);
  });

test("keel_impulse takes seven fields in order, and gives the closed form in half steps", async () => {
  const params = { k: 400, offset: 0, damping: 0.5, spin_damping: 2, current: 1.5 };
  const text = await pageCode("pond", "plain", params);
  const found = runC(`${text.replace("PIXELS_PER_METRE = 1.0", "PIXELS_PER_METRE = 3.0")}
    #include <stdio.h>
    int main(void) {
      boat_state b = {7, 21, 8, 0, 5, 2, 1};
      for (int i = 0; i < 120; i++) {
        boat_impulse j = keel_impulse(b, 1.0 / 120);
        b.vx += j.x / b.mass, b.vy += j.y / b.mass, b.spin += j.angular / b.moment;
      }
      printf("%.15f %.15f %.15f", b.vx, b.vy, b.spin);
    }`);
  [4.5 + 0.5 * Math.exp(-0.5), 2 * Math.exp(-4.5), Math.exp(-2)].forEach((expected, i) => {
    assert.ok(Math.abs(found[i] - expected) < 1e-12, `${found[i]} for ${expected}`);
  });
});

test("keel_drive gives no impulse for a throttle or a current that is not a number", async () => {
  const found = runC(`${await pageCode("pond", "plain")}
    int main(void) {
      const keel_inputs inputs[] = {{0, 0, NAN, 0}, {NAN, 0, 0, 0}, {0, 0, 1, 0}};
      for (int i = 0; i < 3; i++)
        printf("%g ", keel_drive((boat_state){7, 21, 8, 0, 0, 0, 0}, inputs[i], 0.01).x);
    }`);
  assert.deepEqual(found.map(Math.sign), [0, 0, 1]);
});

test("a tuning lists no constant that has its default or is switched off", async () => {
  for (const language of ["plain", "box2d"])
    for (const scene of ["harbour", "sail", "tank"]) {
      const text = await pageCode(scene, language);
      assert.doesNotMatch(text, /keels\[3\]|air_density|thickness|\.grip/);
      assert.equal(/def\.sail/.test(text), scene === "sail");
    }
  assert.match(
    await pageCode("tank", "plain", { linear_drag: 3 }),
    /def\.linear_drag = 3\.0; \/\/ 1\/s/,
  );
});

function checkSlowBoat(sail) {
  const tug = { length: 12, height: 3, steps: 3600 };
  const runs = [{ flow: 0.5 }, { flow: 0.008 }, { throttle: 0.15 }, { throttle: 0.002 }].map(
    (run) => ({ ...tug, ...run }),
  );
  const free = plain(suite.TUG, runs);
  sail(suite.TUG, runs).forEach((path, i) => {
    assert.ok(path.every(([, , , awake]) => awake));
    assert.ok(
      Math.abs(path.at(-1)[0] / free[i].at(-1)[0] - 1) < 1e-3,
      `${path.at(-1)} for ${free[i].at(-1)}`,
    );
  });
}

/** The game has `scale` units to a metre, and its y runs down if `up` is -1. */
const gameIn = (language, compiler, flags, scale, up) =>
  playWith((texts) =>
    build(compiler, "game.c", texts, [
      ...[`-DPACKAGE="leeway_${language}.h"`, `-DWORLD="game_${language}.h"`],
      ...[`-DSCALE=${scale}`, `-DUP=${up}`, core, ...flags],
    ]),
  );
const TYPED = { "named options": "a misspelt member does not compile" };
const UNTOUCHED = { ...TYPED, contacts: "its bodies do not collide" };

runSituations("plain", gameIn("plain", C, [], 32, -1), {
  lacks: { ...UNTOUCHED, "a world": "there is no engine that knows of shapes, masses and layers" },
});
for (const [name, check] of Object.entries(suite.HABITS))
  test(`with no engine, ${name}`, () => check(plain));

const real = {
  compiler: isThree ? C : CPP,
  flags: ["-lbox2d"],
  lacks: TYPED,
  three: isThree,
  skip,
};
const engines = [{ name: `Box2D ${isThree ? 3 : 2.4}`, ...real }];
if (!isThree) {
  const flags = [`-I${path.join(root, "tests/node/ports/c/three")}`];
  engines.push({
    name: "a stand-in for Box2D 3",
    compiler: C,
    flags,
    lacks: UNTOUCHED,
    three: true,
  });
}
for (const { name, compiler, flags, lacks, three, skip } of engines) {
  runSituations("box2d", gameIn("box2d", compiler, flags, 1, 1), { name, lacks, skip });
  const sail = await sailIn("box2d", compiler, flags);
  for (const [habit, check] of Object.entries(suite.ENGINE_HABITS))
    test(`in ${name}, ${habit}`, { skip }, () => check(sail));
  test(`in ${name}, no slow current or low throttle lets a boat sleep`, { skip }, () =>
    checkSlowBoat(sail),
  );
  if (three) test(`in ${name}, a capsule floats at its depth`, () => suite.checkCapsule(sail));
}

const only24 = { skip: skip || (isThree && "its driver is for Box2D 2.4: SKIPPED") };

test("in Box2D 2.4, a boat has its mass in tonnes, and a slip is named once", only24, async () => {
  const texts = { "leeway_boat.h": await pageCode("harbour", "box2d", suite.TUG.params) };
  const drive = build(CPP, "slips.cpp", texts, [core, "-lbox2d"]);
  assert.equal(drive("", "none"), "20 t, hindered: 1\n");
  for (const [slip, words] of Object.entries({
    pixels: "Box2D caps a body's speed at 120 .*metres",
    milliseconds: "dt must be in seconds",
    massless: "the body has no mass",
    rudderless: "rudder",
  }))
    assert.match(drive("", slip), new RegExp(`^leeway: ${words}.*\n$`));
});
