// Builds leeway/physics from src/ports/js/: one ES module, and its types from the JSDoc.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { bundle, root } from "./bundle.mjs";

const ENTRY = "src/ports/js/physics.js";

/** The site's files for it, by name. @type {(build: string) => Promise<Record<string, string>>} */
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
  const types = fs
    .readdirSync(folder)
    .map((file) => [`types/${file}`, fs.readFileSync(path.join(folder, file), "utf8")]);
  return {
    "leeway-physics.js": await bundle(ENTRY, { build, format: "esm" }),
    "leeway-physics.d.ts": 'export * from "./types/physics.js";\n',
    ...Object.fromEntries(types),
  };
}
