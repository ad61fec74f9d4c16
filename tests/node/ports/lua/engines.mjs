// Runs the page's Lua in LÖVE, or on the stand-in for Defold, a batch of runs to a process.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { root, run, scratch } from "../../source.mjs";
import { pageCode } from "../page.mjs";
import { DT } from "../trials.mjs";

export const here = path.join(root, "tests/node/ports/lua");
const KINDS = { pond: "keel", harbour: "boat", sail: "boat", tank: "floater" };

/** A test's options: it is skipped, with the reason, where a program is missing. */
export const needing = (program) => ({
  skip: spawnSync(program, ["--version"]).error && `${program} is not installed`,
});

function toLua(value) {
  if (Array.isArray(value)) return `{${value.map(toLua)}}`;
  if (typeof value === "string") return `[==[${value}]==]`;
  if (value === undefined || value === null) return "nil";
  if (typeof value === "object")
    return `{${Object.entries(value).map(([key, item]) => `["${key}"]=${toLua(item)}`)}}`;
  return `${value}`.replace("NaN", "0/0").replace("Infinity", "math.huge");
}

/** Hands a job to a Lua program, and gives what that prints. */
export function runLua(program, args, job) {
  const file = path.join(scratch, "job.lua");
  fs.writeFileSync(file, `return ${toLua(job)}`);
  const env = {
    ...process.env,
    LEEWAY_JOB: file,
    LUA_PATH: `${here}/?.lua;${root}/src/ports/lua/?.lua`,
    XDG_DATA_HOME: scratch,
  };
  return JSON.parse(run(program, args, { env, maxBuffer: 1e9 }));
}

/** In each set-up, one of a run's metres is `size` pixels long, and the body has this mass. */
export const ENGINES = [
  {
    name: "LÖVE",
    language: "love",
    command: ["love", [here]],
    setups: [
      { size: 30, mass: 3, world: { metre: 30, gravity: 9.81 * 30 } },
      { size: 30, mass: 4000, world: { metre: 30, gravity: 9.81 * 30 } },
      { size: 100, mass: 3, world: { metre: 64, gravity: 9.81 * 64 } },
      { size: 100, mass: 4000, world: { metre: 64, gravity: 9.81 * 64 } },
    ],
  },
  {
    // The scripts read no mass, so the stand-in has none.
    name: "Defold's stand-in",
    language: "defold",
    command: [
      "luajit",
      ["-e", 'require("runs")(require("defold_rig"), dofile(os.getenv("LEEWAY_JOB")))'],
    ],
    setups: [
      { size: 1, world: { scale: 1, gravity: 10, box2d: 2, fixed: false } },
      { size: 80, world: { scale: 0.02, gravity: 500, box2d: 2, fixed: true } },
      { size: 50, world: { scale: 0.02, gravity: 500, box2d: 3, fixed: true } },
    ],
  },
];

const scaled = (values, names, size) => ({
  ...values,
  ...Object.fromEntries(names.filter((n) => n in values).map((n) => [n, values[n] * size])),
});

/** A run is like a trial, in metres with y up. A result's path is [x, y, angle, awake] at each step. */
export async function sail({ language, command }, runs, setupOf) {
  const texts = [];
  const job = { texts, runs: [] };
  for (const [i, given] of runs.entries()) {
    const { scene, params, start, length = 4, height = 1.4, body, measure: _, ...rest } = given;
    const { size, mass, world } = setupOf(i);
    const text = await pageCode(scene, language, params);
    if (!texts.includes(text)) texts.push(text);
    const options = scaled(
      given.options ?? {},
      ["left", "right", "bottom", "pixelsPerMetre"],
      size,
    );
    for (const name of ["current", "wind"])
      options[name] &&= scaled(options[name], ["x", "y"], size);
    const state = { x: 0, y: 0, angle: 0, vx: 0, vy: 0, spin: 0, ...start, length, height };
    job.runs.push({
      ...{ throttle: 0, cut: 1e9, helm: 0, hold: 0, dts: [DT] },
      ...scaled(rest, ["floodLevel"], size),
      ...{ kind: KINDS[scene], text: texts.indexOf(text) + 1, options },
      world: { ...world, ...given.world },
      body: { ...scaled(state, ["x", "y", "vx", "vy", "length", "height"], size), mass, ...body },
    });
  }
  return runLua(...command, job).map((result, i) => {
    const { size } = setupOf(i);
    return {
      ...result,
      path: result.path?.map(([x, y, ...rest]) => [x / size, y / size, ...rest]),
    };
  });
}
