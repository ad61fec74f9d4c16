// Gathers the code that the page offers, as templates for web/code/fill.ts: the texts that each
// ports/LANGUAGE.mjs joins from src/ports/, and the scenes' own code/*.txt.

import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./bundle.mjs";

/** Of one of the library's tables. @typedef {{name: string, unit: string, min: number, max: number, default: number}} Row */
/** @typedef {import("../../web/core/sheet.ts").Sheet & {figures?: string, table?: Row[], still?: number}} Described */
/** @typedef {import("../../web/code/fill.ts").Catalogue} Catalogue */
/** @typedef {{language: string, scenes: string[], file: string, text: string, needs?: string[]}} Text */
/** Gives a value's name in a template, or throws. @typedef {(name: string) => string} Lookup */

const MARK = /\{\{([a-zA-Z_]\w*)(\??)\}\}/g;
/** A comment that stands for a line for each constant: its indent, and the pattern of those. */
const EACH = /^(\s*)\S+ \{\{each\}\} (.*)$/;
/** Code, and the comment that follows it on its line. */
const COMMENTED = /^(\s*\S.*?)(\s+(?:\/\/+|#+|--+)<?)((?:\s|\{\{).*)$/;
/** A number with its sign, or a truth value, that is no part of a name. */
const LITERAL = /(?<![\w.])(?:-?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|(?:true|false)\b)/gi;

/** Moves the marks of a line's comment onto the last literals before it.
 * @type {(line: string, lookup: Lookup) => string} */
function markLine(line, lookup) {
  const marks = [...line.matchAll(MARK)];
  if (!marks.length) return line;
  const [, code = "", opener = "", comment = ""] = COMMENTED.exec(line) ?? [];
  const spare = (code.match(LITERAL)?.length ?? 0) - marks.length;
  if (spare < 0 || code.match(MARK))
    throw new Error(`each mark must be in a comment, after a literal: ${line.trim()}`);
  let seen = 0;
  const marked = code.replace(LITERAL, (literal) => {
    const [, name, optional] = marks[seen++ - spare] ?? [];
    if (!name) return literal;
    return `{{${lookup(name)}${/\d/.test(literal) ? "" : ":flag"}${optional}}}`;
  });
  const words = comment
    .replace(new RegExp(` ?${MARK.source}`, "g"), "")
    .trim()
    .replace(/^[:,] ?/, "");
  return words ? `${marked}${opener} ${words}` : marked;
}

/** A port's source as a template. @type {(text: string, lookup: Lookup) => string} */
export const toTemplate = (text, lookup) =>
  text
    .split("\n")
    .map((line) => markLine(line, lookup))
    .join("\n");

/** A constant's name in a mark, such as rudder_area, keel1_offset or added_lateral.
 * @type {(row: Row) => string} */
const markOf = ({ name }) =>
  name
    .replace(/s\[(\d)\]/, (_, index) => `${Number(index) + 1}`)
    .replace(/\.foil|_mass/, "")
    .replaceAll(".", "_");

/** @type {(sheet: Described) => string[]} */
const figuresOf = ({ figures, table = [] }) => [
  ...(figures?.split(" ") ?? []),
  ...table.map(markOf),
];

/** A line of a template for each constant, which is left out while that has its default.
 * @type {(pattern: string, rows: Row[]) => string[]} */
const linesFor = (pattern, rows) =>
  rows.map((row) =>
    (row.unit ? pattern : pattern.replace(/ \S+ UNIT$/, ""))
      .replace("NAME", row.name)
      .replace("VALUE", `{{=${markOf(row)}?${row.default}}}`)
      .replace("UNIT", row.unit),
  );

/** Where a figure and a parameter share a name, a port means the figure, and a scene's own text
 * the parameter. @type {(sheet: Described, isPort: boolean) => Lookup} */
const lookupIn = (sheet, isPort) => (name) => {
  const params = sheet.params.map((param) => param.name);
  const figures = figuresOf(sheet);
  if (figures.includes(name) && (isPort || !params.includes(name))) return `=${name}`;
  if (params.includes(name)) return name;
  throw new Error(`unknown mark {{${name}}} (known: ${[...params, ...figures].join(", ")})`);
};

/** @type {() => Promise<Text[]>} */
async function portTexts() {
  const folder = path.join(root, "scripts/site/ports");
  const files = fs.existsSync(folder) ? fs.readdirSync(folder).sort() : [];
  const languages = files.filter((file) => /^(?!_|common\.mjs$).*\.mjs$/.test(file));
  const texts = [];
  for (const file of languages)
    texts.push(...(await (await import(pathToFileURL(path.join(folder, file)).href)).texts()));
  return texts;
}

/** @type {(scene: string) => Text[]} */
function ownTexts(scene) {
  const folder = path.join(root, "src/scenes", scene, "code");
  return fs.readdirSync(folder).map((name) => {
    const language = path.parse(name).name;
    const text = fs.readFileSync(path.join(folder, name), "utf8");
    const file = `${scene}.${["c", "plain"].includes(language) ? "c" : "js"}`;
    return { language, scenes: [scene], file, text };
  });
}

/** @type {(sheet: Described, source: Text, isPort: boolean) => string} */
function templateOf(sheet, { language, text }, isPort) {
  const lookup = lookupIn(sheet, isPort);
  const unmarked = (sheet.table ?? []).filter((row) => !text.includes(`{{${markOf(row)}}}`));
  /** @type {(line: string) => string | string[]} */
  function convert(line) {
    const [, indent, pattern] = EACH.exec(line) ?? [];
    if (pattern) return linesFor(indent + pattern, unmarked);
    if (isPort) return toTemplate(line, lookup);
    return line.replace(MARK, (_, name, optional) => `{{${lookup(name)}${optional}}}`);
  }
  try {
    return text.split("\n").flatMap(convert).join("\n");
  } catch (error) {
    throw new Error(
      `${sheet.name}'s code for ${language}: ${/** @type {Error} */ (error).message}`,
    );
  }
}

/** @type {(sheets: Described[]) => Promise<Catalogue>} */
export async function gatherCode(sheets) {
  const ports = await portTexts();
  for (const { language, scenes } of ports)
    for (const scene of scenes)
      if (!sheets.some(({ name }) => name === scene))
        throw new Error(`the code for ${language} names an unknown scene, ${scene}`);

  /** @type {Map<string, number>} */
  const places = new Map();
  /** @type {(paragraph: string) => number} */
  function placeOf(paragraph) {
    const place = places.get(paragraph) ?? places.size;
    places.set(paragraph, place);
    return place;
  }

  const scenes = sheets.map((sheet) => {
    const ported = ports.filter((port) => port.scenes.includes(sheet.name));
    const languages = [...ownTexts(sheet.name), ...ported].map((source) => {
      const template = templateOf(sheet, source, ported.includes(source));
      const paragraphs = template.split("\n\n").map(placeOf);
      return [source.language, { file: source.file, needs: source.needs, paragraphs }];
    });
    return [sheet.name, { figures: figuresOf(sheet), languages: Object.fromEntries(languages) }];
  });
  return { paragraphs: [...places.keys()], scenes: Object.fromEntries(scenes) };
}
