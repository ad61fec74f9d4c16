// Fetches the wasm and starts it: a core, and the slices that a scene needs (see scripts/site/split.mjs).

import create from "build:engine";
import slices from "build:slices";
import type { Exports } from "./engine.ts";
import { shared } from "./patience.ts";
import { checkStamps, stamped } from "./stamp.ts";

type Bytes = Uint8Array<ArrayBuffer>;

export interface Engine {
  exports: Exports;
  /** A scene must not be opened or vetted until its code is there. */
  has(scene: string): boolean;
  add(scene: string): Promise<void>;
}

const inline = document.getElementById("wasm")?.textContent;
/** The single file holds the wasm in one piece. A sandboxed frame fetches it so, which lets its
 * host get by with a CORS header on one file. */
const inOnePiece = Boolean(inline) || origin === "null";
const CORE = inOnePiece ? "leeway.wasm" : "leeway-core.wasm";
const filesOf = (scene: string): string[] =>
  (slices[scene] ?? []).map((slice) => `leeway-${slice}.wasm`);

async function unpack(text: string): Promise<Bytes> {
  const packed = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Fetched as plain bytes, so that the server's MIME type does not matter. */
async function download(file: string, afresh: boolean): Promise<Bytes> {
  if (SINGLE_FILE && inline) return unpack(inline);
  if (location.protocol === "file:")
    throw new Error("index.html needs a web server. From disk, open leeway.html instead.");
  const lost = (): never => {
    const sandboxed = " In a sandboxed frame, use leeway.html or send a CORS header.";
    throw new Error(`Could not fetch ${file}.${origin === "null" ? sandboxed : ""}`);
  };
  const response = await fetch(stamped(file), { cache: afresh ? "reload" : "default" }).catch(lost);
  if (!response.ok) throw new Error(`Could not load ${file}: HTTP ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer().catch(lost));
}

async function checked(file: string, afresh: boolean): Promise<Bytes> {
  const bytes = await download(file, afresh);
  if (!WebAssembly.validate(bytes)) throw new Error(`${file} is damaged or cut short.`);
  await checkStamps(file, bytes);
  return bytes;
}

const files = new Map<string, () => Promise<Bytes>>();

/** A file is fetched once, for every engine that needs it. */
function bytesOf(file: string): Promise<Bytes> {
  const load = files.get(file) ?? shared((afresh) => checked(file, afresh));
  files.set(file, load);
  return load();
}

async function instantiate(
  file: string,
  imports: WebAssembly.Imports,
): Promise<WebAssembly.Instance> {
  const bytes = await bytesOf(file);
  try {
    return (await WebAssembly.instantiate(bytes, imports)).instance;
  } catch (error) {
    throw new Error(`${file} is damaged or blocked (${(error as Error).message}).`);
  }
}

/** Answers any name that `known` lacks. Versions of wasm-split differ in the names that they use. */
function orElse<T>(known: Record<string, T>, other: T): Record<string, T> {
  return new Proxy(known, { get: (_, name: string): T => known[name] ?? other });
}

/** Some of them have the core import a stand-in for each function that a slice will replace. */
const standIns = orElse<WebAssembly.ImportValue>({}, (): never => {
  throw new Error("a scene's code is missing");
});

/** Every call gives a new instance, with a memory of its own and with these scenes at least. */
export async function loadEngine(scenes: string[]): Promise<Engine> {
  if (typeof WebAssembly === "undefined") throw new Error("This browser has WebAssembly off.");
  await Promise.all([CORE, ...(inOnePiece ? [] : scenes.flatMap(filesOf))].map(bytesOf));
  let core: WebAssembly.Exports = {};
  const exports = await new Promise<Exports>((resolve, reject) => {
    create({
      instantiateWasm(imports, done): object {
        instantiate(CORE, orElse(imports, standIns)).then((instance) => {
          core = instance.exports;
          done(instance);
        }, reject);
        return {};
      },
    }).then(resolve, reject);
  });

  const added = new Set<string>();
  /** Several scenes may ask for a shared slice at once. */
  const linked = new Map<string, Promise<unknown>>();
  const has = (scene: string): boolean => inOnePiece || added.has(scene);
  async function addFile(file: string): Promise<unknown> {
    await bytesOf(file);
    if (!linked.has(file)) linked.set(file, instantiate(file, orElse({}, core)));
    return linked.get(file);
  }
  async function add(scene: string): Promise<void> {
    if (!has(scene)) await Promise.all(filesOf(scene).map(addFile));
    added.add(scene);
  }
  await Promise.all(scenes.map(add));
  return { exports, has, add };
}
