// Tells the titles and the headings at the top of a table from its first row, and finds its columns.

import { quote, readingsOf, readNumber } from "./reading.ts";
import type { ListParam } from "./sheet.ts";

interface Line {
  line: string;
  cells: string[];
}

interface Head {
  /** The first line that is a row. */
  start: number;
  /** Where each of the list's columns is, if headings say so, and how many headings there are. */
  columns?: number[];
  width?: number;
  used?: string[];
  unused?: string[];
  problem?: string;
}

/** What stands in a row where a number is missing. */
const BLANK = /^(#?n\/?a|nan|null|tbd|#.*[!?])$/i;
const UNIT = /^(m|met[er]+s?|-)?$/;

export const countNumbers = (cells: string[]): number =>
  cells.filter(
    (cell) => readingsOf(cell, "m") || !readNumber(cell.replaceAll("\t", "|"), "m").problem,
  ).length;

/** A pattern for each column's name, after the pattern `before`. */
export const headingsOf = (list: ListParam, before: string): RegExp[] =>
  list.columns.map(({ name, aliases = name }) => RegExp(`${before}(${name}|${aliases})\\b`, "i"));

const wordsOf = (line: string): string[] =>
  line.split(/[\s,;|"]+/).filter((word) => !UNIT.test(word));

/** Where each column is among some names, or -1. "pos_x" and "posX" are x, and "rot_x" beside them is not. */
function find(list: ListParam, names: string[]): number[] {
  const spaced = names.map((name) => name.replace(/[_\d]|(?<=[a-z])(?=[A-Z])/g, " "));
  const matching = (pattern?: RegExp): number[] =>
    spaced.flatMap((name, i) => (pattern?.test(name) ? [i] : []));
  const within = headingsOf(
    list,
    /pos/i.test(`${names}`) && /rot/i.test(`${names}`) ? "pos.*\\b" : "\\b",
  ).map(matching);
  const found = headingsOf(list, "^").map(
    (heading, i) =>
      names.findIndex((name) => heading.test(name)) + 1 ||
      (within[i]?.length === 1 ? Number(within[i]) + 1 : 0),
  );
  // Beside a height, z is the other way across the map.
  const [one = 0, other] = within[2] ?? [];
  if (!found[1] && other && [one, other].some((i) => /\bz\b/i.test(`${spaced[i]}`)))
    found.splice(
      1,
      2,
      ...(/\bz\b/i.test(`${spaced[one]}`) ? [one + 1, other + 1] : [other + 1, one + 1]),
    );
  return found.map((place, i) => (found.indexOf(place) < i ? -1 : place - 1));
}

export function readHead(lines: Line[], list: ListParam, betweenCells: string): Head {
  const size = list.columns.length;
  const spaced = betweenCells === " ";
  const isWords = ({ line, cells }: Line): boolean =>
    countNumbers(cells) < 2 &&
    !/\bx\W?[:=] *-?\d/i.test(line) &&
    (/^\P{N}*\p{L}/u.test(line) ||
      // A title may begin with a number, as "2024 survey" does. So may a width, as "12 wide" does.
      (/\p{L}{3}/u.test(line) &&
        countNumbers(wordsOf(line)) < 3 &&
        (size > 1 || /^\W*\d{4}/.test(line))));
  let firstRow = lines.findIndex((line) => !isWords(line));
  if (firstRow < 0) firstRow = lines.findIndex(({ line }) => /\d/.test(line)); // or none has a cause
  const top = firstRow < 0 ? lines : lines.slice(0, firstRow);
  const count = lines[firstRow]?.cells.filter(Boolean).length;

  let head: Head = { start: 0, unused: [] };
  for (const [i, { line, cells }] of top.entries()) {
    // Headings that only spaces part, or something else than parts the cells, are counted as words.
    const loose = spaced || (size > 1 && cells.filter(Boolean).length < 2);
    const names = loose ? wordsOf(line) : cells;
    const columns = find(list, names);
    const known = columns.filter((column) => column >= 0).length;
    const fits = names.filter(Boolean).length === count;
    if (known === size && (fits || !loose) && !(size < 2 && countNumbers(cells))) {
      const used = columns.map((column) => `${names[column]}`);
      const unused = names.filter((name, j) => name && !columns.includes(j));
      head = { start: i + 1, columns, width: names.findLastIndex(Boolean) + 1, used, unused };
    } else if (head.start < i) {
      // It lies below a row, unless headings are still to come.
    } else if (
      cells.some((cell) => BLANK.test(cell)) ||
      (head.columns
        ? countNumbers(cells) ||
          cells.filter((cell) => !UNIT.test(cell)).length >= Math.min(size, 2)
        : countNumbers(cells) && !spaced && cells.length >= Math.max(size, 2))
    ) {
      // It is a row with something wrong in it, which the reader of rows will name.
    } else {
      head.start++;
      if (head.columns) continue;
      const lacking = list.columns[columns.indexOf(-1)];
      if (lacking && size > 1 && names[1] && (fits ? known || !loose : known > 1 && !loose)) {
        const wanted = [lacking.name, ...(lacking.aliases?.split("|", 1) ?? [])].join(" or ");
        head.problem = `the headings ${quote(`${names}`)} have no ${wanted}. Add that column, or name it so`;
      } else if (fits || known > 1 || size < 2 || countNumbers(wordsOf(line)) > 2)
        head.unused?.push(line);
    }
  }
  return head;
}
