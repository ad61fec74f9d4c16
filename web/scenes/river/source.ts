// Reads a list from JSON, or from source code such as C#, GDScript, JavaScript or Lua.
// Either is turned into a table, so that its columns and numbers are judged as any table's are.

import { quote, type Reading } from "../../core/reading.ts";
import type { ListParam } from "../../core/sheet.ts";
import type { Table } from "../../core/table.ts";
import { isTooLong, readList } from "../../core/values.ts";

/** Cells in their order, or by their names. */
type Row = unknown[] | Record<string, unknown>;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** { position: { x: 1 } } has the one cell "position.x". */
function namedCells(value: unknown, path: string[] = []): [string, unknown][] {
  if (!isObject(value)) return [[path.join("."), value]];
  return Object.entries(value).flatMap(([key, inner]) => namedCells(inner, [...path, key]));
}

function readRows(list: ListParam, rows: Row[]): Table<string> {
  const named = rows.some((row) => !Array.isArray(row));
  const cells = rows.map((row) => new Map(namedCells(row)));
  const keys = [...new Set(cells.flatMap((row) => [...row.keys()]))];
  const table = cells.map((row) => (named ? keys.map((key) => row.get(key)) : [...row.values()]));
  const lines = table.map((row) => row.map((cell) => `${cell}`.replace(/[^-+.\w]+/g, "_")));
  // A table may begin with a title, and have empty rows. These may not.
  for (const [i, row] of lines.entries()) {
    const word = row.length ? row.find((cell) => Number.isNaN(Number(cell))) : "";
    if (named || word === undefined) continue;
    const cause = word
      ? `${quote(`${table[i]?.[row.indexOf(word)]}`)} is not a number`
      : "it is empty";
    return { problem: `${list.item} ${i + 1}: ${cause}` };
  }
  const head = named ? [keys] : [];
  return readList(list, [...head, ...lines].map((row) => `${row.join("\t")}\n`).join(""));
}

/** A run of numbers, such as a vertex buffer, holds one row after another. */
function chunked(list: ListParam, cells: unknown[]): Row[] {
  const size = list.columns.length;
  return cells.flatMap((_, i) => (i % size ? [] : [cells.slice(i, i + size)]));
}

/** The arrays in an object, however deep, by their keys. */
function arraysIn(value: unknown, key = ""): [string, unknown[]][] {
  if (Array.isArray(value)) return [[key, value]];
  return isObject(value) ? Object.entries(value).flatMap(([k, inner]) => arraysIn(inner, k)) : [];
}

/** An object that holds its cells in an array, as { name: "start", at: [0, 0, 3] } does. */
function withColumnNames(list: ListParam, row: unknown): Row {
  if (!isObject(row)) return [row];
  const [only, ...more] = Array.isArray(row) ? [] : arraysIn(row);
  const size = list.columns.length;
  if (!only || more.length || size < 2 || only[1].length !== size) return row;
  const { [only[0]]: _, ...rest } = row;
  return { ...Object.fromEntries(list.columns.map(({ name }, i) => [name, only[1][i]])), ...rest };
}

function readJson(list: ListParam, json: object): Table<string> {
  const arrays = arraysIn(json);
  const keys = arrays.map(([key]) => key);
  const [first, ...others] = arrays;
  if (!first) return readRows(list, [json as Row]);
  const own = arrays.filter(([key]) => key.toLowerCase() === list.name);
  if (own.length !== 1 && others.length) {
    if (arrays.some(([, cells]) => cells.some(isObject)))
      return { problem: `it has several lists, ${quote(keys.join(", "))}. Paste one of them` };
    const longest = Math.max(...arrays.map(([, cells]) => cells.length));
    const rowAt = (i: number): Row =>
      Object.fromEntries(arrays.map(([key, cells]) => [key, cells[i]]));
    return readRows(
      list,
      Array.from({ length: longest }, (_, i) => rowAt(i)),
    );
  }
  const [key, items] = own[0] ?? first;
  let table: Table<string>;
  if (items.some(isObject))
    table = readRows(
      list,
      items.map((row) => withColumnNames(list, row)),
    );
  // Godot writes a vector as the string "(0, 0, 3)".
  else if (items.every((item) => /,/.test(`${item}`))) table = readSource(list, items.join("\n"));
  else table = readRows(list, chunked(list, items));
  return { ...table, unused: [...(table.unused ?? []), ...keys.filter((other) => other !== key)] };
}

const COMMENT = /("[^"\n]*")|\/\*.*?\*\/|(?:\/\/|#|--\s)[^\n]*/gs;
/** A vector's constructor with its arguments, or the vector that is zero. */
const VECTOR =
  /(?:\bnew\s+)?\b(?:\w+\.)?(?:F?Vec(?:tor)?[234]?[dfi]?|float[234])(?:\.new)?\s*\(((?:[^()]|\([^()]*\))*)\)|\bnew\s*\(([^()]+)\)|\bVector3\.zero\b/gi;
/** Brackets with no others inside, that hold a number and a comma or a name for it. */
const GROUP = /[[({](?=[^[\](){}]*\d)(?=[^[\](){}]*[,:=])([^[\](){}]*)[\])}]/g;

/** A line of numbers alone. */
const BARE_ROW = /^[^\w\n]*[\d.]+([,;\t ]+-?[\d.]+)+[^\w\n]*$/m;

function rowIn(inside: string): Row {
  const bare = inside.replace(/(?<=\d\.?)[fd]\b|\(float\)|["']/gi, "").replace(/-\s+/g, "-");
  const pairs = [...bare.matchAll(/(\w+)\s*[:=]\s*(.*?)\s*(?=[,;]|\s\w+\s*[:=]|$)/gs)];
  if (pairs.length) return Object.fromEntries(pairs.map(([, key, cell]) => [key, cell]));
  return bare
    .replace(/,\s*$/, "")
    .split(",")
    .map((cell) => cell.trim());
}

/**
 * Only a program could work out `start`, `origin + …` or a second list among the rows. They show in
 * the code between the rows, which is otherwise the same all the way down.
 */
function strayIn(code: string, found: RegExpExecArray[]): Reading<never> | undefined {
  const ends = [0, ...found.map((match) => match.index + match[0].length)];
  const gaps = ends.map((end, i) => code.slice(end, found[i]?.index));
  const shape = (gap = ""): string => gap.replace(/"[^"]*"|'[^']*'|[-\d.]+f?|[\s,;]/g, "");
  const stray = gaps.findIndex((gap, i) => {
    if (/[+*/]\s*$|-$/.test(gap) || (i && /^[ \t]*[-+*/.]/.test(gap))) return true;
    if (BARE_ROW.test(i ? gap.replace(/.*/, "") : gap)) return true;
    if (!i) return /([[({][^[\](){}:=]*|[\])}]\s*),\s*$/.test(gap);
    if (i === found.length) return /^\s*,\s*[^\s\])}:]+\s*([,(\]}]|$)|[[({][^\])}]*$/.test(gap);
    return shape(gap) !== shape(gaps[1]) || /^\s*,\s*[\w.]+\s*,\s*$/.test(gap);
  });
  if (stray < 0) return undefined;
  // Of two gaps that differ, the longer holds the stray.
  const middle = stray > 1 && stray < found.length;
  const gap = middle && shape(gaps[1]).length > shape(gaps[stray]).length ? gaps[1] : gaps[stray];
  const words = `${stray ? gap : gap?.split(/[[({\n](?=.*\S)/s).at(-1)}`.replace(
    /^[\s,;]+|[\s,;]+$/g,
    "",
  );
  return {
    problem: `${quote(words)} is not plain numbers. Paste one list, with each value written out`,
  };
}

function readCode(list: ListParam, text: string): Table<string> | undefined {
  let code = text.replace(/\r\n?/g, "\n").replace(COMMENT, "$1");
  code = /"points"\s*:\s*PackedVector3Array\([^)]*\)/.exec(code)?.[0] ?? code;
  if (!/[[({]/.test(code)) code = code.replace(/\b\w+ *[:=].*[:=].*/g, "{$&}"); // x=0 y=0 z=3
  const vectors = [...code.matchAll(VECTOR)];
  const found = vectors.length ? vectors : [...code.matchAll(GROUP)];
  const rows = found.map(([, inside, inferred]) => rowIn((inside ?? inferred) || "0,0,0"));
  const [first] = rows;
  if (!first) return undefined;
  const flat = rows.length === 1 && Array.isArray(first);
  // Godot saves each point of a Curve3D after its two handles.
  const step = /"points"\s*:\s*PackedVector3Array/.test(code) ? 3 : 1;
  const wanted = (flat ? chunked(list, first) : rows).filter((_, i) => (i + 1) % step === 0);
  return strayIn(code, found) ?? readRows(list, wanted);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

/** Whether the text has the vectors of an engine in which y is up. Unreal's FVector has z up. */
export const hasVectors = (text: string): boolean =>
  /\b(Vec(tor)?3|float3)/i.test(text) || /PackedVector3/.test(text);

export function readSource(list: ListParam, text: string): Table<string> {
  if (isTooLong(text)) return readList(list, text);
  const json = parsed(text);
  if (isObject(json)) return readJson(list, json);
  const table = readList(list, text);
  const declared = /=\s*(new\b|[[({])|Vec(tor)?\w*\s*[(.]/i.test(text);
  if (!declared && !table.problem) return table;
  // A table with a mistake in it may have brackets too, but only code has them round its rows.
  const code = declared || /^[^\w\n]{0,40}[[({].*[\])}]|[[{]\s*$|[:=].*[:=]/m.test(text);
  return (code && readCode(list, text)) || table;
}
