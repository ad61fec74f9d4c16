// Makes docs/scenes.jpg, the README's strip of the scenes, from the stills of a built site:
// `node scripts/site/strip.mjs [FOLDER]`. The folder is dist/ unless you name another.

import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./bundle.mjs";
import { STILL } from "./stills.mjs";

/** @typedef {{data: Uint8ClampedArray, width: number, height: number}} Picture */

/** Each tile is an upright slice of a still, at half its size. */
const TILE = { width: 210, height: STILL.height / 2, gap: 6 };
/** Where a slice's middle lies, as a share of the still's width, if the action is off centre.
 * @type {Record<string, number>} */
const MIDDLES = { harbour: 0.65, car: 0.56, arrows: 0.55 };

const { resolve } = createRequire(import.meta.url);

/** @type {(script: string, wasm: string) => Promise<Function>} */
async function loadCodec(script, wasm) {
  const codec = await import(pathToFileURL(resolve(`@jsquash/jpeg/${script}`)).href);
  const bytes = fs.readFileSync(resolve(`@jsquash/jpeg/codec/${wasm}`));
  await codec.init(await WebAssembly.compile(bytes));
  return codec.default;
}

/** Each pixel of the tile is the mean of four of the still's.
 * @type {(strip: Picture, index: number, still: Picture, middle: number) => void} */
function paste(strip, index, still, middle) {
  const left = Math.round(middle * still.width) - TILE.width;
  const corners = [0, 4, 4 * still.width, 4 * still.width + 4];
  for (let y = 0; y < TILE.height; y++)
    for (let x = 0; x < TILE.width; x++)
      for (let channel = 0; channel < 3; channel++) {
        const from = 4 * (2 * y * still.width + left + 2 * x) + channel;
        const to = 4 * (y * strip.width + index * (TILE.width + TILE.gap) + x) + channel;
        strip.data[to] = corners.reduce((sum, at) => sum + (still.data[from + at] ?? 0), 0) / 4;
      }
}

const site = process.argv[2] ?? path.join(root, "dist");
const table = fs.readFileSync(path.join(root, "src/scenes/scenes.h"), "utf8");
const names = [...table.matchAll(/ROW\((\w+)\)/g)].map((match) => match[1] ?? "");
const decode = await loadCodec("decode.js", "dec/mozjpeg_dec.wasm");
const encode = await loadCodec("encode.js", "enc/mozjpeg_enc.wasm");

const width = names.length * (TILE.width + TILE.gap) - TILE.gap;
const data = new Uint8ClampedArray(4 * width * TILE.height).fill(255);
const strip = { data, width, height: TILE.height };
for (const [index, name] of names.entries()) {
  const still = await decode(fs.readFileSync(path.join(site, `leeway-${name}.jpg`)));
  paste(strip, index, still, MIDDLES[name] ?? 0.5);
}
const jpeg = await encode(strip, { quality: 82, auto_subsample: false, chroma_subsample: 1 });
fs.writeFileSync(path.join(root, "docs/scenes.jpg"), Buffer.from(jpeg));
