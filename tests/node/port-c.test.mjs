// The page's `plain` and `box2d` texts. Box2D is the one that the compiler finds, 2.4 or 3; another
// is chosen by CPATH and LIBRARY_PATH.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { engineHeaders } from "../../scripts/site/header.mjs";
import * as suite from "./ports/c/suite.mjs";
import { pageCode } from "./ports/page.mjs";
import { checkRaft, LOADS, RAFT } from "./ports/trials.mjs";
import { checkBoats, checkFloaters } from "./ports/vectors.mjs";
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

// The headers lie where `runC` compiles too. Most programs share one compiled copy of the core.
for (const [name, text] of Object.entries(engineHeaders()))
  fs.writeFileSync(path.join(scratch, name), text);
const core = path.join(scratch, "core.o");
run("cc", [
  ...C.slice(1),
  ...STRICT,
  "-DLEEWAY_IMPLEMENTATION",
  "-c",
  `${scratch}/leeway_core.h`,
  "-o",
  core,
]);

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
    const drive = build(compiler, "vectors.c", texts, ["-Wconversion", "-Wshadow"]);
    const solve = (kind, lines) => suite.solveWith((input) => drive(input, kind), lines);
    t.diagnostic(`boat: ${checkBoats(solve("boats", suite.BOAT_LINES), 2.2e-14)}`);
    t.diagnostic(`floater: ${checkFloaters(solve("floaters", suite.FLOATER_LINES), 2.2e-14)}`);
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

test("the harbour's boat and the sailboat share a source file", async () => {
  const texts = await Promise.all(["harbour", "sail"].map((scene) => pageCode(scene, "plain")));
  for (const both of [texts, texts.toReversed()]) {
    const found = runC(`${both.join("")}
      #include <stdio.h>
      int main(void) {
        lee_boat motor = lee_make_boat(4, 1), sail = lee_make_sailboat(4, 1);
        printf("%d %d", motor.def.sail.foil.area > 0, sail.def.sail.foil.area > 0);
      }`);
    assert.deepEqual(found, [0, 1]);
  }
});

test("a tuning is short, and lists no constant that has its default or is switched off", async () => {
  for (const language of ["plain", "box2d"])
    for (const scene of ["harbour", "sail", "tank"]) {
      const text = await pageCode(scene, language);
      assert.ok(text.split("\n").length <= 80, `${scene} in ${language}`);
      assert.doesNotMatch(text, /keels\[3\]|air_density|thickness|\.grip/);
      assert.equal(/def\.motor/.test(text), scene === "harbour");
    }
  assert.match(
    await pageCode("tank", "plain", { linear_drag: 3 }),
    /def\.linear_drag = 3\.0; \/\/ 1\/s/,
  );
});

/** The page shows the Tug at 3 times real time. Its circle is 3 lengths of 12 m across. */
function checkPace(sail) {
  const run = { length: 12, height: 3, throttle: 1, paced: 1, steps: 1800 };
  const [straight, paced, own] = sail(suite.TUG, [
    run,
    { ...run, helm: 1 },
    { ...run, helm: 1, paced: 0, steps: 5400 },
  ]);
  const gain = (path, k) => path.at(-1)[k] - path.at(-61)[k];
  assert.ok(Math.abs(gain(straight, 0) / 15 - 1) < 1e-3, `${gain(straight, 0)} m/s`);
  assert.ok(Math.abs(gain(paced, 2) / gain(own, 2) / 3 - 1) < 1e-3);
  const lap = (-2 * Math.PI) / gain(paced, 2);
  assert.ok(Math.abs(lap / 9.7 - 1) < 0.01, `a lap takes ${lap} s`);
}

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

test("with no engine, a boat has the pace that the page showed", () => checkPace(plain));
test("with no engine, every trial is met", (t) => suite.checkTrials(t, plain));
for (const [name, check] of Object.entries(suite.HABITS))
  test(`with no engine, ${name}`, () => check(plain));

const real = await sailIn("box2d", isThree ? C : CPP, ["-lbox2d"]);
const engines = [{ name: `Box2D ${isThree ? 3 : 2.4}`, sail: real, three: isThree, skip }];
if (!isThree) {
  const sail = await sailIn("box2d", C, [`-I${path.join(root, "tests/node/ports/c/three")}`]);
  engines.push({ name: "a stand-in for Box2D 3", sail, three: true, skip: false });
}
for (const { name, sail, three, skip } of engines) {
  test(`in ${name}, every trial is met`, { skip }, (t) => suite.checkTrials(t, sail));
  for (const [habit, check] of Object.entries(suite.ENGINE_HABITS))
    test(`in ${name}, ${habit}`, { skip }, () => check(sail));
  test(`in ${name}, a boat has the pace that the page showed`, { skip }, () => checkPace(sail));
  test(`in ${name}, no slow current or low throttle lets a boat sleep`, { skip }, () =>
    checkSlowBoat(sail),
  );
  if (three) test(`in ${name}, a capsule floats at its depth`, () => suite.checkCapsule(sail));
}

const only24 = { skip: skip || (isThree && "its driver is for Box2D 2.4: SKIPPED") };

test("in Box2D 2.4, a loaded raft settles, and the cap on speed is named", only24, async (t) => {
  const scenes = [["harbour"], ["sail"], ["tank", RAFT.params]];
  const texts = await Promise.all(scenes.map(([scene, p]) => pageCode(scene, "box2d", p)));
  const drive = build(CPP, "contacts.cpp", { "text.h": texts.join("") }, [core, "-lbox2d"]);
  for (const load of LOADS) {
    const ys = drive("", `${load.crates}`, `${load.afloat}`).trim().split(" ").map(Number);
    checkRaft(t, load, ys.slice(0, 60), ys.slice(60));
  }
  assert.equal(drive("", "100"), "");
  assert.match(drive("", "300"), /^leeway: Box2D caps a body's speed at 120 .*metres\.\n$/);
});
