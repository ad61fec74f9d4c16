// Bundles one entry of web/ with what the wasm build supplies (see web/build.d.ts).

import path from "node:path";
import { fileURLToPath } from "node:url";
import esbuild from "esbuild";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** A script that imports a style sheet gets its finished text.
 * @type {esbuild.Plugin} */
const styleAsText = {
  name: "style as text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async (file) => ({
      contents: await bundle(path.relative(root, file.path), {}),
      loader: "text",
    }));
  },
};

/**
 * @typedef {object} Options
 * @property {string} [build] the folder of the wasm build
 * @property {"iife" | "esm"} [format]
 * @property {string} [stamp]
 * @property {boolean} [single] whether it is for leeway.html
 * @property {esbuild.Plugin[]} [plugins] for a script; they may give a `build:` module another text
 */

/** @type {(options: Options) => esbuild.BuildOptions} */
export function optionsFor(options) {
  const { build = path.join(root, "build/wasm"), format = "iife", stamp = "" } = options;
  return {
    absWorkingDir: root,
    alias: {
      "build:sheets": path.join(build, "sheets.json"),
      "build:outlines": path.join(build, "outlines.json"),
      "build:constants": path.join(build, "constants.json"),
      "build:slices": path.join(build, "slices.json"),
      "build:code": path.join(build, "code.json"),
      "build:packages": path.join(build, "packages.json"),
      "build:engine": path.join(build, "engine.js"),
    },
    define: { BUILD_STAMP: JSON.stringify(stamp), SINGLE_FILE: `${options.single ?? false}` },
    loader: { ".html": "text" },
    plugins: [...(options.plugins ?? []), styleAsText],
    bundle: true,
    minify: true,
    legalComments: "none", // notices.mjs gives the licences in full
    format,
    charset: "ascii", // whatever encoding the server claims
    target: ["es2022", "chrome111", "firefox115", "safari16.4"],
    write: false,
  };
}

/** @type {(entry: string, options: Options) => Promise<string>} */
export async function bundle(entry, options) {
  const style = entry.endsWith(".css") && { plugins: [] };
  const result = await esbuild.build({ ...optionsFor(options), ...style, entryPoints: [entry] });
  return result.outputFiles?.[0]?.text ?? "";
}
