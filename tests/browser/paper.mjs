// Prints a page to PDF, and reads the PDF itself with Poppler's programs.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { PNG } from "pngjs";

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "leeway-paper-"));
after(() => fs.rmSync(scratch, { recursive: true }));

/** With the browser's defaults, which leave backgrounds out. */
export async function print(page) {
  const folder = fs.mkdtempSync(path.join(scratch, "print-"));
  const file = path.join(folder, "page.pdf");
  await page.pdf({ path: file, format: "A4" });
  execFileSync("pdfimages", ["-png", file, path.join(folder, "image")]);
  const pictures = fs
    .readdirSync(folder)
    .filter((name) => name.endsWith(".png"))
    .sort()
    .map((name) => PNG.sync.read(fs.readFileSync(path.join(folder, name))))
    .filter(({ width, height }) => width > 200 && height > 100);
  const text = execFileSync("pdftotext", ["-layout", file, "-"], { encoding: "utf8" });
  const firstPage = () =>
    PNG.sync.read(execFileSync("pdftoppm", ["-png", "-singlefile", "-r", "48", file]));
  return { pictures, text, firstPage };
}

/** How two pictures of one size differ, in levels of 255: on average, and in the worst square of
 * 16 px, which is where a body that is out of place shows. */
export function difference(a, b) {
  if (a.width !== b.width || a.height !== b.height) return { mean: 255, worst: 255 };
  const squares = new Map();
  let sum = 0;
  for (let i = 0; i < a.width * a.height; i++) {
    const square = ((i % a.width) >> 4) + a.width * (Math.floor(i / a.width) >> 4);
    let apart = 0;
    for (let c = 4 * i; c < 4 * i + 3; c++) apart += Math.abs(a.data[c] - b.data[c]) / 3;
    squares.set(square, (squares.get(square) ?? 0) + apart / 256);
    sum += apart;
  }
  return { mean: sum / (a.width * a.height), worst: Math.max(...squares.values()) };
}

/** How many colours it has, at 16 levels to a channel. */
export function colours({ data }) {
  const seen = new Set();
  for (let i = 0; i < data.length; i += 4) seen.add(data.readUInt32BE(i) & 0xf0f0f000);
  return seen.size;
}
