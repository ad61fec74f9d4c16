// A new Godot project outside the checkout, with the add-on unzipped into it. Every setting is the
// default, but that warnings are errors, in the add-on too. The drivers beside this file run in it.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { root, scratch } from "../../source.mjs";
import { godot, listClasses, runGodot, unzipAddOn } from "./godot.mjs";

export const skip = !godot && "SKIPPED: LEEWAY_GODOT names no Godot 4 (scripts/test sets it up)";

const folder = path.join(scratch, "godot");

/** Puts a file in the project, and gives its path there. */
export function save(name, text) {
  fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
  fs.writeFileSync(path.join(folder, name), text);
  return `res://${name}`;
}

/** Runs a driver on a job. Gives its result, and the errors that Godot printed. */
export function attempt(driver, job = {}, rate = 60) {
  save("job.json", JSON.stringify(job));
  // A driver that breaks never quits of itself.
  const args = ["--fixed-fps", rate, "--quit-after", 100000, "-s", `addons/drivers/${driver}.gd`];
  const { stdout, errors } = runGodot(folder, args);
  const result = /^RESULT (.*)$/m.exec(stdout)?.[1];
  assert.ok(result, `${driver} gave no result:\n${errors.slice(0, 10).join("\n")}`);
  return { result: JSON.parse(result), errors };
}

/** The same, where Godot must have nothing to complain of, a leak at its exit included. */
export function drive(driver, job, rate) {
  const { result, errors } = attempt(driver, job, rate);
  assert.deepEqual(errors.slice(0, 10), []);
  return result;
}

if (godot) {
  unzipAddOn(folder);
  save("project.godot", "config_version=5\n");
  listClasses(folder);
  const drivers = path.join(root, "tests/node/ports/godot");
  fs.cpSync(drivers, path.join(folder, "addons/drivers"), { recursive: true });
  const errors = drive("warnings").map((name) => `${name.replace("debug/", "")}=2\n`);
  // The drivers need no types.
  const rules = 'gdscript/warnings/directory_rules={"res://addons/drivers": 0}\n';
  save("project.godot", `config_version=5\n[debug]\n${errors.join("")}${rules}`);
}
