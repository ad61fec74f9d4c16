// Splits the wasm into a core and one part for each scene, so that a page can start with one scene.
//
// The core reaches a scene only through the function pointers of its `scene` struct. A function goes
// into a scene's part if those pointers are the only way to it; all else stays in the core, with all
// the data. A part fills its own places in the core's table when it is instantiated.
//
// The scene with the most code of its own makes the largest download. So what only other scenes share
// is one more part, which that scene does without.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

/** What Emscripten may use by default. A finished wasm no longer says so itself. */
const FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
].map((name) => `--enable-${name}`);

/** For each scene, the places in the table that its struct points to, as the wasm itself tells.
 * @type {(build: string, count: number) => Promise<number[][]>} */
async function entriesOfScenes(build, count) {
  const module = new WebAssembly.Module(fs.readFileSync(path.join(build, "engine.wasm")));
  const glue = fs.readFileSync(path.join(build, "engine.js"), "utf8");
  // The glue is built for the web, and notes two of its globals as it starts.
  const create = new Function("document", "window", `${glue}; return Module`)({}, {});
  const engine = await create({
    /** @type {(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void) => void} */
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(module, imports)),
  });
  return Array.from({ length: count }, (_, scene) => {
    const length = engine._app_read_entries(scene);
    const start = engine._app_numbers() / 8;
    return [...engine.HEAPF64.subarray(start, start + length)].filter(Boolean);
  });
}

/** @type {(text: string, pattern: RegExp) => string[]} */
const allOf = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1] ?? "");

/** Reads wasm-dis's text: whom each function calls, its size, the table, and the exported functions.
 * @type {(text: string) => {calls: Map<string, string[]>, sizes: Map<string, number>, table: string[], exported: string[]}} */
function readProgram(text) {
  const [head = "", ...bodies] = text.split("\n (func $");
  const calls = new Map(
    bodies.map((body) => [body.split(/\s/, 1)[0] ?? "", allOf(body, /call \$([^\s)]+)/g)]),
  );
  const sizes = new Map(
    [...calls.keys()].map((name, i) => [name, bodies[i]?.split("\n").length ?? 0]),
  );
  const [, first, elements] = /\(elem \S+ \(i32\.const (\d+)\)(.*)\)/.exec(head) ?? [];
  if (!elements) throw new Error("found no table of functions in what wasm-dis printed");
  const table = [...Array(Number(first)).fill(""), ...allOf(elements, /\$(\S+)/g)];
  return { calls, sizes, table, exported: allOf(head, /\(export "[^"]*" \(func \$([^\s)]+)/g) };
}

/** @type {(calls: Map<string, string[]>, roots: string[]) => Set<string>} */
function reachable(calls, roots) {
  const found = new Set(roots);
  for (const name of found) for (const callee of calls.get(name) ?? []) found.add(callee);
  return found;
}

/** For each scene, the functions that nothing else can reach; and those of the shared part.
 * @type {(text: string, entries: number[][]) => {own: string[][], shared: string[], apart: number}} */
function divide(text, entries) {
  const { calls, sizes, table, exported } = readProgram(text);
  const callbacks = table.filter((_, place) => !entries.flat().includes(place));
  const core = reachable(calls, [...exported, ...callbacks]);
  const scenes = entries.map((places) =>
    reachable(
      calls,
      places.map((place) => table[place] ?? ""),
    ),
  );
  /** @type {(name: string) => boolean} */
  const hasOneUser = (name) => [core, ...scenes].filter((user) => user.has(name)).length === 1;
  const own = scenes.map((used) => [...used].filter((name) => calls.has(name) && hasOneUser(name)));
  const weights = own.map((names) => names.reduce((sum, name) => sum + (sizes.get(name) ?? 0), 0));
  const apart = weights.indexOf(Math.max(...weights));
  const users = (/** @type {string} */ name) => scenes.filter((used) => used.has(name)).length;
  const shared = [...calls.keys()].filter(
    (name) => users(name) > 1 && !core.has(name) && !scenes[apart]?.has(name),
  );
  return { own, shared, apart };
}

/**
 * @param {string} build the folder of engine.wasm
 * @param {string} binaryen the folder of Binaryen's programs
 * @param {string[]} scenes their names, in the order of the wasm's table of scenes
 * @returns {Promise<Record<string, Buffer>>} "core", "shared", and each scene's part by its name
 */
export async function splitEngine(build, binaryen, scenes) {
  const folder = path.join(build, "parts");
  fs.mkdirSync(folder, { recursive: true });
  /** @type {(program: string, ...options: string[]) => string} */
  const run = (program, ...options) =>
    execFileSync(path.join(binaryen, program), [...FEATURES, ...options], {
      cwd: folder,
      encoding: "utf8",
      maxBuffer: Number.POSITIVE_INFINITY,
    });

  const entries = await entriesOfScenes(build, scenes.length);
  const { own, shared, apart } = divide(run("wasm-dis", "../engine.wasm"), entries);
  fs.writeFileSync(path.join(build, "apart.json"), JSON.stringify(scenes[apart]));
  const parts = [...scenes, "shared"];
  const manifest = [...own, shared].map((names, i) => [parts[i], ...names].join("\n")).join("\n\n");
  fs.writeFileSync(path.join(folder, "manifest"), `${manifest}\n`);
  const options = ["--multi-split", "--manifest=manifest", "--out-prefix=./", "-o", "core.wasm"];
  run("wasm-split", "../engine.wasm", ...options);
  return Object.fromEntries(
    ["core", ...parts].map((name) => [name, fs.readFileSync(path.join(folder, `${name}.wasm`))]),
  );
}
