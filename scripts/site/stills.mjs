// The still picture of each scene.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

/** @typedef {import("./ports.mjs").Described} Described */

/** Wide enough for a large link preview, and tall enough for a figure. */
export const STILL = { width: 960, height: 600, pixelRatio: 1.5 };
const MOST_BYTES = 30000;
/** The first that fits is taken. Colour keeps its full resolution while it can, for the sake of thin
 * arrows. Below the last, water shows bands, so that one need not fit. */
const QUALITIES = [
  ...[88, 82, 76].map((quality) => ({ quality, chroma_subsample: 1 })),
  ...[76, 68, 60].map((quality) => ({ quality, chroma_subsample: 2 })),
];

const { resolve } = createRequire(import.meta.url);
const ENCODER = resolve("@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm");

/** @type {(build: string, index: number) => Uint8ClampedArray} */
function portray(build, index) {
  const file = path.join(build, "still.rgba");
  const words = [index, STILL.width, STILL.height, STILL.pixelRatio].map(String);
  execFileSync(process.execPath, [path.join(build, "portray.js"), ...words, file]);
  return new Uint8ClampedArray(fs.readFileSync(file));
}

/** @typedef {(image: object, options: object) => Promise<ArrayBuffer>} Encode */

/** Imported by its path, as its own types do not compile. @type {() => Promise<Encode>} */
async function loadEncoder() {
  const codec = await import(pathToFileURL(resolve("@jsquash/jpeg/encode.js")).href);
  await codec.init(await WebAssembly.compile(fs.readFileSync(ENCODER)));
  return codec.default;
}

/** @type {(encode: Encode, data: Uint8ClampedArray) => Promise<Buffer>} */
async function toJpeg(encode, data) {
  const image = { data, ...STILL };
  let jpeg = Buffer.alloc(0);
  for (const quality of QUALITIES) {
    jpeg = Buffer.from(await encode(image, { ...quality, auto_subsample: false }));
    if (jpeg.length <= MOST_BYTES) break;
  }
  return jpeg;
}

/** The scenes' pictures, in their order. They are kept until what makes them changes.
 * @type {(build: string, count: number) => Promise<Buffer[]>} */
async function pictures(build, count) {
  const hash = createHash("sha256");
  for (const file of [path.join(build, "portray.wasm"), ENCODER, fileURLToPath(import.meta.url)])
    hash.update(fs.readFileSync(file));
  const digest = hash.digest("hex");
  const folder = path.join(build, "stills");
  const files = Array.from({ length: count }, (_, index) => path.join(folder, `${index}.jpg`));
  if (!fs.existsSync(path.join(folder, digest))) {
    fs.rmSync(folder, { recursive: true, force: true });
    fs.mkdirSync(folder);
    const encode = await loadEncoder();
    for (const [index, file] of files.entries())
      fs.writeFileSync(file, await toJpeg(encode, portray(build, index)));
    fs.writeFileSync(path.join(folder, digest), "");
  }
  return files.map((file) => fs.readFileSync(file));
}

/** @type {(text: string) => string} */
export const escaped = (text) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

/** The files, by name.
 * @type {(build: string, sheets: Described[]) => Promise<Record<string, Buffer | string>>} */
export async function makeStills(build, sheets) {
  const jpegs = await pictures(build, sheets.length);
  return Object.fromEntries(
    sheets.map((sheet, index) => [`leeway-${sheet.name}.jpg`, jpegs[index] ?? ""]),
  );
}
