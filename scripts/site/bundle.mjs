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
 * The default is a classic script, which a sandboxed frame can load without a CORS header.
 * @param {string} entry
 * @param {{build?: string, format?: "iife" | "esm", stamp?: string, single?: boolean}} options
 * @returns {Promise<string>}
 */
export async function bundle(entry, options) {
  const { build = path.join(root, "build/wasm"), format = "iife", stamp = "" } = options;
  const sheets = entry.startsWith("web/late/")
    ? path.join(root, "web/late/sheets.ts")
    : path.join(build, "sheets.json");
  const result = await esbuild.build({
    entryPoints: [path.join(root, entry)],
    alias: {
      "build:sheets": sheets,
      "build:outlines": path.join(build, "outlines.json"),
      "build:constants": path.join(build, "constants.json"),
      "build:parts": path.join(build, "parts.json"),
      "build:code": path.join(build, "code.json"),
      "build:engine": path.join(build, "engine.js"),
    },
    define: { BUILD_STAMP: JSON.stringify(stamp), SINGLE_FILE: `${options.single ?? false}` },
    loader: { ".html": "text" },
    plugins: entry.endsWith(".css") ? [] : [styleAsText],
    bundle: true,
    minify: true,
    legalComments: "none", // notices.mjs gives the licences in full
    format,
    charset: "ascii", // whatever encoding the server claims
    target: ["es2022", "chrome111", "firefox115", "safari16.4"],
    write: false,
  });
  return result.outputFiles[0]?.text ?? "";
}
