// Loads the wasm, and declares what src/app/app.c exports.

import create from "build:engine";

export interface Exports {
  HEAPF64: Float64Array;
  /** Where Emscripten makes its WebGL context. */
  canvas: HTMLCanvasElement;
  _app_numbers(): number;
  _app_open_screen(): number;
  _app_close_screen(): void;
  _app_draw(width: number, height: number, ratio: number, dark: boolean, vectors: boolean): void;
  _app_advance(seconds: number): void;
  _app_step(seconds: number): void;
  _app_key(scancode: number, down: boolean): void;
  _app_pointer(phase: number, id: number, x: number, y: number): void;
  _app_drive(x: number, y: number): void;
  _app_load(scene: number, listCount: number): void;
  _app_tune(listCount: number): void;
  _app_vet(scene: number, listCount: number): number;
  _app_report(topic: number): number;
  _app_act(action: number): void;
  _app_autoplay(on: boolean): void;
  _app_cue(): void;
  _app_place(body: number): void;
  _app_read_body(body: number): void;
  _app_read_stage(): void;
  _app_read_plot(line: number): number;
}

/** The array through which lists of numbers cross. It is good until the next call into the wasm. */
export function numbers(engine: Exports, count: number): Float64Array {
  const start = engine._app_numbers() / 8;
  return engine.HEAPF64.subarray(start, start + count);
}

const FILE = "leeway.wasm";

/** Fetched as plain bytes, so that the server's MIME type does not matter. */
async function wasmBytes(): Promise<BufferSource> {
  const inline = document.getElementById("wasm")?.textContent;
  if (inline) return Uint8Array.from(atob(inline), (letter) => letter.charCodeAt(0));
  if (location.protocol === "file:")
    throw new Error("index.html needs a web server. From disk, open leeway.html instead.");
  const response = await fetch(FILE).catch(() => {
    const sandboxed = " In a sandboxed frame, use leeway.html or send a CORS header.";
    throw new Error(`Could not fetch ${FILE}.${origin === "null" ? sandboxed : ""}`);
  });
  if (!response.ok) throw new Error(`Could not load ${FILE}: HTTP ${response.status}.`);
  return response.arrayBuffer();
}

export async function loadEngine(): Promise<Exports> {
  if (typeof WebAssembly === "undefined") throw new Error("This browser has WebAssembly off.");
  const bytes = await wasmBytes();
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
