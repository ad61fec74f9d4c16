// The text that the page's code() gives, in Node: by the page's own filling code and the built
// wasm, from src/ports/ as it is now.

import fs from "node:fs";
import path from "node:path";
import { bundle, root } from "../../../scripts/site/bundle.mjs";
import { gatherCode } from "../../../scripts/site/ports.mjs";

const built = (name) => fs.readFileSync(path.join(root, "build/wasm", name));

async function importWeb(file) {
  const code = await bundle(`web/${file}`, { format: "esm" });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

const [{ fill }, { readLink }, { writeSettings }] = await Promise.all(
  ["code/fill.ts", "core/link.ts", "core/state.ts"].map(importWeb),
);
const sheets = JSON.parse(built("described.json"));
export const catalogue = await gatherCode(sheets);

// The glue is built for the web, and notes two of its globals as it starts.
const create = new Function("document", "window", `${built("engine.js")}; return Module`)({}, {});
const wasm = new WebAssembly.Module(built("engine.wasm"));
const engine = await create({
  instantiateWasm: (imports, done) => done(new WebAssembly.Instance(wasm, imports)),
});

/** `params` are read as a link's are. One that the page would complain of throws. */
function sourceIn(texts, scene, language, params = {}) {
  const query = new URLSearchParams({ scene, ...params });
  const { settings, notices, strangers } = readLink(`?${query}`);
  const complaints = [...notices, ...strangers];
  if (complaints.length) throw new Error(complaints.join("\n"));
  const index = sheets.findIndex(({ name }) => name === scene);
  return fill(texts, language, settings, () => {
    writeSettings(engine, settings.sheet, settings.values);
    engine._app_load(index);
    return engine;
  });
}

export const fillIn = (...what) => sourceIn(...what).text;
/** With its file's name, and the package's files that it needs. */
export const pageSource = (...what) => sourceIn(catalogue, ...what);
export const pageCode = async (...what) => fillIn(catalogue, ...what);
