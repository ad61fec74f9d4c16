// Fetches the wasm and starts it: a core, and the parts that a scene needs (see scripts/site/split.mjs).

import create from "build:engine";
import parts from "build:parts";
import type { Exports } from "./engine.ts";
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
  (parts[scene] ?? []).map((part) => `leeway-${part}.wasm`);

async function unpack(text: string): Promise<Bytes> {
  const packed = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Fetched as plain bytes, so that the server's MIME type does not matter. */
async function download(file: string): Promise<Bytes> {
  if (SINGLE_FILE && inline) return unpack(inline);
  if (location.protocol === "file:")
    throw new Error("index.html needs a web server. From disk, open leeway.html instead.");
  const lost = (): never => {
    const sandboxed = " In a sandboxed frame, use leeway.html or send a CORS header.";
    throw new Error(`Could not fetch ${file}.${origin === "null" ? sandboxed : ""}`);
  };
  const response = await fetch(stamped(file)).catch(lost);
  if (!response.ok) throw new Error(`Could not load ${file}: HTTP ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer().catch(lost));
}

/** What has arrived, or is on its way. A file that fails is forgotten, to be fetched afresh. */
const files = new Map<string, Promise<Bytes>>();

function bytesOf(file: string): Promise<Bytes> {
  const known = files.get(file);
  if (known) return known;
  const checked = download(file).then((bytes) => checkStamps(file, bytes).then(() => bytes));
  checked.catch(() => files.delete(file));
  files.set(file, checked);
  return checked;
}

async function instantiate(
  file: string,
  imports: WebAssembly.Imports,
): Promise<WebAssembly.Instance> {
  const bytes = await bytesOf(file);
  try {
    return (await WebAssembly.instantiate(bytes, imports)).instance;
  } catch (error) {
    files.delete(file);
    throw new Error(`${file} is damaged or blocked (${(error as Error).message}).`);
  }
}

/** Answers any name that `known` lacks. Versions of wasm-split differ in the names that they use. */
function orElse<T>(known: Record<string, T>, other: T): Record<string, T> {
  return new Proxy(known, { get: (_, name: string): T => known[name] ?? other });
}

/** Some of them have the core import a stand-in for each function that a part will replace. */
const standIns = orElse<WebAssembly.ImportValue>({}, (): never => {
  throw new Error("a scene's code is missing");
});

/** Every call gives a new instance, with a memory of its own and with these scenes at least. */
export async function loadEngine(scenes: string[]): Promise<Engine> {
  if (typeof WebAssembly === "undefined") throw new Error("This browser has WebAssembly off.");
  for (const file of [CORE, ...(inOnePiece ? [] : scenes.flatMap(filesOf))]) void bytesOf(file);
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
  /** Several scenes may ask for a shared part at once. */
  const adding = new Map<string, Promise<unknown>>();
  const has = (scene: string): boolean => inOnePiece || added.has(scene);
  function addFile(file: string): Promise<unknown> {
    const done = adding.get(file) ?? instantiate(file, orElse({}, core));
    done.catch(() => adding.delete(file));
    adding.set(file, done);
    return done;
  }
  async function add(scene: string): Promise<void> {
    if (!has(scene)) await Promise.all(filesOf(scene).map(addFile));
    added.add(scene);
  }
  await Promise.all(scenes.map(add));
  return { exports, has, add };
}
