// A game outside the checkout that saves the page's texts beside the built modules.

import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { root, scratch } from "../../source.mjs";
import { asModule } from "./runs.mjs";

const game = path.join(scratch, "js-game");
for (const name of ["matter", "planck", "rapier"].map((engine) => `leeway-${engine}.js`))
  fs.cpSync(`${root}/dist/engines/${name}`, `${game}/${name}`);
fs.writeFileSync(`${game}/package.json`, '{ "type": "module" }');

const saved = new Map();

/** What a text exports. */
export function load(text) {
  if (!saved.has(text)) {
    saved.set(text, path.join(game, `tuning${saved.size}.mjs`));
    fs.writeFileSync(saved.get(text), asModule(text));
  }
  return import(pathToFileURL(saved.get(text)));
}
