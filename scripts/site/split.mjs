// Splits the wasm into a core and one slice for each scene, so that a page can start with one scene.
//
// The core reaches a scene only through the function pointers of its `scene` struct. A function goes
// into a slice if such pointers are the only way to it; all else stays in the core, with all the
// data. A slice fills its own places in the core's table when it is instantiated.
//
// A callback counts as called by each function that holds its place in the table as a constant, and
// by the core if the data holds it. Those places start at a high number, which few other constants
// hit. One that does only keeps a callback in a slice that has no need of it.
//
// Each scene has a slice of its own. What several need is in a few more slices, which are chosen so that
// the scenes with the most code download the least that they do not use. A slice that every scene
// would need stays in the core.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

/** At most. Each is one more request, and compresses by itself. */
const SHARED_PARTS = 6;

/** SDL's renderer is handed these, but the page draws nothing other than plain triangles. */
const NEVER_CALLED = /^GLES2_(\w*Texture\w*|SetRenderTarget|RenderReadPixels|QueueDraw\w+)$/;

/** What Emscripten may use by default. A finished wasm no longer says so itself. */
const FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
  "simd",
].map((name) => `--enable-${name}`);

/** As the wasm itself tells: for each scene, the places in the table that its struct points to; and
 * every word of the data.
 * @typedef {{entries: number[][], words: Set<number>}} Pointers
 * @type {(build: string, count: number) => Promise<Pointers>} */
async function readPointers(build, count) {
  const module = new WebAssembly.Module(fs.readFileSync(path.join(build, "engine.wasm")));
  const glue = fs.readFileSync(path.join(build, "engine.js"), "utf8");
  // The glue is built for the web, and notes two of its globals as it starts.
  const create = new Function("document", "window", `${glue}; return Module`)({}, {});
  const engine = await create({
    /** @type {(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void) => void} */
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(module, imports)),
  });
  const words = new Set(new Int32Array(engine.HEAPF64.buffer));
  const entries = Array.from({ length: count }, (_, scene) => {
    const length = engine._app_read_entries(scene);
    const start = engine._app_numbers() / 8;
    return [...engine.HEAPF64.subarray(start, start + length)].filter(Boolean);
  });
  return { entries, words };
}

/** @type {(text: string, pattern: RegExp) => string[]} */
const allOf = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1] ?? "");

/** Reads wasm-dis's text: whom each function may call, its size, the table, and the exported functions.
 * @type {(text: string, symbols: string[], entries: number[]) => {calls: Map<string, string[]>, sizes: Map<string, number>, table: string[], exported: string[]}} */
function readProgram(text, symbols, entries) {
  const [head = "", ...bodies] = text.split("\n (func $");
  const [, first, elements] = /\(elem \S+ \(i32\.const (\d+)\)(.*)\)/.exec(head) ?? [];
  if (!elements) throw new Error("found no table of functions in what wasm-dis printed");
  const imports = symbols.length - bodies.length;
  const table = [...Array(Number(first)).fill(""), ...allOf(elements, /\$(\S+)/g)].map((name) =>
    NEVER_CALLED.test(symbols[imports + Number(name)] ?? "") ? "" : name,
  );
  const calls = new Map();
  const sizes = new Map();
  for (const body of bodies) {
    const name = body.split(/\s/, 1)[0];
    const handed = allOf(body, /i32\.const (\d+)/g)
      .map(Number)
      .flatMap((place) => (table[place] && !entries.includes(place) ? table[place] : []));
    calls.set(name, [...allOf(body, /call \$([^\s)]+)/g), ...handed]);
    sizes.set(name, body.split("\n").length);
  }
  return { calls, sizes, table, exported: allOf(head, /\(export "[^"]*" \(func \$([^\s)]+)/g) };
}

/** @type {(calls: Map<string, string[]>, roots: string[]) => Set<string>} */
function reachable(calls, roots) {
  const found = new Set(roots);
  for (const name of found) for (const callee of calls.get(name) ?? []) found.add(callee);
  return found;
}

/** Some functions, their size, and the scenes that need them, as a bit for each.
 * @typedef {{names: string[], size: number, users: number}} Slice */

/** @type {(a: Slice, b: Slice) => Slice} */
const joined = (a, b) => ({
  names: [...a.names, ...b.names],
  size: a.size + b.size,
  users: a.users | b.users,
});

/** What the core cannot reach, in one slice for each set of scenes that can.
 * @type {(program: ReturnType<typeof readProgram>, pointers: Pointers) => Map<number, Slice>} */
function divide({ calls, sizes, table, exported }, { entries, words }) {
  const callbacks = table.filter((_, place) => words.has(place) && !entries.flat().includes(place));
  const core = reachable(calls, [...exported, ...callbacks]);
  const scenes = entries.map((places) =>
    reachable(
      calls,
      places.map((place) => table[place] ?? ""),
    ),
  );
  /** @type {Map<number, Slice>} */
  const slices = new Map();
  for (const [name, size] of sizes) {
    const users = scenes.reduce((bits, used, i) => bits | (used.has(name) ? 1 << i : 0), 0);
    if (core.has(name)) continue;
    slices.set(
      users,
      joined(slices.get(users) ?? { names: [], size: 0, users }, { names: [name], size, users }),
    );
  }
  return slices;
}

/** Joins the shared slices, two at a time, in the way that adds least to the largest downloads.
 * The first scene, which most readers open, counts double.
 * @type {(shared: Slice[], own: Slice[]) => Slice[]} */
function fewer(shared, own) {
  if (shared.length <= SHARED_PARTS) return shared;
  /** @type {(slices: Slice[]) => number} */
  const cost = (slices) =>
    own.reduce((sum, scene, i) => {
      const needed = slices.filter(({ users }) => users & scene.users);
      const bytes = needed.reduce((size, slice) => size + slice.size, scene.size);
      return sum + (i === 0 ? 2 * bytes : bytes) ** 6;
    }, 0);
  const choices = shared.flatMap((a, i) =>
    shared.slice(0, i).map((b) => [joined(a, b), ...shared.filter((c) => c !== a && c !== b)]),
  );
  return fewer(
    choices.reduce((best, choice) => (cost(choice) < cost(best) ? choice : best)),
    own,
  );
}

/**
 * @param {string} build the folder of engine.wasm
 * @param {string} binaryen the folder of Binaryen's programs
 * @param {string[]} scenes their names, in the order of the wasm's table of scenes
 * @returns {Promise<Record<string, Buffer>>} "core", "shared-1" and so on, and each scene's slice by its name
 */
export async function splitEngine(build, binaryen, scenes) {
  const folder = path.join(build, "slices");
  fs.mkdirSync(folder, { recursive: true });
  /** @type {(program: string, ...options: string[]) => string} */
  const run = (program, ...options) =>
    execFileSync(path.join(binaryen, program), [...FEATURES, ...options], {
      cwd: folder,
      encoding: "utf8",
      maxBuffer: Number.POSITIVE_INFINITY,
    });

  const symbols = allOf(fs.readFileSync(path.join(build, "engine.js.symbols"), "utf8"), /:(.*)/g);
  const pointers = await readPointers(build, scenes.length);
  const program = readProgram(run("wasm-dis", "../engine.wasm"), symbols, pointers.entries.flat());
  const divided = divide(program, pointers);
  const own = scenes.map((_, i) => /** @type {Slice} */ (divided.get(1 << i)));
  const shared = [...divided.values()].filter((slice) => slice.users && !own.includes(slice));
  const everyScene = (1 << scenes.length) - 1;
  const all = [...own, ...fewer(shared, own).filter(({ users }) => users !== everyScene)];
  const slices = all.map((_, i) => scenes[i] ?? `shared-${1 + i - scenes.length}`);
  const needs = scenes.map((name, n) => [
    name,
    slices.filter((_, i) => (all[i]?.users ?? 0) & (1 << n)),
  ]);
  fs.writeFileSync(path.join(build, "slices.json"), JSON.stringify(Object.fromEntries(needs)));
  const lists = all.map(({ names }, i) => [slices[i], ...names]);
  lists.push(["unused", ...(divided.get(0)?.names ?? [])]);
  const manifest = lists.map((list) => list.join("\n")).join("\n\n");
  fs.writeFileSync(path.join(folder, "manifest"), `${manifest}\n`);
  const options = ["--multi-split", "--manifest=manifest", "--out-prefix=./", "-o", "core.wasm"];
  run("wasm-split", "../engine.wasm", ...options);
  return Object.fromEntries(
    ["core", ...slices].map((name) => [name, fs.readFileSync(path.join(folder, `${name}.wasm`))]),
  );
}
