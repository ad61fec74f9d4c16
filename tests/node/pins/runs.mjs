// One script of input, played on every scene with only its own wasm files, and a hash of what
// comes of it. WebAssembly's arithmetic is the same on every machine, so the hash is too.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { bundle, root } from "../../../scripts/site/bundle.mjs";
import { filesOf, startEngine } from "../../engine.mjs";

export const FIXTURE = "tests/node/pins/hashes.json";
export const COMMAND = "scripts/build && node tests/node/pins/write.mjs";

const read = (name) => fs.readFileSync(path.join(root, name));

async function importWeb(file) {
  const code = await bundle(`web/${file}`, { format: "esm" });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

const [{ readLink }, { writeSettings, readStage, readBody }] = await Promise.all(
  ["core/link.ts", "core/state.ts"].map(importWeb),
);
const sheets = JSON.parse(read("build/wasm/sheets.json"));

/** As links: each scene at its defaults, but a small fleet, and the river on each of its courses. */
export const RUNS = sheets.flatMap(({ name, params }) => {
  if (name === "fleet") return ["scene=fleet&count=200"];
  const courses = params.find((param) => param.name === "course")?.choices;
  if (!courses) return [`scene=${name}`];
  const builtIn = courses.filter((course) => course.name !== "custom");
  return builtIn.map((course) => `scene=${name}&course=${course.name}`);
});

const [A, D, W] = [4, 7, 26]; // SDL's scancodes
const [DOWN, UP, MOVE] = [0, 1, 2];

/** Places are shares of the picture. `run` takes seconds. */
export const SCRIPT = {
  keys(engine, run) {
    for (const keys of [[W], [W, D], [A]]) {
      for (const key of keys) engine._app_key(key, true);
      run(1);
      for (const key of keys) engine._app_key(key, false);
    }
  },
  drag(engine, run) {
    engine._app_pointer(DOWN, 1, 0.3, 0.6);
    for (let i = 1; i <= 8; i++) {
      run(0.25);
      engine._app_pointer(MOVE, 1, 0.3 + 0.05 * i, 0.6 - 0.02 * i);
    }
    run(0.25);
    engine._app_pointer(UP, 1, 0.7, 0.44);
    run(0.5);
  },
  tap(engine, run) {
    engine._app_tap(0.6, 0.55);
    run(3);
  },
  action(engine, run) {
    engine._app_act(0);
    run(4);
  },
};

/** An engine with a link's scene open. `state` is of every body and readout but the machine's speed. */
export async function openScene(link) {
  const { sheet, values } = readLink(`?${link}`).settings;
  const engine = await startEngine(filesOf(sheet.name));
  engine._app_open_screen(); // it finds no WebGL, but starts the queue that keys and pointers use
  writeSettings(engine, sheet, values);
  engine._app_load(sheets.findIndex(({ name }) => name === sheet.name));
  function state() {
    const { time, bodyCount, readouts } = readStage(engine, sheet);
    const bodies = Array.from({ length: bodyCount }, (_, i) => readBody(engine, i));
    const untimed = sheet.readouts.map(({ name, unit }) => unit !== "ms" && readouts[name]);
    return [time, bodies, untimed];
  }
  function tune(other) {
    writeSettings(engine, sheet, readLink(`?${other}`).settings.values);
    engine._app_tune();
  }
  return { engine, state, tune };
}

/** Of the state, to the bit, after each `run`. */
export async function hashOf(link, script = SCRIPT) {
  const { engine, state } = await openScene(link);
  const hash = createHash("sha256");
  function run(seconds) {
    engine._app_step(seconds);
    engine._app_draw(800, 600, 1, false, false); // a pointer is read through the last picture
    hash.update(JSON.stringify(state()));
  }
  run(0);
  for (const part of Object.values(script)) part(engine, run);
  return hash.digest("hex").slice(0, 16);
}
