// Builds leeway/physics from src/ports/js/: one ES module, and its types from the JSDoc.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { bundle, root } from "./bundle.mjs";

const ENTRY = "src/ports/js/physics.js";

/** A named declaration as tsc prints it, with the comment before it. */
const DECLARATION =
  /^(?:\/\*\*(?:(?!\*\/)[\s\S])*\*\/\n)?(export (?:declare )?\w+ (\w+).*\n(?:[ }].*\n)*)/gm;

/** The modules' declarations in one text. Each module stands alone, so they repeat some types.
 * @type {(texts: string[]) => string} */
function joinTypes(texts) {
  /** @type {Map<string, {whole: string, code: string}>} */
  const found = new Map();
  for (const [whole, code = "", name = ""] of texts.join("").matchAll(DECLARATION)) {
    const earlier = found.get(name);
    if (!earlier) found.set(name, { whole, code });
    else if (earlier.code !== code) throw new Error(`${ENTRY} has two types named ${name}`);
  }
  return [...found.values()].map(({ whole }) => whole).join("");
}

/** @type {(build: string) => Promise<{module: string, types: string}>} */
export async function buildPhysics(build) {
  const folder = path.join(build, "physics");
  fs.rmSync(folder, { recursive: true, force: true });
  const tsc = path.join(root, "node_modules/typescript/bin/tsc");
  const options =
    "--ignoreConfig --allowJs --strict --declaration --emitDeclarationOnly --lib es2023";
  execFileSync(process.execPath, [tsc, ...options.split(" "), "--outDir", folder, ENTRY], {
    cwd: root,
    stdio: "inherit",
  });
  const files = fs.readdirSync(folder).sort();
  return {
    module: await bundle(ENTRY, { build, format: "esm" }),
    types: joinTypes(files.map((file) => fs.readFileSync(path.join(folder, file), "utf8"))),
  };
}
