// Runs Godot headless on a project's folder.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { engines, packageOf } from "../../../../scripts/site/engines.mjs";

export const godot = process.env.LEEWAY_GODOT;

/** Unpacks the site's zip, as it is built from src/ports/godot now. */
export function unzipAddOn(folder) {
  const [zip] = Object.values(packageOf(engines().find(({ name }) => name === "godot")));
  for (const [name, bytes] of Object.entries(unzipSync(zip))) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), bytes);
  }
}

/** Gives what Godot printed, and its errors and warnings. It keeps its settings in the project. */
export function runGodot(folder, args) {
  const home = path.join(folder, ".home");
  const env = { ...process.env, HOME: home };
  for (const kind of ["DATA", "CACHE", "CONFIG"]) env[`XDG_${kind}_HOME`] = home;
  const all = ["--headless", "--path", folder, ...args.map(String)];
  const { stdout, stderr } = spawnSync(godot, all, { encoding: "utf8", maxBuffer: 1e9, env });
  const errors = stderr.match(/^[A-Z ]*(ERROR|WARNING).*\n.*/gm) ?? [];
  // On a busy machine Jolt's threads fall behind. It says so, waits for them, and goes on.
  return { stdout, errors: errors.filter((text) => !text.includes("maximum number of jobs")) };
}

function baseOf(script) {
  const [, file, name] = /^extends (?:"(.+)"|(\w+))/m.exec(fs.readFileSync(script, "utf8")) ?? [];
  return file ? baseOf(path.join(path.dirname(script), file)) : name;
}

/** Lists a project's named classes, as the editor does on opening it, which takes it seconds. */
export function listClasses(folder) {
  const scripts = fs.readdirSync(folder, { recursive: true }).filter((name) => /\.gd$/.test(name));
  const classes = scripts.flatMap((file) => {
    const text = fs.readFileSync(path.join(folder, file), "utf8");
    const [name, base] = [/^class_name (\w+)/m.exec(text)?.[1], baseOf(path.join(folder, file))];
    const rest = { icon: "", is_abstract: false, is_tool: /^@tool/m.test(text) };
    return name
      ? [{ class: name, base, language: "GDScript", path: `res://${file}`, ...rest }]
      : [];
  });
  fs.mkdirSync(path.join(folder, ".godot"), { recursive: true });
  const list = `list=${JSON.stringify(classes)}\n`;
  fs.writeFileSync(path.join(folder, ".godot/global_script_class_cache.cfg"), list);
}
