// The site's scripts: leeway.js, and the late ones that it fetches when they are needed.
//
// They are classic scripts, which a sandboxed frame can load without a CORS header. A late script
// holds no copy of a module that leeway.js has. It borrows that module's exports by number, and
// web/late/script.ts lends them, so both scripts share one instance.

import fs from "node:fs";
import path from "node:path";
import esbuild from "esbuild";
import { bundle, optionsFor, root } from "./bundle.mjs";

/** Stands for the build's stamp until all that the stamp is a hash of has been made. */
export const UNSTAMPED = "__STAMP___";

const LATE = {
  page: "web/late/page.ts",
  tools: "web/late/tools.ts",
  words: "web/late/words.ts",
  code: "web/code/code.ts",
  project: "web/code/project.ts",
  clip: "web/clip/encode.ts",
};

/** @typedef {import("../../web/core/sheet.ts").Sheet} Sheet */

/** What it takes to read and write a scene's links. The rest of its sheet comes with its script.
 * @type {(sheet: Sheet) => object} */
function outlineOf({ name, title, uncluttered, keys, params, bodies, numbered, legend }) {
  const wordless = JSON.parse(JSON.stringify(params), (key, value) =>
    key === "label" || key === "help" ? undefined : value,
  );
  const entries = legend.map(({ name }) => ({ name }));
  return { name, title, uncluttered, keys, params: wordless, bodies, numbered, legend: entries };
}

/** Gives these texts as modules. @type {(texts: Record<string, string>) => esbuild.Plugin} */
function modules(texts) {
  return {
    name: "modules",
    setup(build) {
      build.onResolve({ filter: /^build:/ }, (file) =>
        file.path in texts ? { path: file.path, namespace: "made" } : undefined,
      );
      build.onLoad({ filter: /./, namespace: "made" }, (file) => ({
        contents: texts[file.path],
        resolveDir: root,
      }));
    },
  };
}

/** A scene's script: its whole sheet, and its own part of the page if it has one.
 * @type {(sheet: Sheet) => string} */
function sceneModule(sheet) {
  const own = `./web/scenes/${sheet.name}/${sheet.name}.ts`;
  const setUp = fs.existsSync(path.join(root, own))
    ? `export { setUp } from "${own}";`
    : "export function setUp() {}";
  return `export const sheet = ${JSON.stringify(sheet)}; ${setUp}`;
}

/** The names that each file exports. @type {(files: string[]) => Promise<Map<string, string[]>>} */
async function exportsOf(files) {
  const { metafile } = await esbuild.build({
    entryPoints: files,
    absWorkingDir: root,
    outdir: "unwritten",
    format: "esm",
    metafile: true,
    write: false,
  });
  return new Map(Object.values(metafile.outputs).map((out) => [out.entryPoint ?? "", out.exports]));
}

/**
 * @param {string} build the folder of the wasm build
 * @param {Sheet[]} sheets
 * @returns {Promise<{files: Record<string, string>, single: string}>} the scripts by their names in
 *   the site, and all of them in one for leeway.html
 */
export async function buildScripts(build, sheets) {
  const given = { build, stamp: UNSTAMPED };
  const scenes = Object.fromEntries(sheets.map((s) => [`build:scene/${s.name}`, sceneModule(s)]));
  /** @type {(lent: string) => esbuild.Plugin} */
  const forMain = (lent) =>
    modules({
      "build:sheets": `export default ${JSON.stringify(sheets.map(outlineOf))}`,
      "build:lent": lent,
      "build:scenes": `export default {${sheets.map(({ name }) => `${name}: () => SINGLE_FILE && import("build:scene/${name}")`)}}`,
      ...scenes,
    });
  const lendsNothing = forMain("export default {}");

  const { metafile } = await esbuild.build({
    ...optionsFor({ ...given, plugins: [lendsNothing] }),
    entryPoints: ["web/main.ts"],
    metafile: true,
  });
  const inMain = Object.keys(metafile?.inputs ?? {}).filter((file) => /^web\/.*\.ts$/.test(file));
  const lendable = [...(await exportsOf(inMain))].flatMap(([file, names]) =>
    names.map((name) => ({ file, name })),
  );
  /** @type {esbuild.Plugin} */
  const borrow = {
    name: "borrow",
    setup(late) {
      late.onLoad({ filter: /\.ts$/ }, ({ path: whole }) => {
        const lines = lendable.flatMap(({ file, name }, i) =>
          path.join(root, file) === whole
            ? `export const ${name} = /* @__PURE__ */ $lent(${i});`
            : [],
        );
        return lines.length ? { contents: lines.join("\n") } : undefined;
      });
    },
  };

  /** @type {(from: string, names: string[]) => Promise<string>} */
  async function lateScript(from, names) {
    const { outputFiles } = await esbuild.build({
      ...optionsFor({ ...given, plugins: [modules(scenes), borrow] }),
      stdin: {
        contents: `import {${names}} from "${from}"; $offer({${names}});`,
        resolveDir: root,
      },
    });
    return `document.currentScript.open("${UNSTAMPED}",($lent,$offer)=>{${outputFiles?.[0]?.text}});\n`;
  }

  /** @type {Record<string, string>} */
  const files = {};
  const offers = await exportsOf(Object.values(LATE));
  for (const [name, file] of Object.entries(LATE))
    files[`leeway-${name}.js`] = await lateScript(`./${file}`, offers.get(file) ?? []);
  for (const { name } of sheets)
    files[`leeway-${name}.js`] = await lateScript(`build:scene/${name}`, ["sheet", "setUp"]);

  const borrowed = new Set(
    Object.values(files)
      .join()
      .match(/(?<=\$lent\()\d+/g),
  );
  const wanted = [...lendable.entries()].filter(([i]) => borrowed.has(`${i}`));
  const imports = wanted.map(
    ([i, { file, name }]) => `import {${name} as n${i}} from "./${file}";`,
  );
  const lent = `${imports.join("")} export default {${wanted.map(([i]) => `${i}: n${i}`)}}`;
  files["leeway.js"] = await bundle("web/main.ts", { ...given, plugins: [forMain(lent)] });
  const single = await bundle("web/main.ts", { ...given, single: true, plugins: [lendsNothing] });
  return { files, single };
}
