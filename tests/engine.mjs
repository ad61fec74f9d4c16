// Starts the wasm that the site ships, in Node, from the files that a page would load.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { root } from "../scripts/site/bundle.mjs";

const read = (name) => fs.readFileSync(path.join(root, name));

const slices = JSON.parse(read("build/wasm/slices.json"));
export const filesOf = (scene) => ["core", ...slices[scene]].map((part) => `leeway-${part}.wasm`);

const orElse = (known, other) => new Proxy(known, { get: (_, name) => known[name] ?? other });
const standIns = orElse({}, () => assert.fail("a scene's code is missing"));
const modules = {};

/** As in web/core/wasm.ts, `other` answers for any module of imports that `known` lacks. */
function instantiate(file, known, other) {
  modules[file] ??= new WebAssembly.Module(read(`dist/${file}`));
  return new WebAssembly.Instance(modules[file], orElse(known, other));
}

// The glue is built for the web, and reads these of its globals.
const globals = { document: {}, window: {}, screen: {}, WebGLRenderingContext: class {} };
const glue = new Function(
  ...Object.keys(globals),
  `${read("build/wasm/engine.js")}; return Module`,
);
const create = glue(...Object.values(globals));

export function startEngine([first, ...others]) {
  return create({
    canvas: { style: {}, getContext: () => null, getBoundingClientRect: () => ({}) },
    instantiateWasm(imports, done) {
      const core = instantiate(first, imports, standIns);
      for (const file of others) instantiate(file, {}, core.exports);
      done(core);
    },
  });
}
