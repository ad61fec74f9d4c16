// Reads numbers, names and switches as people type and paste them.

import { nearest } from "./names.ts";

/** What a text gave. With only a problem it gave nothing; with both, the value was corrected. */
export interface Reading<T> {
  value?: T;
  problem?: string;
}

const SPACE = /[\s\u00ad\u200b-\u200f\u202a-\u202e\u2060]/g;

/** Text for a message: short, and without the brackets of markup. */
export function quote(text: string): string {
  const shown = [...text.trim().replace(/[<>]/g, "").replace(/\s+/g, " ")];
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

/** Digits with their marks, as JavaScript writes them. */
function withoutGrouping(digits: string): string {
  if (/^\d*,\d*$/.test(digits)) return digits.replace(",", ".");
  const grouped = /^\d{1,3}([,.'’_ ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,](\d*))?$/.exec(digits);
  if (!grouped?.[1] || /^\d+\.\d+$/.test(digits)) return digits;
  return digits.replaceAll(grouped[1], "").replace(",", ".");
}

function partsOf(text: string, unit: string): { sign: string; digits: string; power: string } {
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
  const [, sign = "", digits = "", power = "0"] =
    /^([-+]?) ?([\d.,'’_ ]+?)(?: ?e ?([-+]?\d+))?$/.exec(bare) ?? [];
  return { sign, digits, power };
}

/** The two things that a number like "1,500" or "1.500" can mean; nothing for any other. */
export function readingsOf(
  text: string,
  unit = "",
): { mark: string; grouped: number; decimal: number } | undefined {
  const { sign, digits, power } = partsOf(text, unit);
  const mark = /^[1-9]\d{0,2}([.,])\d{3}$/.exec(digits)?.[1];
  if (!mark) return undefined;
  const read = (as: string): number => Number(`${sign}${digits.replace(mark, as)}e${power}`);
  return { mark, grouped: read(""), decimal: read(".") };
}

export function readNumber(text: string, unit = ""): Reading<number> {
  const both = readingsOf(text, unit);
  if (both?.mark === ",")
    return { problem: `${quote(text)} is ambiguous: write ${both.grouped} or ${both.decimal}` };
  const { sign, digits, power } = partsOf(text, unit);
  const number = withoutGrouping(digits);
  if (!/^(\d+\.?\d*|\.\d+)$/.test(number)) return { problem: `${quote(text)} is not a number` };
  return { value: Number(`${sign}${number}e${power}`) };
}

export function readChoice<T extends string>(text: string, choices: readonly T[]): Reading<T> {
  const value = choices.find((choice) => choice === plain(text));
  if (value) return { value };
  const meant = nearest(
    plain(text),
    choices.map((name) => ({ name })),
  );
  const guess = meant.away <= 2 ? ` (the nearest is ${meant.name})` : "";
  return { problem: `${quote(text)} is not one of ${choices.join(", ")}${guess}` };
}

export function readSwitch(text: string): Reading<boolean> {
  const word = plain(text);
  const number = readNumber(text).value;
  // A bare key, like a bare attribute, means yes.
  if (number === 1 || /^(|true|yes|on)$/.test(word)) return { value: true };
  if (number === 0 || /^(false|no|off)$/.test(word)) return { value: false };
  return { problem: `${quote(text)} is not 0 or 1` };
}
