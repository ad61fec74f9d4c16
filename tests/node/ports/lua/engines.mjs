// Runs jobs in LÖVE, or on the stand-in for Defold, from the built package in a folder of its own.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { root, run, scratch } from "../../source.mjs";

export const here = path.join(root, "tests/node/ports/lua");

/** A test's options: it is skipped, with the reason, where a program is missing. */
export const needing = (program) => ({
  skip: spawnSync(program, ["--version"]).error ? `${program} is not installed` : false,
});

/** A null is false, so that it keeps its key. */
function toLua(value) {
  if (Array.isArray(value)) return `{${value.map(toLua)}}`;
  if (typeof value === "string") return `[==[${value}]==]`;
  if (value === undefined) return "nil";
  if (value === null) return "false";
  if (typeof value === "object")
    return `{${Object.entries(value).map(([key, item]) => `["${key}"]=${toLua(item)}`)}}`;
  return `${value}`.replace("NaN", "0/0").replace("Infinity", "math.huge");
}

/** Gives a new folder with an engine's package in it. */
export function unpack(language) {
  const folder = fs.mkdtempSync(path.join(scratch, language));
  const zip = fs.readFileSync(path.join(root, `dist/engines/leeway-${language}.zip`));
  for (const [name, bytes] of Object.entries(unzipSync(zip))) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), bytes);
  }
  return folder;
}

/** Hands a job to a Lua program, and gives what that prints. */
export function runLua(program, args, folder, job) {
  const file = path.join(folder, "job.lua");
  fs.writeFileSync(file, `return ${toLua(job)}`);
  const env = {
    ...process.env,
    LEEWAY_JOB: file,
    LEEWAY_GAME: folder,
    LUA_PATH: `${here}/?.lua;${folder}/?.lua`,
    XDG_DATA_HOME: scratch,
  };
  return JSON.parse(run(program, args, { env, maxBuffer: 1e9 }));
}

const STAND_IN = {
  language: "defold",
  command: [
    "luajit",
    ["-e", 'require("runs")(require("defold_rig"), dofile(os.getenv("LEEWAY_JOB")))'],
  ],
  lacks: {
    contacts: "the stand-in's bodies touch nothing",
    "named options": "Defold itself refuses a property that a script does not have",
  },
};

/** `pixels` is the length of a metre. */
export const ENGINES = [
  { name: "LÖVE", language: "love", command: ["love", [here]], setup: { pixels: 30 } },
  { ...STAND_IN, name: "Defold's stand-in", setup: { pixels: 50, box2d: 2, fixed: false } },
  { ...STAND_IN, name: "the same with Box2D 3", setup: { pixels: 100, box2d: 3, fixed: true } },
];

/** The driver that situations.mjs asks for. Each text is saved under a name of its own. */
export function drive({ language, command, setup }, jobs) {
  const folder = unpack(language);
  const saved = new Map();
  function save({ file, text }) {
    if (!saved.has(text)) saved.set(text, `tuned${saved.size}_${file}`);
    fs.writeFileSync(path.join(folder, saved.get(text)), text);
    return { file, saved: saved.get(text) };
  }
  const all = jobs.map((job) => ({
    ...{ ...job, water: job.water ?? undefined },
    ...{ texts: job.texts.map(save), setup: { ...setup, ...job.setup } },
  }));
  return runLua(...command, folder, all);
}
