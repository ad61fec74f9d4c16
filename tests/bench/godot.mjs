// What Godot's add-on costs beside the texts of release 0.2.0, which are made again from git.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/site/bundle.mjs";
import { godot, listClasses, runGodot, unzipAddOn } from "../node/ports/godot/godot.mjs";
import { pageSource } from "../node/ports/page.mjs";

const RELEASE = "004ee36";
const TARGETS = { boats: 0.5, boxes: 0.25, planks: 0.25, balls: 0.25 };

/** As they stand, these texts have the Tug's constants, and a density of 0.4. */
async function releasedTexts(folder) {
  const parts = ["src/ports/godot", "scripts/site/ports"];
  const input = execFileSync("git", ["archive", RELEASE, ...parts], { cwd: root });
  fs.mkdirSync(folder);
  execFileSync("tar", ["-x"], { cwd: folder, input });
  const bundle = `export const root = ${JSON.stringify(folder)};`;
  fs.writeFileSync(path.join(folder, "scripts/site/bundle.mjs"), bundle);
  return (await import(pathToFileURL(path.join(folder, "scripts/site/ports/godot.mjs")))).texts();
}

async function measure(folder) {
  const save = (name, text) => fs.writeFileSync(path.join(folder, name), text);
  unzipAddOn(folder);
  listClasses(folder);
  for (const { file, text } of await releasedTexts(path.join(folder, ".old"))) save(file, text);
  save("boat.tres", pageSource("harbour", "godot").text);
  const afloat = { shape: "box", density: 0.4, waves: 0.5 };
  save("floater.tres", pageSource("tank", "godot", afloat).text);
  save("project.godot", "config_version=5\n");
  save("crowds.gd", fs.readFileSync(path.join(root, "tests/bench/crowds.gd")));
  const args = ["--fixed-fps", 60, "--quit-after", 100000, "-s", "crowds.gd"];
  const { stdout, errors } = runGodot(folder, args);
  if (errors.length) throw new Error(errors.join("\n"));
  return JSON.parse(/^RESULT (.*)$/m.exec(stdout)[1]);
}

const row = (name, ...cells) =>
  console.log(`  ${name.padEnd(12)}${cells.map((cell) => cell.padStart(11)).join("")}`);

if (godot) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "leeway-"));
  const results = await measure(folder).finally(() => fs.rmSync(folder, { recursive: true }));
  console.log("\n100 bodies in Godot");
  row("ms a frame", "bare", "0.2.0", "add-on", "ratio", "target");
  for (const [name, most] of Object.entries(TARGETS)) {
    const { bare, released, addon } = results[name];
    const ratio = (addon - bare) / (released - bare);
    const figures = [bare, released, addon, ratio, most].map((value) => value.toFixed(2));
    row(name, ...figures, ratio <= most ? "met" : "MISSED");
  }
}
