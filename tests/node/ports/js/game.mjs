// A game outside the checkout that has installed the built package, and saves the page's texts.

import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { root, scratch } from "../../source.mjs";
import { asModule } from "./runs.mjs";

const installed = path.join(scratch, "node_modules/leeway");
fs.cpSync(`${root}/package.json`, `${installed}/package.json`);
for (const name of ["matter", "planck", "rapier"].map((e) => `dist/engines/leeway-${e}.js`))
  fs.cpSync(`${root}/${name}`, `${installed}/${name}`);

const saved = new Map();

/** What a text exports. */
export function load(text) {
  if (!saved.has(text)) {
    saved.set(text, path.join(scratch, `tuning${saved.size}.mjs`));
    fs.writeFileSync(saved.get(text), asModule(text));
  }
  return import(pathToFileURL(saved.get(text)));
}
