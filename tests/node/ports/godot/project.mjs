// A new Godot project in which every setting is the default, but that warnings are errors.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { root, scratch } from "../../source.mjs";

const godot = process.env.LEEWAY_GODOT;
export const skip = !godot && "SKIPPED: LEEWAY_GODOT names no Godot 4 (scripts/test sets it up)";

const folder = path.join(scratch, "godot");
// Godot does not warn of what is in addons/, so the drivers need no types.
const drivers = path.join(root, "tests/node/ports/godot");
fs.cpSync(drivers, path.join(folder, "addons"), { recursive: true });

/** Puts a file in the project, and gives its path there. */
export function save(name, text) {
  fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
  fs.writeFileSync(path.join(folder, name), text);
  return `res://${name}`;
}

/** Runs a driver on a job. Gives its result, and the errors that Godot printed. */
export function attempt(driver, job = {}) {
  save("job.json", JSON.stringify(job));
  const args = ["--headless", "--fixed-fps", "60", "--path", folder, "-s", `addons/${driver}.gd`];
  const env = { ...process.env, HOME: scratch, XDG_DATA_HOME: scratch, XDG_CACHE_HOME: scratch };
  // A driver that breaks never quits of itself.
  const options = { encoding: "utf8", maxBuffer: 1e9, env };
  const { stdout, stderr } = spawnSync(godot, [...args, "--quit-after", "20000"], options);
  const result = /^RESULT (.*)$/m.exec(stdout)?.[1];
  assert.ok(result, `${driver} gave no result:\n${stderr.slice(0, 4000)}`);
  return {
    result: JSON.parse(result),
    errors: stderr.match(/^[A-Z ]*(ERROR|WARNING).*\n.*/gm) ?? [],
  };
}

/** The same, where Godot must have nothing to complain of, a leak at its exit included. */
export function drive(driver, job) {
  const { result, errors } = attempt(driver, job);
  assert.deepEqual(errors.slice(0, 10), []);
  return result;
}

if (godot) {
  save("project.godot", "config_version=5\n");
  const errors = drive("warnings").map((name) => `${name.replace("debug/", "")}=2\n`);
  save("project.godot", `config_version=5\n[debug]\n${errors.join("")}`);
}
