// Reads a table of numbers as it is typed, or pasted from a spreadsheet or from code.
//
// Nothing says what separates the cells, so each usual way is tried. The text is accepted if the
// ways that can read all of it agree. Otherwise the way that got furthest says what is wrong.

import { countNumbers, headingsOf, readHead } from "./headings.ts";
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

export interface Table<T> extends Reading<T> {
  /** The headings of the columns that were read, if they had any. */
  used?: string[];
  /** The other headings, and titles that may have been meant as headings. */
  unused?: string[];
}

/** What one dialect made of the text: the rows before the first problem, if there is one. */
interface Attempt extends Table<never> {
  rows: number[][];
  /** How many cells it read as numbers, up to and in the row with the problem. The rest break a tie. */
  understood: number;
}

/** A spreadsheet's #REF! is a cell, and a lone # heads a column of row numbers. */
const COMMENT =
  /\/\*[^*]*\*\/|((^|(?<=[\d)\]},;]))[ \t\ufeff]*(#(?![A-Z/0]+[!?]|N\/A|[,;\t])|\/\/)|^\s?(sep=|```)).*/gm;

/** Leaves rows, one to a line, without brackets, comments or the rules of a drawn table. */
function tidy(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/^[#/]+ *(?!x\W+y\W+z)(?=.*\bx\b)(?=(\w+([,;\t] ?| (?=\w\b)|$)){3,}$)/im, "") // headings, as NumPy saves them
    .replace(COMMENT, "")
    .replace(/^[-:|+= ]+$/gm, "")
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

function attempt(text: string, { betweenRows, betweenCells }: Dialect, list: ListParam): Attempt {
  const size = list.columns.length;
  const headings = headingsOf(list, "^");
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

  // On one line, only a heading can be told from a cell that was mistyped.
  const headless = size === 1 && !text.includes("\n") && !headings[0]?.test(lines[0]?.line ?? "");
  const { start, columns, width, ...head } = readHead(headless ? [] : lines, list, betweenCells);
  lines = lines.slice(start);
  const numbers = countNumbers(lines.flatMap(({ cells }) => cells));
  if (head.problem) return { ...head, rows: [], understood: numbers };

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
    if (width && lines[i]?.cells.slice(width).some(Boolean))
      cause = "it has more cells than there are headings";
    if (cause) {
      const problem = `${list.item} ${i + 1}, ${quote(lines[i]?.line ?? "")}: ${cause}`;
      const here = Math.min(countNumbers(cells), size - 0.5);
      return { rows, problem, understood: size * i + here + numbers / 1e6 };
    }
    rows.push(readings.map(({ value }) => value as number));
  }
  return { ...head, rows, understood: size * rows.length };
}

export function readTable(text: string, list: ListParam): Table<number[][]> {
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
    return { ...first, value: first.rows };
  return { problem: "the commas could be decimal marks or separators: put ; between the cells" };
}
