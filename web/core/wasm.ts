// Fetches the wasm and starts it.

import create from "build:engine";
import type { Exports } from "./engine.ts";
import { checkStamps, stamped } from "./stamp.ts";

const FILE = "leeway.wasm";

/** Fetched as plain bytes, so that the server's MIME type does not matter. */
async function wasmBytes(): Promise<Uint8Array<ArrayBuffer>> {
  const inline = document.getElementById("wasm")?.textContent;
  if (inline) return Uint8Array.from(atob(inline), (letter) => letter.charCodeAt(0));
  if (location.protocol === "file:")
    throw new Error("index.html needs a web server. From disk, open leeway.html instead.");
  const response = await fetch(stamped(FILE)).catch(() => {
    const sandboxed = " In a sandboxed frame, use leeway.html or send a CORS header.";
    throw new Error(`Could not fetch ${FILE}.${origin === "null" ? sandboxed : ""}`);
  });
  if (!response.ok) throw new Error(`Could not load ${FILE}: HTTP ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Every call gives a new instance, with a memory of its own. */
export async function loadEngine(): Promise<Exports> {
  if (typeof WebAssembly === "undefined") throw new Error("This browser has WebAssembly off.");
  const bytes = await wasmBytes();
  await checkStamps(bytes);
  return new Promise((resolve, reject) => {
    const fail = (error: Error): void =>
      reject(new Error(`${FILE} is damaged or blocked (${error.message}).`));
    create({
      instantiateWasm(imports, done): object {
        WebAssembly.instantiate(bytes, imports).then(({ instance }) => done(instance), fail);
        return {};
      },
    }).then(resolve, fail);
  });
}
