// The still picture of each scene, and the key that is printed under it.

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

/** Paths in a box of 18 by 9, since no font can be counted on to have such signs.
 * @type {Record<string, string>} */
const MARKS = {
  boat: "M0 2l5-2 7 1 6 3.5-6 3.5-7 1-5-2z",
  disc: "M9 4.5a4.5 4.5 0 0 0 9 0 4.5 4.5 0 0 0-9 0",
  box: "M9 0h9v9H9z",
  arrow: "M0 3.5h10V0l8 4.5L10 9V5.5H0z",
  line: "M0 4h4v1.5H0zM7 4h4v1.5H7zM14 4h4v1.5h-4z",
};
const KEY = { width: 520, line: 18, mark: 23, gap: 12, letter: 7 };

/** One centred line of the key. The reader's font is unknown, so each letter gets ample room.
 * @type {(entries: {words: string, mark: string, color: string}[], y: number) => string} */
function keyLine(entries, y) {
  const widths = entries.map(({ words }) => KEY.mark + KEY.letter * words.length + KEY.gap);
  let x = (KEY.width + KEY.gap - widths.reduce((sum, width) => sum + width, 0)) / 2;
  const drawn = entries.map(({ words, mark, color }, i) => {
    const place = `translate(${x} ${y - 9})`;
    x += widths[i] ?? 0;
    return (
      `<g transform="${place}"><path d="${MARKS[mark]}" fill="${color}"/>` +
      `<text x="${KEY.mark}" y="9">${escaped(words)}</text></g>`
    );
  });
  return drawn.join("");
}

/** The still's legend and constants. It is an image because a browser waits for those to print.
 * @type {(sheet: Described) => string} */
function keyOf({ legend, params, uncluttered }) {
  /** @type {(name: string) => boolean} */
  const isSet = (name) => params.some((param) => param.name === name && param.default !== 0);
  const entries = legend
    .filter(({ optional }) => !optional)
    .flatMap(({ label, mark, color, needs, otherwise }) => {
      if (uncluttered && /arrow|line/.test(mark)) return [];
      const words = !needs || needs.split(" ").some(isSet) ? label : otherwise;
      return words ? { words, mark, color } : [];
    });
  const constants = params
    .filter((param) => param.first)
    .map((param) => {
      const choice = param.kind === "choice" && param.choices.find((c) => c.name === param.default);
      return `${param.label} ${choice ? choice.label : param.default} ${param.unit ?? ""}`.trim();
    });
  const half = entries.length > 4 ? Math.ceil(entries.length / 2) : entries.length;
  const lines = [entries.slice(0, half), entries.slice(half)]
    .filter((line) => line.length)
    .map((line, i) => keyLine(line, KEY.line * (i + 1)));
  const y = KEY.line * (lines.length + 1);
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${KEY.width} ${y + 10}" ` +
    'font-family="system-ui,sans-serif" font-size="12" fill="#dfebf0">' +
    `<rect width="100%" height="100%" fill="#0c2535"/>${lines.join("")}` +
    `<text x="50%" y="${y}" text-anchor="middle">` +
    `${escaped(`Pictured with: ${constants.join(", ")}`)}</text></svg>\n`
  );
}

/** The files, by name.
 * @type {(build: string, sheets: Described[]) => Promise<Record<string, Buffer | string>>} */
export async function makeStills(build, sheets) {
  const jpegs = await pictures(build, sheets.length);
  return Object.fromEntries(
    sheets.flatMap((sheet, index) => [
      [`leeway-${sheet.name}.jpg`, jpegs[index]],
      [`leeway-${sheet.name}.svg`, keyOf(sheet)],
    ]),
  );
}
