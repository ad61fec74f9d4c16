// Reads values as people type and paste them, for links and for the value boxes alike.

import { fit, type NumberParam, type Param, type Value } from "./sheet.ts";

/** What a text gave. With only a problem it gave nothing; with both, the value was corrected. */
export interface Reading<T> {
  value?: T;
  problem?: string;
}

const SPACE = /[\s\u00ad\u200b-\u200f\u202a-\u202e\u2060]/g;

/** Text for a message: short, and without the brackets of markup. */
export function quote(text: string): string {
  const shown = [...text.trim().replace(/[<>]/g, "")];
  return `“${shown.slice(0, 24).join("")}${shown.length > 24 ? "…" : ""}”`;
}

/** A key or a name, without its case, spaces and quotes. */
export function plain(text: string): string {
  return text
    .normalize("NFKC")
    .replace(SPACE, "")
    .replace(/^["'“”‘’]+|["'“”‘’]+$/g, "")
    .toLowerCase();
}

/** Digits with their marks, as JavaScript writes them; null if they could mean two numbers. */
function withoutGrouping(digits: string): string | null {
  if (/^\d*,\d{3}$/.test(digits)) return null;
  if (/^\d*,\d*$/.test(digits)) return digits.replace(",", ".");
  const grouped = /^\d{1,3}([,.'’_ ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,](\d*))?$/.exec(digits);
  if (!grouped?.[1] || /^\d+\.\d+$/.test(digits)) return digits;
  return digits.replaceAll(grouped[1], "").replace(",", ".");
}

export function readNumber(text: string, unit = ""): Reading<number> {
  let bare = text
    .replace(/[×x*·]\s*10\s*(?:\^|(?=[⁻⁺⁰¹²³⁴-⁹]))/i, "e")
    .replace(/(?<=\d)(?=[⁻⁺⁰¹²³⁴-⁹])/, "^") // or 2² would become 22
    .normalize("NFKC")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(SPACE, " ")
    .replace(/^[ "“”]+|[ "“”]+$/g, "")
    .toLowerCase();
  const suffix = unit.normalize("NFKC").toLowerCase();
  if (suffix && bare.endsWith(suffix)) bare = bare.slice(0, -suffix.length);
  bare = bare
    .trim()
    .replace(/ +/g, " ")
    .replace(/ ?([.,]) ?/g, "$1");

  // In a link a plus sign arrives as a space.
  const [, sign, digits = "", power = "0"] =
    /^([-+]?) ?([\d.,'’_ ]+?)(?: ?e ?([-+]?\d+))?$/.exec(bare) ?? [];
  const number = withoutGrouping(digits);
  if (number === null) {
    const [whole, decimal] = ["", "."].map((mark) => Number(sign + digits.replace(",", mark)));
    return { problem: `${quote(text)} is ambiguous: write ${whole} or ${decimal}` };
  }
  if (!/^(\d+\.?\d*|\.\d+)$/.test(number)) return { problem: `${quote(text)} is not a number` };
  return { value: Number(`${sign}${number}e${power}`) };
}

export function readChoice<T extends string>(text: string, choices: readonly T[]): Reading<T> {
  const value = choices.find((choice) => choice === plain(text));
  return value ? { value } : { problem: `${quote(text)} is not one of ${choices.join(", ")}` };
}

export function readSwitch(text: string): Reading<boolean> {
  const word = plain(text);
  const number = readNumber(text).value;
  // A bare key, like a bare attribute, means yes.
  if (number === 1 || /^(|true|yes|on)$/.test(word)) return { value: true };
  if (number === 0 || /^(false|no|off)$/.test(word)) return { value: false };
  return { problem: `${quote(text)} is not 0 or 1` };
}

function readInRange(param: NumberParam, text: string): Reading<number> {
  const reading = readNumber(text, param.unit);
  if (reading.value === undefined) return reading;
  const value = fit(param, reading.value);
  if (value === reading.value) return { value };
  const inside = reading.value > param.min && reading.value < param.max;
  const cause = inside ? "not a whole number" : `out of range (${param.min} to ${param.max})`;
  return { value, problem: `${quote(text)} is ${cause}` };
}

const MAX_POINTS = 200;
const MAX_COORDINATE = 9999;

/** "x,y,z;x,y,z" to the centimetre, which keeps the longest list within a link's 6 KB. */
function readPoints(text: string): Reading<string> {
  const points = text.split(/[;\n]/).filter((point) => point.trim());
  if (points.length > MAX_POINTS)
    return { problem: `point ${MAX_POINTS + 1} is one too many: the limit is ${MAX_POINTS}` };
  const rows: number[][] = [];
  for (const [i, point] of points.entries()) {
    const row = point.split(",").map((part) => readNumber(part).value ?? Number.NaN);
    const which = `point ${i + 1}, ${quote(point)},`;
    if (row.length !== 3 || !row.every(Number.isFinite))
      return { problem: `${which} is not three finite numbers x,y,z` };
    if (row.some((value) => Math.abs(value) > MAX_COORDINATE))
      return { problem: `${which} is more than ${MAX_COORDINATE} m out` };
    rows.push(row.map((value) => Math.round(100 * value) / 100));
  }
  return rows.length < 2 ? { problem: "it needs at least two points" } : { value: rows.join(";") };
}

export function readValue(param: Param, text: string): Reading<Value> {
  if (param.kind === "points") return readPoints(text);
  if (param.kind === "number") return readInRange(param, text);
  const names = param.choices.map((choice) => choice.name);
  return readChoice(text, names);
}
