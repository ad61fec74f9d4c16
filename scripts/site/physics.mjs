// Builds leeway/physics from src/ports/js/, and from the JSDoc there the types of all the npm
// package's modules. engines.mjs builds the engines' modules themselves.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { bundle, root } from "./bundle.mjs";
import { engines, filesAt, pathIn } from "./engines.mjs";

const ENTRY = "src/ports/js/physics.js";

/** The site's files for it, by name. @type {(build: string) => Promise<Record<string, string>>} */
export async function buildPhysics(build) {
  const folder = path.join(build, "physics");
  fs.rmSync(folder, { recursive: true, force: true });
  const modules = engines().flatMap((engine) =>
    engine.package.flatMap(({ module }) => (module ? [pathIn(engine, module)] : [])),
  );
  // Checking needs the engines' own types, which only the tests install. `scripts/test lint` does it.
  const tsc = path.join(root, "node_modules/typescript/bin/tsc");
  const options =
    "--ignoreConfig --allowJs --strict --noCheck --declaration --emitDeclarationOnly --lib es2023";
  const words = [...options.split(" "), "--outDir", path.join(folder, "types"), ENTRY, ...modules];
  execFileSync(process.execPath, [tsc, ...words], { cwd: root, stdio: "inherit" });
  return {
    "leeway-physics.js": await bundle(ENTRY, { build, format: "esm" }),
    "leeway-physics.d.ts": 'export * from "./types/physics.js";\n',
    ...Object.fromEntries(filesAt(folder, "types").map(([name, text]) => [name, `${text}`])),
  };
}
