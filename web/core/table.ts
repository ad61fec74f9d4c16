// Reads a table of numbers as it is typed, or pasted from a spreadsheet or from code.
//
// Nothing says what separates the cells, so each usual way is tried. The text is accepted if the
// ways that can read all of it agree. Otherwise the way that got furthest says what is wrong.

import { quote, type Reading, readingsOf, readNumber } from "./reading.ts";
import type { ListParam } from "./sheet.ts";

interface Dialect {
  betweenRows: RegExp;
  betweenCells: string;
}

const DIALECTS: Dialect[] = [
  { betweenRows: /[;\n]/, betweenCells: "," }, // the link's own form
  ...["\t", ";", "|"].map((betweenCells) => ({ betweenRows: /\n/, betweenCells })),
  { betweenRows: /[;\n]/, betweenCells: " " },
];

/** Such as "two rows". */
export const counted = (count: number, thing: string): string =>
  `${["no", "one", "two", "three", "four"][count] ?? count} ${thing}${count === 1 ? "" : "s"}`;

/** What one dialect made of the text: the rows before the first problem, if there is one. */
interface Attempt {
  rows: number[][];
  problem?: string;
  /** How many cells it read as numbers, up to and in the row with the problem. */
  understood: number;
}

/** Leaves rows, one to a line, without brackets, comments or the rules of a drawn table. */
function tidy(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/^[ \t\ufeff]*(#(?![A-Z/0]+[!?]|N\/A)|\/\/|sep=|```).*|^[-:|+= ]+$/gm, "") // #REF! is a cell
    .replace(/\((\d+([.,]\d+)?)\)/g, "-$1") // as accounts write it
    .replace(/[\])}][ ,]*(?=[[({])/g, "\n")
    .replace(/[[\](){}]/g, " ");
}

function cellsOf(row: string, between: string): string[] {
  const cells = [""];
  let quoted = false;
  for (const letter of row) {
    if (/["“”]/.test(letter)) quoted = !quoted;
    else if (letter === between && !quoted) cells.push("");
    else cells[cells.length - 1] += letter;
  }
  const trimmed = cells.map((cell) => cell.trim());
  return between === " " ? trimmed.filter(Boolean) : trimmed;
}

function withoutEmptyEnds(cells: string[]): string[] {
  return cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
}

/** "1,250" is a decimal if other cells have a decimal comma, and grouped if they have a point. */
function decimalMarkOf(cells: string[]): string | undefined {
  const plain = cells.filter((cell) => !readingsOf(cell, "m"));
  const marks = new Set(plain.map((cell) => /^[^a-z]*([.,])\d/i.exec(cell)?.[1]).filter(Boolean));
  return marks.size === 1 ? [...marks][0] : undefined;
}

function readCell(cell: string, decimalMark?: string): Reading<number> {
  const both = readingsOf(cell, "m");
  if (both && decimalMark)
    return { value: both.mark === decimalMark ? both.decimal : both.grouped };
  const reading = readNumber(cell.replaceAll("\t", "|"), "m"); // a tab never groups digits
  if (reading.value === undefined || Number.isFinite(reading.value)) return reading;
  return { problem: `${quote(cell)} is too large` };
}

const countNumbers = (cells: string[]): number =>
  cells.filter((cell) => readCell(cell, ".").value !== undefined).length;

function attempt(text: string, { betweenRows, betweenCells }: Dialect, list: ListParam): Attempt {
  const size = list.columns.length;
  const headings = list.columns.map(({ name, aliases = name }) =>
    RegExp(`^(${name}|${aliases})\\b`, "i"),
  );
  let lines = text
    .split(betweenRows)
    .map((line) => ({ line, cells: cellsOf(line, betweenCells) }))
    .filter(({ cells }) => cells.some(Boolean));

  // A table on its side has a row for each column. One of a single column needs no heading.
  const sideways = lines.slice(-size).map(({ cells }) => cells);
  const lone = size === 1 && lines.length === 1;
  if (lone || headings.every((heading, i) => heading.test(sideways[i]?.[0] ?? ""))) {
    const turned = (sideways[0] ?? []).map((_, i) => sideways.map((cells) => cells[i] ?? ""));
    lines = turned
      .filter((cells) => cells.some(Boolean))
      .map((cells) => ({ line: `${cells}`, cells }));
  }

  // Titles and headings come first. Headings may name the columns, in any order and among others.
  let columns: number[] | undefined;
  let width = 0;
  while (lines[0] && /^\P{N}*\p{L}/u.test(lines[0].line) && countNumbers(lines[0].cells) < 2) {
    // On one line, only a heading can be told from a cell that was mistyped.
    if (size === 1 && !text.includes("\n") && !headings[0]?.test(lines[0].line)) break;
    const cells = lines.shift()?.cells ?? [];
    const found = headings.map((heading) => cells.findIndex((cell) => heading.test(cell)));
    if (!found.includes(-1)) [columns, width] = [found, cells.findLastIndex(Boolean) + 1];
    if (betweenCells === " " && cells.length !== lines[0]?.cells.length) columns = undefined;
  }

  const table = lines.map(({ cells }) =>
    columns ? columns.map((column) => cells[column] ?? "") : withoutEmptyEnds(cells),
  );
  const decimalMark = decimalMarkOf(table.flat());
  const rows: number[][] = [];
  for (const [i, cells] of table.entries()) {
    const readings = cells.map((cell) => readCell(cell, decimalMark));
    let cause = readings.find(({ problem }) => problem)?.problem;
    if (cells.includes("")) cause = "a cell is empty";
    if (cells.length !== size) {
      const names = new Intl.ListFormat("en-GB").format(list.columns.map(({ name }) => name));
      cause = `it needs ${counted(size, "number")}, ${names}, and has ${cells.length}`;
    }
    if (columns && lines[i]?.cells.slice(width).some(Boolean))
      cause = "it has more cells than there are headings";
    if (cause) {
      const problem = `${list.item} ${i + 1}, ${quote(lines[i]?.line ?? "")}: ${cause}`;
      return { rows, problem, understood: size * i + Math.min(countNumbers(cells), size - 0.5) };
    }
    rows.push(readings.map(({ value }) => value as number));
  }
  return { rows, understood: size * rows.length };
}

export function readTable(text: string, list: ListParam): Reading<number[][]> {
  const single = list.columns.length === 1;
  let tidied = tidy(text);
  // On one line, a gap keeps its place: "1;;3".
  if (single && list.columns[0]?.optional && !tidied.trim().includes("\n"))
    tidied = tidied.replace(/(?<=^|[;,\t]) *(?=[;,\t].*\d)/g, "0");
  // Where one number makes a row, a semicolon among several lines parts cells, and not rows.
  const lined = single && tidied.trim().includes("\n") ? { betweenRows: /\n/ } : {};
  const attempts = DIALECTS.map((dialect) => attempt(tidied, { ...dialect, ...lined }, list));
  const best = attempts.reduce((a, b) => (b.understood > a.understood ? b : a));
  const whole = attempts.filter(
    ({ problem, rows }) =>
      !problem && rows.length >= (single ? Math.min(best.rows.length, 1) : best.rows.length),
  );
  const [first] = whole;
  if (!first) return { problem: best.problem };
  if (whole.every(({ rows }) => rows.join(";") === first.rows.join(";")))
    return { value: first.rows };
  return { problem: "the commas could be decimal marks or separators: put ; between the cells" };
}
